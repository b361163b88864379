import { readOrderNamed, readSources, requireBatch } from "@countonce/db/reads";
import { readDoubts } from "@countonce/pipeline/attention";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { closePeriod, revert, reviewFindings } from "@countonce/pipeline/operations";
import { checkedSources, readCashUps, readGrid } from "@countonce/pipeline/reconcile";
import { addDays } from "@countonce/pipeline-core";
import { expect, test } from "vitest";
import { ANN } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import {
  cardOf,
  ordersCsv,
  ordersJson,
  providerYaml,
  STATEMENT,
  statementFile,
  statementRows,
  trading,
} from "../support/payments.ts";
import { apply, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const NOW = { actor: ANN, preview: false };

async function books(...sources: string[]) {
  const { db, sql } = await migratedDatabase();
  for (const yaml of sources) await apply(db, yaml);
  const rows = async () => (await readPage(db, LISTS.findings, {}, { limit: 1000 })).rows;
  const stored = () =>
    sql`select id, subject, kind, day, check_id, ours_cents, theirs_cents from countonce.stored_findings where cleared_at is null order by subject`;
  /** Judging only what changed must give what judging everything does, in what is awaited too. */
  async function expectSameAfresh() {
    const before = [...(await stored())];
    await sql`delete from countonce.reviews`;
    await reviewFindings(db);
    expect([...(await stored())]).toEqual(before);
  }
  return {
    db,
    sql,
    rows,
    checked: async () => checkedSources(await readSources(db)).find(({ source }) => source.name === "shop"),
    awaited: async (filters = {}) =>
      (await readDoubts(db, filters)).flatMap(({ kind, from, to }) =>
        /^awaited_(?:orders|statements)/.test(kind) ? `${kind} ${from} ${to}` : [],
      ),
    async deliver(source: string, content: string | string[], options = {}) {
      const summary = await load(db, [content].flat().join("\n"), { source, ...options });
      expect(summary).toMatchObject({ status: "committed", quarantined: 0 });
      await expectSameAfresh();
      return summary;
    },
    async undo({ batch_id }) {
      await revert(db, await requireBatch(db, batch_id), NOW);
      await expectSameAfresh();
    },
  };
}

const figuresOf = ({ kind, ours_cents, theirs_cents }) =>
  `${kind} ${Number(ours_cents) / 100} ${Number(theirs_cents) / 100}`;

const TILL = shopYaml(
  "tenders: { card: Card, cash: Cash, paypal: PayPal }\nallow_negative_amounts: true\nexpect_channels: []",
  {
    currency: { from: "Currency", default: "AUD" },
  },
);
const RECEIPTS = "Receipt,When,Total,Card,Cash,PayPal,Currency";

/** Each case is a day of its own: the sales, the rows of the check, and the findings. */
type Cases = Record<string, [sales: string[], rows: string[], found: string[]]>;

test("by day, only the settled tender is compared, within what has no tender", async () => {
  const cases: Cases = {
    "cash beside the cards": [["110,60,50,,"], ["60,,"], []],
    "too little": [["110,110,,,"], ["100,,"], ["differs 110 100"]],
    "within the tolerance": [["110,110,,,"], ["110.05,,"], []],
    "only cash": [["11,,11,,"], [], []],
    "only money with no tender": [["11,,,,"], [], []],
    "no rows for the cards": [["11,11,,,"], [], ["unconfirmed 11 0"]],
    "no sales for the rows": [[], ["11,,"], ["differs 0 11"]],
    "all that has no tender": [["60,60,,,", "50,,,,"], ["110,,"], []],
    "more than that": [["60,60,,,", "50,,,,"], ["111,,"], ["differs 60 111"]],
    "less than the cards": [["60,60,,,", "50,,,,"], ["59,,"], ["differs 60 59"]],
    "a refund with no tender": [["60,60,,,", "-20,,,,"], ["60,,", "-20,,"], []],
    "a sale and a refund with none, the one by card": [["30,,,,", "-30,,,,", "5,5,,,"], ["35,,"], []],
    "or the other": [["30,,,,", "-30,,,,", "5,5,,,"], ["5,,", "-30,,"], []],
    "a refund to a card that the provider lacks": [
      ["60,60,,,", "-20,-20,,,", "9,,,,"],
      ["60,,"],
      ["differs 40 60"],
    ],
    "fees, disputes and payouts": [["60,60,,,"], ["60,,", "-5,fee,", "-40,dispute,", "-500,payout,"], []],
    "an order that was converted": [["60,60,,,", "10,10,,,USD"], ["75,,"], []],
    "one that was never paid": [["60,60,,,", "10,10,,,USD"], ["60,,"], ["unconfirmed 10 0"]],
  };
  const { db, rows, deliver, checked, awaited } = await books(
    TILL,
    providerYaml("pay", "card", "by: day, tolerance: 0.05"),
  );
  const days = Object.entries(cases).map(
    ([name, own], i) => [addDays("2026-03-01", i), name, ...own] as const,
  );
  await deliver("shop", [
    RECEIPTS,
    ...days.flatMap(([day, , lines]) => lines.map((line, i) => `${day}-${i},${day},${line}`)),
  ]);
  await deliver("pay", [
    STATEMENT,
    ...days.flatMap(([day, , , lines]) => lines.map((line, i) => `${day}-${i},,${day},${line}`)),
  ]);
  const found = await rows();
  expect(days.map(([day, name]) => [name, found.filter((one) => one.day === day).map(figuresOf)])).toEqual(
    days.map(([, name, , , expected]) => [name, expected]),
  );
  expect(found[0].message).toBe("Card: A$110.00 is loaded, and pay has A$100.00: A$10.00 less.");
  expect(await awaited()).toEqual([]);

  const grid = await readGrid(db, await checked(), { from: "2026-03-01", to: "2026-03-04" });
  expect(grid.rows.find(({ channel }) => channel === "web").cells.map(({ state }) => state)).toEqual([
    "partial",
    "unchecked",
    "confirmed",
    "unchecked",
  ]);
  expect(await readCashUps(db, await checked(), "2026-03-08", undefined)).toMatchObject([
    {
      accounts: [
        { account: "tender:card", verdict: "unclear", reasons: ["money with no tender"] },
        { account: "tender:unknown", ours_cents: 5000n },
      ],
    },
  ]);
});

test("two acquirers add up, a restatement does not, and days without a statement are awaited until a close accepts them", async () => {
  const { db, rows, deliver, awaited, undo } = await books(
    TILL,
    providerYaml("visa", "card", "by: day"),
    providerYaml("amex", "card", "by: day", "posts: true"),
    providerYaml("gateway", "card", "by: day", "posts: false"),
    providerYaml("paypal", "paypal", "by: channel"),
  );
  const march = Array.from({ length: 31 }, (_, i) => addDays("2026-03-01", i));
  const paid = (source: string, amount: number, days: string[]) =>
    deliver(source, [STATEMENT, ...days.map((day) => `${day},,${day},${amount},,`)]);
  await deliver("shop", [RECEIPTS, ...march.map((day) => `${day},${day},100,60,10,30,`)]);
  expect(await awaited()).toEqual(["awaited_statements 2026-03-01 2026-03-31"]);
  await paid("paypal", 30, march);
  await paid("gateway", 60, march);
  await paid("visa", 40, march);
  await paid("amex", 20, march.slice(0, 20).toSpliced(4, 1));
  const found = async () => (await rows()).map((one) => `${one.day} ${figuresOf(one)}`);
  expect(await found()).toEqual(["2026-03-05 differs 60 40"]);
  expect(await awaited()).toEqual(["awaited_statements 2026-03-21 2026-03-31"]);

  await paid("amex", 20, [march[4]]);
  const rest = await paid("amex", 20, march.slice(20));
  expect([await found(), await awaited()]).toEqual([[], []]);
  await undo(rest);
  await closePeriod(db, "2026-03-20", NOW);
  await expect(closePeriod(db, "2026-03", NOW)).rejects.toThrow(
    "no statement yet from amex for payments from 2026-03-21 to 2026-03-31",
  );
  await closePeriod(db, "2026-03", { ...NOW, accept: true, note: "Amex is late" });
  expect(await awaited()).toEqual([]);
});

test("a check of one tender hides a low day only for a channel that has no other", async () => {
  const shop = shopYaml("tenders: { card: Card, cash: Cash }", { channel: "Store" });
  const { rows, deliver } = await books(shop, providerYaml("pay", "card", "by: day"));
  const days = Array.from({ length: 36 }, (_, i) => addDays("2026-03-01", i));
  const sales = days.flatMap((day) =>
    Array.from({ length: day === days[34] ? 5 : 30 }, (_, i) => [
      `w${day}${i},${day},web,1,1,`,
      `s${day}${i},${day},stall,1,${i < 5 ? "1," : ",1"}`,
    ]).flat(),
  );
  await deliver("shop", ["Receipt,When,Store,Total,Card,Cash", ...sales]);
  const found = async () => (await rows()).map(({ kind, channel }) => `${kind} ${channel}`);
  expect(await found()).toEqual(["low stall", "low web"]);
  await deliver("pay", [STATEMENT, ...days.map((day) => `${day},,${day},${day === days[34] ? 10 : 35},,`)]);
  expect(await found()).toEqual(["low stall"]);
});

test("by order, each is compared in the settled tender, and a payment that names no order may explain one", async () => {
  const cases: Cases = {
    paid: [["100,100,,,"], ["100,,"], []],
    "paid another way": [["100,,100,,"], [], []],
    "paid in part": [["100,60,40,,"], ["60,,"], []],
    "paid in two goes": [["100,100,,,"], ["70,,", "30,,"], []],
    "no tender, some of it here": [["100,,,,"], ["60,,"], []],
    "no tender, none of it here": [["100,,,,"], [], []],
    "more than the order": [["100,,,,"], ["101,,"], ["differs 0 101"]],
    "a wrong amount": [["100,100,,,"], ["90,,"], ["differs 100 90"]],
    "charged twice": [["100,100,,,"], ["100,,", "100,,"], ["differs 100 200"]],
    "no payment": [["100,100,,,"], [], ["unconfirmed 100 0"]],
    "a payment for cash": [["100,,100,,"], ["100,,"], ["differs 0 100"]],
    "a payment for no order": [[], ["100,,"], ["differs 0 100"]],
    "a refund for an older order": [[], ["-100,,"], []],
    "a refund that the shop lacks": [["100,100,,,"], ["100,,", "-30,,"], ["differs 100 70"]],
    "a chargeback": [["100,100,,,"], ["100,,", "-100,dispute,"], []],
    "only a chargeback won": [["100,100,,,"], ["100,dispute,"], ["unconfirmed 100 0"]],
    "another currency": [["100,100,,,USD"], ["151,,"], []],
    "another currency, and no payment": [["100,100,,,USD"], [], ["unconfirmed 100 0"]],
    "not in PayPal": [["100,60,,40,"], ["60,,"], ["unconfirmed 40 0"]],
    last: [["1,1,,,"], ["1,,"], []],
  };
  const { rows, deliver, undo } = await books(
    TILL,
    providerYaml("pay", "card", "by: order"),
    providerYaml("paypal", "paypal", "by: order"),
  );
  const days = Object.entries(cases).map(
    ([name, own], i) => [addDays("2026-03-01", i), name, ...own] as const,
  );
  await deliver("shop", [
    RECEIPTS,
    ...days.flatMap(([day, , lines]) => lines.map((line) => `#${day},${day},${line}`)),
    "p,2026-03-01,5,,,5,",
    "q,2026-03-20,5,,,5,",
  ]);
  await deliver("paypal", [STATEMENT, "1,WC-p,2026-03-01,5,,", "q,,2026-03-20,5,,"]);
  await deliver("pay", [
    STATEMENT,
    ...days.flatMap(([day, , , lines]) => lines.map((line, i) => `${day}-${i},${day},${day},${line}`)),
  ]);
  const found = await rows();
  expect(days.map(([day, name]) => [name, found.filter((one) => one.day === day).map(figuresOf)])).toEqual(
    days.map(([, name, , , expected]) => [name, expected]),
  );

  const others = async () =>
    (await rows())
      .filter(({ id }) => !found.some((one) => one.id === id))
      .map((one) => `${one.reference} ${figuresOf(one)}`);
  await deliver("pay", [STATEMENT, "x,,2026-03-06,33,,"]);
  expect(await others()).toEqual(["x differs 0 33"]);
  await deliver("shop", [RECEIPTS, "far,2026-03-15,33,33,,,"]);
  expect(await others()).toEqual(["x differs 0 33", "far unconfirmed 33 0"]);
  const near = await deliver("shop", [RECEIPTS, "near,2026-03-05,33,33,,,"]);
  expect(await others()).toEqual(["far unconfirmed 33 0"]);
  await undo(near);
  expect(await others()).toHaveLength(2);
});

test("an order that Shopify Payments charged in the buyer's currency only needs a payment", async () => {
  const { rows, deliver } = await books(
    shopYaml(),
    "name: pay\nextends: shopify-payments\ntime_zone: UTC\nagainst: { source: shop, by: order }",
  );
  const currencies = ["AUD", "EUR", "AUD", "AUD"];
  await deliver("shop", ["Receipt,When,Total", ...currencies.map((_, i) => `#${i},2026-03-0${i + 1},100`)]);
  await deliver("pay", [
    "Transaction Date,Type,Order,Amount,Currency,Presentment Currency",
    ...currencies.map((own, i) => `2026-03-0${i + 1},charge,#${i},${[100, 101, 102, 100][i]},AUD,${own}`),
  ]);
  expect((await rows()).map(figuresOf)).toEqual(["differs 0 102"]);
});

test("payments whose references are the provider's own ids are paired by amount and day", async () => {
  const { rows, deliver } = await books(TILL, providerYaml("pay", "card", "by: order"));
  const days = Array.from({ length: 14 }, (_, i) => addDays("2026-03-01", i >> 1));
  await deliver("shop", [RECEIPTS, ...days.map((day, i) => `${i},${day},25,25,,,`)]);
  await deliver("pay", [STATEMENT, ...days.map((day, i) => `${i},ch_${i},${day},25,,`).toSpliced(5, 1)]);
  expect(await rows()).toMatchObject([{ kind: "unconfirmed", day: "2026-03-03" }]);
});

const MONTHS = [
  ["2026-01-01", "2026-01-31"],
  ["2026-02-01", "2026-02-28"],
  ["2026-03-01", "2026-03-31"],
];
const within = <Row extends { day: string }>(rows: Row[], [from, to]: string[]) =>
  rows.filter(({ day }) => day >= from && day <= to);
const QUARTER = ["2026-01-01", "2026-03-31"];

test.each([
  ["shopify-json", "order"],
  ["shopify-csv", "order"],
  ["shopify-csv", "day"],
])("a quarter of %s by %s has no finding but those that are planted", async (preset, by) => {
  const { rows, deliver, undo, awaited } = await books(
    `name: shop\nextends: ${preset}\ntime_zone: UTC`,
    providerYaml("pay", "shopify_payments", `by: ${by}`),
  );
  const sales = trading(preset + by, by === "order" ? 2 : 0);
  const statement = statementRows(sales);
  const exportOrders = (days: string[], through: string) =>
    preset === "shopify-csv"
      ? deliver("shop", ordersCsv(within(sales, days), through), {
          snapshotAt: `${addDays(through, 1)}T00:00:00Z`,
        })
      : deliver("shop", ordersJson(within(sales, days), through));
  const found = async () =>
    (await rows()).map(({ kind, day, reference }) => `${kind} ${reference ?? day}`).sort();

  // Each side is ahead of the other in turn.
  await exportOrders(MONTHS[0], MONTHS[0][1]);
  await deliver("pay", statementFile(within(statement, [QUARTER[0], MONTHS[1][1]])));
  expect(await found()).toEqual([]);
  expect(await awaited({ from: "2026-02-02" })).toEqual(["awaited_orders 2026-02-02 2026-02-28"]);
  await exportOrders(QUARTER, QUARTER[1]);
  expect(await found()).toEqual([]);
  expect(await awaited({ from: "2026-03-01", to: QUARTER[1] })).toEqual([
    "awaited_statements 2026-03-01 2026-03-31",
  ]);

  const march = within(statement, MONTHS[2]);
  const [lost, wrong, twice] = ["2026-03-05", "2026-03-12", "2026-03-19"].map((day) =>
    sales.find((sale) => sale.day === day && cardOf(sale) === sale.cents && !sale.refund),
  );
  const factor = by === "day" ? 20 : 1.1;
  const faulty = await deliver(
    "pay",
    statementFile([
      ...march
        .filter(({ id, day }) => (by === "day" ? day !== lost.day : id !== `c${lost.number}`))
        .map((row) => (row.id === `c${wrong.number}` ? { ...row, cents: row.cents * factor } : row)),
      { id: "again", order: `#${twice.number}`, day: twice.day, cents: twice.cents * Math.floor(factor) },
      ...(by === "day" ? [] : [{ id: "stray", order: "#9999", day: "2026-03-26", cents: 4200 }]),
    ]),
  );
  const named = (sale) => (by === "day" ? sale.day : `#${sale.number}`);
  expect(await found()).toEqual([
    `differs ${named(wrong)}`,
    `differs ${named(twice)}`,
    ...(by === "day" ? [] : ["differs #9999"]),
    `unconfirmed ${named(lost)}`,
  ]);
  await undo(faulty);
  expect(await found()).toEqual([]);
  await deliver("pay", statementFile(within(statement, ["2026-03-01", "2026-04-02"])));
  expect([await found(), await awaited({ to: "2026-03-31" })]).toEqual([[], []]);
});

test("a payment finds its order by its name or its id, and a check with no tender is left what no provider takes", async () => {
  const whole = shopYaml("against: { source: shop, by: order }", { reference: "Order" }).replace(
    "name: shop",
    "name: other",
  );
  const { db, sql, rows, deliver, checked } = await books(
    "name: shop\nextends: woocommerce-json\ntime_zone: UTC",
    providerYaml("pay", "stripe", "by: order"),
    whole,
  );
  const order = (id: number, number: string, total: number, payment_method = "stripe", hour = 10) =>
    JSON.stringify({
      id,
      number,
      total: String(total),
      payment_method,
      status: "completed",
      currency: "AUD",
      date_created_gmt: "2026-03-02T10:00:00",
      date_modified_gmt: `2026-03-02T${hour}:00:00`,
    });
  await deliver("shop", [
    order(11, "12", 10),
    order(12, "13", 20),
    order(20, "21", 30),
    order(30, "31", 40),
    order(40, "41", 50, "bacs"),
    order(50, "51", 60, "bacs"),
  ]);
  await deliver("pay", [
    STATEMENT,
    "a,12,2026-03-02,10,,",
    "b,WC-13,2026-03-02,20,,",
    "c,20,2026-03-02,30,,",
  ]);
  await deliver("other", [STATEMENT, "a,41,2026-03-02,50,,", "b,21,2026-03-02,30,,"]);
  const found = async () => (await rows()).map(({ message }) => message);
  expect(await found()).toEqual([
    "Order 31, Stripe: A$40.00 is loaded, and pay has nothing.",
    "Order 50: A$60.00 is loaded, and other has nothing.",
  ]);
  const { id } = (await checked()).source;
  expect(await readOrderNamed(db, id, "31")).toBe("30");
  expect(await sql`select from pg_indexes where indexname like 'facts%reference_idx'`).toHaveLength(3);

  // The payment for 12 now falls to the order that has this id.
  await deliver("shop", order(11, "A-1", 10, "stripe", 11));
  expect((await rows()).map(({ kind, reference }) => `${kind} ${reference}`)).toEqual([
    "differs 13",
    "unconfirmed 31",
    "unconfirmed 50",
    "unconfirmed A-1",
  ]);
});
