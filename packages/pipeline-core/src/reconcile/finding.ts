// Findings and their words. The console's browser code imports this, so it has no `node:` imports.

import { labelOfAccount } from "../entries/account-figures.ts";
import { daysBetween } from "../time/days.ts";
import { formatCount, plural } from "../words/counts.ts";
import { formatMoney } from "../words/money.ts";

export const FINDING_EXPLANATIONS = {
  differs: "The two sides differ in the total, the tax or a tender, or only the check has it.",
  unconfirmed: "There are sales, and the check has nothing.",
  missing: "An expected channel has no sales on these days, or the source has none in a whole month.",
  low: "There are far fewer orders than usual, and no check confirms the day.",
  gap: "Receipt numbers are skipped.",
  unbanked: "A payout has no line in the bank's statements of its days.",
} as const;

export const IF_CLOSED = "If it has closed, list those days as shut in the source.";

export type FindingKind = keyof typeof FINDING_EXPLANATIONS;
/** Any other finding is about a payout, and says nothing of the sales. */
export type SalesFindingKind = Exclude<FindingKind, "unbanked">;
export const FINDING_KINDS = Object.keys(FINDING_EXPLANATIONS) as [FindingKind, ...FindingKind[]];

/** A difference that a later file of the check, or of the source, may settle. */
export const AWAITING_KINDS = ["awaits_check", "awaits_sales"] as const;
export type AwaitingKind = (typeof AWAITING_KINDS)[number];

/** These are stored as findings are, but never come due. `explained` is for a payment that names no order, and the order that it fits. */
export const UNSHOWN_KINDS = [...AWAITING_KINDS, "explained"] as const;
export type UnshownKind = (typeof UNSHOWN_KINDS)[number];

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
  /** The order or payout that was compared, the numbers that a gap skips, or the order beside a silence whose date may be wrong. */
  reference: string | null;
  /** `tax` or a tender, where the two figures are that account's and not the total. */
  account: string | null;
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
  account: null,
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
  const { kind, currency, reference, account, ours_cents, theirs_cents, orders, usual_orders, check } =
    finding;
  const money = (cents: bigint | null): string => formatMoney(cents ?? 0n, currency ?? "XXX");
  const parts = [reference !== null && `Order ${reference}`, account !== null && labelOfAccount(account)];
  const about = parts.filter(Boolean).join(", ").replace(/.$/s, "$&: ");
  switch (kind) {
    case "differs": {
      const short = (theirs_cents ?? 0n) - (ours_cents ?? 0n);
      return `${about}${money(ours_cents)} is loaded, and ${check} has ${money(theirs_cents)}: ${money(short < 0n ? -short : short)} ${short < 0n ? "less" : "more"}.`;
    }
    case "unconfirmed":
      return `${about}${money(ours_cents)} is loaded, and ${check} has nothing.`;
    case "missing":
      return describeSilence(finding);
    case "low":
      return `${plural(orders ?? 0, "order")}, where this weekday usually has ${usual_orders}.`;
    case "gap":
      return `Skipped: ${reference}.`;
    case "unbanked":
      return `Payout ${reference} of ${money(ours_cents)} is in no statement of ${check ?? "any bank"}.`;
  }
}

/** Findings by kind. A day that differs in an account is under `tax` or `tender`, and not under `differs`. */
export type FindingCounts = Partial<Record<FindingKind | "tax" | "tender", number>>;

/** False if they are all about the tax, the tenders or payouts. */
export const mayLackSales = (counts: FindingCounts): boolean =>
  FINDING_KINDS.some((kind) => kind !== "unbanked" && counts[kind]);

/** As `2 missing, 1 low`. */
export function countFindings(counts: FindingCounts): string {
  return Object.entries({
    different: counts.differs,
    "different in the tax": counts.tax,
    "different in a tender": counts.tender,
    unconfirmed: counts.unconfirmed,
    missing: counts.missing,
    low: counts.low,
    "with a gap": counts.gap,
    unbanked: counts.unbanked,
  })
    .flatMap(([words, count]) => (count ? `${formatCount(count)} ${words}` : []))
    .join(", ");
}
