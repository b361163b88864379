import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { requireSource } from "@countonce/db/reads";
import { makeWorkbook } from "@countonce/pipeline/month-end";
import { prune, reload } from "@countonce/pipeline/operations";
import { readReport } from "@countonce/pipeline/report";
import { LIMITS } from "@countonce/pipeline-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { ANN } from "../support/actors.ts";
import { folderWith } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { bank, provider } from "../support/payouts.ts";
import { apply, load, loadRatesText, lockWaiters } from "../support/pipeline.ts";
import { shopYaml } from "../support/shop.ts";
import { sheetOf } from "../support/workbook.ts";

const HEADERS = {
  shop: "Receipt,When,Total,GST,Currency,Customer",
  card: "Id,Day,Type,Amount,Fee,Payout,Paid",
  bank: "Id,Day,Amount",
};
const BOOKS = { currency: "AUD", accounts: { goods: "200", "*": "610" } };

const columnsOf = (rows, ...names: string[]) => rows.map((row) => names.map((name) => row[name]));
const linesOf = (rows) => rows.map((row) => Object.values(row).filter(Boolean).join(" | ")).join("\n");

test("a month's workbook ties to the report, and shows who decided what and which files bear on it", async () => {
  const { db, url } = await migratedDatabase();
  const cwd = folderWith({ "books.yaml": JSON.stringify(BOOKS) });
  const cli = cliInProcess(url);
  async function run(line: string) {
    const { exitCode, all } = await cli(line.split(" "), { cwd });
    expect(exitCode, all).toBe(0);
    return all;
  }
  const hashes = {};
  function deliver(fileName: string, ...lines: string[]) {
    const source = /^(card|bank)/.exec(fileName)?.[1] ?? "shop";
    const text = [HEADERS[source], ...lines].join("\n").replace(/\d\d-\d\d/g, "2026-$&");
    hashes[fileName] = createHash("sha256").update(text).digest("hex");
    return load(db, text, { source, fileName });
  }
  const march = async () => buffer((await makeWorkbook(db, "2026-03", { actor: ANN })).pieces);

  await apply(db, shopYaml("", { tax: "GST", currency: "Currency" }));
  await apply(db, provider("card"));
  await apply(db, bank("bank"));
  await loadRatesText(db, "date,from,to,rate\n2026-03-03,AUD,JPY,100\n");
  await deliver("february.csv", "F1,02-27,55,5,AUD,");
  await run("period close 2026-02 --yes --accept --note February");
  await deliver("late.csv", "F2,02-26,22,2,AUD,", "F3,02-26,11,1,AUD,");
  const sales = ["M1,03-02,1100,100,AUD,Zoe Quillfeather", "M2,03-03,500,0,JPY,", "=1+1,03-04,x,,AUD,"];
  await deliver("march.csv", ...sales);
  await deliver("repeat.csv", "M2,03-03,500,0,JPY,");
  const wrong = await deliver("wrong.csv", "M9,03-09,99,9,AUD,");
  await run(`revert ${wrong.batch_id} --yes --note Slip`);
  const rejected = await deliver("rejected.csv", "M2,03-03,600,0,JPY,");
  await deliver("april.csv", "A1,04-02,33,3,AUD,", "A2,04-02,x,,AUD,");
  const paid = ["03-05,sale,100,1,p1,03-05", "03-06,sale,60,0,p2,03-06", "03-07,sale,7,0,p3,03-07"];
  await deliver("card.csv", ...[...paid, "03-31,sale,40,0,p4,03-31"].map((line, i) => `${i},${line}`));
  await deliver("bank-march.csv", "a,03-01,-5", "b,03-06,99", "c,03-07,58.50", "d,03-31,-5");
  await deliver("bank-april.csv", "e,04-01,40");
  await deliver("bank-may.csv", "f,05-01,-5");

  expect(await run("period workbook 2026-03")).toContain("month-end-2026-03.xlsx. The month is not closed");
  const open = linesOf(await sheetOf(readFileSync(join(cwd, "month-end-2026-03.xlsx")), "Summary"));
  expect(open).toMatch(
    /Closed \| No\..*Exported \| No\..*rejected\.csv.*1 row from shop to fix.*never arrived.*verified/s,
  );

  await run("quarantine dismiss 1 --note =Test");
  await run(`runs dismiss ${rejected.run_id} --note Outdated`);
  await run("payouts tie p2 --line c --note Charge");
  await run("books apply books.yaml");
  await run("period close 2026-03 --yes --accept --note First");
  await run("period reopen --yes --note Early");
  await run("period close 2026-03 --yes --accept --note Checked");
  await run("journal export --to 2026-02 --yes");
  await run("journal export --to 2026-03 --yes");
  await run("journal void 2 --yes --note Lost");
  await run("journal export --to 2026-03 --yes");
  await run("erase Quillfeather --yes");
  await deliver("after.csv", "M3,03-05,44,4,AUD,");
  await run("period close 2026-04 --yes --accept --note April");
  const shop = await requireSource(db, "shop");
  await reload(db, shop, shop.yaml, { actor: ANN, preview: false });

  // This file commits after the report was read, and before the lists are. So no sheet may have it.
  const session = await db.$client.reserve();
  await session`begin`;
  await session`lock table countonce.export_postings`;
  const making = march();
  await expect.poll(() => lockWaiters(db)).toBe(1);
  await deliver("meanwhile.csv", "M4,03-05,66,6,AUD,");
  await session`commit`;
  session.release();
  const workbook = await making;
  const sheet = (name: string) => sheetOf(workbook, name);

  const totals = (await sheet("Report")).filter(({ Period }) => Period === "Total");
  expect(columnsOf(totals, "Currency", "Sales", "Adjustments", "Net")).toEqual([
    ["AUD", 1100, 33, 1133],
    ["JPY", 500, 0, 500],
  ]);
  const { rows } = await readReport(db, { from: "2026-03", to: "2026-03" });
  expect(rows.map(({ net_cents }) => net_cents)).toEqual([113300n, 500n]);
  const accounts = await sheet("Accounts");
  for (const { Currency, Net } of totals) {
    const own = accounts.filter((row) => row.Currency === Currency && ["goods", "tax"].includes(row.Account));
    expect(own.reduce((sum, { Amount }) => sum - Amount, 0)).toBe(Net);
  }
  const adjustment = ["Reported on", "Order", "Amount", "Tax", "Cause"];
  expect(columnsOf(await sheet("Adjustments"), ...adjustment)).toEqual([
    ["2026-03-01", "F2", 22, 2, "late.csv"],
    ["2026-03-01", "F3", 11, 1, "late.csv"],
    ["Total", null, totals[0].Adjustments, 3, null],
  ]);
  expect(columnsOf(await sheet("Later changes"), ...adjustment)).toEqual([
    ["2026-04-01", "M3", 44, 4, "after.csv"],
    ["Total", null, 44, 4, null],
  ]);
  expect(columnsOf(await sheet("Payouts"), "Payout", "Amount", "State")).toEqual([
    ["p1", 99, "banked"],
    ["p2", 60, "tied by hand"],
    ["p3", 7, "accepted"],
    ["p4", 40, "banked"],
    [null, accounts.find(({ Account }) => Account === "payout").Amount, null],
  ]);

  const [who, when] = [expect.any(String), expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/)];
  const decided = ["Decided by", "Decided (UTC)", "Note"];
  expect(columnsOf(await sheet("Findings"), "State", "Loaded", "Check or bank", ...decided)).toEqual([
    ["accepted", 7, null, who, when, "Checked"],
    ["tied by hand", 60, 58.5, who, when, "Charge"],
  ]);
  expect(columnsOf(await sheet("Rows left out"), "Order", "File", "Line", ...decided)).toEqual([
    ["=1+1", "march.csv", 4, who, when, "=Test"],
  ]);

  const files = await sheet("Files");
  expect(columnsOf(files, "File", "State", "Note").map((row) => row.join(" ").trim())).toEqual([
    "bank-march.csv loaded",
    "bank-april.csv loaded",
    "card.csv loaded",
    "late.csv loaded",
    "march.csv loaded",
    "repeat.csv loaded",
    "wrong.csv reverted Slip",
    "rejected.csv not loaded Outdated",
    "after.csv loaded",
  ]);
  for (const file of files) {
    expect(file).toMatchObject({
      "SHA-256": hashes[file.File],
      "Delivered by": "test",
      "Delivered (UTC)": when,
    });
    expect(file["What is stored"]).toContain(file.File === "march.csv" ? "erased" : "as it was delivered");
  }

  const summary = await sheet("Summary");
  expect(Object.keys(summary[0])[0]).toBe("Month end 2026-03");
  expect(linesOf(summary)).toMatch(
    /sales \| shop\n.*By ann at.*Closed \| Yes.*Yes, in export 3\.\nStill open \| Nothing/s,
  );
  const history = summary.map(Object.values).filter(([at]) => /^\d{4}/.test(at));
  expect(history.map(([, what, , note]) => [what.replace(/:.*/, ""), note])).toEqual([
    ["Closed every day up to 2026-03-31, over 1 payout not banked (source card)", "First"],
    ["Reopened 2026-03", "Early"],
    ["Closed every day up to 2026-03-31, over 1 payout not banked (source card)", "Checked"],
    ["Export 2 (void)", null],
    ["Voided export 2", "Lost"],
    ["Export 3", null],
  ]);

  await expect
    .poll(async () => (await prune(db, "1s", { actor: ANN, preview: false })).files)
    .toBeGreaterThan(0);
  expect((await sheetOf(await march(), "Files"))[0]).toMatchObject({
    "SHA-256": hashes["bank-march.csv"],
    "What is stored": expect.stringContaining("pruned"),
  });

  const limit = vi.spyOn(LIMITS, "sheetRows", "get").mockReturnValue(9 as never);
  onTestFinished(() => limit.mockRestore());
  for (const [line, says] of [
    ["2026-03 --save a.xlsx", "The month has 10 files, and a sheet of the workbook holds 9."],
    ["2026-03-31 --save a.xlsx", "is not a month"],
    ["2026-03 --save a.csv", "ends in .xlsx"],
  ])
    expect((await cli(`period workbook ${line}`.split(" "), { cwd })).stderr).toContain(says);
  expect(existsSync(join(cwd, "a.xlsx"))).toBe(false);
});
