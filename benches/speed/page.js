import { chromium } from "playwright-core";
import { needChromium } from "../../scripts/tools.js";
import { servePage } from "../../tests/page/server.js";

/** Runs in the page. */
function watchResult() {
  const busy = () => document.querySelector(".answer")?.getAttribute("aria-busy");
  globalThis.timed = new Promise((resolve) => {
    let [start, began] = [0, false];
    document.addEventListener("change", () => (start = performance.now()), { capture: true, once: true });
    new MutationObserver(() => {
      began ||= busy() === "true";
      if (began && busy() === "false") resolve((performance.now() - start) / 1000);
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
  });
}

/** Runs in the page, which works through the methods one after another once their panel is open. */
function timeOpinions() {
  const summary = [...document.querySelectorAll("summary")].find((each) =>
    each.textContent.includes("Second opinions"),
  );
  return new Promise((resolve) => {
    const seconds = {};
    let last = performance.now();
    new MutationObserver((_, observer) => {
      const rows = [...document.querySelectorAll(".opinions li")];
      for (const row of rows.filter((each) => each.querySelector(".note") && !(each.dataset.method in seconds))) {
        seconds[row.dataset.method] = (performance.now() - last) / 1000;
        last = performance.now();
      }
      if (rows.length === 0 || Object.keys(seconds).length < rows.length) return;
      observer.disconnect();
      summary.click();
      resolve(seconds);
    }).observe(document.body, { subtree: true, childList: true });
    summary.click();
  });
}

/** For each file, the seconds to the `result` and to each method's opinion, on a page that has been used already. */
export async function pageSeconds(paths) {
  await needChromium();
  const [site, browser] = [await servePage(), await chromium.launch({ executablePath: process.env.CHROMIUM })];
  const page = await browser.newPage();
  await page.goto(site.url);
  const seconds = [];
  for (const path of [paths[1], ...paths]) {
    await page.evaluate(watchResult);
    await page.setInputFiles("input[type=file]", path);
    seconds.push({ result: await page.evaluate(() => globalThis.timed), ...(await page.evaluate(timeOpinions)) });
  }
  await Promise.all([browser.close(), site.close()]);
  return seconds.slice(1);
}
