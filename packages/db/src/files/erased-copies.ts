import { sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { intArray, query } from "../query.ts";
import { batchStands } from "../runs/standing.ts";
import * as t from "../schema/tables.ts";
import { stagingTable } from "../staging/tables.ts";
import type { SpooledFile } from "./spool-file.ts";
import { writeChunks } from "./write-chunks.ts";

export interface FileState {
  id: number;
  sha256: string;
  is_stored: boolean;
  is_erased: boolean;
  /** Those of its batches that stand, or are being applied. */
  live_batches: string[];
  /** Differs whenever an erased copy of the file might. */
  state: string;
}

/** Of one file, or else of all. */
export function readFileStates(on: Queryable, sha256?: string): Promise<FileState[]> {
  return query<FileState>(
    on,
    sql`
    select files.id, sha256, pruned_at is null as is_stored, erased_sha256 is not null as is_erased,
      coalesce(json_agg(batches.id order by batches.id) filter (where is_live), '[]') as live_batches,
      concat(erased_sha256, pruned_at, string_agg(concat(batches.id, is_live, sources.version), ' ' order by batches.id)) as state
    from ${t.files} left join ${t.batches} on file_id = files.id left join ${t.sources} on sources.id = source_id
    cross join lateral (select ${batchStands(sql`batches.id`)}
      or exists (select from ${t.runs} where batch_id = batches.id and status = 'running') as is_live) live
    ${sha256 ? sql`where sha256 = ${sha256}` : sql``}
    group by files.id order by files.id`,
  );
}

/** Puts an erased copy in the place of whatever is stored of a file, unless that has been pruned. */
export async function storeErasedCopy(tx: Transaction, fileId: number, copy: SpooledFile): Promise<void> {
  const { count } = await query(
    tx,
    sql`update ${t.files} set erased_sha256 = ${copy.sha256}, erased_size = ${copy.size} where id = ${fileId} and pruned_at is null`,
  );
  if (count === 0) return;
  await query(tx, sql`delete from ${t.fileChunks} where file_id = ${fileId}`);
  await writeChunks(tx, fileId, copy);
}

/** Drops the staged rows of these files, and of runs that are over. A run that needs them validates its file again. */
export async function dropStagingOf(tx: Transaction, fileIds: number[]): Promise<void> {
  const tables = await query<{ name: string }>(
    tx,
    sql`
    select relname as name from pg_class
    where relname ~ '^staging_[0-9]+_[0-9a-f]+$' and relkind = 'r' and relnamespace = 'countonce'::regnamespace and not exists (
      select from ${t.runs} join ${t.batches} on batches.id = batch_id
      where status = 'running' and runs.id::text = split_part(relname, '_', 2) and file_id <> all (${intArray(fileIds)}))`,
  );
  for (const { name } of tables) await query(tx, sql`drop table if exists ${stagingTable(name)}`);
}
