import assert from "node:assert/strict";
import { test } from "node:test";
import { limits, readDocument, readDocuments } from "manyhands/files";
import { fixture, rejects, seeded, zip } from "./helpers.js";
import { twoWriters } from "./texts.js";

async function batch(bytes, name) {
  const items = [];
  for await (const item of readDocuments(bytes, name)) items.push([item.name, item.error?.code ?? item.document.text]);
  return items;
}

/** Changes the unpacked size that a zip declares for each entry of `size` bytes. */
function declaring(bytes, size, declared) {
  const field = (value) => Buffer.from(Uint32Array.of(value).buffer).toString("latin1");
  return Buffer.from(bytes.toString("latin1").replaceAll(field(size), field(declared)), "latin1");
}

const FILLER = "a".repeat(54_321);
const docx = await zip({ "[Content_Types].xml": "<Types/>", "word/document.xml": FILLER });
const lockedOffice = Buffer.concat([fixture("old.doc"), Buffer.from("EncryptedPackage", "utf16le")]);
const lockedOdt = await zip({ "META-INF/manifest.xml": "<manifest:encryption-data/>" });

const REFUSALS = [
  ["scan.pdf", fixture("scan.pdf"), "no-text", /scan.*OCR/],
  ["locked.pdf", fixture("locked.pdf"), "encrypted", /password/],
  ["locked.docx", lockedOffice, "encrypted", /password/],
  ["locked.odt", lockedOdt, "encrypted", /password/],
  ["old.doc", fixture("old.doc"), "unsupported-format", /\.doc.*\.docx/],
  ["renamed.docx", fixture("old.doc"), "unsupported-format", /\.doc.*\.docx/],
  ["photo.txt", Buffer.from("89504e470d0a1a0a", "hex"), "unsupported-format", /image/],
  ["cut.docx", fixture("essay.docx").subarray(0, 4000), "corrupt-file", /damaged/],
  ["cut.pdf", fixture("essay.pdf").subarray(0, 200), "corrupt-file", /damaged/],
  ["empty.docx", "", "corrupt-file", /empty/],
  ["rich.txt", "{\\rtf1 Hello}", "unsupported-format", /RTF/],
  ["paper", "% draft\n\\documentclass{article}", "unsupported-format", /LaTeX/],
  ["chapter.tex", "\\section{One}", "unsupported-format", /LaTeX/],
  ["feed.xml", "<rss/>", "unsupported-format", /not TEI/],
  ["marks.csv", "a,b", "unsupported-format", /\.csv/],
  ["slides.pptx", await zip({ "[Content_Types].xml": "" }), "unsupported-format", /not a Word/],
  ["class.zip", await zip({ "a.txt": "A" }), "unsupported-format", /readDocuments/],
  ["huge.txt", Buffer.alloc(limits.fileBytes + 1), "too-large", /limit is 100 MB/],
  ["swollen.docx", declaring(docx, FILLER.length, 2 ** 30), "too-large", /unpacked.*limit is 100 MB/],
  ["understated.docx", declaring(docx, FILLER.length, 10), "corrupt-file", /damaged/],
  [
    "busy.docx",
    await zip({ "[Content_Types].xml": "", "word/document.xml": "<w:p/>".repeat(1_000_001) }),
    "too-large",
    /elements/,
  ],
  ["busy.md", "a\n".repeat(1_000_001), "too-large", /elements/],
  ["deep.html", "<div>".repeat(100_000), "too-large", /nested/],
];

for (const [name, bytes, code, message] of REFUSALS) {
  test(`${name} is refused as ${code}`, () =>
    rejects(readDocument(typeof bytes === "string" ? Buffer.from(bytes) : bytes, name), code, message));
}

test("arguments of the wrong type are refused", async () => {
  await rejects(readDocument("text", "a.txt"), "invalid-input");
  await rejects(readDocument(Buffer.from("text")), "invalid-input");
  await rejects(readDocument(Buffer.from("text"), "a.txt", { charset: "utf-8" }), "invalid-option", /charset/);
});

test("a zip of submissions is a batch, in which a bad file fails alone", async () => {
  const submissions = await zip({
    "Zoë 10/essay.docx": fixture("essay.docx"),
    "Zoë 2/essay.pdf": fixture("scan.pdf"),
    "Bo/work.zip": await zip({ "notes.md": "*Hello*" }),
    "Cy/locked.zip": await zip({ "a.txt": "A" }, { password: "secret" }),
    "Di/swollen.txt": FILLER,
    "__MACOSX/._essay.docx": "litter",
    "Bo/~$essay.docx": "litter",
  });
  assert.deepEqual(await batch(declaring(submissions, FILLER.length, 2 ** 30), "c.zip"), [
    ["c.zip/Bo/work.zip/notes.md", "Hello"],
    ["c.zip/Cy/locked.zip/a.txt", "encrypted"],
    ["c.zip/Di/swollen.txt", "too-large"],
    ["c.zip/Zoë 2/essay.pdf", "no-text"],
    ["c.zip/Zoë 10/essay.docx", twoWriters],
  ]);
});

test("a batch that unpacks past the limit is refused whole", async () => {
  const many = await zip(Object.fromEntries(Array.from({ length: 11 }, (_, index) => [`${index}.txt`, FILLER])));
  assert.deepEqual(await batch(declaring(many, FILLER.length, limits.fileBytes), "c.zip"), [["c.zip", "too-large"]]);
});

test("a damaged zip gives the whole text or a typed error, never part of the text", async () => {
  const random = seeded(2);
  for (const name of ["essay.docx", "essay.odt", "essay.epub"]) {
    for (let round = 0; round < 20; round++) {
      const bytes = fixture(name);
      bytes[random(bytes.length)] ^= 1 + random(255);
      for (const [, outcome] of await batch(bytes, name)) {
        assert.ok(
          [twoWriters, "corrupt-file", "unsupported-format", "too-large", "encrypted"].includes(outcome),
          outcome,
        );
      }
    }
  }
});
