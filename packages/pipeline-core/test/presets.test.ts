import { expect, test } from "vitest";
import { snapshotTime } from "../src/index.ts";
import { parseSourceFile } from "../src/source/source-file.ts";
import { payloadOf, RECEIVED_AT, settingsOf, validate } from "./support.ts";

const PRIVATE = { email: "someone@example.com", fetched_at: "2026-03-09" };
const AT = "2026-03-01T22:00:00Z";
const stripeEvent = (charge: object) => ({
  id: "evt_1",
  type: "charge.updated",
  created: "1772402460",
  data: {
    object: {
      id: "ch_1",
      object: "charge",
      created: "1772402400",
      status: "succeeded",
      currency: "usd",
      amount: "1000",
      amount_refunded: "0",
      refunded: false,
      ...PRIVATE,
      ...charge,
    },
  },
});
const RECORDS = {
  "shopify-csv": (more) => ({
    Name: "#1",
    "Created at": "2026-03-02 09:00:00 +1100",
    "Financial Status": "paid",
    Currency: "USD",
    Total: "10.00",
    "Refunded Amount": "",
    "Cancelled at": "",
    ...more,
  }),
  "shopify-json": (more) => ({
    id: "1",
    created_at: AT,
    updated_at: AT,
    source_name: null,
    financial_status: "paid",
    currency: "USD",
    total_price: "10.00",
    test: false,
    ...more,
  }),
  "woocommerce-json": (more) => ({
    id: "1",
    version: "9.1.0",
    date_created_gmt: "2026-03-01T22:00:00",
    date_modified_gmt: "2026-03-01T22:00:00",
    status: "completed",
    currency: "USD",
    total: "10.00",
    refunds: [],
    ...more,
  }),
  "square-payments": (more) => ({
    id: "p1",
    order_id: "o1",
    created_at: AT,
    updated_at: AT,
    status: "COMPLETED",
    total_money: { amount: "1000", currency: "USD" },
    ...more,
  }),
  "stripe-events": stripeEvent,
  "stripe-csv": (more) => ({
    id: "ch_1",
    "Created date (UTC)": "2026-03-01 22:00",
    Status: "Paid",
    Currency: "usd",
    Amount: "10.00",
    "Amount Refunded": "0.00",
    ...more,
  }),
  "amazon-orders": (more) => ({
    AmazonOrderId: "1",
    PurchaseDate: AT,
    LastUpdateDate: AT,
    OrderStatus: "Shipped",
    OrderTotal: { Amount: "10.00", CurrencyCode: "USD" },
    ...more,
  }),
};

function read(preset: string, changes: object) {
  const settings = settingsOf(`extends: ${preset}\ntime_zone: Australia/Sydney`);
  const record = { ...PRIVATE, ...RECORDS[preset](changes) };
  return validate([record], settings, { snapshotAt: settings.snapshot ? AT : null, checkKeys: true })[0];
}

test.each(Object.keys(RECORDS))(
  "%s reads its time rightly in a shop's own zone, and keeps private details out",
  (preset) => {
    const order = read(preset, {});
    expect(order).toMatchObject({
      day: "2026-03-02",
      fields: { ordered_at: AT, status: "completed", amount_cents: "1000", currency: "USD" },
    });
    expect(payloadOf(order)).not.toMatch(/example\.com|2026-03-09|9\.1\.0/);
  },
);

const refund = (amount: string, status: string) => ({ transactions: [{ amount, status }] });

test.each([
  ["shopify-csv", { "Financial Status": "partially_refunded", "Refunded Amount": "2.50" }, "completed 750"],
  ["shopify-csv", { "Cancelled at": "2026-03-03 09:00:00 +1100" }, "completed 1000"],
  [
    "shopify-csv",
    { "Cancelled at": "2026-03-03 09:00:00 +1100", "Financial Status": "pending" },
    "cancelled 1000",
  ],
  ["shopify-csv", { "Outstanding Balance": "10.00" }, "cancelled 0"],
  ["shopify-csv", { "Outstanding Balance": "10.00", "Refunded Amount": "3.00" }, "completed 0"],
  [
    "shopify-json",
    { refunds: [refund("2.00", "success"), refund("3.00", "failure"), refund("0.50", "success")] },
    "completed 750",
  ],
  ["shopify-json", { current_total_price: "7.50", refunds: [refund("390", "success")] }, "completed 750"],
  ["shopify-json", { current_total_price: "0.00", financial_status: "refunded" }, "refunded 0"],
  ["shopify-json", { test: true }, "cancelled 1000"],
  ["woocommerce-json", { refunds: [{ total: "-2.00" }, { total: "-0.50" }] }, "completed 750"],
  ["woocommerce-json", { status: "failed" }, "cancelled 1000"],
  ["square-payments", { refunded_money: { amount: "250" } }, "completed 750"],
  ["square-payments", { status: "CANCELED" }, "cancelled 1000"],
  ["stripe-events", { amount_refunded: "250" }, "completed 750"],
  ["stripe-events", { amount_refunded: "1000", refunded: true }, "refunded 0"],
  ["stripe-events", { status: "failed" }, "cancelled 1000"],
  ["stripe-events", { currency: "jpy" }, "completed 1000"],
  ["stripe-events", { currency: "isk" }, "completed 10"],
  ["stripe-events", { currency: "mga" }, "completed 100000"],
  ["stripe-csv", { Amount: "1,000.00", "Amount Refunded": "2.50" }, "completed 99750"],
  ["amazon-orders", { OrderStatus: "Canceled", OrderTotal: undefined }, "cancelled 0"],
])("%s with %j is %s", (preset, changes, expected) => {
  const { status, amount_cents } = read(preset, changes).fields;
  expect(`${status} ${amount_cents}`).toBe(expected);
});

test("a Stripe event that is not about a charge is filtered, whatever keys it lacks", () => {
  const event = {
    id: "evt_2",
    type: "customer.created",
    created: "1772402460",
    data: { object: { object: "customer" } },
  };
  expect(validate([event], settingsOf("extends: stripe-events"), { checkKeys: true })[0].kind).toBe(
    "filtered",
  );
});

test("a source's own settings replace its preset's, field by field", () => {
  const { fields, keep } = settingsOf(
    "extends: square-payments\nkeep: []\nfields: { channel: location_id, amount: tip }",
  );
  expect(keep).toEqual([]);
  expect(fields).toMatchObject({
    order_id: { from: ["id"] },
    channel: { from: ["location_id"] },
    amount: { from: ["tip"] },
  });
  expect(fields.amount_cents).toBeUndefined();
  expect(() => settingsOf("extends: shopify_csv")).toThrow(
    "shop.yaml:2: extends cannot be `shopify_csv`. Did you mean `shopify-csv`?",
  );
});

const timeOf = (yaml: string, clues: object) =>
  snapshotTime(
    "shop",
    parseSourceFile(`name: shop\nextends: stripe-csv\n${yaml}`, "shop.yaml").settings,
    {
      fileName: "a.csv",
      ...clues,
    },
    RECEIVED_AT,
  );

test.each([
  ["", { snapshotAt: "2026-03-02T09:00:00+11:00" }],
  ["time_zone: Australia/Sydney", { snapshotAt: "2026-03-02 09:00" }],
  ["snapshot_time_from: modified", { modifiedAt: new Date(AT) }],
  ["snapshot_time_from: modified", { modifiedAt: new Date(0), snapshotAt: AT }],
  [
    'time_zone: UTC\nsnapshot_time_from: "*_{DD}.{MM}.{YYYY} ({HH}h).*"',
    { fileName: "pay_01.03.2026 (22h).csv.gz" },
  ],
])("under %j, %j is one snapshot time", (yaml, clues) => {
  expect(timeOf(yaml, clues)).toBe(AT);
});

test.each([
  ["", { modifiedAt: new Date(AT) }, "--snapshot-at"],
  ["", { snapshotAt: "2026-03-02 09:00" }, "no UTC offset"],
  ["", { snapshotAt: "2062-03-02T09:00:00Z" }, "more than a week from now"],
  ["", { snapshotAt: "03/04/2026" }, "is not a time"],
  ["snapshot_time_from: modified", {}, "no modification time"],
  ["snapshot_time_from: pay-{YYYY}{MM}{DD}.csv", {}, "the name does not fit"],
  ["snapshot_time_from: pay-YYYYMMDD.csv", {}, "must be `modified`, or a file-name pattern"],
  ["snapshot: false", { snapshotAt: AT }, "would mean nothing"],
  ["fields: { updated_at: Changed }", {}, "neither event_id nor updated_at"],
])("under %j, %j is refused", (yaml, clues, says) => {
  expect(() => timeOf(yaml, clues)).toThrow(says);
});
