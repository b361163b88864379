import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import type { Database } from "@countonce/db";
import { readOnlySampleIsLoaded, readSources } from "@countonce/db/reads";
import { readConcerns } from "@countonce/pipeline/attention";
import { applyBooks, exportJournal } from "@countonce/pipeline/books";
import { LISTS } from "@countonce/pipeline/lists";
import { makeWorkbook } from "@countonce/pipeline/month-end";
import {
  acceptFindings,
  addSampleSource,
  applyBatch,
  closePeriod,
  draftFix,
  fixFile,
  reopenPeriod,
  settlementRequest,
  tiePayouts,
} from "@countonce/pipeline/operations";
import { readNamed, readReport } from "@countonce/pipeline/report";
import { parseBooks, parseSourceFile } from "@countonce/pipeline-core/source-file";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { folderWith, REPO } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { readPage } from "../support/lists.ts";
import { apply, directRunner, load } from "../support/pipeline.ts";
import { loadSampleShop, SAMPLE_SHOP } from "../support/sample.ts";
import { shopYaml } from "../support/shop.ts";
import { sheetOf } from "../support/workbook.ts";

const source = "sample-shops";
const OF_SAMPLE = { actor: TESTER, ofSample: true, preview: false };

const concernsOf = async (db: Database) =>
  (await readConcerns(db, TESTER)).map(({ kind, count }) => `${count} ${kind}`);

test("the sample outlasts an interruption, reads as in the README, and its April can be put right, closed and exported", async () => {
  const { db, url } = await migratedDatabase();
  const rowsOf = async (list, filters) => (await readPage(db, list, filters)).rows;
  const cutShort = folderWith({});
  cpSync(SAMPLE_SHOP, cutShort, { recursive: true });
  rmSync(join(cutShort, "books.yaml"));
  await expect(loadSampleShop(db, cutShort)).rejects.toThrow("books.yaml");
  await loadSampleShop(db);

  const runs = await rowsOf(LISTS.runs, {});
  expect(runs.map(({ origin, status }) => `${origin} ${status}`).sort()).toEqual([
    ...Array(8).fill("sample committed"),
    "sample rejected",
  ]);
  const cli = cliInProcess(url);
  const { stdout } = await cli(["report", "--source", source, "--format", "table"]);
  expect(readFileSync(join(REPO, "README.md"), "utf8")).toContain(stdout);
  expect([await rowsOf(LISTS.payouts, {}), (await readNamed(db, "accounts", {})).rows]).toEqual([[], []]);
  expect(await concernsOf(db)).toEqual([
    "1 unloaded_files",
    "6 open_findings",
    "1 unbanked_payouts",
    "1 open_problems",
  ]);
  const [march, april] = (await readReport(db, { source })).rows;

  const [late] = await rowsOf(LISTS.runs, { unsettled: "true" });
  const settling = { runId: late.run_id, choice: "take", note: "Two mugs", actor: TESTER } as const;
  await applyBatch(directRunner(db), await settlementRequest(db, settling));
  const draft = fixFile((await draftFix(db, { source }, TESTER)).content).text;
  await load(db, draft.replace(",79.OO,", ",79.00,"), { source });
  const line = "CARD SETTLEMENT 1604 LESS BANK FEE 2.50";
  await tiePayouts(db, [{ source: "sample-payments", payout: "2026-04-16" }], { line }, "A fee", TESTER);
  const findings = await rowsOf(LISTS.findings, { source });
  expect(findings.map(({ day }) => day)).toEqual(Array(3).fill("2026-04-21"));
  await acceptFindings(
    db,
    findings.map(({ id }) => id),
    "Cash was rung up as card",
    TESTER,
  );
  expect(await concernsOf(db)).toEqual([]);

  const { rows, awaited } = await closePeriod(db, "2026-04", OF_SAMPLE);
  expect([rows[0].net_cents - april.net_cents, rows[0].adjustments_cents, awaited]).toEqual([
    2495n + 4400n + 12900n + 7900n,
    -1295n,
    [],
  ]);
  expect((await readReport(db, { source })).rows[0]).toEqual({ ...march, closed: true });
  await expect(exportJournal(db, "2026-04", OF_SAMPLE)).rejects.toThrow("has no place for dispute.");
  const books = `${readFileSync(join(SAMPLE_SHOP, "books.yaml"), "utf8")}  dispute: "406"\n`;
  await applyBooks(db, parseBooks(books, null), OF_SAMPLE);
  expect(await exportJournal(db, "2026-04", OF_SAMPLE)).toMatchObject({ export: 2 });
  const workbook = await buffer((await makeWorkbook(db, "2026-04", OF_SAMPLE)).pieces);
  expect((await sheetOf(workbook, "Adjustments")).at(-1)).toMatchObject({ Amount: -12.95 });
  expect((await sheetOf(workbook, "Accounts")).map(({ Account }) => Account)).toContain("fee");
  expect((await sheetOf(workbook, "Findings")).map(({ State }) => State)).toEqual([
    ...Array(3).fill("accepted"),
    "tied by hand",
  ]);

  // The next start undoes nothing.
  for (const month of ["2026-04", "2026-03"])
    await reopenPeriod(db, month, { ...OF_SAMPLE, note: "A trial" });
  const before = await Promise.all([rowsOf(LISTS.runs, {}), rowsOf(LISTS.audit, {})]);
  await loadSampleShop(db);
  expect(await Promise.all([rowsOf(LISTS.runs, {}), rowsOf(LISTS.audit, {})])).toEqual(before);
});

const named = (name: string) => shopYaml().replace("name: shop", `name: ${name}`);

test("nothing is added to an earlier release's sample, and nobody is sent to a source that it lacks", async () => {
  const { db } = await migratedDatabase();
  await addSampleSource(db, parseSourceFile(named(source), "source.yaml"), named(source));
  await load(db, "Receipt,When,Total\n1,2026-03-02,10.00\n", { source });
  const before = await readSources(db);
  await loadSampleShop(db);
  expect(await readSources(db)).toEqual(before);
  expect((await readReport(db, { source })).rows).toMatchObject([{ net_cents: 1000n, closed: false }]);
  expect([await readOnlySampleIsLoaded(db), await readOnlySampleIsLoaded(db, "sample-payments")]).toEqual([
    true,
    false,
  ]);
});

test("the sample stays away if a real source has one of its names", async () => {
  const { db } = await migratedDatabase();
  await apply(db, named("Sample-Bank"));
  const before = await readSources(db);
  await loadSampleShop(db);
  expect(await readSources(db)).toEqual(before);
});
