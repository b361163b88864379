// What the money that an order has paid back is made of.

import { shareOf } from "../values/decimal.ts";
import { isTender, type Tender } from "./accounts.ts";
import { addComponents, type Components, tendersOf, totalOf } from "./components.ts";

/** An amount and its components, signed as in a sale. */
export interface Money {
  amount_cents: bigint;
  components: Components<bigint>;
}

/** What tax is charged on, with that tax: the amount less tips and gift cards. */
export function taxedPartOf({ amount_cents, components: { tip = 0n, gift_card = 0n } }: Money): bigint {
  return amount_cents - tip - gift_card;
}

/**
 * What exceeds the sale comes off its gift cards, and then its tip. Of 165 with a card of 50 and a tip of 5, paying back
 * 163 takes the card and 3 of the tip.
 */
export function withExcess(sale: Money, back: Money): Money {
  const components = { ...back.components };
  let excess = taxedPartOf(back) - taxedPartOf(sale);
  for (const name of ["gift_card", "tip"] as const) {
    const left = (sale.components[name] ?? 0n) - (components[name] ?? 0n);
    const taken = excess < left ? excess : left;
    if (taken <= 0n) continue;
    components[name] = (components[name] ?? 0n) + taken;
    excess -= taken;
  }
  return { ...back, components };
}

/**
 * All of a tax that is paid back, as a share of the sale's: 55 of 110 with 10 of tax takes 5. After an edit the earlier
 * shares were of another sale. They are then given as `standing`, and the rest takes its share of what they left.
 */
export function sharedTax(
  name: "tax" | "marketplace_tax",
  sale: Money,
  back: Money,
  standing?: Money,
): bigint {
  const [tax, taxed] = standing ? [standing.components[name] ?? 0n, taxedPartOf(standing)] : [0n, 0n];
  return (
    tax + shareOf((sale.components[name] ?? 0n) - tax, taxedPartOf(back) - taxed, taxedPartOf(sale) - taxed)
  );
}

/** Where one tender paid for the whole sale, it pays back all that no refund states a tender for. */
export function withOnlyTender(sale: Money, back: Money): Money {
  const [only, other] = Object.keys(sale.components).filter(isTender) as (Tender | undefined)[];
  if (!only || other || sale.components[only] !== sale.amount_cents) return back;
  const unexplained = back.amount_cents - totalOf(tendersOf(back.components));
  return { ...back, components: addComponents(back.components, { [only]: unexplained }) };
}

/** Whether some tender has paid back more than it paid of the sale. */
export function exceedsTenders(back: Components<bigint>, sale: Money): boolean {
  return Object.entries(back).some(([key, cents]) => isTender(key) && cents > (sale.components[key] ?? 0n));
}
