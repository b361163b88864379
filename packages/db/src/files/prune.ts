import { sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { intArray, query, queryOne } from "../query.ts";
import { batchStands } from "../runs/standing.ts";
import * as t from "../schema/tables.ts";

export interface OldFile {
  id: number;
  /** Fixing an open problem reads its file, and a reload needs the fixes, which nobody could deliver again. Nor could they webhooks that wait. */
  is_needed: boolean;
}

/** The database's time, in milliseconds since 1970, rounded up. */
export async function readClock(tx: Transaction): Promise<number> {
  return (
    await queryOne<{ ms: number }>(tx, sql`select ceil(extract(epoch from now()) * 1000)::float8 as ms`)
  ).ms;
}

/**
 * The stored files that had not been delivered or run for this long, at this time. `locks` keeps them so until the transaction ends.
 * With a source, only its own that no other has too.
 */
export function readOldFiles(
  tx: Transaction,
  nowMs: number,
  ageMs: number,
  locks: boolean,
  source: number | null,
): Promise<OldFile[]> {
  const cutoff = sql`to_timestamp(${nowMs / 1000}::float8) - ${ageMs} * interval '1 ms'`;
  return query<OldFile>(
    tx,
    sql`
    select id, id in (
      select file_id from ${t.batches} where id in (select batch_id from ${t.problems} where state = 'open')
      union
      select file_id from ${t.batches} where id in (select batch_id from ${t.webhookBatches})
      union
      select file_id from ${t.batches} where has_fixes and ${batchStands(sql`batches.id`)}) as is_needed
    from ${t.files}
    where pruned_at is null and stored_at < ${cutoff} and id not in (
      select file_id from ${t.batches} join ${t.runs} on batch_id = batches.id
      where status = 'running' or started_at >= ${cutoff})
      ${source ? sql`and id in (select file_id from ${t.batches} group by file_id having bool_and(source_id = ${source}))` : sql``}
    order by id ${locks ? sql`for no key update` : sql``}`,
  );
}

export interface FileUse {
  source: string;
  batches: number;
  never_loaded: number;
  rules_out_reload: boolean;
  /** Some are gathered webhooks, which nobody can deliver again. */
  is_for_good: boolean;
}

export function readFileUses(tx: Transaction, fileIds: number[]): Promise<FileUse[]> {
  return query<FileUse>(
    tx,
    sql`
    select name as source, count(*)::int as batches, count(*) filter (where not committed)::int as never_loaded,
      bool_or(stands) as rules_out_reload, bool_or(is_gathered) as is_for_good
    from ${t.batches} join ${t.sources} on sources.id = source_id
    cross join lateral (
      select count(*) > 0 as committed, count(*) > count(undone_by) as stands
      from ${t.runs} where batch_id = batches.id and status = 'committed') runs
    where file_id = any (${intArray(fileIds)}) group by name order by name`,
  );
}

/** As stored, compressed. */
export async function readStoredBytes(tx: Transaction, fileIds: number[]): Promise<number> {
  const { bytes } = await queryOne<{ bytes: number }>(
    tx,
    sql`
    select coalesce(sum(octet_length(packed)), 0)::float8 as bytes from ${t.fileChunks} where file_id = any (${intArray(fileIds)})`,
  );
  return bytes;
}

export async function dropFileBytes(tx: Transaction, fileIds: number[]): Promise<void> {
  await query(tx, sql`delete from ${t.fileChunks} where file_id = any (${intArray(fileIds)})`);
  await query(tx, sql`update ${t.files} set pruned_at = now() where id = any (${intArray(fileIds)})`);
}
