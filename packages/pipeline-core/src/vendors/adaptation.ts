import { findName } from "../mapping/path.ts";
import type { TableQuirks, WellFormedRow } from "../rows/row.ts";
import { type Adapter, type MarkFinder, VendorRecord, type Verdict } from "./adapter.ts";
import { ADAPTERS, type AdapterName } from "./adapters.ts";

interface Extension {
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

  constructor(name: AdapterName, markOf: MarkFinder) {
    this.#markOf = markOf;
    this.#adapter = ADAPTERS[name];
  }

  get table(): TableQuirks | undefined {
    return this.#adapter.table;
  }

  /** The columns that a table's rows will have. */
  columnsOf(header: readonly string[]): readonly string[] {
    return this.#extend(header, this.#adapter.columns ?? []).columns;
  }

  apply(row: WellFormedRow): { row: WellFormedRow; verdict?: Verdict } {
    const verdict = this.#adapter.adapt(new VendorRecord(row.columns, row.cells, this.#markOf, row.line));
    const entries = Object.entries(verdict.set ?? {}).filter(([, cell]) => cell !== undefined);
    const { columns, positions } = this.#extend(
      row.columns,
      entries.map(([key]) => key),
    );
    const cells = [...row.cells];
    for (const [i, [, cell = null]] of entries.entries()) cells[positions[i] as number] = cell;
    return { row: { ...row, columns, cells }, verdict };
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
      extension = { columns, positions };
      this.#extensions.set(own, known.set(keys.join(), extension));
    }
    return extension;
  }
}
