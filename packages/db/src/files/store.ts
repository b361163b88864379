import { createHash } from "node:crypto";
import { sql } from "drizzle-orm";
import type { Database, Queryable, Transaction } from "../database.ts";
import { query, queryFirst, queryValue, type RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";
import { cutOffIfStalled, inTransaction } from "../transaction.ts";
import type { Batch } from "./batches.ts";
import { readFileState, storeErasedCopy } from "./erased-copies.ts";
import { shareErasuresLock } from "./erased-values.ts";
import type { SpooledFile } from "./spool-file.ts";
import { writeChunks } from "./write-chunks.ts";

export type StoredId = RowOf<typeof t.files, "id" | "sha256">;

/** The file that is stored with these very bytes, noted as delivered again. They are read only if some file has their size. */
export async function findStoredFile(
  db: Database,
  size: number,
  bytes: AsyncIterable<Uint8Array>,
): Promise<StoredId | undefined> {
  const alike = await query(db, sql`select from ${t.files} where size = ${size} limit 1`);
  if (alike.count === 0) return undefined;
  const hash = createHash("sha256");
  for await (const piece of bytes) hash.update(piece);
  return queryFirst(
    db,
    sql`
    update ${t.files} set stored_at = now() where sha256 = ${hash.digest("hex")} and pruned_at is null and erased_sha256 is null
    returning id, sha256`,
  );
}

/** What a delivery was searched for, and the erased copy that must be stored if it held any of that. */
export interface Search {
  values: number;
  /** `state` is that of the stored file, if any, at the time. With no `copy`, the one that is stored will do. */
  erased?: { copy?: SpooledFile; state: string | undefined } | undefined;
}

async function isStillRight(tx: Transaction, sha256: string, { values, erased }: Search): Promise<boolean> {
  const isCurrent = await shareErasuresLock(tx, values);
  if (!isCurrent || !erased) return isCurrent;
  // Two sources may be given one file at once, and its copy must have the rows of both.
  await query(tx, sql`select pg_advisory_xact_lock(hashtextextended(${sha256}, 0))`);
  return (await readFileState(tx, sha256))?.state === erased.state;
}

/**
 * Stores a file that has arrived, compressed and once for each hash, together with its batch. False, with nothing
 * stored, if its search is out of date.
 */
export function storeFile(
  db: Database,
  file: SpooledFile,
  batch: Omit<typeof t.batches.$inferInsert, "file_id">,
  search: Search,
): Promise<boolean> {
  const { sha256, size } = file;
  return inTransaction(db, async (tx) => {
    const [isRight] = await Promise.all([isStillRight(tx, sha256, search), cutOffIfStalled(tx)]);
    if (!isRight) return false;
    // The row stays locked, so a second delivery or a prune waits until the file has its chunks.
    const id = await queryValue<number>(
      tx,
      sql`
        insert into ${t.files} as known (sha256, size) values (${sha256}, ${size})
        on conflict (sha256) do update set stored_at = now(), pruned_at = null,
          erased_sha256 = case when known.pruned_at is null then known.erased_sha256 end,
          erased_size = case when known.pruned_at is null then known.erased_size end
        returning id`,
    );
    if (search.erased?.copy) await storeErasedCopy(tx, id, search.erased.copy);
    // A pruned file has none either, so delivering it again brings its bytes back.
    const stored = await query(tx, sql`select from ${t.fileChunks} where file_id = ${id} limit 1`);
    if (stored.count === 0) await writeChunks(tx, id, file);
    await storeBatch(tx, { ...batch, file_id: id });
    return true;
  });
}

/** A batch that was received before keeps its first name and time. */
export async function storeBatch(on: Queryable, batch: typeof t.batches.$inferInsert): Promise<void> {
  await on.insert(t.batches).values(batch).onConflictDoNothing();
}

/** For a reload: stored files as batches of their source's current version, unless they are that already. */
export async function storeCurrentBatches(tx: Transaction, source: number, batches: Batch[]): Promise<void> {
  const rows = batches.map(({ id, snapshotAt, fileId, fileName, receivedAt, isGathered }) => ({
    id,
    snapshot_at: snapshotAt,
    file_id: fileId,
    file_name: fileName,
    received_at: receivedAt,
    is_gathered: isGathered,
  }));
  await query(
    tx,
    sql`
    insert into ${t.batches} (id, snapshot_at, file_id, file_name, received_at, is_gathered, source_id, source_version, settings)
    select given.*, source_id, version, reading
    from json_to_recordset(${JSON.stringify(rows)}::json) given
      (id text, snapshot_at timestamptz, file_id int, file_name text, received_at timestamptz, is_gathered boolean),
      (select source_id, version, settings -> 'reading' as reading from ${t.sourceVersions}
        where source_id = ${source} order by version desc limit 1) current
    on conflict do nothing`,
  );
}

/** For a dry run: the id of the stored file with this hash, or else of an empty stand-in. */
export async function fileIdForDryRun(tx: Transaction, sha256: string, standInId: number): Promise<number> {
  const [stored] = await query<{ id: number }>(tx, sql`select id from ${t.files} where sha256 = ${sha256}`);
  if (!stored) await tx.insert(t.files).values({ id: standInId, sha256: `dry run ${standInId}`, size: 0 });
  return stored?.id ?? standInId;
}
