import { draftFix, fixFile } from "@countonce/pipeline/operations";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { readingOf } from "../support/shop.ts";
import { candidatesOf, hashesOf } from "../support/validate.ts";
import { workbookOf } from "../support/workbook.ts";
import { shop } from "./erasure-shop.ts";

function bank({ columns = "Date, Amount, Text", id = columns, amount = "Amount", more = "" } = {}) {
  return `name: shop
time_zone: Australia/Sydney
date_order: dmy
allow_negative_amounts: true
columns: [${columns}]
${more}
fields:
  order_id: { from: [${id}], repeats: count }
  ordered_at: Date
  channel: { value: web }
  status: { value: completed }
  currency: { value: AUD }
  amount: ${amount}`;
}

const BANK = readingOf(bank());
const PAID = "02/04/2026,+107.00,SHOPIFY\n";
const TWICE = `${PAID}${PAID}03/04/2026,-1200.50,Total\n`;

async function outcomes(content: string, settings = BANK) {
  return (await candidatesOf(content, settings)).map((one) =>
    one.kind === "valid" ? one.fields.order_id : (one.fault?.reason ?? one.kind),
  );
}

test("an id is the day, a digest and a count, and stored ids keep this form", async () => {
  expect(await outcomes(TWICE)).toMatchInlineSnapshot(`
    [
      "2026-04-02/1b572017b5f06eb7/1",
      "2026-04-02/1b572017b5f06eb7/2",
      "2026-04-03/cdf11f670b7898d3/1",
    ]
  `);
});

test.each([
  ["other spellings", '2/4/2026,107,SHOPIFY\n2026-04-02,$107.00, Shopify\n3/4/26,"(1,200.50)",Total'],
  ["another order", `03/04/2026,-1200.50,Total\n${PAID}${PAID}`],
  ["its header", `Statement\n\ndate,AMOUNT,Text\n${TWICE}`],
  [
    "a header in another order",
    "Text,Date,Amount\nSHOPIFY,2/4/26,107\nSHOPIFY,2/4/26,107\nTotal,3/4/26,-1200.5",
  ],
  ["semicolons", "sep=;\n2.4.2026;107,00;SHOPIFY;\n2.4.2026;107,00;SHOPIFY;\n3.4.2026;-1.200,50;Total;"],
  ["a row of totals", `${TWICE},-986.50,`],
])("a statement with %s has the same events", async (_name, content) => {
  const valid = (await candidatesOf(content, BANK)).filter(({ kind }) => kind !== "filtered");
  expect(valid.map(({ hash }) => hash).sort()).toEqual((await hashesOf(TWICE, BANK)).sort());
});

test("a workbook with no header has the events of its CSV", async () => {
  const rows = TWICE.trim().split("\n");
  expect(await hashesOf(await workbookOf(rows.map((row) => row.split(","))), BANK)).toEqual(
    await hashesOf(TWICE, BANK),
  );
});

test("seconds, and the spelling of other dates and numbers, are no part of an event", async () => {
  const settings = readingOf(bank({ columns: "Date, Amount, Due, Fee, Cheque" }));
  expect(await hashesOf('2026-04-02 10:15:59,1,2026-04-13,"1,000.50",000123', settings)).toEqual(
    await hashesOf("2/4/2026 10:15,1,4/13/26,1000.5,123", settings),
  );
});

test("an amount may be in a debit and a credit column, where a blank is 0", async () => {
  const settings = readingOf(bank({ columns: "Date, Debit, Credit", amount: "{ sum: [Credit, -Debit] }" }));
  const events = await candidatesOf("2/4/26,40.00,\n2/4/26,,40.00\n2/4/26,40,0.00", settings);
  expect(events.map(({ fields }) => `${fields.amount_cents} ${fields.order_id.at(-1)}`)).toEqual([
    "-4000 1",
    "4000 1",
    "-4000 2",
  ]);
});

test("a row that is left out is not counted, and one that repeats under a second header is held", async () => {
  const settings = readingOf(
    bank({ columns: "Date, Amount, State", id: "Date, Amount", more: "skip: { State: [pending] }" }),
  );
  const header = "Date,Amount,State\n";
  const file = `${header}2/4/26,5,pending\n2/4/26,5,booked\n${header}2/4/26,5,booked\n2/4/26,6,booked`;
  const first = expect.stringMatching(/\/1$/);
  expect(await outcomes(file, settings)).toEqual(["filtered", first, "unclear_order", first]);
});

test("what cannot be counted is refused", async () => {
  await expect(outcomes("2/4/26,5,a,b")).rejects.toThrow("`columns` names 3 columns");
  for (const more of ["lines: sum", "webhook: { verify: standard, secret_env: SECRET }"])
    expect(() => readingOf(bank({ more }))).toThrow("repeats cannot be set together with");
});

test("equal rows stay apart through overlaps, fixes, an erasure and a reload", async () => {
  const { db, deliver, erase, reload, traces, totals } = await shop(bank());
  const hers = (amount = "107.00") => `02/04/2026,${amount},From Zoë Quillfeather\n`;
  async function mend(edit) {
    return deliver(edit(fixFile((await draftFix(db, {}, TESTER)).content).text), { fileName: "fix" });
  }

  await deliver(hers());
  expect(await deliver(hers() + hers("1O7.00") + hers("1O7.00"))).toMatchObject({ new: 0, quarantined: 2 });
  // The third row is mended alone, and the second later.
  const third = await mend((text) => text.replace(/\n.*/, "").replace(",1O7.00,", ",107,"));
  expect(third).toMatchObject({ new: 1, quarantined: 0 });
  expect(await mend((text) => text.replace(",1O7.00,", ",107,"))).toMatchObject({ new: 1 });
  expect(await deliver(hers().repeat(3))).toMatchObject({ new: 0, ignored: 3 });

  await erase(["Zoë Quillfeather"]);
  expect(await traces()).toEqual([]);
  expect(await deliver(hers("107").repeat(4))).toMatchObject({ new: 1, ignored: 3 });
  await reload(bank({ more: "decimal_mark: '.'" }));
  expect(await totals()).toEqual(["2026-04-02 web AUD 4 42800"]);
  expect(await traces()).toEqual([]);
});
