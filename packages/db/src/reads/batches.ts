import { type BatchReading, CountonceError, quote } from "@countonce/pipeline-core";
import { and, eq, exists, isNull, like, type SQL } from "drizzle-orm";
import type { Database } from "../database.ts";
import { batches, files, runs, sources } from "../schema/tables.ts";

export interface Batch extends BatchReading {
  id: string;
  sourceId: number;
  sourceVersion: number;
  fileId: number;
  fileName: string;
  fileSha256: string;
  fileSize: number;
  prunedAt: string | null;
}

function selectBatches(
  db: Database,
  condition: SQL | undefined,
  limit = Number.MAX_SAFE_INTEGER,
): Promise<Batch[]> {
  return db
    .select({
      id: batches.id,
      sourceId: batches.source_id,
      sourceName: sources.name,
      sourceVersion: batches.source_version,
      settings: batches.settings,
      snapshotAt: batches.snapshot_at,
      fileId: batches.file_id,
      fileName: batches.file_name,
      fileSha256: files.sha256,
      fileSize: files.size,
      prunedAt: files.pruned_at,
    })
    .from(batches)
    .innerJoin(sources, eq(sources.id, batches.source_id))
    .innerJoin(files, eq(files.id, batches.file_id))
    .where(condition)
    .orderBy(batches.received_at)
    .limit(limit);
}

/** A unique prefix of the id is enough. */
export async function requireBatch(db: Database, prefix: string): Promise<Batch> {
  const hex = prefix.toLowerCase();
  const [batch, other] = /^[0-9a-f]+$/.test(hex)
    ? await selectBatches(db, like(batches.id, `${hex}%`), 2)
    : [];
  if (batch && !other) return batch;
  throw new CountonceError(
    "not_found",
    batch
      ? `Several batch ids start with ${quote(prefix)}. Give more of it.`
      : `No batch id starts with ${quote(prefix)}. \`countonce runs\` shows each run's batch.`,
  );
}

/** Those that have committed and still stand, oldest first. */
export function readCommittedBatches(db: Database, sourceId: number): Promise<Batch[]> {
  const commits = db
    .select({ id: runs.id })
    .from(runs)
    .where(and(eq(runs.batch_id, batches.id), eq(runs.status, "committed"), isNull(runs.undone_by)));
  return selectBatches(db, and(eq(batches.source_id, sourceId), exists(commits)));
}
