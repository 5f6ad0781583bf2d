import {
  button,
  drag,
  editor,
  expect,
  file,
  openPanel,
  pick,
  saved,
  savedRecords,
  settled,
  tableDone,
  test,
  verdict,
} from "./fixtures.js";
import { book, classOf, QUESTION } from "./texts.js";

const files = (size) => classOf(size, 500).map((entry) => file(...entry));
const names = (page) => page.locator("tbody th").allTextContents();
const row = (page, name) => page.getByRole("row", { name });

test("thirty dropped files make a sortable table, in which a bad file fails alone", async ({ app }) => {
  await drag(app, [...files(29), file("Broken.docx", "PK\x03\x04 and no more")]);
  await tableDone(app, 30);
  await expect(row(app, "Broken.docx")).toContainText("damaged");
  await expect(app.locator("td.verdict")).toHaveCount(29);
  expect((await names(app)).slice(0, 3)).toEqual(["Broken.docx", "Student 1.txt", "Student 2.txt"]);

  const records = (await savedRecords(app)).filter(({ analysis }) => analysis);
  const expected = records.reduce((sum, { analysis }) => sum + analysis.falseAlarmRate, 0);
  await expect(
    app.getByText(`Expect about ${Math.round(10 * expected) / 10} false flags among 29 texts`),
  ).toBeVisible();

  const byChance = records.toSorted((a, b) => b.analysis.multiAuthorProbability - a.analysis.multiAuthorProbability);
  await button(app, "Chance of several").click();
  expect(await names(app)).toEqual([...byChance.map(({ name }) => name), "Broken.docx"]);
  await button(app, "Chance of several").click();
  expect((await names(app)).slice(-2)).toEqual([byChance[0].name, "Broken.docx"]);
});

test("the assignment's wording is left out, unless that is switched off", async ({ app }) => {
  await pick(app, files(4));
  await tableDone(app, 4);
  const leftOut = async () =>
    (await savedRecords(app)).map(({ text, options }) =>
      options.exclude.map(({ start, end }) => text.slice(start, end)),
    );
  expect(await leftOut()).toEqual(Array(4).fill([QUESTION]));
  await app.getByLabel("Leave out wording that recurs").uncheck();
  await tableDone(app, 4);
  expect(await leftOut()).toEqual(Array(4).fill([]));
});

test("a row opens its document, whose settings are its own", async ({ app }) => {
  await pick(app, files(3));
  await tableDone(app, 3);
  const others = await row(app, "Student 1.txt").textContent();
  await button(app, "Student 2.txt").click();
  await expect(verdict(app)).toContainText("Reads like 2 writers");
  await expect(app.locator(".excluded").first()).toHaveText(QUESTION);
  await (await openPanel(app, "What you know")).getByLabel("Number of writers").selectOption("3");
  await settled(app);
  await app.goBack();
  await expect(button(app, "Student 2.txt")).toBeFocused();
  await expect(row(app, "Student 2.txt")).toContainText("Divided among 3 writers, as asked");
  await expect(row(app, "Student 1.txt")).toHaveText(others);
  await expect(app.getByText(/among 2 texts/)).toBeVisible();
  expect((await saved(app, "CSV")).content).toMatch(/Student 2.txt,.*as asked/);
});

test("an edited document says so, and can be restored", async ({ app }) => {
  await pick(app, files(3));
  await button(app, "Student 1.txt").click();
  await settled(app);
  await editor(app).press("ControlOrMeta+a");
  await editor(app).pressSequentially("Gone.");
  await button(app, "← Table").click();
  await expect(row(app, "Student 1.txt")).toContainText(/\(edited\).*Too short/);
  await button(app, "Student 1.txt").click();
  await button(app, "Restore the original").click();
  await expect(app.locator(".excluded").first()).toHaveText(QUESTION);
  await expect(app.getByText("(edited)")).toHaveCount(0);
});

test("a table shows its progress, and can be cancelled and resumed", async ({ app }) => {
  await pick(app, [file("Book.txt", book(150_000)), ...files(2)]);
  await expect(app.getByRole("progressbar", { name: /to go/ })).toBeVisible();
  await button(app, "Cancel").click();
  await expect(row(app, "Student 2.txt")).toContainText("Not analysed");
  await button(app, "Resume").click();
  await tableDone(app, 3);
  await expect(app.locator("td.verdict")).toHaveCount(3);
});
