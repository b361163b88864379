import { once } from "node:events";
import { request } from "node:http";
import { readWebhookStates } from "@countonce/db/reads";
import { LIMITS } from "@countonce/pipeline-core";
import "@shopify/shopify-api/adapters/node";
import { createSHA256HMAC } from "@shopify/shopify-api/runtime";
import { WebhooksHelper } from "square";
import { Webhook } from "standardwebhooks";
import Stripe from "stripe";
import { expect, test } from "vitest";
import { closedDoorTo } from "../console/harness.ts";
import { migratedDatabase } from "../support/database.ts";
import { apply } from "../support/pipeline.ts";
import {
  hmacOf,
  post,
  SECRET,
  SHOPIFY,
  sendAsShopify,
  shopifyOrder,
  startHooks,
} from "../support/webhooks.ts";

const BODY = '{ "id": 820982911946154508,\r\n "name": "Zoë ☕" }';
const [NEW, OLD, WRONG] = ["new", "old", "wrong"].map(
  (word) => `whsec_${Buffer.from(`the ${word} secret`).toString("base64")}`,
);
const PUBLIC = "https://hooks.shop.example/countonce";

/** By the vendor's own library. Square's only checks a signature, and WooCommerce has none. */
const SIGNERS = {
  shopify: async (secret: string) => ({ "x-shopify-hmac-sha256": await createSHA256HMAC(secret, BODY) }),
  stripe: async (secret: string, at = new Date()) => ({
    "stripe-signature": Stripe.webhooks.generateTestHeaderString({
      payload: BODY,
      secret,
      timestamp: Math.floor(+at / 1000),
    }),
  }),
  async square(secret: string, _at?: Date, notificationUrl = `${PUBLIC}/hooks/square`) {
    const signatureHeader = hmacOf(notificationUrl + BODY, secret);
    expect(
      await WebhooksHelper.verifySignature({
        requestBody: BODY,
        signatureHeader,
        signatureKey: secret,
        notificationUrl,
      }),
    ).toBe(true);
    return { "x-square-hmacsha256-signature": signatureHeader };
  },
  woocommerce: async (secret: string) => ({ "x-wc-webhook-signature": hmacOf(BODY, secret) }),
  standard: async (secret: string, at = new Date()) => ({
    "webhook-id": "msg_1",
    "webhook-timestamp": String(Math.floor(+at / 1000)),
    "webhook-signature": `v1,${hmacOf("by a key that is not ours")} ${new Webhook(secret).sign("msg_1", at, BODY)}`,
  }),
};

test("each vendor's signature is accepted under either secret, and nothing altered is", async () => {
  const { db, sql, url: databaseUrl } = await migratedDatabase();
  for (const name of Object.keys(SIGNERS))
    await apply(db, `name: ${name}\nwebhook: { verify: ${name}, secret_env: [NEW, UNSET, OLD] }`);
  const { url, log } = await startHooks(databaseUrl, { NEW, OLD, COUNTONCE_HOOKS_URL: `${PUBLIC}/` });
  const send = async (name: string, headers: Record<string, string>, body = BODY) =>
    (await post(`${url}/hooks/${name}`, body, headers)).status;

  for (const [name, sign] of Object.entries(SIGNERS)) {
    const good = await sign(NEW);
    expect([await send(name, good), await send(name, await sign(OLD))], name).toEqual([200, 200]);
    const altered = Object.entries(good).flatMap(([header, value]) =>
      [value.slice(0, -1), value.replace(/.(?=.{4}$)/, (mark) => (mark === "1" ? "2" : "1")), ""].map(
        (other) => ({ ...good, [header]: other }),
      ),
    );
    for (const headers of [{}, await sign(WRONG), ...altered])
      expect(await send(name, headers), `${name} ${JSON.stringify(headers)}`).toBe(401);
    for (const body of [`${BODY} `, BODY.replace("508", "509"), JSON.stringify(JSON.parse(BODY))])
      expect(await send(name, good, body), name).toBe(401);
    for (const other of Object.keys(SIGNERS).filter((one) => one !== name))
      expect(await send(other, good)).toBe(401);
  }
  for (const name of ["stripe", "standard"])
    for (const minutes of [-6, 6])
      expect(await send(name, await SIGNERS[name](NEW, new Date(Date.now() + minutes * 60_000)))).toBe(401);
  expect(
    await send("square", await SIGNERS.square(NEW, undefined, "https://other.example/hooks/square")),
  ).toBe(401);
  expect(await send("square", await SIGNERS.square(NEW, undefined, `${url}/hooks/square`))).toBe(200);

  expect((await sql`select body from countonce.webhook_bodies`).map(({ body }) => String(body))).toEqual(
    Array(11).fill(BODY),
  );
  await expect
    .poll(async () => (await readWebhookStates(db)).find(({ source }) => source === "stripe"))
    .toMatchObject({
      backlog: 2,
      tallies: {
        taken: { deliveries: 2 },
        refused: { deliveries: 14, detail: expect.stringContaining("more than five minutes") },
      },
    });
  expect(log()).not.toMatch(/whsec|Zoë/);
});

test("pings, other topics, other paths and a missing secret each get their answer, and nothing is kept", async () => {
  const { db, sql, url: databaseUrl } = await migratedDatabase();
  await apply(db, SHOPIFY);
  const { url } = await startHooks(databaseUrl);
  await apply(
    db,
    "name: woo\nextends: woocommerce-json\nwebhook: { verify: woocommerce, secret_env: NOT_SET }",
  );
  await expect.poll(async () => (await post(`${url}/hooks/woo`, "webhook_id=7", {})).status).toBe(200);
  expect((await post(`${url}/hooks/shop`, "webhook_id=7", {})).status).toBe(401);
  expect(await post(`${url}/hooks/woo`, "{}", { "x-wc-webhook-signature": hmacOf("{}", "") })).toEqual({
    status: 503,
    text: "The signing secret is not set here yet.\n",
  });
  for (const topic of [
    "refunds/create",
    "orders/edited",
    "draft_orders/create",
    "checkouts/update",
    "products/delete",
  ])
    expect(await sendAsShopify(url, shopifyOrder(1), topic)).toBe(200);

  const statusOf = async (path: string, method = "GET") => (await fetch(url + path, { method })).status;
  expect([
    await statusOf("/hooks/shop"),
    await statusOf("/hooks/default", "POST"),
    await statusOf("/hooks/%00", "POST"),
  ]).toEqual([405, 404, 404]);
  for (const path of ["/", "/api/totals", "/metrics", "/sign-in"]) expect(await statusOf(path)).toBe(404);
  expect([await statusOf("/healthz"), await statusOf("/readyz")]).toEqual([200, 200]);

  // No byte of this body is ever sent.
  const large = request(`${url}/hooks/shop`, {
    method: "POST",
    headers: { "content-length": LIMITS.webhookBytes + 1 },
  });
  large.on("error", () => {}).flushHeaders();
  expect((await once(large, "response"))[0].statusCode).toBe(413);
  const endless = request(`${url}/hooks/shop`, { method: "POST" }).on("error", () => {});
  endless.write(Buffer.alloc(LIMITS.webhookBytes + 1));
  expect((await once(endless, "response"))[0].statusCode).toBe(413);

  expect(await sql`select from countonce.webhook_bodies`).toHaveLength(0);
  await expect
    .poll(async () => (await readWebhookStates(db)).map(({ tallies }) => tallies))
    .toMatchObject([
      { unused: { deliveries: 5, detail: "products/delete" }, refused: { deliveries: 3 } },
      { refused: { detail: expect.stringContaining("NOT_SET is not set") } },
    ]);
});

test("nothing is acknowledged while Postgres is down or silent, and the hooks come back by themselves", async () => {
  const { db, sql, url: databaseUrl } = await migratedDatabase();
  await apply(db, SHOPIFY);
  const door = await closedDoorTo(new URL(databaseUrl).host);
  const { url, server } = await startHooks(Object.assign(new URL(databaseUrl), { host: door.address }).href, {
    SHOP_SECRET: SECRET,
  });
  expect([await sendAsShopify(url, shopifyOrder(1)), (await fetch(`${url}/readyz`)).status]).toEqual([
    503, 503,
  ]);
  await door.open();
  await expect.poll(() => sendAsShopify(url, shopifyOrder(1))).toBe(200);
  const goOn = door.stall();
  expect(await sendAsShopify(url, shopifyOrder(2))).toBe(503);
  await expect.poll(() => sendAsShopify(url, shopifyOrder(3))).toBe(200);

  const statuses = await Promise.all(
    Array.from({ length: 200 }, (_, i) =>
      sendAsShopify(url, shopifyOrder(10 + i, { note: "x".repeat(i * 500) })),
    ),
  );
  expect(new Set(statuses)).toEqual(new Set([200]));
  const stored = (await sql`select body from countonce.webhook_bodies`).map(({ body }) => JSON.parse(body));
  expect(stored.filter(({ id, note }) => note?.length === (id - 10) * 500)).toHaveLength(200);
  goOn();
  server.kill("SIGTERM");
  expect((await server).exitCode).toBe(0);
});
