// What has changed since the findings were last brought up to date.

import { type SQL, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { factsOf, ledgerOf } from "../ledger/partitions.ts";
import { DAY_SUMS, IS_POSTED } from "../money/sums.ts";
import { intArray, literal, query, queryColumn } from "../query.ts";
import { HAS_CHANGES } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";

const REVIEW_LOCK = 0x72657669;

/** One review at a time. It is taken after any other lock, and no commit waits for it. */
export async function lockReviews(tx: Transaction): Promise<void> {
  await query(tx, sql`select pg_advisory_xact_lock(${literal(REVIEW_LOCK)})`);
}

export type Review = typeof t.reviews.$inferSelect;

export function readReviews(on: Queryable): Promise<Review[]> {
  return query<Review>(on, sql`select * from ${t.reviews}`);
}

export async function storeReview(
  tx: Transaction,
  done: Omit<Review, "failed_at" | "failure">,
): Promise<void> {
  const review = { ...done, failed_at: null, failure: null };
  await tx.insert(t.reviews).values(review).onConflictDoUpdate({ target: t.reviews.source_id, set: review });
}

/** Returns false if that failure is recorded already. */
export async function recordReviewFailure(on: Queryable, source: number, failure: string): Promise<boolean> {
  const { count } = await query(
    on,
    sql`
    insert into ${t.reviews} as old (source_id, commit_number, terms, failed_at, failure) values (${source}, 0, '', now(), ${failure})
    on conflict (source_id) do update set failed_at = coalesce(old.failed_at, now()), failure = excluded.failure
    where old.failure is distinct from excluded.failure`,
  );
  return count > 0;
}

export interface Commit {
  id: number;
  source_id: number;
  commit_number: number;
  finished_at: string;
  /** Events that it added or withdrew. */
  events: number;
  /** It may have changed anything of its source's. */
  is_whole: boolean;
}

/** Each source's commits after a commit number, without those that changed nothing. A revert comes with its inner runs. */
export function readCommitsSince(
  on: Queryable,
  wanted: { source: number; after: number }[],
): Promise<Commit[]> {
  return query<Commit>(
    on,
    sql`
    select own.*, source_id, commit_number, commit.finished_at, is_whole from json_to_recordset(${JSON.stringify(wanted)}::json) as (source int, after int) cross join lateral (
      select id, source_id, commit_number, finished_at, "new" + withdrawn as events, kind in ('reload', 'rebuild') as is_whole
      from ${t.runs} where source_id = source and commit_number > after and ${HAS_CHANGES} and part_of is null offset 0) commit
    cross join lateral (
      select commit.id, commit.events
      union all
      select id, "new" + withdrawn from ${t.runs} where part_of = commit.id and "new" + withdrawn > 0 and not is_whole) own`,
  );
}

/** The events that these runs added to a source or withdrew from it. */
export function eventsOfRuns(source: number, runs: number[]): SQL {
  const ids = sql`${sql.param(runs)}::int[]`;
  return sql`(
    select order_id, day from ${ledgerOf(source)} where run_id = any (${ids})
    union all
    select order_id, day from ${t.withdrawnEvents} where withdrawn_run_id = any (${ids}) and source_id = ${literal(source)})`;
}

/** Every event, in the ledger or withdrawn, of the orders that these runs changed. */
export function eventsOfChangedOrders(source: number, runs: number[]): SQL {
  return sql`(
    select event.* from (select distinct order_id from ${eventsOfRuns(source, runs)} changed) changed
    cross join lateral (
      select order_id, day, reference, statement from ${ledgerOf(source)} where order_id = changed.order_id
      union all
      select order_id, day, reference, statement from ${t.withdrawnEvents} where order_id = changed.order_id and source_id = ${literal(source)}
      offset 0) event)`;
}

async function daysOf(on: Queryable, rows: SQL): Promise<string[]> {
  return queryColumn<string>(on, sql`select distinct day from ${rows} changed`);
}

/** A movement that findings may depend on. One that only changes a tender or an estimate does too. */
const IS_OF_ENTRIES = sql`kind <> 'total'`;

/** The days whose entries these runs changed, or else every day that the sources have any on. */
export function readDaysMoved(on: Queryable, sources: number[], runs: number[] | "all"): Promise<string[]> {
  const picked =
    runs === "all"
      ? sql`${DAY_SUMS} sum where source_id = any (${intArray(sources)}) and ${IS_POSTED}`
      : sql`${t.movements} where run_id = any (${sql.param(runs)}::int[]) and ${IS_OF_ENTRIES}`;
  return daysOf(on, sql`(select day from ${picked})`);
}

export function readChannelsMoved(on: Queryable, runs: number[]): Promise<string[]> {
  return queryColumn<string>(
    on,
    sql`select distinct channel from ${t.movements} where run_id = any (${sql.param(runs)}::int[]) and ${IS_OF_ENTRIES}`,
  );
}

/** Also the days of orders that do not count, whose numbers are no gap. */
export function readDaysOfOrders(on: Queryable, source: number, runs: number[] | "all"): Promise<string[]> {
  return daysOf(
    on,
    runs === "all"
      ? sql`(select day from ${factsOf(source)} union all select day from ${t.numberRanges} where source_id = ${source})`
      : eventsOfChangedOrders(source, runs),
  );
}
