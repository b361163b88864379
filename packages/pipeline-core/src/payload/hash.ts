import { hash } from "node:crypto";
import { jsonWithoutTax } from "../entries/components.ts";
import { type EventFields, NO_OPTIONAL_FIELDS, type OptionalFields } from "../events/event.ts";
import { jsonEscaped } from "./canonical.ts";

export function sha256(text: string): string {
  return hash("sha256", text, "hex");
}

function member(opening: string, text: string | null, mayNeedEscapes: boolean): string {
  return text === null ? "" : `${opening}${mayNeedEscapes ? jsonEscaped(text) : text}",`;
}

function jsonMember(opening: string, json: string | null): string {
  return json === null ? "" : `${opening}${json},`;
}

/**
 * The canonical JSON that is hashed. Stored hashes outlive every release, so a payload keeps this form, and a new field is absent unless its source maps it. `details` is the
 * rest of the row, already canonical. In a valid event only the ids and the channel can need escapes.
 */
export function payloadJson(
  fields: EventFields,
  details: string | null,
  isValid = false,
  optional: OptionalFields | null = null,
): string {
  const { components, refunds, dimensions, parts, reference, sequence, statement } =
    optional ?? NO_OPTIONAL_FIELDS;
  // Tax was released as a key of its own, and so it stays.
  const plain = jsonWithoutTax(components);
  return `{${
    member('"amount_cents":"', fields.amount_cents, !isValid) +
    member('"channel":"', fields.channel, true) +
    jsonMember('"components":', plain) +
    member('"currency":"', fields.currency, !isValid) +
    jsonMember('"details":', details) +
    jsonMember('"dimensions":', dimensions) +
    member('"event_id":"', fields.event_id, true) +
    member('"order_id":"', fields.order_id, true) +
    member('"ordered_at":"', fields.ordered_at, !isValid) +
    jsonMember('"parts":', parts) +
    member('"reference":"', reference, true) +
    jsonMember('"refunds":', refunds) +
    member('"sequence":"', sequence, true) +
    jsonMember('"statement":', statement) +
    member('"status":"', fields.status, !isValid) +
    member('"tax_cents":"', components?.tax ?? null, !isValid) +
    member('"updated_at":"', fields.updated_at, !isValid)
  }"version":"${jsonEscaped(fields.version ?? "0")}"}`;
}
