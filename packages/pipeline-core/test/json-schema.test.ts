import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { sourceJsonSchema } from "../src/source/source-file.ts";

const fits = new Ajv2020({ strict: false }).compile(sourceJsonSchema());

test("the published schema is the one that checks source files (update it with `npm test -- json-schema -u`)", async () => {
  await expect(`${JSON.stringify(sourceJsonSchema(), null, 2)}\n`).toMatchFileSnapshot(
    "../../../docs/source.schema.json",
  );
});

const NO_ID = "name: a\nfields: { ordered_at: When, channel: Store, currency: Code, amount: Total }\n";

test.each([
  [readFileSync(new URL("../../../examples/shop/source.yaml", import.meta.url), "utf8"), true],
  [
    "name: a\nextends: stripe-events\nfields: { channel: { value: 7 }, amount_cents: { sum: [a], decimals: { ISK: 2 } } }",
    true,
  ],
  ["name: a\nfields: { channel: { value: web } }", false],
  [`${NO_ID}against: { source: b, by: day }`, true],
  [`${NO_ID}against: { source: b, by: order }`, false],
  ["name: a\ntimezone: UTC", false],
  ["name: a\nlines: all", false],
])("another validator agrees on %j", (yaml, expected) => {
  expect(fits(parse(yaml))).toBe(expected);
});
