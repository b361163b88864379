import { StagingWriter, storeStatedPeriods, type Transaction } from "@countonce/db/writes";
import type { Staging } from "@countonce/pipeline-core/contract";

/** Validates a file into the writer, and returns its number of rows. */
export type Fill = (writer: StagingWriter) => Promise<number>;

/** With a `run`, the periods that the file states are stored under it. They count once that run has committed. */
export async function fillStaging(
  tx: Transaction,
  table: string,
  hasValidText: boolean,
  fill: Fill,
  run?: number,
): Promise<Staging> {
  const writer = new StagingWriter(tx, table, hasValidText);
  const inputRows = await fill(writer).finally(() => writer.flush());
  if (run !== undefined) await storeStatedPeriods(tx, run, writer.periods);
  return { table, inputRows, ...writer.staged };
}
