// The rows behind the list of what needs attention, counted for each source.

import type { AwaitingKind } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { sourceName } from "../filters/filters.ts";
import { GROUP } from "../grain.ts";
import { COUNTED } from "../ledger/events.ts";
import { listingRunOf } from "../ledger/unloaded.ts";
import { type GroupFilters, groupIsShown } from "../lists/groups.ts";
import { latestRunsNeedingAttention } from "../lists/unloaded-files.ts";
import { intArray, literal, query } from "../query.ts";
import { COUNTED_AS, IS_OF_PAYOUT, IS_OPEN, LAST_DAY, touchesDays } from "../reconcile/state.ts";
import * as t from "../schema/tables.ts";
import { BACKLOG, IS_OVERDUE } from "../webhooks/backlog.ts";

/** The sources to look at, and which of their daily groups. */
export interface TallyScope {
  sources: readonly { id: number }[];
  filters: GroupFilters;
}

export interface Tally {
  source: string;
  count: number;
  counts: Record<string, number>;
  /** Null if some row may belong to any day. */
  from: string | null;
  to: string | null;
  fingerprint: string;
}

const isInScope = ({ sources }: TallyScope): SQL =>
  sql`source_id = any (${intArray(sources.map(({ id }) => id))})`;

/**
 * `rows` has these columns, in this order: the source's id; a text that identifies the row and its figures; what it is
 * counted under in `counts`; and its first and last day. The last three may be null.
 */
export async function tally(on: Queryable, scope: TallyScope, rows: SQL): Promise<Tally[]> {
  // The fingerprint is a sum of hashes, so it needs no sort and no more memory for a million rows than for one.
  return await query<Tally>(
    on,
    sql`
    select ${sourceName()} as source, sum(count)::int as count,
      coalesce(json_object_agg(class, count order by count desc, class) filter (where class is not null), '{}') as counts,
      case when bool_and(is_dated) then min(first_day) end as "from", case when bool_and(is_dated) then max(last_day) end as "to",
      md5(sum(hashes)::text) as fingerprint
    from (
      select source_id, class::text, count(*), bool_and(first_day is not null) as is_dated,
        min(first_day::date) as first_day, max(last_day::date) as last_day, sum(hashtextextended(identity::text, 0)) as hashes
      from (${rows}) item (source_id, identity, class, first_day, last_day)
      where ${isInScope(scope)} group by 1, 2) classes
    group by source_id order by source`,
  );
}

/** Looking up 5,000 orders takes about as long as reading 20,000 from their days. */
const [MANY_ROWS, FEW_ORDERS] = [literal(5000), literal(20_000)];

/**
 * Those of `rows` that may belong to the groups shown. A row that is left out of the totals may, unless its day, channel
 * or currency shows otherwise. It also may if it would replace an order that they count.
 */
function belonging(scope: TallyScope, rows: SQL): SQL {
  const isShown = groupIsShown(scope.filters);
  const counted = sql`${t.facts} where status in ${COUNTED}`;
  // Before the tables are analysed, a join would read every order for each row. So rows are looked up one by one, in
  // the order of the index. After many, the rest are compared with the orders shown, if those are few.
  const ordersShown = sql`select source_id, order_id from shown cross join lateral (
    select order_id from ${counted} and (source_id, ${GROUP}) = (shown.source_id, shown.day, shown.channel, shown.currency) offset 0) fact`;
  return sql`(
    select *, 0 as place from (${rows}) own where (${isShown}) is not false
    union all (
      with shown as materialized (select * from ${t.groups} where ${isShown} and ${isInScope(scope)})
      select * from (select *, row_number() over (order by order_id) as place from (${rows}) own where (${isShown}) is false offset 0) other
      where case when place > ${MANY_ROWS} and (select coalesce(sum(orders), 0) from shown) < ${FEW_ORDERS} then (source_id, order_id) in (${ordersShown})
        else exists (select from ${counted} and ${isShown} and (source_id, order_id) = (other.source_id, other.order_id) offset 0) end))`;
}

export function tallyUnloadedFiles(on: Queryable, scope: TallyScope): Promise<Tally[]> {
  const missing = sql`select file.source_id, order_id, ${GROUP} from ${t.unloadedEvents} where run_id = file.listed_by and missing`;
  return tally(
    on,
    scope,
    sql`
    with file as materialized (
      select id, source_id, ${listingRunOf(sql`runs.batch_id`)} as listed_by from ${latestRunsNeedingAttention()} runs where ${isInScope(scope)})
    select source_id, concat_ws(' ', id, missing_rows), null, first_day, last_day from file cross join lateral (
      select count(*) as missing_rows, case when count(day) = count(*) then min(day) end as first_day, max(day) as last_day
      from ${belonging(scope, missing)} missing_event) missing
    where listed_by is null or missing_rows > 0`,
  );
}

export function tallyOpenProblems(on: Queryable, scope: TallyScope): Promise<Tally[]> {
  const open = sql`select source_id, id, reason, order_id, ${GROUP} from ${t.problems} where state = 'open' and ${isInScope(scope)}`;
  return tally(on, scope, sql`select source_id, id, reason, day, day from ${belonging(scope, open)} problem`);
}

function openFindings({ filters }: TallyScope): SQL {
  return sql`${t.storedFindings} where ${IS_OPEN} and not ${IS_OF_PAYOUT} and ${touchesDays(filters)}
    and (${groupIsShown({ ...filters, from: undefined, to: undefined })}) is not false`;
}

export function tallyOpenFindings(on: Queryable, scope: TallyScope): Promise<Tally[]> {
  return tally(
    on,
    scope,
    sql`select source_id, concat_ws(' ', id, found_at), ${COUNTED_AS}, day, ${LAST_DAY} from ${openFindings(scope)}`,
  );
}

/** The open findings that sales are missing, counted under their channel. */
export function tallyMissingChannels(on: Queryable, scope: TallyScope): Promise<Tally[]> {
  return tally(
    on,
    scope,
    sql`select source_id, id, channel, day, ${LAST_DAY} from ${openFindings(scope)} and ${COUNTED_AS} = 'missing'`,
  );
}

/** Also those before the first day: money that never came is still missing in each later month. */
export function tallyUnbankedPayouts(on: Queryable, scope: TallyScope): Promise<Tally[]> {
  return tally(
    on,
    scope,
    sql`
    select source_id, concat_ws(' ', id, found_at), kind, day, day from ${t.storedFindings}
    where ${IS_OPEN} and ${IS_OF_PAYOUT} and ${touchesDays({ to: scope.filters.to })}`,
  );
}

/** The days on which a check that settles a tender waits for its own files, or for the source's. Each is counted under that check's name. */
export function tallyAwaitedByChecks(on: Queryable, scope: TallyScope, kind: AwaitingKind): Promise<Tally[]> {
  return tally(
    on,
    scope,
    sql`
    select distinct source_id, day, (select name from ${t.sources} where id = check_id), day, day from ${t.storedFindings}
    where kind = ${kind} and cleared_at is null and accepted_at is null and ${touchesDays(scope.filters)}
      and (${groupIsShown({ ...scope.filters, from: undefined, to: undefined })}) is not false`,
  );
}

/** The orders with a tie that count in the groups shown, or would if the other event had won. */
export function tallyTiedOrders(on: Queryable, scope: TallyScope): Promise<Tally[]> {
  const isShown = groupIsShown(scope.filters);
  return tally(
    on,
    scope,
    sql`
    select source_id, concat_ws(' ', order_id, event_id), null, day, day from ${t.facts} fact
    where tied and (${isShown} or exists (
      select from ${t.ledger}
      where (source_id, order_id, version) = (fact.source_id, fact.order_id, fact.version)
        and updated_at is not distinct from fact.updated_at and ${isShown} and status in ${COUNTED} offset 0))`,
  );
}

/** The rows of statements whose type the source does not map, counted under the file's word for it. */
export function tallyUnknownTypes(on: Queryable, scope: TallyScope): Promise<Tally[]> {
  return tally(
    on,
    scope,
    sql`select source_id, concat_ws(' ', day, channel, currency, unknown_type, amount_cents), unknown_type, day, day
    from ${t.statementSums}, generate_series(1, rows) where unknown_type <> '' and ${groupIsShown(scope.filters)}`,
  );
}

export function tallyOverdueWebhooks(on: Queryable, scope: TallyScope): Promise<Tally[]> {
  return tally(
    on,
    scope,
    sql`select source_id, received_at, null, null, null from ${BACKLOG} backlog, generate_series(1, bodies) where ${IS_OVERDUE}`,
  );
}

/** Those that never became a run. One that did is among the files that never loaded. */
export function tallyStuckInboxFiles(on: Queryable, scope: TallyScope): Promise<Tally[]> {
  // Each sweep puts such a file back to `waiting` for a moment, so it is known by its problem and not by its state.
  return tally(
    on,
    scope,
    sql`select source_id, concat_ws(' ', location, signature), null, null, null from ${t.inboxFiles} where state <> 'loaded' and problem is not null`,
  );
}
