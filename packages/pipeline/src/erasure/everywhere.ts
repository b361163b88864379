import { type Database, type Spool, withSpool } from "@countonce/db";
import {
  allowIdling,
  dropStagingOf,
  inTransaction,
  lockOutDeliveries,
  lockOutWebhooks,
  readErasures,
  storeErasedCopy,
  storeErasedValues,
  type Transaction,
  tuneForBatch,
} from "@countonce/db/writes";
import { type ErasedValue, type Erasure, Finder } from "@countonce/pipeline-core";
import { betweenCommits } from "../commit/between-commits.ts";
import { unless } from "../unless.ts";
import { FoundOrders } from "./orders.ts";
import { type FileToErase, StoredFileSearch } from "./stored-files.ts";
import { eraseFromTables } from "./tables.ts";
import { isInWaitingWebhook, storeWaitingWebhooks } from "./webhooks.ts";

/** Under its locks an erasure reads only the files that came during its search, but those may be large. */
const READING_TIMEOUT = "10min";

interface Terms {
  preview: boolean;
  /** Refuses values that are too common to be one customer's. */
  mayRefuse: boolean;
  /** Called in the transaction once all is found, also in a preview. It may throw to undo the erasure. */
  beforeCommit(tx: Transaction, erasure: Erasure): Promise<void>;
}

/** A webhook with a value came during the erasure, which is rolled back to begin again. */
class WebhookArrived extends Error {}

async function attempt(db: Database, values: ErasedValue[], terms: Terms, spool: Spool): Promise<Erasure> {
  const { preview, beforeCommit } = terms;
  const finder = new Finder((await readErasures(db)).key, values);
  const orders = new FoundOrders(terms);
  const search = new StoredFileSearch(db, spool);
  const searchFiles = (tx: Transaction): Promise<FileToErase[]> =>
    search.run({ tx, finder, onOrder: (...order) => orders.add(...order) });
  async function eraseRows(tx: Transaction, files: FileToErase[]): Promise<Erasure> {
    const found = await eraseFromTables({ tx, finder, preview, orders }, files);
    return { values_found: values.map((value) => finder.hasSeen(value)), ...found };
  }

  async function eraseUnderLocks(tx: Transaction): Promise<Erasure> {
    await lockOutDeliveries(tx);
    const files = await searchFiles(tx);
    const erasure = await eraseRows(tx, files);
    const changed = files.filter(({ isChanged }) => isChanged);
    for (const { id, copy } of changed) await storeErasedCopy(tx, id, copy);
    await dropStagingOf(
      tx,
      changed.map(({ id }) => id),
    );
    await storeErasedValues(tx, values);
    await beforeCommit(tx, erasure);
    await lockOutWebhooks(tx);
    if (await isInWaitingWebhook(tx, finder)) throw new WebhookArrived();
    return erasure;
  }

  await storeWaitingWebhooks(db);
  return inTransaction(db, async (tx) => {
    await Promise.all([tuneForBatch(tx), allowIdling(tx)]);
    const files = await searchFiles(tx);
    if (preview) {
      const erasure = await eraseRows(tx, files);
      await beforeCommit(tx, erasure);
      return erasure;
    }
    await allowIdling(tx, READING_TIMEOUT);
    return betweenCommits(tx, false, () => eraseUnderLocks(tx));
  });
}

/** One erasure, in one transaction. Loads wait only for its end, since the files are searched before it takes its locks. */
export async function eraseEverywhere(db: Database, values: ErasedValue[], terms: Terms): Promise<Erasure> {
  for (;;) {
    const erasing = withSpool((spool) => attempt(db, values, terms, spool));
    const erasure = await erasing.catch(unless(WebhookArrived, null));
    if (erasure) return erasure;
  }
}
