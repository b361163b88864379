// A vendor's own columns, summed by month, are what its own report shows. Our accounts must agree with them.
import { readNamed } from "@countonce/pipeline/report";
import fc from "fast-check";
import { afterAll, beforeAll, expect, test } from "vitest";
import { createMigratedDatabase, type TestDatabase } from "../support/database.ts";
import { monthsOf } from "../support/months.ts";
import { apply, differencesIn, load } from "../support/pipeline.ts";

let database: TestDatabase;
beforeAll(async () => {
  database = await createMigratedDatabase();
});
afterAll(() => database.drop());

const shown = (cents: number) => (cents / 100).toFixed(2);
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
/** In steps of a dollar, so that tax at 10% is exact. */
const dollars = (min: number, max: number) => fc.integer({ min, max }).map((whole) => whole * 100);
const sometimes = (cents: fc.Arbitrary<number>) => fc.oneof(fc.constant(0), cents);
const month = fc.constantFrom("2026-03", "2026-04", "2026-05");

function table(rows: object[]) {
  const header = [...new Set(rows.flatMap(Object.keys))];
  return `${[header, ...rows.map((row) => header.map((name) => row[name] ?? ""))].join("\n")}\n`;
}

/** By month and account, without those that come to zero. */
function byMonth(postings: [month: string, account: string, cents: number][]) {
  const sums = {};
  for (const [period, account, cents] of postings)
    sums[`${period} ${account}`] = (sums[`${period} ${account}`] ?? 0) + cents;
  return Object.fromEntries(Object.entries(sums).filter(([, cents]) => cents !== 0));
}

async function accountsOf(source: string, yaml: string, content: string, snapshotAt?: string) {
  const { db } = database;
  await apply(db, `name: ${source}\ntime_zone: UTC\nrole: sales\n${yaml}`);
  expect(await load(db, content, { source, snapshotAt })).toMatchObject({
    status: "committed",
    quarantined: 0,
  });
  const { rows } = await readNamed(db, "accounts", { source });
  return byMonth(rows.map(({ period, account, amount_cents }) => [period, account, Number(amount_cents)]));
}

const GATEWAYS = { shopify_payments: "Shopify Payments", paypal: "PayPal Express Checkout", cash: "Cash" };

/** Every figure is without tax. The discount is on the lamp, and the lamp and the shipping are taxed at 10%. */
const SHOP = fc
  .sample(
    fc.record({
      month,
      lamp: dollars(30, 200),
      discount: sometimes(dollars(1, 20)),
      beans: sometimes(dollars(10, 50)),
      card: sometimes(dollars(10, 100)),
      tip: sometimes(dollars(1, 9)),
      shipping: sometimes(dollars(5, 15)),
      gateway: fc.constantFrom(...Object.keys(GATEWAYS)),
    }),
    { seed: 22, numRuns: 60 },
  )
  .map((order) => {
    const { lamp, discount, beans, card, tip, shipping } = order;
    const tax = (lamp - discount + shipping) / 10;
    return { ...order, tax, total: lamp - discount + beans + card + tip + shipping + tax };
  });

function shopifyFiles(hasTaxWithin: boolean) {
  const priced = (cents: number) => (hasTaxWithin ? cents + cents / 10 : cents);
  const taxOn = (cents: number) => [{ rate: 0.1, price: shown(cents / 10) }];
  const files = SHOP.map(({ month, lamp, discount, beans, card, tip, shipping, gateway, tax, total }, id) => {
    const at = `${month}-15T10:00:00Z`;
    const items = Object.entries({ Lamp: priced(lamp), Beans: beans, "Gift Card": card, Tip: tip }).filter(
      ([, price]) => price,
    );
    const order = {
      "Created at": at,
      "Financial Status": "paid",
      Currency: "AUD",
      Subtotal: shown(priced(lamp - discount) + beans + card),
      Shipping: shown(priced(shipping)),
      Taxes: shown(tax),
      Total: shown(total),
      "Discount Amount": shown(priced(discount)),
      "Refunded Amount": "0.00",
      "Payment Method": GATEWAYS[gateway],
      "Tax 1 Name": "GST 10%",
      "Tax 1 Value": shown(tax),
    };
    const rows = items.map(([name, price], i) => ({
      Name: `#${id}`,
      ...(i === 0 && order),
      "Lineitem name": name,
      "Lineitem price": shown(price),
      "Lineitem quantity": 1,
      "Lineitem taxable": name === "Lamp",
    }));
    const json = {
      id: id + 1,
      created_at: at,
      updated_at: at,
      financial_status: "paid",
      currency: "AUD",
      taxes_included: hasTaxWithin,
      total_price: order.Total,
      total_tax: order.Taxes,
      total_discounts: order["Discount Amount"],
      total_tip_received: shown(tip),
      payment_gateway_names: [gateway],
      line_items: items.map(([title, price]) => ({
        title,
        price: shown(price),
        gift_card: title === "Gift Card",
        tax_lines: title === "Lamp" ? taxOn(lamp - discount) : [],
        discount_allocations: title === "Lamp" ? [{ amount: order["Discount Amount"] }] : [],
      })),
      shipping_lines: [{ price: order.Shipping, tax_lines: taxOn(shipping) }],
    };
    return { rows, json };
  });
  return {
    csv: table(files.flatMap(({ rows }) => rows)),
    json: files.map(({ json }) => `${JSON.stringify(json)}\n`).join(""),
  };
}

test.each([false, true])(
  "a shop's export and its JSON give its own figures, with tax in the prices: %s",
  async (hasTaxWithin) => {
    const expected = byMonth(
      SHOP.flatMap(({ month, lamp, discount, beans, card, tip, shipping, gateway, tax, total }) =>
        Object.entries({
          goods: -lamp - beans,
          discount,
          shipping: -shipping,
          tax: -tax,
          tip: -tip,
          gift_card: -card,
          [`tender:${gateway}`]: total,
        }).map(([account, cents]): [string, string, number] => [month, account, cents]),
      ),
    );
    const taxed = sum(SHOP.map(({ tax }) => tax));
    const untaxed = sum(SHOP.map(({ beans }) => beans));
    for (const [form, content] of Object.entries(shopifyFiles(hasTaxWithin))) {
      const source = `${form}-${hasTaxWithin}`;
      const snapshotAt = form === "csv" ? "2026-06-01T00:00:00Z" : undefined;
      expect(await accountsOf(source, `extends: shopify-${form}`, content, snapshotAt)).toEqual(expected);
      const rates = await monthsOf(database.db, { source, by: "year", per: "tax_rate" });
      expect(
        rates.map((row) => row.split(" ")).map(([, rate, , sales, , , tax]) => [rate, +sales, +tax]),
      ).toEqual([
        ["0%", untaxed, 0],
        ["10%", taxed * 11, taxed],
      ]);
    }
  },
);

test("Square's export gives the sums of its own columns", async () => {
  const sales = fc.sample(
    fc.record({
      month,
      sign: fc.constantFrom(1, 1, 1, -1),
      gross: fc.integer({ min: 3000, max: 20_000 }),
      discount: sometimes(dollars(1, 20)),
      card: sometimes(dollars(10, 100)),
      tip: sometimes(dollars(1, 9)),
      spent: sometimes(dollars(1, 10)),
      tender: fc.constantFrom("Card", "Cash", "Cash App", "Other Tender"),
    }),
    { seed: 22, numRuns: 80 },
  );
  const rows = sales.map(({ month, sign, gross, discount, card, tip, spent, tender }) => {
    const tax = Math.round((gross - discount) * 0.08);
    const due = gross - discount + card + tax + tip;
    const total = tender === "Cash" ? Math.round(due / 5) * 5 : due;
    const columns = {
      "Gross Sales": gross,
      Discounts: -discount,
      "Net Sales": gross - discount,
      "Gift Card Sales": card,
      Tax: tax,
      Tip: tip,
      "Total Collected": total,
      "Square Gift Card": spent,
      [tender]: total - spent,
    };
    return { month, sign, tender, rounding: total - due, columns };
  });
  const file = table(
    rows.map(({ month, sign, columns }, id) => ({
      Date: `${month}-15`,
      Time: "10:00:00",
      "Transaction ID": `T${id}`,
      "Event Type": sign > 0 ? "Payment" : "Refund",
      ...Object.fromEntries(
        Object.entries(columns).map(([name, cents]) => [name, shown(sign * cents).replace(/\d/, "$$$&")]),
      ),
    })),
  );
  const names = { Card: "card", Cash: "cash", "Cash App": "cash_app", "Other Tender": "other" };
  const expected = rows.flatMap(({ month, sign, tender, rounding, columns }) =>
    Object.entries({
      [sign > 0 ? "goods" : "returns"]: -columns["Gross Sales"],
      discount: -columns.Discounts,
      tax: -columns.Tax,
      tip: -columns.Tip,
      rounding: -rounding,
      gift_card: columns["Square Gift Card"] - columns["Gift Card Sales"],
      [`tender:${names[tender]}`]: columns[tender],
    }).map(([account, cents]): [string, string, number] => [month, account, sign * cents]),
  );
  expect(
    await accountsOf("square", "extends: square-csv\nfields: { currency: { value: CAD } }", file),
  ).toEqual(byMonth(expected));
  expect(await differencesIn(database.db)).toEqual([]);
});
