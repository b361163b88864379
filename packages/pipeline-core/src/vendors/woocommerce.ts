import { quote } from "../values/value.ts";
import { type Adapter, hasFigure } from "./adapter.ts";
import { type Preset, VENDOR_STATEMENTS } from "./preset.ts";

export const wooCommerceJson: Preset = {
  description: "WooCommerce's order JSON",
  format: "json",
  signatures: [["id", "date_created_gmt", "date_modified_gmt", "total"]],
  settings: {
    ...VENDOR_STATEMENTS,
    adapter: "woocommerce-order-2",
    keep: ["number"],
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
      // Refunds are negative, and have no dates.
      refunded: { sum: ["-refunds[].total"] },
      refunded_at: { from: "date_cancelled_gmt", format: "utc", optional: true },
    },
    items: {
      from: "line_items",
      amount: { sum: ["total", "total_tax"] },
      tax: "total_tax",
      quantity: "quantity",
      dimensions: { product: "name" },
      optional: true,
    },
  },
};

/** Marketplace plugins repeat an order as one child for each seller. */
const REPEATS_ITS_PARENT = ["dokan", "mvx_vendor_order", "wcmp_vendor_order", "yith_wcmv_vendor_suborder"];
/** Here the parent has the first payment, and a child a further one. */
const ADDS_TO_ITS_PARENT = ["wc_deposits", "yith_wcdp_balance_order", "subscription"];

/** Judges an order that has a parent. */
export const wooCommerceOrder1: Adapter = {
  adapt(order) {
    const [parent, maker] = [order.text("parent_id"), order.word("created_via")];
    if (parent === "" || parent === "0" || ADDS_TO_ITS_PARENT.includes(maker)) return {};
    if (REPEATS_ITS_PARENT.includes(maker)) return { skip: true };
    return {
      doubt:
        `It is a child of order ${parent}, and may repeat that order's money or add to it. In the source, set ` +
        `\`skip: { created_via: [${quote(maker)}] }\` if such children repeat it, or \`unclear: count\` if they are further sales.`,
    };
  },
};

export const wooCommerceOrder: Adapter = {
  adapt(order) {
    const paidAt = order.text("date_paid_gmt");
    const isPaidAndCancelled =
      order.word("status") === "cancelled" && paidAt !== "" && hasFigure(order.text("total"));
    return {
      ...wooCommerceOrder1.adapt(order),
      set: {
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
