// Users' text in a journal's file. Two different texts are never written alike.

import { stringify } from "csv-stringify/sync";
import { sha256 } from "../../payload/hash.ts";
import { escapeFixCell } from "../../rows/formula.ts";
import type { JournalLine } from "../journal.ts";

// Control and direction characters, a space at either end, which readers drop, and a % that looks like one of our codes.
const NEVER_PLAIN = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]|^\s|\s$|%(?=[0-9A-F]{2})/u;

/** Writes the characters that a format would misread as a URL does: a line break is `%0A`. */
export function percentEncoder(...misread: RegExp[]): (text: string) => string {
  const pattern = new RegExp([NEVER_PLAIN, ...misread].map(({ source }) => source).join("|"), "gu");
  const code = (byte: number): string => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`;
  return (text) =>
    text.replace(pattern, (found) => Array.from(new TextEncoder().encode(found), code).join(""));
}

const encodeCell = percentEncoder();

/** A cell on one line, which no spreadsheet runs as a formula. */
export const cell = (text: string): string => escapeFixCell(encodeCell(text));

/** A cell of at most so many characters. One that is cut ends in `~` and eight digits of its hash. */
function shortCell(text: string, longest: number): string {
  const whole = cell(text);
  if (whole.length <= longest) return whole;
  const start = whole.slice(0, longest - 9).replace(/\p{Cs}$/u, "");
  return `${start}~${sha256(text).slice(0, 8)}`;
}

/** Xero's limit for the name of a tracking option, and QuickBooks' for that of a class. */
export const trackCell = ({ track }: JournalLine): string => shortCell(track ?? "", 100);

/** `goods + returns (channel web)`. It keeps the track in books that have no tracking. */
export function describeLine({ accounts, tracked_by, track }: JournalLine): string {
  return accounts.join(" + ") + (track === null ? "" : ` (${tracked_by} ${track})`);
}

// Both systems take more. This keeps a file of 1,000 lines well under QuickBooks' 2 MB.
export const descriptionCell = (text: string): string => shortCell(text, 400);

export function csvText(rows: string[][]): string {
  // A spreadsheet in some languages splits a cell at a semicolon, unless the cell is quoted.
  return stringify(rows, { record_delimiter: "windows", quoted_match: /;/ });
}

// hledger dates a posting by a tag `date` or `date2`. Ledger acts on `payee` and `value`.
// Beancount has its own `filename` and `lineno`, and takes no key of one letter.
const RESERVED_TAG = /^(?:date2?|payee|value|filename|lineno|.)$/;

/** The name of a track as a tag. No dimension has a dash in its name, so `track-date` is no other's. */
export const tagOf = (trackedBy: string): string =>
  RESERVED_TAG.test(trackedBy) ? `track-${trackedBy}` : trackedBy;
