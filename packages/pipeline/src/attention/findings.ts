// Concerns about sales that may never have come.

import {
  readClosedThrough,
  readSources,
  tallyAwaitedByChecks,
  tallyMissingChannels,
  tallyOpenFindings,
} from "@countonce/db/reads";
import { type Commit, type Review, recordConcernAlert, recordFindingAlerts } from "@countonce/db/writes";
import {
  type Actor,
  type AwaitingKind,
  addDays,
  DEFAULT_ALERT_GRACE,
  durationMs,
  earlierDay,
  laterDay,
  messageFor,
  NO_DAY_YET,
  NO_LAST_DAY,
} from "@countonce/pipeline-core";
import {
  countFindings,
  describeDays,
  formatList,
  IF_CLOSED,
  mayLackSales,
  plural,
} from "@countonce/pipeline-core/display";
import { horizonOf, readAwaited, readSalesEnds } from "../reconcile/awaited.ts";
import { readDue } from "../reconcile/due.ts";
import { yesterdayOf } from "../reconcile/grid.ts";
import { type Item, type Kind, MAY_HIDE_SALES } from "./kind.ts";

/** A review follows each commit at once, so one that is this much behind was cut short. */
const REVIEW_OVERDUE_MS = 60_000;

/** Since when and why, if a review has failed or is overdue. */
export function describeMissedReview(
  review: Pick<Review, "failed_at" | "failure"> | undefined,
  commits: Commit[],
  reader: Actor | undefined,
): { since: string; why: string } | undefined {
  const times = [...commits.map(({ finished_at }) => finished_at), review?.failed_at];
  const first = times.reduce(
    (earliest, at) => (at ? Math.min(earliest, Date.parse(at)) : earliest),
    Number.POSITIVE_INFINITY,
  );
  if (!review?.failure && first > Date.now() - REVIEW_OVERDUE_MS) return undefined;
  return {
    since: `${new Date(first).toISOString().slice(0, 16).replace("T", " ")} UTC`,
    why: review?.failure
      ? `The review failed. ${messageFor(reader, review.failure)}`
      : "The review was cut short.",
  };
}

export const uncheckedFindings: Kind = {
  label: "not checked",
  tone: "warn",
  ...MAY_HIDE_SALES,
  read: async ({ tx, reader }) =>
    (await readDue(tx)).flatMap(({ source: { name: source }, review, commits }): Item | [] => {
      const missed = describeMissedReview(review, commits, reader);
      if (!missed) return [];
      const { since, why } = missed;
      return {
        source,
        summary: `Not checked since ${since}`,
        title: `Not checked since ${since}: ${source}`,
        message: `Sales may be missing with no finding to say so. ${why}`,
        command: `reconcile --source ${source}`,
        path: `/reconcile?source=${source}`,
      };
    }),
  alert: recordConcernAlert,
};

export const openFindings: Kind = {
  label: "findings",
  tone: "warn",
  ...MAY_HIDE_SALES,
  async read(scope) {
    const tallies = await tallyOpenFindings(scope.tx, scope);
    const missing = tallies.some(({ counts }) => counts.missing)
      ? await tallyMissingChannels(scope.tx, scope)
      : [];
    return tallies.map((tally) => {
      const { source, count, counts, from, to } = tally;
      const channels = Object.keys(missing.find((one) => one.source === source)?.counts ?? {});
      const named =
        channels.length > 0
          ? ` Nothing came from ${formatList(channels, 3)}${from === to ? "" : " on some of those days"}.`
          : "";
      return {
        ...tally,
        tone: counts.missing || counts.differs ? "bad" : "warn",
        summary: plural(count, "open finding"),
        title: `${plural(count, "open finding")} about ${source}`,
        message: `${mayLackSales(counts) ? "Sales may be missing from" : "A check disagrees with"} ${source}: ${countFindings(counts)}, ${describeDays(from ?? "", to ?? "")}.${named}`,
        command: `reconcile --source ${source}`,
        path: `/reconcile?source=${source}&to=${to}`,
      };
    });
  },
  alert: (db, _concern, { id, settings }) =>
    recordFindingAlerts(db, id, durationMs(settings.alert_grace ?? DEFAULT_ALERT_GRACE)),
};

/** Findings end at a source's latest day. These are the days after it that would have one. */
export const awaitedDays: Kind = {
  label: "awaited",
  tone: "warn",
  ...MAY_HIDE_SALES,
  async read({ tx, sources, filters }) {
    // The horizon is the same for every source, so it needs them all.
    const ends = await readSalesEnds(tx, filters.to ? sources : await readSources(tx));
    const picked = { ...filters, to: filters.to ?? horizonOf(ends) };
    const items: Item[] = [];
    for (const end of ends) {
      const source = end.source.name;
      const days = sources.some(({ name }) => name === source) && (await readAwaited(tx, end, picked));
      if (!days) continue;
      const [count, when] = [plural(days.count, "day"), describeDays(days.from, days.to)];
      items.push({
        source,
        ...days,
        summary: `${count} at its end with no sales yet, ${when}`,
        title: `${count} with no sales yet from ${source}`,
        message: `Nothing is loaded ${when}. Its sales end on ${end.lastDay}. ${IF_CLOSED}`,
        command: `runs --source ${source}`,
        path: `/reconcile?source=${source}`,
      });
    }
    return items;
  },
};

/** What a check of one tender cannot judge yet. It is no finding, but its days are not done. */
function awaitedByChecks(
  kind: AwaitingKind,
  words: (source: string, checks: string, when: string) => Omit<Item, "source">,
): Kind {
  return {
    label: "awaited",
    tone: "warn",
    ...MAY_HIDE_SALES,
    async read({ tx, sources, filters }) {
      const items: Item[] = [];
      const waiting = (await tallyAwaitedByChecks(tx, { sources, filters }, kind)).map(
        ({ source }) => source,
      );
      for (const source of sources.filter(({ name }) => waiting.includes(name))) {
        // Today is not over, and a close has accepted what it closed.
        const closed = await readClosedThrough(tx, source.is_sample);
        const from = laterDay(filters.from ?? NO_DAY_YET, addDays(closed ?? NO_DAY_YET, 1));
        const to = earlierDay(filters.to ?? NO_LAST_DAY, yesterdayOf(source));
        for (const tally of await tallyAwaitedByChecks(
          tx,
          { sources: [source], filters: { ...filters, from, to } },
          kind,
        ))
          items.push({
            ...tally,
            ...words(
              source.name,
              Object.keys(tally.counts).join(" and "),
              describeDays(tally.from ?? "", tally.to ?? ""),
            ),
            path: `/reconcile?source=${source.name}&to=${tally.to}`,
          });
      }
      return items;
    },
  };
}

export const awaitedStatements = awaitedByChecks("awaits_check", (source, checks, when) => ({
  summary: `no statement yet from ${checks} for payments ${when}`,
  title: `A statement from ${checks} is awaited for ${source}`,
  message: `What ${source} took or paid back ${when} is not checked, and its fees may be missing. Load the next statement.`,
}));

export const awaitedOrders = awaitedByChecks("awaits_sales", (source, checks, when) => ({
  summary: `payments or refunds in ${checks} that are newer than its orders, ${when}`,
  title: `A newer export is awaited from ${source}`,
  message: `${checks} has payments or refunds ${when}, which the files of ${source} are too old to show. Export its orders again, with the earlier ones that were refunded since.`,
}));
