import type { Database } from "@countonce/db";
import { type FilterValues, LISTS, type PayoutRow, parseFilters, readRowsIn } from "@countonce/db/lists";
import {
  type BankLineRow,
  readBankLines,
  readJoinedPayout,
  readNearLines,
  readPayoutParts,
  readSources,
} from "@countonce/db/reads";
import { inSnapshot, type Transaction } from "@countonce/db/writes";
import { CountonceError, PAYOUT_PARTS, type PayoutPart, quote } from "@countonce/pipeline-core";
import { ADVICE } from "@countonce/pipeline-core/display";
import { z } from "zod";
import { banksOf, reachOf, readBanks } from "./banks.ts";

const { source, currency, payout } = LISTS.payouts.filters.shape;

/** What names one payout. */
export const payoutName = z.object({
  payout: z
    .string("must be a payout's id")
    .pipe(payout.unwrap().min(1, "must be a payout's id"))
    .describe("the payout's id"),
  source: source.describe("its source, if several have that id"),
  currency: currency.describe("its currency, if that id has several"),
});
export type PayoutName = z.output<typeof payoutName>;

export async function requirePayout(tx: Transaction, name: PayoutName): Promise<PayoutRow> {
  const found = await readRowsIn(tx, LISTS.payouts, name, 10);
  const [first, second] = found;
  // A row that gives no id leads here by its payout's day.
  const whole = !first && name.source && (await readJoinedPayout(tx, { ...name, source: name.source }));
  if (whole && whole !== name.payout) return await requirePayout(tx, { ...name, payout: whole });
  if (!first)
    throw new CountonceError(
      "not_found",
      `There is no payout ${quote(name.payout)} ${name.source ? `in source ${quote(name.source)}` : "in the accounts"}. ${ADVICE.listPayouts}`,
    );
  if (second)
    throw new CountonceError(
      "usage",
      `Several payouts have the id ${quote(name.payout)}: ${found.map((one) => `${one.source} in ${one.currency}`).join(", ")}. Name its source and its currency.`,
    );
  return first;
}

export interface PayoutDetail extends PayoutRow {
  /** From gross to deposit. They come to its amount. `rows` counts those of that type, and so not a fee within a sale. */
  parts: { part: PayoutPart; rows: number; amount_cents: bigint }[];
  bank_line: BankLineRow | null;
  /** The other payouts that are tied to that line. */
  shares_line_with: PayoutRow[];
  /** If it has no line: those that it might be tied to, the nearest in amount first. */
  near_lines: BankLineRow[];
}

/** `values` are those of `payoutName`. Its rows are the list `payout_rows`. */
export async function readPayout(db: Database, values: FilterValues): Promise<PayoutDetail> {
  const name = await parseFilters(db, payoutName, values);
  return await inSnapshot(db, async (tx) => {
    const own = await requirePayout(tx, name);
    const stated = await readPayoutParts(tx, own);
    const unexplained = stated.reduce((rest, part) => rest - part.amount_cents, own.amount_cents);
    const parts = Object.keys(PAYOUT_PARTS).flatMap((wanted) => stated.filter(({ part }) => part === wanted));
    if (unexplained !== 0n) parts.push({ part: "unexplained", rows: 0, amount_cents: unexplained });

    const sources = await readSources(tx);
    const all = await readBanks(tx, sources);
    const banks = sources.flatMap((one) => (one.name === own.source ? banksOf(one, all) : []));
    const detail = { ...own, parts, bank_line: null, shares_line_with: [], near_lines: [] };
    if (own.line === null) {
      const ids = own.state === "not_expected" ? [] : banks.map(({ id }) => id);
      return { ...detail, near_lines: [...(await readNearLines(tx, own, ids, reachOf(all)))] };
    }
    const bank = sources.filter(({ name }) => name === own.bank).map(({ id }) => id);
    const sharing = own.state === "tied" ? await readRowsIn(tx, LISTS.payouts, { line: own.line }, null) : [];
    return {
      ...detail,
      bank_line: (await readBankLines(tx, bank, own.line))[0] ?? null,
      shares_line_with: sharing.filter(
        (other) => other.bank === own.bank && (other.source !== own.source || other.payout !== own.payout),
      ),
    };
  });
}
