import { type ReadOptions, type RowChunk, rowText, type WellFormedRow } from "@countonce/pipeline-core";

/** Adds the rows that a file's records imply. They follow its last row, so that every record keeps the number of its line. */
export async function* withImpliedRows(
  chunks: AsyncIterable<RowChunk>,
  impliedBy: NonNullable<ReadOptions["impliedBy"]>,
): AsyncGenerator<RowChunk> {
  const implied: Pick<WellFormedRow, "columns" | "cells">[] = [];
  let lastLine = 0;
  for await (const chunk of chunks) {
    for (const row of chunk.rows) {
      lastLine = row.line;
      if (!chunk.header && "cells" in row) implied.push(...impliedBy(row));
    }
    yield chunk;
  }
  const rows = implied.map((row, i) => ({ ...row, line: lastLine + 1 + i, text: rowText(row, false) }));
  if (rows.length > 0) yield { header: null, rows };
}
