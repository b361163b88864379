import type { Database } from "@countonce/db";
import {
  readDailySeries,
  readDeliveries,
  readOnlySampleIsLoaded,
  readOverlaps,
  readRevisions,
  readRunCounts,
} from "@countonce/db/reads";
import { readConcerns } from "@countonce/pipeline/attention";
import { LISTS, readPage } from "@countonce/pipeline/lists";
import { readYesterday } from "@countonce/pipeline/reconcile";
import { type Actor, SAMPLE_SOURCE } from "@countonce/pipeline-core";
import { verdictOn } from "../rules/verdict.ts";

/** What the overview shows. Its chart has at most so many `channels`. */
export async function readOverview(db: Database, reader: Actor, channels: number) {
  const [onlySample, delivered, overlaps] = await Promise.all([
    readOnlySampleIsLoaded(db),
    readDeliveries(db),
    readOverlaps(db),
  ]);
  const source = onlySample ? SAMPLE_SOURCE : undefined;
  // The sample's faults are deliberate, so they show only until a real source delivers.
  const real = delivered.some(({ is_sample }) => !is_sample);
  const deliveries = delivered.filter(({ is_sample }) => !(real && is_sample));
  const [counts, concerns, { sources, lastDay }, points, revisions, recent] = await Promise.all([
    readRunCounts(db, { hours: "24", real, routine: "hide" }),
    readConcerns(db, reader),
    readYesterday(db),
    source || overlaps.length === 0 ? readDailySeries(db, { source }, { days: 30, channels }) : [],
    readRevisions(db, source, 5),
    readPage(db, LISTS.runs, { real, routine: "hide" }, { limit: 8 }),
  ]);
  const verdict = lastDay ? verdictOn(sources, lastDay) : null;
  return { source, real, deliveries, counts, concerns, verdict, points, revisions, recent };
}
