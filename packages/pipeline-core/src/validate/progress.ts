import Big from "big.js";
import { STATUSES } from "../events/event.ts";
import type { MappedRow } from "../mapping/mapped-row.ts";
import { minorDigits } from "../values/currency.ts";
import { toMinorUnits } from "../values/decimal.ts";
import type { ParsedFields } from "./candidate.ts";
import type { ValidationContext } from "./context.ts";
import { type ParsedField, spellingOf } from "./fields.ts";

const PAID_BACK_DIGITS = 8;
const MOST_PAID_BACK = 10n ** BigInt(PAID_BACK_DIGITS) - 1n;
/** Later seconds would not fit a 64-bit version. */
const LAST_SECOND = 9e9;

/** In minor units: the terms that lower the sum. */
function paidBack(terms: ParsedField[][], currency: string, { mapping }: ValidationContext): bigint {
  let sum = new Big(0);
  for (const [i, values] of terms.entries()) {
    for (const value of values) {
      if (typeof value !== "string") continue;
      if (mapping.amount.terms[i]?.subtract !== value.startsWith("-")) sum = sum.plus(new Big(value).abs());
    }
  }
  return BigInt(toMinorUnits(sum.toFixed(), mapping.amount.inCents ? 0 : (minorDigits(currency) ?? 2)));
}

/**
 * The version under `tie_break: progress`: the update time's Unix second, one digit for the status, and eight for
 * the sum paid back. An order only moves on in those two, so they order the statements of one second. Where they do
 * not differ, the statements share an event id, and other content is a conflict.
 */
export function progressVersion(
  { isUnpaid, isFuller }: MappedRow,
  { updated_at, status, currency }: ParsedFields,
  terms: ParsedField[][],
  refundedCents: bigint,
  context: ValidationContext,
): string {
  const second = Math.floor(Date.parse(typeof updated_at === "string" ? updated_at : "") / 1000);
  if (!(second > 0 && second < LAST_SECOND)) return "0";
  const stage = isUnpaid
    ? 0
    : (STATUSES as readonly ParsedField[]).indexOf(status === "posted" ? "completed" : status) + 1;
  const sum = paidBack(terms, spellingOf(currency) ?? "", context) + refundedCents + (isFuller ? 1n : 0n);
  return `${second}${stage}${String(sum < MOST_PAID_BACK ? sum : MOST_PAID_BACK).padStart(PAID_BACK_DIGITS, "0")}`;
}

/** Above that of any statement of this time's second, and below the next second's. */
export function lastVersionAt(time: string): string {
  return `${Math.floor(Date.parse(time) / 1000)}9${MOST_PAID_BACK}`;
}
