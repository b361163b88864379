// An export's files are written again each time that they are fetched, and must have the same bytes each time.
// So a change to what a writer gives also changes the files of exports that were made before it.

import { beancount } from "./beancount.ts";
import { entriesByFile, exportName, type JournalToWrite, type JournalWriter } from "./entries.ts";
import { ledger } from "./ledger.ts";
import { quickbooks } from "./quickbooks.ts";
import { xero } from "./xero.ts";

export { xeroRateOfNoTax } from "./xero.ts";

export const JOURNAL_FORMAT_NAMES = ["xero", "quickbooks", "ledger", "beancount"] as const;
export type JournalFormat = (typeof JOURNAL_FORMAT_NAMES)[number];

export const JOURNAL_SYSTEMS: Record<JournalFormat, string> = {
  xero: "Xero",
  quickbooks: "QuickBooks Online",
  ledger: "Ledger or hledger",
  beancount: "Beancount",
};

const WRITERS: Record<JournalFormat, JournalWriter> = { xero, quickbooks, ledger, beancount };

export interface JournalFile {
  name: string;
  text: string;
}

/** One file, or several where the system limits a file's lines. Each entry of each file comes to zero. */
export function writeJournal(format: JournalFormat, journal: JournalToWrite): JournalFile[] {
  const { ending, maxLines, write } = WRITERS[format];
  const files = entriesByFile(journal, JOURNAL_SYSTEMS[format], maxLines);
  const start = `${exportName(journal).replaceAll(" ", "-")}-${format}`;
  const count = String(files.length);
  return files.map((entries, i) => {
    const place = files.length > 1 ? `-${String(i + 1).padStart(count.length, "0")}-of-${count}` : "";
    return { name: start + place + ending, text: write(entries, journal) };
  });
}
