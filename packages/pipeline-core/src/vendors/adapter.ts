import Big from "big.js";
import { cellsAt, findName, parsePath } from "../mapping/path.ts";
import { type Cell, ExactNumber } from "../rows/row.ts";
import { plainDecimal } from "../values/decimal.ts";
import { textOf, toValue } from "../values/value.ts";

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
}

/**
 * Works out what no single column of a vendor's record states, in the vendor's own terms. Its name is stored with its
 * sources, so one that would give a released record another payload needs a new name.
 */
export interface Adapter {
  /** The columns that it sets in every row of a table, whether the file has them or not. */
  columns?: readonly string[];
  adapt(record: VendorRecord): Verdict;
}

/** A row, or an object within one, read by the paths of a source file. */
export class VendorRecord {
  readonly #names: readonly string[];
  readonly #cells: readonly Cell[];

  constructor(names: readonly string[], cells: readonly Cell[]) {
    this.#names = names;
    this.#cells = cells;
  }

  /** Undefined if the record lacks it. */
  cell(reference: string): Cell | undefined {
    return this.#cellsAt(reference)[0];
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

  /** The objects at a path such as `refunds[]`. */
  each(reference: string): VendorRecord[] {
    return this.#cellsAt(reference).flatMap((cell) =>
      cell && typeof cell === "object" ? new VendorRecord(Object.keys(cell), Object.values(cell)) : [],
    );
  }

  #cellsAt(reference: string): Cell[] {
    const [head = "", ...path] = parsePath(reference);
    // Most names are exact, and a wide record's others need not be compared.
    const exact = this.#names.indexOf(head);
    return cellsAt(this.#cells[exact < 0 ? findName(this.#names, head) : exact], path);
  }
}

export const ZERO = new Big(0);

export function numberCell(number: Big): ExactNumber {
  return new ExactNumber(number.toFixed());
}

export function sumOf(numbers: (Big | null)[]): Big {
  return numbers.reduce<Big>((sum, number) => sum.plus(number ?? 0), ZERO);
}

/** Whether a cell, however its amount is spelled, is neither empty nor zero. */
export function hasFigure(text: string): boolean {
  return /[1-9]/.test(text);
}
