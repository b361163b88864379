import { pipeline } from "node:stream/promises";
import type { Transaction } from "../database.ts";

const SPECIAL = /[\\\t\n\r\0]/;
// Postgres text cannot hold a NUL, so a malformed row's shows as its symbol.
const ESCAPES: Record<string, string> = { "\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r", "\0": "␀" };

/** One field in COPY's text format. */
export function copyField(value: string | null | undefined): string {
  if (value === null || value === undefined) return "\\N";
  return SPECIAL.test(value)
    ? value.replace(/[\\\t\n\r\0]/g, (character) => ESCAPES[character] as string)
    : value;
}

/**
 * Sends chunks of rows to a table, each as a COPY of its own, so that a refused file never has to abort
 * one. The next chunk is prepared while Postgres takes the last.
 */
export class Copier {
  readonly #tx: Transaction;
  #inFlight: Promise<void> = Promise.resolve();

  constructor(tx: Transaction) {
    this.#tx = tx;
  }

  async send(table: string, rows: string): Promise<void> {
    await this.flush();
    if (rows === "") return;
    const stream = await this.#tx.unsafe(`copy ${table} from stdin`).writable();
    this.#inFlight = pipeline([Buffer.from(rows)], stream);
    // The next call reports a failure; until then it must not count as unhandled.
    this.#inFlight.catch(() => {});
  }

  /** Waits until the connection is free. */
  async flush(): Promise<void> {
    await this.#inFlight;
  }
}
