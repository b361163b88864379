import { LISTS, readPage } from "@countonce/pipeline/lists";
import { expect, test } from "vitest";
import { migratedDatabase } from "../support/database.ts";
import { csv } from "../support/events.ts";
import { apply, load, totalsOf } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const source = (name: string, preset: string, role?: string) =>
  `name: ${name}\nextends: ${preset}\n${role ? `role: ${role}` : ""}`;
const PAYMENT =
  "id,Created date (UTC),Amount,Amount Refunded,Currency,Status\nch_1,2026-03-01 09:00,10.00,0,aud,Paid";

test.each([
  [source("pay", "stripe-events"), "name: till", "pay"],
  ["name: till", source("pay", "square-payments"), "pay"],
  [source("pay", "stripe-events", "sales"), source("export", "stripe-csv"), "export"],
  [source("api", "shopify-json"), source("export", "shopify-csv"), "export"],
  [source("api", "amazon-orders"), source("report", "amazon-report"), "report"],
])("after %j, %j is refused until %s says its role", async (first, second, asked) => {
  const { db } = await migratedDatabase();
  await apply(db, first);
  await expect(apply(db, second)).rejects.toThrow(`In the file of source "${asked}", set \`role: check\``);
  await apply(db, `${[first, second].find((yaml) => yaml.startsWith(`name: ${asked}`))}role: check`);
  await apply(db, second.startsWith(`name: ${asked}`) ? `${second}role: sales` : second);
});

test("two providers' statements need no role, and nor does a bank's", async () => {
  const { db } = await migratedDatabase();
  for (const preset of ["stripe-balance", "paypal-activity", "bank-ofx"])
    expect(await apply(db, source(preset, preset))).toMatchObject({ result: "created" });
  await expect(apply(db, source("shop", "shopify-csv"))).rejects.toThrow(
    'Once "shop" is stored too, add `against: { source: shop, by: day }`',
  );
});

test("two shops with one preset need no role", async () => {
  const { db } = await migratedDatabase();
  await apply(db, source("one", "shopify-json"));
  expect(await apply(db, source("two", "shopify-json"))).toMatchObject({ result: "created" });
});

test("a sum is refused once `default` has orders beside payments, and a check source is in no sum or view", async () => {
  const { db, sql } = await migratedDatabase();
  await apply(db, source("pay", "stripe-csv"));
  await load(db, PAYMENT, { source: "pay", snapshotAt: "2026-03-02T00:00:00Z" });
  expect(await totalsOf(db)).toEqual(["2026-03-01 stripe AUD 1 1000"]);

  await load(db, csv([{}]));
  await expect(totalsOf(db)).rejects.toThrow("`role: check`");
  expect(await totalsOf(db, "pay")).toHaveLength(1);

  await apply(db, source("pay", "stripe-csv", "check"));
  expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 1 1000"]);
  expect(await totalsOf(db, "pay")).toHaveLength(1);
  expect(
    await sql`select source from countonce.daily_groups union select source from countonce.order_facts`,
  ).toEqual([{ source: "default" }]);
});

test("Stripe's events find an unpaid order of a shop that names no tenders, and must say if they post beside its statement", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml());
  await load(db, "Receipt,When,Total\n1,2026-03-02,10\n2,2026-03-02,20", { source: "shop" });
  await apply(db, `${source("pay", "stripe-events")}against: { source: shop, by: order }`);
  const created = Date.UTC(2026, 2, 2, 9) / 1000;
  const charge = {
    id: "ch_1",
    object: "charge",
    created,
    amount: 1000,
    currency: "aud",
    status: "succeeded",
    metadata: { order_id: "1" },
  };
  const event = { id: "evt_1", type: "charge.succeeded", created, data: { object: charge } };
  await load(db, JSON.stringify(event), { source: "pay" });
  expect((await readPage(db, LISTS.findings, {})).rows).toMatchObject([
    { kind: "unconfirmed", reference: "2" },
  ]);
  await expect(apply(db, source("balance", "stripe-balance", "check"))).rejects.toThrow("`posts: false`");
});
