import { type Preset, VENDOR_STATEMENTS } from "./preset.ts";
import { itemSettings, PAYMENTS, settingsFor, workedOut } from "./worked-out.ts";

const STATUSES = {
  pending: "placed",
  authorized: "placed",
  partially_paid: "placed",
  unpaid: "placed",
  paid: "completed",
  partially_refunded: "completed",
  voided: "cancelled",
  expired: "cancelled",
};

const IN_EXPORT = ["discount", "shipping", "tip", "gift_card"] as const;
const IN_JSON = [...IN_EXPORT, "marketplace_tax"] as const;

export const shopifyCsv: Preset = {
  description: "Shopify's order export",
  format: "table",
  signatures: [["Name", "Financial Status", "Created at", "Total", "Refunded Amount"]],
  settings: {
    adapter: "shopify-export-row",
    snapshot: true,
    amount_changes: "edits",
    lines: "first",
    keep: [],
    fields: {
      order_id: "Name",
      ordered_at: "Created at",
      channel: { from: "Source", default: "unknown" },
      status: { from: "Financial Status", map: STATUSES, cancelled_if_set: "Cancelled at" },
      currency: "Currency",
      amount: "Total",
      tax: { from: "Taxes", optional: true },
      never_paid: { from: "Never Paid", optional: true },
      refunded: "Refunded Amount",
      refunded_at: { from: "Paid Back At", optional: true },
    },
    dimensions: { store: { from: "Location", optional: true } },
    components: settingsFor(...IN_EXPORT),
    payments: PAYMENTS,
    items: itemSettings(["product", "tax_rate"], ...IN_EXPORT),
  },
};

export const shopifyJson: Preset = {
  description: "Shopify's order JSON",
  format: "json",
  signatures: [
    ["id", "financial_status", "total_price", "created_at"],
    ["id", "displayFinancialStatus", "totalPriceSet.shopMoney.amount"],
    ["id", "displayFinancialStatus", "currentTotalPriceSet.shopMoney.amount"],
  ],
  settings: {
    ...VENDOR_STATEMENTS,
    adapter: "shopify-order-2",
    amount_changes: "edits",
    records: ["orders", "order", "data.orders.nodes", "."],
    keep: [],
    fields: {
      order_id: "id",
      // Shopify's reports go by this. It differs from created_at in an imported order.
      ordered_at: "processed_at",
      updated_at: "updated_at",
      channel: { from: "source_name", default: "unknown" },
      status: { from: "financial_status", map: STATUSES, cancelled_if_set: ["cancelled_at", "test"] },
      currency: "currency",
      amount: "total_price",
      tax: { from: workedOut("tax"), optional: true },
      // Its payments know it by this, as `#1001`.
      reference: { from: "name", optional: true },
      never_paid: { from: "never_paid", optional: true },
      refunded: { from: "total_returned", optional: true },
      refunded_at: { from: "paid_back_at", optional: true },
      refunded_tax: { from: "tax_returned", optional: true },
      refunds: {
        from: "paid_refunds",
        at: "at",
        amount: "amount",
        tax: "tax",
        components: settingsFor("shipping", "marketplace_tax", "tip", "gift_card"),
        payments: PAYMENTS,
        items: workedOut("items"),
        optional: true,
      },
    },
    components: settingsFor(...IN_JSON),
    payments: PAYMENTS,
    items: itemSettings(["product", "tax_rate"], ...IN_JSON),
  },
};
