import { expect, test } from "vitest";
import { migratedDatabase } from "../support/database.ts";
import { apply, differencesIn, load, totalsOf } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const ORDERS = 12_000;
const lineOf = (order: number, item: string) =>
  `${order},2026-03-01,${order % 7 === 0 ? "quote" : "sale"},${item},1`;
const orders = Array.from({ length: ORDERS }, (_, i) => i + 1);
const adjacent = orders.flatMap((order) => [lineOf(order, "a"), lineOf(order, "b")]);

// Lines are folded as they come, and sorted only if that proves wrong. Each layout leaves the first way at another point.
test("an order's lines give the same event however far apart they lie", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml("lines: sum\nwhere: { Type: [sale] }"));
  const layouts = {
    adjacent,
    "in turns": orders.flatMap((order) => [lineOf(order, "a"), lineOf(order + (order % 2 ? 1 : -1), "b")]),
    "one at the very end": [...adjacent.slice(1), adjacent[0]],
    "a filtered one at the very end": [...adjacent.toSpliced(12, 1), adjacent[12]],
    "sorted by item": ["a", "b"].flatMap((item) => orders.map((order) => lineOf(order, item))),
  };
  const sales = ORDERS - Math.floor(ORDERS / 7);
  for (const [name, lines] of Object.entries(layouts)) {
    expect(
      await load(db, `Receipt,When,Type,Item,Total\n${lines.join("\n")}`, { source: "shop" }),
      name,
    ).toMatchObject({
      status: "committed",
      input_rows: 2 * ORDERS,
      filtered: 2 * (ORDERS - sales),
      merged_lines: sales,
      [name === "adjacent" ? "new" : "ignored"]: sales,
    });
  }
  expect(await totalsOf(db)).toEqual([`2026-03-01 web AUD ${sales} ${sales * 200}`]);
  expect(await differencesIn(db)).toEqual([]);
});

test("a few long orders in turns are sorted, not held in memory", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml("lines: sum"));
  const sent: string[] = [];
  db.$transactions.$client.options.debug = (_connection, text) => sent.push(text);
  const lines = Array.from({ length: 105_000 }, (_, i) => `${i % 100},2026-03-01,1`);
  expect(await load(db, `Receipt,When,Total\n${lines.join("\n")}`, { source: "shop" })).toMatchObject({
    new: 100,
  });
  expect(sent.join()).toContain("from order_lines order by");
  expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 100 10500000"]);
});
