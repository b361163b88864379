import { columnKey, type ReadOptions } from "@countonce/pipeline-core";
import type { Delimiter } from "../delimited/fields.ts";
import { isBlank } from "../lines.ts";

export interface HeaderChoice {
  delimiter: Delimiter;
  /** Rows above this line are titles. */
  line: number;
  /** Set if the file has no header. All rows below `line` are then data under these names. */
  columns?: readonly string[] | undefined;
  /** How many fields the narrowest full row of the opening has, trailing empty ones included. */
  usualFields: number;
}

export interface HeaderCandidate {
  line: number;
  fields: number;
  filled: number;
  known: number;
  /** See `namesColumns`. False if the source has no `columns`. */
  isNamed: boolean;
}

/** Whether a row is the header that the source's `columns` stand in for. A fix has one, with further columns. */
function namesColumns(fields: readonly string[], columns: readonly string[]): boolean {
  const keys = fields.map(columnKey);
  return columns.filter((name) => keys.includes(columnKey(name))).length * 2 > columns.length;
}

/** Nothing for an empty row. */
export function headerCandidate(
  line: number,
  fields: readonly string[],
  options: ReadOptions,
): HeaderCandidate | undefined {
  const names = fields.filter((field) => !isBlank(field));
  if (names.length === 0) return undefined;
  const isNamed = options.columns !== undefined && namesColumns(names, options.columns);
  return {
    line,
    fields: fields.length,
    filled: names.length,
    known: options.countKnownColumns(names),
    isNamed,
  };
}

export function likeliestHeader(rows: readonly HeaderCandidate[]): HeaderCandidate | undefined {
  const mostKnown = Math.max(0, ...rows.map((row) => row.known));
  const mostFilled = Math.max(0, ...rows.map((row) => row.filled));
  if (mostKnown === 0) return rows.find((row) => row.filled * 2 > mostFilled);
  // A fair header with rows under it beats a better one further down, which would turn them into titles.
  return rows.find((row, at) => {
    const next = rows[at + 1];
    const headsRows = next?.fields === row.fields && next.known === 0;
    return row.known === mostKnown || (row.known * 2 > mostKnown && headsRows);
  });
}
