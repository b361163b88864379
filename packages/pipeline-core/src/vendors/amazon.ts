import { CountonceError } from "../errors.ts";
import { NO_CURRENCY } from "../values/currency.ts";
import { type Adapter, hasFigure, sumOf, ZERO } from "./adapter.ts";
import { itemsOfOrder, makeupOfLine } from "./amazon-makeup.ts";
import { type Preset, VENDOR_STATEMENTS } from "./preset.ts";
import { cellsFor, itemCells, itemSettings, settingsFor, sumOfMakeups, workedOut } from "./worked-out.ts";

const COMPONENTS = ["discount", "shipping", "marketplace_tax"] as const;

const STATUSES = {
  // These may have no price yet, so they count only from their next statement.
  Pending: "unpaid",
  PendingAvailability: "unpaid",
  Unshipped: "placed",
  PartiallyShipped: "placed",
  Shipping: "placed",
  InvoiceUnconfirmed: "completed",
  Shipped: "completed",
  Canceled: "cancelled",
  Unfulfillable: "cancelled",
};

/** Amazon only ships such an order, for a sale that was made and paid for elsewhere. */
const SOLD_ELSEWHERE = /^non[-_ ]amazon/;

const advice =
  "Amazon's order reports have no refunds, so sales will be too high. Its settlement has them, and is the better source of sales: see the preset amazon-settlement.";

export const amazonOrders: Preset = {
  description: "replies of Amazon's Orders API",
  format: "json",
  advice,
  signatures: [
    ["AmazonOrderId", "PurchaseDate", "OrderStatus"],
    ["orderId", "createdTime", "lastUpdatedTime", "salesChannel.channelName"],
  ],
  settings: {
    ...VENDOR_STATEMENTS,
    adapter: "amazon-order-2",
    records: ["payload.Orders", "Orders", "orders", "order", "."],
    keep: ["MarketplaceId"],
    fields: {
      order_id: "AmazonOrderId",
      ordered_at: "PurchaseDate",
      updated_at: "LastUpdateDate",
      channel: { from: "SalesChannel", default: "amazon" },
      status: { from: "OrderStatus", map: STATUSES },
      currency: { from: "OrderTotal.CurrencyCode", default: NO_CURRENCY },
      amount: "OrderTotal.Amount",
      tax: { from: workedOut("tax"), optional: true },
      tender: { value: "amazon" },
    },
    components: settingsFor(...COMPONENTS),
    items: itemSettings(["product"], ...COMPONENTS),
  },
};

/** Gives an order of API version 2026-01-01 the keys of v0, so that one source takes both and counts each order once. */
export const amazonOrder1: Adapter = {
  adapt(order) {
    if (order.cell("createdTime") === undefined)
      return { skip: SOLD_ELSEWHERE.test(order.word("SalesChannel")) };
    if (order.cell("fulfillment") === undefined) {
      throw new CountonceError(
        "missing_column",
        "The reply has no `fulfillment`, so it does not show which orders are cancelled. Ask Amazon with `includedData=PROCEEDS,FULFILLMENT`.",
      );
    }
    const total = order.cell("proceeds.grandTotal");
    return {
      skip: SOLD_ELSEWHERE.test(order.word("salesChannel.channelName")),
      set: {
        AmazonOrderId: order.cell("orderId"),
        PurchaseDate: order.cell("createdTime"),
        LastUpdateDate: order.cell("lastUpdatedTime"),
        MarketplaceId: order.cell("salesChannel.marketplaceId"),
        SalesChannel: order.text("salesChannel.marketplaceName"),
        OrderStatus: order.text("fulfillment.fulfillmentStatus").replaceAll("_", ""),
        OrderTotal: total,
      },
    };
  },
};

export const amazonOrder: Adapter = {
  adapt(order) {
    const verdict = amazonOrder1.adapt(order);
    const items = itemsOfOrder(order);
    if (items.length === 0) return verdict;
    const figures = {
      ...Object.fromEntries(COMPONENTS.map((name) => [name, sumOfMakeups(items, name)])),
      tax: sumOf(items.map(({ tax = null }) => tax)),
    };
    return { ...verdict, isFuller: true, set: { ...verdict.set, ...cellsFor(figures), ...itemCells(items) } };
  },
};

const PRICES = ["item-price", "shipping-price", "gift-wrap-price"];
const TAXES = ["item-tax", "shipping-tax", "gift-wrap-tax"];
const DISCOUNTS = ["item-promotion-discount", "ship-promotion-discount"];
/** By the marketplace's currency: whether its tax comes on top of its prices, or is a part of them. */
const TAX_ON_TOP = ["USD", "CAD"];
const TAX_WITHIN = ["EUR", "GBP", "SEK", "PLN", "AUD", "JPY", "INR"];

export const amazonReport: Preset = {
  description: "Amazon's flat report of all orders",
  format: "table",
  advice,
  signatures: [["amazon-order-id", "purchase-date", "order-status", "item-price"]],
  settings: {
    adapter: "amazon-report-line-2",
    on_conflict: "quarantine-row",
    quote: "none",
    lines: "sum",
    keep: [],
    fields: {
      order_id: "amazon-order-id",
      ordered_at: "purchase-date",
      updated_at: "last-updated-date",
      channel: { from: "sales-channel", default: "amazon" },
      status: {
        from: "order-status",
        map: {
          ...STATUSES,
          Complete: "completed",
          "Shipped - Picked Up": "completed",
          "Shipped - Out for Delivery": "completed",
          "Shipped - Delivered to Buyer": "completed",
        },
      },
      currency: "currency",
      amount: { sum: [...PRICES, ...TAXES, ...DISCOUNTS.map((column) => `-${column}`)] },
      tax: { sum: TAXES.map((column) => `stated-${column}`) },
      tender: { value: "amazon" },
    },
    components: settingsFor(...COMPONENTS),
    items: { quantity: "quantity", dimensions: { product: "product-name" }, optional: true },
  },
};

export const amazonReportLine1: Adapter = {
  columns: [
    "last-updated-date",
    ...PRICES.slice(1),
    ...TAXES,
    ...DISCOUNTS,
    ...TAXES.map((column) => `stated-${column}`),
  ],
  adapt(line) {
    const counts = !/^(?:cancell?ed|pending)$/.test(line.word("order-status"));
    const currency = line.text("currency").toUpperCase();
    const figures = (columns: string[], apply: boolean): [string, string][] =>
      columns.map((column) => [column, apply ? line.text(column) : ""]);
    const isTaxUnclear =
      counts &&
      ![...TAX_ON_TOP, ...TAX_WITHIN].includes(currency) &&
      TAXES.some((tax) => hasFigure(line.text(tax)));
    return {
      // A cancelled line of an order that stands may keep its price.
      skip:
        SOLD_ELSEWHERE.test(line.word("sales-channel")) ||
        (counts && /^cancell?ed$/.test(line.word("item-status"))),
      set: {
        "last-updated-date": line.text("last-updated-date"),
        currency: counts ? undefined : NO_CURRENCY,
        ...Object.fromEntries([
          ...figures(PRICES, counts),
          ...figures(TAXES, counts && TAX_ON_TOP.includes(currency)),
          ...figures(TAXES, counts).map(([column, text]) => [`stated-${column}`, text]),
          // Reports differ on a discount's sign.
          ...figures(DISCOUNTS, counts).map(([column, text]) => [column, text.replace(/^-/, "")]),
        ]),
      },
      doubt: isTaxUnclear
        ? `Prices in ${currency} may or may not include the tax. Set \`unclear: count\` in the source if they do; else map the report by hand.`
        : undefined,
    };
  },
};

export const amazonReportLine: Adapter = {
  ...amazonReportLine1,
  adapt(line) {
    const verdict = amazonReportLine1.adapt(line);
    if (verdict.set?.currency === NO_CURRENCY) return verdict;
    const figure = (column: string) => line.figure(column) ?? ZERO;
    const currency = line.text("currency").toUpperCase();
    const makeup = makeupOfLine({
      currency,
      model: line.word("tax-collection-model"),
      hasTaxWithin: !TAX_ON_TOP.includes(currency),
      tax: sumOf(TAXES.map(figure)),
      item: {
        price: figure("item-price"),
        tax: figure("item-tax"),
        discount: figure("item-promotion-discount").abs(),
      },
      shipping: {
        price: figure("shipping-price"),
        tax: figure("shipping-tax"),
        discount: figure("ship-promotion-discount").abs(),
      },
    });
    const ownTaxes = makeup.marketplace_tax ? TAXES.map((column) => [`stated-${column}`, "0"]) : [];
    return { ...verdict, set: { ...verdict.set, ...Object.fromEntries(ownTaxes), ...cellsFor(makeup) } };
  },
};
