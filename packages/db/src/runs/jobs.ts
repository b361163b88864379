import { deserialize, serialize } from "node:v8";
import { sql } from "drizzle-orm";
import type { Database, Queryable } from "../database.ts";
import { query, queryValue } from "../query.ts";
import * as t from "../schema/tables.ts";

/** Returns the job's id. Jobs of more than a day ago are dropped, since whoever asked has long had the answer. */
export async function storeJob(db: Database, request: unknown): Promise<string> {
  await query(
    db,
    sql`delete from ${t.jobs} where created_at < now() - interval '1 day' and outcome is not null`,
  );
  return queryValue(db, sql`insert into ${t.jobs} (request) values (${serialize(request)}) returning id`);
}

export async function readJob<Request, Outcome>(
  on: Queryable,
  id: string,
): Promise<{ request: Request; outcome: Outcome | null } | undefined> {
  const [job] = await on.select().from(t.jobs).where(sql`id::text = ${id}`);
  return job && { request: deserialize(job.request), outcome: job.outcome && deserialize(job.outcome) };
}

/** False if it had an outcome already. */
export async function finishJob(on: Queryable, id: string, outcome: unknown): Promise<boolean> {
  const finish = sql`update ${t.jobs} set outcome = ${serialize(outcome)} where id = ${id} and outcome is null`;
  return (await query(on, finish)).count > 0;
}
