import { FIX_COLUMNS, LIMITS, type ReadOptions, type Row, type RowChunk } from "@countonce/pipeline-core";
import { splitLines } from "../lines.ts";
import type { OpenText } from "../opening.ts";
import { TableAssembler } from "../table/assembler.ts";
import { FieldSplitter } from "./fields.ts";
import { chooseHeader } from "./header.ts";

export async function* readDelimited(text: OpenText, given: ReadOptions): AsyncGenerator<RowChunk> {
  // A fix is written by countonce, which quotes whatever the source's own files do.
  const isFix = text.opening[0]?.text.includes(FIX_COLUMNS.mark);
  const options = isFix ? { ...given, quote: undefined } : given;
  const choice = chooseHeader(text.opening, options);
  const splitter = new FieldSplitter(choice.delimiter, options);
  const table = new TableAssembler(choice, options);
  let hasRows = false;
  for await (const lines of splitLines(text.pieces, text.firstLine, LIMITS.rowBytes)) {
    const rows: Row[] = [];
    for (const line of lines) {
      const split = splitter.push(line);
      const row = split && table.push(split);
      if (row) rows.push(row);
    }
    if (rows.length > 0) {
      hasRows = true;
      yield { header: table.header(), rows, delimiter: choice.delimiter };
    }
  }
  splitter.finish();
  if (!hasRows) yield { header: table.header(), rows: [] };
}
