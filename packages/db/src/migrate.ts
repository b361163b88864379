import { fileURLToPath } from "node:url";
import { CountonceError } from "@countonce/pipeline-core";
import { migrate as applyMigrations } from "drizzle-orm/postgres-js/migrator";
import { closeDatabase, type Database, onlyRow, openDatabase } from "./database.ts";
import { enterEarlierOrders } from "./reports/first-entries.ts";
import { MIGRATION_TIMES, NEWEST_MIGRATION } from "./schema-version.ts";
import { liftTimeLimits } from "./transaction.ts";

const MIGRATION_LOCK = 0x636f756e;
const OLDEST_POSTGRES = 15;

async function isCurrent({ $client: sql }: Database): Promise<boolean> {
  const { exists } = onlyRow(
    await sql<{ exists: boolean }[]>`select to_regclass('countonce.migrations') is not null as exists`,
  );
  if (!exists) return false;
  const { newest } = onlyRow(
    await sql<{ newest: bigint | null }[]>`select max(created_at) as newest from countonce.migrations`,
  );
  if (Number(newest) > NEWEST_MIGRATION.when) {
    throw new CountonceError(
      "database_unusable",
      "This database belongs to a newer release of countonce. Nothing was changed: upgrade countonce to use it.",
    );
  }
  if (newest !== null && !MIGRATION_TIMES.includes(Number(newest))) {
    throw new CountonceError(
      "database_unusable",
      "This database was made by an unreleased build of countonce, with other tables. Nothing was changed: " +
        "use an empty database (for the local one, another COUNTONCE_HOME), and load your files again.",
    );
  }
  return (
    Number(newest) === NEWEST_MIGRATION.when &&
    (await sql`select from countonce.installation where has_entries`).count > 0
  );
}

async function requireSuitableServer({ $client: sql }: Database): Promise<void> {
  const { major, encoding } = onlyRow(
    await sql<{ major: number; encoding: string }[]>`
      select current_setting('server_version_num')::int / 10000 as major, current_setting('server_encoding') as encoding`,
  );
  if (major < OLDEST_POSTGRES) {
    throw new CountonceError(
      "database_unusable",
      `countonce needs Postgres ${OLDEST_POSTGRES} or later; this is ${major}.`,
    );
  }
  if (encoding !== "UTF8") {
    throw new CountonceError(
      "database_unusable",
      `This database's encoding is ${encoding}, which cannot hold every file's text. Create one with: createdb --encoding=UTF8 --template=template0 NAME`,
    );
  }
}

/** Brings the database up to this release's schema. Returns whether there was anything to do. */
export async function migrate(db: Database, url: string): Promise<boolean> {
  if (await isCurrent(db)) return false;
  await requireSuitableServer(db);
  // Drizzle's migrator takes no lock. With one connection, it runs in the session that holds this one.
  const single = openDatabase(url, { connections: 1 });
  try {
    await liftTimeLimits(single, "session");
    await single.$client`select pg_advisory_lock(${MIGRATION_LOCK})`;
    if (await isCurrent(single)) return false;
    await applyMigrations(single, {
      migrationsFolder: fileURLToPath(new URL("../migrations", import.meta.url)),
      migrationsSchema: "countonce",
      migrationsTable: "migrations",
    });
    if (!(await isCurrent(single))) await enterEarlierOrders(single);
    return true;
  } finally {
    await closeDatabase(single);
  }
}
