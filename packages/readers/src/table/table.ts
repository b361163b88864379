import { CountonceError, LIMITS, type ReadOptions, type Row } from "@countonce/pipeline-core";
import { type SplitRow, swallowingQuote } from "../delimited/fields.ts";
import { isBlank } from "../lines.ts";
import { notText, tooManyColumns } from "../refusals.ts";
import type { HeaderChoice } from "./header.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells binary data from a header
const CONTROL_CHARACTER = /[\0-\x08\x0e-\x19]/;
const SPLIT_NUMBER = /(?:^|,)[^\d,]{0,4}\d+,\d{2,3}(?:\.\d+)?[^\d,]{0,4},/;

/** Holds rows against a header. */
export class Table {
  /** The header's names, without its trailing blank ones. */
  readonly header: readonly string[];
  /** With them, for the rows that have a value under one. */
  readonly #allColumns: readonly string[];
  /** The header as it is written, to know it again. */
  readonly #written: readonly string[];
  readonly #choice: HeaderChoice;
  readonly #options: ReadOptions;
  #repeats = 0;

  constructor(line: number, fields: readonly string[], choice: HeaderChoice, options: ReadOptions) {
    if (fields.some((field) => CONTROL_CHARACTER.test(field))) {
      throw notText("binary data, or text in another `encoding`");
    }
    const width = filledWidth(fields);
    if (width > LIMITS.columns) throw tooManyColumns(line);
    this.#allColumns = fields.slice(0, LIMITS.columns).map((field) => (isBlank(field) ? "" : field));
    this.header = this.#allColumns.slice(0, width);
    this.#written = fields.slice(0, width);
    this.#choice = choice;
    this.#options = options;
  }

  /** Nothing for an empty row or a repeat of the header. */
  toRow({ line, text, fields, lastLine }: SplitRow): Row | undefined {
    if (fields === null) {
      return {
        line,
        text,
        malformed: "Text follows a closing quote; inside quotes, write a quote twice, or set `quote: none`.",
      };
    }
    const filled = filledWidth(fields);
    if (filled === 0) return undefined;
    if (this.#repeatsHeader(line, fields, filled)) {
      this.#repeats++;
      return undefined;
    }
    if (filled > LIMITS.columns) throw tooManyColumns(line);
    const width = this.header.length;
    const fits = this.#fits(fields, filled, text);
    if (lastLine > line && (!fits || this.#swallowsRows(fields))) throw swallowingQuote(line, lastLine);
    if (text.includes("\0")) return { line, text, malformed: "The row holds a NUL character." };
    if (!fits) {
      const count = fields.length === 1 ? "1 field" : `${fields.length} fields`;
      const header = this.#choice.columns ? "the source's `columns`" : "the header";
      return { line, text, malformed: `The row has ${count}, but ${header} has ${width}.`, fields };
    }
    const columns = filled > width ? this.#allColumns : this.header;
    const cells = fields.length === width ? fields : columns.map((_, at) => fields[at] ?? "");
    return this.#repeats === 0
      ? { line, text, columns, cells }
      : { line, text, columns, cells, part: this.#repeats };
  }

  /** A title is dropped without a trace, so a row of data must not be taken for one. */
  validateTitle({ line, fields }: SplitRow): void {
    const width = this.header.length;
    if (fields === null || fields.length < width || filledWidth(fields) > this.#allColumns.length) return;
    const values = fields.filter((field) => !isBlank(field));
    if (values.length > Math.max(2, width / 2) && values.filter((value) => /\d/.test(value)).length > 1) {
      throw new CountonceError(
        "unreadable_file",
        `Line ${line} looks like a row of data, but the header is below it, at line ${this.#choice.line}. Move the header to the top, or remove the line if it is a title.`,
      );
    }
  }

  #fits(fields: readonly string[], filled: number, text: string): boolean {
    if (fields.length <= this.header.length)
      return fields.length === this.header.length || this.#options.mayEndEarly === true;
    if (filled > this.header.length && fields.length > this.#allColumns.length) return false;
    // An unquoted 1,000 pushes the last field past the header, where it may pass for a trailing column.
    const { delimiter, usualFields } = this.#choice;
    return !(delimiter === "," && fields.length > usualFields && SPLIT_NUMBER.test(text));
  }

  #repeatsHeader(line: number, fields: readonly string[], filled: number): boolean {
    if (!this.#written.includes(fields[0] ?? "")) return false;
    if (filled === this.header.length && this.#written.every((name, at) => name === fields[at])) return true;
    const known = this.#options.countKnownColumns(fields);
    if (known < 2 || known * 2 <= this.#options.countKnownColumns(this.header)) return false;
    throw new CountonceError(
      "unreadable_file",
      `Line ${line} is a second header, unlike the one at line ${this.#choice.line}, so the rows below it could be misread. Deliver each part as a file of its own.`,
    );
  }

  /**
   * An unclosed quote and a later stray one (12") in the same column make a valid row. It shows only
   * in that the lines which it spans are full rows themselves.
   */
  #swallowsRows(fields: readonly string[]): boolean {
    const { delimiter } = this.#choice;
    const width = this.header.length;
    const isPadded = this.header.some((name) => name.startsWith(" "));
    // In prose and addresses, a space or the line's end follows each comma.
    const tightDelimiter = new RegExp(`[${delimiter}][^ \\r\\n]`);
    return fields.some((field, column) => {
      const counts = field.split(/\r\n?|\n/).map((part) => part.split(delimiter).length);
      const isProse = !isPadded && !tightDelimiter.test(field);
      if (counts.length === 1 || width === 1 || isProse) return false;
      const first = column + (counts[0] ?? 0);
      const last = (counts.at(-1) ?? 0) + fields.length - 1 - column;
      return (first >= width && last >= width) || counts.slice(1, -1).includes(fields.length);
    });
  }
}

/** The number of fields, less the trailing blank ones. */
export function filledWidth(fields: readonly string[]): number {
  let width = fields.length;
  while (width > 0 && isBlank(fields[width - 1] ?? "")) width--;
  return width;
}
