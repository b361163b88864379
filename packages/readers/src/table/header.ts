import type { ReadOptions } from "@countonce/pipeline-core";
import type { Delimiter } from "../delimited/fields.ts";
import { isBlank } from "../lines.ts";

export interface HeaderChoice {
  delimiter: Delimiter;
  /** Rows above this line are titles. */
  line: number;
  /** How many fields the narrowest full row of the opening has, trailing empty ones included. */
  usualFields: number;
}

export interface HeaderCandidate {
  line: number;
  fields: number;
  filled: number;
  known: number;
}

/** Nothing for an empty row. */
export function headerCandidate(
  line: number,
  fields: readonly string[],
  options: ReadOptions,
): HeaderCandidate | undefined {
  const names = fields.filter((field) => !isBlank(field));
  if (names.length === 0) return undefined;
  return { line, fields: fields.length, filled: names.length, known: options.countKnownColumns(names) };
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
