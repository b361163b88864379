import type { Batch, Source } from "@countonce/db/reads";
import { batchId, snapshotTime } from "@countonce/pipeline-core";

/** The batch that a stored file is under these settings of its source. It keeps its snapshot time, or else gets one from its name. Webhooks get none. */
export function batchUnder({ name, version, settings }: Source, batch: Batch): Batch {
  const snapshotAt = settings.reading.snapshot
    ? (batch.snapshotAt ??
      (batch.isGathered
        ? null
        : snapshotTime(name, settings, { fileName: batch.fileName }, batch.receivedAt)))
    : null;
  const reading = { ...batch, settings: settings.reading, snapshotAt };
  return { ...reading, id: batchId(reading, batch.fileSha256), sourceVersion: version };
}
