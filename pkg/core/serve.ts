import { asManyhandsError } from "../error.js";
import { type Answer, type Failure, type Job, type Program, type Runner, startRunner } from "./runner.js";

export type Request = { program: Program } | { job: Job };
export type Reply = { progress: number } | { result?: Answer } | { failure: Failure };

/** The worker's side: a handler that ends each request with one `result` or `failure`. */
export function serve(reply: (message: Reply) => void): (request: Request) => Promise<void> {
  let runner: Runner;
  return async (request) => {
    try {
      if ("program" in request) {
        runner = await startRunner(request.program);
        reply({});
      } else {
        reply({ result: await runner.run(request.job, (progress) => reply({ progress })) });
      }
    } catch (thrown) {
      const { code, message } = asManyhandsError(thrown, "crashed", "the worker failed");
      reply({ failure: { code, message } });
    }
  };
}
