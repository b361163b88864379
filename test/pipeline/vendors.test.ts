import { LISTS } from "@countonce/pipeline/lists";
import { draftFix, fixFile } from "@countonce/pipeline/operations";
import { readNamed } from "@countonce/pipeline/report";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { readPage } from "../support/lists.ts";
import { apply, differencesIn, load, totalsOf } from "../support/pipeline.ts";
import { askedIn, propose, readingOf } from "../support/shop.ts";
import { candidatesOf } from "../support/validate.ts";

const AT = "2026-03-02T10:00:00Z";
const jsonLines = (...records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

/** Loads files under the source that `source init` proposes for the first, which must be this preset. */
async function loadAll(preset: string, files: string[], more = "") {
  const { db } = await migratedDatabase();
  const proposal = await propose(files[0], { name: "shop", time_zone: "UTC", currency: "AUD" });
  expect([proposal.preset, askedIn(proposal)]).toEqual([preset, []]);
  await apply(db, proposal.yaml + more);
  const snapshotAt = proposal.isSnapshot ? AT : undefined;
  const summaries = [];
  for (const file of files) summaries.push(await load(db, file, { source: "shop", snapshotAt }));
  expect(
    summaries.map(({ status, error, tied_revisions }) => [error?.message ?? status, tied_revisions]),
  ).toEqual(files.map(() => ["committed", 0]));
  const held = (await readPage(db, LISTS.quarantine, {})).rows.map(({ reason }) => reason);
  return { db, summaries, result: [...(await totalsOf(db)), ...held] };
}

const shopify = (more: object) => ({
  id: 1,
  name: "#1",
  created_at: AT,
  updated_at: AT,
  financial_status: "paid",
  currency: "AUD",
  total_price: "100.00",
  current_total_price: "100.00",
  source_name: "web",
  refunds: [],
  ...more,
});
const refund = (amount: string, more: object = {}, transaction: object = {}) => ({
  transactions: [{ kind: "refund", status: "success", currency: "AUD", amount, ...transaction }],
  ...more,
});
const PARTLY = { financial_status: "partially_refunded" };

test.each([
  [
    "an item's refund and a goodwill one",
    { ...PARTLY, current_total_price: "80.00", refunds: [refund("20.00"), refund("30.00")] },
    5000,
  ],
  [
    "an item taken off before it was paid for",
    { current_total_price: "70.00", refunds: [{ transactions: [] }] },
    7000,
  ],
  [
    "a return for less than its price",
    {
      ...PARTLY,
      current_total_price: "80.00",
      refunds: [refund("15.00", { order_adjustments: [{ kind: "refund_discrepancy", amount: "5.00" }] })],
    },
    8500,
  ],
  [
    "a refund in the buyer's currency",
    {
      ...PARTLY,
      total_price_set: { presentment_money: { amount: "10000" } },
      refunds: [refund("2500", {}, { currency: "JPY" })],
    },
    7500,
  ],
  ["a released hold", { refunds: [refund("40.00", {}, { kind: "void" })] }, 10000],
])("a Shopify order with %s", async (_name, order, cents) => {
  expect((await loadAll("shopify-json", [jsonLines(shopify(order))])).result).toEqual([
    `2026-03-02 web AUD 1 ${cents}`,
  ]);
});

test("a Shopify refund that cannot be put into the shop's currency holds its order", async () => {
  const order = shopify({ ...PARTLY, refunds: [refund("2500", {}, { currency: "JPY" })] });
  expect((await loadAll("shopify-json", [jsonLines(order)])).result).toEqual(["unclear_order"]);
});

test("Shopify's bulk lines load, and state the same events as REST", async () => {
  const money = (amount: string) => ({ shopMoney: { amount, currencyCode: "AUD" } });
  const id = "gid://shopify/Order/1";
  const bulk = jsonLines(
    {
      id,
      name: "#1",
      createdAt: AT,
      processedAt: AT,
      updatedAt: AT,
      displayFinancialStatus: "PARTIALLY_REFUNDED",
      sourceName: "web",
      totalPriceSet: money("100.0"),
      totalRefundedSet: money("30.0"),
    },
    { id: "gid://shopify/LineItem/7", quantity: 2, __parentId: id },
    { quantity: 1, __parentId: id },
  );
  const { summaries, result } = await loadAll("shopify-json", [
    bulk,
    jsonLines(shopify({ ...PARTLY, refunds: [refund("30.00")] })),
  ]);
  expect(summaries).toMatchObject([
    { new: 1, filtered: 2 },
    { new: 0, ignored: 1 },
  ]);
  expect(result).toEqual(["2026-03-02 web AUD 1 7000"]);
});

const woo = (more: object) => ({
  id: 1,
  parent_id: 0,
  status: "processing",
  currency: "AUD",
  created_via: "checkout",
  date_created_gmt: "2026-03-02T10:00:00",
  date_modified_gmt: "2026-03-02T10:00:00",
  total: "50.00",
  refunds: [],
  ...more,
});

test.each([
  [[{ status: "pending" }], []],
  [[{}, { status: "pending" }], ["2026-03-02 checkout AUD 1 5000"]],
  [[{ refunds: [{ total: "-5.00" }] }, {}], ["2026-03-02 checkout AUD 1 4500"]],
  [[{ status: "cancelled" }, {}], []],
  [
    [{}, { id: 2, parent_id: 1, created_via: "wc_deposits" }],
    ["2026-03-02 checkout AUD 1 5000", "2026-03-02 wc_deposits AUD 1 5000"],
  ],
  [
    [{}, { id: 2, parent_id: 1, created_via: "other" }],
    ["2026-03-02 checkout AUD 1 5000", "unclear_order"],
  ],
])("WooCommerce statements %j of one second give %j, in either order", async (statements, expected) => {
  const files = statements.map((statement) => JSON.stringify([woo(statement)]));
  for (const order of [files, files.toReversed()])
    expect((await loadAll("woocommerce-json", order)).result).toEqual(expected);
});

test("an unclear child counts if the source says so, or if it is loaded as a fix", async () => {
  const files = [JSON.stringify([woo({ id: 2, parent_id: 1, created_via: "other" })])];
  const counted = ["2026-03-02 other AUD 1 5000"];
  expect((await loadAll("woocommerce-json", files, "unclear: count")).result).toEqual(counted);
  const { db } = await loadAll("woocommerce-json", files);
  await load(db, fixFile((await draftFix(db, {}, TESTER)).content).text, { source: "shop" });
  expect(await totalsOf(db)).toEqual(counted);
});

const charge = (event: object, more: object) => ({
  id: "evt_1",
  type: "charge.refunded",
  created: 1772445600,
  ...event,
  data: {
    object: {
      id: "ch_1",
      object: "charge",
      created: 1772445600,
      status: "succeeded",
      currency: "aud",
      captured: true,
      amount: 10000,
      amount_captured: 6000,
      amount_refunded: 0,
      ...more,
    },
  },
});

test.each([
  [{ type: "charge.captured" }, { amount_refunded: 4000 }, "2026-03-02 stripe AUD 1 6000"],
  [{ api_version: "2024-06-20" }, { amount_refunded: 4500 }, "2026-03-02 stripe AUD 1 5500"],
  [{ api_version: "2025-03-31.basil" }, { amount_refunded: 4500 }, "2026-03-02 stripe AUD 1 1500"],
  [{}, { amount_refunded: 1000 }, "2026-03-02 stripe AUD 1 5000"],
  [{}, { amount_refunded: 4500 }, "unclear_order"],
])("a Stripe charge that was captured in part, in %j with %j, is %s", async (event, more, expected) => {
  expect((await loadAll("stripe-events", [jsonLines(charge(event, more))])).result).toEqual([expected]);
});

test("a Stripe hold is no order, and its capture in the same second is", async () => {
  const hold = jsonLines(charge({ id: "evt_z" }, { captured: false, amount_captured: 0 }));
  expect((await loadAll("stripe-events", [hold])).result).toEqual([]);
  expect((await loadAll("stripe-events", [jsonLines(charge({}, {})), hold])).result).toEqual([
    "2026-03-02 stripe AUD 1 6000",
  ]);
});

test("Stripe's export leaves out holds and test payments, but not a paid row that lacks its id", async () => {
  const rows = ["ch_1,true,Live,Paid", "ch_2,false,Live,Paid", "ch_3,true,Test,Paid", ",true,Live,Paid"];
  const file = `id,Captured,Mode,Status,Created (UTC),Amount,Amount Refunded,Currency\n${rows.map((row) => `${row},2026-03-02 09:00,6.00,0.00,aud\n`).join("")}`;
  expect((await loadAll("stripe-csv", [file])).result).toEqual([
    "2026-03-02 stripe AUD 1 600",
    "missing_order_id",
  ]);
});

test("Square's empty reply is a file with no orders", async () => {
  const payment = {
    id: "p",
    created_at: AT,
    updated_at: AT,
    status: "COMPLETED",
    amount_money: { amount: 5 },
    total_money: { amount: 5, currency: "AUD" },
  };
  const { summaries } = await loadAll("square-payments", [
    JSON.stringify({ payments: [payment] }),
    "{}",
    "{}\n{}\n",
  ]);
  expect(summaries.map(({ input_rows }) => input_rows)).toEqual([1, 0, 0]);
});

test("two equal refunds of one Square sale both count, and once when the export comes in another zone", async () => {
  const file = (zone: string, hour: number) =>
    `Date,Time,Time Zone,Total Collected,Transaction ID,Event Type\n${[
      ["02", "$50.00", "Payment"],
      ["03", "-$5.00", "Refund"],
      ["04", "-$5.00", "Refund"],
    ]
      .map(([day, amount, type]) => `2026-03-${day},${hour}:00:00,${zone},${amount},T1,${type}\n`)
      .join("")}`;
  const { result } = await loadAll("square-csv", [file("Sydney", 21), file("Europe/London", 10)]);
  expect(result).toEqual([
    "2026-03-02 square AUD 1 5000",
    "2026-03-03 square AUD 1 -500",
    "2026-03-04 square AUD 1 -500",
  ]);
});

test("a Square refund counts once, though a spreadsheet has dropped its time's seconds", async () => {
  const HEADER = "Date,Time,Time Zone,Total Collected,Transaction ID,Event Type\n";
  const rows = (id: string, ...times: string[]) =>
    times.map((time) => `2026-03-03,${time},UTC,-$5.00,${id},Refund\n`).join("");
  const files = [
    rows("T1", "10:15:42") + rows("T2", "10:15") + rows("T3", "10:15", "10:15:42") + rows("T4", "10:15:10"),
    // T4 has two more refunds of its own: one in the same minute, and one on the next minute exactly.
    rows("T1", "10:15") + rows("T2", "10:15:42") + rows("T4", "10:15:40", "10:16:00"),
  ];
  const { db, result } = await loadAll(
    "square-csv",
    files.map((file) => HEADER + file),
  );
  expect(result).toEqual(["2026-03-03 square AUD 6 -3000", ...Array(3).fill("invalid_order_id")]);
  const { text } = fixFile((await draftFix(db, { source: "shop" }, TESTER)).content);
  expect(text).toContain("has lost its seconds");
  expect(await load(db, text, { source: "shop" })).toMatchObject({ new: 3 });
});

test("an Etsy order's adjusted total replaces its first, in either order, and 0.00 is no adjustment", async () => {
  const file = (adjusted: string) =>
    `Sale Date,Order ID,Full Name,Currency,Order Value,Order Total,Status,Order Net,Adjusted Order Total\n03/02/26,1,A B,USD,20.00,26.75,,23.95,${adjusted}\n`;
  expect((await loadAll("etsy-csv", [file("0.00")])).result).toEqual(["2026-03-02 etsy USD 1 2675"]);
  for (const files of [
    [file(""), file("20.00")],
    [file("20.00"), file("0.00")],
  ])
    expect((await loadAll("etsy-csv", files)).result).toEqual(["2026-03-02 etsy USD 1 2000"]);
});

test("one source takes both versions of Amazon's API, and counts an order once", async () => {
  const v0 = {
    AmazonOrderId: "1",
    PurchaseDate: AT,
    LastUpdateDate: AT,
    OrderStatus: "PartiallyShipped",
    SalesChannel: "Amazon.com",
    MarketplaceId: "M",
    OrderTotal: { Amount: "16.18", CurrencyCode: "USD" },
  };
  const order = {
    orderId: "1",
    createdTime: AT,
    lastUpdatedTime: AT,
    salesChannel: { channelName: "AMAZON", marketplaceId: "M", marketplaceName: "Amazon.com" },
    proceeds: { grandTotal: { amount: "16.18", currencyCode: "USD" } },
    fulfillment: { fulfillmentStatus: "PARTIALLY_SHIPPED" },
  };
  const others = [
    { ...order, orderId: "2", proceeds: undefined, fulfillment: { fulfillmentStatus: "CANCELLED" } },
    { ...order, orderId: "3", salesChannel: { channelName: "NON_AMAZON" } },
  ];
  const { db, summaries, result } = await loadAll("amazon-orders", [
    JSON.stringify({ orders: [order, ...others] }),
    JSON.stringify({ payload: { Orders: [v0] } }),
  ]);
  expect([summaries[1].ignored, result]).toEqual([1, ["2026-03-02 amazon.com USD 1 1618"]]);
  const bare = await load(db, JSON.stringify({ order: { ...order, fulfillment: undefined } }), {
    source: "shop",
  });
  expect(bare.error.message).toContain("includedData");
});

test("Amazon's flat report adds tax only where prices lack it, and leaves out cancelled lines", async () => {
  const rows = [
    ["1", "Shipped", "Amazon.com", '"Harbour mug', "Shipped", "USD", "20.00", "1.6", "5.00", "2.00"],
    ["1", "Shipped", "Amazon.com", 'Frame 8"', "Shipped", "USD", "10.00", "", "", "-1.00"],
    ["1", "Shipped", "Amazon.com", "Bowl", "Cancelled", "USD", "99.00", "", "", ""],
    ["2", "Shipped", "Amazon.co.uk", "Bowl", "Shipped", "GBP", "12.00", "2.00", "", ""],
    ["3", "Cancelled", "Amazon.com", "Bowl", "Cancelled", "", "", "", "", ""],
    ["4", "Shipped", "Non-Amazon", "Bowl", "Shipped", "", "", "", "", ""],
    ["5", "Shipped", "Amazon.com.mx", "Bowl", "Shipped", "MXN", "100.00", "16.00", "", ""],
  ];
  const header =
    "amazon-order-id order-status sales-channel product-name item-status currency item-price item-tax shipping-price item-promotion-discount purchase-date last-updated-date";
  const file = [header.split(" "), ...rows.map((row) => [...row, AT, AT])]
    .map((row) => `${row.join("\t")}\r\n`)
    .join("");
  const expected = ["2026-03-02 amazon.co.uk GBP 1 1200", "2026-03-02 amazon.com USD 1 3360"];
  const { db, result } = await loadAll("amazon-report", [file]);
  expect(result).toEqual([...expected, "unclear_order"]);

  const fix = fixFile((await draftFix(db, {}, TESTER)).content).text;
  expect(await load(db, fix, { source: "shop" })).toMatchObject({ new: 1, quarantined: 0 });
});

test("any events of a won Stripe dispute that include its last give its withdrawal and its reinstatement", async () => {
  const [taken, back] = [
    { id: "txn_1", amount: -5000, fee: 1500, created: 1772402400, currency: "usd" },
    { id: "txn_2", amount: 5000, fee: 0, created: 1775402400, currency: "usd" },
  ];
  const [closed, ...earlier] = [
    ["closed", back, taken],
    ["created"],
    ["funds_withdrawn", taken],
    ["funds_reinstated", taken, back],
  ].map(([type, ...balance_transactions], i) => ({
    id: `evt_${i}`,
    type: `charge.dispute.${type}`,
    created: 1776402400 + i,
    data: { object: { id: "du_1", object: "dispute", status: "won", amount: 5000, balance_transactions } },
  }));
  const settings = readingOf("name: shop\nextends: stripe-events");
  const hashesOf = async (file: string) =>
    new Set((await candidatesOf(file, settings)).flatMap(({ hash }) => hash ?? []));
  const alone = await hashesOf(JSON.stringify({ data: [closed] }, null, 2));
  for (let subset = 0; subset < 2 ** earlier.length; subset++)
    expect(await hashesOf(jsonLines(closed, ...earlier.filter((_, i) => (subset >> i) & 1)))).toEqual(alone);
  // The withdrawal follows the file's own rows, which keep their lines.
  const rows = await candidatesOf(jsonLines(closed, earlier[0]), settings);
  expect(rows.map(({ line, fields }) => `${line} ${fields?.order_id}`)).toEqual([
    "1 txn_2",
    "2 undefined",
    "3 txn_1",
  ]);

  const { db } = await migratedDatabase();
  await apply(db, "name: shop\nextends: stripe-events");
  await load(db, jsonLines(closed), { source: "shop" });
  const accounts = await readNamed(db, "accounts", { by: "day" });
  expect(
    accounts.rows.map(({ period, account, amount_cents }) => `${period} ${account} ${amount_cents}`),
  ).toEqual([
    "2026-03-01 dispute 5000",
    "2026-03-01 fee 1500",
    "2026-03-01 tender:stripe -6500",
    "2026-04-05 dispute -5000",
    "2026-04-05 tender:stripe 5000",
  ]);
  expect(await differencesIn(db)).toEqual([]);
});
