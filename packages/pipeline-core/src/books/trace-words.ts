// The words of a trace between the journal and its orders. The console's browser code imports this, so it has no `node:` imports.

import { formatMoney } from "../words/money.ts";

/** What an export did with an entry. `moved` is to another track or another of the books' accounts. */
export const ENTRY_CHANGES = ["added", "changed", "reversed", "moved"] as const;
export type EntryChange = (typeof ENTRY_CHANGES)[number];

export const EXPORT_STATES = {
  exported: "Exported",
  not_exported: "Not exported yet",
  before_books: "Before the books' first day",
} as const;
export type ExportState = keyof typeof EXPORT_STATES;

/** How a line's entries come to its amount. */
export const LINE_STEPS = {
  entries: "Entries",
  new_rate: "A new rate on what was exported before",
  rounding: "Rounding in conversion",
  removed_source: "From a source that was removed",
  untraced: "Not traced to any entry",
} as const;
export type LineStepKind = keyof typeof LINE_STEPS;

export const CHECKS_ARE_NOT_EXPORTED =
  "A check's orders are never exported, since they are no sales. Only its fees and payouts can be.";

/** For a line whose entries do not come to its amount. */
export const GAP_NOTES: Partial<Record<LineStepKind, string>> = {
  removed_source:
    "Its orders were deleted with it, so they cannot be listed. Any rounding is in this amount too.",
  untraced: "The events that are stored do not give this amount. A rebuild may have mended the sums.",
};

/** Goes between a run's number and its file's name. That of a reload is as `reload to version 2`. */
export const RUN_DEEDS: Record<string, string> = {
  committed: "loaded",
  reverted: "reverted",
  reloaded: "was a",
};

export interface LineStep {
  step: LineStepKind;
  /** Of the entries, and what they come to in it. */
  currency: string | null;
  own_cents: bigint | null;
  /** The day whose rate they take. An adjustment takes that of the day that it corrects. */
  day: string | null;
  /** What one of `currency` buys, the day that states it, and the currency in between. Null where nothing is converted. */
  rate: string | null;
  rate_day: string | null;
  through: string | null;
  /** In the books' currency. */
  amount_cents: bigint;
}

/** As `Entries of €11.23` and `1 EUR = 1.65 AUD, the rate of 2026-02-27`. */
export function describeStep(own: LineStep, into: string): [name: string, detail: string] {
  const { step, currency, own_cents, rate, rate_day, through } = own;
  const sum =
    currency === into
      ? ` in ${into}`
      : currency && own_cents !== null && ` of ${formatMoney(own_cents, currency)}`;
  const rated =
    rate &&
    `1 ${currency} = ${rate} ${into}, the rate of ${rate_day}${through ? `, through ${through}` : ""}`;
  return [LINE_STEPS[step] + (sum || ""), GAP_NOTES[step] ?? rated ?? ""];
}
