import { createHash } from "node:crypto";
import canonicalize from "canonicalize";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { batchId, canonicalJson, ExactNumber } from "../src/index.ts";
import { EVENT, payloadOf, settingsOf, validate } from "./support.ts";

const hashOf = (changes: object) => validate([{ ...EVENT, ...changes }])[0].hash;
const SHOP = settingsOf(`
time_zone: Europe/London
lines: sum
fields:
  order_id: Invoice
  ordered_at: When
  channel: Country
  status: { value: completed }
  currency: { value: GBP }
  amount: { multiply: [Qty, Unit Price] }`);

// Stored hashes and batch ids outlive every release. Each hash here is `sha256sum` of the text beside it.
// If one of these fails, the code is wrong: never change a vector.
describe("golden vectors", () => {
  test.each([
    [
      "defaults",
      [EVENT],
      null,
      '{"amount_cents":"1000","channel":"web","currency":"AUD","event_id":"e1","order_id":"o1","ordered_at":"2026-03-01T10:00:00Z","status":"placed","version":"0"}',
      "78d1c692fe42b2b04f7508e2797fb1770961503547c28dfea9a29f1ffccab12c",
    ],
    [
      "other columns",
      [
        {
          ...EVENT,
          updated_at: "2026-03-01T23:00:00.120+11:00",
          "Gift Note": ' é\r\n"😀" ',
          n: new ExactNumber("1.50"),
          tags: [true, null, { B: "", a: "1e+2" }],
          none: {},
        },
      ],
      null,
      '{"amount_cents":"1000","channel":"web","currency":"AUD","details":{"columns":{"giftnote":"é\\n\\"😀\\"","n":"1.5","tags":["true","",{"a":"100"}]}},"event_id":"e1","order_id":"o1","ordered_at":"2026-03-01T10:00:00Z","status":"placed","updated_at":"2026-03-01T12:00:00.12Z","version":"0"}',
      "7ce7b56ab3decf907645aa22f11693c0e3bfb3127319fd4ac76f4536ed261859",
    ],
    [
      "invalid fields",
      [{ ...EVENT, amount_cents: " abc ", status: "" }],
      null,
      '{"amount_cents":"abc","channel":"web","currency":"AUD","event_id":"e1","order_id":"o1","ordered_at":"2026-03-01T10:00:00Z","status":"","version":"0"}',
      "9198b0328a6b8c15cbf0fde8cd1a695e9679db16d1f403ac6e53f45bae7bcb21",
    ],
    [
      "an order of two lines",
      [
        { Invoice: "7", When: "2026-07-01 09:01", Country: "EIRE", Qty: "2", "Unit Price": "1.10", Sku: "b" },
        {
          Invoice: "7",
          When: "2026-07-01 09:00",
          Country: "EIRE",
          Qty: "1",
          "Unit Price": "0.335",
          Sku: "a",
        },
      ],
      SHOP,
      '{"amount_cents":"254","channel":"eire","currency":"GBP","details":{"lines":[{"amounts":{"qty":"1","unitprice":"0.335"},"columns":{"sku":"a"}},{"amounts":{"qty":"2","unitprice":"1.1"},"columns":{"sku":"b"},"ordered_at":"2026-07-01T08:01:00Z"}]},"event_id":"7","order_id":"7","ordered_at":"2026-07-01T08:00:00Z","status":"completed","version":"0"}',
      "7e45a30f818c463399787cd74afc30477ca302753fb5401a061596eb37ca96cb",
    ],
  ])("%s", (_name, records, settings, payload, hash) => {
    const [candidate] = validate(records, settings);
    expect(payloadOf(candidate)).toBe(payload);
    expect(candidate.hash).toBe(hash);
  });

  test("batch ids", () => {
    // {"file_sha256":"00","settings":{},"source":"default"}
    expect(batchId({ sourceName: "default", settings: {}, snapshotAt: null }, "00")).toBe(
      "691f5c0df1c5cab4a40e0a265375ad43deae3d9da2739a08adc28e615d7dbc64",
    );
    const settings = settingsOf(
      "allow_negative_amounts: true\non_conflict: quarantine-row\nfields: {order_id: A, ordered_at: [B, C], channel: D, status: E, currency: {value: AUD}, amount: F}",
    );
    // {"file_sha256":"00","settings":{"allow_negative_amounts":"true","fields":{"amount":{"from":["F"]},"channel":{"from":["D"]},"currency":{"value":"AUD"},"order_id":{"from":["A"]},"ordered_at":{"from":["B","C"]},"status":{"from":["E"]}}},"snapshot_at":"2026-03-01T00:00:00Z","source":"shop"}
    expect(batchId({ sourceName: "shop", settings, snapshotAt: "2026-03-01T00:00:00Z" }, "00")).toBe(
      "1467dcaba70061d3fab990d0c93c345f5f631633ae3b2b27b39c73220540166c",
    );
  });
});

test.each([
  [{ x: "" }, {}],
  [{ x: null }, { y: [] }],
  [{ x: "TRUE" }, { x: true }],
  [{ x: "17850.0" }, { x: new ExactNumber("1.785e4") }],
  [{ x: "a\r\nb" }, { x: "a\nb" }],
  [{ "Gift Note": "a" }, { gift_note: " a " }],
  [
    { "Price $": "1", "Price %": "2" },
    { "Price %": "2", "Price $": "1" },
  ],
  [{ status: "placed", currency: "aud", version: "0", updated_at: "" }, {}],
])("%j hashes like %j", (a, b) => {
  expect(hashOf(a)).toBe(hashOf(b));
});

test.each([
  [{ x: "007" }, { x: "7" }],
  [{ x: "1E3" }, { x: "1000" }],
  [{ x: "Gift" }, { x: "gift" }],
  [{ x: "a" }, { y: "a" }],
  [{ x: ["a", "b"] }, { x: ["b", "a"] }],
  [{ x: [null, "a"] }, { x: ["a"] }],
  [{ x: { a: "1" } }, { x: '{"a":"1"}' }],
  [{ x: new ExactNumber("9007199254740993") }, { x: new ExactNumber("9007199254740992") }],
  [
    { "Price $": "1", "Price %": "2" },
    { "Price $": "2", "Price %": "1" },
  ],
  [{ ["__proto__"]: "a" }, {}],
])("%j hashes unlike %j", (a, b) => {
  expect(hashOf(a)).not.toBe(hashOf(b));
});

test("every payload is canonical JSON, as another implementation of RFC 8785 writes it", () => {
  const text = fc.string({ unit: "binary", maxLength: 4 });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      text,
      fc.array(tie("value"), { maxLength: 3 }),
      fc.dictionary(text, tie("value"), { maxKeys: 3 }),
    ),
  }));
  fc.assert(
    fc.property(fc.dictionary(text, value, { maxKeys: 5 }), (columns) => {
      expect(canonicalJson(columns)).toBe(canonicalize(columns));
      const payload = payloadOf(validate([{ ...columns, ...EVENT }])[0]);
      expect(payload).toBe(canonicalize(JSON.parse(payload)));
    }),
    { seed: 3, numRuns: 300 },
  );
});

test("a valid event's hash is that of its payload, whatever its ids and channel hold", () => {
  const text = fc.oneof(fc.string({ unit: "binary", maxLength: 6 }), fc.string({ maxLength: 6 }));
  const optional = { updated_at: fc.constant("2026-03-01T10:00:00.5Z"), note: text };
  const events = fc.record(
    { event_id: text, order_id: text, channel: text, ...optional },
    { requiredKeys: ["event_id", "order_id", "channel"] },
  );
  const valid = validate(
    fc.sample(events, { seed: 4, numRuns: 500 }).map((event) => ({ ...EVENT, ...event })),
  ).filter((candidate) => candidate.kind === "valid");

  expect(valid.length).toBeGreaterThan(100);
  for (const candidate of valid)
    expect(candidate.hash).toBe(
      createHash("sha256")
        .update(canonicalize(JSON.parse(payloadOf(candidate))))
        .digest("hex"),
    );
});
