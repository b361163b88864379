// Findings and their words. The console's browser code imports this, so it has no `node:` imports.

import { daysBetween } from "../time/days.ts";
import { formatCount, plural } from "../words/counts.ts";
import { formatMoney } from "../words/money.ts";

export const FINDING_EXPLANATIONS = {
  differs: "The two sides differ by more than the tolerance, or only the check has it.",
  unconfirmed: "There are sales, and the check has nothing.",
  missing: "An expected channel has no sales on these days, or the source has none in a whole month.",
  low: "There are far fewer orders than usual, and no check confirms the day.",
  gap: "Receipt numbers are skipped.",
} as const;

export const IF_CLOSED = "If it has closed, list those days as shut in the source.";

export type FindingKind = keyof typeof FINDING_EXPLANATIONS;
export const FINDING_KINDS = Object.keys(FINDING_EXPLANATIONS) as [FindingKind, ...FindingKind[]];

/** One that is `cleared` went away by itself. */
export const FINDING_STATES = ["open", "accepted", "cleared"] as const;
export type FindingState = (typeof FINDING_STATES)[number];

/** A sign that something is missing from a source. A part that does not apply to its kind is null. */
export interface Finding {
  kind: FindingKind;
  day: string;
  /** Where a silence ends, or where its month does. */
  last_day: string | null;
  channel: string | null;
  currency: string | null;
  /** The order that was compared, the numbers that a gap skips, or the order beside a silence whose date may be wrong. */
  reference: string | null;
  ours_cents: bigint | null;
  theirs_cents: bigint | null;
  orders: number | null;
  usual_orders: number | null;
}

export const NO_FIGURES = {
  last_day: null,
  channel: null,
  currency: null,
  reference: null,
  ours_cents: null,
  theirs_cents: null,
  orders: null,
  usual_orders: null,
};

/** After a silence of this many days in one month, the shop may have closed. */
const LONG_SILENCE = 21;

function describeSilence({ day, last_day, channel, reference, usual_orders }: Finding): string {
  const last = last_day ?? day;
  const silence = last === day ? "No sales" : `No sales from ${day} to ${last}`;
  if (reference !== null)
    return `${silence}. Order ${reference} stands apart from the others, so its date may be wrong.`;
  if (channel === null) return `${silence}, though the source has some before and after.`;
  const why = usual_orders
    ? `where ${last === day ? "this weekday usually has" : "those days usually have"} ${plural(usual_orders, "order")}`
    : "though the source expects some";
  const advice = daysBetween(day, last) >= LONG_SILENCE ? ` ${IF_CLOSED}` : "";
  return `${silence}, ${why}.${advice}`;
}

/** A finding in one sentence, without its day and channel. */
export function describeFinding(finding: Finding & { check: string | null }): string {
  const { kind, currency, reference, ours_cents, theirs_cents, orders, usual_orders, check } = finding;
  const money = (cents: bigint | null): string => formatMoney(cents ?? 0n, currency ?? "XXX");
  const order = reference === null ? "" : `Order ${reference}: `;
  switch (kind) {
    case "differs": {
      const short = (theirs_cents ?? 0n) - (ours_cents ?? 0n);
      return `${order}${money(ours_cents)} is loaded, and ${check} has ${money(theirs_cents)}: ${money(short < 0n ? -short : short)} ${short < 0n ? "less" : "more"}.`;
    }
    case "unconfirmed":
      return `${order}${money(ours_cents)} is loaded, and ${check} has nothing.`;
    case "missing":
      return describeSilence(finding);
    case "low":
      return `${plural(orders ?? 0, "order")}, where this weekday usually has ${usual_orders}.`;
    case "gap":
      return `Skipped: ${reference}.`;
  }
}

/** As `2 missing, 1 low`. */
export function countFindings(counts: Partial<Record<FindingKind, number>>): string {
  const words = {
    differs: "different",
    unconfirmed: "unconfirmed",
    missing: "missing",
    low: "low",
    gap: "with a gap",
  };
  return FINDING_KINDS.flatMap((kind) =>
    counts[kind] ? `${formatCount(counts[kind])} ${words[kind]}` : [],
  ).join(", ");
}
