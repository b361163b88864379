import {
  type ComponentKey,
  type EntryEvent,
  type EntryRules,
  entriesOf,
  entryRulesOf,
  isTender,
  LIMITS,
  type ReadingSettings,
} from "@countonce/pipeline-core";
import type { MakeupSum } from "@countonce/pipeline-core/display";

/** Adds up the components and tenders of a preview's orders from their entries, as the accounts will. */
export class MakeupSums {
  readonly #rules: EntryRules;
  readonly #sums = new Map<string, MakeupSum>();

  constructor(settings: ReadingSettings) {
    this.#rules = entryRulesOf(settings);
  }

  add(event: EntryEvent): void {
    const { currency } = event;
    for (const { components } of entriesOf([event], this.#rules))
      for (const [name, cents] of Object.entries(components)) {
        // A column of ids, taken for the tender, would make a sum of each order.
        const isExcess = isTender(name) && this.#sums.size >= LIMITS.reportRows;
        const account = (isExcess ? "tender:others" : name) as ComponentKey;
        const sum = this.#sums.get(currency + account) ?? { currency, account, amount_cents: 0n };
        sum.amount_cents += cents;
        if (account !== "tax") this.#sums.set(currency + account, sum);
      }
  }

  sums(): MakeupSum[] {
    return [...this.#sums]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .flatMap(([, sum]) => (sum.amount_cents === 0n ? [] : sum));
  }
}
