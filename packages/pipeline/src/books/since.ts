// An export leaves the books equal to the accounts up to its day. So afterwards only the days that something has
// touched can differ, and only those need to be compared.

import {
  readBooks,
  readChangesSince,
  readClosedThrough,
  readCloses,
  readLastVerification,
  readSourcesInAccounts,
  readStoredExports,
  type StoredExport,
} from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import {
  type Books,
  type Days,
  daysRemapped,
  findsBooksOut,
  type JournalLine,
  type JournalPosting,
  joinSpans,
  linesOf,
  NO_DAY_YET,
} from "@countonce/pipeline-core";
import { type Comparison, readDifferenceOn } from "./difference.ts";

export interface SinceExport {
  /** The last export that stands. */
  last: StoredExport;
  /** The map in force. */
  books: Books;
  /** From the books' start to that export's last day. */
  exported: Days;
  /** Those of them that may have changed. */
  touched: Days[];
  /**
   * Those to compare: the same, or all of them if the last `verify` found a difference elsewhere, as it does after a rebuild.
   * All are also compared after a void, since the void export may have held such a difference.
   */
  inDoubt: Days[];
  /** It stays the same until those days are touched again. */
  mark: string;
}

/** Null if no day is exported. */
export async function readSinceExport(tx: Transaction, ofSample: boolean): Promise<SinceExport | null> {
  const all = await readStoredExports(tx, ofSample);
  const last = all.find(({ voided_at }) => voided_at === null);
  if (!last) return null;
  const [stored, sources, closed, closes, verified] = await Promise.all([
    readBooks(tx, ofSample),
    readSourcesInAccounts(tx, ofSample),
    readClosedThrough(tx, ofSample),
    readCloses(tx, ofSample),
    readLastVerification(tx),
  ]);
  const books = stored?.books ?? last.books;
  const exported = { from: books.starts ?? NO_DAY_YET, to: last.through };
  if (exported.from > exported.to) return null;
  const changes = await readChangesSince(tx, last, sources);
  const touched = joinSpans([...changes, ...daysRemapped(last.books, books, closed)], exported);
  // An export since then does not count, because it may have begun before that verification ended.
  const isOut = findsBooksOut(verified?.results ?? []);
  const mark = JSON.stringify([last.id, all.length, books, sources, closes, changes, verified?.at]);
  return { last, books, exported, touched, inDoubt: isOut || last !== all[0] ? [exported] : touched, mark };
}

export interface Corrections {
  /** An account that is not mapped has lines too, under its own name. */
  lines: JournalLine[];
  unmapped: string[];
}

/** What an export would hold for these days. It throws if a rate is missing. */
export async function readCorrections(
  tx: Transaction,
  spans: Days[],
  comparison: Omit<Comparison, "from" | "to">,
): Promise<Corrections> {
  const [postings, unmapped]: [JournalPosting[], Set<string>] = [[], new Set()];
  for (const posting of await readDifferenceOn(tx, spans, comparison)) {
    if (posting.book_account === null) unmapped.add(posting.account);
    // The space keeps our name apart from an account of the books that is spelled the same.
    postings.push({ ...posting, book_account: posting.book_account ?? ` ${posting.account}` });
  }
  return { lines: linesOf(postings), unmapped: [...unmapped].sort() };
}
