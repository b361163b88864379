import { sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";
import { isPayout, PAYOUT_KEY, type PayoutKey } from "./state.ts";

export async function insertTie(
  tx: Transaction,
  payout: PayoutKey,
  { bank, line }: { bank: string; line: string },
  actor: string,
  note: string,
): Promise<void> {
  await query(
    tx,
    sql`
    insert into ${t.payoutTies} (${PAYOUT_KEY}, bank_id, line, tied_by, note)
    select ${PAYOUT_KEY}, (select id from ${t.sources} where name = ${bank}), ${line}, ${actor}, ${note}
    from ${t.storedPayouts} where ${isPayout(payout)}`,
  );
}

export async function deleteTie(tx: Transaction, payout: PayoutKey): Promise<void> {
  await query(tx, sql`delete from ${t.payoutTies} where ${isPayout(payout)}`);
}
