// What providers still owe: what they took, less their fees and payouts.

import type { Database } from "@countonce/db";
import { type Column, entryFilters, type FilterValues, LISTS, parseFilters } from "@countonce/db/lists";
import {
  type AccountsQuery,
  readAccountSums,
  readPayingSources,
  readSources,
  readStatedBalances,
  requireSummable,
  type Source,
} from "@countonce/db/reads";
import { inSnapshot, type Transaction } from "@countonce/db/writes";
import { NO_LAST_DAY, SAMPLE_SHOPS, sumOfCents, TENDER } from "@countonce/pipeline-core";
import { z } from "zod";

export const owedFilters = z.object({
  source: LISTS.payouts.filters.shape.source,
  to: entryFilters.to.describe("at the end of this day or month (default: after all that is loaded)"),
});

export interface Owed {
  /** The sources that settle the tender, with commas between. */
  source: string;
  tender: string;
  currency: string;
  /** The tender's balance in the accounts. */
  owed_cents: bigint;
  /** What those sources' own rows leave unpaid. */
  stated_cents: bigint;
  /** The first less the second: orders that no statement has, or payments that no order has. */
  difference_cents: bigint;
}

export const OWED_COLUMNS: Column<Owed>[] = [
  { key: "source", label: "Source", kind: "text" },
  { key: "tender", label: "Tender", kind: "text" },
  { key: "currency", label: "Currency", kind: "text", detail: true },
  { key: "owed_cents", label: "Owed, by the accounts", kind: "money" },
  { key: "stated_cents", label: "By its own rows", kind: "money" },
  { key: "difference_cents", label: "Difference", kind: "money" },
];

/** By account and currency. The sample has no accounts over all its sources, so its shops and its provider are added here. */
async function readBalances(
  tx: Transaction,
  picked: Source | undefined,
  to: string | undefined,
): Promise<Map<string, bigint>> {
  const parts: Partial<AccountsQuery>[] = picked?.is_sample
    ? [
        { source: SAMPLE_SHOPS, of: "orders" },
        { source: picked.name, of: "providers" },
      ]
    : [{}];
  const balances = new Map<string, bigint>();
  for (const part of parts)
    await readAccountSums(tx, { by: null, yearStarts: 1, per: [], where: {}, to, ...part }, (sums) => {
      for (const { account, currency, amount_cents } of sums)
        balances.set(currency + account, (balances.get(currency + account) ?? 0n) + amount_cents);
    });
  return balances;
}

/** A row for each settled tender and currency. `source` picks the rows that it has a share in. */
export async function readOwed(db: Database, values: FilterValues): Promise<Owed[]> {
  const { source, to } = await parseFilters(db, owedFilters, values);
  const sources = await readSources(db);
  const picked = sources.find(({ name }) => name === source);
  if (!picked?.is_sample) await requireSummable(db, undefined);
  return await inSnapshot(db, async (tx) => {
    const paying = await readPayingSources(tx);
    const providers = sources.filter((one) => {
      const { posts, reading } = one.settings;
      const pays = paying.includes(one.id) || reading.fields?.payout || reading.fields?.payout_at;
      // One that does not post repeats another, so the two are never added up.
      return (
        pays &&
        (picked?.is_sample || picked?.settings.posts === false
          ? one === picked
          : !one.is_sample && posts !== false)
      );
    });
    const stated = await readStatedBalances(
      tx,
      providers.map(({ id }) => id),
      to ?? NO_LAST_DAY,
    );
    const balances = await readBalances(tx, picked, to);
    const wanted = stated.filter((row) => (source ?? row.source) === row.source);
    return [...new Map(wanted.map((row) => [row.currency + row.tender, row]))].map(
      ([key, { tender, currency }]) => {
        const own = stated.filter((row) => row.currency + row.tender === key);
        const [owed_cents, stated_cents] = [balances.get(key) ?? 0n, sumOfCents(own)];
        return {
          source: own.map((row) => row.source).join(", "),
          tender: tender.slice(TENDER.length),
          currency,
          owed_cents,
          stated_cents,
          difference_cents: owed_cents - stated_cents,
        };
      },
    );
  });
}
