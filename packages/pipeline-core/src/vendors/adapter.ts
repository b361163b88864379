import Big from "big.js";
import { cellsAt, findName, parsePath } from "../mapping/path.ts";
import { type Cell, ExactNumber, type TableQuirks } from "../rows/row.ts";
import { plainDecimal } from "../values/decimal.ts";
import { type DecimalMark, type NumberSpelling, readNumberSpelling } from "../values/number-spelling.ts";
import { remembering } from "../values/remembering.ts";
import { textOf, toValue } from "../values/value.ts";

/** What only an adapter knows of a row of a provider's statement. */
export interface StatementHints {
  /** How far its payout has come, from 0 for a pending row to 9. */
  stage: number;
  /** How fully its file states it, from 0 to 999. */
  detail: number;
  /** The tender whose money the provider pays out for this row, if that is not the one which the source settles. */
  tender?: string | undefined;
  /** The currency that the buyer was charged in, if the amount is in another. */
  chargedIn?: string | undefined;
  /** `StatementRow.tax_of`. */
  taxOf?: string;
}

/** What an adapter makes of one record. */
export interface Verdict {
  /** Keys to add or replace. One that is undefined is left as it is. */
  set?: Record<string, Cell | undefined>;
  /** The record is no order. */
  skip?: boolean;
  /** Why it cannot be counted with certainty, as sentences. */
  doubt?: string | undefined;
  /** It has another order's id. */
  reusesId?: boolean;
  /** Its order may have lines of other days, as one that is shipped in parts has. */
  spansDays?: boolean;
  /** It states more than the vendor's other form of this record, and so outranks that one within a second. */
  isFuller?: boolean;
  /** Its own columns show that goods came back against its tax, tip or gift card, so those need not fit within its amount. */
  isExchange?: boolean;
  hints?: StatementHints;
  /** What `adaptOrder` needs of this line. `product` is blanked for a source that has no such dimension. */
  facts?: Record<string, string>;
}

/**
 * Works out what no single column of a vendor's record states, in the vendor's own terms. Its name is stored with its
 * sources, so one that would give a released record another payload needs a new name.
 */
export interface Adapter {
  /** The columns that it sets in every row of a table, whether the file has them or not. */
  columns?: readonly string[];
  /** For each required key that it sets, the file's own key that this comes from, for messages. */
  origins?: Record<string, string>;
  table?: TableQuirks;
  /** The ids that it makes by `reusesId` have their time's seconds. Only ids that a release has stored should: others use `toMinute`. */
  hasSecondsInIds?: true;
  /** Further records that a JSON record stands for. Each is a copy of it with these keys replaced. */
  implies?(record: VendorRecord): Record<string, Cell>[];
  adapt(record: VendorRecord): Verdict;
  /** The `lines` that `adaptOrder` is for. Default: first. */
  lines?: "sum";
  /** Works out from the `facts` of all an order's lines what no one line states. */
  adaptOrder?(lines: VendorRecord[]): Record<string, Cell>;
}

/** The decimal mark by which to read a figure. It is asked for each figure that the two marks read differently. */
export type MarkFinder = (readings: NumberSpelling["readings"], text: string, line: number) => DecimalMark;

/** Rows of one file share their array of names, and comparing names loosely is slow. */
const looseMatches = new WeakMap<readonly string[], Map<string, number>>();

const stepsOf = remembering((reference: string) => {
  const [head = "", ...path] = parsePath(reference);
  return { head, path };
});

/** A row, or an object within one, read by the paths of a source file. */
export class VendorRecord {
  readonly #names: readonly string[];
  readonly #cells: readonly Cell[];
  readonly #markOf: MarkFinder;
  readonly #line: number;

  constructor(names: readonly string[], cells: readonly Cell[], markOf: MarkFinder = () => ".", line = 0) {
    this.#markOf = markOf;
    this.#line = line;
    this.#names = names;
    this.#cells = cells;
  }

  /** Undefined if the record lacks it. */
  cell(reference: string): Cell | undefined {
    const { head, path } = stepsOf(reference);
    return path.length === 0 ? this.#cellNamed(head) : this.#cellsAt(reference)[0];
  }

  text(reference: string): string {
    return textOf(toValue(this.cell(reference)));
  }

  word(reference: string): string {
    return this.text(reference).toLowerCase();
  }

  /** Null unless it is a plain number, as an API writes one. */
  number(reference: string): Big | null {
    const number = plainDecimal(this.text(reference));
    return number === null ? null : new Big(number);
  }

  /** A table's amount, however it is written, such as `-$1,200.50` or `12,50`. Null if it is none. */
  figure(reference: string): Big | null {
    const value = toValue(this.cell(reference));
    if (typeof value !== "string") return this.number(reference);
    const readings = value === "" ? undefined : readNumberSpelling(value)?.readings;
    if (!readings) return null;
    const mark = readings["."] === readings[","] ? "." : this.#markOf(readings, value, this.#line);
    const number = readings[mark] ?? readings["."] ?? readings[","];
    return number ? new Big(number) : null;
  }

  /** The objects at a path such as `refunds[]`. */
  each(reference: string): VendorRecord[] {
    return this.#cellsAt(reference).flatMap((cell) =>
      cell && typeof cell === "object" ? new VendorRecord(Object.keys(cell), Object.values(cell)) : [],
    );
  }

  #cellsAt(reference: string): Cell[] {
    const { head, path } = stepsOf(reference);
    const cell = this.#cellNamed(head);
    return path.length === 0 && cell !== undefined ? [cell] : cellsAt(cell, path);
  }

  #cellNamed(name: string): Cell | undefined {
    const position = this.#positionOf(name);
    // V8 looks an index below zero up as a property's name, which is slow.
    return position < 0 ? undefined : this.#cells[position];
  }

  #positionOf(name: string): number {
    const exact = this.#names.indexOf(name);
    if (exact >= 0) return exact;
    const known = looseMatches.get(this.#names) ?? new Map<string, number>();
    const position = known.get(name);
    if (position !== undefined) return position;
    looseMatches.set(this.#names, known.set(name, findName(this.#names, name)));
    return known.get(name) as number;
  }
}

export const ZERO = new Big(0);

export const least = (a: Big, b: Big): Big => (b.lt(a) ? b : a);
export const most = (a: Big, b: Big): Big => (b.gt(a) ? b : a);

export function numberCell(number: Big): ExactNumber {
  return new ExactNumber(number.toFixed());
}

export function sumOf(numbers: (Big | null)[]): Big {
  return numbers.reduce<Big>((sum, number) => sum.plus(number ?? 0), ZERO);
}

/** A vendor's words with no spaces or punctuation, and short enough to be a part of an id. */
export function asIdPart(words: string): string {
  return words.replace(/[^\p{L}\p{N}]+/gu, "_").slice(0, 100);
}

/** A time without its seconds, which a spreadsheet may drop. */
export function toMinute(time: string): string {
  return time.replace(/(\d:\d\d):\d\d(?:\.\d+)?/, "$1");
}

/** Whether a cell, however its amount is spelled, is neither empty nor zero. */
export function hasFigure(text: string): boolean {
  return /[1-9]/.test(text);
}
