import {
  csvText,
  isRefusal,
  LIMITS,
  type ReadOptions,
  type Row,
  type RowChunk,
} from "@countonce/pipeline-core";
import { archiveTooLarge, isTooLong, rowTooLong } from "../refusals.ts";
import { TableAssembler } from "../table/assembler.ts";
import { BLOCK_BYTES } from "../unpack.ts";
import type { Archive } from "../zip/archive.ts";
import { chooseSheet } from "./choose-sheet.ts";
import { fieldsOf, sheetRows } from "./sheet-rows.ts";
import { openWorkbook } from "./workbook.ts";

/**
 * Reads one sheet as the CSV that it would be saved as. The libraries that read whole workbooks hold every
 * cell in memory and make a failed formula blank, so this is built on those for zip, XML and number formats.
 */
export async function* readWorkbook(archive: Archive, options: ReadOptions): AsyncGenerator<RowChunk> {
  const workbook = await openWorkbook(archive);
  const { sheet, header } = await chooseSheet(workbook, options);
  const columns = header.line === 0 ? options.columns : undefined;
  const table = new TableAssembler(
    { line: header.line, columns, delimiter: ",", usualFields: Infinity },
    options,
  );
  let rows: Row[] = [];
  let width = columns?.length ?? 0;
  let length = 0;
  let lengthYielded = 0;
  for await (const batch of sheetRows(workbook, sheet)) {
    for (const sheetRow of batch) {
      const { line, cells, refusal } = sheetRow;
      if (refusal) throw refusal;
      if (line === header.line) width = cells.length;
      // A sheet has no ragged rows: a value past the header's end is in a column with no name.
      const fields = fieldsOf(sheetRow, line <= header.line ? LIMITS.columns : width);
      const text = csvText(fields.slice(0, Math.max(width, cells.length)));
      if (isTooLong(text)) throw rowTooLong(line);
      // Many cells can share one long string, so the sheet's own size does not bound this.
      length += text.length;
      if (length > LIMITS.workbookUnpackedBytes) {
        throw archiveTooLarge(
          `${LIMITS.workbookUnpackedBytes / 1024 ** 2} MiB for its sheets, once unpacked`,
        );
      }

      const row = table.push({ line, text, fields, lastLine: line });
      if (!row) continue;
      rows.push("malformed" in row ? row : { ...row, cells: row.columns.map((_, at) => cells[at] ?? "") });
      if (length - lengthYielded > BLOCK_BYTES) {
        yield { header: table.header(), rows };
        rows = [];
        lengthYielded = length;
      }
    }
  }
  yield { header: table.header(), rows };
}

/** Each cell as it would be read if its sheet were chosen, a few rows at a time. Nothing unless the archive opens as a workbook. */
export async function* cellsOfAllSheets(archive: Archive): AsyncGenerator<string> {
  const workbook = await openWorkbook(archive).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
  });
  if (!workbook) return;
  for (const sheet of workbook.sheets)
    for await (const rows of sheetRows(workbook, sheet))
      yield csvText([...new Set(rows.flatMap((row) => fieldsOf(row)))]);
}
