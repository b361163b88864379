import { existsSync } from "node:fs";
import { join } from "node:path";
import { leasePostgres, readStack } from "@countonce/local-stack";
import { Client, Connection } from "@temporalio/client";
import { describe, expect, inject, test } from "vitest";
import { countonce, INITIAL_SAMPLE, query, start, whenUp } from "./commands.ts";
import { listeningHosts, newHome, pidOf, processesOf, takePort } from "./machine.ts";

const WORKER = /worker\/main\.js/;
const BARE_UP = ["up", "--no-sample", "--port", "0"];

/** Tests that are not about Temporal use the shared server, which is already running. */
const sharedTemporal = () => ({ TEMPORAL_ADDRESS: inject("temporalAddress") });

async function workflowIds(address: string | null): Promise<string[]> {
  const connection = await Connection.connect({ address: String(address) });
  const ids: string[] = [];
  for await (const { workflowId } of new Client({ connection }).workflow.list()) ids.push(workflowId);
  await connection.close();
  return ids.sort();
}

describe("countonce up", () => {
  test("runs everything on loopback, stops on Ctrl-C, and comes back with its data", async () => {
    const home = newHome();
    const taken = (await Promise.all([3000, 7233, 8233].map(takePort))).filter((port) => port !== null);
    const first = countonce(home, ["up"]);
    const stack = await whenUp(home, first);
    for (const port of taken) expect(JSON.stringify(stack)).not.toContain(`:${port}"`);
    expect(await (await fetch(`${stack.consoleUrl}/runs`)).text()).toContain("manly-2026-04-18.csv");
    expect((await fetch(String(stack.temporalUiUrl))).status).toBe(200);

    const hosts = processesOf(home).flatMap(({ pid }) => listeningHosts(pid));
    expect(hosts.length).toBeGreaterThanOrEqual(4);
    expect(new Set(hosts)).toEqual(new Set(["127.0.0.1"]));

    const rival = await countonce(home, ["up"]).ended;
    expect(rival).toMatchObject({ exitCode: 1, stderr: expect.stringContaining(stack.consoleUrl) });

    const listRuns = async () =>
      JSON.parse((await countonce(home, ["runs", "--format", "json"]).ended).stdout);
    const runs: unknown[] = await listRuns();
    expect(runs.length).toBeGreaterThan(0);
    await expect.poll(() => workflowIds(stack.temporalAddress)).toHaveLength(runs.length);
    const workflows = await workflowIds(stack.temporalAddress);

    first.pressCtrlC();
    expect((await first.ended).exitCode).toBe(0);
    expect(processesOf(home)).toEqual([]);
    expect(await readStack(home)).toBeNull();

    const second = countonce(home, ["up"]);
    const again = await whenUp(home, second);
    expect(await listRuns()).toEqual(runs);
    expect(await workflowIds(again.temporalAddress)).toEqual(workflows);

    expect((await countonce(home, ["down"]).ended).stderr).toContain("Stopped the local stack");
    expect((await second.ended).exitCode).toBe(0);
    expect(processesOf(home)).toEqual([]);
  });

  test.each([
    ["SIGINT", "Creating a local database"],
    ["SIGTERM", "Starting Temporal"],
    ["SIGHUP", "Starting the console"],
  ] as const)("leaves nothing running after %s at “%s”, and the home still works", async (signal, moment) => {
    const home = newHome();
    const up = countonce(home, BARE_UP, moment === "Starting Temporal" ? {} : sharedTemporal());
    await up.says(moment);
    if (moment === "Starting Temporal") await expect.poll(() => pidOf(home, /start-dev/)).toBeGreaterThan(0);
    process.kill(-up.pid, signal);
    expect((await up.ended).exitCode).toBe(0);
    expect(processesOf(home)).toEqual([]);
    expect((await countonce(home, ["ingest", INITIAL_SAMPLE]).ended).exitCode).toBe(0);
  });

  test("refuses a port that was asked for and is taken, before it starts anything", async () => {
    const home = newHome();
    const port = await takePort();
    const { exitCode, stderr } = await countonce(home, ["up", "--port", String(port)]).ended;
    expect(stderr).toContain(`Port ${port} is taken`);
    expect(exitCode).toBe(1);
    expect(existsSync(join(home, "postgres"))).toBe(false);
  });

  test("clears up after an `up` that was killed outright", async () => {
    const home = newHome();
    const killed = countonce(home, BARE_UP, sharedTemporal());
    await whenUp(home, killed);
    const leftover = pidOf(home, WORKER);
    process.kill(killed.pid, "SIGKILL");
    await killed.ended;
    expect(await readStack(home)).toBeNull();

    const next = countonce(home, BARE_UP, sharedTemporal());
    await whenUp(home, next);
    expect(processesOf(home).map(({ pid }) => pid)).not.toContain(leftover);

    process.kill(next.pid, "SIGKILL");
    await next.ended;
    await countonce(home, ["down"]).ended;
    expect(processesOf(home)).toEqual([]);
  });

  test("starts a worker again when it dies, and stops everything when Postgres does", async () => {
    const home = newHome();
    const up = countonce(home, BARE_UP, sharedTemporal());
    await whenUp(home, up);
    expect(processesOf(home).filter(({ command }) => command.includes("start-dev"))).toEqual([]);

    const worker = pidOf(home, WORKER);
    process.kill(worker, "SIGKILL");
    await up.says("Worker stopped (SIGKILL)");
    await expect.poll(() => pidOf(home, WORKER)).not.toBe(worker);

    process.kill(pidOf(home, /postgres -D/), "SIGQUIT");
    expect(await up.ended).toMatchObject({ exitCode: 1, stderr: expect.stringContaining("postgres.log") });
    expect(processesOf(home)).toEqual([]);
  });

  test("under npm, stops when npm is gone, and leaves Postgres to a command that holds it", async () => {
    const home = newHome();
    const lease = await leasePostgres(home, () => {});
    const npm = start(home, ["npm", "start", "--", ...BARE_UP.slice(1)], sharedTemporal());
    expect((await whenUp(home, npm)).databaseUrl).toBe(lease.url);

    process.kill(npm.pid, "SIGHUP");
    await npm.ended;
    expect(await query(lease.url, "select 1 as n")).toEqual([{ n: 1 }]);
    await lease.release();
    expect(processesOf(home)).toEqual([]);
  });
});
