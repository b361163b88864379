import type { Summary } from "./summary.ts";

/** Something that a run noticed, which its counts do not show. The message may quote the file. */
export type RunNote =
  /** A row of totals, and whether it agreed. */
  | { kind: "total_row"; message: string }
  /** The run brought the rest of an order, and put the part that had counted in its place into quarantine. */
  | { kind: "part_withdrawn"; message: string }
  /** A replay left out a fix whose row has gone, or was decided otherwise. */
  | { kind: "stale_fix"; message: string }
  | CutFileNote;

/** An earlier file is the start of this one. */
export interface CutFileNote {
  kind: "cut_file";
  message: string;
  run_id: number;
  batch_id: string;
  mid_row: boolean;
}

/** The earlier, cut copy of a run's file, if it left something wrong behind. */
export function harmfulCut({ notes, conflicts, replay }: Summary): CutFileNote | undefined {
  return notes
    .filter((note) => note.kind === "cut_file")
    .find(({ mid_row }) => conflicts > 0 || (mid_row && !replay));
}

/** Whether the run put anything into quarantine, from its own file or from the ledger. */
export function quarantinedAny({ quarantined, notes }: Pick<Summary, "quarantined" | "notes">): boolean {
  return quarantined > 0 || notes.some((note) => note.kind === "part_withdrawn");
}
