// A provider may show that an order's tax is a marketplace's only in a row of its own, which withholds that tax or returns it.

import { parseComponents, sizeOf } from "./components.ts";
import type { Entry, EntryEvent } from "./entry.ts";

/**
 * The entry of such a row. It has no amount, and is not one more order. A row of -7 for a sale of 107 moves 7 to
 * `marketplace_tax`: from the sale's tax as far as that goes, and otherwise from its goods. A row of 7 does the same for a refund.
 * A row of 7 for a chargeback of 107 takes 7 out of `dispute`, since the shop lost only 100. A row of -7 for its reversal puts that back.
 */
export function marketplaceTaxEntries({ amount_cents, currency, taxed }: EntryEvent): Entry[] {
  const { tax, marketplace_tax: stated } = parseComponents(taxed?.components);
  if (!taxed || stated || amount_cents === 0n) return [];
  const marketplace_tax = -amount_cents;
  const entry = { day: taxed.day, channel: taxed.channel, currency, amount_cents: 0n, parts: null };
  if (taxed.is_dispute) {
    const components = { tax: 0n, marketplace_tax, dispute: amount_cents };
    return [{ ...entry, kind: "disputed_tax", dimensions: null, components }];
  }
  const fromTax = tax !== undefined && { tax: sizeOf(tax) < sizeOf(amount_cents) ? -tax : amount_cents };
  return [
    {
      ...entry,
      kind: marketplace_tax > 0n ? "addition" : "refund",
      dimensions: taxed.dimensions,
      components: { ...fromTax, marketplace_tax },
    },
  ];
}
