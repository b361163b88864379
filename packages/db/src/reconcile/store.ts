// A review puts all that it finds into the table `found`, and then makes the stored findings of what it judged equal to that.

import { type CheckedFinding, type Days, UNSHOWN_KINDS } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { columnList, literal, query, queryColumn, textArray } from "../query.ts";
import * as t from "../schema/tables.ts";
import { hinted } from "../statement.ts";
import { isJudged } from "./references.ts";
import { IS_DUE, IS_OF_PAYOUT, touchesDays } from "./state.ts";

const COLUMN_TYPES = sql`check_id int, kind text, day date, channel text, currency text, reference text, account text,
  ours_cents numeric, theirs_cents numeric, orders int, usual_orders int`;
const COLUMNS = [
  "check_id",
  "kind",
  "day",
  "channel",
  "currency",
  "reference",
  "account",
  "ours_cents",
  "theirs_cents",
  "orders",
  "usual_orders",
];
export const FOUND_COLUMNS = columnList(COLUMNS);

const UNSHOWN = columnList(UNSHOWN_KINDS, (kind) => `'${kind}'`);

/** Findings of this kind are about an order. The others are about a day or a payout. */
export const IS_OF_ORDER = sql`(kind in ('differs', 'unconfirmed', ${UNSHOWN}) and reference is not null)`;

/** `judged_on` is the last day that must be over before it is shown. The last two columns are for `pairUnnamed`. */
export async function beginFindings(tx: Transaction): Promise<void> {
  await query(
    tx,
    sql`drop table if exists pg_temp.found; create temp table found (${COLUMN_TYPES}, judged_on date, last_day date,
      is_unnamed boolean, is_paired boolean default false) on commit drop`,
  );
}

export async function addFindings(tx: Transaction, findings: readonly CheckedFinding[]): Promise<void> {
  if (findings.length === 0) return;
  const json = JSON.stringify(findings, (_key, value: unknown) =>
    typeof value === "bigint" ? String(value) : value,
  );
  await query(
    tx,
    sql`insert into found select ${FOUND_COLUMNS}, day, last_day from json_to_recordset(${json}::json) as (${COLUMN_TYPES}, last_day date)`,
  );
}

export async function readDaysToJudge(tx: Transaction): Promise<string[]> {
  return queryColumn<string>(tx, sql`select distinct judged_on as day from found`);
}

const standingSilences = (source: number): SQL =>
  sql`${t.storedFindings} earlier where source_id = ${literal(source)} and earlier.kind = 'missing' and cleared_at is null and ${IS_DUE}`;

/**
 * For a row of `found`: an accepted silence that has all of its days. So one that shrinks or splits stays accepted, and
 * one that grows is open again. Findings with no `last_day` are of single days, and count if all of them were accepted.
 */
function acceptedSilence(source: number): SQL {
  const isInItsMonth = sql`found.kind = 'missing' and earlier.day between date_trunc('month', found.day::timestamp)::date and found.last_day`;
  const isDayOfIt = sql`earlier.last_day is null and earlier.day >= found.day and (earlier.channel = found.channel) is not false`;
  return sql`
    select accepted_at, accepted_by, note from accepted_silences earlier where ${isInItsMonth} and (
      (earlier.channel is not distinct from found.channel and earlier.day <= found.day and earlier.last_day >= found.last_day)
      or (${isDayOfIt} and not exists (select from ${standingSilences(source)} and ${isInItsMonth} and ${isDayOfIt} and accepted_at is null)))
    order by earlier.day limit 1`;
}

/**
 * `judged` picks the stored findings that the review would have found again. One whose figures change is open again,
 * one that is due stays so though a later payment comes, and one that goes before it was due leaves no trace.
 */
export async function replaceFindings(
  tx: Transaction,
  source: number,
  judged: SQL,
  dueTimes: Record<string, string>,
): Promise<void> {
  const figures = (row: string): SQL =>
    sql`(${columnList(["kind", "ours_cents", "theirs_cents", "orders", "reference", "last_day"], (name) => `${row}.${name}`)})`;
  const isSame = sql`known.cleared_at is null and ${figures("known")} is not distinct from ${figures("fresh")}`;
  const kept = (name: string, otherwise = `fresh.${name}`): SQL =>
    sql`${sql.raw(name)} = case when ${isSame} then known.${sql.raw(name)} else ${sql.raw(otherwise)} end`;
  const stored = sql`${FOUND_COLUMNS}, last_day`;
  const all = (row: string): SQL =>
    sql`(${columnList([...COLUMNS, "last_day"], (name) => `${row}.${name}`)})`;
  await hinted(tx, { joinsByHash: true }, () =>
    query(
      tx,
      sql`
    with accepted_silences as materialized (
      select * from ${standingSilences(source)} and accepted_at is not null
        and day >= (select date_trunc('month', min(day)::timestamp)::date from found where kind = 'missing')
    ), fresh as materialized (
      select ${stored}, accepted.*,
        case when kind in (${UNSHOWN}) then 'infinity' else (${JSON.stringify(dueTimes)}::jsonb ->> judged_on::text)::timestamptz end as due_at,
        case when ${IS_OF_ORDER} then concat_ws(' ', case when kind in (${UNSHOWN}) then kind end, 'order', check_id || ' ' || account, currency, reference)
          when ${IS_OF_PAYOUT} then concat_ws(' ', 'payout', currency, reference)
          else concat_ws(' ', kind, day, check_id, currency, account, '/' || channel) end collate "C" as subject
      from found left join lateral (${acceptedSilence(source)}) accepted on true
    ), gone as materialized (
      select id, ${IS_DUE} as was_due from ${t.storedFindings} known
      where source_id = ${literal(source)} and cleared_at is null and ${judged} and not exists (select from fresh where subject = known.subject)
    ), dropped as (
      delete from ${t.storedFindings} where id = any (array(select id from gone where not was_due))
    ), cleared as (
      update ${t.storedFindings} set cleared_at = now() where id = any (array(select id from gone where was_due))
    ), matched as materialized (
      select fresh.*, (select id from ${t.storedFindings} where source_id = ${literal(source)} and subject = fresh.subject) as known_id from fresh
    ), added as (
      insert into ${t.storedFindings} (source_id, subject, ${stored}, due_at, accepted_at, accepted_by, note)
      select ${literal(source)}, subject, ${stored}, due_at, accepted_at, accepted_by, note from matched
      where known_id is null order by day, channel, reference, kind, account collate "C" nulls first
    )
    update ${t.storedFindings} known set (${stored}) = ${all("fresh")}, cleared_at = null,
      due_at = case when known.cleared_at is null and known.due_at <= now() then least(known.due_at, fresh.due_at) else fresh.due_at end,
      ${kept("found_at", "now()")}, ${kept("accepted_at")}, ${kept("accepted_by")}, ${kept("note")}
    from matched fresh
    where known.id = any (array(select known_id from matched)) and known.id = known_id and (known.cleared_at is not null or known.due_at <> fresh.due_at or ${all("known")} is distinct from ${all("fresh")})`,
    ),
  );
}

export const ALL_FINDINGS = sql`not ${IS_OF_PAYOUT}`;

/**
 * Which of a source's findings a review has judged: the gaps of some stretches; the others about a day, from a first
 * one, in some channels or all; and those of no order, the changed ones or all.
 */
export function judgedFindings(
  gaps: Days[],
  from: string,
  channels: string[] | undefined,
  orders: "none" | "changed" | "all",
): SQL {
  const ofDays = sql`day >= ${from} ${channels ? sql`and channel = any (${textArray(channels)})` : sql``}`;
  const inStretches = sql.join([sql`false`, ...gaps.map((days) => touchesDays(days))], sql` or `);
  const ofOrders = {
    none: sql`false`,
    all: sql`true`,
    changed: isJudged("changed"),
  }[orders];
  return sql`(case when ${IS_OF_PAYOUT} then false when kind = 'gap' then ${inStretches} when ${IS_OF_ORDER} then ${ofOrders} else ${ofDays} end)`;
}
