import { randomBytes } from "node:crypto";
import { closeDatabase, openDatabase } from "@countonce/db";
import { migrate } from "@countonce/db/migrate";
import postgres from "postgres";
import { inject, onTestFinished } from "vitest";

async function asAdmin(statement: string) {
  const admin = postgres(inject("postgresUrl"), { max: 1, onnotice: () => {} });
  await admin.unsafe(statement).finally(() => admin.end());
}

/** An empty database, and how to drop it. */
export async function createDatabase(options = "") {
  const name = `test_${randomBytes(6).toString("hex")}`;
  await asAdmin(`create database ${name} ${options}`);
  const url = new URL(inject("postgresUrl"));
  url.pathname = name;
  const db = openDatabase(url.href);
  const drop = async () => {
    await closeDatabase(db, 0);
    await asAdmin(`drop database ${name} with (force)`);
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

/** For one test. */
export async function migratedDatabase() {
  const database = await emptyDatabase();
  await migrate(database.db, database.url);
  return database;
}
