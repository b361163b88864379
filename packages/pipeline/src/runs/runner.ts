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
