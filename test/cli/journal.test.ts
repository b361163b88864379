import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { exportJournal, readJournal } from "@countonce/pipeline/books";
import { PreviewChanged } from "@countonce/pipeline/operations";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { accountsAsLines, loadDollarRates, sumsOfBooks } from "../support/books.ts";
import { folderWith } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { apply, load } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const MAP = { currency: "AUD", accounts: { goods: "200", tax: "820", "tender:*": "610" } };

/** A shop with a sale of 110 in Bondi in March, and one of 55 in Manly in April. */
async function openShop() {
  const { db, url } = await migratedDatabase();
  const cwd = folderWith({});
  const cli = cliInProcess(url);
  const run = (line: string) => cli(line.split(" "), { cwd });
  const sell = (...rows: string[]) =>
    load(db, ["Receipt,When,Total,GST,Store", ...rows].join("\n"), { source: "shop" });
  const map = (change = {}) => {
    writeFileSync(join(cwd, "books.yaml"), JSON.stringify({ ...MAP, ...change }));
    return run("books apply books.yaml");
  };
  const exportTo = async (period: string) => {
    const { stdout, exitCode, all } = await run(`journal export --to ${period} --yes --format json`);
    expect(exitCode, all).toBe(0);
    return JSON.parse(stdout).map(
      (line) => `${line.export} ${line.day} ${line.track} ${line.account} ${line.amount_cents}`,
    );
  };
  await apply(db, shopYaml("dimensions: { store: Store }", { tax: "GST" }));
  await sell("1,2026-03-02,110,10,Bondi", "2,2026-04-02,55,5,Manly");
  return { db, cwd, run, sell, map, exportTo };
}

const refused = (words: string) => ({ exitCode: 2, stderr: expect.stringContaining(words) });

test("a changed map or track moves open days, and leaves closed ones until they are reopened", async () => {
  const { run, sell, map, exportTo } = await openShop();
  await map({ track: "channel" });
  await exportTo("2026-04");
  await sell("3,2026-03-02,11,1,Manly");
  await run("period close 2026-03 --yes --accept --note Checked");

  await map({ track: "store", accounts: { ...MAP.accounts, goods: "201" } });
  expect(await exportTo("2026-04")).toEqual([
    // The order that came before the close is added under its day's track.
    "2 2026-03-02 web 201 -1000",
    "2 2026-03-02 web 610 1100",
    "2 2026-03-02 web 820 -100",
    "2 2026-04-02 Manly 201 -5000",
    "2 2026-04-02 Manly 610 5500",
    "2 2026-04-02 Manly 820 -500",
    "2 2026-04-02 web 200 5000",
    "2 2026-04-02 web 610 -5500",
    "2 2026-04-02 web 820 500",
  ]);
  expect(await exportTo("2026-04")).toEqual([]);

  await run("period reopen --yes --note Again");
  expect((await exportTo("2026-04")).filter((line) => / 20\d /.test(line))).toEqual([
    "3 2026-03-02 Bondi 201 -10000",
    "3 2026-03-02 Manly 201 -1000",
    "3 2026-03-02 web 200 10000",
    "3 2026-03-02 web 201 1000",
  ]);
  expect(await exportTo("2026-04")).toEqual([]);
});

test("the first day, the currency and the last day bound what is exported, and a void export gives them back", async () => {
  const { db, run, sell, map, exportTo } = await openShop();
  expect(await run("journal export --to 2026-04 --yes")).toMatchObject(refused("no map of accounts"));
  expect(await run("journal export --to 2026-04 --sample")).toMatchObject(refused("apply FILE --sample"));
  expect(await map({ track: "shop" })).toMatchObject(refused("Choose from channel, source, store"));
  expect((await map({ accounts: { goods: "200" } })).stderr).toContain("not mapped yet: tax, tender:unknown");
  await map({ starts: "2026-04-01" });

  const { token } = await exportJournal(db, "2026-04", { actor: TESTER, preview: true });
  await sell("3,2026-04-02,11,1,Manly");
  await expect(exportJournal(db, "2026-04", { actor: TESTER, preview: false, token })).rejects.toThrow(
    PreviewChanged,
  );
  expect(await run("journal export --to 2026-04")).toMatchObject(refused("with 3 lines up to 2026-04-30"));
  const april = ["2026-04-02 null 200 -6000", "2026-04-02 null 610 6600", "2026-04-02 null 820 -600"];
  expect(await exportTo("2026-04")).toEqual(april.map((line) => `1 ${line}`));
  expect(await run("journal export --to 2026-03 --yes")).toMatchObject(refused("goes up to 2026-04-30"));
  expect(await map({ currency: "NZD" })).toMatchObject(refused("export 1 is in AUD"));

  await map();
  expect(await exportTo("2026-04")).toHaveLength(3);
  expect(await map({ starts: "2026-04-01" })).toMatchObject(refused("the exports start on 2026-03-02"));
  expect(await run("journal void 1 --yes --note Lost")).toMatchObject(refused("Only the latest"));
  for (const number of [2, 1]) await run(`journal void ${number} --yes --note Lost`);
  expect(await run("journal show 1 --as xero")).toMatchObject(refused("is void"));
  expect(await exportTo("2026-03")).toEqual([
    "3 2026-03-02 null 200 -10000",
    "3 2026-03-02 null 610 11000",
    "3 2026-03-02 null 820 -1000",
  ]);
  expect(await exportTo("9062-04")).toEqual(april.map((line) => `4 ${line}`));
  expect(await exportTo("9026-04")).toEqual([]);

  const listed = JSON.parse((await run("journal list --format json")).stdout);
  expect(listed.map(({ state }) => state)).toEqual(["exported", "exported", "void", "void"]);
  const trail = await db.$client`select description from countonce.actions order by id`;
  expect(trail.map(({ description }) => description)).toEqual(
    expect.arrayContaining([
      "made export 1, with 3 lines up to 2026-04-30",
      "voided export 2",
      'changed the map of accounts: starts from "2026-04-01" to none',
    ]),
  );
});

test("a file is written once, split past its system's limit, and given again with the same bytes", async () => {
  const { cwd, run, sell, map } = await openShop();
  const read = (name: string) => readFileSync(join(cwd, name));
  await map({ track: "store" });
  expect(await run("journal export --to 2026-03 --yes --as xero --save no/a.csv")).toMatchObject(
    refused("folder does not exist"),
  );
  await run("journal export --to 2026-03 --yes --as xero --save a.csv");
  expect((await run("journal export --to 2026-03 --yes --as xero --save b.csv")).stderr).toContain(
    "journal show 1",
  );
  expect(existsSync(join(cwd, "b.csv"))).toBe(false);

  await sell(...Array.from({ length: 101 }, (_, i) => `s${i},2026-03-02,11,1,Store ${i}`));
  await map({ track: "store", accounts: { ...MAP.accounts, tax: "821" } });
  const saveAs = (name: string) => run(`journal export --to 2026-04 --yes --as xero --save ${name}`);
  expect(await saveAs("a.csv")).toMatchObject(refused("a.csv exists"));
  expect(await saveAs(".")).toMatchObject(refused("is a folder"));
  await run("journal export --to 2026-03 --yes --as xero --save c.csv");
  expect(await saveAs("c.csv")).toMatchObject(refused("c-1-of-2.csv exists"));
  expect(readdirSync(cwd).filter((name) => name.startsWith("c"))).toEqual(["c-1-of-2.csv", "c-2-of-2.csv"]);
  expect(await run("journal show 2 --as xero")).toMatchObject(refused("makes 2 files"));
  await run("journal show 1 --save again.csv");
  expect(read("again.csv")).toEqual(read("a.csv"));
});

test("a track by product balances by the day and by the file, though a mixed order's tender is in no track", async () => {
  const { db, url } = await migratedDatabase();
  const books = {
    currency: "AUD",
    track: "product",
    accounts: { "goods*": "200", rounding: "860", "tender:*": "610" },
  };
  const cwd = folderWith({ "books.yaml": JSON.stringify(books) });
  const cli = cliInProcess(url);
  const run = (line: string) => cli(line.split(" "), { cwd });
  await apply(
    db,
    shopYaml("lines: sum\ndimensions: { product: Product }", {
      currency: "Currency",
      tender: { value: "card" },
    }),
  );
  const rows = Array.from(
    { length: 400 },
    (_, i) => `${i >> 1},2026-03-02,${i % 4 < 2 ? "USD" : "AUD"},${10 + i}.01,P${i}`,
  );
  await load(db, ["Receipt,When,Currency,Total,Product", ...rows].join("\n"), { source: "shop" });
  await loadDollarRates(db, { "2026-03-02": 1.5 });
  await run("books apply books.yaml");
  expect(await run("journal export --to 2026-03 --yes --as xero --save j.csv")).toMatchObject({
    exitCode: 0,
  });

  const { lines } = await readJournal(db, 1);
  expect(sumsOfBooks(lines)).toEqual(sumsOfBooks(await accountsAsLines(db, books, "2026-03")));
  expect(lines.find(({ track }) => track === "P0")).toMatchObject({ account: "200", amount_cents: -1502n });
  const rounding = lines.filter(({ account }) => account === "860").map(({ amount_cents }) => amount_cents);
  expect(new Set(rounding)).toEqual(new Set([1n]));

  const files = ["j-1-of-2.csv", "j-2-of-2.csv"].map(
    (name) => Papa.parse(readFileSync(join(cwd, name), "utf8").trim(), { header: true }).data,
  );
  const asLine = (row) => ({
    day: "2026-03-02",
    tracked_by: row.TrackingName1,
    track: row.TrackingOption1 || null,
    account: row["*AccountCode"],
    amount_cents: BigInt(row["*Amount"].replace(".", "")),
  });
  for (const file of files) {
    expect(file.length).toBeLessThan(300);
    expect(file.map(asLine).reduce((sum, line) => sum + line.amount_cents, 0n)).toBe(0n);
  }
  expect(sumsOfBooks(files.flat().map(asLine))).toEqual(sumsOfBooks(lines));
  expect(await run("verify")).toMatchObject({ exitCode: 0 });
  expect(await run("journal explain 1 --day 2026-03-02 --account 200 --track P0")).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining("15.02"),
  });
});
