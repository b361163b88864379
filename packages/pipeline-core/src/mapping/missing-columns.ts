import { distance } from "fastest-levenshtein";
import { CountonceError } from "../errors.ts";
import type { Cell } from "../rows/row.ts";
import { columnKey } from "../values/text.ts";
import { quote, quoteFirst } from "../values/value.ts";
import { ADAPTERS, type AdapterName } from "../vendors/adapters.ts";
import { ADVICE } from "../words/advice.ts";
import type { Layout } from "./layout.ts";
import { type Mapping, statusFlags } from "./mapping.ts";
import { cellsAt, keysWherePathEnds, parsePath } from "./path.ts";

const NAMES_SHOWN = 20;
const KEYS_COMPARED = 10_000;

const DEFAULTED: [field: string, otherNames: RegExp][] = [
  ["currency", /^(?:order)?currency(?:code)?$|^ccy$/],
  ["status", /^(?:order|financial|payment)stat(?:us|e)$/],
];

/** Refuses a file that lacks a column which its source names. */
export class MissingColumns {
  readonly #sourceName: string;
  readonly #mapping: Mapping;
  readonly #origins: Map<string, string>;
  /** JSON has no header, so only its last record can show that a key is missing throughout. */
  readonly #unseen: Map<string, { compared: Set<string>; lookAlike?: string }>;
  #firstKeys: readonly string[] | null = null;

  constructor(sourceName: string, mapping: Mapping, adapter: AdapterName | undefined) {
    this.#origins = new Map(Object.entries((adapter && ADAPTERS[adapter].origins) ?? {}));
    this.#sourceName = sourceName;
    this.#mapping = mapping;
    this.#unseen = new Map(mapping.required.map((reference) => [reference, { compared: new Set() }]));
  }

  validateHeader(header: readonly string[], layout: Layout): void {
    this.#refuse(
      this.#mapping.required.filter((reference) => !layout.place(reference)),
      header,
    );
  }

  /** A standard column that is left out has a default, which is wrong for a file that has it under another name. */
  validateDefaults(columns: readonly string[], layout: Layout, ignored: readonly string[]): void {
    for (const [field, otherNames] of DEFAULTED) {
      const isAlike = (key: string): boolean =>
        (otherNames.test(key) || distance(key, columnKey(field)) <= 1) &&
        !ignored.map(columnKey).includes(key);
      const alike = layout.place(field) ? undefined : columns.find((name) => isAlike(columnKey(name)));
      if (alike === undefined) continue;
      throw new CountonceError(
        "missing_column",
        `The file has no column ${quote(field)}, but has ${quote(alike)}. If that is meant, rename it, or ` +
          `${ADVICE.mapColumn}; if not, list it under \`ignore\` in the source.`,
      );
    }
  }

  noteRecord(keys: readonly string[], cells: readonly Cell[], layout: Layout, isFiltered: boolean): void {
    // Records that `where` leaves out may be of another kind, with other keys.
    if (!isFiltered) this.#firstKeys ??= keys;
    for (const [reference, search] of this.#unseen) {
      const place = layout.place(reference);
      if (place && cellsAt(cells[place.index], place.path).length > 0) {
        this.#unseen.delete(reference);
        continue;
      }
      const [wanted, offered] = place
        ? keysWherePathEnds(cells[place.index], place.path)
        : [parsePath(reference)[0] ?? "", keys];
      for (const key of offered) {
        if (search.compared.has(key) || search.compared.size > KEYS_COMPARED) continue;
        search.compared.add(key);
        if (distance(columnKey(key), columnKey(wanted)) <= (wanted.length > 6 ? 2 : 1))
          search.lookAlike ??= key;
      }
    }
  }

  /** Call after the last record. */
  validateRecords(anyRowIsValid: boolean): void {
    if (!this.#firstKeys) return;
    // JSON leaves out what does not apply: an order's refunds, its cancellation time, a cancelled order's
    // amount. But a key that is nearly the same shows a misspelling, which would change totals in silence.
    const { amount, fields } = this.#mapping;
    const optionalTerms = amount.terms.filter(({ reference, subtract }) =>
      amount.operation === "sum" ? subtract || reference?.includes("[") : anyRowIsValid,
    );
    const optional = [
      ...statusFlags(fields.status),
      ...optionalTerms.map((term) => term.reference),
      ...(this.#mapping.optional?.required ?? []),
    ];
    const sumIsEmpty =
      amount.operation === "sum" && amount.terms.every((term) => this.#unseen.has(term.reference ?? ""));
    const missing = [...this.#unseen].filter(
      ([reference, { lookAlike }]) => lookAlike || sumIsEmpty || !optional.includes(reference),
    );
    const lookAlikes = missing.flatMap(([, { lookAlike }]) => lookAlike ?? []);
    this.#refuse(
      missing.map(([reference]) => reference),
      [...new Set([...lookAlikes, ...this.#firstKeys])],
    );
  }

  /** For a record that stands alone, and so may lack any key. Only one that is nearly there shows a mistake. */
  validateSpelling(): void {
    const misspelt = [...this.#unseen].filter(([, { lookAlike }]) => lookAlike);
    this.#refuse(
      this.#firstKeys ? misspelt.map(([reference]) => reference) : [],
      misspelt.flatMap(([, { lookAlike }]) => lookAlike ?? []),
    );
  }

  #refuse(references: string[], found: readonly string[]): void {
    const missing = references.map((reference) => this.#origins.get(reference) ?? reference);
    if (missing.length === 0) return;
    const shown = quoteFirst(NAMES_SHOWN, found);
    throw new CountonceError(
      "missing_column",
      `The file lacks the column${missing.length > 1 ? "s" : ""} ${missing.map(quote).join(", ")}, which source ` +
        `${quote(this.#sourceName)} needs. It has ${shown || "none"}. ${ADVICE.chooseSource}`,
    );
  }
}
