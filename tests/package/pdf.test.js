import assert from "node:assert/strict";
import { test } from "node:test";
import { readDocument } from "manyhands/files";
import { fixture, spansOf } from "./helpers.js";
import { obama, twoWriters, washington } from "./texts.js";

async function readFixture(name) {
  const document = await readDocument(fixture(name), name);
  // TeX curls apostrophes.
  return { ...document, text: document.text.replaceAll("’", "'") };
}

/** A PDF that draws each page's `[x, y, text]` in the order given, in 10-point Helvetica. */
function readDrawn(...pages) {
  const objects = pages.flatMap((lines, index) => {
    const stream = lines.map(([x, y, text]) => `BT /F 10 Tf ${x} ${792 - y} Td (${text}) Tj ET`).join("\n");
    return [
      `<</Type/Page/Parent 2 0 R/Contents ${4 + 2 * index} 0 R>>`,
      `<</Length ${stream.length}>>stream\n${stream}\nendstream`,
    ];
  });
  const kids = pages.map((_, index) => `${3 + 2 * index} 0 R`).join(" ");
  const font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>";
  objects.unshift(
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${kids}]/MediaBox[0 0 612 792]${font}>>`,
  );
  const body = objects.map((object, index) => `${index + 1} 0 obj\n${object}\nendobj\n`).join("");
  return readDocument(Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF`), "drawn.pdf");
}

const column = (x, lines) => lines.map((text, index) => [x, 200 + 12 * index, text]);

test("pdfTeX's two columns, ligatures, hyphens and running heads", async () => {
  const document = await readFixture("tex-columns.pdf");
  assert.equal(document.text, `Two Addresses\n\n${twoWriters}`);
  assert.deepEqual(spansOf(document), [["structure", "Two Addresses"]]);
});

test("pdfTeX's heading, block quote, footnote and accents", async () => {
  const document = await readFixture("tex-features.pdf");
  assert.deepEqual(document.text.split("\n\n"), [
    ...["On Defense", `${washington[0]}1`, obama[0], ...washington.slice(1)],
    ...["The naïve café is efficient.", "1Spoken in New York."],
  ]);
  assert.deepEqual(spansOf(document), [
    ["structure", "On Defense"],
    ["reference", "1"],
    ["quotation", obama[0]],
    ["reference", "1Spoken in New York."],
  ]);
});

test("LibreOffice's heading, block quotes, table and footnote", async () => {
  assert.deepEqual(spansOf(await readFixture("features.pdf")), [
    ["structure", "On Defense"],
    ["reference", "1"],
    ["quotation", obama[0]],
    ["quotation", obama[1]],
    ["structure", "Year Muskets"],
    ["reference", "1Spoken in New York."],
  ]);
});

test("columns are read in order even when they are drawn row by row", async () => {
  const left = ["the first line of the left column", "the second line of that column", "the third line of that column"];
  const right = ["the first line of the right column", "and the last line of them all."];
  const rowByRow = [...column(72, left), ...column(320, right)].sort((a, b) => a[1] - b[1]);
  assert.equal((await readDrawn(rowByRow)).text, [...left, ...right].join(" "));
});

test("a wide space in one line does not make a column", async () => {
  const left = column(72, ["Here the line opens, and", "then a second line follows it", "and a third line ends it."]);
  const { text } = await readDrawn([left[0], [200, 200, "after a gap it goes on;"], ...left.slice(1)]);
  assert.match(text, /opens, and after a gap/);
});

test("a browser's header and footer are dropped even from a single page", async () => {
  const { text } = await readDrawn([
    [24, 20, "3/14/24, 10:00 AM"],
    ...column(72, ["Typed."]),
    [24, 775, "about:blank"],
  ]);
  assert.equal(text, "Typed.");
});

test("a typesetter's hyphen goes and a writer's stays", async () => {
  const lines = [
    "Here is one very good exam-",
    "ple of a word that is well-",
    "known, in both the short pre-",
    "and post-war years.",
  ];
  const { text } = await readDrawn(column(72, lines));
  assert.equal(
    text,
    "Here is one very good example of a word that is well-known, in both the short pre- and post-war years.",
  );
});

test("a page without text is reported", async () => {
  const { text, warnings } = await readDrawn(column(72, ["Typed."]), []);
  assert.equal(text, "Typed.");
  assert.match(warnings.join(), /1 of the 2 pages/);
});
