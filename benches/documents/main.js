// Measures whether messy text and real files get the answer of their prose, through the built package.
//   node benches/documents/main.js FOLDER [forms] [apparatus] [files]
// FOLDER holds NAME.jsonl.gz files whose lines have an `id` and a `text`. `files` needs LibreOffice.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAnalyzer } from "manyhands";
import { readDocument } from "manyhands/files";
import { readBenchmark } from "../benchmark.js";
import { FORMS, movedShare } from "./forms.js";
import { convert, escapeXml, flatDocument, LAYOUTS, paragraph } from "./writer.js";

const [folder, ...chosen] = process.argv.slice(2);
const GENRES = ["essays", "articles", "papers", "nonfiction", "fiction"];

const load = (name) => readBenchmark(folder, name);
const sample = (count) => GENRES.flatMap((genre) => load(genre).slice(0, count / GENRES.length));
const percent = (share) => `${(100 * share).toFixed(2)}%`;

async function forms(analyzer) {
  const documents = sample(100);
  for (const document of documents) document.analysis = await analyzer.analyze(document.text);
  const table = {};
  for (const [name, form] of Object.entries(FORMS)) {
    const row = { "texts changed": 0, "verdicts changed": 0, "over 1% moved": [] };
    let worst = 0;
    for (const { id, text, analysis } of documents) {
      const saved = form(text);
      if (saved === text) continue;
      const again = await analyzer.analyze(saved);
      const moved = movedShare(text, analysis, saved, again);
      row["texts changed"]++;
      if (again.verdict !== analysis.verdict) row["verdicts changed"]++;
      if (moved > 0.01) row["over 1% moved"].push(id);
      worst = Math.max(worst, moved);
    }
    table[name] = { ...row, "over 1% moved": row["over 1% moved"].join(" "), "most moved": percent(worst) };
  }
  return table;
}

const TITLE_PAGE = "A Question of Method\n\nDana Okafor\n\nDepartment of History\n\nProfessor Lind\n\n14 March 2024";
const BIBLIOGRAPHY = [
  "References",
  "Brandt, K., & Osei, M. (2019). Reading the margins: Notes on a method. Journal of Textual Studies, 12(3), 45-67.",
  "Lindqvist, A. (2004). The uses of evidence (2nd ed.). Harbour University Press.",
  "Moreau, P., Tan, L., & Whitfield, J. R. (2021). What drafts reveal. Writing Research Quarterly, 8(1), 101-129.",
  "Okoro, N. (1998). A short history of the essay. London: Fenwick and Sons.",
].join("\n\n");

const QUOTE_STYLES = {
  "in quotation marks": (text) => `“${text}” (Lindqvist, 2004, p. 31)`,
  "indented block": (text) => FORMS["wrapped at 72"](text).replace(/^/gm, "    "),
  "> lines": (text) => FORMS["wrapped at 72"](text).replace(/^/gm, "> "),
};

async function apparatus(analyzer) {
  const quotations = load("nonfiction")
    .flatMap(({ text }) => text.split("\n\n"))
    .filter((text) => text.length > 600 && text.length < 1200 && !/["“”\n]/.test(text));
  const styles = Object.entries(QUOTE_STYLES);
  const table = Object.fromEntries(styles.map(([name]) => [name, { texts: 0, "turned multiple": 0, ids: "" }]));
  for (const [index, { id, text }] of load("solo").entries()) {
    const [name, quote] = styles[index % styles.length];
    const parts = text.split("\n\n");
    parts.splice(Math.ceil(parts.length / 2), 0, quote(quotations[index % quotations.length]));
    const dressed = await analyzer.analyze([TITLE_PAGE, ...parts, BIBLIOGRAPHY].join("\n\n"));
    table[name].texts++;
    if (dressed.verdict !== "multiple" || (await analyzer.analyze(text)).verdict === "multiple") continue;
    table[name]["turned multiple"]++;
    table[name].ids += ` ${id}`;
  }
  return table;
}

/** How many items of each list the other lacks. */
function mismatches(expected, actual) {
  const counts = new Map();
  for (const item of expected) counts.set(item, (counts.get(item) ?? 0) + 1);
  for (const item of actual) counts.set(item, (counts.get(item) ?? 0) - 1);
  return [...counts.values()].reduce((sum, count) => sum + Math.abs(count), 0);
}

const wordsOf = (text) => text.trim().split(/\s+/);
/** Each word with the one before it, so that order counts too. */
const pairsOf = (text) => wordsOf(text).map((word, index, words) => `${words[index - 1]} ${word}`);
const breaksOf = (text) => text.split(/\n\s*\n/).map((part) => part.replace(/\P{L}/gu, "").slice(0, 20));

async function files(analyzer) {
  const scratch = mkdtempSync(join(tmpdir(), "manyhands-"));
  const layouts = Object.entries(LAYOUTS);
  const documents = sample(20).map(({ text }, index) => {
    const [layout, setting] = layouts[index % layouts.length];
    const content = text
      .split(/\n{2,}/)
      .map((part) => paragraph(escapeXml(part).replaceAll("\n", "<text:line-break/>")));
    writeFileSync(join(scratch, `${index}.fodt`), flatDocument(content.join(""), setting));
    return { text, layout, path: (format) => join(scratch, `${index}.${format}`) };
  });
  const table = {};
  for (const format of ["docx", "pdf"]) {
    convert(
      documents.map(({ path }) => path("fodt")),
      format,
      scratch,
    );
    for (const { text, layout, path } of documents) {
      const read = await readDocument(readFileSync(path(format)), path(format));
      const [plain, fromFile] = [await analyzer.analyze(text), await analyzer.analyze(read)];
      const counts = {
        files: 1,
        "same verdict": Number(plain.verdict === fromFile.verdict),
        words: wordsOf(text).length,
        "word pairs wrong": mismatches(pairsOf(text), pairsOf(read.text)),
        paragraphs: breaksOf(text).length,
        "breaks wrong": mismatches(breaksOf(text), breaksOf(read.text)),
      };
      const name = format === "pdf" ? `pdf, ${layout}` : format;
      table[name] ??= {};
      for (const [column, count] of Object.entries(counts)) table[name][column] = (table[name][column] ?? 0) + count;
    }
  }
  if (process.env.KEEP) console.log(`The files are in ${scratch}`);
  else rmSync(scratch, { recursive: true });
  return table;
}

if (!folder) throw new Error("usage: node benches/documents/main.js FOLDER [forms] [apparatus] [files]");
const analyzer = await createAnalyzer({ worker: false });
for (const measure of [forms, apparatus, files]) {
  if (chosen.length === 0 || chosen.includes(measure.name)) console.table(await measure(analyzer));
}
