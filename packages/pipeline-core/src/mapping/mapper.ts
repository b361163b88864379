import { CountonceError } from "../errors.ts";
import { cellJson } from "../payload/canonical.ts";
import { type Cell, ExactNumber, type MalformedRow, type RowChunk, type WellFormedRow } from "../row.ts";
import type { BatchReading, FieldMapping, ReadingSettings } from "../source/settings.ts";
import { cleanText, columnKey, idProblem } from "../values/text.ts";
import { quote, textOf, type Value } from "../values/value.ts";
import { Layout } from "./layout.ts";
import { compileMapping, type Mapping, matchKey, PLAIN_FIELDS, type PlainField } from "./mapping.ts";
import { cellsAt, parsePath } from "./path.ts";

/** A row's values by field, not yet parsed. Plain JSON, because the lines of an order are staged in this form. */
export interface MappedRow {
  line: number;
  text: string;
  values: Record<PlainField, Value>;
  /** For each term of the amount, its values: a path through an array has several. */
  terms: Value[][];
  /** Canonical JSON of the columns that no field uses. */
  columns: string | null;
  /** Whether `where` keeps the row. Null if a blank column leaves that to the order's other lines. */
  wanted: boolean | null;
  cancelled: boolean;
  lineId: string;
}

function toValue(cell: Cell | undefined): Value {
  if (typeof cell === "string") return cleanText(cell);
  if (cell === undefined) return null;
  if (cell === null) return "";
  if (typeof cell === "boolean") return String(cell);
  if (cell instanceof ExactNumber) return { number: cell.text };
  const nested = cellJson(cell);
  return nested === null ? "" : { nested };
}

/** Part of an id is no id: different orders would share it. So a bad part stands for the whole. */
function joinParts(parts: string[], isId: boolean): string {
  const bad = isId ? parts.find((part) => part === "" || idProblem(part)) : undefined;
  return bad ?? parts.join(" ").trim();
}

const NOT_SET = new Set(["", "false", "no", "0"]);

/** Takes each field's value from the rows of one file, and notices the columns that the file lacks. */
export class Mapper {
  readonly mapping: Mapping;
  readonly #sourceName: string;
  readonly #settings: ReadingSettings;
  readonly #layouts = new WeakMap<readonly string[], Layout>();
  readonly #valueMaps = new Map<FieldMapping, Map<string, string>>();
  readonly #where: [reference: string, values: Set<string>][];
  readonly #knownKeys: Set<string>;
  /** JSON has no header, so only its last record can show that a key is missing throughout. */
  readonly #unseen: Set<string>;
  #firstKeys: readonly string[] | null = null;

  constructor({ sourceName, settings }: BatchReading) {
    this.#sourceName = sourceName;
    this.#settings = settings;
    this.mapping = compileMapping(settings);
    this.#unseen = new Set(this.mapping.required);
    this.#where = Object.entries(settings.where ?? {}).map(([name, values]) => [
      name,
      new Set(values.map(matchKey)),
    ]);
    const references = [...this.mapping.mapped, ...this.mapping.required];
    this.#knownKeys = new Set(
      references.flatMap((name) => [name, parsePath(name)[0] ?? name]).map(columnKey),
    );
    for (const options of [...Object.values(this.mapping.fields), this.mapping.amount.options]) {
      const pairs = Object.entries(options.map ?? {});
      if (pairs.length > 0)
        this.#valueMaps.set(options, new Map(pairs.map(([from, to]) => [matchKey(from), to])));
    }
  }

  countKnownColumns(names: readonly string[]): number {
    return new Set(names.map(columnKey).filter((key) => this.#knownKeys.has(key))).size;
  }

  mapChunk({ header, rows }: RowChunk): (MappedRow | MalformedRow)[] {
    if (header) {
      const layout = this.#layoutOf(header, false);
      this.#requireColumns(
        this.mapping.required.filter((reference) => !layout.place(reference)),
        header,
      );
      this.#unseen.clear();
    }
    return rows.map((row) =>
      "malformed" in row ? row : this.#mapRow(row, this.#layoutOf(row.columns, !header)),
    );
  }

  /** Call after the last chunk. Refuses a JSON file in which no record has a required key. */
  requireKeysSeen(anyRowIsValid: boolean): void {
    if (!this.#firstKeys) return;
    // JSON leaves out what does not apply: a cancellation's amount, an order's refunds, its cancellation time.
    const { amount, fields } = this.mapping;
    const terms = amount.terms.map((term) => term.reference);
    const sumIsEmpty = amount.operation === "sum" && terms.every((term) => term && this.#unseen.has(term));
    const optional = [fields.status?.cancelled_if_set, ...(anyRowIsValid && !sumIsEmpty ? terms : [])];
    this.#requireColumns(
      [...this.#unseen].filter((reference) => !optional.includes(reference)),
      this.#firstKeys,
    );
  }

  #requireColumns(missing: string[], found: readonly string[]): void {
    if (missing.length === 0) return;
    const shown = found.slice(0, 20).map(quote).join(", ") + (found.length > 20 ? ", …" : "");
    throw new CountonceError(
      "missing_column",
      `The file lacks the column${missing.length > 1 ? "s" : ""} ${missing.map(quote).join(", ")}, which source ` +
        `${quote(this.#sourceName)} needs. It has ${shown || "none"}. Choose the file's own source with --source, ` +
        "or name its columns under `fields` in a source file.",
    );
  }

  #layoutOf(columns: readonly string[], nested: boolean): Layout {
    let layout = this.#layouts.get(columns);
    if (!layout) {
      layout = new Layout(columns, nested, this.mapping, this.#settings);
      this.#layouts.set(columns, layout);
      if (nested) this.#firstKeys ??= columns;
    }
    return layout;
  }

  #mapRow({ line, text, cells }: WellFormedRow, layout: Layout): MappedRow {
    for (const reference of this.#unseen) {
      if (this.#valuesAt(reference, cells, layout).length > 0) this.#unseen.delete(reference);
    }
    const { fields, amount } = this.mapping;
    const values = {} as Record<PlainField, Value>;
    for (const field of PLAIN_FIELDS) values[field] = this.#fieldValue(fields[field], cells, layout);

    const cancelledIfSet = fields.status?.cancelled_if_set;
    const lineId = this.#settings.line_id;
    return {
      line,
      text,
      values,
      terms:
        amount.operation === "single"
          ? [[this.#fieldValue(amount.options, cells, layout)]]
          : amount.terms.map(({ reference }) => this.#valuesAt(reference ?? "", cells, layout)),
      columns: layout.otherColumnsJson(cells),
      wanted: this.#isWanted(cells, layout),
      cancelled: cancelledIfSet
        ? !NOT_SET.has(matchKey(textOf(this.#valueAt(cancelledIfSet, cells, layout))))
        : false,
      lineId: lineId ? textOf(this.#valueAt(lineId, cells, layout)) : "",
    };
  }

  #isWanted(cells: readonly Cell[], layout: Layout): boolean | null {
    let wanted: boolean | null = true;
    for (const [reference, values] of this.#where) {
      const value = matchKey(textOf(this.#valueAt(reference, cells, layout)));
      if (values.has(value)) continue;
      if (value !== "") return false;
      wanted = null;
    }
    return wanted;
  }

  #fieldValue(options: FieldMapping | undefined, cells: readonly Cell[], layout: Layout): Value {
    if (!options?.from) return options?.value ?? null;
    const value =
      options.from.length === 1
        ? this.#valueAt(options.from[0] as string, cells, layout)
        : joinParts(
            options.from.map((reference) => textOf(this.#valueAt(reference, cells, layout))),
            this.#isId(options),
          );
    const mapped = options.map && this.#valueMaps.get(options)?.get(matchKey(textOf(value)));
    // A field that the source names is never absent, only empty: a missing status must not mean "placed".
    return mapped ?? (textOf(value) === "" && this.#settings.fields ? "" : value);
  }

  #isId(options: FieldMapping): boolean {
    return options === this.mapping.fields.order_id || options === this.mapping.fields.event_id;
  }

  #valueAt(reference: string, cells: readonly Cell[], layout: Layout): Value {
    const place = layout.place(reference);
    if (!place) return null;
    if (place.path.length === 0) return toValue(cells[place.index]);
    const found = cellsAt(cells[place.index], place.path);
    return toValue(found.length > 1 ? found : found[0]);
  }

  #valuesAt(reference: string, cells: readonly Cell[], layout: Layout): Value[] {
    const place = layout.place(reference);
    return place ? cellsAt(cells[place.index], place.path).map(toValue) : [];
  }
}
