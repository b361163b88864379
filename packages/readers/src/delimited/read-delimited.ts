import { CountonceError, type ReadOptions, type Row, type RowChunk } from "@countonce/pipeline-core";
import { splitLines } from "../lines.ts";
import type { OpenText } from "../opening.ts";
import { emptyFile } from "../refusals.ts";
import { FieldSplitter, type SplitRow } from "./fields.ts";
import { chooseHeader } from "./header.ts";
import { filledWidth, Table } from "./table.ts";

export async function* readDelimited(text: OpenText, options: ReadOptions): AsyncGenerator<RowChunk> {
  const choice = chooseHeader(text.opening, options);
  const splitter = new FieldSplitter(choice.delimiter);
  const titles: SplitRow[] = [];
  let table: Table | undefined;
  let hasRows = false;
  for await (const lines of splitLines(text.pieces, text.firstLine)) {
    const rows: Row[] = [];
    for (const line of lines) {
      const split = splitter.push(line);
      if (!split) continue;
      if (table) {
        const row = table.toRow(split);
        if (row) rows.push(row);
      } else if (split.fields && filledWidth(split.fields) === 0) {
        // An empty row is neither a title nor the header.
      } else if (split.line < choice.line) {
        titles.push(split);
      } else {
        if (!split.fields) throw unreadableHeader(split.line);
        table = new Table(split.line, split.fields, choice, options);
        for (const title of titles) table.checkTitle(title);
      }
    }
    if (table && rows.length > 0) {
      hasRows = true;
      yield { header: table.header, rows };
    }
  }
  splitter.finish();
  if (!table) throw emptyFile();
  if (!hasRows) yield { header: table.header, rows: [] };
}

function unreadableHeader(line: number): CountonceError {
  return new CountonceError(
    "unreadable_file",
    `In the header at line ${line}, text follows a closing quote. Inside a quoted name, write a quote twice.`,
  );
}
