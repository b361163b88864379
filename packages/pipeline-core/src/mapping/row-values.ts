import { cellJson } from "../payload/canonical.ts";
import { isFixColumn, readFixMark } from "../quarantine/fix-mark.ts";
import { unescapeFixCell } from "../rows/formula.ts";
import type { Cell, WellFormedRow } from "../rows/row.ts";
import { type FieldMapping, type ReadingSettings, UNPAID } from "../source/settings.ts";
import { idProblem, plainId } from "../values/text.ts";
import { textOf, toValue, type Value } from "../values/value.ts";
import type { Layout, Place } from "./layout.ts";
import type { MappedRow } from "./mapped-row.ts";
import type { Mapping } from "./mapping.ts";
import { amountAt, type Lookup, optionalValuesAt, termsAt } from "./optional-values.ts";
import { cellsAt } from "./path.ts";
import { digestOfTexts } from "./repeats-rule.ts";
import { isTotalLabel, mayBeTotalLabel } from "./total-label.ts";
import { compileFilter, type Filter, matchKey, translate } from "./translate.ts";

export function valueAt(place: Place | null, cells: readonly Cell[]): Value {
  if (!place) return null;
  if (place.path.length === 0) return toValue(cells[place.index]);
  const found = cellsAt(cells[place.index], place.path);
  return toValue(found.length > 1 ? found : found[0]);
}

export function lookupIn(cells: readonly Cell[], layout: Layout): Lookup {
  return (reference) => {
    const place = layout.place(reference);
    if (!place) return [];
    return place.path.length === 0 ? [cells[place.index] ?? null] : cellsAt(cells[place.index], place.path);
  };
}

function joinValues(parts: string[], isId: boolean): string {
  if (!isId) return parts.join(" ").trim();
  // Different orders must never share an id. So a bad part stands for the whole, and a part's own spaces are marked.
  return (
    parts.find((part) => part === "" || idProblem(part)) ??
    parts.map((part) => plainId(part).replace(/[ \\]/g, "\\$&")).join(" ")
  );
}

/** How databases and spreadsheets write "no" and "never", zero dates included. */
const NOT_SET =
  /^(?:f|false|n|no|nein|nee|non|não|null|none|nil|nan|nat|#?n\/a|\\n|[-–—0:./\s]*|0000-00-00.*)$/;

/** Tells most dates from those words at little cost. */
const STARTS_AS_YEAR = /^[12]\d{3}-/;

export function isNotSet(text: string): boolean {
  return !STARTS_AS_YEAR.test(text) && NOT_SET.test(matchKey(text));
}

/** Nearly every id and time has a digit and is no label, and this tells so at little cost. */
const ORDINARY_ID = /^[^ :]*\d[^ :]*$/;
const ORDINARY_TIME = /^\d/;

const NAMES_BALANCE = /balance|saldo|solde|kontostand|(?:brought|carried) forward/i;

/** Takes each field's value from one row, whose layout is known. */
export class RowValues {
  readonly where: Filter;
  readonly #skip: Filter;
  readonly #mapping: Mapping;
  readonly #settings: ReadingSettings;

  constructor(mapping: Mapping, settings: ReadingSettings) {
    this.#mapping = mapping;
    this.#settings = settings;
    this.where = compileFilter(settings.where);
    this.#skip = compileFilter(settings.skip);
  }

  mapFix(row: WellFormedRow, layout: Layout, isTable: boolean): MappedRow {
    const cells = row.cells.map((cell) =>
      isTable && typeof cell === "string" ? unescapeFixCell(cell) : cell,
    );
    const mapped = this.mapRow({ ...row, cells }, layout);
    // A malformed row is exported blank, and may well come back so.
    if (cells.every((cell, i) => isFixColumn(row.columns[i] ?? "") || cellJson(cell) === null))
      return { ...mapped, wanted: false };
    const fix = readFixMark(textOf(toValue(cells[layout.fixMarkIndex])));
    return fix ? { ...mapped, fix } : mapped;
  }

  mapRow({ line, text, cells, idDigests }: WellFormedRow, layout: Layout): MappedRow {
    const { fields, repeats } = this.#mapping;
    const { places } = layout;
    // Written out, because a loop over the names takes three times as long.
    const values = {
      event_id: this.#fieldValue(fields.event_id, places.event_id, cells, layout),
      order_id: repeats
        ? (idDigests?.[repeats.name] ??
          digestOfTexts(repeats.texts.map((name) => valueAt(layout.place(name), cells))))
        : this.#fieldValue(fields.order_id, places.order_id, cells, layout),
      ordered_at: this.#fieldValue(fields.ordered_at, places.ordered_at, cells, layout),
      updated_at: this.#fieldValue(fields.updated_at, places.updated_at, cells, layout),
      version: this.#fieldValue(fields.version, places.version, cells, layout),
      channel: this.#fieldValue(fields.channel, places.channel, cells, layout),
      status: this.#fieldValue(fields.status, places.status, cells, layout),
      currency: this.#fieldValue(fields.currency, places.currency, cells, layout),
    };
    const isSet = (reference: string): boolean => !isNotSet(textOf(valueAt(layout.place(reference), cells)));
    const lineId = this.#settings.line_id;
    const mapped: MappedRow = {
      line,
      text,
      values,
      terms: this.#terms(cells, layout),
      columns: layout.otherColumnsJson(cells),
      wanted: this.#isWanted(cells, layout),
      flagged: fields.status?.refunded_if_set?.some(isSet)
        ? "refunded"
        : fields.status?.cancelled_if_set?.some(isSet)
          ? "cancelled"
          : null,
      lineId: lineId ? textOf(valueAt(layout.place(lineId), cells)) : "",
    };
    if (this.#mapping.optional)
      mapped.optional = optionalValuesAt(this.#mapping.optional, lookupIn(cells, layout));
    if (this.#mapping.balance) {
      mapped.balance = amountAt(this.#mapping.balance, lookupIn(cells, layout));
      // An opening or closing balance is no transaction.
      const isBlank = mapped.terms.every((term) => term.every((value) => textOf(value) === ""));
      if (isBlank && NAMES_BALANCE.test(text)) mapped.skipped = true;
    }
    // A file's own "unpaid" may or may not be a sale, so only the source can say that it is none.
    if (
      values.status === UNPAID &&
      translate(fields.status?.map, textOf(valueAt(places.status, cells))) === UNPAID
    ) {
      values.status = "cancelled";
      if (!mapped.flagged) mapped.isUnpaid = true;
    }
    const { sign } = this.#mapping.amount.options;
    if (sign) mapped.sign = textOf(valueAt(layout.place(sign.from), cells));
    if (fields.ordered_at?.zone || fields.updated_at?.zone) {
      mapped.zones = {
        ordered_at: this.#zoneName(fields.ordered_at, cells, layout),
        updated_at: this.#zoneName(fields.updated_at, cells, layout),
      };
    }
    return mapped;
  }

  #zoneName(options: FieldMapping | undefined, cells: readonly Cell[], layout: Layout): string | undefined {
    if (!options?.zone) return undefined;
    const name = textOf(valueAt(layout.place(options.zone.from), cells));
    return translate(options.zone.map, name) ?? (name || undefined);
  }

  isSkipped(cells: readonly Cell[], layout: Layout): boolean {
    for (const [reference, values] of this.#skip)
      if (values.has(matchKey(textOf(valueAt(layout.place(reference), cells))))) return true;
    return false;
  }

  markTotal(mapped: MappedRow, cells: readonly Cell[], layout: Layout, isTable: boolean): void {
    const { fields, repeats } = this.#mapping;
    const time = textOf(mapped.values.ordered_at);
    // A bank line has no id, and its text may well be "Total", so only its date shows it to be a line.
    if (repeats && (ORDINARY_TIME.test(time) || (/\d/.test(time) && !isTotalLabel(time)))) return;
    // A Z report with no order id is known by its day and its channel.
    const id = repeats ? "" : fields.order_id ? textOf(mapped.values.order_id) : time;
    if (fields.order_id && ORDINARY_ID.test(id) && ORDINARY_TIME.test(time)) return;
    const { event_id, order_id = fields.channel, ordered_at } = fields;
    const partsOf = (options: FieldMapping | undefined): string[] =>
      (options?.from ?? []).map((reference) => textOf(valueAt(layout.place(reference), cells)));
    const texts = (): string[] => cells.map((cell) => textOf(toValue(cell)));
    const labelled =
      [event_id, order_id, ordered_at].flatMap(partsOf).some(isTotalLabel) ||
      (id === "" && texts().some(isTotalLabel)) ||
      (!/\d/.test(time) && (id === "" ? texts() : partsOf(order_id)).some(mayBeTotalLabel));
    const isBare = isTable && id === "" && time === "" && textOf(mapped.values.event_id) === "";
    if (labelled || isBare) mapped.total = { labelled, cells: texts() };
  }

  #terms(cells: readonly Cell[], layout: Layout): Value[][] {
    const { amount } = this.#mapping;
    return amount.operation === "single"
      ? [[this.#fieldValue(amount.options, layout.places.amount, cells, layout)]]
      : termsAt(amount, lookupIn(cells, layout));
  }

  #isWanted(cells: readonly Cell[], layout: Layout): boolean | null {
    let wanted: boolean | null = true;
    for (const [reference, values] of this.where) {
      const value = matchKey(textOf(valueAt(layout.place(reference), cells)));
      if (values.has(value)) continue;
      if (value !== "") return false;
      wanted = null;
    }
    return wanted;
  }

  #fieldValue(
    options: FieldMapping | undefined,
    place: Place | null,
    cells: readonly Cell[],
    layout: Layout,
  ): Value {
    if (!options?.from) return options?.value ?? null;
    const value =
      options.from.length === 1
        ? valueAt(place, cells)
        : joinValues(
            options.from.map((reference) => textOf(valueAt(layout.place(reference), cells))),
            this.#isId(options),
          );
    const mapped = options.map && translate(options.map, textOf(value));
    // A field that the source names is never absent, only empty: a missing status must not mean "placed".
    return mapped ?? (this.#settings.fields && textOf(value) === "" ? "" : value);
  }

  #isId(options: FieldMapping): boolean {
    return options === this.#mapping.fields.order_id || options === this.#mapping.fields.event_id;
  }
}
