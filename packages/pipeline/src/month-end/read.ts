// The steps of a month end. The first five hold all that a close would ask a note for, so the two cannot disagree.

import type { Database } from "@countonce/db";
import {
  type Close,
  readBooks,
  readClosedThrough,
  readCloses,
  readOverlaps,
  readReportChoices,
} from "@countonce/db/reads";
import { inSnapshot } from "@countonce/db/writes";
import {
  type Actor,
  addDays,
  addMonths,
  earlierDay,
  nameOfClose,
  ofWhom,
  overDoubts,
  sourceIfSample,
} from "@countonce/pipeline-core";
import { readStandingExports } from "../books/journals.ts";
import {
  type DaysToClose,
  filtersOf,
  lastDayOf,
  readDaysToClose,
  readMonths,
  whyNotEnded,
} from "../operations/days-to-close.ts";
import { reviewFindings } from "../reconcile/review.ts";
import type { ReportRow } from "../report/read.ts";
import { readChecklist } from "./checklist.ts";
import { readExportStep } from "./export-step.ts";
import { type Step, stepOf } from "./step.ts";

export interface MonthEnd extends DaysToClose {
  period: string;
  /** The report of those days, by month. Null while two sources may state the same money. */
  rows: ReportRow[] | null;
  /** The standing close that took in its last day. */
  close: Close | null;
  hasEnded: boolean;
  /** The number of the first standing export that goes as far. */
  export: number | null;
  /** Whether an export up to its last day would be made now. */
  canExport: boolean;
  steps: Step[];
}

function closeStep(period: string, ofSample: boolean, close: Close | null, notEnded: string | null): Step {
  if (close) {
    const along =
      nameOfClose(close.through) === period ? "" : `, together with ${nameOfClose(close.through)}`;
    return stepOf("close", {}, ["done", `Closed by ${close.closed_by}${along}${overDoubts(close.doubts)}.`]);
  }
  const task = {
    title: `${period}${ofWhom(ofSample)} is open`,
    message:
      notEnded ??
      "Once it is closed its report never changes. A later correction is an adjustment in the next month.",
    path: null,
    command: notEnded ? null : `period close ${period}${ofSample ? " --sample" : ""}`,
  };
  return stepOf("close", { tasks: [task] }, ["left", ""]);
}

/** `period` is a month or a day, as a close takes it. */
export async function readMonthEnd(
  db: Database,
  period: string,
  { ofSample, reader }: { ofSample: boolean; reader: Actor },
): Promise<MonthEnd> {
  const through = lastDayOf(period);
  await reviewFindings(db);
  const notEnded = await whyNotEnded(db, through, ofSample);
  const [overlap] = ofSample ? [] : await readOverlaps(db);
  const { days, close, rows, steps } = await inSnapshot(db, async (tx) => {
    const days = await readDaysToClose(tx, through, ofSample);
    const standing = (await readCloses(tx, ofSample)).filter(({ reopened_at }) => !reopened_at);
    const rows = overlap ? null : await readMonths(tx, filtersOf(days));
    const close = standing.findLast((one) => one.through >= through) ?? null;
    return { days, close, rows, steps: await readChecklist({ db, tx, reader, days, close }, rows) };
  });
  const name = nameOfClose(through);
  const { step, ...exporting } = await readExportStep(db, through, ofSample, Boolean(close));
  return {
    ...days,
    ...exporting,
    period: name,
    rows,
    close,
    hasEnded: !notEnded,
    steps: [...steps, closeStep(name, ofSample, close, notEnded), step],
  };
}

/** The month to work on: a closed one that the books still lack, or else the one after it. With no close yet, the latest that has ended. */
export async function readDueMonth(db: Database, ofSample: boolean, today: string): Promise<string> {
  const [closed, { last_day }, books, [exported]] = await Promise.all([
    readClosedThrough(db, ofSample),
    readReportChoices(db, sourceIfSample(ofSample)),
    readBooks(db, ofSample),
    readStandingExports(db, ofSample),
  ]);
  const latest = earlierDay(addMonths(today, 0, 0), last_day ?? today);
  if (!closed) return latest.slice(0, 7);
  const awaitsExport = books && (exported?.through ?? books.books.starts ?? "") < closed;
  return awaitsExport || latest <= closed ? nameOfClose(closed) : addDays(closed, 1).slice(0, 7);
}
