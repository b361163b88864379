import { isDeepStrictEqual } from "node:util";
import { type Cell, ExactNumber, LIMITS, type MalformedRow, type Row } from "@countonce/pipeline-core";
import { tooDeep, tooManyColumns } from "../refusals.ts";
import { outline } from "./scan.ts";

export type JsonObject = Record<string, unknown>;

const CACHED_COLUMN_LISTS = 256;
const CACHED_COLUMN_LENGTH = 32 * 1024;
/** A string, with the colon that makes it a key. */
const STRING = /"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?/g;

/** Turns parsed records into rows, with every number as it was written. */
export class RecordReader {
  readonly #columnLists = new Map<string, readonly string[]>();
  #lastColumns: readonly string[] = [];
  #lastLine = 0;
  readonly #forgivesLimits: boolean;

  /** With `forgivesLimits`, a record past a limit is malformed, and does not refuse its file. */
  constructor(forgivesLimits = false) {
    this.#forgivesLimits = forgivesLimits;
  }

  /** `value` is what `JSON.parse` made of `text`; it is used up. */
  toRow(startLine: number, text: string, value: unknown): Row {
    if (!isObject(value)) return this.malformed(startLine, text, "The record is not a JSON object.");
    const { numbers, keys, depth } = outline(text);
    let columns = Object.keys(value);
    if (depth > LIMITS.jsonDepth || columns.length > LIMITS.columns) {
      const refusal = depth > LIMITS.jsonDepth ? tooDeep(startLine) : tooManyColumns(startLine);
      if (!this.#forgivesLimits) throw refusal;
      return this.malformed(startLine, text, refusal.message);
    }

    const walk: Walk = { numbers, usedNumbers: 0, keys: 0, reordered: false, repeatedKey: undefined };
    let cells = restoreMembers(columns, Object.values(value), walk);
    if (walk.reordered || walk.keys !== keys) {
      walk.usedNumbers = 0;
      const members = restoreNumberedMembers(JSON.parse(numberKeys(text)), walk);
      if (walk.repeatedKey !== undefined) {
        const key = JSON.stringify(walk.repeatedKey.slice(0, 100));
        return this.malformed(startLine, text, `The key ${key} has two different values.`);
      }
      columns = [...members.keys()];
      cells = [...members.values()];
    }
    // The text is well formed and JSON allows no raw NUL, so either can only come from an escape.
    if (text.includes("\\u") && (columns.some(isUnstorable) || cells.some(isUnstorable))) {
      return this.malformed(startLine, text, "The record holds a NUL or half of a surrogate pair.");
    }
    return { line: this.#nextLine(startLine), text, columns: this.#share(columns), cells };
  }

  malformed(startLine: number, text: string, malformed: string): MalformedRow {
    return { line: this.#nextLine(startLine), text, malformed };
  }

  /** A line identifies its row, so records that share one are numbered on from it. */
  #nextLine(startLine: number): number {
    this.#lastLine = Math.max(startLine, this.#lastLine + 1);
    return this.#lastLine;
  }

  #share(columns: readonly string[]): readonly string[] {
    const last = this.#lastColumns;
    if (columns.length === last.length && columns.every((name, at) => name === last[at])) return last;
    const key = `${columns.length}\0${columns.join("\0")}`;
    this.#lastColumns = this.#columnLists.get(key) ?? columns;
    if (this.#lastColumns === columns && key.length <= CACHED_COLUMN_LENGTH) {
      if (this.#columnLists.size === CACHED_COLUMN_LISTS) this.#columnLists.clear();
      this.#columnLists.set(key, columns);
    }
    return this.#lastColumns;
  }
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * `JSON.parse` keeps values in their written order, so the nth number met is the nth written. That fails
 * only where a key is repeated, or is a whole number, which objects list first: the walk notes both.
 */
interface Walk {
  numbers: readonly string[];
  usedNumbers: number;
  keys: number;
  reordered: boolean;
  repeatedKey: string | undefined;
}

function restore(value: unknown, walk: Walk): Cell {
  if (typeof value === "number") return new ExactNumber(walk.numbers[walk.usedNumbers++] ?? "");
  if (typeof value !== "object" || value === null) return value as Cell;
  if (Array.isArray(value)) return value.map((item) => restore(item, walk));
  const keys = Object.keys(value);
  const cells = restoreMembers(keys, Object.values(value), walk);
  // Each key is already the object's own, so even `__proto__` is assigned like any other.
  for (const [at, key] of keys.entries()) (value as JsonObject)[key] = cells[at];
  return value as Cell;
}

function restoreMembers(keys: readonly string[], values: unknown[], walk: Walk): Cell[] {
  walk.keys += keys.length;
  const firstCode = keys[0]?.charCodeAt(0) ?? 0;
  if (firstCode >= 0x30 && firstCode <= 0x39) walk.reordered = true;
  for (let at = 0; at < values.length; at++) {
    if (typeof values[at] !== "string") values[at] = restore(values[at], walk);
  }
  return values as Cell[];
}

/** Puts a serial number before each key, so that `JSON.parse` can neither drop nor move one. */
function numberKeys(text: string): string {
  let serial = 0;
  return text.replace(STRING, (whole, key: string, colon?: string) =>
    colon ? `"${serial++}:${key}":` : whole,
  );
}

function restoreNumbered(value: unknown, walk: Walk): Cell {
  if (Array.isArray(value)) return value.map((item) => restoreNumbered(item, walk));
  return isObject(value) ? Object.fromEntries(restoreNumberedMembers(value, walk)) : restore(value, walk);
}

function restoreNumberedMembers(object: JsonObject, walk: Walk): Map<string, Cell> {
  const members = new Map<string, Cell>();
  for (const [numbered, value] of Object.entries(object)) {
    const key = numbered.slice(numbered.indexOf(":") + 1);
    const cell = restoreNumbered(value, walk);
    if (members.has(key) && !isDeepStrictEqual(members.get(key), cell)) walk.repeatedKey ??= key;
    members.set(key, cell);
  }
  return members;
}

/** Postgres can store neither a NUL nor a lone surrogate. */
function isUnstorable(cell: Cell): boolean {
  if (typeof cell === "string") return cell.includes("\0") || !cell.isWellFormed();
  if (typeof cell !== "object" || cell === null) return false;
  return Array.isArray(cell) ? cell.some(isUnstorable) : Object.entries(cell).some(isUnstorable);
}

/** Undefined, which no JSON text stands for, if the text is not valid. */
export function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
