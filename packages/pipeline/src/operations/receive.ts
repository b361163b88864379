import { type Database, type Spool, spoolFile, withSpool } from "@countonce/db";
import {
  type Batch,
  readBatchStands,
  readEarlierSnapshot,
  requireBatch,
  requireSource,
  type Source,
} from "@countonce/db/reads";
import { findStoredFile, readErasures, storeBatch, storeFile } from "@countonce/db/writes";
import {
  type Actor,
  batchId,
  CountonceError,
  type Finder,
  LIMITS,
  requireRight,
  type SnapshotClues,
  snapshotTime,
} from "@countonce/pipeline-core";
import { type Arrival, eraseDelivery, finderOf, refuseErasedCopy } from "../erasure/delivery.ts";
import { batchUnder } from "../sources/batch-under.ts";

export interface Delivery extends SnapshotClues {
  source: Source;
  actor: Actor;
  bytes: AsyncIterable<Uint8Array>;
  /** A second reading of the same file, where that is cheap. It spares storing a file that is known. */
  copy?: { size: number; bytes: AsyncIterable<Uint8Array> } | undefined;
  isGathered?: boolean;
}

/** Call it early where the size is known, so that the refusal is quick. */
export function requireSizeWithinLimit(size: number): void {
  if (size <= LIMITS.fileBytes) return;
  throw new CountonceError(
    "past_limit",
    `The file is larger than ${LIMITS.fileBytes / 1024 ** 3} GiB, the limit for one batch. Split it between orders.`,
  );
}

export async function* withinLimit(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const piece of bytes) {
    size += piece.length;
    requireSizeWithinLimit(size);
    yield piece;
  }
}

/**
 * Refuses at once if a snapshot has no time, and gives a way to learn that time from the file's hash. Copying a file gives
 * it a new modification time, so bytes that the source already has keep the snapshot time that they came with.
 */
export function snapshotTimeOf(
  db: Database,
  source: Source,
  clues: SnapshotClues,
): (fileSha256: string) => Promise<string | null> {
  const stated = snapshotTime(source.name, source.settings, clues, new Date().toISOString());
  const isByModification =
    source.settings.snapshot_time_from === "modified" && clues.snapshotAt === undefined;
  return async (fileSha256) =>
    (stated && isByModification && (await readEarlierSnapshot(db, source.id, fileSha256, stated))) || stated;
}

/**
 * Stores the bytes and derives the batch id. The same bytes under the same settings are the same batch. Every delivery
 * comes this way, so this is where a file that holds an erased value is erased again, before any of it is stored.
 */
export async function receiveFile(
  db: Database,
  { source, actor, bytes, copy, isGathered, ...clues }: Delivery,
): Promise<Batch> {
  requireRight(actor, "deliver");
  // Webhooks are no snapshot, even if their source has become one since they arrived.
  const timeOf = isGathered ? async () => null : snapshotTimeOf(db, source, clues);

  async function batchOf(fileSha256: string, finder: Finder | null): Promise<Arrival> {
    const settings = source.settings.reading;
    const reading = { sourceName: source.name, settings, snapshotAt: await timeOf(fileSha256) };
    return {
      ...reading,
      id: batchId(reading, fileSha256),
      sourceId: source.id,
      sourceVersion: source.version,
      isGathered,
      fileName: finder?.mask(clues.fileName) ?? clues.fileName,
    };
  }

  async function storeKnown({ id: fileId, sha256 }: { id: number; sha256: string }): Promise<Arrival> {
    const batch = await batchOf(sha256, finderOf(await readErasures(db)));
    await storeBatch(db, batchRow({ ...batch, fileId }));
    return batch;
  }

  async function storeNew(spool: Spool): Promise<Arrival> {
    const file = await spoolFile(spool, withinLimit(bytes));
    refuseErasedCopy(file);
    // A second turn is needed only if an erasure, or another delivery of this file, comes in between.
    for (;;) {
      const erasures = await readErasures(db);
      const finder = finderOf(erasures);
      const batch = await batchOf(file.sha256, finder);
      const erased = finder ? await eraseDelivery(db, { file, batch, finder, spool }) : undefined;
      const search = { values: erasures.values.length, erased };
      if (await storeFile(db, file, batchRow({ ...batch, fileId: 0 }), search)) return batch;
    }
  }

  // A file that another source stored has not been searched under this one's encoding.
  const needsSearch = source.settings.reading.encoding && finderOf(await readErasures(db));
  const known = copy && !needsSearch && (await findStoredFile(db, copy.size, copy.bytes));
  const { id, fileName } = await (known ? storeKnown(known) : withSpool(storeNew));
  // A run goes by the name of its own delivery.
  return { ...(await requireBatch(db, id)), fileName };
}

type NewBatch = Pick<
  Batch,
  "id" | "sourceId" | "sourceVersion" | "settings" | "snapshotAt" | "fileId" | "fileName"
> &
  Partial<Batch>;

export function batchRow(batch: NewBatch): Parameters<typeof storeBatch>[1] {
  return {
    id: batch.id,
    source_id: batch.sourceId,
    source_version: batch.sourceVersion,
    settings: batch.settings,
    snapshot_at: batch.snapshotAt,
    file_id: batch.fileId,
    file_name: batch.fileName,
    received_at: batch.receivedAt,
    is_gathered: batch.isGathered,
  };
}

/** What a replay of this batch applies. Unless the batch stands, that is its file under today's settings. */
export async function batchToReplay(db: Database, batch: Batch, actor: Actor): Promise<Batch> {
  requireRight(actor, "deliver");
  if (await readBatchStands(db, batch.id)) return batch;
  const today = batchUnder(await requireSource(db, batch.sourceName), batch);
  await storeBatch(db, batchRow(today));
  return today;
}
