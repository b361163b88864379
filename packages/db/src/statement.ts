// About `offset 0`, here and in all of our SQL. Postgres's statistics lag behind a load, and know nothing of a run's own
// rows. Left free, it would scan the ledger for ten rows, or loop over a million. It never merges a subquery that has
// an offset into the outer query, so a correlated one runs as written: one index look-up for each outer row.

import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "./database.ts";
import { columnList, compile, query, type Rows } from "./query.ts";

/**
 * How a change reaches the ledger: by `lookups`, which cost what the batch does; by one `scan`, for a batch that is a
 * large share of it; or, for a large `first` load, by a scan with the indexes built afterwards.
 */
export type Plan = "lookups" | "scan" | "first";

export function perRow(plan: Plan): SQL {
  return sql.raw(plan === "lookups" ? " offset 0" : "");
}

export interface RunScope {
  run: number;
  source: number;
}

/** A run that adds or withdraws events. */
export interface Change extends RunScope {
  plan: Plan;
  /** Set if the staged rows are of several files. `run` is then no real run, and `batch` is any one of theirs. */
  together?: Together | undefined;
}

/** Files whose rows share a staging table, each with its batch and its run. See `staging/together.ts`. */
export interface Together {
  staging: string;
  batches: string[];
  runs: number[];
}

/** A run with a batch's validated rows in a staging table. */
export interface Load extends Change {
  batch: string;
  staging: string;
}

/** One step of a run, as a function. The console shows the SQL that it compiles to. */
export interface Statement<Args, Row = object> {
  (tx: Transaction, args: Args): Promise<Rows<Row>>;
  title: string;
  purpose: string;
  textFor(args: Args): string;
}

/**
 * For SQL on a run's own rows, which the planner takes for few. `joinsByHash` spares a loop that would be quadratic, and
 * `groupsByHash` a sort of them all.
 */
export interface Hints {
  joinsByHash?: boolean;
  groupsByHash?: boolean;
}

export async function hinted<Result>(
  tx: Transaction,
  { joinsByHash, groupsByHash }: Hints,
  work: () => Promise<Result>,
): Promise<Result> {
  const methods = [...(joinsByHash ? ["nestloop", "mergejoin"] : []), ...(groupsByHash ? ["sort"] : [])];
  if (methods.length === 0) return await work();
  const setTo = (value: string): Promise<unknown> =>
    query(
      tx,
      sql`select ${columnList(methods, (method) => `set_config('enable_${method}', ${value}, true)`)}`,
    );
  await setTo("'off'");
  const result = await work();
  await setTo("null");
  return result;
}

export function statement<Args, Row extends object = object>(
  title: string,
  purpose: string,
  build: (args: Args) => SQL,
  hints: Hints = {},
): Statement<Args, Row> {
  // The title shows in pg_stat_activity and in the server's log.
  const execute = (tx: Transaction, args: Args): Promise<Rows<Row>> =>
    hinted(tx, hints, () => query<Row>(tx, sql`${sql.raw(`/* ${title} */`)} ${build(args)}`));
  return Object.assign(execute, { title, purpose, textFor: (args: Args) => compile(build(args)).sql });
}
