import { MINOR_DIGITS } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { bigint, boolean, date, integer, jsonb, numeric, text } from "drizzle-orm/pg-core";
import { COUNTED } from "../ledger/events.ts";
import { PARTS_OF_ENTRY, reportedEntries } from "../money/entries.ts";
import { FINDING_STATE, IS_DUE } from "../reconcile/state.ts";
import { countonce, instant } from "./columns.ts";

// These are the tables' public face, for BI tools. None has the sample or a check source, so no sum can take them in.

function currenciesWith(digits: number): string {
  const codes = [...MINOR_DIGITS].filter(([, own]) => own === digits).map(([code]) => `'${code}'`);
  return codes.sort().join(", ");
}

const unusualUnits = [...new Set(MINOR_DIGITS.values())]
  .filter((digits) => digits !== 2)
  .sort()
  .map((digits) => `when currency in (${currenciesWith(digits)}) then ${(10 ** -digits).toFixed(digits)}`);

/** Multiplied, not divided: that is exact, and leaves the currency's own number of decimals. */
const MINOR_UNIT = sql.raw(`case\n    ${unusualUnits.join("\n    ")}\n    else 0.01 end`);
const MAJOR_UNITS = sql`amount_cents * ${MINOR_UNIT}`;
const IS_COUNTED = sql`status in ${COUNTED}`;

export const orderFacts = countonce
  .view("order_facts", {
    source: text(),
    order_id: text(),
    day: date(),
    ordered_at: instant(),
    channel: text(),
    status: text(),
    counted: boolean(),
    currency: text(),
    amount_cents: bigint({ mode: "bigint" }),
    amount: numeric(),
    uncounted_amount_cents: bigint({ mode: "bigint" }),
    event_id: text(),
    updated_at: instant(),
    version: bigint({ mode: "bigint" }),
    tied: boolean(),
  })
  .as(sql`
  select sources.name as source, order_id, day, ordered_at, channel, status::text as status,
    ${IS_COUNTED} as counted, currency,
    case when ${IS_COUNTED} then amount_cents end as amount_cents,
    case when ${IS_COUNTED} then ${MAJOR_UNITS} end as amount,
    case when not ${IS_COUNTED} then amount_cents end as uncounted_amount_cents,
    event_id, updated_at, facts.version, tied
  from countonce.facts join countonce.sources on sources.id = source_id
  where not is_sample and role = 'sales'`);

export const dailyGroups = countonce
  .view("daily_groups", {
    source: text(),
    day: date(),
    channel: text(),
    currency: text(),
    orders: integer(),
    amount_cents: numeric(),
    amount: numeric(),
  })
  .as(sql`
  select sources.name as source, day, channel, currency, orders, amount_cents, ${MAJOR_UNITS} as amount
  from countonce.groups join countonce.sources on sources.id = source_id
  where not is_sample and role = 'sales'`);

const entryColumns = () => ({
  source: text(),
  order_id: text(),
  kind: text(),
  day: date(),
  channel: text(),
  currency: text(),
  dimensions: jsonb(),
  amount_cents: bigint({ mode: "bigint" }),
  amount: numeric(),
  tax_cents: bigint({ mode: "bigint" }),
  tax: numeric(),
  corrects_day: date(),
  run_id: integer(),
});

/** The columns above, with the figures and dimensions of this row. */
function entryColumnsOf(name: "entry" | "part"): SQL {
  const row = sql.raw(name);
  return sql`sources.name as source, order_id, kind, day, channel, currency,
    coalesce((select jsonb_object_agg(key, nullif(value, '')) from json_each_text(${row}.dimensions::json)), '{}') as dimensions,
    ${row}.amount_cents::bigint, ${row}.amount_cents * unit as amount, ${row}.tax_cents::bigint, ${row}.tax_cents * unit as tax, corrects_day, run_id`;
}

const REPORTED = sql`${reportedEntries()} entry
  join countonce.sources on sources.id = source_id and not is_sample and role = 'sales'
  cross join lateral (select ${MINOR_UNIT} as unit) minor`;

export const entries = countonce.view("entries", { ...entryColumns(), orders: integer() }).as(sql`
  select ${entryColumnsOf("entry")}, orders
  from ${REPORTED}`);

export const orderLines = countonce.view("order_lines", { ...entryColumns(), quantity: numeric() }).as(sql`
  select ${entryColumnsOf("part")}, quantity
  from ${REPORTED}
  cross join ${PARTS_OF_ENTRY}`);

export const findings = countonce
  .view("findings", {
    id: integer(),
    kind: text(),
    source: text(),
    check_source: text(),
    day: date(),
    channel: text(),
    currency: text(),
    reference: text(),
    ours_cents: numeric(),
    theirs_cents: numeric(),
    orders: integer(),
    usual_orders: integer(),
    state: text(),
    accepted_by: text(),
    note: text(),
    last_day: date(),
  })
  .as(sql`
  select finding.id, kind, sources.name as source, (select name from countonce.sources checks where checks.id = check_id) as check_source,
    day, channel, currency, reference, ours_cents, theirs_cents, orders, usual_orders, ${FINDING_STATE} as state, accepted_by, note, last_day
  from countonce.stored_findings finding join countonce.sources on sources.id = source_id
  where not is_sample and ${IS_DUE}`);
