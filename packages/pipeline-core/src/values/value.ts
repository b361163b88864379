import { cellJson } from "../payload/canonical.ts";
import { type Cell, ExactNumber } from "../rows/row.ts";
import { cleanText } from "./text.ts";

/** What a row holds for one field. Plain JSON, because the lines of an order are staged in this form. */
export type Value =
  | string
  /** Typed as a number by its file, so no decimal mark or separator applies. */
  | { number: string }
  /** An object or array, as canonical JSON. No field accepts one. */
  | { nested: string }
  /** No such column or key. */
  | null;

export function toValue(cell: Cell | undefined): Value {
  if (typeof cell === "string") return cleanText(cell);
  if (cell === undefined) return null;
  if (cell === null) return "";
  if (typeof cell === "boolean") return String(cell);
  if (cell instanceof ExactNumber) return { number: cell.text };
  const nested = cellJson(cell);
  return nested === null ? "" : { nested };
}

export function textOf(value: Value): string {
  if (typeof value === "string") return value;
  if (value === null) return "";
  return "number" in value ? value.number : value.nested;
}

export function isNested(value: Value): boolean {
  return typeof value === "object" && value !== null && "nested" in value;
}

/** A value as messages show it: quoted, and short. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57).toWellFormed()}…` : text);
}

/** The first few values, quoted, with an ellipsis if there are more. */
export function quoteFirst(most: number, values: readonly string[], joiner = ", "): string {
  return values.slice(0, most).map(quote).join(joiner) + (values.length > most ? ", …" : "");
}
