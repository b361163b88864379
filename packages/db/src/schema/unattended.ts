import { ALERT_KINDS, type Alert } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { bigint, index, integer, jsonb, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { byteText, countonce, instant } from "./columns.ts";
import { sourceId, sources } from "./sources.ts";

/** The state of a source's inbox. Temporal's schedule follows it, so a restored database restores a pause. */
export const inboxes = countonce.table("inboxes", {
  source_id: sourceId().primaryKey(),
  paused_at: instant(),
  /** Set from `inbox run` until a sweep has answered it, which a pause otherwise forbids. */
  sweep_asked_at: instant(),
  /** Counts sweeps, each of which tries a file at most once. */
  sweep: integer().notNull().default(0),
  sweep_started_at: instant(),
  sweep_ended_at: instant(),
  problem: text(),
});

/** `stuck` is a file that was dealt with but did not load. */
const INBOX_FILE_STATES = ["waiting", "loaded", "stuck"] as const;

export const inboxFiles = countonce.table(
  "inbox_files",
  {
    source_id: sourceId(),
    /** The whole path or URL, so that a source can move to another inbox. */
    location: byteText().notNull(),
    /** Differs whenever the file may have changed. */
    signature: text().notNull(),
    size: bigint({ mode: "number" }).notNull(),
    modified_at: instant().notNull(),
    /** When this signature was first listed. */
    noticed_at: instant().notNull().defaultNow(),
    state: text({ enum: INBOX_FILE_STATES }).notNull().default("waiting"),
    listed_in_sweep: integer().notNull(),
    tried_in_sweep: integer().notNull().default(0),
    failures: integer().notNull().default(0),
    /** A stuck file is tried again under the source's next version. */
    source_version: integer(),
    run_id: integer(),
    problem: text(),
  },
  (t) => [
    primaryKey({ columns: [t.source_id, t.location] }),
    index("inbox_backlog").on(t.source_id, t.failures, t.location).where(sql`${t.state} <> 'loaded'`),
  ],
);

/** An outbox: a row is written with what it reports, and sent later. */
export const alerts = countonce.table(
  "alerts",
  {
    id: uuid().primaryKey().defaultRandom(),
    /** What it is about, so that nothing is reported twice. */
    subject: text().notNull().unique(),
    source_id: integer().references(() => sources.id),
    kind: text({ enum: ALERT_KINDS }).notNull(),
    run_id: integer(),
    details: jsonb().$type<Alert["details"]>().notNull(),
    created_at: instant().notNull().defaultNow(),
    /** When its workflow was last started. */
    dispatched_at: instant(),
    sent_at: instant(),
    last_failure: text(),
    /** From the receiver's Retry-After. No alert is posted before it. */
    retry_at: instant(),
  },
  (t) => [
    index("unsent_alerts").on(t.created_at).where(sql`${t.sent_at} is null`),
    index("alerts_by_dispatch").on(t.dispatched_at),
  ],
);

/** The audit trail. */
export const actions = countonce.table("actions", {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  at: instant().notNull().defaultNow(),
  actor: text().notNull(),
  source_id: integer().references(() => sources.id),
  description: text().notNull(),
  asked_from: text(),
  note: text(),
});
