import { sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { query, type RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";

/** A source's refusals that nobody has dismissed: the genuine ones, or the others. */
export type Refusals = Omit<RowOf<typeof t.webhookRefusals>, "source_id"> & { source: string };

const REFUSALS = sql`
  select name as source, is_genuine, deliveries::float8, first_at, last_at, detail
  from ${t.webhookRefusals} refusals join ${t.sources} on sources.id = source_id`;

export async function readRefusals(on: Queryable): Promise<Refusals[]> {
  return query<Refusals>(on, sql`${REFUSALS} order by name, is_genuine desc`);
}

/** Further refusals wait for the transaction's end, or else get a row of their own. */
export async function lockRefusals(tx: Transaction, source: number): Promise<Refusals[]> {
  return query<Refusals>(
    tx,
    sql`${REFUSALS} where source_id = ${source} order by is_genuine desc for update of refusals`,
  );
}

export async function deleteRefusals(
  tx: Transaction,
  source: number,
  { is_genuine }: Refusals,
): Promise<void> {
  await query(
    tx,
    sql`delete from ${t.webhookRefusals} where (source_id, is_genuine) = (${source}, ${is_genuine})`,
  );
}
