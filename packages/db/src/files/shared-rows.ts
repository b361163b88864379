// Two sources of sales may each take a part of one file, but no row of it may count in both.

import { CountonceError, quote } from "@countonce/pipeline-core";
import { formatCount, plural } from "@countonce/pipeline-core/display";
import { type SQL, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { query, queryFirst } from "../query.ts";
import { STANDS } from "../runs/standing.ts";
import * as t from "../schema/tables.ts";

const OF_SALES = sql`(select id from ${t.sources} where role = 'sales' and not is_sample)`;

/** The lines that the standing runs of the row `batch` have accepted, and this run, which is about to stand. */
function acceptedLines(batch: string, run = 0): SQL {
  const runs = sql`array(select id from ${t.runs} where batch_id = ${sql.raw(batch)}.id and (${STANDS} or id = ${run}))`;
  return sql`(
    select line from ${t.ledger} where source_id = ${sql.raw(batch)}.source_id and run_id = any (${runs})
    union all
    select unnest(lines) from ${t.runRows} where run_id = any (${runs}) and outcome <> 'filtered')`;
}

interface SharedRows {
  file_name: string;
  source: string;
  rows: number;
  first_line: number;
}

/** Of the batches that a condition on `own` picks, one that has rows which another source of sales counts too. */
async function findSharedRows(on: Queryable, picked: SQL, run?: number): Promise<SharedRows | undefined> {
  // Another sheet of a workbook, or another list in a document, has other rows under the same line numbers.
  const readSameRows = sql`(own.settings -> 'sheet' <> other.settings -> 'sheet'
    or not (own.settings -> 'records' ?| array(select jsonb_array_elements_text(other.settings -> 'records')) or not other.settings ? 'records')) is not true`;
  return queryFirst(
    on,
    sql`
    select own.file_name, (select name from ${t.sources} where id = other.source_id) as source, rows, first_line
    from ${t.batches} own
    cross join lateral (
      select * from ${t.batches} other
      where file_id = own.file_id and source_id <> own.source_id and source_id in ${OF_SALES} and ${readSameRows} offset 0) other
    cross join lateral (
      select count(*)::int as rows, min(line) as first_line from (${acceptedLines("own", run)} intersect ${acceptedLines("other")}) lines) shared
    where ${picked} and not own.is_gathered and rows > 0 limit 1`,
  );
}

function describe({ file_name, source, rows, first_line }: SharedRows): string {
  return `Source ${quote(source)} already counts ${plural(rows, "row")} of ${file_name} as sales, from line ${formatCount(first_line)} on.`;
}

/** Refuses a batch, once it is loaded, if another source of sales counts any of the same rows. */
export async function requireRowsCountOnce(on: Queryable, batch: string, run?: number): Promise<void> {
  const shared = await findSharedRows(on, sql`own.id = ${batch} and own.source_id in ${OF_SALES}`, run);
  if (!shared) return;
  throw new CountonceError(
    "counted_elsewhere",
    `${describe(shared)} They would count twice. If the file does not belong there, revert it there first. ` +
      "To share it, give each source its own rows with `where` or `sheet`, or give one of them `role: check`.",
  );
}

/** Sources commit side by side. This makes those that load one file take turns, so that the later sees the earlier. */
export async function lockFileOfBatch(tx: Transaction, batch: string): Promise<void> {
  await query(
    tx,
    sql`select from ${t.files} where id = (select file_id from ${t.batches} where id = ${batch} and not is_gathered) for no key update`,
  );
}

/** Refuses to make a check into a source of sales, if it has rows that count as sales already. */
export async function requireNoRowsCounted(tx: Transaction, source: number): Promise<void> {
  const shared = await findSharedRows(tx, sql`own.source_id = ${source}`);
  if (!shared) return;
  throw new CountonceError(
    "source_change_refused",
    `The source was not changed. ${describe(shared)} As sales of this source too, they would count twice. Revert the file in one of the two first.`,
  );
}
