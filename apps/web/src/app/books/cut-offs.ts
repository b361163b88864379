// The days that an export may go up to.

import { addMonths, laterDay, NO_DAY_YET } from "@countonce/pipeline-core/display";

const MONTHS_OFFERED = 24;

export interface CutOffs {
  /** An export goes at least as far as the last one. */
  earliest: string;
  latest: string;
  usual: string;
  /** The ends of the whole months, and the last closed day. The latest comes first. */
  offered: string[];
}

interface Progress {
  today: string;
  closedThrough: string | null;
  exportedThrough: string | undefined;
  starts: string | undefined;
}

export function cutOffsOf({ today, closedThrough, exportedThrough, starts }: Progress): CutOffs {
  const earliest = exportedThrough ?? starts ?? NO_DAY_YET;
  const monthEnds = Array.from({ length: MONTHS_OFFERED }, (_, back) => addMonths(today, -back, 0));
  const usual =
    closedThrough && closedThrough >= earliest ? closedThrough : laterDay(addMonths(today, 0, 0), earliest);
  const offered = [...new Set([usual, exportedThrough ?? usual, ...monthEnds])].filter(
    (day) => day >= earliest,
  );
  return { earliest, latest: laterDay(today, earliest), usual, offered: offered.sort().reverse() };
}
