import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { closeDatabase, openDatabase } from "@countonce/db";
import { migrate } from "@countonce/db/migrate";
import { leasePostgres, startTemporal } from "@countonce/local-stack";
import type { TestProject } from "vitest/node";

declare module "vitest" {
  export interface ProvidedContext {
    /** A superuser's URL, from which tests create databases of their own. */
    postgresUrl: string;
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
  await Promise.all([closeDatabase(server), closeDatabase(template)]);
  return "migrated";
}

/** One throw-away Postgres and one Temporal for the whole run. If either cannot start, the run fails. */
export default async function startServers(project: TestProject): Promise<() => Promise<void>> {
  const home = mkdtempSync(join(tmpdir(), "countonce-servers-"));
  // Vitest turns SIGINT and SIGTERM into an exit, which stops the servers. A closed terminal must too.
  process.once("SIGHUP", () => process.exit(129));
  const [postgres, temporal] = await Promise.allSettled([
    leasePostgres(home, console.error),
    startTemporal(home, console.error, { throwaway: true }),
  ]);

  async function stopServers(): Promise<void> {
    if (temporal.status === "fulfilled") await temporal.value.child.stop();
    if (postgres.status === "fulfilled") await postgres.value.release();
    rmSync(home, { recursive: true, force: true });
  }

  if (postgres.status === "rejected" || temporal.status === "rejected") {
    await stopServers();
    throw [postgres, temporal].find((server) => server.status === "rejected")?.reason;
  }
  project.provide("postgresUrl", postgres.value.url);
  project.provide("templateDatabase", await createTemplate(postgres.value.url));
  project.provide("temporalAddress", temporal.value.address);
  return stopServers;
}
