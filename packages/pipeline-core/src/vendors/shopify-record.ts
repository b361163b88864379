// Reads what an order of Shopify's states, in REST's keys or in GraphQL's.

import type Big from "big.js";
import { sumOf, type VendorRecord, type Verdict } from "./adapter.ts";
import { shareIn } from "./worked-out.ts";

const ORDER_ID = /^gid:\/\/shopify\/Order\/(\d+)$/;

export const REFUND_UNKNOWN =
  "The order is partly refunded, but does not say by how much in the shop's currency. Export it with `refunds` and `total_price_set`, or in GraphQL with `totalPriceSet` and `totalRefundedSet`.";

export const DEPOSIT_UNKNOWN =
  "The order was cancelled when it was partly paid, and does not say how much was paid. Load it as a fix, with that sum as its total.";

export function hasTakenMoney(status: string): boolean {
  return /^(?:paid|partially_paid|partially_refunded|refunded)$/.test(status);
}

/** A bulk query gives an order's items, and whatever else it asked for, on lines of their own. */
export function isOrder(record: VendorRecord): boolean {
  const id = record.text("id");
  return ORDER_ID.test(id) || !(id.startsWith("gid://") || record.cell("__parentId") !== undefined);
}

export function statusOf(order: VendorRecord): string {
  return order.word("financial_status") || order.word("displayFinancialStatus");
}

/** In the shop's currency. Names are compared without case or underscores, so `total_tax_set` finds `totalTaxSet`. */
export function moneyAt(record: VendorRecord, name: string): Big | null {
  return record.number(name) ?? record.number(`${name}_set.shop_money.amount`);
}

/** A list, which GraphQL wraps in `nodes` or `edges`. */
export function listAt(record: VendorRecord, name: string): VendorRecord[] {
  if (Array.isArray(record.cell(name))) return record.each(`${name}[]`);
  return [...record.each(`${name}.nodes[]`), ...record.each(`${name}.edges[].node`)];
}

/** The keys that GraphQL, and so a bulk query, names otherwise than REST does in more than their case. */
export function restKeys(order: VendorRecord): Verdict["set"] {
  if (!order.text("id").startsWith("gid://")) return {};
  const money = order.cell("totalPriceSet") ? "totalPriceSet.shopMoney" : "currentTotalPriceSet.shopMoney";
  return {
    id: ORDER_ID.exec(order.text("id"))?.[1],
    financial_status: order.cell("displayFinancialStatus"),
    currency: order.cell("currencyCode") ?? order.cell(`${money}.currencyCode`),
    total_price: order.cell(`${money}.amount`),
    total_tax: order.cell(`${money.replace("Price", "Tax")}.amount`),
  };
}

export function isPaidBack(transaction: VendorRecord): boolean {
  return (
    ["refund", ""].includes(transaction.word("kind")) &&
    !["failure", "error"].includes(transaction.word("status"))
  );
}

export function paymentsOf(refund: VendorRecord): VendorRecord[] {
  return refund.each("transactions[]").filter(isPaidBack);
}

/** What these payments come to in the shop's currency. Null if the record does not show it. */
export function inShopCurrency(order: VendorRecord, total: Big, payments: VendorRecord[]): Big | null {
  const sum = sumOf(payments.map((payment) => payment.number("amount")));
  const currency = order.text("currency");
  const paidIn = payments[0]?.text("currency") || order.text("presentment_currency");
  if (sum.eq(0) || paidIn === currency || (paidIn === "" && sum.lte(total))) return sum;
  // A refund is in the buyer's currency, and is worth the same share of the order in the shop's.
  const charged = order.number("total_price_set.presentment_money.amount");
  return charged?.gt(0) ? shareIn(currency, total, sum, charged) : null;
}

/** The money that went back, in the shop's currency. Null if the record does not show it. */
export function paidBack(order: VendorRecord, total: Big): Big | null {
  const stated = order.number("totalRefundedSet.shopMoney.amount");
  if (stated || order.cell("refunds") === undefined) return stated;
  return inShopCurrency(order, total, order.each("refunds[]").flatMap(paymentsOf));
}
