// Units on their way to another thread. Sent as objects or as JSON, they would take as long to copy as to validate.

import type { MappedRow } from "../mapping/mapped-row.ts";
import type { MalformedRow } from "../rows/row.ts";
import { textOf, type Value } from "../values/value.ts";
import type { Unit } from "./unit.ts";

/** Every text of the units, joined, and the numbers that say where each ends and what it is. */
export interface PackedUnits {
  text: string;
  numbers: Int32Array;
}

// Each stands in place of a text's length. The text of a number, or of a nested value, follows it.
const [NULL, NUMBER, NESTED] = [-1, -2, -3];
// Each stands in place of an order's number of lines.
const [ROW, MALFORMED_ROW] = [-1, -2];
const WANTED = [false, true, null];

/** The keys that every mapped row has are packed one by one. Any others go in one JSON list, which starts the text. */
const COMMON_KEYS = new Set(["line", "text", "values", "terms", "columns", "wanted", "flagged", "lineId"]);

function otherKeysOf(row: MappedRow): object | null {
  let others: Record<string, unknown> | null = null;
  for (const key in row) {
    if (COMMON_KEYS.has(key)) continue;
    others ??= {};
    others[key] = row[key as keyof MappedRow];
  }
  return others;
}

export function packUnits(units: readonly Unit[]): PackedUnits {
  const texts = [""];
  const numbers = [0];
  const others: (object | null)[] = [];

  function text(text: string): void {
    if (text !== "") texts.push(text);
    numbers.push(text.length);
  }

  function value(value: Value): void {
    if (typeof value === "string") text(value);
    else if (value === null) numbers.push(NULL);
    else {
      numbers.push("number" in value ? NUMBER : NESTED);
      text(textOf(value));
    }
  }

  function row(row: MappedRow): void {
    numbers.push(row.line);
    text(row.text);
    value(row.values.event_id);
    value(row.values.order_id);
    value(row.values.ordered_at);
    value(row.values.updated_at);
    value(row.values.version);
    value(row.values.channel);
    value(row.values.status);
    value(row.values.currency);
    numbers.push(row.terms.length);
    for (const term of row.terms) {
      numbers.push(term.length);
      for (const one of term) value(one);
    }
    value(row.columns);
    numbers.push(WANTED.indexOf(row.wanted));
    value(row.flagged);
    text(row.lineId);
    others.push(otherKeysOf(row));
  }

  for (const unit of units) {
    numbers.push(Array.isArray(unit) ? unit.length : "malformed" in unit ? MALFORMED_ROW : ROW);
    if (Array.isArray(unit)) for (const line of unit) row(line);
    else if ("malformed" in unit) text(JSON.stringify(unit));
    else row(unit);
  }
  texts[0] = JSON.stringify(others);
  numbers[0] = texts[0].length;
  return { text: texts.join(""), numbers: new Int32Array(numbers) };
}

export function* unpackUnits({ text: joined, numbers }: PackedUnits): Generator<Unit> {
  let [next, end] = [0, 0];
  const int = (): number => numbers[next++] as number;

  function text(length = int()): string {
    end += length;
    return joined.slice(end - length, end);
  }

  function value(): Value {
    const length = int();
    if (length >= 0) return text(length);
    if (length === NULL) return null;
    return length === NUMBER ? { number: text() } : { nested: text() };
  }

  function list<Item>(count: number, item: () => Item): Item[] {
    const items = new Array<Item>(count);
    for (let at = 0; at < count; at++) items[at] = item();
    return items;
  }

  const term = (): Value[] => list(int(), value);

  const others = (JSON.parse(text()) as (object | null)[]).values();

  function row(): MappedRow {
    const row: MappedRow = {
      line: int(),
      text: text(),
      values: {
        event_id: value(),
        order_id: value(),
        ordered_at: value(),
        updated_at: value(),
        version: value(),
        channel: value(),
        status: value(),
        currency: value(),
      },
      terms: list(int(), term),
      columns: value() as MappedRow["columns"],
      wanted: WANTED[int()] as MappedRow["wanted"],
      flagged: value() as MappedRow["flagged"],
      lineId: text(),
    };
    return Object.assign(row, others.next().value);
  }

  while (next < numbers.length) {
    const kind = int();
    if (kind === MALFORMED_ROW) yield JSON.parse(text()) as MalformedRow;
    else yield kind === ROW ? row() : list(kind, row);
  }
}
