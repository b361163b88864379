import type { Database } from "@countonce/db";
import { type Batch, readRuntimeVersions, type Source } from "@countonce/db/reads";
import { type Provenance, sha256, type Versions } from "@countonce/pipeline-core";
import { SHOWN_SQL } from "../commit/shown-sql.ts";

/** Changes whenever the SQL of a commit does. */
export const SQL_VERSION: string = sha256(
  Object.values(SHOWN_SQL)
    .flat()
    .map(({ text }) => text)
    .join(";"),
).slice(0, 12);

/** The versions of this process and its database. */
export async function readVersions(db: Database): Promise<Versions> {
  return { ...(await readRuntimeVersions(db)), sql: SQL_VERSION };
}

export async function provenanceOfSource(
  db: Database,
  { version, settings }: Pick<Source, "version" | "settings">,
): Promise<Provenance> {
  const versions = await readVersions(db);
  return { ...versions, file_sha256: null, source_version: version, settings: settings.reading };
}

export function provenanceOfBatch(
  versions: Versions,
  { fileSha256, sourceVersion, settings }: Pick<Batch, "fileSha256" | "sourceVersion" | "settings">,
): Provenance {
  return { ...versions, file_sha256: fileSha256, source_version: sourceVersion, settings };
}
