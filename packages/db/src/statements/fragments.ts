import { COUNTED_STATUSES } from "@countonce/pipeline-core";

export const COUNTED = `(${COUNTED_STATUSES.map((status) => `'${status}'`).join(", ")})`;

export const EVENT_COLUMNS =
  "event_id, order_id, ordered_at, day, updated_at, version, channel, status, amount_cents, currency";

/** Sorts an order's events so that the winner is first. */
export const WINNER_FIRST = "version desc, updated_at desc nulls last, status desc, event_id desc";

/** Two events of one revision disagree if this differs. */
export function contentOf(row: string): string {
  return `row(${row}.ordered_at, ${row}.channel, ${row}.status, ${row}.amount_cents, ${row}.currency)`;
}

/** The order facts that a set of ledger rows gives. */
export function winnersOf(events: string): string {
  return `select source_id, ${EVENT_COLUMNS}, tied
  from (
    select *, coalesce(bool_or(ties_with_next) over (partition by order_id, source_id), false) as tied
    from (
      select *, row_number() over rank as place,
        lead(version) over rank = version and lead(updated_at) over rank is not distinct from updated_at
          and lead(content) over rank <> content as ties_with_next
      from (select event.*, ${contentOf("event")} as content from ${events} event) events
      window rank as (partition by order_id, source_id order by ${WINNER_FIRST})
    ) ranked
  ) marked
  where place = 1`;
}

/** Rebuilds the payload of a ledger row, or of a valid staged row, as JSON. */
export function payloadOf(row: string): string {
  const instant = (column: string): string =>
    `(to_json(${row}.${column} at time zone 'UTC') #>> '{}') || 'Z'`;
  return `json_strip_nulls(json_build_object(
      'event_id', ${row}.event_id, 'order_id', ${row}.order_id,
      'ordered_at', ${instant("ordered_at")},
      'updated_at', ${instant("updated_at")},
      'version', ${row}.version::text, 'channel', ${row}.channel, 'status', ${row}.status,
      'amount_cents', ${row}.amount_cents::text, 'currency', ${row}.currency, 'details', ${row}.details::json))`;
}
