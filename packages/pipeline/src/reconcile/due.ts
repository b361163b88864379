// Which sources' findings are out of date, and when a finding shows.

import {
  readCommitsSince,
  readDaysToJudge,
  readReviews,
  readSources,
  type Source,
} from "@countonce/db/reads";
import type { Commit, Queryable, Review, Transaction } from "@countonce/db/writes";
import { addDays, dayZoneOf, salesCheckedBy } from "@countonce/pipeline-core";

/** Raise it when the rules of findings change, so that every day is judged again. */
const RULES = 4;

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
      checks: sources.filter(({ settings }) => salesCheckedBy(settings) === source.name),
    }));
}

export interface Due extends Checked {
  review: Review | undefined;
  /** Its own and its checks', since that review. */
  commits: Commit[];
}

/** How a review's `terms` start. */
export const versionsOf = ({ source, checks }: Checked): string =>
  `r${RULES} ${[source, ...checks].map(({ id, version }) => `${id}v${version}`).join(" ")};`;

/** The sources to review. One that has become a check is due once, to lose its findings. */
export async function readDue(on: Queryable): Promise<Due[]> {
  const sources = await readSources(on);
  const reviews = await readReviews(on);
  const reviewOf = ({ id }: Source): Review | undefined => reviews.find(({ source_id }) => source_id === id);
  const idsOf = ({ source, checks }: Checked): number[] => [source, ...checks].map(({ id }) => id);
  const ofSales = checkedSources(sources);
  const recent = await readCommitsSince(
    on,
    ofSales.flatMap((checked) =>
      idsOf(checked).map((source) => ({ source, after: reviewOf(checked.source)?.commit_number ?? 0 })),
    ),
  );
  const due = ofSales.flatMap((checked): Due | [] => {
    const [review, ids] = [reviewOf(checked.source), idsOf(checked)];
    const commits = recent.filter(({ source_id }) => ids.includes(source_id));
    const isCurrent =
      commits.length === 0 && !review?.failed_at && review?.terms.startsWith(versionsOf(checked));
    return isCurrent ? [] : { ...checked, review, commits };
  });
  for (const source of sources) {
    const review = reviewOf(source);
    if (source.settings.role === "check" && (review?.terms || review?.failed_at))
      due.push({ source, checks: [], review, commits: [] });
  }
  return due;
}

/** When each day ends, in this source's zone, that a new finding waits for. */
export async function readDueTimes(tx: Transaction, { settings }: Source): Promise<Record<string, string>> {
  const zone = dayZoneOf(settings.reading);
  const endOf = (day: string): string => new Date(zone.startOf(Date.parse(addDays(day, 1)))).toISOString();
  return Object.fromEntries((await readDaysToJudge(tx)).map((day) => [day, endOf(day)]));
}
