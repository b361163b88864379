import type Big from "big.js";
import { quote } from "../values/value.ts";
import { type Adapter, hasFigure, sumOf, type VendorRecord, type Verdict, ZERO } from "./adapter.ts";
import { type Preset, VENDOR_STATEMENTS } from "./preset.ts";
import {
  cellsFor,
  type Item,
  itemCells,
  itemSettings,
  percent,
  settingsFor,
  sumOfMakeups,
  tenderOf,
  workedOut,
} from "./worked-out.ts";

export const wooCommerceJson: Preset = {
  description: "WooCommerce's order JSON",
  format: "json",
  signatures: [["id", "date_created_gmt", "date_modified_gmt", "total"]],
  settings: {
    ...VENDOR_STATEMENTS,
    adapter: "woocommerce-order-2",
    keep: [],
    fields: {
      order_id: "id",
      ordered_at: { from: "date_reported_gmt", format: "utc" },
      updated_at: { from: "date_modified_gmt", format: "utc" },
      channel: { from: "created_via", default: "unknown" },
      status: {
        from: "status",
        map: {
          // A checkout that was begun, and perhaps abandoned.
          pending: "unpaid",
          failed: "unpaid",
          "auto-draft": "unpaid",
          "checkout-draft": "unpaid",
          processing: "placed",
          "on-hold": "placed",
          trash: "cancelled",
        },
      },
      currency: "currency",
      amount: "total",
      tax: { from: "total_tax", optional: true },
      tender: { from: workedOut("tender"), optional: true },
      // Gateways know it by this. A plugin may make it differ from the id.
      reference: { from: "number", optional: true },
      // Refunds are negative, and have no dates.
      refunded: { sum: ["-refunds[].total"] },
      refunded_at: { from: "date_cancelled_gmt", format: "utc", optional: true },
    },
    components: settingsFor("discount", "shipping", "tip"),
    items: itemSettings(["product", "tax_rate"], "discount", "shipping", "tip"),
  },
};

/** Marketplace plugins repeat an order as one child for each seller. */
const REPEATS_ITS_PARENT = ["dokan", "mvx_vendor_order", "wcmp_vendor_order", "yith_wcmv_vendor_suborder"];
/** Here the parent has the first payment, and a child a further one. */
const ADDS_TO_ITS_PARENT = ["wc_deposits", "yith_wcdp_balance_order", "subscription"];

function judgeChild(order: VendorRecord): Verdict {
  const [parent, maker] = [order.text("parent_id"), order.word("created_via")];
  if (ADDS_TO_ITS_PARENT.includes(maker)) return {};
  if (REPEATS_ITS_PARENT.includes(maker)) return { skip: true };
  return {
    doubt:
      `It is a child of order ${parent}, and may repeat that order's money or add to it. In the source, set ` +
      `\`skip: { created_via: [${quote(maker)}] }\` if such children repeat it, or \`unclear: count\` if they are further sales.`,
  };
}

export const wooCommerceOrder1: Adapter = {
  adapt: (order) => (["", "0"].includes(order.text("parent_id")) ? {} : judgeChild(order)),
};

/** The sum of a line's rates, which the order's `tax_lines` have since WooCommerce 3.7. Null if they are not stated. */
function rateOf(order: VendorRecord, line: VendorRecord): Big | null {
  const charged = line.each("taxes[]").filter((tax) => hasFigure(tax.text("total") + tax.text("subtotal")));
  if (charged.length === 0) return line.number("total_tax")?.eq(0) ? ZERO : null;
  const known = order.each("tax_lines[]");
  const rates = charged.map(
    (tax) => known.find((one) => one.text("rate_id") === tax.text("id"))?.number("rate_percent") ?? null,
  );
  return rates.includes(null) ? null : sumOf(rates).div(100);
}

/** Plugins add a tip as a fee. */
const TIP = /^(?:tips?|gratuity)(?: \(.*\))?$/;

/** Its products, shipping and fees. A line's `total` is without tax, whatever the shop's prices are. */
function itemsOf(order: VendorRecord): Item[] {
  const item = (line: VendorRecord): Item => ({
    tax_rate: percent(rateOf(order, line)),
    amount: sumOf([line.number("total"), line.number("total_tax")]),
    tax: line.number("total_tax"),
  });
  const products = order.each("line_items[]").map((line) => {
    const discount = line.number("subtotal")?.minus(line.number("total") ?? 0);
    return {
      ...item(line),
      product: line.text("name"),
      quantity: line.cell("quantity"),
      makeup: { discount: discount?.gt(0) ? discount : null },
    };
  });
  const others = [
    ...order
      .each("shipping_lines[]")
      .map((line) => ({ ...item(line), makeup: { shipping: line.number("total") } })),
    ...order.each("fee_lines[]").map((line) => ({
      ...item(line),
      makeup: { tip: TIP.test(line.word("name")) ? line.number("total") : null },
    })),
  ];
  return [...products, ...others.filter(({ amount }) => !amount.eq(0))];
}

export const wooCommerceOrder: Adapter = {
  origins: { date_reported_gmt: "date_created_gmt" },
  adapt(order) {
    const paidAt = order.text("date_paid_gmt");
    const isPaidAndCancelled =
      order.word("status") === "cancelled" && paidAt !== "" && hasFigure(order.text("total"));
    const items = itemsOf(order);
    return {
      ...(hasFigure(order.text("parent_id")) && judgeChild(order)),
      set: {
        ...cellsFor({
          discount: order.number("discount_total"),
          shipping: order.number("shipping_total"),
          tip: sumOfMakeups(items, "tip"),
        }),
        ...itemCells(items),
        [workedOut("tender")]: tenderOf(order.text("payment_method")),
        // WooCommerce's reports go by the day of payment.
        date_reported_gmt: paidAt || order.cell("date_created_gmt"),
        // A cancellation pays nothing back by itself. It has no time of its own, but is nearly always the last change.
        ...(isPaidAndCancelled && {
          status: "completed",
          date_cancelled_gmt: order.cell("date_modified_gmt"),
        }),
      },
    };
  },
};
