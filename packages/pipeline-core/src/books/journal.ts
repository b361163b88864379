// An export is stored as postings, which name our accounts. What people and accounting systems see are its lines.

import type { Books } from "./books.ts";
import type { JournalFormat } from "./formats/index.ts";

export interface JournalPosting<BookAccount extends string | null = string> {
  day: string;
  /** The name of the track, such as `channel`, and its value. Each is empty where there is none. */
  tracked_by: string;
  track: string;
  account: string;
  /** Null if the account is not mapped. */
  book_account: BookAccount;
  /** A debit is above zero. */
  amount_cents: bigint;
}

export interface JournalLine {
  day: string;
  /** Both are null where the line has no track. */
  tracked_by: string | null;
  track: string | null;
  /** In the books. */
  account: string;
  amount_cents: bigint;
  /** Those of ours that it adds up. */
  accounts: string[];
}

export interface JournalExport {
  export: number;
  of_sample: boolean;
  /** The last day that it covers. */
  through: string;
  currency: string;
  line_count: number;
  /** The system that it was first written for. */
  format: JournalFormat | null;
  exported_by: string;
  exported_at: string;
  voided_by: string | null;
  voided_at: string | null;
  voided_note: string | null;
}

export interface Journal extends JournalExport {
  /** The map as it was then. */
  books: Books;
  lines: JournalLine[];
}

const order = (a: string | null, b: string | null): number => (a === b ? 0 : (a ?? "") < (b ?? "") ? -1 : 1);

/** Sorts the sums, adds up those that compare as equal, and leaves out what comes to zero. */
function added<Sum extends { amount_cents: bigint }>(
  sums: Sum[],
  compare: (a: Sum, b: Sum) => number,
  merge: (a: Sum, b: Sum) => Partial<Sum> = () => ({}),
): Sum[] {
  const merged: Sum[] = [];
  for (const sum of sums.toSorted(compare)) {
    const last = merged.at(-1);
    if (last && compare(last, sum) === 0)
      merged[merged.length - 1] = {
        ...last,
        ...merge(last, sum),
        amount_cents: last.amount_cents + sum.amount_cents,
      };
    else merged.push(sum);
  }
  return merged.filter(({ amount_cents }) => amount_cents !== 0n);
}

export function addPostings<Posting extends JournalPosting<string | null>>(postings: Posting[]): Posting[] {
  return added(
    postings,
    (a, b) =>
      order(a.day, b.day) ||
      order(a.tracked_by, b.tracked_by) ||
      order(a.track, b.track) ||
      order(a.account, b.account) ||
      order(a.book_account, b.book_account),
  );
}

/** Sorted by day, track and account. */
export function linesOf(postings: JournalPosting[]): JournalLine[] {
  const lines = postings.map(
    ({ day, tracked_by, track, account, book_account, amount_cents }): JournalLine => ({
      day,
      tracked_by: track ? tracked_by : null,
      track: track || null,
      account: book_account,
      amount_cents,
      accounts: [account],
    }),
  );
  return added(
    lines,
    (a, b) =>
      order(a.day, b.day) ||
      order(a.track, b.track) ||
      order(a.tracked_by, b.tracked_by) ||
      order(a.account, b.account),
    (a, b) => ({ accounts: [...new Set([...a.accounts, ...b.accounts])].sort() }),
  );
}

export interface BookAccountSum {
  account: string;
  debits_cents: bigint;
  credits_cents: bigint;
}

/** What some lines come to in each of the books' accounts. */
export function sumsOfLines(lines: JournalLine[]): BookAccountSum[] {
  const sums = new Map<string, BookAccountSum>();
  for (const { account, amount_cents } of lines) {
    const sum = sums.get(account) ?? { account, debits_cents: 0n, credits_cents: 0n };
    if (amount_cents > 0n) sum.debits_cents += amount_cents;
    else sum.credits_cents -= amount_cents;
    sums.set(account, sum);
  }
  return [...sums.values()].sort((a, b) => order(a.account, b.account));
}
