import fc from "fast-check";
import { expect, test } from "vitest";
import { Mapper } from "../src/index.ts";
import { outcome, settingsOf, validate } from "./support.ts";

const AT = "2026-03-01T22:00:00Z";

/** The first record has the order's own fields, and any others are its further lines. */
const BASES = {
  "shopify-csv": {
    Name: "#1",
    "Created at": AT,
    "Financial Status": "paid",
    Currency: "AUD",
    "Refunded Amount": "",
  },
  "shopify-json": { id: "1", created_at: AT, updated_at: AT, financial_status: "paid", currency: "AUD" },
  "woocommerce-json": {
    id: "1",
    date_created_gmt: AT,
    date_modified_gmt: AT,
    status: "completed",
    currency: "AUD",
  },
  "square-payments": { id: "1", created_at: AT, updated_at: AT, status: "COMPLETED" },
  "square-csv": { Date: "2026-03-01", Time: "10:00:00", "Transaction ID": "1", "Event Type": "Payment" },
  "stripe-csv": { id: "1", "Created date (UTC)": AT, Status: "Paid", Currency: "aud" },
  "amazon-orders": {
    orderId: "1",
    createdTime: AT,
    lastUpdatedTime: AT,
    fulfillment: { fulfillmentStatus: "SHIPPED" },
  },
  "amazon-report": { "amazon-order-id": "1", "purchase-date": AT, "order-status": "Shipped" },
  "etsy-csv": { "Sale Date": "03/01/26", "Order ID": "1", Currency: "USD" },
};

function read(preset: string, records: object[], own = "") {
  const currency = preset === "square-csv" ? "fields: { currency: { value: AUD } }" : "";
  const settings = settingsOf(`extends: ${preset}\ntime_zone: UTC\n${own || currency}`);
  const rows = records.map((record) => ({ ...BASES[preset], ...record }));
  const [order] = validate(rows, settings, { snapshotAt: settings.snapshot ? AT : null });
  expect(order.fault).toBeUndefined();
  return order;
}

const listed = (components: object | undefined) =>
  Object.entries(components ?? {})
    .map((entry) => entry.join(" "))
    .sort()
    .join(", ");

/** Each rate's amount and tax. */
function ratesOf({ optional }) {
  const sums = {};
  for (const { dimensions, amount_cents, tax_cents } of JSON.parse(optional.parts)) {
    const [amount, tax] = sums[dimensions.tax_rate] ?? [0, 0];
    sums[dimensions.tax_rate] = [amount + Number(amount_cents), tax + Number(tax_cents)];
  }
  return sums;
}

const line = (name: string, price: string, taxable = "true") => ({
  "Lineitem name": name,
  "Lineitem price": price,
  "Lineitem quantity": "1",
  "Lineitem taxable": taxable,
});
const set = (amount: string) => ({ shopMoney: { amount, currencyCode: "AUD" } });
const gst = (price: string, more = {}) => [{ rate: "0.1", price, ...more }];
const proceeds = (type: string, amount: string, subtype?: string) => ({
  type,
  subtotal: { amount },
  detailedBreakdowns: subtype ? [{ subtype, value: { amount } }] : [],
});
const AMAZON_ORDER = {
  proceeds: { grandTotal: { amount: "102.00", currencyCode: "USD" } },
  orderItems: [
    {
      product: { title: "Lamp" },
      proceeds: {
        breakdowns: [
          proceeds("ITEM", "100"),
          proceeds("SHIPPING", "5"),
          proceeds("TAX", "7", "ITEM"),
          proceeds("DISCOUNT", "10", "ITEM"),
        ],
      },
    },
  ],
};
const WOO_ORDER = {
  total: "168.00",
  total_tax: "10.00",
  discount_total: "10.00",
  shipping_total: "10.00",
  payment_method: "ppcp-gateway",
  tax_lines: [{ rate_id: "7", rate_percent: "10" }],
  line_items: [
    { name: "Lamp", subtotal: "100.00", total: "90.00", total_tax: "9.00", taxes: [{ id: "7", total: "9" }] },
    { name: "Beans", subtotal: "50.00", total: "50.00", total_tax: "0.00", taxes: [{ id: "7", total: "" }] },
  ],
  shipping_lines: [{ total: "10.00", total_tax: "1.00", taxes: [{ id: "7", total: "1" }] }],
  fee_lines: [{ name: "Tip", total: "8.00", total_tax: "0.00", taxes: [] }],
};

const ORDERS: [preset: string, about: string, records: object[], components: string][] = [
  [
    "shopify-csv",
    "numbers as a German spreadsheet writes them",
    [
      {
        Total: "1.105,00",
        Subtotal: "1.000,00",
        Taxes: "100,00",
        Shipping: "5,00",
        "Payment Method": "PayPal Express Checkout",
      },
    ],
    "shipping 500, tax 10000, tender:paypal 110500",
  ],
  [
    "shopify-csv",
    "two tenders, which have no amounts",
    [{ Total: "50.00", "Payment Method": "Gift Card + Shopify Payments", ...line("Lamp", "50.00") }],
    "",
  ],
  [
    "shopify-csv",
    "a deposit by gift card",
    [
      {
        Total: "50.00",
        "Financial Status": "partially_paid",
        "Outstanding Balance": "30.00",
        "Payment Method": "Gift Card",
      },
    ],
    "tender:gift_card 2000",
  ],
  [
    "shopify-csv",
    "a gift card that an edit took out of the total",
    [
      { Total: "20.00", Subtotal: "20.00", Shipping: "0.00", ...line("Lamp", "20.00") },
      line("Gift card", "70.00", "false"),
    ],
    "",
  ],
  [
    "shopify-csv",
    "gift cards by other names, and a voucher for a service",
    [
      { Total: "150.00", ...line("Gift Voucher - $50", "50.00", "false") },
      line("Geschenkgutschein", "20.00", "false"),
      line("Massage voucher", "80.00", "false"),
    ],
    "gift_card 7000",
  ],
  [
    "shopify-csv",
    "a taxable holder for gift cards",
    [{ Total: "20.00", ...line("Gift card holder", "20.00") }],
    "",
  ],
  [
    "shopify-csv",
    "cells that were erased",
    [{ Total: "20.00", Shipping: "[erased]", "Payment Method": "[erased]" }],
    "",
  ],
  [
    "shopify-json",
    "tax that the channel remits",
    [
      {
        total_price: "110",
        total_tax: "10",
        line_items: [{ price: "100", tax_lines: gst("10", { channel_liable: true }) }],
      },
    ],
    "marketplace_tax 1000, tax 0",
  ],
  [
    "shopify-json",
    "free shipping, which is no discount",
    [
      {
        total_price: "100",
        total_discounts: "10",
        shipping_lines: [{ price: "10", discount_allocations: [{ amount: "10" }] }],
      },
    ],
    "",
  ],
  [
    "shopify-json",
    "a tip above what is left of the order",
    [
      {
        total_price: "4",
        total_tip_received: "5",
        shipping_lines: [{ price: "3" }],
        payment_gateway_names: ["cash"],
      },
    ],
    "shipping 300, tender:cash 400",
  ],
  [
    "shopify-json",
    "GraphQL, with transactions",
    [
      {
        id: "gid://shopify/Order/1",
        displayFinancialStatus: "PAID",
        totalPriceSet: set("185"),
        totalTaxSet: set("10"),
        totalTipReceivedSet: set("5"),
        taxesIncluded: true,
        lineItems: {
          nodes: [
            {
              originalUnitPriceSet: set("110"),
              discountAllocations: [{ allocatedAmountSet: set("11") }],
              taxLines: [{ rate: "0.1", priceSet: set("9") }],
            },
            { originalUnitPriceSet: set("70"), isGiftCard: true },
          ],
        },
        shippingLine: { originalPriceSet: set("11"), taxLines: [{ rate: "0.1", priceSet: set("1") }] },
        transactions: [
          { kind: "SALE", status: "FAILURE", gateway: "paypal", amountSet: set("165") },
          { kind: "SALE", status: "SUCCESS", gateway: "gift_card", amountSet: set("20") },
          { kind: "CAPTURE", status: "SUCCESS", gateway: "shopify_payments", amountSet: set("165") },
        ],
      },
    ],
    "discount -1000, gift_card 7000, shipping 1000, tax 1000, tender:gift_card 2000, tender:shopify_payments 16500, tip 500",
  ],
  [
    "woocommerce-json",
    "a tip as a fee",
    [WOO_ORDER],
    "discount -1000, shipping 1000, tax 1000, tender:paypal 16800, tip 800",
  ],
  [
    "woocommerce-json",
    "a parent of 0.0, which is none",
    [{ total: "5", parent_id: "0.0", payment_method: "stripe_sepa" }],
    "tender:stripe 500",
  ],
  [
    "square-payments",
    "a tip paid by gift card",
    [
      {
        total_money: { amount: "1200", currency: "AUD" },
        tip_money: { amount: "200" },
        source_type: "CARD",
        card_details: { card: { card_brand: "SQUARE_GIFT_CARD" } },
      },
    ],
    "tender:gift_card 1200, tip 200",
  ],
  [
    "square-csv",
    "prices that include tax, and cash that is rounded",
    [
      {
        "Gross Sales": "$110.02",
        Discounts: "-$11.00",
        "Net Sales": "$90.02",
        Tax: "$9.00",
        "Total Collected": "$99.00",
        Cash: "$99.00",
      },
    ],
    "discount -1000, rounding -2, tax 900, tender:cash 9900",
  ],
  [
    "square-csv",
    "tenders above the total",
    [{ "Total Collected": "$9.00", Cash: "$10.00", Tip: "$1.00" }],
    "tip 100",
  ],
  ...[
    [
      "goods that come back for a smaller gift card",
      "-70",
      "-7",
      "50",
      "0",
      "-27",
      "gift_card 5000, tax -700",
    ],
    [
      "goods that come back for a gift card of their worth",
      "-70",
      "-7",
      "77",
      "0",
      "0",
      "gift_card 7700, tax -700",
    ],
    ["a gift card that comes back for goods", "70", "7", "-50", "0", "27", "gift_card -5000, tax 700"],
    ["a tip on an exchange", "-5", "0", "0", "10", "5", "tax 0, tip 1000"],
    ["a gift card that the other columns do not bear out", "-20", "0", "50", "0", "-20", "tax 0"],
  ].map(([about, goods, Tax, cards, Tip, total, components]) => [
    "square-csv",
    about,
    [{ "Net Sales": goods, Tax, "Gift Card Sales": cards, Tip, "Total Collected": total }],
    components,
  ]),
  ["stripe-csv", "its one tender", [{ Amount: "10.00" }], "tender:stripe 1000"],
  [
    "amazon-orders",
    "its items' proceeds",
    [AMAZON_ORDER],
    "discount -1000, marketplace_tax 700, shipping 500, tax 0, tender:amazon 10200",
  ],
  [
    "amazon-report",
    "US sales tax, and free shipping",
    [
      {
        currency: "USD",
        "item-price": "100",
        "item-tax": "7",
        "shipping-price": "5",
        "ship-promotion-discount": "-5",
      },
      { currency: "USD", "item-price": "20", "item-promotion-discount": "2" },
    ],
    "discount -200, marketplace_tax 700, tax 0, tender:amazon 12500",
  ],
  [
    "amazon-report",
    "prices that include the seller's VAT",
    [
      {
        currency: "GBP",
        "item-price": "120",
        "item-tax": "20",
        "item-promotion-discount": "12",
        "shipping-price": "6",
        "shipping-tax": "1",
      },
    ],
    "discount -1000, shipping 500, tax 2100, tender:amazon 11400",
  ],
  [
    "etsy-csv",
    "a cancelled order, whose net is 0",
    [
      {
        Status: "Canceled",
        "Order Value": "100",
        "Discount Amount": "10",
        Shipping: "5",
        "Sales Tax": "0",
        "Order Total": "102",
        "Order Net": "0",
        "Card Processing Fees": "0",
      },
    ],
    "discount -1000, marketplace_tax 700, shipping 500, tax 0, tender:etsy 10200",
  ],
  [
    "etsy-csv",
    "the seller's own tax",
    [
      {
        "Sales Tax": "7",
        "Order Total": "107",
        "Order Net": "103.54",
        "Card Processing Fees": "3.46",
        "Payment Type": "paypal",
      },
    ],
    "tax 700, tender:paypal 10700",
  ],
];

test.each(ORDERS)("%s with %s", (preset, _, records, components) => {
  expect(listed(read(preset, records).optional.components)).toBe(components);
});

test("whatever a vendor's figures are, its components change neither an order's amount nor whether it counts", () => {
  const odd = fc.constantFrom("", "0", "-1", "-100", "0.005", "1e300", "99999", "n/a", "[erased]", null);
  const changes = fc.infiniteStream(fc.option(odd, { nil: undefined, freq: 2 }));
  const withAndWithout = (preset: string) => {
    const own = preset === "square-csv" ? "fields: { currency: { value: AUD } }" : "";
    const settings = settingsOf(`extends: ${preset}\ntime_zone: UTC\n${own}`);
    const { components: _c, tenders: _t, payments: _p, items: _i, ...bare } = settings;
    return [settings, bare];
  };
  const settingsBy = Object.fromEntries(Object.keys(BASES).map((preset) => [preset, withAndWithout(preset)]));
  const property = fc.property(fc.constantFrom(...ORDERS), changes, ([preset, , records], stream) => {
    const changed = JSON.parse(JSON.stringify(records), (_, value) => {
      const next = /^[-$\d.,]+$/.test(typeof value === "string" ? value : "")
        ? stream.next().value
        : undefined;
      return next === undefined ? value : next;
    });
    const rows = changed.map((record) => ({ ...BASES[preset], ...record }));
    const [full, bare] = settingsBy[preset].map((settings) => {
      const [order] = validate(
        rows,
        { ...settings, decimal_mark: "." },
        { snapshotAt: settings.snapshot ? AT : null },
      );
      return outcome(order, "amount_cents");
    });
    expect(full).toBe(bare);
  });
  fc.assert(property, { seed: 22, numRuns: 300 });
});

test("WooCommerce's items, shipping and fees each have their own rate", () => {
  expect(ratesOf(read("woocommerce-json", [WOO_ORDER]))).toEqual({ "10%": [11000, 1000], "0%": [5800, 0] });
});

test.each([
  ["shipping is taxed", "12.00", { "10%": [13200, 1200], "0%": [5000, 0] }],
  ["shipping is not", "10.00", { "10%": [11000, 1000], "0%": [7000, 0] }],
  ["the items have several rates", "7.00", { "": [12700, 700], "0%": [5000, 0] }],
])("in Shopify's export, the tax shows that %s, whatever the order of the lines", (_, Taxes, rates) => {
  const totals = { Subtotal: "150.00", Shipping: "20.00", Taxes, Total: String(170 + Number(Taxes)) };
  const lines = [
    { ...totals, "Tax 1 Name": "GST 10%", "Tax 1 Value": Taxes, ...line("Lamp", "100.00") },
    line("Beans", "50.00", "false"),
  ];
  const order = read("shopify-csv", lines);
  expect(ratesOf(order)).toEqual(rates);
  expect(read("shopify-csv", lines.toReversed()).hash).toBe(order.hash);
});

test("a refund of Shopify's has its own shipping, tip, marketplace tax and tender", () => {
  const refund = (day: number, amount: string, gateway: string, more: object) => ({
    processed_at: `2026-03-0${day}T10:00:00Z`,
    transactions: [{ kind: "refund", amount, gateway }],
    ...more,
  });
  const order = {
    total_price: "176",
    total_tax: "11",
    line_items: [
      { id: "1", price: "100", tax_lines: gst("10", { channel_liable: true }) },
      { id: "2", title: "Tip", price: "5" },
      { id: "3", price: "50" },
    ],
    shipping_lines: [{ price: "10", tax_lines: gst("1", { channel_liable: true }) }],
    refunds: [
      refund(2, "5", "cash", { refund_line_items: [{ line_item_id: "2", subtotal: "5", total_tax: "0" }] }),
      refund(3, "11", "gift_card", {
        order_adjustments: [{ kind: "shipping_refund", amount: "-10", tax_amount: "-1" }],
      }),
    ],
  };
  const refunds = JSON.parse(read("shopify-json", [order]).optional.refunds);
  expect(refunds.map(({ components, tax_cents }) => `${listed(components)}; ${tax_cents}`)).toEqual([
    "marketplace_tax 0, tender:cash 500, tip 500; 0",
    "marketplace_tax 100, shipping 1000, tender:gift_card 1100; 0",
  ]);
});

test("Amazon's fuller statement of an order outranks the other of that second, and is no conflict with it", () => {
  const [fuller, plain] = [AMAZON_ORDER, { proceeds: AMAZON_ORDER.proceeds }].map(
    (order) => read("amazon-orders", [order]).fields,
  );
  expect(BigInt(fuller.version)).toBeGreaterThan(BigInt(plain.version));
  expect(fuller.event_id).not.toBe(plain.event_id);
});

test("an erasure can take an item's name from Shopify's export, unless the source reads it as the product", () => {
  const needsName = (own: string) => {
    const settings = settingsOf(`extends: shopify-csv\ntime_zone: UTC\n${own}`);
    const mapper = new Mapper({ sourceName: "shop", settings, snapshotAt: AT, receivedAt: AT });
    const [named, erased] = ["Mug for Zoë Smith", "[erased]"].map((name) => {
      const row = { ...BASES["shopify-csv"], Total: "20.00", ...line(name, "20.00") };
      return mapper.meaningOf(
        { line: 2, text: "", columns: Object.keys(row), cells: Object.values(row) },
        true,
      );
    });
    return named.whole !== erased.whole;
  };
  expect(["", "items: {}", "fields: { amount: Total }"].map(needsName)).toEqual([true, false, false]);
});

test("a source's own component is still held if it cannot be right", () => {
  const settings = settingsOf("extends: shopify-json\ncomponents: { tip: extra }");
  const [order] = validate([{ ...BASES["shopify-json"], total_price: "4", extra: "5" }], settings);
  expect(order.fault.reason).toBe("invalid_component");
});

test.each(["shopify-csv", "shopify-json", "woocommerce-json"])(
  "%s leaves room for a source's own dimensions and tax",
  (preset) => {
    const ofItems = (own: string) => Object.keys(settingsOf(`extends: ${preset}\n${own}`).items.dimensions);
    expect(ofItems("")).toEqual(["product", "tax_rate"]);
    expect(ofItems("dimensions: { tax_rate: Rate }")).toEqual(["product"]);
    expect(ofItems("dimensions: { a: A, b: B, c: C, d: D, e: E }")).toEqual(["product"]);
    expect(ofItems("fields: { tax: { included: 10% } }")).toEqual(["product", "tax_rate"]);
  },
);

test("a missing key is named as the file would have it, beside only the keys that the file has", () => {
  const order = { id: "1", status: "completed", currency: "AUD", total: "5", date_modified_gmt: AT };
  expect(() => validate([order], settingsOf("extends: woocommerce-json"), { checkKeys: true })).toThrow(
    /lacks the column "date_created_gmt", .* It has "id", "status", "currency", "total", "date_modified_gmt"\./,
  );
});
