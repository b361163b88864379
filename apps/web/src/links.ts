import type { JournalLine } from "@countonce/pipeline-core";
import type { Outcome } from "./outcomes.ts";

export type Parameters = Record<string, string | number | boolean | null | undefined>;

/** Leaves out the parameters that are not set. */
export function href(path: string, parameters: Parameters = {}): string {
  const set = Object.entries(parameters).filter(([, value]) => value || value === 0);
  const query = new URLSearchParams(set.map(([name, value]) => [name, String(value)])).toString();
  return query ? `${path}?${query}` : path;
}

export const RESTATEMENT = "/groups/restatement";
export const NEW_SOURCE = "/sources/new";
export const BREAKDOWN = "/report/breakdown";
export const PAYOUT = "/payouts/payout";
export const ENTRIES = "/report/entries";
export const RATES = "/report/rates";
export const RATES_USED = "/report/rates/used";
export const BOOKS_MAP = "/books/map";
export const BOOKS_EXPORT = "/books/export";
export const BOOKS_LINE = "/books/line";

export type PayoutName = Record<"source" | "payout" | "currency", string>;
type LineName = Pick<JournalLine, "day" | "tracked_by" | "track" | "account">;

// Ids from files go in the query: as part of a path, `..` or `a/b` would lead somewhere else.
export const links = {
  run: (run: number): string => `/runs/${run}`,
  file: (run: number): string => `/runs/${run}/file`,
  line: (run: number, line: number): string => `/runs/${run}/lines/${line}`,
  event: (source: string, id: string): string => href("/ledger/event", { source, id }),
  order: (source: string, id: string): string => href("/orders/order", { source, id }),
  orderNamed: (source: string, name: string): string => href("/orders/order", { source, name }),
  payout: ({ source, payout, currency }: PayoutName): string => href(PAYOUT, { source, payout, currency }),
  monthEnd: (month: string, sample: boolean): string => href("/month-end", { month, sample }),
  workbook: (month: string, sample: boolean): string => href("/month-end/workbook", { month, sample }),
  /** An export to the books. The sample's are numbered apart. */
  export: (number: number, sample: boolean, parameters?: Parameters): string =>
    href(BOOKS_EXPORT, { number, sample, ...parameters }),
  journalLine: (number: number, sample: boolean, { day, tracked_by, track, account }: LineName): string =>
    href(BOOKS_LINE, { export: number, day, tracked_by, track, account, sample }),
  day: (day: string, parameters?: Parameters): string => href(`/groups/${day}`, parameters),
  /** Both sides of a day, or of one channel's. */
  checkedDay: (source: string, day: string, channel?: string | null): string =>
    href("/reconcile/day", { source, day, channel }),
  /** The orders that add up to a total. */
  ordersOf: (day: string, group: Parameters): string =>
    href("/orders", { ...group, from: day, to: day, counted: true }),
};

export function outcomeLink(run: number, outcome: Outcome): string {
  if (outcome === "new") return href("/ledger", { run });
  if (outcome === "quarantined") return href("/quarantine", { run });
  return href(`/runs/${run}/rows`, { outcome });
}
