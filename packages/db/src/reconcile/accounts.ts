// What a cash-up reads. It comes from the roll-up, so its cost does not grow with the number of runs.

import type { DayAccounts, Days, TenderDay } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { GROUP } from "../grain.ts";
import { isTender } from "../money/components.ts";
import { DAY_SUMS, IS_POSTED, IS_REPORTED, MONTH_SUMS } from "../money/sums.ts";
import { isTrue, query, queryColumn, textArray } from "../query.ts";
import * as t from "../schema/tables.ts";

type Sum = DayAccounts["sums"][number];

const isPicked = (source: number, { from, to }: Days, channels: string[] | undefined): SQL =>
  sql`source_id = ${source} and day between ${from} and ${to} ${channels ? sql`and channel = any (${textArray(channels)})` : sql``}`;

/** Of all channels, unless some are given. */
export async function readDayAccounts(
  on: Queryable,
  source: number,
  days: Days,
  channels?: string[],
): Promise<DayAccounts[]> {
  const picked = sql`select kind, account, ${GROUP}, orders, amount_cents from ${DAY_SUMS} sum
    where ${isPicked(source, days, channels)}`;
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

/** What one tender paid of an entry that has this column of components. */
export const centsIn = (tender: string, components: string): SQL =>
  sql`coalesce((${sql.raw(components)} ->> ${tender}::text)::bigint, 0)`;

/** What no tender paid of it. Most entries are all in the tender that is asked about, and are spared the sum. */
export const unknownCentsIn = (tender: string, amount: string, components: string): SQL =>
  sql`case when ${centsIn(tender, components)} = ${sql.raw(amount)} then 0 else ${sql.raw(amount)} - (
    select coalesce(sum(value::bigint), 0)::bigint from jsonb_each_text(${sql.raw(components)}) where ${isTender("key")}) end`;

/**
 * Each group's money in one tender. The roll-up has tenders only net of refunds, so `unknown_refunded_cents` and
 * `undated_cents` come from the refunds themselves, and are 0 unless `withRefunds`.
 */
export function readTenderDays(
  on: Queryable,
  source: number,
  tender: string,
  days: Days,
  channels: string[] | undefined,
  withRefunds = false,
): Promise<TenderDay[]> {
  return query<TenderDay>(
    on,
    sql`
    select ${GROUP}, sum(cents) as cents, sum(unknown) as unknown_cents, sum(refunded) as refunded_cents,
      sum(unknown_refunded) as unknown_refunded_cents, sum(undated) as undated_cents
    from (
      select ${GROUP}, case when account = ${tender} then amount_cents else 0 end as cents,
        case when kind = 'tender' then -amount_cents else amount_cents end as unknown,
        case when kind = 'refund' then -amount_cents else 0 end as refunded, 0 as unknown_refunded, 0 as undated
      from ${DAY_SUMS} sum where ${isPicked(source, days, channels)} and ${IS_POSTED}
      union all
      select ${GROUP}, 0, 0, 0, -${unknownCentsIn(tender, "amount_cents", "components")},
        greatest(least(undated_cents, -${centsIn(tender, "components")}), 0)
      from ${t.storedEntries} where ${withRefunds} and ${isPicked(source, days, channels)} and kind = 'refund') own
    group by ${GROUP}`,
  );
}

export function readHasUndatedRefunds(on: Queryable, source: number): Promise<boolean> {
  return isTrue(
    on,
    sql`exists (select from ${DAY_SUMS} sum where kind = 'estimate' and account = 'undated_refund' and source_id = ${source})`,
  );
}

/** The channels that have taken nine tenths of their money in this tender, in each currency. */
export function readSoleTenderChannels(on: Queryable, source: number, tender: string): Promise<string[]> {
  return queryColumn<string>(
    on,
    sql`
    select channel from (
      select channel, 10 * coalesce(sum(amount_cents) filter (where account = ${tender}), 0) >= 9 * sum(amount_cents) filter (where ${IS_REPORTED}) as is_sole
      from ${MONTH_SUMS} sum where source_id = ${source} and ${IS_POSTED} group by channel, currency) shares
    group by channel having bool_and(is_sole) order by channel`,
  );
}
