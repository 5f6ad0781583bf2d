import { computed, signal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import lexiconUrl from "manyhands/assets/lexicon.bin?url";
import wasmUrl from "manyhands/assets/manyhands.wasm?url";
import defaultUrl from "manyhands/assets/model.onnx?url";
import type { AnalyzeOptions, StructuredText } from "manyhands/bare";
import classroomUrl from "../../../models/classroom/model.onnx?url";
import type { AnalyzerApi } from "./analyzer.worker.ts";
import workerUrl from "./analyzer.worker.ts?worker&url";
import { asset } from "./assets.ts";
import { Thread } from "./thread.ts";

declare const ENGINE_BYTES: number;

const received = { wasm: signal(0), model: signal(0) };
/** The fraction of the wasm and the default model that has arrived. */
export const downloaded = computed(() => (received.wasm.value + received.model.value) / ENGINE_BYTES);

const wasm = asset(wasmUrl, "the analyser", (bytes) => (received.wasm.value = bytes));
const models = {
  default: asset(defaultUrl, "the model", (bytes) => (received.model.value = bytes)),
  classroom: asset(classroomUrl, "the classroom model"),
};
export type ModelName = keyof typeof models;

/** Only the second opinions read it. */
const lexicon = proxy(asset(lexiconUrl, "the word list"));

const thread = new Thread<AnalyzerApi>(asset(workerUrl, "the analyser"), "analyser");
const loaded = new WeakMap<object, ModelName>();

async function withModel<Result>(
  model: ModelName,
  job: (api: Remote<AnalyzerApi>) => Promise<Result>,
  signal?: AbortSignal,
) {
  const files = await Promise.all([wasm(), models[model]()]);
  return thread.run(async (api) => {
    if (loaded.get(api) !== model) await api.load(...files, lexicon);
    loaded.set(api, model);
    return job(api);
  }, signal);
}

export const warmUp = () => withModel("default", async () => {});

export function analyze(
  model: ModelName,
  document: StructuredText,
  { signal, onProgress, ...options }: AnalyzeOptions,
) {
  const report = proxy((fraction: number) => void (signal?.aborted || onProgress?.(fraction)));
  return withModel(model, (api) => api.analyze(document, options, report), signal);
}

export const findRepeats = (model: ModelName, texts: string[], signal: AbortSignal) =>
  withModel(model, (api) => api.findRepeats(texts), signal);
