// How a line's entries, in their own currencies, come to its amount in the books' currency.

import { type ExactRate, type PastPosting, RATE_SCALE, readRatesAt } from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import { groupBy, type LineStep, type LineStepKind, sumOfCents } from "@countonce/pipeline-core";
import { type Share, type Stage, worthOfAll } from "./replay.ts";

const NO_RATE = { currency: null, own_cents: null, day: null, rate: null, rate_day: null, through: null };

export const plainStep = (step: LineStepKind, amount_cents: bigint): LineStep => ({
  step,
  ...NO_RATE,
  amount_cents,
});

const rateDayOf = ({ corrects_day, day }: PastPosting): string => corrects_day ?? day;
export const rateKeyOf = (posting: PastPosting): string => `${posting.currency} ${rateDayOf(posting)}`;

interface Rates {
  of(posting: PastPosting): ExactRate | undefined;
  /** In the books' minor units, times `RATE_SCALE`. */
  worthOf(posting: PastPosting): bigint;
}

export async function readRates(tx: Transaction, stage: Stage, postings: PastPosting[]): Promise<Rates> {
  const into = stage.books.currency;
  const wanted = [...groupBy(postings, rateKeyOf).values()].flatMap(([one]) =>
    one.currency === into ? [] : { currency: one.currency, day: rateDayOf(one) },
  );
  const terms = { into, ofSample: stage.of_sample, asOf: stage.commit_number };
  const found = wanted.length > 0 ? await readRatesAt(tx, wanted, terms) : [];
  const rates = new Map(found.map((rate) => [`${rate.currency} ${rate.day}`, rate]));
  const of: Rates["of"] = (posting) => rates.get(rateKeyOf(posting));
  return {
    of,
    // A rate can be missing only where a day's entries cancel each other, and then they are worth nothing.
    worthOf: (posting) =>
      posting.amount_cents * (posting.currency === into ? RATE_SCALE : BigInt(of(posting)?.scaled ?? 0)),
  };
}

/** Rounded half away from zero. */
export const centsOf = (worth: bigint): bigint =>
  (worth + (worth < 0n ? -RATE_SCALE : RATE_SCALE) / 2n) / RATE_SCALE;

/**
 * The steps for each currency and rate. Say that an earlier export had 100 at 1.5, and this one has 110 at 1.6: the new entries are 10 at 1.6,
 * and the new rate adds 10 to the earlier 100, so the line is 26.
 */
export async function stepsOf(tx: Transaction, stage: Stage, shares: Share[]): Promise<LineStep[]> {
  const rates = await readRates(tx, stage, shares);
  const isOwn = ({ currency }: Share): boolean => currency === stage.books.currency;
  const groups = groupBy(shares, (share) => (isOwn(share) ? "" : rateKeyOf(share)));
  return [...groups]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, same]) => {
      const [{ currency }, own_cents] = [same[0], sumOfCents(same)];
      const { day = null, rate = null, rate_day = null, through = null } = rates.of(same[0]) ?? {};
      const rated = { currency, day, rate, rate_day, through };
      const worth = rates.worthOf({ ...same[0], amount_cents: own_cents });
      const revalued = centsOf(worthOfAll(same) - worth);
      const steps: (LineStep | false)[] = [
        same.some(({ amount_cents }) => amount_cents) && {
          step: "entries",
          ...rated,
          own_cents,
          amount_cents: centsOf(worth),
        },
        revalued !== 0n && { step: "new_rate", ...rated, own_cents: null, amount_cents: revalued },
      ];
      return steps.filter((step) => step !== false);
    });
}
