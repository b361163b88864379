// SQL about an event, for any table that has its columns.
import {
  COMPONENT_NAMES,
  COUNTED_STATUSES,
  type Component,
  type Criterion,
  EVENT_FIELDS,
  type EventField,
  JSON_FIELDS,
  OPTIONAL_FIELDS,
  RANK,
  REVISION,
} from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { columnList } from "../query.ts";
import { readingOf } from "../sources/reading.ts";

export const COUNTED = sql.raw(`(${COUNTED_STATUSES.map((status) => `'${status}'`).join(", ")})`);

// The columns that a sort for winners compares come first, which spares it unpacking the rest.
export const EVENT_COLUMNS = sql`order_id, version, updated_at, ordered_at, amount_cents, day, status, event_id, channel, currency, ${columnList(OPTIONAL_FIELDS)}`;

/** An order with no such event, and no edit, has one entry at most, and that is its order fact. */
export const PAYS_BACK = sql`(status = 'refunded' or (amount_cents < 0 and status <> 'posted') or refunds is not null)`;

/** A row of withheld tax that moves an order's tax to `marketplace_tax`. */
export const MOVES_TAX = sql`(statement ->> 'tax_of' is not null)`;

/** Whether a source reads a change of an order's amount as an edit. */
export function takesEdits(source: SQL): SQL {
  return sql`(${readingOf(source)} ->> 'amount_changes' = 'edits') is true`;
}

/** The orders that these events give more than one amount, or more than one of some component. */
export function editedOrders(events: SQL): SQL {
  const centsOf = (name: Component): string =>
    name === "tax" ? "components ->> 'tax'" : `coalesce(components ->> '${name}', '0')`;
  return sql`select order_id from ${events} event where status in ${COUNTED}
    group by order_id having ${columnList(["amount_cents", ...COMPONENT_NAMES.map(centsOf)], (cents) => `min(${cents}) <> max(${cents})`, " or ")}`;
}

/** The orders of these events whose entries are stored, because their order fact is not their only one. */
export function ordersWithEntries(events: SQL, source: SQL): SQL {
  return sql`select order_id from ${events} event where ${PAYS_BACK} or ${MOVES_TAX}
    union all
    select order_id from (${editedOrders(events)}) edited where ${takesEdits(source)}`;
}

/** Sorts an order's events so that the winner is first. */
export const WINNER_FIRST = columnList(RANK, (name) => `${name} desc nulls last`);

function comparable(row: string, criteria: readonly Criterion[]): SQL {
  return sql`(${columnList(criteria, (name) => (name === "updated_at" ? `coalesce(${row}.${name}, '-infinity')` : `${row}.${name}`))})`;
}

/** Of two events of one order, the one for which this is greater wins. */
export function rankOf(row: string): SQL {
  return comparable(row, RANK);
}

export function revisionOf(row: string): SQL {
  return comparable(row, REVISION);
}

const COUNTED_CONTENT = ["ordered_at", "channel", "status", "amount_cents", "currency"];

/** All of an event's content that a total depends on. */
export function countedContentOf(row: string): SQL {
  return sql`row(${columnList(COUNTED_CONTENT, (name) => `${row}.${name}`)})`;
}

/** Two events of one revision disagree if this differs. */
export function contentOf(row: string): SQL {
  return sql`row(${columnList([...COUNTED_CONTENT, ...OPTIONAL_FIELDS], (name) => `${row}.${name}`)})`;
}

/** Equal for two snapshots' statements of an order if they differ only in the snapshot's time. */
export function timelessDigestOf(row: string): SQL {
  return sql`sha256(convert_to((${payloadOf(row)}::jsonb - 'event_id' - 'updated_at' #- '{details,erased}')::text, 'UTF8'))`;
}

/**
 * The rows whose key has the same hash as another's: all whose key repeats, and almost no others. Sorting the
 * hashes is quicker than sorting the keys.
 */
export function sharingHash(hash: SQL, rows: SQL): SQL {
  return sql`(
    with repeated as materialized (
      select key from (select ${hash} as key from ${rows} one order by 1) keys
      group by key having count(*) > 1)
    select * from ${rows} one where ${hash} in (select key from repeated))`;
}

const REVISION_HASH = sql`hashtextextended(order_id, version # coalesce(date_part('epoch', updated_at)::bigint, 0))`;

/** The order facts that a set of one source's events gives, less the source's id. `refunded` adds orders that are known to have stored entries. */
export function winnersOf(events: SQL, source: SQL, refunded = sql`'{}'`): SQL {
  // The planner takes an array's items for few, so it hashes the tied orders once and does not search them for each winner.
  return sql`select winner.*, order_id in (select unnest(array(
    select order_id from ${sharingHash(REVISION_HASH, events)} event
    group by order_id, ${columnList(REVISION)} having count(distinct ${contentOf("event")}) > 1))) as tied,
      order_id in (select unnest(array(${ordersWithEntries(events, source)}) || ${refunded}::text[])) as has_refunds
  from (
    select distinct on (order_id) ${EVENT_COLUMNS}
    from ${events} event order by order_id, ${WINNER_FIRST}) winner
  offset 0`;
}

/** Rebuilds the payload of a ledger row, or of a valid staged row, as JSON. */
export function payloadOf(row: string): SQL {
  const spelling = (field: EventField): string =>
    field.endsWith("_at")
      ? `(to_json(${row}.${field} at time zone 'UTC') #>> '{}') || 'Z'`
      : `${row}.${field}::text`;
  return sql`json_strip_nulls(json_build_object(
      ${columnList(EVENT_FIELDS, (field) => `'${field}', ${spelling(field)}`)},
    ${sql.raw(`'tax_cents', ${row}.components ->> 'tax', 'components', nullif(${row}.components - 'tax', '{}')`)},
    ${columnList(
      OPTIONAL_FIELDS.filter((field) => field !== "components"),
      (field) => `'${field}', ${row}.${field}::${JSON_FIELDS.includes(field) ? "json" : "text"}`,
    )}, 'details', ${sql.raw(row)}.details::json))`;
}

/** An event's payload without `details`, as `jsonb`. */
export function fieldsOf(row: string): SQL {
  return sql`(${payloadOf(row)}::jsonb - 'details')`;
}

/** Null unless the event is erased. A staged row that `mayBeInvalid` has its details in its payload. */
export function erasedDigestOf(row: string, mayBeInvalid = false): SQL {
  const at = (column: string, path: string): string =>
    `when ${row}.${column} like '%"erased":%' then ${row}.${column}::json #>> '{${path}}'`;
  return sql.raw(
    `case ${at("details", "erased")} ${mayBeInvalid ? at("payload", "details,erased") : ""} end`,
  );
}
