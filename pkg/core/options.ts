import { viewBytes } from "../bytes.js";
import { asManyhandsError, ManyhandsError } from "../error.js";
import type { AnalyzeOptions, AnalyzerOptions, StructuredText } from "../types.js";
import type { Job, TextJob } from "./runner.js";

const badOption = (problem: string) => new ManyhandsError("invalid-option", `bad option: ${problem}`);

function checkIsObject(options: unknown) {
  if (Object.prototype.toString.call(options) !== "[object Object]") throw badOption("options must be an object");
}

export function checkAnalyzerOptions(options: AnalyzerOptions) {
  checkIsObject(options);
  const { model, wasm, lexicon, worker, ...unknown } = options;
  for (const name of Object.keys(unknown)) throw badOption(`${name}: unknown, expected model, wasm, lexicon or worker`);
  for (const [name, source] of Object.entries({ model, wasm, ...(typeof lexicon !== "function" && { lexicon }) })) {
    const valid = source === undefined || typeof source === "string" || source instanceof URL || viewBytes(source);
    if (!valid) throw badOption(`${name}: expected a URL, a string or bytes`);
  }
  if (worker !== undefined && typeof worker !== "boolean") throw badOption("worker: expected true or false");
}

/** JSON would drop these or turn them into `null`, which reads as "not given". As strings, the core rejects them. */
function keepMistakes(_key: string, value: unknown) {
  if (typeof value === "string") return value.toWellFormed();
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  return ["function", "symbol", "bigint"].includes(typeof value) ? `a ${typeof value}` : value;
}

export interface Call extends Pick<AnalyzeOptions, "signal" | "onProgress"> {
  job: Job;
}

function checkSignal(signal: AbortSignal | undefined) {
  if (signal !== undefined && typeof signal?.addEventListener !== "function") {
    throw badOption("signal: expected an AbortSignal");
  }
}

export function prepareSearch(texts: readonly string[], options: Pick<AnalyzeOptions, "signal">): Call {
  if (!Array.isArray(texts) || [...texts].some((text) => typeof text !== "string")) {
    throw new ManyhandsError("invalid-input", "findRepeats takes an array of strings");
  }
  checkIsObject(options);
  const { signal, ...unknown } = options;
  for (const name of Object.keys(unknown)) throw badOption(`${name}: unknown, expected signal`);
  checkSignal(signal);
  return { job: { texts: [...texts] }, signal };
}

/** Checks what only JavaScript knows about. The core checks the rest. */
export function prepareCall(call: TextJob["call"], document: string | StructuredText, options: AnalyzeOptions): Call {
  const { text, structure } = typeof document === "string" ? { text: document, structure: undefined } : { ...document };
  if (typeof text !== "string") {
    throw new ManyhandsError("invalid-input", `${call} takes a string, or what readDocument resolves to`);
  }
  checkIsObject(options);
  const { signal, onProgress, ...rest } = options;
  checkSignal(signal);
  if (onProgress !== undefined && typeof onProgress !== "function") throw badOption("onProgress: expected a function");
  try {
    const job: Job = { call, text, options: JSON.stringify({ structure, ...rest }, keepMistakes) };
    return { job, signal, onProgress };
  } catch (cause) {
    throw asManyhandsError(cause, "invalid-option", "bad option: options must be plain data");
  }
}
