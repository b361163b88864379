import { STATUSES } from "../events/event.ts";
import { LIMITS } from "../limits.ts";
import type { PlainField } from "../mapping/mapping.ts";
import type { Fault, Reason } from "../quarantine/reasons.ts";
import type { FieldMapping } from "../source/settings.ts";
import { minorDigits } from "../values/currency.ts";
import { instantFromUnix, isSpelledInstant } from "../values/instant.ts";
import { idProblem, isTooLong, plainId } from "../values/text.ts";
import { isNested, quote, textOf, type Value } from "../values/value.ts";
import type { ValidationContext } from "./context.ts";
import { parseInstant, whyNoInstant } from "./times.ts";

export class InvalidField {
  /** The trimmed text, which is hashed in place of a parsed value. */
  readonly text: string;
  readonly fault: Fault;

  constructor(text: string, fault: Fault) {
    this.text = text;
    this.fault = fault;
  }
}

/** A field's one spelling; null if it was left out and may be. */
export type ParsedField = string | null | InvalidField;

export function invalid(
  field: NonNullable<Fault["field"]>,
  reason: Reason,
  text: string,
  problem: string,
): InvalidField {
  return new InvalidField(text, {
    reason,
    field,
    message: `${field} ${text === "" ? "" : `${quote(text)} `}${problem}.`,
  });
}

export function spellingOf(parsed: ParsedField): string | null {
  return typeof parsed === "string" ? parsed : (parsed?.text ?? null);
}

export function faultOf(parsed: ParsedField): Fault | null {
  return typeof parsed === "string" ? null : (parsed?.fault ?? null);
}

const WHEN_ABSENT = new Map<PlainField, string>([
  ["status", "placed"],
  ["currency", "AUD"],
]);
export const MAX_VERSION = 2n ** 63n - 1n;

function parseEmpty(field: PlainField): ParsedField {
  if (field === "updated_at") return null;
  if (field === "version") return "0";
  const reason: Reason =
    field === "event_id" || field === "order_id" ? `missing_${field}` : `invalid_${field}`;
  return invalid(field, reason, "", "is empty");
}

export function parseField(
  field: PlainField,
  value: Value,
  options: FieldMapping | undefined,
  line: number,
  context: ValidationContext,
  zoneName?: string,
): ParsedField {
  if (typeof value === "string" && isSpelled(field, value, options)) return value;
  const text = textOf(value) || (options?.default ?? (value === null ? WHEN_ABSENT.get(field) : undefined));
  return text ? parseText(field, text, value, options, line, context, zoneName) : parseEmpty(field);
}

// ASCII, so their length is their size in bytes.
const PLAIN_ID = new RegExp(String.raw`^[\w:/-]{1,${LIMITS.textBytes}}$`);
const PLAIN_CHANNEL = new RegExp(String.raw`^[a-z\d _-]{1,${LIMITS.textBytes}}$`);

/** Most values come in their one spelling already, and this tells so in a fraction of the time that parsing takes. */
function isSpelled(field: PlainField, text: string, options: FieldMapping | undefined): boolean {
  switch (field) {
    case "event_id":
    case "order_id":
      return PLAIN_ID.test(text);
    case "ordered_at":
    case "updated_at":
      return !options?.format?.startsWith("unix") && isSpelledInstant(text);
    case "channel":
      return PLAIN_CHANNEL.test(text);
    case "status":
      return (STATUSES as readonly string[]).includes(text);
    case "currency":
      return minorDigits(text) !== undefined;
    case "version":
      return false;
  }
}

function parseText(
  field: PlainField,
  text: string,
  value: Value,
  options: FieldMapping | undefined,
  line: number,
  context: ValidationContext,
  zoneName: string | undefined,
): ParsedField {
  const refuse = (problem: string): InvalidField => invalid(field, `invalid_${field}`, text, problem);
  if (isNested(value)) return refuse("is a list or an object, not one value");

  switch (field) {
    case "event_id":
    case "order_id": {
      const problem = idProblem(text);
      return problem ? refuse(problem) : plainId(text);
    }
    case "ordered_at":
    case "updated_at":
      if (options?.format === "unix") return instantFromUnix(text) ?? refuse("is not a time in Unix seconds");
      if (options?.format === "unix_ms")
        return (
          (/^\d{4,}$/.test(text) && instantFromUnix(text.replace(/\d{3}$/, ".$&"))) ||
          refuse("is not a time in Unix milliseconds")
        );
      return (
        parseInstant(text, line, context, options?.format === "utc" ? "UTC" : zoneName) ??
        refuse(whyNoInstant(text, zoneName))
      );
    case "version": {
      const digits = /^(\d{1,40})(?:[.,]0{1,2})?$/.exec(text)?.[1];
      return digits && BigInt(digits) <= MAX_VERSION
        ? BigInt(digits).toString()
        : refuse("is not a whole number of 0 or more");
    }
    case "channel": {
      const channel = text.toLowerCase().normalize("NFC");
      return isTooLong(channel) ? refuse(`is longer than ${LIMITS.textBytes} bytes`) : channel;
    }
    case "status": {
      const status = text.toLowerCase();
      return (STATUSES as readonly string[]).includes(status)
        ? status
        : refuse("is not placed, completed, cancelled or refunded; a source can translate it with `map`");
    }
    case "currency": {
      const code = text.toUpperCase();
      return minorDigits(code) === undefined ? refuse("is not an ISO 4217 code, such as AUD") : code;
    }
  }
}
