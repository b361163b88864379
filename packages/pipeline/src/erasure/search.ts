import { type BatchReading, type Finder, groupBy, isRefusal, Mapper } from "@countonce/pipeline-core";
import { readRows, textsIn, Unsearchable } from "@countonce/readers";

export interface Bytes {
  size: number;
  open(): AsyncIterable<Uint8Array>;
}

type Readings = [BatchReading, ...BatchReading[]];

/** The readings of each group are of one source, and agree on what the file's rows are. */
export function groupByRows(readings: readonly BatchReading[]): Readings[] {
  return [...groupBy(readings, (reading) => JSON.stringify(new Mapper(reading).readOptions)).values()];
}

/** The rows come from the reader that loads them, so a load cannot see a value that this has not. */
async function rowsContainValue(file: Bytes, reading: BatchReading, finder: Finder): Promise<boolean> {
  try {
    for await (const { rows } of readRows(file.open(), new Mapper(reading).readOptions))
      if (finder.isIn(rows.map(({ text }) => text).join("\n"))) return true;
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
  return false;
}

/**
 * Whether the file holds a value, or may do so unseen: in its rows, or else in a title, another sheet or any other text.
 * With `toItsEnd` the search goes on after a first find, so that the finder sees every value that the file has.
 */
export async function mayContainValue(
  file: Bytes,
  readings: readonly BatchReading[],
  finder: Finder,
  { toItsEnd = false } = {},
): Promise<boolean> {
  let holds = false;
  const encodings = readings.flatMap(({ settings }) => settings.encoding ?? []);
  try {
    for await (const { text, isName } of textsIn(file.open(), encodings)) {
      if (isName ? finder.mask(text) !== text : finder.isIn(text)) holds = true;
      if (holds && !toItsEnd) break;
    }
  } catch (error) {
    if (error instanceof Unsearchable) return true;
    throw error;
  }
  for (const [reading] of groupByRows(readings)) holds ||= await rowsContainValue(file, reading, finder);
  return holds;
}
