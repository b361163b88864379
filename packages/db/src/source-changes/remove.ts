import type { SourceContents } from "@countonce/pipeline-core/display";
import { getTableColumns, is, type SQL, sql } from "drizzle-orm";
import { PgTable } from "drizzle-orm/pg-core";
import type { Transaction } from "../database.ts";
import { dropFilesOfSource } from "../files/prune.ts";
import { factsOf, ledgerOf } from "../ledger/partitions.ts";
import { literal, query, queryOne } from "../query.ts";
import * as t from "../schema/tables.ts";
import { BACKLOG } from "../webhooks/backlog.ts";

export async function readSourceContents(
  tx: Transaction,
  source: number,
): Promise<SourceContents & { running: number }> {
  const counts = await queryOne<Omit<SourceContents, "totals"> & { running: number }>(
    tx,
    sql`
    select count(*) filter (where part_of is null)::int as runs, count(*) filter (where status = 'running')::int as running,
      coalesce(sum("new" - withdrawn), 0)::int as events,
      (select count(distinct file_id)::int from ${t.batches} where source_id = ${source}) as files,
      (select count(*)::int from ${t.problems} where source_id = ${source} and state = 'open') as open_problems,
      (select coalesce(sum(bodies), 0)::int from ${BACKLOG} backlog where source_id = ${source}) as waiting_webhooks
    from ${t.runs} where source_id = ${source}`,
  );
  const totals = await query<SourceContents["totals"][number]>(
    tx,
    sql`
    select currency, sum(orders)::int as orders, sum(amount_cents) as amount_cents, min(day) as first_day, max(day) as last_day
    from ${t.groups} where source_id = ${source} group by currency order by currency`,
  );
  return { ...counts, totals: [...totals] };
}

/** Keeps new batches and runs of the source waiting, which its usual lock does not. */
export async function lockSourceWhole(tx: Transaction, source: number): Promise<void> {
  await query(tx, sql`select from ${t.sources} where id = ${source} for update`);
}

/** Deletes a source with all that it holds. The tables are found by their columns, so a new one cannot be forgotten. */
export async function deleteSource(tx: Transaction, source: number): Promise<void> {
  const own = (table: PgTable): SQL => sql`(select id from ${table} where source_id = ${literal(source)})`;
  const owners: [column: string, ids: SQL][] = [
    ["source_id", sql`(${literal(source)})`],
    ["batch_id", own(t.batches)],
    ["run_id", own(t.runs)],
    ["problem_id", own(t.problems)],
  ];
  await dropFilesOfSource(tx, source);
  await query(
    tx,
    sql`update ${t.actions} set source_id = null, description = description || ' (' || (select name from ${t.sources} where id = ${source}) || ')' where source_id = ${source}`,
  );
  await query(tx, sql`delete from ${t.storedFindings} where check_id = ${source}`);
  // Its payouts leave bank lines free, and no commit says so.
  await query(tx, sql`update ${t.payoutReview} set terms = ''`);
  const last: PgTable[] = [t.problems, t.runs, t.batches];
  const others = Object.values<unknown>(t).filter(
    (table): table is PgTable => is(table, PgTable) && ![...last, t.ledger, t.facts].includes(table),
  );
  for (const table of [...others, ...last]) {
    const owner = owners.find(([column]) => column in getTableColumns(table));
    if (owner) await query(tx, sql`delete from ${table} where ${sql.raw(owner[0])} in ${owner[1]}`);
  }
  await query(tx, sql`delete from ${t.sources} where id = ${source}`);
  // Last, since it keeps every reader of the ledger waiting.
  await query(tx, sql`drop table ${ledgerOf(source)}, ${factsOf(source)}`);
}
