// Prints clock time and processor time. On a busy machine only the second says anything about the page.
import { writeFileSync } from "node:fs";
import { expect, test } from "../../tests/page/fixtures.js";
import { book, classOf } from "../../tests/page/texts.js";

const ms = (value) => `${Math.round(value)} ms`;

/** Runs `action` and prints the time that it took, with the longest task of the page's main thread. */
async function measure(label, page, action) {
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline", "blink.user_timing"] });
  const mark = (name) => page.evaluate((name) => performance.mark(name).startTime, name);
  const start = await mark("start");
  await action();
  const clock = (await mark("end")) - start;
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid, ts } = traceEvents.find(({ name }) => name === "start");
  const tasks = traceEvents.filter((event) => event.name === "RunTask" && event.pid === pid && event.ts >= ts);
  const longest = (key) => Math.max(...tasks.filter((task) => task.tid === tid).map((task) => task[key] ?? 0)) / 1000;
  const processor = tasks.reduce((sum, task) => sum + (task.tdur ?? 0), 0) / 1000;
  console.log(
    `${label}: ${ms(clock)} (processor ${ms(processor)}); longest task ${ms(longest("dur"))} (processor ${ms(longest("tdur"))})`,
  );
}

/** Playwright's own waiting runs on the main thread too, so it is kept to plain selectors here. */
const until = (page, selector) =>
  page.waitForFunction((selector) => document.querySelector(selector), selector, { polling: 50, timeout: 0 });

function onDisk(name, text) {
  const path = test.info().outputPath(name);
  writeFileSync(path, text);
  return path;
}

test.beforeEach(({ app }) => app.evaluate(() => navigator.serviceWorker.ready.then(() => {})));

test("a class", async ({ app }) => {
  const paths = classOf(30, 2000).map((entry) => onDisk(...entry));
  await measure("30 reports of 2,000 words, from picking to the last row", app, async () => {
    await app.setInputFiles("input[type=file]", paths);
    await until(app, ".batch:not(:has(progress))");
  });
  await expect(app.locator("td.verdict")).toHaveCount(30);
});

test("a book", async ({ app }) => {
  const text = book(200_000);
  const path = onDisk("book.txt", text);
  const done = () => until(app, '.answer[aria-busy="false"]');
  await measure(`opening and analysing ${text.split(" ").length} words`, app, async () => {
    await app.setInputFiles("input[type=file]", path);
    await done();
  });
  await measure("highlighting a habit", app, async () => {
    await app.evaluate(() => document.querySelector(".habits button").click());
    await until(app, ".target");
  });
  await measure("scrolling 200 px a frame for 300 frames", app, () =>
    app.evaluate(async () => {
      const scroller = document.querySelector(".cm-scroller");
      for (let frame = 0; frame < 300; frame++) {
        await new Promise(requestAnimationFrame);
        scroller.scrollBy(0, 200);
      }
    }),
  );
  await app.locator(".cm-content").focus();
  await measure("typing a word and analysing again", app, async () => {
    await app.keyboard.type("Indeed ");
    await done();
  });
});

test("a pasted book", async ({ app, context }) => {
  await context.grantPermissions(["clipboard-write", "clipboard-read"]);
  await app.evaluate((text) => navigator.clipboard.writeText(text), book(200_000));
  await measure("pasting and analysing the book", app, async () => {
    await app.keyboard.press("ControlOrMeta+v");
    await until(app, '.answer[aria-busy="false"]');
  });
});
