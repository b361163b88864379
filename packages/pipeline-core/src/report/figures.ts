// What a report shows. The console's browser code imports this, so it has no `node:` imports.

import { CountonceError } from "../errors.ts";

/** What a report can be split by, besides the dimensions of its sources. */
export const BUILT_IN_SPLITS = ["channel", "source"] as const;

export function labelOfSplit(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/** net = sales − refunds + adjustments. All four leave out what is not sales. */
export interface ReportSums {
  orders: number;
  sales_cents: bigint;
  refunds_cents: bigint;
  adjustments_cents: bigint;
  net_cents: bigint;
  /** Within net. Null if any of it is not known. */
  tax_cents: bigint | null;
  net_before_tax_cents: bigint | null;
  /** The net of tips, gift cards sold and marketplace tax. */
  not_sales_cents: bigint;
}

export const REPORT_SUMS = {
  orders: "Orders",
  sales_cents: "Sales",
  refunds_cents: "Refunds",
  adjustments_cents: "Adjustments",
  net_cents: "Net",
  tax_cents: "Tax",
  net_before_tax_cents: "Before tax",
  not_sales_cents: "Not sales",
} as const satisfies Record<keyof ReportSums, string>;

/**
 * The figures that a table of these rows shows to people. Without tax, net before tax only repeats net, and most shops
 * have nothing that is not sales. Data, such as JSON or a saved file, always has them all.
 */
export function shownSums(
  rows: Iterable<Pick<ReportSums, "tax_cents" | "not_sales_cents">>,
): (keyof ReportSums)[] {
  const needless = new Set<keyof ReportSums>(["net_before_tax_cents", "not_sales_cents"]);
  for (const { tax_cents, not_sales_cents } of rows) {
    if (tax_cents) needless.delete("net_before_tax_cents");
    if (not_sales_cents) needless.delete("not_sales_cents");
  }
  return (Object.keys(REPORT_SUMS) as (keyof ReportSums)[]).filter((key) => !needless.has(key));
}

/** A dimension is a key of a report's rows, and a column of its exports, so it cannot have one of their own names. */
export const RESERVED_NAMES: readonly string[] = [
  ...BUILT_IN_SPLITS,
  ...Object.keys(REPORT_SUMS).flatMap((key) => [key, key.replace("_cents", "")]),
  ...["period", "currency", "closed", "from", "to", "constructor"],
];

/** For each dimension, the values to pick. An empty value picks what has none. */
export type DimensionFilter = Record<string, string[]>;

export function roleIsClosed(through: string): CountonceError {
  return new CountonceError(
    "source_change_refused",
    `The source's role was not changed, because that would change the report of days that are closed, up to ${through}. Reopen the periods that have its orders first.`,
  );
}
