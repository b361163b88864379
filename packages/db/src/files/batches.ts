import { type BatchReading, CountonceError, quote } from "@countonce/pipeline-core";
import { ADVICE } from "@countonce/pipeline-core/display";
import { type SQL, sql } from "drizzle-orm";
import type { Database, Queryable, Transaction } from "../database.ts";
import { intArray, query, queryFirst } from "../query.ts";
import { batchStands, standsAfter } from "../runs/standing.ts";
import * as t from "../schema/tables.ts";
import type { RunScope } from "../statement.ts";
import { IS_UNREAD } from "./rereadings.ts";
import { FILE_COLUMNS, type Walk, walk } from "./walk.ts";

export interface Batch extends BatchReading {
  id: string;
  sourceId: number;
  sourceVersion: number;
  fileId: number;
  fileName: string;
  fileSha256: string;
  /** As stored, so of its erased copy if it has one. */
  fileSize: number;
  /** The SHA-256 of the erased copy that is stored in its place, if any. */
  erasedCopy: string | null;
  prunedAt: string | null;
}

const BATCH_COLUMNS = sql`batches.id, batches.source_id as "sourceId", sources.name as "sourceName", source_version as "sourceVersion",
  settings, snapshot_at as "snapshotAt", received_at as "receivedAt", batches.is_gathered as "isGathered", ${FILE_COLUMNS}`;
const BATCHES = sql`${t.batches} join ${t.sources} on sources.id = batches.source_id join ${t.files} on files.id = file_id`;

/** A unique prefix of the id is enough. */
export async function requireBatch(db: Database, prefix: string): Promise<Batch> {
  const hex = prefix.toLowerCase();
  const matching = sql`
    select ${BATCH_COLUMNS}, file_name as "fileName" from ${BATCHES} where batches.id like ${`${hex}%`} order by received_at limit 2`;
  const [batch, other] = /^[0-9a-f]+$/.test(hex) ? await query<Batch>(db, matching) : [];
  if (batch && !other) return batch;
  throw new CountonceError(
    "not_found",
    batch
      ? `Several batch ids start with ${quote(prefix)}. Give more of it.`
      : `No batch id starts with ${quote(prefix)}. ${ADVICE.listBatches}`,
  );
}

export function readBatchesOfFiles(on: Queryable, fileIds: number[]): Promise<Batch[]> {
  return query<Batch>(
    on,
    sql`
    select batch.* from unnest(${intArray(fileIds)}) given (id) cross join lateral (
      select ${BATCH_COLUMNS}, file_name as "fileName" from ${BATCHES} where file_id = given.id offset 0) batch
    order by "receivedAt"`,
  );
}

/** `fileName` is the name under which it first committed. */
export interface CommittedBatch extends Batch {
  /** Every commit of it was under reject-batch. */
  rejectsConflicts: boolean;
  /** How many batches the walk has. */
  total: number;
}

/** The batches of the runs that meet a condition, in the order in which they first committed. */
function walkBatchesOfRuns(db: Database, tx: Transaction, condition: SQL): Walk<CommittedBatch> {
  return walk(
    db,
    tx,
    sql`
    select batch.*, "fileName", "rejectsConflicts", total from (
      select batch_id, (array_agg(file_name order by commit_number, id))[1] as "fileName", min(array[commit_number, id]) as place,
        bool_and(on_conflict = 'reject-batch') as "rejectsConflicts", count(*) over ()::int as total
      from ${t.runs} where ${condition} group by batch_id order by place offset 0) committed
    cross join lateral (select ${BATCH_COLUMNS} from ${BATCHES} where batches.id = batch_id offset 0) batch
    order by place`,
  );
}

/** A source's batches that stand, and have a commit with a later number than `after`. */
export function walkStandingBatches(
  db: Database,
  tx: Transaction,
  source: number,
  after: number,
): Walk<CommittedBatch> {
  return walkBatchesOfRuns(db, tx, standsAfter(source, after));
}

export function walkUnreadBatches(db: Database, tx: Transaction, source: number): Walk<CommittedBatch> {
  return walkBatchesOfRuns(db, tx, sql`source_id = ${source} and ${IS_UNREAD}`);
}

/** The batches that stood until this reload. */
export function walkUndoneBatches(
  db: Database,
  tx: Transaction,
  { run, source }: RunScope,
): Walk<CommittedBatch> {
  return walkBatchesOfRuns(db, tx, sql`source_id = ${source} and undone_by = ${run}`);
}

/** The snapshot time under which a source already has these bytes, if it is before this one. A standing batch's comes first. */
export async function readEarlierSnapshot(
  db: Database,
  sourceId: number,
  fileSha256: string,
  before: string,
): Promise<string | null> {
  const batch = await queryFirst<{ at: string }>(
    db,
    sql`
    select snapshot_at as at from ${t.batches} join ${t.files} on files.id = file_id
    where source_id = ${sourceId} and sha256 = ${fileSha256} and snapshot_at <= ${before}
    order by ${batchStands(sql`batches.id`)} desc, snapshot_at limit 1`,
  );
  return batch?.at ?? null;
}
