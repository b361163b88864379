import type { ConflictRow } from "@countonce/pipeline/lists";
import type { DryEffect, Previewable } from "@countonce/pipeline/operations";
import {
  formatCount,
  harmfulCut,
  plural,
  printable,
  type Summary,
  shortId,
} from "@countonce/pipeline-core/display";
import { renderChanges } from "./changes.ts";
import { describeConflicts, describeCut, describeRejection } from "./conflicts.ts";
import { alignCells } from "./table.ts";
import { paint, printableLines, type Style } from "./terminal.ts";

const STATUS_STYLES: Record<Summary["status"], Style> = {
  running: "dim",
  committed: "green",
  rejected: "red",
  refused: "red",
  failed: "red",
  reverted: "yellow",
  reloaded: "yellow",
  rebuilt: "yellow",
};

function heading(summary: Summary): string {
  const { run_id, batch_id, source, status, file_name, replay } = summary;
  const about = `run ${run_id}${replay ? " (a replay)" : ""}, batch ${shortId(batch_id ?? "")}, source ${source}`;
  return `${paint("bold", printable(file_name))}  ${paint(STATUS_STYLES[status], status)}  ${paint("dim", about)}`;
}

/** The row outcomes that occurred. They add up to the rows read. */
function outcomes(summary: Previewable<Summary>): [count: number, label: string, note: string][] {
  const reasons = Object.entries(summary.reasons).map(([reason, count]) => `${formatCount(count)} ${reason}`);
  const all: [number, string, string][] = [
    [summary.new, "new", ""],
    [summary.ignored, "ignored", "already in the ledger"],
    [summary.duplicates, summary.duplicates === 1 ? "duplicate" : "duplicates", "repeated within the file"],
    [summary.merged_lines, "merged", "further lines of those orders"],
    [summary.filtered, "filtered", "not orders, or left out by the source"],
    [summary.quarantined, "quarantined", reasons.join(", ")],
  ];
  return all.filter(([count, label]) => count > 0 || label === "new");
}

function advice(summary: Summary): string[] {
  const lines: string[] = [];
  if (summary.quarantined > 0) {
    lines.push(
      `Quarantined rows are not in the totals. See them with: countonce quarantine --run ${summary.run_id}`,
    );
  }
  if (summary.tied_revisions > 0) {
    lines.push(
      `${plural(summary.tied_revisions, "order")} with a tied revision: events that disagree but share version and ` +
        `update time. See them with: countonce orders --source ${summary.source} --tied`,
    );
  }
  const cut = harmfulCut(summary);
  if (cut) lines.push(...describeCut(summary, cut));
  return lines.map((line) => paint("yellow", line));
}

function notesOf({ notes }: Pick<Summary, "notes">): string[] {
  return notes.flatMap(({ kind, message }) => (kind === "cut_file" ? [] : printable(message)));
}

function outcomeTable(summary: Previewable<Summary>): string[] {
  return alignCells(
    [
      [formatCount(summary.input_rows), summary.input_rows === 1 ? "row read" : "rows read"],
      ...outcomes(summary).map(([count, label, note]) => [
        formatCount(count),
        `  ${label}`,
        note && paint("dim", note),
      ]),
    ],
    (column) => column === 0,
  );
}

function describeCommit(summary: Summary): string[] {
  const effect =
    summary.groups_changed > 0
      ? `${plural(summary.groups_changed, "daily group")} changed.`
      : summary.new > 0
        ? "No total of sales changed."
        : "No total changed.";
  const withdrawn =
    summary.withdrawn > 0 ? [`${plural(summary.withdrawn, "event")} withdrawn, and kept for audit.`] : [];
  return [...outcomeTable(summary), ...withdrawn, effect, ...notesOf(summary), ...advice(summary)];
}

export function renderSummary(summary: Summary, conflicts: ConflictRow[]): string {
  const body = summary.error
    ? printableLines(summary.error.message).split("\n")
    : summary.status === "rejected"
      ? describeRejection(summary, conflicts)
      : describeCommit(summary);
  return `${[heading(summary), ...body.map((line) => line && `  ${line}`)].join("\n")}\n`;
}

export function renderDryRun(effect: DryEffect): string {
  const { summary, conflicts } = effect;
  const rejected = summary.status === "rejected";
  const opening = rejected ? "It would be rejected" : "Rows would be quarantined";
  const body = [
    ...(rejected ? [] : [...outcomeTable(summary), ...notesOf(summary)]),
    ...(conflicts.length > 0 ? describeConflicts(conflicts, opening, summary.conflicts, "and more") : []),
    ...(summary.tied_revisions > 0
      ? [`${plural(summary.tied_revisions, "order")} would have a tied revision.`]
      : []),
    ...(rejected ? [] : ["", ...renderChanges(effect).trimEnd().split("\n")]),
  ];
  const top = `${paint("bold", printable(summary.file_name))}  ${paint("yellow", "dry-run")}  ${paint("dim", `source ${summary.source}; nothing was stored`)}`;
  return `${[top, ...body.map((line) => line && `  ${line}`)].join("\n")}\n`;
}

/** For one file among many, when nothing about it needs attention. */
export function renderSummaryLine(summary: Summary): string {
  const counts = outcomes(summary).map(([count, label]) => `${formatCount(count)} ${label}`);
  const state = paint(STATUS_STYLES[summary.status], summary.status);
  return `${printable(summary.file_name)}  ${state}  run ${summary.run_id}  ${plural(summary.input_rows, "row")}: ${counts.join(", ")}\n`;
}

/** `unread` counts the files that never became a run. */
export function renderGrandTotal(summaries: Previewable<Summary>[], unread: number, seconds: number): string {
  const states = Object.entries(STATUS_STYLES).flatMap(([status, style]) => {
    const count = summaries.filter((summary) => summary.status === status).length;
    return count > 0 ? paint(style, `${formatCount(count)} ${status}`) : [];
  });
  if (unread > 0) states.push(paint("red", `${formatCount(unread)} not loaded`));
  const committed = summaries.filter((summary) => summary.status === "committed");
  const sum = (key: "input_rows" | "new" | "ignored" | "quarantined"): number =>
    committed.reduce((all, one) => all + one[key], 0);
  return (
    `\n${plural(summaries.length + unread, "file")} in ${seconds.toFixed(1)} s: ${states.join(", ")}.\n` +
    `${plural(sum("input_rows"), "row")} committed: ${plural(sum("new"), "new event")}, ${formatCount(sum("ignored"))} ignored, ` +
    `${plural(sum("quarantined"), "row")} quarantined.\n`
  );
}
