// The postings of some orders as they were after any commit. Only today's entries are stored, but an order's entries follow
// from its events alone, and the events that were withdrawn are kept.

import {
  CountonceError,
  componentsJson,
  entriesOf,
  entryRulesOf,
  type Group,
  LIMITS,
  type ReadingSettings,
} from "@countonce/pipeline-core";
import { formatCount } from "@countonce/pipeline-core/display";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { GROUP } from "../grain.ts";
import { MOVES_TAX, WINNER_FIRST } from "../ledger/events.ts";
import { BOOKED_ACCOUNT, DEBITS_OF_POSTING, POSTINGS_OF_ENTRY } from "../money/accounts.ts";
import { closings } from "../money/closings.ts";
import { TAX } from "../money/components.ts";
import { REPORTED_KIND } from "../money/entries.ts";
import { mayBeFoundFrom, mayBeTaxedBy, NEAR_DAYS } from "../money/marketplace-tax.ts";
import { entriesOfPayouts, entriesOfRows, IS_OF_PROVIDER, statementRowsOf } from "../money/statements.ts";
import { ENTRY_EVENT_COLUMNS, type OrderEntryEvent } from "../money/stored-entries.ts";
import { intArray, literal, query } from "../query.ts";
import { COMMIT_OF_RUN, IS_ROUTINE } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";
import { readingOf } from "../sources/reading.ts";
import { skipCompiling } from "../transaction.ts";

export interface HistoryScope {
  sources: number[];
  /** Selects `source_id` and `order_id`. A payout is right only if all of its rows are here. */
  orders: SQL;
  /** Picks among their entries, and among all adjustments, each on the day that it is reported on. */
  entries: SQL;
  /** Picks among the `debit`s of those. */
  debits?: SQL;
}

export interface PastPosting extends Group {
  source_id: number;
  order_id: string;
  kind: "sale" | "refund" | "adjustment" | "provider" | "payout";
  corrects_day: string | null;
  is_of_provider: boolean;
  /** Its `order_id` is that of a payout with no row of its own. */
  is_payout: boolean;
  dimensions: string | null;
  account: string;
  /** A debit is above zero. */
  amount_cents: bigint;
}

/** A run added or withdrew an event of this order or payout, changed it on a closed day, or changed whose tax it is. */
interface Touch {
  source_id: number;
  order_id: string;
  run_id: number;
  commit: number;
}

interface Reopening {
  through: string;
  commit: number;
}

export interface History {
  touches: Touch[];
  /** Empty if none of the entries changed while its day was closed, since a reopening then moves nothing. */
  reopenings: Reopening[];
  postingsAt(commit: number): Promise<PastPosting[]>;
}

/** The runs that added and withdrew an event, and their commits. */
interface Life {
  run_id: number;
  added: number;
  withdrawn_run_id: number | null;
  withdrawn: number | null;
}

type Taxed = NonNullable<OrderEntryEvent["taxed"]>;

interface PastEvent extends OrderEntryEvent, Life {
  source_id: number;
  statement: { payout?: string } | null;
  /** Of a row of withheld tax: all that it may have belonged to at some time, the best first. */
  candidates: { taxed: Taxed; life: Life }[] | null;
}

const standsAt = ({ added, withdrawn }: Life, commit: number): boolean =>
  added <= commit && (withdrawn ?? Infinity) > commit;

const taxedAt = (event: PastEvent, commit: number): Taxed | null =>
  (standsAt(event, commit) && event.candidates?.find(({ life }) => standsAt(life, commit))?.taxed) || null;

const ofRun = (run: string, value: SQL): SQL =>
  sql`(select ${value} from ${t.runs} where id = ${sql.raw(run)})`;
const OUTER_RUN = sql`coalesce(part_of, id)`;

const LIFE = sql`${ofRun("run_id", OUTER_RUN)} as run_id, ${ofRun("run_id", COMMIT_OF_RUN)} as added,
      ${ofRun("withdrawn_run_id", OUTER_RUN)} as withdrawn_run_id, ${ofRun("withdrawn_run_id", COMMIT_OF_RUN)} as withdrawn`;

/** The facts and withdrawn events that rows of withheld tax may belong to, each with its `life`. A fact's began with its order's first event. */
function nearTo(events: SQL): SQL {
  const columns = sql`source_id, order_id, status, ordered_at, ${GROUP}, amount_cents, components, dimensions, statement`;
  const firstRun = sql`(select min(run_id) from ${t.ledger} where (source_id, order_id) = (fact.source_id, fact.order_id))`;
  return sql`(
    with days as materialized (
      select distinct source_id, day + days as day from ${events} event, generate_series(-${NEAR_DAYS}, ${NEAR_DAYS}) days where ${MOVES_TAX})
    select *, (select to_json(life) from (select ${LIFE}) life) as life from (
      select ${columns}, ${firstRun} as run_id, null::int as withdrawn_run_id from (
        select fact.* from days cross join lateral (select * from ${t.facts} where (source_id, day) = (days.source_id, days.day) offset 0) fact) fact
      union all
      select ${columns}, run_id, withdrawn_run_id from ${t.withdrawnEvents} where exists (table days) and (source_id, day) in (table days)) near
    where ${mayBeFoundFrom(events)})`;
}

/** Each order's events, with the winner last. */
async function readEvents(tx: Transaction, orders: SQL): Promise<PastEvent[][]> {
  const columns = sql`source_id, ${ENTRY_EVENT_COLUMNS}, statement, ordered_at, version, event_id, run_id`;
  const isPicked = sql`(source_id, order_id) = (picked.source_id, picked.order_id)`;
  const events = await query<PastEvent>(
    tx,
    sql`
    with events as materialized (
      select event.* from (${orders}) picked cross join lateral (
        select ${columns}, null::int as withdrawn_run_id from ${t.ledger} where ${isPicked}
        union all
        select ${columns}, withdrawn_run_id from ${t.withdrawnEvents} where ${isPicked}
        offset 0) event
      limit ${literal(LIMITS.reportRows + 1)}
    ), near as materialized ${nearTo(sql`events`)}
    select source_id, ${ENTRY_EVENT_COLUMNS}, statement, ${LIFE},
      ${mayBeTaxedBy(sql`(select * from near where source_id = event.source_id)`)} as candidates
    from events event order by source_id, order_id, ${WINNER_FIRST}`,
  );
  if (events.length > LIMITS.reportRows)
    throw new CountonceError(
      "too_many_to_trace",
      `There are more than ${formatCount(LIMITS.reportRows)} events behind this, which is too many to trace. The list of entries has the day as it stands now.`,
    );
  const byOrder: PastEvent[][] = [];
  for (const event of events.reverse()) {
    const last = byOrder.at(-1);
    if (last?.[0]?.order_id === event.order_id && last[0].source_id === event.source_id) last.push(event);
    else byOrder.push([event]);
  }
  return byOrder;
}

function runsOf({ run_id, added, withdrawn_run_id, withdrawn }: Life): Pick<Touch, "run_id" | "commit">[] {
  const runs = [{ run_id, commit: added }];
  return withdrawn_run_id && withdrawn ? [...runs, { run_id: withdrawn_run_id, commit: withdrawn }] : runs;
}

function touchesOf(event: PastEvent): Touch[] {
  const { source_id, order_id, statement, candidates } = event;
  const rematched = (candidates ?? [])
    .flatMap(({ life }) => runsOf(life))
    .filter(({ commit }) => taxedAt(event, commit) !== taxedAt(event, commit - 1));
  const ids = statement?.payout ? [order_id, statement.payout] : [order_id];
  return [...runsOf(event), ...rematched].flatMap((run) =>
    ids.map((id) => ({ source_id, order_id: id, ...run })),
  );
}

/** The settings that each source had until a reload's commit, the earliest first. Today's are last, with no end. */
function readReadings(
  tx: Transaction,
  sources: number[],
): Promise<{ source_id: number; until: number | null; reading: ReadingSettings }[]> {
  return query(
    tx,
    sql`
    select source_id, commit_number as until, (
        select settings -> 'reading' from ${t.sourceVersions}
        where (source_id, version) = (runs.source_id, (provenance ->> 'source_version')::int - 1)) as reading
    from ${t.runs} where not ${IS_ROUTINE} and status = 'reloaded' and source_id = any (${intArray(sources)})
    union all
    select id, null, ${readingOf(sql`sources.id`)} from ${t.sources} where id = any (${intArray(sources)})
    order by until`,
  );
}

const GROUP_TYPES = sql`source_id int, order_id text, day date, channel text, currency text, amount_cents bigint`;

/** `entries` are the orders' own, and `facts` the winning events of providers' rows. Both are JSON arrays. */
function selectPostings(scope: HistoryScope, commit: number, entries: string, facts: string): SQL {
  const columns = sql`source_id, order_id, kind, channel, currency, dimensions, parts, amount_cents, components::jsonb`;
  const rows = statementRowsOf(sql`past_facts`);
  const own = [sql`past_entries`, entriesOfRows(rows), entriesOfPayouts(rows)].map(
    (set) => sql`select ${columns}, day, null::date as corrects_day, 1 as times, 1 as sign from ${set} own`,
  );
  const late = sql`${t.lateEntries} late join ${closings(literal(commit))} closing using (close_id)
    where day <= through and ${ofRun("run_id", COMMIT_OF_RUN)} <= ${literal(commit)}`;
  // A change to a closed day is taken off that day, and put on the first open one.
  return sql`
    with past_entries as (
      select * from jsonb_to_recordset(${entries}::text::jsonb) as (${GROUP_TYPES}, kind text, dimensions text, parts text, components text)
    ), past_facts as (
      select * from jsonb_to_recordset(${facts}::text::jsonb) as (${GROUP_TYPES}, status text, statement jsonb)
    ), postings as (
      select source_id, order_id, kind, ${GROUP}, corrects_day, posting.dimensions, ${BOOKED_ACCOUNT} as account, sum(sign * debit.amount_cents)::bigint as amount_cents
      from (
        select *, ${TAX} as tax_cents, kind = 'refund' as is_refund from (
          ${sql.join(own, sql` union all `)}
          union all select ${columns}, day, null, times, -1 from ${late}
          union all select ${columns}, through + 1, day, times, 1 from ${late}) entry
        where source_id = any (${intArray(scope.sources)}) and ${scope.entries} offset 0) entry
      cross join ${POSTINGS_OF_ENTRY} cross join ${DEBITS_OF_POSTING}
      where ${scope.debits ?? sql`true`}
      group by source_id, order_id, kind, ${GROUP}, corrects_day, posting.dimensions, ${BOOKED_ACCOUNT} having sum(sign * debit.amount_cents) <> 0)
    select source_id, order_id, ${GROUP}, corrects_day, dimensions, account, amount_cents, ${IS_OF_PROVIDER} as is_of_provider, kind = 'payout' as is_payout,
      case when corrects_day is null then (select ${REPORTED_KIND}) else 'adjustment' end as kind
    from postings`;
}

export async function readHistory(tx: Transaction, scope: HistoryScope): Promise<History> {
  await skipCompiling(tx);
  const orders = await readEvents(tx, scope.orders);
  const readings = await readReadings(tx, scope.sources);
  // An adjustment may have been on its own day, or on the day after any close up to its own.
  const lateTouches = await query<Touch>(
    tx,
    sql`
    select distinct source_id, order_id, ${ofRun("run_id", OUTER_RUN)} as run_id, ${ofRun("run_id", COMMIT_OF_RUN)} as commit from (
      select source_id, order_id, run_id, kind, day, channel, currency, components from ${t.lateEntries}
      union all
      select source_id, order_id, run_id, kind, through + 1, channel, currency, components
      from ${t.lateEntries} join ${t.closes} on closes.id <= close_id and day <= through) entry
    where source_id = any (${intArray(scope.sources)}) and ${scope.entries}`,
  );
  const reopenings = await query<Reopening>(
    tx,
    sql`
    select through, reopened_commit_number as commit from ${t.closes}
    where reopened_commit_number is not null and ${lateTouches.length > 0}
      and of_sample in (select is_sample from ${t.sources} where id = any (${intArray(scope.sources)})) order by 2`,
  );
  const touches = [...orders.flat().flatMap(touchesOf), ...lateTouches];

  function read(commit: number): Promise<PastPosting[]> {
    const rules = new Map(
      readings
        .filter(({ until }) => until === null || until > commit)
        .toReversed()
        .map(({ source_id, reading }) => [source_id, entryRulesOf(reading)]),
    );
    const [entries, facts]: [object[], object[]] = [[], []];
    for (const all of orders) {
      const events = all
        .filter((event) => standsAt(event, commit))
        .map((event) => ({ ...event, candidates: null, taxed: taxedAt(event, commit) }));
      const winner = events.at(-1);
      const own = winner && rules.get(winner.source_id);
      if (!own) continue;
      const { source_id, order_id } = winner;
      if (winner.statement) facts.push(winner);
      for (const entry of entriesOf(events, own))
        entries.push({ ...entry, source_id, order_id, components: componentsJson(entry.components) });
    }
    const json = (rows: object[]): string =>
      JSON.stringify(rows, (_, value) => (typeof value === "bigint" ? String(value) : value));
    return query(tx, selectPostings(scope, commit, json(entries), json(facts)));
  }

  // The postings change only at these commits, so all the exports between two of them share one statement.
  const changes = [
    ...new Set([...touches, ...reopenings].map(({ commit }) => commit)),
    ...readings.map(({ until }) => until ?? 0),
  ].sort((a, b) => a - b);
  const known = new Map<number, PastPosting[]>();
  return {
    touches,
    reopenings,
    async postingsAt(commit) {
      const last = changes.findLast((change) => change <= commit) ?? 0;
      const postings = known.get(last) ?? (await read(commit));
      known.set(last, postings);
      return postings;
    },
  };
}
