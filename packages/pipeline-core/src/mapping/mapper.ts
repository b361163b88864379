import { ERASED } from "../erasure/words.ts";
import { isRefusal } from "../errors.ts";
import type { MalformedRow, ReadOptions, RowChunk, WellFormedRow } from "../rows/row.ts";
import { DELETED_RECORD, SINGER_DELETED } from "../rows/singer.ts";
import type { BatchReading, ReadingSettings } from "../source/settings.ts";
import { columnKey } from "../values/text.ts";
import { quote, textOf, toValue } from "../values/value.ts";
import { Adaptation } from "../vendors/adaptation.ts";
import { type MarkFinder, VendorRecord } from "../vendors/adapter.ts";
import { heldRefundOf } from "../webhooks/held-refund.ts";
import { isDeletion, readWebhookMark } from "../webhooks/mark.ts";
import { Layout } from "./layout.ts";
import type { MappedRow } from "./mapped-row.ts";
import { compileMapping, type Mapping, statusFlags } from "./mapping.ts";
import { MissingColumns } from "./missing-columns.ts";
import { cellsAt, parsePath, twinOf } from "./path.ts";
import { lookupIn, RowValues, valueAt } from "./row-values.ts";
import { matchKey } from "./translate.ts";

/** Maps the rows of one file, and notices the columns that the file lacks. */
export class Mapper {
  readonly mapping: Mapping;
  readonly #sourceName: string;
  readonly #settings: ReadingSettings;
  readonly #layouts = new WeakMap<readonly string[], Layout>();
  readonly #values: RowValues;
  readonly #adaptation: Adaptation | null;
  readonly #knownKeys: Set<string>;
  readonly #missing: MissingColumns;
  readonly #isGathered: boolean;

  /** Rows that are to be validated need `markOf` from their file's `Conventions`, or an adapter may misread `1,000`. */
  constructor(reading: Pick<BatchReading, "sourceName" | "settings" | "isGathered">, markOf?: MarkFinder) {
    const { sourceName, settings, isGathered = false } = reading;
    this.#sourceName = sourceName;
    this.#isGathered = isGathered;
    this.#settings = settings;
    this.mapping = compileMapping(settings);
    this.#missing = new MissingColumns(sourceName, this.mapping, settings.adapter);
    this.#values = new RowValues(this.mapping, settings);
    // Each webhook is read by itself, so no other line of its file says how it writes numbers.
    const findMark = markOf && !isGathered ? markOf : () => settings.decimal_mark ?? ".";
    this.#adaptation = settings.adapter ? new Adaptation(settings.adapter, findMark) : null;
    const references = [...this.mapping.mapped, ...this.mapping.required];
    this.#knownKeys = new Set(
      references.flatMap((name) => [name, twinOf(name).name, parsePath(name)[0] ?? name]).map(columnKey),
    );
  }

  /** How to read the source's files into rows. */
  get readOptions(): ReadOptions {
    const { encoding, records, stream, sheet, quote, columns } = this.#settings;
    const countKnownColumns = (names: readonly string[]): number =>
      new Set(names.map(columnKey).filter((key) => this.#knownKeys.has(key))).size;
    const impliedBy = this.#adaptation?.impliedBy;
    const shared = { sourceName: this.#sourceName, records, impliedBy, countKnownColumns };
    if (this.#isGathered) return { ...shared, linesApart: true };
    return { ...shared, encoding, stream, sheet, quote, columns, ...this.#adaptation?.table };
  }

  mapChunk({ header, rows }: RowChunk): (MappedRow | MalformedRow)[] {
    if (header) {
      const columns = this.#adaptation?.columnsOf(header) ?? header;
      this.#missing.validateHeader(header, this.#layoutOf(columns, false));
    }
    return rows.map((row) => {
      if ("malformed" in row)
        return header && this.#isSkippedFooter(row, header) ? { ...row, skipped: true } : row;
      const mapped = this.#mapOrHold(row, Boolean(header), this.#missing);
      return row.erased ? { ...mapped, erased: row.erased } : mapped;
    });
  }

  /**
   * What a row means to the source, to be compared with what it means without some cell: the `whole` of it, what an
   * `invalid` row is known by, and what keeps a row `filtered`.
   */
  meaningOf(
    { erased: _erased, ...delivered }: WellFormedRow,
    isTable: boolean,
  ): Record<"whole" | "invalid" | "filtered", string> {
    try {
      const row = this.#adaptation?.apply(delivered).row ?? delivered;
      const layout = this.#layoutOf(row.columns, !isTable);
      const { text: _, columns: __, total, ...mapped } = this.#map(delivered, isTable, null);
      const present = this.mapping.required.map((name) => lookupIn(row.cells, layout)(name).length > 0);
      const isHeld = "malformed" in this.#mapOrHold(delivered, isTable, null);
      const standing = [isHeld, present, mapped.wanted, mapped.skipped, mapped.flagged, total?.labelled];
      const { event_id, order_id, channel } = mapped.values;
      return {
        whole: JSON.stringify([standing, mapped]),
        invalid: JSON.stringify([standing, event_id, order_id, channel, mapped.lineId]),
        filtered: JSON.stringify(standing),
      };
    } catch (error) {
      if (isRefusal(error)) return { whole: "", invalid: "", filtered: "" };
      throw error;
    }
  }

  /** What an erased row must keep in place of the texts that its id is made of, if it is. */
  idDigestsOf(row: WellFormedRow, isTable: boolean): WellFormedRow["idDigests"] {
    const { repeats } = this.mapping;
    // A row that was erased under other settings has lost its texts.
    if (!repeats || row.erased?.decidedBy) return undefined;
    return { [repeats.name]: textOf(this.#map(row, isTable, null).values.order_id) };
  }

  /** The settings that say whether a row counts, or as which order, and that read an erased cell of this one. */
  decidedByErased(delivered: WellFormedRow, isTable: boolean): string[] {
    const row = this.#adaptation?.apply(delivered).row ?? delivered;
    const layout = this.#layoutOf(row.columns, !isTable);
    const { order_id, event_id, status } = this.mapping.fields;
    const { where = {}, skip = {}, line_id = [] } = this.#settings;
    const { repeats } = this.mapping;
    const ofId = (order_id?.from ?? []).filter(
      (name) => !(repeats && row.idDigests?.[repeats.name] && repeats.texts.includes(name)),
    );
    const references = [ofId, event_id?.from ?? [], line_id, statusFlags(status)].flat();
    const isErased = (reference: string): boolean => {
      const place = layout.place(reference);
      // A path may lead into an object that was erased whole.
      return Boolean(
        place?.path.some((_, i) =>
          cellsAt(row.cells[place.index], place.path.slice(0, i)).includes(ERASED),
        ) || valueAt(place, row.cells) === ERASED,
      );
    };
    return [
      ...references.filter(isErased),
      ...[...Object.entries(where), ...Object.entries(skip)]
        .filter(([reference]) => isErased(reference))
        .map(([reference, values]) => `${reference}: ${values.join(", ")}`),
    ];
  }

  /** Call after the last chunk. Refuses a JSON file in which no record has a required key. */
  requireKeysSeen(anyRowIsValid: boolean): void {
    this.#missing.validateRecords(anyRowIsValid);
  }

  /** `skip` also takes a row that is too short, such as a closing balance. Only a word counts there, and no empty cell. */
  #isSkippedFooter({ fields }: MalformedRow, header: readonly string[]): boolean {
    if (!fields || fields.length >= header.length || this.#adaptation) return false;
    const cells = header.map((_, at) => fields[at]?.trim() || "\0");
    return this.#values.isSkipped(cells, this.#layoutOf(header, false));
  }

  /** With no `missing`, the row is only tried, and leaves no trace. */
  #mapOrHold(row: WellFormedRow, isTable: boolean, missing: MissingColumns | null): MappedRow | MalformedRow {
    if (this.#isGathered) return this.#mapAlone(row);
    const mapped = this.#map(row, isTable, missing);
    return this.#isUnexplainedDeletion(row, mapped)
      ? { line: row.line, text: row.text, malformed: DELETED_RECORD }
      : mapped;
  }

  #map(delivered: WellFormedRow, isTable: boolean, missing: MissingColumns | null): MappedRow {
    const { row, verdict } = this.#adaptation?.apply(delivered) ?? { row: delivered };
    const layout = this.#layoutOf(row.columns, !isTable);
    layout.requireTwinsAgree(row);
    const mapped =
      layout.fixMarkIndex < 0 ? this.#values.mapRow(row, layout) : this.#values.mapFix(row, layout, isTable);
    if (verdict?.skip || this.#values.isSkipped(row.cells, layout)) mapped.skipped = true;
    else if (verdict?.doubt && !this.#settings.unclear) mapped.doubt = verdict.doubt;
    if (row.part) mapped.part = row.part;
    if (verdict?.spansDays) mapped.spansDays = true;
    if (verdict?.reusesId) mapped.reusesId = true;
    if (verdict?.isFuller) mapped.isFuller = true;
    if (verdict?.isExchange) mapped.isExchange = true;
    if (verdict?.hints) mapped.hints = verdict.hints;
    // An erasure keeps every cell that changes the mapped row, and a product's name may hold a person's.
    if (verdict?.facts)
      mapped.facts = this.#settings.items?.dimensions?.product
        ? verdict.facts
        : { ...verdict.facts, product: "" };
    if (!mapped.skipped && layout.fixMarkIndex < 0)
      this.#values.markTotal(mapped, row.cells, layout, isTable);
    if (row.erased) this.#doubtIfErased(mapped, delivered, isTable);
    if (isTable) return mapped;
    if (layout.webhookMarkIndex >= 0 && (this.#isGathered || mapped.fix)) {
      mapped.webhook = readWebhookMark(textOf(toValue(row.cells[layout.webhookMarkIndex])));
      mapped.heldRefund =
        mapped.webhook && heldRefundOf(mapped.webhook.kind, new VendorRecord(row.columns, row.cells));
    }
    const isNoOrder = mapped.wanted === false || mapped.skipped === true || isDeletion(mapped.webhook);
    missing?.noteRecord(delivered.columns, row.cells, layout, isNoOrder);
    return mapped;
  }

  #mapAlone(row: WellFormedRow): MappedRow | MalformedRow {
    try {
      const missing = new MissingColumns(this.#sourceName, this.mapping, this.#settings.adapter);
      const { total: _total, fix: _fix, ...mapped } = this.#map(row, false, missing);
      missing.validateSpelling();
      if (mapped.wanted !== null || mapped.skipped || mapped.webhook) return mapped;
      // Left out in silence, a `where` that names the wrong key would drop every order.
      const keys = this.#values.where.map(([reference]) => quote(reference)).join(" or ");
      const malformed = `The record has no value at ${keys}, by which the source's \`where\` chooses.`;
      return { line: row.line, text: row.text, malformed };
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return { line: row.line, text: row.text, malformed: error.message };
    }
  }

  #layoutOf(columns: readonly string[], nested: boolean): Layout {
    let layout = this.#layouts.get(columns);
    if (!layout) {
      layout = new Layout(columns, nested, this.mapping, this.#settings);
      if (!this.#settings.fields)
        this.#missing.validateDefaults(columns, layout, this.#settings.ignore ?? []);
      this.#layouts.set(columns, layout);
    }
    return layout;
  }

  /** Settings that came after an erasure may ask what it removed. Then nobody can tell whether the row counts. */
  #doubtIfErased(mapped: MappedRow, row: WellFormedRow, isTable: boolean): void {
    const known = row.erased?.decidedBy ?? [];
    const asked = this.decidedByErased(row, isTable).filter((setting) => !known.includes(setting));
    if (!asked[0]) return;
    mapped.doubt = `The source now goes by ${quote(asked[0])}, which was erased from this row. If the row counts, fill that in and load it as a fix.`;
    const isUnwanted = this.#values.where.some(
      ([reference, values]) =>
        !asked.some((setting) => setting.startsWith(`${reference}: `)) &&
        !values.has(
          matchKey(textOf(valueAt(this.#layoutOf(row.columns, !isTable).place(reference), row.cells))),
        ),
    );
    if (!isUnwanted) mapped.wanted = true;
  }

  /** A record that a tap marks as deleted must not pass for a repeat, or its order would go on counting in silence. */
  #isUnexplainedDeletion({ columns, cells }: WellFormedRow, { wanted, skipped, fix }: MappedRow): boolean {
    if (!this.#settings.stream || this.mapping.mapped.includes(SINGER_DELETED)) return false;
    return (
      wanted !== false && !skipped && !fix && textOf(toValue(cells[columns.indexOf(SINGER_DELETED)])) !== ""
    );
  }
}
