import { minorDigits, NO_CURRENCY } from "../values/currency.ts";

/** Minor units as an exact decimal in major units: 123450 AUD is `1234.50`. */
export function majorUnits(amountCents: bigint | string, currency: string): string {
  const digits = minorDigits(currency) ?? 2;
  const cents = BigInt(amountCents);
  const padded = (cents < 0n ? -cents : cents).toString().padStart(digits + 1, "0");
  const whole = padded.slice(0, padded.length - digits);
  return `${cents < 0n ? "-" : ""}${whole}${digits > 0 ? `.${padded.slice(-digits)}` : ""}`;
}

const moneyFormats = new Map<string, Intl.NumberFormat>();

/** With the currency's sign and its ISO number of decimals: `A$1,234.50`, `US$1,234.50`, `¥1,500`. */
export function formatMoney(amountCents: bigint | string, currency: string): string {
  if (currency === NO_CURRENCY) return String(amountCents);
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
  return nameDollar(format.format(majorUnits(amountCents, currency) as Intl.StringNumericLiteral));
}

/** `Intl` gives USD a bare `$`, which a reader in Australia or Canada takes for their own dollar. */
export function nameDollar(money: string): string {
  return money.replace(/^(-?)\$/, "$1US$$");
}

export function formatMoneyChange(amountCents: bigint, currency: string): string {
  return (amountCents > 0n ? "+" : "") + formatMoney(amountCents, currency);
}
