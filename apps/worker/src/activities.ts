import { type Database, explainError } from "@countonce/db";
import { createSteps } from "@countonce/pipeline/steps";
import type { ErrorCode } from "@countonce/pipeline-core";
import type { IngestInput, IngestSteps } from "@countonce/pipeline-core/contract";
import { ApplicationFailure, cancellationSignal, heartbeat, log } from "@temporalio/activity";

const HEARTBEAT_MS = 2000;
/** Besides outages: an attempt that a stopping worker gave up, and a fault of unknown cause. */
const ALSO_RETRIED: readonly ErrorCode[] = ["owner_lost", "unexpected"];

function asActivity<Rest extends unknown[], Result extends object>(
  step: (input: IngestInput, ...rest: Rest) => Promise<Result>,
): (input: IngestInput, ...rest: Rest) => Promise<Result> {
  return async (input, ...rest) => {
    // On a timer, because one statement can outlast the heartbeat timeout.
    const timer = setInterval(heartbeat, HEARTBEAT_MS);
    try {
      const result = await step(input, ...rest);
      log.info("Step finished", { run_id: input.runId, batch_id: input.batchId });
      return result;
    } catch (thrown) {
      const { code, kind, message } = explainError(thrown);
      throw ApplicationFailure.create({
        message,
        type: code,
        nonRetryable: kind !== "outage" && !ALSO_RETRIED.includes(code),
      });
    } finally {
      clearInterval(timer);
    }
  };
}

export function createActivities(db: Database): IngestSteps {
  const steps = createSteps(db, cancellationSignal);
  return {
    validate: asActivity(steps.validate),
    gate: asActivity(steps.gate),
    commit: asActivity(steps.commit),
    fail: asActivity(steps.fail),
  };
}
