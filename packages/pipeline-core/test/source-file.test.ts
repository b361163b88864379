import { expect, test } from "vitest";
import { parseSourceFile } from "../src/source/source-file.ts";

const SHOP = `name: shop
time_zone: Europe/London
fields:
  order_id: Invoice
  ordered_at: When
  channel: { value: web }
  status: { from: State, map: { paid: completed } }
  currency: { value: GBP }
  amount: Total
`;
const parse = (yaml: string) => parseSourceFile(yaml, "shop.yaml");

test("spelling out a default, or a shorthand, gives the same settings", () => {
  const spelled = `${SHOP.replace("Invoice", "{ from: [Invoice] }")}day_zone: Europe/London
allow_negative_amounts: false
on_conflict: reject-batch
encoding: UTF-8
ignore: []`;
  expect(parse(spelled)).toEqual(parse(SHOP));
});

test("names that look like numbers stay as written", () => {
  const { fields } = parse(SHOP.replace("Invoice", "007").replace("paid", "1.10")).settings.reading;
  expect([fields.order_id.from, fields.status.map]).toEqual([["007"], { "1.10": "completed" }]);
});

test.each([
  ["time_zone:", "timezone:", "shop.yaml:2: timezone is not a setting. Did you mean `time_zone`?"],
  ["Europe/London", "London", "shop.yaml:2: time_zone is not a time zone."],
  ["ordered_at:", "order_at:", "shop.yaml:5: fields.order_at is not a setting. Did you mean `ordered_at`?"],
  ["  currency: { value: GBP }\n", "", "shop.yaml:3: fields.currency is missing."],
  [
    "{ value: web }",
    "{ valeu: web }",
    "shop.yaml:6: fields.channel.valeu is not a setting. Did you mean `value`?",
  ],
  [
    "{ value: web }",
    "{ value: web, from: Shop }",
    "shop.yaml:6: fields.channel needs exactly one of from and value.",
  ],
  [
    "GBP",
    "Pounds",
    'shop.yaml:8: fields.currency.value is invalid: currency "Pounds" is not an ISO 4217 code',
  ],
  [
    "completed",
    "complete",
    'shop.yaml:7: fields.status.map.paid is invalid: status "complete" is not placed, completed',
  ],
  ["Invoice", "{ value: 1 }", "shop.yaml:4: fields.order_id cannot be a constant"],
  ["Invoice", "#Invoice", "shop.yaml:4: fields.order_id is empty. Text that starts with # needs quotes."],
  ["Total", "[Net, Tax]", "shop.yaml:9: fields.amount cannot join columns."],
  ["Total", "{ multiply: [Qty] }", "shop.yaml:9: fields.amount.multiply needs at least 2."],
  [
    "Total",
    '{ multiply: ["a[].qty", "a[].price"] }',
    "shop.yaml:9: fields.amount.multiply cannot take every item",
  ],
  ["  amount: Total\n", "", "shop.yaml:3: fields needs either amount"],
  ["Total", "Total\nlines: summ", "shop.yaml:10: lines cannot be `summ`. Did you mean `sum`?"],
  [
    "Total",
    "Total\nallow_negative_amounts: yes",
    "shop.yaml:10: allow_negative_amounts must be true or false.",
  ],
  ["Total", "Total\nline_id: Row", "shop.yaml:10: line_id needs `lines: sum`"],
  ["Total", "Total\nwhere:\n  state: [paid]", "shop.yaml:11: where.state may not name the status column"],
  ["Total", "Total\nname: again", "shop.yaml:10: This is not valid YAML"],
  ["Total", "Total\ninbox: { path: in }", "shop.yaml:10: inbox needs either `every` or `cron`."],
  ["Total", "Total\ninbox:\n  path: in\n  every: 15", "shop.yaml:12: inbox.every must be a duration"],
  [
    "Total",
    'Total\ninbox: { path: in, cron: "61 2 * * *" }',
    "shop.yaml:10: inbox.cron must be five cron fields",
  ],
  ["Total", "Total\ninbox: { path: ftp://host, every: 1h }", "shop.yaml:10: inbox.path must be a folder"],
  ["Total", "Total\nmax_quarantine_rate: 0.05", "shop.yaml:10: max_quarantine_rate must be a percentage"],
  ["name: shop", "name: my shop", "shop.yaml:1: name must be up to 64 letters"],
  [SHOP, "a,b\n1,2", "shop.yaml:1: The file must be a set of `key: value` lines."],
])("%j written as %j is reported with its line", (right, wrong, message) => {
  expect(() => parse(SHOP.replace(right, wrong))).toThrow(message);
});
