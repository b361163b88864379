// The map as its form holds it. It starts as the stored map, whole, so a key that no field changes is kept.

import type { Books } from "@countonce/pipeline-core";

/** A blank stands for a key that is not set. */
export type Draft = Books & { tax_rates: Record<string, string> };

const withoutBlanks = <Value>(settings: Record<string, Value>): Record<string, Value> =>
  Object.fromEntries(
    Object.entries(settings).filter(([, value]) => typeof value !== "string" || value.trim() !== ""),
  );

export function booksOf({ accounts, tax_rates, ...rest }: Draft): Books {
  const rates = withoutBlanks(tax_rates);
  return {
    ...(withoutBlanks({ ...rest, ...(!rest.track && { tracking_category: "" }) }) as typeof rest),
    accounts: withoutBlanks(accounts),
    ...(Object.keys(rates).length > 0 && { tax_rates: rates }),
  };
}
