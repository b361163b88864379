import { z } from "zod";
import { CountonceError } from "../errors.ts";
import { isCurrency } from "../values/currency.ts";

const NOT_A_CODE = "must be a currency's code, such as AUD";

export const currencyCode = z.string(NOT_A_CODE).trim().toUpperCase().refine(isCurrency, NOT_A_CODE);

/** A day with no rate of its own takes the latest of so many days before. Easter leaves a gap of four. */
export const RATE_LOOK_BACK_DAYS = 7;

export function missingRate(currency: string, into: string, day: string): CountonceError {
  return new CountonceError(
    "missing_rate",
    `There is no rate from ${currency} to ${into} for ${day}, or for any of the ${RATE_LOOK_BACK_DAYS} days before it. Load a file of rates that has one.`,
  );
}

/** The figures, or if they lack a rate, what `otherwise` makes of the sentence that says which. */
export function ifRated<Figures, Other>(
  reading: Promise<Figures>,
  otherwise: (why: string) => Other | Promise<Other>,
): Promise<Figures | Other> {
  return reading.catch((error: unknown) => {
    if (error instanceof CountonceError && error.code === "missing_rate") return otherwise(error.message);
    throw error;
  });
}
