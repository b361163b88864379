// What a trace between the journal and its orders reads, besides the orders' history.

import type { JournalPosting, RunStatus } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { sourceName } from "../filters/filters.ts";
import { intArray, literal, query, queryColumn, textArray } from "../query.ts";
import { chosenRates } from "../rates/choice.ts";
import { minorUnits } from "../reports/converted.ts";
import { type RateBehind, SHOWN_RATE } from "../reports/rates-behind.ts";
import * as t from "../schema/tables.ts";

export type ExportedPosting = JournalPosting & { export_id: number };

export function readPostingsOn(on: Queryable, ids: number[], days: string[]): Promise<ExportedPosting[]> {
  return query(
    on,
    sql`select * from ${t.exportPostings} where export_id = any (${intArray(ids)}::int[]) and day = any (${textArray(days)}::date[])`,
  );
}

export const RATE_SCALE = 10n ** 24n;

export interface ExactRate extends Omit<RateBehind, "in"> {
  /** The minor units that one minor unit buys, times `RATE_SCALE`. That is exact to far less than a cent. */
  scaled: string | null;
}

/** The rates that an export chose, at its commit number. */
export function readRatesAt(
  on: Queryable,
  wanted: { currency: string; day: string }[],
  terms: { into: string; ofSample: boolean; asOf: number },
): Promise<ExactRate[]> {
  const days = sql`(select * from unnest(${textArray(wanted.map(({ currency }) => currency))}, ${textArray(wanted.map(({ day }) => day))}::date[]) own (currency, day))`;
  const [gives, costs] = [
    sql`gives * ${minorUnits(sql`${terms.into}::text`)}`,
    sql`costs * ${minorUnits(sql`currency`)}`,
  ];
  return query(
    on,
    sql`select day, currency, rate_day, through, ${SHOWN_RATE} as rate, div(${gives} * ${String(RATE_SCALE)}::numeric, ${costs})::text as scaled
    from ${chosenRates(days, { ...terms, ofSample: sql`${terms.ofSample}` })} chosen`,
  );
}

export interface NamedRun {
  run_id: number;
  status: RunStatus;
  source: string;
  file_name: string;
  committed_at: string;
}

/** The latest first. */
export async function readNamedRuns(on: Queryable, ids: number[], limit: number): Promise<NamedRun[]> {
  const runs = await query<NamedRun>(
    on,
    sql`select id as run_id, status, ${sourceName()} as source, file_name, finished_at as committed_at
    from ${t.runs} where id = any (${intArray(ids)}::int[]) order by commit_number desc limit ${literal(limit)}`,
  );
  return [...runs];
}

/** The ids of the sources that have an order, or once had it. */
export function findSourcesOfOrder(on: Queryable, order: string): Promise<number[]> {
  return queryColumn(
    on,
    sql`select source_id from ${t.facts} where order_id = ${order} union select source_id from ${t.withdrawnEvents} where order_id = ${order} order by 1`,
  );
}
