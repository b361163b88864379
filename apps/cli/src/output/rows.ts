import { type Column, exportCsv, exportJson } from "@countonce/pipeline/lists";
import { TextTable } from "./table.ts";
import { type Format, print, printData } from "./terminal.ts";

/** JSON and CSV stream. A table's text is gathered first, to align it. */
export async function printRows<Row>(
  format: Format,
  columns: readonly Column<Row>[],
  chunks: AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>,
): Promise<void> {
  if (format === "table") {
    const table = new TextTable(columns);
    for await (const rows of chunks) table.add(rows);
    if (!table.isEmpty) for (const text of table.pieces()) if (!(await print(text))) break;
  } else {
    for await (const text of (format === "json" ? exportJson : exportCsv)(columns, chunks)) {
      if (!(await printData(text))) break;
    }
  }
}
