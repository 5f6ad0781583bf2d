import { chromium } from "playwright-core";
import { needChromium } from "../../scripts/tools.js";
import { servePage } from "../../tests/page/server.js";

/** The seconds from picking each file to its result, on a page that has analysed one text already. */
export async function pageSeconds(paths) {
  await needChromium();
  const [site, browser] = [await servePage(), await chromium.launch({ executablePath: process.env.CHROMIUM })];
  const page = await browser.newPage();
  await page.goto(site.url);
  const seconds = [];
  for (const path of [paths[1], ...paths]) {
    await page.evaluate(() => {
      const busy = () => document.querySelector(".answer")?.getAttribute("aria-busy");
      globalThis.timed = new Promise((resolve) => {
        let [start, began] = [0, false];
        document.addEventListener("change", () => (start = performance.now()), { capture: true, once: true });
        new MutationObserver(() => {
          began ||= busy() === "true";
          if (began && busy() === "false") resolve((performance.now() - start) / 1000);
        }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
      });
    });
    await page.setInputFiles("input[type=file]", path);
    seconds.push(await page.evaluate(() => globalThis.timed));
  }
  await Promise.all([browser.close(), site.close()]);
  return seconds.slice(1);
}
