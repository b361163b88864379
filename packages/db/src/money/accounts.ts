// From postings as they are summed to the accounts that people see. The public views are made from this too.

import { GIFT_CARD_TENDER, TAX_UNKNOWN, UNKNOWN_TENDER } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import { isTender } from "./components.ts";
import { componentsOf, PARTS_OF_ENTRY } from "./entries.ts";

const quoted = (account: string): SQL => sql.raw(`'${account}'`);

/**
 * The debits that the row `posting` stands for. What is sold is a credit, and is due from the unknown tender until a named
 * one explains it: goods of 100 with 60 by card debit goods -100, card 60 and the unknown tender 40. So they come to zero.
 */
export const DEBITS_OF_POSTING = sql`lateral (
    select posting.account, posting.amount_cents where ${isTender("posting.account")}
    union all
    select case when split_part(posting.account, ':', 1) in ('goods', 'returns') then posting.account else split_part(posting.account, ':', 1) end,
      -posting.amount_cents where not ${isTender("posting.account")}
    union all
    select ${quoted(UNKNOWN_TENDER)}, case when ${isTender("posting.account")} then -posting.amount_cents else posting.amount_cents end
    where posting.account <> ${quoted(UNKNOWN_TENDER)}) debit`;

/** A gift card that is spent lowers what the shop owes for the cards that it sold. */
export const BOOKED_ACCOUNT = sql`(case debit.account when ${quoted(GIFT_CARD_TENDER)} then 'gift_card' else debit.account end collate "C")`;

/** The postings of a row `entry` of `reportedEntries`, by dimensions. */
export const POSTINGS_OF_ENTRY = sql`lateral (
    select dimensions, coalesce(account, case when entry.is_refund then 'returns' else 'goods' end
      || case when entry.tax_cents is null then ${quoted(TAX_UNKNOWN)} else '' end) as account, amount_cents
    from (
      select dimensions, unnest(array[null, 'tax']) as account, unnest(array[amount_cents - coalesce(tax_cents, 0), coalesce(tax_cents, 0)]) as amount_cents
      from ${PARTS_OF_ENTRY}
      union all
      select dimensions, unnest(array[account, null]), unnest(array[cents, case when ${isTender("account")} then 0 else -cents end])
      from (${sql.join(componentsOf(sql`(select entry.*)`, sql`kind`), sql` union all `)}) own) own) posting`;
