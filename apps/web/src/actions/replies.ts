// Replies for work that goes on after the request: a run, or a repair that is stored as a job.

import {
  awaitJob,
  type Job,
  type JobResult,
  type RunRequest,
  submitJob,
} from "@countonce/pipeline/operations";
import type { TemporalRunner } from "@countonce/pipeline/runs";
import type { Actor } from "@countonce/pipeline-core/access";
import { database } from "../data/database.ts";
import { BATCH_IS_BUSY, startRunUnlessBusy } from "../data/runner.ts";
import { askTemporal } from "../data/temporal.ts";
import { href } from "../links.ts";
import { type Reply, reply } from "./action.ts";

const PATIENCE_MS = 15_000;

/** The job's result; or, while it goes on, 202 and where to ask again. `send` does that asking. */
export async function replyWhenDone(id: string, actor: Actor): Promise<Response> {
  const temporal = await askTemporal(async (one) => ((await one.countWorkers()) > 0 ? one : null)).catch(
    () => null,
  );
  const done = await awaitJob(database(), temporal, id, PATIENCE_MS, actor);
  if (done) return reply(done.result);
  return new Response(null, { status: 202, headers: { location: href("/actions/job", { id }) } });
}

export async function replyWithJob<Given extends Job>(job: Given): Promise<Reply<JobResult<Given>>> {
  return replyWhenDone(await submitJob(database(), job), job.actor);
}

/** The reply that `useStartRun` waits for. */
export async function replyWithRun(
  runner: TemporalRunner,
  request: RunRequest,
  key: string | null,
): Promise<Reply<{ run_id: number }>> {
  const run_id = await startRunUnlessBusy(runner, request, key);
  return run_id === null ? new Response(`${BATCH_IS_BUSY}\n`, { status: 503 }) : reply({ run_id }, 202);
}
