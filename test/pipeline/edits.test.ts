import { closeDatabase, openDatabase } from "@countonce/db";
import { requireBatch } from "@countonce/db/reads";
import { closePeriod, reload, revert } from "@countonce/pipeline/operations";
import { noticesOf, readReport } from "@countonce/pipeline/report";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, onTestFinished, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { migratedDatabase } from "../support/database.ts";
import { monthsOf } from "../support/months.ts";
import { apply, differencesIn, load } from "../support/pipeline.ts";
import { Dice } from "../support/report-feeds.ts";
import { shopYaml } from "../support/shop.ts";

const NOW = { actor: TESTER, preview: false };
const ITEMS = "items: { from: Items, amount: price, tax: tax, dimensions: { product: name } }";
const yamlOf = (settings: string) =>
  shopYaml(settings, { updated_at: "Updated", status: "Status", tax: "Tax", refunded: "Refunded" });
const EDITS = yamlOf(`amount_changes: edits\ndimensions: { store: Store }\n${ITEMS}`);
const PRICES = { lamp: [110, 10], rug: [275, 25], beans: [50, 0] };
type Product = keyof typeof PRICES;

interface Statement {
  order: number;
  month: number;
  items: Product[];
  refunded?: number;
  status?: string;
  store?: string;
}

const total = (items: Product[], at = 0) => items.reduce((sum, name) => sum + PRICES[name][at], 0);

/** Every order is from 1 March, and each statement from the second of its month. */
const fileOf = (...statements: Statement[]) =>
  statements
    .map(({ order, month, items, refunded = 0, status = "completed", store = "Bondi" }) =>
      JSON.stringify({
        Receipt: order,
        When: "2026-03-01",
        Updated: `2026-0${month}-02`,
        Status: status,
        Store: store,
        Total: total(items),
        Tax: total(items, 1),
        Refunded: refunded,
        Items: items.map((name) => ({ name, price: PRICES[name][0], tax: PRICES[name][1] })),
      }),
    )
    .join("\n");

const MARCH: Statement = { order: 1, month: 3, items: ["lamp"] };
const APRIL: Statement = { order: 1, month: 4, items: ["lamp", "rug"] };

test("an edit is on its own day with its own items, leaves a closed month alone, and is not one more order", async () => {
  const { db, sql } = await migratedDatabase();
  await apply(db, EDITS);
  await load(db, fileOf(MARCH), { source: "shop" });
  await closePeriod(db, "2026-03", { ...NOW, accept: true, note: "Signed" });
  await load(db, fileOf(APRIL, { order: 1, month: 5, items: ["rug"] }), { source: "shop" });
  expect(await monthsOf(db, { per: "product" })).toEqual([
    "2026-03 lamp 1 11000 0 0 1000",
    "2026-04 rug 0 27500 0 0 2500",
    "2026-05 lamp 0 0 11000 0 -1000",
  ]);
  const rows = await sql`select kind, orders from countonce.entries order by day`;
  expect(rows.map(({ kind, orders }) => `${kind} ${orders}`)).toEqual(["sale 1", "sale 0", "refund 0"]);
  expect(await differencesIn(db)).toEqual([]);
});

test("another store is a correction, also beside an edit", async () => {
  const { db } = await migratedDatabase();
  await apply(db, EDITS);
  await load(db, fileOf(MARCH, { ...APRIL, store: "Manly" }), { source: "shop" });
  expect(await monthsOf(db, { per: "store" })).toEqual([
    "2026-03 Manly 1 11000 0 0 1000",
    "2026-04 Manly 0 27500 0 0 2500",
  ]);
});

test("the default restates the order's own day, and only a reload changes that", async () => {
  const { db } = await migratedDatabase();
  const [corrections, edits] = [yamlOf(""), yamlOf("amount_changes: edits")];
  await apply(db, corrections);
  await load(db, fileOf(MARCH, APRIL), { source: "shop" });
  expect(await monthsOf(db)).toEqual(["2026-03 1 38500 0 0 3500"]);
  await expect(apply(db, edits)).rejects.toThrow('The amount of order "1" has changed');
  await reload(db, parseSourceFile(edits, "shop.yaml"), edits, NOW);
  expect(await monthsOf(db)).toEqual(["2026-03 1 11000 0 0 1000", "2026-04 0 27500 0 0 2500"]);
});

test("the report's notice gives the refunds whose day or tax no file states", async () => {
  const { db } = await migratedDatabase();
  await apply(
    db,
    shopYaml("", { tax: "Tax", refunded: "Back", refunded_at: "On", refunded_tax: "Tax back" }),
  );
  const rows = ["1,11.00,,", "2,22.00,2026-03-09,", "3,44.00,,0.00", "4,110.00,2026-04-09,"];
  const file = `Receipt,Back,On,Tax back,When,Total,Tax\n${rows.map((row) => `${row},2026-03-01,110.00,10.00\n`).join("")}`;
  await load(db, file, { source: "shop" });
  expect(await monthsOf(db)).toEqual(["2026-03 4 44000 7700 0 3700", "2026-04 0 0 11000 0 -1000"]);
  const messagesOf = async (from: string) =>
    noticesOf(await readReport(db, { from })).map(({ message }) => message);
  expect(await messagesOf("2026-03")).toEqual([
    expect.stringMatching(/the day of A\$55\.00 .* the tax within A\$33\.00 /),
  ]);
  expect(await messagesOf("2026-04")).toEqual([]);
});

test("an edit that only a snapshot dates is in that notice too", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml("snapshot: true\namount_changes: edits", { tax: { included: "10%" } }));
  for (const [snapshotAt, totals] of [
    ["2026-03-15", [110, 110]],
    ["2026-04-02", [330, 99]],
  ] as const) {
    const file = `Receipt,When,Total\n${totals.map((total, id) => `${id},2026-03-01,${total}.00\n`).join("")}`;
    await load(db, file, { source: "shop", snapshotAt });
  }
  const [{ message }] = noticesOf(await readReport(db, {}));
  expect(message).toMatch(/the day of A\$11\.00 of refunds.* A\$220\.00 was added/);
});

/** Orders, sales and refunds by month, by the manual's rule for edits. */
function modelOf(statements: Statement[]) {
  const months = new Map<number, [number, number, number]>();
  const add = (month: number, at: number, amount: number) => {
    if (amount === 0) return;
    if (!months.has(month)) months.set(month, [0, 0, 0]);
    months.get(month)[at] += amount;
  };
  for (const order of new Set(statements.map(({ order }) => order))) {
    const life = statements
      .filter((statement) => statement.order === order)
      .sort((a, b) => a.month - b.month);
    if (life.at(-1).status === "cancelled") continue;
    let [amount, refunded] = [null, 0];
    for (const [position, statement] of life.entries()) {
      add(position === 0 ? 3 : statement.month, 2, (statement.refunded - refunded) * 100);
      refunded = statement.refunded;
      if (statement.status === "cancelled") continue;
      const change = (total(statement.items) - (amount ?? 0)) * 100;
      if (amount === null) add(3, 0, 1);
      add(amount === null ? 3 : statement.month, change < 0 ? 2 : 1, Math.abs(change));
      amount = total(statement.items);
    }
  }
  return [...months].sort().map(([month, sums]) => `2026-0${month} ${sums.join(" ")}`);
}

// With the lowest threshold, these small files take the plans of large ones.
test.each(["", "1"])(
  "edits follow from the events alone, through any order of arrival and reverts (scan from %j)",
  async (scanFrom) => {
    const { name, sql, url } = await migratedDatabase();
    await sql.unsafe(`alter database ${name} set countonce.scan_from_rows = '${scanFrom}'`);
    const db = openDatabase(url);
    onTestFinished(() => closeDatabase(db, 0));
    await apply(db, EDITS);
    const dice = new Dice(20261 + scanFrom.length);
    const files: Statement[][] = [[], [], [], [], []];
    for (let order = 1; order <= 40; order++) {
      let [items, refunded]: [Product[], number] = [["lamp"], 0];
      for (let month = 3; month <= 7; month++) {
        if (dice.oneIn(2)) items = dice.shuffled<Product>(["lamp", "rug", "beans"]).slice(dice.below(3));
        if (order % 2 === 0 && dice.oneIn(3)) refunded += 10;
        const status = dice.oneIn(7) ? "cancelled" : "completed";
        dice
          .pick(files)
          .push({ order, month, items, refunded, status, store: dice.pick(["Bondi", "Manly"]) });
      }
    }
    const standing = new Map<string, Statement[]>();
    const expectAgreement = async () => {
      const figures = (await monthsOf(db)).map((line) => line.split(" ").slice(0, 4).join(" "));
      expect(figures).toEqual(modelOf([...standing.values()].flat()));
      expect(await differencesIn(db)).toEqual([]);
    };
    for (const statements of files) {
      standing.set((await load(db, fileOf(...statements), { source: "shop" })).batch_id, statements);
      await expectAgreement();
    }
    for (const batch of dice.shuffled([...standing.keys()]).slice(0, 3)) {
      await revert(db, await requireBatch(db, batch), NOW);
      standing.delete(batch);
      await expectAgreement();
    }
  },
);
