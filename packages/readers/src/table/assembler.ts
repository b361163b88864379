import { CountonceError, type ReadOptions, type Row } from "@countonce/pipeline-core";
import type { SplitRow } from "../delimited/fields.ts";
import { emptyFile } from "../refusals.ts";
import type { HeaderChoice } from "./header.ts";
import { filledWidth, Table } from "./table.ts";

/** Sorts a file's rows, given in order, into titles, the header and data. */
export class TableAssembler {
  readonly #choice: HeaderChoice;
  readonly #options: ReadOptions;
  readonly #titles: SplitRow[] = [];
  #table: Table | undefined;

  constructor(choice: HeaderChoice, options: ReadOptions) {
    this.#choice = choice;
    this.#options = options;
    if (choice.columns) this.#table = new Table(choice.line, choice.columns, choice, options);
  }

  /** Ask once there is a row of data, or at the end of the file. */
  header(): readonly string[] {
    if (!this.#table) throw emptyFile();
    return this.#table.header;
  }

  /** The row, if it is one of data. */
  push(split: SplitRow): Row | undefined {
    if (this.#table) return split.line > this.#choice.line ? this.#table.toRow(split) : undefined;
    if (split.fields && filledWidth(split.fields) === 0) return undefined;
    if (split.line < this.#choice.line) {
      this.#titles.push(split);
      this.#options.onPreamble?.(split.text);
    } else {
      if (!split.fields)
        throw new CountonceError(
          "unreadable_file",
          `In the header at line ${split.line}, text follows a closing quote. Inside a quoted name, write a quote twice.`,
        );
      this.#table = new Table(split.line, split.fields, this.#choice, this.#options);
      for (const title of this.#titles) this.#table.validateTitle(title);
    }
    return undefined;
  }
}
