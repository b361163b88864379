import { isRefusal, type ReadOptions } from "@countonce/pipeline-core";
import { isBlank, type Line } from "../lines.ts";
import { DELIMITERS, type Delimiter, FieldSplitter } from "./fields.ts";

const SEP_LINE = /^"?sep=([,;\t|])"?[,;\t| ]*$/i;

export interface HeaderChoice {
  delimiter: Delimiter;
  /** Rows above this line are titles. */
  line: number;
  /** How many fields the narrowest full row of the opening has, trailing empty ones included. */
  usualFields: number;
}

interface Candidate {
  line: number;
  fields: number;
  filled: number;
  known: number;
}

/** Chooses the header row and the delimiter together, since each shows the other. */
export function chooseHeader(opening: readonly Line[], options: ReadOptions): HeaderChoice {
  const stated = SEP_LINE.exec(opening[0]?.text ?? "")?.[1];
  const lines = stated ? opening.slice(1) : opening;
  const delimiters = DELIMITERS.filter((delimiter) => !stated || delimiter === stated);
  const choices = delimiters.map((delimiter) => {
    const rows = candidates(lines, delimiter, options);
    const header = likeliest(rows) ?? { line: lines[0]?.line ?? Infinity, fields: 0, filled: 0, known: 0 };
    const below = rows.filter((row) => row.line > header.line && row.fields >= header.filled);
    const agreeing = header.filled > 1 ? below.length + 1 : 0;
    const usualFields = Math.min(...below.map((row) => row.fields));
    return { delimiter, line: header.line, usualFields, known: header.known, size: agreeing * header.filled };
  });
  return choices.reduce((best, next) =>
    (next.known - best.known || next.size - best.size) > 0 ? next : best,
  );
}

function likeliest(rows: readonly Candidate[]): Candidate | undefined {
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

function candidates(lines: readonly Line[], delimiter: Delimiter, options: ReadOptions): Candidate[] {
  const splitter = new FieldSplitter(delimiter);
  const rows: Candidate[] = [];
  try {
    for (const line of lines) {
      const row = splitter.push(line);
      const names = row?.fields?.filter((field) => !isBlank(field)) ?? [];
      if (!row?.fields || names.length === 0) continue;
      const known = options.countKnownColumns(names);
      rows.push({ line: row.line, fields: row.fields.length, filled: names.length, known });
    }
  } catch (error) {
    // Quotes go wrong under the wrong delimiter. Under the right one, reading meets the fault again.
    if (!isRefusal(error)) throw error;
  }
  return rows;
}
