// What a report can be split and filtered by.

import {
  type Days,
  dimensionNames,
  RATE_LOOK_BACK_DAYS,
  type ReadingSettings,
} from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { countsInTotals } from "../filters/filters.ts";
import { dimensionValues } from "../money/roll-up.ts";
import { DAY_SUMS, IS_REPORTED, MONTH_SUMS } from "../money/sums.ts";
import { query, queryColumn, queryOne } from "../query.ts";
import * as t from "../schema/tables.ts";

/** Those of earlier versions too, since a closed period keeps them. */
export async function readDimensionNames(on: Queryable, source: string | undefined): Promise<string[]> {
  const versions = await query<{ reading: ReadingSettings }>(
    on,
    sql`select settings -> 'reading' as reading from ${t.sourceVersions} where ${countsInTotals(source)}`,
  );
  return [...new Set(versions.flatMap(({ reading }) => dimensionNames(reading)))].sort();
}

/** Those that a dimension has in the months of these days. Null if it has more than `most`. */
export async function readDimensionValues(
  on: Queryable,
  source: string | undefined,
  name: string,
  { from, to }: Days,
  most: number,
): Promise<string[] | null> {
  const readAmong = (items: number | null): Promise<string[]> =>
    queryColumn<string>(
      on,
      sql`
      select distinct value from (
        select value from ${dimensionValues(name)} own
        where day between date_trunc('month', ${from}::timestamp)::date and ${to} and value <> '' and ${countsInTotals(source)} limit ${items}) own
      order by value limit ${most + 1}`,
    );
  // The first few items usually show that there are too many, which saves reading a year of 10,000 products.
  if ((await readAmong(10 * most)).length > most) return null;
  const values = await readAmong(null);
  return values.length > most ? null : values;
}

/** The currencies that have a rate which one of these days could take. */
export async function readRatedCurrencies(on: Queryable, { from, to }: Days): Promise<string[]> {
  const found = await query<{ currency: string }>(
    on,
    sql`
    select distinct unnest(array[base, quote]) as currency
    from (select distinct base, quote from ${t.rates} where day between ${from}::date - ${RATE_LOOK_BACK_DAYS}::int and ${to}) pairs order by 1`,
  );
  return found.map(({ currency }) => currency);
}

export interface ReportChoices {
  channels: string[];
  currencies: string[];
  /** Null if nothing is loaded. */
  last_day: string | null;
}

export function readReportChoices(on: Queryable, source: string | undefined): Promise<ReportChoices> {
  return queryOne<ReportChoices>(
    on,
    sql`
    select coalesce(array_agg(distinct channel), '{}') as channels, coalesce(array_agg(distinct currency), '{}') as currencies, 
      (select max(day) from ${DAY_SUMS} sum where ${IS_REPORTED} and day >= max(months.day) and ${countsInTotals(source)}) as last_day
    from ${MONTH_SUMS} months where ${countsInTotals(source)}`,
  );
}
