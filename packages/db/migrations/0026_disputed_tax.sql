CREATE OR REPLACE VIEW "countonce"."entries" AS (
  select sources.name as source, order_id, kind, day, channel, currency,
    coalesce((select jsonb_object_agg(key, nullif(value, '')) from json_each_text(entry.dimensions::json)), '{}') as dimensions,
    (entry.amount_cents - entry.not_sales_cents)::bigint as amount_cents, (entry.amount_cents - entry.not_sales_cents) * unit as amount, entry.tax_cents::bigint, entry.tax_cents * unit as tax, corrects_day, run_id, orders, entry.not_sales_cents, entry.not_sales_cents * unit as not_sales
  from ((select * from (select source_id, order_id, case kind when 'addition' then 'sale' when 'disputed_tax' then 'provider' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, components, (components ->> 'tax')::bigint as tax_cents, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components, 1 as times, null::date as corrects_day, null::int as run_id, -(kind = 'disputed_tax')::int as id, kind = 'refund' as is_refund, kind in ('provider', 'payout', 'disputed_tax') as is_of_provider from (select *, 'sale'::text as kind from countonce.facts where status in ('placed', 'completed') and not has_refunds) own where not exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' when 'disputed_tax' then 'provider' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, components, (components ->> 'tax')::bigint as tax_cents, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components, 1 as times, null::date as corrects_day, null::int as run_id, -(kind = 'disputed_tax')::int as id, kind = 'refund' as is_refund, kind in ('provider', 'payout', 'disputed_tax') as is_of_provider from (select * from countonce.stored_entries where not kind in ('provider', 'payout', 'disputed_tax')) own where not exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' when 'disputed_tax' then 'provider' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, components, (components ->> 'tax')::bigint as tax_cents, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider from (
      select source_id, order_id, kind, day, channel, currency, dimensions, parts, sum(sign * amount_cents)::bigint as amount_cents, (
    select jsonb_object_agg(key, cents::text) from (
      select key, sum(own.factor * value::numeric) as cents
      from (select unnest(array_agg(components) filter (where components is not null)) as stated,
        unnest(array_agg(sign) filter (where components is not null)) as factor) own
      cross join jsonb_each_text(own.stated) group by key) summed
    where cents <> 0 or key = 'tax') as components, sum(sign * times)::int as times, null::date as corrects_day, null::int as run_id, -(kind = 'disputed_tax')::int as id, kind = 'refund' as is_refund, kind in ('provider', 'payout', 'disputed_tax') as is_of_provider
      from (
        select late.source_id, late.order_id, kind, late.day, channel, currency, dimensions, parts, amount_cents, components, 1 as times, 1 as sign
        from (select distinct source_id, order_id, day from countonce.late_entries) late
        cross join lateral (select * from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components from (select *, 'sale'::text as kind from countonce.facts where status in ('placed', 'completed') and not has_refunds) own
  union all
  select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components from (select * from countonce.stored_entries where not kind in ('provider', 'payout', 'disputed_tax')) own) own where (order_id, source_id, day) = (late.order_id, late.source_id, late.day) offset 0) own
        union all
        select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components, times, -1 from (select * from countonce.late_entries join (select id as close_id, (
      select max(through) from countonce.closes standing
      where standing.id <= closes.id and standing.of_sample = closes.of_sample and standing.reopened_commit_number is null) as through
    from countonce.closes) closing using (close_id) where day <= through and not kind in ('provider', 'payout', 'disputed_tax')) adjustment) sides
      group by source_id, order_id, kind, day, channel, currency, dimensions, parts, components -> 'tax' is null, parts is not null and (strpos(components::text, '"tender:') > 0) is true having sum(sign * times) <> 0) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' when 'disputed_tax' then 'provider' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, components, (components ->> 'tax')::bigint as tax_cents, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider from (
      select source_id, order_id, 'adjustment'::text as kind, through + 1 as day, channel, currency, dimensions, parts, amount_cents, components, times,
        day as corrects_day, run_id, id, kind = 'refund' as is_refund, kind in ('provider', 'payout', 'disputed_tax') as is_of_provider
      from (select * from countonce.late_entries join (select id as close_id, (
      select max(through) from countonce.closes standing
      where standing.id <= closes.id and standing.of_sample = closes.of_sample and standing.reopened_commit_number is null) as through
    from countonce.closes) closing using (close_id) where day <= through and not kind in ('provider', 'payout', 'disputed_tax')) adjustment) own) entry)) entry
  join countonce.sources on sources.id = source_id and not is_sample and role = 'sales'
  cross join lateral (select case
    when currency in ('BIF', 'CLP', 'DJF', 'GNF', 'ISK', 'JPY', 'KMF', 'KRW', 'PYG', 'RWF', 'UGX', 'UYI', 'VND', 'VUV', 'XAF', 'XAG', 'XAU', 'XBA', 'XBB', 'XBC', 'XBD', 'XDR', 'XOF', 'XPD', 'XPF', 'XPT', 'XSU', 'XTS', 'XUA', 'XXX') then 1
    when currency in ('BHD', 'IQD', 'JOD', 'KWD', 'LYD', 'OMR', 'TND') then 0.001
    when currency in ('CLF', 'UYW') then 0.0001
    else 0.01 end as unit) minor);--> statement-breakpoint
CREATE OR REPLACE VIEW "countonce"."order_lines" AS (
  select sources.name as source, order_id, kind, day, channel, currency,
    coalesce((select jsonb_object_agg(key, nullif(value, '')) from json_each_text(part.dimensions::json)), '{}') as dimensions,
    (part.amount_cents - part.not_sales_cents)::bigint as amount_cents, (part.amount_cents - part.not_sales_cents) * unit as amount, part.tax_cents::bigint, part.tax_cents * unit as tax, corrects_day, run_id, quantity, part.not_sales_cents, part.not_sales_cents * unit as not_sales
  from ((select * from (select source_id, order_id, case kind when 'addition' then 'sale' when 'disputed_tax' then 'provider' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, components, (components ->> 'tax')::bigint as tax_cents, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components, 1 as times, null::date as corrects_day, null::int as run_id, -(kind = 'disputed_tax')::int as id, kind = 'refund' as is_refund, kind in ('provider', 'payout', 'disputed_tax') as is_of_provider from (select *, 'sale'::text as kind from countonce.facts where status in ('placed', 'completed') and not has_refunds) own where not exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' when 'disputed_tax' then 'provider' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, components, (components ->> 'tax')::bigint as tax_cents, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components, 1 as times, null::date as corrects_day, null::int as run_id, -(kind = 'disputed_tax')::int as id, kind = 'refund' as is_refund, kind in ('provider', 'payout', 'disputed_tax') as is_of_provider from (select * from countonce.stored_entries where not kind in ('provider', 'payout', 'disputed_tax')) own where not exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' when 'disputed_tax' then 'provider' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, components, (components ->> 'tax')::bigint as tax_cents, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider from (
      select source_id, order_id, kind, day, channel, currency, dimensions, parts, sum(sign * amount_cents)::bigint as amount_cents, (
    select jsonb_object_agg(key, cents::text) from (
      select key, sum(own.factor * value::numeric) as cents
      from (select unnest(array_agg(components) filter (where components is not null)) as stated,
        unnest(array_agg(sign) filter (where components is not null)) as factor) own
      cross join jsonb_each_text(own.stated) group by key) summed
    where cents <> 0 or key = 'tax') as components, sum(sign * times)::int as times, null::date as corrects_day, null::int as run_id, -(kind = 'disputed_tax')::int as id, kind = 'refund' as is_refund, kind in ('provider', 'payout', 'disputed_tax') as is_of_provider
      from (
        select late.source_id, late.order_id, kind, late.day, channel, currency, dimensions, parts, amount_cents, components, 1 as times, 1 as sign
        from (select distinct source_id, order_id, day from countonce.late_entries) late
        cross join lateral (select * from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components from (select *, 'sale'::text as kind from countonce.facts where status in ('placed', 'completed') and not has_refunds) own
  union all
  select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components from (select * from countonce.stored_entries where not kind in ('provider', 'payout', 'disputed_tax')) own) own where (order_id, source_id, day) = (late.order_id, late.source_id, late.day) offset 0) own
        union all
        select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components, times, -1 from (select * from countonce.late_entries join (select id as close_id, (
      select max(through) from countonce.closes standing
      where standing.id <= closes.id and standing.of_sample = closes.of_sample and standing.reopened_commit_number is null) as through
    from countonce.closes) closing using (close_id) where day <= through and not kind in ('provider', 'payout', 'disputed_tax')) adjustment) sides
      group by source_id, order_id, kind, day, channel, currency, dimensions, parts, components -> 'tax' is null, parts is not null and (strpos(components::text, '"tender:') > 0) is true having sum(sign * times) <> 0) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' when 'disputed_tax' then 'provider' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, components, (components ->> 'tax')::bigint as tax_cents, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider from (
      select source_id, order_id, 'adjustment'::text as kind, through + 1 as day, channel, currency, dimensions, parts, amount_cents, components, times,
        day as corrects_day, run_id, id, kind = 'refund' as is_refund, kind in ('provider', 'payout', 'disputed_tax') as is_of_provider
      from (select * from countonce.late_entries join (select id as close_id, (
      select max(through) from countonce.closes standing
      where standing.id <= closes.id and standing.of_sample = closes.of_sample and standing.reopened_commit_number is null) as through
    from countonce.closes) closing using (close_id) where day <= through and not kind in ('provider', 'payout', 'disputed_tax')) adjustment) own) entry)) entry
  join countonce.sources on sources.id = source_id and not is_sample and role = 'sales'
  cross join lateral (select case
    when currency in ('BIF', 'CLP', 'DJF', 'GNF', 'ISK', 'JPY', 'KMF', 'KRW', 'PYG', 'RWF', 'UGX', 'UYI', 'VND', 'VUV', 'XAF', 'XAG', 'XAU', 'XBA', 'XBB', 'XBC', 'XBD', 'XDR', 'XOF', 'XPD', 'XPF', 'XPT', 'XSU', 'XTS', 'XUA', 'XXX') then 1
    when currency in ('BHD', 'IQD', 'JOD', 'KWD', 'LYD', 'OMR', 'TND') then 0.001
    when currency in ('CLF', 'UYW') then 0.0001
    else 0.01 end as unit) minor
  cross join lateral (
    select entry.dimensions, null as differs_in, null::numeric as quantity, entry.amount_cents::numeric, entry.tax_cents::numeric, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents
    where entry.parts is null
    union all
    select dimensions::text collate "C", differs_in, quantity * entry.times, amount_cents * entry.times, tax_cents * entry.times, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) * entry.times
    from json_to_recordset(entry.parts::json) as (dimensions json, differs_in text, quantity numeric, amount_cents numeric, tax_cents numeric, components json)) part);