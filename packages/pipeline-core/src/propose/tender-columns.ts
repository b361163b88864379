// Columns of amounts for each way of paying.

import { allOrders, byOrder, type Fold, findAddends, ORDERS_COMPARED } from "./arithmetic.ts";
import { type Column, type Group, isUnused, type Table } from "./column.ts";
import { namesGiftCard, namesTender, tenderOfColumn } from "./makeup-names.ts";
import { findMoneyColumns, namesComponent, namesWhole } from "./money-columns.ts";

const isChange = ({ key }: Column): boolean => /^(?:cash)?change(?:given|due|amount)?$/.test(key);

/**
 * The columns that add up to each order's amount, if one is named for cash or a card. Others may have any name, as a
 * local wallet does. Those for a tender that nobody has used yet are among them, and so is the change that cash includes.
 */
export function findTenderColumns(
  table: Table,
  orders: readonly Group[],
  fold: Fold,
  amountAt: (row: number) => number,
): Column[] {
  const isTender = ({ name }: Column): boolean => namesTender(name) && !namesGiftCard(name);
  if (!table.columns.some((column) => isTender(column) && column.containsNumbers)) return [];
  const { adjustments, quantity, price } = findMoneyColumns(table);
  const known = [quantity, price, ...adjustments.map(({ column }) => column)];
  const candidates = table.columns.filter(
    (column) =>
      column.containsNumbers && !known.includes(column) && !/(?:id|no|number|count|last4)$/.test(column.key),
  );
  const named = candidates.filter((column) => namesTender(column.name) || isChange(column));
  const others = candidates.filter(
    (column) =>
      !named.includes(column) &&
      !namesWhole(column) &&
      !namesComponent(column) &&
      table.rows.some((row) => column.numberAt(row) !== amountAt(row)),
  );
  const amounts = byOrder(orders, fold, amountAt).map(Math.abs);
  // Summed lines may each have their own tenders, or each repeat the whole order's.
  for (const own of new Set<Fold>([fold, "first"])) {
    const addends = [...named, ...others].map((column) => ({
      column,
      figures: byOrder(orders, own, (row) => column.numberAt(row)).map(
        (figure) => Math.abs(figure) * (isChange(column) ? -1 : 1),
      ),
    }));
    const found = findAddends(amounts, [[]], addends);
    if (!found?.some(isTender)) continue;
    return candidates.filter(
      (column) =>
        found.includes(column) || (isUnused(column, table) && (isTender(column) || isChange(column))),
    );
  }
  return [];
}

/** For use before it is known how an order's rows combine. It is asked often, so it judges a sample. */
export function findTendersOfRows(table: Table, amountAt: (row: number) => number): Column[] {
  const step = Math.ceil(table.rows.length / ORDERS_COMPARED);
  const sample = { ...table, rows: table.rows.filter((_, at) => at % step === 0) };
  return findTenderColumns(sample, allOrders(sample, []), "first", amountAt);
}

/** The term for what a column paid. A shop may write the gift cards that were spent below zero, as it does a discount. */
export function paidTerm({ name, distinct }: Column): string {
  const figures = distinct.filter((value) => /[1-9]/.test(value));
  const isBelowZero = figures.filter((value) => /[-−(]/.test(value)).length * 2 > figures.length;
  return namesGiftCard(name) && isBelowZero ? `-${name}` : name;
}

/** The setting `tenders` for these columns. */
export function tendersFrom(columns: readonly Column[]): Record<string, unknown> {
  const terms = new Map<string, string[]>();
  for (const column of columns.filter((one) => !isChange(one))) {
    const tender = tenderOfColumn(column.name);
    terms.set(tender, [...(terms.get(tender) ?? []), paidTerm(column)]);
  }
  const cash = [...terms].find(([name]) => /cash|^bar$|contant|espèces|efectivo/.test(name))?.[1];
  for (const { name, distinct } of columns.filter(isChange))
    cash?.push(
      distinct.every((value) => /^-|^[^1-9]*$/.test(value)) && distinct.length > 1 ? name : `-${name}`,
    );
  return Object.fromEntries(
    [...terms].map(([name, sum]) => [name, sum.length > 1 || sum[0]?.startsWith("-") ? { sum } : sum[0]]),
  );
}
