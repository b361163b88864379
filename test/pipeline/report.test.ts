// What report-property.test.ts does not reach: presets, proposals, and what a close refuses.

import { LISTS, readPage } from "@countonce/pipeline/lists";
import { closePeriod, reopenPeriod } from "@countonce/pipeline/operations";
import { noticesOf, readReport } from "@countonce/pipeline/report";
import { expect, test } from "vitest";
import { ANN } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv } from "../support/events.ts";
import { apply, differencesIn, load } from "../support/pipeline.ts";
import { propose, readingOf, shopYaml } from "../support/shop.ts";

const NOW = { actor: ANN, preview: false };
const AT = "2026-03-02T10:00:00Z";
const APRIL = "2026-04-02T10:00:00Z";

/** Each row as `period keys orders sales refunds tax`. */
async function linesOf(db, query = {}) {
  const { rows } = await readReport(db, query);
  return rows.map((row) =>
    [
      row.period,
      ...row.keys.map(String),
      row.orders,
      row.sales_cents,
      row.refunds_cents,
      String(row.tax_cents),
    ].join(" "),
  );
}

const stripe = (created: number, charge: object) => ({
  id: `evt_${created}`,
  type: "charge.updated",
  created,
  data: {
    object: {
      object: "charge",
      id: "ch_1",
      created: Date.parse(AT) / 1000,
      status: "succeeded",
      currency: "aud",
      amount: 1000,
      ...charge,
    },
  },
});

test.each([
  [
    "shopify-json",
    {
      id: 1,
      created_at: AT,
      updated_at: "2026-06-01T00:00:00Z",
      financial_status: "partially_refunded",
      currency: "AUD",
      total_price: "70.00",
      total_tax: "5.00",
      taxes_included: false,
      line_items: [
        {
          title: "Pot",
          price: "30.00",
          quantity: 2,
          discount_allocations: [{ amount: "10.00" }],
          tax_lines: [{ price: "5.00" }],
        },
        { title: "Tea", price: "8.00", quantity: 1, tax_lines: [] },
      ],
      refunds: [
        {
          processed_at: APRIL,
          refund_line_items: [{ total_tax: "0.00" }],
          transactions: [{ kind: "refund", status: "success", currency: "AUD", amount: "8.00" }],
        },
      ],
    },
    ["2026-03 null 1 700 0 0", "2026-03 Pot 1 5500 0 500", "2026-03 Tea 1 800 0 0", "2026-04 null 0 0 800 0"],
  ],
  [
    "woocommerce-json",
    {
      id: 1,
      date_created_gmt: AT,
      date_modified_gmt: APRIL,
      status: "completed",
      currency: "AUD",
      total: "44.00",
      total_tax: "4.00",
      line_items: [{ name: "Pot", quantity: 1, total: "40.00", total_tax: "4.00" }],
      refunds: [{ total: "-11.00" }],
    },
    ["2026-03 Pot 1 4400 1100 300"],
  ],
  [
    "shopify-csv",
    `Name,Financial Status,Currency,Taxes,Total,Created at,Cancelled at,Refunded Amount,Lineitem name,Lineitem price,Lineitem quantity\n#1,paid,AUD,5.00,60.00,${AT},,0.00,Pot,20.00,2\n#1,,,,,${AT},,,Tea,15.00,1\n`,
    ["2026-03 null 1 500 0 500", "2026-03 Pot 1 4000 0 0", "2026-03 Tea 1 1500 0 0"],
  ],
  [
    "amazon-report",
    `amazon-order-id\tpurchase-date\torder-status\tcurrency\titem-price\titem-tax\tproduct-name\n1\t${AT}\tShipped\tAUD\t11.00\t1.00\tPot\n1\t${AT}\tShipped\tAUD\t22.00\t2.00\tTea\n`,
    ["2026-03 Pot 1 1100 0 100", "2026-03 Tea 1 2200 0 200"],
  ],
  [
    "stripe-events",
    stripe(1_780_000_000, {
      amount_refunded: 300,
      refunds: {
        data: [
          { amount: 300, created: Date.parse(APRIL) / 1000, status: "succeeded" },
          { amount: 5, created: 1, status: "failed" },
        ],
      },
    }),
    ["2026-03 1 1000 0 null", "2026-04 0 0 300 null"],
  ],
  [
    "square-payments",
    {
      id: "p",
      created_at: AT,
      updated_at: AT,
      status: "COMPLETED",
      total_money: { amount: 900, currency: "AUD" },
      refunded_money: { amount: 100 },
    },
    ["2026-03 1 900 100 null"],
  ],
  [
    "etsy-csv",
    "Sale Date,Order ID,Order Total,Adjusted Order Total,Sales Tax,Currency\n03/02/26,1,22.00,11.00,2.00,AUD\n",
    ["2026-03 1 2200 1100 100"],
  ],
])("%s maps the tax, refunds and items that its vendor gives", async (preset, record, expected) => {
  const { db } = await migratedDatabase();
  const yaml = `name: shop\nextends: ${preset}\ntime_zone: UTC`;
  await apply(db, yaml);
  const { items, snapshot } = readingOf(yaml);
  const summary = await load(db, typeof record === "string" ? record : JSON.stringify(record), {
    source: "shop",
    snapshotAt: snapshot && AT,
  });
  expect(summary).toMatchObject({ status: "committed", quarantined: 0 });
  expect(await linesOf(db, items ? { per: "product" } : {})).toEqual(expected);
  expect(await differencesIn(db)).toEqual([]);
});

test("source init proposes tax, refunds and dimensions, but no tax that does not fit the amount", async () => {
  const file = (tax: string) =>
    `Receipt,Date,Channel,Store,Category,Total,GST,Refunded\n1,2026-03-02,web,Bondi,Food,22.00,${tax},0.00\n2,2026-03-03,web,Manly,Home,33.00,3.00,11.00\n`;
  const proposed = async (tax: string) =>
    readingOf((await propose(file(tax), { currency: "AUD", time_zone: "UTC" })).yaml);
  expect(await proposed("2.00")).toMatchObject({
    fields: { amount: { from: ["Total"] }, tax: { from: ["GST"] }, refunded: { from: ["Refunded"] } },
    dimensions: { store: { from: ["Store"] }, category: { from: ["Category"] } },
  });
  expect((await proposed("20.00")).fields.tax).toBeUndefined();
});

test("a report names what it cannot be split by, and gives the tax that is known and the sales whose tax is not", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml("dimensions: { store: { value: Bondi } }", { tax: { included: "10%" } }));
  await load(db, "Receipt,When,Total\n1,2026-03-02,11\n", { source: "shop" });
  await load(db, csv([{}]));
  await expect(readReport(db, { per: "shop" })).rejects.toThrow("Choose from channel, source, store");
  expect(await linesOf(db, { per: "source,store" })).toEqual([
    "2026-03 default null 1 1000 0 null",
    "2026-03 shop Bondi 1 1100 0 100",
  ]);
  const said = async (filters) => noticesOf(await readReport(db, filters)).map(({ message }) => message);
  for (const filters of [{}, { per: "store" }, { by: "day", per: "channel,source" }])
    expect(await said(filters)).toEqual([
      "The tax that is known comes to A$1.00. Source default states no tax for A$10.00 of sales, so the rows that hold them give none.",
    ]);
  expect(await said({ where: "store=Bondi" })).toEqual([]);
});

test("what cannot be closed or reopened is refused, and so is a change of role that would move a closed period", async () => {
  const { db } = await migratedDatabase();
  await apply(db, "name: shop");
  await load(db, csv([{}]), { source: "shop" });
  await expect(reopenPeriod(db, undefined, { ...NOW, note: "x" })).rejects.toThrow("No period is closed");
  await expect(closePeriod(db, new Date().toISOString().slice(0, 7), NOW)).rejects.toThrow(
    "has not ended yet",
  );
  await expect(closePeriod(db, "2026-02-30", NOW)).rejects.toThrow("is not a month");
  await closePeriod(db, "2026-03", NOW);
  await closePeriod(db, "2026-04-15", NOW);
  await expect(closePeriod(db, "2026-02", NOW)).rejects.toThrow("is closed already");
  await expect(reopenPeriod(db, "2026-03", { ...NOW, note: "x" })).rejects.toThrow("that is 2026-04-15");
  await expect(reopenPeriod(db, undefined, NOW)).rejects.toThrow("Add a note");
  await expect(apply(db, "name: shop\nrole: check")).rejects.toThrow("Reopen the periods");

  // The sample's days are still open.
  await load(db, csv([{}]), { source: "sample" });
  expect((await readPage(db, LISTS.entries, { source: "sample" })).rows).toMatchObject([{ kind: "sale" }]);
  expect((await readReport(db, { source: "sample" })).rows).toMatchObject([
    { period: "2026-03", closed: false },
  ]);
});

test("a late refund of a line is no adjustment to its sale", async () => {
  const { db } = await migratedDatabase();
  await apply(
    db,
    shopYaml("lines: sum\ndimensions: { item: Item }", { updated_at: "Updated", refunded: "Back" }),
  );
  const deliver = (updated: string, back: string) =>
    load(
      db,
      `Receipt,When,Updated,Item,Total,Back\n1,2026-03-02,${updated},a,10,${back}\n1,2026-03-02,${updated},b,5,\n`,
      { source: "shop" },
    );
  await deliver("2026-03-02", "");
  await closePeriod(db, "2026-03", NOW);
  await deliver("2026-04-02", "10");
  expect((await readPage(db, LISTS.entries, {})).rows.map(({ kind }) => kind)).toEqual(["sale", "refund"]);
});

test("a zone that would move a refund to another day takes a reload", async () => {
  const { db } = await migratedDatabase();
  await load(db, csv([{}, { event_id: "back", status: "refunded", updated_at: "2026-03-31T20:00:00Z" }]));
  await expect(apply(db, "name: default\nday_zone: Australia/Sydney")).rejects.toThrow(
    "moves a refund of order o1",
  );
  expect(await apply(db, "name: default\nday_zone: Europe/Paris")).toMatchObject({ result: "updated" });
  expect(await differencesIn(db)).toEqual([]);
});

test.each(["", "dimensions: { category: Category }"])(
  "returning a tax-free line takes back no tax (%j)",
  async (settings) => {
    const { db } = await migratedDatabase();
    await apply(db, shopYaml(`lines: sum\n${settings}`, { tax: "Tax", refunded: "Back" }));
    await load(
      db,
      "Receipt,When,Category,Total,Tax,Back\n1,2026-03-02,1.10,10,0,10\n1,2026-03-02,1.1,11,1,\n",
      { source: "shop" },
    );
    expect(await linesOf(db)).toEqual(["2026-03 1 2100 1000 100"]);
    if (settings)
      expect(await linesOf(db, { per: "category" })).toEqual([
        "2026-03 1.1 1 1100 0 100",
        "2026-03 1.10 1 1000 1000 0",
      ]);
  },
);
