import type { Database } from "@countonce/db";
import type { GroupFilters } from "@countonce/db/lists";
import type { Source } from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import type { Actor, Concern } from "@countonce/pipeline-core";

/** What a kind is asked about. */
export interface Scope {
  /** For what the transaction itself may have changed, such as the findings that a close has just reviewed. */
  tx: Transaction;
  /** For single statements only, since a transaction is open. */
  db: Database;
  /** Items about any other source are dropped, so a kind need not look at this. */
  sources: Source[];
  /** The days, channel and currency. A kind must leave out what cannot concern them. */
  filters: GroupFilters;
  /** Who will read the messages, which may quote a file. */
  reader: Actor | undefined;
}

/** What a kind has found. By default it is one thing, on any day, and is identified by its summary. */
export type Item = Pick<Concern, "source" | "summary" | "title" | "message"> &
  Partial<Omit<Concern, "kind" | "figures">>;

/** One kind of concern. An item may override its `label`, `tone` and `close`. */
export interface Kind extends Pick<Concern, "label" | "tone">, Partial<Pick<Concern, "figures" | "close">> {
  read(scope: Scope): Promise<Item[]>;
  /** Records a concern's alert, unless it has one. Workers call it every few seconds. */
  alert?(db: Database, concern: Concern, source: Source): Promise<void>;
}

/** For a kind that may keep sales out of the figures. It gives a notice beside them, and a close over it needs a note. */
export const MAY_HIDE_SALES = { figures: "incomplete", close: "needs_note" } as const;

/** For what several kinds need: it is read once for each list. */
export function readOnce<Result>(read: (scope: Scope) => Promise<Result>): typeof read {
  const results = new WeakMap<Scope, Promise<Result>>();
  return (scope) => {
    const result = results.get(scope) ?? read(scope);
    results.set(scope, result);
    return result;
  };
}
