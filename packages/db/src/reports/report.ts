import {
  type DimensionFilter,
  LIMITS,
  type PeriodKind,
  periodAround,
  type ReportSums,
  TAX_UNKNOWN,
} from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { allOf, countsInTotals, sourceName } from "../filters/filters.ts";
import { closings } from "../money/closings.ts";
import { PARTS_OF_ENTRY, reportedEntries } from "../money/entries.ts";
import { repeatsOrder } from "../money/roll-up.ts";
import { daySumsAt, IS_REPORTED, MONTH_SUMS, PARTS_OF_SUM, sumsBy, valueIn } from "../money/sums.ts";
import { columnList, isTrue, literal, query, queryInChunks, textArray } from "../query.ts";
import { hinted } from "../statement.ts";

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

function within({ from, to }: ReportQuery, day: SQL): SQL {
  return allOf([from && sql`${day} >= ${from}`, to && sql`${day} <= ${to}`]);
}

/**
 * The sums that are reported within the days, each with its period's `start` and the `figure` that it adds to. Those are
 * worked out here, once for each sum, and not again for each of its parts.
 */
function reported(sums: SQL, report: ReportQuery): SQL {
  const { source, channel, currency, asOf } = report;
  const closing = closings(asOf === undefined ? undefined : literal(asOf));
  const picked = allOf([
    IS_REPORTED,
    countsInTotals(source),
    channel && sql`channel = ${channel}`,
    currency && sql`currency = ${currency}`,
  ]);
  const on = (day: SQL, figure: SQL): SQL =>
    sql`own.*, ${startOfPeriod(report, day)} as start, ${figure} as figure, account = 'tax' as is_tax, account not like ${`%${TAX_UNKNOWN}`} as has_tax`;
  const lateDay = sql`greatest(day, through + 1)`;
  return sql`(
    select ${on(sql`day`, sql`kind`)} from ${sums} own where close_id = 0 and ${within(report, sql`day`)} and ${picked}
    union all
    select ${on(lateDay, sql`case when day <= through then 'adjustment' else kind end`)} from ${sums} own join ${closing} closing using (close_id)
    where close_id > 0 and ${within(report, lateDay)} and ${picked})`;
}

/** The months' sums have no history, and are split by channel or by one dimension, but not by both. */
function fitsMonths(report: ReportQuery): boolean {
  const { by, per, from, to, channel, asOf } = report;
  const isWholeMonths = (!from || from.endsWith("-01")) && (!to || periodAround(to, "month").to === to);
  const splits = dimensionsOf(report).length + Number(Boolean(channel) || per.includes("channel"));
  return splits <= 1 && isWholeMonths && by !== "day" && by !== "week" && asOf === undefined;
}

/** The dimensions of which a row of the report adds up several values. One order may have more than one of those. */
function mergedNames({ per, where }: ReportQuery): string[] {
  return Object.keys(where).filter((name) => (where[name]?.length ?? 0) > 1 && !per.includes(name));
}

/** The dimension for which a report of a past moment might count an order twice, if there is one. See `ordersCountedAgain`. */
export async function findUncountable(tx: Transaction, report: ReportQuery): Promise<string | undefined> {
  for (const name of report.asOf === undefined ? [] : mergedNames(report)) {
    const repeats = sql`exists (select from ${reported(daySumsAt(report.asOf), report)} sum cross join ${PARTS_OF_SUM}
      where part.orders <> 0 and ${name} = any (regexp_split_to_array(differs_in, '[,;]')) and ${mayMatch(sql`dimensions`, report.where)})`;
    if (await isTrue(tx, repeats)) return name;
  }
}

/**
 * The sums count an order once for each value that it has, so an order of food and drink is 2 under a filter for both.
 * These rows take off the 1 too many. Only the entries show that, and they have no history.
 */
function ordersCountedAgain(report: ReportQuery): SQL {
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
    select ${startOfPeriod(report, sql`day`)}, 'sale', false, entry.tax_cents is not null, source_id, currency, channel, 1 - times_counted, 0, ${columnList(names, (name) => `value_${names.indexOf(name)}`)}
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
  const place = sql`start, figure, is_tax, has_tax, source_id, currency, channel`;
  const values = (value: (name: string) => SQL): SQL =>
    sql.join(names.map((name, i) => sql`, ${value(name)} collate "C" as value_${literal(i)}`));
  const wholes = (sums: SQL): SQL =>
    sql`select ${place}, orders, amount_cents${values(() => sql`''`)} from ${reported(sums, report)} sum`;
  const parts = (sums: SQL, value: (name: string) => SQL): SQL => {
    const orders = sql`case when part.orders = 0 or ${repeatsOrder(textArray(names))} then 0 else part.orders end`;
    return sql`select ${place}, ${orders} as orders, part.amount_cents${values((name) => sql`coalesce(${value(name)}, '')`)}
    from ${reported(sums, report)} sum cross join ${PARTS_OF_SUM}`;
  };
  if (names.length === 0) return wholes(fitsMonths(report) ? MONTH_SUMS : daySumsAt(report.asOf));
  if (fitsMonths(report))
    return sql`${wholes(MONTH_SUMS)} union all ${parts(sumsBy(sql`${names[0]}`), () => sql`dimensions`)}`;
  return sql`${parts(daySumsAt(report.asOf), valueIn)} where ${mayMatch(sql`dimensions`, report.where)}`;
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

function startOfPeriod({ by, yearStarts, from, to }: ReportQuery, day: SQL): SQL {
  if (by === null) return sql`null::date`;
  if (by === "day") return day;
  const first = from && periodAround(from, by, yearStarts);
  if (first && to && to <= first.to) return sql`${first.from}::date`;
  const unit = sql.raw(`'${by}'`);
  if (yearStarts === 1 || by === "week" || by === "month")
    return sql`date_trunc(${unit}, ${day}::timestamp)::date`;
  const shift = sql`make_interval(months => ${literal(yearStarts - 1)})`;
  return sql`(date_trunc(${unit}, ${day} - ${shift}) + ${shift})::date`;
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
  const sumOf = (figure: string): SQL =>
    sql.raw(`coalesce(sum(amount_cents) filter (where figure = '${figure}'), 0)`);
  // Materialized, or Postgres would sort all the parts to save sorting the few rows.
  return sql`(with halves as materialized (
      select start, ${group}, has_tax, coalesce(sum(orders) filter (where figure = 'sale'), 0) as orders, ${sumOf("sale")} as sales_cents,
        -${sumOf("refund")} as refunds_cents, ${sumOf("adjustment")} as adjustments_cents, coalesce(sum(amount_cents) filter (where is_tax), 0) as tax_cents
      from (${rowsOf(report)}${mergedNames(report).length > 0 && report.asOf === undefined ? sql` union all ${ordersCountedAgain(report)}` : sql``}) sums
      where ${allOf(Object.entries(report.where).map(([name, values]) => sql`${keyOf(report, name)} = any (${textArray(values)})`))}
      group by 1, ${group}, has_tax) table halves) halves
    where (orders, ${columnList(AMOUNTS)}, tax_cents) <> (0, 0, 0, 0, 0)`;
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
