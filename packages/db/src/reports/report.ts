import {
  type DimensionFilter,
  LIMITS,
  type PeriodKind,
  periodAround,
  type ReportSums,
} from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { allOf, countsInTotals, sourceName } from "../filters/filters.ts";
import { columnList, literal, query, queryInChunks, textArray } from "../query.ts";
import * as t from "../schema/tables.ts";
import { hinted } from "../statement.ts";
import { closings } from "./closings.ts";
import { PARTS_OF_ENTRY, reportedEntries } from "./entries.ts";
import { PARTS_OF_MOVEMENT, repeatsOrder } from "./entry-movements.ts";

export interface ReportQuery {
  /** Null for one period of all the days. */
  by: PeriodKind | null;
  yearStarts: number;
  per: string[];
  from?: string | undefined;
  to?: string | undefined;
  source?: string | undefined;
  channel?: string | undefined;
  currency?: string | undefined;
  where: DimensionFilter;
  /** A commit number. */
  asOf?: number | undefined;
}

export interface ReportSum extends ReportSums {
  /** The period's first day. */
  start: string | null;
  currency: string;
  /** For each name in `per`. A dimension's is empty where there is none. */
  keys: string[];
}

function dimensionsOf({ per, where }: ReportQuery): string[] {
  return [
    ...new Set([...per.filter((name) => name !== "channel" && name !== "source"), ...Object.keys(where)]),
  ];
}

const asOfIn = ({ asOf }: ReportQuery): SQL | undefined => (asOf === undefined ? undefined : literal(asOf));

function within({ from, to }: ReportQuery, day: SQL): SQL {
  return allOf([from && sql`${day} >= ${from}`, to && sql`${day} <= ${to}`]);
}

/** A table's rows that are reported within the days, each with the day that it is `reported_on`. */
function reported(table: SQL, report: ReportQuery, condition: SQL = sql`true`): SQL {
  const { source, channel, currency, asOf } = report;
  const closing = closings(asOfIn(report));
  const picked = allOf([
    condition,
    countsInTotals(source),
    channel && sql`channel = ${channel}`,
    currency && sql`currency = ${currency}`,
    asOf !== undefined && sql`run_id in (select id from ${t.runs} where commit_number <= ${literal(asOf)})`,
  ]);
  return sql`(
    select own.*, day as reported_on, false as is_adjustment from ${table} own where close_id = 0 and ${within(report, sql`day`)} and ${picked}
    union all
    select own.*, greatest(day, through + 1), (day <= through) is true from ${table} own join ${closing} closing using (close_id)
    where close_id > 0 and ${within(report, sql`greatest(day, through + 1)`)} and ${picked})`;
}

const OF_ENTRIES = sql`${t.entryMovements}`;

function sumsOf(row: string, orders: SQL): SQL {
  const amount = sql.raw(`${row}.amount_cents`);
  return sql`${orders} as orders, case kind when 'sale' then ${amount} else 0 end as sales_cents,
    case kind when 'refund' then -${amount} else 0 end as refunds_cents, ${sql.raw(row)}.tax_cents, ${sql.raw(row)}.tax_cents is not null as has_tax`;
}

/** `monthly_splits` has one dimension at a time, no channel and no history, and knows no day but a month's first. */
function fitsMonthlySplits(report: ReportQuery): boolean {
  const { by, per, from, to, channel, asOf } = report;
  const isWholeMonths = (!from || from.endsWith("-01")) && (!to || periodAround(to, "month").to === to);
  return (
    dimensionsOf(report).length === 1 &&
    isWholeMonths &&
    by !== "day" &&
    by !== "week" &&
    !channel &&
    !per.includes("channel") &&
    asOf === undefined
  );
}

/** Whether a row of the report adds up several values of a dimension, of which one order may have more than one. */
export function mergesValues({ per, where }: ReportQuery): boolean {
  return Object.entries(where).some(([name, values]) => values.length > 1 && !per.includes(name));
}

/**
 * The movements count an order once for each value that it has, so an order of food and drink is 2 under a filter for both.
 * These rows take off the 1 too many. Only the entries show that, and they have no history.
 */
function ordersCountedAgain(report: ReportQuery): SQL {
  const { source, channel, currency, per, where } = report;
  const names = dimensionsOf(report);
  const own = (name: string): SQL => sql`coalesce(part.dimensions::json ->> ${name}::text, '')`;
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
    select day, false, source_id, currency, channel, 1 - times_counted, 0, 0, 0, entry.tax_cents is not null, ${columnList(names, (name) => `value_${names.indexOf(name)}`)}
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

/** Rows of sums, each with the values of the report's dimensions as `value_0` and so on. */
function rowsOf(report: ReportQuery): SQL {
  const names = dimensionsOf(report);
  const place = sql`reported_on, is_adjustment, source_id, currency`;
  const values = (value: (name: string) => SQL): SQL =>
    sql.join(names.map((name, i) => sql`, ${value(name)} collate "C" as value_${literal(i)}`));
  const wholes = (condition?: SQL): SQL =>
    sql`select ${place}, channel, ${sumsOf("movement", sql`orders`)}${values(() => sql`''`)} from ${reported(OF_ENTRIES, report, condition)} movement`;
  if (names.length === 0) return wholes();
  if (fitsMonthlySplits(report)) {
    return sql`${wholes()}
    union all
    select ${place}, null, orders, sales_cents, refunds_cents, tax_cents, has_tax, value
    from ${reported(sql`${t.monthlySplits}`, report, sql`dimension = ${names[0]}`)} split`;
  }
  const orders = sql`case when ${repeatsOrder(sql`${sql.param(names)}::text[]`)} then 0 else part.orders end`;
  return sql`${wholes(sql`part_dimensions is null`)}
    union all
    select ${place}, channel, ${sumsOf("part", orders)}${values((name) => sql`coalesce(dimensions::json ->> ${name}::text, '')`)}
    from ${reported(OF_ENTRIES, report, sql`part_dimensions is not null`)} movement cross join ${PARTS_OF_MOVEMENT}
    where ${mayMatch(sql`dimensions`, report.where)}`;
}

/** Rules out canonical JSON that lacks a dimension's values, without parsing it. */
export function mayMatch(json: SQL, where: DimensionFilter): SQL {
  const has = (name: string, value: string): SQL =>
    sql`strpos(${json}, ${`${JSON.stringify(name)}:${JSON.stringify(value)}`}) > 0`;
  return allOf(
    Object.entries(where).map(
      ([name, values]) =>
        !values.includes("") &&
        sql`(${sql.join(
          values.map((value) => has(name, value)),
          sql` or `,
        )})`,
    ),
  );
}

function startOfPeriod({ by, yearStarts, from, to }: ReportQuery): SQL {
  if (by === null) return sql`null::date`;
  if (by === "day") return sql`reported_on`;
  const first = from && periodAround(from, by, yearStarts);
  if (first && to && to <= first.to) return sql`${first.from}::date`;
  const unit = sql.raw(`'${by}'`);
  if (yearStarts === 1 || by === "week" || by === "month")
    return sql`date_trunc(${unit}, reported_on::timestamp)::date`;
  const shift = sql`make_interval(months => ${literal(yearStarts - 1)})`;
  return sql`(date_trunc(${unit}, reported_on - ${shift}) + ${shift})::date`;
}

function keyOf(report: ReportQuery, name: string): SQL {
  if (name === "channel" || name === "source") return name === "source" ? sql`source_id` : sql`channel`;
  return sql`value_${literal(dimensionsOf(report).indexOf(name))}`;
}

const groupOf = (report: ReportQuery, per: string[]): SQL =>
  sql.join([...per.map((name) => keyOf(report, name)), sql`currency`], sql`, `);

const AMOUNTS = ["sales_cents", "refunds_cents", "adjustments_cents"] as const;

/** Each row of the report in two halves: what has a known tax, and what has not. A half of nothing but zeros is left out. */
function halvesOf(report: ReportQuery, per: string[]): SQL {
  const group = groupOf(report, per);
  const own = (name: string): string =>
    `coalesce(sum(${name}) filter (where not is_adjustment), 0) as ${name}`;
  return sql`(
      select ${startOfPeriod(report)} as start, ${group}, has_tax, ${columnList(["orders", "sales_cents", "refunds_cents"], own)},
        coalesce(sum(sales_cents - refunds_cents) filter (where is_adjustment), 0) as adjustments_cents, sum(tax_cents) as tax_cents
      from (${rowsOf(report)}${mergesValues(report) && report.asOf === undefined ? sql` union all ${ordersCountedAgain(report)}` : sql``}) sums
      where ${allOf(Object.entries(report.where).map(([name, values]) => sql`${keyOf(report, name)} = any (${textArray(values)})`))}
      group by 1, ${group}, has_tax) halves
    where (orders, ${columnList(AMOUNTS)}, coalesce(tax_cents, 0)) <> (0, 0, 0, 0, 0)`;
}

async function tuned<Result>(tx: Transaction, read: () => Promise<Result>): Promise<Result> {
  await query(tx, sql`select set_config('jit', 'off', true), set_config('work_mem', '64MB', true)`);
  return await hinted(tx, { groupsByHash: true }, read);
}

const CHUNK_ROWS = 1000;

/** Hands over the rows in chunks, sorted by period, the keys and currency. It gives one more than the limit, if there are that many. */
export function readReportSums(
  tx: Transaction,
  report: ReportQuery,
  take: (sums: ReportSum[]) => void,
): Promise<void> {
  const shown = report.per.map((name) => (name === "source" ? sourceName() : keyOf(report, name)));
  const sums = sql`
    select start, array[${sql.join(shown, sql`, `)}]::text[] as keys, currency, sum(orders)::int as orders,
      ${columnList(AMOUNTS, (name) => `sum(${name}) as ${name}`)},
      sum(sales_cents - refunds_cents + adjustments_cents) as net_cents, case when bool_and(has_tax) then sum(tax_cents) end as tax_cents
    from ${halvesOf(report, report.per)}
    group by start, ${groupOf(report, report.per)}
    order by ${sql.join([sql`start`, ...shown, sql`currency`], sql`, `)} limit ${literal(LIMITS.reportRows + 1)}`;
  return tuned(tx, async () => {
    for await (const chunk of queryInChunks<ReportSum>(tx, sums, CHUNK_ROWS)) take(chunk);
  });
}

/** In one currency, the amounts whose tax is not known, and their sources. */
export interface UnknownTax extends Pick<ReportSums, (typeof AMOUNTS)[number]> {
  currency: string;
  sources: string[];
  /** The tax of everything else. */
  known_tax_cents: bigint;
}

export function readUnknownTax(tx: Transaction, report: ReportQuery): Promise<UnknownTax[]> {
  const unknown = sql`
    select currency, array_agg(${sourceName()} order by ${sourceName()}) filter (where not has_tax) as sources,
      coalesce(sum(tax_cents) filter (where has_tax), 0) as known_tax_cents,
      ${columnList(AMOUNTS, (name) => `sum(${name}) filter (where not has_tax) as ${name}`)}
    from (
      select currency, source_id, has_tax, ${columnList([...AMOUNTS, "tax_cents"], (name) => `sum(${name}) as ${name}`)}
      from ${halvesOf(report, [...new Set([...report.per, "source"])])} group by 1, 2, 3) by_source
    group by currency having not bool_and(has_tax) order by currency`;
  return tuned(tx, async () => [...(await query<UnknownTax>(tx, unknown))]);
}
