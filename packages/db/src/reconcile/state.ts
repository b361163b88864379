import { type SQL, sql } from "drizzle-orm";

// For a row of `stored_findings`. One that is not due yet has no state, and is never shown.

export const IS_DUE = sql`due_at <= now()`;
export const IS_OPEN = sql`(cleared_at is null and accepted_at is null and ${IS_DUE})`;
export const FINDING_STATE = sql`case when cleared_at is not null then 'cleared' when accepted_at is not null then 'accepted' else 'open' end`;
/** Its key in `FindingCounts`. A day that only the check has is missing, though it is stored as a difference. */
export const COUNTED_AS = sql`case when kind <> 'differs' or reference is not null then kind
  when account is not null then split_part(account, ':', 1) when ours_cents = 0 then 'missing' else kind end`;
/** These follow the review of payouts, and all others the review of their source. */
export const IS_OF_PAYOUT = sql`(kind = 'unbanked')`;
export const LAST_DAY = sql`coalesce(last_day, day)`;

/** Whether any of its days is among these. Either end may be open. */
export function touchesDays({ from, to }: { from?: string | undefined; to?: string | undefined }): SQL {
  return sql`(${from ? sql`${LAST_DAY} >= ${from}` : sql`true`} and ${to ? sql`day <= ${to}` : sql`true`})`;
}
