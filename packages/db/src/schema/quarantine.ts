import { DECISION_KINDS, QUARANTINE_STATES, REASONS } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  check,
  date,
  index,
  integer,
  primaryKey,
  text,
  unique,
  uuid,
} from "drizzle-orm/pg-core";
import { bytea, byteText, countonce, instant, isOneOf } from "./columns.ts";
import { eventColumns } from "./ledger.ts";

/** See DECISION_KINDS. It is in force while a problem names it, and is kept for audit after that. */
export const decisions = countonce.table(
  "decisions",
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    source_id: integer().notNull(),
    kind: text({ enum: DECISION_KINDS }).notNull(),
    /** The row as it was read at the time. Later settings may give its line another hash, id and reason. */
    hash: bytea().notNull(),
    event_id: byteText(),
    reason: text({ enum: REASONS }).notNull(),
    actor: text().notNull(),
    at: instant().notNull().defaultNow(),
    note: text(),
    run_id: integer(),
  },
  (t) => [
    index("decisions_by_source").on(t.source_id, t.id),
    index("decisions_by_event").on(t.event_id),
    check("kind_is_known", isOneOf(t.kind, DECISION_KINDS)),
  ],
);

/** The lines of fix files. They go by the file, so they hold through a reload, which makes new batches. */
export const fixLines = countonce.table(
  "fix_lines",
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    source_id: integer().notNull(),
    file_id: integer().notNull(),
    /** Null where release 0.1.0 recorded the file but not the line. */
    line: integer(),
    decision_id: integer(),
    event_id: byteText(),
    /** The row that it fixed has gone, so it counts no more. */
    lapsed: boolean().notNull(),
  },
  (t) => [
    unique("one_fix_per_line").on(t.file_id, t.line, t.source_id),
    index("fix_lines_by_decision").on(t.decision_id),
    index("fix_lines_by_event").on(t.event_id),
  ],
);

/** Decisions on lines that the source's settings now leave out. */
export const filteredDecisions = countonce.table(
  "filtered_decisions",
  {
    source_id: integer().notNull(),
    file_id: integer().notNull(),
    line: integer().notNull(),
    decision_id: integer().notNull(),
    text_key: bytea().notNull(),
    reason: text({ enum: REASONS }).notNull(),
  },
  (t) => [primaryKey({ name: "one_decision_per_filtered_line", columns: [t.source_id, t.file_id, t.line] })],
);

/** One bad payload, however many files repeat it. */
export const problems = countonce.table(
  "quarantine_problems",
  {
    id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
    source_id: integer().notNull(),
    hash: bytea().notNull(),
    event_id: byteText(),
    order_id: byteText(),
    reason: text({ enum: REASONS }).notNull(),
    state: text({ enum: QUARANTINE_STATES }).notNull().default("open"),
    decision_id: integer(),
    resolved_run_id: integer(),
    /** The batch whose records stand for it. */
    batch_id: byteText().notNull(),
    /** For a snapshot source: the latest snapshot that had it. */
    snapshot_at: instant(),
    /** The daily group that it would count in. A part that is null is not known. */
    day: date(),
    channel: byteText(),
    currency: byteText(),
    /** For an erased row: see `digestOfErased`. */
    erased_digest: byteText(),
    /** Once it is decided: the MD5 of its batch's settings, and of the rules of that batch's runs. A trigger sets it. */
    reading_key: uuid(),
  },
  (t) => [
    unique("one_problem_per_payload").on(t.hash, t.source_id),
    index("conflict_problems").on(t.source_id).where(sql`${t.reason} = 'payload_conflict'`),
    index("decided_problems").on(t.source_id, t.reading_key).where(sql`${t.decision_id} is not null`),
    index("fixed_snapshot_problems")
      .on(t.source_id)
      .where(sql`${t.decision_id} is not null and ${t.snapshot_at} is not null and ${t.state} = 'resolved'`),
    index("problems_by_decision").on(t.decision_id).where(sql`${t.decision_id} is not null`),
    index("erased_problems").on(t.erased_digest).where(sql`${t.erased_digest} is not null`),
    index("open_problems").on(t.event_id).where(sql`${t.state} = 'open'`),
    index("open_snapshot_problems")
      .on(t.order_id)
      .where(sql`${t.state} = 'open' and ${t.snapshot_at} is not null`),
    check("state_is_known", isOneOf(t.state, QUARANTINE_STATES)),
  ],
);

/** The event of a problem whose row is valid, so that a revert can put it back without its file. */
export const heldEvents = countonce.table("held_events", {
  problem_id: bigint({ mode: "number" }).primaryKey(),
  ...eventColumns(),
  details: text(),
});

/** The key that a problem's line has under other settings, where a change of source has read it without a reload. */
export const rereadProblems = countonce.table(
  "reread_problems",
  {
    problem_id: bigint({ mode: "number" }).notNull(),
    settings_md5: text().notNull(),
    hash: bytea().notNull(),
  },
  (t) => [
    primaryKey({ name: "one_row_per_reading", columns: [t.problem_id, t.settings_md5, t.hash] }),
    index("reread_by_hash").on(t.hash),
  ],
);

/**
 * What a decision finds a line by, from its `original` or from the `text_key` that was stored before that went.
 * `decode` gives the text's UTF-8 here, as `convert_to` would, which an index may not use.
 */
export function lineKey(textKey: SQL, original: SQL): SQL {
  return sql`coalesce(${textKey}, sha256(decode(replace(${original}, chr(92), repeat(chr(92), 2)), 'escape')))`;
}

export const recordColumns = () => ({
  problem_id: bigint({ mode: "number" }).notNull(),
  batch_id: byteText().notNull(),
  line: integer().notNull(),
  /** The first run to commit it. */
  run_id: integer().notNull(),
  reason: text({ enum: REASONS }).notNull(),
  field: text(),
  message: text().notNull(),
  original: text().notNull(),
  /** The SHA-256 of the line as it was delivered, where `original` is not that. */
  text_key: bytea(),
  /** Its payload without `details`, as JSON, to take the place of `original`. */
  fields: text(),
});

/**
 * Where a problem occurred: one line of one batch. It has no foreign keys: a session keeps their plans
 * from when the tables were small, and would then scan a table for every row.
 */
export const records = countonce.table(
  "quarantine_records",
  {
    ...recordColumns(),
    /** The line is no delivery of the problem, but an attempt to fix it that is still invalid. */
    is_attempt: boolean().notNull().default(false),
    /** For a line of a file of fixes that is quarantined in its own right, as a conflict is: the hash of the problem that it names. */
    mends: bytea(),
  },
  (t) => [
    primaryKey({ name: "one_record_per_line", columns: [t.batch_id, t.line] }),
    index("records_by_run").on(t.run_id, t.line),
    index("records_by_problem").on(t.problem_id),
    index("records_by_text").on(lineKey(sql`text_key`, sql`original`)),
    index("records_that_mend").on(t.mends).where(sql`${t.mends} is not null`),
    check("reason_is_known", isOneOf(t.reason, REASONS)),
  ],
);
