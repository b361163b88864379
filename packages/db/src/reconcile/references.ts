// How a payment finds its order, and which orders a review must judge again.

import { type SQL, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import { factsOf } from "../ledger/partitions.ts";
import { columnList, literal, query, queryColumn, queryFirst } from "../query.ts";
import { readingOf } from "../sources/reading.ts";
import { eventsOfChangedOrders } from "./changes.ts";

/** A source of sales, or a check by order. */
export interface Referring {
  id: number;
  /** It maps `reference`: an order's name, or the order that a payment is for. */
  hasReferences: boolean;
}

/** Either side may have one of these before an order's number. WooCommerce puts the second in PayPal's invoice numbers. */
const PREFIXES = ["#", "WC-"];

export function bare(column: string): SQL {
  const cut = (prefix: string): string =>
    `when ${column} like '${prefix}%' then substr(${column}, ${prefix.length + 1})`;
  return sql`case ${columnList(PREFIXES, cut, " ")} else ${sql.raw(column)} end`;
}

const spells = (column: string, text: string): SQL =>
  sql`${sql.raw(column)} = any (array[${columnList(["", ...PREFIXES], (prefix) => `'${prefix}' || ${text}`)}])`;

/** Gives each source the index that checks by order need, if it lacks it. A source of sales that has no such check is spared it. */
export async function indexReferences(tx: Transaction, source: number): Promise<void> {
  const lacking = await queryColumn<number>(
    tx,
    sql`
    select distinct side from countonce.sources checks
    join countonce.source_versions on (source_id, source_versions.version) = (checks.id, checks.version)
    join countonce.sources sales on sales.name = settings #>> '{against,source}'
    cross join unnest(array[checks.id, sales.id]) side
    where settings #>> '{against,by}' = 'order' and ${literal(source)} in (checks.id, sales.id)
      and ${readingOf(sql`side`)} #> '{fields,reference}' is not null and to_regclass('countonce.facts_' || side || '_reference_idx') is null`,
  );
  for (const id of lacking)
    await query(
      tx,
      sql`create index if not exists facts_${literal(id)}_reference_idx on ${factsOf(id)} (reference) where reference is not null`,
    );
}

/** The facts whose id or reference spells this bare text. One that matches both ways comes twice. */
export function factsSpelling({ id, hasReferences }: Referring, text: string): SQL {
  const by = (column: string): SQL => sql`select * from ${factsOf(id)} where ${spells(column, text)}`;
  return sql`(${by("order_id")} ${hasReferences ? sql`union all ${by("reference")}` : sql``} offset 0)`;
}

export type Judged = "changed" | "all";

/** A source's facts: all, or those that `changed_references` leads to. */
export function factsToJudge(source: Referring, which: Judged): SQL {
  if (which === "all") return factsOf(source.id);
  return sql`(select distinct on (order_id) fact.* from changed_references changed
    cross join lateral ${factsSpelling(source, "changed.reference")} fact)`;
}

/** For a row that has a `reference`: whether this review judges its order. */
export const isJudged = (which: Judged): SQL =>
  which === "all"
    ? sql`true`
    : sql`${bare("reference")} in (select reference from changed_references where is_judged)`;

/**
 * Starts the table `changed_references` with the id and the reference of each order and payment that these runs changed.
 * Its texts are bare. Those that are not `is_judged` are only read, to tell whose a payment is.
 */
export async function noteChangedReferences(
  tx: Transaction,
  source: Referring,
  checks: Referring[],
  runs: number[],
): Promise<void> {
  await query(
    tx,
    sql`drop table if exists pg_temp.changed_references;
    create temp table changed_references (reference text collate "C" primary key, is_judged boolean) on commit drop`,
  );
  const changed = [
    sql`select unnest(array[order_id, reference]) from ${eventsOfChangedOrders(source.id, runs)} event`,
    ...checks.map(
      ({ id }) => sql`select coalesce(reference, order_id) from ${eventsOfChangedOrders(id, runs)} event`,
    ),
  ];
  await addReferences(tx, sql.join(changed, sql` union all `));
}

/** `texts` selects one column. Returns whether any was not judged yet. */
export async function addReferences(tx: Transaction, texts: SQL, isJudged = true): Promise<boolean> {
  const { count } = await query(
    tx,
    sql`
    insert into changed_references as known select distinct ${bare("text")}, ${isJudged}::boolean from (${texts}) given (text) where text is not null
    on conflict (reference) do update set is_judged = true where excluded.is_judged and not known.is_judged`,
  );
  return count > 0;
}

/** An order is judged whichever of its id and its name has changed, and its payments are read under both. */
export async function addOtherNames(tx: Transaction, source: Referring): Promise<void> {
  if (!source.hasReferences) return;
  const names = sql`select unnest(array[fact.order_id, fact.reference]) from changed_references changed
    cross join lateral ${factsSpelling(source, "changed.reference")} fact where is_judged`;
  await addReferences(tx, names);
  await addReferences(tx, names, false);
}

/**
 * Joins `payment`, which has a `reference`, to its `owner` among `orders`. `names` are the orders' columns that it may
 * spell, and the first one wins where two orders would do. An exact spelling wins over a bare one.
 */
export function withOwners(payments: SQL, orders: SQL, names: string[]): SQL {
  const spellings = names.map(
    (name, rank) =>
      sql`(${sql.raw(name)}, ${literal(rank)}), (nullif(${bare(name)}, ${sql.raw(name)}), ${literal(rank + names.length)})`,
  );
  return sql`(
    with spelled as materialized (
      select distinct on (text) text, key, currency, updated_at
      from ${orders} orders cross join lateral (values ${sql.join(spellings, sql`, `)}) spelling (text, rank)
      where text is not null order by text, rank, order_id)
    select payment.*, coalesce(exact.key, near.key) as owner, coalesce(exact.currency, near.currency) as owner_currency,
      case when exact.key is null then near.updated_at else exact.updated_at end as owner_updated_at
    from (${payments}) payment left join spelled exact on exact.text = payment.reference
    left join spelled near on near.text = ${bare("payment.reference")})`;
}

/** The id of the order that people know by this name. */
export async function readOrderNamed(
  on: Queryable,
  source: number,
  name: string,
): Promise<string | undefined> {
  const found = await queryFirst<{ order_id: string }>(
    on,
    sql`select order_id from (select order_id from ${factsOf(source)} where reference = ${name} offset 0) named order by order_id limit 1`,
  );
  return found?.order_id;
}
