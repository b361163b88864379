// What an order in Shopify's JSON is made of, and how it was paid.

import Big from "big.js";
import { least, most, numberCell, sumOf, type VendorRecord, ZERO } from "./adapter.ts";
import { listAt, moneyAt } from "./shopify-record.ts";
import {
  type Item,
  type Makeup,
  type Payment,
  percent,
  sumOfMakeups,
  tenderOf,
  withoutTax,
} from "./worked-out.ts";

export interface Sold {
  /** An item that is a product has its id. */
  items: (Item & { id?: string })[];
  makeup: { [Name in "discount" | "shipping" | "marketplace_tax" | "tip" | "gift_card"]: Big };
}

const taxIn = (lines: VendorRecord[]): Big => sumOf(lines.map((line) => moneyAt(line, "price")));
const ofChannel = (lines: VendorRecord[]): VendorRecord[] =>
  lines.filter((line) => line.word("channel_liable") === "true");

function allocatedTo(line: VendorRecord): Big {
  const allocations = line.each("discount_allocations[]");
  return sumOf(allocations.map((one) => one.number("amount") ?? moneyAt(one, "allocated_amount")));
}

/** Shopify lists a tip as an item that is no product. Its title may be in the shop's language. */
export function kindOf(order: VendorRecord, item: VendorRecord): "gift_card" | "tip" | null {
  if ((item.word("gift_card") || item.word("is_gift_card")) === "true") return "gift_card";
  if (item.text("product_id") || item.word("taxable") === "true") return null;
  if (item.word("requires_shipping") === "true") return null;
  const tip = moneyAt(order, "total_tip_received");
  const isTip =
    (item.word("title") || item.word("name")) === "tip" || (tip?.gt(0) && unitPriceOf(item)?.eq(tip));
  return isTip ? "tip" : null;
}

function unitPriceOf(item: VendorRecord): Big | null {
  return item.number("price") ?? moneyAt(item, "original_unit_price");
}

/** The sum of a line's rates, or null if it does not state them. `net` is its price after discounts. */
function rateOf(line: VendorRecord, net: Big, orderTax: Big | null): Big | null {
  if (line.cell("tax_lines") === undefined)
    return line.word("taxable") === "false" || (orderTax?.eq(0) && net.gt(0)) ? ZERO : null;
  // A buyer who is exempt has the rate, and no tax.
  const charged = line.each("tax_lines[]").filter((tax) => net.eq(0) || !moneyAt(tax, "price")?.eq(0));
  const rates = charged.map((tax) => tax.number("rate"));
  return rates.includes(null) ? null : sumOf(rates);
}

/** An item or a shipping line, whose price after discounts is `net`. */
interface Line {
  item: Item & { makeup: Makeup };
  /** Takes out of a part of its price the tax that this includes, if any. */
  untaxed(amount: Big): Big;
}

function lineReader(order: VendorRecord): (line: VendorRecord, net: Big) => Line {
  const [currency, orderTax] = [order.text("currency"), moneyAt(order, "total_tax")];
  const hasTaxWithin = order.word("taxes_included") === "true";
  return (line, net) => {
    const taxes = line.each("tax_lines[]");
    const [tax, marketplace_tax] = [taxIn(taxes), taxIn(ofChannel(taxes))];
    const rate = rateOf(line, net, orderTax);
    const within = rate ?? (net.gt(tax) ? tax.div(net.minus(tax)) : ZERO);
    return {
      item: {
        tax_rate: percent(rate),
        amount: hasTaxWithin || !orderTax ? net : net.plus(tax),
        tax: orderTax && tax.minus(marketplace_tax),
        makeup: { marketplace_tax: orderTax && marketplace_tax },
      },
      untaxed: (amount) =>
        !hasTaxWithin ? amount : amount.eq(net) ? net.minus(tax) : withoutTax(currency, amount, within),
    };
  };
}

/** As in Shopify's reports, a discount on shipping lowers the shipping and is not among the discounts. */
export function soldIn(order: VendorRecord): Sold {
  const read = lineReader(order);
  let allocated = ZERO;
  const goods = listAt(order, "line_items").flatMap((record): Sold["items"] => {
    const quantity = record.number("quantity") ?? new Big(1);
    const price = unitPriceOf(record)?.times(quantity);
    if (!price) return [];
    const [discount, kind] = [allocatedTo(record), kindOf(order, record)];
    allocated = allocated.plus(discount);
    const { item, untaxed } = read(record, price.minus(discount));
    // A gift card is owed at its face value, whatever was paid for it.
    const makeup = { ...item.makeup, discount: untaxed(discount), ...(kind && { [kind]: price }) };
    const product = record.text("title") || record.text("name");
    return [{ ...item, id: record.text("id"), product, quantity: numberCell(quantity), makeup }];
  });

  const listed = listAt(order, "shipping_lines");
  const shipped = (listed.length > 0 ? listed : order.each("shipping_line")).flatMap((record): Item[] => {
    const discounted = moneyAt(record, "discounted_price");
    const price = moneyAt(record, "price") ?? moneyAt(record, "original_price") ?? discounted;
    if (!price) return [];
    const net = least(discounted ?? price, price.minus(allocatedTo(record)));
    allocated = allocated.plus(price.minus(net));
    const { item, untaxed } = read(record, net);
    return [{ ...item, makeup: { ...item.makeup, shipping: untaxed(net) } }];
  });

  const items = [...goods, ...shipped.filter(({ amount }) => !amount.eq(0))];
  const ofItems = (name: keyof Makeup): Big => sumOfMakeups(items, name);
  // A query may leave out the lines, or list only the first of them.
  const unallocated = most(ZERO, (moneyAt(order, "total_discounts") ?? ZERO).minus(allocated));
  const collected = most(taxIn(ofChannel(order.each("tax_lines[]"))), ofItems("marketplace_tax"));
  return {
    items,
    makeup: {
      discount: ofItems("discount").plus(unallocated),
      shipping: shipped.length > 0 ? ofItems("shipping") : (moneyAt(order, "total_shipping_price") ?? ZERO),
      marketplace_tax: least(collected, moneyAt(order, "total_tax") ?? ZERO),
      tip: most(moneyAt(order, "total_tip_received") ?? ZERO, ofItems("tip")),
      gift_card: ofItems("gift_card"),
    },
  };
}

/** Each one's tender and amount. None unless they all show both, in the shop's currency. */
export function paymentsIn(order: VendorRecord, transactions: VendorRecord[]): Payment[] {
  const currency = order.text("currency");
  const payments = transactions.flatMap((one) => {
    const isOwn = [currency, ""].includes(one.text("currency") || order.text("presentment_currency"));
    const amount = one.number("amount_set.shop_money.amount") ?? (isOwn ? one.number("amount") : null);
    const tender = tenderOf(one.text("gateway"));
    return amount && tender ? { tender, amount } : [];
  });
  return payments.length === transactions.length ? payments : [];
}

/** An order names its gateways, failed ones too, without amounts. So several are told apart only by its transactions. */
export function paidWith(order: VendorRecord, paid: Big): Payment[] {
  const taken = listAt(order, "transactions").filter(
    (one) => ["sale", "capture"].includes(one.word("kind")) && one.word("status") === "success",
  );
  const names = order.cell("payment_gateway_names");
  const named = Array.isArray(names) ? names.map(String) : [order.text("gateway")];
  const gateways = taken.length > 0 ? taken.map((one) => one.text("gateway")) : named;
  const [tender, other] = new Set(gateways.map(tenderOf));
  return tender && other === undefined ? [{ tender, amount: paid }] : paymentsIn(order, taken);
}
