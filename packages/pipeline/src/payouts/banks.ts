// The banks, what their statements cover, and whose payouts each may receive.

import { readCoveredDays, type Source } from "@countonce/db/reads";
import type { Queryable } from "@countonce/db/writes";
import {
  addDays,
  type Bank,
  DEFAULT_PAYOUT_DAYS,
  daysBetween,
  isBank,
  joinStretches,
  NO_DAY_YET,
} from "@countonce/pipeline-core";

const dayNumber = (day: string): number => daysBetween("1970-01-01", day);
export const dayOfNumber = (number: number): string => addDays("1970-01-01", number);

export interface BankSource extends Bank {
  source: Source;
}

/** By name. */
export async function readBanks(on: Queryable, sources: Source[]): Promise<BankSource[]> {
  const banks = sources.filter(({ settings }) => isBank(settings));
  const statements = banks.length > 0 ? await readCoveredDays(on) : [];
  return banks.map((source) => {
    const own = statements.filter(({ source_id }) => source_id === source.id);
    const stretchesIn = (wanted: string) =>
      own
        .filter(({ currency }) => currency === wanted)
        .map(({ first_day, last_day }) => ({ first: dayNumber(first_day), last: dayNumber(last_day) }));
    const currencies = [...new Set(own.map(({ currency }) => currency))].sort();
    return {
      source,
      id: source.id,
      daysToPay: source.settings.against?.days_to_pay ?? DEFAULT_PAYOUT_DAYS,
      covered: new Map(currencies.map((currency) => [currency, joinStretches(stretchesIn(currency))])),
    };
  });
}

/**
 * Those that name it come first, which leaves the others' lines to other sources. A source with `posts: false` repeats
 * another's payouts, and would take their lines, so only a bank that names it is its own.
 */
export function banksOf({ name, is_sample, settings }: Source, banks: BankSource[]): BankSource[] {
  const naming = (wanted: string | undefined): BankSource[] =>
    banks.filter(
      ({ source }) => source.settings.against?.source === wanted && source.is_sample === is_sample,
    );
  return [...naming(name), ...(settings.posts === false ? [] : naming(undefined))];
}

/** A line can be that of a payout up to so many days before it. */
export const reachOf = (banks: Bank[]): number => Math.max(0, ...banks.map(({ daysToPay }) => daysToPay));

/**
 * Where the statements start and end, each with the first day that it bears on. A bank's very first day in a currency
 * bears on all, since it decides whether the earlier payouts are awaited or unchecked.
 */
export const edgesOf = (banks: Bank[]): Record<string, string> =>
  Object.fromEntries(
    banks.flatMap(({ id, covered }) =>
      [...covered].flatMap(([currency, stretches]) =>
        stretches.flatMap(({ first, last }, i) => [
          [
            `${id} ${currency} ${i === 0 ? "opens" : "from"} ${first}`,
            i === 0 ? NO_DAY_YET : dayOfNumber(first),
          ],
          [`${id} ${currency} to ${last}`, dayOfNumber(last)],
        ]),
      ),
    ),
  );
