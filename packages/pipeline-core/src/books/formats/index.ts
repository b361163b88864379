export const JOURNAL_FORMAT_NAMES = ["xero", "quickbooks", "ledger", "beancount"] as const;
export type JournalFormat = (typeof JOURNAL_FORMAT_NAMES)[number];
