// Gives each of an order's refunds its day, its amount and its tax.

import type Big from "big.js";
import { sumOf, type VendorRecord, ZERO } from "./adapter.ts";
import { inShopCurrency, listAt, moneyAt, paymentsOf, shareIn } from "./shopify-record.ts";

export const least = (a: Big, b: Big): Big => (b.lt(a) ? b : a);
export const most = (a: Big, b: Big): Big => (b.gt(a) ? b : a);

/** One of Shopify's refunds. It may take back goods, pay back money, or do both. */
export interface ShopifyRefund {
  at: string;
  money: Big;
  /** The items and shipping, with their tax. */
  goods: Big;
  /** The part of the goods that is shipping. */
  shipping: Big;
  /** The tax within the goods. Null if there are none, or it is not stated. */
  tax: Big | null;
  /** How much less than the goods the shop chose to pay back. Below zero, it paid back more. */
  withheld: Big;
}

export interface DatedRefund {
  at: string;
  amount: Big;
  tax: Big | null;
}

/** REST may leave out a refunded shipping line's tax. Then 5 back of a line of 10 with 1 of tax takes 0.50. */
function shippingTax(order: VendorRecord, line: VendorRecord, amount: Big): Big | null {
  const stated = moneyAt(line, "tax_amount");
  if (stated) return stated;
  const ofOrder = listAt(order, "shipping_lines");
  const sold =
    ofOrder.find((one) => ofOrder.length === 1 || one.text("id") === line.text("shipping_line_id")) ??
    line.each("shipping_line")[0];
  const price = sold && (moneyAt(sold, "discounted_price") ?? moneyAt(sold, "price"));
  if (!sold || !price) return null;
  return shareIn(order, sumOf(listAt(sold, "tax_lines").map((tax) => moneyAt(tax, "price"))), amount, price);
}

function goodsOf(
  order: VendorRecord,
  refund: VendorRecord,
): Pick<ShopifyRefund, "goods" | "shipping" | "tax"> {
  const hasTaxWithin = order.word("taxes_included") === "true";
  const items = listAt(refund, "refund_line_items").map((item) => ({
    amount: moneyAt(item, "subtotal"),
    tax: moneyAt(item, "total_tax"),
    hasTaxWithin,
  }));
  const lines = listAt(refund, "refund_shipping_lines").map((line) => {
    const amount = moneyAt(line, "subtotal_amount") ?? ZERO;
    return { amount, tax: shippingTax(order, line, amount), hasTaxWithin };
  });
  // Before the API of 2024-10, shipping is an adjustment below zero.
  const adjustments = refund.each("order_adjustments[kind=shipping_refund]").map((one) => ({
    amount: moneyAt(one, "amount")?.abs() ?? null,
    tax: moneyAt(one, "tax_amount")?.abs() ?? null,
    hasTaxWithin: false,
  }));
  const shipping = lines.length > 0 ? lines : adjustments;
  const all = [...items, ...shipping];
  const withTax = (some: typeof all): Big =>
    sumOf(some.flatMap((one) => (one.hasTaxWithin ? [one.amount] : [one.amount, one.tax])));
  return {
    goods: withTax(all),
    shipping: withTax(shipping),
    tax: all.length > 0 && all.every(({ tax }) => tax) ? sumOf(all.map(({ tax }) => tax)) : null,
  };
}

export function refundsOf(order: VendorRecord, total: Big): ShopifyRefund[] {
  const payments: VendorRecord[] = [];
  let converted = ZERO;
  const refunds = listAt(order, "refunds").map((refund): ShopifyRefund => {
    payments.push(...paymentsOf(refund));
    // The running sum is what is converted, so that rounding cannot part it from the order's.
    const soFar = inShopCurrency(order, total, payments) ?? converted;
    const money = refund.number("totalRefundedSet.shopMoney.amount") ?? soFar.minus(converted);
    converted = soFar;
    return {
      at: refund.text("processed_at") || refund.text("created_at"),
      money,
      ...goodsOf(order, refund),
      withheld: sumOf(
        refund.each("order_adjustments[kind=refund_discrepancy]").map((one) => one.number("amount")),
      ),
    };
  });
  // Money alone is recorded as paid beyond any goods, even when it is for goods of just that price in another refund.
  const isForGoods = ({ goods, money }: ShopifyRefund): boolean =>
    goods.eq(0) &&
    refunds.some((other) => other.money.eq(0) && other.withheld.eq(0) && other.goods.eq(money));
  return refunds.map((refund) => (isForGoods(refund) ? { ...refund, withheld: ZERO } : refund));
}

/**
 * Goods and their money may be in two refunds, and count once, in the earlier. So what is returned up to each refund is
 * the greater of the money and the goods so far. Goods of 110 on 3 April and money of 140 on 5 April are 110 and 30.
 * Money that is marked as beyond any goods counts beside them: an exchange of 110 and goodwill of 22 are 132.
 */
function amountsOf(refunds: ShopifyRefund[], returned: Big): Big[] {
  let [money, goods, withheld, listed] = [ZERO, ZERO, ZERO, ZERO];
  return refunds.map((refund) => {
    [money, goods, withheld] = [
      money.plus(refund.money),
      goods.plus(refund.goods),
      withheld.plus(refund.withheld),
    ];
    const before = listed;
    listed = most(before, least(returned, most(money, goods.minus(withheld))));
    return listed.minus(before);
  });
}

/** Each refund on the day that it was processed, as Shopify's reports have it. Together they are no more than `returned`. */
export function datedRefunds(
  order: VendorRecord,
  refunds: ShopifyRefund[],
  total: Big,
  returned: Big,
): DatedRefund[] {
  const amounts = amountsOf(refunds, returned);
  // Goods whose money is in another refund lend that one their tax.
  const apart = refunds.filter(({ tax }, i) => tax && amounts[i]?.eq(0));
  let spare = { goods: sumOf(apart.map(({ goods }) => goods)), tax: sumOf(apart.map(({ tax }) => tax)) };
  const orderTax = moneyAt(order, "total_tax");
  let left = { amount: total, tax: orderTax ?? ZERO };
  let isAnyStated = false;

  return refunds.flatMap((refund, i): DatedRefund[] => {
    const amount = amounts[i] as Big;
    if (amount.eq(0)) return [];
    let stated = refund.tax;
    if (!stated && spare.goods.gt(0)) {
      const goods = least(amount, spare.goods);
      stated = shareIn(order, spare.tax, goods, spare.goods);
      spare = { goods: spare.goods.minus(goods), tax: spare.tax.minus(stated) };
    }
    // Money alone takes a share of the tax. Once a refund has stated its own, that must be of the tax that is left.
    const own = most(ZERO, least(amount, stated ?? shareIn(order, left.tax, amount, left.amount)));
    const tax = orderTax ? least(own, left.tax) : stated && own;
    isAnyStated ||= stated !== null;
    left = { amount: left.amount.minus(amount), tax: left.tax.minus(tax ?? 0) };
    return [{ at: refund.at, amount, tax: isAnyStated ? tax : null }];
  });
}
