// Works out the report of a database that release 0.1.0 filled, with its history, so that it can be read as of any run.

import { type Entry, type EntryRules, entriesOf, isCounted, paysBack } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { Copier } from "../copy.ts";
import { CopyRows } from "../copy-rows.ts";
import type { Database, Transaction } from "../database.ts";
import { rewriteEntries } from "../health/report.ts";
import { PAYS_BACK, WINNER_FIRST } from "../ledger/events.ts";
import { factsOf, ledgerOf } from "../ledger/partitions.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { readEntryRules } from "../sources/sources.ts";
import { allowIdling, inTransaction, tuneForBatch } from "../transaction.ts";
import { GROUP } from "./grain.ts";
import { ENTRY_EVENT_COLUMNS, forEachOrder, type OrderEntryEvent } from "./stored-entries.ts";

/** It was in the ledger from one commit, and until another if that is set. */
type PastEvent = OrderEntryEvent & { since: number; until: number | null };

type Correction = Pick<Entry, "kind" | "day" | "channel" | "currency" | "amount_cents"> & {
  commit: number;
  orders: number;
};

function pastEvents(source: number): SQL {
  const commitOf = (run: string): SQL =>
    sql`(select commit_number from ${t.runs} where id = ${sql.raw(run)})`;
  return sql`with ever as not materialized (
      select ${ENTRY_EVENT_COLUMNS}, version, event_id, run_id, null::int as withdrawn_run_id from ${ledgerOf(source)}
      union all
      select ${ENTRY_EVENT_COLUMNS}, version, event_id, run_id, withdrawn_run_id from ${t.withdrawnEvents} where source_id = ${source})
    select *, ${commitOf("run_id")} as since, ${commitOf("withdrawn_run_id")} as until
    from ever where order_id in (select order_id from ever where ${PAYS_BACK})`;
}

/** The totals' movements have each counted order as a sale. This gives what an order with refunds adds to that, commit by commit. */
function* correctionsOf(events: PastEvent[], rules: EntryRules): Generator<Correction> {
  const commits = [...new Set(events.flatMap(({ since, until }) => [since, until ?? since]))].sort(
    (a, b) => a - b,
  );
  let before: [Entry, number][] = [];
  for (const commit of commits) {
    const standing = events.filter(
      ({ since, until }) => since <= commit && (until === null || until > commit),
    );
    const winner = standing.at(-1);
    const now: [Entry, number][] = standing.some(paysBack)
      ? entriesOf(standing, rules).map((entry) => [entry, 1])
      : [];
    if (winner && isCounted(winner.status) && standing.some(paysBack))
      now.push([{ ...winner, kind: "sale" }, -1]);
    for (const [entries, sign] of [
      [before, -1],
      [now, 1],
    ] as const) {
      for (const [{ kind, day, channel, currency, amount_cents }, times] of entries)
        yield {
          commit,
          kind,
          day,
          channel,
          currency,
          amount_cents: amount_cents * BigInt(sign * times),
          orders: kind === "sale" ? sign * times : 0,
        };
    }
    before = now;
  }
}

async function enterSource(tx: Transaction, source: number): Promise<void> {
  const rules = await readEntryRules(tx, source);
  const [copier, rows] = [new Copier(tx), new CopyRows()];
  await forEachOrder<PastEvent>(tx, pastEvents(source), WINNER_FIRST, async (orders) => {
    for (const { commit, kind, day, channel, currency, orders: count, amount_cents } of orders.flatMap(
      (events) => [...correctionsOf(events, rules)],
    ))
      rows
        .beginRow(8)
        .int(source)
        .int(commit)
        .text(kind)
        .date(day)
        .text(channel)
        .text(currency)
        .int(count)
        .bigint(String(amount_cents));
    await copier.send("corrections", rows);
    await copier.idle();
  });
  await query(
    tx,
    sql`update ${factsOf(source)} set has_refunds = true where order_id in (select order_id from ${ledgerOf(source)} where ${PAYS_BACK})`,
  );
  await rewriteEntries(tx, source);
}

export function enterEarlierOrders(db: Database): Promise<void> {
  return inTransaction(db, async (tx) => {
    await Promise.all([tuneForBatch(tx), allowIdling(tx)]);
    await query(
      tx,
      sql`create temp table corrections (
        source_id int, commit_number int, kind text, day date, channel text collate "C", currency text collate "C", orders int, amount_cents bigint) on commit drop`,
    );
    const sources = await query<{ id: number }>(
      tx,
      sql`select distinct source_id as id from ${t.runs} where "new" > 0`,
    );
    for (const { id } of sources) await enterSource(tx, id);
    await query(
      tx,
      sql`
      insert into ${t.entryMovements} (run_id, position, close_id, source_id, kind, ${GROUP}, orders, amount_cents)
      select run_id, row_number() over (), 0, source_id, kind, ${GROUP}, sum(orders), sum(amount_cents) from (
        select run_id, source_id, 'sale' as kind, ${GROUP}, orders, amount_cents from ${t.movements}
        union all
        select runs.id, corrections.source_id, corrections.kind, ${GROUP}, orders, amount_cents
        from corrections join ${t.runs} on runs.commit_number = corrections.commit_number and part_of is null) changes
      group by run_id, source_id, kind, ${GROUP} having sum(orders) <> 0 or sum(amount_cents) <> 0`,
    );
    await query(tx, sql`update ${t.installation} set has_entries = true`);
  });
}
