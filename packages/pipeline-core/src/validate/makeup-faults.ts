// Why components or tenders cannot be those of an amount. Each gives null if they can.

import { type Component, isTender, NOT_SALES } from "../entries/accounts.ts";
import { type ComponentKey, type Components, mapComponents } from "../entries/components.ts";
import type { MakeupRules } from "../mapping/makeup-rules.ts";
import { isWorkedOut } from "../vendors/worked-out.ts";
import { formatList } from "../words/counts.ts";
import { majorUnits } from "../words/money.ts";
import { fitsWithin } from "./stated-order.ts";

const isAgainst = (cents: bigint, amount: bigint): boolean => (amount < 0n ? cents > 0n : cents < 0n);

function notAPart(name: Component, cents: bigint, amount: bigint, currency: string): string {
  return `${name} ${majorUnits(cents, currency)} cannot be a part of ${majorUnits(amount, currency)}. An amount includes it, and the two have one sign.`;
}

/** `mayExchange` allows for goods that come back within the amount. */
export function whyUnfit(
  amount: bigint,
  components: Components<bigint>,
  currency: string,
  mayExchange: boolean,
): string | null {
  let others = 0n;
  for (const key in components) {
    if (key === "tax" || isTender(key)) continue;
    const name = key as Component;
    const cents = components[name] as bigint;
    others += cents;
    // A discount or a return can pay for a gift card or for shipping, but for no tip or tax.
    const isUnfit =
      name === "gift_card"
        ? amount !== 0n && isAgainst(cents, amount)
        : name === "shipping"
          ? !mayExchange && isAgainst(cents, amount)
          : NOT_SALES.includes(name) && !fitsWithin(cents, amount);
    if (isUnfit) return notAPart(name, cents, amount, currency);
  }
  if (mayExchange || others === 0n) return null;
  const goods = amount - others - (components.tax ?? 0n);
  if (!isAgainst(goods, amount)) return null;
  const named = Object.entries(components).flatMap(([key, cents]) =>
    isTender(key) ? [] : `${key} ${majorUnits(cents, currency)}`,
  );
  return (
    `${formatList(named)} cannot be within ${majorUnits(amount, currency)}: ` +
    `that leaves ${majorUnits(goods, currency)} for the goods. The amount is all that the buyer pays.`
  );
}

export function whyOverpaid(amount: bigint, components: Components<bigint>, currency: string): string | null {
  let paid = 0n;
  for (const key in components) if (isTender(key)) paid += components[key] as bigint;
  if (fitsWithin(paid, amount)) return null;
  const advice =
    paid * amount < 0n
      ? "The two must have one sign. If the file always writes payments with the other, map them as `{ sum: [-COLUMN] }`."
      : "If cash is stated before change, take that off, as in `{ sum: [Cash, -Change] }`.";
  return `The tenders come to ${majorUnits(paid, currency)}, but the amount is ${majorUnits(amount, currency)}. ${advice}`;
}

/** A discount makes room for the others. What is not sales comes next, since it changes the report. */
const rankOf = (key: ComponentKey): number =>
  key === "discount" ? 0 : NOT_SALES.includes(key as Component) ? 1 : 2;

/** The components and tenders, less those that an adapter worked out and that cannot be right. */
export function withoutMisfits(
  amount: bigint,
  components: Components<bigint>,
  { sums, payments }: MakeupRules,
  currency: string,
  mayExchange: boolean,
): Components<bigint> {
  const workedOut = sums.flatMap(({ key, rule }) => (isWorkedOut(rule.options) ? key : []));
  const isOverpaid = whyOverpaid(amount, components, currency) !== null;
  const isInDoubt = (key: ComponentKey): boolean =>
    isTender(key)
      ? isOverpaid && (isWorkedOut(payments) || workedOut.includes(key))
      : workedOut.includes(key);
  let kept = mapComponents(components, (cents, key) => (isInDoubt(key) ? null : cents));
  for (const key of workedOut.sort((a, b) => rankOf(a) - rankOf(b))) {
    if (isTender(key) || !components[key]) continue;
    const more = { ...kept, [key]: components[key] };
    if (!whyUnfit(amount, more, currency, mayExchange)) kept = more;
  }
  return kept;
}
