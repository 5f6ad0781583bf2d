// Measures the built package on the benchmark, and rewrites the tables of docs/accuracy.md and its plot.
//   npm run accuracy -- FOLDER
import { writeFileSync } from "node:fs";
import { createAnalyzer } from "manyhands";
import { markdownTable, readBenchmark, rewriteSections } from "../benchmark.js";
import { disputedPapers } from "./federalist.js";
import { calibrationPlot } from "./plot.js";
import { answerAll, equalParts, panSolution, score, trueCount } from "./scoring.js";

const GROUPS = {
  "same subject": ["essays", "learners", "reviews", "subjects"],
  "subject follows the writer": ["articles", "papers", "nonfiction", "technical", "fiction"],
  "not English": ["de", "fr", "es", "pt", "it"].map((language) => `fiction-${language}`),
};
const ENGLISH = Object.values(GROUPS).slice(0, 2).flat();
const VERDICTS = ["auc", "caught_at_5", "brier", "calibration", "false_alarms", "cleared", "caught", "missed"];
const SEGMENTS = ["count_multi", "misattributed", "change_f1"];
const PAN_RECORDS = {
  pan18: ["0.89, on a split that leaks", "the same"],
  pan21: ["0.795 / 0.751 / 0.501", "0.634 / 0.657 / 0.432"],
  "pan24-easy": ["0.991", "0.825"],
  "pan24-medium": ["0.887", "0.712"],
  "pan24-hard": ["0.863", "0.599"],
  "pan25-easy": ["0.959", ""],
  "pan25-medium": ["0.825", ""],
  "pan25-hard": ["0.830", ""],
};

const folder = process.argv[2];
if (!folder) throw new Error("Name the folder that holds the benchmark's .jsonl.gz files.");
const analyzer = await createAnalyzer({ worker: false });
const classroom = await createAnalyzer({ worker: false, model: "models/classroom/model.onnx" });

function run(name, answer = ({ text }) => analyzer.analyze(text)) {
  console.error(name);
  return answerAll(readBenchmark(folder, name), answer);
}
const cells = (figures, columns) => columns.map((column) => figures[column]?.toFixed(3) ?? "");
const table = (first, columns, rows) =>
  markdownTable(
    [first, ...columns],
    rows.map(([name, figures]) => [name, ...cells(figures, columns)]),
  );

const cases = {};
for (const name of [...Object.values(GROUPS).flat(), "intrusion", "solo", "books"]) cases[name] = await run(name);
const figures = Object.fromEntries(Object.entries(cases).map(([name, own]) => [name, score(own)]));
const mean = (all) =>
  Object.fromEntries(Object.keys(all[0]).map((key) => [key, all.reduce((sum, one) => sum + one[key], 0) / all.length]));
const meanOf = (names) => mean(names.map((name) => figures[name]));
const pooled = ENGLISH.flatMap((name) => cases[name]);

const sections = {
  verdicts: () =>
    table("File", VERDICTS, [
      ...Object.entries(GROUPS).flatMap(([group, names]) => [
        ...names.map((name) => [name, figures[name]]),
        [`**Mean: ${group}**`, meanOf(names)],
      ]),
      ["**The nine English files, pooled**", score(pooled)],
      ["intrusion", figures.intrusion],
      ["solo", figures.solo],
    ]),

  segments() {
    const row = (name) => {
      const baseline = (count) =>
        score(cases[name].map(({ gold }) => ({ gold, answer: equalParts(gold, count(gold)) })));
      const [whole, parts] = [baseline(() => 1), baseline(trueCount)];
      const baselines = [...cells(whole, ["auc", "misattributed"]), ...cells(parts, ["misattributed", "change_f1"])];
      return [name, ...cells(figures[name], SEGMENTS), ...baselines];
    };
    const baselines = [
      "Length: auc",
      "One author: misattributed",
      "Equal parts: misattributed",
      "Equal parts: change_f1",
    ];
    return markdownTable(["File", ...SEGMENTS, ...baselines], [...Object.values(GROUPS).flat(), "intrusion"].map(row));
  },

  async papers() {
    const counted = await run("papers", (gold) => analyzer.analyze(gold.text, { authors: trueCount(gold) }));
    const unbroken = await run("papers", ({ text }) => analyzer.analyze(text.replaceAll("\n", " ")));
    return table("papers", SEGMENTS, [
      ["With `authors` given", score(counted)],
      ["With the paragraph breaks removed", score(unbroken)],
    ]);
  },

  length() {
    const starts = [0, 400, 600, 1000, 1800, Infinity];
    const rows = starts.slice(0, -1).map((start, index) => {
      const own = pooled.filter(({ answer }) => answer.words >= start && answer.words < starts[index + 1]);
      return [`from ${start} (${own.length} documents)`, score(own)];
    });
    return table("Words", [...VERDICTS, "misattributed"], rows);
  },

  async books() {
    const joint = cases.books.filter(({ gold }) => trueCount(gold) > 1);
    const novels = cases.books.filter(({ gold }) => trueCount(gold) === 1);
    const called = (verdict) => `${novels.filter(({ answer }) => answer.verdict === verdict).length} \`${verdict}\``;
    const counted = await answerAll(
      joint.map(({ gold }) => gold),
      (gold) => analyzer.analyze(gold.text, { authors: trueCount(gold) }),
    );
    const rows = joint.map(({ gold, answer }, index) => [
      gold.id,
      answer.verdict,
      `${answer.authorCount} (${trueCount(gold)})`,
      ...cells(score([{ gold, answer }]), SEGMENTS.slice(1)),
      cells(score([counted[index]]), SEGMENTS.slice(1)).join(" / "),
    ]);
    const verdicts = ["single", "undecided", "multiple"].map(called).join(", ");
    return `${markdownTable(["Book", "Verdict", "Authors (true)", ...SEGMENTS.slice(1), "Both, with `authors` given"], rows)}

The ${novels.length} one-author novels: ${verdicts}.`;
  },

  async federalist() {
    const papers = await disputedPapers(analyzer, cases.books.find(({ gold }) => /federalist/.test(gold.id)).gold);
    const row = (title, way) => {
      const others = papers.filter((paper) => paper[way] !== "James Madison");
      const list = others.map((paper) => `${paper.paper}: ${paper[way]}`).join("; ");
      return [title, `${papers.length - others.length} of ${papers.length}`, list];
    };
    const rows = [row("Each alone", "alone"), row("As one document", "together")];
    return markdownTable(["Disputed papers", "To Madison", "The others"], rows);
  },

  async classroom() {
    const rows = [];
    for (const name of ["essays", "learners", "subjects", "papers", "solo"]) {
      rows.push([name, score(await run(name, ({ text }) => classroom.analyze(text)))]);
    }
    return table("File", [...VERDICTS, "misattributed"], rows);
  },

  async pan() {
    const rows = [];
    for (const [name, records] of Object.entries(PAN_RECORDS)) {
      const found = score(await run(name, (gold) => panSolution(analyzer, gold)));
      const ours = cells(found, ["accuracy", "multi-author", "changes", "paragraph-authors"]).filter(Boolean);
      rows.push([name, ours.join(" / "), ...records]);
    }
    return markdownTable(["File", "manyhands, as shipped", "Record", "Record without a transformer"], rows);
  },
};

for (const [name, section] of Object.entries(sections)) {
  rewriteSections("docs/accuracy.md", { [name]: await section() });
}
writeFileSync("docs/calibration.svg", calibrationPlot(pooled));
