/** What a row holds for one field. Plain JSON, because the lines of an order are staged in this form. */
export type Value =
  | string
  /** Typed as a number by its file, so no decimal mark or separator applies. */
  | { number: string }
  /** An object or array, as canonical JSON. No field accepts one. */
  | { nested: string }
  /** No such column or key. */
  | null;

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
