import { describe, expect, test } from "vitest";
import { canonicalJson, payloadJson, periodName } from "../src/index.ts";
import { settingsOf, validate } from "./support.ts";

const FIELDS =
  "order_id: Id, ordered_at: When, channel: { value: web }, status: { from: State, default: completed }, currency: { value: AUD }";
const source = (fields: string, settings = "", amount = "Total") =>
  settingsOf(
    `time_zone: UTC\nfields: { ${FIELDS}, amount: ${amount}${fields && ", "}${fields} }\n${settings}`,
  );
const order = (settings, ...rows) =>
  validate(
    rows.map((row) => ({ Id: "1", When: "2026-03-02", Total: "110", ...row })),
    settings,
  )[0];
const partsOf = ({ optional }) =>
  JSON.parse(optional.parts).map((part) =>
    [Object.values(part.dimensions).join("/"), part.amount_cents, part.tax_cents].join(" ").trim(),
  );

test.each([
  ["tax: Tax", { Tax: "10" }, "1000"],
  ["tax: Tax", { Tax: "$9.995" }, "ambiguous"],
  ["tax_cents: Tax", { Tax: "1000" }, "1000"],
  ["tax: { sum: [A, B] }", { A: "4.50", B: "" }, "450"],
  ["tax: 'lines[].tax'", { lines: [{ tax: "1" }, { tax: "2" }] }, "300"],
  ["tax: { included: 10% }", {}, "1000"],
  ["tax: { included: 7.7% }", { Total: "19.95" }, "143"],
  ["tax: Tax", { Tax: "" }, null],
  ["tax: { from: Tax, default: 0 }", { Tax: "" }, "0"],
  ["tax: { from: Tax, optional: true }", {}, null],
  ["tax: Tax", { Tax: "ten" }, "invalid_tax"],
  ["tax: Tax", { Tax: "110.01" }, "invalid_tax"],
  ["tax: Tax", { Tax: "-10" }, "invalid_tax"],
  ["tax: Tax", { Tax: "10", Total: "", State: "cancelled" }, null],
])("%s reads %j as %s", (fields, row, expected) => {
  const read = () => order(source(fields), row);
  if (expected === "ambiguous") expect(read).toThrow("decimal_mark");
  else expect(read().fault?.reason ?? read().optional.components?.tax ?? null).toBe(expected);
});

test("tax follows the amount's sign column", () => {
  const settings = source("tax: Tax", "", "{ from: Total, sign: { from: Type, plus: Sale, minus: Return } }");
  expect(order(settings, { Type: "Return", Tax: "10" })).toMatchObject({
    fields: { amount_cents: "-11000" },
    optional: { components: { tax: "-1000" } },
  });
});

const LIST = "refunds: { from: refunds, at: at, amount: total, tax: tax }";
const listed = (at: string, total: string, tax?: string) => ({ at, total, ...(tax && { tax }) });

test.each([
  ["refunded: Back", { Back: "" }, "11000"],
  ["refunded: Back", { Back: "10.50" }, '9950 [{"amount_cents":"1050"}]'],
  ["refunded: { sum: [-Back] }", { Back: "-110" }, '0 [{"amount_cents":"11000"}]'],
  ["refunded: Back", { Back: "-5" }, "invalid_refund"],
  ["refunded: Back", { Back: "some" }, "invalid_refund"],
  ["refunded: Back", { Back: "110.01" }, "invalid_refund"],
  [
    LIST,
    { refunds: [listed("2026-04-02", "11", "1"), listed("", "2")] },
    '9700 [{"amount_cents":"1100","at":"2026-04-02T00:00:00Z","tax_cents":"100"},{"amount_cents":"200"}]',
  ],
  [LIST, { refunds: [listed("soon", "11")] }, "invalid_refund"],
  [LIST, { refunds: [listed("2026-04-02", "")] }, "invalid_refund"],
  [LIST, { refunds: [listed("2026-04-02", "11", "12")] }, "invalid_refund"],
  [`${LIST}, refunded: Back`, { Back: "5", refunds: [listed("2026-04-02", "11")] }, "invalid_refund"],
])("%s reads %j as %s", (fields, row, expected) => {
  const read = order(source(fields), row);
  expect(read.fault?.reason ?? `${read.fields.amount_cents} ${read.optional.refunds ?? ""}`.trim()).toBe(
    expected,
  );
});

describe("an order's parts add up to it", () => {
  test("where each line is rounded, in any order of the lines", () => {
    const settings = source("tax: { included: 10% }", "lines: sum\ndimensions: { item: Item, store: Store }");
    const lines = ["c", "a", "b"].map((Item) => ({ Item, Store: "Bondi", Total: "0.3333" }));
    const read = order(settings, ...lines);
    expect(partsOf(read)).toEqual(["a/Bondi 33 3", "b/Bondi 34 3", "c/Bondi 33 3"]);
    expect(read.optional.dimensions).toBe('{"item":"","store":"Bondi"}');
    expect(order(settings, ...lines.toReversed()).hash).toBe(read.hash);
  });

  test("with what no item explains as a part that has no value", () => {
    const items =
      "items: { from: items, amount: { multiply: [price, n] }, tax: tax, quantity: n, dimensions: { product: name } }";
    const read = order(source("tax: Tax", `dimensions: { store: Store }\n${items}`), {
      Store: "Café",
      Tax: "10",
      items: [
        { name: "Pot", price: "22", n: "2", tax: "4" },
        { name: "Pot", price: "11", n: "1", tax: "1" },
      ],
    });
    expect(partsOf(read)).toEqual(["/Café 5500 500", "Pot/Café 5500 500"]);
    expect(JSON.parse(read.optional.parts)[1].quantity).toBe("3");
    const json = payloadJson(read.fields, read.details, true, read.optional);
    expect(json).toBe(canonicalJson(JSON.parse(json)));
  });

  test("where each row is an item, and only the first has the order's figures", () => {
    const settings = source(
      "tax: Tax",
      "lines: first\nitems: { amount: Price, dimensions: { product: Item } }",
    );
    expect(
      partsOf(
        order(
          settings,
          { Tax: "10", Item: "Pot", Price: "60" },
          { Total: "", Tax: "", Item: "Pan", Price: "40" },
        ),
      ),
    ).toEqual(["1000 1000", "Pan 4000 0", "Pot 6000 0"]);
  });
});

test("lines that disagree on an order's own dimension are not guessed at", () => {
  const { fault } = order(
    source("", "lines: first\ndimensions: { product: Item }"),
    { Item: "Pot" },
    { Item: "Pan" },
  );
  expect(fault).toMatchObject({
    reason: "incomplete_order",
    message: expect.stringContaining("items.dimensions"),
  });
});

test("an exchange of a taxed item for an untaxed one is valid", () => {
  const settings = source("tax: Tax", "lines: sum");
  expect(
    order(settings, { Total: "-11", Tax: "-1" }, { Total: "11", Tax: "0" }).optional.components.tax,
  ).toBe("-100");
});

test("two rows that differ only in their bad tax are two problems", () => {
  expect(order(source("tax: Tax"), { Tax: "x" }).hash).not.toBe(order(source("tax: Tax"), { Tax: "y" }).hash);
});

test.each([
  ["tax: A, tax_cents: B", "", "together with tax_cents"],
  ["", "dimensions: { Store: Store }", "small letters"],
  ["", "dimensions: { channel: Store }", "something else"],
  ["", "dimensions: { a: A, b: B, c: C, d: D, e: E, f: F, g: G }", "at most 6"],
  ["", "dimensions: { store: { form: Store } }", "Did you mean `from`"],
  ["", "items: { amount: Price }", "needs either `from`"],
  ["", "lines: sum\nitems: { amount: Price }", "each line is an item"],
  [LIST, "lines: first", "Use `refunded`"],
  ["tax: { included: 10 }", "", "must be a rate"],
])("a source with %j and %j is refused", (fields, settings, says) => {
  expect(() => source(fields, settings)).toThrow(says);
});

test("a source's own amount takes the place of its preset's refunds, which it may have subtracted already", () => {
  const { fields, items } = settingsOf(
    "extends: shopify-csv\nfields: { amount: { sum: [Total, -Refunded Amount] } }",
  );
  expect([fields.refunded, fields.tax, items]).toEqual([undefined, undefined, undefined]);
});

test.each([
  ["2027-01-03", "week", 1, "2026-W53"],
  ["2024-12-30", "week", 1, "2025-W01"],
  ["2026-03-31", "quarter", 1, "2026-Q1"],
  ["2026-03-31", "quarter", 7, "2025/26-Q3"],
  ["2026-07-01", "year", 7, "2026/27"],
] as const)("%s by %s, with years from month %i, is in %s", (day, kind, starts, name) => {
  expect(periodName(day, kind, starts)).toBe(name);
});
