// The build wraps wasm-bindgen's glue for src/wasm.rs in a function, so that each analyzer has an instance of its own.
import type { Analysis, FeatureMatrix, Span } from "../types.js";

interface Core {
  analyze(text: string, options: string, goOn: (fraction: number) => boolean): Analysis;
  features(text: string, options: string): FeatureMatrix;
  loadLexicon(lexicon: Uint8Array): void;
}

interface Bindings {
  (source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  Core: new (model: Uint8Array) => Core;
  findRepeats(texts: readonly string[]): Span[][];
}

export function createBindings(): Bindings;
