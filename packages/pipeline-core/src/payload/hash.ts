import { hash } from "node:crypto";
import type { EventFields } from "../event.ts";

export function sha256(text: string): string {
  return hash("sha256", text, "hex");
}

// Testing for this takes a fraction of the time of JSON.stringify.
const NEEDS_NO_ESCAPE = /^[\w .:@#+-]*$/;

function member(key: string, value: string | null): string {
  if (value === null) return "";
  return NEEDS_NO_ESCAPE.test(value) ? `"${key}":"${value}",` : `"${key}":${JSON.stringify(value)},`;
}

/**
 * The canonical JSON that is hashed. Stored hashes outlive every release, so this form never changes.
 * `details` is the rest of the row, already canonical. The keys are written out in their sorted order
 * because this runs once for every row.
 */
export function payloadJson(fields: EventFields, details: string | null): string {
  const members =
    member("amount_cents", fields.amount_cents) +
    member("channel", fields.channel) +
    member("currency", fields.currency) +
    (details === null ? "" : `"details":${details},`) +
    member("event_id", fields.event_id) +
    member("order_id", fields.order_id) +
    member("ordered_at", fields.ordered_at) +
    member("status", fields.status) +
    member("updated_at", fields.updated_at) +
    member("version", fields.version);
  return `{${members.slice(0, -1)}}`;
}
