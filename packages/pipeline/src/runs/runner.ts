import { type Database, explainError } from "@countonce/db";
import type { Summary } from "@countonce/pipeline-core";
import { type IngestInput, type IngestSteps, runIngest } from "@countonce/pipeline-core/contract";
import type { Temporal } from "./temporal.ts";

/** Hands runs to a workflow. */
export interface TemporalRunner {
  db: Database;
  temporal: Temporal;
}

/** Takes the steps in this process, once, with no retries. */
export interface DirectRunner {
  db: Database;
  steps: IngestSteps;
}

export type Runner = TemporalRunner | DirectRunner;

export function runDirectly({ steps }: DirectRunner, input: IngestInput): Promise<Summary> {
  return runIngest(steps, input, (thrown) => {
    const { code, message } = explainError(thrown);
    return { code, message };
  });
}

/** Takes the steps of a run that a workflow owns. An outage here is thrown and leaves it open: the workflow retries. */
export function helpDirectly({ steps }: DirectRunner, input: IngestInput): Promise<Summary> {
  return runIngest(steps, input, (thrown) => {
    const error = explainError(thrown);
    if (error.kind === "outage") throw error;
    return { code: error.code, message: error.message };
  });
}
