import { analyse, button, editor, expect, openPanel, savedRecords, settled, test, verdict } from "./fixtures.js";
import { book, casual, essay, formal, twoWriters } from "./texts.js";

test("the result gives its chance, its false-alarm rate, the shares and a caution", async ({ app }) => {
  await analyse(app, twoWriters);
  await expect(verdict(app)).toContainText(
    /chance of several writers is (over )?\d+%.*% of one-writer texts of this length/,
  );
  await expect(verdict(app)).toContainText("Nor does it show cheating, or the use of AI");
  await expect(app.locator(".shares li")).toHaveText([/Writer 1.*[45]\d%/, /Writer 2.*[45]\d%/]);
  await expect(app.getByRole("img", { name: /^Writer 1 · .* sure/ })).toBeVisible();
});

test("an undecided result says why", async ({ app }) => {
  await analyse(app, "Two sentences. That is too few.");
  await expect(verdict(app)).toContainText(/Undecided.*Too short to tell.*6 words of prose/);
  await expect(app.locator(".passage")).toHaveCount(0);
});

test("a quotation is greyed, and can be kept in", async ({ app }) => {
  await app.setViewportSize({ width: 1280, height: 4000 });
  await analyse(app, essay);
  const greyed = app.locator(".excluded", { hasText: "It is a truth" });
  await expect(greyed).toBeVisible();
  await (await openPanel(app, "Left out")).getByLabel("Quotations").uncheck();
  await expect(greyed).toHaveCount(0);
});

test("any selection can be left out, and put back", async ({ app }) => {
  await app.setViewportSize({ width: 1280, height: 4000 });
  await analyse(app, twoWriters);
  await app.locator('[data-writer="1"]').last().click();
  await editor(app).press("Control+Shift+End");
  await button(app, "Leave selection out").click();
  await expect(app.locator(".shares li")).toHaveCount(0);
  await button(app, "Put selection back").click();
  await expect(verdict(app)).toContainText("Reads like 2 writers");
});

test("the result follows an edit, and what was left out moves with the text", async ({ app }) => {
  await analyse(app, formal);
  await editor(app).press("Shift+End");
  await button(app, "Leave selection out").click();
  await settled(app);
  const leftOut = await app.locator(".excluded").textContent();
  await editor(app).press("ControlOrMeta+Home");
  await editor(app).pressSequentially("😀 Well. ");
  await editor(app).press("ControlOrMeta+End");
  await analyse(app, `\n\n${casual}`);
  await expect(verdict(app)).toContainText("Reads like 2 writers");
  const [{ text, analysis }] = await savedRecords(app);
  expect(analysis.excluded.map(({ start, end }) => text.slice(start, end))).toContain(leftOut);

  await editor(app).press("ControlOrMeta+z");
  await expect(app.locator(".shares li")).toHaveCount(0);
});

test("choosing a habit highlights its occurrences, and steps through them", async ({ app }) => {
  await analyse(app, essay);
  const panel = await openPanel(app, "What differs");
  await expect(panel).toContainText("not the model's reasoning");
  const [{ analysis }] = await savedRecords(app);
  const { counts } = analysis.observations.pairs[0].differences.find(({ habit }) => habit.startsWith("contractions"));
  for (const view of ["By writer", /^At each change/]) {
    await button(app, view).click();
    await button(panel, /^Contractions.*per 1,000 words against \d/)
      .first()
      .click();
    await expect(app.locator(".stepper")).toContainText(`1 of ${counts[0] + counts[1]}`);
    await button(app, "Previous occurrence").click();
    await expect(app.locator(".target")).toBeInViewport();
    for (const word of await editor(app).locator("mark").allTextContents()) expect(word).toMatch(/^\w+'\w+$/);
    await button(app, "Stop highlighting").click();
    await expect(app.locator("mark")).toHaveCount(0);
  }
});

test("formatting clues stand apart, and lead to their place", async ({ app }) => {
  await analyse(app, essay);
  const panel = await openPanel(app, "Formatting clues");
  await expect(panel).toContainText(/never affect the result.*two spaces after a full stop/);
  await panel.locator(".place").first().click();
  await expect(app.locator(".target")).toBeInViewport();
});

test("the map compares any two passages, from the keyboard too", async ({ app }) => {
  await analyse(app, twoWriters);
  const panel = await openPanel(app, "Which passages are alike");
  const chance = async () => Number((await panel.getByRole("status").textContent()).match(/(\d+)%/)[1]);
  expect(await chance()).toBeLessThan(50);
  const map = button(panel, /^Choose two passages/);
  await map.click({ position: { x: 2, y: 2 } });
  await map.press("ArrowRight");
  await expect(panel.getByRole("status")).toContainText("passages 1 and 2");
  expect(await chance()).toBeGreaterThan(50);
});

test("in a book, the timeline scrolls the text, and only what is in view is drawn", async ({ app }) => {
  const text = book(60_000);
  await analyse(app, text);
  const slider = app.getByRole("slider", { name: "Place in the text" });
  await slider.press("End");
  await expect(app.getByText(text.slice(-60))).toBeInViewport();
  await slider.click();
  await expect
    .poll(() => app.locator(".window").evaluate((window) => Math.round(Number.parseFloat(window.style.left) / 5)))
    .toBe(10);
  expect((await editor(app).textContent()).length).toBeLessThan(text.length / 10);
});

test("a sample, its habits and its report are reached by keyboard alone", async ({ app }) => {
  async function tabTo(target) {
    const focused = () => target.evaluate((element) => element === document.activeElement);
    for (let presses = 0; presses < 25 && !(await focused()); presses++) await app.keyboard.press("Tab");
    await expect(target).toBeFocused();
    await app.keyboard.press("Enter");
  }
  await tabTo(button(app, "Several writers"));
  await settled(app);
  await Promise.all([app.waitForEvent("download"), tabTo(button(app, "Save as Report"))]);
  await tabTo(app.locator(".habits button").first());
  await expect(app.locator(".target")).toBeInViewport();
});

test("second opinions give a strip for each method, behind a disclosure", async ({ app }) => {
  await analyse(app, twoWriters);
  await expect(app.locator(".opinions")).toHaveCount(0);
  const panel = await openPanel(app, "Second opinions");
  await expect(panel.getByRole("img", { name: /^Writers in order: 1/ })).toHaveCount(10);
  await expect(panel.getByRole("listitem").first()).toHaveText(/^Neural network\s*2 writers$/);
});
