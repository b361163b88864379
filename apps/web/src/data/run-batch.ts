import { type Batch, type Run, requireBatch, requireRun } from "@countonce/db/reads";
import type { Summary } from "@countonce/pipeline-core/display";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { database } from "./database.ts";
import { wholeNumber } from "./parameters.ts";

/** The run whose number is in an address. */
export function requireRunAt(id: string): Promise<Run> {
  return requireRun(database(), wholeNumber(id, "run"));
}

/** A run's batch, under the name that this run knew its file by. */
export async function requireBatchOf({ run_id, batch_id, file_name }: Summary): Promise<Batch> {
  if (batch_id) return { ...(await requireBatch(database(), batch_id)), fileName: file_name };
  throw new CountonceError(
    "not_found",
    `Run ${run_id} is about a whole source, so it has no file. Open a run that loaded one.`,
  );
}
