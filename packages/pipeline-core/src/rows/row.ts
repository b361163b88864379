/** A JSON number as it was written, so that no digit passes through a float. */
export class ExactNumber {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export type Cell = string | boolean | null | ExactNumber | Cell[] | { [key: string]: Cell };

/** The hash that an erased row, or its order, had under one source's settings. */
export interface Seal {
  /** Names those settings. */
  reading: string;
  hash: string;
  /** Of what erasure leaves of that payload. */
  digest: string;
}

/** What stays known of an erased row as it was delivered. */
export interface ErasedRow {
  /** The SHA-256 of its text, by which a decision finds it. */
  textKey: string;
  seals: Seal[];
  /** See `Mapper.decidedByErased`: what that gave when the row was erased, and so is known to be harmless. */
  decidedBy?: string[];
}

interface RowOrigin {
  /** Where the row starts, from 1. It rises strictly through a file, so it also identifies the row. */
  line: number;
  /** The row as delivered, without its line end. */
  text: string;
  erased?: ErasedRow;
}

export interface WellFormedRow extends RowOrigin {
  /** Header names, or a JSON object's keys. Rows with the same columns share one array. */
  columns: readonly string[];
  cells: readonly Cell[];
  /** How often the header has been repeated above it, or how many bank statements come before its own. */
  part?: number;
  /** In an erased row, what stands for the texts that `repeats: count` makes its id of, by `RepeatsRule.name`. */
  idDigests?: Record<string, string>;
}

/** Set on a row that is no order, and counts as filtered. */
export interface Skipping {
  skipped?: true;
  /** What the run should say of it. */
  note?: string;
}

export interface MalformedRow extends RowOrigin, Skipping {
  /** What is wrong, as a sentence. */
  malformed: string;
  /** Of a table's row that has too few or too many. */
  fields?: readonly string[];
}

export type Row = WellFormedRow | MalformedRow;

/** Whether the rows say nothing of the file's orders, as a tap's schemas and its other streams do not. */
export function areAllSkipped(rows: readonly Row[]): boolean {
  return rows.length > 0 && rows.every((row) => "malformed" in row && row.skipped);
}

/** The days for which a bank statement says that it has every line. */
export interface StatedPeriod {
  currency: string;
  first_day: string;
  last_day: string;
  /** Short hashes of the account with its balance. A statement that follows another opens with the key that closed it. */
  opening_key: string | null;
  closing_key: string | null;
}

export interface RowChunk {
  /** The columns of a tabular file. JSON has none: each record brings its own keys. */
  header: readonly string[] | null;
  rows: Row[];
  /** Set if the rows are lines of delimited text. */
  delimiter?: string;
  /** Set on the last chunk of a file of bank statements. */
  periods?: StatedPeriod[];
}

/** What is unusual about a vendor's tables. */
export interface TableQuirks {
  /** A row may leave out its trailing empty fields. Only for a file whose total shows whether it was cut. */
  mayEndEarly?: boolean;
  /** Of the rows that have one value under `group`, only the first fills these columns. */
  carried?: { group: string; columns: string[] };
}

export interface ReadOptions extends TableQuirks {
  /** Picks the rows of an erased copy, which has them as each of its sources read them. */
  sourceName?: string;
  encoding?: string | undefined;
  /** Dotted paths at which JSON may hold its records. `.` is an object itself. */
  records?: readonly string[] | undefined;
  /** The stream of a Singer tap's output whose records are the rows. */
  stream?: string | undefined;
  sheet?: string | undefined;
  quote?: "none" | undefined;
  /** The names of a table's columns, for a file that has no header. */
  columns?: readonly string[] | undefined;
  /** The file is JSON Lines, and what would refuse it spoils only its line. */
  linesApart?: boolean | undefined;
  /** The further rows that a JSON record stands for. They are read after the file's own. */
  impliedBy?: ((row: WellFormedRow) => Pick<WellFormedRow, "columns" | "cells">[]) | undefined;
  /** Is given the text that comes before the rows: a table's titles, or the start of a JSON envelope. */
  onPreamble?(text: string): void;
  /** Counts the wanted columns among these names, which tells the header from title rows above it. */
  countKnownColumns(names: readonly string[]): number;
}

export function csvText(fields: readonly string[]): string {
  return fields
    .map((field) => (/[",\r\n]/.test(field) ? `"${field.replaceAll('"', '""')}"` : field))
    .join(",");
}
