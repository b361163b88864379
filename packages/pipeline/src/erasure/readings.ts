import type { Batch, Source } from "@countonce/db/reads";
import type { FileState } from "@countonce/db/writes";
import { CountonceError } from "@countonce/pipeline-core";
import { batchUnder } from "../sources/batch-under.ts";

/** The ways in which a file may yet be read: as each batch that stands or is running, and as a replay would read it today. */
export function readingsOf(file: FileState, batches: Batch[], sources: readonly Source[]): Batch[] {
  const readings = new Map(
    batches.filter(({ id }) => file.liveBatches.includes(id)).map((batch) => [batch.id, batch]),
  );
  for (const batch of batches) {
    const source = sources.find(({ id }) => id === batch.sourceId);
    try {
      const today = source ? batchUnder(source, batch) : batch;
      if (!readings.has(today.id)) readings.set(today.id, batches.find(({ id }) => id === today.id) ?? today);
    } catch (error) {
      // A source that has since become one of snapshots may find no time for the file.
      if (!(error instanceof CountonceError)) throw error;
    }
  }
  return [...readings.values()];
}
