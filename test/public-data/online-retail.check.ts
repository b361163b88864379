import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { cliFor, folderWith, jsonOf, summariesIn } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { runsOf } from "../support/search.ts";
import { runnerWithWorker } from "../support/worker.ts";
import { expectedTotals, publicData } from "./data.ts";
import { installJournalReaders } from "./journal-readers.ts";
import { checkConversion, checkJournal } from "./online-retail-books.ts";

// UCI Online Retail (Chen, Sain and Guo, 2012), one file for each day.
test("a retailer's year loads to the penny from files that overlap, with few findings, and into books in dollars", async () => {
  installJournalReaders();
  const { db, url } = await migratedDatabase();
  await runnerWithWorker(db);
  const cli = cliFor(url, { TEMPORAL_ADDRESS: inject("temporalAddress") });
  await jsonOf(cli, "source", "apply", publicData("online-retail", "source.yaml"));

  async function ingest(path: string, executor: string) {
    const args = ["ingest", path, "--source", "online-retail", "--format", "json"];
    const { stdout, stderr, exitCode } = await (executor === "temporal" ? cli : cliFor(url))(args);
    expect(exitCode, stderr).toBe(0);
    const summaries = summariesIn(stdout);
    expect(new Set(summaries.map((summary) => summary.executor))).toEqual(new Set([executor]));
    const sum = (key: string) => summaries.reduce((total, summary) => total + summary[key], 0);
    return { runs: summaries.length, rows: sum("input_rows"), new: sum("new"), ignored: sum("ignored") };
  }

  // Ten days come as files of their own. PROPERTY_RUNS=31 makes that all 305.
  const folder = publicData("online-retail", "by-day");
  const days = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]);
  const single = days.slice(0, runsOf(10));
  const first = await ingest(folderWith(Object.fromEntries(single)), "direct");
  expect(first).toMatchObject({ runs: single.length, ignored: 0 });
  expect(first.new).toBeGreaterThan(1000);

  const joined = days.map(([, text], i) => (i === 0 ? text : text.slice(text.indexOf("\n") + 1))).join("");
  expect(await ingest(join(folderWith({ "year.csv": joined }), "year.csv"), "temporal")).toEqual({
    runs: 1,
    rows: 541_909,
    new: 25_900 - first.new,
    ignored: first.new,
  });
  const inProcess = cliInProcess(url);
  expect(await jsonOf(inProcess, "totals")).toEqual(expectedTotals("online-retail"));

  // Christmas, Easter and the bank holidays are real silences.
  const findings = JSON.parse((await inProcess(["reconcile", "--format", "json"])).stdout);
  expect(findings.length).toBeLessThanOrEqual(24);
  expect(findings).toContainEqual(
    expect.objectContaining({ kind: "missing", day: "2011-04-22", channel: "united kingdom" }),
  );

  await checkConversion(inProcess);
  await checkJournal(inProcess);

  expect((await inProcess(["verify"])).exitCode).toBe(0);
}, 900_000);
