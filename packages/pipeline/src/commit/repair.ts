import { randomInt } from "node:crypto";
import type { Database } from "@countonce/db";
import { type ChangeRow, LISTS, readRowsIn } from "@countonce/db/lists";
import { type Batch, readLoadContext, requireRun } from "@countonce/db/reads";
import {
  type Action,
  allowIdling,
  createStaging,
  dropStaging,
  emptyStaging,
  finishInnerRuns,
  type InnerEnd,
  type InnerRun,
  insertInnerRuns,
  insertRun,
  inTransaction,
  type NewRun,
  netChanges,
  noteInnerEnds,
  type OuterRun,
  type RunEnd,
  type RunScope,
  recordAction,
  type Transaction,
} from "@countonce/db/writes";
import type { Summary, Who } from "@countonce/pipeline-core";
import type { Staging } from "@countonce/pipeline-core/contract";
import { type AccountChange, compareMonths, type ReportChange } from "@countonce/pipeline-core/display";
import {
  type Confirmable,
  type Confirmation,
  type ConfirmOptions,
  confirming,
} from "../operations/confirm.ts";
import { reviewAfterCommit } from "../reconcile/review.ts";
import { compareAccounts, readAccountTotals, readMonths } from "../report/changes.ts";
import { endWithCommit } from "./change-totals.ts";
import { type Fill, fillStaging } from "./fill-staging.ts";
import { loadStaged, type StagedBatch } from "./load-staged.ts";

/** A preview is no run, so its `run_id` is null. */
export type Previewable<Row> = Omit<Row, "run_id"> & { run_id: number | null };

/** What a run did, or would do. */
export interface Effect {
  summary: Previewable<Summary>;
  changes: Previewable<ChangeRow>[];
  /** The months of its source's report that differ. */
  report_changes: ReportChange[];
  /** For a reload, every account that differs. For any other run, the providers' fees and payouts, which no total or report shows. */
  account_changes: AccountChange[];
}

type FigureChanges = Pick<Effect, "report_changes" | "account_changes">;

/** A preview does all the work, and rolls it back. */
export interface RepairOptions<Result> extends ConfirmOptions {
  /** Called last in the transaction, so that whatever it stores lands with the repair or not at all. */
  beforeCommit?: (tx: Transaction, result: Result) => Promise<void>;
}

type RepairRun = Pick<NewRun, "kind" | "source_id" | "file_name" | "actor" | "provenance"> & Partial<NewRun>;

// Reading a file may rightly leave the session idle for longer than a commit would.
const READING_TIMEOUT = "10min";

/** One transaction that holds whole runs, from opening to end. A preview is the same work, rolled back. */
export class Repair {
  readonly tx: Transaction;
  readonly #isPreview: boolean;
  // A preview must use up no number and wait for no counter. So its ids are far below any real one, and its commit
  // numbers far above. Previews that run side by side start at different places.
  #standIns = randomInt(1, 140_000) * 1000;
  #staging: string | null = null;
  readonly #commits = new Map<number, number>();
  #hasInnerRuns = false;

  constructor(tx: Transaction, isPreview: boolean) {
    this.tx = tx;
    this.#isPreview = isPreview;
  }

  standInId(): number {
    return -++this.#standIns;
  }

  /** A repair is no new delivery, so by default its run is marked as a replay. */
  openRun(run: RepairRun): Promise<number> {
    const defaults = { on_conflict: "reject-batch", executor: "direct", replay: true } as const;
    return insertRun(this.tx, { ...defaults, ...run, ...(this.#isPreview && { id: this.standInId() }) });
  }

  /** One table serves every batch, since each new one would keep its lock and its disk space to the end. */
  async emptyStaging(): Promise<string> {
    if (this.#staging) await emptyStaging(this.tx, this.#staging);
    this.#staging ??= await createStaging(this.tx, 0);
    return this.#staging;
  }

  /** From here on the session may be idle while this process reads files. */
  allowReading(): Promise<void> {
    return allowIdling(this.tx, READING_TIMEOUT);
  }

  async stage(fill: Fill, run?: number): Promise<Staging> {
    const table = await this.emptyStaging();
    await this.allowReading();
    return fillStaging(this.tx, table, true, fill, run);
  }

  /** Opens a run for each of these batches, which have the settings of `outer.provenance`. Returns their ids. */
  openInnerRuns(outer: OuterRun, batches: (Batch & { rejectsConflicts: boolean })[]): Promise<number[]> {
    const runs = batches.map(
      ({ id, fileName, fileSha256, rejectsConflicts }): InnerRun => ({
        ...(this.#isPreview && { id: this.standInId() }),
        batch_id: id,
        file_name: fileName,
        file_sha256: fileSha256,
        on_conflict: rejectsConflicts ? "reject-batch" : "quarantine-row",
      }),
    );
    return insertInnerRuns(this.tx, outer, runs);
  }

  /** Loads staged lines of standing files again. Nothing in them can reject them. */
  async loadAgain(actor: Who, staged: Omit<StagedBatch, "terms" | "context">): Promise<RunEnd> {
    const terms = { on_conflict: "quarantine-row", settlement: null, actor } as const;
    return loadStaged(this.tx, { ...staged, terms, context: await readLoadContext(this.tx, staged) });
  }

  /** Their ends take effect with the outer run's commit. */
  endInnerRuns(ends: InnerEnd[]): Promise<void> {
    this.#hasInnerRuns = true;
    return noteInnerEnds(this.tx, ends);
  }

  /** Ends a run that has changed its source. Nobody sees the steps between, so it has the movements of its inner runs too. */
  async commit(scope: RunScope, end: RunEnd): Promise<void> {
    await netChanges(this.tx);
    if (this.#hasInnerRuns) await finishInnerRuns(this.tx);
    const standIn = async (): Promise<number> => 2e9 + ++this.#standIns;
    const commit_number = await endWithCommit(this.tx, scope, end, this.#isPreview ? standIn : undefined);
    this.#commits.set(scope.run, commit_number);
  }

  async record(action: Action): Promise<void> {
    if (!this.#isPreview) await recordAction(this.tx, action);
  }

  /** The figures are compared as of before and after the run, unless the caller has done so. */
  async effectOf(run: number, compared?: FigureChanges): Promise<Effect> {
    const { summary } = await requireRun(this.tx, run);
    const changes = await readRowsIn(this.tx, LISTS.changes, { run }, null);
    const run_id = this.#isPreview ? null : run;
    return {
      summary: { ...summary, run_id },
      changes: changes.map((change) => ({ ...change, run_id })),
      ...(compared ?? (await this.#compareFigures(summary.source, this.#commits.get(run)))),
    };
  }

  async #compareFigures(source: string, commit: number | undefined): Promise<FigureChanges> {
    if (commit === undefined) return { report_changes: [], account_changes: [] };
    const monthsAt = (asOf?: number) => readMonths(this.tx, source, asOf);
    const accountsAt = (asOf?: number) => readAccountTotals(this.tx, source, "providers", asOf);
    return {
      report_changes: compareMonths(await monthsAt(commit - 1), await monthsAt()),
      account_changes: compareAccounts(await accountsAt(commit - 1), await accountsAt()),
    };
  }

  async dropStaging(): Promise<void> {
    if (this.#staging) await dropStaging(this.tx, this.#staging);
  }
}

class RolledBack<Result> extends Error {
  readonly result: Result;

  constructor(result: Result) {
    super("A preview is always rolled back.");
    this.result = result;
  }
}

export async function inRepair<Result>(
  db: Database,
  { preview, beforeCommit }: RepairOptions<Result>,
  work: (repair: Repair) => Promise<Result>,
): Promise<Result> {
  try {
    const done = await inTransaction(db, async (tx) => {
      const repair = new Repair(tx, preview);
      const result = await work(repair);
      if (preview) throw new RolledBack(result);
      await repair.dropStaging();
      await beforeCommit?.(tx, result);
      return result;
    });
    await reviewAfterCommit(db);
    return done;
  } catch (error) {
    if (error instanceof RolledBack) return error.result as Result;
    throw error;
  }
}

/** A repair that shows its effect first, and is confirmed with that preview's token. */
export function inConfirmedRepair<Result extends object>(
  db: Database,
  operation: string,
  options: RepairOptions<Result>,
  work: (repair: Repair, confirmation: Confirmation) => Promise<Result>,
): Promise<Confirmable<Result>> {
  return confirming(operation, options, (confirmation) =>
    inRepair(db, { ...options, preview: confirmation.preview }, (repair) => work(repair, confirmation)),
  );
}
