import type { Dimensions, Part } from "../events/event.ts";
import { canonicalJson } from "../payload/canonical.ts";
import { shareOf } from "../values/decimal.ts";
import type { Entry } from "./entry.ts";
import { partsOf } from "./parts.ts";

/** All that an order has paid back by some day. */
export interface PaidBack {
  /** As it stood that day. */
  sale: Entry;
  cents: bigint;
  tax: bigint;
  /** What the lines of the event that tells of the last refund state. */
  statedParts: Part[];
}

interface Share {
  dimensions: Dimensions;
  cents: bigint;
  tax: bigint;
}

/**
 * The whole sale is paid back part by part, and a line's own refund goes to its part. Nothing shows which item any other
 * refund is for, so that has only the values that all of the order's parts share.
 */
function sharesOf({ sale, cents, tax, statedParts }: PaidBack): Share[] {
  const explained = (cents === sale.amount_cents ? partsOf(sale) : statedParts).map((part) => ({
    dimensions: part.dimensions,
    cents: BigInt(part.amount_cents),
    tax: BigInt(part.tax_cents ?? 0),
  }));
  const rest = { dimensions: JSON.parse(sale.dimensions ?? "{}") as Dimensions, cents, tax };
  const statesTax =
    cents === sale.amount_cents || explained.reduce((sum, share) => sum + share.tax, 0n) === tax;
  for (const share of explained) {
    rest.cents -= share.cents;
    if (!statesTax) share.tax = shareOf(tax, cents - rest.cents, cents) - (tax - rest.tax);
    rest.tax -= share.tax;
  }
  return [...explained, rest];
}

/** The parts of the refund that leads from one state to the next, as JSON. */
export function partsPaidBack(before: PaidBack, now: PaidBack, hasTax: boolean): string {
  const changes = new Map<string, Share>();
  for (const [state, sign] of [
    [before, 1n],
    [now, -1n],
  ] as const) {
    for (const { dimensions, cents, tax } of state.cents === 0n && state.tax === 0n ? [] : sharesOf(state)) {
      const key = canonicalJson(dimensions);
      const known = changes.get(key) ?? { cents: 0n, tax: 0n };
      changes.set(key, { dimensions, cents: known.cents + sign * cents, tax: known.tax + sign * tax });
    }
  }
  return canonicalJson(
    [...changes.values()]
      .filter(({ cents, tax }) => cents !== 0n || (hasTax && tax !== 0n))
      .map(
        ({ dimensions, cents, tax }): Part => ({
          dimensions,
          amount_cents: String(cents),
          ...(hasTax && { tax_cents: String(tax) }),
        }),
      ),
  );
}
