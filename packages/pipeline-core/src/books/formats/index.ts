import { CountonceError } from "../../errors.ts";
import type { Journal } from "../journal.ts";

export const JOURNAL_FORMAT_NAMES = ["xero", "quickbooks", "ledger", "beancount"] as const;
export type JournalFormat = (typeof JOURNAL_FORMAT_NAMES)[number];

export interface JournalFile {
  name: string;
  text: string;
}

export function writeJournal(format: JournalFormat, _journal: Journal): JournalFile[] {
  throw new CountonceError("usage", `There is no writer for ${format}.`);
}
