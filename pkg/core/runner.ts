import { asManyhandsError, type ErrorCode, ManyhandsError } from "../error.js";
import type { Analysis, FeatureMatrix, Span } from "../types.js";
import { createBindings } from "./bindings.js";

/** All that it takes to start the core, or to start it again after a crash. */
export interface Program {
  module: WebAssembly.Module;
  model: Uint8Array;
}

/** A text with its options as JSON, and the lexicon once the core has refused the job for lack of it. */
export type TextJob = { call: "analyze" | "features"; text: string; options: string; lexicon?: Uint8Array };
/** The other job is a batch to search for repeats. */
export type Job = TextJob | { texts: readonly string[] };
export type Answer = Analysis | FeatureMatrix | Span[][];

/** One instance of the core. It takes one job at a time. */
export interface Runner {
  run(job: Job, onProgress: (fraction: number) => void, signal?: AbortSignal): Promise<Answer>;
  /** False once it has crashed or been stopped. */
  readonly alive: boolean;
  stop(): void;
}

export interface Failure {
  code: ErrorCode;
  message: string;
}

/** The core throws its own errors as plain `Failure` objects. Any `Error` is a trap or a panic. */
function fromCore(thrown: unknown, code: ErrorCode, context: string): ManyhandsError {
  if (thrown instanceof Error || !(thrown as Failure | undefined)?.code) return asManyhandsError(thrown, code, context);
  return new ManyhandsError((thrown as Failure).code, (thrown as Failure).message);
}

/** Runs the core on the calling thread. */
export async function startRunner({ module, model }: Program): Promise<Runner> {
  const bindings = createBindings();
  await bindings({ module_or_path: module }).catch((cause) => {
    throw asManyhandsError(cause, "load-failed", "the wasm is not that of this version of manyhands");
  });
  let core: InstanceType<typeof bindings.Core>;
  try {
    core = new bindings.Core(model);
  } catch (thrown) {
    throw fromCore(thrown, "invalid-model", "the model cannot be used");
  }

  const runner = {
    alive: true,
    stop() {
      runner.alive = false;
    },
    async run(job: Job, onProgress: (fraction: number) => void, signal?: AbortSignal) {
      try {
        if ("texts" in job) return bindings.findRepeats(job.texts);
        if (job.lexicon) core.loadLexicon(job.lexicon);
        if (job.call === "features") return core.features(job.text, job.options);
        return core.analyze(job.text, job.options, (fraction) => {
          onProgress(fraction);
          return !signal?.aborted;
        });
      } catch (thrown) {
        const error = fromCore(thrown, "crashed", "the analysis crashed");
        // A trap leaves the instance's stack and heap in an unknown state.
        if (error.code === "crashed") runner.stop();
        throw error;
      }
    },
  };
  return runner;
}
