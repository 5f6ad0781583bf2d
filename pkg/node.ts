import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { createAnalyzerOn, download, type Platform } from "./core/create.js";
import type { Analyzer, AnalyzerOptions } from "./types.js";

export { type ErrorCode, ManyhandsError } from "./error.js";
export type * from "./types.js";

// Server bundlers rewrite `new URL(path, import.meta.url)` into a public address, but leave this on the installed file.
const installed = (...path: string[]) => join(dirname(fileURLToPath(import.meta.url)), ...path);

const node: Platform = {
  locate: (asset) =>
    installed("assets", { wasm: "manyhands.wasm", model: "model.onnx", lexicon: "lexicon.bin" }[asset]),
  read: (location) => (location instanceof URL && location.protocol !== "file:" ? download : readFile)(location),
  prefersWorker: true,
  spawn: (onReply, onDeath) =>
    // Flags such as --input-type, which a worker would inherit, stop it from starting.
    new Worker(installed("node-worker.js"), { execArgv: [] })
      .on("message", onReply)
      .on("error", (error) => onDeath(String(error)))
      .on("exit", (status) => onDeath(`exit status ${status}`)),
};

/** Loads the wasm and the model. Make one analyzer and use it for every document. */
export function createAnalyzer(options: AnalyzerOptions = {}): Promise<Analyzer> {
  return createAnalyzerOn(node, options);
}
