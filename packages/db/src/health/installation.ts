import { READING_RULES, type Versions, ZONE_RULES } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { type Database, onlyRow } from "../database.ts";
import { queryValue } from "../query.ts";
import * as t from "../schema/tables.ts";
import { NEWEST_MIGRATION } from "../schema-version.ts";

export async function readInstallationId(db: Database): Promise<string> {
  return onlyRow(await db.select({ id: t.installation.id }).from(t.installation)).id;
}

/** The versions of this process and its database. */
export async function readRuntimeVersions(db: Database): Promise<Omit<Versions, "sql">> {
  const postgres = await queryValue<string>(
    db,
    sql`select split_part(current_setting('server_version'), ' ', 1)`,
  );
  return {
    build: process.env.COUNTONCE_BUILD ?? "source",
    schema: NEWEST_MIGRATION.tag,
    rules: READING_RULES,
    runtime: { node: process.versions.node, tzdata: ZONE_RULES, postgres },
  };
}
