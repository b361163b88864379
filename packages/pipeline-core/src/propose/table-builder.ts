import { CountonceError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { type Cell, ExactNumber, type RowChunk } from "../rows/row.ts";
import { cleanText, columnKey } from "../values/text.ts";
import { Column, type Table } from "./column.ts";
import { pick } from "./purposes.ts";

const DEEPEST_PATH = 4;
/** The start of a file that is held whole. */
const START = { rows: 50_000, bytes: 16 * 1024 ** 2 };
const FEW_VALUES = 100;

type Cells = [column: Column, value: string][];

/** `-12.50` has the shape `-9.9`, and `0.00` its own. */
const shapeOf = (value: string): string => value.replace(/[1-9]\d*/g, "9");

/**
 * Gathers a file's rows by column. After the start of a long file it keeps only the rows that can teach something: those
 * with a new word or a new shape of number, such as the first refund, and further rows of the orders that it has.
 */
export class TableBuilder {
  /** The words that start rows of the wrong width, as `Closing balance` does. */
  readonly footers = new Set<string>();
  readonly #columns = new Map<string, Column>();
  readonly #references = new WeakMap<readonly string[], string[]>();
  #rows = 0;
  #bytes = 0;
  readonly #read = { rows: 0, bytes: 0 };
  readonly #shapes = new Map<Column, Set<string>>();
  #id: Column | null | undefined;

  add({ header, rows }: RowChunk): void {
    for (const name of header ? this.#referencesOf(header) : []) this.#column(name);
    for (const row of rows) {
      this.#read.bytes += row.text.length;
      if (!("cells" in row)) {
        const label = row.fields?.[0]?.trim();
        if (label && !/\d/.test(label) && this.footers.size < FEW_VALUES) this.footers.add(label);
        continue;
      }
      this.#read.rows++;
      const cells: Cells = [];
      for (const [i, name] of this.#referencesOf(row.columns).entries())
        this.#flatten(cells, name, row.cells[i] ?? null, 1);
      if (!this.#isWanted(cells)) continue;
      for (const [column, value] of cells) column.set(this.#rows, value);
      this.#rows++;
      this.#bytes += row.text.length;
    }
    if (this.#read.rows <= LIMITS.proposalRows && this.#read.bytes <= LIMITS.proposalBytes) return;
    throw new CountonceError(
      "past_limit",
      `A source is proposed from a file of up to ${LIMITS.proposalRows.toLocaleString("en")} rows and ` +
        `${LIMITS.proposalBytes / 1024 ** 2} MiB. Use a shorter export, such as a month's; the source will load this one too.`,
    );
  }

  table(): Table {
    const rows = Array.from({ length: this.#rows }, (_, row) => row);
    const columns = [...this.#columns.values()].filter((column) => column.name !== "");
    // Twins that agree throughout are one column, under their plain name.
    return {
      rows,
      columns: columns.flatMap((column) => {
        const name = column.name.replace(/#\d+$/, "");
        const twins = columns.filter(
          (other) => other.name !== name && other.name.replace(/#\d+$/, "") === name,
        );
        if (twins.length < 2 || twins.some((twin) => rows.some((row) => twin.at(row) !== column.at(row))))
          return column;
        if (column !== twins[0]) return [];
        const plain = new Column(name);
        for (const row of rows) plain.set(row, column.at(row));
        return plain;
      }),
    };
  }

  /** Rows of known orders may add half as much again as the start, and new rows another half. */
  #isWanted(cells: Cells): boolean {
    const held = Math.max(this.#rows / START.rows, this.#bytes / START.bytes);
    if (held < 1 || held >= 2) return held < 1;
    if (this.#id === undefined) this.#id = pick("order_id", [...this.#columns.values()]) ?? null;
    return cells.some(([column, value]) =>
      column.has(value) ? held < 1.5 && column === this.#id && value !== "" : this.#isNew(column, value),
    );
  }

  #isNew(column: Column, value: string): boolean {
    const shapes = this.#shapes.get(column) ?? new Set(column.distinct.map(shapeOf));
    this.#shapes.set(column, shapes);
    if (value === "" || column.distinct.length < FEW_VALUES) return true;
    return shapes.size < FEW_VALUES && shapes.size < shapes.add(shapeOf(value)).size;
  }

  /** Columns of one name are `Name#1` and `Name#2`. */
  #referencesOf(columns: readonly string[]): string[] {
    let references = this.#references.get(columns);
    if (!references) {
      const names = columns.map((name) => name.trim());
      references = names.map((name, at) => {
        if (name === "" || names.indexOf(name) === names.lastIndexOf(name)) return name;
        const nth = names.slice(0, at + 1).filter((other) => columnKey(other) === columnKey(name)).length;
        this.#column(`${name}#${nth}`, columnKey(name));
        return `${name}#${nth}`;
      });
      this.#references.set(columns, references);
    }
    return references;
  }

  #column(name: string, key?: string): Column | undefined {
    if (!this.#columns.has(name) && this.#columns.size < LIMITS.columns)
      this.#columns.set(name, new Column(name, key));
    return this.#columns.get(name);
  }

  #flatten(cells: Cells, name: string, cell: Cell, depth: number): void {
    if (Array.isArray(cell)) {
      // Of lists, only refunds and payments are proposed. Their first item shows where the figures are.
      if (/refund|return|(?:payment|tender)s?$/i.test(name) && cell[0] !== undefined)
        this.#flatten(cells, `${name}[]`, cell[0], depth);
    } else if (typeof cell === "object" && cell !== null && !(cell instanceof ExactNumber)) {
      if (depth < DEEPEST_PATH)
        for (const [key, member] of Object.entries(cell))
          this.#flatten(cells, `${name}.${key}`, member, depth + 1);
    } else {
      // Each value keeps its spelling, which shows how the file writes numbers.
      const column = this.#column(name);
      if (column)
        cells.push([column, cell instanceof ExactNumber ? cell.text : cleanText(String(cell ?? ""))]);
    }
  }
}
