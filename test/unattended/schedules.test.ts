import { mkdirSync, readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { userInfo } from "node:os";
import { join } from "node:path";
import { readInboxes } from "@countonce/db/reads";
import { freePort } from "@countonce/local-stack";
import { readTicks, syncSchedules } from "@countonce/pipeline/runs";
import { cronTicks, DAY_MS } from "@countonce/pipeline-core";
import { SWEEP_PACE } from "@countonce/pipeline-core/contract";
import { createChores } from "@countonce/worker/activities";
import { Client, Connection } from "@temporalio/client";
import { execa } from "execa";
import { expect, inject, onTestFinished, test } from "vitest";
import { folderWith, jsonOf } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { apply, directRunner, totalsOf } from "../support/pipeline.ts";
import { runnerWithWorker, startBuiltWorker, temporalRunner } from "../support/worker.ts";
import { afterAnotherSweep, drop, removeAfterwards, runsOf, s3Settings, serveS3 } from "./support.ts";

const oneOrder = (id: string | number) => csv(manyEvents(1, {}, `${id}-`));

async function temporalClient() {
  const connection = await Connection.connect({ address: inject("temporalAddress") });
  onTestFinished(() => connection.close());
  return new Client({ connection });
}

async function startS3() {
  const port = await freePort();
  const program = createRequire(import.meta.url).resolve("s3rver/bin/s3rver.js");
  const args = [
    "-d",
    folderWith({}),
    "-a",
    "127.0.0.1",
    "-p",
    String(port),
    "--configure-bucket",
    "orders",
    "--silent",
  ];
  // Its paging tokens use a cipher that OpenSSL has retired.
  const server = execa(process.execPath, ["--openssl-legacy-provider", program, ...args], { reject: false });
  onTestFinished(() => void server.kill("SIGKILL"));
  const url = `http://127.0.0.1:${port}/orders`;
  await expect
    .poll(() =>
      fetch(url).then(
        (response) => response.ok,
        () => false,
      ),
    )
    .toBe(true);
  return { port, put: (key: string, body: string) => fetch(`${url}/${key}`, { method: "PUT", body }) };
}

test("two workers load each file of a folder and of a bucket once, and the CLI steers them", async () => {
  const [{ db, sql, url }, s3] = await Promise.all([migratedDatabase(), startS3()]);
  const { temporal } = await temporalRunner(db);
  const cwd = folderWith({
    "folder.yaml": 'name: folder\ninbox: { path: in, every: 4s, pattern: "*.csv*" }',
    "bucket.yaml": "name: bucket\ninbox: { path: s3://orders/daily, every: 4s, settle: 0s }",
    "none.yaml": "name: folder",
  });
  const inbox = join(cwd, "in");
  mkdirSync(inbox);
  const files = {
    "1.csv": oneOrder(1),
    "2.csv": "not,orders\n1,2\n",
    "3.csv": csv([{ event_id: "e1-0" }]),
    "4.csv": oneOrder(4),
  };
  const skipped = { ".5.csv": oneOrder(5), "6.csv.part": oneOrder(6), "7.txt": oneOrder(7) };
  for (const [name, content] of Object.entries({ ...files, ...skipped })) drop(inbox, name, content);
  await Promise.all([
    s3.put("daily/2026/a b.csv", oneOrder("a")),
    s3.put("daily-old/b.csv", oneOrder("b")),
    s3.put("daily/c.tmp", oneOrder("c")),
  ]);

  // One source is applied with no Temporal at hand, so only a starting worker can give it its schedule.
  const withoutTemporal = cliInProcess(url);
  const cli = (args) => withoutTemporal(args, { env: { TEMPORAL_ADDRESS: inject("temporalAddress") } });
  removeAfterwards(temporal, "folder", "bucket");
  await jsonOf(withoutTemporal, "source", "apply", join(cwd, "bucket.yaml"));
  await jsonOf(cli, "source", "apply", join(cwd, "folder.yaml"));
  expect(await readTicks(temporal, "bucket")).toBeNull();
  await expect.poll(() => readTicks(temporal, "folder")).toEqual(expect.anything());
  for (const _ of [1, 2]) startBuiltWorker(url, s3Settings(s3.port));

  const first = [
    "1.csv committed",
    "2.csv refused",
    "3.csv rejected",
    "4.csv committed",
    "a b.csv committed",
  ];
  await expect.poll(async () => (await runsOf(db)).sort()).toEqual(first);
  const lastFile = async () => (await sql`select last_value from countonce.files_id_seq`)[0].last_value;
  const filesRead = await lastFile();
  await afterAnotherSweep(db);
  expect([(await runsOf(db)).sort(), await lastFile()]).toEqual([first, filesRead]);
  expect(await sql`select from countonce.runs where executor = 'temporal' and actor = 'inbox'`).toHaveLength(
    5,
  );

  await s3.put("daily/2026/a b.csv", oneOrder("a2"));
  await expect.poll(() => totalsOf(db, "bucket")).toEqual(["2026-03-01 web AUD 2 2000"]);

  // A busy Temporal may not answer in time, and the list then leaves the ticks out.
  const listedFolder = async () => (await jsonOf(cli, "inbox", "list"))[1];
  await cli(["inbox", "pause", "folder"]);
  await expect.poll(listedFolder).toMatchObject({
    source: "folder",
    state: "paused",
    next_tick_at: null,
    backlog: 0,
    stuck: 2,
  });
  drop(inbox, "3.csv", oneOrder(3));
  await cli(["inbox", "run", "folder"]);
  await expect.poll(() => totalsOf(db, "folder")).toEqual(["2026-03-01 web AUD 3 3000"]);
  await cli(["inbox", "resume", "folder"]);
  await expect.poll(listedFolder).toMatchObject({
    next_tick_at: expect.any(String),
    last_tick_at: expect.any(String),
  });
  expect(
    (
      await sql`select description from countonce.actions where actor = ${userInfo().username} and description like '%inbox%' order by id`
    ).map((action) => action.description),
  ).toEqual(["paused the inbox", "swept the inbox", "resumed the inbox"]);

  await jsonOf(cli, "source", "apply", join(cwd, "none.yaml"));
  await expect.poll(() => readTicks(temporal, "folder")).toBeNull();
  expect(readdirSync(inbox).sort()).toEqual(Object.keys({ ...files, ...skipped }).sort());
});

test("Temporal ticks exactly when a cron does in the source's zone, and follows a change", async () => {
  const { db } = await migratedDatabase();
  const [{ temporal }, client] = await Promise.all([temporalRunner(db), temporalClient()]);
  removeAfterwards(temporal, "shop");
  async function ticksInTemporal(from: number, to: number) {
    const { startTime } = await client.workflowService.listScheduleMatchingTimes({
      namespace: "default",
      scheduleId: `${temporal.taskQueue}-inbox-shop`,
      startTime: { seconds: Math.floor(from / 1000) as never },
      endTime: { seconds: Math.floor(to / 1000) as never },
    });
    return startTime.map(({ seconds }) => Number(seconds) * 1000);
  }
  for (const [zone, cron] of [
    ["australia/sydney", "30 2 * * *"],
    ["+05:45", "*/20 4-6 * * FRI-SUN"],
    // Sydney's clocks skip this time on the first Sunday.
    ["Australia/Sydney", "30 2 1-7 10 SUN"],
  ]) {
    await apply(db, `name: shop\ntime_zone: "${zone}"\ninbox: { path: /none, cron: "${cron}" }`);
    await syncSchedules(db, temporal);
    const ticks = cronTicks(cron, zone, Date.now());
    await expect.poll(() => ticksInTemporal(ticks[0] - DAY_MS, ticks.at(-1) + DAY_MS)).toEqual(ticks);
  }
});

test("a schedule that Temporal refuses holds up no other", async () => {
  const { db } = await migratedDatabase();
  const { temporal } = await temporalRunner(db);
  removeAfterwards(temporal, "a", "b");
  for (const name of ["a", "b"]) await apply(db, `name: ${name}\ninbox: { path: /none, every: 365d }`);
  const putSchedule = (name, definition) =>
    temporal.putSchedule(name, name === "inbox-a" ? { ...definition, when: { everyMs: 1 } } : definition);

  await expect(syncSchedules(db, { ...temporal, putSchedule })).rejects.toThrow("schedule of a was not set");
  expect(await readTicks(temporal, "b")).not.toBeNull();
});

// A small part of 20,000 files, at a pace scaled to match. COUNTONCE_FULL_BACKLOG=1 takes them all, at the real pace.
const BACKLOG = process.env.COUNTONCE_FULL_BACKLOG
  ? { files: 20_000, pace: SWEEP_PACE, histories: 11, mostEvents: 700, timeout: 3_000_000 }
  : {
      files: 67,
      pace: { ...SWEEP_PACE, listingPage: 10, filesPerActivity: 5, activitiesPerHistory: 3 },
      histories: 5,
      mostEvents: 40,
      timeout: 150_000,
    };

test("a long backlog drains through paged listings, with a bounded history", {
  timeout: BACKLOG.timeout,
}, async () => {
  const { db } = await migratedDatabase();
  // The files load directly, which spares the test a workflow for each.
  const { temporal } = await runnerWithWorker(db, undefined, (_, stop) =>
    createChores(directRunner(db), null, stop),
  );
  const folder = folderWith({});
  for (let i = 0; i < BACKLOG.files; i++) drop(folder, `${i}.csv`, oneOrder(i));
  await apply(db, `name: shop\ninbox: { path: ${folder}, every: 365d }`);
  removeAfterwards(temporal, "shop");
  await syncSchedules(db, temporal, "shop", BACKLOG.pace);
  await temporal.triggerSchedule("inbox-shop");
  await expect
    .poll(async () => (await readInboxes(db))[0].sweep_ended_at, { timeout: BACKLOG.timeout, interval: 500 })
    .not.toBeNull();
  expect(await totalsOf(db)).toEqual([`2026-03-01 web AUD ${BACKLOG.files} ${BACKLOG.files * 1000}`]);

  const client = await temporalClient();
  const [{ action }] = (await client.schedule.getHandle(`${temporal.taskQueue}-inbox-shop`).describe()).info
    .recentActions;
  const lengths: number[] = [];
  for (let runId = action.workflow.firstExecutionRunId; runId; ) {
    const { events } = await client.workflow.getHandle(action.workflow.workflowId, runId).fetchHistory();
    lengths.push(events.length);
    runId = events.at(-1).workflowExecutionContinuedAsNewEventAttributes?.newExecutionRunId;
  }
  expect(lengths).toHaveLength(BACKLOG.histories);
  expect(Math.max(...lengths)).toBeLessThan(BACKLOG.mostEvents);
});

test("a sweep that hangs for three ticks times out, the skips show, and the backlog drains", async () => {
  const [{ db }, s3] = await Promise.all([migratedDatabase(), startS3()]);
  await Promise.all([1, 2, 3].map((id) => s3.put(`${id}.csv`, oneOrder(id))));
  let requests = 0;
  await serveS3(async (request, response) => {
    if (++requests === 1) return;
    const answer = await fetch(`http://127.0.0.1:${s3.port}${request.url}`);
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).end(await answer.text());
  });

  const problems: (string | null)[] = [];
  const { temporal } = await runnerWithWorker(db, undefined, (runner, stop) => {
    const real = createChores(runner, null, stop);
    return {
      ...real,
      endSweep: (input, problem) => real.endSweep(input, problem).then(() => void problems.push(problem)),
    };
  });
  await apply(db, "name: shop\ninbox: { path: s3://orders, every: 1s, settle: 0s }");
  removeAfterwards(temporal, "shop");
  await syncSchedules(db, temporal, "shop", { ...SWEEP_PACE, listingPage: 2, stallMs: 5000 });

  await expect.poll(() => problems.slice(0, 2)).toEqual([expect.stringContaining("no answer for 5 s"), null]);
  expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 3 3000"]);
  await expect.poll(async () => (await readTicks(temporal, "shop")).skipped_ticks).toBeGreaterThanOrEqual(3);
});
