// Finds the columns that add up to each order's amount.

import type { Column, Group, Table } from "./column.ts";

export const ORDERS_COMPARED = 2000;
/** A column that is seldom filled, as gift cards are, is also compared in this many orders that have it. */
const RARE_ORDERS_COMPARED = 50;
const MOST_TERMS = 9;
const MOST_MISFITS = 0.05;

export type Fold = "sum" | "first";

/** Every order of a table, given those that have several rows. */
export function allOrders({ rows }: Table, ofSeveralRows: readonly Group[]): Group[] {
  const grouped = new Set(ofSeveralRows.flat());
  return [...ofSeveralRows, ...rows.flatMap((row) => (grouped.has(row) ? [] : [[row]]))];
}

/** Each order's figure: the sum of its rows, or the first that it has. */
export function byOrder(orders: readonly Group[], fold: Fold, at: (row: number) => number): number[] {
  return orders.map((order) =>
    order.reduce((figure, row) => (fold === "sum" ? figure + at(row) : figure || at(row)), 0),
  );
}

export interface Addend {
  column: Column;
  /** By order, signed as they add to the amount. */
  figures: number[];
}

/**
 * The fewest addends that lead from one of the `starts` to the `amounts` in the most orders, or null if none do in nearly
 * all. An order in which they come to nothing, as one that is not paid yet, is no misfit while three in four have figures.
 */
export function findAddends(
  amounts: readonly number[],
  starts: readonly (readonly number[])[],
  addends: readonly Addend[],
): Column[] | null {
  const step = Math.ceil(amounts.length / ORDERS_COMPARED);
  const places = [...amounts.keys()];
  const terms = addends.filter(({ figures }) => figures.some(Boolean)).slice(0, MOST_TERMS);
  const compared = [
    ...new Set([
      ...places.filter((at) => at % step === 0),
      ...terms.flatMap(({ figures }) => places.filter((at) => figures[at]).slice(0, RARE_ORDERS_COMPARED)),
    ]),
  ];
  const missesOf = (start: readonly number[], chosen: readonly Addend[]): number => {
    let [misfits, blanks] = [0, 0];
    for (const at of compared) {
      const sum = chosen.reduce((all, { figures }) => all + (figures[at] ?? 0), start[at] ?? 0);
      if (Math.abs(sum - (amounts[at] ?? 0)) < 0.015) continue;
      if (sum === 0) blanks++;
      else misfits++;
      if (misfits > compared.length * MOST_MISFITS || blanks > compared.length / 4) return Infinity;
    }
    return misfits + blanks;
  };
  let best: { misses: number; chosen: Addend[] | null } = { misses: Infinity, chosen: null };
  for (const chosen of subsetsOf(terms).sort((a, b) => a.length - b.length))
    for (const start of starts) {
      const misses = missesOf(start, chosen);
      if (misses < best.misses) best = { misses, chosen };
      if (misses === 0) return chosen.map(({ column }) => column);
    }
  return best.chosen?.map(({ column }) => column) ?? null;
}

/** The empty one comes first. */
export function subsetsOf<Item>(items: readonly Item[]): Item[][] {
  const subsets: Item[][] = [[]];
  for (const item of items) subsets.push(...subsets.map((subset) => [...subset, item]));
  return subsets;
}
