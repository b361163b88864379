// Brings the findings up to date with the commits since the last review. It follows a commit and is no part of it,
// since a finding depends on two sources that commit side by side.

import { type Database, explainError, sqlState } from "@countonce/db";
import {
  readCommitsSince,
  readDayFigures,
  readDaysMoved,
  readDaysOfOrders,
  readDaysToJudge,
  readEdgeDay,
  readNumberRanges,
  readReviews,
  readSources,
  type Source,
} from "@countonce/db/reads";
import {
  addFindings,
  advanceReviews,
  beginFindings,
  type Commit,
  cutOffIfStalled,
  inTransaction,
  isWorthScanning,
  judgedFindings,
  lockReviews,
  matchOrders,
  noteChangedReferences,
  type OrderCheck,
  type Queryable,
  type Review,
  replaceFindings,
  rewriteNumberRanges,
  storeReview,
  type Transaction,
  tuneForBatch,
} from "@countonce/db/writes";
import {
  addDays,
  DAYS_AROUND_GAP,
  DAYS_OF_HISTORY,
  type Days,
  dayZoneOf,
  findGaps,
  judgeDays,
} from "@countonce/pipeline-core";

/** A source of sales, with the checks against it. */
export interface Checked {
  source: Source;
  checks: Source[];
}

export function checkedSources(sources: Source[]): Checked[] {
  return sources
    .filter(({ settings }) => settings.role !== "check")
    .map((source) => ({
      source,
      checks: sources.filter(({ settings }) => settings.against?.source === source.name),
    }));
}

/** Postgres's codes for a role without the privilege, and for a read-only session. */
const READ_ONLY = ["42501", "25006"];

interface Due extends Checked {
  review: Review | undefined;
  commits: Commit[];
}

const versionsOf = ({ source, checks }: Checked): string =>
  [source, ...checks].map(({ id, version }) => `${id}v${version}`).join(" ");

/** The sources whose findings may be out of date, and the last commit that this takes in. */
async function readDue(on: Queryable): Promise<{ due: Due[]; demoted: Review[]; upTo: number }> {
  const [sources, reviews] = await Promise.all([readSources(on), readReviews(on)]);
  const since = reviews.length > 0 ? Math.min(...reviews.map((review) => review.commit_number)) : 0;
  const recent = await readCommitsSince(on, since);
  const due = checkedSources(sources).flatMap((checked) => {
    const ids = [checked.source, ...checked.checks].map(({ id }) => id);
    const review = reviews.find(({ source_id }) => source_id === checked.source.id);
    const commits = recent.filter(({ source_id }) => ids.includes(source_id));
    return commits.length > 0 || !review?.terms.startsWith(`${versionsOf(checked)};`)
      ? { ...checked, review, commits }
      : [];
  });
  const demoted = reviews.filter(
    ({ source_id, terms }) =>
      terms !== "" && sources.find(({ id }) => id === source_id)?.settings.role === "check",
  );
  return { due, demoted, upTo: recent.reduce((last, commit) => Math.max(last, commit.commit_number), since) };
}

/** The days whose findings may depend on these, as a few stretches. */
function stretchesAround(days: string[], before: number): Days[] {
  const stretches: Days[] = [];
  for (const day of [...new Set(days)].sort()) {
    const [from, to] = [addDays(day, -before), addDays(day, DAYS_OF_HISTORY)];
    const last = stretches.at(-1);
    if (last && from <= addDays(last.to, 1)) last.to = to;
    else stretches.push({ from, to });
  }
  return stretches;
}

const widened = ({ from, to }: Days, before: number, after: number): Days => ({
  from: addDays(from, -before),
  to: addDays(to, after),
});

async function reviewSource(
  tx: Transaction,
  { source, checks, review, commits }: Due,
  upTo: number,
): Promise<void> {
  const { id, settings } = source;
  const covering: OrderCheck[] = [];
  for (const {
    id,
    settings: { against },
  } of checks) {
    const firstDay = await readEdgeDay(tx, id, "first");
    if (against && firstDay) covering.push({ id, against, firstDay });
  }
  const terms = `${versionsOf({ source, checks })};${covering.map((check) => `${check.id} ${check.firstDay}`)}`;
  const runs =
    review?.terms !== terms || commits.some(({ is_whole }) => is_whole)
      ? "all"
      : commits.map((commit) => commit.id);
  const events = commits.reduce((sum, commit) => sum + commit.events, 0);
  const byOrder = covering.filter(({ against }) => against.by === "order");
  const hasSequence = settings.reading.fields?.sequence !== undefined;
  // Looking up each order of a large batch takes longer than reading them all.
  const lookUps =
    runs !== "all" && (hasSequence || byOrder.length > 0) && !(await isWorthScanning(tx, id, events))
      ? runs
      : "all";
  const lastDay = await readEdgeDay(tx, id, "last");
  await beginFindings(tx);

  const numbered = hasSequence ? await readDaysOfOrders(tx, id, lookUps) : [];
  if (hasSequence) await rewriteNumberRanges(tx, id, numbered);
  const moved = await readDaysMoved(tx, [id, ...covering.map((check) => check.id)], runs);
  // The days after the latest are judged once a later one comes.
  const passed =
    review?.last_day === lastDay ? [] : [review?.last_day, lastDay].filter((day) => typeof day === "string");
  const stretches = stretchesAround([...moved, ...numbered, ...passed], hasSequence ? DAYS_AROUND_GAP : 0);
  for (const days of stretches) {
    const byDay = [];
    for (const check of covering)
      if (!byOrder.includes(check))
        byDay.push({ ...check, figures: await readDayFigures(tx, check.id, days) });
    const ours = await readDayFigures(tx, id, widened(days, DAYS_OF_HISTORY, 0));
    const ranges = hasSequence
      ? await readNumberRanges(tx, id, widened(days, DAYS_AROUND_GAP, DAYS_AROUND_GAP))
      : [];
    const gaps = findGaps(ranges, days).map((gap) => ({ ...gap, check_id: null }));
    await addFindings(tx, [...judgeDays(ours, byDay, days, lastDay, settings), ...gaps]);
  }

  const [payments, ...morePayments] = byOrder;
  const orders = lookUps === "all" ? "all" : payments ? "changed" : "none";
  if (payments && lookUps !== "all") await noteChangedReferences(tx, id, byOrder, lookUps);
  if (payments) await matchOrders(tx, id, [payments, ...morePayments], lookUps === "all" ? "all" : "changed");

  const zone = dayZoneOf(settings.reading);
  const endOf = (day: string): string => new Date(zone.startOf(Date.parse(addDays(day, 1)))).toISOString();
  const dueTimes = Object.fromEntries((await readDaysToJudge(tx)).map((day) => [day, endOf(day)]));
  await replaceFindings(tx, id, judgedFindings(runs === "all" ? "all" : stretches, orders), dueTimes);
  await storeReview(tx, { source_id: id, commit_number: upTo, terms, last_day: lastDay });
}

/** It keeps the review's lock, so the findings stay as they are until the transaction ends. */
export async function reviewFindingsIn(tx: Transaction): Promise<void> {
  await Promise.all([tuneForBatch(tx), cutOffIfStalled(tx), lockReviews(tx)]);
  const { due, demoted, upTo } = await readDue(tx);
  for (const source of due) await reviewSource(tx, source, upTo);
  // A source that has become a check has no findings of its own.
  for (const review of demoted) {
    await beginFindings(tx);
    await replaceFindings(tx, review.source_id, judgedFindings("all", "all"), {});
    await storeReview(tx, { ...review, terms: "" });
  }
  await advanceReviews(tx, upTo);
}

/** Does nothing if they are up to date, or for a role that may only read. */
export async function reviewFindings(db: Database): Promise<void> {
  const { due, demoted } = await readDue(db);
  if (due.length + demoted.length === 0) return;
  await inTransaction(db, reviewFindingsIn).catch((error: unknown) => {
    if (!READ_ONLY.includes(sqlState(error) ?? "")) throw explainError(error);
  });
}

/** For whoever has just committed: that stands whatever becomes of this, and the next review makes up for it. */
export function reviewAfterCommit(db: Database): Promise<void> {
  return reviewFindings(db).catch(() => {});
}
