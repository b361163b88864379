import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { closeDatabase, openDatabase } from "@countonce/db";
import { readCrossedOrders, readRefusals, requireSource } from "@countonce/db/reads";
import { readDoubts } from "@countonce/pipeline/attention";
import { gather, storeWaitingBodies } from "@countonce/pipeline/gather";
import { LISTS } from "@countonce/pipeline/lists";
import {
  closePeriod,
  decideCrossedOrder,
  dismissRefusals,
  erase,
  hashForErasure,
  reload,
} from "@countonce/pipeline/operations";
import { createReceiver } from "@countonce/pipeline/webhooks";
import { LIMITS } from "@countonce/pipeline-core";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, onTestFinished, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { readPage } from "../support/lists.ts";
import { apply, differencesIn, directRunner, load, totalsOf } from "../support/pipeline.ts";
import { hmacOf, post, SECRET, SHOPIFY, sendAsShopify, shopifyOrder } from "../support/webhooks.ts";

const NOW = { actor: TESTER, preview: false };
const WOO =
  "name: shop\nextends: woocommerce-json\nwebhook: { verify: woocommerce, secret_env: SHOP_SECRET }";
const EMAIL = "forgotten@customer.example";

async function shop(yaml = SHOPIFY, secret = SECRET) {
  const { db, sql, url: databaseUrl } = await migratedDatabase();
  await apply(db, yaml);
  const receiver = { db };
  const server = createServer(createReceiver({ database: () => receiver.db, env: { SHOP_SECRET: secret } }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    db,
    sql,
    url,
    databaseUrl,
    receiver,
    async sendAsWoo(topic: string, content: object, signedWith = secret) {
      const body = JSON.stringify(content);
      const headers = {
        "x-wc-webhook-topic": `order.${topic}`,
        "x-wc-webhook-signature": hmacOf(body, signedWith),
      };
      return (await post(`${url}/hooks/shop`, body, headers)).status;
    },
    async gathered() {
      do await gather(directRunner(db), "shop", new AbortController().signal);
      while ((await sql`select from countonce.webhook_bodies`).length > 0);
      return totalsOf(db, "shop");
    },
    doubts: async (filters = { to: "2026-03-02" }) =>
      (await readDoubts(db, filters))
        .filter(({ label }) => label === "webhooks")
        .map(({ kind, count }) => `${count} ${kind}`),
  };
}

const wooOrder = (id: number, total = "10.00", modified = "2026-03-02T10:00:00") => ({
  id,
  date_created_gmt: "2026-03-02T10:00:00",
  date_modified_gmt: modified,
  status: "processing",
  currency: "AUD",
  total,
  created_via: "checkout",
});

/** 3,000 lines of A$1, which its fulfilment and its refund of 1,000 lines repeat. */
function largeOrder(id: number) {
  const line_items = Array.from({ length: 3000 }, (_, i) => ({
    id: i + 1,
    title: `Item ${i}`,
    price: "1.00",
    quantity: 1,
    properties: Array.from({ length: 12 }, (_, n) => ({ name: `Option ${n}`, value: "x".repeat(85) })),
  }));
  const refund = {
    id: 7,
    created_at: "2026-03-03T10:00:00Z",
    transactions: [{ kind: "refund", status: "success", amount: "1000.00" }],
    refund_line_items: line_items.slice(0, 1000).map((line_item) => ({
      line_item_id: line_item.id,
      quantity: 1,
      subtotal: "1.00",
      total_tax: "0.00",
      line_item,
    })),
  };
  return JSON.stringify(
    shopifyOrder(id, {
      email: EMAIL,
      financial_status: "partially_refunded",
      updated_at: refund.created_at,
      total_price: "3000.00",
      current_total_price: "2000.00",
      line_items,
      fulfillments: [{ line_items }],
      refunds: [refund],
    }),
  );
}

test("orders of 10 MB load as webhooks and from a file, and count once", async () => {
  const { db, url, gathered, doubts } = await shop();
  const bodies = [largeOrder(1), largeOrder(2), shopifyOrder(3)];
  expect(largeOrder(1).length).toBeGreaterThan(10_000_000);
  expect(await Promise.all(bodies.map((body) => sendAsShopify(url, body)))).toEqual([200, 200, 200]);
  expect([await gathered(), await doubts()]).toEqual([["2026-03-02 web AUD 3 410000"], []]);
  expect(await load(db, `{"orders":[${bodies[0]}]}`, { source: "shop" })).toMatchObject({
    new: 0,
    ignored: 1,
  });
  expect(await differencesIn(db)).toEqual([]);
});

test("the shop's refused webhook stops a close until it is dismissed, and a stranger's stops none", async () => {
  const { db, sql, url, gathered, doubts } = await shop();
  const tooLarge = Buffer.alloc(LIMITS.webhookBytes + 1);
  await sendAsShopify(url, shopifyOrder(1));
  await gathered();
  for (const [body, status] of [
    [tooLarge, 413],
    [shopifyOrder(2), 401],
  ] as const)
    expect(await sendAsShopify(url, body, "orders/create", "a guess")).toBe(status);
  await expect.poll(doubts).toEqual(["2 unverified_webhooks"]);
  await closePeriod(db, "2026-02", NOW);

  expect(await sendAsShopify(url, tooLarge)).toBe(413);
  await sendAsShopify(url, shopifyOrder(1));
  await gathered();
  expect(await doubts()).toEqual(["1 refused_webhooks", "2 unverified_webhooks"]);
  await expect(closePeriod(db, "2026-03-02", NOW)).rejects.toThrow("1 refused webhook");

  const dismiss = (options: object) =>
    dismissRefusals(db, "shop", { ...NOW, note: "Loaded the export", ...options });
  const stale = await dismiss({ preview: true });
  await sendAsShopify(url, shopifyOrder(1), "orders/delete");
  await expect(dismiss({ token: stale.token })).rejects.toMatchObject({ code: "preview_changed" });
  const { token } = await dismiss({ preview: true });
  await sendAsShopify(url, {}, "orders/create", "a guess");
  await expect.poll(doubts).toEqual(["2 refused_webhooks", "3 unverified_webhooks"]);
  await dismiss({ token });
  expect(await doubts()).toEqual([]);
  expect(
    await sql`select description, note from countonce.actions where description like 'dismissed%'`,
  ).toEqual([
    { description: "dismissed 2 refused webhooks and 3 unverified webhooks", note: "Loaded the export" },
  ]);
  await closePeriod(db, "2026-03-02", NOW);
});

test("a webhook that WooCommerce sent during an outage is a refusal once Postgres is back", async () => {
  const { db, databaseUrl, receiver, sendAsWoo } = await shop(WOO);
  await sendAsWoo("created", wooOrder(1));
  receiver.db = openDatabase(databaseUrl);
  await closeDatabase(receiver.db, 0);
  expect(await sendAsWoo("created", wooOrder(2))).toBe(503);
  receiver.db = db;
  await expect.poll(() => readRefusals(db)).toMatchObject([{ is_genuine: true, deliveries: 1 }]);
});

test.each([
  [" spaced ", " spaced "],
  [" spaced \n", " spaced "],
  ["padded \n", "padded"],
])("the secret %j verifies what %j signed", async (secret, signedWith) => {
  const { sendAsWoo } = await shop(WOO, secret);
  expect(await sendAsWoo("created", wooOrder(1), signedWith)).toBe(200);
});

test("a signed body that is sent again under another topic changes no total", async () => {
  const shopify = await shop();
  await sendAsShopify(shopify.url, shopifyOrder(1));
  for (const body of [shopifyOrder(1), { id: 1, admin_graphql_api_id: "gid://shopify/Product/1" }, "null"])
    expect(await sendAsShopify(shopify.url, body, "orders/delete")).toBe(400);
  expect(await shopify.gathered()).toEqual(["2026-03-02 web AUD 1 10000"]);

  const { sendAsWoo, gathered } = await shop(WOO);
  await sendAsWoo("created", wooOrder(1));
  await sendAsWoo("updated", wooOrder(1, "7.00", "2026-03-03T10:00:00"));
  expect(await sendAsWoo("deleted", wooOrder(1))).toBe(400);
  await sendAsWoo("restored", wooOrder(1));
  for (const topic of ["updated", "restored"]) await sendAsWoo(topic, { id: 1 });
  expect(await gathered()).toEqual(["2026-03-02 checkout AUD 1 700"]);
});

test("a deletion and a restoration within minutes hold the order in doubt, until a later statement or a decision", async () => {
  const { db, sql, sendAsWoo, gathered, doubts } = await shop(WOO);
  const crossed = async () =>
    (await readCrossedOrders(db)).map(({ order_id, stands_as }) => `${order_id} ${stands_as}`);
  for (const id of [1, 2, 3, 4, 5]) await sendAsWoo("created", wooOrder(id));
  await sendAsWoo("deleted", { id: 5 });
  await sql`update countonce.webhook_bodies set received_at = received_at - interval '11 minutes'`;
  for (const id of [1, 2]) await sendAsWoo("deleted", { id });
  await gathered();
  for (const id of [1, 2, 3, 4, 5]) await sendAsWoo("restored", wooOrder(id));
  for (const id of [3, 4]) await sendAsWoo("deleted", { id });
  expect(await gathered()).toEqual(["2026-03-02 checkout AUD 3 3000"]);
  expect(await crossed()).toEqual(["1 restored", "2 restored", "3 deleted", "4 deleted"]);
  expect([await doubts(), await doubts({ to: "2026-03-01" })]).toEqual([["4 crossed_orders"], []]);
  await expect(closePeriod(db, "2026-03-02", NOW)).rejects.toThrow("4 orders both deleted and restored");

  const decide = (order: string, as) =>
    decideCrossedOrder(db, { source: "shop", order, as }, "I looked", TESTER);
  await decide("1", "restored");
  await decide("2", "deleted");
  await decide("3", "deleted");
  await expect(decide("4", "restored")).rejects.toThrow("save it once more");
  await expect(decide("5", "deleted")).rejects.toThrow("is not in doubt");
  await sendAsWoo("updated", wooOrder(4, "4.00", new Date(Date.now() + 2000).toISOString().slice(0, 19)));
  expect([await gathered(), await crossed()]).toEqual([["2026-03-02 checkout AUD 3 2400"], []]);
  expect(
    await sql`select from countonce.actions where description like 'decided%' and note = 'I looked'`,
  ).toHaveLength(3);
  await reload(db, parseSourceFile(WOO, "shop.yaml"), WOO, NOW);
  expect([await gathered(), await crossed()]).toEqual([["2026-03-02 checkout AUD 3 2400"], []]);
});

test("an erased customer's restoration is not taken before the deletion that still waits", async () => {
  const { db, sendAsWoo, gathered } = await shop(WOO);
  await erase(db, await hashForErasure(db, [EMAIL], TESTER), NOW);
  const order = { ...wooOrder(1), billing: { email: EMAIL } };
  await sendAsWoo("created", order);
  await sendAsWoo("deleted", { id: 1 });
  await sendAsWoo("restored", order);
  expect(await gathered()).toEqual(["2026-03-02 checkout AUD 1 1000"]);
});

const FIELDS =
  "fields: { order_id: id, ordered_at: created_at, amount: total_price, currency: currency, channel: source_name, status: { value: completed } }";

test.each([
  ["extends: shopify-csv", []],
  [`snapshot: true\n${FIELDS}`, []],
  [`lines: sum\n${FIELDS}`, []],
  ["extends: shopify-json", ["2026-03-02 web AUD 2 20000"]],
])(
  "webhooks that wait while their source takes none any more hold up nothing: %j",
  async (settings, totals) => {
    const { db, sql, url, gathered } = await shop();
    await sendAsShopify(url, shopifyOrder(1));
    await storeWaitingBodies(db, await requireSource(db, "shop"));
    await sendAsShopify(url, shopifyOrder(2, { email: EMAIL }));
    await apply(db, `name: shop\n${settings}`);
    await erase(db, await hashForErasure(db, [EMAIL], TESTER), NOW);

    expect(await gathered()).toEqual(totals);
    expect(await sql`select from countonce.webhook_batches`).toHaveLength(0);
    expect((await readPage(db, LISTS.quarantine, {})).rows).toMatchObject(
      Array(totals.length > 0 ? 0 : 2).fill({ message: expect.stringContaining("takes none") }),
    );
    expect(
      await sql`select from countonce.quarantine_records where original like ${`%${EMAIL}%`}`,
    ).toHaveLength(0);
    await reload(db, parseSourceFile(SHOPIFY, "shop.yaml"), SHOPIFY, NOW);
    expect(await differencesIn(db)).toEqual([]);
    // Nothing is left of a quarantined body that held an erased value.
    expect(await totalsOf(db, "shop")).toEqual(totals.length > 0 ? totals : ["2026-03-02 web AUD 1 10000"]);
  },
);
