// The figures that are one account, or the sum of several. The console's browser code imports this, so it has no `node:` imports.

import { labelOfSplit } from "../report/figures.ts";
import {
  COMPONENT_NAMES,
  COMPONENTS,
  type Component,
  GIFT_CARD_TENDER,
  isTender,
  NOT_SALES,
  TAX_UNKNOWN,
  TENDER,
  UNKNOWN_TENDER,
} from "./accounts.ts";
import { PROVIDER_ACCOUNTS } from "./statement.ts";

/** Whose entries a read wants: the orders', which make the report; the providers' fees and payouts; or both. */
export type EntriesOf = "orders" | "providers" | "all";

export interface AccountFigure {
  label: string;
  /** Gift cards that were spent are `tender:gift_card` here, apart from those that were sold. */
  accounts: readonly string[];
  hasAllTenders?: boolean;
  /** Default: the orders'. */
  of?: EntriesOf;
  /** Money that was taken is shown as a debit. All else is shown as a credit, so that a sale is above zero. */
  isDebit?: boolean;
}

/** Of the accounts whose label is not their component's, or made from their tender's name. */
const LABELS: Record<string, string> = {
  goods: "Gross sales",
  [`goods${TAX_UNKNOWN}`]: "Gross sales, tax not known",
  returns: "Returns",
  [`returns${TAX_UNKNOWN}`]: "Returns, tax not known",
  gift_card: "Gift cards sold",
  [GIFT_CARD_TENDER]: "Gift cards spent",
  [UNKNOWN_TENDER]: "Tender not stated",
  ...PROVIDER_ACCOUNTS,
};

/** From gross sales to net before tax, in the order of a breakdown. */
export const BEFORE_TAX: readonly string[] = [
  ...new Set([
    "goods",
    `goods${TAX_UNKNOWN}`,
    "discount",
    "returns",
    `returns${TAX_UNKNOWN}`,
    ...COMPONENT_NAMES.filter((name) => name !== "tax" && COMPONENTS[name].isSales),
  ]),
];

const PAID = [...BEFORE_TAX, "tax", ...NOT_SALES];

const NAMED_FIGURES: Record<string, AccountFigure> = {
  net_before_tax: { label: "Net before tax", accounts: BEFORE_TAX },
  not_sales: { label: "Not sales", accounts: NOT_SALES },
  paid: { label: "Paid by buyers", accounts: PAID },
  // A tender pays for a whole order. So this is zero, unless a filter picks only some of an order's lines.
  mixed_orders: { label: "In mixed orders", accounts: PAID, hasAllTenders: true },
  gift_card: { label: "Gift cards owed", accounts: ["gift_card", GIFT_CARD_TENDER] },
  gift_cards_sold: { label: labelOfAccount("gift_card"), accounts: ["gift_card"] },
  gift_cards_spent: { label: labelOfAccount(GIFT_CARD_TENDER), accounts: [GIFT_CARD_TENDER] },
  withheld_tax: { label: "Tax withheld", accounts: ["marketplace_tax"], of: "providers", isDebit: true },
};

/** Besides these, each tender's account is one. */
export const FIGURE_NAMES: readonly string[] = [
  ...new Set([...PAID, ...Object.keys(PROVIDER_ACCOUNTS), ...Object.keys(NAMED_FIGURES)]),
];

export const isFigureName = (name: string): boolean => isTender(name) || FIGURE_NAMES.includes(name);

export function labelOfAccount(account: string): string {
  if (Object.hasOwn(LABELS, account)) return LABELS[account] as string;
  if (isTender(account)) return labelOfSplit(account.slice(TENDER.length));
  return Object.hasOwn(COMPONENTS, account) ? COMPONENTS[account as Component].label : account;
}

/** `name` is an account, or a sum of accounts such as `not_sales`. */
export function figureNamed(name: string): AccountFigure {
  if (Object.hasOwn(NAMED_FIGURES, name)) return NAMED_FIGURES[name] as AccountFigure;
  const own = { label: labelOfAccount(name), accounts: [name] };
  if (Object.hasOwn(PROVIDER_ACCOUNTS, name)) return { ...own, of: "providers", isDebit: true };
  if (isTender(name)) return { ...own, of: "all", isDebit: true };
  return name === "marketplace_tax" ? { ...own, of: "all" } : own;
}

export function asShown({ isDebit }: AccountFigure, debit: bigint): bigint {
  return isDebit ? debit : -debit;
}

export interface Debit {
  account: string;
  currency: string;
  amount_cents: bigint;
}

/** What a figure comes to in one currency, with the sign that it is shown with. */
export function sumOfFigure(figure: AccountFigure, debits: readonly Debit[], currency: string): bigint {
  let sum = 0n;
  for (const { account, ...debit } of debits)
    if (
      debit.currency === currency &&
      (figure.accounts.includes(account) || (figure.hasAllTenders && isTender(account)))
    )
      sum += debit.amount_cents;
  return asShown(figure, sum);
}
