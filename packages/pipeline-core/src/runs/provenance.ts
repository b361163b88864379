import type { ReadingSettings } from "../source/settings.ts";
import { ZONE_RULES } from "../values/zone.ts";

/** Raise the number when a stored file could come out otherwise under the same settings: `verify` then reads each again. */
export const READING_RULES = `3+${ZONE_RULES}`;

/** The code that took a run's steps. */
export interface Versions {
  build: string;
  /** The newest migration. */
  schema: string;
  /** A hash of the statements that gate and commit a batch. */
  sql: string;
  /** `READING_RULES`. Runs of 0.1.0 have none. */
  rules?: string;
  runtime: { node: string; tzdata: string; postgres: string };
}

/** What it takes to tell why a run gave its result. */
export interface Provenance extends Versions {
  file_sha256: string | null;
  source_version: number;
  settings: ReadingSettings;
}
