import { type ReadingSettings, SOURCE_ROLES, type SourceSettings } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { bigint, boolean, check, index, integer, jsonb, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { bytea, byteText, countonce, instant } from "./columns.ts";

export const installation = countonce.table(
  "installation",
  {
    singleton: boolean().primaryKey().default(true),
    /** Names the task queue, so that a worker never takes another database's runs. */
    id: uuid().notNull().defaultRandom(),
    last_commit_number: integer().notNull().default(0),
    /** The `READING_RULES` under which `verify` has read all earlier files again, so that nothing need look for one. */
    reread_rules: text(),
    /** Keys the hashes of erased values. Unlike the id, it is never shown. */
    erasure_key: uuid().notNull().defaultRandom(),
  },
  (t) => [check("has_one_row", sql`${t.singleton}`)],
);

/** A commit locks its source's row. */
export const sources = countonce.table("sources", {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  name: byteText().notNull().unique(),
  is_sample: boolean().notNull().default(false),
  version: integer().notNull(),
  /** Its current version's, so that a sum need not read the settings. */
  role: text({ enum: SOURCE_ROLES }).notNull().default("sales"),
  /** The same: whether its fees and payouts are in the accounts. */
  posts: boolean().notNull().default(true),
});

export const sourceId = () =>
  integer()
    .notNull()
    .references(() => sources.id);

export const sourceVersions = countonce.table(
  "source_versions",
  {
    source_id: sourceId(),
    version: integer().notNull(),
    settings: jsonb().$type<SourceSettings>().notNull(),
    /** The file as it was applied, comments and all. */
    yaml: text().notNull(),
    applied_at: instant().notNull().defaultNow(),
  },
  (t) => [primaryKey({ columns: [t.source_id, t.version] })],
);

export const files = countonce.table(
  "files",
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    sha256: byteText().notNull().unique(),
    size: bigint({ mode: "number" }).notNull(),
    /** When it was last delivered. */
    stored_at: instant().notNull().defaultNow(),
    pruned_at: instant(),
    /** Set where the chunks are those of an erased copy. The file keeps the hash and size that it came with. */
    erased_sha256: text(),
    erased_size: bigint({ mode: "number" }),
  },
  (t) => [index("files_by_size").on(t.size)],
);

export const fileChunks = countonce.table(
  "file_chunks",
  {
    file_id: integer()
      .notNull()
      .references(() => files.id),
    position: integer().notNull(),
    /** The line in which it starts, for as long as the file is plain text whose lines end in a line feed. */
    first_line: integer(),
    packed: bytea().notNull(),
    /** Of the unpacked bytes. */
    crc32: integer().notNull(),
  },
  (t) => [primaryKey({ columns: [t.file_id, t.position] })],
);

export const batches = countonce.table(
  "batches",
  {
    id: byteText().primaryKey(),
    source_id: sourceId(),
    source_version: integer().notNull(),
    settings: jsonb().$type<ReadingSettings>().notNull(),
    snapshot_at: instant(),
    file_id: integer()
      .notNull()
      .references(() => files.id),
    /** The name under which it first came. */
    file_name: text().notNull(),
    received_at: instant().notNull().defaultNow(),
    /** It has rows that were exported from quarantine, so nobody could deliver its file again. */
    has_fixes: boolean().notNull().default(false),
    /** See `BatchReading`. */
    is_gathered: boolean().notNull().default(false),
  },
  (t) => [index("batches_by_source").on(t.source_id), index("batches_by_file").on(t.file_id)],
);

/**
 * How many batches each version has, as the sum of its rows. A trigger on `batches` adds to a row that nobody has locked,
 * or else makes a new one, so that no delivery waits for a dry run or a reload.
 */
export const batchCounts = countonce.table("batch_counts", {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  source_id: integer().notNull(),
  version: integer().notNull(),
  batches: integer().notNull(),
});

/** What a batch that was loaded under earlier rules gave when it was read again under later ones. */
export const rereadings = countonce.table(
  "rereadings",
  {
    batch_id: byteText()
      .primaryKey()
      .references(() => batches.id),
    rules: text().notNull(),
    /** Null if its events came out the same. */
    difference: text(),
  },
  (t) => [index("misread_batches").on(t.rules).where(sql`${t.difference} is not null`)],
);
