import type { ConflictRow } from "@countonce/pipeline/lists";
import type { DryConflict } from "@countonce/pipeline/operations";
import {
  CONFLICT_ADVICE,
  type CutFileNote,
  formatCount,
  harmfulCut,
  printable,
  SECOND_Z_REPORT,
  type Summary,
  shortId,
} from "@countonce/pipeline-core/display";
import { firstLines } from "./table.ts";

export const CONFLICTS_SHOWN = 10;
const DIFFERENCES_SHOWN = 8;
const VALUE_WIDTH = 200;

function describeStanding(conflict: ConflictRow | DryConflict): string {
  const { standing_run_id: run, standing_file_name: file, standing_line: line } = conflict;
  if (run !== null) return `the ledger (run ${run}, ${file} line ${line})`;
  const isEarlier = "standing_in_earlier_file" in conflict && conflict.standing_in_earlier_file;
  return isEarlier ? `${file} line ${line}` : `line ${line} of this file`;
}

function describeConflict(conflict: ConflictRow | DryConflict): string[] {
  const show = (value: string | null): string =>
    value === null
      ? "(absent)"
      : JSON.stringify(value.length > VALUE_WIDTH ? `${value.slice(0, VALUE_WIDTH)}…` : value);
  const line = ({ field, standing, delivered }: ConflictRow["differences"][number]): string =>
    `${field}: was ${show(standing)}, now ${show(delivered)}`;
  return [
    `Event ${conflict.event_id} on line ${conflict.line} differs from ${describeStanding(conflict)}:`,
    ...firstLines(conflict.differences, DIFFERENCES_SHOWN, "difference", line).map((text) => `  ${text}`),
  ].map(printable);
}

export function describeConflicts(
  conflicts: (ConflictRow | DryConflict)[],
  opening: string,
  count: number,
  rest: string,
): string[] {
  const ids = count === 1 ? "1 event id has" : `${formatCount(count)} event ids have`;
  return [
    `${opening}: ${ids} more than one payload.`,
    "",
    ...conflicts.slice(0, CONFLICTS_SHOWN).flatMap(describeConflict),
    ...(conflicts.length > CONFLICTS_SHOWN ? [rest] : []),
  ];
}

/** Says that an earlier file was a cut copy of this one, and gives the one command that puts that right. */
export function describeCut({ run_id, conflicts }: Summary, cut: CutFileNote): string[] {
  return conflicts > 0
    ? [
        `${printable(cut.message)} To replace what it stated with this whole file:`,
        `  countonce settle ${run_id} --take --note "Run ${cut.run_id} was cut short"`,
      ]
    : [
        `${printable(cut.message)} To withdraw that row, and nothing that this file has too:`,
        `  countonce revert ${shortId(cut.batch_id)}`,
      ];
}

/** `conflicts` holds up to one more than are shown, which tells whether there are others. */
export function describeRejection(summary: Summary, conflicts: ConflictRow[]): string[] {
  const rest = `The rest are listed by: countonce conflicts --run ${summary.run_id}`;
  const listing = [...describeConflicts(conflicts, "Nothing was loaded", summary.conflicts, rest), ""];
  const cut = harmfulCut(summary);
  if (cut && conflicts.every((conflict) => conflict.standing_run_id === cut.run_id))
    return [...listing, ...describeCut(summary, cut)];
  return [
    ...listing,
    ...(conflicts[0]?.is_known_by_day ? SECOND_Z_REPORT : CONFLICT_ADVICE).split("\n"),
    "To load the rest of the file now, and quarantine the rows that differ:",
    `  countonce replay ${shortId(summary.batch_id ?? "")} --on-conflict quarantine-row`,
    "To decide which payload counts (--keep the standing one, or --take the delivered one) and load the rest:",
    `  countonce settle ${summary.run_id} --keep --note "why"`,
  ];
}
