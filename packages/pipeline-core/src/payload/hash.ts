import { hash } from "node:crypto";
import type { EventFields } from "../event.ts";

export function sha256(text: string): string {
  return hash("sha256", text, "hex");
}

// Testing for this takes a fraction of the time of JSON.stringify.
const NEEDS_ESCAPE = /[^ !#-[\]-~]/;

function member(key: string, value: string | null): string {
  return value === null ? "" : `"${key}":${JSON.stringify(value)},`;
}

/**
 * The canonical JSON that is hashed. Stored hashes outlive every release, so this form never changes.
 * `details` is the rest of the row, already canonical.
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

function escaped(text: string | null): string | null {
  return NEEDS_ESCAPE.test(text as string) ? JSON.stringify(text).slice(1, -1) : text;
}

/** The same in a third of the time, for a valid event: only its ids and channel are free text. */
export function validPayloadJson(fields: EventFields, details: string | null): string {
  return `{"amount_cents":"${fields.amount_cents}","channel":"${escaped(fields.channel)}","currency":"${fields.currency}${
    details === null ? '","event_id":"' : `","details":${details},"event_id":"`
  }${escaped(fields.event_id)}","order_id":"${escaped(fields.order_id)}","ordered_at":"${fields.ordered_at}","status":"${fields.status}${
    fields.updated_at === null ? "" : `","updated_at":"${fields.updated_at}`
  }","version":"${fields.version}"}`;
}
