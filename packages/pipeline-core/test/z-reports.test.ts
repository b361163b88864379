import { describe, expect, test } from "vitest";
import { parseSourceFile } from "../src/source/source-file.ts";
import { outcome, settingsOf, validate } from "./support.ts";

const zReport = (fields = "", settings = "against: { source: tills, by: day }") =>
  settingsOf(
    `time_zone: Australia/Sydney\nfields: { ordered_at: When, channel: Store, currency: Code, amount: Total, ${fields} }\n${settings}`,
  );
const ROW = { When: "2026-03-02 18:00:23", Store: "Bondi", Code: "aud", Total: "10" };

test.each([
  [{}, "2026-03-02 bondi AUD"],
  [{ When: "2026-03-02 18:00", Store: " BONDI" }, "2026-03-02 bondi AUD"],
  [{ When: "2026-03-02T14:00:00Z" }, "2026-03-03 bondi AUD"],
  [{ Code: "NZD" }, "2026-03-02 bondi NZD"],
  [{ When: "soon" }, "invalid_ordered_at"],
  [{ Store: "" }, "invalid_channel"],
  [{ Code: "dollars" }, "invalid_currency"],
])("a Z report with no id is known by its day, channel and currency: %j", (cells, expected) => {
  expect(outcome(validate([{ ...ROW, ...cells }], zReport())[0], "event_id")).toBe(expected);
});

test("a revision replaces a day's Z report, and `lines: sum` adds up its tills", () => {
  const [revised] = validate([{ ...ROW, Revision: "2" }], zReport("version: Revision"));
  expect(revised.fields).toMatchObject({ order_id: "2026-03-02 bondi AUD", version: "2" });
  const summed = validate([ROW, ROW], zReport("", "against: { source: tills, by: day }\nlines: sum"));
  expect(summed.map((one) => outcome(one, "amount_cents"))).toEqual(["2000"]);
});

test("to leave out `status: completed` changes no hash or batch id", () => {
  expect(zReport("order_id: No")).toEqual(zReport("order_id: No, status: { value: completed }"));
});

test.each([
  ["", "", "fields.order_id is missing"],
  ["", "role: check", "fields.order_id is missing"],
  ["", "against: { source: tills, by: order }", "fields.order_id is missing"],
  ["order_id: No", "", "fields.status is missing"],
  ["", "against: { source: tills, by: day }\nrole: sales", "against needs `role: check`"],
  ["updated_at: Printed", undefined, "fields.updated_at needs `fields.order_id`"],
  ["event_id: No", undefined, "fields.event_id needs `fields.order_id`"],
  ["", "against: { source: tills, by: day }\nsnapshot: true", "snapshot needs `fields.order_id`"],
])("with the fields {%s} and the settings {%s}, %s", (fields, settings, message) => {
  expect(() => zReport(fields, settings)).toThrow(message);
});

describe("a check by payout", () => {
  const bank = (settings) =>
    parseSourceFile(
      `name: bank\nfields: { order_id: Id, ordered_at: Date, amount: Sum, channel: { value: a }, status: { value: completed }, currency: { value: AUD } }\n${settings}`,
      "bank.yaml",
    ).settings;

  test("needs no source, allows debits, and keeps no other column unless it says so", () => {
    expect(bank("against: { by: payout }")).toMatchObject({
      role: "check",
      reading: { keep: [], allow_negative_amounts: true },
    });
    expect(bank("against: { by: payout }\nkeep: [Text]").reading.keep).toEqual(["Text"]);
    expect(bank("against: { by: payout }\nignore: []").reading).not.toHaveProperty("keep");
  });

  test.each([
    ["against: { by: order }", "against.source is missing"],
    ["against: { by: payout, tolerance: 1 }", "against.tolerance does not apply"],
  ])("%s is refused", (settings, message) => expect(() => bank(settings)).toThrow(message));
});
