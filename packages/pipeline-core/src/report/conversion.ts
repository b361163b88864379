import { z } from "zod";
import { CountonceError } from "../errors.ts";
import { MINOR_DIGITS, NO_CURRENCY } from "../values/currency.ts";

const NOT_A_CODE = "must be a currency's code, such as AUD";

export const currencyCode = z
  .string(NOT_A_CODE)
  .trim()
  .toUpperCase()
  .refine((code) => MINOR_DIGITS.has(code) && code !== NO_CURRENCY, NOT_A_CODE);

/** A day with no rate of its own takes the latest of so many days before. Easter leaves a gap of four. */
export const RATE_LOOK_BACK_DAYS = 7;

export function missingRate(currency: string, into: string, day: string): CountonceError {
  return new CountonceError(
    "missing_rate",
    `There is no rate from ${currency} to ${into} for ${day}, or for any of the ${RATE_LOOK_BACK_DAYS} days before it. Load a file of rates that has one.`,
  );
}

export const isMissingRate = (error: unknown): error is CountonceError =>
  error instanceof CountonceError && error.code === "missing_rate";
