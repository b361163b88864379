import type { Components } from "../entries/components.ts";

/** What a file may say of an order. */
export const STATUSES = ["placed", "completed", "cancelled", "refunded"] as const;

/** In rank order: between tied revisions, the later status wins. A provider's row that is no order, such as a fee, is `posted`. */
export const EVENT_STATUSES = ["placed", "completed", "posted", "cancelled", "refunded"] as const;
export type Status = (typeof EVENT_STATUSES)[number];

/** Orders in any other status stay out of daily groups. */
export const COUNTED_STATUSES = ["placed", "completed"] as const satisfies readonly Status[];

export function isCounted(status: string): boolean {
  return (COUNTED_STATUSES as readonly string[]).includes(status);
}

/** In the order in which their faults are ranked. */
export const EVENT_FIELDS = [
  "event_id",
  "order_id",
  "ordered_at",
  "updated_at",
  "version",
  "channel",
  "status",
  "amount_cents",
  "currency",
] as const;
export type EventField = (typeof EVENT_FIELDS)[number];

/**
 * Each field in its one spelling, or as its trimmed text where it is invalid. Numbers and times are text
 * too, so that neither passes through a float. Only a field that was left out is null.
 */
export type EventFields = Record<EventField, string | null>;

/** What an event has only where its source maps it. */
export const OPTIONAL_FIELDS = [
  "components",
  "refunds",
  "dimensions",
  "parts",
  "reference",
  "sequence",
  "statement",
] as const;
export type OptionalField = (typeof OPTIONAL_FIELDS)[number];

/** These hold canonical JSON: a list of `Refund`, `Dimensions`, a list of `Part`, and a `StatementRow`. */
export const JSON_FIELDS: readonly OptionalField[] = ["refunds", "dimensions", "parts", "statement"];

export type OptionalFields = Record<Exclude<OptionalField, "components">, string | null> & {
  components: Components | null;
};

export const NO_OPTIONAL_FIELDS = Object.fromEntries(
  OPTIONAL_FIELDS.map((field) => [field, null]),
) as OptionalFields;

/** Money that was paid back, in minor units. One with no time stands for all those that have none. */
export type Refund = {
  amount_cents: string;
  at?: string;
  tax_cents?: string;
  /** The others that it states, and its tenders. */
  components?: Components;
  /** For the one with no time: when its sum last grew, if the file says. */
  latest_at?: string;
  /** The items that it is for. For the one with no time, these are the refunds that the order's lines state. */
  parts?: Part[];
};

export function refundTotal(refunds: Refund[]): bigint {
  return refunds.reduce((sum, refund) => sum + BigInt(refund.amount_cents), 0n);
}

/** A value for each dimension of the source. It is empty where there is none, or where an order's parts differ. */
export type Dimensions = Record<string, string>;

/** The share of an order that has one set of dimension values. An order's parts add up to it exactly. */
export type Part = {
  dimensions: Dimensions;
  amount_cents: string;
  tax_cents?: string;
  /** Other than tax. The parts hold all that is not sales; of the others, what they leave has the order's own dimensions. */
  components?: Components;
  quantity?: string;
  /** See `markRepeats`. */
  differs_in?: string;
};
