// Holds the standing exports against the accounts, for `verify`.

import { countExportedDays, hasHistoryOf, MAX_EXAMPLES } from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import { isMissingRate, type Mismatches, spansBetween } from "@countonce/pipeline-core";
import { formatMoney } from "@countonce/pipeline-core/display";
import { type Corrections, readCorrections, readSinceExport, type SinceExport } from "./since.ts";

/** A sentence for each day that differs. */
function describeDays({ lines }: Corrections, { last }: SinceExport): Map<string, string> {
  const whose = `the exports${last.of_sample ? " of the sample" : ""} up to ${last.export}`;
  return new Map(
    [...new Map(lines.toReversed().map((line) => [line.day, line]))].reverse().map(([day, line]) => {
      const place = [line.account.trim(), line.track].filter(Boolean).join(", ");
      return [
        day,
        `${day}: ${whose} are out by ${formatMoney(-line.amount_cents, last.currency)} in ${place}`,
      ];
    }),
  );
}

/**
 * A day that nothing has touched must agree now. One that a late file has touched must have agreed when it was
 * exported, unless it agrees now: no export could put that right, since it would be empty.
 */
async function findDifferences(tx: Transaction, since: SinceExport): Promise<string[]> {
  const { last, books, exported, touched } = since;
  const ofSample = last.of_sample;
  const untouched = await readCorrections(tx, spansBetween(touched, exported), { books, ofSample });
  const then = (await hasHistoryOf(tx, last))
    ? describeDays(await readCorrections(tx, touched, { books: last.books, ofSample, asOf: last }), since)
    : new Map<string, string>();
  for (const day of then.keys())
    if ((await readCorrections(tx, [{ from: day, to: day }], { books, ofSample })).lines.length === 0)
      then.delete(day);
  return [...describeDays(untouched, since).values(), ...then.values()].sort();
}

export async function verifyBooks(tx: Transaction): Promise<Mismatches> {
  const [differences, counted]: [string[][], number[]] = [[], []];
  for (const ofSample of [false, true]) {
    const since = await readSinceExport(tx, ofSample);
    if (!since) continue;
    counted.push(await countExportedDays(tx, ofSample));
    differences.push(
      // A day that needs a rate that has gone differs too.
      await findDifferences(tx, since).catch((error: unknown) => {
        if (!isMissingRate(error)) throw error;
        return [error.message];
      }),
    );
  }
  const found = differences.flat();
  const checked = counted.reduce((sum, days) => sum + days, 0);
  return {
    checked: Math.max(checked, found.length),
    differing: found.length,
    examples: found.slice(0, MAX_EXAMPLES),
  };
}
