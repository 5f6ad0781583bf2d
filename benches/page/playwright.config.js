// After `npm run build`: npx playwright test -c benches/page
import { needChromium } from "../../scripts/tools.js";

await needChromium();
const { default: tests } = await import("../../tests/page/playwright.config.js");

export default { ...tests, testMatch: "*.bench.js", timeout: 600_000, expect: { timeout: 300_000 } };
