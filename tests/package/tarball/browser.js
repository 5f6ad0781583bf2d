import assert from "node:assert/strict";
import { after } from "node:test";
import { chromium } from "playwright-core";

export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

/** Opens a page whose script sets `globalThis.app`, and checks that it kept to its origin and its policy. */
export async function visit(url, use) {
  const page = await browser.newPage();
  const [requests, violations] = [[], []];
  page.context().on("request", (request) => requests.push(request.url()));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && violations.push(message.text()));
  try {
    await page.goto(url, { timeout: 120_000 });
    await page.waitForFunction(() => "app" in globalThis, null, { timeout: 120_000 });
    const call = (name, ...args) => page.evaluate(([name, args]) => globalThis.app[name](...args), [name, args]);
    await use({ call, requests, violations });
    assert.deepEqual(
      requests.filter((request) => new URL(request).origin !== new URL(url).origin),
      [],
    );
    assert.deepEqual(violations, []);
  } finally {
    await page.close();
  }
}
