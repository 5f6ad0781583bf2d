import { viewBytes } from "../bytes.js";
import { asManyhandsError, ManyhandsError } from "../error.js";
import type { Analyzer, AnalyzerOptions } from "../types.js";
import { queueAnalyzer } from "./analyzer.js";
import { checkAnalyzerOptions } from "./options.js";
import { startRunner } from "./runner.js";
import { type Spawn, startWorkerRunner } from "./worker-runner.js";

export type Asset = "wasm" | "model" | "lexicon";

/** What differs between Node and a browser. */
export interface Platform {
  locate(asset: Asset): URL | string;
  read(location: URL | string): Promise<Uint8Array>;
  spawn?: Spawn;
  prefersWorker: boolean;
}

export async function download(location: URL | string): Promise<Uint8Array> {
  const response = await fetch(location);
  if (!response.ok) throw new Error(`${location} gave HTTP status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function load(platform: Platform, asset: Asset, given: AnalyzerOptions[Asset]) {
  try {
    const source = typeof given === "function" ? await given() : given;
    const bytes = viewBytes(source) ?? (await platform.read((source as URL | string) ?? platform.locate(asset)));
    // A copy, since a restart needs these bytes whatever the caller has done with theirs.
    return new Uint8Array(bytes);
  } catch (cause) {
    throw asManyhandsError(cause, "load-failed", `the ${asset} could not be loaded`);
  }
}

function compile(wasm: Uint8Array<ArrayBuffer>) {
  return WebAssembly.compile(wasm).catch((cause) => {
    const needs = "check that the file is manyhands.wasm and that any content security policy has 'wasm-unsafe-eval'";
    throw asManyhandsError(cause, "load-failed", `the wasm could not be compiled: ${needs}`);
  });
}

export async function createAnalyzerOn(platform: Platform, options: AnalyzerOptions): Promise<Analyzer> {
  checkAnalyzerOptions(options);
  const [module, model] = await Promise.all([
    load(platform, "wasm", options.wasm).then(compile),
    load(platform, "model", options.model),
  ]);
  const program = { module, model };
  const loadLexicon = () => load(platform, "lexicon", options.lexicon);

  if (options.worker ?? platform.prefersWorker) {
    const { spawn } = platform;
    if (!spawn) throw new ManyhandsError("invalid-option", "bad option: worker: manyhands/bare has no worker");
    try {
      const start = () => startWorkerRunner(program, spawn);
      return queueAnalyzer(await start(), start, loadLexicon);
    } catch (cause) {
      if (cause instanceof ManyhandsError && cause.code !== "crashed") throw cause;
      // A script from another origin, or under `worker-src 'none'`, cannot start a worker but can still analyse.
      if (options.worker) throw new ManyhandsError("load-failed", `no worker could be started (${cause})`, { cause });
    }
  }
  return queueAnalyzer(await startRunner(program), () => startRunner(program), loadLexicon);
}
