import { describe, expect, test } from "vitest";
import { settingsOf, validate } from "./support.ts";

const FIELDS =
  "order_id: Id, ordered_at: When, channel: { value: web }, status: { from: State, default: completed }, currency: { value: AUD }";
const source = (settings: string, fields = "", amount = "Total") =>
  settingsOf(
    `time_zone: UTC\nfields: { ${FIELDS}, amount: ${amount}${fields && ", "}${fields} }\n${settings}`,
  );
const order = (settings, ...rows) =>
  validate(
    rows.map((row) => ({ Id: "1", When: "2026-03-02", Total: "110", ...row })),
    settings,
  )[0];
const spelled = (components) =>
  Object.entries(components ?? {})
    .sort()
    .map((pair) => pair.join(" "))
    .join(", ");
const outcome = (read) => read.fault?.reason ?? spelled(read.optional.components);

const ALL =
  "components: { discount: Off, shipping: Post, tip: Tip, gift_card: Cards, marketplace_tax: Withheld, rounding: Round }\n" +
  "tenders: { Credit Card: Card, cash: Cash }\n";

test.each([
  [{ Off: "20" }, "discount -2000"],
  [{ Off: "-20" }, "discount -2000"],
  [{ Off: "", Tip: "0.00", Post: "-" }, ""],
  [
    { Tip: "5", Round: "-0.02", Card: "100", Cash: "10" },
    "rounding -2, tender:cash 1000, tender:credit_card 10000, tip 500",
  ],
  [{ Card: "60" }, "tender:credit_card 6000"],
  // Cash out, and a card that a discount pays for.
  [{ Card: "150", Cash: "-40" }, "tender:cash -4000, tender:credit_card 15000"],
  [{ Cards: "120", Off: "10" }, "discount -1000, gift_card 12000"],
  [{ Total: "0", Post: "10", Off: "10" }, "discount -1000, shipping 1000"],
  [{ Tip: "[erased]", Cash: "[erased]", Post: "5" }, "shipping 500"],
  [{ Tip: "110.01" }, "invalid_component"],
  [{ Tip: "120", Off: "50" }, "invalid_component"],
  [{ Tip: "-5" }, "invalid_component"],
  [{ Post: "-5" }, "invalid_component"],
  [{ Tip: "five" }, "invalid_component"],
  [{ Tip: "50", Cards: "50", Withheld: "11" }, "invalid_component"],
  [{ Cash: "120" }, "invalid_tender"],
  [{ Cash: "-110" }, "invalid_tender"],
  [{ Card: "yes" }, "invalid_tender"],
  // To hold these back would leave their orders counted.
  [{ State: "cancelled", Total: "0", Tip: "5" }, ""],
  [{ State: "refunded", Tip: "5", Cash: "120" }, "tip 500"],
])("%j is read as %s", (row, expected) => {
  expect(outcome(order(source(ALL), row))).toBe(expected);
});

test("a message names what cannot be right", () => {
  expect(order(source(ALL), { Tip: "120" }).fault.message).toContain("tip 120.00 cannot be a part of 110.00");
  expect(order(source(ALL, "tax: Tax"), { Cards: "105", Tax: "10" }).fault.message).toContain(
    "gift_card 105.00 and tax 10.00 cannot be within 110.00",
  );
  expect(order(source(ALL), { Cash: "120" }).fault.message).toContain("The tenders come to 120.00");
  expect(order(source(ALL), { Cash: "-110" }).fault.message).toContain("The two must have one sign");
});

test("an order below zero reverses its discount, and a column of signs turns all that it is made of", () => {
  const credit = source(`${ALL}allow_negative_amounts: true`);
  const expected = "discount 2000, tender:cash -11000, tip -500";
  expect(outcome(order(credit, { Total: "-110", Off: "-20", Tip: "-5", Cash: "-110" }))).toBe(expected);
  const signed = source(ALL, "", "{ from: Total, sign: { from: Type, plus: sale, minus: return } }");
  expect(outcome(order(signed, { Type: "return", Off: "20", Tip: "5", Cash: "110" }))).toBe(expected);
  expect(outcome(order(credit, { Total: "-50", Cards: "50" }))).toBe("invalid_component");
  // Goods that come back pay for a card.
  expect(outcome(order(credit, { Total: "0", Cards: "50" }))).toBe("gift_card 5000");
});

test("a source that maps them keeps the hash of an order that has none", () => {
  expect(order(source(ALL), { Tip: "0", Cash: "" }).hash).toBe(order(source(""), {}).hash);
  expect(order(source(ALL), { Tip: "5" }).hash).not.toBe(order(source(ALL), { Tip: "6" }).hash);
});

test.each([
  ["Credit  Card", "tender:credit_card 11000"],
  ['a"b', 'tender:a"b 11000'],
  ["", ""],
  ["Unknown", ""],
  ["NULL", ""],
  ["[erased]", ""],
])("a column names the tender %j", (name, expected) => {
  expect(outcome(order(source("", "tender: By"), { By: name }))).toBe(expected);
});

test("an unpaid balance comes off goods and tax, and the named tender paid the rest", () => {
  const settings = source(
    "components: { tip: Tip, shipping: Post }",
    "tax: Tax, never_paid: Owed, tender: By",
  );
  const read = order(settings, { Total: "115", Tax: "10", Tip: "5", Post: "8", Owed: "55", By: "cash" });
  expect([read.fields.amount_cents, outcome(read)]).toEqual([
    "6000",
    "shipping 800, tax 500, tender:cash 6000, tip 500",
  ]);
});

describe("an order of several lines", () => {
  const partsOf = ({ optional }) =>
    JSON.parse(optional.parts).map(({ dimensions, amount_cents, components }) =>
      `${dimensions.item} ${amount_cents} ${spelled(components)}`.trim(),
    );
  const TILL = source(
    `lines: sum
dimensions: { item: Item }
components: { discount: { from: Total, when: { Row: Discount } }, gift_card: { from: Total, when: { Item: Card } } }
payments: { when: { Row: Payment }, tender: Item, amount: Total }`,
    "tax: { from: Total, when: { Row: Tax } }",
  );
  const ROWS = [
    { Row: "Item", Item: "Tea", Total: "100" },
    { Row: "Item", Item: "Card", Total: "50" },
    { Row: "Discount", Item: "", Total: "-10" },
    { Row: "Tax", Item: "", Total: "9" },
    { Row: "Payment", Item: "Cash", Total: "50", When: "" },
    { Row: "Payment", Item: "Cash", Total: "-1", When: "" },
    { Row: "Payment", Item: "Visa", Total: "100", When: "2026-03-05" },
  ];

  test("may have its payments, discounts and tax as rows of their own, in any order", () => {
    const read = order(TILL, ...ROWS);
    expect([read.fields.amount_cents, read.day]).toEqual(["14900", "2026-03-02"]);
    expect(outcome(read)).toBe(
      "discount -1000, gift_card 5000, tax 900, tender:cash 4900, tender:visa 10000",
    );
    expect(partsOf(read)).toEqual(["-100 discount -1000", "Card 5000 gift_card 5000", "Tea 10000"]);
    expect(order(TILL, ...ROWS.toReversed()).hash).toBe(read.hash);
    expect(outcome(order(TILL, ROWS[0]))).toBe("tax 0");
  });

  test("is not counted from its payments alone", () => {
    expect(order(TILL, ...ROWS.slice(4)).fault.message).toContain("payments, but none of its lines");
  });

  test("adds up its lines' tenders, unless each repeats those of the whole order", () => {
    const settings = source(`lines: sum\n${ALL}`);
    const paid = (...cash) =>
      outcome(order(settings, ...cash.map((Cash, i) => ({ Total: "55", Cash, Line: String(i) }))));
    expect([paid("55", "55"), paid("110", "110"), paid("110", ""), paid("100", "100")]).toEqual([
      ...Array(3).fill("tender:cash 11000"),
      "invalid_tender",
    ]);
  });

  test("reverses the discount of a line that comes back", () => {
    const lines = [
      { Total: "90", Off: "10" },
      { Total: "-36", Off: "4" },
    ];
    expect(outcome(order(source(`lines: sum\n${ALL}`), ...lines))).toBe("discount -600");
  });

  test("may repeat its total on a row for each payment", () => {
    const settings = source("lines: first\ncomponents: { tip: Tip }\npayments: { tender: By, amount: Paid }");
    expect(
      outcome(order(settings, { By: "Cash", Paid: "10", Tip: "5" }, { By: "Card", Paid: "100", Tip: "5" })),
    ).toBe("tender:card 10000, tender:cash 1000, tip 500");
    expect(outcome(order(settings, { Tip: "5" }, { Tip: "6" }))).toBe("incomplete_order");
    expect(outcome(order(source("lines: first", "tender: By"), { By: "Cash" }, { By: "Card" }))).toBe("");
  });

  test("in JSON has lists of items, payments and refunds", () => {
    const settings = source(
      `components: { gift_card: "items[card=true].price", shipping: post }
payments: { from: paid, when: { ok: true }, tender: by, amount: sum }
items: { from: items, amount: price, dimensions: { item: name }, components: { gift_card: { from: price, when: { card: true } } } }`,
      "refunds: { from: back, at: at, amount: sum, tender: by, components: { shipping: post } }",
    );
    const record = {
      post: "10",
      items: [
        { name: "Tea", price: "50" },
        { name: "Card", price: "50", card: true },
      ],
      paid: [
        { by: "card", sum: "110", ok: false },
        { by: "paypal", sum: "110", ok: true },
      ],
      back: [{ at: "2026-04-01T00:00:00Z", sum: "10", post: "10", by: "cash" }],
    };
    const read = order(settings, record);
    expect(outcome(read)).toBe("gift_card 5000, shipping 1000, tender:paypal 11000");
    expect(partsOf(read)).toEqual(["1000 shipping 1000", "Card 5000 gift_card 5000", "Tea 5000"]);
    expect(spelled(JSON.parse(read.optional.refunds)[0].components)).toBe("shipping 1000, tender:cash 1000");
  });
});

test.each([
  ["tenders: { cash: Cash }", "tender: By", "tenders cannot be set together with `tender`"],
  ["payments: { when: { Row: Payment }, tender: By, amount: Total }", "", "payments.when needs `lines: sum`"],
  ["components: { tips: Tip }", "", "Did you mean `tip`?"],
  ["components: { tip: [A, B] }", "", "cannot join columns"],
  ["tenders: { cash: { value: some } }", "", "must be a plain number"],
])("%s is refused", (settings, fields, message) => {
  expect(() => source(settings, fields)).toThrow(message);
});

test("a rate of tax is included in the sales, and not in a tip or a gift card", () => {
  const RATE = "tax: { included: 10% }";
  const plain = source("components: { tip: Tip, gift_card: Cards }", RATE);
  expect(outcome(order(plain, { Total: "120", Tip: "10", Cards: "" }))).toBe("tax 1000, tip 1000");
  expect(outcome(order(plain, { Tip: "", Cards: "110" }))).toBe("gift_card 11000, tax 0");

  const lined = source(
    "lines: sum\ndimensions: { product: Item }\ncomponents: { gift_card: { from: Total, when: { Item: card } } }",
    RATE,
  );
  const { optional } = order(lined, { Item: "card", Total: "55" }, { Item: "tea" });
  expect(JSON.parse(optional.parts).map(({ tax_cents }) => tax_cents)).toEqual(["0", "1000"]);
});
