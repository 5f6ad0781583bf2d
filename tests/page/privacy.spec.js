import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { test as unwatched } from "@playwright/test";
import { fixture } from "../package/helpers.js";
import { analyse, button, expect, file, openPanel, pick, settled, test, verdict } from "./fixtures.js";
import { SINGLE_FILE, servePage, serveWitness } from "./server.js";
import { twoWriters } from "./texts.js";

async function useEverything(page) {
  await button(page, "Several writers").click();
  await expect(verdict(page)).toContainText(/Reads like \d writers/);
  await expect((await openPanel(page, "Second opinions")).getByRole("img", { name: /^Writers in order/ })).toHaveCount(
    10,
  );
  await (await openPanel(page, "What you know")).getByLabel("This is student writing").check();
  for (const name of ["essay.pdf", "essay.docx"]) {
    await pick(page, [file(name, fixture(name))]);
    await expect(page.getByRole("heading", { name })).toBeVisible();
    await settled(page);
    await expect(page.getByText(/\d{3} words analysed/)).toBeVisible();
  }
}

/** Runs in the page or a worker. */
async function tryToReach(url) {
  const ways = [
    () => fetch(`${url}fetch`, { mode: "no-cors" }),
    () => import(`${url}import`),
    () => importScripts(`${url}script`),
    () => new Promise((onload, onerror) => Object.assign(new Image(), { onload, onerror, src: `${url}image` })),
  ];
  const outcomes = await Promise.allSettled(ways.map(async (way) => way()));
  return outcomes.filter(({ status }) => status === "fulfilled").length;
}

for (const form of ["hosted", "single-file"]) {
  unwatched(`neither the ${form} page nor its workers can reach a second server`, async ({ page }) => {
    const [site, witness] = await Promise.all([servePage(), serveWitness()]);
    await page.goto(form === "hosted" ? site.url : SINGLE_FILE.href);
    await pick(page, [file("a.txt", twoWriters)]);
    await expect(verdict(page)).toContainText("Reads like 2 writers");
    expect(page.workers()).toHaveLength(2);
    for (const scope of [page, ...page.workers()]) expect(await scope.evaluate(tryToReach, witness.url)).toBe(0);
    expect(witness.requests).toEqual([]);

    // A page with no policy does get through, so the check above can fail.
    await page.goto(`${site.url}samples/one.json`);
    expect(await page.evaluate(tryToReach, witness.url)).toBeGreaterThan(0);
    expect(witness.requests).toContain("/fetch");
    await Promise.all([site.close(), witness.close()]);
  });
}

test("no text is sent or stored", async ({ page, context, site }) => {
  const requests = [];
  context.on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await page.goto(site);
  await analyse(page, twoWriters);
  await page.evaluate(() => navigator.serviceWorker.ready);
  for (const request of requests) expect(request).toMatch(/^GET [^?]+$/);
  expect(await context.storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  await page.reload();
  await expect(page.getByText("Paste your text here")).toBeVisible();
});

unwatched("after one visit the page is installable, and works with its server gone", async ({ page, context }) => {
  const site = await servePage();
  await page.goto(site.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await session.send("Network.clearBrowserCache");
  await site.close();
  await context.setOffline(true);
  await page.reload();
  await useEverything(page);
});

test("the single file works alone, from a folder, offline", async ({ page, context }) => {
  const copy = test.info().outputPath("my copy.html");
  copyFileSync(SINGLE_FILE, copy);
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  await context.setOffline(true);
  await page.goto(pathToFileURL(copy).href);
  await useEverything(page);
  expect(complaints).toEqual([]);
});
