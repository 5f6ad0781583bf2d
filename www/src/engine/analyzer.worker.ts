import { expose } from "comlink";
import { type AnalyzeOptions, type Analyzer, createAnalyzer, type StructuredText } from "manyhands/bare";
import { throwFailure } from "./failure.ts";

let analyzer: Analyzer;

const api = {
  async load(wasm: Blob, model: Blob) {
    const sources = { wasm: await wasm.arrayBuffer(), model: await model.arrayBuffer() };
    analyzer = await createAnalyzer(sources).catch(throwFailure);
  },

  analyze(document: StructuredText, options: AnalyzeOptions, onProgress: (fraction: number) => void) {
    return analyzer.analyze(document, { ...options, onProgress }).catch(throwFailure);
  },
};

export type AnalyzerApi = typeof api;
expose(api);
