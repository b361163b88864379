import { sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { EVENT_COLUMNS, winnersOf } from "../ledger/events.ts";
import { factsOf, ledgerOf } from "../ledger/partitions.ts";
import { literal, queryValue } from "../query.ts";

/** Makes a source's order facts what its ledger gives, touching only those that differ. Returns how many orders did. */
export async function mendFacts(tx: Transaction, source: number): Promise<number> {
  const [facts, columns] = [factsOf(source), sql`${EVENT_COLUMNS}, tied, has_refunds`];
  return queryValue<number>(
    tx,
    sql`
    with computed as materialized (select ${columns} from (${winnersOf(ledgerOf(source), literal(source))}) winners),
    stored as materialized (select ${columns} from ${facts}),
    wrong as materialized (select * from stored except select * from computed),
    missing as materialized (select * from computed except select * from stored),
    deleted as (delete from ${facts} where order_id in (select order_id from wrong) returning 1),
    -- Counting the deleted rows makes the insert wait for them.
    inserted as (insert into ${facts} (source_id, ${columns}) select ${literal(source)}, * from missing where (select count(*) from deleted) >= 0)
    select count(*)::int as mended from (select order_id from wrong union select order_id from missing) orders`,
  );
}
