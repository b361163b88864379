// From a line of the journal to its orders, and back.

import { Readable } from "node:stream";
import type { Database } from "@countonce/db";
import { requireBatch, requireSource } from "@countonce/db/reads";
import { applyBooks, exportJournal, voidExport } from "@countonce/pipeline/books";
import { closePeriod, reload, removeSource, reopenPeriod, revert } from "@countonce/pipeline/operations";
import { loadRates } from "@countonce/pipeline/rates";
import { traceLine, traceOrdersNamed, tracePayout } from "@countonce/pipeline/trace";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { provider } from "../support/payouts.ts";
import { apply, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const options = { actor: TESTER, note: "A test", preview: false };
const ACCOUNTS = { goods: "200", returns: "200", tax: "820", rounding: "860", "tender:*": "610" };
const FIELDS = { updated_at: "Changed", currency: "Currency", channel: "Shop", tax: "GST", refunded: "Back" };
const SHOP = shopYaml("", FIELDS);

const map = (db: Database, books = {}) =>
  applyBooks(db, { currency: "AUD", accounts: ACCOUNTS, ...books }, options);
const exportTo = (db: Database, to: string) => exportJournal(db, to, options);
const sell = (db: Database, rows: string[], source = "shop") =>
  load(db, ["Receipt,When,Changed,Shop,Currency,Total,GST,Back", ...rows].join("\n"), { source });
const rate = (db: Database, row: string) =>
  loadRates(db, {
    ...options,
    fileName: "r.csv",
    bytes: Readable.from([Buffer.from(`date,from,to,rate\n${row}`)]),
  });

async function shop(books = {}) {
  const database = await migratedDatabase();
  await apply(database.db, SHOP);
  await map(database.db, books);
  return database;
}

/** With its entries and steps as text. */
async function lineOf(db: Database, number: number, day: string, account: string, track?: string) {
  const line = await traceLine(db, { export: String(number), day, account, track });
  return {
    ...line,
    entries: line.entries.map((one) => `${one.order_id} ${one.kind} ${one.change} ${one.amount_cents}`),
    steps: line.steps.map((one) => [one.step, one.rate, one.amount_cents].filter(Boolean).join(" ")),
    runs: line.runs.map(({ run_id, status }) => `${run_id} ${status}`),
    reasons: line.reasons.join(" "),
  };
}

const describeBooked = (entries) =>
  entries.map((one) => `${one.export ?? one.state} ${one.day} ${one.kind} ${one.change}`);
const exportsOf = async (db: Database, order: string) =>
  describeBooked((await traceOrdersNamed(db, order, undefined)).entries);

test("a late order, an adjustment, its move on reopening and a revert each lead to just their order, and back", async () => {
  const { db, url } = await shop({ starts: "2026-03-01" });
  await sell(db, [
    "old,2026-02-27,2026-02-27,web,AUD,11,1,",
    "1,2026-03-02,2026-03-02,web,AUD,110,10,",
    "2,2026-04-02,2026-04-02,web,AUD,55,5,",
  ]);
  await exportTo(db, "2026-03");
  const late = await sell(db, ["3,2026-03-02,2026-03-02,web,AUD,22,2,"]);
  expect(await lineOf(db, 1, "2026-03-02", "200")).toMatchObject({
    entries: ["1 sale added -10000"],
    exports: [
      { export: 1, amount_cents: -10000n },
      { export: null, amount_cents: -2000n },
    ],
    since: { entry_count: 1, runs: [{ run_id: late.run_id }] },
  });
  expect(await exportsOf(db, "3")).toEqual(["not_exported 2026-03-02 sale added"]);
  await exportTo(db, "2026-03");
  await closePeriod(db, "2026-03", { ...options, accept: true });
  await sell(db, ["4,2026-03-05,2026-03-05,web,AUD,11,1,"]);
  await exportTo(db, "2026-04");
  await reopenPeriod(db, undefined, options);
  await exportTo(db, "2026-04");
  await revert(db, await requireBatch(db, late.batch_id), options);
  await exportTo(db, "2026-04");
  await voidExport(db, 5, options);
  expect(await exportsOf(db, "3")).toEqual([
    "2 2026-03-02 sale added",
    "not_exported 2026-03-02 sale reversed",
  ]);
  await sell(db, ["1,2026-03-02,2026-04-03,web,AUD,121,11,33"]);
  await exportTo(db, "2026-04");

  // All of these are read after the later changes.
  expect(await lineOf(db, 2, "2026-03-02", "200")).toMatchObject({
    amount_cents: -2000n,
    accounts: [{ account: "goods", amount_cents: -2000n }],
    entries: ["3 sale added -2000"],
    steps: ["entries -2000"],
    runs: ["2 committed"],
    exports: [1, 2, 6].map((number) => ({ export: number })),
  });
  expect(await lineOf(db, 3, "2026-04-01", "820")).toMatchObject({
    entries: ["4 adjustment added -100"],
    reasons: expect.stringContaining("a day that was closed"),
    since: { reasons: [expect.stringContaining("reopened")] },
  });
  const reopened = { reasons: expect.stringContaining("The close up to 2026-03-31 was reopened"), runs: [] };
  expect(await lineOf(db, 4, "2026-04-01", "610")).toMatchObject({
    ...reopened,
    entries: ["4 adjustment reversed -1100"],
  });
  expect(await lineOf(db, 4, "2026-03-05", "610")).toMatchObject({
    ...reopened,
    entries: ["4 sale added 1100"],
  });
  expect(await lineOf(db, 5, "2026-03-02", "200")).toMatchObject({
    is_void: true,
    entries: ["3 sale reversed 2000"],
  });
  expect(await lineOf(db, 6, "2026-03-02", "200")).toMatchObject({
    entries: ["1 sale changed -1000", "3 sale reversed 2000"],
    runs: ["5 committed", "4 reverted"],
  });

  expect(await exportsOf(db, "old")).toEqual(["before_books 2026-02-27 sale added"]);
  expect(await exportsOf(db, "1")).toEqual([
    "1 2026-03-02 sale added",
    "6 2026-03-02 sale changed",
    "6 2026-04-03 refund added",
  ]);
  expect(await exportsOf(db, "4")).toEqual([
    "3 2026-04-01 adjustment added",
    "4 2026-03-05 sale added",
    "4 2026-04-01 adjustment reversed",
  ]);

  const cli = cliInProcess(url);
  const explain = (account: string) =>
    cli(["journal", "explain", "2", "--day", "2026-03-02", "--account", account]);
  expect((await explain("200")).stdout).toMatch(/sale +shop +3 +web +added +2 +-A\$20\.00 +yes/);
  expect(await explain("201")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('"200", "610", "820"'),
  });
  expect((await cli(["explain", "--order", "3", "--format", "csv"])).stdout.split("\n")).toEqual(
    expect.arrayContaining([
      "shop,exported,2,2026-03-02,sale,,added,,,200,AUD,-2000",
      "shop,exported,6,2026-03-02,sale,,reversed,,,200,AUD,2000",
    ]),
  );
});

test("a line in another currency shows its rates, a changed rate and what rounding left over", async () => {
  const { db } = await shop({ track: "channel" });
  await rate(db, "2026-02-27,EUR,AUD,1.505\n2026-03-02,AUD,JPY,100");
  await sell(db, [
    "1,2026-03-02,2026-03-02,web,EUR,2,1,",
    "2,2026-03-02,2026-03-02,web,JPY,1100,100,",
    "3,2026-03-02,2026-03-02,till,AUD,11,1,",
  ]);
  await exportTo(db, "2026-03");
  await rate(db, "2026-03-02,EUR,AUD,2");
  await sell(db, ["4,2026-03-02,2026-03-02,web,EUR,11,1,"]);
  await exportTo(db, "2026-03");

  expect(await lineOf(db, 1, "2026-03-02", "200", "web")).toMatchObject({
    amount_cents: -1151n,
    entries: ["1 sale added -100", "2 sale added -1000"],
    steps: ["entries 1.505 -151", "entries 0.01 -1000"],
  });
  // Goods and tax are each rounded up to 151, and the tender is 301.
  expect(await lineOf(db, 1, "2026-03-02", "860", "web")).toMatchObject({
    entries: [],
    steps: ["rounding 1"],
  });
  expect(await lineOf(db, 2, "2026-03-02", "610", "web")).toMatchObject({
    entries: ["4 sale added 1100"],
    steps: ["entries 2 2200", "new_rate 2 99"],
    reasons: expect.stringContaining("The rate of EUR changed"),
  });
  await expect(lineOf(db, 1, "2026-03-02", "200")).rejects.toThrow('such as "till", "web"');
});

test("a changed map or track, a reload and a removed source say so", async () => {
  const { db } = await shop();
  await apply(db, SHOP.replace("name: shop", "name: gone"));
  await sell(db, ["1,2026-03-02,2026-03-02,web,AUD,110,10,", "2,2026-04-02,2026-04-02,web,AUD,55,5,"]);
  await sell(db, ["g,2026-04-02,2026-04-02,till,AUD,33,3,"], "gone");
  await exportTo(db, "2026-04");
  await sell(db, ["3,2026-03-02,2026-03-02,web,AUD,22,2,"]);
  await closePeriod(db, "2026-03", { ...options, accept: true });
  const accounts = { ...ACCOUNTS, goods: "201" };
  await map(db, { accounts });
  await exportTo(db, "2026-04");
  await map(db, { accounts, track: "source" });
  expect((await exportsOf(db, "2")).at(-1)).toBe("not_exported 2026-04-02 sale moved");
  expect(await exportsOf(db, "1")).toEqual(["1 2026-03-02 sale added"]);
  await exportTo(db, "2026-04");
  const renamed = shopYaml("", { ...FIELDS, tax: { included: "25%" } });
  await reload(db, parseSourceFile(renamed, "shop.yaml"), renamed, options);
  await exportTo(db, "2026-04");

  // The closed day keeps what it had in 200.
  expect((await lineOf(db, 2, "2026-03-02", "201")).entries).toEqual(["3 sale added -2000"]);
  expect(await exportsOf(db, "1")).toEqual(["1 2026-03-02 sale added", "4 2026-04-01 adjustment added"]);
  expect(await lineOf(db, 2, "2026-04-02", "200")).toMatchObject({
    entries: ["g sale moved 3000", "2 sale moved 5000"],
    reasons: expect.stringContaining('moved goods from "200" to "201"'),
  });
  expect(await lineOf(db, 3, "2026-04-02", "201", "shop")).toMatchObject({
    entries: ["2 sale moved -5000"],
    reasons: expect.stringContaining("is split by source"),
  });
  expect(await lineOf(db, 4, "2026-04-02", "820", "shop")).toMatchObject({
    entries: ["2 sale changed -600"],
    runs: [expect.stringContaining("reloaded")],
  });

  await removeSource(db, "gone", options);
  await exportTo(db, "2026-04");
  expect(await lineOf(db, 1, "2026-04-02", "200")).toMatchObject({
    entries: ["2 sale added -5000"],
    steps: ["entries -5000", "removed_source -3000"],
  });
  expect(await lineOf(db, 5, "2026-04-02", "201", "gone")).toMatchObject({
    steps: ["removed_source 3000"],
    reasons: expect.stringContaining("A source was removed"),
  });
});

test("a check's fees and payouts are traced, and its orders are in no export", async () => {
  const { db } = await shop({ accounts: { ...ACCOUNTS, fee: "400", payout: "090" } });
  await apply(db, provider("pay"));
  const state = (row: string) => load(db, `Id,Day,Type,Amount,Fee,Payout,Paid\n${row}`, { source: "pay" });
  await state("a,2026-03-01,sale,103,3,p1,2026-03-04\nfree,2026-03-01,sale,7,0,,");
  await exportTo(db, "2026-03");
  const second = await state("b,2026-03-02,sale,51,1,p1,2026-03-04");
  await exportTo(db, "2026-03");
  await revert(db, await requireBatch(db, second.batch_id), options);

  expect((await lineOf(db, 1, "2026-03-01", "400")).entries).toEqual(["a provider added 300"]);
  expect((await lineOf(db, 1, "2026-03-04", "090")).entries).toEqual(["p1 payout added 10000"]);
  expect(await lineOf(db, 2, "2026-03-04", "090")).toMatchObject({
    entries: ["p1 payout changed 5000"],
    runs: ["2 committed"],
  });
  expect(await exportsOf(db, "a")).toEqual(["1 2026-03-01 provider added"]);
  expect(await exportsOf(db, "free")).toEqual([]);
  expect(
    describeBooked(await tracePayout(db, await requireSource(db, "pay"), { payout: "p1", currency: "AUD" })),
  ).toEqual([
    "1 2026-03-04 payout added",
    "2 2026-03-04 payout changed",
    "not_exported 2026-03-04 payout changed",
  ]);
});
