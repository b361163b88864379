// A filter with several values of one dimension may find one order under more than one of them.

import { TAX_UNKNOWN } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { allOf, countsInTotals } from "../filters/filters.ts";
import { PARTS_OF_ENTRY, reportedEntries } from "../money/entries.ts";
import { daySumsAt, PARTS_OF_SUM, valueIn } from "../money/sums.ts";
import { columnList, isTrue, literal, textArray } from "../query.ts";
import {
  dimensionsOf,
  isInReport,
  mayMatch,
  type ReportQuery,
  reported,
  startOfPeriod,
  within,
} from "./reported-sums.ts";

/** The dimensions of which a row of the report adds up several values. One order may have more than one of those. */
export function mergedNames({ per, where }: ReportQuery): string[] {
  return Object.keys(where).filter((name) => (where[name]?.length ?? 0) > 1 && !per.includes(name));
}

/** The dimension for which a report of a past moment might count an order twice, if there is one. See `ordersCountedAgain`. */
export async function findUncountable(tx: Transaction, report: ReportQuery): Promise<string | undefined> {
  for (const name of report.asOf === undefined ? [] : mergedNames(report)) {
    const repeats = sql`exists (select from ${reported(daySumsAt(report.asOf), report, isInReport(report))} sum cross join ${PARTS_OF_SUM}
      where part.orders <> 0 and ${name} = any (regexp_split_to_array(differs_in, '[,;]')) and ${mayMatch(sql`dimensions`, report.where)})`;
    if (await isTrue(tx, repeats)) return name;
  }
}

/**
 * The sums count an order once for each value that it has, so an order of food and drink is 2 under a filter for both.
 * These rows take off the 1 too many. Only the entries show that, and they have no history.
 */
export function ordersCountedAgain(report: ReportQuery): SQL {
  const { source, channel, currency, per, where } = report;
  const names = dimensionsOf(report);
  const own = (name: string): SQL => sql`coalesce(${valueIn(name)}, '')`;
  // One value stands for all that are merged, so that the row passes the report's filter.
  const values = names.map((name) => (per.includes(name) ? own(name) : sql`${where[name]?.[0]}::text`));
  const sales = (entries: SQL): SQL => sql`
    select * from ${entries} entry
    where ${allOf([
      sql`orders = 1 and parts is not null`,
      within(report, sql`day`),
      countsInTotals(source),
      channel && sql`channel = ${channel}`,
      currency && sql`currency = ${currency}`,
      mayMatch(sql`parts`, where),
    ])}`;
  return sql`
    select ${startOfPeriod(report, sql`day`)}, 'sale', case when entry.tax_cents is null then ${`goods${TAX_UNKNOWN}`} else 'goods' end, source_id, currency, channel, 1 - times_counted, 0, ${columnList(names, (name) => `value_${names.indexOf(name)}`)}${report.in ? sql`, null::date, null::date` : sql``}
    from ${reportedEntries(sales)} entry cross join lateral (
      select ${sql.join(
        values.map((value, i) => sql`${value} collate "C" as value_${literal(i)}`),
        sql`, `,
      )},
        count(distinct array[${sql.join(names.map(own), sql`, `)}]) as times_counted
      from ${PARTS_OF_ENTRY}
      where ${allOf(Object.entries(where).map(([name, picked]) => sql`${own(name)} = any (${textArray(picked)})`))}
      group by ${columnList(names, (name) => String(names.indexOf(name) + 1))}) merged
    where times_counted > 1`;
}
