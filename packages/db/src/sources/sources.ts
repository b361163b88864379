import {
  CountonceError,
  type EntryRules,
  entryRulesOf,
  quote,
  type ReadingSettings,
  type SourceSettings,
} from "@countonce/pipeline-core";
import { ADVICE } from "@countonce/pipeline-core/display";
import { and, eq, sql } from "drizzle-orm";
import type { Database, Queryable } from "../database.ts";
import { literal, queryValue, type RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";
import { readingOf } from "./reading.ts";

export interface Source extends RowOf<typeof t.sources, "id" | "name" | "is_sample" | "version"> {
  settings: SourceSettings;
  yaml: string;
}

/** Every source at its current version, by name. */
export function readSources(db: Queryable): Promise<Source[]> {
  const { id, name, is_sample, version } = t.sources;
  const { settings, yaml } = t.sourceVersions;
  const isCurrent = and(eq(t.sourceVersions.source_id, id), eq(t.sourceVersions.version, version));
  return db
    .select({ id, name, is_sample, version, settings, yaml })
    .from(t.sources)
    .innerJoin(t.sourceVersions, isCurrent)
    .orderBy(name);
}

export async function requireSource(db: Database, name: string): Promise<Source> {
  const all = await readSources(db);
  const source = all.find((candidate) => candidate.name === name);
  if (source) return source;
  throw new CountonceError(
    "not_found",
    `There is no source ${quote(name)}. The sources are: ${all.map((known) => known.name).join(", ")}. ` +
      ADVICE.addSource,
  );
}

export async function readEntryRules(on: Queryable, source: number): Promise<EntryRules> {
  return entryRulesOf(await queryValue<ReadingSettings>(on, sql`select ${readingOf(literal(source))}`));
}
