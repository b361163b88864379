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
import { literal, queryOne } from "../query.ts";
import * as t from "../schema/tables.ts";
import { readingOf } from "./reading.ts";

export interface Source {
  id: number;
  name: string;
  is_sample: boolean;
  version: number;
  settings: SourceSettings;
  yaml: string;
}

/** Every source at its current version, by name. */
export function readSources(db: Queryable): Promise<Source[]> {
  const { id, name, is_sample, version } = t.sources;
  return db
    .select({
      id,
      name,
      is_sample,
      version,
      settings: t.sourceVersions.settings,
      yaml: t.sourceVersions.yaml,
    })
    .from(t.sources)
    .innerJoin(
      t.sourceVersions,
      and(eq(t.sourceVersions.source_id, id), eq(t.sourceVersions.version, version)),
    )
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
  const { reading } = await queryOne<{ reading: ReadingSettings }>(
    on,
    sql`select ${readingOf(literal(source))} as reading`,
  );
  return entryRulesOf(reading);
}
