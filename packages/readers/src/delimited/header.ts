import { CountonceError, isRefusal, type ReadOptions } from "@countonce/pipeline-core";
import type { Line } from "../lines.ts";
import {
  type HeaderCandidate,
  type HeaderChoice,
  headerCandidate,
  likeliestHeader,
} from "../table/header.ts";
import { DELIMITERS, type Delimiter, FieldSplitter } from "./fields.ts";

const SEP_LINE = /^"?sep=([,;\t|])"?[,;\t| ]*$/i;

/** Chooses the header row and the delimiter together, since each shows the other. */
export function chooseHeader(opening: readonly Line[], options: ReadOptions): HeaderChoice {
  const stated = SEP_LINE.exec(opening[0]?.text ?? "")?.[1];
  const lines = stated ? opening.slice(1) : opening;
  const delimiters = DELIMITERS.filter((delimiter) => !stated || delimiter === stated);
  const splits = delimiters.map((delimiter) => ({ delimiter, rows: candidates(lines, delimiter, options) }));
  if (options.columns && !splits.some(({ rows }) => rows.some((row) => row.isNamed)))
    return withoutHeader(splits, options.columns, stated ? (opening[0]?.line ?? 0) : 0);
  const choices = splits.map(({ delimiter, rows }) => {
    const header = likeliestHeader(rows) ?? {
      line: lines[0]?.line ?? Infinity,
      fields: 0,
      filled: 0,
      known: 0,
    };
    const below = rows.filter((row) => row.line > header.line && row.fields >= header.filled);
    const agreeing = header.filled > 1 ? below.length + 1 : 0;
    const usualFields = Math.min(...below.map((row) => row.fields));
    return { delimiter, line: header.line, usualFields, known: header.known, size: agreeing * header.filled };
  });
  return choices.reduce((best, next) =>
    (next.known - best.known || next.size - best.size) > 0 ? next : best,
  );
}

/** The delimiter is the one that gives the most rows their columns. In a tie it is no comma, since text and amounts have those. */
function withoutHeader(
  splits: { delimiter: Delimiter; rows: HeaderCandidate[] }[],
  columns: readonly string[],
  line: number,
): HeaderChoice {
  const { delimiter, rows } = splits
    .map(({ delimiter, rows }) => ({
      delimiter,
      rows: rows.filter(({ fields, filled }) => filled <= columns.length && fields >= columns.length),
    }))
    .reduce((best, next) => (next.rows.length >= Math.max(1, best.rows.length) ? next : best));
  if (rows.length === 0 && splits.some((split) => split.rows.length > 0))
    throw new CountonceError(
      "missing_column",
      `The source's \`columns\` names ${columns.length} columns, and none of the file's first rows has that many. List a name for each column of the file, in order.`,
    );
  return { delimiter, line, columns, usualFields: Math.min(...rows.map((row) => row.fields)) };
}

function candidates(lines: readonly Line[], delimiter: Delimiter, options: ReadOptions): HeaderCandidate[] {
  const splitter = new FieldSplitter(delimiter, options);
  const rows: HeaderCandidate[] = [];
  try {
    for (const line of lines) {
      const row = splitter.push(line);
      const candidate = row?.fields && headerCandidate(row.line, row.fields, options);
      if (candidate) rows.push(candidate);
    }
  } catch (error) {
    // Quotes go wrong under the wrong delimiter. Under the right one, reading meets the fault again.
    if (!isRefusal(error)) throw error;
  }
  return rows;
}
