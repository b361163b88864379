import type { Database } from "@countonce/db";
import {
  type Contradiction,
  compareRates,
  countRateOutcomes,
  cutOffIfStalled,
  findContradiction,
  insertRateLoad,
  inTransaction,
  lockRates,
  readClosedThrough,
  recordAction,
  sharePeriodsLock,
  tuneForBatch,
} from "@countonce/db/writes";
import {
  type Actor,
  CountonceError,
  describeRate,
  quote,
  type RatesSummary,
  requireRight,
} from "@countonce/pipeline-core";
import { formatCount, plural } from "@countonce/pipeline-core/display";
import { nextCommitNumber } from "../commit/change-totals.ts";
import { readRatesFile } from "./read-file.ts";

export interface RatesDelivery {
  actor: Actor;
  fileName: string;
  bytes: AsyncIterable<Uint8Array>;
}

function closedDay({ stored, count, ...given }: Contradiction, through: string): CountonceError {
  const others =
    count > 1
      ? ` ${plural(count - 1, "more rate contradicts", "more rates contradict")} a closed day's.`
      : "";
  return new CountonceError(
    "rate_closed",
    `Line ${given.line}: on ${given.day}, ${describeRate(given)}, but that day is closed, and its stored rate is that ${describeRate(stored)}.${others} ` +
      `Leave out the days up to ${through}, or reopen the period first.`,
  );
}

/** Stores all of a file's rates, or none. A file that adds nothing leaves no trace. */
export async function loadRates(
  db: Database,
  { actor, fileName, bytes }: RatesDelivery,
): Promise<RatesSummary> {
  requireRight(actor, "load_rates");
  const { rates, skipped } = await readRatesFile(bytes);
  return inTransaction(db, async (tx) => {
    await Promise.all([tuneForBatch(tx), cutOffIfStalled(tx), sharePeriodsLock(tx)]);
    await lockRates(tx);
    await compareRates(tx, rates);
    const through = await readClosedThrough(tx, false);
    const contradiction = through && (await findContradiction(tx, through));
    if (contradiction) throw closedDay(contradiction, through);
    const counts = await countRateOutcomes(tx);
    if (counts.same < counts.rates) {
      const description = `loaded rates from ${quote(fileName)}: ${formatCount(counts.new)} new, ${formatCount(counts.replaced)} replaced`;
      await recordAction(tx, { actor, description });
      await insertRateLoad(tx, { commit: await nextCommitNumber(tx), fileName, actor: actor.name });
    }
    return { file_name: fileName, ...counts, skipped_currencies: skipped };
  });
}
