import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { createAnalyzer } from "manyhands";
import { root } from "./helpers.js";

const read = (...path) => readFileSync(join(root, ...path), "utf8");
const MODELS = { default: undefined, classroom: join(root, "models/classroom/model.onnx") };

for (const [name, model] of Object.entries(MODELS)) {
  test(`the wasm agrees with PyTorch on the ${name} weights`, async () => {
    const analyzer = await createAnalyzer({ model, worker: false });
    const golden = JSON.parse(read("models", name, "golden.json"));
    for (const file of ["naturalist.txt", "gamer.txt", "both.txt"]) {
      const { multiAuthorProbability, changes, similarity } = await analyzer.analyze(read("tests/texts", file));
      const found = [
        multiAuthorProbability,
        ...changes.map(({ probability }) => probability),
        ...similarity.sameAuthor[0].slice(1),
      ];
      const expected = [
        golden[file].multiAuthorProbability,
        ...golden[file].changes,
        ...golden[file].sameAuthorAsFirst,
      ];
      assert.equal(found.length, expected.length, file);
      assert.ok(
        found.every((value, index) => Math.abs(value - expected[index]) < 0.001),
        `${file}: ${found} against ${expected}`,
      );
    }
  });
}
