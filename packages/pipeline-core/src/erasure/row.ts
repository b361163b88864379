import type { Mapper } from "../mapping/mapper.ts";
import { isNotSet } from "../mapping/row-values.ts";
import { hasTotalLabel } from "../mapping/total-label.ts";
import { readFixMark, writeFixMark } from "../quarantine/fix-mark.ts";
import { type Cell, csvText, ExactNumber, type MalformedRow, type WellFormedRow } from "../rows/row.ts";
import type { Candidate } from "../validate/candidate.ts";
import { totalClaim } from "../validate/total-rows.ts";
import { textOf, toValue } from "../values/value.ts";
import type { Finder } from "./finder.ts";
import { isNested, replaceMembers } from "./trial.ts";
import { ERASED } from "./words.ts";

export interface RowErasing {
  /** One for each way in which the row must still be read as it was. */
  mappers: readonly Mapper[];
  isTable: boolean;
  /** The most that any of them makes of it. */
  kind: Candidate["kind"];
  finder: Finder;
}

function jsonText(cell: Cell): string {
  if (cell instanceof ExactNumber) return cell.text;
  if (!isNested(cell)) return JSON.stringify(cell);
  return Array.isArray(cell) ? `[${cell.map(jsonText).join(",")}]` : recordText(Object.entries(cell));
}

function recordText(members: [string, Cell][]): string {
  return `{${members.map(([key, cell]) => `${JSON.stringify(key)}:${jsonText(cell)}`).join(",")}}`;
}

/** A row as a line of CSV, or as a JSON record. */
export function rowText(
  { columns, cells }: Pick<WellFormedRow, "columns" | "cells">,
  isTable: boolean,
): string {
  return isTable
    ? csvText(cells.map((cell) => (cell instanceof ExactNumber ? cell.text : String(cell ?? ""))))
    : recordText(columns.map((name, i) => [name, cells[i] ?? null]));
}

/** A copy that can be changed, with no value in its keys. */
function copyOf(cell: Cell, finder: Finder): Cell {
  if (!isNested(cell)) return cell;
  if (Array.isArray(cell)) return cell.map((item) => copyOf(item, finder));
  return Object.fromEntries(
    Object.entries(cell).map(([key, part]) => [finder.mask(key), copyOf(part, finder)]),
  );
}

/**
 * A row with only what decides how it counts. That is found by trial, so it is right for every mapping and every vendor's
 * adapter: a cell goes if the row means the same without it.
 */
export function eraseRow(row: WellFormedRow, { mappers, isTable, kind, finder }: RowErasing): WellFormedRow {
  const cells = row.cells.map((cell) => copyOf(cell, finder));
  const columns = isTable ? row.columns : row.columns.map((name) => finder.mask(name));
  const digests = mappers.flatMap((mapper) => Object.entries(mapper.idDigestsOf(row, isTable) ?? {}));
  const erased = {
    ...row,
    columns,
    cells,
    ...(digests.length > 0 && { idDigests: Object.fromEntries(digests) }),
  };
  const hasLabel = hasTotalLabel(row.text);

  function keeping(aspect: keyof ReturnType<Mapper["meaningOf"]>): () => boolean {
    const meaning = (): string =>
      mappers.map((mapper) => mapper.meaningOf(erased, isTable)[aspect]).join() +
      (hasLabel && hasTotalLabel(rowText(erased, isTable)));
    const before = meaning();
    return () => meaning() === before;
  }

  // What says "no" or nothing is left blank, so that it is still not set for settings that come later.
  const blank = isTable ? "" : null;
  replaceMembers(cells, {
    standIn: (cell) => (isNotSet(textOf(toValue(cell))) ? blank : ERASED),
    isHarmless: keeping("whole"),
  });
  const decidedBy = mappers
    // A webhook that would refuse a file has no meaning, and is quarantined as it is.
    .filter((mapper) => mapper.meaningOf(erased, isTable).whole !== "")
    .flatMap((mapper) => mapper.decidedByErased(erased, isTable));
  replaceMembers(cells, {
    standIn: (cell) => (!isNested(cell) && finder.isIn(textOf(toValue(cell))) ? ERASED : undefined),
    isHarmless: keeping(kind === "valid" ? "whole" : kind),
  });
  return {
    ...erased,
    text: rowText(erased, isTable),
    ...(row.erased && { erased: { ...row.erased, decidedBy: row.erased.decidedBy ?? decidedBy } }),
  };
}

/** Nobody can tell its cells apart, so all go but its mark as a fix, unless it is a row of totals. */
export function eraseMalformedRow(row: MalformedRow, { kind, finder }: RowErasing): MalformedRow {
  const { fields: _, ...rest } = row;
  const malformed = finder.maskMessage(row.malformed, "cut");
  const total = kind === "filtered" && totalClaim(row)?.cells.map((cell) => finder.mask(cell));
  if (total) return { ...rest, malformed, fields: total, text: csvText(total) };
  const mark = readFixMark(row.text);
  return { ...rest, malformed, text: mark ? `${ERASED},${writeFixMark(mark)}` : ERASED };
}
