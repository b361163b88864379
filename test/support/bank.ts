import { COVERED_DAYS } from "../../packages/db/src/payouts/coverage.ts";
import { compile } from "../../packages/db/src/query.ts";
import type { TestDatabase } from "./database.ts";

const OF_SOURCE = "source_id = (select id from countonce.sources where name = $1)";

/** Each as `currency first_day last_day`. */
export async function coveredDaysOf({ sql }: TestDatabase, source: string): Promise<string[]> {
  const text = `select distinct concat_ws(' ', currency, first_day, last_day) as days
    from ${compile(COVERED_DAYS).sql} covered where ${OF_SOURCE} order by 1`;
  return (await sql.unsafe(text, [source])).map(({ days }) => days);
}

/** Each as `day channel currency amount_cents`, in the order in which they came. */
export async function ledgerLinesOf({ sql }: TestDatabase, source: string): Promise<string[]> {
  const text = `select concat_ws(' ', day, channel, currency, amount_cents) as text
    from countonce.ledger where ${OF_SOURCE} order by run_id, line`;
  return (await sql.unsafe(text, [source])).map((row) => row.text);
}
