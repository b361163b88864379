// The report and the accounts as the command line and HTTP give them: each name in `per` is a key of the row.

import type { Column } from "@countonce/db/lists";
import { labelOfSplit, REPORT_SUMS } from "@countonce/pipeline-core";
import type { PeriodRow, PeriodRows } from "./rows.ts";

export type FlatRow = Record<string, unknown> & { currency: string };
export type FlatColumn = Column<FlatRow>;

const CURRENCY: FlatColumn = { key: "currency", label: "Currency", kind: "text", detail: true };

function withPeriod(per: string[], figures: FlatColumn[]): FlatColumn[] {
  return [
    { key: "period", label: "Period", kind: "text" },
    ...per.map((key): FlatColumn => ({ key, label: labelOfSplit(key), kind: "text" })),
    ...figures,
    { key: "closed", label: "Closed", kind: "text" },
  ];
}

/** A table leaves out the figures that are not `shown`. */
export function reportColumns(per: string[], shown?: ReadonlySet<string>): FlatColumn[] {
  const sums = Object.entries(REPORT_SUMS).map(
    ([key, label]): FlatColumn => ({
      key,
      label,
      kind: key === "orders" ? "count" : "money",
      ...(shown?.has(key) === false && { detail: true }),
    }),
  );
  return withPeriod(per, [CURRENCY, ...sums]);
}

export function accountColumns(per: string[]): FlatColumn[] {
  return withPeriod(per, [
    { key: "account", label: "Account", kind: "text" },
    CURRENCY,
    { key: "amount_cents", label: "Amount", kind: "money" },
    { key: "balance_cents", label: "Balance", kind: "money" },
  ]);
}

export function flattenRow(columns: FlatColumn[], row: PeriodRow): FlatRow {
  const flat: Record<string, unknown> = {};
  for (const [i, { key }] of columns.entries())
    flat[key] = i >= 1 && i <= row.keys.length ? row.keys[i - 1] : row[key as keyof PeriodRow];
  return flat as FlatRow;
}

export function* flatChunks(report: PeriodRows<PeriodRow> & { columns: FlatColumn[] }): Generator<FlatRow[]> {
  for (const rows of report.chunks()) yield rows.map((row) => flattenRow(report.columns, row));
}
