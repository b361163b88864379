import { MINOR_DIGITS } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { bigint, boolean, date, integer, jsonb, numeric, text } from "drizzle-orm/pg-core";
import { COUNTED } from "../ledger/events.ts";
import { BOOKED_ACCOUNT, DEBITS_OF_POSTING } from "../money/accounts.ts";
import { closings } from "../money/closings.ts";
import { PARTS_OF_ENTRY, reportedEntries } from "../money/entries.ts";
import { IS_IN_ACCOUNTS, IS_POSTED_BY_PROVIDER, PARTS_OF_SUM } from "../money/sums.ts";
import { PAYOUT_COLUMNS } from "../payouts/state.ts";
import { FINDING_STATE, IS_DUE } from "../reconcile/state.ts";
import { countonce, instant } from "./columns.ts";

// These are the tables' public face, for BI tools. None has the sample or a check source's sales, so no sum can take them in.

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
  where not is_sample and role = 'sales' and statement -> 'type' is null`);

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

const dimensionsOf = (row: SQL): SQL =>
  sql`coalesce((select jsonb_object_agg(key, nullif(value, '')) from json_each_text(${row}.dimensions::json)), '{}') as dimensions`;

const notSalesColumns = () => ({ not_sales_cents: bigint({ mode: "bigint" }), not_sales: numeric() });
const notSalesOf = (row: string): SQL =>
  sql.raw(`${row}.not_sales_cents, ${row}.not_sales_cents * unit as not_sales`);

/** The columns above, with the figures and dimensions of this row. */
function entryColumnsOf(name: "entry" | "part"): SQL {
  const row = sql.raw(name);
  const amount = sql`(${row}.amount_cents - ${row}.not_sales_cents)`;
  return sql`sources.name as source, order_id, kind, day, channel, currency,
    ${dimensionsOf(row)},
    ${amount}::bigint as amount_cents, ${amount} * unit as amount, ${row}.tax_cents::bigint, ${row}.tax_cents * unit as tax, corrects_day, run_id`;
}

const REPORTED = sql`${reportedEntries()} entry
  join countonce.sources on sources.id = source_id and not is_sample and role = 'sales'
  cross join lateral (select ${MINOR_UNIT} as unit) minor`;

export const entries = countonce
  .view("entries", { ...entryColumns(), orders: integer(), ...notSalesColumns() })
  .as(sql`
  select ${entryColumnsOf("entry")}, orders, ${notSalesOf("entry")}
  from ${REPORTED}`);

export const orderLines = countonce
  .view("order_lines", { ...entryColumns(), quantity: numeric(), ...notSalesColumns() })
  .as(sql`
  select ${entryColumnsOf("part")}, quantity, ${notSalesOf("part")}
  from ${REPORTED}
  cross join ${PARTS_OF_ENTRY}`);

export const accounts = countonce
  .view("accounts", {
    source: text(),
    day: date(),
    channel: text(),
    dimensions: jsonb(),
    account: text(),
    currency: text(),
    amount_cents: numeric(),
    amount: numeric(),
    corrects_day: date(),
  })
  .as(sql`
  select sources.name as source, day, channel, ${dimensionsOf(sql`debits`)}, account, currency, amount_cents, ${MAJOR_UNITS} as amount, corrects_day
  from (
    select source_id, day, channel, dimensions, ${BOOKED_ACCOUNT} as account, currency, sum(debit.amount_cents) as amount_cents, corrects_day
    from (
      select source_id, greatest(day, through + 1) as day, value as channel, part.dimensions, account, currency, part.amount_cents,
        case when day <= through then day end as corrects_day
      from countonce.sums sum left join ${closings()} closing using (close_id) cross join ${PARTS_OF_SUM}
      where split = '' and ${IS_IN_ACCOUNTS}
        and source_id in (select id from countonce.sources where not is_sample and case when ${IS_POSTED_BY_PROVIDER} then posts else role = 'sales' end)) posting
    cross join ${DEBITS_OF_POSTING}
    group by source_id, day, channel, dimensions, ${BOOKED_ACCOUNT}, currency, corrects_day having sum(debit.amount_cents) <> 0) debits
  join countonce.sources on sources.id = source_id`);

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
    account: text(),
  })
  .as(sql`
  select finding.id, kind, sources.name as source, (select name from countonce.sources checks where checks.id = check_id) as check_source,
    day, channel, currency, reference, ours_cents, theirs_cents, orders, usual_orders, ${FINDING_STATE} as state, accepted_by, note, last_day, account
  from countonce.stored_findings finding join countonce.sources on sources.id = source_id
  where not is_sample and ${IS_DUE}`);

export const payouts = countonce
  .view("payouts", {
    source: text(),
    payout: text(),
    day: date(),
    currency: text(),
    amount_cents: numeric(),
    fees_cents: numeric(),
    banked_on: date(),
    state: text(),
    expected_by: date(),
    bank: text(),
    line: text(),
    banked_cents: bigint({ mode: "bigint" }),
    difference_cents: numeric(),
    finding_id: integer(),
    decided_by: text(),
    note: text(),
    amount: numeric(),
    fees: numeric(),
  })
  .as(sql`
  select ${PAYOUT_COLUMNS}, amount_cents * unit as amount, fees_cents * unit as fees
  from countonce.stored_payouts stored join countonce.sources on sources.id = source_id and not is_sample and posts
  cross join lateral (select ${MINOR_UNIT} as unit) minor`);
