// An erased copy takes the place of a stored file that held an erased value. It has the rows as they were read, under
// their line numbers, and nothing else: no title, envelope, other sheet or shared text is left for a value to hide in.
// It is lines of JSON: the list of its sections, and then for each a number, followed by its headers, columns and rows,
// and by the periods that a bank statement states.

import { isDeepStrictEqual } from "node:util";
import {
  type Cell,
  CountonceError,
  csvText,
  ExactNumber,
  type ReadOptions,
  type Row,
  type RowChunk,
  type RunError,
  rowText,
  type StatedPeriod,
} from "@countonce/pipeline-core";
import { COPY } from "./unpack.ts";

/** The settings that decide what a file's rows are. */
type Selection = Pick<
  ReadOptions,
  "sourceName" | "sheet" | "stream" | "records" | "encoding" | "quote" | "columns"
>;

interface ListedSection extends Selection {
  /** Why it has no rows. */
  refusal?: RunError;
}

/** The file as one source read it. */
export interface CopySection extends ListedSection {
  chunks?: () => AsyncIterable<RowChunk>;
}

type StoredCell =
  string | boolean | null | StoredCell[] | { number: string } | { members: [string, StoredCell][] };
type StoredRow = Omit<Row, "text"> & { text?: string; cells?: StoredCell[] };
type Entry =
  number | { header: string[] | null } | { columns: string[] } | { periods: StatedPeriod[] } | StoredRow;

const CACHED_COLUMN_LISTS = 256;

function storeCell(cell: Cell): StoredCell {
  if (cell instanceof ExactNumber) return { number: cell.text };
  if (typeof cell !== "object" || cell === null) return cell;
  if (Array.isArray(cell)) return cell.map(storeCell);
  return { members: Object.entries(cell).map(([key, member]) => [key, storeCell(member)]) };
}

function restoreCell(cell: StoredCell): Cell {
  if (typeof cell !== "object" || cell === null) return cell;
  if (Array.isArray(cell)) return cell.map(restoreCell);
  if ("number" in cell) return new ExactNumber(cell.number);
  return Object.fromEntries(cell.members.map(([key, member]) => [key, restoreCell(member)]));
}

/** A row's text is left out where its cells give it. */
function storeRow(row: Row, isTable: boolean): StoredRow {
  if ("malformed" in row) return row;
  const { columns: _, cells, text, ...rest } = row;
  return { ...rest, cells: cells.map(storeCell), ...(text !== rowText(row, isTable) && { text }) };
}

export async function* writeErasedCopy(sections: readonly CopySection[]): AsyncGenerator<Buffer> {
  const listed = sections.map(
    ({ sourceName, sheet, stream, records, encoding, quote, columns, refusal }) => ({
      sourceName,
      sheet,
      stream,
      records,
      encoding,
      quote,
      columns,
      refusal,
    }),
  );
  yield Buffer.from(`${COPY}${JSON.stringify(listed)}\n`);
  for (const [number, section] of sections.entries()) {
    let last: { header?: RowChunk["header"]; columns?: readonly string[] } = {};
    for await (const { header, rows, periods } of section.chunks?.() ?? []) {
      const entries: unknown[] = last.header === undefined ? [number] : [];
      if (header !== last.header) entries.push({ header });
      last = { ...last, header };
      for (const row of rows) {
        if ("columns" in row && row.columns !== last.columns) {
          // Compared by content too, so that the same rows always give the same bytes.
          if (!isDeepStrictEqual(row.columns, last.columns)) entries.push({ columns: row.columns });
          last.columns = row.columns;
        }
        entries.push(storeRow(row, header !== null));
      }
      if (periods) entries.push({ periods });
      yield Buffer.from(entries.map((entry) => `${JSON.stringify(entry)}\n`).join(""));
    }
  }
}

async function* linesOf(blocks: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let unfinished = "";
  for await (const block of blocks) {
    const lines = decoder.decode(block, { stream: true }).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    if (lines.length > 0) yield lines;
  }
}

/** Rows that are read already need no encoding or quotes, and a preset may learn of further paths to the same records. */
function chooseSection(sections: ListedSection[], wanted: Selection): number {
  const fitting = sections.filter(
    ({ sourceName, sheet, stream, columns, records = ["."] }) =>
      sourceName === wanted.sourceName &&
      sheet === wanted.sheet &&
      stream === wanted.stream &&
      (!columns || isDeepStrictEqual(columns, wanted.columns)) &&
      records.some((path) => (wanted.records ?? ["."]).includes(path)),
  );
  const isExact = ({ records, encoding, quote }: Selection): boolean =>
    records?.join() === wanted.records?.join() && encoding === wanted.encoding && quote === wanted.quote;
  const section = fitting.find(isExact) ?? fitting.find(({ refusal }) => !refusal) ?? fitting[0];
  if (section?.refusal) throw new CountonceError(section.refusal.code, section.refusal.message);
  if (section) return sections.indexOf(section);
  throw new CountonceError(
    "file_pruned",
    "Since an erasure, only the rows that were read from this file are kept, and these settings would read others. Deliver the file again.",
  );
}

export async function* readErasedCopy(
  blocks: AsyncIterable<Uint8Array>,
  wanted: Selection,
): AsyncGenerator<RowChunk> {
  // Rows with the same columns share one array, by which their layout is cached.
  const columnLists = new Map<string, string[]>();
  let chosen: number | undefined;
  let section = -1;
  let header: RowChunk["header"] = null;
  let columns: readonly string[] = [];
  for await (const lines of linesOf(blocks)) {
    const rows: Row[] = [];
    let periods: StatedPeriod[] | undefined;
    chosen ??= chooseSection(JSON.parse(lines.shift()?.slice(COPY.length) ?? ""), wanted);
    for (const line of lines) {
      if (/^\d/.test(line)) section = Number(line);
      else if (section === chosen) {
        const entry = JSON.parse(line) as Exclude<Entry, number>;
        if ("header" in entry) header = entry.header;
        else if ("periods" in entry) periods = entry.periods;
        else if ("columns" in entry) {
          if (columnLists.size === CACHED_COLUMN_LISTS) columnLists.clear();
          columns = columnLists.get(line) ?? entry.columns;
          columnLists.set(line, columns as string[]);
        } else if (entry.cells) {
          const row = { ...entry, columns, cells: entry.cells.map(restoreCell) };
          rows.push({ ...row, text: entry.text ?? rowText(row, header !== null) });
        } else rows.push(entry as Row);
      }
    }
    if (header || rows.length > 0) yield { header, rows, ...(periods && { periods }) };
    if (section > chosen) return;
  }
}

/** An erased copy as people can open it: CSV for a table, and else one JSON record a line. */
export async function* plainTextOfCopy(
  bytes: AsyncIterable<Uint8Array>,
  wanted: Selection,
): AsyncGenerator<Buffer> {
  let isFirst = true;
  for await (const { header, rows } of readErasedCopy(bytes, wanted)) {
    const lines = rows.map((row) => ("malformed" in row ? row.text : rowText(row, header !== null)));
    if (header && isFirst) lines.unshift(`\ufeff${csvText(header)}`);
    isFirst = false;
    yield Buffer.from(lines.map((line) => `${line}\n`).join(""));
  }
}
