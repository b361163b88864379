import { readNamed, readReport } from "@countonce/pipeline/report";
import { describeMakeup, NOT_SALES } from "@countonce/pipeline-core/display";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, test } from "vitest";
import { migratedDatabase } from "../support/database.ts";
import { apply, load } from "../support/pipeline.ts";
import { askedIn, propose, readingOf } from "../support/shop.ts";

const KNOWN = { currency: "AUD", time_zone: "UTC" };

/** `@` stands for a date, and `|` for the end of a row. */
const fileOf = (rows: string) => `${rows.replaceAll("@", "2026-03-02").replaceAll("|", "\n")}\n`;

/** Answers each menu with the choice that starts with the reply whose key its prompt holds. */
async function answered(rows: string, answers: Record<string, string> = {}, more = {}) {
  const replies = {};
  for (;;) {
    const proposal = await propose(fileOf(rows), { ...KNOWN, replies, ...more });
    const count = Object.keys(replies).length;
    for (const { prompt, choices } of proposal.menus)
      for (const [part, reply] of Object.entries(answers))
        if (prompt.includes(part)) replies[prompt] = choices.find((choice) => choice.startsWith(reply));
    if (Object.keys(replies).length === count) return proposal;
  }
}

const totalOf = ({ preview }) =>
  preview.groups.reduce((sum, { amount_cents }) => sum + Number(amount_cents), 0);
const makeupOf = ({ preview }) =>
  Object.fromEntries(preview.makeup.map(({ account, amount_cents }) => [account, Number(amount_cents)]));

const PAID_IN_ROWS =
  "Receipt,Date,Line Type,Details,Total|1,@,Item,Tea,4.50|1,@,Item,Bun,3.00|1,@,Tip,,1.00|1,@,Payment,Cash,2.00|1,@,Payment,Card,6.50|" +
  "2,@,Item,Mug,12.00|2,@,Discount,,-2.00|2,@,Payment,Card,10.00";
const UNCLEAR_CARD = "Receipt,Date,Total,Gift Card,Paid by|1,@,30.00,20.00,Card|2,@,8.50,0.00,Cash";
const CARD_TAKEN_OFF =
  "Receipt,Date,Subtotal,Shipping,Gift Card Redeemed,Total,Paid by|1,@,30.00,5.00,20.00,15.00,Card|2,@,8.50,0.00,0.00,8.50,Cash";

const CASES: [string, string, number, object, Record<string, string>?][] = [
  [
    "a subtotal that leads to the total",
    "Receipt,Date,Subtotal,Discount,Shipping,GST,Tip,Rounding,Total,Payment Method|1,@,100.00,10.00,5.00,9.50,3.00,0.00,107.50,Card|2,@,20.02,,,2.00,,-0.02,22.00,Cash",
    12950,
    { discount: -1000, shipping: 500, tip: 300, rounding: -2, "tender:card": 10750, "tender:cash": 2200 },
  ],
  [
    "gift cards that help to pay the total, a wallet and change",
    "Receipt,Date,Total,Cash Amount,Card Amount,Twint,Gift Card,Change|1,@,30.50,0,10.50,0,20.00,0|2,@,8.50,10.00,0,0,0,1.50|3,@,4.25,0,0,4.25,0,0",
    4325,
    { "tender:card": 1050, "tender:cash": 850, "tender:twint": 425, "tender:gift_card": 2000 },
  ],
  [
    "gift cards that add to the subtotal",
    "Receipt,Date,Subtotal,Gift Cards,Total|1,@,10.50,20.00,30.50|2,@,8.50,0.00,8.50",
    3900,
    { gift_card: 2000 },
  ],
  [
    "gift cards that are named as sold and as spent",
    "Receipt,Date,Total,Gift cards sold,Gift cards redeemed|1,@,30.50,20.00,|2,@,8.50,,5.00",
    3900,
    { gift_card: 2000, "tender:gift_card": 500 },
  ],
  [
    "spent gift cards that were taken off the total",
    CARD_TAKEN_OFF,
    4350,
    { shipping: 500, "tender:gift_card": 2000, "tender:card": 1500, "tender:cash": 850 },
    { "is taken off": "Gift cards spent" },
  ],
  [
    "spent gift cards that are written below zero",
    CARD_TAKEN_OFF.replace("20.00", "-20.00"),
    4350,
    { shipping: 500, "tender:gift_card": 2000, "tender:card": 1500, "tender:cash": 850 },
    { "is taken off": "Gift cards spent" },
  ],
  [
    "vouchers that are a discount",
    CARD_TAKEN_OFF,
    2350,
    { shipping: 500, "tender:card": 1500, "tender:cash": 850 },
    { "is taken off": "A discount" },
  ],
  [
    "unclear gift cards that were sold",
    UNCLEAR_CARD,
    3850,
    { gift_card: 2000, "tender:card": 3000, "tender:cash": 850 },
    { "Gift Card": "Gift cards sold" },
  ],
  [
    "unclear gift cards that were spent",
    UNCLEAR_CARD,
    3850,
    { "tender:gift_card": 2000, "tender:card": 1000, "tender:cash": 850 },
    { "Gift Card": "Gift cards spent" },
  ],
  [
    "a tip that is added to the amount",
    "Receipt,Date,Amount,Tip|1,@,10.50,2.00|2,@,8.50,",
    2100,
    { tip: 200 },
    { "What did the customer pay": "Amount plus Tip" },
  ],
  [
    "tax that a marketplace withholds",
    "Order,Date,Subtotal,VAT,Marketplace Facilitator Tax,Total|1,@,10.00,0.00,0.80,10.80|2,@,20.00,4.00,0.00,24.00",
    3480,
    { marketplace_tax: 80 },
  ],
  [
    "lines that repeat their order's figures",
    "Order,Date,Item,Line Total,Tip,Order Total,Cash,Card|1,@,a,4.00,1.50,11.50,5.00,6.50|1,@,b,6.00,1.50,11.50,5.00,6.50|2,@,a,4.00,0.00,4.00,4.00,0.00",
    1550,
    { tip: 150, "tender:cash": 900, "tender:card": 650 },
  ],
  [
    "summed lines with their own discounts, and a gift card among them",
    "Order,Date,Item,Qty,Unit Price,Discount,Line Total,Tender|1,@,Tea,2,4.00,0.50,7.50,Giftcard|1,@,Gift card holder,1,2.00,,2.00,Giftcard|2,@,Gift Card $25,1,25.00,,25.00,Cash",
    3450,
    { discount: -50, gift_card: 2500, "tender:gift_card": 950, "tender:cash": 2500 },
    { "What did the customer pay": "Line Total" },
  ],
  [
    "refunds that a column marks",
    "Receipt,Date,Type,Subtotal,Tip,Total,Cash,Card|1,@,Sale,10.50,2.00,12.50,0,12.50|2,@,Refund,3.00,0.50,3.50,3.50,0",
    900,
    { tip: 150, "tender:card": 1250, "tender:cash": -350 },
  ],
  [
    "a sum paid back that reaches the tip",
    "Receipt,Date,Subtotal,Tip,Total,Refunded,Tender|1,@,10.50,2.00,12.50,11.00,Card|2,@,3.00,0.50,3.50,,Cash",
    500,
    { tip: 200, "tender:card": 150, "tender:cash": 350 },
  ],
  [
    "payments, tips and discounts as rows",
    PAID_IN_ROWS,
    1850,
    { tip: 100, discount: -200, "tender:cash": 200, "tender:card": 1650 },
    { '"Payment"': "Payments", '"Item"': "Sales", '"Tip"': "Sales", '"Discount"': "Sales" },
  ],
  [
    "payments that balance their sale, in a column of their own",
    "Receipt,Date,Line Type,Total,Settled,Details|1,@,Sale,7.50,,|1,@,Payment,,-7.50,Cash|2,@,Sale,9.25,,|2,@,Payment,,-9.25,Card",
    1675,
    { "tender:cash": 750, "tender:card": 925 },
    { '"Payment"': "Not orders", '"Sale"': "Sales" },
  ],
  [
    "JSON with a list of payments",
    '{"id":1,"created":"@","subtotal_cents":900,"tip_cents":100,"total_cents":1000,"payments":[{"id":7,"type":"CASH","amount":400},{"id":8,"type":"CARD","amount":600}]}',
    1000,
    { tip: 100, "tender:cash": 400, "tender:card": 600 },
  ],
  ["a shop that sells cards", "Receipt,Date,Item,Total|1,@,Birthday card,3.50|2,@,Card,8.50", 1200, {}],
  ["a rate of discount", "Receipt,Date,Total,Discount|1,@,30.50,0.2|2,@,8.50,0", 3900, {}],
  [
    "a numbered kind of receipt",
    "Receipt,Date,Total,Tipo Doc,Card Last4|1,@,30.50,2,1234|2,@,8.50,3,4321",
    3900,
    {},
    { "What did the customer pay": "Total" },
  ],
];

test("components and tenders are proposed, and what is previewed is what the accounts and the report then say", async () => {
  const { db } = await migratedDatabase();
  for (const [i, [about, rows, total, makeup, answers]] of CASES.entries()) {
    const source = `s${i}`;
    const proposal = await answered(rows, answers, { name: source });
    expect
      .soft([askedIn(proposal), totalOf(proposal), makeupOf(proposal)], `${about}\n${proposal.yaml}`)
      .toEqual([[], total, makeup]);
    if (askedIn(proposal).length > 0) continue;
    await apply(db, proposal.yaml);
    // Two sources may not count the same bytes.
    expect(await load(db, fileOf(rows) + "\n".repeat(i), { source }), about).toMatchObject({
      quarantined: 0,
    });

    const debits = {};
    for (const [account, cents] of Object.entries(makeup)) {
      const booked = account.replace("tender:gift_card", "gift_card");
      debits[booked] = (debits[booked] ?? 0) + (account.startsWith("tender:") ? cents : -cents);
    }
    const accounts = (await readNamed(db, "accounts", { source })).rows
      .filter(({ account }) => !/^(?:goods|returns|tax|tender:unknown)/.test(account))
      .map(({ account, amount_cents }) => [account, Number(amount_cents)]);
    expect.soft(Object.fromEntries(accounts), about).toEqual(debits);
    const notSales = NOT_SALES.reduce((sum, name) => sum + (makeup[name] ?? 0), 0);
    expect
      .soft((await readReport(db, { source })).rows, about)
      .toMatchObject([{ net_cents: BigInt(total - notSales) }]);
  }
});

test("the preview says what is left out of sales, and what no tender explains", async () => {
  const { preview } = await answered(
    "Receipt,Date,Subtotal,Discount,Tip,Total,Tender|1,@,10.50,1.00,2.00,11.50,Credit Card|2,@,8.50,,,8.50,",
  );
  expect(describeMakeup(preview.makeup, preview.groups)).toEqual([
    "Left out of sales: tips A$2.00. That leaves net sales of A$18.00.",
    "Within sales: discounts -A$1.00.",
    "Paid by: credit card A$11.50, unknown A$8.50.",
  ]);
});

test.each([
  ["Receipt,Date,Total,Tip|1,@,12.50,2.00", "tip", "Tip"],
  ["Receipt,Date,Amount,Gratuity|1,@,12.50,", "tip", "Gratuity"],
  ["Receipt,Date,Total,Gift Card|1,@,12.50,2.00", "gift_card", "Gift Card"],
  ["Receipt,Date,Total,Cards sold|1,@,12.50,2.00", "gift_card", "Cards sold"],
  ["Receipt,Date,Total,Gift cards sold|1,@,12.50,2", "gift_card", "Gift cards sold"],
])("%s is asked about, and takes either answer by hand", async (rows, component, column) => {
  const proposal = await answered(rows);
  expect([askedIn(proposal), totalOf(proposal)]).toEqual([[`components.${component}`], 1250]);
  expect(readingOf(proposal.yaml.replace("FILL_IN", column)).components).toEqual({
    [component]: { from: [column] },
  });
  expect(readingOf(proposal.yaml.replace(/.*FILL_IN.*\n/, "")).components).toBeUndefined();
});

const SOUND = Array.from({ length: 30 }, (_, i) => `${i},@,${i}.50,1.00,2.00,${i + 3}.50,${i + 3}.50,0`).join(
  "|",
);
const withRow = (row: string) => `Receipt,Date,Subtotal,Shipping,Tip,Total,Card,Cash|${SOUND}|${row}`;

test.each([
  ["shipping", "x,@,1.00,free,0,1.00,1.00,0", ["tender:card", "tip"], "components.shipping"],
  ["tenders", "x,@,1.00,0,0,1.00,5.00,0", ["shipping", "tip"], "tenders"],
])("%s that would hold an order back is not set, and the rest is", async (_name, row, accounts, setting) => {
  const proposal = await answered(withRow(row));
  expect([askedIn(proposal), proposal.preview.invalid_count, Object.keys(makeupOf(proposal))]).toEqual([
    [],
    0,
    accounts,
  ]);
  expect(proposal.questions).toContainEqual({
    setting,
    blocks: false,
    question: expect.stringContaining("Line 32"),
  });
});

test("a tip that would hold an order back is asked about", async () => {
  const rows = withRow("x,@,1.00,0,9.00,1.00,1.00,0");
  const outcome = async (answers = {}) => {
    const proposal = await answered(rows, answers);
    return [askedIn(proposal), proposal.preview.invalid_count, makeupOf(proposal).tip];
  };
  expect(await outcome()).toEqual([["components.tip"], 0, undefined]);
  expect(await outcome({ Tip: "Leave it out" })).toEqual([[], 1, 6000]);
  expect(await outcome({ Tip: "Do not read" })).toEqual([[], 0, undefined]);
});

test("payments whose order has no lines stay skipped", async () => {
  const answers = { '"Payment"': "Payments", '"Item"': "Sales", '"Tip"': "Sales", '"Discount"': "Sales" };
  const proposal = await answered(`${PAID_IN_ROWS}|3,@,Payment,Cash,5.00`, answers);
  expect([totalOf(proposal), proposal.preview.invalid_count]).toEqual([1850, 0]);
  expect(readingOf(proposal.yaml)).toMatchObject({ skip: { "Line Type": ["Payment"] } });
});

test("while it is open which rows are orders, their components and payments are there to switch on", async () => {
  const { db } = await migratedDatabase();
  const { yaml } = await answered(PAID_IN_ROWS);
  await apply(db, yaml.replace(/^skip.*\n/m, "").replace(/# (?=payments:|tip:|discount:)/g, ""));
  expect(await load(db, fileOf(PAID_IN_ROWS), { source: "shop" })).toMatchObject({ new: 2, quarantined: 0 });
  expect((await readReport(db, {})).rows).toMatchObject([{ net_cents: 1750n, not_sales_cents: 100n }]);
});

test.each([
  [
    "Date,Store,Total,GST,Cash,Card|@,Bondi,33.00,3.00,11.00,22.00|@,Manly,11.00,1.00,0,11.00|Total,,44.00,4.00,11.00,33.00",
    undefined,
  ],
  [
    "Date,Store,Till,Takings,GST,Cash,Card|@,Bondi,1,33.00,3.00,11.00,22.00|@,Bondi,2,11.00,1.00,0,11.00",
    { from: ["Store", "Till"], per: "day" },
  ],
])("a Z report is proposed with its tax and tenders, and no invented id or status: %s", async (rows, id) => {
  const proposal = await answered(rows, {}, { against: { source: "shop", by: "channel" } });
  expect([askedIn(proposal), totalOf(proposal), makeupOf(proposal)]).toEqual([
    [],
    4400,
    { "tender:card": 3300, "tender:cash": 1100 },
  ]);
  expect(proposal.yaml).not.toContain("status");
  const { role, reading } = parseSourceFile(proposal.yaml, "z.yaml").settings;
  expect([role, reading.fields.order_id, reading.fields.tax]).toEqual(["check", id, { from: ["GST"] }]);
});
