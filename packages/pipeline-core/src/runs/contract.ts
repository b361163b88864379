// Workflow code imports this file, so it must stay free of `node:` imports and of the clock.
import type { RunError, Summary } from "./summary.ts";

export * from "../access/withheld.ts";
export * from "./chores-contract.ts";

export const INGEST_WORKFLOW = "ingestBatch";

export interface IngestInput {
  runId: number;
  batchId: string;
}

/**
 * Names one attempt's validated rows, with the counts by which a commit proves that they are all there.
 * It passes through Temporal, so it holds no text but the table's name.
 */
export interface Staging {
  table: string;
  stagedRows: number;
  inputRows: number;
  /** Whether valid rows have their original text too, as invalid ones always do. */
  hasValidText: boolean;
  /** Whether any row is marked as a fix. */
  hasFixes: boolean;
  /** The first 48 bits of the hash of the erased copy that was read, if the file had one. */
  erasedCopy?: number;
}

/** The run is over, whether this step ended it or found it so. */
export interface Finished<Report = Summary> {
  summary: Report;
}

/** The file must be validated again, as when a crash of Postgres has emptied the staging table. */
export interface StagingLost {
  stagingLost: true;
}

/** Each step can be taken any number of times, also side by side, with the effect of one. */
export interface IngestSteps<Report = Summary> {
  validate(input: IngestInput): Promise<Finished<Report> | { staging: Staging }>;
  gate(input: IngestInput, staging: Staging): Promise<Finished<Report> | StagingLost | { passed: true }>;
  commit(input: IngestInput, staging: Staging): Promise<Finished<Report> | StagingLost>;
  fail(input: IngestInput, error: RunError): Promise<Finished<Report>>;
}

/** The fields of a summary that may reach Temporal: ids, counts, and words of our own. */
export const OUTLINE_FIELDS = [
  "run_id",
  "batch_id",
  "source",
  "status",
  "input_rows",
  "filtered",
  "merged_lines",
  "quarantined",
  "duplicates",
  "accepted",
  "new",
  "ignored",
  "conflicts",
  "tied_revisions",
  "withdrawn",
  "reasons",
  "on_conflict",
  "executor",
  "replay",
  "groups_changed",
] as const satisfies (keyof Summary)[];

/** A summary as a workflow sees it. Its error's message is withheld. */
export type Outline = Pick<Summary, (typeof OUTLINE_FIELDS)[number] | "error">;

export type IngestActivities = IngestSteps<Outline>;

const MAX_VALIDATIONS = 5;

/** The one order of steps, for the workflow and for a direct run. */
export async function runIngest<Report>(
  steps: IngestSteps<Report>,
  input: IngestInput,
  describeError: (error: unknown) => RunError,
): Promise<Report> {
  let error: RunError = {
    code: "staging_lost",
    message: `The validated rows were lost ${MAX_VALIDATIONS} times, as happens when Postgres crashes. Check its log, then replay the batch.`,
  };
  try {
    for (let round = 0; round < MAX_VALIDATIONS; round++) {
      const validated = await steps.validate(input);
      if ("summary" in validated) return validated.summary;

      const gated = await steps.gate(input, validated.staging);
      if ("summary" in gated) return gated.summary;
      if ("stagingLost" in gated) continue;

      const committed = await steps.commit(input, validated.staging);
      if ("summary" in committed) return committed.summary;
    }
  } catch (thrown) {
    error = describeError(thrown);
  }
  // If a commit landed and only its answer was lost, this returns the commit's summary.
  return (await steps.fail(input, error)).summary;
}

export type { RunError, Summary };
