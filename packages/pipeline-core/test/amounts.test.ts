import { expect, test } from "vitest";
import { ExactNumber } from "../src/index.ts";
import { formatMoney } from "../src/words/index.ts";
import { EVENT, outcome, settingsOf, validate } from "./support.ts";

function cents(rows: object[], amount = "Total", more = "") {
  const settings = settingsOf(`
allow_negative_amounts: true
fields: {order_id: {from: Id}, ordered_at: When, channel: {value: web}, status: {value: placed}, currency: Currency, amount: ${amount}}
${more}`);
  const records = rows.map((row, i) => ({ Id: String(i), When: "2026-03-01", Currency: "AUD", ...row }));
  return validate(records, settings).map((candidate) => outcome(candidate, "amount_cents"));
}
const totals = (texts: string[], more = "") =>
  cents(
    texts.map((Total) => ({ Total })),
    "Total",
    more,
  );

test.each([
  ["0.005", "AUD", "1"],
  ["-1000.005", "AUD", "-100001"],
  ["1.00499999999999999999", "AUD", "100"],
  ["-0.004", "AUD", "0"],
  [".5", "AUD", "50"],
  ["1500.5", "JPY", "1501"],
  ["1.234", "KWD", "1234"],
  ["1.234", "IQD", "1234"],
  ["$1,234.50", "AUD", "123450"],
  ["A$ 1,234.50", "AUD", "123450"],
  ["AUD 5", "AUD", "500"],
  ["US$5", "USD", "500"],
  ["1.234,50 €", "EUR", "123450"],
  ["1\u202f234,50\u00a0zł", "PLN", "123450"],
  ["kr. 12,50", "DKK", "1250"],
  ["R$ 12,50", "BRL", "1250"],
  ["CHF 1'234.50", "CHF", "123450"],
  ["₹1,23,456.00", "INR", "12345600"],
  ["(4.50)", "AUD", "-450"],
  ["$ (4.50)", "AUD", "-450"],
  ["($4.50)", "AUD", "-450"],
  ["-$0.01", "AUD", "-1"],
  ["$-0.01", "AUD", "-1"],
  ["4.50-", "AUD", "-450"],
  ["−4.50", "AUD", "-450"],
  ["$ -", "AUD", "0"],
  ["€5.00", "AUD", "invalid_amount"],
  ["5 USD", "AUD", "invalid_amount"],
  ["5k", "AUD", "invalid_amount"],
  ["5.00 CR", "AUD", "invalid_amount"],
  ["5%", "AUD", "invalid_amount"],
  ["-", "AUD", "invalid_amount"],
  ["(-5)", "AUD", "invalid_amount"],
  ["(5", "AUD", "invalid_amount"],
  ["1,23,4", "AUD", "invalid_amount"],
  ["1 2", "AUD", "invalid_amount"],
  ["100000000000.01", "AUD", "invalid_amount"],
])("%j in %s is %s", (Total, Currency, expected) => {
  expect(cents([{ Total, Currency }])).toEqual([expected]);
});

test("the file settles its decimal mark, never the row", () => {
  expect(totals(["1,234", "2.50"])).toEqual(["123400", "250"]);
  expect(totals(["1,234", "2,50"])).toEqual(["123", "250"]);
  expect(totals(["1.234", "2,50"])).toEqual(["123400", "250"]);
  expect(totals(["1.234", "2.50"])).toEqual(["123", "250"]);
  expect(() => totals(["1.234"])).toThrow(/"1.234" on line 1 .* `decimal_mark: "."`/);
  expect(() => totals(["1,234"])).toThrow(/"1,234" on line 1 .* `decimal_mark: "."`/);
  expect(() => totals(["2.50", "2,50"])).toThrow(
    /line 1 has a decimal point, but .* line 2 has a decimal comma/,
  );
  expect(totals(["1,234", "2.50"], 'decimal_mark: ","')).toEqual(["123", "invalid_amount"]);
});

test("a JSON number has a decimal point whatever the file's text has", () => {
  expect(cents([{ Total: new ExactNumber("1.234") }, { Total: "2,50" }])).toEqual(["123", "250"]);
});

test("1.000 in a column of cents is refused, not read as one cent", () => {
  const row = {
    event_id: "e",
    order_id: "o",
    ordered_at: "2026-03-01",
    channel: "web",
    amount_cents: "1.000",
  };
  expect(() => validate([row])).toThrow("decimal_mark");
});

test("a product is exact", () => {
  const rows = [
    { Qty: "3", Price: "0.335" },
    { Qty: "-2", Price: "1.10" },
    { Qty: "", Price: "1" },
  ];
  expect(cents(rows, "{multiply: [Qty, Price]}")).toEqual(["101", "-220", "invalid_amount"]);
});

test("a sum subtracts, takes a blank as 0 and follows arrays", () => {
  const rows = [
    { Total: "39.00", Fee: "", refunds: [{ total: "-10.00" }, { total: new ExactNumber("-9") }] },
    { Total: "0.104", Fee: "-0.104", refunds: [] },
    { Total: "1", Fee: "x" },
  ];
  expect(cents(rows, '{sum: [Total, -Fee, "refunds[].total"]}')).toEqual(["2000", "21", "invalid_amount"]);
});

test.each([
  [123450n, "AUD", "A$1,234.50"],
  [-5n, "GBP", "-£0.05"],
  [1500n, "JPY", "¥1,500"],
  [1234n, "IQD", "IQD\u00a01.234"],
  [9007199254740993n, "USD", "US$90,071,992,547,409.93"],
])("%s %s is shown as %s", (amount, currency, shown) => {
  expect(formatMoney(amount, currency)).toBe(shown);
});

test("another row never shrinks a thousand cents to one", () => {
  const read = (texts: string[]) =>
    validate(texts.map((amount_cents) => ({ ...EVENT, amount_cents }))).map((row) =>
      outcome(row, "amount_cents"),
    );
  expect(read(["1,000", "12,50"])).toEqual(["1000", "invalid_amount"]);
  expect(read(["1.000", "1.234.567"])).toEqual(["1000", "1234567"]);
  expect(() => read(["1,000", "12,00"])).toThrow("decimal_mark");
  expect(() => read(["1.000", "12.50"])).toThrow("decimal_mark");
});

test("a column's word gives the sign, and a word that the source does not list holds its row", () => {
  const rows = [
    ["Sale", "8"],
    ["REFUND", "2"],
    ["Refund", "-3"],
    ["Sale", "-1"],
    ["Payout", "4"],
  ].map(([Type, Total]) => ({ Type, Total }));
  const signed = "{ from: Total, sign: { from: Type, plus: Sale, minus: [Refund] } }";
  expect(cents(rows, signed)).toEqual(["800", "-200", "-300", "-100", "invalid_amount"]);
});

test("an order with no figure in any term of its sum is not worth 0", () => {
  expect(
    cents(
      [
        { Total: "", Back: "" },
        { Total: "5", Back: "" },
      ],
      "{ sum: [Total, -Back] }",
    ),
  ).toEqual(["invalid_amount", "500"]);
});
