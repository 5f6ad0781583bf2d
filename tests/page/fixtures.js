import { test as base, expect } from "@playwright/test";
import { servePage } from "./server.js";

export { expect };

/** Every test also checks that the page throws nothing, and asks nothing of another origin. */
export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern to find a fixture's needs.
    async ({}, use) => {
      const { url, close } = await servePage();
      await use(url);
      await close();
    },
    { scope: "worker" },
  ],

  page: async ({ page, context, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(site) && !/^(blob|data|file):/.test(url)) faults.push(`requested ${url}`);
    });
    await use(page);
    expect(faults).toEqual([]);
  },

  app: async ({ page, site }, use) => {
    await page.goto(site);
    await use(page);
  },
});

export const editor = (page) => page.getByRole("textbox", { name: "Text of the document" });
export const verdict = (page) => page.getByRole("region", { name: "Result" });

export function paste(page, text) {
  return editor(page).evaluate((element, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    element.focus();
    element.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}
