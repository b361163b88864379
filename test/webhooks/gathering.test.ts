import { createHmac } from "node:crypto";
import { requireBatch, requireSource } from "@countonce/db/reads";
import { readDoubts } from "@countonce/pipeline/attention";
import { gather, storeWaitingBodies } from "@countonce/pipeline/gather";
import { LISTS } from "@countonce/pipeline/lists";
import {
  applyBatch,
  draftFix,
  erase,
  fixFile,
  hashForErasure,
  prune,
  reload,
  removeSource,
  revert,
  verify,
} from "@countonce/pipeline/operations";
import { LIMITS } from "@countonce/pipeline-core";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { readPage } from "../support/lists.ts";
import { apply, directRunner, load, totalsOf } from "../support/pipeline.ts";
import {
  hmacOf,
  post,
  SECRET,
  SHOPIFY,
  sendAsShopify,
  shopifyOrder,
  startHooks,
} from "../support/webhooks.ts";

const NOW = { actor: TESTER, preview: false };
const LATER = { updated_at: "2026-04-20T10:00:00Z" };
const STANDARD_SECRET = Buffer.from(SECRET).toString("base64");

async function shop(yaml = SHOPIFY) {
  const { db, sql, url: databaseUrl } = await migratedDatabase();
  await apply(db, yaml);
  const { url } = await startHooks(databaseUrl, { SHOP_SECRET: SECRET, STANDARD_SECRET });
  const totals = () => totalsOf(db, "shop");
  async function send(body: string, headers: Record<string, string>) {
    expect((await post(`${url}/hooks/shop`, body, headers)).status).toBe(200);
  }
  return {
    db,
    sql,
    url,
    totals,
    send,
    sendAsStandard(content: object) {
      const [body, now] = [JSON.stringify(content), new Date()];
      return send(body, {
        "webhook-id": "m",
        "webhook-timestamp": String(Math.floor(+now / 1000)),
        "webhook-signature": new Webhook(STANDARD_SECRET).sign("m", now, body),
      });
    },
    /** Loads what has arrived, and gives the totals. */
    async gathered() {
      await gather(directRunner(db), "shop", new AbortController().signal);
      expect(
        await sql`select from countonce.webhook_bodies union all select from countonce.webhook_batches`,
      ).toHaveLength(0);
      return totals();
    },
    held: async () =>
      (await readPage(db, LISTS.quarantine, {})).rows.map(({ reason, message }) => `${reason}: ${message}`),
    async expectSameAfterReload() {
      const before = await totals();
      await reload(db, parseSourceFile(yaml, "shop.yaml"), yaml, NOW);
      expect([await totals(), (await verify(db)).flatMap(({ examples }) => examples)]).toEqual([before, []]);
    },
  };
}

test("a shop's webhooks and its exports count once, and their batches replay and revert like any other", async () => {
  const { db, sql, url, gathered, totals, expectSameAfterReload } = await shop();
  const refunded = shopifyOrder(1, {
    ...LATER,
    financial_status: "partially_refunded",
    current_total_price: "70.00",
  });
  for (const order of [refunded, shopifyOrder(1), shopifyOrder(2), shopifyOrder(2)])
    await sendAsShopify(url, order);
  await sendAsShopify(url, { id: 9, order_id: 1, transactions: [{ amount: "30.00" }] }, "refunds/create");
  expect(await gathered()).toEqual(["2026-03-02 web AUD 2 17000"]);
  expect(
    await load(db, JSON.stringify({ orders: [1, 2, 3].map((id) => shopifyOrder(id)) }), { source: "shop" }),
  ).toMatchObject({ new: 1, ignored: 2 });
  await sendAsShopify(url, shopifyOrder(3), "orders/paid");
  expect(await gathered()).toEqual(["2026-03-02 web AUD 3 27000"]);
  await gathered();
  const runs = await sql`select batch_id, actor, input_rows, "new" from countonce.runs order by id`;
  expect(runs).toMatchObject([
    { actor: "webhooks", input_rows: 4, new: 3 },
    { actor: "test" },
    { actor: "webhooks", input_rows: 1, new: 0 },
  ]);
  expect((await readPage(db, LISTS.runs, { routine: "hide" })).rows).toMatchObject([{ run_id: 2 }]);

  const batch = await requireBatch(db, runs[0].batch_id);
  await revert(db, batch, NOW);
  expect(await totals()).toEqual(["2026-03-02 web AUD 3 30000"]);
  await applyBatch(directRunner(db), { batch, actor: TESTER });
  expect(await totals()).toEqual(["2026-03-02 web AUD 3 27000"]);
  await expectSameAfterReload();
});

test("Shopify's deletion cancels an order for good, whenever it arrives", async () => {
  const { db, url, gathered, held, expectSameAfterReload } = await shop();
  const long = "820982911946154508";
  const remove = (id: number | string) => sendAsShopify(url, `{"id":${id}}`, "orders/delete");
  await remove(1);
  expect(await gathered()).toEqual([]);
  for (const id of [1, 2, 3, 4]) await sendAsShopify(url, shopifyOrder(id));
  for (const id of [long, "820982911946154509"])
    await sendAsShopify(url, JSON.stringify(shopifyOrder(5)).replace(":5,", `:${id},`));
  await remove(2);
  expect(await gathered()).toEqual(["2026-03-02 web AUD 4 40000"]);
  for (const id of [3, 3, long]) await remove(id);
  await sendAsShopify(url, shopifyOrder(1, { updated_at: new Date(Date.now() + 86_400_000).toISOString() }));
  expect(await gathered()).toEqual(["2026-03-02 web AUD 2 20000"]);
  expect(await load(db, JSON.stringify([shopifyOrder(2, LATER)]), { source: "shop" })).toMatchObject({
    new: 1,
    groups_changed: 0,
  });
  expect([await held(), await readDoubts(db, {})]).toEqual([[], []]);
  expect((await readPage(db, LISTS.entries, {})).rows.map(({ order_id }) => order_id).sort()).toEqual([
    "4",
    "820982911946154509",
  ]);
  await expectSameAfterReload();
});

test("WooCommerce's deletion outranks all that came before it, until the order is restored", async () => {
  const { send, gathered, held, expectSameAfterReload } = await shop(
    "name: shop\nextends: woocommerce-json\nwebhook: { verify: woocommerce, secret_env: SHOP_SECRET }",
  );
  const order = (id: number, modified = "2026-03-02T10:00:00", total = "10.00") => ({
    id,
    date_created_gmt: "2026-03-02T10:00:00",
    date_modified_gmt: modified,
    status: "processing",
    currency: "AUD",
    total,
    created_via: "checkout",
  });
  const deliver = (topic: string, content: object) =>
    send(JSON.stringify(content), {
      "x-wc-webhook-topic": topic,
      "x-wc-webhook-signature": hmacOf(JSON.stringify(content)),
    });
  await deliver("order.deleted", { id: 1 });
  for (const id of [1, 2]) await deliver("order.created", order(id));
  await deliver("order.updated", order(1, "2026-03-09T10:00:00"));
  await deliver("product.deleted", { id: 2 });
  expect(await gathered()).toEqual(["2026-03-02 checkout AUD 1 1000"]);
  await deliver("order.restored", order(1));
  expect(await gathered()).toEqual(["2026-03-02 checkout AUD 2 2000"]);
  await deliver("order.updated", order(1, new Date(Date.now() + 2000).toISOString().slice(0, 19), "15.00"));
  for (const topic of ["order.deleted", "order.restored", "order.deleted"])
    await deliver(topic, topic.endsWith("restored") ? order(2) : { id: 2 });
  expect([await gathered(), await held()]).toEqual([["2026-03-02 checkout AUD 1 1500"], []]);
  await expectSameAfterReload();
});

test("Stripe's refund and dispute count once although each comes as two events, and a refund that failed is held", async () => {
  const { sql, send, gathered, held } = await shop(
    "name: shop\nextends: stripe-events\nwebhook: { verify: stripe, secret_env: SHOP_SECRET }",
  );
  const charge = {
    id: "ch_1",
    object: "charge",
    created: 1772445600,
    amount: 5000,
    amount_captured: 5000,
    captured: true,
    currency: "aud",
    status: "succeeded",
  };
  const failed = {
    id: "re_2",
    object: "refund",
    amount: 700,
    currency: "aud",
    charge: "ch_1",
    status: "failed",
  };
  const taken = { id: "txn_1", amount: -3500, fee: 2500, currency: "aud", created: charge.created + 1000 };
  const back = { ...taken, id: "txn_2", amount: 3500, fee: 0, created: charge.created + 2000 };
  const dispute = { id: "du_1", object: "dispute", balance_transactions: [taken, back] };
  const events = [
    ["charge.dispute.created", { ...dispute, balance_transactions: [] }, 999],
    ["charge.dispute.closed", dispute, 2000],
    ["charge.refunded", { ...charge, amount_refunded: 1500 }, 900],
    ["refund.created", { id: "re_1", object: "refund", amount: 1500, charge: "ch_1" }, 900],
    ["payment_intent.succeeded", { ...charge, id: "pi_1", object: "payment_intent" }, 0],
    ["refund.updated", { ...failed, status: "succeeded" }, 950],
    ["refund.updated", failed, 990],
    ["refund.failed", failed, 990],
    ["charge.succeeded", { ...charge, amount_refunded: 0 }, 0],
  ] as const;
  for (const [type, object, after] of events) {
    const [body, t] = [
      JSON.stringify({
        id: `evt_${type}`,
        type,
        created: charge.created + after,
        livemode: true,
        data: { object },
      }),
      Math.floor(Date.now() / 1000),
    ];
    await send(body, {
      "stripe-signature": `t=${t},v1=${createHmac("sha256", SECRET).update(`${t}.${body}`).digest("hex")}`,
    });
  }
  expect([await gathered(), await held()]).toEqual([
    ["2026-03-02 stripe AUD 1 3500"],
    Array(2).fill(expect.stringMatching(/^unclear_order: .*"re_2" of A\$7.00 was not paid/)),
  ]);
  expect(
    await sql`select rows::int, amount_cents::int, fee_cents::int from countonce.statement_sums where type = 'dispute'`,
  ).toEqual([{ rows: 2, amount_cents: 0, fee_cents: 2500 }]);
});

test("Square's refund counts through its payment, and one that has none is held", async () => {
  const { sql, url, send, gathered, held } = await shop(
    "name: shop\nextends: square-payments\nwebhook: { verify: square, secret_env: SHOP_SECRET }",
  );
  const money = (amount: number) => ({ amount, currency: "AUD" });
  const payment = {
    id: "p1",
    created_at: "2026-03-02T10:00:00Z",
    updated_at: "2026-03-02T10:00:00Z",
    status: "COMPLETED",
    total_money: money(5000),
  };
  const refund = { id: "r1", status: "COMPLETED", amount_money: money(1500) };
  for (const [type, object] of [
    ["payment.updated", { payment: { ...payment, ...LATER, refunded_money: money(1500) } }],
    ["refund.updated", { refund: { ...refund, payment_id: "p1" } }],
    ["refund.updated", { refund: { ...refund, id: "r2", unlinked: true } }],
    ["refund.created", { refund: { ...refund, id: "r2", unlinked: true } }],
    ["payment.created", { payment }],
  ]) {
    const body = JSON.stringify({ type, event_id: "e", data: { object } });
    await send(body, { "x-square-hmacsha256-signature": hmacOf(`${url}/hooks/shop${body}`) });
  }
  expect([await gathered(), await held()]).toEqual([
    ["2026-03-02 square AUD 1 3500"],
    Array(2).fill(expect.stringContaining('"r2" of A$15.00 against no payment')),
  ]);
  expect(await sql`select from countonce.quarantine_problems`).toHaveLength(1);
});

const UNREADABLE = [
  "PK\x03\x04 no archive",
  Buffer.from([0x1f, 0x8b, 8, 0]),
  "",
  "{}",
  "[]",
  "id,total\n7,5",
  '{"id": 7, "total_price": "1',
  '{"id":7,"id":8}',
  '{"id":"\\u0000"}',
  `{"a":${"[".repeat(100)}${"]".repeat(100)}}`,
  JSON.stringify(Object.fromEntries(Array.from({ length: 1001 }, (_, i) => [`k${i}`, 1]))),
  Buffer.from(JSON.stringify(shopifyOrder(7, { name: "Zoë" })), "latin1"),
  Buffer.alloc(LIMITS.rowBytes, 1),
  JSON.stringify({ hello: "world" }),
  JSON.stringify(shopifyOrder(7, { created_at: "03/04/2026 10:00 +00:00" })),
  JSON.stringify(shopifyOrder(7, { created_at: "2026-03-02 10:00" })),
  JSON.stringify({ id: "Total", total_price: "1.00" }),
];

test.each(["together", "each alone"])(
  "bodies that cannot be read go to quarantine and hold up no other: %s",
  async (how) => {
    const { db, sql, url, gathered, held, expectSameAfterReload } = await shop();
    for (const body of UNREADABLE) {
      expect(await sendAsShopify(url, body)).toBe(200);
      if (how === "each alone") await gathered();
    }
    await sendAsShopify(url, shopifyOrder(1, { countonce_fix: `fix-1line-${"0".repeat(64)}` }));
    await sendAsShopify(url, shopifyOrder(1, { total_price: "5.00" }));
    await sendAsShopify(url, shopifyOrder(2, { total_price: "lots" }));
    await sendAsShopify(url, shopifyOrder(3, { note: "x".repeat(LIMITS.webhookBytes - 300) }));
    expect(await gathered()).toEqual(["2026-03-02 web AUD 2 20000"]);
    expect(await sql`select status, sum(quarantined)::int as rows from countonce.runs group by 1`).toEqual([
      { status: "committed", rows: UNREADABLE.length + 2 },
    ]);
    expect((await held()).join("\n")).toMatch(/payload_conflict/);
    // They can span the turn of an hour.
    expect((await sql`select from countonce.alerts`).length).toBeOneOf([1, 2]);

    const draft = await draftFix(db, { reason: "invalid_amount" }, TESTER);
    await load(db, fixFile(draft.content).text.replace("lots", "1.00"), { source: "shop" });
    expect(await gathered()).toEqual(["2026-03-02 web AUD 3 20100"]);
    await expectSameAfterReload();
  },
);

test("an erased customer in a batch of webhooks costs it no order, deletion or unreadable body", async () => {
  const { db, sql, url, gathered, expectSameAfterReload } = await shop();
  const email = "forgotten@customer.example";
  const sendAll = async (first: number) => {
    for (const body of [
      `broken ${email}`,
      ...UNREADABLE,
      shopifyOrder(first, { email }),
      shopifyOrder(first + 1),
      shopifyOrder(first + 2, { email }),
    ])
      await sendAsShopify(url, body);
    await sendAsShopify(url, { id: first + 2 }, "orders/delete");
  };
  await sendAll(10);
  await erase(db, await hashForErasure(db, [email], TESTER), NOW);
  await sendAll(20);
  expect(await gathered()).toEqual(["2026-03-02 web AUD 4 40000"]);
  expect(await sql`select status, sum(quarantined)::int as rows from countonce.runs group by 1`).toEqual([
    { status: "committed", rows: 2 * (UNREADABLE.length + 1) },
  ]);
  expect(
    await sql`select from countonce.quarantine_records where original like ${`%${email}%`}`,
  ).toHaveLength(0);
  await expectSameAfterReload();
});

test("a body is judged by itself: it may lack a key, a misspelt one is named, and mended settings bring it in", async () => {
  const fields =
    "{ order_id: id, ordered_at: at, updated_at: changed_at, amount: total, channel: { value: app }, status: { value: completed }, currency: { value: AUD } }";
  const yaml = `name: shop\nrecords: data\nfields: ${fields}\nwebhook: { verify: standard, secret_env: STANDARD_SECRET }`;
  const { db, sendAsStandard, gathered, held, totals } = await shop(yaml);
  const at = "2026-03-02T10:00:00Z";
  for (const data of [
    { id: "a", at, total: 1 },
    { id: "b", at, total: 2, changed_on: at },
    { id: "c", at: "2026-03-02 10:00", total: 4 },
    undefined,
  ]) {
    await sendAsStandard({ type: "order.paid", data });
  }
  expect(await gathered()).toEqual(["2026-03-02 app AUD 1 100"]);
  expect(await held()).toEqual(
    [/"changed_at".*"changed_on"/, /time_zone/, /no single array or object at "data"/].map((cause) =>
      expect.stringMatching(cause),
    ),
  );
  const mended = `${yaml}\ntime_zone: UTC`;
  await reload(db, parseSourceFile(mended, "shop.yaml"), mended, NOW);
  expect(await totals()).toEqual(["2026-03-02 app AUD 2 500"]);
});

test("`where` chooses among events, and a body that lacks its key is held", async () => {
  const fields =
    "{ order_id: data.id, ordered_at: data.at, updated_at: timestamp, amount: data.total, channel: { value: app }, status: { value: completed }, currency: { value: AUD } }";
  const { db, sendAsStandard, gathered, held } = await shop(
    `name: shop\nwhere: { type: [order.paid] }\nfields: ${fields}\nwebhook: { verify: standard, secret_env: STANDARD_SECRET }`,
  );
  const at = "2026-03-02T10:00:00Z";
  for (const [id, type] of [
    ["a", "order.paid"],
    ["b", "cart.saved"],
    ["c", undefined],
  ])
    await sendAsStandard({ type, timestamp: at, data: { id, at, total: 1 } });
  expect(await removeSource(db, "shop", { ...NOW, preview: true })).toMatchObject({ waiting_webhooks: 3 });
  expect([await gathered(), await held()]).toEqual([
    ["2026-03-02 app AUD 1 100"],
    [expect.stringContaining('no value at "type"')],
  ]);

  // A file cannot pass for a webhook's deletion.
  const posing = {
    countonce_webhook: `deleted ${at}`,
    type: "order.paid",
    timestamp: "2026-03-03T10:00:00Z",
    data: { id: "a", at, total: 2 },
  };
  await load(db, JSON.stringify([posing]), { source: "shop" });
  expect(await gathered()).toEqual(["2026-03-02 app AUD 1 200"]);
});

test("a batch that waits outlasts a prune and a change of its source, and casts doubt on the totals once it is overdue", async () => {
  const { db, sql, url, gathered } = await shop();
  await sendAsShopify(url, shopifyOrder(1, { created_at: "2026-03-02T20:00:00Z" }));
  await storeWaitingBodies(db, await requireSource(db, "shop"));
  await sendAsShopify(url, shopifyOrder(2));
  expect(await readDoubts(db, {})).toEqual([]);
  for (const table of ["webhook_bodies", "webhook_batches"])
    await sql.unsafe(`update countonce.${table} set received_at = now() - interval '2 minutes'`);
  expect(await readDoubts(db, {})).toMatchObject([{ kind: "waiting_webhooks", source: "shop", count: 2 }]);
  expect(await prune(db, "0s", NOW)).toMatchObject({ files: 0 });
  await apply(db, `${SHOPIFY}time_zone: Australia/Sydney`);
  expect(await gathered()).toEqual(["2026-03-02 web AUD 1 10000", "2026-03-03 web AUD 1 10000"]);
});

test.each([
  [
    "extends: shopify-csv\nwebhook: { verify: shopify, secret_env: A }",
    "cannot be set together with `snapshot`",
  ],
  ["webhook: { verify: shopify, secret_env: shpss_0a1b }", "The secret itself does not go here"],
  ["webhook: { verify: shopfy, secret_env: A }", "Did you mean `shopify`?"],
  ["extends: shopify-json\nwebhook: { verify: stripe, secret_env: A }", "names another vendor"],
])("%s is refused", (settings, message) => {
  expect(() => parseSourceFile(`name: shop\n${settings}`, "shop.yaml")).toThrow(message);
});
