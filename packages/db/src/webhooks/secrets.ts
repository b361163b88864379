// These are all among `writes`, which no app may import, so no page, list or route can read a secret.

import { sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { query, type RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";

/** By source id. */
export async function readSecrets(on: Queryable): Promise<Map<number, string>> {
  const rows = await query<RowOf<typeof t.webhookSecrets, "source_id" | "secret">>(
    on,
    sql`select source_id, secret from ${t.webhookSecrets}`,
  );
  return new Map(rows.map(({ source_id, secret }) => [source_id, secret]));
}

export async function storeSecret(tx: Transaction, source: number, secret: string): Promise<void> {
  await query(
    tx,
    sql`insert into ${t.webhookSecrets} (source_id, secret) values (${source}, ${secret})
      on conflict (source_id) do update set secret = excluded.secret, set_at = excluded.set_at`,
  );
}

export async function deleteSecret(tx: Transaction, source: number): Promise<void> {
  await query(tx, sql`delete from ${t.webhookSecrets} where source_id = ${source}`);
}
