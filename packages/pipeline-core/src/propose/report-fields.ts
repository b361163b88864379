// Proposes what only reports use. None of it may change a total, or send a row of this file to quarantine.

import { LIMITS } from "../limits.ts";
import { quote } from "../values/value.ts";
import type { Amount } from "./amount.ts";
import { type Column, type Group, readableRows, type Table, variesIn } from "./column.ts";
import { type Draft, inline, namesOf } from "./draft.ts";
import { componentOfColumn } from "./makeup-names.ts";
import { bridge, findMoneyColumns, namesWhole } from "./money-columns.ts";
import { pick } from "./purposes.ts";

/** No tax comes to this share of a price that includes it. A column that does has rates, or something else. */
const MOST_TAX = 0.35;

export function proposeTax(draft: Draft, table: Table, amount: Amount, field: string): void {
  const { amounts, adjustments, idleTaxes } = findMoneyColumns(table);
  const stated = adjustments.flatMap(({ column, kind }) =>
    kind === "tax" &&
    !componentOfColumn(column.name) &&
    !/%|percent|pct|taxable|exempt|free/i.test(column.name)
      ? column
      : [],
  );
  // With no tax yet, only its name can show that the amount would include some.
  const named = stated.length === 0 && namesWhole(amount.column) ? idleTaxes : stated;
  const totals = named.filter(({ key }) => /total/.test(key));
  const [tax, other] = totals.length === 1 ? totals : named;
  if (!tax) {
    draft.offer(
      "fields.tax",
      { included: "10%" },
      "if every amount includes one rate; or name a column. Without it, reports give no tax",
    );
    return;
  }
  const fits = (row: number): boolean => {
    const [part, whole] = [tax.numberAt(row), amount.at(row)];
    return part === 0 || (part / whole > 0 && Math.abs(part) <= Math.abs(whole) * MOST_TAX + 0.01);
  };
  const isOneFigure =
    named === stated && tax.distinct.length === 1 && new Set(table.rows.map(amount.at)).size > 1;
  const leadToAmount = (part: Column): boolean =>
    bridge(part, amount.column, { adjustments }, table)?.filter((kind) => kind === "tax").length ===
    named.length;
  const value = other ? { sum: namesOf(named) } : tax.name;
  if (other ? amounts.some(leadToAmount) : !isOneFigure && readableRows(amount.column, table).every(fits))
    draft.set(
      field,
      value,
      other ? "the parts of the amount that are tax" : "the part of the amount that is tax",
    );
  else draft.offer(field, value, "if this is the part of the amount that is tax, with the amount's sign");
}

/** `refunds` has the sum paid back so far. */
export function proposeRefundTax(draft: Draft, table: Table, refunds: Column): void {
  const [tax, other] = findMoneyColumns(table).adjustments.filter(({ kind }) => kind === "refundTax");
  if (!tax || other) return;
  const fits = (row: number): boolean =>
    tax.column.numberAt(row) >= 0 &&
    tax.column.numberAt(row) <= Math.abs(refunds.numberAt(row)) * MOST_TAX + 0.01;
  if (table.rows.every(fits))
    draft.set("fields.refunded_tax", tax.column.name, "the tax within the sum paid back");
}

/** Summed lines add up their refunds too, so an order's own sum that each line repeats would count several times. */
export function askAboutRepeatedRefunds(
  draft: Draft,
  summed: readonly Group[],
  { refunds, at }: Amount,
): void {
  const field = ["refunded", "refunded_cents"].find((name) => draft.field(name));
  if (!refunds || !field) return;
  const repeats = (order: Group): boolean =>
    order.every((row) => refunds.numberAt(row) !== 0) &&
    !variesIn(order, refunds) &&
    new Set(order.map(at)).size > 1;
  if (!summed.some(repeats)) return;
  const own = draft.field(field);
  draft.leaveOpen(
    `fields.${field}`,
    `${quote(refunds.name)} is the same on every line of an order. If it is each line's own, write ${inline(own)}. If it is the whole order's, export it on one of its lines only.`,
    [own, "each line has its own refund"],
  );
}

const DIMENSIONS = ["store", "category", "product"] as const;

/** `folded` are the orders of several rows whose amount is not summed from them. */
export function proposeDimensions(draft: Draft, table: Table, folded: readonly Group[]): void {
  const fits = (column: Column): boolean =>
    !draft.uses(column.name) &&
    !folded.some((order) => variesIn(order, column)) &&
    column.distinct.every((value) => value.length <= LIMITS.textBytes);
  const found = DIMENSIONS.flatMap((name) => {
    const column = pick(name, table.columns, fits);
    return column ? [[name, { from: column.name, optional: true }]] : [];
  });
  if (found.length > 0) draft.set("dimensions", Object.fromEntries(found), "reports can be split by these");
}
