// Tying a payout to a bank line by hand, where the amounts differ, the line is late, or one line has several payouts.

import type { Database } from "@countonce/db";
import { type FilterValues, LISTS, type PayoutRow, parseFilters, readRowsIn } from "@countonce/db/lists";
import { type BankLineRow, readBankLines, readSources } from "@countonce/db/reads";
import { deleteTie, insertTie, inTransaction, recordAction, type Transaction } from "@countonce/db/writes";
import { type Actor, CountonceError, quote, requireRight } from "@countonce/pipeline-core";
import { ADVICE, formatMoney } from "@countonce/pipeline-core/display";
import { z } from "zod";
import { banksOf, readBanks } from "../payouts/banks.ts";
import { type PayoutName, payoutName, requirePayout } from "../payouts/detail.ts";
import { reviewPayouts } from "../payouts/review.ts";
import { beginReview } from "../reconcile/review.ts";
import { requireNote } from "./note.ts";

/** What names one bank line. */
export const lineName = z.object({
  line: z
    .string("must be a bank line's id")
    .pipe(LISTS.payouts.filters.shape.line.unwrap())
    .describe("the bank line's id"),
  bank: payoutName.shape.source.describe("its bank's source, if several have that id"),
});

export interface Tying {
  /** As they are now. */
  payouts: PayoutRow[];
  /** The payout that had the line by its amount, as it is now. It may have found another. */
  displaced: PayoutRow[];
}

const refusal = (why: string): CountonceError => new CountonceError("usage", `Nothing was changed. ${why}`);

const describePayout = ({ payout, day, amount_cents, currency }: PayoutRow): string =>
  `payout ${payout} (${formatMoney(amount_cents, currency)} on ${day})`;

/** A line's id may have a customer's name, so the audit trail has its day and amount. */
const describeLine = ({ bank, banked_on, banked_cents, currency }: PayoutRow): string =>
  `a line of ${bank} (${formatMoney(banked_cents ?? 0n, currency)} on ${banked_on})`;

const readEach = (tx: Transaction, names: PayoutName[]): Promise<PayoutRow[]> =>
  Promise.all(names.map(({ payout, source, currency }) => requirePayout(tx, { payout, source, currency })));

async function recordEach(
  tx: Transaction,
  payouts: PayoutRow[],
  actor: Actor,
  note: string | null,
  describe: (payout: PayoutRow) => string,
): Promise<void> {
  const ids = new Map((await readSources(tx)).map(({ name, id }) => [name, id]));
  await recordAction(
    tx,
    payouts.map((one) => ({
      actor,
      sourceId: ids.get(one.source) ?? null,
      description: describe(one),
      note,
    })),
  );
}

/** Works on the named payouts as they are now, each once. */
async function changeTies<Result>(
  db: Database,
  values: FilterValues[],
  work: (tx: Transaction, payouts: PayoutRow[]) => Promise<Result>,
): Promise<Result> {
  if (values.length === 0) throw refusal("Name a payout.");
  const names = await Promise.all(values.map((one) => parseFilters(db, payoutName, one)));
  return await inTransaction(db, async (tx) => {
    await beginReview(tx);
    await reviewPayouts(tx);
    const payouts = await readEach(tx, names);
    return work(tx, [
      ...new Map(payouts.map((one) => [`${one.source} ${one.currency} ${one.payout}`, one])).values(),
    ]);
  });
}

async function requireLine(
  tx: Transaction,
  { line, bank }: z.output<typeof lineName>,
  payouts: PayoutRow[],
): Promise<BankLineRow> {
  const sources = await readSources(tx);
  const all = await readBanks(tx, sources);
  const providers = sources.filter(({ name }) => payouts.some(({ source }) => source === name));
  const banks = all.filter(
    (one) =>
      (bank ?? one.source.name) === one.source.name &&
      providers.every((source) => banksOf(source, all).includes(one)),
  );
  if (banks.length === 0)
    throw refusal(
      `${bank ? `Source ${quote(bank)} is no bank that` : "No bank source"} receives the payouts of ${providers.map(({ name }) => name).join(" and ")}.`,
    );
  const [found, second] = await readBankLines(
    tx,
    banks.map(({ id }) => id),
    line,
  );
  if (!found)
    throw new CountonceError(
      "not_found",
      `Nothing was changed. There is no line ${quote(line)} in ${banks.map(({ source }) => source.name).join(" or ")}. ${ADVICE.listBankLines} near a payout.`,
    );
  if (second)
    throw refusal(`Both ${found.bank} and ${second.bank} have a line ${quote(line)}. Name its bank.`);
  const foreign = payouts.find(({ currency }) => currency !== found.currency);
  if (foreign)
    throw refusal(
      `The line is in ${found.currency}, and payout ${quote(foreign.payout)} is in ${foreign.currency}. If the bank converted it, accept its finding.`,
    );
  return found;
}

/** `names` have the keys of `payoutName`, and `line` those of `lineName`. Payouts that are tied to that line already stay so. */
export async function tiePayouts(
  db: Database,
  names: FilterValues[],
  line: FilterValues,
  text: string | undefined,
  actor: Actor,
): Promise<Tying> {
  requireRight(actor, "decide");
  const note = requireNote(text);
  const named = await parseFilters(db, lineName, line);
  return await changeTies(db, names, async (tx, before) => {
    const tied = before.find(({ state }) => state === "tied");
    if (tied) throw refusal(`Payout ${quote(tied.payout)} is tied to ${describeLine(tied)}. Untie it first.`);
    const { bank, line, day } = await requireLine(tx, named, before);
    const holders = (await readRowsIn(tx, LISTS.payouts, { line }, null)).filter((one) => one.bank === bank);
    for (const payout of before) await insertTie(tx, payout, { bank, line }, actor.name, note);
    await reviewPayouts(tx, [day]);
    const payouts = await readEach(tx, before);
    await recordEach(
      tx,
      payouts,
      actor,
      note,
      (one) => `tied ${describePayout(one)} to ${describeLine(one)}`,
    );
    return { payouts, displaced: (await readEach(tx, holders)).filter(({ state }) => state !== "tied") };
  });
}

/** Each is then matched by its amount again. */
export async function untiePayouts(
  db: Database,
  names: FilterValues[],
  text: string | undefined,
  actor: Actor,
): Promise<Pick<Tying, "payouts">> {
  requireRight(actor, "decide");
  const note = text?.trim() ? requireNote(text) : null;
  return await changeTies(db, names, async (tx, before) => {
    const loose = before.find(({ state }) => state !== "tied");
    if (loose) throw refusal(`Payout ${quote(loose.payout)} is not tied by hand.`);
    for (const payout of before) await deleteTie(tx, payout);
    await reviewPayouts(
      tx,
      before.flatMap(({ day, banked_on }) => [day, banked_on ?? day]),
    );
    await recordEach(
      tx,
      before,
      actor,
      note,
      (one) => `untied ${describePayout(one)} from ${describeLine(one)}`,
    );
    return { payouts: await readEach(tx, before) };
  });
}
