// Units on their way to another thread. Sent as objects or as JSON, they would take as long to copy as to validate.

import type { MappedRow } from "../mapping/mapped-row.ts";
import type { MalformedRow } from "../rows/row.ts";
import type { Value } from "../values/value.ts";
import type { Unit } from "./unit.ts";

/** Every text of the units, joined, and the numbers that say where each ends and what it is. */
export interface PackedUnits {
  text: string;
  numbers: Int32Array<ArrayBuffer>;
}

// Each stands in place of a text's length. A number's or a JSON value's own text follows it.
const [NULL, NUMBER, JSON_VALUE] = [-1, -2, -3];
// Each stands in place of an order's number of lines.
const [ROW, MALFORMED_ROW] = [-1, -2];
const WANTED = [false, true, null];

/** The keys that every mapped row has are packed one by one. Any others go together, as JSON. */
function hasOtherKeys(row: MappedRow): boolean {
  let keys = 0;
  for (const _ in row) keys++;
  return keys > 8;
}

export class UnitPacker {
  #texts: string[] = [];
  #numbers = new Int32Array(1024);
  #count = 0;

  add(unit: Unit): void {
    if (Array.isArray(unit)) {
      this.#int(unit.length);
      for (const line of unit) this.#row(line);
    } else if ("malformed" in unit) this.#int(MALFORMED_ROW).#text(JSON.stringify(unit));
    else this.#int(ROW).#row(unit);
  }

  take(): PackedUnits {
    const packed = { text: this.#texts.join(""), numbers: this.#numbers.slice(0, this.#count) };
    [this.#texts, this.#count] = [[], 0];
    return packed;
  }

  #row(row: MappedRow): void {
    const { values } = row;
    this.#int(row.line).#text(row.text);
    this.#value(values.event_id).#value(values.order_id).#value(values.ordered_at).#value(values.updated_at);
    this.#value(values.version).#value(values.channel).#value(values.status).#value(values.currency);
    this.#int(row.terms.length);
    for (const term of row.terms) {
      this.#int(term.length);
      for (const value of term) this.#value(value);
    }
    this.#value(row.columns).#int(WANTED.indexOf(row.wanted)).#value(row.flagged).#text(row.lineId);
    if (!hasOtherKeys(row)) this.#int(NULL);
    else {
      const { line, text, values, terms, columns, wanted, flagged, lineId, ...others } = row;
      this.#text(JSON.stringify(others));
    }
  }

  #value(value: Value): this {
    if (typeof value === "string") return this.#text(value);
    if (value === null) return this.#int(NULL);
    return "number" in value
      ? this.#int(NUMBER).#text(value.number)
      : this.#int(JSON_VALUE).#text(JSON.stringify(value));
  }

  #text(text: string): this {
    if (text !== "") this.#texts.push(text);
    return this.#int(text.length);
  }

  #int(value: number): this {
    if (this.#count === this.#numbers.length) {
      const full = this.#numbers;
      this.#numbers = new Int32Array(2 * full.length);
      this.#numbers.set(full);
    }
    this.#numbers[this.#count++] = value;
    return this;
  }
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
    return length === NUMBER ? { number: text() } : (JSON.parse(text()) as Value);
  }

  function list<Item>(count: number, item: () => Item): Item[] {
    const items = new Array<Item>(count);
    for (let at = 0; at < count; at++) items[at] = item();
    return items;
  }

  const term = (): Value[] => list(int(), value);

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
    const others = value() as string | null;
    return others === null ? row : Object.assign(row, JSON.parse(others));
  }

  while (next < numbers.length) {
    const kind = int();
    if (kind === MALFORMED_ROW) yield JSON.parse(text()) as MalformedRow;
    else yield kind === ROW ? row() : list(kind, row);
  }
}
