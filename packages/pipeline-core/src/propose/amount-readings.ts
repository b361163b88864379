// The sums and products that a file's figures allow as its amount, for a person to choose from.

import type { Amount } from "./amount.ts";
import { subsetsOf } from "./arithmetic.ts";
import type { Column, Table } from "./column.ts";
import { findMoneyColumns, isDeduction, type Term } from "./money-columns.ts";
import { pick } from "./purposes.ts";

const MOST_TERMS = 5;

/** One way to work out the amount. */
export interface Reading {
  /** Before refunds, as a source file has it. */
  origin: { from: string } | { sum: string[] } | { multiply: string[] };
  /** What is taken off that. */
  refunds?: Column | undefined;
  /** Before refunds. */
  at(row: number): number;
}

export function readingOf({ column, quantity, refunds, at }: Amount): Reading {
  const origin = quantity ? { multiply: [quantity.name, column.name] } : { from: column.name };
  return { origin, refunds, at };
}

/** A figure that lowers the amount is subtracted, unless the file has it below zero already. */
export function termFor(column: Column, { rows }: Table, lowers = true): string {
  return lowers && !rows.some((row) => column.numberAt(row) < 0) ? `-${column.name}` : column.name;
}

function sumOf(first: Column, terms: Term[], table: Table): [string, Reading] {
  const refund = terms.find(({ kind }) => kind === "refund");
  const others = terms.filter((term) => term !== refund);
  const signed = ({ column, kind }: Term, row: number): number =>
    isDeduction(kind) ? -Math.abs(column.numberAt(row)) : column.numberAt(row);
  const at = (row: number): number =>
    others.reduce((sum, term) => sum + signed(term, row), first.numberAt(row));
  const sum = [first.name, ...others.map(({ column, kind }) => termFor(column, table, isDeduction(kind)))];
  const steps = terms.map(({ column, kind }) => ` ${isDeduction(kind) ? "less" : "plus"} ${column.name}`);
  const origin = others.length > 0 ? { sum } : { from: first.name };
  return [first.name + steps.join(""), { origin, refunds: refund?.column, at }];
}

/** Each under its name in words. `suspects` are figures whose meaning is not known. */
export function listReadings(
  { column, addends = [] }: Amount,
  table: Table,
  suspects: readonly Column[],
): [string, Reading][] {
  const money = findMoneyColumns(table);
  const isSum = (other: Column): boolean => other.containsNumbers && !/%|percent|pct|rate$/i.test(other.name);
  const unknown = [...addends, ...suspects].map(
    (other): Term => ({ column: other, kind: /return|refund/.test(other.key) ? "refund" : "extra" }),
  );
  const terms = [...unknown, ...money.adjustments]
    .filter((term) => term.kind !== "fee" && isSum(term.column))
    .slice(0, MOST_TERMS);
  const sums = subsetsOf(terms).map((chosen) => sumOf(column, chosen, table));
  const counts = [
    money.quantity ?? pick("quantity", table.columns),
    ...(column === money.price ? suspects : []),
  ];
  const productWith = (count: Column): [string, Reading] => [
    `${count.name} times ${column.name}`,
    {
      origin: { multiply: [count.name, column.name] },
      at: (row) => count.numberAt(row) * column.numberAt(row),
    },
  ];
  const products = counts.flatMap((count) => (count?.containsNumbers ? [productWith(count)] : []));
  const readings = column === money.price ? [...products, ...sums] : [...sums, ...products];
  if (!table.rows.some((row) => column.numberAt(row) < 0)) return readings;
  const swapped: Reading = { origin: { sum: [`-${column.name}`] }, at: (row) => -column.numberAt(row) };
  return [...readings, [`${column.name}, with plus and minus swapped`, swapped]];
}
