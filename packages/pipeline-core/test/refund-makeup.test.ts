import { expect, test } from "vitest";
import { entriesOf, entryRulesOf } from "../src/index.ts";
import { settingsOf, validate } from "./support.ts";

const FIELDS =
  "order_id: id, ordered_at: { value: 2026-03-01 }, updated_at: at, channel: { value: web }, status: { value: completed }, " +
  "currency: { value: AUD }, amount_cents: total, tax_cents: tax, refunded_cents: back";

/** Each statement is the order's rows on one day. Gives the components of its refunds. */
function refundsOf(yaml: string, fields: string, ...statements: object[][]) {
  const settings = settingsOf(`time_zone: UTC\nfields: { ${FIELDS}, ${fields} }\n${yaml}`);
  const events = statements.map((rows, i) => {
    const stated = rows.map((row) => ({ id: "1", at: `2026-03-0${i + 1}`, tax: "0", back: "0", ...row }));
    const [{ fields, optional, day }] = validate(stated, settings);
    return { ...fields, ...optional, day, amount_cents: BigInt(fields.amount_cents) };
  });
  return entriesOf(events, entryRulesOf(settings))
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
