// Gives each of an order's refunds its day, its amount, its tax, its components and its tenders.

import type Big from "big.js";
import { least, most, sumOf, type VendorRecord, ZERO } from "./adapter.ts";
import { kindOf, paymentsIn, type Sold } from "./shopify-makeup.ts";
import { inShopCurrency, isPaidBack, listAt, moneyAt, paymentsOf } from "./shopify-record.ts";
import { type Item, type Makeup, type Payment, shareIn, tenderOf } from "./worked-out.ts";

const STATED = ["shipping", "tip", "gift_card"] as const;
type Stated = Record<(typeof STATED)[number], Big>;
const statedBy = (figure: (name: keyof Stated) => Big): Stated =>
  Object.fromEntries(STATED.map((name) => [name, figure(name)])) as Stated;

/** An item or a shipping line that a refund takes back. */
interface RefundedLine {
  /** Of the item that was sold. Null for shipping. */
  id: string | null;
  kind: string | null;
  /** With its tax. */
  amount: Big;
  tax: Big;
}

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
  /** Within the goods, and without tax. */
  stated: Stated;
  lines: RefundedLine[];
  transactions: VendorRecord[];
}

export interface DatedRefund {
  at: string;
  amount: Big;
  tax: Big | null;
  makeup: Makeup;
  payments: Payment[];
  items: Item[];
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
  return shareIn(
    order.text("currency"),
    sumOf(listAt(sold, "tax_lines").map((tax) => moneyAt(tax, "price"))),
    amount,
    price,
  );
}

const idOfRefunded = (refunded: VendorRecord): string =>
  refunded.text("line_item_id") || refunded.text("line_item.id");

function kindOfRefunded(order: VendorRecord, refunded: VendorRecord): string | null {
  const [own] = refunded.each("line_item");
  const id = idOfRefunded(refunded);
  const item = own?.text("title")
    ? own
    : (listAt(order, "line_items").find((one) => id && one.text("id") === id) ?? own);
  return item ? kindOf(order, item) : null;
}

function goodsOf(
  order: VendorRecord,
  refund: VendorRecord,
): Pick<ShopifyRefund, "goods" | "shipping" | "tax" | "stated" | "lines"> {
  const hasTaxWithin = order.word("taxes_included") === "true";
  const items = listAt(refund, "refund_line_items").map((item) => ({
    id: idOfRefunded(item),
    kind: kindOfRefunded(order, item),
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
    lines: all.map((one) => ({
      id: null,
      kind: "shipping",
      ...one,
      amount: withTax([one]),
      tax: one.tax ?? ZERO,
    })),
    stated: statedBy((name) =>
      name === "shipping"
        ? withTax(shipping).minus(sumOf(shipping.map(({ tax }) => tax)))
        : sumOf(items.map(({ kind, amount }) => (kind === name ? amount : null))),
    ),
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
      transactions: listAt(refund, "transactions").filter(isPaidBack),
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

/** The tenders of a refund whose money is all of its amount. Goods that were exchanged have none. */
function paidBackWith(order: VendorRecord, { money, transactions }: ShopifyRefund, amount: Big): Payment[] {
  const [tender, other] = new Set(transactions.map((one) => tenderOf(one.text("gateway"))));
  if (!money.eq(amount)) return [];
  return tender && other === undefined ? [{ tender, amount }] : paymentsIn(order, transactions);
}

/** A refund does not say whose tax it pays back, so the marketplace has the share that it has of the order's. */
export function marketplaceShare(order: VendorRecord, sold: Sold["makeup"], tax: Big): Big {
  return shareIn(order.text("currency"), tax, sold.marketplace_tax, moneyAt(order, "total_tax") ?? ZERO);
}

/** The lines of a refund, with the product and the rate that each was sold at. Shipping has a rate only if all of it had one. */
function itemsBack(order: VendorRecord, { items, makeup }: Sold, lines: RefundedLine[]): Item[] {
  const [shippingRate, other] = new Set(
    items.flatMap((item) => (item.makeup?.shipping ? (item.tax_rate ?? "") : [])),
  );
  return lines.map(({ id, kind, amount, tax }) => {
    const sold = id ? items.find((item) => item.id === id) : undefined;
    const marketplace_tax = marketplaceShare(order, makeup, tax);
    return {
      product: sold?.product ?? "",
      tax_rate: (id === null && other === undefined ? shippingRate : sold?.tax_rate) ?? "",
      amount,
      tax: tax.minus(marketplace_tax),
      makeup: { marketplace_tax, ...(kind && { [kind]: amount.minus(tax) }) },
    };
  });
}

/** Each refund on the day that it was processed, as Shopify's reports have it. Together they are no more than `returned`. */
export function datedRefunds(
  order: VendorRecord,
  whole: Sold,
  refunds: ShopifyRefund[],
  total: Big,
  returned: Big,
): DatedRefund[] {
  const sold = whole.makeup;
  const amounts = amountsOf(refunds, returned);
  // Goods whose money is in another refund lend that one their tax.
  const apart = refunds.filter(({ tax }, i) => tax && amounts[i]?.eq(0));
  let spare = { goods: sumOf(apart.map(({ goods }) => goods)), tax: sumOf(apart.map(({ tax }) => tax)) };
  const [currency, orderTax] = [order.text("currency"), moneyAt(order, "total_tax")];
  // No tax is charged on tips and gift cards, so they are no part of `taxed`.
  let left = { taxed: total.minus(sold.tip).minus(sold.gift_card), tax: orderTax ?? ZERO };
  let unrefunded = statedBy((name) => sold[name]);
  let isAnyStated = false;

  return refunds.flatMap((refund, i): DatedRefund[] => {
    const amount = amounts[i] as Big;
    if (amount.eq(0)) return [];
    const ofGoods = refund.tax ? refund : (apart.find(({ goods }) => goods.eq(amount)) ?? refund);
    const fits = sumOf(Object.values(ofGoods.stated)).lte(amount);
    const makeup = statedBy((name) => (fits ? least(ofGoods.stated[name], unrefunded[name]) : ZERO));
    unrefunded = statedBy((name) => unrefunded[name].minus(makeup[name]));
    const taxed = amount.minus(makeup.tip).minus(makeup.gift_card);

    let stated = refund.tax;
    if (!stated && spare.goods.gt(0)) {
      const goods = least(amount, spare.goods);
      stated = shareIn(currency, spare.tax, goods, spare.goods);
      spare = { goods: spare.goods.minus(goods), tax: spare.tax.minus(stated) };
    }
    // Money alone takes a share of the tax. Once a refund has stated its own, that must be of the tax that is left.
    const own = most(ZERO, least(amount, stated ?? shareIn(currency, left.tax, taxed, left.taxed)));
    const tax = orderTax ? least(own, left.tax) : stated && own;
    isAnyStated ||= stated !== null;
    left = { taxed: left.taxed.minus(taxed), tax: left.tax.minus(tax ?? 0) };
    const marketplace_tax =
      isAnyStated && tax && sold.marketplace_tax.gt(0) ? marketplaceShare(order, sold, tax) : null;
    return [
      {
        at: refund.at,
        amount,
        tax: isAnyStated && tax ? tax.minus(marketplace_tax ?? 0) : null,
        makeup: { ...makeup, marketplace_tax },
        payments: paidBackWith(order, refund, amount),
        // Where the lines' tax is not the refund's, they are not all that it paid for.
        items: tax && ofGoods.tax?.eq(tax) ? itemsBack(order, whole, ofGoods.lines) : [],
      },
    ];
  });
}
