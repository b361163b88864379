// The accounts against what the standing exports hold.

import { type Books, type JournalPosting, SAMPLE_SOURCE, sourceIfSample } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { allOf, countsInTotals, postsInAccounts } from "../filters/filters.ts";
import { intArray, literal, queryColumn, queryOne, textArray } from "../query.ts";
import {
  type AccountsQuery,
  convertedDebits,
  ownDebits,
  type SourcesInAccounts,
} from "../reports/accounts.ts";
import { type ConvertedQuery, takeConverted } from "../reports/converted.ts";
import { queryTuned, shownKeys } from "../reports/reported-sums.ts";
import * as t from "../schema/tables.ts";

/** Those of the real books, or of the sample's. */
export function readSourcesInAccounts(on: Queryable, ofSample: boolean): Promise<SourcesInAccounts> {
  const idsOf = (condition: SQL): SQL =>
    sql`array(select source_id from (select id as source_id, * from ${t.sources}) own where ${condition} order by 1)`;
  const posting = ofSample
    ? sql`is_sample and posts and name <> ${SAMPLE_SOURCE}`
    : postsInAccounts(undefined);
  return queryOne<SourcesInAccounts>(
    on,
    sql`select ${idsOf(countsInTotals(sourceIfSample(ofSample)))} as counted, ${idsOf(posting)} as posting`,
  );
}

const byDay = (track: string | undefined): AccountsQuery => ({
  by: "day",
  yearStarts: 1,
  per: track ? [track] : [],
  where: {},
  skipsEarlierDays: true,
});

interface UsedAccount {
  account: string;
  currency: string;
  amount_cents: bigint;
}

/** Every account that has an amount on some day, even if it comes to zero over all of them, as a tender that is paid out does. */
export async function readUsedAccounts(
  tx: Transaction,
  books: Books | undefined,
  ofSample: boolean,
): Promise<UsedAccount[]> {
  const sources = await readSourcesInAccounts(tx, ofSample);
  const debits = ownDebits({ ...byDay(books?.track), from: books?.starts, sources });
  return queryTuned(
    tx,
    sql`select account, currency, sum(amount_cents) as amount_cents from (${debits}) debit group by 1, 2 order by 1, 2`,
  );
}

/** The postings of some exports, on some days. */
export interface Exported {
  ids: number[];
  from?: string | undefined;
  to: string;
}

function postingsOf({ ids, from, to }: Exported, condition: SQL = sql`true`): SQL {
  return sql`(select * from ${t.exportPostings}
    where ${allOf([sql`export_id = any (${intArray(ids)}::int[])`, from && sql`day >= ${from}`, sql`day <= ${to}`, condition])}) posting`;
}

/** The days that stand in the books under this track. */
export function readDaysUnder(tx: Transaction, exported: Exported, trackedBy: string): Promise<string[]> {
  return queryColumn<string>(
    tx,
    sql`select distinct day from ${postingsOf(exported, sql`tracked_by = ${trackedBy}`)} group by day, track, account having sum(amount_cents) <> 0 order by day`,
  );
}

type Route = Pick<JournalPosting, "account" | "book_account">;

/** Which of our accounts went to which of the books'. */
export function readRoutes(tx: Transaction, exported: Exported): Promise<Route[]> {
  return queryTuned(tx, sql`select distinct account, book_account from ${postingsOf(exported)}`);
}

/** What went by these routes, and has not been reversed. */
export function readPostedBy(
  tx: Transaction,
  exported: Exported,
  routes: Route[],
): Promise<JournalPosting[]> {
  const isPicked = sql`(account, book_account) in (select * from unnest(
    ${textArray(routes.map(({ account }) => account))}, ${textArray(routes.map(({ book_account }) => book_account))}))`;
  return queryTuned(
    tx,
    sql`select day, tracked_by, track, account, book_account, sum(amount_cents) as amount_cents from ${postingsOf(exported, isPicked)}
    group by 1, 2, 3, 4, 5 having sum(amount_cents) <> 0`,
  );
}

type Unexported = Pick<JournalPosting, "day" | "track" | "account" | "amount_cents">;

interface TrackedAccounts {
  /** Its days are those of `Exported`. */
  query: Pick<ConvertedQuery, "in" | "source" | "asOf"> & { sources: SourcesInAccounts };
  /** Empty for none. */
  trackedBy: string;
  /** These days belong under this track, and no others; or, with `areLeftOut`, all but these. */
  days: string[];
  areLeftOut: boolean;
}

/** What belongs under one track, less what was exported under it. It gives one row more than `most`, if there are that many. */
export async function readUnexported(
  tx: Transaction,
  exported: Exported,
  { query: terms, trackedBy, days, areLeftOut }: TrackedAccounts,
  most?: number,
): Promise<Unexported[]> {
  const accounts = {
    ...terms,
    ...(areLeftOut
      ? { from: exported.from, to: exported.to }
      : { from: days[0] ?? exported.to, to: days.at(-1) ?? exported.to }),
    ...byDay(trackedBy),
  };
  const belongs = sql`start ${sql.raw(areLeftOut ? "<> all" : "= any")} (${textArray(days)}::date[])`;
  const [track = sql`''`] = shownKeys(accounts);
  const select = sql`
    select day, track, account, sum(amount_cents) as amount_cents from (
      select start as day, ${track} collate "C" as track, account, amount_cents from (${convertedDebits(accounts)}) debit
      union all
      select day, track, account, -amount_cents from ${postingsOf(exported, sql`tracked_by = ${trackedBy}`)}) both_sides
    group by 1, 2, 3 having sum(amount_cents) <> 0 limit ${most === undefined ? sql`all` : literal(most + 1)}`;
  const found: Unexported[] = [];
  await takeConverted<Unexported>(
    tx,
    accounts,
    sql`select * from (${ownDebits(accounts)}) own where ${belongs}`,
    select,
    (rows) => {
      found.push(...rows);
    },
  );
  return found;
}
