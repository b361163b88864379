// What a line of an Amazon order is made of, in the flat report and in the Orders API.

import type Big from "big.js";
import { sumOf, type VendorRecord, ZERO } from "./adapter.ts";
import { type Item, type Makeup, shareIn } from "./worked-out.ts";

type Charge = Record<"price" | "tax" | "discount", Big>;

interface Line {
  currency: string;
  /** Who collects the tax, if the file says. */
  model: string;
  hasTaxWithin: boolean;
  /** All of it, with that on gift wrap. */
  tax: Big;
  item: Charge;
  shipping: Charge;
}

/** Amazon remits the sales tax of every US state. Elsewhere that depends on the seller, so only the file can say so. */
export function makeupOfLine({ currency, model, hasTaxWithin, tax, item, shipping }: Line): Makeup {
  const untaxed = (amount: Big, of: Charge): Big =>
    hasTaxWithin ? shareIn(currency, amount, of.price.minus(of.tax), of.price) : amount;
  const isAmazons = /^marketplace_?facilitator$/.test(model) || (currency === "USD" && model !== "standard");
  return {
    discount: untaxed(item.discount, item),
    shipping: untaxed(shipping.price.minus(shipping.discount), shipping),
    marketplace_tax: isAmazons && tax.gt(0) ? tax : null,
  };
}

/** One figure of an item's proceeds, such as its `TAX`, or the part of that which is for its `SHIPPING`. */
function proceedsOf(item: VendorRecord, type: string, subtype?: string): Big {
  const amounts = item.each(`proceeds.breakdowns[type=${type}]`).flatMap((one) => {
    const subtotal = subtype ? null : one.number("subtotal.amount");
    const details = one.each(subtype ? `detailedBreakdowns[subtype=${subtype}]` : "detailedBreakdowns[]");
    return subtotal ?? details.map((detail) => detail.number("value.amount"));
  });
  return sumOf(amounts).abs();
}

/** Only API version 2026-01-01 lists them. None unless they come to the total, with the tax either within them or on top. */
export function itemsOfOrder(order: VendorRecord): Item[] {
  const total = order.number("proceeds.grandTotal.amount");
  const lines = order.each("orderItems[]").map((record) => ({
    record,
    tax: proceedsOf(record, "TAX"),
    prices: proceedsOf(record, "ITEM|SHIPPING|GIFT_WRAP|COD_FEE|OTHER").minus(proceedsOf(record, "DISCOUNT")),
  }));
  const prices = sumOf(lines.map((line) => line.prices));
  const hasTaxWithin = total?.eq(prices) === true;
  if (!total?.gt(0) || !(hasTaxWithin || total.eq(prices.plus(sumOf(lines.map(({ tax }) => tax))))))
    return [];

  return lines.map(({ record, tax, prices: own }) => {
    const shipping = {
      price: proceedsOf(record, "SHIPPING"),
      tax: proceedsOf(record, "TAX", "SHIPPING"),
      discount: proceedsOf(record, "DISCOUNT", "SHIPPING"),
    };
    const item = {
      price: proceedsOf(record, "ITEM"),
      tax: proceedsOf(record, "TAX", "ITEM"),
      discount: proceedsOf(record, "DISCOUNT").minus(shipping.discount),
    };
    const currency = order.text("proceeds.grandTotal.currencyCode");
    const model = record.word("tax.taxCollections[].model");
    const makeup = makeupOfLine({ currency, model, hasTaxWithin, tax, item, shipping });
    return {
      product: record.text("product.title"),
      quantity: record.cell("quantityOrdered"),
      amount: hasTaxWithin ? own : own.plus(tax),
      tax: makeup.marketplace_tax ? ZERO : tax,
      makeup,
    };
  });
}
