import { createReadStream, readFileSync } from "node:fs";
import { readNamed } from "@countonce/pipeline/report";
import { proposeSource } from "@countonce/pipeline/source-proposal";
import { expect, test } from "vitest";
import { migratedDatabase } from "../support/database.ts";
import { apply, load, totalsOf } from "../support/pipeline.ts";
import { publicData } from "./data.ts";

// The vendors' own examples, and for Stripe those of stripe-ruby-mock. The totals were worked out from reading the files.
test.each([
  [
    "shopify-json",
    { "shopify/order.json": "committed", "shopify/orders.json": "held" },
    ["2008-01-10 web USD 1 40994"],
  ],
  // It is partly refunded, and does not say by how much.
  ["shopify-json", { "shopify/orders.json": "held" }, []],
  [
    "woocommerce-json",
    {
      "woocommerce/update-an-order.json": "committed",
      "woocommerce/list-all-orders.json": "committed",
      "woocommerce/retrieve-an-order.json": "committed",
    },
    ["2017-03-21 checkout USD 1 2000", "2017-03-22 rest-api USD 1 2935"],
  ],
  [
    "square-payments",
    {
      "square/PaymentUpdatedEvent.json": "committed",
      "square/PaymentCreatedEvent.json": "committed",
      "square/ListPaymentsResponse.json": "committed",
    },
    ["2020-11-22 square USD 1 100", "2021-10-13 square USD 1 555"],
  ],
  // These share one placeholder event id. They are test charges, so they are loaded as if they were live.
  [
    "stripe-events",
    { "stripe/charge.captured.json": "committed", "stripe/charge.refunded.json": "held" },
    ["2022-03-26 stripe USD 1 100"],
  ],
  ["stripe-events", { "stripe/charge.succeeded.json": "committed" }, ["2022-03-26 stripe USD 1 2000"]],
  ["stripe-events", { "stripe/charge.refunded.json": "committed" }, []],
  ["stripe-events", { "stripe/charge.failed.json": "committed" }, []],
  [
    "amazon-orders",
    { "amazon/getOrders-v0-sandbox.json": "committed" },
    ["1970-01-19 amazon.com USD 2 2202"],
  ],
])("%s is recognised in, and loads, %j", async (preset, files, totals) => {
  const { db, sql } = await migratedDatabase();
  await apply(db, `name: shop\nextends: ${preset}`);
  for (const [name, outcome] of Object.entries(files)) {
    const path = publicData("vendors", name);
    expect((await proposeSource(() => createReadStream(path), {})).preset).toBe(preset);
    expect(
      await load(db, readFileSync(path, "utf8").replaceAll('"livemode": false', '"livemode": true'), {
        source: "shop",
      }),
    ).toMatchObject({
      status: "committed",
      quarantined: Number(outcome === "held"),
    });
  }

  expect(await totalsOf(db)).toEqual(totals);
  const kept = await sql`select details, reference, dimensions, parts from countonce.ledger`;
  expect(JSON.stringify(kept)).not.toMatch(/@|address|card|phone/i);
});

// Each account is a key of the file, or the sum of one over its orders.
test.each([
  ["shopify-json", "shopify/order.json", { goods: -39800, tax: -1194, "tender:authorize_net": 40994 }],
  [
    "woocommerce-json",
    "woocommerce/list-all-orders.json",
    { goods: -4700, returns: 1900, shipping: -2000, tax: -135, "tender:bacs": 4935 },
  ],
  ["square-payments", "square/ListPaymentsResponse.json", { "goods:tax_unknown": -555, "tender:card": 555 }],
  ["stripe-events", "stripe/charge.succeeded.json", { "goods:tax_unknown": -2000, "tender:stripe": 2000 }],
  [
    "amazon-orders",
    "amazon/getOrders-v0-sandbox.json",
    { "goods:tax_unknown": -2202, "tender:amazon": 2202 },
  ],
])("%s gives the accounts of %s", async (preset, name, accounts) => {
  const { db } = await migratedDatabase();
  await apply(db, `name: shop\nextends: ${preset}`);
  const content = readFileSync(publicData("vendors", name), "utf8");
  await load(db, content.replaceAll('"livemode": false', '"livemode": true'), { source: "shop" });
  const { rows } = await readNamed(db, "accounts", {});
  expect(Object.fromEntries(rows.map((row) => [row.account, Number(row.amount_cents)]))).toEqual(accounts);
});
