// How values are shown to people. The console's browser code imports this, so it has no `node:` imports.

import { plural } from "./counts.ts";

export * from "../attention/concern.ts";
export * from "../attention/verification.ts";
export * from "../books/look-up.ts";
export * from "../books/trace-words.ts";
export * from "../entries/account-figures.ts";
export * from "../entries/accounts.ts";
export * from "../entries/statement.ts";
export * from "../erasure/words.ts";
export { EVENT_STATUSES, isCounted, type Part, STATUSES } from "../events/event.ts";
export * from "../events/order-move.ts";
export * from "../payload/difference.ts";
export * from "../payouts/words.ts";
export { describeDecision } from "../quarantine/decisions.ts";
export * from "../quarantine/reasons.ts";
export * from "../rates/words.ts";
export * from "../reconcile/finding.ts";
export * from "../report/changes.ts";
export * from "../report/figures.ts";
export * from "../report/net-sales.ts";
export * from "../runs/notes.ts";
export * from "../runs/summary.ts";
export * from "../time/days.ts";
export { formatDuration } from "../time/duration.ts";
export * from "./advice.ts";
export * from "./codes.ts";
export * from "./counts.ts";
export * from "./days.ts";
export * from "./inbox.ts";
export * from "./makeup.ts";
export * from "./moment.ts";
export * from "./money.ts";
export { printable } from "./printable.ts";
export * from "./removal.ts";

export const GRAIN_NOTE =
  "Events, orders and daily groups are three grains, never added to each other. " +
  "Totals are order values, not recognised accounting revenue.";

export const WAITING_WEBHOOKS =
  "Each is stored, and counts once a worker and Temporal are running. Nothing has to be sent again.";

/** A new id alone is not enough: the two events would tie, and the old one might win. */
export const CONFLICT_ADVICE =
  "If an order really changed, send that as a new event: a later updated_at or version, and a new event id\n" +
  "unless the source derives it. Otherwise mend the file and deliver it again.";

/** In place of that, for Z reports that are known by their day. */
export const SECOND_Z_REPORT =
  "That day and channel have a Z report already. If this one corrects it, take the delivered one.\n" +
  "If it is another till's or shift's, both must count: set `order_id: { from: [Store, Till], per: day }`\n" +
  "in the source, with your own columns, reload the source, and deliver the file again.";

export function countConflicts(count: number): string {
  return `${plural(count, "row contradicts", "rows contradict")} an earlier one`;
}

/** For a revert that takes away the winners of settled conflicts. */
export function describeReopened(problems: number): string {
  return `It opens ${plural(problems, "quarantine problem")} again, where a conflict was settled in favour of this file's row. The other row is in no total until its file is replayed.`;
}

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return plural(bytes, "byte");
  const power = Math.min(Math.floor(Math.log2(bytes) / 10), 3);
  return `${(bytes / 1024 ** power).toFixed(1)} ${["KiB", "MiB", "GiB"][power - 1]}`;
}

/** Enough of a hash or batch id to tell it from others, and to pass to `replay`. */
export function shortId(hex: string): string {
  return hex.slice(0, 12);
}
export { SENDERS } from "../webhooks/senders.ts";
export { adviceOnRefusals, CROSSED_ORDERS, describeRefusals } from "../webhooks/words.ts";
export { describePruned } from "./pruned.ts";

export const BANK_NOTE =
  "A bank's lines are checked against payouts. They are no sales, and count in no total.";
