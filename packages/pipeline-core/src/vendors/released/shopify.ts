import Big from "big.js";
import type { Cell } from "../../rows/row.ts";
import { type Adapter, numberCell, sumOf, type VendorRecord, type Verdict } from "../adapter.ts";
import {
  inShopCurrency,
  isOrder,
  paidBack,
  paymentsOf,
  REFUND_UNKNOWN,
  restKeys,
} from "../shopify-record.ts";

/** Each item after its discounts and with its tax. GraphQL gives it only before both. */
function soldItems(order: VendorRecord): Cell[] {
  const ofGraphQl = [...order.each("lineItems.nodes[]"), ...order.each("lineItems.edges[].node")];
  const isTaxOnTop = order.word("taxes_included") !== "true";
  const isTaxStated = order.number("total_tax") !== null;
  return [...order.each("line_items[]"), ...ofGraphQl].flatMap((item) => {
    const quantity = item.number("quantity") ?? new Big(1);
    const price = item.number("price") ?? item.number("originalUnitPriceSet.shopMoney.amount");
    if (!price) return [];
    const amountsAt = (path: string, key: string): Big =>
      sumOf(item.each(path).map((one) => one.number(key)));
    const tax = isTaxStated ? amountsAt("tax_lines[]", "price") : new Big(0);
    const amount = price
      .times(quantity)
      .minus(amountsAt("discount_allocations[]", "amount"))
      .plus(isTaxOnTop ? tax : 0);
    return {
      title: item.text("title") || item.text("name"),
      quantity: numberCell(quantity),
      amount: numberCell(amount),
      tax: numberCell(tax),
    };
  });
}

/** Null unless the refund is for items, and paid just what they came to. */
function taxOf(refund: VendorRecord): Big | null {
  const items = refund.each("refund_line_items[]").map((item) => item.number("total_tax"));
  if (
    items.length === 0 ||
    items.includes(null) ||
    refund.each("order_adjustments[kind=refund_discrepancy]").length > 0
  )
    return null;
  return sumOf([
    ...items,
    ...refund
      .each("order_adjustments[kind=shipping_refund]")
      .map((one) => one.number("tax_amount")?.abs() ?? null),
    ...refund.each("refund_shipping_lines[]").map((one) => one.number("tax_amount_set.shop_money.amount")),
  ]);
}

/** Each refund on the day that it was processed, as Shopify's reports have it. None if they would come to more than was returned. */
function datedRefunds(order: VendorRecord, total: Big, returned: Big): Cell[] {
  const payments: VendorRecord[] = [];
  const refunds: Cell[] = [];
  let converted = new Big(0);
  let listed = new Big(0);
  for (const refund of order.each("refunds[]")) {
    payments.push(...paymentsOf(refund));
    // The running sum is what is converted, so that rounding cannot part it from the order's.
    const soFar = inShopCurrency(order, total, payments) ?? converted;
    const amount = refund.number("totalRefundedSet.shopMoney.amount") ?? soFar.minus(converted);
    converted = soFar;
    if (amount.lte(0)) continue;
    listed = listed.plus(amount);
    const tax = taxOf(refund);
    refunds.push({
      at: refund.text("processed_at") || refund.text("created_at"),
      amount: numberCell(amount),
      tax: tax?.gte(0) && tax.lte(amount) ? numberCell(tax) : null,
    });
  }
  return listed.lte(returned) ? refunds : [];
}

/**
 * What the shop is left with. `current_total_price` misses a refund of money alone, and the refunds miss an item that
 * was taken off before it was paid for, so the lower of the two is right.
 */
function amountKept(order: VendorRecord, total: Big): Big | null {
  const isPaid = /^(?:paid|partially_refunded|refunded)$/.test(order.word("displayFinancialStatus"));
  const net = isPaid ? order.number("netPaymentSet.shopMoney.amount") : null;
  if (net) return net;
  // Goods that came back for less than their price leave the rest with the shop.
  const withheld = sumOf(
    order.each("refunds[].order_adjustments[kind=refund_discrepancy]").map((one) => one.number("amount")),
  );
  const current = (
    order.number("current_total_price") ?? order.number("currentTotalPriceSet.shopMoney.amount")
  )?.plus(withheld.gt(0) ? withheld : 0);
  const refunded = paidBack(order, total);
  const lowest = [total, current, refunded && total.minus(refunded)].reduce<Big>(
    (least, one) => (one?.lt(least) ? one : least),
    total,
  );
  const status = order.word("financial_status") || order.word("displayFinancialStatus");
  return status === "partially_refunded" && !refunded && lowest.eq(total) ? null : lowest;
}

function returnsOf(order: VendorRecord, total: Big, kept: Big): Verdict["set"] {
  if (kept.gt(total)) return { total_price: numberCell(kept) };
  const returned = total.minus(kept);
  return { total_returned: numberCell(returned), paid_refunds: datedRefunds(order, total, returned) };
}

export const shopifyOrder1: Adapter = {
  adapt(order) {
    if (!isOrder(order)) return { skip: true };
    const total =
      order.number("total_price") ??
      order.number("totalPriceSet.shopMoney.amount") ??
      order.number("currentTotalPriceSet.shopMoney.amount");
    const kept = total && amountKept(order, total);
    return {
      set: {
        ...restKeys(order),
        processed_at: order.text("processed_at") || order.cell("created_at"),
        ...(total && kept && returnsOf(order, total, kept)),
        sold_items: soldItems(order),
      },
      doubt: total && !kept ? REFUND_UNKNOWN : undefined,
    };
  },
};
