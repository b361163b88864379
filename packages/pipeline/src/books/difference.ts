// What the next export holds: the accounts, less all that the standing exports hold. Nothing marks an order as exported,
// so a late file, a revert, a reopened month and a removed source all come out in the same way.

import {
  type Exported,
  readClosedThrough,
  readDaysUnder,
  readPostedBy,
  readRoutes,
  readSourcesInAccounts,
  readUnexported,
  type SourcesInAccounts,
} from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import {
  addDays,
  addPostings,
  type Books,
  bookAccountOf,
  type Days,
  type JournalPosting,
  laterDay,
  remembering,
  sourceIfSample,
} from "@countonce/pipeline-core";
import { readStandingExports } from "./journals.ts";

export interface Comparison {
  books: Books;
  ofSample: boolean;
  /** Days before the books' start are never compared. */
  from?: string | undefined;
  to: string;
  /** Stops reading a track after one posting more than this. */
  most?: number | undefined;
  /** The accounts as they were after this commit, of these sources. By default they are those of now. */
  asOf?: SourcesInAccounts & { commit_number: number };
}

type Posting = JournalPosting<string | null>;

const later = (a: string | undefined, b: string | undefined): string | undefined =>
  a && b ? laterDay(a, b) : (a ?? b);

/** After a change of the map, what open days have in an account's old place moves to its new one. */
async function readMoves(tx: Transaction, books: Books, open: Exported): Promise<Posting[]> {
  const outdated = (await readRoutes(tx, open)).filter(
    ({ account, book_account }) => book_account !== bookAccountOf(books, account),
  );
  return (outdated.length > 0 ? await readPostedBy(tx, open, outdated) : []).flatMap((posting) => [
    { ...posting, amount_cents: -posting.amount_cents },
    { ...posting, book_account: bookAccountOf(books, posting.account) },
  ]);
}

/** `tx` must be a snapshot. It throws if a rate is missing. */
export async function readDifference(tx: Transaction, comparison: Comparison): Promise<Posting[]> {
  const { books, ofSample, to, most, asOf } = comparison;
  const standing = await readStandingExports(tx, ofSample);
  const exported = { ids: standing.map(({ id }) => id), from: later(comparison.from, books.starts), to };
  const closed = await readClosedThrough(tx, ofSample, asOf?.commit_number);
  const query = {
    in: books.currency,
    source: sourceIfSample(ofSample),
    asOf: asOf?.commit_number,
    sources: asOf ?? (await readSourcesInAccounts(tx, ofSample)),
  };
  const placeOf = remembering((account: string) => bookAccountOf(books, account));
  const underTrack = async (trackedBy: string, days: string[], areLeftOut: boolean): Promise<Posting[]> =>
    (await readUnexported(tx, exported, { query, trackedBy, days, areLeftOut }, most)).map(
      ({ day, track, account, amount_cents }) => ({
        day,
        tracked_by: trackedBy,
        track,
        account,
        book_account: placeOf(account),
        amount_cents,
      }),
    );

  // A closed day stays under the track that it was exported with. On an open day, all of an earlier track is reversed.
  const track = books.track ?? "";
  const [postings, keptDays]: [Posting[][], string[]] = [[], []];
  for (const earlier of new Set(standing.map((one) => one.books.track ?? ""))) {
    if (earlier === track) continue;
    const days = (await readDaysUnder(tx, exported, earlier)).filter((day) => day <= (closed ?? ""));
    postings.push(await underTrack(earlier, days, false));
    keptDays.push(...days);
  }
  postings.push(await underTrack(track, keptDays, true));
  postings.push(
    await readMoves(tx, books, {
      ...exported,
      from: later(exported.from, closed ? addDays(closed, 1) : undefined),
    }),
  );
  return addPostings(postings.flat());
}

/** The same for several spans of days. */
export async function readDifferenceOn(
  tx: Transaction,
  spans: Days[],
  comparison: Omit<Comparison, "from" | "to">,
): Promise<Posting[]> {
  const postings: Posting[][] = [];
  for (const span of spans) postings.push(await readDifference(tx, { ...comparison, ...span }));
  return postings.flat();
}
