import { asManyhandsError, ManyhandsError } from "../error.js";
import type { Analysis, Analyzer, FeatureMatrix, Span } from "../types.js";
import { type Call, prepareCall, prepareSearch } from "./options.js";
import type { Answer, Runner } from "./runner.js";

const disposedError = () => new ManyhandsError("disposed", "the analyzer was disposed of");

/** Queues calls for one runner, and replaces the runner when it has died. */
export function queueAnalyzer(
  first: Runner,
  restart: () => Promise<Runner>,
  loadLexicon: () => Promise<Uint8Array>,
): Analyzer {
  let runner: Runner | undefined = first;
  let queue: Promise<unknown> = Promise.resolve();
  let disposed = false;
  const unfinished = new Set<AbortController>();

  async function liveRunner() {
    if (runner?.alive) return runner;
    const fresh = await restart();
    if (disposed) fresh.stop();
    else runner = fresh;
    return fresh;
  }

  async function enqueue({ job, signal, onProgress }: Call) {
    if (disposed) throw disposedError();
    const call = new AbortController();
    const abort = (message: string, cause: unknown) => call.abort(new ManyhandsError("aborted", message, { cause }));
    const cancel = () => abort("the analysis was cancelled", signal?.reason);

    function report(fraction: number) {
      try {
        if (!call.signal.aborted) onProgress?.(fraction);
      } catch (cause) {
        abort("the analysis was cancelled because onProgress threw", cause);
      }
    }

    async function run() {
      call.signal.throwIfAborted();
      const current = await liveRunner();
      call.signal.throwIfAborted();
      return current.run(job, report, call.signal).catch(async (error) => {
        // The core has nothing else to load.
        if (error?.code !== "load-failed") throw error;
        const lexicon = await loadLexicon();
        call.signal.throwIfAborted();
        return current.run({ ...job, lexicon }, report, call.signal);
      });
    }

    unfinished.add(call);
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise<Answer>((resolve, reject) => {
        // An aborted call does not wait for its turn.
        call.signal.addEventListener("abort", () => reject(call.signal.reason));
        if (signal?.aborted) cancel();
        queue = queue.then(run).then(resolve, reject);
      });
    } catch (cause) {
      throw asManyhandsError(cause, "crashed", "the analysis failed");
    } finally {
      unfinished.delete(call);
      signal?.removeEventListener("abort", cancel);
    }
  }

  return {
    analyze: async (document, options = {}) => (await enqueue(prepareCall("analyze", document, options))) as Analysis,
    features: async (document, options = {}) =>
      (await enqueue(prepareCall("features", document, options))) as FeatureMatrix,
    findRepeats: async (texts, options = {}) => (await enqueue(prepareSearch(texts, options))) as Span[][],

    dispose() {
      disposed = true;
      for (const call of unfinished) call.abort(disposedError());
      runner?.stop();
      runner = undefined;
    },
  };
}
