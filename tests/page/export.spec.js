import {
  analyse,
  button,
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
import { essay, formal, twoWriters } from "./texts.js";

const MARKUP = `<img src=x onerror=alert(1)><script>alert(2)</script></title></style>{{x}}&amp;`;

test("the report holds the whole text and the findings, needs no other file, and prints", async ({ app }) => {
  await analyse(app, essay);
  const { url } = await saved(app, "Report");
  const requests = [];
  app.on("request", (request) => requests.push(request.url()));
  await app.goto(url);
  expect(await app.locator(".prose").textContent()).toBe(essay);
  await expect(app.locator("body")).toContainText(
    /Reads like 2 writers.*What differs.*per 1,000 words.*Formatting clues/,
  );
  await expect(app.locator(".excluded").last()).toContainText("It is a truth");
  expect(requests).toEqual([url]);
  expect(String(await app.pdf()).match(/\/Type \/Page\b/g).length).toBeGreaterThan(2);
});

test("JSON and CSV give the result", async ({ app }) => {
  await analyse(app, twoWriters);
  const [{ text, model, analysis }] = await savedRecords(app);
  expect([text, model, analysis.verdict, analysis.segments.at(-1).end]).toEqual([
    twoWriters,
    "default",
    "multiple",
    text.length,
  ]);
  expect((await saved(app, "CSV")).content).toMatch(/^file,verdict,.*\r\nYour text,multiple,/);
});

test("markup and formulas in texts and names stay text", async ({ app }) => {
  const dialogs = [];
  app.on("dialog", (dialog) => dialogs.push(dialog.message()) && dialog.dismiss());
  const name = `=cmd()${MARKUP.replaceAll("/", "")}.txt`;
  await pick(app, [file(name, `So it began. ${MARKUP}\n\n${twoWriters}`), file(`${name}.rtf`, "{\\rtf1")]);
  await tableDone(app, 2);
  expect((await saved(app, "CSV")).content).toMatch(/\n"?'=cmd\(\)/);
  const tableReport = await saved(app, "Report");

  await button(app, name).click();
  const panel = await openPanel(app, "What you know");
  await panel.getByLabel("Name").fill(`"${MARKUP}`);
  await panel.getByLabel("Their writing").fill(formal);
  await button(app, "Add sample").click();
  await settled(app);
  await expect(verdict(app)).toContainText(MARKUP);

  for (const url of [undefined, (await saved(app, "Report")).url, tableReport.url]) {
    if (url) await app.goto(url);
    await expect(app.getByRole("heading", { name })).toBeVisible();
    await expect(app.locator(".cm-content, .prose")).toContainText(MARKUP);
    await expect(app.locator("img[onerror], body script")).toHaveCount(0);
  }
  expect(dialogs).toEqual([]);
});
