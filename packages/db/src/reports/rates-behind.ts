import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { textArray } from "../query.ts";
import { type AccountsQuery, ownDebits } from "./accounts.ts";
import { type ConvertedQuery, ratesFor } from "./converted.ts";
import { ownHalves } from "./report.ts";
import { queryTuned } from "./reported-sums.ts";

/** The rate at which one day's amounts in one currency were converted. */
export interface RateBehind {
  /** For an adjustment, the day that it corrects. */
  day: string;
  currency: string;
  in: string;
  /** What one of `currency` buys of `in`, to ten digits. The conversion itself is exact. Null if there is no rate. */
  rate: string | null;
  /** That day, or one of the seven before. */
  rate_day: string | null;
  /** The currency in between, for a cross rate. */
  through: string | null;
}

/** Of a row of `chosenRates`. */
export const SHOWN_RATE = sql`trim_scale(round(gives / costs, 9 - floor(log(gives / costs))::int))::text`;

/** One figure of a row: a column of the report, or the sum of some accounts. */
export interface OneFigure {
  column?: "sales_cents" | "refunds_cents" | "adjustments_cents" | undefined;
  accounts?: readonly string[] | undefined;
}

function isIn({ column, accounts }: OneFigure): SQL {
  if (accounts) return sql`account = any (${textArray(accounts)})`;
  return column ? sql`${sql.identifier(column)} <> 0` : sql`true`;
}

/** The rates behind the figures of the query's own days, by day and currency. */
export function readRatesBehind(
  tx: Transaction,
  report: AccountsQuery & ConvertedQuery,
  of: "report" | "accounts",
  figure: OneFigure = {},
): Promise<RateBehind[]> {
  const sums =
    of === "report" ? ownHalves(report, report.per) : ownDebits({ ...report, skipsEarlierDays: true });
  const rates = sql`
    select day, currency, ${report.in}::text as "in", rate_day, through, ${SHOWN_RATE} as rate
    from ${ratesFor(sql`(select * from (${sums}) sums where ${isIn(figure)})`, report)} chosen order by day, currency`;
  return queryTuned(tx, rates, { joinsByHash: true });
}
