import type { Database } from "@countonce/db";
import {
  readClosedThrough,
  readCloses,
  readSources,
  readSourcesInSum,
  requireSummable,
} from "@countonce/db/reads";
import {
  acceptOpenOnDays,
  cutOffIfStalled,
  insertClose,
  markReopened,
  recordAction,
  type Transaction,
} from "@countonce/db/writes";
import {
  type Actor,
  addDays,
  type Concern,
  CountonceError,
  dayZoneOf,
  describeConcern,
  describeDayZone,
  nameOfClose,
  periodAround,
  quote,
  requireRight,
  SAMPLE_SHOPS,
} from "@countonce/pipeline-core";
import { readDoubtsIn } from "../attention/index.ts";
import { betweenCommits } from "../commit/between-commits.ts";
import { nextCommitNumber } from "../commit/change-totals.ts";
import { inRepair } from "../commit/repair.ts";
import { reviewFindingsIn } from "../reconcile/review.ts";
import { type ReportRow, readReportIn } from "../report/read.ts";
import { requireNote } from "./note.ts";
import { verifyDays } from "./verify.ts";

export interface PeriodOptions {
  actor: Actor;
  note?: string | undefined;
  /** The sample's periods are apart from all others, so that trying this out closes nothing real. */
  ofSample?: boolean | undefined;
  preview: boolean;
  /** Closes over the doubts that need a note, and accepts the findings. It needs a note. */
  accept?: boolean | undefined;
}

export interface Closing {
  period: string;
  /** The first day that it closes, unless it is the first close. */
  from: string | null;
  through: string;
  /** What is still open about those days. */
  doubts: Concern[];
  /** The report of those days, by month. */
  rows: ReportRow[];
}

export interface Reopening {
  period: string;
  /** The last day that is still closed. */
  closed_through: string | null;
  /** By month, from the first day that it opens. */
  before: ReportRow[];
  after: ReportRow[];
}

const nameOf = (through: string, ofSample: boolean): string =>
  `${nameOfClose(through)}${ofSample ? " of the sample" : ""}`;

function lastDayOf(period: string): string {
  const day = /^\d{4}-\d\d$/.test(period) ? `${period}-01` : period;
  const isReal =
    /^[1-9]\d{3}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day)) && addDays(day, 0) === day;
  if (!isReal)
    throw new CountonceError(
      "usage",
      `${quote(period)} is not a month such as 2026-03, or a day such as 2026-03-31.`,
    );
  return day === period ? day : periodAround(day, "month").to;
}

async function requireEnded(db: Database, through: string, used: string[]): Promise<void> {
  const readings = (await readSources(db))
    .filter(({ name }) => used.includes(name))
    .map(({ settings }) => settings.reading);
  const open = (readings.length > 0 ? readings : [{}]).find(
    (reading) => dayZoneOf(reading).dateAt(Date.now()) <= through,
  );
  if (open)
    throw new CountonceError(
      "usage",
      `${nameOfClose(through)} has not ended yet in ${describeDayZone(open)}, so it cannot be closed.`,
    );
}

function changePeriods<Result>(
  db: Database,
  { preview }: PeriodOptions,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  return inRepair(db, { preview }, async ({ tx }) => {
    await cutOffIfStalled(tx);
    return betweenCommits(tx, preview, () => work(tx));
  });
}

async function monthsOf(
  tx: Transaction,
  ofSample: boolean,
  after: string | null,
  to?: string,
): Promise<ReportRow[]> {
  const days = { from: after ? addDays(after, 1) : undefined, to };
  return (
    await readReportIn(tx, {
      by: "month",
      yearStarts: 1,
      per: [],
      where: {},
      ...days,
      source: ofSample ? SAMPLE_SHOPS : undefined,
    })
  ).rows;
}

function stillOpen(through: string, doubts: Concern[]): CountonceError {
  const listed = doubts.map(describeConcern).join(", ");
  return new CountonceError(
    "usage",
    `${nameOfClose(through)} was not closed, because it may be incomplete: ${listed}. Deal with that, or accept it with a note.`,
  );
}

/** Closes every day up to the end of a month, or up to a day, for all sources. Later changes to them are adjustments. */
export async function closePeriod(db: Database, period: string, options: PeriodOptions): Promise<Closing> {
  requireRight(options.actor, "close");
  const { actor, ofSample = false, preview } = options;
  const through = lastDayOf(period);
  const note = options.note?.trim() || (options.accept && !preview) ? requireNote(options.note) : null;
  const used = ofSample
    ? []
    : (await readSourcesInSum(db)).filter(({ is_used }) => is_used).map(({ name }) => name);
  await requireEnded(db, through, used);
  if (!ofSample) await requireSummable(db, undefined);
  await verifyDays(db, { from: (await readClosedThrough(db, ofSample)) ?? "0001-01-01", to: through }, actor);
  return changePeriods(db, options, async (tx) => {
    const before = await readClosedThrough(tx, ofSample);
    if (before !== null && before >= through)
      throw new CountonceError(
        "usage",
        `${nameOfClose(through)} is closed already: every day up to ${before} is.`,
      );
    const from = before && addDays(before, 1);
    await reviewFindingsIn(tx);
    const picked = { from: from ?? undefined, to: through, source: ofSample ? SAMPLE_SHOPS : undefined };
    const doubts = (await readDoubtsIn(db, tx, picked)).filter(({ close }) => close !== null);
    const bar = doubts.find(({ close }) => close === "refuses");
    if (bar)
      throw new CountonceError(
        "usage",
        `${nameOfClose(through)} cannot be closed, because ${describeConcern(bar)}, and a close would fix a wrong figure for good. ${bar.message}`,
      );
    if (!preview) {
      if (doubts.length > 0 && !options.accept) throw stillOpen(through, doubts);
      if (note && options.accept)
        await acceptOpenOnDays(tx, ofSample, { from: from ?? "0001-01-01", to: through }, actor.name, note);
      await recordAction(tx, {
        actor,
        sourceId: null,
        description: `closed ${nameOf(through, ofSample)}`,
        note,
      });
      await insertClose(tx, ofSample, through, {
        commit: await nextCommitNumber(tx),
        actor: actor.name,
        note,
      });
    }
    return {
      period: nameOfClose(through),
      from,
      through,
      doubts,
      rows: await monthsOf(tx, ofSample, before, through),
    };
  });
}

/** Drops the latest close. Naming its period makes sure that it is the one that was meant. */
export async function reopenPeriod(
  db: Database,
  period: string | undefined,
  options: PeriodOptions,
): Promise<Reopening> {
  requireRight(options.actor, "close");
  const { actor, ofSample = false, preview } = options;
  const note = preview ? "" : requireNote(options.note);
  const named = period === undefined ? undefined : lastDayOf(period);
  return changePeriods(db, options, async (tx) => {
    const [latest, earlier] = (await readCloses(tx, ofSample)).filter(
      ({ reopened_at }) => reopened_at === null,
    );
    if (!latest) throw new CountonceError("usage", "No period is closed.");
    if (named && named !== latest.through)
      throw new CountonceError(
        "usage",
        `Only the latest close can be reopened, and that is ${nameOfClose(latest.through)}. Nothing was changed.`,
      );
    const closed_through = earlier?.through ?? null;
    const before = await monthsOf(tx, ofSample, closed_through);
    if (!preview)
      await recordAction(tx, {
        actor,
        sourceId: null,
        description: `reopened ${nameOf(latest.through, ofSample)}`,
        note,
      });
    await markReopened(tx, latest.id, {
      commit: preview ? 0 : await nextCommitNumber(tx),
      actor: actor.name,
      note,
    });
    return {
      period: nameOfClose(latest.through),
      closed_through,
      before,
      after: await monthsOf(tx, ofSample, closed_through),
    };
  });
}
