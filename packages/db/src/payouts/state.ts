// Stored payouts as people see them. Tables are named in full here, because the public view is made from it.

import { type SQL, sql } from "drizzle-orm";
import { IS_DUE } from "../reconcile/state.ts";

export interface PayoutKey {
  source: string;
  payout: string;
  currency: string;
}

export const PAYOUT_KEY = sql`source_id, payout, currency`;

export const isPayout = ({ source, payout, currency }: PayoutKey): SQL =>
  sql`source_id = (select id from countonce.sources where name = ${source}) and payout = ${payout} and currency = ${currency}`;

/** By the subject that `replaceFindings` gives it. Without the offset, Postgres may read all of the source's findings for each payout. */
const FINDING = sql`(select * from countonce.stored_findings
  where source_id = stored.source_id and subject = 'payout ' || stored.currency || ' ' || stored.payout offset 0) finding where cleared_at is null and ${IS_DUE}`;

/** Of the row `stored`. It is still awaited while the last day of its window lasts, since its finding is not due until then. */
export const PAYOUT_STATE = sql`case stored.state when 'unbanked' then
  coalesce((select case when accepted_at is null then 'unbanked' else 'accepted' end from ${FINDING}), 'awaited') else stored.state end`;

const ofTie = (column: string): SQL =>
  sql`(select ${sql.raw(column)} from countonce.payout_ties tie where (${PAYOUT_KEY}) = (stored.source_id, stored.payout, stored.currency))`;

const ofFinding = (column: string): SQL => sql`(select ${sql.raw(column)} from ${FINDING})`;

/** Payouts of 60 and 40 that are tied to one line of 99 have differences of 0 and -1, so that the column adds up. */
const DIFFERENCE = sql`(
  select case when bool_or((other.day, other.source_id, other.payout) > (stored.day, stored.source_id, stored.payout)) then 0
    else stored.banked_cents - sum(other.amount_cents) end
  from countonce.payout_ties tie join countonce.stored_payouts other using (${PAYOUT_KEY}) where (tie.bank_id, tie.line) = (stored.bank_id, stored.line))`;

/** The columns of the row `stored`, joined with `sources`. */
export const PAYOUT_COLUMNS = sql`sources.name as source, payout, day, currency, amount_cents, fees_cents, banked_on, ${PAYOUT_STATE} as state, expected_by,
  (select name from countonce.sources banks where banks.id = bank_id) as bank, line, banked_cents,
  case state when 'tied' then ${DIFFERENCE} when 'banked' then 0 end as difference_cents,
  case state when 'unbanked' then ${ofFinding("id")} end as finding_id,
  case state when 'tied' then ${ofTie("tied_by")} when 'unbanked' then ${ofFinding("accepted_by")} end as decided_by,
  case state when 'tied' then ${ofTie("note")} when 'unbanked' then ${ofFinding("note")} end as note`;
