// The delivered files that bear on a month, whether they count in it or were left out.

import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { sourceName } from "../filters/filters.ts";
import { listingRunOf } from "../ledger/unloaded.ts";
import { closings } from "../money/closings.ts";
import { STANDS } from "../runs/standing.ts";
import { IS_STOPPED, IS_UNCLEARED } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";
import { cameWhileOpen, chunksOfSheet, isIn, isOfSources, type Month, mayBeOfMonth } from "./of-month.ts";

export interface FileOfMonth {
  source: string;
  /** These four are of its first delivery. */
  file_name: string;
  delivered_at: string;
  delivered_by: string;
  run_id: number;
  /** Of the bytes as they were delivered. */
  sha256: string;
  size: bigint;
  state: "loaded" | "reverted" | "not loaded";
  /** Of the load that stands, or else of the last try. */
  input_rows: number;
  quarantined: number;
  /** Who last reverted it or gave up on it, and why. */
  decided_by: string | null;
  decided_at: string | null;
  note: string | null;
  is_gathered: boolean;
  is_erased: boolean;
  is_pruned: boolean;
}

/** Part of a WITH: `late` has the adjustments in the month and of it, and `events` each run's lines about the month's orders. */
function eventsOf(month: Month): SQL {
  return sql`late as materialized (
    select source_id, order_id, run_id from ${t.lateEntries} join ${closings()} closing using (close_id)
    where ${isIn(month)} or ${isIn(month, sql`greatest(day, through + 1)`)}
  ), orders as (
    select source_id, order_id from ${t.facts} where ${isIn(month)} and ${isOfSources(month.sources)}
    union all select source_id, order_id from ${t.storedEntries} where ${isIn(month)}
    union all select source_id, order_id from late
    union all select bank_id, line from ${t.storedPayouts} where ${isIn(month)}
  ), events as materialized (
    select run_id, min(line) as first_line, max(line) as last_line from ${t.ledger}
    where ${isOfSources(month.sources)} and (source_id, order_id) in (select * from orders) group by run_id)`;
}

/** A file that only repeats rows is among them, since it keeps those rows counted if the first file is reverted. */
function loadsOf(month: Month): SQL {
  return sql`select run_id from events
    union select known.run_id from ${t.runRows} known join events on events.run_id = ledger_run_id
      where outcome = 'ignored' and exists (select from unnest(ledger_lines) line where line between first_line and last_line)
    union select run_id from late
    union select run_id from ${t.movements} where ${isIn(month)}
    union select run_id from ${t.statementPeriods} where first_day <= ${month.to} and last_day >= ${month.from}
    union select run_id from ${t.records} where problem_id in (select id from ${t.problems} problem where ${mayBeOfMonth(month)})`;
}

/** The days of a file that never loaded are known only if it was read to its end. */
function stoppedRunsOf(month: Month): SQL {
  return sql`select id from ${t.runs} stopped cross join lateral ${listingRunOf(sql`stopped.batch_id`)} listing (run_id)
    where id in (select id from ${t.runs} where ${IS_UNCLEARED} union all select run_id from ${t.dismissedRuns}) and ${IS_STOPPED}
      and coalesce(
        (select bool_or(${isIn(month)}) from ${t.unloadedEvents} where run_id = listing.run_id),
        ${cameWhileOpen(month, sql`started_at`)})`;
}

/** A reload gives a file another batch and run, so a file's row is made from all the runs of its bytes in its source. */
export function readFilesOfMonth(tx: Transaction, month: Month): AsyncGenerator<FileOfMonth[]> {
  return chunksOfSheet(
    tx,
    "files",
    sql`
    with ${eventsOf(month)}, picked as (
      select distinct source_id, file_id from ${t.batches} where ${isOfSources(month.sources)} and id in (
        select batch_id from ${t.runs} where id in (${loadsOf(month)} union ${stoppedRunsOf(month)}))
    ), history as (
      select picked.*, min(runs.id) as run_id, bool_or(batches.is_gathered) as is_gathered,
        coalesce(min(runs.id) filter (where ${STANDS}), max(runs.id) filter (where kind = 'load')) as load_id,
        max(runs.id) filter (where status = 'reverted') as revert_id, max(dismissal.run_id) as dismissed_id,
        case when bool_or(${STANDS}) then 'loaded' when bool_or(status = 'reverted') then 'reverted' else 'not loaded' end as state
      from picked join ${t.batches} using (source_id, file_id) join ${t.runs} on batch_id = batches.id
      left join ${t.dismissedRuns} dismissal on dismissal.run_id = runs.id
      group by picked.source_id, picked.file_id)
    select ${sourceName()} as source, own.* from (
      select history.source_id, history.run_id, history.is_gathered, state, sha256, size,
        first.file_name, first.started_at as delivered_at, first.actor as delivered_by, load.input_rows, load.quarantined,
        coalesce(revert.actor, dismissal.actor) as decided_by, coalesce(revert.finished_at, dismissal.at) as decided_at,
        case when revert_id is null then dismissal.note else revert.note end as note,
        erased_sha256 is not null as is_erased, pruned_at is not null as is_pruned
      from history join ${t.files} on files.id = file_id
      join ${t.runs} first on first.id = history.run_id join ${t.runs} load on load.id = load_id
      left join ${t.runs} revert on revert.id = revert_id
      left join ${t.dismissedRuns} dismissal on dismissal.run_id = dismissed_id) own
    order by source, run_id`,
  );
}
