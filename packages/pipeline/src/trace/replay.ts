// An export stores only sums. To tell which entries it held, this takes the steps of `readDifference` again, entry by entry.

import {
  type ExportedPosting,
  type History,
  lastCommitNumber,
  type PastPosting,
  readClosedThrough,
  readSourcesInAccounts,
  type Source,
  type StoredExport,
} from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import { addPostings, bookAccountOf, type EntryChange, groupBy, sumOfCents } from "@countonce/pipeline-core";

/** An export, or the present as if it were the next one. */
export type Stage = Pick<
  StoredExport,
  "id" | "of_sample" | "books" | "through" | "commit_number" | "counted" | "posting"
>;

/** The commit and the sources that an export would see now. */
export async function readPresent(
  tx: Transaction,
  ofSample: boolean,
): Promise<Pick<Stage, "commit_number" | "counted" | "posting">> {
  return { ...(await readSourcesInAccounts(tx, ofSample)), commit_number: await lastCommitNumber(tx) };
}

export const hasDay = ({ books, through }: Stage, day: string): boolean =>
  day >= (books.starts ?? "") && day <= through;

export const sourcesOf = ({ counted, posting }: Stage): number[] => [...counted, ...posting];

/** What one entry has in one place of the books. */
export interface Share extends PastPosting {
  tracked_by: string;
  track: string;
  book_account: string | null;
  /** Its amount in the books' currency, before rounding and times `RATE_SCALE`. Zero without `Replay.worthAt`. */
  worth: bigint;
}

export interface ChangedEntry {
  entry: PastPosting;
  change: EntryChange;
  /** What the stage posted for it. */
  shares: Share[];
}

export interface Replay {
  tx: Transaction;
  history: History;
  sources: Source[];
  /** The stages' stored postings, on the history's days. */
  exported: ExportedPosting[];
  worthAt?(stage: Stage, postings: PastPosting[]): Promise<(posting: PastPosting) => bigint>;
}

export const entryKeyOf = (one: PastPosting): string =>
  [one.source_id, one.order_id, one.kind, one.is_payout, one.day, one.corrects_day, one.currency].join("\0");

export const worthOfAll = (shares: Share[]): bigint => shares.reduce((sum, { worth }) => sum + worth, 0n);

/** Adds up the shares that have the same key, and leaves out what comes to nothing. */
function netted(shares: Share[], keyOf: (share: Share) => string): Share[] {
  return [...groupBy(shares, keyOf).values()]
    .map((same) => ({ ...same[0], amount_cents: sumOfCents(same), worth: worthOfAll(same) }))
    .filter(({ amount_cents, worth }) => amount_cents !== 0n || worth !== 0n);
}

const shareKeyOf = (one: Share): string =>
  [entryKeyOf(one), one.tracked_by, one.track, one.account, one.book_account].join("\0");

/** The name of the track that a day stands under after a stage. A closed day may have kept an earlier one. */
export function trackNameOn(day: string, stage: Stage, exported: ExportedPosting[]): string {
  const [held] = addPostings(exported.filter((one) => one.day === day && one.export_id <= stage.id));
  return held?.tracked_by ?? stage.books.track ?? "";
}

function trackOf(posting: PastPosting, name: string, sources: Source[]): string {
  if (name === "channel") return posting.channel;
  if (name === "source") return sources.find(({ id }) => id === posting.source_id)?.name ?? "";
  const values = name && posting.dimensions ? JSON.parse(posting.dimensions) : {};
  return Object.hasOwn(values, name) ? (values[name] ?? "") : "";
}

/** What the books must hold after a stage. */
async function sharesAt(stage: Stage, { history, sources, exported, worthAt }: Replay): Promise<Share[]> {
  const postings = (await history.postingsAt(stage.commit_number)).filter(
    ({ day, source_id, is_of_provider }) =>
      hasDay(stage, day) && (is_of_provider ? stage.posting : stage.counted).includes(source_id),
  );
  const worthOf = await worthAt?.(stage, postings);
  return [...groupBy(postings, ({ day }) => day)].flatMap(([day, ofDay]) => {
    const tracked_by = trackNameOn(day, stage, exported);
    return ofDay.map((posting) => ({
      ...posting,
      tracked_by,
      track: trackOf(posting, tracked_by, sources),
      book_account: bookAccountOf(stage.books, posting.account),
      worth: worthOf?.(posting) ?? 0n,
    }));
  });
}

interface Replayed {
  changes: ChangedEntry[];
  /** All that the books hold afterwards. */
  held: Share[];
}

/** What a stage posted, which is what the books must hold after it, less what they `held` before. */
export async function replay(stage: Stage, held: Share[], context: Replay): Promise<Replayed> {
  const wanted = await sharesAt(stage, context);
  const before = held.filter(({ day }) => hasDay(stage, day));
  const isRemapped = before.some((one) => one.book_account !== bookAccountOf(stage.books, one.account));
  const closed = isRemapped && (await readClosedThrough(context.tx, stage.of_sample, stage.commit_number));
  // On a closed day, what was posted stays where it is, and only the difference takes the new map.
  const reversed = before.map((one) => ({
    ...one,
    ...(closed && one.day <= closed && { book_account: bookAccountOf(stage.books, one.account) }),
    amount_cents: -one.amount_cents,
    worth: -one.worth,
  }));
  const posted = netted([...wanted, ...reversed], shareKeyOf);

  const isThere = new Set(wanted.map(entryKeyOf));
  const wasThere = new Set(netted(before, (one) => `${entryKeyOf(one)}\0${one.account}`).map(entryKeyOf));
  const changeOf = (key: string, shares: Share[]): EntryChange => {
    if (!wasThere.has(key)) return "added";
    if (!isThere.has(key)) return "reversed";
    return netted(shares, ({ account }) => account).some((one) => one.amount_cents) ? "changed" : "moved";
  };
  return {
    changes: [...groupBy(posted, entryKeyOf)].map(([key, shares]) => ({
      entry: shares[0],
      change: changeOf(key, shares),
      shares,
    })),
    held: netted([...held, ...posted], shareKeyOf),
  };
}
