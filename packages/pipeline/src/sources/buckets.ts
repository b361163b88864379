import { type Spool, type SpooledChunk, unspool } from "@countonce/db";

/** At the limit of 1,500,000 rows, a bucket has about 12,000. */
const BUCKETS = 128;
const CHUNK_CHARACTERS = 64 * 1024;

function bucketOf(key: string): number {
  let hash = 0;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  return (hash >>> 8) % BUCKETS;
}

/** Brings the items of each key together without holding them all: they wait in a spool, and come back a bucket at a time. */
export class Buckets<Item> {
  readonly #spool: Spool;
  readonly #buckets = Array.from({ length: BUCKETS }, () => ({
    spooled: [] as SpooledChunk[],
    recent: [] as string[],
    characters: 0,
  }));

  constructor(spool: Spool) {
    this.#spool = spool;
  }

  async add(items: Iterable<Item>, keyOf: (item: Item) => string): Promise<void> {
    for (const item of items) {
      const bucket = this.#buckets[bucketOf(keyOf(item))];
      if (!bucket) continue;
      const text = JSON.stringify(item);
      bucket.recent.push(text);
      bucket.characters += text.length;
      if (bucket.characters < CHUNK_CHARACTERS) continue;
      bucket.spooled.push(await this.#spool.keep(Buffer.from(`[${bucket.recent.splice(0).join()}]`)));
      bucket.characters = 0;
    }
  }

  /** Each bucket's items, in chunks, in the order in which they were added. */
  *drain(): Generator<AsyncGenerator<Item[]>> {
    for (const { spooled, recent } of this.#buckets.splice(0)) {
      if (spooled.length + recent.length === 0) continue;
      yield (async function* () {
        for (const chunk of spooled) yield JSON.parse((await unspool(chunk)).toString());
        yield JSON.parse(`[${recent.splice(0).join()}]`);
      })();
    }
  }
}
