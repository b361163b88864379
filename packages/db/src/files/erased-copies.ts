import { sql } from "drizzle-orm";
import type { Database, Queryable, Transaction } from "../database.ts";
import { intArray, query, textArray } from "../query.ts";
import { STANDS } from "../runs/standing.ts";
import * as t from "../schema/tables.ts";
import { stagingTable } from "../staging/tables.ts";
import type { StoredFile } from "./bytes.ts";
import type { SpooledFile } from "./spool-file.ts";
import { FILE_COLUMNS, type Walk, walk } from "./walk.ts";
import { writeChunks } from "./write-chunks.ts";

export interface FileState extends StoredFile {
  fileSha256: string;
  /** Those of its batches that stand, or are being applied. */
  liveBatches: string[];
  /** Differs whenever an erased copy of the file might. */
  state: string;
}

const FILE_STATES = sql`
  select ${FILE_COLUMNS}, coalesce(file_name, sha256) as "fileName", coalesce(live, '[]') as "liveBatches",
    md5(concat(erased_sha256, pruned_at, of_batches)) as state
  from ${t.files} cross join lateral (
    select min(file_name) as file_name, json_agg(id) filter (where is_live) as live,
      string_agg(concat(id, is_live, (select version from ${t.sources} where id = source_id)), ' ' order by id) as of_batches
    from ${t.batches} cross join lateral (
      select exists (select from ${t.runs} where batch_id = batches.id and (${STANDS} or status = 'running') offset 0) as is_live offset 0) live
    where file_id = files.id) own`;

export async function readFileState(on: Queryable, sha256: string): Promise<FileState | undefined> {
  return (await query<FileState>(on, sql`${FILE_STATES} where sha256 = ${sha256}`))[0];
}

/** The files that this transaction has not yet searched in their present state. Pruned ones are among them. */
export async function* walkUnsearchedFiles(db: Database, tx: Transaction): Walk<FileState> {
  await query(
    tx,
    sql`create temp table if not exists searched_files (id int, state uuid) on commit drop; analyze searched_files`,
  );
  yield* walk<FileState>(
    db,
    tx,
    sql`
    select * from (${FILE_STATES} offset 0) file
    where not exists (select from searched_files where id = "fileId" and state = file.state::uuid)
    order by "fileId"`,
  );
}

export async function noteSearched(tx: Transaction, files: FileState[]): Promise<void> {
  const [ids, states] = [files.map(({ fileId }) => fileId), files.map(({ state }) => state)];
  await query(
    tx,
    sql`insert into searched_files select * from unnest(${intArray(ids)}, ${textArray(states)}::uuid[])`,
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
