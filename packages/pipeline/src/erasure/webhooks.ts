// A webhook that holds an erased value never waits among the bodies. It becomes a file at once, of which only the erased copy is stored.

import type { Database } from "@countonce/db";
import { readClock, readSources, type Source } from "@countonce/db/reads";
import {
  addGatheredBatch,
  insertBodies,
  type NewBody,
  readErasures,
  readWaitingBodyIds,
  searchWaitingBodies,
  type Transaction,
} from "@countonce/db/writes";
import type { Finder } from "@countonce/pipeline-core";
import { receiveBodies, storeWaitingBodies } from "../webhooks/gather.ts";
import { finderOf } from "./delivery.ts";

async function storeBacklog(db: Database, source: Source): Promise<void> {
  const newest = (await readWaitingBodyIds(db, source.id))?.newest;
  while (newest && ((await readWaitingBodyIds(db, source.id))?.oldest ?? Infinity) <= newest)
    await storeWaitingBodies(db, source);
}

/** Makes files of the webhooks that wait, as a worker would, so that an erasure treats them as it does any file. */
export async function storeWaitingWebhooks(db: Database): Promise<void> {
  for (const source of await readSources(db)) await storeBacklog(db, source);
}

export async function isInWaitingWebhook(tx: Transaction, finder: Finder): Promise<boolean> {
  for await (const bodies of searchWaitingBodies(tx))
    if (bodies.some(({ body }) => finder.isIn(body.toString()))) return true;
  return false;
}

async function storeErased(db: Database, { sourceId, mark, body }: NewBody): Promise<boolean> {
  const received_at = await readClock(db);
  const source = (await readSources(db)).find(({ id }) => id === sourceId);
  if (!source) return false;
  // What a mark means, such as a restoration, depends on the bodies that came before it.
  if (mark) await storeBacklog(db, source);
  await addGatheredBatch(db, await receiveBodies(db, source, [{ received_at, mark, body }]), received_at);
  return true;
}

/** Searches webhooks for erased values, and stores them. It reads the values again only when Postgres says that there are more. */
export class SearchingStore {
  #known: { values: number; finder: Finder | null } = { values: 0, finder: null };

  /** For each body: whether it is stored, which it is unless its source has gone. The others do not wait for one that is erased. */
  async store(db: Database, bodies: readonly NewBody[]): Promise<(boolean | Promise<boolean>)[]> {
    for (;;) {
      const { values, finder } = this.#known;
      const holders = new Set(bodies.filter(({ body }) => finder?.isIn(body.toString())));
      const others = bodies.filter((body) => !holders.has(body));
      const stored = await insertBodies(db, others, values);
      if (stored)
        return bodies.map((body) => (holders.has(body) ? storeErased(db, body) : stored.has(body.sourceId)));
      const erasures = await readErasures(db);
      this.#known = { values: erasures.values.length, finder: finderOf(erasures) };
    }
  }
}
