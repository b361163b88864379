// How values are shown to people. The console's browser code imports this, so it has no `node:` imports.
import { minorDigits } from "./values/currency.ts";

export { isCounted, STATUSES } from "./event.ts";
export * from "./inbox-words.ts";
export * from "./payload/difference.ts";
export { printable } from "./printable.ts";
export * from "./reasons.ts";
export * from "./summary.ts";

export const GRAIN_NOTE =
  "Events, orders and daily groups are three grains, never added to each other. " +
  "Totals are order values, not recognised accounting revenue.";

/** A new id alone is not enough: the two events would tie, and the old one might win. */
export const CONFLICT_ADVICE =
  "If an order really changed, send that as a new event: a later updated_at or version, and a new event id\n" +
  "unless the source derives it. Otherwise mend the file and deliver it again.";

/** Minor units as an exact decimal in major units: 123450 AUD is `1234.50`. */
export function majorUnits(amountCents: bigint | string, currency: string): string {
  const digits = minorDigits(currency) ?? 2;
  const cents = BigInt(amountCents);
  const padded = (cents < 0n ? -cents : cents).toString().padStart(digits + 1, "0");
  const whole = padded.slice(0, padded.length - digits);
  return `${cents < 0n ? "-" : ""}${whole}${digits > 0 ? `.${padded.slice(-digits)}` : ""}`;
}

const moneyFormats = new Map<string, Intl.NumberFormat>();

/** With the currency's sign and its ISO number of decimals: `A$1,234.50`, `¥1,500`. */
export function formatMoney(amountCents: bigint | string, currency: string): string {
  let format = moneyFormats.get(currency);
  if (!format) {
    const digits = minorDigits(currency) ?? 2;
    format = new Intl.NumberFormat("en", {
      style: "currency",
      currency,
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
    });
    moneyFormats.set(currency, format);
  }
  // Given as text, the amount keeps every digit.
  return format.format(majorUnits(amountCents, currency) as Intl.StringNumericLiteral);
}

export function formatCount(count: number | bigint): string {
  return count.toLocaleString("en");
}

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${formatCount(count)} ${count === 1 ? noun : nouns}`;
}

/** Enough of a hash or batch id to tell it from others, and to pass to `replay`. */
export function shortId(hex: string): string {
  return hex.slice(0, 12);
}
