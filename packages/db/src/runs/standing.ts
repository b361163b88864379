// A commit stands until a revert or a reload undoes it.

import { type SQL, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { isTrue, literal, query, queryOne } from "../query.ts";
import * as t from "../schema/tables.ts";
import type { RunScope } from "../statement.ts";

/** For a row of `runs`. A repair's own loads are open until it ends, and stand all the same. */
export const STANDS = sql`undone_by is null and (status = 'committed' or (status = 'running' and part_of is not null))`;

export function batchStands(batchId: SQL): SQL {
  return sql`exists (select from ${t.runs} where batch_id = ${batchId} and ${STANDS})`;
}

/** Their ids. */
export function standingLoads(source: number): SQL {
  return sql`select id from ${t.runs} where source_id = ${literal(source)} and ${STANDS}`;
}

export function undoneBy(run: number): SQL {
  return sql`select id from ${t.runs} where undone_by = ${literal(run)}`;
}

/** Marks the standing commits of a batch, or of the whole source, as undone by this run. */
export async function undoCommits(tx: Transaction, { run, source }: RunScope, batch?: string): Promise<void> {
  await query(
    tx,
    sql`
    update ${t.runs} set undone_by = ${run}
    where source_id = ${source} and ${STANDS} ${batch ? sql`and batch_id = ${batch}` : sql``}`,
  );
}

export interface StandingBatch {
  batch_id: string;
  file_name: string;
  /** Every commit of it was under reject-batch. */
  rejects_conflicts: boolean;
}

/** In the order in which they first committed. */
export function readStandingBatches(tx: Transaction, source: number): Promise<StandingBatch[]> {
  return query<StandingBatch>(
    tx,
    sql`
    select batch_id, (array_agg(file_name order by commit_number, id))[1] as file_name,
      bool_and(on_conflict = 'reject-batch') as rejects_conflicts
    from ${t.runs} where source_id = ${source} and ${STANDS}
    group by batch_id order by min(array[commit_number, id])`,
  );
}

export function readBatchStands(on: Queryable, batch: string): Promise<boolean> {
  return isTrue(on, batchStands(sql`${batch}`));
}

/** How many of the source's standing files are no longer stored. */
export async function countPrunedFiles(on: Queryable, source: number): Promise<number> {
  const { files } = await queryOne<{ files: number }>(
    on,
    sql`
    select count(distinct file_id)::int as files from ${t.batches} join ${t.files} on files.id = file_id
    where source_id = ${source} and pruned_at is not null and ${batchStands(sql`batches.id`)}`,
  );
  return files;
}

/** How many events the source's ledger has. */
export async function countEvents(on: Queryable, source: number): Promise<number> {
  const { events } = await queryOne<{ events: number }>(
    on,
    sql`select count(*)::int as events from ${t.ledger} where source_id = ${source}`,
  );
  return events;
}
