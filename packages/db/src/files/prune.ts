import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { query, queryOne } from "../query.ts";
import { batchStands } from "../runs/standing.ts";
import * as t from "../schema/tables.ts";

export interface OldFiles {
  files: number;
  /** As stored, compressed. */
  bytes: number;
  /** Old enough, but kept: it has an open quarantine problem, is a file of fixes, or has webhooks that wait. */
  kept_for_quarantine: number;
}

/** For a row of `files`: this source has it, and no other. */
const isOnlyOf = (source: number): SQL =>
  sql`(select bool_and(source_id = ${source}) from ${t.batches} where file_id = files.id)`;

const TO_DROP = sql`(select id from old_files where not is_needed)`;

/**
 * Lists in the table `old_files` the stored files that had not been delivered or run for this long, at this time. `locks`
 * keeps them so until the transaction ends. With a source, only its own that no other has too. `digest` tells which they are.
 */
export async function pickOldFiles(
  tx: Transaction,
  nowMs: number,
  ageMs: number,
  locks: boolean,
  source: number | null,
): Promise<OldFiles & { digest: string | null }> {
  const cutoff = sql`to_timestamp(${nowMs / 1000}::float8) - ${ageMs} * interval '1 ms'`;
  // Fixing an open problem reads its file. Nobody could deliver a file of fixes again, or webhooks that wait.
  const needed = sql`
    select file_id from ${t.batches} where id in (select batch_id from ${t.problems} where state = 'open')
    union
    select file_id from ${t.batches} where id in (select batch_id from ${t.webhookBatches})
    union
    select file_id from ${t.batches} where has_fixes and ${batchStands(sql`batches.id`)}`;
  await query(
    tx,
    sql`
    create temp table old_files on commit drop as
    select id, needed.file_id is not null as is_needed from ${t.files} left join (${needed}) needed on needed.file_id = id
    where pruned_at is null and stored_at < ${cutoff} and not exists (
      select from ${t.batches} join ${t.runs} on batch_id = batches.id
      where file_id = files.id and (status = 'running' or started_at >= ${cutoff}))
      ${source ? sql`and ${isOnlyOf(source)}` : sql``}
    order by id ${locks ? sql`for no key update of files` : sql``}`,
  );
  await query(tx, sql`analyze old_files`);
  return queryOne(
    tx,
    sql`
    select count(*)::int as files, bit_xor(hashint4extended(id, 0))::text as digest,
      (select coalesce(sum(octet_length(packed)), 0)::float8 from ${t.fileChunks} where file_id in ${TO_DROP}) as bytes,
      (select count(*)::int from old_files where is_needed) as kept_for_quarantine
    from ${TO_DROP} dropped`,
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

export function readOldFileUses(tx: Transaction): Promise<FileUse[]> {
  return query<FileUse>(
    tx,
    sql`
    select name as source, count(*)::int as batches, count(*) filter (where not committed)::int as never_loaded,
      bool_or(stands) as rules_out_reload, bool_or(is_gathered) as is_for_good
    from ${t.batches} join ${t.sources} on sources.id = source_id
    cross join lateral (
      select count(*) > 0 as committed, count(*) > count(undone_by) as stands
      from ${t.runs} where batch_id = batches.id and status = 'committed') runs
    where file_id in ${TO_DROP} group by name order by name`,
  );
}

export async function dropOldFiles(tx: Transaction): Promise<void> {
  await query(tx, sql`delete from ${t.fileChunks} where file_id in ${TO_DROP}`);
  await query(tx, sql`update ${t.files} set pruned_at = now() where id in ${TO_DROP}`);
}

/** For a source that is removed: drops the bytes of the files that no other has. */
export async function dropFilesOfSource(tx: Transaction, source: number): Promise<void> {
  await query(
    tx,
    sql`create temp table old_files on commit drop as
    select id, false as is_needed from ${t.files} where ${isOnlyOf(source)} order by id for no key update`,
  );
  await dropOldFiles(tx);
}
