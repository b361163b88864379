import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { cliFor, folderWith, jsonOf, summariesIn } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { runnerWithWorker } from "../support/worker.ts";
import { expectedTotals, publicData } from "./data.ts";
import { installJournalReaders } from "./journal-readers.ts";
import { checkConversion, checkJournal } from "./online-retail-books.ts";

// UCI Online Retail (Chen, Sain and Guo, 2012), one file for each day.
test("a retailer's year loads to the penny with few findings, again through the workflow without change, and into books in dollars", async () => {
  installJournalReaders();
  const { db, url } = await migratedDatabase();
  await runnerWithWorker(db);
  const cli = cliFor(url, { TEMPORAL_ADDRESS: inject("temporalAddress") });
  await jsonOf(cli, "source", "apply", publicData("online-retail", "source.yaml"));

  async function ingest(label: string, path: string, executor = "temporal") {
    const { stdout, stderr, exitCode, durationMs } = await (executor === "temporal" ? cli : cliFor(url))([
      "ingest",
      path,
      "--source",
      "online-retail",
      "--format",
      "json",
    ]);
    expect(exitCode, stderr).toBe(0);
    console.info(`${label}: ${(durationMs / 1000).toFixed(1)} s`);
    expect(await jsonOf(cli, "totals")).toEqual(expectedTotals("online-retail"));
    const summaries = summariesIn(stdout);
    expect(new Set(summaries.map((summary) => summary.executor))).toEqual(new Set([executor]));
    const sum = (key: string) => summaries.reduce((total, summary) => total + summary[key], 0);
    return { runs: summaries.length, rows: sum("input_rows"), new: sum("new"), ignored: sum("ignored") };
  }

  const days = publicData("online-retail", "by-day");
  expect(await ingest("305 files", days, "direct")).toEqual({
    runs: 305,
    rows: 541_909,
    new: 25_900,
    ignored: 0,
  });

  // Christmas, Easter and the bank holidays are real silences.
  const findings = JSON.parse((await cli(["reconcile", "--format", "json"])).stdout);
  expect(findings.length).toBeLessThanOrEqual(24);
  expect(findings).toContainEqual(
    expect.objectContaining({ kind: "missing", day: "2011-04-22", channel: "united kingdom" }),
  );

  const texts = readdirSync(days).map((name) => readFileSync(join(days, name), "utf8"));
  const joined = texts.map((text, i) => (i === 0 ? text : text.slice(text.indexOf("\n") + 1))).join("");
  const year = join(folderWith({ "year.csv": joined }), "year.csv");
  expect(await ingest("One joined file", year)).toEqual({ runs: 1, rows: 541_909, new: 0, ignored: 25_900 });

  const inProcess = cliInProcess(url);
  await checkConversion(inProcess);
  await checkJournal(inProcess);

  expect((await cli(["verify"])).exitCode).toBe(0);
}, 900_000);
