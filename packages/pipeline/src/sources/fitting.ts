import type { Source } from "@countonce/db/reads";
import {
  type Actor,
  areAllSkipped,
  isBank,
  isRefusal,
  Mapper,
  type RowChunk,
  requireRight,
} from "@countonce/pipeline-core";
import { countFamiliarNames, isRowOfData, judgeBank, TableBuilder } from "@countonce/pipeline-core/propose";
import { readRows } from "@countonce/readers";

/** Columns alone cannot tell: a bank's Date and Amount are in many files of sales, and `columns` fit any file of that width. */
function isOtherKind(settings: Source["settings"], chunk: RowChunk): boolean {
  if (settings.preset || !chunk.header) return false;
  const { columns } = settings.reading;
  const first = chunk.rows.find((row) => "cells" in row);
  if (columns && first && !isRowOfData(first.cells.map(String))) return true;
  const builder = new TableBuilder();
  builder.add(chunk);
  const kind = judgeBank(builder.table(), !columns);
  return isBank(settings) ? kind === "sales" : kind === "bank" && !columns;
}

export async function fits(
  { name, settings }: Pick<Source, "name" | "settings">,
  open: () => AsyncIterable<Uint8Array>,
  isStrict = false,
): Promise<boolean> {
  const mapper = new Mapper({ sourceName: name, settings: settings.reading });
  try {
    for await (const chunk of readRows(open(), mapper.readOptions)) {
      if (areAllSkipped(chunk.rows)) continue;
      mapper.mapChunk(chunk);
      mapper.requireKeysSeen(true);
      if (isStrict && isOtherKind(settings, chunk)) return false;
      return Boolean(chunk.header) || chunk.rows.some((row) => !("malformed" in row));
    }
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
  return false;
}

/** Refuses a file that no setting would make readable, such as a PDF or an empty one. */
async function requireReadable(open: () => AsyncIterable<Uint8Array>): Promise<void> {
  try {
    for await (const _chunk of readRows(open(), { countKnownColumns: countFamiliarNames, quote: "none" }))
      return;
  } catch (error) {
    if (!isRefusal(error) || error.code === "unreadable_file") throw error;
  }
}

/** The names of the sources whose columns a file's first rows have, never the sample's. With none, a new source could read it. */
export async function findFittingSources(
  sources: readonly Source[],
  open: () => AsyncIterable<Uint8Array>,
  actor: Actor,
): Promise<string[]> {
  requireRight(actor, "deliver");
  const verdicts = new Map<string, boolean>();
  const fitting: string[] = [];
  for (const source of sources.filter(({ is_sample }) => !is_sample)) {
    // A chain may have a source for each shop, all read alike.
    const reading = JSON.stringify([source.settings.reading, isBank(source.settings)]);
    if (!verdicts.has(reading)) verdicts.set(reading, await fits(source, open, true));
    if (verdicts.get(reading)) fitting.push(source.name);
  }
  if (fitting.length === 0) await requireReadable(open);
  return fitting;
}
