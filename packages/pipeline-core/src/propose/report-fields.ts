// Proposes what only reports use. None of it may change a total, or send a row of this file to quarantine.

import { LIMITS } from "../limits.ts";
import type { Amount } from "./amount.ts";
import { type Column, type Group, type Table, variesIn } from "./column.ts";
import type { Draft } from "./draft.ts";
import { findMoneyColumns, namesWhole } from "./money-columns.ts";
import { pick } from "./roles.ts";

/** No tax comes to this share of a price that includes it. A column that does has rates, or something else. */
const MOST_TAX = 0.35;

export function proposeTax(draft: Draft, table: Table, amount: Amount, field: string): void {
  const { adjustments, idleTaxes } = findMoneyColumns(table);
  const stated = adjustments.flatMap(({ column, kind }) =>
    kind === "tax" && !/%|percent|pct|taxable|exempt|free/i.test(column.name) ? column : [],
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
  if (!other && !isOneFigure && table.rows.every(fits))
    draft.set(field, tax.name, "the part of the amount that is tax");
  else
    draft.offer(
      field,
      other ? { sum: named.map(({ name }) => name) } : tax.name,
      "if this is the part of the amount that is tax, with the amount's sign",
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
