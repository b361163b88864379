import { readPostings } from "@countonce/db/reads";
import type { Queryable } from "@countonce/db/writes";
import {
  CountonceError,
  type JournalFile,
  type JournalFormat,
  type JournalLine,
  linesOf,
  requireRight,
  writeJournal,
} from "@countonce/pipeline-core";
import { strToU8, zipSync } from "fflate";
import { readStandingExports, requireExport } from "./journals.ts";
import type { BooksOptions } from "./map.ts";

/** They are written from what was recorded alone, so they are the same each time. `lines` saves reading those again. */
export async function journalFiles(
  on: Queryable,
  number: number,
  format: JournalFormat,
  { actor, ofSample = false, lines }: BooksOptions & { lines?: JournalLine[] },
): Promise<JournalFile[]> {
  requireRight(actor, "export");
  const stored = await requireExport(on, number, ofSample);
  if (stored.voided_at)
    throw new CountonceError(
      "usage",
      `Export ${number} is void, so it has no file. Later exports hold its amounts, and importing it would post them twice.`,
    );
  // Only the latest export can be voided, so those that stand before a standing one never change.
  const earlier = (await readStandingExports(on, ofSample)).filter((one) => one.export < number);
  return writeJournal(format, {
    ...stored,
    lines: lines ?? linesOf(await readPostings(on, stored.id)),
    earlier_books: earlier.map(({ books }) => books).reverse(),
  });
}

/** A zip stores each file's time in the local zone, so a fixed local time gives the same bytes at any time and place. */
export function zipOfFiles(files: JournalFile[]): Uint8Array {
  const members = Object.fromEntries(files.map(({ name, text }) => [name, strToU8(text)]));
  return zipSync(members, { mtime: new Date(2000, 0, 1, 12) });
}
