import { Readable } from "node:stream";
import { deserialize, serialize } from "node:v8";
import type { SQL } from "drizzle-orm";
import type { Database } from "../database.ts";
import { Spool, unspool } from "../files/spool.ts";
import { queryInChunks } from "../query.ts";
import { inSnapshot, skipCompiling } from "../transaction.ts";

const CHUNK_ROWS = 1000;

/** A query's rows, in chunks. They are fetched at Postgres's pace, so a slow reader holds no connection or snapshot. */
export async function* readAhead(
  db: Database,
  select: SQL,
  skipsCompiling = false,
): AsyncGenerator<object[]> {
  const spool = new Spool();
  const fetched = new Readable({ objectMode: true, read: () => {} });
  inSnapshot(db, async (tx) => {
    if (skipsCompiling) await skipCompiling(tx);
    for await (const rows of queryInChunks(tx, select, CHUNK_ROWS)) {
      if (fetched.destroyed) return;
      fetched.push(await spool.keep(serialize([...rows])));
    }
  }).then(
    () => fetched.push(null),
    (error: Error) => fetched.destroy(error),
  );
  try {
    for await (const chunk of fetched) yield deserialize(await unspool(chunk));
  } finally {
    await spool.close();
  }
}
