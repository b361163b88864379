import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { closeDatabase, openDatabase } from "@countonce/db";
import { migrate } from "@countonce/db/migrate";
import { leasePostgres, startTemporal } from "@countonce/local-stack";
import type { TestProject } from "vitest/node";
import { folderForServers, THRIFTY_POSTGRES, THRIFTY_TEMPORAL } from "./thrifty-servers.ts";

declare module "vitest" {
  export interface ProvidedContext {
    /** A superuser's URL, from which tests create databases of their own. */
    postgresUrl: string;
    /** Where that server also has a Unix socket. */
    socketFolder: string;
    /** The name of a migrated database, which is quicker to copy than to migrate again. */
    templateDatabase: string;
    temporalAddress: string;
  }
}

async function createTemplate(serverUrl: string) {
  const url = new URL(serverUrl);
  url.pathname = "migrated";
  const [server, template] = [openDatabase(serverUrl), openDatabase(url.href)];
  await server.$client`create database migrated`;
  await migrate(template, url.href);
  // The migrations leave dead rows in the catalog, which every copy would otherwise read and tidy for itself.
  const [{ catalog }] = await template.$client`
    select string_agg(tablename, ', ') as catalog from pg_tables where schemaname = 'pg_catalog'`;
  for (const how of ["full", "freeze, analyze"]) await template.$client.unsafe(`vacuum (${how}) ${catalog}`);
  await Promise.all([closeDatabase(server), closeDatabase(template)]);
  return "migrated";
}

/** Whether any of these test files, or a helper that they import, asks for Temporal's address. */
function usesTemporal(testFiles: string[]) {
  const files = new Set(testFiles);
  for (const file of files) {
    const text = readFileSync(file, "utf8");
    if (text.includes('"temporalAddress"')) return true;
    for (const [, path] of text.matchAll(/from "(\.[^"]+\.ts)";$/gm)) files.add(join(dirname(file), path));
  }
  return false;
}

/** One throw-away Postgres for the whole run, and one Temporal if it needs one. If either cannot start, the run fails. */
export default async function startServers(project: TestProject): Promise<() => Promise<void>> {
  const home = mkdtempSync(join(folderForServers(), "countonce-servers-"));
  const socketFolder = join(home, "postgres");
  // Vitest turns SIGINT and SIGTERM into an exit, which stops the servers. A closed terminal must too.
  process.once("SIGHUP", () => process.exit(129));
  const [postgres, temporal] = await Promise.allSettled([
    leasePostgres(home, console.error, undefined, {
      ...THRIFTY_POSTGRES,
      unix_socket_directories: socketFolder,
    }),
    usesTemporal(project.vitest.state.getPaths())
      ? startTemporal(home, console.error, { throwaway: true, ...THRIFTY_TEMPORAL })
      : undefined,
  ]);

  async function stopServers(): Promise<void> {
    if (temporal.status === "fulfilled") await temporal.value?.child.stop();
    if (postgres.status === "fulfilled") await postgres.value.release();
    rmSync(home, { recursive: true, force: true });
  }

  if (postgres.status === "rejected" || temporal.status === "rejected") {
    await stopServers();
    throw [postgres, temporal].find((server) => server.status === "rejected")?.reason;
  }
  project.provide("postgresUrl", postgres.value.url);
  project.provide("socketFolder", socketFolder);
  project.provide("templateDatabase", await createTemplate(postgres.value.url));
  project.provide("temporalAddress", temporal.value?.address);
  return stopServers;
}
