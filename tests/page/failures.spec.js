import { fixture } from "../package/helpers.js";
import { analyse, button, editor, expect, file, openPanel, paste, pick, tableDone, test, verdict } from "./fixtures.js";
import { casual, formal, twoWriters } from "./texts.js";

test.use({ serviceWorkers: "block" });

const legacy = file("old.txt", [0x93, 0x43, 0x61, 0x66, 0xe9, 0x94]);

test("an unreadable file gets a message that names the cause, and the text stays", async ({ app }) => {
  await analyse(app, twoWriters);
  for (const [name, cause] of [
    ["locked.pdf", "password"],
    ["scan.pdf", "scan"],
    ["old.doc", "old Office file"],
  ]) {
    await pick(app, [file(name, fixture(name))]);
    await expect(app.getByRole("alert")).toContainText(new RegExp(`${name}.*${cause}`));
  }
  await expect(editor(app)).toContainText(formal.slice(0, 60));
  await expect(verdict(app)).toContainText("Reads like 2 writers");
});

test("a file that is not UTF-8 can be read as Windows-1252, alone or in a table", async ({ app }) => {
  await pick(app, [legacy]);
  await button(app, "Read it as Windows-1252").click();
  await expect(editor(app)).toHaveText("“Café”");
  await pick(app, [legacy, file("other.txt", formal)]);
  await tableDone(app, 2);
  await button(app, "Read it as Windows-1252").click();
  await button(app, "old.txt").click();
  await expect(editor(app)).toHaveText("“Café”");
});

test("after the worker crashes, the text is there and the page works", async ({ app }) => {
  await analyse(app, formal);
  await app.workers()[0].evaluate(() => {
    self.postMessage = () => reportError(new Error("out of memory"));
  });
  await paste(app, `\n\n${casual}`);
  await expect(verdict(app)).toContainText(/The analyser stopped unexpectedly.*out of memory/);
  await expect(editor(app)).toContainText(twoWriters.slice(-60));
  await button(app, "Try again").click();
  await expect(verdict(app)).toContainText("Reads like 2 writers");
});

test("the page takes text before the wasm arrives, and shows the download", async ({ page, site }) => {
  const held = [];
  await page.route("**/*.wasm", (route) => held.push(route));
  await page.goto(site);
  await paste(page, twoWriters);
  await expect(page.getByRole("progressbar", { name: /Downloading the analyser, \d+%/ })).toBeVisible();
  await expect.poll(() => held.length).toBe(1);
  await held[0].continue();
  await expect(verdict(page)).toContainText("Reads like 2 writers");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("a failed download is named, and can be tried again", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto(site);
  await paste(page, twoWriters);
  await expect(verdict(page)).toContainText("could not be downloaded (the server answered 503)");
  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(verdict(page)).toContainText("Reads like 2 writers");
});

test("a setting that does not fit the text is explained, and can be taken back", async ({ app }) => {
  await analyse(app, "Two sentences. That is too few.");
  const count = (await openPanel(app, "What you know")).getByLabel("Number of writers");
  await count.selectOption("5");
  await expect(verdict(app)).toContainText("The number of writers is 5, but the text has only 2");
  await count.selectOption("Not known");
  await expect(verdict(app)).toContainText("Too short to tell");
});

test("odd texts get an answer or a refusal, and the page goes on working", async ({ app }) => {
  const answers = [
    ["empty.txt", "", /Too short/],
    ["word.txt", "a".repeat(5_000_000), /Too short/],
    ["lines.txt", "a\n".repeat(3_100_000), /No result.*limit/],
    ["unbroken.txt", twoWriters.replaceAll("\n\n", " "), /Reads like 2 writers/],
  ];
  for (const [name, text, answer] of answers) {
    await pick(app, [file(name, text)]);
    await expect(app.getByRole("heading", { name })).toBeVisible();
    await expect(verdict(app)).toContainText(answer);
  }
});
