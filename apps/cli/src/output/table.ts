import type { Column } from "@countonce/pipeline/lists";
import { formatCount, formatMoney, plural, printable, shortId } from "@countonce/pipeline-core/display";
import stringWidth from "string-width";
import { paint } from "./terminal.ts";

function cellText<Row>(row: Row, { key, kind }: Column<Row>): string {
  const value = row[key];
  if (value === null || value === undefined) return "";
  if (typeof value === "boolean") return value ? "yes" : "";
  switch (kind) {
    case "count":
      return formatCount(value as number);
    case "money":
      return formatMoney(value as bigint, (row as { currency: string }).currency);
    case "time":
      return String(value).slice(0, 19).replace("T", " ");
    case "hash":
      return shortId(String(value));
    default:
      return printable(String(value));
  }
}

function widen(widths: number[], cells: string[]): void {
  for (const [i, text] of cells.entries()) widths[i] = Math.max(widths[i] ?? 0, stringWidth(text));
}

function align(cells: string[], widths: number[], alignRight: (column: number) => boolean): string {
  const padded = cells.map((text, i) => {
    const padding = " ".repeat((widths[i] ?? 0) - stringWidth(text));
    return alignRight(i) ? padding + text : text + padding;
  });
  return padded.join("  ").trimEnd();
}

/** Lines of aligned cells. */
export function alignCells(lines: string[][], alignRight: (column: number) => boolean): string[] {
  const widths: number[] = [];
  for (const cells of lines) widen(widths, cells);
  return lines.map((cells) => align(cells, widths, alignRight));
}

/** Holds only its cells' text, as one string for each chunk of rows, so that 250,000 rows take about 40 MB. */
export class TextTable<Row> {
  readonly #columns: Column<Row>[];
  readonly #labels: string[];
  readonly #widths: number[] = [];
  readonly #chunks: string[] = [];
  readonly #unused: Set<Column<Row>>;

  constructor(columns: readonly Column<Row>[]) {
    this.#columns = columns.filter((column) => !column.detail);
    this.#labels = this.#columns.map(({ label, kind }) => (kind === "time" ? `${label} (UTC)` : label));
    this.#unused = new Set(this.#columns.filter(({ isRare }) => isRare));
    widen(this.#widths, this.#labels);
  }

  get isEmpty(): boolean {
    return this.#chunks.length === 0;
  }

  add(rows: readonly Row[]): this {
    const lines = rows.map((row) => this.#columns.map((column) => cellText(row, column)));
    for (const cells of lines) widen(this.#widths, cells);
    for (const column of this.#unused) if (rows.some((row) => row[column.key])) this.#unused.delete(column);
    if (lines.length > 0) this.#chunks.push(JSON.stringify(lines));
    return this;
  }

  *pieces(styled = true): Generator<string> {
    const shown = <Item>(all: Item[]): Item[] =>
      all.filter((_, i) => !this.#unused.has(this.#columns[i] as Column<Row>));
    const [columns, widths] = [shown(this.#columns), shown(this.#widths)];
    const isNumber = (i: number): boolean => ["number", "count", "money"].includes(columns[i]?.kind ?? "");
    const header = align(shown(this.#labels), widths, isNumber);
    yield `${styled ? paint("bold", header) : header}\n`;
    for (const chunk of this.#chunks)
      yield (JSON.parse(chunk) as string[][])
        .map((cells) => `${align(shown(cells), widths, isNumber)}\n`)
        .join("");
  }
}

/** With a plain header, for a table within a message. */
export function renderTable<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string {
  return [...new TextTable(columns).add(rows).pieces(false)].join("");
}

/** A line for each of the first items, and then one such as `and 3 more files`, which ends with `where`. */
export function firstLines<Item>(
  items: readonly Item[],
  most: number,
  noun: string,
  line: (item: Item) => string,
  where = "",
): string[] {
  const lines = items.slice(0, most).map(line);
  return items.length > most
    ? [...lines, `and ${plural(items.length - most, `more ${noun}`)}${where}`]
    : lines;
}
