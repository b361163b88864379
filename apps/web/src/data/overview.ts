import type { Database } from "@countonce/db";
import {
  type DayChange,
  readDailySeries,
  readDeliveries,
  readOverlaps,
  readRevisions,
  readRunCounts,
  type SeriesPoint,
  type SourceDeliveries,
} from "@countonce/db/reads";
import { readConcerns } from "@countonce/pipeline/attention";
import { LISTS, type Page, type RunRow, readPage } from "@countonce/pipeline/lists";
import { readYesterday } from "@countonce/pipeline/reconcile";
import type { Actor, Concern, RunStatus } from "@countonce/pipeline-core";
import { type Verdict, verdictOn } from "../rules/verdict.ts";
import { readTotalsSource } from "./totals-source.ts";

interface Overview {
  source: string | undefined;
  /** A source other than the sample has delivered. */
  real: boolean;
  deliveries: SourceDeliveries[];
  counts: Map<RunStatus, number>;
  concerns: Concern[];
  /** Null until a source of the user's own has sales. */
  verdict: Verdict | null;
  points: SeriesPoint[];
  revisions: DayChange[];
  recent: Page<RunRow>;
}

/** What the overview shows. Its chart has at most so many `channels`. */
export async function readOverview(db: Database, reader: Actor, channels: number): Promise<Overview> {
  const [source, delivered, overlaps] = await Promise.all([
    readTotalsSource(db, {}),
    readDeliveries(db),
    readOverlaps(db),
  ]);
  // Sources that overlap would count their shared orders twice in a chart of all sources.
  const isSummable = source !== undefined || overlaps.length === 0;
  // The sample's faults are deliberate, so they show only until a real source delivers.
  const real = delivered.some(({ is_sample }) => !is_sample);
  const deliveries = delivered.filter(({ is_sample }) => !(real && is_sample));
  const [counts, concerns, { sources, lastDay }, points, revisions, recent] = await Promise.all([
    readRunCounts(db, { hours: "24", real, routine: "hide" }),
    readConcerns(db, reader),
    readYesterday(db),
    isSummable ? readDailySeries(db, { source }, { days: 30, channels }) : [],
    readRevisions(db, source, 5),
    readPage(db, LISTS.runs, { real, routine: "hide" }, { limit: 8 }),
  ]);
  const verdict = lastDay ? verdictOn(sources, lastDay) : null;
  return { source, real, deliveries, counts, concerns, verdict, points, revisions, recent };
}
