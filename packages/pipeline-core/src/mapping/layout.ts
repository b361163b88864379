import { CountonceError } from "../errors.ts";
import { cellJson } from "../payload/canonical.ts";
import { FIX_COLUMNS, isFixColumn } from "../quarantine/fix-mark.ts";
import type { Cell, WellFormedRow } from "../rows/row.ts";
import { isSingerMetadata } from "../rows/singer.ts";
import type { FieldMapping, ReadingSettings } from "../source/settings.ts";
import { columnKey } from "../values/text.ts";
import { quote, textOf, toValue } from "../values/value.ts";
import { WEBHOOK_MARK } from "../webhooks/mark.ts";
import { type Mapping, PLAIN_FIELDS, type PlainField } from "./mapping.ts";
import { findName, findNames, type Path, parsePath, selectMembers } from "./path.ts";

export interface Place {
  index: number;
  /** Further steps into that cell. */
  path: Path;
}

interface OtherColumn {
  index: number;
  keep: Path[] | null;
  drop: Path[];
}

/** Where a source's references lie in one set of columns, and what is left for the payload. */
export class Layout {
  /** Where the rows have their fix marks, if they were exported from quarantine; else -1. */
  readonly fixMarkIndex: number;
  readonly webhookMarkIndex: number;
  /** Of each field's first column. */
  readonly places: Record<PlainField | "amount", Place | null>;
  readonly #columns: readonly string[];
  readonly #nested: boolean;
  /** Each further column that has the name of one which the source uses. */
  readonly #twins: { reference: string; first: number; other: number }[] = [];
  readonly #places = new Map<string, Place | null>();
  /** By key, in canonical order. Columns whose names differ only in punctuation share a key. */
  readonly #others: [keyJson: string, columns: OtherColumn[]][];

  constructor(columns: readonly string[], nested: boolean, mapping: Mapping, settings: ReadingSettings) {
    this.#columns = columns;
    this.#nested = nested;
    this.fixMarkIndex = findName(columns, FIX_COLUMNS.mark);
    this.webhookMarkIndex = columns.indexOf(WEBHOOK_MARK);

    const placeOf = (options?: FieldMapping): Place | null =>
      options?.from?.[0] === undefined ? null : this.place(options.from[0]);
    this.places = Object.fromEntries([
      ...PLAIN_FIELDS.map((field) => [field, placeOf(mapping.fields[field])]),
      ["amount", placeOf(mapping.amount.options)],
    ]);

    for (const reference of mapping.required) this.place(reference);

    const dropped = [
      ...mapping.mapped.flatMap((reference) => this.place(reference) ?? []),
      ...this.#twins.flatMap(({ reference, other }) =>
        mapping.mapped.includes(reference) ? { index: other, path: [] } : [],
      ),
      ...(settings.ignore ?? []).flatMap((reference) => this.#allPlaces(reference)),
      ...(settings.stream ? columns : []).flatMap((name, index) =>
        isSingerMetadata(name) ? { index, path: [] } : [],
      ),
    ];
    const kept = settings.keep?.flatMap((reference) => this.#allPlaces(reference));
    const pathsAt = (places: Place[], index: number): Path[] =>
      places.filter((place) => place.index === index).map((place) => place.path);

    const byKey = new Map<string, OtherColumn[]>();
    for (const [index, name] of columns.entries()) {
      const column = { index, keep: kept ? pathsAt(kept, index) : null, drop: pathsAt(dropped, index) };
      if (isFixColumn(name) || column.keep?.length === 0 || column.drop.some((path) => path.length === 0))
        continue;
      const key = columnKey(name);
      const sharing = byKey.get(key);
      if (sharing) sharing.push(column);
      else byKey.set(key, [column]);
    }
    this.#others = [...byKey]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, group]) => [JSON.stringify(key), group]);
  }

  /** Null if the columns lack it. */
  place(reference: string): Place | null {
    let place = this.#places.get(reference);
    if (place === undefined) {
      place = this.#locate(reference);
      this.#places.set(reference, place);
    }
    return place;
  }

  /** Two columns of one name allow one reading only for as long as they say the same. */
  requireTwinsAgree({ line, cells }: WellFormedRow): void {
    for (const { reference, first, other } of this.#twins) {
      const [a = "", b = ""] = [first, other].map((index) => textOf(toValue(cells[index])));
      if (a === b) continue;
      throw new CountonceError(
        "ambiguous_column",
        `Two columns are called ${quote(reference)}, and on line ${line} one has ${quote(a)} and the other ${quote(b)}. ` +
          `In the source, write ${quote(`${reference}#1`)} for the first or ${quote(`${reference}#2`)} for the second.`,
      );
    }
  }

  /** The columns that no field uses, as canonical JSON, or null if they hold nothing. */
  otherColumnsJson(cells: readonly Cell[]): string | null {
    let members = "";
    for (const [keyJson, group] of this.#others) {
      const json =
        group.length === 1 ? this.#json(group[0] as OtherColumn, cells) : this.#sharedJson(group, cells);
      if (json !== null) members += `,${keyJson}:${json}`;
    }
    return members === "" ? null : `{${members.slice(1)}}`;
  }

  #json({ index, keep, drop }: OtherColumn, cells: readonly Cell[]): string | null {
    const cell = cells[index] ?? null;
    return cellJson(keep === null && drop.length === 0 ? cell : selectMembers(cell, keep, drop));
  }

  /** Sorted by name and then by value, so that the order of the columns plays no part. */
  #sharedJson(group: OtherColumn[], cells: readonly Cell[]): string | null {
    const values = group
      .flatMap((column) => {
        const json = this.#json(column, cells);
        const name = this.#columns[column.index]?.trim().toLowerCase();
        return json === null ? [] : [{ json, rank: `${name}\0${json}` }];
      })
      .sort((a, b) => (a.rank < b.rank ? -1 : 1))
      .map(({ json }) => json);
    return values.length > 1 ? `[${values.join(",")}]` : (values[0] ?? null);
  }

  #locate(reference: string): Place | null {
    const [head = "", ...path] = parsePath(reference);
    if (this.#nested && path.length > 0 && !this.#columns.includes(reference)) {
      const index = findName(this.#columns, head);
      if (index >= 0) return { index, path };
    }
    const [first, ...others] = findNames(this.#columns, reference);
    if (first === undefined) return null;
    for (const other of others) this.#twins.push({ reference, first, other });
    return { index: first, path: [] };
  }

  /** `ignore` and `keep` cover every column of that name, so two alike are no ambiguity. */
  #allPlaces(reference: string): Place[] {
    const key = columnKey(reference);
    const alike = this.#columns.flatMap((name, index) =>
      columnKey(name) === key ? [{ index, path: [] }] : [],
    );
    const place = alike.length === 0 ? this.place(reference) : null;
    return place ? [place] : alike;
  }
}
