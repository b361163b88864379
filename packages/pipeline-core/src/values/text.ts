import { LIMITS } from "../limits.ts";

const encoder = new TextEncoder();
const CONTROL_CHARACTER = /\p{Cc}/u;
const ROUNDED_BY_SPREADSHEET = /^\d(?:[.,]\d+)?E\+\d+$/i;
const SPREADSHEET_ERROR = /^#(?:N\/A|NAME\?|(?:REF|VALUE|NUM|NULL|DIV\/0|SPILL|CALC)!)$/;
const FORMATTED_WHOLE_NUMBER = /^([1-9]\d*|[1-9]\d{0,2}(?:[,'’\u00a0\u202f]\d{3})+)(?:\.00?)?$/;

export function isTooLong(text: string): boolean {
  // A UTF-16 unit takes at most three bytes, so short text needs no encoding.
  return text.length * 3 > LIMITS.textBytes && encoder.encode(text).length > LIMITS.textBytes;
}

/** Why this text cannot be an id, or null if it can. */
export function idProblem(text: string): string | null {
  if (isTooLong(text)) return `is longer than ${LIMITS.textBytes} bytes`;
  if (CONTROL_CHARACTER.test(text)) return "holds a control character";
  if (ROUNDED_BY_SPREADSHEET.test(text)) {
    return "was rounded by a spreadsheet; export the file again with this column as text";
  }
  // As an id, it would make one order of all the rows whose formula failed.
  return SPREADSHEET_ERROR.test(text) ? "is a spreadsheet's error, not an id" : null;
}

/** `5001.0` and `5,001` are how other programs save the id 5001. As new ids, they would count its order twice. */
export function plainId(text: string): string {
  return FORMATTED_WHOLE_NUMBER.exec(text)?.[1]?.replace(/\D/g, "") ?? text;
}

/** Trims a cell, and unwraps the `="007"` with which exports protect text from spreadsheets. */
export function cleanText(cell: string): string {
  const text = cell.trim();
  if (text.charCodeAt(0) !== 61) return text;
  return /^="([^"]*)"$/.exec(text)?.[1]?.trim() ?? text;
}

/** Column names are compared by their letters and digits alone, in any case. */
export function columnKey(name: string): string {
  return name
    .toLowerCase()
    .normalize("NFC")
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}
