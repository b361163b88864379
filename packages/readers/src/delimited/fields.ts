import { CountonceError, LIMITS, type ReadOptions } from "@countonce/pipeline-core";
import Papa from "papaparse";
import { type Line, withoutMark } from "../lines.ts";
import { isTooLong, ROW_LIMIT, rowTooLong } from "../refusals.ts";

export const DELIMITERS = [",", ";", "\t", "|"] as const;
export type Delimiter = (typeof DELIMITERS)[number];

/** A row as it is written, before it is held against the header. */
export interface SplitRow {
  line: number;
  text: string;
  /** Null when text follows a closing quote, which leaves the fields in doubt. */
  fields: string[] | null;
  /** Greater than `line` when a quoted field holds a line end. */
  lastLine: number;
}

interface Parsed {
  fields: string[];
  quotes: "closed" | "open" | "misplaced";
}

/**
 * Turns lines into rows of fields. Papa Parse is given one row at a time: left to find the rows itself,
 * it merges them when line ends are mixed, and tells neither their lines nor their text.
 */
export class FieldSplitter {
  readonly #delimiter: Delimiter;
  readonly #parser: Papa.Parser;
  readonly #paddedQuote: RegExp;
  readonly #quotesAreText: boolean;
  /** The row so far, while one of its quotes is open. */
  #open: { line: number; text: string } | undefined;

  constructor(delimiter: Delimiter, { quote }: Pick<ReadOptions, "quote">) {
    this.#quotesAreText = quote === "none";
    this.#delimiter = delimiter;
    this.#parser = new Papa.Parser({ delimiter, newline: "\n" });
    this.#paddedQuote = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*)`, "g");
  }

  /** The row that this line completes, if any. */
  push({ line, text, end }: Line): SplitRow | undefined {
    if (this.#open) return this.#continueRow(this.#open, { line, text, end });
    const content = withoutMark(text);
    if (this.#quotesAreText || !content.includes('"'))
      return { line, text, fields: splitAt(this.#delimiter, content), lastLine: line };
    const { fields, quotes } = this.#parse(content);
    if (quotes === "closed") return { line, text, fields, lastLine: line };
    if (quotes === "open") {
      this.#open = { line, text: text + end };
      return undefined;
    }
    const isPaired = content.split('"').length % 2 === 1;
    if (!isPaired) throw unclosedQuote(line, "is not closed");
    return { line, text, fields: null, lastLine: line };
  }

  finish(): void {
    if (this.#open) throw unclosedQuote(this.#open.line, "is never closed");
  }

  #continueRow(open: { line: number; text: string }, { line, text, end }: Line): SplitRow | undefined {
    // Only the new line is parsed, as if the quote opened at its start, so a long row is not quadratic.
    const quotes = text.includes('"') ? this.#parse(`"${text}`).quotes : "open";
    if (quotes === "misplaced") throw swallowingQuote(open.line, line);
    open.text += text;
    if (quotes === "open") {
      open.text += end;
      if (open.text.length <= LIMITS.rowBytes) return undefined;
      throw unclosedQuote(open.line, `is not closed within ${ROW_LIMIT}, the limit for a row`);
    }
    if (isTooLong(open.text)) throw rowTooLong(open.line);
    this.#open = undefined;
    return { ...open, fields: this.#parse(withoutMark(open.text)).fields, lastLine: line };
  }

  #parse(text: string): Parsed {
    // Papa Parse allows spaces after a quoted field, if a delimiter or line end follows, but none before it.
    const tight = text.includes(' "') ? text.replace(this.#paddedQuote, "$1$2") : text;
    const { data, errors }: Papa.ParseResult<string[]> = this.#parser.parse(`${tight}\n`, 0, false);
    const fault = errors[0]?.code;
    const quotes = fault === undefined ? "closed" : fault === "MissingQuotes" ? "open" : "misplaced";
    return { fields: data[0] ?? [], quotes };
  }
}

/** Twice as fast as `split`. */
export function splitAt(delimiter: string, text: string): string[] {
  const fields: string[] = [];
  let start = 0;
  for (let end = text.indexOf(delimiter); end >= 0; end = text.indexOf(delimiter, start)) {
    fields.push(text.slice(start, end));
    start = end + 1;
  }
  fields.push(text.slice(start));
  return fields;
}

export function swallowingQuote(line: number, lastLine: number): CountonceError {
  return unclosedQuote(line, `seems not to be closed: it would swallow the rows down to line ${lastLine}`);
}

function unclosedQuote(line: number, fault: string): CountonceError {
  return new CountonceError(
    "unreadable_file",
    `A quote (") in the row at line ${line} ${fault}. Close it or remove it; inside a quoted field, write a quote twice. If this export never quotes its fields, set \`quote: none\` in the source.`,
  );
}
