// A file of bank statements is read as one table, with a row for each entry.

import {
  addDays,
  CountonceError,
  csvText,
  type Days,
  earlierDay,
  LIMITS,
  laterDay,
  type Row,
  type RowChunk,
  type StatedPeriod,
  sha256,
} from "@countonce/pipeline-core";
import type { OpenText } from "../opening.ts";
import { isTooLong, rowTooLong } from "../refusals.ts";
import { type MarkupListener, streamMarkup } from "./markup.ts";

/** The day that a date or a time starts with, in whichever zone it is. Undefined if it is no real day. */
export function dayAsWritten(text = ""): string | undefined {
  const day = /^(\d{4})-?(0[1-9]|1[0-2])-?(0[1-9]|[12]\d|3[01])/.exec(text)?.slice(1).join("-");
  return day && addDays(day, 0) === day ? day : undefined;
}

/** What a statement says of itself. */
export interface Heading extends Partial<Record<keyof Days | "made" | "currency", string | undefined>> {
  balances?: { account: string; opening: string; closing: string } | undefined;
}

/** Collects what a format's listener finds. */
export class Statements<Column extends string> {
  readonly #header: readonly Column[];
  #rows: Row[] = [];
  readonly #periods: StatedPeriod[] = [];
  #ended = 0;
  #lastLine = 0;
  /** Of the current statement's entries. */
  #lastDay = "";

  constructor(header: readonly Column[]) {
    this.#header = header;
  }

  addEntry(
    startLine: number,
    day: string | undefined,
    values: Partial<Record<Column, string | undefined>>,
  ): void {
    const cells = this.#header.map((column) => values[column] ?? "");
    const text = csvText(cells);
    if (isTooLong(text)) throw rowTooLong(startLine);
    // A line identifies its row, so entries that share one are numbered on from it.
    this.#lastLine = Math.max(startLine, this.#lastLine + 1);
    this.#lastDay = laterDay(this.#lastDay, day ?? "");
    this.#rows.push({
      line: this.#lastLine,
      text,
      columns: this.#header,
      cells,
      ...(this.#ended > 0 && { part: this.#ended }),
    });
  }

  endStatement({ from, to, made, currency = "", balances }: Heading): void {
    if (++this.#ended > LIMITS.statements)
      throw new CountonceError(
        "past_limit",
        `The file has more than the limit of ${LIMITS.statements.toLocaleString("en")} statements. Download a shorter period.`,
      );
    // A statement for all of March that was made on the 15th ends then. A date before its own entries is not believed.
    const last = from && to && made && made >= laterDay(from, this.#lastDay) ? earlierDay(to, made) : to;
    this.#lastDay = "";
    if (!from || !last || last < from || !/^[a-z]{3}$/i.test(currency)) return;
    // An account that is emptied every night has the same balance whether or not a statement is missing.
    const key = (balance: "opening" | "closing"): string | null =>
      balances && /[1-9]/.test(balances[balance])
        ? sha256(`${balances.account} ${balances[balance]}`).slice(0, 8)
        : null;
    this.#periods.push({
      currency: currency.toUpperCase(),
      first_day: from,
      last_day: last,
      opening_key: key("opening"),
      closing_key: key("closing"),
    });
  }

  /** `whenNone` is the refusal of a file that has no statement. */
  async *read(source: OpenText, listener: MarkupListener, whenNone: () => string): AsyncGenerator<RowChunk> {
    const header = this.#header;
    for await (const _ of streamMarkup(source, listener)) {
      if (this.#rows.length > 0) yield { header, rows: this.#rows };
      this.#rows = [];
    }
    if (this.#ended === 0) throw new CountonceError("unreadable_file", whenNone());
    yield { header, rows: [], periods: this.#periods };
  }
}
