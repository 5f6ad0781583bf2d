import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createAnalyzer } from "manyhands";
import { asset, rejects } from "./helpers.js";
import { twoWriters, washington } from "./texts.js";

const methods = "kmeans hierarchical tfidf-words tfidf-chars dbscan hdbscan correlation glance ensemble".split(" ");

test("every method gives the default's kind of result, in a worker and outside one alike", async () => {
  const analyzers = await Promise.all([true, false].map((worker) => createAnalyzer({ worker })));
  const fields = Object.keys(await analyzers[0].analyze(twoWriters, { authors: 2 }));
  for (const method of methods) {
    const [first, second] = await Promise.all(
      analyzers.map((each) => each.analyze(twoWriters, { method, authors: 2 })),
    );
    assert.deepEqual(Object.keys(first), fields, method);
    assert.equal(first.authorCount, 2, method);
    assert.deepEqual(first, second, method);
  }
});

test("the feature matrix has a named column for each value and a span for each row", async () => {
  const analyzer = await createAnalyzer();
  const { windows, features, values } = await analyzer.features(twoWriters, { window: { size: 4, step: 4 } });
  assert.equal(twoWriters.slice(windows[0].start, windows[0].end), washington[0]);
  assert.equal(new Set(features.map(({ group }) => group)).size, 25);
  assert.deepEqual([values.length, values[0].length], [windows.length, features.length]);
  assert.ok(values[0][features.findIndex(({ group, item }) => group === "function-words" && item === "the")] > 0.03);
  await rejects(analyzer.features(twoWriters, { window: { size: 2, step: 3 } }), "invalid-option", /window/);
});

test("only the stylometry reads the lexicon, and a bad one spoils nothing else", async () => {
  const missing = await createAnalyzer({ lexicon: "no-such-lexicon.bin" });
  await rejects(missing.analyze(twoWriters, { method: "kmeans" }), "load-failed", /lexicon.*no-such-lexicon/);
  for (const method of ["neural", "tfidf-chars", "glance"]) assert.ok(await missing.analyze(twoWriters, { method }));

  const damaged = await createAnalyzer({ lexicon: readFileSync(asset("lexicon.bin")).subarray(1) });
  await rejects(damaged.features(twoWriters), "invalid-model", /lexicon is damaged/);
});
