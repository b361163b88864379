// Loading rates, and what the commands and saved files say of them. The figures have a model of their own.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { Database } from "@countonce/db";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { closePeriod } from "@countonce/pipeline/operations";
import { readStoredRates } from "@countonce/pipeline/rates";
import { saveReport } from "@countonce/pipeline/report";
import { readRows } from "@countonce/readers";
import { expect, onTestFinished, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { apply, load, loadRatesText, lockWaiters } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";

const loadPairs = (db: Database, ...rows: string[]) =>
  loadRatesText(db, `date,from,to,rate\n${rows.join("\n")}`);
const close = (db: Database, period: string, ofSample = false) =>
  closePeriod(db, period, { actor: TESTER, preview: false, ofSample });

test("a rate is new, the same or replaced, and a closed day's cannot be contradicted in either direction", async () => {
  const { db } = await migratedDatabase();
  await expect(loadRatesText(db, "", { ...TESTER, role: "operator" })).rejects.toThrow("Only an admin");
  await loadPairs(db, "2025-03-06,EUR,USD,1.1", "2025-04-01,EUR,USD,1.3");
  await close(db, "2025-03", true);
  expect(
    await loadPairs(
      db,
      "2025-03-06,EUR,USD,1.2",
      "2025-04-01,EUR,USD,1.30",
      "2025-04-02,EUR,USD,1",
      "2025-04-03,EUR,USD,1",
    ),
  ).toMatchObject({
    rates: 4,
    new: 2,
    new_from: "2025-04-02",
    new_to: "2025-04-03",
    same: 1,
    replaced: 1,
    replaced_to: "2025-03-06",
  });

  await close(db, "2025-03");
  for (const [row, given] of [
    ["EUR,USD,1.1", "1 EUR buys 1.1 USD"],
    ["USD,EUR,0.8", "1 USD buys 0.8 EUR"],
  ])
    await expect(loadPairs(db, "2025-04-09,EUR,USD,1", `2025-03-06,${row}`)).rejects.toThrow(
      `Line 3: on 2025-03-06, ${given}, but that day is closed, and its stored rate is that 1 EUR buys 1.2 USD.`,
    );
  expect(await loadPairs(db, "2025-03-06,EUR,USD,1.20")).toMatchObject({ same: 1 });
  expect(await loadPairs(db, "2025-03-06,USD,EUR,0.8333", "2025-04-01,USD,EUR,0.5")).toMatchObject({
    new: 2,
    opposed: 1,
  });

  const { pairs, loads } = await readStoredRates(db);
  expect(pairs.map((pair) => Object.values(pair).join(" "))).toEqual([
    "EUR USD 2025-03-06 2025-04-03 4 1",
    "USD EUR 2025-03-06 2025-04-01 2 0.5",
  ]);
  expect(loads.map(({ rates }) => rates)).toEqual([2, 3, 2]);
  const { rows } = await readPage(db, LISTS.audit, {}, { reader: TESTER });
  expect(rows.map(({ description }) => description)).toContain(
    'loaded rates from "rates.csv": 2 new, 1 replaced',
  );
});

test("two loads take turns, and a load waits for a close that is under way", async () => {
  const { db, sql } = await migratedDatabase();
  /** Starts each while the table is locked, and lets go once all wait. */
  async function race(table: string, starts: (() => Promise<object>)[]) {
    const session = await sql.reserve();
    await session.unsafe(`begin; lock table countonce.${table} in share mode`);
    const results = [];
    for (const start of starts) {
      results.push(start().catch((error) => error));
      await expect.poll(() => lockWaiters(db), { timeout: 20_000 }).toBe(results.length);
    }
    await session`commit`;
    session.release();
    return Promise.all(results);
  }
  const loadRate = (rate: number) => () => loadPairs(db, `2025-03-06,EUR,USD,${rate}`);
  expect(await race("rates", [loadRate(2), loadRate(2)])).toMatchObject([{ new: 1 }, { same: 1 }]);
  expect(await race("closes", [() => close(db, "2025-03"), loadRate(3)])).toMatchObject([
    { through: "2025-03-31" },
    { code: "rate_closed" },
  ]);
});

test("a converted figure leads to its rates, on the command line and in a saved file", async () => {
  const { db, url } = await migratedDatabase();
  const cli = cliInProcess(url);
  const cwd = await mkdtemp(join(tmpdir(), "countonce-rates-"));
  onTestFinished(() => rm(cwd, { recursive: true }));
  const run = (command: string) => cli(command.split(" "), { cwd });
  await apply(db, shopYaml("dimensions: { store: Store }", { currency: "Currency" }));
  const orders = ["1,2025-03-07,10,USD,Bo's", "2,2025-03-08,1000,JPY,Bo's", "3,2025-03-08,1,AUD,Manly"];
  await load(db, `Receipt,When,Total,Currency,Store\n${orders.join("\n")}`, { source: "shop" });

  expect((await run("rates --in aud")).stdout).toMatch(/2025-03-07 +USD +AUD +missing/);
  await writeFile(join(cwd, "ecb.csv"), "Date,USD,JPY,AUD,\n2025-03-07,1.2,150,1.8,\n");
  expect((await run("rates load ecb.csv")).stdout).toContain("New: 3, of 2025-03-07.");
  expect((await run("rates load ecb.csv")).stdout).toContain("Nothing was added");
  expect(JSON.parse((await run("rates load ecb.csv --format json")).stdout)).toMatchObject({ same: 3 });
  expect((await run("rates")).stdout).toMatch(/EUR +JPY +2025-03-07 +2025-03-07 +1 +150.*ecb\.csv/s);
  for (const command of [
    "rates load none.csv",
    "rates load ecb.csv --in AUD",
    "rates --from 2025-03",
    "report --in AUS",
    "accounts --in XXX",
  ])
    expect((await run(command)).exitCode, command).toBe(2);

  const accounts = await run("accounts --in AUD --where store=Bo's --format csv");
  expect(accounts.stdout).toContain("2025-03,tender:unknown,AUD,2700,2700");
  expect(accounts.stderr).toContain(
    `JPY and USD are converted to AUD, each at its own day's rate. See: countonce rates --where 'store=Bo'\\''s' --in AUD --of accounts`,
  );
  expect((await run("report --in AUD --currency AUD")).stderr).not.toContain("converted");
  expect((await run("report --in AUD")).stderr).not.toContain("The tax that is known comes to");
  expect((await run("rates --in AUD --from 2025-03-08 --format csv")).stdout).toBe(
    "day,currency,in,rate,rate_day,through\n2025-03-08,JPY,AUD,0.012,2025-03-07,EUR",
  );

  const text = [...(await saveReport(db, { in: "AUD", per: "store" }, "csv")).pieces].join("");
  expect(text).toMatch(/Total,,AUD,3,28\.00,.*are converted to AUD/s);
  const { fileName, pieces } = await saveReport(
    db,
    { in: "AUD", from: "2025-03-08", to: "2025-03-08" },
    "xlsx",
    "accounts",
  );
  expect(fileName).toBe("accounts-2025-03-08-in-AUD.xlsx");
  const workbook = await buffer(pieces);
  const textsOf = async (sheet: string) =>
    (
      await Readable.from(
        readRows(Readable.from([workbook]), { sheet, countKnownColumns: () => 0 }),
      ).toArray()
    )
      .flatMap(({ rows }) => rows)
      .map(({ cells }) => cells.map((cell) => cell?.text ?? cell).join(" "));
  expect((await textsOf("Report")).join()).toMatch(
    /Total tender:unknown AUD 13 28 .*The second sheet has the rates/,
  );
  expect(await textsOf("Rates")).toEqual([
    "2025-03-07 USD AUD 1.5 2025-03-07 EUR",
    "2025-03-08 JPY AUD 0.012 2025-03-07 EUR",
  ]);
});
