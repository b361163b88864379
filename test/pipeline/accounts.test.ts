import { LISTS, readPage } from "@countonce/pipeline/lists";
import { closePeriod, reload } from "@countonce/pipeline/operations";
import { readNamed, readReport, saveReport } from "@countonce/pipeline/report";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { apply, differencesIn, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const ORDERS = `Receipt,When,Item,Total,Tax,Sold,Cash,Voucher
1,2026-02-10,Card,50,0,50,50,
2,2026-03-02,Tea,11,1,,,11
2,2026-03-02,Pot,22,2,,22,
3,2026-04-20,Tea,11,1,,,11
`;
const MAPPED = "components: { gift_card: Sold }\ntenders: { cash: Cash, gift_card: Voucher }";
const yaml = (settings: string) => shopYaml(`lines: sum\n${settings}`, { tax: "Tax" });

async function shop(settings = `dimensions: { item: Item }\n${MAPPED}`) {
  const database = await migratedDatabase();
  await apply(database.db, yaml(settings));
  await load(database.db, ORDERS, { source: "shop" });
  return database;
}

const linesOf = async (db, filters) =>
  (await readNamed(db, "accounts", filters)).rows.map(
    ({ period, keys, account, amount_cents, balance_cents }) =>
      [period, ...keys.map(String), account, amount_cents, balance_cents].join(" "),
  );

test("a balance holds all that came before the days asked for, and the view, the list and a saved file agree", async () => {
  const { db, sql } = await shop();
  for (const from of ["2026-02-11", "2026-03", "2026-03-02"])
    expect(
      (await linesOf(db, { from, to: "2026-04-25" })).filter((line) => line.includes("gift_card")),
    ).toEqual(["2026-03 gift_card 1100 -3900", "2026-04 gift_card 1100 -2800"]);
  // A tender pays for a whole order, so it has no item, and leaves nothing unexplained under any.
  const march = { from: "2026-03", to: "2026-03" };
  expect(await linesOf(db, { ...march, per: "item" })).toEqual([
    "2026-03 null gift_card 1100 1100",
    "2026-03 null tender:cash 2200 2200",
    "2026-03 Pot goods -2000 -2000",
    "2026-03 Pot tax -200 -200",
    "2026-03 Tea goods -1000 -1000",
    "2026-03 Tea tax -100 -100",
  ]);

  const { rows } = await readNamed(db, "accounts", { by: "year" });
  const inView =
    await sql`select account, sum(amount_cents)::text as cents from countonce.accounts group by 1 order by 1`;
  expect(inView.map(({ account, cents }) => [account, BigInt(cents)])).toEqual(
    rows.map((row) => [row.account, row.amount_cents]),
  );
  for (const { account, amount_cents } of rows) {
    const listed = await readPage(db, LISTS.entries, { account });
    expect(
      listed.rows.reduce((sum, row) => sum + row.posted_cents, 0n),
      account,
    ).toBe(amount_cents);
  }
  const saved = await saveReport(db, march, "csv", "accounts");
  expect(saved.fileName).toBe("accounts-2026-03.csv");
  expect([...saved.pieces].join("")).toContain(
    "Period,Account,Currency,Amount,Balance,Closed\n2026-03,gift_card,AUD,11.00,-39.00,no\n",
  );
});

test("a reload that maps them after a close moves the difference to the first open day", async () => {
  const { db } = await shop("");
  await closePeriod(db, "2026-03", { actor: TESTER, preview: false, accept: true, note: "Few orders" });
  const closed = await linesOf(db, { to: "2026-03" });
  const mapped = yaml(`dimensions: { item: Item }\n${MAPPED}`);
  await reload(db, parseSourceFile(mapped, "shop.yaml"), mapped, { actor: TESTER, preview: false });

  expect(await linesOf(db, { to: "2026-03" })).toEqual(closed);
  expect(await linesOf(db, { by: "day", from: "2026-04-01", to: "2026-04-01" })).toEqual([
    "2026-04-01 gift_card -3900 -3900",
    "2026-04-01 goods 5000 -3000",
    "2026-04-01 tender:cash 7200 7200",
    "2026-04-01 tender:unknown -8300 0",
  ]);
  const { rows } = await readReport(db, { per: "item" });
  expect(rows.map((row) => [row.period, ...row.keys, row.net_cents, row.not_sales_cents].join(" "))).toEqual([
    "2026-02 Card 5000 0",
    "2026-03 Pot 2200 0",
    "2026-03 Tea 1100 0",
    "2026-04 Card -5000 5000",
    "2026-04 Tea 1100 0",
  ]);
  expect(await differencesIn(db)).toEqual([]);
});

test("a line's own refund pays back its gift card, and lowers no sales", async () => {
  const { db } = await migratedDatabase();
  await apply(
    db,
    shopYaml(`lines: sum\ndimensions: { item: Item }\n${MAPPED}`, { tax: "Tax", refunded: "Back" }),
  );
  const rows = "1,2026-03-02,Card,50,0,50,50,,20\n1,2026-03-02,Tea,110,10,,110,,11";
  await load(db, `Receipt,When,Item,Total,Tax,Sold,Cash,Voucher,Back\n${rows}`, { source: "shop" });
  expect(await linesOf(db, {})).toEqual([
    "2026-03 gift_card -3000 -3000",
    "2026-03 goods -10000 -10000",
    "2026-03 returns 1000 1000",
    "2026-03 tax -900 -900",
    "2026-03 tender:cash 12900 12900",
  ]);
  const report = await readReport(db, { per: "item" });
  expect(report.rows.map((row) => [...row.keys, row.refunds_cents, row.not_sales_cents].join(" "))).toEqual([
    "Card 0 3000",
    "Tea 1100 0",
  ]);
  expect(await differencesIn(db)).toEqual([]);
});

test("the table of entries has a column only for what they hold, and a misspelt account is refused", async () => {
  const cli = cliInProcess((await shop()).url);
  const headerOf = async (...args) => (await cli(["entries", ...args])).stdout.split("\n")[0];
  expect(await headerOf("--from", "2026-03")).toMatch(/By run$/);
  expect(await headerOf("--account", "gift_card")).toMatch(/Not sales +Posted$/);
  expect(await cli(["entries", "--account", "tips"])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("tip,"),
  });
});

test("an order that moves from a closed day to an open one has its money once, and is a sale on both days", async () => {
  const { db } = await migratedDatabase();
  await apply(db, shopYaml("", { version: "Version" }));
  await load(db, "Receipt,Version,When,Total\n1,1,2026-03-01,10", { source: "shop" });
  await closePeriod(db, "2026-03-01", { actor: TESTER, preview: false });
  await load(db, "Receipt,Version,When,Total\n1,2,2026-03-05,10", { source: "shop" });
  expect((await readReport(db, {})).rows).toMatchObject([
    { orders: 2, adjustments_cents: -1000n, net_cents: 1000n },
  ]);
});

test("a dimension that is called account still splits the report, and is refused for the accounts", async () => {
  const { db } = await shop("dimensions: { account: Item }");
  expect((await readReport(db, { per: "account", by: "year" })).rows).toHaveLength(3);
  await expect(readNamed(db, "accounts", { per: "account" })).rejects.toThrow(
    'a column "account" of their own',
  );
});

test("a tip that an edit moves from one item to another moves in the report", async () => {
  const { db } = await migratedDatabase();
  const settings = "lines: sum\namount_changes: edits\ndimensions: { item: Item }\ncomponents: { tip: Tip }";
  await apply(db, shopYaml(settings, { updated_at: "Updated" }));
  const header = "Receipt,When,Updated,Item,Total,Tip";
  await load(db, `${header}\n1,2026-03-02,2026-03-02,Tea,12,2\n`, { source: "shop" });
  await load(db, `${header}\n1,2026-03-02,2026-04-02,Pot,52,2\n`, { source: "shop" });

  const { rows } = await readReport(db, { per: "item", from: "2026-04" });
  expect(rows.map((row) => [...row.keys, row.net_cents, row.not_sales_cents])).toEqual([
    ["Pot", 5000n, 200n],
    ["Tea", -1000n, -200n],
  ]);
  const tips = await readPage(db, LISTS.entries, { account: "tip", where: "item=Pot" }, { limit: 10 });
  expect(tips.rows.map(({ posted_cents }) => posted_cents)).toEqual([-200n]);
});
