// The components, tenders and items that an adapter works out, and the settings that read them.

import Big from "big.js";
import type { PlainComponent } from "../entries/accounts.ts";
import { ERASED } from "../erasure/words.ts";
import type { Cell } from "../rows/row.ts";
import { minorDigits } from "../values/currency.ts";
import { remembering } from "../values/remembering.ts";
import { numberCell, sumOf, ZERO } from "./adapter.ts";

const PREFIX = "worked_out_";

/** The key under which an adapter sets a value of its own. No vendor has such a key. */
export const workedOut = remembering((name: string): string => PREFIX + name);

/** Whether a setting reads such a key. Nobody can mend that value, so one that cannot be right is left out, not quarantined. */
export function isWorkedOut(setting: { from?: string | string[] | undefined } | undefined): boolean {
  const from = setting?.from;
  return (Array.isArray(from) ? from[0] : from)?.startsWith(PREFIX) === true;
}

/** A discount is above zero here. Discount and shipping are without tax. */
export type Makeup = { [Name in PlainComponent]?: Big | null };

export function settingsFor(...names: string[]): Record<string, unknown> {
  return Object.fromEntries(names.map((name) => [name, { from: workedOut(name), optional: true }]));
}

/** For `settingsFor` to read. */
export function cellsFor(figures: Record<string, Big | null | undefined>): Record<string, Cell> {
  const cells: Record<string, Cell> = {};
  for (const name in figures) cells[workedOut(name)] = figures[name] ? numberCell(figures[name]) : null;
  return cells;
}

export function sumOfMakeups(items: Item[], name: PlainComponent): Big {
  return sumOf(items.map(({ makeup }) => makeup?.[name] ?? null));
}

export interface Item {
  /** Blank for what is no product, such as shipping. */
  product?: string;
  quantity?: Cell | undefined;
  /** As `percent` writes it. Blank if it is not stated. */
  tax_rate?: string;
  /** After its discount, and with its tax. */
  amount: Big;
  tax?: Big | null;
  makeup?: Makeup;
}

export function itemSettings(dimensions: ("product" | "tax_rate")[], ...components: PlainComponent[]) {
  return {
    from: workedOut("items"),
    amount: "amount",
    tax: "tax",
    quantity: "quantity",
    components: settingsFor(...components),
    dimensions: Object.fromEntries(dimensions.map((name) => [name, name])),
    optional: true,
  };
}

export function itemCells(items: Item[]): Record<string, Cell> {
  return {
    [workedOut("items")]: items.map(({ product = "", quantity = null, tax_rate = "", ...money }) => ({
      product,
      quantity,
      tax_rate,
      amount: numberCell(money.amount),
      tax: numberCell(money.tax ?? ZERO),
      ...cellsFor(money.makeup ?? {}),
    })),
  };
}

/** A rate of 0.1 is `10%`. */
export function percent(rate: Big | null): string {
  return rate ? `${rate.times(100).round(4).toFixed()}%` : "";
}

/** `whole × part ÷ of`, rounded to the currency's minor unit. */
export function shareIn(currency: string, whole: Big, part: Big, of: Big): Big {
  const digits = minorDigits(currency) ?? 2;
  return of.gt(0) ? whole.times(part).div(of).round(digits, Big.roundHalfUp) : ZERO;
}

/** 11 that includes tax at a rate of 0.1 is 10. */
export function withoutTax(currency: string, amount: Big, rate: Big): Big {
  return shareIn(currency, amount, new Big(1), rate.plus(1));
}

export interface Payment {
  tender: string;
  amount: Big;
}

export const PAYMENTS = { from: workedOut("payments"), tender: "tender", amount: "amount", optional: true };

export function paymentCells(payments: Payment[]): Record<string, Cell> {
  return { [PAYMENTS.from]: payments.map(({ tender, amount }) => ({ tender, amount: numberCell(amount) })) };
}

/** A way of paying has one name, whether a file gives its title, such as PayPal Express Checkout, or its code. */
const TENDERS: [RegExp, string][] = [
  // Payflow and Zettle are PayPal's, but pay into other accounts.
  [/^paypal(?!.*(?:payflow|zettle))|(?:^|_)ppcp|^(?:ppec|wpg|eh)_paypal/, "paypal"],
  // WooCommerce's plugins for Stripe put their own names before or after it.
  [/(?:^|_)stripe(?:_|$)/, "stripe"],
  // All of these are in the payouts of Shopify Payments.
  [/^(?:shopify_(?:payments|installments)|shop_(?:pay|cash))(?:_|$)/, "shopify_payments"],
  [/^amazon_pay/, "amazon_pay"],
  [/^amazon(?:_marketplace|_com|_by_.*)?$/, "amazon"],
  [/^shopify_store_credit$/, "store_credit"],
  [/^for_testing_bogus_gateway$/, "bogus"],
];

/** Blank if it is not known. */
export function tenderOf(gateway: string): string {
  const words = gateway === ERASED ? [] : (gateway.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);
  const name = words.join("_");
  return TENDERS.find(([pattern]) => pattern.test(name))?.[1] ?? name;
}
