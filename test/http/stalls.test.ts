import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { expect, inject, onTestFinished, test } from "vitest";
import { closedDoorTo, consoleWithoutWorker, ownConsole, startConsole } from "../console/harness.ts";
import { emptyDatabase } from "../support/database.ts";
import { csv, manyEvents } from "../support/events.ts";
import { holdCommits, load, lockWaiters, totalsOf } from "../support/pipeline.ts";
import { untilStatus } from "../support/process.ts";
import { runnerWithWorker } from "../support/worker.ts";
import { beginUpload, requestsIn } from "./client.ts";

const BATCHES = "/api/sources/default/batches";
/** More than any of the console's pools has connections. */
const MANY = 12;

const fileOf = (i: number) => csv(manyEvents(1, {}, `${i}-`));
const many = <Result>(make: (i: number) => Promise<Result>) =>
  Promise.all(Array.from({ length: MANY }, (_, i) => make(i)));
const statusOf = async (url: string, init?: RequestInit) =>
  (await fetch(url, { signal: AbortSignal.timeout(60_000), ...init })).status;
const readsAt = (url: string) =>
  Promise.all(
    ["/api/totals", "/export/totals", "/metrics", "/readyz", "/runs"].map((path) => statusOf(url + path)),
  );

test("deliveries during a Temporal stall get 503, reads go on, and all recovers", async () => {
  const temporal = await closedDoorTo(inject("temporalAddress"));
  await temporal.open();
  const { db, url } = await consoleWithoutWorker({ TEMPORAL_ADDRESS: temporal.address });
  await runnerWithWorker(db);
  await expect.poll(async () => (await fetch(`${url}/live/health`)).json()).toMatchObject({ state: "ready" });
  const deliveries = await many(() => beginUpload(url + BATCHES));
  const resume = temporal.stall();
  for (const [i, { upload }] of deliveries.entries()) upload.end(fileOf(i));

  expect(await readsAt(url)).toEqual(Array(5).fill(200));
  expect(await Promise.all(deliveries.map(({ status }) => status))).toEqual(Array(MANY).fill(503));
  resume();
  const again = { method: "POST", body: fileOf(0) };
  await expect.poll(() => statusOf(url + BATCHES, again)).toBe(200);
  expect(await totalsOf(db)).toEqual(["2026-03-01 web AUD 1 1000"]);
});

test("slow uploads, previews and readers of exports hold up nothing", async () => {
  const { db, sql, url } = await consoleWithoutWorker();
  await runnerWithWorker(db);
  // Its export is more than the sockets' buffers hold.
  await load(db, csv(manyEvents(3000, { amount_cents: "x", channel: "x".repeat(4000) })));
  for (const path of [BATCHES, "/actions/dry-run?source=default&name=a.csv"])
    await many(async (i) => (await beginUpload(url + path)).upload.write(fileOf(i)));
  const exports = await many(async () => {
    const asking = get(`${url}/export/quarantine`).on("error", () => {});
    onTestFinished(() => void asking.destroy());
    return (await once(asking, "response"))[0] as IncomingMessage;
  });

  const held = () => sql`
    select from pg_stat_activity
    where datname = current_database() and application_name = 'countonce' and xact_start is not null and pid <> pg_backend_pid()`;
  await expect.poll(held).toHaveLength(0);
  expect(await readsAt(url)).toEqual(Array(5).fill(200));
  expect(await statusOf(url + BATCHES, { method: "POST", body: fileOf(0) })).toBe(200);
  const text = Buffer.concat((await exports[0]?.toArray()) ?? []).toString();
  expect([text.length > 12_000_000, text.trimEnd().split("\n").length]).toEqual([true, 3001]);
});

test("the probe fails while every transaction is stuck, and what is never answered is logged so", async () => {
  const { db, url, log, server } = await consoleWithoutWorker();
  const preview = (i: number) =>
    statusOf(`${url}/actions/dry-run?source=default&name=a.csv`, { method: "POST", body: fileOf(i) });
  const letGo = await holdCommits(db);
  const previews = many(preview);
  await expect.poll(() => lockWaiters(db)).toBe(10);
  expect(await Promise.all(["/readyz", "/api/totals"].map((path) => statusOf(url + path)))).toEqual([
    503, 200,
  ]);
  await letGo();
  expect(await previews).toEqual(Array(MANY).fill(200));
  await untilStatus(`${url}/readyz`, 200);

  await beginUpload(url + BATCHES);
  server.kill("SIGTERM");
  expect((await server).exitCode).toBe(0);
  expect(requestsIn(log())).toContain(`Request not answered: POST ${BATCHES} null`);
});

test("a client that stops waiting for a run on other terms starts no run later", async () => {
  const { sql, url, log } = await ownConsole();
  expect(await statusOf(`${url}${BATCHES}?wait=0`, { method: "POST", body: fileOf(0) })).toBe(202);
  const polling = () => sql`
    select from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()
      and query like '%run_stages%' and query_start > now() - interval '1 s'`;
  const { upload } = await beginUpload(`${url}${BATCHES}?on_conflict=quarantine-row`);
  upload.end(fileOf(0));
  await expect.poll(polling).not.toHaveLength(0);
  upload.destroy();

  await expect.poll(log).toContain("Request not answered");
  await expect.poll(polling).toHaveLength(0);
  expect(requestsIn(log())).toEqual([
    `Request: POST ${BATCHES} 202`,
    `Request not answered: POST ${BATCHES} null`,
  ]);
});

test("a page that fails is served and logged with its true status", async () => {
  const [{ url }, unmigrated] = await Promise.all([
    consoleWithoutWorker(),
    emptyDatabase().then(({ url }) => startConsole({ DATABASE_URL: url })),
  ]);
  const paths = ["/runs", "/runs/7", "/ledger?run=x", "/nowhere", "/runs"];
  expect(await Promise.all(paths.map((path) => statusOf(url + path)))).toEqual([200, 404, 400, 404, 200]);
  expect(await statusOf(`${unmigrated.url}/runs`)).toBe(500);
  await expect.poll(() => requestsIn(unmigrated.log())).toEqual(["Request: GET /runs 500"]);
});
