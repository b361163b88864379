// The lists, narrowed to one month of one set of books, for a reader that takes them all in one snapshot.

import { addDays, CountonceError, type Days, LIMITS, sourceIfSample } from "@countonce/pipeline-core";
import { formatCount } from "@countonce/pipeline-core/display";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { inForce } from "../money/closings.ts";
import { intArray, queryColumn, queryInChunks } from "../query.ts";
import type { SourcesInAccounts } from "../reports/accounts.ts";
import * as t from "../schema/tables.ts";
import { type EntryRow, entriesList } from "./entries.ts";
import { type FindingRow, findingsList } from "./findings.ts";
import { type PayoutRow, selectPayouts } from "./payouts.ts";
import { type QuarantineRow, recordIsPicked, selectRecords } from "./quarantine.ts";

export interface Month extends Days {
  ofSample: boolean;
  inAccounts: SourcesInAccounts;
  /** The ids of all its sources, with checks and banks. */
  sources: number[];
}

const CHUNK_ROWS = 1000;

/** Postgres counts the rows before it gives the first, so too many are refused before any is written. */
export async function* chunksOfSheet<Row extends object>(
  tx: Transaction,
  what: string,
  select: SQL,
): AsyncGenerator<Row[]> {
  const counted = sql`select *, count(*) over ()::int as row_count from (${select}) sheet`;
  for await (const rows of queryInChunks<Row & { row_count: number }>(tx, counted, CHUNK_ROWS)) {
    const count = rows[0]?.row_count ?? 0;
    if (count > LIMITS.sheetRows)
      throw new CountonceError(
        "past_limit",
        `The month has ${formatCount(count)} ${what}, and a sheet of the workbook holds ${formatCount(LIMITS.sheetRows)}. Save the report and the accounts by themselves, and the lists as CSV.`,
      );
    yield rows;
  }
}

export const isIn = ({ from, to }: Days, day: SQL = sql`day`): SQL =>
  sql`${day} between ${from}::date and ${to}::date`;

export const isOfSources = (ids: number[]): SQL => sql`source_id = any (${intArray(ids)}::int[])`;

/** What has no known day may be the month's if it came between the month's first day and its close. */
export function cameWhileOpen({ from, to, ofSample }: Month, at: SQL): SQL {
  return sql`${at} between ${addDays(from, -1)}::date and (
    select coalesce(min(closes.at), 'infinity') from ${t.closes} where of_sample = ${ofSample} and through >= ${to} and ${inForce("closes")})`;
}

/** For a quarantine `problem`. */
export function mayBeOfMonth(month: Month): SQL {
  const came = sql`(select received_at from ${t.batches} where id = problem.batch_id)`;
  return sql`${isOfSources(month.sources)} and coalesce(${isIn(month)}, ${cameWhileOpen(month, came)})`;
}

export interface AdjustmentRow extends EntryRow {
  /** The file that its run loaded, or what else that run was. */
  cause: string;
  made_by: string;
  made_at: string;
}

/** Those that are reported in the month, or else those of later months that correct its days. */
export function readAdjustments(
  tx: Transaction,
  month: Month,
  reported: "within" | "later",
): AsyncGenerator<AdjustmentRow[]> {
  const days = reported === "within" ? { from: month.from, to: month.to } : { from: addDays(month.to, 1) };
  const entries = entriesList.select(
    { ...days, source: sourceIfSample(month.ofSample), kind: "adjustment" },
    null,
    null,
  );
  return chunksOfSheet(
    tx,
    "adjustments",
    sql`select entry.*, actor as made_by, finished_at as made_at,
      case run.kind when 'load' then file_name when 'revert' then 'revert of ' || file_name else run.kind end as cause
    from (${entries}) entry join ${t.runs} run on run.id = run_id
    where ${reported === "within" ? sql`true` : isIn(month, sql`corrects_day`)}
    order by run_id, corrects_day, order_id, entry.id`,
  );
}

/** Those that are open or accepted. */
export async function* readStandingFindings(tx: Transaction, month: Month): AsyncGenerator<FindingRow[]> {
  const { from, to, ofSample } = month;
  const all = findingsList.select({ from, to, source: sourceIfSample(ofSample), state: "all" }, null, null);
  const standing = sql`select * from (${all}) finding where cleared_at is null`;
  for await (const rows of chunksOfSheet(tx, "findings", standing))
    yield rows.map((row) => findingsList.toRow?.(row, undefined) as FindingRow);
}

export function readPayoutsOfMonth(
  tx: Transaction,
  month: Month,
): AsyncGenerator<(PayoutRow & { tied_at: string | null })[]> {
  const payouts = selectPayouts(sql`${isOfSources(month.inAccounts.posting)} and ${isIn(month)}`);
  return chunksOfSheet(
    tx,
    "payouts",
    sql`select *, (select tied_at from ${t.payoutTies} tie join ${t.sources} on sources.id = source_id
      where (name, tie.payout, tie.currency) = (own.source, own.payout, own.currency)) as tied_at
    from (${payouts}) own`,
  );
}

/** The rows that are open in quarantine or were dismissed, each once. */
export function readRowsLeftOut(tx: Transaction, month: Month): AsyncGenerator<QuarantineRow[]> {
  const isPicked = sql`${recordIsPicked({ state: "all" })} and record.problem_id = any (array(
    select id from ${t.problems} problem where state <> 'resolved' and ${mayBeOfMonth(month)}))`;
  return chunksOfSheet(tx, "rows in quarantine", selectRecords(isPicked, null));
}

/** The ids of the exports that have a posting on one of these days, void or not. */
export function readExportsOfDays(tx: Transaction, days: Days): Promise<number[]> {
  return queryColumn<number>(
    tx,
    sql`select id from ${t.journalExports} own
    where exists (select from ${t.exportPostings} where export_id = own.id and ${isIn(days)} offset 0)`,
  );
}
