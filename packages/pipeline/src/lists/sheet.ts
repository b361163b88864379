// A list as a sheet of a workbook.

import type { Column, ColumnKind } from "@countonce/db/lists";
import { MINOR_DIGITS } from "@countonce/pipeline-core";
import { majorUnits } from "@countonce/pipeline-core/display";
import type { Cell, Decimal, Rows, Sheet } from "../report/xlsx.ts";

type Values = Record<string, unknown>;

const WIDTHS: Record<ColumnKind, number> = { text: 16, number: 9, count: 13, money: 15, time: 20, hash: 68 };

/** The columns that hold sentences or the names of files. */
const WIDE: Record<string, number> = { message: 70, note: 50, stored: 30, file_name: 32, cause: 32 };

export function moneyCell(cents: bigint, currency: string): Decimal {
  return { text: majorUnits(cents, currency), places: MINOR_DIGITS.get(currency) ?? 2 };
}

/** As `2026-03-02 09:30:00`, in UTC. */
export const timeCell = (instant: string): string => instant.slice(0, 19).replace("T", " ");

function cellOf(row: Values, { key, kind }: Pick<Column<Values>, "key" | "kind">): Cell {
  const value = row[key];
  if (value === null || value === undefined) return null;
  if (kind === "money") return moneyCell(value as bigint, row.currency as string);
  if (kind === "count") return { text: String(value), places: 0 };
  if (kind === "number") return { text: String(value) };
  return kind === "time" ? timeCell(String(value)) : String(value);
}

/** Each currency gets a total of the `summed` columns. An amount that is not known leaves its total blank too. */
export function sheetOfList<Row extends object>(
  name: string,
  columns: readonly Column<Row>[],
  chunks: AsyncIterable<Row[]>,
  summed: readonly (keyof Row & string)[] = [],
): Sheet {
  const headings = columns.map(({ label, kind }) => (kind === "time" ? `${label} (UTC)` : label));
  const cellsOf = (row: Values): Cell[] => columns.map((column) => cellOf(row, column));
  const totals = new Map<unknown, Values>();
  function add(row: Values): void {
    const total = totals.get(row.currency) ?? { currency: row.currency };
    totals.set(row.currency, total);
    for (const key of summed) {
      const [sum = 0n, cents] = [total[key] as bigint | null | undefined, row[key] as bigint | null];
      total[key] = sum === null || cents === null ? null : sum + cents;
    }
  }
  async function* table(): AsyncGenerator<Rows> {
    yield { cells: [headings], bold: true };
    let isEmpty = true;
    for await (const rows of chunks as AsyncIterable<Values[]>) {
      isEmpty &&= rows.length === 0;
      if (summed.length > 0) rows.forEach(add);
      yield { cells: rows.map(cellsOf) };
    }
    if (isEmpty) yield { cells: [["None"]] };
    yield { cells: [...totals.values()].map((total) => ["Total", ...cellsOf(total).slice(1)]), bold: true };
  }
  const widths = columns.map(({ key, kind }, i) =>
    Math.max(WIDE[key] ?? WIDTHS[kind], (headings[i]?.length ?? 0) + 2),
  );
  return { name, widths, chunks: table() };
}
