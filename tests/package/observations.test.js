import assert from "node:assert/strict";
import { test } from "node:test";
import { createAnalyzer } from "manyhands";
import { rejects } from "./helpers.js";

const analyzer = await createAnalyzer();

const joined = "The miller walked down to the river 😀; and looked at the water for a while. ".repeat(30);
const text = `${joined}\n\n${joined.replaceAll(";", "")}`;
const known = { authors: 2, boundaries: [joined.length + 2] };

test("observations name a difference, and give its places only on request", async () => {
  const { observations } = await analyzer.analyze(text, known);
  const [difference] = observations.pairs[0].differences;
  assert.equal(difference.description, "semicolons: 67 per 1,000 words against 0");
  assert.deepEqual(observations.switches, [{ offset: joined.length + 2, authors: [1, 2], differences: [difference] }]);
  assert.equal(observations.occurrences, undefined);

  const [{ spans }] = (await analyzer.analyze(text, { ...known, occurrences: true })).observations.occurrences;
  assert.equal(spans.map(({ start, end }) => text.slice(start, end)).join(""), ";".repeat(30));
});

test("findRepeats gives the spans of shared wording, in a worker or not", async () => {
  const question = "Explain why the harbour's trade declined after the railway was built.";
  const texts = ["Ships were slow.", "Nobody knows why.", "Coal was cheap."].map((own) => `\ud800 ${question} ${own}`);
  const span = { start: 2, end: 2 + question.length };
  for (const one of [analyzer, await createAnalyzer({ worker: false })]) {
    assert.deepEqual(await one.findRepeats(texts), [[span], [span], [span]]);
    assert.deepEqual(await one.findRepeats([]), []);
  }
});

test("findRepeats refuses bad input with a typed error", async () => {
  for (const texts of ["text", [1], Array(2), undefined]) await rejects(analyzer.findRepeats(texts), "invalid-input");
  await rejects(analyzer.findRepeats([], { authors: 2 }), "invalid-option", /authors/);
  await rejects(analyzer.findRepeats([], { signal: AbortSignal.abort() }), "aborted");
});
