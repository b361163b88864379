import { expect, test } from "vitest";
import { describeReportChanges } from "../src/report/changes.ts";
import { shownSums } from "../src/report/figures.ts";

const sums = (net: bigint, tax: bigint | null, notSales = 0n) => ({
  orders: 1,
  sales_cents: net,
  refunds_cents: 0n,
  adjustments_cents: 0n,
  net_cents: net,
  tax_cents: tax,
  net_before_tax_cents: tax === null ? null : net - tax,
  not_sales_cents: notSales,
});

test.each([
  ["no tax is known, or there is none", [sums(110n, null), sums(50n, 0n)], []],
  ["one row has tax", [sums(110n, null), sums(110n, 10n)], ["net_before_tax_cents"]],
  ["tips cancel out over the rows", [sums(1n, null, 5n), sums(1n, null, -5n)], ["not_sales_cents"]],
])("the figures that follow a table's tax, where %s", (_, rows, more) => {
  expect(shownSums(rows).slice(5)).toEqual(["tax_cents", ...more]);
});

test.each([
  ["tax is lost", sums(1100n, null, 50n), { Tax: "A$1.00 → not known" }],
  ["tax changes", sums(1100n, 0n, 50n), { Tax: "-A$1.00", "Before tax": "+A$1.00" }],
  ["a tip is found", sums(900n, 100n, 250n), { Tax: "", "Not sales": "+A$2.00" }],
])("the last columns of a preview, where %s", (_, after, cells) => {
  const change = { period: "2026-03", currency: "AUD", before: sums(1100n, 100n, 50n), after };
  const { labels, rows } = describeReportChanges([change]);
  expect([labels.slice(6), rows[0].slice(6)]).toEqual([Object.keys(cells), Object.values(cells)]);
});
