import { describe, expect, test } from "vitest";
import { ExactNumber, Mapper } from "../src/index.ts";
import { EVENT, outcome, settingsOf, validate } from "./support.ts";

test("mending one fault at a time reveals the next, in rank order", () => {
  const row = {
    event_id: "",
    order_id: "",
    ordered_at: "soon",
    updated_at: "later",
    version: "-1",
    channel: "",
    status: "lost",
    amount_cents: "1.5",
    currency: "A$",
  };
  const mends = [
    ["missing_event_id", { event_id: "a\tb" }],
    ["invalid_event_id", { event_id: "e1" }],
    ["missing_order_id", { order_id: "9.91214E+15" }],
    ["invalid_order_id", { order_id: "o1" }],
    ["invalid_ordered_at", { ordered_at: "2026-03-01" }],
    ["invalid_updated_at", { updated_at: "" }],
    ["invalid_version", { version: "" }],
    ["invalid_channel", { channel: "web" }],
    ["invalid_status", { status: "placed" }],
    ["invalid_amount", { amount_cents: "-5" }],
    ["negative_amount", { amount_cents: "5" }],
    ["invalid_currency", { currency: "aud" }],
  ];
  for (const [reason, mend] of mends) {
    expect(validate([row])[0]).toMatchObject({ fault: { reason } });
    Object.assign(row, mend);
  }
  expect(validate([row])[0].kind).toBe("valid");
});

test.each([
  ["event_id", "  Ab 1 ", "Ab 1"],
  ["event_id", '="007"', "007"],
  ["event_id", "é".repeat(128), "é".repeat(128)],
  ["event_id", `${"é".repeat(128)}x`, "invalid_event_id"],
  ["event_id", new ExactNumber("820982911946154508"), "820982911946154508"],
  ["event_id", "1E5", "1E5"],
  ["event_id", "5001.0", "5001"],
  ["event_id", "1,005,001", "1005001"],
  ["event_id", "5001.10", "5001.10"],
  ["event_id", "5.000", "5.000"],
  ["event_id", "#REF!", "invalid_event_id"],
  ["event_id", "9,91214E+15", "invalid_event_id"],
  ["event_id", { id: "1" }, "invalid_event_id"],
  ["event_id", null, "missing_event_id"],
  ["version", undefined, "0"],
  ["version", "007", "7"],
  ["version", "2.0", "2"],
  ["version", "1.000", "invalid_version"],
  ["version", "9223372036854775808", "invalid_version"],
  ["updated_at", null, null],
  ["channel", " CAFE\u0301 ", "café"],
  ["channel", "x".repeat(257), "invalid_channel"],
  ["status", undefined, "placed"],
  ["status", "", "invalid_status"],
  ["status", "REFUNDED", "refunded"],
  ["currency", undefined, "AUD"],
  ["currency", "", "invalid_currency"],
  ["currency", "ABC", "invalid_currency"],
  ["amount_cents", "0", "0"],
  ["amount_cents", "-0", "0"],
  ["amount_cents", "0012", "12"],
  ["amount_cents", "1000.0", "1000"],
  ["amount_cents", "2,500", "2500"],
  ["amount_cents", "12.345", "invalid_amount"],
  ["amount_cents", "$10", "invalid_amount"],
  ["amount_cents", "1.23457E+11", "invalid_amount"],
  ["amount_cents", "10000000000000", "10000000000000"],
  ["amount_cents", "10000000000001", "invalid_amount"],
  ["amount_cents", new ExactNumber("1e3"), "1000"],
  ["amount_cents", new ExactNumber("1e999999"), "invalid_amount"],
  ["amount_cents", new ExactNumber("1000.0000000000000001"), "invalid_amount"],
  ["amount_cents", true, "invalid_amount"],
  ["amount_cents", undefined, "invalid_amount"],
])("%s %j gives %j", (field, cell, expected) => {
  expect(outcome(validate([{ ...EVENT, [field]: cell }])[0], field)).toBe(expected);
});

test.each([
  ["cancelled", "", "0"],
  ["refunded", undefined, "0"],
  ["cancelled", "abc", "invalid_amount"],
  ["completed", "", "invalid_amount"],
])("a %s event with the amount %j gives %j", (status, amount_cents, expected) => {
  expect(outcome(validate([{ ...EVENT, status, amount_cents }])[0], "amount_cents")).toBe(expected);
});

describe("columns", () => {
  const mapHeader = (header: string[], settings = {}) =>
    new Mapper({ sourceName: "shop", settings, snapshotAt: null }).mapChunk({ header, rows: [] });

  test("of two like names, the exact one wins", () => {
    expect(outcome(validate([{ "Order ID": "other", ...EVENT }])[0], "order_id")).toBe("o1");
  });

  test("two like names, and no exact one, refuse the file", () => {
    expect(() =>
      mapHeader(["event_id", "Order ID", "orderId", "ordered_at", "channel", "amount_cents"]),
    ).toThrow('"Order ID" and "orderId"');
  });

  test("every missing column is named", () => {
    expect(() => mapHeader(["event_id", "order_id", "channel"])).toThrow('"ordered_at", "amount_cents"');
  });

  test.each([
    [[{ ...EVENT, channel: undefined }], false, '"channel"'],
    [[{ ...EVENT, amount_cents: undefined }], false, '"amount_cents"'],
    [[{ ...EVENT, amount_cents: undefined, status: "cancelled" }], true, null],
    [[{ ...EVENT, channel: undefined }, EVENT], true, null],
  ])("JSON is refused only if no record has a key that it needs: %j", (records, anyValid, missing) => {
    const mapper = new Mapper({ sourceName: "default", settings: {}, snapshotAt: null });
    const rows = records
      .map((record) => JSON.parse(JSON.stringify(record)))
      .map((record) => ({ line: 1, text: "", columns: Object.keys(record), cells: Object.values(record) }));
    mapper.mapChunk({ header: null, rows });
    if (missing) expect(() => mapper.requireKeysSeen(anyValid)).toThrow(missing);
    else expect(() => mapper.requireKeysSeen(anyValid)).not.toThrow();
  });
});

describe("derived event ids", () => {
  const fields =
    "order_id: Id, ordered_at: When, channel: {value: web}, status: {value: placed}, currency: {value: AUD}, amount: Total";
  const row = { Id: "A1", When: "2026-03-01", Total: "1", Rev: "03", Changed: "2026-03-02T11:00:00+11:00" };

  test.each([
    ["", {}, "A1"],
    [", version: Rev", {}, "A1#3"],
    [", updated_at: Changed", {}, "A1@2026-03-02T00:00:00Z"],
    [", updated_at: Changed, version: Rev", { Changed: "" }, "A1#3@"],
    ["", { Id: "" }, "missing_order_id"],
    [", updated_at: Changed", { Changed: "x" }, "invalid_updated_at"],
  ])("with%j and %j, it is %j", (more, changes, expected) => {
    expect(
      outcome(validate([{ ...row, ...changes }], settingsOf(`fields: {${fields}${more}}`))[0], "event_id"),
    ).toBe(expected);
  });

  test.each([
    ["7", "A1 7"],
    ["7.0", "A1 7"],
    ["7 8", "A1 7\\ 8"],
    ["", "missing_order_id"],
    ["9.9E+15", "invalid_order_id"],
  ])("an id joined from two columns, with the part %j, is %j", (Till, expected) => {
    const settings = settingsOf(`fields: {${fields.replace("Id", "[Id, Till]")}}`);
    expect(outcome(validate([{ ...row, Till }], settings)[0], "event_id")).toBe(expected);
  });

  test("a row whose id cannot be derived stays out of the gate", () => {
    const settings = settingsOf(`fields: {${fields}, updated_at: Changed}`);
    expect(
      validate(
        [
          { ...row, Changed: "x" },
          { ...row, Total: "x" },
        ],
        settings,
      ),
    ).toMatchObject([{ eventId: null }, { eventId: "A1@2026-03-02T00:00:00Z" }]);
  });
});

describe("a key that JSON may leave out", () => {
  const settings = (amount: string) =>
    settingsOf(`fields: {order_id: id, ordered_at: at, channel: {value: web}, currency: {value: AUD},
  status: {value: placed, cancelled_if_set: cancelled_at}, amount: {sum: [${amount}]}}`);
  const order = { id: "1", at: "2026-03-01", total: "100", shipping: "5" };
  const read = (amount: string, more: object) =>
    validate([{ ...order, ...more }], settings(amount), { checkKeys: true })[0];

  test("may be a refund or a cancellation", () => {
    expect(read('total, -refunded, "credits[].total"', { credits: [] }).fields).toMatchObject({
      status: "placed",
      amount_cents: "10000",
    });
  });

  test.each([
    ["gross, shipping", {}, '"gross"'],
    ["total, -refunded", { refundet: "1" }, '"refunded"'],
    ['total, "credits[].totl"', { credits: [{ total: "-1" }] }, '"credits[].totl"'],
    ["total", { canceled_at: "2026-03-02" }, '"cancelled_at"'],
  ])("is not %s beside %j", (amount, more, missing) => {
    expect(() => read(amount, more)).toThrow(`lacks the column ${missing}`);
  });

  test.each([null, false, "f", "N", "NULL", "\\N", "-", "0", "0000-00-00 00:00:00"])(
    "%j cancels nothing",
    (cancelled_at) => {
      expect(read("total", { cancelled_at }).fields.status).toBe("placed");
    },
  );

  test.each([true, "t", "Y", "1", "2026-03-02"])("%j cancels", (cancelled_at) => {
    expect(read("total", { cancelled_at }).fields.status).toBe("cancelled");
  });
});
