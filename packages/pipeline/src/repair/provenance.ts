import type { Database } from "@countonce/db";
import { readVersions, type Source } from "@countonce/db/reads";
import type { Provenance } from "@countonce/pipeline-core";

export async function provenanceFor(
  db: Database,
  source: Pick<Source, "version" | "settings">,
  fileSha256: string | null = null,
): Promise<Provenance> {
  return {
    ...(await readVersions(db)),
    file_sha256: fileSha256,
    source_version: source.version,
    settings: source.settings.reading,
  };
}
