// The bundled sample: one shop, whose March is closed and exported, and whose April has one thing to put right at each
// step of a month end. examples/sample-shops/README.md says what they are.

import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { readBooks, readCloses, readSources, readStoredExports, requireSource } from "@countonce/db/reads";
import { applyBooks, exportJournal } from "@countonce/pipeline/books";
import { LISTS, readAll } from "@countonce/pipeline/lists";
import { addSampleSource, applyBatch, closePeriod, receiveFile } from "@countonce/pipeline/operations";
import type { Runner } from "@countonce/pipeline/runs";
import { CountonceError, SAMPLE_PAYMENTS, SAMPLE_SHOPS, unattended } from "@countonce/pipeline-core";
import { parseBooks, parseSourceFile } from "@countonce/pipeline-core/source-file";
import { notice } from "./output/terminal.ts";
import { ROOT } from "./root.ts";
import { withRunner } from "./runner.ts";

const actor = unattended("sample");
const OF_SAMPLE = { actor, ofSample: true, preview: false };

/** Each source, and how its files' names start. A check comes after the source that it checks. */
const FEEDS = [
  { source: SAMPLE_SHOPS, settings: "source.yaml", prefix: "sales" },
  { source: "sample-z-reports", settings: "z-reports.yaml", prefix: "z-reports" },
  { source: SAMPLE_PAYMENTS, settings: "payments.yaml", prefix: "payments" },
  { source: "sample-bank", settings: "bank.yaml", prefix: "bank" },
];

/** False, with nothing added, if one of the names belongs to an earlier release's sample or to a source of the user's. */
async function addSources({ db }: Runner, folder: string): Promise<boolean> {
  const stored = await readSources(db);
  const missing: [yaml: string, fileName: string][] = [];
  for (const { source, settings } of FEEDS) {
    const yaml = await readFile(join(folder, settings), "utf8");
    const own = stored.find(({ name }) => name.toLowerCase() === source);
    if (!own) missing.push([yaml, settings]);
    else if (!own.is_sample || own.yaml !== yaml) return false;
  }
  if (missing.length > 0) notice("Loading the sample.");
  for (const [yaml, fileName] of missing) await addSampleSource(db, parseSourceFile(yaml, fileName), yaml);
  return true;
}

/** A file that has had its outcome is not sent again, even if someone has reverted it since. */
async function deliverOnce(runner: Runner, name: string, folder: string, fileName: string): Promise<void> {
  for await (const runs of await readAll(runner.db, LISTS.runs, { source: name }))
    if (runs.some((run) => run.file_name === fileName && ["committed", "rejected"].includes(run.status)))
      return;
  const source = await requireSource(runner.db, name);
  const bytes = createReadStream(join(folder, fileName));
  const batch = await receiveFile(runner.db, { source, actor, fileName, bytes });
  const { error } = await applyBatch(runner, { batch, actor });
  if (error) throw new CountonceError(error.code, `${fileName} did not load. ${error.message}`);
}

/** Takes only the steps that were never taken. So it finishes an interrupted load, and undoes nothing that people did since. */
export async function loadShop(runner: Runner, folder: string): Promise<void> {
  const { db } = runner;
  async function deliverMonth(month: string): Promise<void> {
    for (const { source, prefix } of FEEDS)
      await deliverOnce(runner, source, folder, `${prefix}-${month}.csv`);
  }
  if (!(await addSources(runner, folder))) return;

  await deliverMonth("2026-03");
  if ((await readCloses(db, true)).length === 0) await closePeriod(db, "2026-03", OF_SAMPLE);
  if (!(await readBooks(db, true)))
    await applyBooks(
      db,
      parseBooks(await readFile(join(folder, "books.yaml"), "utf8"), "books.yaml"),
      OF_SAMPLE,
    );
  if ((await readStoredExports(db, true)).length === 0)
    await exportJournal(db, "2026-03", { ...OF_SAMPLE, format: "xero" });

  await deliverMonth("2026-04");
  await deliverOnce(runner, SAMPLE_SHOPS, folder, "manly-2026-04-18.csv");
}

/** A step may be refused, as a close is after a failed verification. That is no reason for the stack not to start. */
export function loadSample(env: NodeJS.ProcessEnv): Promise<void> {
  return withRunner(
    (runner) =>
      loadShop(runner, join(ROOT, "examples", SAMPLE_SHOPS)).catch((error: unknown) => {
        if (!(error instanceof CountonceError)) throw error;
        notice(`The sample is not complete, and the next start carries on with it. ${error.message}`);
      }),
    env,
  );
}
