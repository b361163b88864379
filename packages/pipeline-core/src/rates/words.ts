// The console's browser code imports this, so it has no `node:` imports.

import { formatCount, plural } from "../words/counts.ts";

export const RATES_FORMS =
  "A file of rates is the ECB's, or has the columns date, from, to and rate, where one of the first currency buys that much of the second.";

export function describeRate({ base, quote, rate }: Record<"base" | "quote" | "rate", string>): string {
  return `1 ${base} buys ${rate} ${quote}`;
}

/** What became of a file's rates. */
export const RATE_OUTCOMES = ["new", "replaced", "same"] as const;
export type RateOutcome = (typeof RATE_OUTCOMES)[number];

/** For each outcome, how many rates had it, and the first and last of their days. */
export interface RatesSummary
  extends Record<RateOutcome, number>,
    Record<`${RateOutcome}_${"from" | "to"}`, string | null> {
  file_name: string;
  rates: number;
  /** Of the new and the replaced, those that disagree with a stored rate of the opposite direction. */
  opposed: number;
  /** The ECB's columns that are not of today's currencies. */
  skipped_currencies: string[];
}

const OUTCOME_WORDS: Record<RateOutcome, string> = {
  new: "New",
  replaced: "Replaced",
  same: "The same as stored",
};

/** In sentences, the main one first. */
export function describeRatesLoad(summary: RatesSummary): string[] {
  const { rates, same, opposed, skipped_currencies: skipped } = summary;
  const outcomes = RATE_OUTCOMES.map((outcome) => {
    const [from, to] = [summary[`${outcome}_from`], summary[`${outcome}_to`]];
    const days = from ? `, of ${from === to ? from : `${from} to ${to}`}` : "";
    return `${OUTCOME_WORDS[outcome]}: ${formatCount(summary[outcome])}${days}.`;
  });
  return [
    same === rates
      ? `Nothing was added: the file's ${plural(rates, "rate is", "rates are")} stored already.`
      : `Loaded ${plural(rates, "rate")}.`,
    ...outcomes,
    opposed > 0 &&
      `${plural(opposed, "rate disagrees", "rates disagree")} with a stored rate of the opposite direction, which still converts in its own direction. To replace a rate, give its currencies in the same order.`,
    skipped.length > 0 &&
      `These columns name no currency of today, and were left out: ${skipped.join(", ")}.`,
  ].filter((sentence) => sentence !== false);
}
