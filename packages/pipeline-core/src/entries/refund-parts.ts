import type { Dimensions, Part } from "../events/event.ts";
import { canonicalJson } from "../payload/canonical.ts";
import { shareOf } from "../values/decimal.ts";
import { addComponents, plainOf } from "./components.ts";
import type { Entry } from "./entry.ts";
import type { Money } from "./paid-back.ts";
import { addShare, isBlank, partOf, partsOf, type Share, shareIn } from "./parts.ts";

/** All that an order has paid back by some day. */
export interface PaidBack extends Money {
  /** As it stood that day. */
  sale: Entry;
  /** What the lines of the event that tells of the last refund state. */
  statedParts: Part[];
  /** The items of the listed refunds so far. */
  listedParts: Part[];
}

/**
 * The whole sale is paid back part by part, and a line's or an item's own refund goes to its part. Nothing shows which item any other
 * refund is for, so that has only the values that all of the order's parts share.
 */
function sharesOf({ sale, amount_cents: cents, components, statedParts, listedParts }: PaidBack): Share[] {
  const { tax = 0n } = components;
  if (cents === 0n && tax === 0n) return [];
  const explained = (cents === sale.amount_cents ? partsOf(sale) : [...statedParts, ...listedParts]).map(
    shareIn,
  );
  const rest = {
    dimensions: JSON.parse(sale.dimensions ?? "{}") as Dimensions,
    cents,
    tax,
    plain: plainOf(components),
  };
  const statesTax =
    cents === sale.amount_cents ||
    listedParts.some((part) => part.tax_cents) ||
    explained.reduce((sum, share) => sum + share.tax, 0n) === tax;
  for (const share of explained) {
    rest.cents -= share.cents;
    if (!statesTax) share.tax = shareOf(tax, cents - rest.cents, cents) - (tax - rest.tax);
    rest.tax -= share.tax;
    rest.plain = addComponents(rest.plain, share.plain, -1n);
  }
  return [...explained, rest];
}

/** The parts of the refund that leads from one state to the next, as JSON. */
export function partsPaidBack(before: PaidBack, now: PaidBack, hasTax: boolean): string {
  const changes = new Map<string, Share>();
  for (const share of sharesOf(before)) addShare(changes, share, 1n);
  for (const share of sharesOf(now)) addShare(changes, share, -1n);
  return canonicalJson(
    [...changes.values()].filter((share) => !isBlank(share, hasTax)).map((share) => partOf(share, hasTax)),
  );
}
