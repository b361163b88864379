// From a line of the journal to the entries that it was made of.

import type { Database } from "@countonce/db";
import { type Column, type FilterValues, journalLineName, parseFilters } from "@countonce/db/lists";
import { type History, type NamedRun, type PastPosting, readBooks, readNamedRuns } from "@countonce/db/reads";
import { inSnapshot, type Transaction } from "@countonce/db/writes";
import {
  type EntryChange,
  groupBy,
  ifRated,
  type JournalLine,
  type LineStep,
  sumOfCents,
} from "@countonce/pipeline-core";
import { readDifference } from "../books/difference.ts";
import { findEntries } from "./entries.ts";
import { isIn, noSuchLine, type Place, readStoredLine } from "./place.ts";
import { causesBetween, reasonsOf } from "./reasons.ts";
import { type ChangedEntry, entryKeyOf } from "./replay.ts";

export interface LineEntry
  extends Pick<PastPosting, "order_id" | "kind" | "is_payout" | "corrects_day" | "channel" | "currency"> {
  source: string;
  change: EntryChange;
  /** What it added to the line, in its own currency. A debit is above zero. */
  amount_cents: bigint;
  /** The last run that changed it before the export, if that was after the export before. */
  run_id: number | null;
  has_changed_since: boolean;
}

export const LINE_ENTRY_COLUMNS: Column<LineEntry>[] = [
  { key: "kind", label: "Kind", kind: "text" },
  { key: "source", label: "Source", kind: "text" },
  { key: "order_id", label: "Id", kind: "text" },
  { key: "is_payout", label: "Is a payout", kind: "text", detail: true },
  { key: "channel", label: "Channel", kind: "text" },
  { key: "corrects_day", label: "Corrects", kind: "text", isRare: true },
  { key: "change", label: "Change", kind: "text" },
  { key: "run_id", label: "By run", kind: "number", isRare: true },
  { key: "currency", label: "Currency", kind: "text", detail: true },
  { key: "amount_cents", label: "Amount", kind: "money" },
  { key: "has_changed_since", label: "Changed since", kind: "text", isRare: true },
];

/** What changed a line's entries between two moments. */
export interface LineCauses {
  reasons: string[];
  /** The latest few. */
  runs: NamedRun[];
  run_count: number;
}

export interface LineTrace extends Omit<JournalLine, "accounts">, LineCauses {
  export: number;
  of_sample: boolean;
  is_void: boolean;
  currency: string;
  /** Our accounts in the line. They add up to its amount, and so do the steps. */
  accounts: { account: string; amount_cents: bigint }[];
  steps: LineStep[];
  /** The same day, track and account in each standing export. What the next would have has no number. */
  exports: { export: number | null; amount_cents: bigint }[];
  since: LineCauses & { entry_count: number };
  /** As they were at the export, whatever has happened to them since. */
  entries: LineEntry[];
}

const RUNS_NAMED = 10;

const orderKeyOf = ({ source_id, order_id }: Pick<PastPosting, "source_id" | "order_id">): string =>
  `${source_id} ${order_id}`;

/** For each entry, the runs that changed it after one commit and up to another, the latest last. */
function runsBetween({ touches }: History, from: number, to: number): (changed: ChangedEntry) => number[] {
  const within = touches.filter(({ commit }) => commit > from && commit <= to);
  const byOrder = groupBy(
    within.sort((a, b) => a.commit - b.commit),
    orderKeyOf,
  );
  return ({ entry, change }) =>
    (change === "moved" ? [] : (byOrder.get(orderKeyOf(entry)) ?? [])).map(({ run_id }) => run_id);
}

async function nameRuns(tx: Transaction, runs: number[]): Promise<Omit<LineCauses, "reasons">> {
  const ids = [...new Set(runs)];
  return { runs: await readNamedRuns(tx, ids, RUNS_NAMED), run_count: ids.length };
}

/** What the next export would add to the line's place. Nothing is known of that while a rate is missing. */
async function readNextAmount(tx: Transaction, place: Place, ofSample: boolean): Promise<bigint> {
  const books = (await readBooks(tx, ofSample))?.books;
  if (!books) return 0n;
  const postings = await ifRated(
    readDifference(tx, { books, ofSample, from: place.day, to: place.day }),
    () => [],
  );
  return sumOfCents(postings.filter((posting) => isIn(place, posting)));
}

const sortKeyOf = (entry: LineEntry): string =>
  [entry.channel, entry.order_id, entry.source, entry.kind, entry.corrects_day, entry.currency].join("\0");

/** A line that came to zero, and so is in no file, can be traced too if it has entries. */
export async function traceLine(db: Database, given: FilterValues): Promise<LineTrace> {
  const name = await parseFilters(db, journalLineName, given);
  return inSnapshot(db, async (tx) => {
    const line = await readStoredLine(tx, name);
    const { own, previous, place, all, postingsOf } = line;
    const { history, sources, now, changes, later, steps } = await findEntries(tx, line);
    const amount_cents = sumOfCents(postingsOf(own));
    if (amount_cents === 0n && changes.length === 0) throw noSuchLine(line);

    const changedSince = new Set(later.map(({ entry }) => entryKeyOf(entry)));
    const runsOf = runsBetween(history, previous?.commit_number ?? 0, own.commit_number);
    const entries = changes.map((changed): LineEntry => {
      const { source_id, order_id, kind, is_payout, corrects_day, channel, currency } = changed.entry;
      return {
        source: sources.find(({ id }) => id === source_id)?.name ?? "",
        ...{ order_id, kind, is_payout, corrects_day, channel, currency },
        change: changed.change,
        amount_cents: sumOfCents(changed.shares),
        run_id: runsOf(changed).at(-1) ?? null,
        has_changed_since: changedSince.has(entryKeyOf(changed.entry)),
      };
    });
    const exports = [
      ...all
        .filter(({ voided_at }) => !voided_at)
        .toReversed()
        .map((one) => ({ export: one.export, amount_cents: sumOfCents(postingsOf(one)) })),
      { export: null, amount_cents: await readNextAmount(tx, place, own.of_sample) },
    ];
    return {
      export: own.export,
      of_sample: own.of_sample,
      is_void: own.voided_at !== null,
      ...place,
      currency: own.currency,
      amount_cents,
      accounts: [...groupBy(postingsOf(own), ({ account }) => account)]
        .map(([account, same]) => ({ account, amount_cents: sumOfCents(same) }))
        .sort((a, b) => (a.account < b.account ? -1 : 1)),
      steps,
      reasons: reasonsOf(line, steps, { history, sources, changes }),
      ...(await nameRuns(tx, previous ? changes.flatMap(runsOf) : [])),
      exports: exports.filter((one) => one.amount_cents !== 0n),
      since: {
        entry_count: later.length,
        reasons: causesBetween({ from: own, to: now, history, sources, changes: later }),
        ...(await nameRuns(tx, later.flatMap(runsBetween(history, own.commit_number, now.commit_number)))),
      },
      entries: entries.sort((a, b) => (sortKeyOf(a) < sortKeyOf(b) ? -1 : 1)),
    };
  });
}
