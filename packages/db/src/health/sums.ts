// Compares the roll-up and the movements with what they must be, and mends them.

import type { Days } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { GROUP } from "../grain.ts";
import { COUNTED } from "../ledger/events.ts";
import { isOfBooks, spellFigures } from "../money/closes.ts";
import { inForce } from "../money/closings.ts";
import { NOT_SALES_CENTS, TAX } from "../money/components.ts";
import { CURRENT_ENTRIES } from "../money/entries.ts";
import { expectedPostings, lackedBy, rowsOf } from "../money/expected.ts";
import { monthsOf, ROLL_UP } from "../money/roll-up.ts";
import { IS_OF_PROVIDER } from "../money/statements.ts";
import { ARRAYS, DAY_SUMS, IS_REPORTED, MONTH_SUMS, packed, unpacked } from "../money/sums.ts";
import { columnList, query, queryValue } from "../query.ts";
import * as t from "../schema/tables.ts";
import { hinted } from "../statement.ts";
import { rewriteStatementSums, STATEMENT_COMPARISON } from "./statements.ts";

/** A row for each sum, so that all are counted as compared, and one for each posting that they lack. */
function compareSums(sums: SQL, postings: SQL, which: SQL, other: string): SQL {
  return sql`
    select source_id, null as difference from ${sums} sum where ${which}
    union all
    select source_id, format('%s: %s is out by %s, and its orders by %s, against %s', concat_ws(' ', ${GROUP}, dimensions),
      case kind when 'total' then 'the total' else format('the account %s in %s', account, case kind when 'provider' then 'fees and payouts' else kind || 's' end) end, -amount_cents, -orders, ${other}::text)
    from ${lackedBy(sums, postings)} lacking where ${which}`;
}

/** Compares the roll-up with itself, and so reads no order. The days must start and end with a month. */
export function crossChecks({ from, to }: Days): SQL {
  const within = sql`day between ${from} and ${to}`;
  const computed = monthsOf(sql`(select * from ${DAY_SUMS} sum where ${within})`);
  const byMonth = (rows: SQL): SQL =>
    sql`(select source_id, close_id, kind, account, day, case split when 'channel' then value else 'by ' || split end as channel,
      currency, orders, amount_cents, ${columnList(ARRAYS)} from (${rows}) month)`;
  return sql`
    select source_id, case when sum(amount_cents) <> 0 then format('%s %s: over all time the report, with what is not sales, is %s above the totals', channel, currency, sum(amount_cents)) end as difference
    from (
      select source_id, channel, currency, amount_cents from ${MONTH_SUMS} sum where ${IS_REPORTED}
      union all
      select source_id, channel, currency, -amount_cents from ${t.groups}) sides
    group by source_id, channel, currency
    union all
    ${compareSums(byMonth(sql`select * from ${t.sums} where split <> '' and ${within}`), unpacked(byMonth(computed)), sql`true`, "the month's days")}`;
}

const figuresOf = (side: string): SQL =>
  sql.raw(`coalesce(${side}.orders, 0), coalesce(${side}.amount_cents, 0)`);

/** The daily groups against the order facts, of all sources or of one. */
function compareGroups(source?: number): SQL {
  return sql`
    select source_id, case when (${figuresOf("stored")}) <> (${figuresOf("computed")}) then
      format('%s: orders and amount_cents are %s and %s, but the order facts give %s and %s', concat_ws(' ', ${GROUP}),
        ${figuresOf("stored")}, ${figuresOf("computed")}) end as difference
    from ${rowsOf(t.groups, source)} stored full join (
      select source_id, ${GROUP}, count(*) as orders, sum(amount_cents) as amount_cents
      from ${rowsOf(t.facts, source)} fact where status in ${COUNTED} group by source_id, ${GROUP}) computed using (source_id, ${GROUP})`;
}

/** Each gives one row for everything it compares: its source, and a `difference` that is null where all is well. */
export const SUM_COMPARISONS = {
  groups: compareGroups(),
  statements: STATEMENT_COMPARISON,
  history: compareSums(DAY_SUMS, unpacked(sql`${t.movements}`), sql`true`, "its recorded changes"),
  report: sql`${compareSums(DAY_SUMS, expectedPostings(), sql`kind <> 'total'`, "the entries")}
    union all ${crossChecks({ from: "0001-01-01", to: "9999-12-31" })}`,
  periods: sql`
    with days as materialized (
      select source_id, null::int as close_id, day, currency, count(*) filter (where kind = 'sale') as orders, sum(amount_cents) as amount_cents,
        sum(${TAX}) as tax_cents, sum(${NOT_SALES_CENTS}) as not_sales_cents
      from ${CURRENT_ENTRIES} entry where exists (select from ${t.closes}) group by source_id, day, currency
      union all
      select source_id, close_id, day, currency, -coalesce(sum(times) filter (where kind = 'sale'), 0), -sum(amount_cents), -sum(${TAX}), -sum(${NOT_SALES_CENTS})
      from ${t.lateEntries} where not ${IS_OF_PROVIDER} group by source_id, close_id, day, currency)
    select null::int as source_id, case when figures <> found then format('the days up to %s were closed at "%s", but now come to "%s"', through, figures, found) end as difference
    from ${t.closes} cross join lateral ${spellFigures(sql`(select * from days where day <= through and (close_id < closes.id) is not true and ${isOfBooks(sql`of_sample`)})`)} now (found)
    where ${inForce("closes")}
    union all
    select source_id, format('run %s has adjustments under close %s, which is missing', run_id, close_id)
    from ${t.lateEntries} where close_id not in (select id from ${t.closes}) group by source_id, run_id, close_id`,
};

/**
 * Makes a source's roll-up anew, and notes as `changes` what its movements then lack, which only a run can add.
 * Returns how many daily groups were wrong, and how many changes there are.
 */
export async function mendSums(
  tx: Transaction,
  source: number,
): Promise<{ groups: number; changes: number }> {
  const groups = await queryValue<number>(
    tx,
    sql`select count(difference)::int from (${compareGroups(source)}) compared`,
  );
  await rewriteStatementSums(tx, source);
  await query(tx, sql`delete from ${t.sums} where source_id = ${source}`);
  await hinted(tx, { groupsByHash: true }, () =>
    query(tx, sql`with days as materialized (${packed(expectedPostings(source))}), ${ROLL_UP}`),
  );
  const lacking = lackedBy(rowsOf(t.movements, source), unpacked(rowsOf(DAY_SUMS, source)));
  return { groups, changes: (await query(tx, sql`insert into changes ${packed(lacking)}`)).count };
}
