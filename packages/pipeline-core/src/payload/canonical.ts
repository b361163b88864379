import { type Cell, ExactNumber } from "../rows/row.ts";
import { plainDecimal } from "../values/decimal.ts";
import { cleanText } from "../values/text.ts";

/** JSON in which every scalar is a string. */
export type TextJson = string | TextJson[] | { [key: string]: TextJson };

// Testing for this takes a fraction of the time of JSON.stringify.
const NEEDS_ESCAPE = /[^ !#-[\]-~]/;

/** What stands between the quotes of a JSON string. */
export function jsonEscaped(text: string): string {
  return NEEDS_ESCAPE.test(text) ? JSON.stringify(text).slice(1, -1) : text;
}

export function jsonString(text: string): string {
  return `"${jsonEscaped(text)}"`;
}

/** RFC 8785 for JSON without numbers: keys in UTF-16 order, and ECMAScript's string escapes. */
export function canonicalJson(value: TextJson): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(",")}]`;
  return canonicalObject(Object.entries(value).map(([key, member]) => [key, canonicalJson(member)]));
}

/** An object from members that are already canonical. Those that are null are left out. */
export function canonicalObject(members: [key: string, json: string | null][]): string {
  // Most come in order already.
  const isSorted = members.every(([key], i) => i === 0 || (members[i - 1]?.[0] as string) < key);
  let text = "";
  for (const [key, json] of isSorted ? members : members.toSorted(([a], [b]) => (a < b ? -1 : 1)))
    if (json !== null) text += `${text === "" ? "" : ","}${jsonString(key)}:${json}`;
  return `{${text}}`;
}

/** As `canonicalObject`, but an empty one is itself left out. */
export function nonEmptyObject(members: [key: string, json: string | null][]): string | null {
  const json = canonicalObject(members);
  return json === "{}" ? null : json;
}

// In text an exponent needs its sign, so that a code such as 1E3 stays a code.
const NUMBER_IN_TEXT = /^-?\d+(?:\.\d+)?(?:[eE][+-]\d+)?$/;
const NEEDS_NORMALISING = /[^\n -~]/;

/** With one spelling of line ends and accents. */
export function plainText(text: string): string {
  return NEEDS_NORMALISING.test(text) ? text.replace(/\r\n?/g, "\n").normalize("NFC") : text;
}

/** A scalar without its formatting. */
export function scalarContent(cell: string | boolean | null | ExactNumber): string {
  if (cell instanceof ExactNumber) return plainDecimal(cell.text) ?? cell.text;
  if (typeof cell !== "string") return cell === null ? "" : String(cell);
  const text = cleanText(cell);
  if (NUMBER_IN_TEXT.test(text)) return plainDecimal(text) ?? text;
  if (text.length <= 5 && /^(?:true|false)$/i.test(text)) return text.toLowerCase();
  return plainText(text);
}

/** A cell's content as canonical JSON, or null if it has none: empty, null and absent are alike. */
export function cellJson(cell: Cell): string | null {
  if (cell === null || typeof cell !== "object" || cell instanceof ExactNumber) {
    const text = scalarContent(cell);
    return text === "" ? null : jsonString(text);
  }
  if (Array.isArray(cell)) {
    return cell.length === 0 ? null : `[${cell.map((item) => cellJson(item) ?? '""').join(",")}]`;
  }
  return nonEmptyObject(Object.entries(cell).map(([key, member]) => [key, cellJson(member)]));
}
