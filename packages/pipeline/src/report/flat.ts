// The report as the command line and HTTP give it: each name in `per` is a key of the row.

import type { Column } from "@countonce/db/lists";
import { labelOfSplit, REPORT_SUMS } from "@countonce/pipeline-core";
import type { Report, ReportRow } from "./read.ts";

export type FlatRow = Record<string, unknown> & { currency: string };

export function flatColumns(per: string[]): Column<FlatRow>[] {
  return [
    { key: "period", label: "Period", kind: "text" },
    ...per.map((key): Column<FlatRow> => ({ key, label: labelOfSplit(key), kind: "text" })),
    { key: "currency", label: "Currency", kind: "text", detail: true },
    ...Object.entries(REPORT_SUMS).map(
      ([key, label]): Column<FlatRow> => ({ key, label, kind: key === "orders" ? "count" : "money" }),
    ),
    { key: "closed", label: "Closed", kind: "text" },
  ];
}

export function flattenRows(
  per: string[],
  rows: ReportRow[],
): { columns: Column<FlatRow>[]; rows: FlatRow[] } {
  const columns = flatColumns(per);
  const flatten = (row: ReportRow): FlatRow => {
    const flat: Record<string, unknown> = {};
    for (const [i, { key }] of columns.entries())
      flat[key] = i >= 1 && i <= per.length ? row.keys[i - 1] : row[key as keyof ReportRow];
    return flat as FlatRow;
  };
  return { columns, rows: rows.map(flatten) };
}

export function* flatChunks(report: Report): Generator<FlatRow[]> {
  for (const rows of report.chunks()) yield flattenRows(report.query.per, rows).rows;
}
