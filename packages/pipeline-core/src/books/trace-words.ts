// The words of a trace between the journal and its orders. The console's browser code imports this, so it has no `node:` imports.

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
  new_rate: "Exported earlier, at another rate",
  rounding: "Rounding in conversion",
  removed_source: "From a source that was removed",
  untraced: "Not traced to any entry",
} as const;
export type LineStepKind = keyof typeof LINE_STEPS;

export const CHECKS_ARE_NOT_EXPORTED =
  "A check's orders are never exported, since they are no sales. Only its fees and payouts can be.";

interface RatedStep {
  currency: string | null;
  rate: string | null;
  rate_day: string | null;
  through: string | null;
}

/** As `1 EUR = 1.65 AUD, the rate of 2026-02-27, through USD`. Empty where nothing is converted. */
export function describeStepRate({ currency, rate, rate_day, through }: RatedStep, into: string): string {
  return rate
    ? `1 ${currency} = ${rate} ${into}, the rate of ${rate_day}${through ? `, through ${through}` : ""}`
    : "";
}

/** For a line whose entries do not come to its amount. */
export const GAP_NOTES: Partial<Record<LineStepKind, string>> = {
  removed_source: "Its orders were deleted with it, so they cannot be listed.",
  untraced: "The events that are stored do not give this amount. A rebuild may have mended the sums.",
};
