import { type SQL, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { literal, query, queryFirst, queryValue, textArray } from "../query.ts";
import * as t from "../schema/tables.ts";
import { closings, inForce } from "./closings.ts";
import { isNotSales } from "./components.ts";
import { DAY_SUMS, IS_IN_ACCOUNTS, IS_REPORTED } from "./sums.ts";

function ofLatestClose(column: SQL, source: number): SQL {
  return sql`(select max(${column}) from ${t.closes} where ${inForce("closes")} and of_sample = (select is_sample from ${t.sources} where id = ${literal(source)}))`;
}

export const hasCloses = (source: number): SQL => sql`${ofLatestClose(sql`id`, source)} is not null`;

/** For a row with a `day`: the close that it comes after, or 0 if its day is open. */
export function closeOfDay(source: number): SQL {
  return sql`case when day <= ${ofLatestClose(sql`through`, source)} then ${ofLatestClose(sql`id`, source)} else 0 end`;
}

export interface Close {
  id: number;
  through: string;
  closed_by: string;
  closed_at: string;
  note: string | null;
  doubts: string[];
  reopened_by: string | null;
  reopened_at: string | null;
  reopened_note: string | null;
}

/** The latest first, with those that were reopened. */
export function readCloses(on: Queryable, ofSample: boolean): Promise<Close[]> {
  return query<Close>(
    on,
    sql`
    select id, through, actor as closed_by, at as closed_at, note, doubts, reopened_by, reopened_at, reopened_note
    from ${t.closes} where of_sample = ${ofSample} order by id desc`,
  );
}

/** The last closed day, now or as of a commit number. */
export async function readClosedThrough(
  on: Queryable,
  ofSample: boolean,
  asOf?: number,
): Promise<string | null> {
  return queryValue<string | null>(
    on,
    sql`select max(through) as through from ${t.closes} where of_sample = ${ofSample} and ${inForce("closes", asOf === undefined ? undefined : literal(asOf))}`,
  );
}

/** Sums of rows with a currency, orders, an amount, its tax and what of it is not sales, as one text. */
export function spellFigures(rows: SQL): SQL {
  return sql`(select coalesce(string_agg(concat_ws(' ', currency, orders, amount, tax, nullif(not_sales, 0)), ', ' order by currency), '') from (
    select currency, sum(orders) as orders, sum(amount_cents) as amount, coalesce(sum(tax_cents), 0) as tax, sum(not_sales_cents) as not_sales
    from ${rows} closed group by currency) sums
    where (orders, amount, tax, not_sales) <> (0, 0, 0, 0))`;
}

export function isOfBooks(ofSample: SQL): SQL {
  return sql`source_id in (select id from ${t.sources} where is_sample = ${ofSample})`;
}

interface Change {
  commit: number;
  actor: string;
  note: string | null;
}

/** Returns its id. */
export async function insertClose(
  tx: Transaction,
  ofSample: boolean,
  through: string,
  { commit, actor, note, doubts }: Change & Pick<Close, "doubts">,
): Promise<number> {
  const closed = sql`(select *, case account when 'tax' then amount_cents end as tax_cents,
    case when ${isNotSales("account")} then amount_cents else 0 end as not_sales_cents from ${DAY_SUMS} sum
    where ${IS_REPORTED} and day <= ${through} and ${isOfBooks(sql`${ofSample}`)})`;
  return queryValue<number>(
    tx,
    sql`
    insert into ${t.closes} (of_sample, through, commit_number, actor, at, note, doubts, figures)
    values (${ofSample}, ${through}, ${commit}, ${actor}, clock_timestamp(), ${note}, ${textArray(doubts)}, ${spellFigures(closed)}) returning id`,
  );
}

export async function markReopened(
  tx: Transaction,
  id: number,
  { commit, actor, note }: Change,
): Promise<void> {
  await query(
    tx,
    sql`
    update ${t.closes}
    set reopened_commit_number = ${commit}, reopened_by = ${actor}, reopened_at = clock_timestamp(), reopened_note = ${note}
    where id = ${id}`,
  );
}

/** The last closed day, if the closed accounts have sums of these kinds from this source. */
export async function findClosedEntries(
  tx: Transaction,
  source: number,
  kinds = IS_IN_ACCOUNTS,
): Promise<string | undefined> {
  const found = await queryFirst<{ through: string }>(
    tx,
    sql`
    select through from ${ofLatestClose(sql`through`, source)} latest (through)
    where exists (
      select from ${DAY_SUMS} sum left join ${closings()} closing using (close_id)
      where source_id = ${source} and ${kinds} and greatest(day, closing.through + 1) <= latest.through)`,
  );
  return found?.through;
}
