import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { leasePostgres, resolveHome } from "@countonce/local-stack";
import { describe, expect, test } from "vitest";
import { query } from "./commands.ts";
import { listeningHosts, newHome, pidOf, processesOf, takePort } from "./machine.ts";

const quiet = () => {};
const asRoot = process.getuid?.() === 0;

describe("the local Postgres", () => {
  test("is durable, listens on loopback only, and lets nobody in without the password", async () => {
    const home = newHome();
    const { url, release } = await leasePostgres(home, quiet);

    const names = "'fsync', 'synchronous_commit', 'server_encoding', 'unix_socket_directories'";
    const settings = await query(url, `select name, setting from pg_settings where name in (${names})`);
    expect(Object.fromEntries(settings.map(({ name, setting }) => [name, setting]))).toEqual({
      fsync: "on",
      synchronous_commit: "on",
      server_encoding: "UTF8",
      unix_socket_directories: "",
    });
    expect(listeningHosts(pidOf(home, /postgres -D/))).toEqual(["127.0.0.1"]);
    expect(await query(url, "select distinct auth_method from pg_hba_file_rules")).toEqual([
      { auth_method: "scram-sha-256" },
    ]);
    await expect(query(url.replace(/:\w+@/, "@"), "select 1")).rejects.toThrow(/password/);
    expect(statSync(join(home, "postgres-password")).mode & 0o777).toBe(0o600);
    expect(statSync(home).mode & 0o007).toBe(0);
    await release();
  });

  test("keeps its data across a stop and a crash, on another port if its own is taken", async () => {
    const home = newHome();
    const first = await leasePostgres(home, quiet);
    await query(first.url, "create table kept as select 1 as n");
    await first.release();
    expect(processesOf(home)).toEqual([]);

    const taken = await takePort(Number(new URL(first.url).port));
    const second = await leasePostgres(home, quiet);
    expect(Number(new URL(second.url).port)).not.toBe(taken);
    await query(second.url, "insert into kept values (2)");
    process.kill(pidOf(home, /postgres -D/), "SIGKILL");
    await expect.poll(second.isRunning).toBe(false);

    const third = await leasePostgres(home, quiet);
    expect(await query(third.url, "select n from kept order by n")).toEqual([{ n: 1 }, { n: 2 }]);
    await second.release();
    await third.release();
    expect(processesOf(home)).toEqual([]);
  });

  test("starts once for holders that arrive together, and stops with the last", async () => {
    const home = newHome();
    const [last, ...others] = await Promise.all(Array.from({ length: 6 }, () => leasePostgres(home, quiet)));
    if (!last) throw new Error("No lease.");
    expect(new Set(others.map(({ url }) => url))).toEqual(new Set([last.url]));

    await Promise.all(others.map(({ release }) => release()));
    expect(await query(last.url, "select 1 as n")).toEqual([{ n: 1 }]);
    await last.release();
    expect(processesOf(home)).toEqual([]);
  });

  test("explains data made by a version that is not installed", async () => {
    const home = newHome();
    mkdirSync(join(home, "postgres"));
    writeFileSync(join(home, "postgres", "PG_VERSION"), "11\n");
    await expect(leasePostgres(home, quiet)).rejects.toThrow(/made by Postgres 11.*pg_upgrade/s);
  });

  test("explains a home that cannot be made", async () => {
    const file = join(newHome(), "file");
    writeFileSync(file, "");
    await expect(leasePostgres(join(file, "home"), quiet)).rejects.toThrow(/Set COUNTONCE_HOME/);
  });

  test.runIf(asRoot)(
    "as root, names a folder above the home that shuts it out, and leaves it shut",
    async () => {
      const above = newHome();
      await expect(leasePostgres(join(above, "home"), quiet)).rejects.toThrow(`may not enter ${above}.`);
      expect(statSync(above).mode & 0o777).toBe(0o700);
    },
  );
});

test("the home is COUNTONCE_HOME, made absolute, or else a place that Postgres can reach", () => {
  expect(resolveHome({ COUNTONCE_HOME: "data" })).toBe(join(process.cwd(), "data"));
  expect(resolveHome({ HOME: "/home/ann" })).toBe(
    asRoot ? "/var/lib/countonce" : "/home/ann/.local/share/countonce",
  );
});
