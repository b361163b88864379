// What is stored, and the rates behind a converted figure.

import type { Database } from "@countonce/db";
import { type Column, type FilterValues, oneOf, parseFilters } from "@countonce/db/lists";
import {
  type AccountsQuery,
  isConverted,
  type RateBehind,
  type RateLoad,
  type RatePair,
  readRateLoads,
  readRatePairs,
  readRatesBehind,
} from "@countonce/db/reads";
import { inSnapshot, type Transaction } from "@countonce/db/writes";
import { CountonceError } from "@countonce/pipeline-core";
import type { ReportName } from "../report/named.ts";
import { parseReportQuery, reportFilters } from "../report/query.ts";

export type { RateBehind, RateLoad, RatePair };

export const PAIR_COLUMNS: Column<RatePair>[] = [
  { key: "from", label: "From", kind: "text" },
  { key: "to", label: "To", kind: "text" },
  { key: "first_day", label: "First day", kind: "text" },
  { key: "last_day", label: "Last day", kind: "text" },
  { key: "days", label: "Days", kind: "count" },
  { key: "rate", label: "Last rate", kind: "text" },
];

export const LOAD_COLUMNS: Column<RateLoad>[] = [
  { key: "at", label: "Loaded", kind: "time" },
  { key: "actor", label: "By", kind: "text" },
  { key: "file_name", label: "File", kind: "text" },
  { key: "rates", label: "Rates added", kind: "count" },
  { key: "first_day", label: "First day", kind: "text" },
  { key: "last_day", label: "Last day", kind: "text" },
];

export const RATE_COLUMNS: Column<RateBehind>[] = [
  { key: "day", label: "Day", kind: "text" },
  { key: "currency", label: "From", kind: "text" },
  { key: "in", label: "To", kind: "text" },
  { key: "rate", label: "Rate", kind: "text" },
  { key: "rate_day", label: "Rate's day", kind: "text" },
  { key: "through", label: "Through", kind: "text" },
];

export function readStoredRates(db: Database): Promise<{ pairs: RatePair[]; loads: RateLoad[] }> {
  return inSnapshot(db, async (tx) => ({ pairs: await readRatePairs(tx), loads: await readRateLoads(tx) }));
}

const ofFilter = oneOf(["report", "accounts"])
  .optional()
  .describe("the rates of the report (default), or of the accounts");

/** The report's own, so that its command or address needs no other change. */
export const rateFilters = reportFilters.extend({ of: ofFilter });

/** An account's balance has the earlier days too, so their rates are among those behind it. */
export async function readRatesIn(
  tx: Transaction,
  query: AccountsQuery,
  name: ReportName,
): Promise<RateBehind[]> {
  if (!isConverted(query)) return [];
  const hasBalances = name === "accounts" && !query.skipsEarlierDays;
  return readRatesBehind(tx, hasBalances ? { ...query, from: undefined } : query, name);
}

/** By day and currency. A rate that is missing is null. */
export async function readRatesOf(db: Database, { of, ...values }: FilterValues): Promise<RateBehind[]> {
  const { of: name = "report" } = await parseFilters(db, rateFilters.pick({ of: true }), { of });
  const query = await parseReportQuery(db, values);
  if (!query.in)
    throw new CountonceError(
      "usage",
      "The rates behind a report need the currency that it is in, such as AUD.",
    );
  return inSnapshot(db, (tx) => readRatesIn(tx, query, name));
}
