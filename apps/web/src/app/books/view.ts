// Whose books a page shows, and how far they have come.

import type { Database } from "@countonce/db";
import {
  readBooks,
  readClosedThrough,
  readOnlySampleIsLoaded,
  readStoredExports,
  type StoredBooks,
  type StoredExport,
} from "@countonce/db/reads";
import { JOURNAL_FORMAT_NAMES, JOURNAL_SYSTEMS } from "@countonce/pipeline-core";
import type { Query } from "../../data/parameters.ts";

export interface BooksView {
  sample: boolean;
  stored: StoredBooks | undefined;
  /** The latest first. */
  exports: StoredExport[];
  /** The latest that is not void. */
  last: StoredExport | undefined;
  closedThrough: string | null;
}

/** As in the report, the sample shows until a real source has data. Real books stay in view after their sources are removed. */
export async function readOfSample(db: Database, query: Query): Promise<boolean> {
  if (query.sample) return query.sample === "true";
  return (await readOnlySampleIsLoaded(db)) && !(await readBooks(db, false));
}

export async function readBooksView(db: Database, query: Query): Promise<BooksView> {
  const sample = await readOfSample(db, query);
  const [stored, exports, closedThrough] = await Promise.all([
    readBooks(db, sample),
    readStoredExports(db, sample),
    readClosedThrough(db, sample),
  ]);
  return { sample, stored, exports, last: exports.find(({ voided_at }) => !voided_at), closedThrough };
}

export interface Systems {
  systems: { value: string; label: string }[];
  /** That of the latest export which had one. */
  usualSystem: string;
}

export function systemsOf(exports: StoredExport[]): Systems {
  return {
    systems: JOURNAL_FORMAT_NAMES.map((value) => ({ value, label: JOURNAL_SYSTEMS[value] })),
    usualSystem: exports.find(({ format }) => format)?.format ?? "",
  };
}
