import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { EVENT_COLUMNS, winnersOf } from "../ledger/events.ts";
import { factsOf, ledgerOf } from "../ledger/partitions.ts";
import { literal, query, queryOne } from "../query.ts";
import { eachMeasure, GROUP, MOVES_ANYTHING, SUMMED, SUMS } from "../reports/grain.ts";
import { groupsOfFacts } from "../reports/groups.ts";
import * as t from "../schema/tables.ts";

/** Makes a table's rows for the source equal to those computed, touching only those that differ. Returns how many keys did. */
async function mend(
  tx: Transaction,
  source: number,
  table: SQL,
  keys: SQL,
  columns: SQL,
  computed: SQL,
): Promise<number> {
  const { mended } = await queryOne<{ mended: number }>(
    tx,
    sql`
    with computed as materialized (select ${columns} from (${computed}) computed),
    stored as materialized (select ${columns} from ${table} where source_id = ${source}),
    wrong as materialized (select * from stored except select * from computed),
    missing as materialized (select * from computed except select * from stored),
    deleted as (delete from ${table} where source_id = ${source} and (${keys}) in (select ${keys} from wrong) returning 1),
    -- Counting the deleted rows makes the insert wait for them.
    inserted as (insert into ${table} (${columns}) select * from missing where (select count(*) from deleted) >= 0)
    select count(*)::int as mended from (select ${keys} from wrong union select ${keys} from missing) keys`,
  );
  return mended;
}

export function mendFacts(tx: Transaction, source: number): Promise<number> {
  const computed = sql`select ${literal(source)} as source_id, * from (${winnersOf(ledgerOf(source), literal(source))}) winners`;
  return mend(
    tx,
    source,
    factsOf(source),
    sql`order_id`,
    sql`source_id, ${EVENT_COLUMNS}, tied, has_refunds`,
    computed,
  );
}

export function mendGroups(tx: Transaction, source: number): Promise<number> {
  return mend(
    tx,
    source,
    sql`${t.groups}`,
    GROUP,
    sql`source_id, ${GROUP}, ${SUMS}`,
    groupsOfFacts(factsOf(source)),
  );
}

/** Notes as changes whatever a source's groups have that its movements do not explain. Returns for how many groups. */
export async function noteUnexplained(tx: Transaction, source: number): Promise<number> {
  const { count } = await query(
    tx,
    sql`
    insert into changed_groups (${GROUP}, ${SUMS})
    select ${GROUP}, ${SUMMED} from (
      select ${GROUP}, ${SUMS} from ${t.groups} where source_id = ${source}
      union all
      select ${GROUP}, ${eachMeasure((name) => `-${name}`)} from ${t.movements} where source_id = ${source}) sides
    group by ${GROUP} having ${MOVES_ANYTHING}`,
  );
  return count;
}
