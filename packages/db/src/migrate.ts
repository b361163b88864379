import { fileURLToPath } from "node:url";
import { CountonceError, Zone } from "@countonce/pipeline-core";
import { migrate as applyMigrations } from "drizzle-orm/postgres-js/migrator";
import { closeDatabase, type Database, onlyRow, openDatabase } from "./database.ts";
import { trimConflicts } from "./quarantine/keep-less.ts";
import { query } from "./query.ts";
import { MIGRATION_TIMES, NEWEST_MIGRATION } from "./schema-version.ts";
import { readSources } from "./sources/sources.ts";
import { inTransaction, noTimeLimits } from "./transaction.ts";

const MIGRATION_LOCK = 0x636f756e;
const OLDEST_POSTGRES = 15;

async function isCurrent({ $client: sql }: Database): Promise<boolean> {
  if ((await sql`select where to_regclass('countonce.migrations') is null`).count > 0) return false;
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
  return Number(newest) === NEWEST_MIGRATION.when;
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

/** A migration that cuts times into days needs our zone rules: Postgres's own may be older, or lack a zone's name. */
async function provideZoneOffsets({ $client: sql }: Database): Promise<void> {
  await sql`create temp table zone_offsets (zone text, until timestamptz, ahead interval)`;
  if ((await sql`select where to_regclass('countonce.source_versions') is null`).count > 0) return;
  for (const { zone } of await sql<{ zone: string }[]>`
    select distinct value as zone from countonce.source_versions, jsonb_each_text(settings -> 'reading') where key in ('time_zone', 'day_zone')`)
    await sql`
      insert into zone_offsets select ${zone}, coalesce(to_timestamp(until / 1000), 'infinity'), "offset" * interval '1 ms'
      from json_to_recordset(${JSON.stringify(new Zone(zone).history)}::text::json) period ("offset" float8, until float8)`;
}

/** Brings the database up to this release's schema. Returns whether there was anything to do. */
export async function migrate(db: Database, url: string): Promise<boolean> {
  if (await isCurrent(db)) return false;
  await requireSuitableServer(db);
  // Drizzle's migrator takes no lock. With one connection, it runs in the session that holds this one.
  const single = openDatabase(url, { connections: 1 });
  try {
    await query(single, noTimeLimits("session"));
    await single.$client`select pg_advisory_lock(${MIGRATION_LOCK})`;
    if (await isCurrent(single)) return false;
    await provideZoneOffsets(single);
    await applyMigrations(single, {
      migrationsFolder: fileURLToPath(new URL("../migrations", import.meta.url)),
      migrationsSchema: "countonce",
      migrationsTable: "migrations",
    });
    // Release 0.1.0 left ignored columns in conflicts. SQL cannot match names and paths as a source does, and would remove too much.
    await inTransaction(single, async (tx) => {
      for (const { id, settings } of await readSources(tx)) await trimConflicts(tx, id, settings.reading);
    });
    return true;
  } finally {
    await closeDatabase(single);
  }
}
