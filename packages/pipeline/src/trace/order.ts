// From an order or a payout to the lines of the journal that have it.

import type { Database } from "@countonce/db";
import {
  findSourcesOfOrder,
  type HistoryScope,
  type PastPosting,
  readBooks,
  readClosedThrough,
  readHistory,
  readPostingsOn,
  readSources,
  requireSource,
  type Source,
  scopeOfOrder,
  scopeOfPayout,
} from "@countonce/db/reads";
import { inSnapshot } from "@countonce/db/writes";
import {
  CountonceError,
  type EntryChange,
  type ExportState,
  type JournalLine,
  linesOf,
  NO_LAST_DAY,
  quote,
} from "@countonce/pipeline-core";
import { readStandingExports } from "../books/journals.ts";
import { type ChangedEntry, readPresent, replay, type Share, type Stage } from "./replay.ts";

/** One entry, or one change to it. */
export interface BookedEntry extends Pick<PastPosting, "day" | "kind" | "corrects_day" | "currency"> {
  source: string;
  state: ExportState;
  export: number | null;
  change: EntryChange;
  /** Its share of each of that export's lines, in its own currency. */
  lines: Pick<JournalLine, "tracked_by" | "track" | "account" | "amount_cents">[];
}

const byDay = ({ entry: a }: ChangedEntry, { entry: b }: ChangedEntry): number =>
  a.day.localeCompare(b.day) || b.kind.localeCompare(a.kind);

/** The oldest export first, and last what no export has. Null if there is no map of accounts. */
function trace(db: Database, source: Source, scope: HistoryScope): Promise<BookedEntry[] | null> {
  const { is_sample: of_sample } = source;
  return inSnapshot(db, async (tx) => {
    const books = (await readBooks(tx, of_sample))?.books;
    if (!books) return null;
    const standing = (await readStandingExports(tx, of_sample)).toReversed();
    const { starts = "", ...allDays } = books;
    const now: Stage = {
      ...(await readPresent(tx, of_sample)),
      id: Infinity,
      of_sample,
      books: allDays,
      through: NO_LAST_DAY,
    };
    const history = await readHistory(tx, scope);
    const days = new Set<string>();
    for (const { commit_number } of [...standing, now])
      for (const { day } of await history.postingsAt(commit_number)) days.add(day);
    const ids = standing.map(({ id }) => id);
    const exported = await readPostingsOn(tx, ids, [...days]);
    // The next export puts each open day under the map's track, whichever it has been under.
    const closed = (await readClosedThrough(tx, of_sample)) ?? "";
    const kept = exported.filter(({ day }) => day <= closed);

    const booked: BookedEntry[] = [];
    let held: Share[] = [];
    for (const stage of [...standing, now]) {
      const replayed = await replay(stage, held, {
        tx,
        history,
        sources: [source],
        exported: stage === now ? kept : exported,
      });
      held = replayed.held;
      const number = standing.find((one) => one === stage)?.export ?? null;
      for (const { entry, change, shares } of replayed.changes.sort(byDay)) {
        const lines = linesOf(
          shares.map((one) => ({ ...one, book_account: one.book_account ?? one.account })),
        );
        if (lines.length === 0) continue;
        const { day, kind, corrects_day, currency } = entry;
        const state = number ? "exported" : day < starts ? "before_books" : "not_exported";
        // No export will ever move what is before the first day.
        if (state === "before_books" && change === "moved") continue;
        booked.push({
          ...{ source: source.name, state, export: number, day, kind, corrects_day, change, currency },
          lines: number ? lines.map(({ day: _day, accounts: _ours, ...line }) => line) : [],
        });
      }
    }
    return booked;
  });
}

export function traceOrder(db: Database, source: Source, order: string): Promise<BookedEntry[] | null> {
  return trace(db, source, scopeOfOrder(source.id, order));
}

export function tracePayout(
  db: Database,
  source: Source,
  { payout, currency }: { payout: string; currency: string },
): Promise<BookedEntry[] | null> {
  return trace(db, source, scopeOfPayout(source, payout, currency));
}

/** For each source that has an order of this id, or once had it. The sample is searched only if it is named. */
export async function traceOrdersNamed(
  db: Database,
  order: string,
  sourceName: string | undefined,
): Promise<{ sources: Source[]; entries: BookedEntry[] }> {
  const searched = sourceName
    ? [await requireSource(db, sourceName)]
    : (await readSources(db)).filter(({ is_sample }) => !is_sample);
  const ids = await findSourcesOfOrder(db, order);
  const sources = searched.filter(({ id }) => ids.includes(id));
  if (sources.length === 0)
    throw new CountonceError(
      "not_found",
      `${sourceName ? `The source ${quote(sourceName)} has no order` : "No source outside the sample has an order"} ${quote(order)}. Its rows may be in quarantine, or in a file that did not load.`,
    );
  const entries: BookedEntry[] = [];
  for (const source of sources) {
    const own = await traceOrder(db, source, order);
    if (!own)
      throw new CountonceError(
        "books_needed",
        "There is no map of accounts yet, so nothing has been exported.",
      );
    entries.push(...own);
  }
  return { sources, entries };
}
