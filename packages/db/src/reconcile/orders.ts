// Matches each order's whole amount with its payments, for the checks by order that settle no tender.

import { type Against, DEFAULT_PAYMENT_DAYS, MINOR_DIGITS, toleranceIn } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Transaction } from "../database.ts";
import { COUNTED } from "../ledger/events.ts";
import { literal, query, textArray } from "../query.ts";
import { hinted } from "../statement.ts";
import { factsToJudge, isJudged, type Judged, type Referring, withOwners } from "./references.ts";

export interface OrderCheck extends Referring {
  against: Against;
  firstDay: string;
}

const COUNTED_CENTS = sql`case when status in ${COUNTED} then amount_cents else 0 end`;
const MAY_COUNT = sql`status not in ('cancelled', 'posted')`;

/** The widest of these checks' tolerances, in the row's `currency`. */
export function toleranceOf(checks: readonly { against: Against }[]): SQL {
  const widest = (currency: string): number =>
    Math.max(...checks.map(({ against }) => Number(toleranceIn(currency, against))));
  if (widest("CLF") === 0) return sql`0`;
  const tolerances = Object.fromEntries(
    [...MINOR_DIGITS.keys()].map((currency) => [currency, widest(currency)]),
  );
  return sql`(${JSON.stringify(tolerances)}::jsonb ->> currency)::numeric`;
}

/** Whether one of these checks describes the row's `channel`. */
export function isDescribed(checks: readonly { against: Against }[]): SQL {
  return checks.every(({ against }) => against.channels)
    ? sql`channel = any (${textArray(checks.flatMap(({ against }) => against.channels ?? []))})`
    : sql`true`;
}

/**
 * Adds to `found` the orders whose two sides differ. The payments of `providers`, which do settle a tender, add up with
 * the others, unless those make up the order by themselves. An order that only they have paid, or should have, is left to them.
 */
export async function matchOrders(
  tx: Transaction,
  source: Referring,
  checks: readonly [OrderCheck, ...OrderCheck[]],
  providers: readonly (Referring & { tender: string })[],
  which: Judged,
): Promise<void> {
  const paidThrough = (check: Referring, id: SQL): SQL => sql`
    select ${id} as check_id, coalesce(reference, order_id) as reference, currency, day, ${COUNTED_CENTS} as cents
    from ${factsToJudge(check, which)} fact where ${MAY_COUNT}`;
  const stated = sql.join(
    [
      ...checks.map((check) => paidThrough(check, literal(check.id))),
      ...providers.map((provider) => paidThrough(provider, sql`null::int`)),
    ],
    sql` union all `,
  );
  const orders = sql`(select *, order_id as key from ${factsToJudge(source, which)} fact where ${MAY_COUNT})`;
  const payments = source.hasReferences
    ? sql`select check_id, coalesce(owner, reference) as reference, currency, day, cents
        from ${withOwners(stated, orders, ["order_id", "reference"])} payment`
    : stated;
  const firstDay = checks.map((check) => check.firstDay).sort()[0];
  const daysToPay = Math.max(...checks.map(({ against }) => against.days_to_pay ?? DEFAULT_PAYMENT_DAYS));
  const matched = sql`
    insert into found (check_id, kind, day, channel, currency, reference, ours_cents, theirs_cents, judged_on)
    select coalesce(check_id, ${literal(checks[0].id)}), case when check_id is null then 'unconfirmed' else 'differs' end,
      coalesce(ours.day, theirs.day), channel, currency, reference, coalesce(ours.cents, 0), theirs.cents,
      least(greatest(ours.day, last_day) + ${literal(daysToPay)}, '9999-12-30')
    from (
      select key as reference, currency, day, channel, ${COUNTED_CENTS} as cents,
        components ?| ${textArray(providers.map(({ tender }) => tender))} as is_providers from ${orders} fact) ours
    full join (
      select reference, currency, min(check_id) as check_id, min(day) as day, max(day) as last_day, sum(cents) as cents,
        sum(cents) filter (where check_id is not null) as own_cents
      from (${payments}) payments group by reference, currency) theirs using (reference, currency)
    where coalesce(ours.cents, 0) <> coalesce(theirs.cents, 0) and ${isJudged(which)} and case
      when check_id is null then theirs.cents is null and is_providers is not true and ours.day >= ${firstDay} and ${isDescribed(checks)}
      when ours.cents is null then true
      else abs(ours.cents - theirs.cents) > ${toleranceOf(checks)} and ours.cents <> own_cents end`;
  await hinted(tx, { joinsByHash: true, groupsByHash: true }, () => query(tx, matched));
}
