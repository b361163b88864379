import { type IngestInput, runIngest, type Summary } from "@countonce/pipeline-core/contract";
import { ApplicationFailure } from "@temporalio/workflow";
import { describeFailure, steps } from "./workflow-steps.ts";

/** Validates a batch, gates it on identity and commits it. It carries ids and counts, never rows. */
export async function ingestBatch(input: IngestInput): Promise<Summary> {
  const summary = await runIngest(steps, input, describeFailure);
  // A rejected or refused batch is a result. Only a run that could not be decided fails its workflow.
  if (summary.status === "failed")
    throw ApplicationFailure.nonRetryable(summary.error?.message, summary.error?.code);
  return summary;
}
