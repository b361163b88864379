import { LIMITS } from "../limits.ts";
import { scalarContent } from "../payload/canonical.ts";
import { type Cell, ExactNumber, type RowChunk } from "../row.ts";
import { readNumberSpelling } from "../values/number-spelling.ts";
import { columnKey } from "../values/text.ts";
import { readTimeSpelling } from "../values/time-spelling.ts";

const DEEPEST_PATH = 4;
const VALUES_JUDGED = 500;

/** One column of a sample, or one dotted path into its JSON. */
export class Column {
  readonly name: string;
  readonly key: string;
  /** By row; empty where the row has none. */
  readonly values: string[];

  constructor(name: string, rows: number) {
    this.name = name;
    this.key = columnKey(name);
    this.values = Array(rows).fill("");
  }

  get filled(): string[] {
    return this.values.filter((value) => value !== "");
  }

  get distinct(): string[] {
    return [...new Set(this.filled)];
  }

  /** Allows for a few bad rows. */
  mostly(fits: (value: string) => boolean): boolean {
    const judged = this.filled.slice(0, VALUES_JUDGED);
    return judged.length > 0 && judged.filter(fits).length >= judged.length * 0.7;
  }
}

export const isTime = (value: string): boolean => {
  const readings = readTimeSpelling(value)?.readings;
  return Boolean(readings?.dmy ?? readings?.mdy);
};
export const isUnixTime = (value: string): boolean => /^1\d{9}(?:\.\d+)?$/.test(value);
export const isTimeOfDay = (value: string): boolean =>
  /^\d\d?:\d\d/.test(value) && isTime(`2000-01-01 ${value}`);
export const isNumber = (value: string): boolean => readNumberSpelling(value) !== null;

/** The first rows of a file, by column. */
export function sampleColumns(chunks: readonly RowChunk[]): Column[] {
  const rows = chunks.flatMap((chunk) => chunk.rows).filter((row) => "cells" in row);
  const columns = new Map(
    (chunks[0]?.header ?? []).map((name) => [name.trim(), new Column(name.trim(), rows.length)]),
  );

  function add(name: string, cell: Cell, row: number, depth: number): void {
    if (Array.isArray(cell)) return;
    if (typeof cell === "object" && cell !== null && !(cell instanceof ExactNumber)) {
      if (depth < DEEPEST_PATH)
        for (const [key, member] of Object.entries(cell)) add(`${name}.${key}`, member, row, depth + 1);
      return;
    }
    if (!columns.has(name) && columns.size < LIMITS.columns) columns.set(name, new Column(name, rows.length));
    const column = columns.get(name);
    // Text keeps its spelling, which shows how the file writes numbers.
    if (column) column.values[row] = typeof cell === "string" ? cell.trim() : scalarContent(cell);
  }
  for (const [row, { columns: names, cells }] of rows.entries()) {
    for (const [i, name] of names.entries()) add(name.trim(), cells[i] ?? null, row, 1);
  }
  return [...columns.values()].filter((column) => column.name !== "");
}
