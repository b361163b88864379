import type { MarkKind } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import type { Database, Transaction } from "../database.ts";
import type { Batch } from "../files/batches.ts";
import { isSearchCurrent } from "../files/erased-values.ts";
import { intArray, query, queryFirst, queryInChunks, type RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";

export interface NewBody {
  sourceId: number;
  mark: MarkKind | null;
  body: Buffer;
}

export type WaitingBody = RowOf<typeof t.webhookBodies, "id" | "received_at" | "mark" | "body">;

/**
 * Returns once the bodies are on disk, whatever the server's `synchronous_commit`, with the ids of the sources that still exist.
 * The bodies travel as one value, so that the statement is the same for any number of them. They have been `searched`
 * for so many erased values: if there are more by now, none is stored, and it gives null.
 */
export async function insertBodies(
  db: Database,
  bodies: readonly NewBody[],
  searched = 0,
): Promise<Set<number> | null> {
  const lengths = bodies.map(({ body }) => body.length);
  const stored = await query<{ source_id: number | null }>(
    db,
    sql`
    with current as (select where ${isSearchCurrent(searched)}), stored as (
      insert into ${t.webhookBodies} (source_id, mark, body)
      select source_id, nullif(mark, ''), substring(${Buffer.concat(bodies.map(({ body }) => body))}::bytea from (ends - length + 1)::int for length::int)
      from (
        select *, sum(length) over (order by position) as ends
        from unnest(${intArray(bodies.map(({ sourceId }) => sourceId))}, ${sql.param(bodies.map(({ mark }) => mark ?? ""))}::text[], ${intArray(lengths)})
          with ordinality as arrived (source_id, mark, length, position)) arrived
      where source_id in (select id from ${t.sources}) and exists (select from current) order by position
      returning source_id)
    select source_id, case when current_setting('synchronous_commit') = 'off' then set_config('synchronous_commit', 'on', true) end
    from current left join stored on true group by source_id`,
  );
  return stored.count === 0 ? null : new Set(stored.flatMap(({ source_id }) => source_id ?? []));
}

/** Every source's waiting bodies, a few at a time, since each may be large. */
export function searchWaitingBodies(tx: Transaction): AsyncIterable<Pick<WaitingBody, "body">[]> {
  return queryInChunks(tx, sql`select body from ${t.webhookBodies}`, 10);
}

/** The ids of a source's oldest and newest waiting bodies. Undefined if none waits. */
export async function readWaitingBodyIds(
  db: Database,
  source: number,
): Promise<{ oldest: number; newest: number } | undefined> {
  return queryFirst(
    db,
    sql`select min(id)::float8 as oldest, max(id)::float8 as newest from ${t.webhookBodies} where source_id = ${source} having count(*) > 0`,
  );
}

/** A source's oldest waiting bodies, up to a count. The last one may take them past the size. */
export async function readWaitingBodies(
  db: Database,
  source: number,
  most: { bodies: number; bytes: number },
): Promise<WaitingBody[]> {
  return await query<WaitingBody>(
    db,
    sql`
    select id::float8, received_at, mark, body from (
      select *, sum(octet_length(body)) over (order by id) - octet_length(body) as before
      from (select * from ${t.webhookBodies} where source_id = ${source} order by id limit ${most.bodies}) oldest) sized
    where before < ${most.bytes} order by id`,
  );
}

/**
 * Hands bodies over to the stored batch that has them. If another gatherer has taken them all, there is nothing to load.
 * Touching the file keeps it from a prune that has not seen the batch wait; if one has had it already, the bodies stay.
 */
export async function handOverBodies(
  db: Database,
  { id, sourceId, fileId }: Batch,
  ids: number[],
): Promise<void> {
  await query(
    db,
    sql`
    with kept as (update ${t.files} set stored_at = clock_timestamp() where id = ${fileId} and pruned_at is null returning id),
    gone as (
      delete from ${t.webhookBodies} where source_id = ${sourceId} and id = any (${intArray(ids)}) and exists (select from kept)
      returning received_at)
    insert into ${t.webhookBatches} (source_id, batch_id, bodies, received_at)
    select ${sourceId}, ${id}, count(*), min(received_at) from gone having count(*) > 0`,
  );
}

/** For a stored batch of one body that has never been among the bodies. */
export async function addGatheredBatch(
  db: Database,
  { id, sourceId }: Batch,
  receivedAt: string,
): Promise<void> {
  await db
    .insert(t.webhookBatches)
    .values({ source_id: sourceId, batch_id: id, bodies: 1, received_at: receivedAt });
}
