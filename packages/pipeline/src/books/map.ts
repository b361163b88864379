import { isDeepStrictEqual } from "node:util";
import type { Database } from "@countonce/db";
import { readBooks, readDimensionNames, readFirstExportedDay, readUsedAccounts } from "@countonce/db/reads";
import { changingBooks, inSnapshot, insertBooks, recordAction, type Transaction } from "@countonce/db/writes";
import {
  type Actor,
  type Books,
  BUILT_IN_SPLITS,
  bookAccountOf,
  CountonceError,
  groupBy,
  ofWhom,
  quote,
  requireRight,
  sourceIfSample,
} from "@countonce/pipeline-core";
import { readStandingExports } from "./journals.ts";

export interface BooksOptions {
  actor: Actor;
  /** The sample has books and exports of its own, so that trying this out posts nothing real. */
  ofSample?: boolean | undefined;
}

export interface AppliedBooks {
  result: "created" | "changed" | "unchanged";
  /** The accounts in use that it does not map. An export is refused until it does. */
  unmapped: string[];
}

export interface AccountInUse {
  account: string;
  /** Null if it is not mapped. */
  book_account: string | null;
  /** From the books' first day on, in each currency. A debit is above zero. */
  sums: { currency: string; amount_cents: bigint }[];
}

async function accountsInUse(
  tx: Transaction,
  books: Books | undefined,
  ofSample: boolean,
): Promise<AccountInUse[]> {
  const used = await readUsedAccounts(tx, books, ofSample);
  // Converting may leave a cent over.
  const rounding = used.some(({ currency }) => currency !== (books ?? used[0])?.currency) ? ["rounding"] : [];
  const byAccount = groupBy(used, ({ account }) => account);
  return [...new Set([...byAccount.keys(), ...rounding])].sort().map((account) => ({
    account,
    book_account: books ? bookAccountOf(books, account) : null,
    sums: (byAccount.get(account) ?? []).map(({ currency, amount_cents }) => ({ currency, amount_cents })),
  }));
}

/** Our accounts that an export would post to, and where the map in force sends them. */
export function readAccountsInUse(db: Database, ofSample = false): Promise<AccountInUse[]> {
  return inSnapshot(db, async (tx) => accountsInUse(tx, (await readBooks(tx, ofSample))?.books, ofSample));
}

/** What the books can be split by. */
export async function readTrackChoices(db: Database | Transaction, ofSample: boolean): Promise<string[]> {
  return [...BUILT_IN_SPLITS, ...(await readDimensionNames(db, sourceIfSample(ofSample)))];
}

function describeChange(was: Books, is: Books): string {
  const flat = ({ accounts, ...rest }: Books): Record<string, unknown> => ({ ...rest, ...accounts });
  const [before, after] = [flat(was), flat(is)];
  return Object.keys({ ...before, ...after })
    .filter((key) => !isDeepStrictEqual(before[key], after[key]))
    .map(
      (key) =>
        `${key} from ${JSON.stringify(before[key]) ?? "none"} to ${JSON.stringify(after[key]) ?? "none"}`,
    )
    .join(", ");
}

/** `replaces` is the id of the version that was edited, or null for none. It is refused if another has been stored since. */
export async function applyBooks(
  db: Database,
  books: Books,
  { actor, ofSample = false, replaces }: BooksOptions & { replaces?: number | null },
): Promise<AppliedBooks> {
  requireRight(actor, "export");
  const refusal = (why: string): CountonceError =>
    new CountonceError("usage", `The map of accounts was not changed: ${why}`);
  return changingBooks(db, async (tx) => {
    const stored = await readBooks(tx, ofSample);
    if (replaces !== undefined && replaces !== (stored?.id ?? null))
      throw refusal(`${stored?.changed_by} has changed it meanwhile. Open it again.`);
    const first = (await readStandingExports(tx, ofSample)).at(-1);
    if (first && first.currency !== books.currency)
      throw refusal(
        `export ${first.export} is in ${first.currency}, so the books cannot be in ${books.currency}.`,
      );
    const exportedFrom = books.starts !== stored?.books.starts && (await readFirstExportedDay(tx, ofSample));
    if (exportedFrom && books.starts && books.starts > exportedFrom)
      throw refusal(
        `the exports start on ${exportedFrom}, so the books cannot start on ${books.starts}. Changes to the days between would never be posted. ` +
          "The first day need not move on, since no export repeats an earlier one.",
      );
    const tracks = await readTrackChoices(tx, ofSample);
    if (books.track && books.track !== stored?.books.track && !tracks.includes(books.track))
      throw refusal(
        `no source has a dimension ${quote(books.track)} to track. Choose from ${tracks.join(", ")}.`,
      );

    const change = stored && describeChange(stored.books, books);
    if (change !== "") {
      await insertBooks(tx, ofSample, books, actor.name);
      const description = change
        ? `changed the map of accounts${ofWhom(ofSample)}: ${change}`
        : `mapped the accounts${ofWhom(ofSample)}, in ${books.currency}`;
      await recordAction(tx, { actor, description });
    }
    const unmapped = (await accountsInUse(tx, books, ofSample)).filter(
      ({ book_account }) => book_account === null,
    );
    return {
      result: stored ? (change ? "changed" : "unchanged") : "created",
      unmapped: unmapped.map(({ account }) => account),
    };
  });
}
