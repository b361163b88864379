// The accounts. The console's browser code imports this, so it has no `node:` imports.

import { remembering } from "../values/remembering.ts";

/**
 * What an amount may be made of besides goods, in the order of a breakdown. Each is an account of that name, and a source
 * may map it. A line here is all that it takes to have one read, hashed, stored, summed and shown.
 */
export const COMPONENTS = {
  discount: { label: "Discounts", isSales: true, is: "What was taken off already, without tax" },
  shipping: { label: "Shipping", isSales: true, is: "What delivery cost the buyer, without tax" },
  rounding: { label: "Rounding", isSales: true, is: "What cash rounding added. Below zero if it took off" },
  tax: { label: "Tax", isSales: true, is: "The part of the amount that is tax" },
  marketplace_tax: {
    label: "Marketplace tax",
    isSales: false,
    is: "Tax that a marketplace collects and remits itself",
  },
  tip: { label: "Tips", isSales: false, is: "The tip" },
  gift_card: { label: "Gift cards", isSales: false, is: "The gift cards that were sold" },
} as const;
export type Component = keyof typeof COMPONENTS;
export const COMPONENT_NAMES = Object.keys(COMPONENTS) as Component[];

/** Tax alone has rules of its own: it may be a rate, or unknown. The others are mapped under `components`. */
export type PlainComponent = Exclude<Component, "tax">;
export const PLAIN_COMPONENTS = COMPONENT_NAMES.filter((name): name is PlainComponent => name !== "tax");

/** The buyer pays these, but the report leaves them out of sales. */
export const NOT_SALES: readonly Component[] = COMPONENT_NAMES.filter((name) => !COMPONENTS[name].isSales);

/** Follows `goods` or `returns` where the entry's tax is not known. */
export const TAX_UNKNOWN = ":tax_unknown";

/** The account of a way of paying is this and its name. */
export const TENDER = "tender:";
export type Tender = `${typeof TENDER}${string}`;

/** What no tender explains. */
export const UNKNOWN_TENDER: Tender = `${TENDER}unknown`;
/** A gift card that is spent. `accounts` shows it under `gift_card`, against the cards that were sold. */
export const GIFT_CARD_TENDER: Tender = `${TENDER}gift_card`;

export const isTender = (account: string): account is Tender => account.startsWith(TENDER);

/** `Credit Card` is `tender:credit_card`. A blank is the unknown tender. */
export const tenderNamed = remembering(
  (name: string): Tender =>
    name === "" ? UNKNOWN_TENDER : `${TENDER}${name.toLowerCase().replace(/\s+/g, "_")}`,
);
