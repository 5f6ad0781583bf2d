import { defineConfig } from "@playwright/test";

export default defineConfig({
  outputDir: "../../test-results",
  workers: 1,
  reporter: "list",
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: { launchOptions: { executablePath: process.env.CHROMIUM }, viewport: { width: 1280, height: 900 } },
});
