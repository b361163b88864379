import { addDays, type EntriesOf, LIMITS } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { allOf, countsInTotals, postsInAccounts } from "../filters/filters.ts";
import { BOOKED_ACCOUNT, DEBITS_OF_POSTING } from "../money/accounts.ts";
import { IS_IN_ACCOUNTS, IS_POSTED, IS_POSTED_BY_PROVIDER } from "../money/sums.ts";
import { intArray, literal, textArray } from "../query.ts";
import { converted, isConverted, RATED_SUMS, takeConverted } from "./converted.ts";
import {
  conversionDays,
  convertedGroupOf,
  fitsFilter,
  groupOf,
  type ReportQuery,
  rowsOf,
  shownKeys,
  takeInChunks,
} from "./reported-sums.ts";

/** The ids of the sources whose orders count, and of those whose fees and payouts do. */
export interface SourcesInAccounts {
  counted: number[];
  posting: number[];
}

export interface AccountsQuery extends ReportQuery {
  /** In place of those that `source` picks. */
  sources?: SourcesInAccounts;
  /** Gives the gift cards that were spent as the tender `tender:gift_card`, apart from those that were sold. */
  keepsSpentCardsApart?: boolean;
  /** Saves reading the days before `from`. Each balance then starts at zero there. */
  skipsEarlierDays?: boolean;
  /** Default: all. */
  of?: EntriesOf;
  /** Saves reading other postings than those to these accounts, so only their rows are right. Not for an account of sales. */
  only?: readonly string[];
}

export interface AccountSum {
  /** The period's first day. */
  from: string | null;
  /** For each name in `per`. A dimension's is empty where there is none. */
  keys: string[];
  account: string;
  currency: string;
  /** A debit is above zero. */
  amount_cents: bigint;
  /** Of all time, up to the end of the row's days. */
  balance_cents: bigint;
}

/** The debits in their own currencies, by period, group and account. Those of earlier days are not `is_shown`, and only open the balances. */
export function ownDebits(query: AccountsQuery): SQL {
  const { from, per, source, sources, of = "all", only, keepsSpentCardsApart } = query;
  const group = sql`start, ${groupOf(query, per)}${conversionDays(query)}`;
  const isAmong = (ids: number[]): SQL => sql`source_id = any (${intArray(ids)}::int[])`;
  const ofOrders = sql`${IS_POSTED} and ${sources ? isAmong(sources.counted) : countsInTotals(source)}`;
  const ofProviders = sql`${IS_POSTED_BY_PROVIDER} and ${sources ? isAmong(sources.posting) : postsInAccounts(source)}`;
  const kinds = {
    orders: ofOrders,
    providers: ofProviders,
    all: sql`${IS_IN_ACCOUNTS} and (${ofOrders} or ${ofProviders})`,
  }[of];
  const picked = allOf([kinds, only && sql`account = any (${textArray(only)})`]);
  const postings = (days: ReportQuery, isShown: boolean): SQL => sql`
    select ${sql.raw(String(isShown))} as is_shown, ${group}, account, sum(amount_cents) as amount_cents
    from (${rowsOf(days, picked)}) sums where ${fitsFilter(query)} group by ${group}, account`;
  const earlier =
    from &&
    !query.skipsEarlierDays &&
    postings({ ...query, by: null, from: undefined, to: addDays(from, -1) }, false);
  const account = keepsSpentCardsApart ? sql`debit.account collate "C"` : BOOKED_ACCOUNT;
  return sql`
    select is_shown, ${group}, ${account} as account, sum(debit.amount_cents) as amount_cents
    from (${postings(query, true)}${earlier ? sql` union all ${earlier}` : sql``}) posting cross join ${DEBITS_OF_POSTING}
    group by is_shown, ${group}, ${account} having sum(debit.amount_cents) <> 0`;
}

/**
 * For `takeConverted`: rows that add up to `ownDebits` in one currency. Each debit is rounded by itself, and `rounding` takes
 * what that leaves over. At 1.5, debits of -91, -9 and 100 become -137, -14 and 150, so `rounding` gets 1.
 *
 * Under a split by an item's dimension, a group need not come to zero, since a tender pays for all of an order. Only the day
 * does. So a group's converted sum is the change in the day's converted running sum, and those changes come to zero too.
 */
export function convertedDebits(query: AccountsQuery): SQL {
  const [place, cents] = [sql`is_shown, start, ${convertedGroupOf(query)}`, converted(sql`amount_cents`)];
  const [day, group] = [sql`is_shown, start, on_day, own_day, gives, costs`, groupOf(query, query.per)];
  return sql`
    select ${place}, account, ${cents} as amount_cents from ${RATED_SUMS} rated
    union all
    select ${place}, 'rounding', ${converted(sql`running`)} - ${converted(sql`running - own_cents`)} - rounded_cents from (
      select ${day}, ${group}, sum(amount_cents) as own_cents, sum(${cents}) as rounded_cents,
        sum(sum(amount_cents)) over (partition by ${day}, currency order by ${group} rows unbounded preceding) as running
      from ${RATED_SUMS} rated where own_day is not null group by ${day}, ${group}) own`;
}

/** Hands over the rows in chunks, sorted by period, the keys, account and currency. It gives one more than the limit, if there are that many. Returns the currencies that it converted. */
export function readAccountSums(
  tx: Transaction,
  query: AccountsQuery,
  take: (sums: AccountSum[]) => void,
): Promise<string[]> {
  const [group, shown] = [groupOf(query, query.per), shownKeys(query)];
  const select = (debits: SQL): SQL => sql`
    with debits as materialized (${debits})
    select start as "from", array[${sql.join(shown, sql`, `)}]::text[] as keys, account, currency, amount_cents, balance_cents
    from (select *, sum(amount_cents) over (partition by ${group}, account order by is_shown, start rows unbounded preceding) as balance_cents from debits) debits
    where is_shown
    order by ${sql.join([sql`start`, ...shown, sql`account`, sql`currency`], sql`, `)} limit ${literal(LIMITS.reportRows + 1)}`;
  if (!isConverted(query)) return takeInChunks(tx, select(ownDebits(query)), take).then(() => []);
  const debits = sql`
    select is_shown, start, ${group}, account, sum(amount_cents) as amount_cents from (${convertedDebits(query)}) debit
    group by is_shown, start, ${group}, account having sum(amount_cents) <> 0`;
  return takeConverted(tx, query, ownDebits(query), select(debits), take);
}
