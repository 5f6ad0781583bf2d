// Visits every state in both themes, at desktop and phone width. Set SCREENSHOTS to a folder to keep pictures.
import AxeBuilder from "@axe-core/playwright";
import {
  analyse,
  button,
  drag,
  expect,
  file,
  openPanel,
  paste,
  pick,
  saved,
  settled,
  tableDone,
  test,
} from "./fixtures.js";
import { classOf, essay, formal } from "./texts.js";

const SCREENS = { desktop: { width: 1280, height: 900 }, phone: { width: 360, height: 740 } };
const FINNISH =
  "Aamulla kävelimme järven rantaan ja katselimme, kuinka sumu nousi hitaasti veden yltä. Kukaan ei sanonut mitään. ";

async function openClass(page) {
  await pick(page, [
    ...classOf(7, 700).map((entry) => file(...entry)),
    file("Student 8.rtf", "{\\rtf1"),
    file("Student 9.txt", "Sorry."),
  ]);
  await tableDone(page, 9);
}

const states = {
  welcome: (page) => expect(page.getByText("Your text stays on this device")).toBeAttached(),
  async downloading(page) {
    await page.route("**/*.wasm", () => {});
    await page.reload();
    await paste(page, formal);
    await expect(page.getByText("once the analyser has been downloaded")).toBeVisible();
  },
  dragging: (page) => drag(page, [file("a.txt", "")], ["dragenter"]),
  one: (page) => analyse(page, formal),
  async several(page) {
    await button(page, "Several writers").click();
    await settled(page);
  },
  async book(page) {
    await button(page, "A long book").click();
    await button(page, /^Reveal/).click();
  },
  async panels(page) {
    await analyse(page, essay);
    for (const title of ["What you know", "Left out", "Formatting clues", "Second opinions"])
      await openPanel(page, title);
    await expect(page.getByRole("img", { name: "Working" })).toHaveCount(0);
    await button(page, /^At each change/).click();
    await page.locator(".habits button").first().click();
  },
  short: (page) => analyse(page, "Two sentences. That is too few."),
  undecided: (page) => analyse(page, `${FINNISH.repeat(4)}\n\n`.repeat(4)),
  async failure(page) {
    await analyse(page, "Two sentences. That is too few.");
    await (await openPanel(page, "What you know")).getByLabel("Number of writers").selectOption("5");
    await pick(page, [file("notes.txt", [0x93, 0x48, 0x69, 0x94])]);
    await expect(page.getByRole("alert")).toHaveCount(2);
  },
  table: openClass,
  async report(page) {
    await analyse(page, essay);
    await page.goto((await saved(page, "Report")).url);
  },
  async "table-report"(page) {
    await openClass(page);
    await page.goto((await saved(page, "Report")).url);
  },
};

// Requests that a service worker answers cannot be held up.
test.use({ serviceWorkers: "block" });

for (const [state, reach] of Object.entries(states)) {
  test(`${state}: axe finds nothing, and nothing overflows`, async ({ app }) => {
    await reach(app);
    for (const [screen, size] of Object.entries(SCREENS)) {
      await app.setViewportSize(size);
      for (const colorScheme of ["light", "dark"]) {
        await app.emulateMedia({ colorScheme });
        const folder = process.env.SCREENSHOTS;
        if (folder) await app.screenshot({ path: `${folder}/${state}-${screen}-${colorScheme}.png`, fullPage: true });
        const { violations } = await new AxeBuilder({ page: app }).setLegacyMode().analyze();
        const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
        expect.soft(found, `${screen}, ${colorScheme}`).toEqual([]);
      }
      expect(await app.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(size.width);
    }
  });
}
