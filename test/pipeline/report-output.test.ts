// How a report is filtered, saved and streamed.

import { Readable } from "node:stream";
import { requireBatch } from "@countonce/db/reads";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { revert } from "@countonce/pipeline/operations";
import { readReport, saveReport } from "@countonce/pipeline/report";
import { daysBeside, periodAround } from "@countonce/pipeline-core";
import { readRows } from "@countonce/readers";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv } from "../support/events.ts";
import { apply, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

async function shopWith(rows: string) {
  const { db } = await migratedDatabase();
  await apply(
    db,
    shopYaml("dimensions: { store: Store }\nallow_negative_amounts: true", {
      currency: "Currency",
      tax: "Tax",
    }),
  );
  await load(db, `Receipt,When,Total,Tax,Currency,Store\n${rows}`, { source: "shop" });
  return db;
}

async function cellsIn(pieces) {
  const chunks = await Readable.from(
    readRows(Readable.from(pieces), { countKnownColumns: () => 0 }),
  ).toArray();
  return chunks.flatMap(({ rows }) => rows.map(({ cells }) => cells));
}

test("a saved report is in major units, keeps text as text, and says what it covers", async () => {
  const db = await shopWith(
    "1,2026-07-02,1234.50,100,AUD,Café <&> _x0041_\n2,2026-07-02,-500,,JPY,=1+1\n3,2026-07-03,10,1,AUD,\n4,2026-07-20,7,,AUD,Manly\n5,2026-07-02,oops,,AUD,Manly\n",
  );
  const asked = { per: "store", from: "2026-07", to: "2026-07" };
  expect((await saveReport(db, asked, "xlsx")).fileName).toBe("report-2026-07.xlsx");
  expect((await saveReport(db, { by: "year", year_starts: "7" }, "csv")).fileName).toBe("report-2026-27.csv");
  const cells = await cellsIn((await saveReport(db, asked, "xlsx")).pieces);
  expect(cells.slice(0, 6).map((row) => [row[0], row[1] || null, row[7]])).toEqual([
    ["2026-07", null, { text: "10" }],
    ["2026-07", "=1+1", { text: "-500" }],
    ["2026-07", "Café <&> _x0041_", { text: "1234.5" }],
    ["2026-07", "Manly", { text: "7" }],
    ["Total", null, { text: "1251.5" }],
    ["Total", null, { text: "-500" }],
  ]);

  const part = { ...asked, by: "quarter", to: "2026-07-15", where: "store=%3D1%2B1&store=", channel: "web" };
  const lines = [...(await saveReport(db, part, "csv")).pieces].join("").split("\n");
  expect(lines.slice(0, 10)).toEqual([
    "\ufeffPeriod,Store,Currency,Orders,Sales,Refunds,Adjustments,Net,Tax,Before tax,Not sales,Closed",
    "2026-Q3 (2026-07-01 to 2026-07-15),,AUD,1,10.00,0.00,0.00,10.00,1.00,9.00,0.00,no",
    "2026-Q3 (2026-07-01 to 2026-07-15),'=1+1,JPY,0,0,500,0,-500,,,0,no",
    "Total,,AUD,1,10.00,0.00,0.00,10.00,1.00,9.00,0.00,no",
    "Total,,JPY,0,0,500,0,-500,,,0,no",
    ",,,,,,,,,,,",
    "Days: 2026-07-01 to 2026-07-15,,,,,,,,,,,",
    "Source: all sources of sales,,,,,,,,,,,",
    "Channel: only web,,,,,,,,,,,",
    "Store: only =1+1 or those with none,,,,,,,,,,,",
  ]);
  expect(lines[10]).toContain("no tax for ¥500 of refunds");
  expect(lines.slice(11).join()).toContain("quarantine");
});

test("a long report is handed over, and written, a part at a time", async () => {
  const db = await shopWith(
    Array.from({ length: 2500 }, (_, i) => `${i},2026-07-02,1,0,AUD,s${i}\n`).join(""),
  );
  const { report, pieces } = await saveReport(db, { per: "store" }, "csv");
  expect([...report.chunks()].map((rows) => rows.length)).toEqual([1000, 1000, 500]);
  expect(Math.max(...[...pieces].map((text) => String(text).split("\n").length - 1))).toBe(1000);
  const cells = await cellsIn((await saveReport(db, { per: "store" }, "xlsx")).pieces);
  expect(new Set(cells.slice(0, 2500).map((row) => row[1])).size).toBe(2500);
  expect(cells[2500].slice(3, 5)).toEqual([{ text: "2500" }, { text: "2500" }]);
});

test("a dimension's filter takes several values, in any case, in the report and in its entries", async () => {
  const db = await shopWith(
    "1,2026-07-02,1,0,AUD,Café\n2,2026-07-02,2,0,AUD,CAFÉ\n3,2026-07-02,4,0,AUD,Manly\n4,2026-07-02,8,0,AUD,\n5,2026-07-02,16,0,AUD,Cafe\n",
  );
  for (const [filters, cents] of [
    [{ where: "store=café" }, 300n],
    [{ where: "store=Café", match_case: true }, 100n],
    [{ where: "store=café&store=MANLY" }, 700n],
    [{ where: "store=manly&store=" }, 1200n],
    [{ where: "store=Manly&store=manly&store=Noosa" }, 400n],
  ] as const) {
    for (const by of ["month", "day"])
      expect((await readReport(db, { ...filters, by })).rows[0]?.sales_cents, filters.where).toBe(cents);
    const { rows } = await readPage(db, LISTS.entries, filters);
    expect(rows.reduce((sum, row) => sum + row.amount_cents, 0n)).toBe(cents);
  }
});

test("a past moment is filtered by a value that has gone since, and a value may have quotes", async () => {
  const db = await shopWith("1,2026-07-02,1,0,AUD,Bondi\n");
  const { batch_id } = await load(
    db,
    'Receipt,When,Total,Tax,Currency,Store\n2,2026-07-02,2,0,AUD,BONDI\n3,2026-07-02,4,0,AUD,"The ""Rocks"" \\"\n',
    { source: "shop" },
  );
  await revert(db, await requireBatch(db, batch_id), { actor: TESTER, preview: false });
  const sales = async (filters: object) =>
    (await readReport(db, { ...filters, per: "store" })).rows.map(
      ({ keys, sales_cents }) => `${keys} ${sales_cents}`,
    );
  expect(await sales({ where: "store=bondi" })).toEqual(["Bondi 100"]);
  expect(await sales({ where: "store=bondi", as_of: "2" })).toEqual(["BONDI 200", "Bondi 100"]);
  expect(await sales({ where: 'store=the "rocks" \\', as_of: "2" })).toEqual(['The "Rocks" \\ 400']);
});

test("an order that has two of a filter's values counts once", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml("lines: sum\ndimensions: { item: Item, size: Size }"));
  const lines = ["1,tea,S", "1,bun,S", "1,tea,L", "1,pot,L", "2,bun,L", "3,pot,S"];
  await load(db, `Receipt,Item,Size,When,Total\n${lines.map((line) => `${line},2026-03-02,1\n`).join("")}`, {
    source: "shop",
  });
  const counted = async (per: string) =>
    (await readReport(db, { where: "item=tea&item=bun", per })).rows.map((row) =>
      [...row.keys, row.orders, row.sales_cents].join(" "),
    );
  expect(await counted("")).toEqual(["2 400"]);
  expect(await counted("size")).toEqual(["L 2 200", "S 1 200"]);
  expect(await counted("item")).toEqual(["bun 2 200", "tea 1 200"]);

  // The entries that show this have no history, so a past moment is refused unless its sums rule out such an order.
  const past = (where: string, per = "") => readReport(db, { where, per, as_of: "1" });
  await expect(past("item=tea&item=bun")).rejects.toThrow("Split the report by item");
  expect((await past("item=tea&item=bun", "item")).rows.map(({ orders }) => orders)).toEqual([2, 1]);
  expect((await past("item=bun&item=cake")).rows).toMatchObject([{ orders: 2, sales_cents: 200n }]);
});

test("the notice of estimates is that of the report's moment", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml("", { updated_at: "Updated", tax: "Tax", refunded: "Back" }));
  for (const row of ["2026-03-02,", "2026-03-05,22", "2026-03-09,55"])
    await load(db, `Receipt,When,Total,Tax,Updated,Back\na,2026-03-02,110,10,${row}\n`, { source: "shop" });
  const estimated = async (as_of?: string) =>
    (await readReport(db, { as_of })).estimates.map((sums) => [sums.undated_cents, sums.shared_tax_cents]);
  expect(await Promise.all(["1", "2", undefined].map(estimated))).toEqual([
    [],
    [[2200n, 2200n]],
    [[5500n, 5500n]],
  ]);
});

test("a day that no calendar needs is a mistake in its own filter, in every list", async () => {
  const { db } = await migratedDatabase();
  const readers = [
    ...Object.values(LISTS).map(
      (list) => [list.filters.shape, (values) => readPage(db, list, values)] as const,
    ),
    [LISTS.totals.filters.shape, (values) => readReport(db, values)] as const,
  ];
  for (const [shape, read] of readers)
    for (const name of ["from", "to", "as_of", "since", "until"].filter((name) => name in shape))
      for (const day of name === "from" ? ["0026-07-01"] : ["0026-07-01", "9999-12-31"])
        await expect(read({ since: "2026-01-01", [name]: day }), `${name} ${day}`).rejects.toMatchObject({
          mistakes: { [name]: expect.any(String) },
        });
  expect(periodAround("9999-12-05", "month").to).toBe("9999-12-31");
  const before = daysBeside({ from: "1000-01-01", to: "9998-12-31" }, -1);
  expect(before).toEqual({ from: "0001-01-01", to: "0999-12-31" });
});

test("a run's change to a channel that two sources share has the before and after of both", async () => {
  const { db } = await migratedDatabase();
  await apply(db, "name: other");
  await load(db, csv([{}]));
  const { run_id } = await load(db, csv([{ order_id: "o2", amount_cents: 50 }]), { source: "other" });
  const changes = async (all_sources) =>
    (await readPage(db, LISTS.changes, { run: String(run_id), all_sources })).rows;
  expect(await changes(true)).toMatchObject([{ amount_cents_before: 1000n, amount_cents_after: 1050n }]);
  expect(await changes(false)).toMatchObject([{ amount_cents_before: 0n, amount_cents_after: 50n }]);
});
