import { mkdirSync, writeFileSync } from "node:fs";
import { fixture, zip } from "../package/helpers.js";
import {
  analyse,
  button,
  drag,
  editor,
  expect,
  file,
  openPanel,
  paste,
  pick,
  saved,
  savedRecords,
  settled,
  tableDone,
  test,
  verdict,
} from "./fixtures.js";
import { address, casual, formal, twoWriters } from "./texts.js";

const title = (page) => page.getByRole("heading", { level: 1 });
const paragraphs = twoWriters
  .split("\n\n")
  .map((paragraph) => `<p>${paragraph}</p>`)
  .join("");

test("every format can be picked", async ({ app }) => {
  const files = [
    ...["essay.docx", "essay.odt", "essay.epub", "essay.pdf"].map((name) => file(name, fixture(name))),
    file("a.md", `# Title\n\n${twoWriters}`),
    file("a.html", `<!doctype html>${paragraphs}`),
    file("a.xml", `<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>${paragraphs}</body></text></TEI>`),
    file("a.txt", Buffer.from(`\ufeff${twoWriters.replaceAll("\n", "\r\n")}`, "utf16le")),
  ];
  for (const one of files) {
    await pick(app, [one]);
    await expect(title(app)).toHaveText(one.name);
    await expect(app.getByText(/\d{3} words analysed/)).toBeVisible();
    if (one.name.startsWith("a.")) await expect(verdict(app)).toContainText("Reads like 2 writers");
  }
});

test("a file dropped on the text is opened, and the text can be brought back", async ({ app }) => {
  await analyse(app, formal);
  await drag(app, [file("dropped.txt", casual)]);
  await expect(editor(app)).toContainText(casual.slice(0, 60));
  await button(app, "Bring it back").click();
  await expect(editor(app)).toContainText(formal.slice(0, 60));
  await button(app, "New").click();
  await button(app, "dropped.txt").click();
  await expect(editor(app)).toContainText(casual.slice(0, 60));
});

test("a zip and a dropped folder become tables", async ({ app, context }) => {
  await pick(app, [file("class.zip", await zip({ "Ada/essay.txt": formal, "Bo/essay.txt": casual }))]);
  await tableDone(app, 2);
  await expect(button(app, "class.zip/Bo/essay.txt")).toBeVisible();

  const folder = test.info().outputPath("late");
  mkdirSync(`${folder}/inner`, { recursive: true });
  writeFileSync(`${folder}/inner/Cy.txt`, twoWriters);
  writeFileSync(`${folder}/.DS_Store`, "");
  const session = await context.newCDPSession(app);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
  }
  await tableDone(app, 3);
  await expect(app.getByRole("row", { name: "Cy.txt" })).toContainText("Reads like 2 writers");
});

test("each sample is analysed, and its authors are revealed only on request", async ({ app }) => {
  for (const [name, several] of [
    ["One writer", false],
    ["Several writers", true],
    ["A long book", true],
  ]) {
    await button(app, name).click();
    await settled(app);
    await expect(app.locator(".shares li").nth(1)).toHaveCount(several ? 1 : 0);
    const authors = app.getByRole("list", { name: "True authors" }).getByRole("listitem");
    await expect(authors).toHaveCount(0);
    await button(app, /^Reveal/).click();
    await expect(authors.nth(several ? 1 : 0)).toHaveText(/^[A-Z]\w+ [A-Z]/);
    await expect(app.getByRole("img", { name: /^Really: / }).first()).toBeVisible();
    await button(app, "New").click();
  }
});

test("a text pasted over a sample is not credited to the sample's author", async ({ app }) => {
  await button(app, "One writer").click();
  await settled(app);
  await editor(app).press("ControlOrMeta+a");
  await analyse(app, twoWriters);
  await expect(title(app)).toHaveText("Your text");
  await expect(button(app, /^Reveal/)).toHaveCount(0);
});

test("what is set on the first screen holds for the file that is opened", async ({ app }) => {
  await (await openPanel(app, "What you know")).getByLabel("Number of writers").selectOption("3");
  await pick(app, [file("report.txt", twoWriters)]);
  await expect(verdict(app)).toContainText("Divided among 3 writers, as asked");
});

test("samples of known writers put names on the passages", async ({ app }) => {
  await analyse(app, twoWriters);
  const panel = await openPanel(app, "What you know");
  await panel.getByLabel("Name").fill("Madison");
  await panel.getByLabel("Their writing").fill(address("1811_james_madison_dr", 900));
  // Closing the panel must not lose the draft.
  await panel.locator("summary").click();
  await openPanel(app, "What you know");
  await button(app, "Add sample").click();
  await pick(app, [file("Obama.txt", address("2014_barack_obama_d", 900))], "Add from files…");
  await expect(verdict(app)).toContainText("Writer 1 (reads like Madison)");
  await expect(verdict(app)).toContainText("Writer 2 (reads like Obama)");
  await button(app, "Remove the sample by Madison").click();
  await expect(verdict(app)).not.toContainText("Madison");
});

test("with chapters as the units, the writer changes only at a heading", async ({ app }) => {
  const [first, ...rest] = casual.split("\n\n");
  const text = `Chapter 1\n\n${formal}\n\n${first}\n\nChapter 2\n\n${rest.join("\n\n")}`;
  await analyse(app, text);
  const panel = await openPanel(app, "What you know");
  await panel.getByLabel("Each chapter has one writer").check();
  await expect(panel).toContainText("Found 2 headings");
  const [{ analysis }] = await savedRecords(app);
  expect(analysis.segments.map(({ start }) => start)).toEqual([0, text.indexOf("Chapter 2")]);
});

test("with no chapters to go by, the page says so and does not hide the change", async ({ app }) => {
  await (await openPanel(app, "What you know")).getByLabel("Each chapter has one writer").check();
  await paste(app, `A Title\n\n${twoWriters}`);
  await expect(app.getByText("No headings were found")).toBeVisible();
  await expect(verdict(app)).toContainText("Reads like 2 writers");
});

test("the classroom model is offered with its terms, and is used once chosen", async ({ app }) => {
  await analyse(app, twoWriters);
  const [before] = await savedRecords(app);
  const panel = await openPanel(app, "What you know");
  await expect(panel).toContainText("non-commercial use only (CC BY-NC-SA 4.0)");
  await panel.getByLabel("This is student writing").check();
  const [after] = await savedRecords(app);
  expect([before.model, after.model]).toEqual(["default", "classroom"]);
  expect(after.analysis.similarity).not.toEqual(before.analysis.similarity);
  expect((await saved(app, "Report")).content).toContain("non-commercial use only");
});
