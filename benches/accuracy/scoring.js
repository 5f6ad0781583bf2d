// A case is `{ gold, answer }`. The lab does all the scoring.
import { execFileSync } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function score(cases) {
  using folder = mkdtempDisposableSync(join(tmpdir(), "manyhands-"));
  const write = (side) => {
    const path = join(folder.path, `${side}.jsonl`);
    writeFileSync(path, cases.map((one, index) => JSON.stringify({ ...one[side], id: `${index}` })).join("\n"));
    return path;
  };
  const lab = ["run", "--quiet", "--release", "--features", "lab", "--", "eval", write("gold"), write("answer")];
  return JSON.parse(execFileSync("cargo", lab, { stdio: ["ignore", "pipe", "inherit"] }));
}

export async function answerAll(documents, answer) {
  const cases = [];
  for (const gold of documents) {
    const { similarity: _large, ...kept } = await answer(gold);
    cases.push({ gold, answer: kept });
  }
  return cases;
}

export const trueCount = (gold) => new Set(gold.segments.map(({ author }) => author)).size;

/** Reads nothing: cuts the text into equal parts, and takes a longer text to be likelier to have several authors. */
export function equalParts({ text }, count) {
  const start = (index) => Math.floor((index * text.length) / count);
  return {
    verdict: count > 1 ? "multiple" : "single",
    multiAuthorProbability: text.length / (text.length + 5000),
    authorCount: count,
    segments: Array.from({ length: count }, (_, index) => ({ start: start(index), author: index + 1 })),
  };
}

/** PAN's solution object. From 2021 on, PAN's units are the text's lines. */
export async function panSolution(analyzer, { text, truth }) {
  if (typeof truth.changes === "boolean") return { changes: (await analyzer.analyze(text)).authorCount > 1 };
  const starts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const { segments, authorCount } = await analyzer.analyze(text, { boundaries: starts });
  const authors = starts.map((start) => (segments.find(({ end }) => start < end) ?? segments.at(-1)).author);
  return {
    "multi-author": Number(authorCount > 1),
    changes: authors.slice(1).map((author, index) => Number(author !== authors[index])),
    "paragraph-authors": authors,
  };
}
