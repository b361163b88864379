import type { MappedRow } from "../mapping/mapped-row.ts";
import { canonicalJson } from "../payload/canonical.ts";
import { sha256 } from "../payload/hash.ts";
import { readFixMark } from "../quarantine/fix-mark.ts";
import { type Fault, firstFault } from "../quarantine/reasons.ts";
import type { MalformedRow } from "../rows/row.ts";
import { dayOf } from "../values/instant.ts";
import type { HeldRefund } from "../webhooks/held-refund.ts";
import { isDeletion } from "../webhooks/mark.ts";
import { exactAmount, needsAmount, parseTerm, roundAmount, termsJson } from "./amount.ts";
import {
  buildCandidate,
  type Candidate,
  firstFieldFault,
  type InvalidCandidate,
  type ParsedFields,
} from "./candidate.ts";
import type { ValidationContext } from "./context.ts";
import { faultOf, InvalidField, invalid, type ParsedField, parseField, spellingOf } from "./fields.ts";
import { foldFigures } from "./figures.ts";
import { parseOptional } from "./optional-fields.ts";
import { progressVersion } from "./progress.ts";
import { payoutVersion } from "./statement.ts";
import { deletionFields, rankOfMark } from "./webhook-mark.ts";

function unlessInFuture(updatedAt: ParsedField, { latestUpdate }: ValidationContext): ParsedField {
  if (typeof updatedAt !== "string" || updatedAt <= latestUpdate) return updatedAt;
  const problem = "is more than a week after the file was delivered, and would outrank every real correction";
  return invalid("updated_at", "invalid_updated_at", updatedAt, problem);
}

export function parseOrderedAt({ values, line, zones }: MappedRow, context: ValidationContext): ParsedField {
  const options = context.mapping.fields.ordered_at;
  const time = parseField("ordered_at", values.ordered_at, options, line, context, zones?.ordered_at);
  // A spreadsheet drops the seconds, and a row that is known by its content must stay the same row.
  return context.mapping.repeats && typeof time === "string" ? `${time.slice(0, 17)}00Z` : time;
}

/** As `2026-03-02 bondi AUD`. The time is no part of it, since a spreadsheet that drops the seconds would make a second report. */
function idOfDay(row: MappedRow, context: ValidationContext): ParsedField {
  const parts = [
    parseOrderedAt(row, context),
    ...(["channel", "currency"] as const).map((field) =>
      parseField(field, row.values[field], context.mapping.fields[field], row.line, context),
    ),
  ];
  const fault = parts.map(faultOf).reduce(firstFault);
  if (fault) return new InvalidField("", fault);
  const [time, channel, currency] = parts as [string, string, string];
  return `${dayOf(time, context.dayZone)} ${channel} ${currency}`;
}

/** A day or time in the id is in its one spelling, so that a spreadsheet's respelling makes no second order. */
export function parseOrderId(row: MappedRow, context: ValidationContext): ParsedField {
  const options = context.mapping.fields.order_id;
  if (!options) return idOfDay(row, context);
  const id = parseField("order_id", row.values.order_id, options, row.line, context);
  if (typeof id !== "string" || options.repeats || !(options.per || row.reusesId)) return id;
  const time = parseOrderedAt(row, context);
  if (time instanceof InvalidField) return new InvalidField(id, time.fault);
  return row.reusesId ? `${id} ${time}` : `${dayOf(time as string, context.dayZone)} ${id}`;
}

export function parseFields(row: MappedRow, context: ValidationContext): ParsedFields {
  const { values, line, flagged, zones } = row;
  const { fields, derivesEventId } = context.mapping;
  return {
    event_id: derivesEventId ? null : parseField("event_id", values.event_id, fields.event_id, line, context),
    order_id: parseOrderId(row, context),
    ordered_at: parseOrderedAt(row, context),
    updated_at:
      (context.snapshotAt && (row.fix?.snapshotAt ?? context.snapshotAt)) ??
      unlessInFuture(
        parseField("updated_at", values.updated_at, fields.updated_at, line, context, zones?.updated_at),
        context,
      ),
    version: parseField("version", values.version, fields.version, line, context),
    channel: parseField("channel", values.channel, fields.channel, line, context),
    status: flagged ?? parseField("status", values.status, fields.status, line, context),
    currency: parseField("currency", values.currency, fields.currency, line, context),
  };
}

export function parseTerms(row: MappedRow, currency: string, context: ValidationContext): ParsedField[][] {
  return row.terms.map((values) => values.map((value) => parseTerm(value, currency, row.line, context)));
}

export function doubtOf({ doubt, fix }: MappedRow): Fault | null {
  // Whoever loads the row as a fix has seen the doubt, and says that it counts so.
  return doubt && !fix ? { reason: "unclear_order", field: null, message: doubt } : null;
}

function malformedCandidate({ line, text, malformed }: MalformedRow): InvalidCandidate {
  const payload = canonicalJson({ malformed: text.trim() });
  return {
    kind: "invalid",
    line,
    text,
    lines: null,
    fixes: readFixMark(text)?.hash,
    hash: sha256(payload),
    eventId: null,
    orderId: null,
    day: null,
    channel: null,
    currency: null,
    payload,
    fault: { reason: "malformed_row", field: null, message: malformed },
  };
}

function heldCandidate({ line, text, fix }: MappedRow, { key, orderId, message }: HeldRefund): Candidate {
  const unknown = malformedCandidate({ line, text: key, malformed: message });
  const fault: Fault = { reason: "unclear_order", field: null, message };
  return { ...unknown, text, fixes: fix?.hash, orderId, fault };
}

/** No filter leaves it out, since it lacks the keys that filters read. */
function validateDeletion(row: MappedRow, context: ValidationContext): Candidate {
  const place = { line: row.line, text: row.text, lines: null, fixes: row.fix?.hash };
  const fields = deletionFields(row, parseOrderId(row, context), context);
  const figures = { amountCents: "0", optional: null };
  return buildCandidate(place, fields, figures, null, firstFieldFault(fields), context, row.webhook);
}

/** Validates a row that is a whole event. */
export function validateRow(row: MappedRow | MalformedRow, context: ValidationContext): Candidate {
  if ("webhook" in row && isDeletion(row.webhook)) return validateDeletion(row, context);
  if ("heldRefund" in row && row.heldRefund) return heldCandidate(row, row.heldRefund);
  if (row.skipped) return { kind: "filtered", line: row.line, text: row.text, lines: null, note: row.note };
  if ("malformed" in row) return malformedCandidate(row);
  const place = { line: row.line, text: row.text, lines: null, fixes: row.fix?.hash };
  if (!row.wanted) return { kind: "filtered", ...place };

  const fields = parseFields(row, context);
  const terms = parseTerms(row, spellingOf(fields.currency) ?? "", context);
  const amount = exactAmount(row, terms, needsAmount(fields), context);
  const stated = parseOptional(row, amount, fields, context);
  const rows = stated && [stated];
  const figures = foldFigures(rows, roundAmount(amount, fields, context), fields, context);
  if (figures.status && typeof fields.status === "string") fields.status = figures.status;
  fields.version = payoutVersion(rows, context) ?? fields.version;
  if (context.settings.tie_break)
    fields.version = progressVersion(row, fields, terms, figures.refundedCents, context);
  if (row.webhook) Object.assign(fields, rankOfMark(row.webhook, row.line, context));
  const amounts = termsJson(terms, context);
  const columns = row.columns === null ? null : `"columns":${row.columns}`;
  const details =
    amounts === null ? columns && `{${columns}}` : `{"amounts":${amounts}${columns ? `,${columns}` : ""}}`;
  const fault = firstFault(firstFieldFault(fields), figures.fault) ?? doubtOf(row);
  return buildCandidate(place, fields, figures, details, fault, context, row.webhook);
}
