import { LIMITS, type ReportSums, TAX_UNKNOWN } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { sourceName } from "../filters/filters.ts";
import { isNotSales } from "../money/components.ts";
import { columnList, literal } from "../query.ts";
import { converted, isConverted, RATED_SUMS, takeConverted } from "./converted.ts";
import { mergedNames, ordersCountedAgain } from "./merged-values.ts";
import {
  conversionDays,
  convertedGroupOf,
  fitsFilter,
  groupOf,
  isInReport,
  queryTuned,
  type ReportQuery,
  rowsOf,
  shownKeys,
  takeInChunks,
} from "./reported-sums.ts";

export interface ReportSum extends ReportSums {
  /** The period's first day. */
  from: string | null;
  currency: string;
  /** For each name in `per`. A dimension's is empty where there is none. */
  keys: string[];
}

const AMOUNTS = ["sales_cents", "refunds_cents", "adjustments_cents"] as const;

/** Each row of the report in two halves: what has a known tax, and what has not. A half of nothing but zeros is left out. */
export function ownHalves(report: ReportQuery, per: string[]): SQL {
  const group = groupOf(report, per);
  const sumIf = (condition: SQL): SQL => sql`coalesce(sum(amount_cents) filter (where ${condition}), 0)`;
  const sumOf = (figure: string): SQL =>
    sumIf(sql`figure = ${sql.raw(`'${figure}'`)} and not ${isNotSales("account")}`);
  const again = mergedNames(report).length > 0 && report.asOf === undefined;
  // Materialized, or Postgres would sort all the parts to save sorting the few rows.
  return sql`with halves as materialized (
      select start, ${group}${conversionDays(report)}, account not like ${`%${TAX_UNKNOWN}`} as has_tax, coalesce(sum(orders) filter (where figure = 'sale'), 0) as orders,
        ${sumOf("sale")} as sales_cents, -${sumOf("refund")} as refunds_cents, ${sumOf("adjustment")} as adjustments_cents,
        ${sumIf(sql`account = 'tax'`)} as tax_cents, ${sumIf(isNotSales("account"))} as not_sales_cents
      from (${rowsOf(report, isInReport(report))}${again ? sql` union all ${ordersCountedAgain(report)}` : sql``}) sums
      where ${fitsFilter(report)}
      group by 1, ${group}${conversionDays(report)}, has_tax)
    select * from halves where (orders, ${columnList(AMOUNTS)}, tax_cents, not_sales_cents) <> (0, 0, 0, 0, 0, 0)`;
}

/** Hands over the rows in chunks, sorted by period, the keys and currency. It gives one more than the limit, if there are that many. Returns the currencies that it converted. */
export function readReportSums(
  tx: Transaction,
  report: ReportQuery,
  take: (sums: ReportSum[]) => void,
): Promise<string[]> {
  const shown = shownKeys(report);
  const net = sql`sales_cents - refunds_cents + adjustments_cents`;
  const select = (halves: SQL): SQL => sql`
    select start as "from", array[${sql.join(shown, sql`, `)}]::text[] as keys, currency, sum(orders)::int as orders,
      ${columnList(AMOUNTS, (name) => `sum(${name}) as ${name}`)},
      sum(${net}) as net_cents, case when bool_and(has_tax) then sum(tax_cents) end as tax_cents,
      case when bool_and(has_tax) then sum(${net} - tax_cents) end as net_before_tax_cents, sum(not_sales_cents) as not_sales_cents
    from (${halves}) halves
    group by start, ${groupOf(report, report.per)}
    order by ${sql.join([sql`start`, ...shown, sql`currency`], sql`, `)} limit ${literal(LIMITS.reportRows + 1)}`;
  const halves = ownHalves(report, report.per);
  if (!isConverted(report)) return takeInChunks(tx, select(halves), take).then(() => []);

  // A day's two halves are rounded as one sum.
  const [figures, day] = [
    [...AMOUNTS, "tax_cents", "not_sales_cents"],
    sql`start, ${groupOf(report, report.per)}${conversionDays(report)}`,
  ];
  const days = sql`select ${day}, bool_and(has_tax) as has_tax, sum(orders) as orders, ${columnList(figures, (name) => `sum(${name}) as ${name}`)}
    from (${halves}) halves group by ${day}`;
  const inOne = sql.join(figures.map((name) => sql`, ${converted(sql.raw(name))} as ${sql.raw(name)}`));
  return takeConverted(
    tx,
    report,
    days,
    select(sql`select start, ${convertedGroupOf(report)}, has_tax, orders${inOne} from ${RATED_SUMS} rated`),
    take,
  );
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
      from (${ownHalves({ ...report, in: undefined }, [...new Set([...report.per, "source"])])}) halves group by 1, 2, 3) by_source
    group by currency having not bool_and(has_tax) order by currency`;
  return queryTuned(tx, unknown);
}
