import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { createAnalyzer } from "manyhands";
import { createAnalyzer as createBareAnalyzer } from "manyhands/bare";
import { FORMS, movedShare } from "../../benches/documents/forms.js";
import { asset, node, rejects, seeded } from "./helpers.js";
import { book, obama, oneWriter, twoWriters } from "./texts.js";

const analyzer = await createAnalyzer({ worker: false });
const expected = await analyzer.analyze(twoWriters);

test("finds two plainly different writers, and where they change", async () => {
  assert.equal(expected.verdict, "multiple");
  assert.deepEqual(
    expected.segments.map(({ start, author }) => [start, author]),
    [
      [0, 1],
      [twoWriters.indexOf(obama[0]), 2],
    ],
  );
  assert.notEqual((await analyzer.analyze(oneWriter)).verdict, "multiple");
});

test("too little text is a verdict, not an error", async () => {
  for (const text of ["", "  \n", "?!...", "Two sentences. No more."]) {
    const { verdict, reason } = await analyzer.analyze(text);
    assert.deepEqual([verdict, reason], ["undecided", "too-short"]);
  }
});

test("offsets count UTF-16 units, lone surrogates included", async () => {
  const text = twoWriters.replaceAll(" public ", " public 😀\ud800 \udc00 ");
  const { segments } = await analyzer.analyze(text, { knownWriters: [{ name: "\ud800", text: oneWriter }] });
  assert.ok(text.slice(segments[1].start).startsWith(obama[0].slice(0, 30)));
  assert.equal(segments.at(-1).end, text.length);
});

test("segments tile any string", async () => {
  const random = seeded(1);
  const pieces = [
    "word ",
    "Yes. ",
    "\n\n",
    "\r",
    "😀",
    "\ud83d",
    "\udc00",
    "\ufeff",
    "文。",
    "e\u0301",
    '"',
    "\0",
    "> ",
  ];
  for (let round = 0; round < 100; round++) {
    const text = Array.from({ length: 1 + random(300) }, () => pieces[random(pieces.length)]).join("");
    const { segments } = await analyzer.analyze(text);
    assert.deepEqual([...segments.map(({ start }) => start), text.length], [0, ...segments.map(({ end }) => end)]);
  }
});

test("the same prose gives the same answer however it is saved", async () => {
  for (const [name, form] of Object.entries(FORMS)) {
    const again = await analyzer.analyze(form(twoWriters));
    assert.equal(again.verdict, expected.verdict, name);
    assert.ok(movedShare(twoWriters, expected, form(twoWriters), again) <= 0.01, name);
  }
});

test("options and a document's structure reach the core", async () => {
  assert.equal((await analyzer.analyze(twoWriters, { authors: 3, genre: undefined })).authorCount, 3);
  const structure = [{ start: oneWriter.length + 2, end: twoWriters.length, kind: "quotation" }];
  const quoted = await analyzer.analyze({ text: twoWriters, structure });
  assert.equal(quoted.words, (await analyzer.analyze(oneWriter)).words);
  const kept = await analyzer.analyze({ text: twoWriters, structure }, { include: ["quotation"] });
  assert.equal(kept.words, expected.words);
});

test("a bad option is named", async () => {
  const mistakes = [
    { author: 2 },
    { authors: "2" },
    { authors: 1.5 },
    { authors: -1 },
    { authors: Number.NaN },
    { authors: 2n },
    { authors: () => 2 },
    { authors: 0 },
    { method: "tea-leaves" },
    { genre: 1 },
    { include: "code" },
    { include: new Set(["code"]) },
    { boundaries: [1, "2"] },
    { exclude: [{ start: 1 }] },
    { knownWriters: [{ name: "Ada", txt: "" }] },
    { signal: null },
    { onProgress: true },
  ];
  for (const options of mistakes) {
    await rejects(analyzer.analyze(twoWriters, options), "invalid-option", new RegExp(Object.keys(options)[0]));
  }
  const circular = {};
  circular.exclude = circular;
  for (const options of [null, 2, [], circular]) await rejects(analyzer.analyze("", options), "invalid-option");
  for (const options of [{ workers: true }, { worker: "yes" }, { model: 3 }, { wasm: {} }]) {
    await rejects(createAnalyzer(options), "invalid-option", new RegExp(Object.keys(options)[0]));
  }
});

test("anything but text is refused", async () => {
  for (const input of [undefined, null, 7, ["text"], Buffer.from("text"), Promise.resolve("text")]) {
    await rejects(analyzer.analyze(input), "invalid-input");
  }
});

test("a text over the limit is refused, and the analyzer still works", async () => {
  await rejects(analyzer.analyze("a".repeat(40_000_001)), "too-large", /limit/);
  assert.deepEqual(await analyzer.analyze(twoWriters), expected);
});

test("the wasm and the model may be given as bytes or as places", async () => {
  const [wasm, model] = [asset("manyhands.wasm"), asset("model.onnx")];
  const fromBytes = await createBareAnalyzer({
    wasm: readFileSync(wasm),
    model: new Uint8Array(readFileSync(model)).buffer,
  });
  assert.deepEqual(await fromBytes.analyze(twoWriters), expected);
  assert.deepEqual(await (await createAnalyzer({ wasm, model })).analyze(twoWriters), expected);
  await rejects(createBareAnalyzer({ wasm: readFileSync(wasm) }), "invalid-option", /model/);
  await rejects(createAnalyzer({ model: "no-such-file.onnx" }), "load-failed", /model.*no-such-file/);
  await rejects(createAnalyzer({ wasm: model }), "load-failed", /wasm/);
});

test("a script ends by itself, and not before its answer", () => {
  const input = `import { createAnalyzer } from "manyhands";
    const analyzer = await createAnalyzer({ worker: true });
    analyzer.analyze("Hello.").then(({ reason }) => console.log(reason));`;
  const { status, stdout, stderr } = node(["--input-type=module", "-"], { input });
  assert.deepEqual([status, stdout, stderr], [0, "too-short\n", ""]);
});

for (const worker of [false, true]) {
  describe(worker ? "in a worker" : "on the calling thread", () => {
    test("concurrent calls each get their own answer", async () => {
      const own = await createAnalyzer({ worker });
      const calls = [own.analyze(twoWriters), own.analyze("", { authors: "x" }), own.analyze("Hello.")];
      const [first, second, third] = await Promise.allSettled(calls);
      assert.deepEqual([first.value, second.reason.code, third.value.words], [expected, "invalid-option", 1]);
    });

    test("progress rises to 1", async () => {
      const fractions = [];
      await (await createAnalyzer({ worker })).analyze(book, { onProgress: (fraction) => fractions.push(fraction) });
      assert.ok(fractions.length > 2 && fractions[0] >= 0);
      assert.deepEqual(
        fractions,
        fractions.toSorted((a, b) => a - b),
      );
      assert.equal(fractions.at(-1), 1);
    });

    test("aborting rejects that call alone, whether running, queued or not yet begun", async () => {
      const own = await createAnalyzer({ worker });
      const [running, queued] = [new AbortController(), new AbortController()];
      const calls = [
        rejects(own.analyze(book, { signal: running.signal, onProgress: () => running.abort() }), "aborted"),
        rejects(own.analyze(book, { signal: queued.signal, onProgress: assert.fail }), "aborted", /cancelled$/),
        rejects(own.analyze(book, { signal: AbortSignal.abort() }), "aborted"),
        rejects(own.analyze(book, { onProgress: assert.fail }), "aborted", /onProgress/),
        own.analyze(twoWriters),
      ];
      queued.abort();
      assert.deepEqual((await Promise.all(calls)).at(-1), expected);
    });

    test("dispose rejects unfinished and later calls", async () => {
      const own = await createAnalyzer({ worker });
      const calls = [own.analyze(book, { onProgress: own.dispose }), own.analyze(twoWriters)];
      await Promise.all(calls.map((call) => rejects(call, "disposed")));
      await rejects(own.analyze(twoWriters), "disposed");
    });

    test("a corrupt or foreign model is a typed error", async () => {
      const good = readFileSync(asset("model.onnx"));
      const flipped = good.map((byte, index) => (index === good.length >> 1 ? ~byte : byte));
      for (const model of [new Uint8Array(), Buffer.from("<html>"), good.subarray(0, 5000), flipped]) {
        await rejects(createAnalyzer({ model, worker }), "invalid-model", /model/);
      }
    });
  });
}
