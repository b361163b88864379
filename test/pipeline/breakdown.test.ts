import { Readable } from "node:stream";
import type { Database } from "@countonce/db";
import { LISTS } from "@countonce/pipeline/lists";
import { closePeriod } from "@countonce/pipeline/operations";
import { loadRates, readRatesOfFigure } from "@countonce/pipeline/rates";
import { parseReportQuery, readBreakdown, saveReport } from "@countonce/pipeline/report";
import { asShown, figureNamed } from "@countonce/pipeline-core";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { readPage } from "../support/lists.ts";
import { apply, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

/** Each table's lines as text, once it is checked that they add up, and that each figure is the sum of its entries. */
async function breakdownOf(db: Database, filters: Record<string, string>) {
  const query = await parseReportQuery(db, filters);
  const { report, currencies, missingRates, ...tables } = await readBreakdown(db, query);
  for (const lines of Object.values(tables))
    for (const [i, currency] of currencies.entries()) {
      let sum = 0n;
      for (const { label, cents, isSum, entries } of lines) {
        if (cents[i] === null) continue;
        if (isSum) expect([label, cents[i]]).toEqual([label, sum]);
        else sum += cents[i];
        // Entries stay in their own currencies.
        if (filters.in) continue;
        const { rows } = await readPage(
          db,
          LISTS.entries,
          { ...filters, currency, ...entries },
          { limit: 1000 },
        );
        const amounts = rows.map((row) =>
          entries.account ? asShown(figureNamed(entries.account), row.posted_cents) : row.amount_cents,
        );
        expect([label, amounts.reduce((all, own) => all + own, 0n)]).toEqual([label, cents[i]]);
      }
    }
  const text = ({ label, cents }) => [label, ...cents.map(String)].join(" ");
  const { settled, ...usual } = tables;
  const shown = Object.entries(settled.length > 0 ? tables : usual);
  return {
    ...Object.fromEntries(Object.entries(missingRates).map(([name, why]) => [`${name} lack`, why])),
    ...Object.fromEntries(shown.map(([name, lines]) => [name, lines.map(text)])),
  };
}

const HEADER = "Receipt,When,Updated,Currency,Category,Total,GST,Off,Tip,Cards,Paid by,Refunded\n";
const MARCH = `${HEADER}1,2026-03-02,2026-03-02,AUD,Food,104.00,9.00,10.00,5.00,,Card,
1,2026-03-02,2026-03-02,AUD,Gifts,50.00,0.00,,,50.00,Card,
2,2026-03-03,2026-03-03,AUD,Food,22.00,2.00,,,,Gift card,
3,2026-03-04,2026-03-04,JPY,Food,500,,100,,,,
`;
const APRIL = `${HEADER}2,2026-03-03,2026-04-02,AUD,Food,11.00,1.00,,,,Cash,
3,2026-03-04,2026-04-03,JPY,Food,500,,100,,,,200
`;

test("a breakdown adds up and leads to its entries, in two currencies, with unknown tax, a filter and a closed month", async () => {
  const { db } = await migratedDatabase();
  const settings =
    "lines: sum\ndimensions: { category: Category }\ncomponents: { discount: Off, tip: Tip, gift_card: Cards }";
  const fields = {
    updated_at: "Updated",
    currency: "Currency",
    tax: "GST",
    tender: "Paid by",
    refunded: "Refunded",
  };
  await apply(db, shopYaml(settings, fields));
  await load(db, MARCH, { source: "shop" });
  await closePeriod(db, "2026-03", { actor: TESTER, preview: false });
  await load(db, APRIL, { source: "shop" });
  const of = (month: string, more = {}) => breakdownOf(db, { from: month, to: month, ...more });

  expect(await of("2026-03")).toEqual({
    sales: [
      "Gross sales 12000 0",
      "Gross sales, tax not known 0 600",
      "Discounts -1000 -100",
      "Net before tax 11000 null",
      "Tax, where it is known 1100 0",
      "Net 12100 500",
      "Tips 500 0",
      "Gift cards sold 5000 0",
      "Paid by buyers 17600 500",
    ],
    takings: [
      "Card 15400 0",
      "Gift cards spent 2200 0",
      "Tender not stated 0 500",
      "Paid by buyers 17600 500",
    ],
    giftCards: ["Opening balance 0 0", "Sold 5000 0", "Spent -2200 0", "Closing balance 2800 0"],
  });
  expect((await of("2026-03", { where: "category=Food", currency: "AUD" })).takings).toEqual([
    "Gift cards spent 2200",
    "In mixed orders 10400",
    "Paid by buyers 12600",
  ]);
  expect(await of("2026-04")).toEqual({
    sales: [
      "Gross sales -1000 0",
      "Returns, tax not known 0 -200",
      "Net before tax -1000 null",
      "Tax, where it is known -100 0",
      "Net -1100 -200",
    ],
    takings: [
      "Cash 1100 0",
      "Gift cards spent -2200 0",
      "Tender not stated 0 -200",
      "Paid by buyers -1100 -200",
    ],
    giftCards: ["Opening balance 2800 0", "Sold 0 0", "Spent 2200 0", "Closing balance 5000 0"],
  });
  expect(await of("2026-05")).toEqual({
    sales: [],
    takings: [],
    giftCards: ["Opening balance 5000", "Sold 0", "Spent 0", "Closing balance 5000"],
  });
});

const addRates = (db: Database, ...rows: string[]) =>
  loadRates(db, {
    actor: TESTER,
    fileName: "rates.csv",
    bytes: Readable.from([Buffer.from(`date,from,to,rate\n${rows.join("\n")}\n`)]),
  });

test("in one currency, a breakdown adds up to the report's sums, leads to its rates, and lacks only what has no rate", async () => {
  const { db } = await migratedDatabase();
  const settings =
    "lines: sum\ndimensions: { category: Category }\ncomponents: { rounding: Round, tip: Tip, gift_card: Cards }";
  await apply(db, shopYaml(settings, { currency: "Currency", tax: "GST", tender: "Paid by" }));
  const statement = { currency: "Currency", type: "Type", fee: "Fee", payout_at: "Paid" };
  await apply(db, shopYaml("settles: card\nrole: check", statement).replace("name: shop", "name: pay"));
  const orders = `Receipt,When,Currency,Category,Total,GST,Round,Tip,Cards,Paid by
0,2026-02-02,USD,Gifts,10.00,0.00,,,10.00,Cash
1,2026-03-02,USD,Food,1.05,0.09,0.02,0.05,,Card
1,2026-03-02,USD,Gifts,5.01,0.00,,,5.01,Card
2,2026-03-02,USD,Food,1.02,0.00,,,,Gift card
3,2026-03-03,USD,Food,0.03,0.00,,,,Cash
3b,2026-03-03,USD,Food,0.03,0.00,,,,Card
4,2026-03-04,AUD,Food,11.00,1.00,,,,Cash
`;
  await load(db, orders, { source: "shop" });
  await load(db, "Receipt,When,Currency,Type,Total,Fee,Paid\na,2026-03-02,USD,,6.06,0.11,2026-03-20\n", {
    source: "pay",
  });
  const march = { from: "2026-03", to: "2026-03", in: "AUD" };
  await expect(breakdownOf(db, march)).rejects.toMatchObject({ code: "missing_rate" });

  await addRates(db, "2026-03-02,USD,AUD,1.5");
  // On 2 March, goods of 1.91 and tax of 0.09 become 2.87 and 0.14, and net of 2.02 becomes 3.03.
  const left = "Rounding in conversion -1";
  const rated = {
    sales: [
      "Gross sales 1296",
      "Rounding 3",
      left,
      "Net before tax 1298",
      "Tax 114",
      "Net 1412",
      "Tips 8",
      "Gift cards sold 752",
      left,
      "Paid by buyers 2171",
    ],
    takings: ["Cash 1105", "Card 914", "Gift cards spent 153", left, "Paid by buyers 2171"],
  };
  expect(await breakdownOf(db, march)).toEqual({
    ...rated,
    giftCards: ["Opening balance null", "Sold 752", "Spent -153", "Closing balance null"],
    "settled lack": expect.stringMatching(/USD to AUD for 2026-03-20/),
    "balances lack": expect.stringMatching(/USD to AUD for 2026-02-02/),
  });

  await addRates(db, "2026-03-20,USD,AUD,1.6");
  const saved = await saveReport(db, march, "csv", "accounts", { mayLackBalances: true });
  expect([...saved.pieces].join("")).toMatch(
    /Amount,Closed\r?\n2026-03,fee,AUD,0.17,no.*The balances are left out.*2026-02-02/s,
  );
  await expect(saveReport(db, march, "csv", "accounts")).rejects.toMatchObject({ code: "missing_rate" });

  await addRates(db, "2026-02-02,USD,AUD,1.4");
  expect(await breakdownOf(db, march)).toEqual({
    ...rated,
    settled: [
      "Fees 17",
      "Payouts 952",
      "Cash 1105",
      "Card, not paid out -55",
      "Gift cards spent 153",
      left,
      "Paid by buyers 2171",
    ],
    giftCards: ["Opening balance 1400", "Sold 752", "Spent -153", "Closing balance 1999"],
  });
  expect((await breakdownOf(db, { ...march, where: "category=Food" })).takings).toEqual([
    "Cash 1105",
    "Gift cards spent 153",
    "Card 5",
    "In mixed orders 158",
    left,
    "Paid by buyers 1420",
  ]);

  const daysOf = async (more: object) =>
    (await readRatesOfFigure(db, { ...march, ...more })).map(({ day }) => day.slice(5)).join();
  for (const [more, days] of [
    [{}, "03-02,03-03"],
    [{ kind: "sale" }, "03-02,03-03"],
    [{ kind: "refund" }, ""],
    [{ currency: "AUD" }, ""],
    [{ account: "tip" }, "03-02"],
    [{ account: "tender:cash" }, "03-03"],
    [{ account: "tender:card", of: "orders" }, "03-02,03-03"],
    [{ account: "payout" }, "03-20"],
    [{ account: "gift_card", from: undefined }, "02-02,03-02"],
    [{ of: "all" }, "03-02,03-03,03-20"],
  ])
    expect([more, await daysOf(more)]).toEqual([more, days]);
});

test("a source that maps nothing has gross sales and net alone", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml());
  await load(db, "Receipt,When,Total\n1,2026-03-02,10.00\n", { source: "shop" });
  expect(await breakdownOf(db, { from: "2026-03", to: "2026-03" })).toEqual({
    sales: ["Gross sales, tax not known 1000", "Net 1000"],
    takings: [],
    giftCards: [],
  });
});

test("a provider's fees and payouts leave what buyers paid as it was, and add up to it with what is left of each tender", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml("components: { marketplace_tax: Withheld }", { tender: "Paid by" }));
  const statement = { type: "Type", fee: "Fee", withheld_tax: "Withheld", payout_at: "Paid" };
  await apply(db, shopYaml("settles: card\nrole: check", statement).replace("name: shop", "name: pay"));
  const orders = "Receipt,When,Total,Withheld,Paid by\n1,2026-03-02,110,10,Card\n2,2026-03-02,20,,Cash\n";
  await load(db, orders, { source: "shop" });
  const rows = (...own: string[]) => `Receipt,When,Type,Total,Fee,Withheld,Paid\n${own.join("\n")}\n`;
  const march = [
    "a,2026-03-02,,110,3,10,2026-03-04",
    "b,2026-03-03,reserve,-7,,,2026-03-04",
    "c,2026-03-30,Levy,-1,,,",
  ];
  await load(db, rows(...march), { source: "pay" });
  await closePeriod(db, "2026-03", { actor: TESTER, preview: false, accept: true, note: "a levy" });
  await load(db, rows("d,2026-03-20,dispute,-40,5,,2026-03-22"), { source: "pay" });

  expect(await breakdownOf(db, { from: "2026-03", to: "2026-03" })).toEqual({
    sales: ["Gross sales, tax not known 12000", "Net 12000", "Marketplace tax 1000", "Paid by buyers 13000"],
    takings: ["Card 11000", "Cash 2000", "Paid by buyers 13000"],
    settled: [
      "Fees 300",
      "Reserves 700",
      "Other 100",
      "Tax withheld 1000",
      "Payouts 9000",
      "Card, not paid out -100",
      "Cash 2000",
      "Paid by buyers 13000",
    ],
    giftCards: [],
  });
  expect(await breakdownOf(db, { from: "2026-04", to: "2026-04" })).toEqual({
    sales: [],
    takings: [],
    settled: ["Fees 500", "Disputes 4000", "Payouts -4500", "Paid by buyers 0"],
    giftCards: [],
  });
  const { rows: late } = await readPage(db, LISTS.entries, { from: "2026-04", account: "tender:card" });
  expect(late.map(({ order_id, is_payout }) => [order_id, is_payout])).toEqual([
    ["2026-03-22", true],
    ["d", false],
  ]);
});
