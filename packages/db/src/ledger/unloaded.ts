// A file that did not load needs attention until its orders are in. These keep the list of what it is still missing.

import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { GROUP } from "../grain.ts";
import { isTrue, literal, query } from "../query.ts";
import { batchStands, STANDS } from "../runs/standing.ts";
import { IS_UNCLEARED } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";
import { stagingTable } from "../staging/tables.ts";
import { type Load, perRow, statement } from "../statement.ts";
import { countedContentOf, revisionOf } from "./events.ts";
import { lacksIndexes, ledgerOf } from "./partitions.ts";

/** For a row of `runs`. */
export const IS_DISMISSED = sql`exists (select from ${t.dismissedRuns} where run_id = runs.id offset 0)`;

/** The batches that bring all of this one's orders: the same bytes under any settings, and no older a snapshot. */
function sameFileAs(batchId: SQL): SQL {
  return sql`${t.batches} own cross join lateral (
    select id from ${t.batches} where (file_id, source_id) = (own.file_id, own.source_id)
      and (snapshot_at < own.snapshot_at) is not true offset 0) same where own.id = ${batchId}`;
}

function fileStands(batchId: SQL): SQL {
  return sql`exists (select from ${sameFileAs(batchId)} and ${batchStands(sql`same.id`)} offset 0)`;
}

/** For a stopped row of `runs`. Only a revert, a reload or a reopening can make it false again, and each calls `unclearStoppedRuns`. */
export const MAY_BE_CLEARED = sql`(${IS_DISMISSED} or ${fileStands(sql`runs.batch_id`)})`;

/** Without this, every run that ever failed and was tried again would be looked at by each commit and each report. */
export async function clearStoppedRuns(tx: Transaction, source: number): Promise<void> {
  await query(
    tx,
    sql`update ${t.runs} set is_cleared = true where ${IS_UNCLEARED} and source_id = ${source} and ${MAY_BE_CLEARED}`,
  );
}

/** The run that listed the events of this batch's file. Null if its orders are not known. */
export function listingRunOf(batchId: SQL): SQL {
  return sql`(select max((select run_id from ${t.unloadedBatches} where batch_id = same.id)) from ${sameFileAs(batchId)})`;
}

/**
 * Whether a refused batch's file stands in another source, so that it was only sent to the wrong one. Not if the two
 * may share the file: the other leaves out rows or sheets that may be this one's.
 */
function standsElsewhere(batchId: SQL): SQL {
  return sql`exists (
    select from ${t.batches} own
    join ${t.batches} other on other.file_id = own.file_id and other.source_id <> own.source_id
    join ${t.runs} standing on standing.batch_id = other.id
    where own.id = ${batchId} and ${STANDS} and (own.settings -> 'sheet' <> other.settings -> 'sheet') is not true
      and exists (
        select from ${t.runs} refusal where refusal.batch_id = own.id and refusal.status = 'refused'
          and not (standing.filtered > 0 and (own.settings ?| array['skip', 'where'] or refusal.error ->> 'code' = 'counted_elsewhere')))
      and other.source_id not in (select id from ${t.sources} where is_sample) offset 0)`;
}

/** Whether a batch that did not load has been made good: by its own file, or by others that hold its orders. */
export function isMadeGood(batchId: SQL): SQL {
  return sql`(${fileStands(batchId)} or ${standsElsewhere(batchId)} or exists (
    select from ${listingRunOf(batchId)} listing (run_id)
    where run_id is not null and not exists (
      select from ${t.unloadedEvents} where run_id = listing.run_id and missing offset 0) offset 0))`;
}

/** The source's lists that are kept current. Another is reviewed when it comes to matter again. */
function watchedLists(source: number): SQL {
  return sql`select distinct listed.run_id from ${t.runs}
  cross join lateral (select run_id from ${t.unloadedBatches} where batch_id = runs.batch_id offset 0) listed
  where ${IS_UNCLEARED} and source_id = ${literal(source)} and not ${MAY_BE_CLEARED}`;
}

/**
 * The row `unloaded` is accounted for if quarantine has it, or if its order has it, a later revision, or the same
 * statement under another event id. An invalid row has no revision, unless it is a snapshot's.
 */
function isAccountedFor(source: number): SQL {
  return sql`(exists (
    select from ${ledgerOf(source)} event
    where order_id = unloaded.order_id and (
      hash = unloaded.hash or ${revisionOf("event")} > ${revisionOf("unloaded")}
      or (${revisionOf("event")} = ${revisionOf("unloaded")}
        and event_id <> unloaded.event_id and ${countedContentOf("event")} = ${countedContentOf("unloaded")}))
    offset 0)
  or exists (select from ${t.problems} where hash = unloaded.hash and source_id = ${literal(source)} offset 0))`;
}

export const listUnloadedEvents = statement<Load>(
  "List the events that did not load",
  "Keeps the batch's rows that the ledger lacks, so that later commits can tell when its orders are in.",
  ({ run, source, batch, staging, plan }) => sql`with listed as (
  insert into ${t.unloadedBatches} (batch_id, source_id, run_id) values (${batch}, ${literal(source)}, ${literal(run)})
  on conflict do nothing
  returning (select snapshot_at from ${t.batches} where id = ${batch})
)
insert into ${t.unloadedEvents}
  (run_id, line, hash, event_id, order_id, version, updated_at, ordered_at, status, amount_cents, ${GROUP})
select ${literal(run)}, line, hash, event_id, order_id,
  coalesce(version, (select 0 from listed where snapshot_at is not null)), coalesce(updated_at, (select snapshot_at from listed)),
  ordered_at, status, amount_cents, ${GROUP}
from ${stagingTable(staging)} staged
where kind <> 'filtered' and exists (select from listed)
  and not exists (select from ${ledgerOf(source)} where event_id = staged.event_id and hash = staged.hash${perRow(plan)})`,
  { joinsByHash: true },
);

export function awaitsEvents(tx: Transaction, source: number): Promise<boolean> {
  return isTrue(
    tx,
    sql`exists (
    select from (${watchedLists(source)}) watched
    where exists (select from ${t.unloadedEvents} where run_id = watched.run_id and missing offset 0))`,
  );
}

export const landUnloadedEvents = statement<Load>(
  "Tick off an earlier file's orders",
  "Only while a file that did not load is missing some. A row is in once this batch accounts for it. A file that had not loaded before also has the last word on each event that it states again, as a mended copy does.",
  ({ source, batch, staging, plan }) => sql`with this as materialized (
  select file_id from ${t.batches} where id = ${batch}
), lists as materialized (
  select run_id, not exists (
    select from ${t.batches} where file_id = (select file_id from this) and source_id = ${literal(source)} and exists (
      select from ${t.runs} where batch_id = batches.id and status = 'committed' and id < watched.run_id offset 0)
    offset 0) as is_later
  from (${watchedLists(source)}) watched
)
update ${t.unloadedEvents} set missing = false, landed_file_id = (select file_id from this)
where ctid = any (array(
  select unloaded.ctid from lists cross join ${stagingTable(staging)} staged
  cross join lateral (
    select ctid, * from ${t.unloadedEvents}
    where run_id = lists.run_id and order_id = staged.order_id and missing${perRow(plan)}) unloaded
  where staged.kind <> 'filtered'
    and ((is_later and (unloaded.event_id is null or unloaded.event_id = staged.event_id)) or ${isAccountedFor(source)})
  union all
  select unloaded.ctid from lists
  cross join lateral (
    select ctid, * from ${t.unloadedEvents} where run_id = lists.run_id and order_id is null and missing offset 0) unloaded
  where (is_later and unloaded.event_id in (select event_id from ${stagingTable(staging)})) or ${isAccountedFor(source)}))`,
  { joinsByHash: true },
);

/**
 * Looks up again which unloaded events are missing: a batch's, or those of every list that is watched. One that a
 * file made good stays so while that file stands.
 */
export async function reviewUnloaded(tx: Transaction, source: number, batch?: string): Promise<void> {
  if (await lacksIndexes(tx, source)) return;
  const lists = batch
    ? sql`select run_id from ${t.unloadedBatches} where batch_id = ${batch}`
    : watchedLists(source);
  await query(
    tx,
    sql`
    update ${t.unloadedEvents} unloaded set missing = not missing, landed_file_id = null
    where run_id = any (array(${lists})) and case
      when exists (select from ${t.batches} where (file_id, source_id) = (landed_file_id, ${source}) and ${batchStands(sql`batches.id`)} offset 0) then false
      else missing = ${isAccountedFor(source)} end`,
  );
}
