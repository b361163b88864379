// QuickBooks Online's import of journal entries. Lines with the same number are one entry.

import { majorUnits } from "../../words/money.ts";
import type { Journal } from "../journal.ts";
import type { JournalEntry, JournalWriter } from "./entries.ts";
import { cell, csvText, describeLine, descriptionCell, trackCell } from "./text.ts";

const HEADER = ["Journal No.", "Journal Date", "Account Name", "Description", "Debits", "Credits", "Class"];

/** `CO12-20260302`, and `CO12-20260302-2` for a day's second part. QuickBooks takes 21 characters. */
function numberOf({ day, part }: JournalEntry, journal: Journal): string {
  const start = `${journal.of_sample ? "SAMPLE" : "CO"}${journal.export}-${day.replaceAll("-", "")}`;
  return part ? `${start}-${part}` : start;
}

export const quickbooks: JournalWriter = {
  ending: ".csv",
  // QuickBooks takes 1,000 lines, and does not say whether the header is one of them.
  maxLines: 999,
  write(entries, journal) {
    const amount = (cents: bigint): string => (cents > 0n ? majorUnits(cents, journal.currency) : "");
    const rows = entries.flatMap((entry) =>
      entry.lines.map((line) => [
        numberOf(entry, journal),
        // Whoever imports chooses the date's format. A wrong choice would read 02/03/2026 as another day, but not 2026-03-02.
        entry.day,
        cell(line.account),
        descriptionCell(`${entry.narration}: ${describeLine(line)}`),
        amount(line.amount_cents),
        amount(-line.amount_cents),
        trackCell(line),
      ]),
    );
    // Whoever imports also matches each column to a field, and Class is offered only where classes are turned on.
    const columns = journal.lines.some(({ track }) => track !== null) ? HEADER.length : HEADER.length - 1;
    return csvText([HEADER, ...rows].map((row) => row.slice(0, columns)));
  },
};
