import assert from "node:assert/strict";
import { test } from "node:test";
import { createAnalyzer } from "manyhands";
import { rejects } from "./helpers.js";
import { book, twoWriters } from "./texts.js";

test("a worker that dies fails only the call that it was running", async () => {
  const workers = [];
  process.on("worker", (worker) => workers.push(worker));
  const analyzer = await createAnalyzer({ worker: true });
  const expected = await analyzer.analyze(twoWriters);

  const doomed = analyzer.analyze(book, { onProgress: () => workers[0].terminate() });
  const waiting = analyzer.analyze(twoWriters);
  await rejects(doomed, "crashed");
  assert.deepEqual(await waiting, expected);

  await workers[1].terminate();
  assert.deepEqual(await analyzer.analyze(twoWriters), expected);
});

/** An analyzer on this thread, and a list of the exports of each wasm instance that it makes. */
async function watchedAnalyzer(context, change = () => ({})) {
  const instances = [];
  const { instantiate } = WebAssembly;
  context.mock.method(WebAssembly, "instantiate", async (...args) => {
    const instance = await instantiate(...args);
    instances.push({ ...instance.exports, ...change(instances.length) });
    return Object.defineProperty(instance, "exports", { value: instances.at(-1) });
  });
  return { analyzer: await createAnalyzer({ worker: false }), instances };
}

test("a trap fails its call, and the next call gets a fresh instance", async (context) => {
  function core_analyze() {
    throw new WebAssembly.RuntimeError("unreachable");
  }
  const { analyzer, instances } = await watchedAnalyzer(context, (index) => index === 0 && { core_analyze });
  await rejects(analyzer.analyze(twoWriters), "crashed", /unreachable/);
  assert.equal((await analyzer.analyze(twoWriters)).verdict, "multiple");
  assert.equal(instances.length, 2);
});

test("10,000 calls leave the wasm's memory as it was", async (context) => {
  const { analyzer, instances } = await watchedAnalyzer(context);
  async function memoryAfter(calls) {
    for (let call = 0; call < calls; call++) {
      const options = { language: "en", authors: call % 10 ? undefined : -1 };
      await analyzer.analyze(call % 200 === 1 ? twoWriters : `Call ${call} is short.`, options).catch(() => {});
    }
    return instances[0].memory.buffer.byteLength;
  }
  assert.equal(await memoryAfter(500), await memoryAfter(10_000));
});
