// The days on which a bank's statements show every line, so that a deposit which they lack did not arrive.

import { CHANGING_STATUSES, type StatedPeriod } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { ledgerOf } from "../ledger/partitions.ts";
import { intArray, literal, query, queryValue, textArray } from "../query.ts";
import { STANDS } from "../runs/standing.ts";
import * as t from "../schema/tables.ts";
import type { RunScope } from "../statement.ts";

export async function storeStatedPeriods(
  tx: Transaction,
  run: number,
  periods: readonly StatedPeriod[],
): Promise<void> {
  if (periods.length === 0) return;
  await query(
    tx,
    sql`
    insert into ${t.statementPeriods} (run_id, currency, first_day, last_day, opening_key, closing_key)
    select distinct ${literal(run)}, currency, first_day, last_day, opening_key, closing_key
    from json_populate_recordset(null::${t.statementPeriods}, ${JSON.stringify(periods)}::json)`,
  );
}

/**
 * Has each of these runs cover the days from its file's first line to its last, whether those were new or known, in each
 * currency for which the file states no period. A file of fixes has lines from anywhere, and covers nothing.
 */
function coverLines(source: number, runs: SQL): SQL {
  return sql`insert into ${t.statementPeriods} (run_id, currency, first_day, last_day)
select own.id, currency, first_day, last_day from ${t.runs} own
cross join lateral (
  select currency, min(min(day)) over () as first_day, max(max(day)) over () as last_day from (
    select day, currency from ${ledgerOf(source)} where run_id = own.id
    union all
    select event.* from ${t.runRows} known cross join unnest(ledger_lines) ledger_line cross join lateral (
      select day, currency from ${ledgerOf(source)} where run_id = ledger_run_id and line = ledger_line offset 0) event
    where known.run_id = own.id and outcome = 'ignored'
    union all
    select day, currency from ${t.records} record join ${t.problems} problem on problem.id = problem_id
    where record.batch_id = own.batch_id) lines
  group by currency) covered
where own.id in (${runs}) and currency is not null and first_day is not null
  and (select not has_fixes and not is_gathered from ${t.batches} where id = own.batch_id)
  and not exists (select from ${t.statementPeriods} where run_id = own.id and currency = covered.currency)`;
}

export async function coverLoadedLines(tx: Transaction, { run, source }: RunScope): Promise<void> {
  await query(tx, coverLines(source, literal(run)));
}

/** For a source that becomes a bank after it has loaded files. It needs none of them. */
export async function coverStandingLines(tx: Transaction, source: number): Promise<void> {
  const uncovered = sql`
    select min(id) from ${t.runs} where source_id = ${source} and ${STANDS} group by batch_id
    having min(id) not in (select run_id from ${t.statementPeriods})`;
  await query(tx, coverLines(source, uncovered));
}

/** Easter, from Good Friday to Easter Monday. */
const MOST_DAYS_SHUT = 4;

/**
 * Rows of (source_id, currency, first_day, last_day), which may overlap. Two rules change what the statements state:
 * - A bank that sends a statement each day sends none for a weekend. If Monday's opens with the balance that closed
 *   Friday's, nothing was booked between them, and those days are covered.
 * - A line in quarantine may be a deposit, so its file does not cover its day. If that is not known, the file covers none.
 */
export const COVERED_DAYS = sql`(
  with standing as (
    select source_id, batch_id, period.* from ${t.statementPeriods} period join ${t.runs} on runs.id = run_id where ${STANDS}
  ), doubted as (
    select record.batch_id, range_agg(daterange(day, day, '[]')) as days
    from ${t.problems} problem join ${t.records} record on problem_id = problem.id
    where state = 'open' and source_id in (select source_id from standing) group by 1
  )
  select source_id, currency, lower(piece) as first_day, upper(piece) - 1 as last_day
  from standing left join doubted using (batch_id)
  cross join unnest(datemultirange(daterange(first_day, last_day, '[]')) - coalesce(days, '{}')) piece
  union all
  select source_id, currency, earlier.last_day + 1, later.first_day - 1
  from standing earlier cross join generate_series(1, ${literal(MOST_DAYS_SHUT)}) shut
  join standing later using (source_id, currency)
  where later.opening_key = earlier.closing_key and later.first_day = earlier.last_day + shut + 1)`;

/**
 * A short text that changes whenever these sources' `COVERED_DAYS` may have: with each commit, also one that changes no
 * event, and when a problem opens or closes. It reads no run.
 */
export function readCoverageMark(on: Queryable, sources: number[]): Promise<string> {
  const isOfThem = sql`source_id = any (${intArray(sources)})`;
  return queryValue<string>(
    on,
    sql`
    select concat(
      (select sum(runs) from ${t.runCounts} where ${isOfThem} and status = any (${textArray([...CHANGING_STATUSES])})), ':',
      (select bit_xor(hashint8(id)) from ${t.problems} where ${isOfThem} and state = 'open')) as mark`,
  );
}
