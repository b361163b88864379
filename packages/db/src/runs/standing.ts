// A commit stands until a revert or a reload undoes it.

import { READING_RULES } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { isTrue, literal, query, queryColumn, queryValue, textArray } from "../query.ts";
import { IS_STOPPED, RULES_OF_RUN } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";
import type { RunScope } from "../statement.ts";

/** For a row of `runs`. A repair's own loads are open until it ends, and stand all the same. */
export const STANDS = sql`undone_by is null and (status = 'committed' or (status = 'running' and part_of is not null))`;

/** Two ranges, which the index `runs_by_rules` can give, where it could not give `<>`. */
export const STANDS_BY_EARLIER_RULES = sql`(${RULES_OF_RUN} < ${READING_RULES} or ${RULES_OF_RUN} > ${READING_RULES}) and ${STANDS}`;

export function batchStands(batchId: SQL): SQL {
  return sql`exists (select from ${t.runs} where batch_id = ${batchId} and ${STANDS} offset 0)`;
}

/** For a row of `runs`: it is a standing load of this source, with a later commit number than this. */
export function standsAfter(source: number, commit: number): SQL {
  return sql`source_id = ${source} and commit_number > ${commit} and ${STANDS}`;
}

/** Their ids. */
export function standingLoads(source: number): SQL {
  return sql`select id from ${t.runs} where source_id = ${literal(source)} and ${STANDS}`;
}

export function undoneBy(run: number): SQL {
  return sql`select id from ${t.runs} where undone_by = ${literal(run)}`;
}

/** Has every stopped run of a source looked at again. Call it when a commit or a dismissal is taken back. */
export async function unclearStoppedRuns(tx: Transaction, source: number): Promise<void> {
  await query(
    tx,
    sql`update ${t.runs} set is_cleared = false where ${IS_STOPPED} and is_cleared and source_id = ${source}`,
  );
}

/** Marks the standing commits of a batch, or of the whole source, as undone by this run. What was misread in them is then past. */
export async function undoCommits(tx: Transaction, { run, source }: RunScope, batch?: string): Promise<void> {
  await query(
    tx,
    sql`
    update ${t.runs} set undone_by = ${run}
    where source_id = ${source} and ${STANDS} ${batch ? sql`and batch_id = ${batch}` : sql``}`,
  );
  await unclearStoppedRuns(tx, source);
  await query(
    tx,
    sql`delete from ${t.rereadings} where difference is not null and ${
      batch
        ? sql`batch_id = ${batch}`
        : sql`(select source_id from ${t.batches} where id = batch_id) = ${source}`
    }`,
  );
}

/** Which of these batches stand. */
export async function findStanding(tx: Transaction, batches: string[]): Promise<string[]> {
  return queryColumn<string>(
    tx,
    sql`select id from unnest(${textArray(batches)}) given (id) where exists (
      select from ${t.runs} where batch_id = given.id and ${STANDS} offset 0)`,
  );
}

export function readBatchStands(on: Queryable, batch: string): Promise<boolean> {
  return isTrue(on, batchStands(sql`${batch}`));
}

/** How many of the source's standing files are no longer stored. */
export async function countPrunedFiles(on: Queryable, source: number): Promise<number> {
  return queryValue<number>(
    on,
    sql`
    select count(distinct file_id)::int as files from ${t.batches} join ${t.files} on files.id = file_id
    where source_id = ${source} and pruned_at is not null and ${batchStands(sql`batches.id`)}`,
  );
}

/** How many events the source's ledger has. */
export async function countEvents(on: Queryable, source: number): Promise<number> {
  return queryValue<number>(
    on,
    sql`select count(*)::int as events from ${t.ledger} where source_id = ${source}`,
  );
}
