import { tryParse } from "./json/record.ts";
import type { Line } from "./lines.ts";

export type Format = "delimited" | "jsonDocument" | "jsonLines";

/** Not every bracket: `[Order ID],[Date]` is a header. */
const STARTS_JSON = /^(?:\{|\[\s*(?:[[\]{"]|(?:-?\d[\d.eE+-]*|true|false|null)\s*(?:[,\]]|$)|$))/;
const OPENS_DOCUMENT = /^(?:[[{]$|\[\s*\{"|\{".*\[$)/;

/**
 * JSON Lines forgives a broken line and a document does not, so a damaged document must never pass
 * for JSON Lines: it would load in part.
 */
export function detectFormat(opening: readonly Line[]): Format {
  const lines = opening.map(({ text }) => text.trim());
  const first = lines[0] ?? "";
  if (!STARTS_JSON.test(first)) {
    // A document under a comment or a code fence is broken JSON, not a table with a title.
    if (!isJson(first) && OPENS_DOCUMENT.test(lines[1] ?? "")) return "jsonDocument";
    const mostlyJson =
      lines.filter((line) => line.startsWith("{") || isJson(line)).length * 2 >= lines.length;
    return mostlyJson && lines.some(isJsonObject) ? "jsonLines" : "delimited";
  }
  if (lines.length === 1) return "jsonDocument";
  if (isJsonObject(first)) return "jsonLines";
  if (isJson(first)) return lines.some(isJsonObject) ? "jsonLines" : "jsonDocument";

  // The first line is either broken or the start of a longer value.
  const listsRecords =
    /^\[\s*(?:\{|$)/.test(first) || lines.slice(1).some((line) => /^[\]},]|\},$/.test(line));
  if (listsRecords) return "jsonDocument";
  const hasLoneObject = lines.some((line, at) => isJsonObject(line) && !expectsValue(lines.slice(0, at)));
  return hasLoneObject ? "jsonLines" : "jsonDocument";
}

/** Whether a document that began with these lines could go on with an object. */
function expectsValue(lines: readonly string[]): boolean {
  const last = lines.at(-1)?.at(-1);
  return last === "[" || last === ":" || (last === "," && lines.some((line) => line.includes("[")));
}

function isJsonObject(text: string): boolean {
  return text.startsWith("{") && isJson(text);
}

function isJson(text: string): boolean {
  return tryParse(text) !== undefined;
}
