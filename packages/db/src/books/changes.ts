// What has happened to the accounts since an export. The overview asks on every visit, so nothing here reads every run.

import { type Days, NO_DAY_YET, RATE_LOOK_BACK_DAYS } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { closings } from "../money/closings.ts";
import { daySumsAt, IS_IN_ACCOUNTS, IS_POSTED, IS_POSTED_BY_PROVIDER } from "../money/sums.ts";
import { intArray, isTrue, literal, query, queryValue } from "../query.ts";
import type { SourcesInAccounts } from "../reports/accounts.ts";
import { HAS_CHANGES } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";
import type { StoredExport } from "./exports.ts";

const isPostedBy = ({ counted, posting }: SourcesInAccounts): SQL =>
  sql`(${IS_POSTED} and source_id = any (${intArray(counted)}::int[]) or ${IS_POSTED_BY_PROVIDER} and source_id = any (${intArray(posting)}::int[]))`;

/** The last commit that moved each day, under each close. It takes one step down `movements_by_day` for each. */
const LAST_MOVES = (() => {
  const next = (isEarlier: SQL): SQL => sql`(
    select close_id, day, commit_number from ${t.movements} where ${IS_IN_ACCOUNTS} and ${isEarlier}
    order by close_id desc, day desc, commit_number desc limit 1)`;
  return sql`recursive last_moves as (${next(sql`true`)}
    union all select own.* from last_moves later cross join lateral ${next(sql`(close_id, day) < (later.close_id, later.day)`)} own)`;
})();

export interface Change extends Days {
  /** The last commit that made it, if one did. */
  commit_number: number | null;
}

/** The days up to an export's last whose accounts may no longer be what it saw. `sources` are those of now. */
export async function readChangesSince(
  tx: Transaction,
  last: StoredExport,
  sources: SourcesInAccounts,
): Promise<Change[]> {
  const since = literal(last.commit_number);
  const switched = (["counted", "posting"] as const).flatMap((list) =>
    [...last[list], ...sources[list]].filter((id) => last[list].includes(id) !== sources[list].includes(id)),
  );
  const closedThen = sql`${t.closes} where of_sample = ${last.of_sample} and commit_number <= ${since}`;
  const rows = await query<Change>(
    tx,
    sql`
    with ${LAST_MOVES},
    -- The days before this have been closed all the while, so they kept their rates and their sources.
    first as materialized (select coalesce(max(through) + 1, ${NO_DAY_YET}) as open_day from ${closedThen} and reopened_commit_number is null)

    select reported as "from", reported as "to", commit_number
    from last_moves moved left join ${closings()} closing using (close_id) cross join greatest(day, through + 1) reported
    where commit_number > ${since} and reported <= ${last.through} and exists (
      select from ${t.movements} where (close_id, day) = (moved.close_id, moved.day) and commit_number > ${since} and ${IS_IN_ACCOUNTS} and ${isPostedBy(sources)} offset 0)

    union all -- A reopening also moves the adjustments of the day after its close.
    select open_day, through + 1, reopened_commit_number from first, ${closedThen} and reopened_commit_number > ${since}

    union all
    select greatest(day, (select open_day from first)), day + ${literal(RATE_LOOK_BACK_DAYS)}, max(commit_number) from ${t.rates}
    where exists (select from ${t.rateLoads} where commit_number > ${since}) and commit_number > ${since} and day <= ${last.through}
      and day >= greatest((select open_day from first), (select min(day) from last_moves)) - ${literal(RATE_LOOK_BACK_DAYS)}
    group by day

    union all -- A source that was removed, or has another role. One that was added since has only new movements.
    select open_day, ${last.through}::date, null from first where exists (
      select from unnest(${intArray(switched)}::int[]) switched (source)
      where source not in (select id from ${t.sources})
        or exists (select from ${t.runs} where source_id = source and commit_number <= ${since} and ${HAS_CHANGES} offset 0))
    order by 1, 2, 3`,
  );
  return [...rows];
}

/** Whether the accounts that an export saw can still be read. A removal deletes history, and a rebuild's run shows that it was damaged. */
export function hasHistoryOf(
  tx: Transaction,
  { counted, posting, commit_number }: StoredExport,
): Promise<boolean> {
  return isTrue(
    tx,
    sql`${intArray([...counted, ...posting])}::int[] <@ array(select id from ${t.sources})
      and not exists (select from ${t.runs} where kind = 'rebuild' and commit_number > ${commit_number})`,
  );
}

/** Whether some of what the books held after this export came from the source. */
export function hasExported(tx: Transaction, last: StoredExport, source: number): Promise<boolean> {
  return isTrue(
    tx,
    sql`exists (
      select from ${daySumsAt(last.commit_number)} sum
      where source_id = ${literal(source)} and ${isPostedBy(last)} and day between ${last.books.starts ?? NO_DAY_YET} and ${last.through}
      group by day, channel, currency, account having sum(amount_cents) <> 0)`,
  );
}

const standingPostings = (ofSample: boolean): SQL =>
  sql`${t.exportPostings} where export_id in (select id from ${t.journalExports} where of_sample = ${ofSample} and voided_at is null)`;

export function countExportedDays(tx: Transaction, ofSample: boolean): Promise<number> {
  return queryValue<number>(tx, sql`select count(distinct day)::int from ${standingPostings(ofSample)}`);
}

export function readFirstExportedDay(tx: Transaction, ofSample: boolean): Promise<string | null> {
  return queryValue<string | null>(tx, sql`select min(day) from ${standingPostings(ofSample)}`);
}
