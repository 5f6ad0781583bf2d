import { expose } from "comlink";
import { type AnalyzeOptions, type Analyzer, createAnalyzer, type Span, type StructuredText } from "manyhands/bare";
import { throwFailure } from "./failure.ts";

let analyzer: Analyzer;

/** A book has many thousands of spans, and unpacking as many objects would hold up the page. */
const pack = (spans: Span[]) => Uint32Array.from(spans.flatMap(({ start, end }) => [start, end]));

const api = {
  async load(wasm: Blob, model: Blob, getLexicon: () => Promise<Blob>) {
    const lexicon = async () => (await getLexicon()).arrayBuffer();
    const sources = { wasm: await wasm.arrayBuffer(), model: await model.arrayBuffer(), lexicon };
    analyzer = await createAnalyzer(sources).catch(throwFailure);
  },

  async analyze(document: StructuredText, options: AnalyzeOptions, onProgress: (fraction: number) => void) {
    const analysis = await analyzer.analyze(document, { ...options, onProgress }).catch(throwFailure);
    const { occurrences = [], ...observations } = analysis.observations;
    const places = new Map(occurrences.map(({ habit, spans }) => [habit, pack(spans)]));
    return { analysis: { ...analysis, observations }, places };
  },

  findRepeats: (texts: string[]) => analyzer.findRepeats(texts).catch(throwFailure),
};

export type AnalyzerApi = typeof api;
expose(api);
