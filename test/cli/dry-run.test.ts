import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { requireBatch } from "@countonce/db/reads";
import { exactJson } from "@countonce/pipeline/lists";
import { reload, revert } from "@countonce/pipeline/operations";
import { parseSourceFile } from "@countonce/pipeline-core/source-file";
import { execa } from "execa";
import { expect, onTestFinished, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { cliFor, folderWith, summariesIn } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { load } from "../support/pipeline.ts";

const MADE_UP = /:-\d{6}/;

/** Too large for memory, even when compressed. */
const largeFile = () =>
  csv(manyEvents(200).map((event) => ({ ...event, amount_cents: randomBytes(30_000).toString("hex") })));

/** A dry run that has read its first file, and waits for its second. */
async function waitingDryRun(url: string, first: string, env: Record<string, string> = {}) {
  const cwd = folderWith({ "a.csv": first });
  await execa("mkfifo", ["b.csv"], { cwd });
  const command = cliFor(url)(["ingest", "a.csv", "b.csv", "--dry-run", "--format", "json"], { cwd, env });
  onTestFinished(() => void command.kill("SIGKILL"));
  return { command, second: await open(join(cwd, "b.csv"), "w") };
}

test("a dry run waits for a late input, and holds up no load meanwhile", async () => {
  const { db, sql, url } = await migratedDatabase();
  const { command, second } = await waitingDryRun(url, csv([{}]));
  const idle =
    await sql`select from pg_stat_activity where datname = current_database() and state = 'idle in transaction'`;
  expect(idle).toHaveLength(0);
  expect(await load(db, csv(manyEvents(1)))).toMatchObject({ new: 1 });
  await second.writeFile(csv([{}, ...manyEvents(1)]));
  await second.close();

  expect(summariesIn((await command).stdout)).toMatchObject([{ new: 1 }, { new: 0, ignored: 2 }]);
});

test.each(["SIGINT", "SIGKILL"] as const)(
  "%s in a dry run leaves nothing in the temporary folder",
  async (signal) => {
    const TMPDIR = folderWith({});
    const { command, second } = await waitingDryRun((await migratedDatabase()).url, largeFile(), { TMPDIR });
    command.kill(signal);
    await second.close();
    expect((await command).failed).toBe(true);
    expect(readdirSync(TMPDIR)).toEqual([]);
  },
);

test("a large file passes through the temporary folder whole, and a folder that cannot be used is named", async () => {
  const cli = cliFor((await migratedDatabase()).url);
  const cwd = folderWith({ "large.csv": largeFile(), "small.csv": csv([{}]) });
  const env = { TMPDIR: join(cwd, "missing") };
  expect((await cli(["ingest", "small.csv"], { cwd, env })).exitCode).toBe(0);
  expect((await cli(["ingest", "large.csv"], { cwd, env })).stderr).toContain("set TMPDIR to another");
  for (const flags of [["--dry-run"], []]) {
    const { stdout } = await cli(["ingest", "large.csv", "--format", "json", ...flags], { cwd });
    expect(summariesIn(stdout)).toMatchObject([{ input_rows: 200 }]);
  }
  expect((await cli(["verify"])).exitCode).toBe(0);
});

test("no preview shows a made-up run number", async () => {
  const { db, url } = await migratedDatabase();
  const { batch_id } = await load(db, csv(manyEvents(1)));
  const cwd = folderWith({
    "a.csv": csv([{}]),
    "b.csv": csv([{ amount_cents: 5 }, ...manyEvents(1, { amount_cents: 5 })]),
  });
  const args = ["ingest", "a.csv", "b.csv", "--dry-run"];
  const { stdout } = await cliInProcess(url)([...args, "--format", "json"], { cwd });
  expect(stdout).not.toMatch(MADE_UP);
  expect(summariesIn(stdout)).toMatchObject([
    { run_id: null, changes: [{ run_id: null }] },
    {
      conflict_rows: [
        { run_id: null, standing_run_id: null, standing_in_earlier_file: true },
        { run_id: null, standing_run_id: 1, standing_in_earlier_file: false },
      ],
    },
  ]);
  expect((await cliInProcess(url)(args, { cwd })).stdout).toContain("differs from a.csv line 2");

  const preview = { actor: TESTER, preview: true };
  const yaml = "name: default\ntime_zone: Pacific/Pago_Pago";
  for (const effect of [
    await revert(db, await requireBatch(db, batch_id ?? ""), preview),
    await reload(db, parseSourceFile(yaml, "source.yaml"), yaml, preview),
  ]) {
    expect([effect.summary.run_id, effect.changes[0]?.run_id]).toEqual([null, null]);
    expect(exactJson(effect)).not.toMatch(MADE_UP);
  }
});
