import { findName } from "../mapping/path.ts";
import { isFixColumn } from "../quarantine/fix-mark.ts";
import type { ReadOptions, TableQuirks, WellFormedRow } from "../rows/row.ts";
import { type Adapter, type MarkFinder, VendorRecord, type Verdict } from "./adapter.ts";
import { ADAPTERS, type AdapterName } from "./adapters.ts";

interface Extension {
  /** The row's own columns, and the keys that are set. */
  own: readonly string[];
  keys: readonly string[];
  columns: readonly string[];
  /** Where each key that is set goes. */
  positions: number[];
}

/** Puts one file's rows through an adapter. */
export class Adaptation {
  readonly #adapter: Adapter;
  /** Rows with the same columns must go on sharing one array, by which their layout is cached. */
  readonly #extensions = new WeakMap<readonly string[], Map<string, Extension>>();
  readonly #markOf: MarkFinder;
  #last: Extension | undefined;

  constructor(name: AdapterName, markOf: MarkFinder) {
    this.#markOf = markOf;
    this.#adapter = ADAPTERS[name];
  }

  get table(): TableQuirks | undefined {
    return this.#adapter.table;
  }

  /** An implied row is no fix, even if its record is one. */
  get impliedBy(): ReadOptions["impliedBy"] {
    const { implies } = this.#adapter;
    if (!implies) return undefined;
    return (row) => {
      const record = new VendorRecord(row.columns, row.cells);
      return implies(record).map((set) => {
        const own = row.columns.map((name, i) => [name, row.cells[i] ?? null] as const);
        const copy = { ...Object.fromEntries(own.filter(([name]) => !isFixColumn(name))), ...set };
        return { columns: Object.keys(copy), cells: Object.values(copy) };
      });
    };
  }

  /** The columns that a table's rows will have. */
  columnsOf(header: readonly string[]): readonly string[] {
    return this.#extend(header, this.#adapter.columns ?? []).columns;
  }

  apply(row: WellFormedRow): { row: WellFormedRow; verdict?: Verdict } {
    const verdict = this.#adapter.adapt(new VendorRecord(row.columns, row.cells, this.#markOf, row.line));
    const { set = {} } = verdict;
    const keys = Object.keys(set).filter((key) => set[key] !== undefined);
    const last = this.#last;
    // Most rows set the keys that the row above did.
    const isAsLast =
      last?.own === row.columns &&
      last.keys.length === keys.length &&
      keys.every((key, i) => key === last.keys[i]);
    const extension = isAsLast ? last : this.#extend(row.columns, keys);
    this.#last = extension;
    const cells = row.cells.slice();
    for (let i = 0; i < keys.length; i++)
      cells[extension.positions[i] as number] = set[keys[i] as string] ?? null;
    return { row: { ...row, columns: extension.columns, cells }, verdict };
  }

  #extend(own: readonly string[], keys: readonly string[]): Extension {
    const known = this.#extensions.get(own) ?? new Map<string, Extension>();
    let extension = known.get(keys.join());
    if (!extension) {
      const columns = [...own];
      const positions = keys.map((key) => {
        const position = findName(own, key);
        return position < 0 ? columns.push(key) - 1 : position;
      });
      extension = { own, keys, columns, positions };
      this.#extensions.set(own, known.set(keys.join(), extension));
    }
    return extension;
  }
}
