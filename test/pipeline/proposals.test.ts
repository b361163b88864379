import { Readable } from "node:stream";
import { readReport } from "@countonce/pipeline/report";
import { readExport } from "@countonce/pipeline/source-proposal";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, test } from "vitest";
import { migratedDatabase } from "../support/database.ts";
import { apply, load } from "../support/pipeline.ts";
import { askedIn as blocking, propose, readingOf } from "../support/shop.ts";

const totalOf = ({ preview }) =>
  preview.groups.map(
    (group) => `${group.day} ${group.channel} ${group.currency} ${group.orders} ${group.amount_cents}`,
  );

test.each([
  [
    "line items under a title, saved in Germany",
    "Umsätze März\n\nBestellnummer;Datum;Filiale;Artikel;Menge;Einzelpreis\n1;13.03.2026;Köln;A;2;1.000,50 €\n1;13.03.2026;Köln;B;1;0,25 €\n",
    ["2026-03-13 köln EUR 1 200125"],
  ],
  [
    "an order total that each of its rows repeats",
    "Order No,Ship Date,Order Date,SKU,Order Total (GBP)\n1,2026-03-05,2026-03-01,a,30.00\n1,2026-03-05,2026-03-01,b,30.00\n",
    ["2026-03-01 all GBP 1 3000"],
  ],
  [
    "a total on the first row only, with refunds and statuses",
    "Order,Date,Status,Currency,Total,Refunded\n1,2026-03-01,Shipped,USD,30.00,5.00\n1,,,,,\n2,2026-03-01,Canceled,USD,9.00,\n",
    ["2026-03-01 all USD 1 2500"],
  ],
  [
    "an outlet that one line spells in capitals",
    "Receipt,Date,Outlet,Item,Line Total,Currency\n1,2026-03-01,Kiosk,tea,2.50,USD\n1,2026-03-01,KIOSK,bun,3.00,USD\n",
    ["2026-03-01 kiosk USD 1 550"],
  ],
  [
    "several statements of one order",
    "Order,Created,Last modified,Currency,Total\n1,2026-03-01,2026-03-03,USD,8.50\n1,2026-03-01,2026-03-02,USD,9.50\n",
    ["2026-03-01 all USD 1 850"],
  ],
  [
    "nested JSON in a wrapper",
    '{"result":{"sales":[{"id":1,"created":1772402400,"customer":{"id":9},"total":{"amount_cents":250,"currency":"nzd"}}]}}',
    ["2026-03-01 all NZD 1 250"],
  ],
])("%s needs no answer", async (_name, content, totals) => {
  const proposal = await propose(content);
  expect(blocking(proposal)).toEqual([]);
  expect(totalOf(proposal)).toEqual(totals);
  expect(parseSourceFile(proposal.yaml, "shop.yaml").name).toBe("shop");
});

const VAGUE = 'Order,Date,Total\n1,03/04/2026 10:00,"1,234"\n2,03/04/2026 10:00,-5\n';

test("what the file cannot settle is asked, and the source cannot be applied until it is answered", async () => {
  const proposal = await propose(VAGUE);
  expect(blocking(proposal).sort()).toEqual(["date_order", "decimal_mark", "fields.currency", "time_zone"]);
  expect(proposal.questions.map((question) => question.setting)).toContain("allow_negative_amounts");
  expect(() => parseSourceFile(proposal.yaml, "shop.yaml")).toThrow(
    /(?:shop\.yaml:\d+: Replace FILL_IN.*\n?){4}/,
  );

  const answered = await propose(VAGUE, {
    currency: "CAD",
    time_zone: "America/Toronto",
    date_order: "mdy",
    decimal_mark: ".",
  });
  expect(blocking(answered)).toEqual([]);
  expect(totalOf(answered)).toEqual(["2026-03-04 all CAD 2 122900"]);
});

test.each([
  ["Order,Date,Currency,Total\n1,2026-03-01,USD,5.00\n1,2026-03-01,USD,5.00\n", ["lines"]],
  ["Order,Date,Currency,Total,Status\n1,2026-03-01,USD,5.00,Returned\n", ["fields.status"]],
  ["Order,Date,Currency,Qty,Unit Price\n1,2026-03-01,USD,2E+00,5.00\n", ["fields.amount"]],
  ["Alpha,Beta,Currency\nx,y,USD\n", ["fields.order_id", "fields.ordered_at", "fields.amount"]],
])("%j is not guessed at", async (content, settings) => {
  expect(blocking(await propose(content))).toEqual(settings);
});

test("odd column names stay text, and personal details stay out", async () => {
  const { yaml } = await propose(
    '"Order #",Date,"Due: x\nname: evil",Currency,"Total, incl. tax",E-Mail\n1,2026-03-01,2026-03-09,USD,5.50,a@example.com\n',
  );
  const { name, settings } = parseSourceFile(yaml, "shop.yaml");
  expect(name).toBe("shop");
  expect(settings.reading).toMatchObject({
    fields: { order_id: { from: ["Order #"] }, amount: { from: ["Total, incl. tax"] } },
    ignore: ["Due: x\nname: evil", "E-Mail"],
  });
});

test("a preset is recognised, also in a file that a spreadsheet has saved", async () => {
  const proposal = await propose(
    "\ufeffID;Created Date (UTC);Amount;Amount refunded;Currency;Status\r\nch_1;13.03.2026 10:00;1.000,00;0,00;eur;Paid\r\n",
  );
  expect(proposal).toMatchObject({ name: "stripe", preset: "stripe-csv", isSnapshot: true });
  expect(totalOf(proposal)).toEqual(["2026-03-13 stripe EUR 1 100000"]);
});

const KNOWN = { currency: "AUD", time_zone: "UTC" };
const lines = (text: string) => `${text.replaceAll("|", "\n")}\n`;
const times = (count: number, rows: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => rows(i + 1)).join("|");
const paidInParts = (item: string, payment: string) =>
  times(4, (i) =>
    [`${payment},${i}.50`, `${item},${i}.25`, `${item},7.25`, `${payment},7.00`]
      .map((row) => `${i},2026-03-02,${row}`)
      .join("|"),
  );

test.each([
  ["items and payments", `Receipt,Date,Row,Total|${paidInParts("Item", "Payment")}`, "skip"],
  [
    "items and payments in unknown words",
    `Receipt,Date,Rad,Total|${paidInParts("Vara", "Betalning")}`,
    "skip",
  ],
  [
    "like lines under a first row with no amount",
    `Receipt,Date,Item,Total|${times(2, (i) => `${i},2026-03-02,,|${i},2026-03-02,tea,${i}.50|${i},2026-03-02,tea,${i}.50`)}`,
    "lines",
  ],
  [
    "like lines whose first row has what was paid for all",
    "Receipt,Date,Item,Total,Collected|1,2026-03-02,tea,2.50,5.00|1,2026-03-02,tea,2.50,0.00",
    "lines",
  ],
  [
    "many orders of two like lines",
    `Receipt,Date,Item,Total|${times(12, (i) => `${i},2026-03-02,left,${i}.50|${i},2026-03-02,right,${i}.50`)}`,
    "lines",
  ],
  ["two dates", "Receipt,Order Date,Paid on,Total|1,2026-03-31,2026-04-01,5.50", "fields.ordered_at"],
  [
    "an id in every source",
    `Receipt,Date,Source,Total|${times(3, (i) => `${i},2026-03-02,ch_${i}x,${i}1.50`)}`,
    "fields.channel",
  ],
  [
    "a refund that is both a row and a column",
    "Receipt,Date,Type,Total,Refunded|1,2026-03-02,Sale,5.50,2.50|2,2026-03-03,Refund,2.50,",
    "fields.amount",
  ],
  [
    "a cancelled order that was paid back",
    "Receipt,Date,Status,Total,Refunded|1,2026-03-02,paid,5.50,|2,2026-03-02,cancelled,7.50,7.50",
    "fields.status",
  ],
])("a file with %s is asked about", async (_name, content, setting) => {
  expect(blocking(await propose(lines(content), KNOWN))).toContain(setting);
});

test.each([
  ["two dates that agree", "Receipt,Created,Closed,Total|1,2026-03-31 10:00,2026-03-31 11:00,5.50"],
  [
    "three channels",
    "Receipt,Date,Source,Total|1,2026-03-02,web,1.50|2,2026-03-02,pos,7.50|3,2026-03-02,app,2.50",
  ],
  [
    "a total beside its items' prices",
    "Receipt,Date,Item,Price,Total|1,2026-03-02,a,2.50,5.50|1,2026-03-02,b,3.00,5.50",
  ],
])("a file with %s is not", async (_name, content) => {
  expect(blocking(await propose(lines(content), KNOWN))).toEqual([]);
});

test("columns that are still empty are mapped, for the files to come", async () => {
  const file = "Receipt,Date,Updated,Total,GST,Refund,Refund Date,Voided|1,2026-03-02,,5.50,0.00,,,";
  expect(readingOf((await propose(lines(file), KNOWN)).yaml).fields).toMatchObject({
    updated_at: { from: ["Updated"] },
    tax: { from: ["GST"] },
    refunded: { from: ["Refund"] },
    refunded_at: { from: ["Refund Date"] },
    status: { cancelled_if_set: ["Voided"] },
  });
});

test("one unreadable total does not cost the other rows their tax, or their refunds' dates", async () => {
  const rows = Array.from({ length: 12 }, (_, i) => `${i + 1},2026-03-02,${11 * (i + 1)}.00,${i + 1}.00,`);
  const file = ["Receipt,Date,Total,GST,Refunded", ...rows, "13,2026-03-02,#####,2.00,5.00"].join("|");
  expect(readingOf((await propose(lines(file), KNOWN)).yaml).fields).toMatchObject({
    tax: { from: ["GST"] },
    refunded: { from: ["Refunded"] },
  });
});

test("two taxes that lead from the subtotal to the total are added up, and a refund's tax is its own", async () => {
  const fieldsOf = async (file: string) => readingOf((await propose(lines(file), KNOWN)).yaml).fields;
  expect(
    await fieldsOf(
      "Id,Date,Subtotal,GST,PST,Total|1,2026-03-02,100.00,5.00,7.00,112.00|2,2026-03-02,50.00,2.50,3.50,56.00",
    ),
  ).toMatchObject({ tax: { sum: ["GST", "PST"] } });
  expect(
    await fieldsOf(
      "Id,Date,Total,Tax,Refund Amount,Refund Tax|1,2026-03-02,22.00,2.00,11.00,1.00|2,2026-03-02,5.50,0.50,,",
    ),
  ).toMatchObject({
    tax: { from: ["Tax"] },
    refunded: { from: ["Refund Amount"] },
    refunded_tax: { from: ["Refund Tax"] },
  });
});

test.each([
  [
    "Id,Date,Total,Status,Paid Date,Cancelled Date|1,2026-03-02,5.50,Cancelled,2026-03-02,2026-04-02",
    ["fields.status"],
  ],
  ["Id,Date,Total,Paid Date,Cancelled Date|1,2026-03-02,5.50,2026-03-02,2026-04-02", ["fields.status"]],
  ["Id,Date,Total,Status,Paid Date,Cancelled Date|1,2026-03-02,5.50,Cancelled,,2026-04-02", []],
  [
    "Id,Date,Item,Line Total,Refunded|1,2026-03-02,Hat,11.00,5.50|1,2026-03-02,Coat,22.00,5.50",
    ["fields.refunded"],
  ],
])("money that a cancellation or a repeat would hide is asked about, in %s", async (file, asked) => {
  expect(blocking(await propose(lines(file), KNOWN))).toEqual(asked);
});

test("the answer that paid and cancelled orders are refunded is not overruled by their flag", async () => {
  const file =
    "Id,Date,Total,Status,Paid Date,Cancelled Date|1,2026-03-02,5.50,Cancelled,2026-03-02,2026-04-02";
  const { yaml } = await propose(lines(file), KNOWN);
  expect(readingOf(yaml.replace("FILL_IN", "refunded")).fields.status).toEqual({
    from: ["Status"],
    map: { cancelled: "refunded" },
    default: "completed",
  });
});

test("a source that is filled in by hand loads all its sales and refunds, each in its month", async () => {
  const { db } = await migratedDatabase();
  const files = [
    // Only the column that is not assumed goes below zero.
    ["Id,Date,Gross,Takings|1,2026-03-02,9.50,8.50|2,2026-04-02,0.00,-2.50", "Takings"],
    ["Id,Date,Xyz|1,2026-03-02,8.50|2,2026-04-02,-2.50", "Xyz"],
    ["Id,Date,Type,Gross,Takings|1,2026-03-02,Sale,9.50,8.50|2,2026-04-02,Refund,3.00,2.50", "Takings"],
    ["Id,Date,Amount,Tip,Refunded,Refunded on|1,2026-03-02,8.50,1.00,2.50,2026-04-02", "Amount"],
    ["Id,Date,Type,Total,Refunded,Refund date|1,2026-03-02,Sale,8.50,2.50,2026-04-02", null],
    ["Id,Date,Total,Refunded,Net,Refund date|1,2026-03-02,8.50,2.50,6.00,2026-04-02", null],
  ] as const;
  for (const [i, [content, answer]] of files.entries()) {
    const source = `s${i}`;
    const proposal = await propose(lines(content), { ...KNOWN, name: source });
    expect(blocking(proposal), content).toEqual(answer ? ["fields.amount"] : []);
    await apply(db, proposal.yaml.replace("FILL_IN", answer ?? ""));
    expect(await load(db, lines(content), { source }), content).toMatchObject({ quarantined: 0 });
    expect((await readReport(db, { source })).rows, content).toMatchObject([
      { period: "2026-03", sales_cents: 850n, refunds_cents: 0n },
      { period: "2026-04", sales_cents: 0n, refunds_cents: 250n },
    ]);
  }
});

const withFiller = (filler, refund = "55.00,2026-04-13") =>
  lines(
    `Receipt,Date,Total,GST,Refunded,Refund Date|1,2026-03-20,1210.00,110.00,${refund}|` +
      times(4, (i) => `${i + 2},2026-03-21,22.00,2.00,${filler},${filler}`),
  );

test("a dash or a NULL in the rows that have no refund hides none, in this file or a later one", async () => {
  const { db } = await migratedDatabase();
  for (const [i, filler] of ["-", "–", "NULL", "\\N"].entries())
    for (const [k, first] of [withFiller(filler), withFiller(filler, `${filler},${filler}`)].entries()) {
      const source = `filler${i}${k}`;
      const proposal = await propose(first, { ...KNOWN, name: source });
      expect(blocking(proposal), first).toEqual([]);
      await apply(db, proposal.yaml);
      // Two sources may not count the same bytes.
      const later = withFiller(filler) + "\n".repeat(k);
      expect(await load(db, later, { source }), first).toMatchObject({ new: 5, quarantined: 0 });
      expect((await readReport(db, { source })).rows, first).toMatchObject([
        { period: "2026-03", sales_cents: 129800n, refunds_cents: 0n },
        { period: "2026-04", sales_cents: 0n, refunds_cents: 5500n },
      ]);
    }
});

test.each(["#N/A", "NaN"])("%s may stand for a refund, so its rows go to quarantine", async (filler) => {
  const { preview } = await propose(withFiller(filler), KNOWN);
  expect(preview.invalid_count).toBe(4);
  expect(totalOf({ preview })).toEqual(["2026-03-20 all AUD 1 115500"]);
});

test("of a long file only the start and the telling rows are held, and all of it is previewed", async () => {
  const sales = times(60_000, (i) => `${i},2026-03-02,Sale,tea,${i % 7}.50`);
  const file = lines(
    `Receipt,Date,Type,Item,Total|${sales}|1,2026-03-02,Sale,bun,1.00|r1,2026-03-03,Rückgabe,tea,2.00`,
  );
  const { table } = await readExport(() => Readable.from([Buffer.from(file)]), {});
  expect(table.rows.length).toBeLessThan(50_010);
  const proposal = await propose(file, KNOWN);
  expect(proposal.preview).toMatchObject({ rows: 60_002, order_count: 60_001, invalid_count: 0 });
  expect(proposal.preview.orders).toHaveLength(20_000);
  expect(proposal.preview.orders[0]).toMatchObject({ order_id: "1", amount_cents: 250n });
  expect(totalOf(proposal)).toEqual(["2026-03-02 all AUD 60000 20999800", "2026-03-03 all AUD 1 -200"]);
});
