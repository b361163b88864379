import { plainDecimal } from "./decimal.ts";

export type DecimalMark = "." | ",";

/** A number as people write it, read under each decimal mark. A reading is null where it makes no sense. */
export interface NumberSpelling {
  readings: Record<DecimalMark, string | null>;
  /** The currency sign or code that was written beside it. */
  sign: string | null;
}

// Far more than any amount needs, and it keeps the patterns and the arithmetic quick.
const MAX_LENGTH = 64;

const SIGN = String.raw`[\p{Sc}\p{L}][\p{Sc}\p{L}/ ]{0,5}?(?:(?<=\p{L})\.)?`;
const MINUS = "[-−–]";
const SPELLING = new RegExp(
  String.raw`^(?<lead>${MINUS}|\+|\()?\s*(?:(?<before>${SIGN})\s*(?<inner>${MINUS}|\()?\s*)?` +
    String.raw`(?<digits>[.,]?\d(?:[\d.,'’\s]*\d)?)\s*(?<trail>${MINUS}|\))?\s*(?<after>${SIGN})?\s*(?<close>\))?$`,
  "u",
);
// Spreadsheets' accounting format writes zero as a currency sign and a dash.
const ACCOUNTING_ZERO = /^(?:(\p{Sc})\s*-|-\s*(\p{Sc}))$/u;

/** What reports and databases write in a cell that has no figure. */
export const NO_FIGURE = /^(?:[-–—]+|null|\\n)$/i;

function readingPattern(decimal: string, group: string): RegExp {
  const thousands = String.raw`[1-9]\d{0,2}(?:[${group}'’\s]\d{3})+`;
  const lakhs = String.raw`[1-9]\d?(?:[${group}]\d\d)+[${group}]\d{3}`;
  return new RegExp(String.raw`^(\d*|${thousands}|${lakhs})(?:[${decimal}](\d+))?$`);
}
const READING_PATTERNS = { ".": readingPattern(".", ","), ",": readingPattern(",", ".") };

function read(digits: string, mark: DecimalMark, negative: boolean): string | null {
  const match = READING_PATTERNS[mark].exec(digits);
  if (!match) return null;
  const whole = (match[1] ?? "").replace(/\D/g, "").replace(/^0+/, "") || "0";
  return plainDecimal(`${negative ? "-" : ""}${whole}.${match[2] ?? "0"}`);
}

const PLAIN_PRICE = /^-?(?:0|[1-9]\d{0,12})\.\d\d?$/;

export function readNumberSpelling(text: string): NumberSpelling | null {
  // As the patterns would give, in a fraction of the time.
  if (PLAIN_PRICE.test(text)) return { readings: { ".": plainDecimal(text), ",": null }, sign: null };
  if (text.length > MAX_LENGTH) return null;
  const parts = SPELLING.exec(text)?.groups;
  if (!parts) {
    const zero = ACCOUNTING_ZERO.exec(text);
    return zero && { readings: { ".": "0", ",": "0" }, sign: zero[1] ?? zero[2] ?? null };
  }
  const { lead = "", inner = "", trail = "", close = "", before, after, digits = "" } = parts;
  const marks = lead + inner + trail + close;
  if ((before && after) || !/^(?:[-−–+]?|\(\))$/.test(marks)) return null;
  const negative = marks !== "" && marks !== "+";
  return {
    readings: { ".": read(digits, ".", negative), ",": read(digits, ",", negative) },
    sign: before ?? after ?? null,
  };
}
