/** In rank order: between tied revisions, the later status wins. */
export const STATUSES = ["placed", "completed", "cancelled", "refunded"] as const;
export type Status = (typeof STATUSES)[number];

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
