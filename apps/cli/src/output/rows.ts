import { type Column, exportCsv, exportJson } from "@countonce/pipeline/lists";
import { renderTable } from "./table.ts";
import { type Format, print, printData } from "./terminal.ts";

/** JSON and CSV stream. A table is gathered first, to align it, and its rows are returned. */
export async function printRows<Row>(
  format: Format,
  columns: readonly Column<Row>[],
  chunks: AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  if (format === "table") {
    for await (const chunk of chunks) rows.push(...chunk);
    if (rows.length > 0) await print(renderTable(columns, rows));
  } else {
    for await (const text of (format === "json" ? exportJson : exportCsv)(columns, chunks)) {
      if (!(await printData(text))) break;
    }
  }
  return rows;
}
