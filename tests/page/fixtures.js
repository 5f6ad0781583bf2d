import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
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

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

/** Waits until the result is that of the text and settings as they now stand. */
export const settled = (page) => expect(verdict(page)).toHaveAttribute("aria-busy", "false");

export async function analyse(page, text) {
  await paste(page, text);
  await settled(page);
}

export async function openPanel(page, title) {
  const panel = page.locator("details", { has: page.getByRole("heading", { name: title, exact: true }) });
  if ((await panel.getAttribute("open")) === null) await panel.locator("summary").click();
  return panel;
}

export const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

export async function pick(page, files, label = /^(Open|Add) files/) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, label).click()]);
  await chooser.setFiles(files);
}

export function drag(page, files, events = ["dragenter", "drop"]) {
  const plain = files.map(({ name, buffer }) => [name, buffer.toString("base64")]);
  return page.locator("main").evaluate(
    (main, [plain, events]) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of plain) {
        dataTransfer.items.add(new File([Uint8Array.fromBase64(bytes)], name));
      }
      const target = main.querySelector(".cm-content") ?? main;
      for (const type of events)
        target.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    },
    [plain, events],
  );
}

export async function tableDone(page, rows) {
  await expect(page.locator("tbody tr")).toHaveCount(rows);
  await expect(page.getByRole("region", { name: "Summary" }).getByRole("progressbar")).toHaveCount(0);
}

export async function saved(page, format) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, `Save as ${format}`).click()]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return { url: pathToFileURL(path).href, content: readFileSync(path, "utf8") };
}

export const savedRecords = async (page) => JSON.parse((await saved(page, "JSON")).content);
