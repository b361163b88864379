import { randomBytes } from "node:crypto";
import { closeDatabase, openDatabase } from "@countonce/db";
import postgres from "postgres";
import { inject, onTestFinished } from "vitest";

const admin = postgres(inject("postgresUrl"), { idle_timeout: 10, onnotice: () => {} });

/** A database of the shared server, by its Unix socket: a statement's way there and back costs less than by TCP. */
export function bySocket(url: string) {
  const own = new URL(url);
  if (own.host !== new URL(inject("postgresUrl")).host) return url;
  own.searchParams.set("host", inject("socketFolder"));
  return own.href;
}

/** An empty database, and how to drop it. */
export async function createDatabase(options = "", name = `test_${randomBytes(6).toString("hex")}`) {
  await admin.unsafe(`create database ${name} ${options}`);
  const url = new URL(inject("postgresUrl"));
  url.pathname = name;
  const db = openDatabase(bySocket(url.href));
  const drop = async () => {
    await closeDatabase(db, 0);
    await admin.unsafe(`drop database ${name} with (force)`);
  };
  return { name, url: url.href, db, sql: db.$client, drop };
}

export type TestDatabase = Awaited<ReturnType<typeof createDatabase>>;

/** For one test. */
export async function emptyDatabase(options = "") {
  const database = await createDatabase(options);
  onTestFinished(database.drop);
  return database;
}

/** A copy of the database that the global set-up migrated, and how to drop it. */
export async function createMigratedDatabase({
  name = undefined,
  template = inject("templateDatabase"),
} = {}) {
  // Copying files is quicker than the default way, through the log, on a server that does not sync.
  const database = await createDatabase(`template ${template} strategy file_copy`, name);
  // The id names the task queue, so no two databases may share it.
  await database.sql`update countonce.installation set id = default, erasure_key = default`;
  return database;
}

/** For one test. */
export async function migratedDatabase() {
  const database = await createMigratedDatabase();
  onTestFinished(database.drop);
  return database;
}

/** Fills a database once. The function that this returns gives each test a copy, and what `fill` returned. */
export function copiesOf<Filled>(fill: (database: TestDatabase) => Promise<Filled>) {
  async function prepare() {
    const database = await createMigratedDatabase();
    const filled = await fill(database);
    // Postgres copies a database only while nobody is connected to it.
    await closeDatabase(database.db);
    return { template: database.name, filled };
  }
  let prepared: ReturnType<typeof prepare> | undefined;
  return async () => {
    prepared ??= prepare();
    const { template, filled } = await prepared;
    const database = await createMigratedDatabase({ template });
    onTestFinished(database.drop);
    return { ...database, filled };
  };
}
