import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { build, createServer, preview } from "vite";
import { fixture, writeFiles } from "../helpers.js";
import { book, twoWriters } from "../texts.js";
import { STRICT_POLICY, visit } from "./browser.js";
import { expected, installedProject, succeed } from "./project.js";

const page = (script) =>
  `<!doctype html><link rel="icon" href="/${script}"><script type="module" src="/${script}"></script>`;

const app = (manyhands, worker, extra = "") => `import { createAnalyzer } from "${manyhands}";
  globalThis.app = {
    analyze: async (text, worker) => (await createAnalyzer({ worker })).analyze(text),
    async abortThenAnalyze(long, text) {
      const [analyzer, controller] = [await createAnalyzer({ worker: true }), new AbortController()];
      const options = { signal: controller.signal, onProgress: () => controller.abort() };
      return [await analyzer.analyze(long, options).catch(({ code }) => code), await analyzer.analyze(text)];
    },
    inOwnWorker: (text) => new Promise((resolve, reject) => {
      const worker = new Worker(new URL("${worker}", import.meta.url), { type: "module" });
      Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject }).postMessage(text);
    }),
    ${extra}
  };`;

const ownWorker = (manyhands) => `import { createAnalyzer } from "${manyhands}";
  onmessage = async ({ data }) => postMessage(await (await createAnalyzer()).analyze(data));`;

const read = `read: async (bytes, name) => (await import("manyhands/files")).readDocument(new Uint8Array(bytes), name),`;
const UNBUNDLED = "/node_modules/manyhands/dist/browser.js";

const { folder } = installedProject(
  {
    "index.html": page("src/index.js"),
    "src/index.js": app("manyhands", "./worker.js", read),
    "src/worker.js": ownWorker("manyhands"),
    "plain.html": page("plain.js"),
    "plain.js": app(UNBUNDLED, "./plain-worker.js"),
    "plain-worker.js": ownWorker(UNBUNDLED),
  },
  "webpack@5",
);

async function checkAnalysis({ call, requests }) {
  for (const worker of [true, false]) assert.deepEqual(await call("analyze", twoWriters, worker), expected);
  assert.deepEqual(await call("inOwnWorker", twoWriters), expected);
  assert.deepEqual(
    requests.filter((url) => /pdf|docx|mammoth|zip|markdown/i.test(url)),
    [],
  );
}

async function checkFiles({ call }) {
  for (const name of ["essay.docx", "essay.odt", "essay.epub", "essay.pdf"]) {
    assert.equal((await call("read", [...fixture(name)], name)).text, twoWriters);
  }
  assert.equal((await call("read", [...Buffer.from("*Café*")], "a.md")).text, "Café");
}

async function checkBoth(visitor) {
  await checkAnalysis(visitor);
  await checkFiles(visitor);
}

/** Serves a folder's files as they are. */
async function serve(context, outDir, policy = STRICT_POLICY) {
  const headers = { "Content-Security-Policy": policy };
  const options = { root: join(folder, "src"), logLevel: "silent", build: { outDir: join(folder, outDir) } };
  const server = await preview({ ...options, preview: { port: 0, headers } });
  context.after(() => server.close());
  return server.resolvedUrls.local[0];
}

test("a plain module script, under a strict policy", async (context) => {
  await visit(`${await serve(context, ".")}plain.html`, async (visitor) => {
    await checkAnalysis(visitor);
    assert.deepEqual(await visitor.call("abortThenAnalyze", book, twoWriters), ["aborted", expected]);
  });
});

test("where no worker may start, the default still answers", async (context) => {
  const url = `${await serve(context, ".", `${STRICT_POLICY}; worker-src 'none'`)}plain.html`;
  await visit(url, async ({ call, violations }) => {
    assert.deepEqual(await call("analyze", twoWriters), expected);
    await assert.rejects(call("analyze", twoWriters, true), /no worker could be started/);
    assert.match(violations.splice(0).join(), /worker-src/);
  });
});

test("Vite's build, under a strict policy", async (context) => {
  await build({ root: folder, logLevel: "error", build: { outDir: "vite" } });
  await visit(await serve(context, "vite"), checkBoth);
});

test("Vite's dev server", async (context) => {
  const server = await (await createServer({ root: folder, logLevel: "error", server: { port: 0 } })).listen();
  context.after(() => server.close());
  await visit(server.resolvedUrls.local[0], checkBoth);
});

test("webpack 5, under a strict policy", async (context) => {
  writeFiles(folder, {
    "dist/index.html": '<!doctype html><link rel="icon" href="/main.js"><script src="/main.js"></script>',
    "bundle.js": `import webpack from "webpack";
      webpack({ mode: "production", performance: false, optimization: { minimize: false } }, (error, stats) =>
        console.log(error ?? stats.toString("errors-warnings")));`,
  });
  assert.equal(succeed(["bundle.js"], { cwd: folder }).trim(), "webpack compiled successfully");
  await visit(await serve(context, "dist"), checkBoth);
});
