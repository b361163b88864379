// The sums that a report or the accounts are made of: those of its days, each with its period and its keys.

import { addDays, type DimensionFilter, type PeriodKind, periodAround } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { allOf, countsInTotals, sourceName } from "../filters/filters.ts";
import { closings } from "../money/closings.ts";
import { repeatsOrder } from "../money/roll-up.ts";
import {
  DAY_SUMS,
  daySumsAt,
  IS_REPORTED,
  itemsOf,
  MONTH_SUMS,
  PARTS_OF_SUM,
  sumsBy,
  valueIn,
} from "../money/sums.ts";
import { literal, query, streamInChunks, textArray } from "../query.ts";
import { type Hints, hinted } from "../statement.ts";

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
  /** The one currency to convert all figures into. */
  in?: string | undefined;
}

/** Picks the sums of a report, as against those of the accounts. */
export const isInReport = ({ source }: ReportQuery): SQL => sql`${IS_REPORTED} and ${countsInTotals(source)}`;

export function dimensionsOf({ per, where }: ReportQuery): string[] {
  return [
    ...new Set([...per.filter((name) => name !== "channel" && name !== "source"), ...Object.keys(where)]),
  ];
}

export function within({ from, to }: ReportQuery, day: SQL): SQL {
  return allOf([from && sql`${day} >= ${from}`, to && sql`${day} <= ${to}`]);
}

/**
 * The sums that are reported within the days, each with its period's `start` and the `figure` that it adds to. Those are
 * worked out here, once for each sum, and not again for each of its parts. `kinds` also picks the sources.
 */
export function reported(sums: SQL, report: ReportQuery, kinds: SQL): SQL {
  const { channel, currency, asOf } = report;
  const closing = closings(asOf === undefined ? undefined : literal(asOf));
  const picked = allOf([
    kinds,
    channel && sql`channel = ${channel}`,
    currency && sql`currency = ${currency}`,
  ]);
  const on = (day: SQL, figure: SQL): SQL =>
    sql`own.*, ${day} as on_day, ${startOfPeriod(report, day)} as start, ${figure} as figure`;
  const lateDay = sql`greatest(day, through + 1)`;
  return sql`(
    select ${on(sql`day`, sql`kind`)} from ${sums} own where close_id = 0 and ${within(report, sql`day`)} and ${picked}
    union all
    select ${on(lateDay, sql`case when day <= through then 'adjustment' else kind end`)} from ${sums} own join ${closing} closing using (close_id)
    where close_id > 0 and ${within(report, lateDay)} and ${picked})`;
}

/** The months' sums have no history, and are split by channel or by one dimension, but not by both. */
function fitsMonths(report: ReportQuery): boolean {
  const { by, per, channel, asOf } = report;
  const splits = dimensionsOf(report).length + Number(Boolean(channel) || per.includes("channel"));
  return splits <= 1 && by !== "day" && by !== "week" && asOf === undefined;
}

/** The report's days as its whole months, which are quicker to read, and the days before and after those. */
function spansOf(report: ReportQuery): { months?: ReportQuery; days: ReportQuery[] } {
  const { from, to } = report;
  const first = !from || from.endsWith("-01") ? from : addDays(periodAround(from, "month").to, 1);
  const last = !to || periodAround(to, "month").to === to ? to : addDays(periodAround(to, "month").from, -1);
  if (!fitsMonths(report) || (first && last && first > last)) return { days: [report] };
  return {
    months: { ...report, from: first, to: last },
    days: [
      ...(first && first !== from ? [{ ...report, to: addDays(first, -1) }] : []),
      ...(last && last !== to ? [{ ...report, from: addDays(last, 1) }] : []),
    ],
  };
}

/** Follows a list of columns. A sum in another currency is converted apart for each day that it is reported on, at the rate of its own day. */
export const conversionDays = (report: ReportQuery): SQL => (report.in ? sql`, on_day, own_day` : sql``);

/** Rows of sums, each with the values of the report's dimensions as `value_0` and so on, and then its `conversionDays`. */
export function rowsOf(report: ReportQuery, kinds: SQL): SQL {
  const names = dimensionsOf(report);
  const place = sql`start, figure, account, source_id, currency, channel`;
  const isForeign = sql`currency <> ${report.in}`;
  const values = (value: (name: string) => SQL): SQL =>
    sql.join([
      ...names.map((name, i) => sql`, ${value(name)} collate "C" as value_${literal(i)}`),
      report.in
        ? sql`, case when ${isForeign} then on_day end as on_day, case when ${isForeign} then day end as own_day`
        : sql``,
    ]);
  const wholes = (sums: SQL, span: ReportQuery): SQL =>
    sql`select ${place}, orders, amount_cents${values(() => sql`''`)} from ${reported(sums, span, kinds)} sum`;
  // Under a filter that wants a value, what has no dimensions cannot fit, and is not worked out.
  const wantsValue = Object.values(report.where).some((wanted) => !wanted.includes(""));
  const partsOfSum = wantsValue ? sql`lateral (${itemsOf()}) part` : PARTS_OF_SUM;
  const parts = (sums: SQL, span: ReportQuery, value: (name: string) => SQL, mayFit: SQL): SQL => {
    const orders = sql`case when part.orders = 0 or ${repeatsOrder(textArray(names))} then 0 else part.orders end`;
    return sql`select ${place}, ${orders} as orders, part.amount_cents${values((name) => sql`coalesce(${value(name)}, '')`)}
    from ${reported(sums, span, allOf([kinds, wantsValue && mayFit]))} sum cross join ${partsOfSum}`;
  };
  const { months, days } = spansOf(report);
  const byDay = (sums: SQL, span: ReportQuery): SQL =>
    names.length === 0
      ? wholes(sums, span)
      : sql`${parts(sums, span, valueIn, sql`part_dimensions is not null`)} where ${mayMatch(sql`dimensions`, report.where)}`;
  const sets = days.map((span) => byDay(daySumsAt(report.asOf), span));
  // Only what needs no rate can be read by the month.
  const unconverted = (sums: SQL): SQL =>
    report.in ? sql`(select * from ${sums} own where not ${isForeign})` : sums;
  if (months && !wantsValue) sets.push(wholes(unconverted(MONTH_SUMS), months));
  if (months && names[0]) {
    const hasValue = sql`part_dimensions && ${textArray(report.where[names[0]] ?? [])}`;
    sets.push(parts(unconverted(sumsBy(sql`${names[0]}`)), months, () => sql`dimensions`, hasValue));
  }
  if (months && report.in) sets.push(byDay(sql`(select * from ${DAY_SUMS} own where ${isForeign})`, months));
  return sql.join(sets, sql` union all `);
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

export function startOfPeriod({ by, yearStarts, from, to }: ReportQuery, day: SQL): SQL {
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

export const groupOf = (report: ReportQuery, per: string[], currency = sql`currency`): SQL =>
  sql.join([...per.map((name) => keyOf(report, name)), currency], sql`, `);

/** Selects a converted sum's group. */
export const convertedGroupOf = (report: ReportQuery): SQL =>
  groupOf(report, report.per, sql`${report.in}::text as currency`);

export const shownKeys = (report: ReportQuery): SQL[] =>
  report.per.map((name) => (name === "source" ? sourceName() : keyOf(report, name)));

/** Whether one of `rowsOf` has the values that the report asks for. */
export const fitsFilter = (report: ReportQuery): SQL =>
  allOf(
    Object.entries(report.where).map(
      ([name, values]) => sql`${keyOf(report, name)} = any (${textArray(values)})`,
    ),
  );

async function tuned<Result>(
  tx: Transaction,
  read: () => Promise<Result>,
  hints: Hints = {},
): Promise<Result> {
  await query(tx, sql`select set_config('jit', 'off', true), set_config('work_mem', '64MB', true)`);
  return await hinted(tx, { groupsByHash: true, ...hints }, read);
}

/** For a query of the sums that gives few enough rows to hold. */
export function queryTuned<Row extends object>(tx: Transaction, select: SQL, hints?: Hints): Promise<Row[]> {
  return tuned(tx, async () => [...(await query<Row>(tx, select))], hints);
}

const CHUNK_ROWS = 1000;

export function takeInChunks<Row extends object>(
  tx: Transaction,
  rows: SQL,
  take: (chunk: Row[]) => void,
  hints?: Hints,
): Promise<void> {
  return tuned(tx, () => streamInChunks(tx, rows, CHUNK_ROWS, take), hints);
}
