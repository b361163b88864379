// The sums and products that a file's figures allow as its amount, for a person to choose from.

import type { Amount } from "./amount.ts";
import type { Column, Table } from "./column.ts";
import { findMoneyColumns } from "./money-columns.ts";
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

interface Term {
  column: Column;
  lowers: boolean;
  isRefund: boolean;
}

export function readingOf({ column, quantity, refunds, at }: Amount): Reading {
  return {
    origin: quantity ? { multiply: [quantity.name, column.name] } : { from: column.name },
    refunds,
    at,
  };
}

/** A figure that lowers the amount is subtracted, unless the file has it below zero already. */
export function termFor(column: Column, { rows }: Table, lowers = true): string {
  return lowers && !rows.some((row) => column.numberAt(row) < 0) ? `-${column.name}` : column.name;
}

function sumOf(first: Column, terms: Term[], table: Table): [string, Reading] {
  const refund = terms.find(({ isRefund }) => isRefund);
  const others = terms.filter((term) => term !== refund);
  const at = (row: number): number =>
    others.reduce(
      (sum, { column, lowers }) => sum + (lowers ? -Math.abs(column.numberAt(row)) : column.numberAt(row)),
      first.numberAt(row),
    );
  const sum = [first.name, ...others.map(({ column, lowers }) => termFor(column, table, lowers))];
  return [
    [first.name, ...terms.map(({ column, lowers }) => `${lowers ? "less" : "plus"} ${column.name}`)].join(
      " ",
    ),
    { origin: others.length > 0 ? { sum } : { from: first.name }, refunds: refund?.column, at },
  ];
}

/** Each under its name in words. `suspects` are figures whose meaning is not known. */
export function listReadings(
  { column, addends = [] }: Amount,
  table: Table,
  suspects: readonly Column[],
): [string, Reading][] {
  const money = findMoneyColumns(table);
  const isSum = (other: Column): boolean => other.containsNumbers && !/%|percent|pct|rate$/i.test(other.name);
  const terms = [
    ...[...addends, ...suspects].map((other): Term => {
      const isRefund = /return|refund/.test(other.key);
      return { column: other, lowers: isRefund, isRefund };
    }),
    ...money.adjustments
      .filter(({ kind }) => kind !== "fee")
      .map(
        ({ column, kind }): Term => ({
          column,
          lowers: kind === "discount" || kind === "refund",
          isRefund: kind === "refund",
        }),
      ),
  ]
    .filter((term) => isSum(term.column))
    .slice(0, MOST_TERMS);
  const sums = Array.from({ length: 2 ** terms.length }, (_, choice) =>
    sumOf(
      column,
      terms.filter((_, bit) => choice & (2 ** bit)),
      table,
    ),
  );
  const counts = [
    money.quantity ?? pick("quantity", table.columns),
    ...(column === money.price ? suspects : []),
  ];
  const products = counts.flatMap((count): [string, Reading][] =>
    count?.containsNumbers
      ? [
          [
            `${count.name} times ${column.name}`,
            {
              origin: { multiply: [count.name, column.name] },
              at: (row) => count.numberAt(row) * column.numberAt(row),
            },
          ],
        ]
      : [],
  );
  const swapped: [string, Reading][] = table.rows.some((row) => column.numberAt(row) < 0)
    ? [
        [
          `${column.name}, with plus and minus swapped`,
          { origin: { sum: [`-${column.name}`] }, at: (row) => -column.numberAt(row) },
        ],
      ]
    : [];
  return [...(column === money.price ? [...products, ...sums] : [...sums, ...products]), ...swapped];
}
