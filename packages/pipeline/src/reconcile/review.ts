// Brings the findings up to date with the commits since the last review. It follows a commit and is no part of it,
// since a finding depends on two sources that commit side by side.

import { type Database, explainError, mayOnlyRead } from "@countonce/db";
import {
  readChannelsMoved,
  readDayAccounts,
  readDayFigures,
  readDaysMoved,
  readDaysOfOrders,
  readEdgeDay,
  readNumberRanges,
  readOrderOfDay,
} from "@countonce/db/reads";
import {
  ALL_FINDINGS,
  addFindings,
  beginFindings,
  cutOffIfStalled,
  inTransaction,
  isWorthScanning,
  judgedFindings,
  lockReviews,
  type OrderCheck,
  type Queryable,
  recordPayoutFailure,
  recordReviewFailure,
  replaceFindings,
  rewriteNumberRanges,
  storeReview,
  type Transaction,
  tuneForBatch,
} from "@countonce/db/writes";
import {
  addDays,
  comparedAccounts,
  DAYS_AROUND_GAP,
  DAYS_OF_HISTORY,
  type Days,
  DECIDING_DAYS,
  explainedBy,
  findGaps,
  type JudgingTerms,
  judgeAccounts,
  judgeDays,
  NO_LAST_DAY,
  periodAround,
  type Side,
  type Silence,
  standAlone,
  tenderFindings,
} from "@countonce/pipeline-core";
import { log } from "../log.ts";
import { readPayoutsDue } from "../payouts/due.ts";
import { reviewPayouts } from "../payouts/review.ts";
import { readSide } from "./cash-up.ts";
import { type Checked, type Due, readDue, readDueTimes, versionsOf } from "./due.ts";
import { yesterdayOf } from "./grid.ts";
import { reviewOrders } from "./review-orders.ts";
import {
  daysMoved,
  type Ends,
  endsOf,
  type ReadTenderCheck,
  readTenderChecks,
  readTenderComparisons,
  referring,
  termsOf,
} from "./tender-checks.ts";

/** The days whose gaps may depend on these, as a few stretches. */
function stretchesAround(days: string[]): Days[] {
  const stretches: Days[] = [];
  for (const day of [...new Set(days)].sort()) {
    const { from, to } = widened({ from: day, to: day }, DAYS_AROUND_GAP);
    const last = stretches.at(-1);
    if (last && from <= addDays(last.to, 1)) last.to = to;
    else stretches.push({ from, to });
  }
  return stretches;
}

const widened = ({ from, to }: Days, days: number): Days => ({
  from: addDays(from, -days),
  to: addDays(to, days),
});

/**
 * A sale on 10 March may cut short a silence that began on 10 February, or end months with no sales at all. So judging
 * starts with the month of the last sale that is over DECIDING_DAYS before the first change.
 */
async function firstDayToJudge(tx: Transaction, source: number, changed: string[]): Promise<string> {
  const before = addDays(changed.toSorted()[0] ?? NO_LAST_DAY, -DECIDING_DAYS);
  return periodAround((await readEdgeDay(tx, source, "last", before)) ?? before, "month").from;
}

/**
 * Adds the findings about each day from `terms.from` on, other than gaps. It reads four or five months, so with `moved` it
 * keeps to the channels that moved, if it can. Returns the long silences, and those channels if it did.
 */
async function reviewDays(
  tx: Transaction,
  source: number,
  checks: OrderCheck[],
  tenders: ReadTenderCheck[],
  terms: Omit<JudgingTerms, "firstDay">,
  moved?: { channels: string[]; days: string[] },
): Promise<{ silences: Silence[]; channels: string[] | undefined }> {
  const channels = moved?.channels;
  const history = addDays(terms.from, -DAYS_OF_HISTORY);
  const from = (await readEdgeDay(tx, source, "last", history)) ?? history;
  const ours = await readDayFigures(tx, source, { from, to: NO_LAST_DAY }, channels);
  if (moved && !standAlone(ours, { from, to: terms.lastDay ?? from }, moved.days))
    return reviewDays(tx, source, checks, tenders, terms);
  const byDay = [];
  for (const check of checks)
    byDay.push({
      ...check,
      figures: await readDayFigures(tx, check.id, { from: terms.from, to: NO_LAST_DAY }, channels),
    });
  const explanations: ReturnType<typeof explainedBy>[] = [];
  for (const check of tenders) {
    const compared = await readTenderComparisons(
      tx,
      source,
      check,
      { from: terms.from, to: NO_LAST_DAY },
      channels,
    );
    await addFindings(tx, tenderFindings(check, compared));
    explanations.push(explainedBy(check, compared));
  }
  const firstDay = (await readEdgeDay(tx, source, "first")) ?? NO_LAST_DAY;
  const isJudged = ({ channel }: Silence): boolean => channels?.includes(channel) ?? true;
  const { findings, silences } = judgeDays(ours, byDay, {
    ...terms,
    firstDay,
    known: terms.known.filter(isJudged),
    isExplained: (day, channel) => explanations.some((explains) => explains(day, channel)),
  });
  for (const finding of findings)
    if (finding.stray_day) finding.reference = await readOrderOfDay(tx, source, finding.stray_day);
  await addFindings(tx, findings);
  return { silences: [...terms.known.filter((silence) => !isJudged(silence)), ...silences], channels };
}

interface CashUpCheck extends OrderCheck {
  ours: Side;
  theirs: Side;
}

/** The checks by day or channel that share the tax or a tender with their source. */
async function readCashUpChecks(
  tx: Transaction,
  { source, checks }: Checked,
  byDay: OrderCheck[],
): Promise<CashUpCheck[]> {
  const found: CashUpCheck[] = [];
  let ours: Side | undefined;
  for (const own of checks) {
    const check = byDay.find(({ id }) => id === own.id);
    const theirs = check && (await readSide(tx, own));
    if (!check || !theirs?.states.size) continue;
    ours ??= await readSide(tx, source);
    if (comparedAccounts(ours, theirs).length > 0) found.push({ ...check, ours, theirs });
  }
  return found;
}

/** Adds the findings about the tax and the tenders of each day from `from` on. */
async function reviewAccounts(
  tx: Transaction,
  source: number,
  checks: CashUpCheck[],
  from: string,
  channels: string[] | undefined,
): Promise<void> {
  if (checks.length === 0) return;
  const read = (id: number) => readDayAccounts(tx, id, { from, to: NO_LAST_DAY }, channels);
  const groups = await read(source);
  for (const { ours, theirs, ...check } of checks)
    await addFindings(
      tx,
      judgeAccounts(check, { ...ours, groups }, { ...theirs, groups: await read(check.id) }),
    );
}

async function reviewSource(tx: Transaction, { source, checks, review, commits }: Due): Promise<void> {
  const { id, settings } = source;
  const upTo = commits.reduce(
    (last, commit) => Math.max(last, commit.commit_number),
    review?.commit_number ?? 0,
  );
  await beginFindings(tx);
  if (settings.role === "check") {
    await replaceFindings(tx, id, ALL_FINDINGS, {});
    return storeReview(tx, {
      source_id: id,
      commit_number: upTo,
      terms: "",
      last_day: null,
      today: null,
      silences: [],
    });
  }
  const covering: OrderCheck[] = [];
  for (const check of checks) {
    const { against, reading } = check.settings;
    const firstDay = !reading.settles && (await readEdgeDay(tx, check.id, "first"));
    if (against && firstDay) covering.push({ ...referring(check), against, firstDay });
  }
  const tenders = await readTenderChecks(tx, { source, checks });
  const tendersByOrder = tenders.filter(({ against }) => against.by === "order");
  const byOrder = covering.filter(({ against }) => against.by === "order");
  const byDay = covering.filter((check) => !byOrder.includes(check));
  const hasOrders = byOrder.length + tendersByOrder.length > 0;
  const cashUps = await readCashUpChecks(tx, { source, checks }, byDay);
  // A tender that a file names for the first time is compared on the earlier days too.
  const terms = [
    versionsOf({ source, checks }),
    ...covering.map((check) => `${check.id} ${check.firstDay}`),
    ...cashUps.map((check) => `${check.id} ${comparedAccounts(check.ours, check.theirs).join(" ")}`),
    ...tenders.map(termsOf),
  ].join();
  // The second line has where each tender's check ended. When that moves, only what lies near it is judged again.
  const [earlierTerms, earlierEnds = "[]"] = review?.terms.split("\n") ?? [];
  const runs =
    earlierTerms !== terms || commits.some(({ is_whole }) => is_whole)
      ? "all"
      : commits.map((commit) => commit.id);
  const events = commits.reduce((sum, commit) => sum + commit.events, 0);
  const hasSequence = settings.reading.fields?.sequence !== undefined;
  // Looking up each order of a large batch takes longer than reading them all.
  const lookUps =
    runs !== "all" && (hasSequence || hasOrders) && !(await isWorthScanning(tx, id, events)) ? runs : "all";
  const lastDay = await readEdgeDay(tx, id, "last");

  const wereEnds: Ends[] = runs === "all" ? [] : JSON.parse(earlierEnds);
  const endsMoved = new Map(
    tenders.flatMap((check, i) => {
      const was = wereEnds[i];
      return was && (daysMoved(was, check).length > 0 || review?.last_day !== lastDay) ? [[check, was]] : [];
    }),
  );

  const numbered = hasSequence ? await readDaysOfOrders(tx, id, lookUps) : [];
  if (hasSequence) await rewriteNumberRanges(tx, id, numbered);
  const stretches = stretchesAround(numbered);
  for (const days of stretches) {
    const gaps = findGaps(await readNumberRanges(tx, id, widened(days, DAYS_AROUND_GAP)), days);
    await addFindings(
      tx,
      gaps.map((gap) => ({ ...gap, check_id: null })),
    );
  }

  const moved = await readDaysMoved(tx, [id, ...checks.map((check) => check.id)], runs);
  // The days after the latest are judged once a later one comes.
  const ends = [review?.last_day, lastDay].filter((day) => typeof day === "string");
  const from = await firstDayToJudge(tx, id, [
    ...moved,
    ...ends,
    ...[...endsMoved].flatMap(([check, was]) => daysMoved(was, check)),
  ]);
  const today = addDays(yesterdayOf(source), 1);
  const known = runs === "all" ? [] : (review?.silences ?? []);
  // A new last day or a new date concerns every channel, and so does a check of whole days.
  const isOfChannels =
    runs !== "all" &&
    review?.last_day === lastDay &&
    review.today === today &&
    endsMoved.size === 0 &&
    [...byDay, ...tenders].every(({ against }) => against.by !== "day");
  const { silences, channels } = await reviewDays(
    tx,
    id,
    byDay,
    tenders,
    { settings, from, lastDay, today, known },
    isOfChannels ? { channels: await readChannelsMoved(tx, runs), days: moved } : undefined,
  );
  await reviewAccounts(tx, id, cashUps, from, channels);

  const orders = lookUps === "all" ? "all" : hasOrders ? "changed" : "none";
  if (hasOrders) await reviewOrders(tx, source, lastDay, byOrder, tendersByOrder, lookUps, endsMoved);

  await replaceFindings(
    tx,
    id,
    runs === "all" ? ALL_FINDINGS : judgedFindings(stretches, from, channels, orders),
    await readDueTimes(tx, source),
  );
  await storeReview(tx, {
    source_id: id,
    commit_number: upTo,
    terms: `${terms}\n${JSON.stringify(tenders.map(endsOf))}`,
    last_day: lastDay,
    today,
    silences,
  });
}

/** Reviews one source, if it is still due now that this has the lock. */
async function reviewIfDue(tx: Transaction, source: number): Promise<void> {
  const own = (await readDue(tx)).find((one) => one.source.id === source);
  if (own) await reviewSource(tx, own);
}

/** One source's findings, or all payouts. */
interface Step {
  name: string;
  run(tx: Transaction): Promise<void>;
  /** Returns false if that failure is recorded already. */
  recordFailure(on: Queryable, message: string): Promise<boolean>;
}

const PAYOUTS: Step = { name: "payouts", run: (tx) => reviewPayouts(tx), recordFailure: recordPayoutFailure };

async function readSteps(on: Queryable): Promise<Step[]> {
  const steps = (await readDue(on)).map(
    ({ source: { id, name } }): Step => ({
      name,
      run: (tx) => reviewIfDue(tx, id),
      recordFailure: (on, message) => recordReviewFailure(on, id, message),
    }),
  );
  return (await readPayoutsDue(on))?.isDue ? [...steps, PAYOUTS] : steps;
}

/** It then shows as not checked, until a review succeeds. Workers try every few seconds, so a failure is logged once. */
async function noteFailure(on: Queryable, { name, recordFailure }: Step, error: unknown): Promise<void> {
  const { code, message } = explainError(error);
  const isNews = await recordFailure(on, message).catch(() => true);
  // A command's standard output is its result.
  if (isNews)
    log("warn", "The review of findings failed.", { source: name, code, error: message }, process.stderr);
}

export async function beginReview(tx: Transaction): Promise<void> {
  await Promise.all([tuneForBatch(tx), cutOffIfStalled(tx), lockReviews(tx)]);
}

/** It keeps the review's lock, so the findings stay as they are until the transaction ends. Each step has a savepoint. */
export async function reviewFindingsIn(tx: Transaction): Promise<void> {
  await beginReview(tx);
  for (const step of await readSteps(tx))
    await tx.transaction(step.run).catch((error: unknown) => noteFailure(tx, step, error));
}

/** Each step has a transaction, so one that fails stops no other. Does nothing for a role that may only read. */
export async function reviewFindings(db: Database): Promise<void> {
  for (const step of await readSteps(db))
    await inTransaction(db, async (tx) => {
      await beginReview(tx);
      await step.run(tx);
    }).catch(async (error: unknown) => {
      if (!mayOnlyRead(error)) await noteFailure(db, step, error);
    });
}

/** For whoever has just committed: that stands whatever becomes of this, and the next review makes up for it. */
export function reviewAfterCommit(db: Database): Promise<void> {
  return reviewFindings(db).catch((error: unknown) =>
    log(
      "warn",
      "The review of findings could not start.",
      { error: explainError(error).message },
      process.stderr,
    ),
  );
}
