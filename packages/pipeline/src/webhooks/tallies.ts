import type { Database } from "@countonce/db";
import { addToTally, type DeliveryOutcome } from "@countonce/db/writes";

const STORED_AFTER_MS = 500;
const LONGEST_DETAIL = 300;

interface Unstored {
  deliveries: number;
  detail: string;
  at: number;
}

/** Counts deliveries here and stores the sums soon after, so that a flood of strangers' requests is no flood of writes. */
export class Tallies {
  readonly #database: () => Database;
  readonly #unstored = new Map<string, Unstored>();

  constructor(database: () => Database) {
    this.#database = database;
  }

  /** Returns whether it is the first of its kind for a while. */
  add(source: number, outcome: DeliveryOutcome, text = ""): boolean {
    const detail = text.replaceAll("\0", "").slice(0, LONGEST_DETAIL).toWellFormed();
    return this.#merge(source, outcome, { deliveries: 1, detail, at: performance.now() });
  }

  /** Stores a count now. It never throws. */
  async store(source: number, outcome: DeliveryOutcome): Promise<void> {
    const key = `${source} ${outcome}`;
    const tally = this.#unstored.get(key);
    this.#unstored.delete(key);
    if (!tally) return;
    try {
      await addToTally(this.#database(), source, outcome, {
        ...tally,
        lastAgoMs: performance.now() - tally.at,
      });
    } catch {
      // This may be all that tells of a lost order, so it waits for Postgres. The other counts are only for show.
      if (outcome === "refused") this.#merge(source, outcome, tally);
    }
  }

  #merge(source: number, outcome: DeliveryOutcome, tally: Unstored): boolean {
    const key = `${source} ${outcome}`;
    const other = this.#unstored.get(key);
    const latest = other && other.at > tally.at ? other : tally;
    this.#unstored.set(key, { ...latest, deliveries: tally.deliveries + (other?.deliveries ?? 0) });
    if (!other) setTimeout(() => this.store(source, outcome), STORED_AFTER_MS).unref();
    return !other;
  }
}
