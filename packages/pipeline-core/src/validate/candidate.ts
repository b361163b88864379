import type { EventFields, OptionalFields } from "../events/event.ts";
import type { PlainField } from "../mapping/mapping.ts";
import { payloadJson, sha256 } from "../payload/hash.ts";
import { type Fault, firstFault } from "../quarantine/reasons.ts";
import { dayOf } from "../values/instant.ts";
import type { WebhookMark } from "../webhooks/mark.ts";
import type { ValidationContext } from "./context.ts";
import { faultOf, InvalidField, type ParsedField, spellingOf } from "./fields.ts";

export type ParsedFields = Record<PlainField, ParsedField>;

/** One line of an order that was folded from several. */
export interface OrderLine {
  line: number;
  text: string;
  fault: Fault | null;
  /** Its `line_id` shows that it repeats another. */
  duplicate: boolean;
}

/** An order's amount, net of what it states as paid back, and its optional fields. */
export interface Figures {
  amountCents: ParsedField;
  optional: OptionalFields | null;
}

interface Place {
  line: number;
  text: string;
  /** Set only if the order has more than one line. `line` and `text` are then its first. */
  lines: OrderLine[] | null;
  /** The hash of the quarantine problem that it mends. */
  fixes?: string | undefined;
  /** Set if it is erased: the SHA-256 of each line's text as it was delivered. */
  textKeys?: string[];
}

export interface ValidCandidate extends Place {
  kind: "valid";
  hash: string;
  fields: EventFields;
  optional: OptionalFields | null;
  day: string;
  /** The rest of the payload, as canonical JSON. */
  details: string | null;
}

export interface InvalidCandidate extends Place {
  kind: "invalid";
  hash: string;
  /** Null unless usable. */
  eventId: string | null;
  orderId: string | null;
  /** The daily group that it would count in. Each part is null unless certain. */
  day: string | null;
  channel: string | null;
  currency: string | null;
  payload: string;
  fault: Fault;
}

export interface FilteredCandidate extends Place {
  kind: "filtered";
  /** What the run should say of it. */
  note?: string | undefined;
  /** Set for an order that was folded from lines. */
  orderId?: string;
}

/** A row, or an order of several lines, validated and ready for the identity gate. */
export type Candidate = ValidCandidate | InvalidCandidate | FilteredCandidate;

/** Null if a field that the id comes from is invalid. */
function deriveEventId(
  parsed: ParsedFields,
  { mapping, settings, snapshotAt }: ValidationContext,
): string | null {
  const { order_id: order, version, updated_at: updatedAt } = parsed;
  if (typeof order !== "string" || version instanceof InvalidField || updatedAt instanceof InvalidField)
    return null;
  // The separators stay when a part is empty, so that two orders can never share an id.
  const versionSuffix =
    mapping.fields.version || settings.tie_break || mapping.optional?.statement?.ranksByPayout
      ? `#${version}`
      : "";
  const timeSuffix = mapping.fields.updated_at || snapshotAt ? `@${updatedAt ?? ""}` : "";
  return order + versionSuffix + timeSuffix;
}

export function firstFieldFault(parsed: ParsedFields): Fault | null {
  let fault: Fault | null = null;
  for (const field in parsed) fault = firstFault(fault, faultOf(parsed[field as PlainField]));
  return fault;
}

/** An order's value may be valid although one of its lines has a bad one, or another. */
function certainValue(field: PlainField, parsed: ParsedFields, fault: Fault): string | null {
  const value = parsed[field];
  return typeof value === "string" && fault.field !== field && fault.reason !== "incomplete_order"
    ? value
    : null;
}

export function buildCandidate(
  { line, text, lines, fixes }: Place,
  parsed: ParsedFields,
  { amountCents, optional }: Figures,
  details: string | null,
  fault: Fault | null,
  context: ValidationContext,
  mark?: WebhookMark,
): Candidate {
  const ownId = context.mapping.derivesEventId ? deriveEventId(parsed, context) : parsed.event_id;
  const eventId =
    mark && typeof parsed.order_id === "string" ? `${parsed.order_id}#${mark.kind}@${mark.at}` : ownId;
  const fields: EventFields = {
    event_id: spellingOf(eventId),
    order_id: spellingOf(parsed.order_id),
    ordered_at: spellingOf(parsed.ordered_at),
    updated_at: spellingOf(parsed.updated_at),
    version: spellingOf(parsed.version),
    channel: spellingOf(parsed.channel),
    status: spellingOf(parsed.status),
    amount_cents: spellingOf(amountCents),
    currency: spellingOf(parsed.currency),
  };
  if (!fault) {
    const hash = sha256(payloadJson(fields, details, true, optional));
    const day = dayOf(fields.ordered_at as string, context.dayZone);
    return { kind: "valid", line, text, lines, fixes, hash, fields, optional, day, details };
  }
  // Without the snapshot's time, a bad row that every snapshot repeats is one problem.
  const payload = payloadJson(
    context.snapshotAt ? { ...fields, event_id: null, updated_at: null } : fields,
    details,
    false,
    optional,
  );
  const orderedAt = certainValue("ordered_at", parsed, fault);
  return {
    kind: "invalid",
    line,
    text,
    lines,
    fixes,
    hash: sha256(payload),
    eventId: typeof eventId === "string" ? eventId : null,
    orderId: typeof parsed.order_id === "string" ? parsed.order_id : null,
    day: orderedAt && dayOf(orderedAt, context.dayZone),
    channel: certainValue("channel", parsed, fault),
    currency: certainValue("currency", parsed, fault),
    payload,
    fault,
  };
}
