import { expect, test } from "vitest";
import { joinRecord, rowOnLine, splitRecord } from "../src/rules/fix-rows.ts";

const ADDED = String.raw`"countonce_problem":"\"x}\" is no amount.","countonce_fix":"fix-1line-00"`;

test.each([
  [`{"id":12345678901234567890,\n"a":{"b":1},${ADDED}}`, '{"id":12345678901234567890,\n"a":{"b":1}}'],
  [`{${ADDED}}`, "{}"],
])("a record is edited without its added keys, and sent with them: %s", (record, shown) => {
  const { text, added } = splitRecord(record);
  expect(text).toBe(shown);
  expect(joinRecord(text, added)).toBe(record);
});

test("a fault is traced to its row, past one of several lines", () => {
  const content = { columns: ["a"], rows: [["one\ntwo"], ["three"]] };
  expect([2, 4].map((line) => rowOnLine(content, line))).toEqual([0, 1]);
});
