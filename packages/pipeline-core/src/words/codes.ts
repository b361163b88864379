// The words that a page shows for a code. Files, JSON, filters and settings keep the code.

import type { Reason } from "../quarantine/reasons.ts";
import { plural } from "./counts.ts";

const FIELD_WORDS: Record<string, string> = {
  event_id: "event id",
  order_id: "order id",
  ordered_at: "order time",
  updated_at: "update time",
  amount_cents: "amount in cents",
  tax_cents: "tax in cents",
  refunded_cents: "refunded amount in cents",
  refunded_tax: "refunded tax",
  refunded_at: "refund time",
  never_paid: "amount never paid",
  withheld_tax: "tax withheld",
  payout_at: "payout time",
  gift_card: "gift card",
  marketplace_tax: "marketplace tax",
};

/** Passes over code, a quoted value, and a name that only contains a field's, as `order_id.csv` does. */
const FIELD = new RegExp(
  String.raw`\x60[^\x60]*\x60|"(?:[^"\\]|\\.)*"|(?<![\w/-])(${Object.keys(FIELD_WORDS).join("|")})(?![\w/-]|\.\w)`,
  "g",
);

/** A text with each field's name in words: `ordered_at "x" is no date` becomes `order time "x" is no date`. */
export function fieldsInWords(text: string): string {
  return text.replace(FIELD, (found, field?: string) => FIELD_WORDS[field ?? ""] ?? found);
}

const REASON_WORDS: Partial<Record<Reason, string>> = {
  malformed_row: "unreadable row",
  invalid_component: "invalid discount, tip or charge",
  invalid_tender: "invalid payment",
  invalid_tax: "invalid tax amount",
  payload_conflict: "conflict with an earlier row",
};

/** As `invalid order time`. */
export function nameOfReason(reason: string): string {
  return REASON_WORDS[reason as Reason] ?? reason.replace(/_(.*)/, (_, rest) => ` ${fieldsInWords(rest)}`);
}

/** As `because of an invalid amount`. Several have their counts: `because of an invalid amount (2 rows), a missing …`. */
export function becauseOf(counts: Partial<Record<string, number>>): string {
  const reasons = Object.entries(counts).map(([reason, count = 0], _, all) => {
    const name = nameOfReason(reason);
    return `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}${all.length > 1 ? ` (${plural(count, "row")})` : ""}`;
  });
  return `because of ${reasons.join(", ")}`;
}

/** A channel is stored in lower case, as a part of each event's hash. `bondi junction` is shown as `Bondi Junction`. */
export function labelOfChannel(channel: string): string {
  return channel.replace(/(?<=^|[\s-])\p{Ll}/gu, (letter) => letter.toUpperCase());
}
