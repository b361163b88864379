ALTER TABLE "countonce"."stored_entries" ADD COLUMN "undated_cents" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "countonce"."stored_entries" ADD COLUMN "shared_tax_cents" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
-- The estimates of the refunds that are stored. An order that lists its refunds with their times is taken to have none.
UPDATE countonce.stored_entries entry SET undated_cents = abs(entry.amount_cents),
  shared_tax_cents = CASE WHEN entry.tax_cents <> 0 AND takes_share THEN abs(entry.amount_cents) ELSE 0 END
FROM (
  SELECT facts.source_id, order_id, status <> 'refunded' AND amount_cents <> 0 AND refunds NOT LIKE '%"tax_cents":%'
    AND settings #> '{reading,fields,tax,included}' IS NULL AS takes_share
  FROM countonce.facts JOIN countonce.sources ON sources.id = facts.source_id
  JOIN countonce.source_versions versions ON (versions.source_id, versions.version) = (sources.id, sources.version)
  WHERE has_refunds AND coalesce(refunds, '') NOT LIKE '%"at":%' AND (amount_cents >= 0 OR refunds IS NOT NULL)) undated
WHERE entry.kind = 'refund' AND (entry.source_id, entry.order_id) = (undated.source_id, undated.order_id);--> statement-breakpoint
-- Replaced in place, which keeps their grants and the views that users have built on them.
CREATE OR REPLACE VIEW "countonce"."entries" AS (
  select sources.name as source, order_id, kind, day, channel, currency,
    coalesce((select jsonb_object_agg(key, nullif(value, '')) from json_each_text(entry.dimensions::json)), '{}') as dimensions,
    entry.amount_cents::bigint, entry.amount_cents * unit as amount, entry.tax_cents::bigint, entry.tax_cents * unit as tax, corrects_day, run_id, orders
  from ((select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, 1 as times, null::date as corrects_day, null::int as run_id, 0 as id from (select *, 'sale'::text as kind from countonce.facts where status in ('placed', 'completed') and not has_refunds) own where not exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, 1 as times, null::date as corrects_day, null::int as run_id, 0 as id from countonce.stored_entries own where not exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders from (
      select source_id, order_id, kind, day, channel, currency, dimensions, parts, sum(amount_cents)::bigint as amount_cents, sum(tax_cents)::bigint as tax_cents, sum(times)::int as times, null::date as corrects_day, null::int as run_id, 0 as id
      from (
        select late.source_id, late.order_id, kind, late.day, channel, currency, dimensions, parts, amount_cents, tax_cents, 1 as times
        from (select distinct source_id, order_id, day from countonce.late_entries) late
        cross join lateral (select * from (
  select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents from (select *, 'sale'::text as kind from countonce.facts where status in ('placed', 'completed') and not has_refunds) sale
  union all
  select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents from countonce.stored_entries) own where (order_id, source_id, day) = (late.order_id, late.source_id, late.day) offset 0) own
        union all
        select source_id, order_id, kind, day, channel, currency, dimensions, parts, -amount_cents, -tax_cents, -times from (select * from countonce.late_entries join (select id as close_id, (
      select max(through) from countonce.closes standing
      where standing.id <= closes.id and standing.of_sample = closes.of_sample and standing.reopened_commit_number is null) as through
    from countonce.closes) closing using (close_id) where day <= through) adjustment) sides
      group by source_id, order_id, kind, day, channel, currency, dimensions, parts, tax_cents is null having sum(times) <> 0) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders from (
      select source_id, order_id, 'adjustment'::text as kind, through + 1 as day, channel, currency, dimensions, parts, amount_cents, tax_cents, times, day as corrects_day, run_id, id
      from (select * from countonce.late_entries join (select id as close_id, (
      select max(through) from countonce.closes standing
      where standing.id <= closes.id and standing.of_sample = closes.of_sample and standing.reopened_commit_number is null) as through
    from countonce.closes) closing using (close_id) where day <= through) adjustment) own) entry)) entry
  join countonce.sources on sources.id = source_id and not is_sample and role = 'sales'
  cross join lateral (select case
    when currency in ('BIF', 'CLP', 'DJF', 'GNF', 'ISK', 'JPY', 'KMF', 'KRW', 'PYG', 'RWF', 'UGX', 'UYI', 'VND', 'VUV', 'XAF', 'XAG', 'XAU', 'XBA', 'XBB', 'XBC', 'XBD', 'XDR', 'XOF', 'XPD', 'XPF', 'XPT', 'XSU', 'XTS', 'XUA', 'XXX') then 1
    when currency in ('BHD', 'IQD', 'JOD', 'KWD', 'LYD', 'OMR', 'TND') then 0.001
    when currency in ('CLF', 'UYW') then 0.0001
    else 0.01 end as unit) minor);--> statement-breakpoint
CREATE OR REPLACE VIEW "countonce"."order_lines" AS (
  select sources.name as source, order_id, kind, day, channel, currency,
    coalesce((select jsonb_object_agg(key, nullif(value, '')) from json_each_text(part.dimensions::json)), '{}') as dimensions,
    part.amount_cents::bigint, part.amount_cents * unit as amount, part.tax_cents::bigint, part.tax_cents * unit as tax, corrects_day, run_id, quantity
  from ((select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, 1 as times, null::date as corrects_day, null::int as run_id, 0 as id from (select *, 'sale'::text as kind from countonce.facts where status in ('placed', 'completed') and not has_refunds) own where not exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, 1 as times, null::date as corrects_day, null::int as run_id, 0 as id from countonce.stored_entries own where not exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders from (
      select source_id, order_id, kind, day, channel, currency, dimensions, parts, sum(amount_cents)::bigint as amount_cents, sum(tax_cents)::bigint as tax_cents, sum(times)::int as times, null::date as corrects_day, null::int as run_id, 0 as id
      from (
        select late.source_id, late.order_id, kind, late.day, channel, currency, dimensions, parts, amount_cents, tax_cents, 1 as times
        from (select distinct source_id, order_id, day from countonce.late_entries) late
        cross join lateral (select * from (
  select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents from (select *, 'sale'::text as kind from countonce.facts where status in ('placed', 'completed') and not has_refunds) sale
  union all
  select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents from countonce.stored_entries) own where (order_id, source_id, day) = (late.order_id, late.source_id, late.day) offset 0) own
        union all
        select source_id, order_id, kind, day, channel, currency, dimensions, parts, -amount_cents, -tax_cents, -times from (select * from countonce.late_entries join (select id as close_id, (
      select max(through) from countonce.closes standing
      where standing.id <= closes.id and standing.of_sample = closes.of_sample and standing.reopened_commit_number is null) as through
    from countonce.closes) closing using (close_id) where day <= through) adjustment) sides
      group by source_id, order_id, kind, day, channel, currency, dimensions, parts, tax_cents is null having sum(times) <> 0) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders from (
      select source_id, order_id, 'adjustment'::text as kind, through + 1 as day, channel, currency, dimensions, parts, amount_cents, tax_cents, times, day as corrects_day, run_id, id
      from (select * from countonce.late_entries join (select id as close_id, (
      select max(through) from countonce.closes standing
      where standing.id <= closes.id and standing.of_sample = closes.of_sample and standing.reopened_commit_number is null) as through
    from countonce.closes) closing using (close_id) where day <= through) adjustment) own) entry)) entry
  join countonce.sources on sources.id = source_id and not is_sample and role = 'sales'
  cross join lateral (select case
    when currency in ('BIF', 'CLP', 'DJF', 'GNF', 'ISK', 'JPY', 'KMF', 'KRW', 'PYG', 'RWF', 'UGX', 'UYI', 'VND', 'VUV', 'XAF', 'XAG', 'XAU', 'XBA', 'XBB', 'XBC', 'XBD', 'XDR', 'XOF', 'XPD', 'XPF', 'XPT', 'XSU', 'XTS', 'XUA', 'XXX') then 1
    when currency in ('BHD', 'IQD', 'JOD', 'KWD', 'LYD', 'OMR', 'TND') then 0.001
    when currency in ('CLF', 'UYW') then 0.0001
    else 0.01 end as unit) minor
  cross join lateral (
    select entry.dimensions, null as differs_in, null::numeric as quantity, entry.amount_cents::numeric, entry.tax_cents::numeric
    where entry.parts is null
    union all
    select dimensions::text collate "C", differs_in, quantity * entry.times, amount_cents * entry.times, tax_cents * entry.times
    from json_to_recordset(entry.parts::json) as (dimensions json, differs_in text, quantity numeric, amount_cents numeric, tax_cents numeric)) part);