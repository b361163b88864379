import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { query } from "../query.ts";
import { type Load, statement } from "../statement.ts";
import { stagingTable } from "./tables.ts";

export const makeWorkTables = statement<object>(
  "Make room to work",
  "Tables that last only as long as the transaction. A reload uses them for every batch, since each new table would hold a lock to its end.",
  () => sql`create temp table if not exists judged (
  line int, row_count int, ledger_run_id int, ledger_line int, first_line int, differs boolean,
  outcome text, fixes bytea, merged_lines int[], duplicate_lines int[]) on commit drop;
create temp table if not exists orders_to_rank (order_id text collate "C") on commit drop;
create temp table if not exists revised_days (day date, currency text collate "C", corrected_channel text collate "C") on commit drop;
create temp table if not exists refunded_orders (order_id text collate "C", is_unchanged boolean) on commit drop;
create temp table if not exists moved_entries (
  source_id int, close_id int, kind text collate "C", account text collate "C", day date, channel text collate "C", currency text collate "C",
  dimensions text collate "C", parts text collate "C", times int, amount_cents numeric, tax_cents numeric) on commit drop;
create temp table if not exists moved_statements (
  source_id int, payout text collate "C", currency text collate "C", day date, channel text collate "C", type text collate "C", unknown_type text collate "C",
  tender text collate "C", payout_day date, rows int, amount_cents numeric, fee_cents numeric, withheld_cents numeric) on commit drop;
create temp table if not exists late_changes (
  source_id int, close_id int, order_id text collate "C", kind text collate "C", day date, channel text collate "C", currency text collate "C",
  dimensions text collate "C", parts text collate "C", sign int, amount_cents bigint, components jsonb) on commit drop;
create temp table if not exists changes (
  source_id int, close_id int, kind text collate "C", account text collate "C", day date, channel text collate "C", currency text collate "C",
  orders int, amount_cents numeric, part_dimensions text[], part_differs_in text[], part_orders int[], part_amounts numeric[],
  run_id int, orders_after int, amount_cents_after numeric,
  constraint emptied_group_is_zero check (orders_after > 0 or (orders_after = 0 and amount_cents_after = 0))) on commit drop`,
);

/** The outcomes of a batch's rows. A large batch's table is not temporary, so that parallel workers can fill and read it. */
export function judgedOf({ staging, plan }: Load): SQL {
  return plan === "lookups" ? sql`judged` : sql`${stagingTable(staging)}_judged`;
}

export async function clearJudged(tx: Transaction, load: Load): Promise<void> {
  await query(tx, load.plan === "lookups" ? sql`truncate judged` : sql`drop table ${judgedOf(load)}`);
}

/** Staged rows with their outcomes. Those that are simply new are left out. */
export function judgedRows(load: Load): SQL {
  return sql`${judgedOf(load)} judged join ${stagingTable(load.staging)} staged using (line)`;
}

/** Each line of the file that a staged or judged row was folded from. */
export function eachLineOf(row: "staged" | "judged"): SQL {
  return sql.raw(`unnest(${row}.line || ${row}.merged_lines || ${row}.duplicate_lines)`);
}

export const IS_QUARANTINED = sql`judged.outcome in ('invalid', 'conflict')`;

export function stagedWithOutcome(load: Load, outcomes: SQL): SQL {
  return sql`(select * from ${stagingTable(load.staging)} staged
    where not exists (select from ${judgedOf(load)} where line = staged.line and outcome not in (${outcomes})))`;
}
