import { type SQL, sql } from "drizzle-orm";

/** The reading settings that a source has now, as `jsonb`. */
export function readingOf(source: SQL): SQL {
  return sql`(select settings -> 'reading' from countonce.source_versions
    where (source_id, version) = (select id, version from countonce.sources own where own.id = ${source}))`;
}
