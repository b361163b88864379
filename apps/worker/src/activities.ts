import type { Database } from "@countonce/db";
import { postAlert, type Webhook } from "@countonce/pipeline/alerts";
import { gather } from "@countonce/pipeline/gather";
import { createSweepSteps } from "@countonce/pipeline/inbox";
import { performJob, verifyAndRecord } from "@countonce/pipeline/operations";
import type { Runner } from "@countonce/pipeline/runs";
import { createSteps, type Threads } from "@countonce/pipeline/steps";
import { unattended } from "@countonce/pipeline-core";
import type { Chores, IngestActivities, IngestInput } from "@countonce/pipeline-core/contract";
import { cancellationSignal, log } from "@temporalio/activity";
import { asActivity } from "./as-activity.ts";
import { outwardEnd, outwardStaging } from "./boundary.ts";

function asStep<Rest extends unknown[], Result>(
  step: (input: IngestInput, ...rest: Rest) => Promise<Result>,
): (input: IngestInput, ...rest: Rest) => Promise<Result> {
  return asActivity(async (input, ...rest) => {
    const result = await step(input, ...rest);
    log.info("Step finished", { run_id: input.runId, batch_id: input.batchId });
    return result;
  });
}

export function createActivities(db: Database, threads?: Threads): IngestActivities {
  const steps = createSteps(db, cancellationSignal, threads);
  return {
    validate: asStep(async (input) => {
      const result = await steps.validate(input);
      return "summary" in result ? outwardEnd(result) : { staging: outwardStaging(result.staging) };
    }),
    gate: asStep(async (input, staging) => {
      const result = await steps.gate(input, staging);
      if ("summary" in result) return outwardEnd(result);
      return "passed" in result ? { passed: true } : { stagingLost: true };
    }),
    commit: asStep(async (input, staging) => {
      const result = await steps.commit(input, staging);
      return "summary" in result ? outwardEnd(result) : { stagingLost: true };
    }),
    fail: asStep(async (input, error) => outwardEnd(await steps.fail(input, error))),
  };
}

/** `stop` aborts when the worker begins to drain. */
export function createChores(runner: Runner, webhook: Webhook | null, stop: AbortSignal): Chores {
  const sweep = createSweepSteps(runner, stop);
  return {
    listInbox: asActivity(sweep.listInbox),
    takeFiles: asActivity(sweep.takeFiles),
    endSweep: asActivity(sweep.endSweep),
    gather: asActivity((source) => gather(runner, source, stop)),
    verify: asActivity(async () => void (await verifyAndRecord(runner.db, unattended("nightly")))),
    performJob: asActivity((id) => performJob(runner.db, id)),
    postAlert: asActivity((id) => postAlert(runner.db, webhook, id)),
  };
}
