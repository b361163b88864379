import type { EventField } from "../events/event.ts";

/** Why a row is quarantined, in rank order: a row gets the first reason that applies. */
export const REASON_EXPLANATIONS = {
  malformed_row: "The row has the wrong number of fields, is not a JSON object, or holds a NUL character.",
  missing_event_id: "The row has no event id, so a second delivery of it could not be recognised.",
  invalid_event_id: "The event id is too long, holds a control character, or was rounded by a spreadsheet.",
  missing_order_id: "The row has no order id, so it cannot be tied to an order.",
  invalid_order_id:
    "The order id is too long, holds a control character, or was rounded or stripped of zeros by a spreadsheet.",
  invalid_ordered_at: "The order time is empty or is not a real date, so the order has no day.",
  invalid_updated_at:
    "The update time is not a real date, or is more than a week after the delivery, so the event cannot be ranked.",
  invalid_version: "The version is not a whole number of 0 or more.",
  invalid_channel: "The channel is empty or too long.",
  invalid_status: "The status is not placed, completed, cancelled or refunded.",
  invalid_amount: "The amount is empty, is not a number in the expected unit, or is too large.",
  negative_amount: "The amount is below zero, and the source does not allow negative amounts.",
  invalid_currency: "The currency is not an ISO 4217 code.",
  invalid_tax: "The tax is not a number, or cannot be a part of the amount.",
  invalid_component: "A discount, tip or other component is not a number, or cannot be a part of the amount.",
  invalid_tender: "A payment is not a number, or the payments come to more than the amount.",
  invalid_refund:
    "A refund is not a number, is below zero or has no real time, or more was paid back than the amount.",
  invalid_fee: "A provider's fee, or the tax that it withheld, is not a number.",
  invalid_payout:
    "The payout's id was rounded by a spreadsheet or is too long, or its day is not a real date.",
  incomplete_order:
    "Another line of this order is invalid, or its lines disagree or lie days apart. An order is never summed in part.",
  partial_order:
    "It seems to be only a part of an order that another file states, and would replace the rest.",
  unclear_order: "The vendor's record allows two readings with different totals.",
  payload_conflict: "It contradicts an earlier row that has the same event id.",
} as const;

export type Reason = keyof typeof REASON_EXPLANATIONS;
export const REASONS = Object.keys(REASON_EXPLANATIONS) as [Reason, ...Reason[]];

/** The settings that name a sum of money. */
export type MoneyField =
  | `${"amount" | "tax" | "refunded"}${"" | "_cents"}`
  | "refunded_tax"
  | "never_paid"
  | "balance"
  | "fee"
  | "withheld_tax"
  | `${"refunds" | "items"}.${"amount" | "tax"}`
  | `${"" | "refunds." | "items."}${"components" | "tenders" | "payments"}${"" | `.${string}`}`;

export interface Fault {
  reason: Reason;
  /** The field at fault, if one is. */
  field:
    | EventField
    | MoneyField
    | "refunds"
    | "refunded_at"
    | "dimensions"
    | "reference"
    | "sequence"
    | "type"
    | "payout"
    | "payout_at"
    | null;
  /** What is wrong with this row in particular. */
  message: string;
}

/** The fault that outranks the other. */
export function firstFault(a: Fault | null, b: Fault | null): Fault | null {
  if (!a || !b) return a ?? b;
  return REASONS.indexOf(b.reason) < REASONS.indexOf(a.reason) ? b : a;
}

/** An invalid row is resolved when a valid event with its id lands. */
export const QUARANTINE_STATES = ["open", "resolved", "dismissed"] as const;
export type QuarantineState = (typeof QUARANTINE_STATES)[number];
