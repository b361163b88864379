import type { Database } from "@countonce/db";
import {
  readDeliveries,
  readOnlySampleIsLoaded,
  readRunCounts,
  type SourceDeliveries,
} from "@countonce/db/reads";
import { readConcerns } from "@countonce/pipeline/attention";
import { type Headline, readHeadline } from "@countonce/pipeline/overview";
import {
  type Actor,
  type Concern,
  type RunStatus,
  SAMPLE_SHOPS,
  SAMPLE_SOURCE,
} from "@countonce/pipeline-core";

interface Overview extends Headline {
  /** The sample's source whose sales are shown, until a real one has some. */
  sample: string | undefined;
  /** A source other than the sample has delivered. */
  real: boolean;
  deliveries: SourceDeliveries[];
  counts: Map<RunStatus, number>;
  concerns: Concern[];
}

export async function readOverview(db: Database, reader: Actor): Promise<Overview> {
  const [isOnlySample, delivered] = await Promise.all([readOnlySampleIsLoaded(db), readDeliveries(db)]);
  const hasShops = delivered.some(({ source }) => source === SAMPLE_SHOPS);
  const sample = isOnlySample ? (hasShops ? SAMPLE_SHOPS : SAMPLE_SOURCE) : undefined;
  // The sample's faults are deliberate, so they show only until a real source delivers.
  const real = delivered.some(({ is_sample }) => !is_sample);
  const deliveries = delivered.filter(({ is_sample }) => !(real && is_sample));
  const [headline, concerns, counts] = await Promise.all([
    readHeadline(db, sample),
    readConcerns(db, reader),
    readRunCounts(db, { hours: "24", real, routine: "hide" }),
  ]);
  return { ...headline, sample, real, deliveries, counts, concerns };
}
