import { type FileRate, INVERSE_TOLERANCE, RATE_OUTCOMES, type RatesSummary } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { columnList, literal, query, queryFirst, queryOne } from "../query.ts";
import * as t from "../schema/tables.ts";

/** One load of rates at a time. Readers do not wait. Take it after the periods lock. */
export async function lockRates(tx: Transaction): Promise<void> {
  await query(tx, sql`lock table ${t.rateLoads} in exclusive mode`);
}

/** Fills the table `given_rates` with a file's rates, each beside the stored rate of its day and pair, and of the opposite direction. */
export async function compareRates(tx: Transaction, rates: readonly FileRate[]): Promise<void> {
  // No value has a comma, and one text is far quicker to send than an array.
  const column = (key: keyof FileRate, type: string): SQL =>
    sql`string_to_array(${rates.map((rate) => rate[key]).join()}, ',')::${sql.raw(type)}[]`;
  const latest = (base: string, quote: string): SQL => sql`lateral (
    select rate from ${t.rates} where day = given.day and base = given.${sql.raw(base)} and quote = given.${sql.raw(quote)}
    order by commit_number desc limit 1)`;
  await query(
    tx,
    sql`create temp table given_rates (
      line int, day date, base text collate "C", quote text collate "C", rate numeric,
      stored numeric, inverse numeric, outcome text, is_opposed boolean) on commit drop`,
  );
  await query(
    tx,
    sql`
    insert into given_rates
    select given.*, stored.rate, inverse.rate,
      case when stored.rate is null then 'new' when stored.rate = given.rate then 'same' else 'replaced' end,
      stored.rate is distinct from given.rate and abs(inverse.rate * given.rate - 1) > ${INVERSE_TOLERANCE}::numeric
    from unnest(${column("line", "int")}, ${column("day", "date")}, ${column("base", "text")}, ${column("quote", "text")}, ${column("rate", "numeric")})
      as given (line, day, base, quote, rate)
    left join ${latest("base", "quote")} stored on true left join ${latest("quote", "base")} inverse on true`,
  );
}

export interface Contradiction extends FileRate {
  stored: Omit<FileRate, "line" | "day">;
  /** With this one. */
  count: number;
}

/** The first given rate up to a day that is not the stored one, or not its inverse. */
export function findContradiction(tx: Transaction, through: string): Promise<Contradiction | undefined> {
  return queryFirst<Contradiction>(
    tx,
    sql`
    select line, day, base, quote, rate::text, count(*) over ()::int as count, case when outcome = 'replaced'
      then json_build_object('base', base, 'quote', quote, 'rate', stored::text)
      else json_build_object('base', quote, 'quote', base, 'rate', inverse::text) end as stored
    from given_rates where day <= ${through} and (outcome = 'replaced' or is_opposed)
    order by line, quote limit 1`,
  );
}

export function countRateOutcomes(
  tx: Transaction,
): Promise<Omit<RatesSummary, "file_name" | "skipped_currencies">> {
  const ofOutcome = (outcome: string): string => {
    const only = `filter (where outcome = '${outcome}')`;
    return `count(*) ${only}::int as ${outcome}, min(day) ${only} as ${outcome}_from, max(day) ${only} as ${outcome}_to`;
  };
  return queryOne(
    tx,
    sql`select count(*)::int as rates, ${columnList(RATE_OUTCOMES, ofOutcome)},
      count(*) filter (where is_opposed)::int as opposed from given_rates`,
  );
}

/** Stores the given rates that are new or replace one. */
export async function insertRateLoad(
  tx: Transaction,
  load: { commit: number; fileName: string; actor: string },
): Promise<void> {
  await query(
    tx,
    sql`insert into ${t.rateLoads} (commit_number, file_name, actor, at)
      values (${load.commit}, ${load.fileName}, ${load.actor}, clock_timestamp())`,
  );
  await query(
    tx,
    sql`insert into ${t.rates} (day, base, quote, rate, commit_number)
      select day, base, quote, rate, ${literal(load.commit)} from given_rates where outcome <> 'same' order by day, base, quote`,
  );
}
