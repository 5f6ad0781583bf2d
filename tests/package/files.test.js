import assert from "node:assert/strict";
import { test } from "node:test";
import { createAnalyzer } from "manyhands";
import { proseOf, readDocument } from "manyhands/files";
import { fixture, rejects, spansOf, zip } from "./helpers.js";
import { obama, twoWriters, washington } from "./texts.js";

const readFixture = (name) => readDocument(fixture(name), name);
const readText = (text, name, options) => readDocument(Buffer.from(text), name, options);

const analyzer = await createAnalyzer({ worker: false });

for (const name of ["essay.docx", "essay.odt", "essay.epub", "essay.pdf", "justified.pdf", "columns.pdf"]) {
  test(`${name} gives back the text that it was made from`, async () => {
    const document = await readFixture(name);
    assert.deepEqual(document, { text: twoWriters, structure: [], warnings: [], format: name.split(".")[1] });
    assert.deepEqual(await analyzer.analyze(document), await analyzer.analyze(twoWriters));
  });
}

for (const name of ["edited.docx", "edited.odt"]) {
  test(`${name}: tracked changes, Shift-Enter, a text box, a footnote, a table and block quotes`, async () => {
    const document = await readFixture(name);
    assert.deepEqual(document.text.split("\n\n"), [
      ...["On Defense", washington[0], obama[0], washington[1], obama[1], washington[2], "Year", "Muskets"],
      ...["Kept added words.", "Before\nafter.", "Around the box.", "In the box.", "Spoken in New York."],
    ]);
    assert.deepEqual(spansOf(document), [
      ["structure", "On Defense"],
      ["quotation", obama[0]],
      ["quotation", obama[1]],
      ["structure", "Year"],
      ["structure", "Muskets"],
      ["reference", "Spoken in New York."],
    ]);
    assert.equal((await analyzer.analyze(document)).authorCount, 1);
    assert.doesNotMatch(proseOf(document), /Muskets|Opportunity|New York/);
  });
}

const run = (text) => `<w:r><w:t xml:space="preserve">${text}</w:t></w:r>`;

async function readDocx(body) {
  const namespaces = `xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:m="m" xmlns:wp="wp" xmlns:wps="wps"`;
  const document = `<w:document ${namespaces}><w:body>${body}</w:body></w:document>`;
  return readDocument(await zip({ "[Content_Types].xml": "<Types/>", "word/document.xml": document }), "a.docx");
}

test(".docx: a moved line comes once, and no wrapper loses or glues its text", async () => {
  const box = `<w:r><w:drawing><wp:anchor><wps:txbx><w:txbxContent><w:p>${run("boxed")}</w:p></w:txbxContent></wps:txbx></wp:anchor></w:drawing></w:r>`;
  const document = await readDocx(`
    <w:p><w:moveFrom>${run("Moved. ")}</w:moveFrom>${run("Stayed. ")}<w:moveTo>${run("Moved.")}</w:moveTo></w:p>
    <w:p>${run("a")}<w:r><w:br w:type="page"/></w:r>${run("b")}<w:r><w:cr/></w:r>${run("c")}<w:r><w:ptab/></w:r>${run("d")}</w:p>
    <w:p><w:fldSimple w:instr="REF x">${run("field ")}</w:fldSimple>${box}<m:oMath><m:r><m:t>x=1</m:t></m:r></m:oMath></w:p>`);
  assert.equal(document.text, "Stayed. Moved.\n\na\nb\nc\td\n\nfield x=1\n\nboxed");
  assert.deepEqual(spansOf(document), [["code", "x=1"]]);
});

test(".docx: prose in a layout table, or all indented alike, is prose", async () => {
  const paragraphs = (properties) =>
    washington.map((text) => `<w:p><w:pPr>${properties}</w:pPr>${run(text)}</w:p>`).join("");
  for (const body of [
    `<w:tbl><w:tr><w:tc>${paragraphs("")}</w:tc></w:tr></w:tbl>`,
    paragraphs('<w:ind w:left="720"/>'),
  ]) {
    const { text, structure } = await readDocx(body);
    assert.deepEqual([text, structure], [washington.join("\n\n"), []]);
  }
});

test("HTML gives its prose, and nothing of its scripts", async () => {
  const document = await readText(
    `<!doctype html><title>Tab</title><style>p{}</style><script>globalThis.ran = "<p>"</script><nav>Home</nav>
     <h1>Title</h1><p>One   <b>bold</b>\n caf&eacute;<br>line<a href="#fn1">1</a><p hidden>Unseen<ul><li>A<li>B</ul>
     <blockquote><p>Said.</blockquote><pre>a  = 1</pre><table><tr><td>x<td>y</table><p id="fn1">Note.`,
    "page.txt",
  );
  assert.equal(document.text, "Title\n\nOne bold café\nline1\n\nA\n\nB\n\nSaid.\n\na  = 1\n\nx\n\ny\n\nNote.");
  const kinds = ["structure", "reference", "quotation", "code", "structure", "structure", "reference"];
  assert.deepEqual(
    document.structure.map(({ kind }) => kind),
    kinds,
  );
  assert.equal(globalThis.ran, undefined);
});

test("HTML from a word processor keeps its block quotes", async () => {
  const quotations = spansOf(await readFixture("features.html")).filter(([kind]) => kind === "quotation");
  assert.deepEqual(
    quotations.map(([, text]) => text),
    obama.slice(0, 2),
  );
});

test("Markdown's marks become kinds", async () => {
  const markdown =
    "---\ntitle: T\n---\n# Head\n\nSome *plain* [words](https://example.org)\nand `code`.[^1]\n\n> Said.\n\n```\nx = 1\n```\n\n[^1]: Note.\n";
  for (const text of [markdown, markdown.replaceAll("\n", "\r\n")]) {
    const document = await readText(text, "a.MD");
    assert.equal(document.text, "Head\n\nSome plain words and code.[1]\n\nSaid.\n\nx = 1\n\nNote.");
    assert.deepEqual(spansOf(document), [
      ["structure", "Head"],
      ["code", "code"],
      ["reference", "[1]"],
      ["quotation", "Said."],
      ["code", "x = 1"],
      ["reference", "Note."],
    ]);
  }
});

test("TEI gives one reading of its text", async () => {
  const document = await readText(
    `<?xml version="1.0"?><TEI><teiHeader><title>Record</title></teiHeader><text><body><head>Act I</head>
     <sp><speaker>Ada</speaker><l>A <choice><sic>lyne</sic><corr>line</corr></choice></l><l>of ver
     <lb break="no"/>se<note>Gloss.</note></l></sp></body></text></TEI>`,
    "play.xml",
  );
  assert.equal(document.text, "Act I\n\nAda\n\nA lyne\nof verse\n\nGloss.");
  assert.deepEqual(
    document.structure.map(({ kind }) => kind),
    ["structure", "structure", "reference"],
  );
});

test("text is decoded rightly or not at all", async () => {
  const text = "“Café” – naïve\r\n";
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const bytes of [text, `\ufeff${text}`, utf16, Buffer.from(utf16).swap16()]) {
    assert.equal((await readText(bytes, "a.txt")).text, text);
  }
  const windows = Buffer.from("\x93Caf\xe9\x94 \x96 na\xefve\r\n", "latin1");
  assert.equal((await readText(windows, "a.txt", { encoding: "windows-1252" })).text, text);
  assert.equal(
    (await readText(Buffer.concat([Buffer.from("<meta charset=windows-1252>"), windows]), "a.htm")).text,
    text.trim(),
  );
  const tei = [
    '<?xml version="1.0" encoding="windows-1252"?><TEI><text><body><p>',
    windows,
    "</p></body></text></TEI>",
  ];
  assert.equal((await readText(Buffer.concat(tei.map((part) => Buffer.from(part))), "a.xml")).text, text.trim());
  assert.equal((await readText(Buffer.of(0x82, 0xa0), "a.txt", { encoding: "shift_jis" })).text, "あ");
  assert.equal((await readText(`${twoWriters}\0`, "a.txt")).text, `${twoWriters}\0`);
  await rejects(readText(windows, "a.txt"), "bad-encoding", /UTF-8/);
  await rejects(readText(Buffer.from("No mark", "utf16le"), "a.txt"), "bad-encoding", /UTF-8/);
  await rejects(readText(text, "a.txt", { encoding: "klingon" }), "invalid-option", /encoding/);
});

test("the content outranks the name, and the caller's bytes are left whole", async () => {
  const bytes = new Uint8Array(fixture("essay.pdf"));
  assert.equal((await readDocument(bytes.buffer, "essay.docx")).format, "pdf");
  assert.deepEqual(bytes, new Uint8Array(fixture("essay.pdf")));
  assert.equal((await readDocument(fixture("essay.docx"), "essay.doc")).text, twoWriters);
});
