import { sql } from "drizzle-orm";
import { digestOf } from "../books/exports.ts";
import * as t from "../schema/tables.ts";

/** A row for each export, with a `difference` unless it is as it was recorded. */
export const EXPORT_COMPARISON = sql`
  select null::int as source_id, 'export ' || number || case when of_sample then ' of the sample' else '' end || case
    when number <> lag(number, 1, 0) over (partition by of_sample order by number) + 1 then format(' is there, but export %s is missing', number - 1)
    when unbalanced.day is not null then format(': its lines of %s come to %s, and not to zero', unbalanced.day, unbalanced.cents)
    when digest <> ${digestOf(sql`own.id`)} then ': its lines are not those that were recorded'
    when overtaken.by is not null then format(' was voided while export %s stood, which leaves out what it has', overtaken.by) end as difference
  from ${t.journalExports} own
  left join lateral (
    select day, sum(amount_cents) as cents from ${t.exportPostings} where export_id = own.id
    group by day, tracked_by having sum(amount_cents) <> 0 order by day limit 1) unbalanced on true
  cross join lateral (
    select min(number) as by from ${t.journalExports} later
    where of_sample = own.of_sample and number > own.number and at < own.voided_at and voided_at is null) overtaken
  union all
  select null, format('%s postings belong to an export that is missing', count(*))
  from ${t.exportPostings} where export_id not in (select id from ${t.journalExports}) group by export_id`;
