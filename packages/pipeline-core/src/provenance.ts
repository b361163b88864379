import type { ReadingSettings } from "./source/settings.ts";

/** The code that took a run's steps. */
export interface Versions {
  build: string;
  /** The newest migration. */
  schema: string;
  /** A hash of the statements that gate and commit a batch. */
  sql: string;
  runtime: { node: string; tzdata: string; postgres: string };
}

/** What it takes to tell why a run gave its result. */
export interface Provenance extends Versions {
  file_sha256: string | null;
  source_version: number;
  settings: ReadingSettings;
}
