import {
  type Counts,
  REASONS,
  type ReadBack,
  type ReadingSettings,
  type Reason,
  requireChecksPass,
  type SourceSettings,
  type Summary,
} from "@countonce/pipeline-core";
import { type Database, onlyRow, type Transaction } from "../database.ts";
import { RECORD_ROWS } from "../statements/change.ts";
import { READ_BACK } from "../statements/checks.ts";
import { COUNT_OUTCOMES, JUDGE, RECORD_CONFLICTS } from "../statements/identity.ts";
import { LOCK_SOURCE, TAKE_COMMIT_NUMBER } from "../statements/locks.ts";
import { OPEN_PROBLEMS, RECORD_QUARANTINE, RESOLVE_SNAPSHOT_PROBLEMS } from "../statements/quarantine.ts";
import { execute, type Scope } from "../statements/statement.ts";
import { applyChange } from "./apply-change.ts";
import { beginDecision, rejectIfConflicting, type StagedRun, scopeOf } from "./decision.ts";
import { finishRun } from "./finish-run.ts";
import { cutOffIfStalled, inTransaction, tuneForBatch } from "./transaction.ts";

type Outcomes = Pick<
  Counts,
  "filtered" | "quarantined" | "merged_lines" | "duplicates" | "new" | "ignored"
> & {
  conflicting: number;
  differing: number;
};

/** What the batch's own settings are weighed against, read under the source's lock. */
export interface SourceNow {
  settings: ReadingSettings;
  batchCommittedBefore: boolean;
}

async function readSourceNow(tx: Transaction, scope: Scope, version: number): Promise<SourceNow> {
  const { settings, committed } = onlyRow(
    await tx<{ settings: SourceSettings; committed: boolean }[]>`
      select settings, exists (select from countonce.runs where batch_id = ${scope.batch} and status = 'committed') as committed
      from countonce.source_versions where source_id = ${scope.source} and version = ${version}`,
  );
  return { settings: settings.reading, batchCommittedBefore: committed };
}

async function quarantine(tx: Transaction, scope: Scope): Promise<Summary["reasons"]> {
  await execute(tx, OPEN_PROBLEMS, scope);
  const counts = await execute<{ reason: Reason; rows: number }>(tx, RECORD_QUARANTINE, scope);
  const ranked = counts.toSorted((a, b) => REASONS.indexOf(a.reason) - REASONS.indexOf(b.reason));
  return Object.fromEntries(ranked.map(({ reason, rows }) => [reason, rows]));
}

/**
 * The guarantee lives here: one transaction that locks the source, decides identity against the ledger
 * and stores the summary under the run. `admit` may throw to roll it back.
 */
export function commitRun(
  db: Database,
  run: StagedRun,
  admit: (source: SourceNow) => void,
): Promise<"over" | "staging_lost"> {
  const scope = scopeOf(run);
  return inTransaction(db, async (tx) => {
    await Promise.all([tuneForBatch(tx), cutOffIfStalled(tx)]);
    const { version } = onlyRow(await execute<{ version: number }>(tx, LOCK_SOURCE, scope));
    const policy = await beginDecision(tx, run);
    if (policy === "over" || policy === "staging_lost") return policy;
    admit(await readSourceNow(tx, scope, version));

    await execute(tx, JUDGE, scope);
    const { conflicting, differing, ...outcomes } = onlyRow(
      await execute<Outcomes>(tx, COUNT_OUTCOMES, scope),
    );
    if (policy === "reject-batch" && differing > 0 && (await rejectIfConflicting(tx, run))) return "over";

    const { conflicts } =
      conflicting > 0
        ? onlyRow(await execute<{ conflicts: number }>(tx, RECORD_CONFLICTS, scope))
        : { conflicts: 0 };
    const reasons = outcomes.quarantined > 0 ? await quarantine(tx, scope) : {};
    const groups_changed = outcomes.new > 0 ? await applyChange(tx, scope) : 0;
    await execute(tx, RESOLVE_SNAPSHOT_PROBLEMS, scope);
    await execute(tx, RECORD_ROWS, scope);

    const { tied_revisions, ...readBack } = onlyRow(
      await execute<ReadBack & { tied_revisions: number }>(tx, READ_BACK, scope),
    );
    const accepted = outcomes.new + outcomes.ignored;
    const counts: Counts = {
      ...outcomes,
      input_rows: run.staging.inputRows,
      accepted,
      conflicts,
      tied_revisions,
    };
    const checks = requireChecksPass(counts, readBack);

    const { commit_number } = onlyRow(
      await execute<{ commit_number: number }>(tx, TAKE_COMMIT_NUMBER, scope),
    );
    await finishRun(tx, run, {
      status: "committed",
      commit_number,
      ...counts,
      reasons,
      groups_changed,
      checks,
    });
    return "over";
  });
}
