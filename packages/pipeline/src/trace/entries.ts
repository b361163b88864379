// Finds the entries of one line, and checks that they come to its amount.

import {
  type DayScope,
  type History,
  readHistory,
  readSources,
  type Source,
  type StoredExport,
  scopeOfDay,
} from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import { bookAccountOf, type LineStep, sumOfCents } from "@countonce/pipeline-core";
import { isIn, isUnder, type Place, type StoredLine } from "./place.ts";
import { centsOf, plainStep, rateKeyOf, readRates, stepsOf } from "./rates.ts";
import {
  type ChangedEntry,
  type Replay,
  readPresent,
  replay,
  type Share,
  type Stage,
  sourcesOf,
  trackNameOn,
  worthOfAll,
} from "./replay.ts";

interface FoundEntries {
  history: History;
  sources: Source[];
  /** The present, under the export's own map. */
  now: Stage;
  /** What the export posted to the line, and what has changed there since. */
  changes: ChangedEntry[];
  later: ChangedEntry[];
  steps: LineStep[];
}

const inLine = (place: Place, changes: ChangedEntry[]): ChangedEntry[] =>
  changes
    .map((own) => ({ ...own, shares: own.shares.filter((share) => isIn(place, share)) }))
    .filter(({ shares }) => sumOfCents(shares) !== 0n);

/** The exports to replay before the line's own. The last is enough, unless the map has changed: a closed day then keeps its earlier accounts. */
function earlierStages({ stood, previous, exported }: StoredLine): StoredExport[] {
  const posted = new Set(exported.map(({ export_id }) => export_id));
  const stages = stood.filter((one) => one === previous || posted.has(one.id)).toReversed();
  return stages.every(({ books_id }) => books_id === previous?.books_id) ? stages.slice(-1) : stages;
}

export async function findEntries(tx: Transaction, line: StoredLine): Promise<FoundEntries> {
  const { place, own, exported } = line;
  const earlier = earlierStages(line);
  const stages = [...earlier, own];
  const sources = await readSources(tx);
  const now = { ...own, ...(await readPresent(tx, own.of_sample)) };
  // What is left over from converting any account goes to `rounding`, so its line needs them all.
  const takesRounding = stages.some(({ books }) => bookAccountOf(books, "rounding") === place.account);
  const keys = stages.flatMap(({ books }) => Object.entries(books.accounts));
  const isByChannel = stages.every((stage) => trackNameOn(place.day, stage, exported) === "channel");
  const scope: Omit<DayScope, "findsLeavers"> = {
    sources: [...new Set([...stages, now].flatMap(sourcesOf))],
    day: place.day,
    channel: (isByChannel && place.track) || undefined,
    prefixes: takesRounding
      ? [""]
      : keys.flatMap(([key, account]) => (account === place.account ? key.replace(/\*$/, "") : [])),
  };

  const worthAt: Replay["worthAt"] = async (stage, postings) =>
    (await readRates(tx, stage, postings)).worthOf;

  async function search(findsLeavers: boolean): Promise<FoundEntries> {
    const history = await readHistory(tx, scopeOfDay({ ...scope, findsLeavers }));
    const context = { tx, history, sources, exported, worthAt };
    let before: Share[] = [];
    for (const stage of earlier) before = (await replay(stage, before, context)).held;
    const { changes, held } = await replay(own, before, context);
    const isInLine = (one: Parameters<typeof isIn>[1]): boolean => isIn(place, one);
    const steps = await stepsOf(tx, own, changes.flatMap(({ shares }) => shares).filter(isInLine));

    // Rounding explains a cent for each account and rate: half in this export, and half in the one before. It explains
    // another for each step, and under a track of an item's dimension, `rounding` has the error of a running sum too.
    const roundings = new Set(
      [...before, ...held]
        .filter(
          (one) => one.currency !== own.currency && (takesRounding ? isUnder(place, one) : isInLine(one)),
        )
        .map((one) => `${rateKeyOf(one)} ${one.account}`),
    ).size;
    const slack = BigInt(roundings && roundings * (takesRounding ? 2 : 1) + steps.length);
    const isRounding = (cents: bigint): boolean => -slack <= cents && cents <= slack;
    const rest = sumOfCents(line.postingsOf(own)) - sumOfCents(steps);
    // What is left of either amount may be from orders that have since left the day.
    const unheld = sumOfCents(exported.filter(isInLine)) - centsOf(worthOfAll(held.filter(isInLine)));
    if (!findsLeavers && !(isRounding(rest) && isRounding(unheld))) return search(true);

    const isRemoved = scope.sources.some((source) => !sources.some(({ id }) => id === source));
    if (rest !== 0n)
      steps.push(plainStep(isRounding(rest) ? "rounding" : isRemoved ? "removed_source" : "untraced", rest));
    const later = (await replay(now, held, context)).changes;
    return { history, sources, now, steps, changes: inLine(place, changes), later: inLine(place, later) };
  }
  return search(false);
}
