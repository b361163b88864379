// How a change to a statement's facts reaches `statement_sums`. It waits in `moved_statements`. A payout depends on all of its
// rows, so each that changes is taken out as it was, and posted again as it is.

import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { isTrue, literal } from "../query.ts";
import * as t from "../schema/tables.ts";
import { type RunScope, statement } from "../statement.ts";
import { closeOfDay } from "./closes.ts";
import { movedByRows, noteMoved, type Sign } from "./postings.ts";
import { entriesOfPayouts, HAS_NO_ID, STATEMENT_COLUMNS, summedStatements } from "./statements.ts";

const PAYOUT = ["payout", "currency"];

export function hasMovedStatements(tx: Transaction): Promise<boolean> {
  return isTrue(tx, sql`exists (select from moved_statements)`);
}

/** A source's stored sums that agree with one of `others` in these columns. */
function storedLike(source: number, columns: string[], others = sql`moved_statements`): SQL {
  const of = (row: string): SQL => sql.raw(columns.map((name) => `${row}.${name}`).join(", "));
  return sql`(select sum.* from (select distinct ${of("own")} from ${others} own) moved
    cross join lateral (select ctid as place, * from ${t.statementSums} sum where source_id = ${literal(source)} and (${of("sum")}) = (${of("moved")}) offset 0) sum)`;
}

/**
 * The payouts of the moved sums. What rows that give only a day post depends on the other payouts of that day, so those
 * come too. They are the same before and after the sums are written, so one that has not changed cancels out.
 */
function changedPayouts(source: number): SQL {
  const stored = sql`${t.statementSums} where source_id = ${literal(source)}`;
  return sql`changed as (select distinct payout, currency from moved_statements where payout <> ''),
  days as materialized (
    select payout_day from moved_statements where ${HAS_NO_ID}
    union select payout_day from (
      select payout_day from moved_statements union select payout_day from ${storedLike(source, PAYOUT, sql`changed`)} sum) own
    where exists (select from ${stored} and payout = own.payout_day::text offset 0)),
  payouts as (
    table changed
    union select payout, currency from ${stored} and exists (table days) and payout <> '' and payout_day in (table days))`;
}

export const notePayouts = statement<RunScope & { sign: Sign }>(
  "Note the payouts that change",
  "Once as they were, and once as they are. One that has a row of its own is posted with that row.",
  ({ source, sign }) =>
    sql`with ${changedPayouts(source)},
  moved as ${entriesOfPayouts(storedLike(source, PAYOUT, sql`payouts`))}, ${noteMoved("payouts", source, sign)}`,
  { groupsByHash: true },
);

export const writeStatementSums = statement<RunScope>(
  "Add the statement's rows to its sums",
  "By payout, day and type. Their fees, disputes and reserves are noted for the accounts.",
  ({ source }) => sql`with earlier as (
  delete from ${t.statementSums} where ctid = any (array(select place from ${storedLike(source, [...PAYOUT, "day", "channel"])} sum))
  returning ${STATEMENT_COLUMNS}
), written as (
  insert into ${t.statementSums} (${STATEMENT_COLUMNS})
  ${summedStatements(sql`(select * from earlier union all select * from moved_statements)`)}
)
insert into moved_entries
${movedByRows(sql`moved_statements`, closeOfDay(source))}`,
  { groupsByHash: true },
);
