import { type Database, readSpooledFile, type Spool, type SpooledFile } from "@countonce/db";
import { type Batch, readBatchesOfFiles, readSources } from "@countonce/db/reads";
import {
  allowIdling,
  type Erasures,
  inTransaction,
  readFileState,
  type Search,
  tuneForBatch,
} from "@countonce/db/writes";
import { CountonceError, Finder } from "@countonce/pipeline-core";
import { isErasedCopy } from "@countonce/readers";
import { makeErasedCopy } from "./file.ts";
import { readingsOf } from "./readings.ts";
import { mayContainValue } from "./search.ts";

/** The batch that a delivery is about to be. */
export type Arrival = Pick<
  Batch,
  "id" | "sourceId" | "sourceName" | "sourceVersion" | "settings" | "snapshotAt" | "isGathered" | "fileName"
>;

/** Null until there has been an erasure. */
export function finderOf({ key, values }: Erasures): Finder | null {
  return values.length > 0 ? new Finder(key, values) : null;
}

/** An erased copy says which hashes its rows have, so only countonce may make one. */
export function refuseErasedCopy(file: SpooledFile): void {
  if (isErasedCopy(file.start))
    throw new CountonceError(
      "unreadable_file",
      "This is a copy from countonce's own storage, and no file of orders.",
    );
}

/** The erased copy to store in place of a delivered file, unless it holds no erased value. */
export async function eraseDelivery(
  db: Database,
  { file, batch, finder, spool }: { file: SpooledFile; batch: Arrival; finder: Finder; spool: Spool },
): Promise<Search["erased"]> {
  const stored = await readFileState(db, file.sha256);
  const hasCopy = stored?.erasedCopy && !stored.prunedAt;
  if (hasCopy && stored.liveBatches.includes(batch.id)) return { state: stored.state };
  const earlier = stored
    ? readingsOf(stored, await readBatchesOfFiles(db, [stored.fileId]), await readSources(db))
    : [];
  const own = earlier.some(({ id }) => id === batch.id)
    ? []
    : [{ ...batch, receivedAt: new Date().toISOString() }];
  const readings = [...earlier, ...own];
  const bytes = { size: file.size, open: () => readSpooledFile(file) };
  if (!hasCopy && !(await mayContainValue(bytes, readings, finder))) return undefined;
  const { copy } = await inTransaction(db, async (tx) => {
    await Promise.all([tuneForBatch(tx), allowIdling(tx)]);
    return makeErasedCopy({ tx, file: bytes, finder }, readings, spool);
  });
  return { copy, state: stored?.state };
}
