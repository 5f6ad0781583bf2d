// Playwright cannot drive a stock Firefox, so this goes through WebDriver BiDi.
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { SINGLE_FILE, servePage } from "./server.js";

test.skip(!process.env.FIREFOX, "Set FIREFOX to the path of Firefox.");

test("Firefox analyses a sample and reads a PDF, hosted and from the single file", async () => {
  const site = await servePage();
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, timeout: 90_000 });
  try {
    for (const url of [site.url, SINGLE_FILE.href]) {
      const page = await browser.newPage();
      const shown = expect.poll(() => page.$eval("main", (main) => main.textContent));
      await page.goto(url);
      await page.locator("button::-p-text(Several writers)").click();
      await shown.toMatch(/Reads like \d writers/);
      expect(await page.$$(".cm-content .passage")).not.toHaveLength(0);
      await (await page.$("input[type=file]")).uploadFile(join(import.meta.dirname, "../package/fixtures/essay.pdf"));
      await shown.toMatch(/essay\.pdf.*\d{3} words analysed/);
    }
  } finally {
    await Promise.all([browser.close(), site.close()]);
  }
});
