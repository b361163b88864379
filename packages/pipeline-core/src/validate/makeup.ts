// Works out an order's components and tenders from what its rows state, and whether they can be right.

import { COMPONENTS, type Component, isTender, tenderNamed, UNKNOWN_TENDER } from "../entries/accounts.ts";
import {
  addComponents,
  type ComponentKey,
  type Components,
  componentsJson,
  plainOf,
  tendersOf,
  totalOf,
} from "../entries/components.ts";
import type { Money } from "../entries/paid-back.ts";
import type { MakeupRules } from "../mapping/makeup-rules.ts";
import { majorUnits } from "../words/money.ts";
import { centsOf } from "./amount.ts";
import type { Stated, StatedMakeup } from "./optional-fields.ts";
import { agreed, fitsWithin, type Order, Unfit } from "./stated-order.ts";

const sizeOf = (cents: bigint): bigint => (cents < 0n ? -cents : cents);

/**
 * The makeup of an order, a line, an item or a refund, in minor units. A discount has been taken off, whatever its sign,
 * and is reversed in an amount below zero. A line that is nothing but its discount has the sign of the `whole` order.
 */
export function makeupIn(
  stated: StatedMakeup | undefined,
  { sums, payments }: MakeupRules,
  currency: string,
  amount: bigint,
  whole = amount,
): Components<bigint> {
  const components: Components<bigint> = {};
  const add = (key: ComponentKey, cents: bigint): void => {
    const sum = cents + (components[key] ?? 0n);
    if (sum !== 0n && key !== UNKNOWN_TENDER) components[key] = sum;
    else if (key in components) delete components[key];
  };
  for (const [i, [key, rule]] of sums.entries()) {
    const exact = stated?.sums[i];
    if (!exact || exact === "0") continue;
    const cents = centsOf(exact, currency, rule);
    if (key !== "discount") add(key, cents);
    else
      add(
        key,
        (amount === 0n || sizeOf(amount) === sizeOf(cents) ? whole : amount) < 0n
          ? sizeOf(cents)
          : -sizeOf(cents),
      );
  }
  if (stated?.tender) add(tenderNamed(stated.tender), amount);
  for (const { tender, amount: paid } of stated?.payments ?? [])
    if (payments) add(tenderNamed(tender), centsOf(paid, currency, payments.amount));
  return components;
}

/** Under `lines: first` each row repeats the order's figures. Rows that name different tenders do not say what each paid. */
function agreedMakeup(rows: Stated[], { sums }: MakeupRules): StatedMakeup | undefined {
  if (rows.length === 1) return rows[0]?.makeup;
  const [tender, other] = new Set(
    rows.flatMap(({ makeup }) => (makeup?.tender ? tenderNamed(makeup.tender) : [])),
  );
  return {
    sums: sums.map(([, rule], i) => agreed(rows, ({ makeup }) => makeup?.sums[i], rule.field)),
    ...(tender && !other && { tender: rows.find(({ makeup }) => makeup?.tender)?.makeup?.tender as string }),
    payments: rows.flatMap(({ makeup }) => makeup?.payments ?? []),
  };
}

/** Why these cannot be the components of that amount, if they cannot. `mayExchange` allows for goods that come back in it. */
export function whyUnfit(
  { amount_cents: amount, components }: Money,
  currency: string,
  mayExchange: boolean,
): string | null {
  const shown = (cents: bigint): string => majorUnits(cents, currency);
  const named = (name: Component): string => `${name} ${shown(components[name] ?? 0n)}`;
  const isAgainst = (cents: bigint): boolean => (amount < 0n ? cents > 0n : cents < 0n);
  let goods = amount;
  for (const key in components) {
    if (isTender(key)) continue;
    const name = key as Component;
    const cents = components[name] ?? 0n;
    goods -= cents;
    if (COMPONENTS[name].isSales) continue;
    // A discount or a return can pay for a gift card, but for no tip or tax.
    const fits = name === "gift_card" ? !isAgainst(cents) || amount === 0n : fitsWithin(cents, amount);
    if (!fits)
      return `${named(name)} cannot be a part of ${shown(amount)}. An amount includes it, and the two have one sign.`;
  }
  if (mayExchange) return null;
  if (isAgainst(components.shipping ?? 0n))
    return `${named("shipping")} cannot be a part of ${shown(amount)}. The two have one sign.`;
  if (!isAgainst(goods) || goods === amount - (components.tax ?? 0n)) return null;
  const names = Object.keys(components).filter((key) => !isTender(key)) as Component[];
  return `${new Intl.ListFormat("en").format(names.map(named))} cannot be within ${shown(amount)}: that leaves ${shown(goods)} for the goods. The amount is all that the buyer pays.`;
}

export function whyOverpaid({ amount_cents: amount, components }: Money, currency: string): string | null {
  const paid = totalOf(tendersOf(components));
  return fitsWithin(paid, amount)
    ? null
    : `The tenders come to ${majorUnits(paid, currency)}, but the amount is ${majorUnits(amount, currency)}. If cash is stated before change, take that off, as in \`{ sum: [Cash, -Change] }\`.`;
}

export interface OrderMakeup {
  /** All but tax. */
  components: Components<bigint>;
  /** Under `lines: sum`, each row's own. */
  lines: Components<bigint>[] | null;
}

/** Summed lines may each repeat the tenders of the whole order. That is certain if one line's tenders come to its amount. */
function summed(lines: Components<bigint>[], gross: bigint): Components<bigint> {
  const sum = lines.reduce((all, line) => addComponents(all, line));
  const tenders = tendersOf(lines[0] ?? {});
  const isRepeated =
    totalOf(tenders) === gross &&
    lines.every((line) => componentsJson(tendersOf(line)) === componentsJson(tenders));
  return isRepeated ? { ...plainOf(sum), ...tenders } : sum;
}

/** Null if the source maps none of it. `paid` is the amount less what was never paid. */
export function makeupOf(order: Order, tax: bigint | null, paid: bigint): OrderMakeup | null {
  const { rows, gross, currency, counted, rules, context } = order;
  const { makeup } = rules;
  if (!makeup) return null;
  const { settings, mapping } = context;
  const amounts =
    settings.lines === "sum" && rows.length > 1
      ? rows.map((row) => centsOf(row.amount, currency, mapping.amount))
      : null;
  const lines =
    amounts?.map((amount, i) => makeupIn(rows[i]?.makeup, makeup, currency, amount, gross)) ?? null;
  const components = lines
    ? summed(lines, gross)
    : makeupIn(agreedMakeup(rows, makeup), makeup, currency, gross);
  // Where a column only names the tender, that paid all that was paid, to the cent.
  const [only, other] = makeup.tender ? Object.keys(components).filter(isTender) : [];
  const isWhole = rows.every((row) => row.makeup?.tender || row.amount === "0") || !lines;
  const named = only && !other && isWhole ? only : undefined;
  if (named) components[named] = paid;
  if (named && paid === 0n) delete components[named];

  const mayExchange = Boolean(settings.allow_negative_amounts || mapping.amount.options.sign);
  const whole = { amount_cents: gross, components: tax ? { ...components, tax } : components };
  let unfit = whyUnfit(whole, currency, mayExchange);
  // An exchange may return goods for a gift card, so summed lines are each judged by their own amount.
  if (
    unfit &&
    lines?.every(
      (own, i) => !whyUnfit({ amount_cents: amounts?.[i] ?? 0n, components: own }, currency, mayExchange),
    )
  )
    unfit = null;
  const overpaid = makeup.tender ? null : whyOverpaid(whole, currency);
  if (!unfit && !overpaid) return { components, lines };
  // To hold back a cancellation or a refund for its makeup would leave its order counted.
  if (!counted) return unfit ? null : { components: plainOf(components), lines };
  throw unfit
    ? new Unfit("invalid_component", "components", unfit)
    : new Unfit("invalid_tender", makeup.payments ? "payments" : "tenders", overpaid as string);
}
