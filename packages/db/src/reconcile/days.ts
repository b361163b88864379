import {
  type DayFigures,
  type Days,
  NUMBER_MARK,
  type NumberRange,
  type RunKind,
} from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { GROUP } from "../grain.ts";
import { COUNTED } from "../ledger/events.ts";
import { factsOf } from "../ledger/partitions.ts";
import { DAY_SUMS, IS_REPORTED } from "../money/sums.ts";
import { literal, query, textArray } from "../query.ts";
import * as t from "../schema/tables.ts";

/** Of all channels, unless some are given. */
export async function readDayFigures(
  on: Queryable,
  source: number,
  { from, to }: Days,
  channels?: string[],
): Promise<DayFigures[]> {
  return await query<DayFigures>(
    on,
    sql`
    select ${GROUP}, sum(orders)::int as orders, sum(amount_cents) as net_cents from ${DAY_SUMS} sum
    where source_id = ${source} and ${IS_REPORTED} and day between ${from} and ${to}
      ${channels ? sql`and channel = any (${textArray(channels)})` : sql``}
    group by ${GROUP} having sum(orders) <> 0 or sum(amount_cents) <> 0`,
  );
}

/** A source's first day with entries, its last with sales, or its last with entries. With `before`, only earlier days count. */
export async function readEdgeDay(
  on: Queryable,
  source: number,
  edge: "first" | "last" | "last entry",
  before?: string,
): Promise<string | null> {
  const [found] = await query<{ day: string }>(
    on,
    sql`
    select day from ${DAY_SUMS} sum where source_id = ${source} and ${IS_REPORTED} ${before ? sql`and day < ${before}` : sql``} group by day
    having sum(orders) > 0 ${edge === "last" ? sql`` : sql`or sum(amount_cents) <> 0`} order by day ${edge === "first" ? sql`` : sql`desc`} limit 1`,
  );
  return found?.day ?? null;
}

/** One of a day's orders, and one that counts if there is any. */
export async function readOrderOfDay(on: Queryable, source: number, day: string): Promise<string | null> {
  const [found] = await query<{ order_id: string }>(
    on,
    sql`select order_id from ${factsOf(source)} where day = ${day} order by status in ${COUNTED} desc, order_id limit 1`,
  );
  return found?.order_id ?? null;
}

/** A receipt's `sequence` without what follows its number: letters, or the year as in 7/2026. */
const UP_TO_NUMBER = sql`case
  when sequence like '%/____' and right(sequence, 4) = to_char(day, 'YYYY') and sequence ~ '[0-9]/....$' then left(sequence, -5)
  when ascii(right(sequence, 1)) between 48 and 57 then sequence
  else substring(sequence from '^.*[0-9]') end`;

export async function rewriteNumberRanges(tx: Transaction, source: number, days: string[]): Promise<void> {
  const isPicked = sql`day = any (${sql.param(days)}::text[]::date[])`;
  await query(tx, sql`delete from ${t.numberRanges} where source_id = ${source} and ${isPicked}`);
  await query(
    tx,
    sql`
    insert into ${t.numberRanges} (source_id, day, channel, series, digits, first, last, starts_at, ends_at)
    select ${literal(source)}, day, channel, series, min(digits), min(number), max(number), min(ordered_at), max(ordered_at) from (
      select *, number - dense_rank() over (partition by day, channel, series order by number) as range from (
        select day, channel, ordered_at, digits, right(head, digits)::bigint as number,
          overlay(sequence placing ${NUMBER_MARK} from length(head) - digits + 1 for digits) as series
        from ${factsOf(source)} cross join lateral (select ${UP_TO_NUMBER} as head offset 0) cut
        cross join lateral (select least(length(head) - length(rtrim(head, '0123456789')), 15) as digits offset 0) measured
        where ${isPicked} and digits > 0) numbered) ranged
    group by day, channel, series, range`,
  );
}

export async function readNumberRanges(
  tx: Transaction,
  source: number,
  { from, to }: Days,
): Promise<NumberRange[]> {
  return await query<NumberRange>(
    tx,
    sql`
    select day, channel, series, digits, first::float8, last::float8, date_part('epoch', starts_at) * 1000 as starts, date_part('epoch', ends_at) * 1000 as ends
    from ${t.numberRanges} where source_id = ${source} and day between ${from} and ${to} order by channel, series, day, number_ranges.first`,
  );
}

export interface RunOfDay extends Omit<DayFigures, "day" | "channel"> {
  run_id: number;
  kind: RunKind;
  file_name: string;
}

/** What each run added to a source's day, or to one channel's. The latest is first. */
export async function readRunsOfDay(
  on: Queryable,
  source: number,
  day: string,
  channel: string | undefined,
): Promise<RunOfDay[]> {
  return await query<RunOfDay>(
    on,
    sql`
    select run_id, kind, file_name, currency, orders, net_cents from (
      select run_id, currency, sum(orders)::int as orders, sum(amount_cents) as net_cents from ${t.movements}
      where source_id = ${source} and ${IS_REPORTED} and day = ${day} ${channel === undefined ? sql`` : sql`and channel = ${channel}`} group by run_id, currency) moved
    join ${t.runs} on runs.id = run_id order by commit_number desc, currency`,
  );
}
