import { readStoredExports } from "@countonce/db/reads";
import type { Queryable } from "@countonce/db/writes";
import {
  CountonceError,
  type JournalFile,
  type JournalFormat,
  requireRight,
  writeJournal,
} from "@countonce/pipeline-core";
import { strToU8, zipSync } from "fflate";
import { standingOf } from "./difference.ts";
import { readJournal } from "./journals.ts";
import type { BooksOptions } from "./map.ts";

/** They are written from what was recorded alone, so they are the same each time. */
export async function journalFiles(
  on: Queryable,
  number: number,
  format: JournalFormat,
  { actor, ofSample = false }: BooksOptions,
): Promise<JournalFile[]> {
  requireRight(actor, "export");
  // Only the latest export can be voided, so those that stand before a standing one never change.
  const earlier = standingOf(await readStoredExports(on, ofSample)).filter((one) => one.export < number);
  const journal = await readJournal(on, number, ofSample);
  if (journal.voided_at)
    throw new CountonceError(
      "usage",
      `Export ${number} is void, so it has no file. Later exports hold its amounts, and importing it would post them twice.`,
    );
  return writeJournal(format, { ...journal, earlier_books: earlier.map(({ books }) => books).reverse() });
}

/** A zip stores each file's time in the local zone, so a fixed local time gives the same bytes at any time and place. */
export function zipOfFiles(files: JournalFile[]): Uint8Array {
  const members = Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)]));
  return zipSync(members, { mtime: new Date(2000, 0, 1, 12) });
}
