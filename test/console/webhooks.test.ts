import { once } from "node:events";
import { createServer } from "node:http";
import { gather } from "@countonce/pipeline/gather";
import { createKey } from "@countonce/pipeline/people";
import { createReceiver } from "@countonce/pipeline/webhooks";
import { expect, onTestFinished, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { apply, directRunner, load, totalsOf } from "../support/pipeline.ts";
import { tracesOf } from "../support/traces.ts";
import { SECRET, SHOPIFY, sendAsShopify, shopifyOrder } from "../support/webhooks.ts";
import { startBuiltWorker } from "../support/worker.ts";
import {
  cellsOf,
  consoleWithoutWorker,
  expectText,
  openPage,
  press,
  seriousFindings,
  visit,
} from "./harness.ts";

test("webhooks are taken with no Temporal and no worker, show as waiting, and count when a worker comes", async () => {
  // Stands for the proxy at the public address.
  let forward = (_request, response) => response.writeHead(502).end();
  const proxy = createServer((request, response) => forward(request, response)).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => void proxy.close());
  const publicUrl = `http://127.0.0.1:${proxy.address().port}`;
  const { db, sql, databaseUrl, url } = await consoleWithoutWorker({
    SHOP_SECRET: SECRET,
    TEMPORAL_ADDRESS: "127.0.0.1:1",
    COUNTONCE_HOOKS_URL: publicUrl,
  });
  await apply(db, SHOPIFY);
  for (const id of [1, 2]) expect(await sendAsShopify(url, shopifyOrder(id))).toBe(200);
  await sendAsShopify(url, { id: 2 }, "orders/delete");
  await sendAsShopify(url, {}, "refunds/create");
  expect(await sendAsShopify(url, shopifyOrder(3), "orders/create", "an old secret")).toBe(401);
  await sql`update countonce.webhook_bodies set received_at = received_at - interval '2 minutes'`;

  const page = await openPage(url);
  const hooks = page.getByRole("region", { name: "Webhooks of shop" });
  await visit(page, "/sources");
  await expectText(
    hooks,
    /of 3 in all.*Waiting to load 3, the oldest.*Refused 1, .*does not match the secret.*the last refunds.create/,
  );
  await expectText(hooks, `${publicUrl}/hooks/shop`);
  await expectText(hooks, "Nothing is listening for webhooks");
  expect(await seriousFindings(page)).toEqual([]);
  // The console has the variable, and the hooks at that address do not.
  forward = createReceiver({ database: () => db, env: {} });
  await visit(page, "/sources");
  await expectText(hooks, "The secret is not set SHOP_SECRET is not set where that address is served");
  await visit(page, "/");
  await expectText(page.getByRole("main"), /3 webhooks to shop not loaded yet.*1 unverified webhook to shop/);
  expect(await (await fetch(`${url}/metrics`)).text()).toContain(
    'countonce_webhook_backlog{source="shop"} 3',
  );

  startBuiltWorker(databaseUrl);
  await visit(page, "/sources");
  await expectText(hooks, "Waiting to load None");
  expect(await totalsOf(db)).toEqual(["2026-03-02 web AUD 1 10000"]);
  await press(page, "Dismiss the refusals");
  await page.getByLabel("Note").fill("The secret was rotated");
  await press(page, "Dismiss them");
  await page.getByRole("region", { name: "Webhook doubts of shop" }).waitFor({ state: "hidden" });
  expect(
    await sql`select note from countonce.actions where description = 'dismissed 1 unverified webhook'`,
  ).toEqual([{ note: "The secret was rotated" }]);
  await visit(page, "/orders/order?source=shop&id=2");
  await expectText(page.getByRole("main"), "This order was deleted at the vendor");

  // A signature is all that a webhook needs, also once everyone else must sign in.
  await createKey(db, "bi", "viewer", TESTER);
  expect([await sendAsShopify(url, shopifyOrder(4)), (await fetch(`${url}/runs`)).status]).toEqual([
    200, 401,
  ]);
  await expect.poll(() => totalsOf(db)).toEqual(["2026-03-02 web AUD 2 20000"]);
  expect(await sql`select executor, input_rows from countonce.runs order by id`).toEqual(
    [3, 1].map((input_rows) => ({ executor: "temporal", input_rows })),
  );
});

test("webhooks are set up from the Sources page alone, and their routine loads bury no other run", async () => {
  const { db, sql, databaseUrl, url, log } = await consoleWithoutWorker({});
  const page = await openPage(url);
  const hooks = page.getByRole("region", { name: "Webhooks of shop" });
  await visit(page, "/sources");
  await page.getByRole("link", { name: "Set up webhooks" }).click();
  await page.getByLabel("Who sends the webhooks").selectOption("Shopify");
  await page.getByLabel("Name", { exact: true }).fill("Café & Bar");
  expect(await page.getByLabel("Name", { exact: true }).inputValue()).toBe("Cafe-Bar");
  await page.getByLabel("Name", { exact: true }).fill("shop");
  await press(page, "Save");
  await expectText(hooks, `Address to give ${url}/hooks/shop`);
  await expectText(hooks, /orders.updated.*The secret is not set.*only from this machine/);

  async function setSecret(button: string, secret: string) {
    await press(page, button);
    await page.getByLabel("Signing secret").fill(secret);
    await press(page, "Save the secret");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  }
  const first = "the first secret, of this shop";
  await setSecret("Set the secret", first);
  expect(await sendAsShopify(url, {}, "refunds/create", first)).toBe(200);
  await setSecret("Replace the secret", SECRET);
  await expect.poll(() => sendAsShopify(url, {}, "refunds/create", first)).toBe(401);
  expect(await hooks.innerText()).not.toContain("not set");
  await load(db, JSON.stringify([shopifyOrder(100)]), { source: "shop", fileName: "export.json" });
  for (let id = 1; id <= 12; id++) {
    await sendAsShopify(url, id === 1 ? "not JSON" : shopifyOrder(id));
    await gather(directRunner(db), "shop", new AbortController().signal);
  }
  await sql`update countonce.runs set finished_at = date_trunc('hour', now()) - interval '1 hour'`;
  expect(await tracesOf({ url: databaseUrl, sql }, /secret, of this shop/)).toEqual(["webhook_secrets"]);
  expect(log() + (await (await fetch(`${url}/sources`)).text())).not.toContain("of this shop");
  expect(await sql`select from countonce.actions where description like 'set the secret%'`).toHaveLength(2);
  const firstCells = async (table: string) => (await cellsOf(page, table)).map(([run]) => run);

  await visit(page, "/sources");
  await hooks.getByRole("link", { name: "Runs that are worth a look" }).click();
  expect(await firstCells("Newest first")).toEqual(["Run 2", "Run 1"]);
  await page.getByRole("link", { name: "Routine loads of webhooks" }).click();
  expect(await firstCells("Routine loads of webhooks")).toHaveLength(11);

  const history = "Runs that changed this day";
  await visit(page, "/groups/2026-03-02");
  expect((await cellsOf(page, history)).map((cells) => [cells[0], ...cells.slice(4)])).toEqual([
    ["11 runs", "+11", "A$100.00", "+A$1,100.00", "A$1,200.00"],
    ["Run 1", "+1", "A$0.00", "+A$100.00", "A$100.00"],
  ]);
  await page.getByRole("link", { name: "11 runs" }).click();
  await expect.poll(() => firstCells(history)).toHaveLength(12);
});
