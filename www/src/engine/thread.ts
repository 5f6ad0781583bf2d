import { type Remote, wrap } from "comlink";
import { ManyhandsError } from "manyhands/bare";
import { fromFailure } from "./failure.ts";

/** A cancelled job may finish for this long, since a new worker starts slower than most jobs take. */
const GRACE_MS = 400;

interface Live<Api> {
  api: Remote<Api>;
  /** Rejects when the worker ends. */
  ended: Promise<never>;
  end(why: string): void;
}

/** A worker that takes one job at a time, and is replaced when it has crashed or been stopped. */
export class Thread<Api> {
  #live?: Live<Api>;
  #queue: Promise<unknown> = Promise.resolve();
  #url?: string;

  constructor(
    private readonly script: () => Promise<Blob>,
    private readonly name: string,
  ) {}

  run<Result>(job: (api: Remote<Api>) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const result = this.#queue.then(() => this.#perform(job, signal));
    this.#queue = result.catch(() => {});
    return result;
  }

  async #start(): Promise<Live<Api>> {
    this.#url ??= URL.createObjectURL(new Blob([await this.script()], { type: "text/javascript" }));
    const worker = new Worker(this.#url, { name: this.name });
    const { promise: ended, reject } = Promise.withResolvers<never>();
    ended.catch(() => {});
    const end = (why: string) => {
      worker.terminate();
      this.#live = undefined;
      reject(new ManyhandsError("crashed", `the ${this.name} stopped unexpectedly (${why})`));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      end(event.message ?? "it could not start");
    };
    return { api: wrap<Api>(worker), ended, end };
  }

  async #perform<Result>(job: (api: Remote<Api>) => Promise<Result>, signal?: AbortSignal) {
    this.#live ??= await this.#start();
    const { api, ended, end } = this.#live;
    signal?.throwIfAborted();
    let timer: number | undefined;
    const stop = () => {
      timer = window.setTimeout(end, GRACE_MS, "cancelled");
    };
    signal?.addEventListener("abort", stop);
    try {
      const result = await Promise.race([job(api), ended]);
      signal?.throwIfAborted();
      return result;
    } catch (thrown) {
      throw fromFailure(thrown);
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
    }
  }
}
