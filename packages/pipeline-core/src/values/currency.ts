import currencyCodes from "currency-codes";

// Intl's minor units are not ISO's (IQD), so they come from the ISO list. That list holds only the codes
// current on its date: these are one issued since, and three withdrawn that order histories still hold.
export const MINOR_DIGITS: ReadonlyMap<string, number> = new Map<string, number>([
  ...currencyCodes.data.map(({ code, digits }): [string, number] => [code, digits]),
  ...["XCG", "HRK", "SLL", "ZWL"].map((code): [string, number] => [code, 2]),
]);

/** ISO's code for no currency. A cancellation may state none, and must load all the same. */
export const NO_CURRENCY = "XXX";

/** Decimal places of a currency's minor unit, or undefined if the code is not in ISO 4217. */
export function minorDigits(code: string): number | undefined {
  return MINOR_DIGITS.get(code);
}

export const isCurrency = (code: string): boolean => MINOR_DIGITS.has(code) && code !== NO_CURRENCY;

const signs = new Map<string, Set<string>>();

function signsOf(code: string): Set<string> {
  let found = signs.get(code);
  if (!found) {
    // A currency's sign is spelled differently at home (R$, US$, Fr.) and abroad.
    const spellings = ["en", "en-CA", "fr", `und-${code.slice(0, 2)}`].flatMap((tag) =>
      (["symbol", "narrowSymbol"] as const).map(
        (currencyDisplay) =>
          new Intl.NumberFormat(new Intl.Locale(tag).maximize(), {
            style: "currency",
            currency: code,
            currencyDisplay,
          })
            .formatToParts(1)
            .find((part) => part.type === "currency")?.value ?? code,
      ),
    );
    found = new Set([code, ...spellings].map(signKey));
    if (found.has("$")) found.add(signKey(`${code}$`)).add(signKey(`${code.slice(0, 2)}$`));
    signs.set(code, found);
  }
  return found;
}

function signKey(sign: string): string {
  return sign.normalize("NFKC").toUpperCase().replace(/[\s.]/g, "");
}

/** Whether an amount written with this sign can be in this currency: `$` fits AUD, and `€` does not. */
export function signFits(sign: string, code: string): boolean {
  return signsOf(code).has(signKey(sign));
}
