import { type Cell, columnKey, ExactNumber, type RowChunk, type TableQuirks } from "@countonce/pipeline-core";
import { isBlank } from "../lines.ts";

const textOf = (cell: Cell | undefined): string =>
  (cell instanceof ExactNumber ? cell.text : String(cell ?? "")).trim();

/**
 * Fills blank cells from the first row of their group. The rows then stand alone, so one can be mended, erased or
 * validated without the others.
 */
export async function* carryDown(
  chunks: AsyncIterable<RowChunk>,
  { group, columns }: NonNullable<TableQuirks["carried"]>,
): AsyncGenerator<RowChunk> {
  const firstRows = new Map<string, readonly Cell[]>();
  // The delimiter is left out, since a row's text no longer gives its cells.
  for await (const { delimiter: _, ...chunk } of chunks) {
    const keys = chunk.header?.map(columnKey) ?? [];
    const groupAt = keys.indexOf(columnKey(group));
    const positions = columns.map((name) => keys.indexOf(columnKey(name))).filter((at) => at >= 0);
    for (const row of chunk.rows) {
      if ("malformed" in row) continue;
      const name = textOf(row.cells[groupAt]);
      const first = firstRows.get(name);
      if (!first) firstRows.set(name, row.cells);
      else {
        const cells = [...row.cells];
        for (const at of positions) if (isBlank(textOf(cells[at]))) cells[at] = first[at] ?? "";
        row.cells = cells;
      }
    }
    yield chunk;
  }
}
