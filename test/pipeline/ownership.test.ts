import { join } from "node:path";
import { requireRun } from "@countonce/db/reads";
import { applyBatch } from "@countonce/pipeline/operations";
import { createSteps } from "@countonce/pipeline/steps";
import { expect, test } from "vitest";
import { TESTER } from "../support/actors.ts";
import { cliFor, folderWith, jsonOf } from "../support/cli.ts";
import { emptyDatabase, migratedDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import {
  apply,
  directRunner,
  holdCommits,
  load,
  lockWaiters,
  receive,
  stagingTablesOf,
  totalsOf,
} from "../support/pipeline.ts";

const FILE = csv(manyEvents(3));

test("of two racing batches with the same event, one has it as new and one as ignored", async () => {
  const { db } = await migratedDatabase();
  const letGo = await holdCommits(db);
  const racing = Promise.all([load(db, csv([{}])), load(db, csv([{ channel: "WEB" }]))]);
  await expect.poll(() => lockWaiters(db)).toBe(2);
  await letGo();

  expect((await racing).map((summary) => `${summary.new} new, ${summary.ignored} ignored`).sort()).toEqual([
    "0 new, 1 ignored",
    "1 new, 0 ignored",
  ]);
  expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 1 1000"]);
});

test("racing processes agree even where the server's default isolation is stricter", async () => {
  const { db, sql, url, name } = await migratedDatabase();
  await sql.unsafe(`alter database ${name} set default_transaction_isolation = 'repeatable read'`);
  const cwd = folderWith({ "a.csv": csv([{ amount_cents: 1 }]), "b.csv": csv([{ amount_cents: 2 }]) });
  const letGo = await holdCommits(db);
  const racing = Promise.all(["a.csv", "b.csv"].map((file) => cliFor(url)(["ingest", file], { cwd })));
  await expect.poll(() => lockWaiters(db)).toBe(2);
  await letGo();

  expect((await racing).map((result) => result.exitCode).sort()).toEqual([0, 3]);
});

test("sources commit side by side", async () => {
  const { db, sql } = await migratedDatabase();
  await apply(db, "name: other");
  const blocker = await sql.reserve();
  await blocker`begin`;
  await blocker`select from countonce.sources where name = 'default' for no key update`;
  const blocked = load(db, FILE);
  await expect.poll(() => lockWaiters(db)).toBe(1);

  expect(await load(db, `${FILE}\n`, { source: "other" })).toMatchObject({ run_id: 2, new: 3 });
  await blocker`commit`;
  blocker.release();
  expect(await blocked).toMatchObject({ run_id: 1, new: 3 });
  expect((await sql`select id from countonce.runs order by commit_number`).map((run) => run.id)).toEqual([
    2, 1,
  ]);
});

test("a request joins an open run of the same policy, and waits for one of the other", async () => {
  const { db } = await migratedDatabase();
  const batch = await receive(db, FILE);
  const letGo = await holdCommits(db);
  const delays: string[] = [];
  const request = (policy) =>
    applyBatch(directRunner(db), { batch, policy, actor: TESTER }, { onDelay: (text) => delays.push(text) });
  const first = request("reject-batch");
  await expect.poll(() => lockWaiters(db)).toBe(1);
  const others = [request("reject-batch"), request("quarantine-row")];
  await expect.poll(() => delays.length).toBe(2);
  await letGo();

  expect(await Promise.all([first, ...others])).toMatchObject([
    { run_id: 1, new: 3 },
    { run_id: 1, new: 3 },
    { run_id: 2, new: 0, ignored: 3, on_conflict: "quarantine-row", replay: true },
  ]);
});

test.each(["SIGKILL", "SIGINT"] as const)(
  "after %s in the middle of a run, the next ingest completes",
  async (signal) => {
    const { db, url } = await migratedDatabase();
    const cli = cliFor(url);
    const path = join(folderWith({ "a.csv": FILE }), "a.csv");
    const letGo = await holdCommits(db);
    const doomed = cli(["ingest", path]);
    await expect.poll(() => lockWaiters(db)).toBe(1);
    doomed.kill(signal);
    expect((await doomed).failed).toBe(true);
    await letGo();

    expect(await jsonOf(cli, "ingest", path)).toMatchObject({ run_id: 2, status: "committed", new: 3 });
    expect((await requireRun(db, 1)).summary).toMatchObject({
      status: "failed",
      error: { code: "owner_lost" },
    });
    await expect.poll(() => stagingTablesOf(db)).toEqual([]);
  },
);

test("an attempt that wakes after its run has ended changes nothing", async () => {
  const { db, sql } = await migratedDatabase();
  const steps = createSteps(db);
  let late: [input: object, staging: object];
  const recording = {
    ...steps,
    commit(...args) {
      late = args;
      return steps.commit(...args);
    },
  };
  const summary = await load({ db, steps: recording }, FILE);
  const stored = async () => [
    [...(await sql`select * from countonce.runs`)],
    [...(await sql`select * from countonce.run_stages order by stage`)],
  ];
  const before = await stored();

  expect(await steps.validate(late[0])).toEqual({ summary });
  expect(await steps.gate(...late)).toEqual({ summary });
  expect(await steps.commit(...late)).toEqual({ summary });
  expect(await steps.fail(late[0], { code: "unexpected", message: "late" })).toEqual({ summary });
  expect(await stored()).toEqual(before);
  await expect.poll(() => stagingTablesOf(db)).toEqual([]);
});

test("a run that has been marked failed can never commit", async () => {
  const { db } = await migratedDatabase();
  const steps = createSteps(db);
  async function commit(input, staging) {
    await steps.fail(input, { code: "owner_lost", message: "Given up." });
    return steps.commit(input, staging);
  }

  expect(await load({ db, steps: { ...steps, commit } }, FILE)).toMatchObject({ status: "failed", new: 0 });
  expect(await totalsOf(db)).toEqual([]);
});

test("a process that stalls while it holds the source's lock is cut off, and the source goes on", async () => {
  const { db, sql, url, name } = await migratedDatabase();
  const blocker = await sql.reserve();
  await blocker`begin`;
  await blocker`select from countonce.installation for update`;
  // A stricter setting stands, which spares this test the usual half minute.
  await sql.unsafe(`alter database ${name} set idle_in_transaction_session_timeout = '3s'`);
  const stalled = cliFor(url)(["ingest", "a.csv"], { cwd: folderWith({ "a.csv": FILE }) });
  await expect.poll(() => lockWaiters(db)).toBe(1);
  stalled.kill("SIGSTOP");
  try {
    await blocker`commit`;
    blocker.release();
    await sql.unsafe(`alter database ${name} reset idle_in_transaction_session_timeout`);
    expect(await load(db, csv(manyEvents(1)))).toMatchObject({ new: 1 });
  } finally {
    stalled.kill("SIGCONT");
  }
  expect((await stalled).exitCode).toBe(1);
  expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 1 1000"]);
});

test("processes that start together on an empty database migrate it once, and all load", async () => {
  const { db, sql, url } = await emptyDatabase();
  const cwd = folderWith({ "a.csv": FILE });
  const results = await Promise.all([1, 2, 3, 4].map(() => cliFor(url)(["ingest", "a.csv"], { cwd })));

  expect(results.map((result) => result.exitCode)).toEqual([0, 0, 0, 0]);
  expect((await sql`select from countonce.migrations group by hash having count(*) > 1`).count).toBe(0);
  expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 3 3000"]);
});
