import { matchKey } from "../mapping/translate.ts";
import { NO_FIGURE, readNumberSpelling } from "../values/number-spelling.ts";
import { columnKey } from "../values/text.ts";

const VALUES_JUDGED = 500;

/** A filler says nothing of what its column holds. Most rows of a column of refunds may have one. */
const isFiller = (value: string): boolean =>
  NO_FIGURE.test(value) || /^(?:#?n\/?a|nan|none|nil)$/i.test(value);

/** One column of a file, or one dotted path into its JSON. Each value is held once, since most repeat. */
export class Column {
  /** As a source file would name it. */
  readonly name: string;
  readonly key: string;
  /** Without the empty value, in the order in which they first come. */
  readonly distinct: string[] = [];
  /** By row, from 1 for the first of `distinct`. A row that has no value has 0, or lies past the end. */
  readonly #codes: number[] = [];
  readonly #codeOf = new Map<string, number>();
  #numbers: number[] | undefined;

  constructor(name: string, key: string = columnKey(name)) {
    this.name = name;
    this.key = key;
  }

  has(value: string): boolean {
    return this.#codeOf.has(value);
  }

  set(row: number, value: string): void {
    let code = this.#codeOf.get(value);
    if (code === undefined) {
      // A value is a slice of the text that was read with it, and would keep all of that in memory.
      const copy = structuredClone(value);
      code = copy === "" ? 0 : this.distinct.push(copy);
      this.#codeOf.set(copy, code);
    }
    if (code === 0) return;
    while (this.#codes.length < row) this.#codes.push(0);
    this.#codes[row] = code;
  }

  at(row: number): string {
    return this.distinct[(this.#codes[row] ?? 0) - 1] ?? "";
  }

  /** As a float, which is enough to compare columns by. 0 where the row has no number. */
  numberAt(row: number): number {
    if (!this.#numbers) {
      const readings = this.distinct.map((value) => readNumberSpelling(value)?.readings);
      const mark = readings.some((reading) => reading?.[","] != null && reading["."] === null) ? "," : ".";
      this.#numbers = readings.map((reading) => Number(reading?.[mark] ?? 0));
    }
    return this.#numbers[(this.#codes[row] ?? 0) - 1] ?? 0;
  }

  /** Allows for a few bad rows. */
  mostly(fits: (value: string) => boolean): boolean {
    const judged: string[] = [];
    for (let row = 0; row < this.#codes.length && judged.length < VALUES_JUDGED; row++)
      if (this.#codes[row] && !isFiller(this.at(row))) judged.push(this.at(row));
    return judged.length > 0 && judged.filter(fits).length >= judged.length * 0.6;
  }

  get isEmpty(): boolean {
    return this.distinct.every(isFiller);
  }

  get containsNumbers(): boolean {
    return this.mostly((value) => readNumberSpelling(value) !== null);
  }
}

/** The columns of a file, and those of its rows that are still taken for orders. */
export interface Table {
  columns: readonly Column[];
  rows: readonly number[];
  /** The column that a person says has the refunds, whatever it is called. Null if they say that none has. */
  refunds?: Column | null | undefined;
}

/** Rows that belong together. */
export type Group = readonly number[];

/** Splits groups by a value, and keeps those that still have several rows. */
export function splitGroups(groups: readonly Group[], valueAt: (row: number) => string | number): Group[] {
  return groups.flatMap((group) => {
    const parts = new Map<string | number, number[]>();
    for (const row of group) {
      const value = valueAt(row);
      const part = parts.get(value);
      if (part) part.push(row);
      else parts.set(value, [row]);
    }
    return [...parts.values()].filter((part) => part.length > 1);
  });
}

/** Whether a column has two values among these rows that differ in more than case or formatting. A blank is none. */
export function variesIn(group: Group, column: Column): boolean {
  const first = column.at(group.find((row) => column.at(row) !== "") ?? -1);
  const differs = (value: string): boolean =>
    value !== "" && value !== first && matchKey(value) !== matchKey(first);
  return group.some((row) => differs(column.at(row)));
}

export function valuesIn(rows: readonly number[], column: Column): string[] {
  const values = new Set<string>();
  for (const row of rows) values.add(column.at(row));
  return [...values];
}

export function without(table: Table, isLeftOut: (row: number) => boolean): Table {
  return { ...table, rows: table.rows.filter((row) => !isLeftOut(row)) };
}

export function withoutSkipped(table: Table, skip: Record<string, string[]>): Table {
  const filters = table.columns.filter(({ name }) => Object.hasOwn(skip, name));
  return without(table, (row) => filters.some((column) => skip[column.name]?.includes(column.at(row))));
}

export const isUnused = (column: Column, { rows }: Table): boolean =>
  rows.every((row) => column.numberAt(row) === 0);

/** A row whose amount is unreadable goes to quarantine, so it must not decide how the other rows' tax or refunds are read. */
export const readableRows = (amount: Column, { rows }: Table): number[] =>
  rows.filter((row) => amount.at(row) === "" || readNumberSpelling(amount.at(row)) !== null);
