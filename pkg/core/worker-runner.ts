import { ManyhandsError } from "../error.js";
import type { Answer, Program, Runner } from "./runner.js";
import type { Reply, Request } from "./serve.js";

/** What Node's and the browser's workers have in common. */
export interface Thread {
  postMessage(request: Request): void;
  terminate(): unknown;
  ref?(): void;
  unref?(): void;
}

export type Spawn = (onReply: (reply: Reply) => void, onDeath: (why: string) => void) => Thread;

interface Waiter {
  resolve(result?: Answer): void;
  reject(error: unknown): void;
  onProgress?: (fraction: number) => void;
}

/** Runs the core in a worker. Wasm cannot be interrupted, so aborting a job ends the worker. */
export async function startWorkerRunner(program: Program, spawn: Spawn): Promise<Runner> {
  let waiter: Waiter | undefined;
  let alive = true;

  const thread = spawn(
    (reply) => {
      if ("progress" in reply) waiter?.onProgress?.(reply.progress);
      else if (!("failure" in reply)) waiter?.resolve(reply.result);
      else if (reply.failure.code === "crashed") stop(new ManyhandsError("crashed", reply.failure.message));
      else waiter?.reject(new ManyhandsError(reply.failure.code, reply.failure.message));
    },
    (why) => stop(new ManyhandsError("crashed", `the worker stopped (${why})`)),
  );

  function stop(reason?: unknown) {
    if (alive) thread.terminate();
    alive = false;
    waiter?.reject(reason);
  }

  async function ask(request: Request, onProgress?: Waiter["onProgress"], signal?: AbortSignal) {
    const abort = () => stop(signal?.reason);
    signal?.addEventListener("abort", abort);
    // Only a busy worker keeps a Node process alive.
    thread.ref?.();
    try {
      return await new Promise<Answer | undefined>((resolve, reject) => {
        waiter = { resolve, reject, onProgress };
        thread.postMessage(request);
      });
    } finally {
      waiter = undefined;
      thread.unref?.();
      signal?.removeEventListener("abort", abort);
    }
  }

  await ask({ program }).catch((error) => {
    stop();
    throw error;
  });
  return {
    run: (job, onProgress, signal) => ask({ job }, onProgress, signal) as Promise<Answer>,
    get alive() {
      return alive;
    },
    stop,
  };
}
