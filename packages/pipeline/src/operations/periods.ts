import type { Database } from "@countonce/db";
import { readClosedThrough, readCloses, readFindingsToDecide, requireSummable } from "@countonce/db/reads";
import {
  acceptWithClose,
  cutOffIfStalled,
  insertClose,
  markAccepted,
  markReopened,
  readAcceptedWithClose,
  recordAction,
  type Transaction,
} from "@countonce/db/writes";
import {
  type Actor,
  addDays,
  type Concern,
  CountonceError,
  describeConcern,
  NO_DAY_YET,
  nameOfClose,
  ofWhom,
  overDoubts,
  requireRight,
  sourceIfSample,
  whyNotClosed,
} from "@countonce/pipeline-core";
import { compareMonths, describeReportChanges } from "@countonce/pipeline-core/display";
import { readObstaclesIn } from "../attention/index.ts";
import { betweenCommits } from "../commit/between-commits.ts";
import { nextCommitNumber } from "../commit/change-totals.ts";
import { inConfirmedRepair } from "../commit/repair.ts";
import { describeAwaitedPayouts } from "../payouts/awaited.ts";
import { reviewFindings, reviewFindingsIn } from "../reconcile/review.ts";
import type { ReportRow } from "../report/read.ts";
import type { Confirmable, Confirmation, ConfirmOptions } from "./confirm.ts";
import {
  filtersOf,
  lastDayOf,
  readDaysToClose,
  readFindingsOfClose,
  readMonths,
  whyNotEnded,
} from "./days-to-close.ts";
import { type ListedFinding, listFinding, recordFindings } from "./findings.ts";
import { requireNote } from "./note.ts";
import { verifyDays } from "./verify.ts";

export interface PeriodOptions extends ConfirmOptions {
  actor: Actor;
  note?: string | undefined;
  /** The sample's periods are apart from all others, so that trying this out closes nothing real. */
  ofSample?: boolean | undefined;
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
  /** The open findings of those days, which it accepts. */
  findings: ListedFinding[];
  /** In words, the payouts whose days the bank's statements do not cover yet. They do not stop it. */
  awaited: string[];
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
  /** Those that the close accepted, which are open again. */
  findings: ListedFinding[];
}

const nameOf = (through: string, ofSample: boolean): string => `${nameOfClose(through)}${ofWhom(ofSample)}`;

function changePeriods<Result extends object>(
  db: Database,
  operation: string,
  options: ConfirmOptions,
  work: (tx: Transaction, confirmation: Confirmation) => Promise<Result>,
): Promise<Confirmable<Result>> {
  return inConfirmedRepair<Result>(db, operation, options, async ({ tx }, confirmation) => {
    await cutOffIfStalled(tx);
    return betweenCommits(tx, confirmation.preview, () => work(tx, confirmation));
  });
}

/** Webhooks that queue up behind those that were shown to be waiting are no new doubt. */
function basisOfDoubt({ kind, source, fingerprint }: Concern): unknown {
  return [kind, source, kind === "waiting_webhooks" || fingerprint];
}

const idsOf = (findings: ListedFinding[]): number[] => findings.map(({ id }) => id);

function stillOpen(through: string, doubts: Concern[]): CountonceError {
  const listed = doubts.map(describeConcern).join(", ");
  return new CountonceError(
    "usage",
    `${nameOfClose(through)} was not closed, because ${whyNotClosed(doubts)}: ${listed}. Deal with that, or accept it with a note.`,
  );
}

/** Closes every day up to the end of a month, or up to a day, for all sources. Later changes to them are adjustments. */
export async function closePeriod(
  db: Database,
  period: string,
  options: PeriodOptions,
): Promise<Confirmable<Closing>> {
  requireRight(options.actor, "close");
  const { actor, ofSample = false } = options;
  const through = lastDayOf(period);
  const note =
    options.note?.trim() || (options.accept && !options.preview) ? requireNote(options.note) : null;
  const notEnded = await whyNotEnded(db, through, ofSample);
  if (notEnded) throw new CountonceError("usage", notEnded);
  if (!ofSample) await requireSummable(db, undefined);
  await verifyDays(db, { from: (await readClosedThrough(db, ofSample)) ?? NO_DAY_YET, to: through }, actor);
  // A preview is rolled back, so a finding that its own review made would have another number in the close.
  await reviewFindings(db);
  return changePeriods(db, "close", options, async (tx, { preview, covers }) => {
    const before = await readClosedThrough(tx, ofSample);
    if (before !== null && before >= through)
      throw new CountonceError(
        "usage",
        `${nameOfClose(through)} is closed already: every day up to ${before} is.`,
      );
    const days = await readDaysToClose(tx, through, ofSample);
    const { from } = days;
    await reviewFindingsIn(tx);
    const doubts = await readObstaclesIn(db, tx, filtersOf(days), ofSample);
    const bar = doubts.find(({ close }) => close === "refuses");
    if (bar)
      throw new CountonceError(
        "usage",
        `${nameOfClose(through)} cannot be closed, because ${describeConcern(bar)}, and a close would fix a wrong figure for good. ${bar.message}`,
      );
    const findings = (await readFindingsOfClose(tx, days, "open")).map(listFinding);
    const awaited = await describeAwaitedPayouts(tx, through, ofSample);
    const rows = await readMonths(tx, filtersOf(days));
    covers([ofSample, from, through, rows, doubts.map(basisOfDoubt), findings]);
    if (!preview) {
      if (doubts.length > 0 && !options.accept) throw stillOpen(through, doubts);
      const name = nameOf(through, ofSample);
      const accepted = doubts.map(describeConcern);
      await recordFindings(tx, findings, actor, note, (finding) => `accepted ${finding} to close ${name}`);
      await recordAction(tx, { actor, description: `closed ${name}${overDoubts(accepted)}`, note });
      const close = await insertClose(tx, ofSample, through, {
        commit: await nextCommitNumber(tx),
        actor: actor.name,
        note,
        doubts: accepted,
      });
      await acceptWithClose(tx, idsOf(findings), close);
    }
    return { period: nameOfClose(through), from, through, doubts, findings, awaited, rows };
  });
}

/** Drops the latest close. Naming its period makes sure that it is the one that was meant. */
export async function reopenPeriod(
  db: Database,
  period: string | undefined,
  options: PeriodOptions,
): Promise<Confirmable<Reopening>> {
  requireRight(options.actor, "close");
  const { actor, ofSample = false } = options;
  const note = options.preview ? "" : requireNote(options.note);
  const named = period === undefined ? undefined : lastDayOf(period);
  return changePeriods(db, "reopening", options, async (tx, { preview, covers }) => {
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
    await reviewFindingsIn(tx);
    const findings = (await readFindingsToDecide(tx, await readAcceptedWithClose(tx, latest.id))).map(
      listFinding,
    );
    const opened = { from: earlier && addDays(earlier.through, 1), source: sourceIfSample(ofSample) };
    const before = await readMonths(tx, opened);
    await markReopened(tx, latest.id, {
      commit: preview ? 0 : await nextCommitNumber(tx),
      actor: actor.name,
      note,
    });
    const after = await readMonths(tx, opened);
    // Each figure counts by how much it changes, so that the orders of open days may go on arriving.
    covers([latest.id, describeReportChanges(compareMonths(before, after)), findings]);
    if (!preview) {
      const name = nameOf(latest.through, ofSample);
      await markAccepted(tx, idsOf(findings), actor.name, null);
      await recordFindings(tx, findings, actor, note, (finding) => `reopened ${finding} with ${name}`);
      await recordAction(tx, { actor, description: `reopened ${name}`, note });
    }
    return { period: nameOfClose(latest.through), closed_through, before, after, findings };
  });
}
