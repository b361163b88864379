// The one shape of a sum. A movement, a day's row of the roll-up and a pending change all have it: a key, two figures, and
// arrays that split those by dimensions. Unpacked, it is a row for each set of values.

import { type SQL, sql } from "drizzle-orm";
import { GROUP } from "../grain.ts";
import { columnList, literal } from "../query.ts";
import { movements, sums as rollUp } from "../schema/money.ts";

export const SUM_KEY = sql`source_id, close_id, kind, account, ${GROUP}`;
export const ARRAYS = ["part_dimensions", "part_differs_in", "part_orders", "part_amounts"];
export const SUM_COLUMNS = sql`${SUM_KEY}, orders, amount_cents, ${columnList(ARRAYS)}`;

const PART_COLUMNS = ["dimensions", "differs_in", "orders", "amount_cents"];
export const PACKED_PARTS = columnList(
  PART_COLUMNS,
  (name) =>
    `array_agg(${name}) filter (where dimensions is not null) as ${ARRAYS[PART_COLUMNS.indexOf(name)]}`,
);

/** The items of the arrays, or of SQL made from each, as rows. `unnest` is quicker in a select list than after FROM. */
export function itemsOf(array: (name: string) => string = (name) => name): SQL {
  return sql`select ${columnList(ARRAYS, (name) => `unnest(${array(name)}) as ${PART_COLUMNS[ARRAYS.indexOf(name)]}`)}`;
}

export const IS_REPORTED = sql`kind in ('sale', 'refund')`;
/** What orders post. */
export const IS_POSTED = sql`kind in ('sale', 'refund', 'tender')`;
export const IS_POSTED_BY_PROVIDER = sql`kind = 'provider'`;
/** These make the accounts. */
export const IS_IN_ACCOUNTS = sql`kind in ('sale', 'refund', 'tender', 'provider')`;
export const ADDS_ANYTHING = sql`(sum(orders) <> 0 or sum(amount_cents) <> 0)`;

/** An order counts with its first part, which is the one that differs from no earlier part. */
const WHOLE_ORDERS = sql`coalesce(sum(orders) filter (where differs_in is null), 0)`;

/** Packs postings into one row for each key. */
export function packed(postings: SQL): SQL {
  return sql`select ${SUM_KEY}, ${WHOLE_ORDERS}::int as orders, sum(amount_cents) as amount_cents, ${PACKED_PARTS}
  from ${postings} posting group by ${SUM_KEY}`;
}

/** The parts of the row `sum`. The last has no dimensions, and is what the arrays leave of the row. */
export const PARTS_OF_SUM = sql`lateral (
    ${itemsOf()}
    union all
    select null, null, sum.orders - ${WHOLE_ORDERS}, sum.amount_cents - coalesce(sum(amount_cents), 0)
    from (select unnest(part_differs_in) as differs_in, unnest(part_orders) as orders, unnest(part_amounts) as amount_cents) own) part`;

/** The reverse of `packed`. */
export function unpacked(sums: SQL): SQL {
  return sql`(select ${SUM_KEY}, part.* from ${sums} sum cross join ${PARTS_OF_SUM})`;
}

/** Adds up sets of postings, and leaves out what comes to nothing. */
export function added(...postings: SQL[]): SQL {
  return sql`(
  select ${SUM_KEY}, dimensions, differs_in, sum(orders)::int as orders, sum(amount_cents) as amount_cents
  from (${sql.join(postings, sql` union all `)}) posting group by ${SUM_KEY}, dimensions, differs_in having ${ADDS_ANYTHING})`;
}

export function negated(sums: SQL): SQL {
  return sql`(select ${SUM_KEY}, -orders as orders, -amount_cents as amount_cents, part_dimensions, part_differs_in,
    array(select -unnest(part_orders)) as part_orders, array(select -unnest(part_amounts)) as part_amounts from ${sums} sum)`;
}

/** One split of the roll-up. */
export function sumsBy(split: SQL): SQL {
  return sql`(select source_id, close_id, kind, account, day, value as channel, currency, orders, amount_cents, ${columnList(ARRAYS)}
    from ${rollUp} where split = ${split})`;
}

export const DAY_SUMS = sumsBy(sql`''`);
export const MONTH_SUMS = sumsBy(sql`'channel'`);

export function movementsSince(commit: number | SQL): SQL {
  return sql`(select * from ${movements} where commit_number > ${typeof commit === "number" ? literal(commit) : commit})`;
}

/**
 * Rows that add up to the days' sums as they were after a commit: those of now, less what has moved since. So a recent
 * moment costs little, however long the history before it.
 */
export function daySumsAt(commit: number | SQL | undefined): SQL {
  return commit === undefined ? DAY_SUMS : sql`(${DAY_SUMS} union all ${negated(movementsSince(commit))})`;
}

/** The same for the daily groups alone. */
export function groupsAt(commit: number | SQL | undefined): SQL {
  return sql`(select source_id, ${GROUP}, orders, amount_cents from ${daySumsAt(commit)} sum where kind = 'total')`;
}

/** What each commit added to each daily group. */
export const GROUP_MOVEMENTS = sql`(select * from ${movements} where kind = 'total' and (orders, amount_cents) <> (0, 0))`;

/** A dimension's value in the canonical JSON `dimensions`. Where that has no escapes, cutting it out is several times quicker than parsing. */
export function valueIn(name: string): SQL {
  return sql`case when strpos(dimensions, chr(92)) = 0 then split_part(split_part(dimensions, ${`"${name}":"`}, 2), '"', 1) else dimensions::json ->> ${name}::text end`;
}
