// Reads exports that were recorded.

import { readPostings, readStoredExports, type StoredExport } from "@countonce/db/reads";
import type { Queryable } from "@countonce/db/writes";
import { CountonceError, type Journal, type JournalExport, linesOf } from "@countonce/pipeline-core";

export function shownExport(stored: StoredExport): JournalExport {
  const {
    id: _id,
    books_id: _books_id,
    books: _books,
    commit_number: _commit,
    counted: _counted,
    posting: _posting,
    ...shown
  } = stored;
  return shown;
}

/** The latest first, with those that are void. */
export async function readExports(on: Queryable, ofSample = false): Promise<JournalExport[]> {
  return (await readStoredExports(on, ofSample)).map(shownExport);
}

/** Those that are not void, the latest first. */
export async function readStandingExports(on: Queryable, ofSample: boolean): Promise<StoredExport[]> {
  return (await readStoredExports(on, ofSample)).filter(({ voided_at }) => voided_at === null);
}

export async function requireExport(on: Queryable, number: number, ofSample: boolean): Promise<StoredExport> {
  const all = await readStoredExports(on, ofSample);
  const found = all.find((one) => one.export === number);
  if (found) return found;
  throw new CountonceError(
    "not_found",
    `There is no export ${number}. ${all[0] ? `The latest is ${all[0].export}.` : "Nothing has been exported."}`,
  );
}

export async function readJournal(on: Queryable, number: number, ofSample = false): Promise<Journal> {
  const stored = await requireExport(on, number, ofSample);
  return { ...shownExport(stored), books: stored.books, lines: linesOf(await readPostings(on, stored.id)) };
}
