import type { Database } from "@countonce/db";
import { type Batch, readOpenRuns } from "@countonce/db/reads";
import { type Reversal, revertBatch } from "@countonce/db/writes";
import { failIfAbandoned } from "../runs/abandoned.ts";
import { provenanceFor } from "./provenance.ts";

export type { Reversal };

export interface RevertOptions {
  origin: string;
  note?: string | undefined;
  /** Does all the work, and rolls it back. */
  preview: boolean;
}

/** Withdraws a batch that was loaded by mistake. It needs neither Temporal nor the batch's file. */
export async function revert(
  db: Database,
  batch: Batch,
  { origin, note, preview }: RevertOptions,
): Promise<Reversal> {
  for (const run of await readOpenRuns(db))
    if (run.batchId === batch.id) await failIfAbandoned(db, run, null);
  const provenance = await provenanceFor(
    db,
    { version: batch.sourceVersion, settings: { reading: batch.settings } },
    batch.fileSha256,
  );
  return revertBatch(db, { batch, origin, note: note?.trim() || null, provenance }, preview);
}
