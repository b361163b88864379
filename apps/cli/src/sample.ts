import { createReadStream } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { countEvents, requireSource } from "@countonce/db/reads";
import { addSampleSource, applyBatch, closePeriod, receiveFile } from "@countonce/pipeline/operations";
import type { Runner } from "@countonce/pipeline/runs";
import { SAMPLE_PAYMENTS, SAMPLE_SHOPS, SAMPLE_SOURCE, unattended } from "@countonce/pipeline-core";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { notice } from "./output/terminal.ts";
import { ROOT } from "./root.ts";
import { withRunner } from "./runner.ts";

const actor = unattended("sample");

async function deliver(runner: Runner, name: string, folder: string, ...fileNames: string[]): Promise<void> {
  const source = await requireSource(runner.db, name);
  for (const fileName of fileNames) {
    const bytes = createReadStream(join(folder, fileName));
    const batch = await receiveFile(runner.db, { source, actor, fileName, bytes });
    const { error } = await applyBatch(runner, { batch, actor });
    if (error) notice(`The sample's ${fileName} did not load. ${error.message}`);
  }
}

async function loadEvents(runner: Runner): Promise<void> {
  const { id } = await requireSource(runner.db, SAMPLE_SOURCE);
  if ((await countEvents(runner.db, id)) > 0) return;
  notice("Loading the sample. Its third file is rejected on purpose, to show a conflict.");
  await deliver(
    runner,
    SAMPLE_SOURCE,
    join(ROOT, "examples", "sample"),
    "1-initial.csv",
    "2-follow-up.csv",
    "3-conflict.csv",
  );
}

async function addSource(
  { db }: Runner,
  folder: string,
  fileName: string,
  edit = (yaml: string): string => yaml,
): Promise<boolean> {
  const yaml = edit(await readFile(join(folder, fileName), "utf8"));
  return addSampleSource(db, parseSourceFile(yaml, fileName), yaml);
}

/** The shops of an earlier release have other amounts and no tenders, so the provider cannot be checked against them. */
const checkingNothing = (yaml: string): string => yaml.replace(/^against:.*\n/m, "");

/**
 * March is closed before April's file comes, with refunds of March's sales and a correction to one. One Z report has a
 * sale that the file lacks, another has cash as card, and one payout never reaches the bank. Shops that an earlier
 * release loaded stay as they are, and gain the provider and the bank.
 */
export async function loadShops(runner: Runner, folder: string): Promise<void> {
  const areShopsNew = await addSource(runner, folder, "source.yaml");
  const isProviderNew = await addSource(
    runner,
    folder,
    "payments.yaml",
    areShopsNew ? undefined : checkingNothing,
  );
  async function deliverMonth(month: string): Promise<void> {
    if (areShopsNew) await deliver(runner, SAMPLE_SHOPS, folder, `${month}.csv`);
    if (isProviderNew) await deliver(runner, SAMPLE_PAYMENTS, folder, `payments-${month}.csv`);
  }
  await deliverMonth("march");
  if (areShopsNew) await closePeriod(runner.db, "2026-03", { actor, ofSample: true, preview: false });
  await deliverMonth("april");
  if (areShopsNew && (await addSource(runner, folder, "z-reports.yaml")))
    await deliver(runner, "sample-z-reports", folder, "z-reports.csv");
  if (isProviderNew && (await addSource(runner, folder, "bank.yaml")))
    await deliver(runner, "sample-bank", folder, "bank.csv");
}

/** Loads the bundled sample into sources of its own, unless that has been done before. */
export function loadSample(env: NodeJS.ProcessEnv): Promise<void> {
  return withRunner(async (runner) => {
    await loadEvents(runner);
    await loadShops(runner, join(ROOT, "examples", SAMPLE_SHOPS));
  }, env);
}
