import { createAnalyzerOn, download, type Platform } from "./core/create.js";
import type { Analyzer, AnalyzerOptions } from "./types.js";

export { type ErrorCode, ManyhandsError } from "./error.js";
export type * from "./types.js";

// Bundlers find the assets and the worker only when `new URL` and `new Worker` are written out like this.
const browser: Platform = {
  locate: (asset) =>
    ({
      wasm: new URL("./assets/manyhands.wasm", import.meta.url),
      model: new URL("./assets/model.onnx", import.meta.url),
      lexicon: new URL("./assets/lexicon.bin", import.meta.url),
    })[asset],
  read: download,
  prefersWorker: "document" in globalThis,
  spawn(onReply, onDeath) {
    const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => onReply(data);
    worker.onmessageerror = () => onDeath("a reply could not be read");
    worker.onerror = (event) => onDeath(event.message ?? "its script could not be loaded");
    return worker;
  },
};

/** Loads the wasm and the model. Make one analyzer and use it for every document. */
export function createAnalyzer(options: AnalyzerOptions = {}): Promise<Analyzer> {
  return createAnalyzerOn(browser, options);
}
