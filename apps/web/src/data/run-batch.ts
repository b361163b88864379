import { type Batch, requireBatch } from "@countonce/db/reads";
import type { Summary } from "@countonce/pipeline-core/display";
import { CountonceError } from "@countonce/pipeline-core/errors";
import { database } from "./database.ts";

/** A run's batch, under the name that this run knew its file by. */
export async function requireBatchOf({ run_id, batch_id, file_name }: Summary): Promise<Batch> {
  if (batch_id) return { ...(await requireBatch(database(), batch_id)), fileName: file_name };
  throw new CountonceError(
    "not_found",
    `Run ${run_id} is about a whole source, so it has no file. Open a run that loaded one.`,
  );
}
