import {
  type Assertion,
  CHANGING_STATUSES,
  CONFLICT_POLICIES,
  EXECUTORS,
  type Provenance,
  RUN_KINDS,
  RUN_STATUSES,
  type RunError,
  type RunNote,
  type Settlement,
  STAGES,
  type Summary,
} from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import {
  bigint,
  boolean,
  check,
  index,
  integer,
  json,
  jsonb,
  primaryKey,
  real,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import { bytea, byteText, countonce, instant, isOneOf } from "./columns.ts";
import { batches, sources } from "./sources.ts";

const count = () => integer().notNull().default(0);

// Conditions on a row of `runs`. Most have a partial index, which Postgres uses only for a query that states the condition.

/** A load of webhooks that needs nobody. A busy source has thousands a day, so lists can leave them out. */
export const IS_ROUTINE = sql`(is_gathered and status in ('running', 'committed') and quarantined = 0)`;

/** The run ended without loading its file. */
export const IS_STOPPED = sql`status in ('rejected', 'refused', 'failed')`;

/** A stopped run that may still need attention. */
export const IS_UNCLEARED = sql`${IS_STOPPED} and not is_cleared`;

export const IS_LOAD_OF_FILE = sql`status = 'committed' and not is_gathered`;

/** The run may have changed a figure. A replay, for one, has not. */
export const HAS_CHANGES = sql`("new" + withdrawn + groups_changed > 0 or kind = 'rebuild')`;

/**
 * The commit that a run's changes came with. An inner run's is its outer run's. Its own `commit_number` only puts it in
 * order among its source's runs: it is the last that was taken before it ended.
 */
export const COMMIT_OF_RUN = sql`case when runs.part_of is null then runs.commit_number
  else (select commit_number from countonce.runs outer_run where outer_run.id = runs.part_of) end`;

/** The `READING_RULES` that a run had, or empty text if its release had none. */
export const RULES_OF_RUN = sql`coalesce(provenance ->> 'rules', '')`;

export const runs = countonce.table(
  "runs",
  {
    id: integer().primaryKey().generatedByDefaultAsIdentity(),
    batch_id: byteText().references(() => batches.id),
    source_id: integer()
      .notNull()
      .references(() => sources.id),
    kind: text({ enum: RUN_KINDS }).notNull(),
    status: text({ enum: RUN_STATUSES }).notNull().default("running"),
    on_conflict: text({ enum: CONFLICT_POLICIES }).notNull(),
    executor: text({ enum: EXECUTORS }).notNull(),
    replay: boolean().notNull(),
    /** It loads gathered webhooks, and nobody asked for it. */
    is_gathered: boolean().notNull().default(false),
    file_name: text().notNull(),
    /** Who asked for it. */
    actor: text().notNull(),
    asked_from: text(),
    /** A request that is sent twice with one key starts one run. */
    request_key: byteText(),
    note: text(),
    settlement: jsonb().$type<Settlement>(),
    /** The revert or reload after which this commit no longer vouches for any event. */
    undone_by: integer(),
    /** The reload or revert that made this commit. See `COMMIT_OF_RUN`. */
    part_of: integer(),
    /** A stopped run that is known to need no attention, so that nothing need look at it again. See `clearStoppedRuns`. */
    is_cleared: boolean().notNull().default(false),
    started_at: instant().notNull().defaultNow(),
    finished_at: instant(),
    /** History is ordered by this; run numbers only identify. */
    commit_number: integer(),
    input_rows: count(),
    filtered: count(),
    merged_lines: count(),
    quarantined: count(),
    duplicates: count(),
    accepted: count(),
    new: count(),
    ignored: count(),
    conflicts: count(),
    tied_revisions: count(),
    withdrawn: count(),
    groups_changed: count(),
    // Not jsonb, which would lose the rank order of the keys.
    reasons: json().$type<Summary["reasons"]>().notNull().default({}),
    checks: json().$type<Assertion[]>().notNull().default([]),
    notes: jsonb().$type<RunNote[]>().notNull().default([]),
    error: jsonb().$type<RunError>(),
    provenance: jsonb().$type<Provenance>().notNull(),
  },
  (t) => [
    uniqueIndex("one_open_run_per_batch")
      .on(t.batch_id)
      .where(sql`${t.status} = 'running' and ${t.part_of} is null`),
    uniqueIndex("one_run_per_commit_number")
      .on(t.commit_number)
      .where(sql`${t.commit_number} is not null and ${t.part_of} is null`),
    index("runs_of_note").on(t.id).where(sql`not ${IS_ROUTINE}`),
    index("loads_of_files").on(t.source_id, t.id).where(IS_LOAD_OF_FILE),
    index("runs_of_note_by_start").on(t.started_at).where(sql`not ${IS_ROUTINE}`),
    index("routine_runs").on(t.id).where(IS_ROUTINE),
    index("uncleared_runs").on(t.source_id).where(IS_UNCLEARED),
    index("reverts").on(t.id).where(sql`${t.status} = 'reverted'`),
    index("deliveries").on(t.source_id, t.started_at, t.id).where(sql`not ${t.replay}`),
    index("loads_by_end").on(t.source_id, t.finished_at).where(sql`${t.status} = 'committed'`),
    index("changes_by_source").on(t.source_id, t.commit_number).where(HAS_CHANGES),
    index("open_runs").on(t.id).where(sql`${t.status} = 'running'`),
    index("runs_by_rules").on(RULES_OF_RUN),
    index("runs_by_whole").on(t.part_of).where(sql`${t.part_of} is not null`),
    index("runs_by_commit").on(t.commit_number),
    uniqueIndex("one_run_per_request").on(t.batch_id, t.request_key).where(sql`${t.request_key} is not null`),
    index("runs_by_batch").on(t.batch_id, t.id),
    index("runs_by_source").on(t.source_id, t.id),
    check("kind_is_known", isOneOf(t.kind, RUN_KINDS)),
    check("status_is_known", isOneOf(t.status, RUN_STATUSES)),
    check("policy_is_known", isOneOf(t.on_conflict, CONFLICT_POLICIES)),
    check(
      "summary_reconciles",
      sql`${t.status} <> 'committed' or ${t.input_rows} = ${t.filtered} + ${t.merged_lines} + ${t.quarantined} + ${t.duplicates} + ${t.accepted}`,
    ),
    check("accepted_is_new_or_ignored", sql`${t.accepted} = ${t.new} + ${t.ignored}`),
    check("only_commits_add_events", sql`${t.status} = 'committed' or ${t.new} = 0`),
    check(
      "only_commits_are_numbered",
      sql`(${isOneOf(t.status, CHANGING_STATUSES)}) = (${t.commit_number} is not null)`,
    ),
    check("only_open_runs_are_unfinished", sql`(${t.status} = 'running') = (${t.finished_at} is null)`),
  ],
);

const total = () => bigint({ mode: "number" }).notNull();

/** The runs that have ended, counted, with their summaries added up. A trigger on `runs` keeps it, and `verify` checks it. */
export const runCounts = countonce.table(
  "run_counts",
  {
    source_id: integer().notNull(),
    status: text({ enum: RUN_STATUSES }).notNull(),
    is_routine: boolean().notNull(),
    runs: total(),
    new: total(),
    ignored: total(),
    duplicates: total(),
    quarantined: total(),
    merged_lines: total(),
    filtered: total(),
    withdrawn: total(),
  },
  (t) => [primaryKey({ columns: [t.source_id, t.status, t.is_routine] })],
);

export const runId = () =>
  integer()
    .notNull()
    .references(() => runs.id);

export const runStages = countonce.table(
  "run_stages",
  {
    run_id: runId(),
    stage: text({ enum: STAGES }).notNull(),
    attempts: integer().notNull().default(1),
    started_at: instant().notNull().defaultNow(),
    finished_at: instant(),
    /** From 0 to 1, where the stage can tell. */
    progress: real(),
    last_failure: text(),
    last_failure_code: text().$type<RunError["code"]>(),
  },
  (t) => [primaryKey({ columns: [t.run_id, t.stage] })],
);

/** A delivered payload whose event id already stood for another. */
export const conflicts = countonce.table(
  "conflicts",
  {
    run_id: integer().notNull(),
    line: integer().notNull(),
    event_id: byteText().notNull(),
    payload: json().notNull(),
    /** An invalid row can conflict, but cannot be taken. */
    valid: boolean().notNull(),
    /** The run that put the standing payload in the ledger; null if it is in this run's own file. */
    standing_run_id: integer(),
    standing_line: integer().notNull(),
    standing_payload: json().notNull(),
  },
  (t) => [primaryKey({ columns: [t.run_id, t.line] }), index("conflicts_by_event").on(t.event_id)],
);

export const ROW_OUTCOMES = ["ignored", "duplicates", "merged_lines", "filtered"] as const;
export const LINES_PER_PAGE = 4096;

/**
 * The lines of a run that left no ledger row or quarantine record of their own, each with the ledger
 * row that it repeats or belongs to. Arrays keep this to eight bytes a line, however often files overlap.
 */
export const runRows = countonce.table(
  "run_rows",
  {
    run_id: runId(),
    outcome: text({ enum: ROW_OUTCOMES }).notNull(),
    /** The line divided by LINES_PER_PAGE. */
    page: integer().notNull(),
    ledger_run_id: integer(),
    lines: integer().array().notNull(),
    ledger_lines: integer().array().notNull(),
  },
  (t) => [index("run_rows_by_page").on(t.run_id, t.outcome, t.page)],
);

/** A repair that the console has handed to a worker. Temporal carries only the id, since the rest may quote a file. */
export const jobs = countonce.table("jobs", {
  id: uuid().primaryKey().defaultRandom(),
  created_at: instant().notNull().defaultNow(),
  request: bytea().notNull(),
  outcome: bytea(),
});
