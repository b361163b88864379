import { type Database, explainError } from "@countonce/db";
import type { ConflictRow } from "@countonce/pipeline/lists";
import {
  applyBatch,
  type DryEffect,
  type Previewable,
  type RunRequest,
} from "@countonce/pipeline/operations";
import type { Runner } from "@countonce/pipeline/runs";
import type { ConflictPolicy, Stage, Summary } from "@countonce/pipeline-core";
import { harmfulCut, quarantinedAny } from "@countonce/pipeline-core/notes";
import { ACTOR } from "../actor.ts";
import { exitStatusOfError, exitStatusOfRun, raiseExitStatus } from "../exit-status.ts";
import { CONFLICTS_SHOWN } from "./conflicts.ts";
import { Progress } from "./progress.ts";
import { renderDryRun, renderGrandTotal, renderSummary, renderSummaryLine } from "./summary.ts";
import { type Format, notice, print, printData, problem } from "./terminal.ts";

const CSV_COLUMNS = [
  "run_id",
  "batch_id",
  "source",
  "status",
  "input_rows",
  "filtered",
  "merged_lines",
  "quarantined",
  "duplicates",
  "accepted",
  "new",
  "ignored",
  "conflicts",
  "tied_revisions",
  "file_name",
] as const satisfies (keyof Summary)[];

/** Roughly where each phase of a load starts, as a share of its time, and the share it takes. */
const PHASES: Record<"store" | Stage, [start: number, length: number, label: string]> = {
  store: [0, 0.05, "storing"],
  validate: [0.05, 0.5, "validating"],
  gate: [0.55, 0, "checking identity"],
  commit: [0.65, 0, "committing"],
};

async function readConflicts(db: Database, runId: number): Promise<ConflictRow[]> {
  const { LISTS, readPage } = await import("@countonce/pipeline/lists");
  return (
    await readPage(db, LISTS.conflicts, { run: String(runId) }, { limit: CONFLICTS_SHOWN + 1, reader: ACTOR })
  ).rows;
}

export interface RunOptions {
  format: Format;
  onConflict?: ConflictPolicy;
  strict?: boolean;
  dryRun?: boolean;
}

/** Shows the progress and results of one command's runs, and sets its exit status. */
export class RunReport {
  readonly #db: Database;
  readonly #options: RunOptions;
  readonly #files: number;
  readonly #progress = new Progress();
  readonly #startedAt = performance.now();
  readonly #summaries: Previewable<Summary>[] = [];
  #unread = 0;

  constructor(db: Database, options: RunOptions, files: number) {
    this.#db = db;
    this.#options = options;
    this.#files = files;
  }

  /** `ahead` counts the files that are done, but not yet reported. */
  progress(fileName: string, phase: keyof typeof PHASES, share: number, ahead = 0): void {
    const [start, length, label] = PHASES[phase];
    const done = this.#summaries.length + this.#unread + ahead;
    const position = this.#files > 1 ? ` (${done + 1} of ${this.#files})` : "";
    this.#progress.update((done + start + length * share) / this.#files, `${label} ${fileName}${position}`);
  }

  /** Applies a batch, and shows how its run goes and ends. */
  async apply(runner: Runner, request: RunRequest, fileName = request.batch.fileName): Promise<void> {
    const summary = await applyBatch(runner, request, {
      onStage: ({ stage, progress }) => this.progress(fileName, stage, progress ?? 0),
      onDelay: (reason) => {
        this.#progress.clear();
        notice(reason);
      },
    });
    const conflicts = summary.status === "rejected" ? await readConflicts(this.#db, summary.run_id) : [];
    this.#progress.clear();
    this.#summaries.push(summary);
    raiseExitStatus(exitStatusOfRun(summary, this.#options.strict ?? false));

    const committed = summary.status === "committed";
    if (this.#options.format === "table") {
      const isRoutine =
        this.#files > 1 &&
        committed &&
        !quarantinedAny(summary) &&
        summary.tied_revisions === 0 &&
        !harmfulCut(summary);
      await print(isRoutine ? renderSummaryLine(summary) : renderSummary(summary, conflicts));
      return;
    }
    if (this.#options.format === "json") await printData(`${JSON.stringify(summary)}\n`);
    else await this.#printCsv(summary);
    // A program reads stdout; the person who reads its log still needs the reason.
    if (!committed) process.stderr.write(renderSummary(summary, conflicts));
  }

  async addDry(effect: DryEffect): Promise<void> {
    const { summary, changes, report_changes, conflicts } = effect;
    this.#progress.clear();
    this.#summaries.push(summary);
    raiseExitStatus(exitStatusOfRun(summary, this.#options.strict ?? false));
    const shown = { ...summary, status: "dry-run", real_status: summary.status };
    if (this.#options.format === "table") await print(renderDryRun(effect));
    else if (this.#options.format === "csv") await this.#printCsv(shown);
    else
      await printData(
        `${(await import("@countonce/pipeline/lists")).exactJson({ ...shown, changes, report_changes, conflict_rows: conflicts })}\n`,
      );
  }

  async #printCsv(summary: Record<(typeof CSV_COLUMNS)[number], string | number | null>): Promise<void> {
    const { csvLines } = await import("@countonce/pipeline/lists");
    const header = this.#summaries.length === 1 ? [[...CSV_COLUMNS]] : [];
    await printData(csvLines([...header, CSV_COLUMNS.map((column) => summary[column])]));
  }

  /** For a file that gave no summary. */
  addProblem(path: string, thrown: unknown): void {
    const { message, kind } = explainError(thrown);
    this.#progress.clear();
    this.#unread++;
    problem(`${path}: ${message}`);
    raiseExitStatus(exitStatusOfError(kind));
  }

  async end(): Promise<void> {
    this.#progress.clear();
    if (this.#options.format !== "table" || this.#options.dryRun || this.#summaries.length + this.#unread < 2)
      return;
    await print(
      renderGrandTotal(this.#summaries, this.#unread, (performance.now() - this.#startedAt) / 1000),
    );
  }
}
