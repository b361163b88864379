import type { Database } from "@countonce/db";
import type { NewBody } from "@countonce/db/writes";
import { SearchingStore } from "../erasure/webhooks.ts";

const LARGEST_WRITE = 4 * 1024 ** 2;

interface Waiting extends NewBody {
  /** With false if its source is gone. */
  resolve(isStored: boolean | Promise<boolean>): void;
  reject(error: unknown): void;
  signal: AbortSignal;
}

/** Stores bodies in the order of their arrival. Those that come during one commit share the next, and its wait for the disk. */
export class BodyWriter {
  readonly #database: () => Database;
  readonly #store = new SearchingStore();
  #queue: Waiting[] = [];
  #isWriting = false;

  constructor(database: () => Database) {
    this.#database = database;
  }

  /** Once `signal` aborts, the body is not written unless that has begun, and no other waits for it. */
  write(body: NewBody, signal: AbortSignal): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ ...body, resolve, reject, signal });
      if (!this.#isWriting) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    this.#isWriting = true;
    for (let group = this.#nextGroup(); group.length > 0; group = this.#nextGroup()) {
      const { signal } = group.at(-1) as Waiting;
      // A connection that has fallen silent must not keep later bodies from trying another.
      await new Promise<void>((next) => {
        signal.addEventListener("abort", () => next());
        void this.#commit(group).then(next);
      });
    }
    this.#isWriting = false;
  }

  #nextGroup(): Waiting[] {
    const waiting = this.#queue.filter(({ signal }) => !signal.aborted);
    let size = 0;
    // The first always goes, however large it is.
    const end = waiting.findIndex(({ body }, position) => {
      size += body.length;
      return position > 0 && size > LARGEST_WRITE;
    });
    this.#queue = end < 0 ? [] : waiting.splice(end);
    return waiting;
  }

  async #commit(group: Waiting[]): Promise<void> {
    try {
      const stored = await this.#store.store(this.#database(), group);
      for (const [i, isStored] of stored.entries()) group[i]?.resolve(isStored);
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
  }
}
