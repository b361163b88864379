// Compares the standing exports with the accounts, for `verify`.

import { countExportedDays, hasHistoryOf, MAX_EXAMPLES } from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import { groupBy, ifRated, type Mismatches, ofWhom, spansBetween } from "@countonce/pipeline-core";
import { formatMoney } from "@countonce/pipeline-core/display";
import { type Corrections, readCorrections, readSinceExport, type SinceExport } from "./since.ts";

/** A sentence for each day that differs. */
function describeDays({ lines }: Corrections, { last }: SinceExport): Map<string, string> {
  const whose = `the exports${ofWhom(last.of_sample)} up to ${last.export}`;
  return new Map(
    [...groupBy(lines, ({ day }) => day)].map(([day, [line]]) => {
      const place = [line.account.trim(), line.track].filter(Boolean).join(", ");
      return [
        day,
        `${day}: ${whose} are out by ${formatMoney(-line.amount_cents, last.currency)} in ${place}`,
      ];
    }),
  );
}

/**
 * A day that nothing has touched since the last export must agree with today's accounts. A touched day must have agreed with
 * the accounts at that export. If it did not but agrees now, it passes, since the books need no correction.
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
  let found: string[] = [];
  let checked = 0;
  for (const ofSample of [false, true]) {
    const since = await readSinceExport(tx, ofSample);
    if (!since) continue;
    checked += await countExportedDays(tx, ofSample);
    // If a rate that an exported day took has gone, that is a difference too.
    found = found.concat(await ifRated(findDifferences(tx, since), (why) => [why]));
  }
  return {
    checked: Math.max(checked, found.length),
    differing: found.length,
    examples: found.slice(0, MAX_EXAMPLES),
  };
}
