import type { ErrorCode } from "../errors.ts";
import type { Reason } from "../quarantine/reasons.ts";
import type { RunNote } from "./notes.ts";

export const CONFLICT_POLICIES = ["reject-batch", "quarantine-row"] as const;
export type ConflictPolicy = (typeof CONFLICT_POLICIES)[number];
export const DEFAULT_POLICY: ConflictPolicy = "reject-batch";

export const RUN_STATUSES = [
  "running",
  "committed",
  "rejected",
  "refused",
  "failed",
  "reverted",
  "reloaded",
  "rebuilt",
] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

export const RUN_KINDS = ["load", "revert", "reload", "rebuild"] as const;
export type RunKind = (typeof RUN_KINDS)[number];

/** The status of a run that has done what it was for. */
export const STATUS_WHEN_DONE = {
  load: "committed",
  revert: "reverted",
  reload: "reloaded",
  rebuild: "rebuilt",
} as const satisfies Record<RunKind, RunStatus>;

/** Runs that end so have a commit number, and may have changed totals. */
export const CHANGING_STATUSES: readonly RunStatus[] = Object.values(STATUS_WHEN_DONE);

/** An operator's decision on some of a batch's conflicts: keep the standing payload, or take the delivered one. */
export interface Settlement {
  choice: "keep" | "take";
  lines: number[];
  note: string;
  /** The run whose conflicts these are, and the last decision that its maker knew of. */
  seen: { run: number; decision: number };
}

export const STAGES = ["validate", "gate", "commit"] as const;
export type Stage = (typeof STAGES)[number];

/** Who takes a run's steps: a Temporal workflow, or the process that asked for it. */
export const EXECUTORS = ["temporal", "direct"] as const;
export type Executor = (typeof EXECUTORS)[number];

/**
 * In a committed run, input_rows = filtered + merged_lines + quarantined + duplicates + accepted,
 * and accepted = new + ignored.
 */
export interface Counts {
  input_rows: number;
  filtered: number;
  merged_lines: number;
  quarantined: number;
  duplicates: number;
  accepted: number;
  new: number;
  ignored: number;
  /** Event ids that have more than one payload. */
  conflicts: number;
  /** Orders in which an event of this batch disagrees with another of the same version and update time. */
  tied_revisions: number;
  /** Events that the run took out of the ledger. */
  withdrawn: number;
}

export const ASSERTION_DESCRIPTIONS = {
  rows_accounted_for: "Every row that was read has exactly one outcome",
  events_in_ledger: "Every accepted event is in the ledger with its hash and amount",
  orders_have_winner: "Every accepted event won its order, or lost to a later one",
  quarantine_recorded: "Every quarantined row has its record",
  groups_out_of_step: "No daily group disagrees with the batch's orders",
} as const;

export interface Assertion {
  name: keyof typeof ASSERTION_DESCRIPTIONS;
  expected: number;
  actual: number;
}

export interface Summary extends Counts {
  run_id: number;
  /** Null for a reload or a rebuild, which is about a whole source. */
  batch_id: string | null;
  source: string;
  status: RunStatus;
  /** Only the reasons that occurred. */
  reasons: Partial<Record<Reason, number>>;
  file_name: string;
  on_conflict: ConflictPolicy;
  executor: Executor;
  /** An earlier run applied the same batch. */
  replay: boolean;
  groups_changed: number;
  checks: Assertion[];
  notes: RunNote[];
  /** Why the run was refused or failed. */
  error: RunError | null;
}

export interface RunError {
  code: ErrorCode;
  message: string;
}
