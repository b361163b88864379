import type { Column } from "@countonce/db/lists";
import { escapeReportCell } from "@countonce/pipeline-core";
import { stringify as stringifyCsv } from "csv-stringify/sync";
import { stringify as stringifyJson } from "lossless-json";

type Chunks<Row> = AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>;

/** JSON in which a `bigint` keeps every digit. */
export function exactJson(value: unknown): string {
  return stringifyJson(value) ?? "null";
}

/** One array, with a row on each line. */
export async function* exportJson<Row>(
  columns: readonly Column<Row>[],
  chunks: Chunks<Row>,
): AsyncGenerator<string> {
  let opening = "[\n";
  for await (const rows of chunks) {
    if (rows.length === 0) continue;
    const objects = rows.map((row) =>
      exactJson(Object.fromEntries(columns.map(({ key }) => [key, row[key]]))),
    );
    yield opening + objects.join(",\n");
    opening = ",\n";
  }
  yield opening === "[\n" ? "[]\n" : "\n]\n";
}

/** `spell` gives an object's text, which is then not escaped. */
export function csvLines(records: unknown[][], spell: (value: object) => string = JSON.stringify): string {
  return stringifyCsv(records, {
    // Quoted wherever a spreadsheet's locale might split the cell.
    quoted_match: /[;\t\r]/,
    // Numbers are not text, and keep their minus.
    cast: { boolean: String, string: escapeReportCell, object: spell },
  });
}

/** Without a byte-order mark, Excel reads UTF-8 as the machine's old code page. A program may take it for a part of the first name. */
export async function* exportCsv<Row>(
  columns: readonly Column<Row>[],
  chunks: Chunks<Row>,
  { hasBom = false } = {},
): AsyncGenerator<string> {
  yield (hasBom ? "\ufeff" : "") + csvLines([columns.map(({ key }) => key)]);
  for await (const rows of chunks) yield csvLines(rows.map((row) => columns.map(({ key }) => row[key])));
}
