// Whether the stored payouts are out of date.

import {
  lastCommitNumber,
  readCommitsSince,
  readCoverageMark,
  readPayingSources,
  readPayoutReview,
  readSources,
  type Source,
} from "@countonce/db/reads";
import type { Commit, PayoutReview, Queryable } from "@countonce/db/writes";
import { isBank } from "@countonce/pipeline-core";

/** Raise it when the rules of matching change, so that every payout is matched again. */
const RULES = 1;

export interface PayoutsDue {
  sources: Source[];
  /** Those that have payouts. */
  providers: Source[];
  review: PayoutReview | undefined;
  /** What the next review stores. */
  next: Pick<PayoutReview, "commit_number" | "terms" | "coverage_mark">;
  /** The providers' and the banks' since that review. Null if its terms have changed, so that all is matched again. */
  commits: Commit[] | null;
  isDue: boolean;
}

function termsOf(sources: Source[]): string {
  const terms = sources.map(({ id, settings }) => [
    ...(settings.posts === false ? [`${id} does not post`] : []),
    ...(settings.carries_forward ? [`${id} carries forward`] : []),
    ...(isBank(settings)
      ? [`${id} banks ${settings.against?.source ?? "*"} in ${settings.against?.days_to_pay}`]
      : []),
  ]);
  return [`r${RULES}`, ...terms.flat()].join();
}

/** Undefined if there are no payouts. */
export async function readPayoutsDue(on: Queryable): Promise<PayoutsDue | undefined> {
  // Read first, so that a source whose first payouts come meanwhile is still due afterwards.
  const commit_number = await lastCommitNumber(on);
  const paying = await readPayingSources(on);
  if (paying.length === 0) return undefined;
  const [sources, review] = [await readSources(on), await readPayoutReview(on)];
  const banks = sources.filter(({ settings }) => isBank(settings)).map(({ id }) => id);
  const next = { commit_number, terms: termsOf(sources), coverage_mark: await readCoverageMark(on, banks) };
  const watched = [...new Set([...paying, ...banks])];
  const commits =
    review?.terms === next.terms
      ? await readCommitsSince(
          on,
          watched.map((source) => ({ source, after: review.commit_number })),
        )
      : null;
  const isCurrent =
    commits?.length === 0 && review?.coverage_mark === next.coverage_mark && !review.failed_at;
  return {
    sources,
    providers: sources.filter(({ id }) => paying.includes(id)),
    review,
    next,
    commits,
    isDue: !isCurrent,
  };
}
