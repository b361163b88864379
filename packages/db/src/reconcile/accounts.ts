// What a cash-up reads. Both read the roll-up, so their cost does not grow with the number of runs.

import type { DayAccounts, Days } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { GROUP } from "../grain.ts";
import { DAY_SUMS, IS_POSTED, IS_REPORTED, MONTH_SUMS } from "../money/sums.ts";
import { query, queryColumn, textArray } from "../query.ts";

type Sum = DayAccounts["sums"][number];

/** Of all channels, unless some are given. */
export async function readDayAccounts(
  on: Queryable,
  source: number,
  { from, to }: Days,
  channels?: string[],
): Promise<DayAccounts[]> {
  const picked = sql`select kind, account, ${GROUP}, orders, amount_cents from ${DAY_SUMS} sum
    where source_id = ${source} and day between ${from} and ${to} ${channels ? sql`and channel = any (${textArray(channels)})` : sql``}`;
  // Estimates are in another index than the rest, so each has a branch of its own.
  const rows = await query<Omit<DayAccounts, "sums"> & { sums: [Sum["kind"], string, string][] }>(
    on,
    sql`
    select ${GROUP}, coalesce(sum(orders) filter (where ${IS_REPORTED}), 0)::int as orders, json_agg(array[kind::text, account, amount_cents::text]) as sums
    from (${picked} and ${IS_POSTED} union all ${picked} and kind = 'estimate' and account = 'shared_tax') sum group by ${GROUP}`,
  );
  return rows.map((row) => ({
    ...row,
    sums: row.sums.map(([kind, account, cents]) => ({ kind, account, cents: BigInt(cents) })),
  }));
}

/** Every tender that a source has money in, on any day. */
export function readTenders(on: Queryable, source: number): Promise<string[]> {
  return queryColumn<string>(
    on,
    sql`select distinct account from ${MONTH_SUMS} sum where kind = 'tender' and source_id = ${source}`,
  );
}
