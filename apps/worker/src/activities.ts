import type { Database } from "@countonce/db";
import { postAlert, type Webhook } from "@countonce/pipeline/alerts";
import { createSweepSteps } from "@countonce/pipeline/inbox";
import type { Runner } from "@countonce/pipeline/runs";
import { createSteps } from "@countonce/pipeline/steps";
import { verifyAndRecord } from "@countonce/pipeline/verify";
import type { Chores, IngestInput, IngestSteps } from "@countonce/pipeline-core/contract";
import { cancellationSignal, log } from "@temporalio/activity";
import { asActivity } from "./as-activity.ts";

function asStep<Rest extends unknown[], Result>(
  step: (input: IngestInput, ...rest: Rest) => Promise<Result>,
): (input: IngestInput, ...rest: Rest) => Promise<Result> {
  return asActivity(async (input, ...rest) => {
    const result = await step(input, ...rest);
    log.info("Step finished", { run_id: input.runId, batch_id: input.batchId });
    return result;
  });
}

export function createActivities(db: Database): IngestSteps {
  const steps = createSteps(db, cancellationSignal);
  return {
    validate: asStep(steps.validate),
    gate: asStep(steps.gate),
    commit: asStep(steps.commit),
    fail: asStep(steps.fail),
  };
}

/** `stop` aborts when the worker begins to drain. */
export function createChores(runner: Runner, webhook: Webhook | null, stop: AbortSignal): Chores {
  const sweep = createSweepSteps(runner, stop);
  return {
    listInbox: asActivity(sweep.listInbox),
    takeFiles: asActivity(sweep.takeFiles),
    endSweep: asActivity(sweep.endSweep),
    verify: asActivity(async () => void (await verifyAndRecord(runner.db, "nightly"))),
    postAlert: asActivity((id) => postAlert(runner.db, webhook, id)),
  };
}
