// Compares the sums of providers' statements with the facts, and mends them.

import { sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { expectedStatementSums } from "../money/expected.ts";
import { STATEMENT_COLUMNS, summedStatements } from "../money/statements.ts";
import { query } from "../query.ts";
import * as t from "../schema/tables.ts";

const SIDES = sql`(${summedStatements(sql`${t.statementSums}`)} union all ${summedStatements(expectedStatementSums(), -1)})`;

/** A row for each sum, so that all are counted as compared, and one for each that is out. */
export const STATEMENT_COMPARISON = sql`
  select source_id, null as difference from ${t.statementSums}
  union all
  select source_id, format('%s: the rows of type %s are out by %s, their amount by %s, their fees by %s and their withheld tax by %s',
    concat_ws(' ', day, channel, currency, 'payout ' || nullif(payout, '')), type, rows, amount_cents, fee_cents, withheld_cents)
  from (${summedStatements(SIDES)}) excess`;

export async function rewriteStatementSums(tx: Transaction, source: number): Promise<void> {
  await query(tx, sql`delete from ${t.statementSums} where source_id = ${source}`);
  await query(
    tx,
    sql`insert into ${t.statementSums} (${STATEMENT_COLUMNS}) ${expectedStatementSums(source)}`,
  );
}
