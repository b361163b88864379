// The two forms of a file of rates, told apart by their columns.

import { CountonceError } from "../errors.ts";
import { minorDigits } from "../values/currency.ts";
import { columnKey } from "../values/text.ts";
import { quote, quoteFirst } from "../values/value.ts";
import { RATES_FORMS } from "./words.ts";

const PAIR_COLUMNS = ["from", "to", "rate"];
/** Some banks quote the price of 100 yen, and have the 100 in such a column. */
const UNIT_COLUMNS = ["amount", "unit", "units", "quantity", "nominal", "multiplier", "per"];
/** A table that is laid out as the ECB's, but for another currency, has one of these. */
const BASE_COLUMNS = ["eur", "base", "basecurrency", "currency", "source"];

/** Where each value stands in a row. */
export type RateColumns = { date: number } & (
  | { from: number; to: number; rate: number; units: number[] }
  /** The ECB's form: what one euro buys of each currency. */
  | { currencies: { code: string; at: number }[] }
);

export function countRateColumns(names: readonly string[]): number {
  return names
    .map(columnKey)
    .filter(
      (key) => key === "date" || PAIR_COLUMNS.includes(key) || minorDigits(key.toUpperCase()) !== undefined,
    ).length;
}

export function findRateColumns(names: readonly string[]): RateColumns {
  const keys = names.map(columnKey);
  const has = `Its columns are ${quoteFirst(6, names)}.`;
  function only(key: string): number {
    if (!keys.includes(key))
      throw new CountonceError("missing_column", `The file has no column "${key}". ${has} ${RATES_FORMS}`);
    if (keys.indexOf(key) !== keys.lastIndexOf(key))
      throw new CountonceError("ambiguous_column", `The file has two columns named "${key}". Remove one.`);
    return keys.indexOf(key);
  }
  const date = only("date");
  if (keys.some((key) => PAIR_COLUMNS.includes(key))) {
    const units = keys.flatMap((key, at) => (UNIT_COLUMNS.includes(key) ? at : []));
    return { date, from: only("from"), to: only("to"), rate: only("rate"), units };
  }
  const currencies = keys.flatMap((key, at) => (key && at !== date ? { code: key.toUpperCase(), at } : []));
  const base = keys.findIndex((key) => BASE_COLUMNS.includes(key));
  if (base < 0) return { date, currencies };
  throw new CountonceError(
    "missing_column",
    `The file has a column ${quote(names[base] as string)}, so it is not the ECB's, and its rates may not be for one euro. ${RATES_FORMS}`,
  );
}
