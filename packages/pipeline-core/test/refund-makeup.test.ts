import { expect, test } from "vitest";
import { entriesOf, entryRulesOf } from "../src/index.ts";
import { settingsOf, validate } from "./support.ts";

const FIELDS =
  "order_id: id, ordered_at: { value: 2026-03-01 }, updated_at: at, channel: { value: web }, status: { value: completed }, " +
  "currency: { value: AUD }, amount_cents: total, tax_cents: tax, refunded_cents: back";

/** Each statement is the order's rows on one day. */
function entriesIn(yaml: string, fields: string, ...statements: object[][]) {
  const settings = settingsOf(`time_zone: UTC\nfields: { ${FIELDS}, ${fields} }\n${yaml}`);
  const events = statements.map((rows, i) => {
    const stated = rows.map((row) => ({ id: "1", at: `2026-03-0${i + 1}`, tax: "0", back: "0", ...row }));
    const [{ fields, optional, day }] = validate(stated, settings);
    return { ...fields, ...optional, day, amount_cents: BigInt(fields.amount_cents) };
  });
  return entriesOf(events, entryRulesOf(settings));
}

/** The components of its refunds. */
function refundsOf(...order: Parameters<typeof entriesIn>) {
  return entriesIn(...order)
    .filter(({ kind }) => kind === "refund")
    .map(({ components }) => components);
}

const paidByCard = (back: string, ...refunds: object[]) =>
  refundsOf("", "tender: by, refunds: { from: refunds, at: at, amount: total, tender: by }", [
    { total: "100", by: "card", back, refunds },
  ]);

test("the refund that completes an order keeps the tender that it states", () => {
  expect(paidByCard("100", { at: "2026-04-01", total: "100", by: "gift card" })).toEqual([
    { tax: 0n, "tender:gift_card": -100n },
  ]);
});

test("the refund that completes an order leaves what an earlier one paid back another way", () => {
  const refunds = [
    { at: "2026-04-01", total: "30", by: "gift card" },
    { at: "2026-04-02", total: "70" },
  ];
  expect(paidByCard("100", ...refunds)).toEqual([
    { tax: 0n, "tender:gift_card": -30n },
    { tax: 0n, "tender:card": -70n },
  ]);
});

test("a refund that fails after an edit gives back all of its tax", () => {
  const edited = { total: "210", tax: "10" };
  const statements = [[{ total: "110", tax: "10", back: "55" }], [{ ...edited, back: "55" }], [edited]];
  expect(refundsOf("amount_changes: edits", "", ...statements)).toEqual([{ tax: -5n }, { tax: 5n }]);
});

const salesOf = (...statements: object[]) =>
  entriesIn(
    "amount_changes: edits\ncomponents: { gift_card: 'items[].card' }\nitems: { from: items, amount: price, quantity: count }",
    "tender: by",
    ...statements.map((row) => [{ by: "", ...row }]),
  ).map(({ kind, day, components: { tax: _, ...components } }) => [kind, day, components]);

test("a statement that leaves out the items is no edit, and loses no gift card", () => {
  const [bare, full] = [
    { total: "160" },
    { total: "160", items: [{ price: "160", card: "50", count: "1" }] },
  ];
  for (const statements of [
    [bare, full],
    [full, bare],
  ])
    expect(salesOf(...statements)).toEqual([["sale", "2026-03-01", { gift_card: 50n }]]);
});

test("an edit that states no tender leaves the card's payment on its day", () => {
  expect(salesOf({ total: "160", by: "card" }, { total: "200" }, { total: "200" })).toEqual([
    ["sale", "2026-03-01", { "tender:card": 160n }],
    ["addition", "2026-03-02", {}],
  ]);
});
