import { type Runner, sweepAbandonedRuns } from "@countonce/pipeline/runs";
import { withTemporal } from "./connect.ts";

/** Runs go through Temporal where there is one, and otherwise in this process. */
export function withRunner<Result>(
  work: (runner: Runner) => Promise<Result>,
  env: NodeJS.ProcessEnv = process.env,
): Promise<Result> {
  return withTemporal(async ({ db }, temporal) => {
    await sweepAbandonedRuns(db, null);
    if (!temporal) {
      const { createSteps, openThreads } = await import("@countonce/pipeline/steps");
      const threads = openThreads(new URL("thread.js", import.meta.url));
      return work({ db, steps: createSteps(db, undefined, threads) });
    }
    // An unreachable Temporal is reported once, before any file is stored.
    await temporal.countWorkers();
    return work({ db, temporal });
  }, env);
}
