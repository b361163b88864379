// An erasure beside the webhooks that wait for a worker, and the loads that it waits for.
import { once } from "node:events";
import { createServer } from "node:http";
import { gather } from "@countonce/pipeline/gather";
import { closePeriod } from "@countonce/pipeline/operations";
import { createReceiver } from "@countonce/pipeline/webhooks";
import { LIMITS } from "@countonce/pipeline-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { apply, directRunner, holdCommits, lockWaiters } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";
import { SECRET, SHOPIFY, sendAsShopify, shopifyOrder } from "../support/webhooks.ts";
import { EMAIL, file, hers, his, named, REAL, shop } from "./erasure-shop.ts";

const customer = { email: EMAIL, name: "Zoë" };

/** It takes webhooks, and has no worker. */
async function hookedShop() {
  const it = await shop(SHOPIFY);
  const server = createServer(createReceiver({ database: () => it.db, env: { SHOP_SECRET: SECRET } }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return {
    ...it,
    async send(...bodies) {
      for (const body of bodies)
        expect(await sendAsShopify(`http://127.0.0.1:${server.address().port}`, body)).toBe(200);
    },
    gather: () => gather(directRunner(it.db), "shop", new AbortController().signal),
  };
}

test("a webhook that waits is in the preview, and one that comes later is never stored in clear", async () => {
  const it = await hookedShop();
  await it.send(shopifyOrder(1, { customer }), `Zoë, ${EMAIL}`);
  expect(await it.traces()).toEqual(["webhook_bodies"]);
  const { token, ...preview } = await it.erase([EMAIL], { preview: true });
  expect(preview).toMatchObject({ orders: [{ source: "shop", order_id: "1" }], files: [{ rows: 2 }] });
  await it.erase([EMAIL], { token });
  expect(await it.traces()).toEqual([]);

  await it.send(shopifyOrder(1, { customer }), shopifyOrder(2, { customer }), shopifyOrder(3), { customer });
  expect(await it.traces()).toEqual([]);
  await it.gather();
  expect(await it.totals()).toEqual(["2026-03-02 web AUD 3 30000"]);
  expect(await it.problems("open")).toHaveLength(2);
  expect(await it.traces()).toEqual([]);
});

test("a webhook is taken while an erasure holds its locks, and is erased with it", async () => {
  const it = await hookedShop();
  let attempts = 0;
  const beforeCommit = async () => {
    if (attempts++ === 0) await it.send(shopifyOrder(1, { customer }));
  };
  expect(await it.erase([EMAIL], { beforeCommit })).toMatchObject({ orders: [{ order_id: "1" }] });
  expect(await it.traces()).toEqual([]);
  await it.gather();
  expect(await it.totals()).toEqual(["2026-03-02 web AUD 1 10000"]);
});

test("a webhook that comes as an erasure commits waits for it, and is searched again", async () => {
  const it = await hookedShop();
  await it.send(shopifyOrder(1));
  // The commit itself waits, with every lock held.
  await it.sql.unsafe(`
    create function public.wait() returns trigger language plpgsql as 'begin perform pg_advisory_xact_lock(1); return null; end';
    create constraint trigger waits after insert on countonce.erased_values initially deferred for each row execute function public.wait()`);
  const blocker = await it.sql.reserve();
  await blocker`select pg_advisory_lock(1)`;
  const erasing = it.erase();
  await expect.poll(() => lockWaiters(it.db)).toBe(1);
  const sending = it.send(shopifyOrder(2, { customer }));
  await expect.poll(() => lockWaiters(it.db)).toBe(2);
  await blocker`select pg_advisory_unlock(1)`;
  blocker.release();
  await Promise.all([erasing, sending]);
  expect(await it.traces()).toEqual([]);
});

test("an erasure gives up behind a reload, as a close does, and other sources' loads go on", async () => {
  const it = await shop();
  await it.deliver(file(hers("A", 10)));
  const limit = vi.spyOn(LIMITS, "lockWaitSeconds", "get").mockReturnValue(0.2);
  onTestFinished(() => limit.mockRestore());
  const letGo = await holdCommits(it.db);
  const reloading = it.reload(shopYaml());
  await expect.poll(() => lockWaiters(it.db)).toBe(1);

  const refusal = "Nothing was changed: a long load or reload is under way";
  await expect(it.erase()).rejects.toThrow(refusal);
  await expect(closePeriod(it.db, "2026-03", REAL)).rejects.toThrow(refusal);
  await apply(it.db, named("till", shopYaml("", { channel: { value: "till" } })));
  expect(await it.deliver(file(his("B", 5)), { source: "till" })).toMatchObject({ new: 1 });

  await letGo();
  await reloading;
  limit.mockRestore();
  await it.erase();
  expect(await it.traces()).toEqual([]);
});
