ALTER TYPE "countonce"."order_status" ADD VALUE 'posted' BEFORE 'cancelled';--> statement-breakpoint
CREATE TABLE "countonce"."statement_sums" (
	"source_id" integer NOT NULL,
	"day" date NOT NULL,
	"channel" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"payout" text COLLATE "C" NOT NULL,
	"payout_day" date,
	"type" text COLLATE "C" NOT NULL,
	"unknown_type" text COLLATE "C" NOT NULL,
	"tender" text COLLATE "C" NOT NULL,
	"rows" integer NOT NULL,
	"amount_cents" numeric(30, 0) NOT NULL,
	"fee_cents" numeric(30, 0) NOT NULL,
	"withheld_cents" numeric(30, 0) NOT NULL,
	CONSTRAINT "one_sum_per_type" UNIQUE NULLS NOT DISTINCT("source_id","payout","currency","day","channel","type","unknown_type","tender","payout_day"),
	CONSTRAINT "sum_has_rows" CHECK ("countonce"."statement_sums"."rows" > 0)
);
--> statement-breakpoint
ALTER TABLE "countonce"."quarantine_records" DROP CONSTRAINT "reason_is_known";--> statement-breakpoint
ALTER TABLE "countonce"."facts" ADD COLUMN "statement" jsonb;--> statement-breakpoint
ALTER TABLE "countonce"."held_events" ADD COLUMN "statement" jsonb;--> statement-breakpoint
ALTER TABLE "countonce"."ledger" ADD COLUMN "statement" jsonb;--> statement-breakpoint
ALTER TABLE "countonce"."sources" ADD COLUMN "posts" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "countonce"."withdrawn_events" ADD COLUMN "statement" jsonb;--> statement-breakpoint
CREATE INDEX "unknown_types" ON "countonce"."statement_sums" USING btree ("source_id") WHERE "countonce"."statement_sums"."unknown_type" <> '';--> statement-breakpoint
ALTER TABLE "countonce"."quarantine_records" ADD CONSTRAINT "reason_is_known" CHECK ("countonce"."quarantine_records"."reason" in ('malformed_row', 'missing_event_id', 'invalid_event_id', 'missing_order_id', 'invalid_order_id', 'invalid_ordered_at', 'invalid_updated_at', 'invalid_version', 'invalid_channel', 'invalid_status', 'invalid_amount', 'negative_amount', 'invalid_currency', 'invalid_tax', 'invalid_component', 'invalid_tender', 'invalid_refund', 'invalid_fee', 'invalid_payout', 'incomplete_order', 'partial_order', 'unclear_order', 'payload_conflict'));--> statement-breakpoint
CREATE OR REPLACE VIEW "countonce"."accounts" AS (
  select sources.name as source, day, channel, coalesce((select jsonb_object_agg(key, nullif(value, '')) from json_each_text(debits.dimensions::json)), '{}') as dimensions, account, currency, amount_cents, amount_cents * case
    when currency in ('BIF', 'CLP', 'DJF', 'GNF', 'ISK', 'JPY', 'KMF', 'KRW', 'PYG', 'RWF', 'UGX', 'UYI', 'VND', 'VUV', 'XAF', 'XAG', 'XAU', 'XBA', 'XBB', 'XBC', 'XBD', 'XDR', 'XOF', 'XPD', 'XPF', 'XPT', 'XSU', 'XTS', 'XUA', 'XXX') then 1
    when currency in ('BHD', 'IQD', 'JOD', 'KWD', 'LYD', 'OMR', 'TND') then 0.001
    when currency in ('CLF', 'UYW') then 0.0001
    else 0.01 end as amount, corrects_day
  from (
    select source_id, day, channel, dimensions, (case debit.account when 'tender:gift_card' then 'gift_card' else debit.account end collate "C") as account, currency, sum(debit.amount_cents) as amount_cents, corrects_day
    from (
      select source_id, greatest(day, through + 1) as day, value as channel, part.dimensions, account, currency, part.amount_cents,
        case when day <= through then day end as corrects_day
      from countonce.sums sum left join (select id as close_id, (
      select max(through) from countonce.closes standing
      where standing.id <= closes.id and standing.of_sample = closes.of_sample and standing.reopened_commit_number is null) as through
    from countonce.closes) closing using (close_id) cross join lateral (
    select unnest(part_dimensions) as dimensions, unnest(part_differs_in) as differs_in, unnest(part_orders) as orders, unnest(part_amounts) as amount_cents
    union all
    select null, null, sum.orders - coalesce(sum(orders) filter (where differs_in is null), 0), sum.amount_cents - coalesce(sum(amount_cents), 0)
    from (select unnest(part_differs_in) as differs_in, unnest(part_orders) as orders, unnest(part_amounts) as amount_cents) own) part
      where split = '' and kind in ('sale', 'refund', 'tender', 'provider')
        and source_id in (select id from countonce.sources where not is_sample and case when kind = 'provider' then posts else role = 'sales' end)) posting
    cross join lateral (
    select posting.account, posting.amount_cents where starts_with(posting.account, 'tender:')
    union all
    select case when split_part(posting.account, ':', 1) in ('goods', 'returns') then posting.account else split_part(posting.account, ':', 1) end,
      -posting.amount_cents where not starts_with(posting.account, 'tender:')
    union all
    select 'tender:unknown', case when starts_with(posting.account, 'tender:') then -posting.amount_cents else posting.amount_cents end
    where posting.account <> 'tender:unknown') debit
    group by source_id, day, channel, dimensions, (case debit.account when 'tender:gift_card' then 'gift_card' else debit.account end collate "C"), currency, corrects_day having sum(debit.amount_cents) <> 0) debits
  join countonce.sources on sources.id = source_id);--> statement-breakpoint
CREATE OR REPLACE VIEW "countonce"."entries" AS (
  select sources.name as source, order_id, kind, day, channel, currency,
    coalesce((select jsonb_object_agg(key, nullif(value, '')) from json_each_text(entry.dimensions::json)), '{}') as dimensions,
    (entry.amount_cents - entry.not_sales_cents)::bigint as amount_cents, (entry.amount_cents - entry.not_sales_cents) * unit as amount, entry.tax_cents::bigint, entry.tax_cents * unit as tax, corrects_day, run_id, orders, entry.not_sales_cents, entry.not_sales_cents * unit as not_sales
  from ((select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, components, (components ->> 'tax')::bigint as tax_cents, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components, 1 as times, null::date as corrects_day, null::int as run_id, 0 as id, kind = 'refund' as is_refund, kind in ('provider', 'payout') as is_of_provider from (select *, 'sale'::text as kind from countonce.facts where status in ('placed', 'completed') and not has_refunds) own where not exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, components, (components ->> 'tax')::bigint as tax_cents, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components, 1 as times, null::date as corrects_day, null::int as run_id, 0 as id, kind = 'refund' as is_refund, kind in ('provider', 'payout') as is_of_provider from countonce.stored_entries own where not exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, components, (components ->> 'tax')::bigint as tax_cents, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider from (
      select source_id, order_id, kind, day, channel, currency, dimensions, parts, sum(sign * amount_cents)::bigint as amount_cents, (
    select jsonb_object_agg(key, cents::text) from (
      select key, sum(own.factor * value::numeric) as cents
      from (select unnest(array_agg(components) filter (where components is not null)) as stated,
        unnest(array_agg(sign) filter (where components is not null)) as factor) own
      cross join jsonb_each_text(own.stated) group by key) summed
    where cents <> 0 or key = 'tax') as components, sum(sign * times)::int as times, null::date as corrects_day, null::int as run_id, 0 as id, kind = 'refund' as is_refund, kind in ('provider', 'payout') as is_of_provider
      from (
        select late.source_id, late.order_id, kind, late.day, channel, currency, dimensions, parts, amount_cents, components, 1 as times, 1 as sign
        from (select distinct source_id, order_id, day from countonce.late_entries) late
        cross join lateral (select * from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components from (select *, 'sale'::text as kind from countonce.facts where status in ('placed', 'completed') and not has_refunds) own
  union all
  select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components from countonce.stored_entries own) own where (order_id, source_id, day) = (late.order_id, late.source_id, late.day) offset 0) own
        union all
        select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components, times, -1 from (select * from countonce.late_entries join (select id as close_id, (
      select max(through) from countonce.closes standing
      where standing.id <= closes.id and standing.of_sample = closes.of_sample and standing.reopened_commit_number is null) as through
    from countonce.closes) closing using (close_id) where day <= through and not kind in ('provider', 'payout')) adjustment) sides
      group by source_id, order_id, kind, day, channel, currency, dimensions, parts, components -> 'tax' is null, parts is not null and (strpos(components::text, '"tender:') > 0) is true having sum(sign * times) <> 0) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, components, (components ->> 'tax')::bigint as tax_cents, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider from (
      select source_id, order_id, 'adjustment'::text as kind, through + 1 as day, channel, currency, dimensions, parts, amount_cents, components, times,
        day as corrects_day, run_id, id, kind = 'refund' as is_refund, kind in ('provider', 'payout') as is_of_provider
      from (select * from countonce.late_entries join (select id as close_id, (
      select max(through) from countonce.closes standing
      where standing.id <= closes.id and standing.of_sample = closes.of_sample and standing.reopened_commit_number is null) as through
    from countonce.closes) closing using (close_id) where day <= through and not kind in ('provider', 'payout')) adjustment) own) entry)) entry
  join countonce.sources on sources.id = source_id and not is_sample and role = 'sales'
  cross join lateral (select case
    when currency in ('BIF', 'CLP', 'DJF', 'GNF', 'ISK', 'JPY', 'KMF', 'KRW', 'PYG', 'RWF', 'UGX', 'UYI', 'VND', 'VUV', 'XAF', 'XAG', 'XAU', 'XBA', 'XBB', 'XBC', 'XBD', 'XDR', 'XOF', 'XPD', 'XPF', 'XPT', 'XSU', 'XTS', 'XUA', 'XXX') then 1
    when currency in ('BHD', 'IQD', 'JOD', 'KWD', 'LYD', 'OMR', 'TND') then 0.001
    when currency in ('CLF', 'UYW') then 0.0001
    else 0.01 end as unit) minor);--> statement-breakpoint
CREATE OR REPLACE VIEW "countonce"."order_facts" AS (
  select sources.name as source, order_id, day, ordered_at, channel, status::text as status,
    status in ('placed', 'completed') as counted, currency,
    case when status in ('placed', 'completed') then amount_cents end as amount_cents,
    case when status in ('placed', 'completed') then amount_cents * case
    when currency in ('BIF', 'CLP', 'DJF', 'GNF', 'ISK', 'JPY', 'KMF', 'KRW', 'PYG', 'RWF', 'UGX', 'UYI', 'VND', 'VUV', 'XAF', 'XAG', 'XAU', 'XBA', 'XBB', 'XBC', 'XBD', 'XDR', 'XOF', 'XPD', 'XPF', 'XPT', 'XSU', 'XTS', 'XUA', 'XXX') then 1
    when currency in ('BHD', 'IQD', 'JOD', 'KWD', 'LYD', 'OMR', 'TND') then 0.001
    when currency in ('CLF', 'UYW') then 0.0001
    else 0.01 end end as amount,
    case when not status in ('placed', 'completed') then amount_cents end as uncounted_amount_cents,
    event_id, updated_at, facts.version, tied
  from countonce.facts join countonce.sources on sources.id = source_id
  where not is_sample and role = 'sales' and statement -> 'type' is null);--> statement-breakpoint
CREATE OR REPLACE VIEW "countonce"."order_lines" AS (
  select sources.name as source, order_id, kind, day, channel, currency,
    coalesce((select jsonb_object_agg(key, nullif(value, '')) from json_each_text(part.dimensions::json)), '{}') as dimensions,
    (part.amount_cents - part.not_sales_cents)::bigint as amount_cents, (part.amount_cents - part.not_sales_cents) * unit as amount, part.tax_cents::bigint, part.tax_cents * unit as tax, corrects_day, run_id, quantity, part.not_sales_cents, part.not_sales_cents * unit as not_sales
  from ((select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, components, (components ->> 'tax')::bigint as tax_cents, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components, 1 as times, null::date as corrects_day, null::int as run_id, 0 as id, kind = 'refund' as is_refund, kind in ('provider', 'payout') as is_of_provider from (select *, 'sale'::text as kind from countonce.facts where status in ('placed', 'completed') and not has_refunds) own where not exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, components, (components ->> 'tax')::bigint as tax_cents, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components, 1 as times, null::date as corrects_day, null::int as run_id, 0 as id, kind = 'refund' as is_refund, kind in ('provider', 'payout') as is_of_provider from countonce.stored_entries own where not exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, components, (components ->> 'tax')::bigint as tax_cents, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider from (
      select source_id, order_id, kind, day, channel, currency, dimensions, parts, sum(sign * amount_cents)::bigint as amount_cents, (
    select jsonb_object_agg(key, cents::text) from (
      select key, sum(own.factor * value::numeric) as cents
      from (select unnest(array_agg(components) filter (where components is not null)) as stated,
        unnest(array_agg(sign) filter (where components is not null)) as factor) own
      cross join jsonb_each_text(own.stated) group by key) summed
    where cents <> 0 or key = 'tax') as components, sum(sign * times)::int as times, null::date as corrects_day, null::int as run_id, 0 as id, kind = 'refund' as is_refund, kind in ('provider', 'payout') as is_of_provider
      from (
        select late.source_id, late.order_id, kind, late.day, channel, currency, dimensions, parts, amount_cents, components, 1 as times, 1 as sign
        from (select distinct source_id, order_id, day from countonce.late_entries) late
        cross join lateral (select * from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components from (select *, 'sale'::text as kind from countonce.facts where status in ('placed', 'completed') and not has_refunds) own
  union all
  select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components from countonce.stored_entries own) own where (order_id, source_id, day) = (late.order_id, late.source_id, late.day) offset 0) own
        union all
        select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, components, times, -1 from (select * from countonce.late_entries join (select id as close_id, (
      select max(through) from countonce.closes standing
      where standing.id <= closes.id and standing.of_sample = closes.of_sample and standing.reopened_commit_number is null) as through
    from countonce.closes) closing using (close_id) where day <= through and not kind in ('provider', 'payout')) adjustment) sides
      group by source_id, order_id, kind, day, channel, currency, dimensions, parts, components -> 'tax' is null, parts is not null and (strpos(components::text, '"tender:') > 0) is true having sum(sign * times) <> 0) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, components, (components ->> 'tax')::bigint as tax_cents, (coalesce((components ->> 'marketplace_tax')::bigint, 0) + coalesce((components ->> 'tip')::bigint, 0) + coalesce((components ->> 'gift_card')::bigint, 0)) as not_sales_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders, is_refund, is_of_provider from (
      select source_id, order_id, 'adjustment'::text as kind, through + 1 as day, channel, currency, dimensions, parts, amount_cents, components, times,
        day as corrects_day, run_id, id, kind = 'refund' as is_refund, kind in ('provider', 'payout') as is_of_provider
      from (select * from countonce.late_entries join (select id as close_id, (
      select max(through) from countonce.closes standing
      where standing.id <= closes.id and standing.of_sample = closes.of_sample and standing.reopened_commit_number is null) as through
    from countonce.closes) closing using (close_id) where day <= through and not kind in ('provider', 'payout')) adjustment) own) entry)) entry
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
    from json_to_recordset(entry.parts::json) as (dimensions json, differs_in text, quantity numeric, amount_cents numeric, tax_cents numeric, components json)) part);--> statement-breakpoint
ALTER TABLE "countonce"."statement_sums" REPLICA IDENTITY FULL;
