import {
  type Counts,
  REASONS,
  type ReadBack,
  type Reason,
  requireChecksPass,
  type Summary,
} from "@countonce/pipeline-core";
import { onlyRow, type Transaction } from "../database.ts";
import { APPEND_LEDGER, RECORD_ROWS } from "../statements/change.ts";
import { READ_BACK } from "../statements/checks.ts";
import { COUNT_OUTCOMES, JUDGE, RECORD_CONFLICTS } from "../statements/identity.ts";
import { BUILD_INDEXES } from "../statements/indexes.ts";
import {
  OPEN_PROBLEMS,
  RECORD_QUARANTINE,
  RESOLVE_FIXES,
  RESOLVE_PROBLEMS,
  RESOLVE_SNAPSHOT_PROBLEMS,
} from "../statements/quarantine.ts";
import { DISMISS_LOSERS } from "../statements/settle.ts";
import { execute, type Scope } from "../statements/statement.ts";
import { FORGET_PROBLEMS, RELEASE_RECORDS, WITHDRAW_REPLACED } from "../statements/withdraw.ts";
import { DROP_JUDGED, WORK_TABLES } from "../statements/work-tables.ts";
import { applyChange } from "./apply-change.ts";
import { findRejection, isBulk, lacksIndexes, type RunTerms, type StagedRun, scopeOf } from "./decision.ts";
import type { RunEnd } from "./finish-run.ts";

type Outcomes = Pick<Counts, "filtered" | "quarantined" | "merged_lines" | "duplicates" | "ignored"> & {
  not_new: number;
  conflicting: number;
  differing: number;
  fixes: number;
};

/** A conflict is to be quarantined, and the file must be staged again for its text. */
export class StagingLacksText extends Error {}

async function quarantine(tx: Transaction, scope: Scope): Promise<Summary["reasons"]> {
  await execute(tx, OPEN_PROBLEMS, scope);
  const counts = await execute<{ reason: Reason; rows: number }>(tx, RECORD_QUARANTINE, scope);
  const ranked = counts.toSorted((a, b) => REASONS.indexOf(a.reason) - REASONS.indexOf(b.reason));
  return Object.fromEntries(ranked.map(({ reason, rows }) => [reason, rows]));
}

/** Returns how many groups changed. */
async function addEvents(tx: Transaction, scope: Scope): Promise<number> {
  await execute(tx, APPEND_LEDGER, scope);
  const groupsChanged = await applyChange(tx, scope);
  await execute(tx, RESOLVE_PROBLEMS, scope);
  return groupsChanged;
}

async function decide(
  tx: Transaction,
  run: StagedRun,
  { on_conflict, settlement }: RunTerms,
  scope: Scope,
): Promise<RunEnd> {
  await execute(tx, WORK_TABLES, scope);
  const withdrawn = settlement ? (await execute(tx, WITHDRAW_REPLACED, scope)).count : 0;
  await execute(tx, JUDGE, scope);
  const { not_new, conflicting, differing, fixes, ...outcomes } = onlyRow(
    await execute<Outcomes>(tx, COUNT_OUTCOMES, scope),
  );
  const rejection = on_conflict === "reject-batch" && differing > 0 && (await findRejection(tx, run));
  if (rejection) return rejection;
  if (conflicting > 0 && !run.staging.hasValidText) throw new StagingLacksText();

  const { conflicts } =
    conflicting > 0
      ? onlyRow(await execute<{ conflicts: number }>(tx, RECORD_CONFLICTS, scope))
      : { conflicts: 0 };
  const reasons = outcomes.quarantined > 0 ? await quarantine(tx, scope) : {};
  if (settlement) await execute(tx, DISMISS_LOSERS, scope);
  if (fixes > 0) await execute(tx, RESOLVE_FIXES, scope);
  const added = run.staging.stagedRows - not_new;
  const groups_changed = added > 0 ? await addEvents(tx, scope) : 0;
  await execute(tx, RESOLVE_SNAPSHOT_PROBLEMS, scope);
  if ((await execute(tx, RELEASE_RECORDS, scope)).count > 0) await execute(tx, FORGET_PROBLEMS, scope);
  await execute(tx, RECORD_ROWS, scope);

  const { tied_revisions, ...readBack } = onlyRow(
    await execute<ReadBack & { tied_revisions: number }>(tx, READ_BACK, scope),
  );
  const accepted = added + outcomes.ignored;
  const counts: Counts = {
    ...outcomes,
    input_rows: run.staging.inputRows,
    accepted,
    new: added,
    conflicts,
    tied_revisions,
    withdrawn,
  };
  return {
    status: "committed",
    ...counts,
    reasons,
    groups_changed,
    checks: requireChecksPass(counts, readBack),
  };
}

/**
 * Decides identity against the ledger and writes all that follows, for a commit, a dry run or a reload.
 * The caller holds the source's lock, and ends the run as this says.
 */
export async function decideRun(
  tx: Transaction,
  run: StagedRun,
  terms: RunTerms,
  { sharesTransaction = false } = {},
): Promise<RunEnd> {
  const bulk = await isBulk(tx, run);
  const isFirst = await lacksIndexes(tx, run.sourceId);
  // A settlement looks events up before any is added.
  const unindexed = isFirst && bulk && !terms.settlement;
  // A table for each batch would keep its locks and its disk space until the transaction ends.
  const scope = { ...scopeOf(run), bulk, unindexed, parallel: bulk && !sharesTransaction };
  if (isFirst && !unindexed) await execute(tx, BUILD_INDEXES, scope);
  const end = await decide(tx, run, terms, scope);
  if (scope.parallel) await execute(tx, DROP_JUDGED, scope);
  return end;
}
