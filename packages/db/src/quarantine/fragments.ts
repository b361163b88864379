// Under `lines: sum`, one export may end in the middle of an order, and the next may bring its other lines with a later
// update time. Those lines are a fragment. It would win and replace the order, so it goes to quarantine, whichever file comes first.

import { HOLDS } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import type { Batch } from "../files/batches.ts";
import { COUNTED, erasedDigestOf, rankOf, WINNER_FIRST } from "../ledger/events.ts";
import { ledgerOf } from "../ledger/partitions.ts";
import { displacing } from "../ledger/withdraw.ts";
import { literal, query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { stagingTable } from "../staging/tables.ts";
import { type Load, type RunScope, statement } from "../statement.ts";
import { isFix } from "./fixes.ts";

/** The key under which a payload has the `line_id` column, or empty. */
type WithLineKey<Scope> = Scope & { lineKey: string };

function linesOf(event: string, value: SQL): SQL {
  return sql`select ${value} from jsonb_array_elements(${sql.raw(event)}.details::jsonb -> 'lines') item`;
}

/**
 * Whether `later` is only a fragment of the order that `earlier` states. It is if it has another order time and lacks one of
 * the earlier lines. With the same order time, it is if it shares no line id with `earlier` and lacks one of its amounts.
 */
function isFragment(later: string, earlier: string, lineKey: string): SQL {
  const lacks = (value: SQL): SQL =>
    sql`exists (${linesOf(earlier, value)} except all ${linesOf(later, value)})`;
  // Where either is erased, nobody can tell whether their other columns were the same.
  const unknown = sql`case when coalesce(${erasedDigestOf(later)}, ${erasedDigestOf(earlier)}) is null then '' else 'columns' end`;
  const lineId = sql`item -> 'columns' -> ${lineKey}::text`;
  return sql`(${sql.raw(later)}.status in ${COUNTED} and case
    when ${sql.raw(later)}.ordered_at <> ${sql.raw(earlier)}.ordered_at then ${lacks(sql`item - 'ordered_at' - ${unknown}`)}
    else ${lineKey}::text <> '' and not exists (${linesOf(earlier, lineId)} intersect ${linesOf(later, lineId)})
      and ${lacks(sql`item -> 'amounts'`)} end)`;
}

function eventBefore(source: number, event: string): SQL {
  return sql`(select * from ${ledgerOf(source)} other
    where order_id = ${sql.raw(event)}.order_id and ${rankOf("other")} < ${rankOf(event)} order by ${WINNER_FIRST} limit 1)`;
}

export const holdFragments = statement<WithLineKey<Load>>(
  "Hold back parts of orders",
  "Only for orders that are summed from lines. A new statement that is only a part of the one before it is invalid, unless it is a fix.",
  ({ source, staging, lineKey }) => sql`update ${stagingTable(staging)} held
set kind = 'invalid', reason = ${HOLDS.fragment.reason}, message = fragment.message
from (
  select staged.ctid as place, format(${HOLDS.fragment.message}, earlier.line, earlier.run_id) as message
  from ${stagingTable(staging)} staged cross join lateral ${eventBefore(source, "staged")} earlier
  where staged.kind = 'valid' and staged.fixes is null and ${isFragment("staged", "earlier", lineKey)}
    and not exists (select from ${ledgerOf(source)} where event_id = staged.event_id offset 0)) fragment
where held.ctid = fragment.place`,
);

export const withdrawFragments = statement<WithLineKey<RunScope>, { order_id: string; run_id: number }>(
  "Withdraw parts of orders",
  "Only for orders that are summed from lines. A part that came before the rest of its order goes from the ledger to quarantine.",
  ({ lineKey, ...scope }) => sql`with displaced as materialized (
  select distinct on (later.event_id) later.event_id as displaced_id,
    format(${HOLDS.fragment.message}, added.line, added.run_id) as message
  from ${ledgerOf(scope.source)} added cross join lateral (
    select * from ${ledgerOf(scope.source)} other
    where order_id = added.order_id and ${rankOf("other")} > ${rankOf("added")} offset 0) later
  where added.run_id = ${literal(scope.run)} and ${isFragment("later", "added", lineKey)}
    and not exists (
      select from ${ledgerOf(scope.source)} middle
      where order_id = added.order_id and ${rankOf("middle")} > ${rankOf("added")} and ${rankOf("middle")} < ${rankOf("later")}
        and not ${isFragment("middle", "added", lineKey)} offset 0)
    and not ${isFix(scope.source, sql`later.event_id`)}
), ${displacing(scope, HOLDS.fragment.reason)}
select order_id, run_id from gone order by order_id`,
  { joinsByHash: true },
);

/** An order of the batch whose event is in the ledger, though these rules would hold it back as a fragment. */
export async function findStandingFragment(
  tx: Transaction,
  { id, sourceId }: Batch,
  lineKey: string,
): Promise<string | undefined> {
  const [fragment] = await query<{ order_id: string }>(
    tx,
    sql`
    select later.order_id from ${ledgerOf(sourceId)} later cross join lateral ${eventBefore(sourceId, "later")} earlier
    where later.run_id = any (array(select id from ${t.runs} where batch_id = ${id})) and ${isFragment("later", "earlier", lineKey)}
      and not ${isFix(sourceId, sql`later.event_id`)}
    limit 1`,
  );
  return fragment?.order_id;
}
