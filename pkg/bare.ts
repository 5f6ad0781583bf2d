import { createAnalyzerOn, download, type Platform } from "./core/create.js";
import { ManyhandsError } from "./error.js";
import type { Analyzer, AnalyzerOptions, Source } from "./types.js";

export { type ErrorCode, ManyhandsError } from "./error.js";
export type * from "./types.js";

const bare: Platform = {
  locate(asset) {
    throw new ManyhandsError("invalid-option", `bad option: ${asset}: manyhands/bare needs it`);
  },
  read: download,
  prefersWorker: false,
};

/**
 * Like `createAnalyzer` of `manyhands`, but it refers to no file, so a bundler adds none. It analyses on the calling
 * thread: use it in a worker of your own, or in a page that inlines everything.
 */
export function createAnalyzer(options: {
  wasm: Source;
  model: Source;
  lexicon?: AnalyzerOptions["lexicon"];
  worker?: false;
}): Promise<Analyzer> {
  return createAnalyzerOn(bare, options);
}
