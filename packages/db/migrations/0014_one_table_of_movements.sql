-- Release 0.1.0 had no entries. They are worked out here for each of its commits, so the report reads as of any run.
-- Its events have no tax, dimensions or listed refunds. An order pays back only by the status `refunded`, or by an amount below zero.
CREATE TEMP TABLE past_events ON COMMIT DROP AS
WITH ever AS NOT MATERIALIZED (
  SELECT source_id, order_id, version, updated_at, status, event_id, day, channel, currency, amount_cents, run_id, NULL::int AS withdrawn_run_id FROM countonce.ledger
  UNION ALL
  SELECT source_id, order_id, version, updated_at, status, event_id, day, channel, currency, amount_cents, run_id, withdrawn_run_id FROM countonce.withdrawn_events)
SELECT ever.*, status = 'refunded' OR amount_cents < 0 AS pays_back,
  (SELECT commit_number FROM countonce.runs WHERE id = run_id) AS since, (SELECT commit_number FROM countonce.runs WHERE id = withdrawn_run_id) AS until,
  (updated_at AT TIME ZONE 'UTC' + coalesce((
    SELECT ahead FROM zone_offsets WHERE zone = coalesce(settings #>> '{reading,day_zone}', settings #>> '{reading,time_zone}') AND until > updated_at
    ORDER BY until LIMIT 1), '0'))::date AS updated_on
FROM ever JOIN countonce.sources ON sources.id = ever.source_id
JOIN countonce.source_versions versions ON (versions.source_id, versions.version) = (sources.id, sources.version)
WHERE NOT (SELECT has_entries FROM countonce.installation)
  AND (ever.source_id, order_id) IN (SELECT source_id, order_id FROM ever WHERE status = 'refunded' OR amount_cents < 0);--> statement-breakpoint
-- For each order, and each span of commits in which one of its events paid back: its entries, and less the sale that the totals count.
CREATE TEMP TABLE past_entries ON COMMIT DROP AS
WITH spans AS (
  SELECT source_id, order_id, commit_number AS since, lead(commit_number) OVER (PARTITION BY source_id, order_id ORDER BY commit_number) AS until
  FROM (SELECT DISTINCT source_id, order_id, unnest(ARRAY[since, coalesce(until, since)]) AS commit_number FROM past_events) commits
), standing AS (
  SELECT spans.*, status, day, channel, currency, amount_cents, updated_on, row_number() OVER ranked AS position,
    lead(true, 1, false) OVER ranked IS FALSE AS wins, (status = 'refunded')::int - lag((status = 'refunded')::int, 1, 0) OVER ranked AS step,
    bool_or(pays_back) OVER (PARTITION BY source_id, order_id, spans.since) AS pays_back
  FROM spans JOIN past_events event USING (source_id, order_id)
  WHERE event.since <= spans.since AND (event.until <= spans.since) IS NOT TRUE
  WINDOW ranked AS (PARTITION BY source_id, order_id, spans.since ORDER BY version, updated_at NULLS FIRST, status, event_id)
), sales AS (
  SELECT DISTINCT ON (source_id, order_id, since) * FROM standing
  WHERE pays_back AND (source_id, order_id, since) IN (SELECT source_id, order_id, since FROM standing WHERE wins AND status <> 'cancelled')
  ORDER BY source_id, order_id, since, status IN ('placed', 'completed') DESC, position DESC
)
SELECT source_id, order_id, since, until, kind, day, channel, currency, 1 AS times, sum(amount_cents) AS amount_cents, sum(undated_cents) AS undated_cents
FROM (
  SELECT source_id, order_id, since, until, CASE WHEN amount_cents < 0 THEN 'refund' ELSE 'sale' END AS kind, day, channel, currency, amount_cents, 0 AS undated_cents FROM sales
  UNION ALL
  SELECT source_id, order_id, since, sale.until, 'refund', coalesce(CASE WHEN event.position > 1 THEN event.updated_on END, sale.day), sale.channel, sale.currency,
    -sum(event.step) * sale.amount_cents, count(*) * abs(sale.amount_cents)
  FROM sales sale JOIN standing event USING (source_id, order_id, since) WHERE event.step <> 0
  GROUP BY 1, 2, 3, 4, 6, 7, 8, sale.amount_cents HAVING sum(event.step) * sale.amount_cents <> 0) entries
GROUP BY 1, 2, 3, 4, 5, 6, 7, 8
UNION ALL
SELECT source_id, order_id, since, until, 'sale', day, channel, currency, -1, -amount_cents, 0 FROM standing WHERE pays_back AND wins AND status IN ('placed', 'completed');--> statement-breakpoint
UPDATE countonce.facts SET has_refunds = true WHERE (source_id, order_id) IN (SELECT source_id, order_id FROM past_events WHERE pays_back AND until IS NULL);--> statement-breakpoint
INSERT INTO countonce.stored_entries (source_id, order_id, kind, day, channel, currency, amount_cents, undated_cents)
SELECT source_id, order_id, kind, day, channel, currency, amount_cents, undated_cents FROM past_entries WHERE times = 1 AND until IS NULL;--> statement-breakpoint
INSERT INTO countonce.entry_movements (run_id, position, close_id, source_id, kind, day, channel, currency, orders, amount_cents)
SELECT run_id, row_number() OVER (), 0, source_id, kind, day, channel, currency, sum(orders), sum(amount_cents) FROM (
  SELECT run_id, source_id, 'sale' AS kind, day, channel, currency, orders, amount_cents FROM countonce.movements WHERE NOT (SELECT has_entries FROM countonce.installation)
  UNION ALL
  SELECT runs.id, entry.source_id, entry.kind, day, channel, currency, sign * times * (entry.kind = 'sale')::int, sign * amount_cents
  FROM past_entries entry CROSS JOIN LATERAL (VALUES (since, 1), (until, -1)) edge (commit_number, sign)
  JOIN countonce.runs ON runs.commit_number = edge.commit_number AND part_of IS NULL) changes
GROUP BY run_id, source_id, kind, day, channel, currency;--> statement-breakpoint
ALTER TABLE "countonce"."installation" DROP COLUMN "has_entries";--> statement-breakpoint
-- The totals' movements become those of the kind `total`, and the report's join them by account.
DROP INDEX "countonce"."movements_by_group";--> statement-breakpoint
ALTER TABLE "countonce"."movements" DROP CONSTRAINT "one_movement_per_run_and_group",
  ADD COLUMN "close_id" integer NOT NULL DEFAULT 0, ADD COLUMN "kind" text COLLATE "C" NOT NULL DEFAULT 'total', ADD COLUMN "account" text COLLATE "C" NOT NULL DEFAULT 'total',
  ADD COLUMN "part_dimensions" text[], ADD COLUMN "part_differs_in" text[], ADD COLUMN "part_orders" integer[], ADD COLUMN "part_amounts" numeric(30, 0)[];--> statement-breakpoint
ALTER TABLE "countonce"."movements" ALTER "close_id" DROP DEFAULT, ALTER "kind" DROP DEFAULT, ALTER "account" DROP DEFAULT;--> statement-breakpoint
CREATE TEMP TABLE postings ON COMMIT DROP AS
SELECT run_id, source_id, close_id, kind, account, day, channel, currency, dimensions, differs_in, sum(posting.orders) AS orders, sum(posting.amount_cents) AS amount_cents
FROM countonce.entry_movements movement
LEFT JOIN unnest(part_dimensions, part_differs_in, part_orders, part_amounts, part_taxes) part (dimensions, differs_in, orders, amount_cents, tax_cents) ON true
CROSS JOIN LATERAL (SELECT coalesce(part.tax_cents, movement.tax_cents) AS tax) own
CROSS JOIN LATERAL (VALUES
  (CASE kind WHEN 'refund' THEN 'returns' ELSE 'goods' END || CASE WHEN tax IS NULL THEN ':tax_unknown' ELSE '' END,
    coalesce(part.orders, movement.orders), coalesce(part.amount_cents, movement.amount_cents) - coalesce(tax, 0)),
  ('tax', 0, coalesce(tax, 0))) posting (account, orders, amount_cents)
GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 HAVING sum(posting.orders) <> 0 OR sum(posting.amount_cents) <> 0;--> statement-breakpoint
-- Estimates had no history, so each source's last commit takes them.
INSERT INTO postings
SELECT last.id, source_id, 0, 'estimate', account, day, channel, currency, NULL, NULL, 0, sum(cents)
FROM countonce.stored_entries CROSS JOIN LATERAL (VALUES ('undated_' || kind, undated_cents), ('shared_tax', shared_tax_cents)) estimate (account, cents)
JOIN (SELECT DISTINCT ON (source_id) source_id, id FROM countonce.runs WHERE commit_number IS NOT NULL AND part_of IS NULL ORDER BY source_id, commit_number DESC) last USING (source_id)
WHERE cents <> 0 GROUP BY last.id, source_id, account, day, channel, currency;--> statement-breakpoint
INSERT INTO countonce.movements (run_id, commit_number, source_id, close_id, kind, account, day, channel, currency, orders, amount_cents,
  part_dimensions, part_differs_in, part_orders, part_amounts)
SELECT run_id, (SELECT commit_number FROM countonce.runs WHERE id = run_id), source_id, close_id, kind, account, day, channel, currency,
  coalesce(sum(orders) FILTER (WHERE differs_in IS NULL), 0), sum(amount_cents),
  array_agg(dimensions) FILTER (WHERE dimensions IS NOT NULL), array_agg(differs_in) FILTER (WHERE dimensions IS NOT NULL),
  array_agg(orders) FILTER (WHERE dimensions IS NOT NULL), array_agg(amount_cents) FILTER (WHERE dimensions IS NOT NULL)
FROM postings GROUP BY run_id, source_id, close_id, kind, account, day, channel, currency;--> statement-breakpoint
ALTER TABLE "countonce"."movements" ADD CONSTRAINT "one_movement_per_run_and_account" PRIMARY KEY("run_id","kind","day","channel","currency","account","close_id");--> statement-breakpoint
ALTER TABLE "countonce"."groups" RENAME TO "old_groups";--> statement-breakpoint
CREATE TABLE "countonce"."sums" (
	"split" text COLLATE "C" NOT NULL,
	"source_id" integer NOT NULL,
	"day" date NOT NULL,
	"value" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"close_id" integer NOT NULL,
	"kind" text COLLATE "C" NOT NULL,
	"account" text COLLATE "C" NOT NULL,
	"orders" integer NOT NULL,
	"amount_cents" numeric(30, 0) NOT NULL,
	"part_dimensions" text[],
	"part_differs_in" text[],
	"part_orders" integer[],
	"part_amounts" numeric(30, 0)[],
	CONSTRAINT "one_sum_per_account" PRIMARY KEY("split","kind","day","value","currency","source_id","account","close_id"),
	CONSTRAINT "group_has_orders" CHECK ("countonce"."sums"."kind" <> 'total' or "countonce"."sums"."orders" > 0)
);--> statement-breakpoint
INSERT INTO countonce.sums (split, kind, account, close_id, source_id, day, value, currency, orders, amount_cents)
SELECT '', 'total', 'total', 0, source_id, day, channel, currency, orders, amount_cents FROM countonce.old_groups;--> statement-breakpoint
INSERT INTO countonce.sums
SELECT '', source_id, day, channel, currency, close_id, kind, account, coalesce(sum(orders) FILTER (WHERE differs_in IS NULL), 0), sum(amount_cents),
  array_agg(dimensions) FILTER (WHERE dimensions IS NOT NULL), array_agg(differs_in) FILTER (WHERE dimensions IS NOT NULL),
  array_agg(orders) FILTER (WHERE dimensions IS NOT NULL), array_agg(amount_cents) FILTER (WHERE dimensions IS NOT NULL)
FROM (
  SELECT source_id, day, channel, currency, close_id, kind, account, dimensions, differs_in, sum(orders) AS orders, sum(amount_cents) AS amount_cents
  FROM postings GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9 HAVING sum(orders) <> 0 OR sum(amount_cents) <> 0) net
GROUP BY source_id, day, channel, currency, close_id, kind, account;--> statement-breakpoint
-- A month's row starts on its first day, or after a close that ended within it. A dimension's rows come to zero, and have its values as their parts.
WITH dated AS NOT MATERIALIZED (
  SELECT *, greatest(date_trunc('month', day::timestamp)::date, CASE WHEN close_id > 0 THEN (
    SELECT max(earlier.through) + 1 FROM countonce.closes own JOIN countonce.closes earlier USING (of_sample)
    WHERE own.id = close_id AND earlier.through < day AND earlier.commit_number <= own.commit_number
      AND (earlier.reopened_commit_number <= own.commit_number) IS NOT TRUE) END) AS start
  FROM postings WHERE kind <> 'estimate'
), monthly AS (
  SELECT source_id, start, currency, close_id, kind, account, dimensions, differs_in, sum(orders) AS orders, sum(amount_cents) AS amount_cents
  FROM dated WHERE dimensions IS NOT NULL GROUP BY 1, 2, 3, 4, 5, 6, 7, 8
), by_value AS (
  SELECT key, source_id, start, currency, close_id, kind, account, value, CASE WHEN differs_in IS NOT NULL THEN key END AS differs_in, sum(counted) AS orders, sum(amount_cents) AS amount_cents
  FROM monthly CROSS JOIN json_each_text(dimensions::json) CROSS JOIN LATERAL (
    SELECT CASE WHEN EXISTS (SELECT FROM unnest(string_to_array(differs_in, ';')) names WHERE key <> ALL (string_to_array(names, ','))) THEN 0 ELSE orders END AS counted) own
  GROUP BY 1, 2, 3, 4, 5, 6, 7, 8, 9 HAVING sum(counted) <> 0 OR sum(amount_cents) <> 0
)
INSERT INTO countonce.sums
SELECT key, source_id, start, (hashtext(value) & 31)::text, currency, close_id, kind, account, 0, 0, array_agg(value), array_agg(differs_in), array_agg(orders), array_agg(amount_cents)
FROM by_value GROUP BY 1, 2, 3, 4, 5, 6, 7, 8
UNION ALL
SELECT 'channel', source_id, start, channel, currency, close_id, kind, account, coalesce(sum(orders) FILTER (WHERE differs_in IS NULL), 0), sum(amount_cents), NULL, NULL, NULL, NULL
FROM dated GROUP BY 2, 3, 4, 5, 6, 7, 8 HAVING coalesce(sum(orders) FILTER (WHERE differs_in IS NULL), 0) <> 0 OR sum(amount_cents) <> 0;--> statement-breakpoint
CREATE INDEX "days_of_source" ON "countonce"."sums" USING btree ("source_id","day") WHERE "countonce"."sums"."split" = '' and "countonce"."sums"."kind" in ('sale', 'refund');--> statement-breakpoint
CREATE INDEX "late_sums" ON "countonce"."sums" USING btree ("split") WHERE "countonce"."sums"."close_id" > 0;--> statement-breakpoint
CREATE INDEX "movements_by_commit" ON "countonce"."movements" USING btree ("commit_number");--> statement-breakpoint
CREATE INDEX "revisions" ON "countonce"."movements" USING btree ("day","currency","source_id") WHERE "countonce"."movements"."revised";--> statement-breakpoint
CREATE INDEX "movements_by_group" ON "countonce"."movements" USING btree ("day","channel","currency","commit_number");--> statement-breakpoint
CREATE VIEW "countonce"."groups" AS (select source_id, day, value as channel, currency, orders, amount_cents from countonce.sums where split = '' and kind = 'total');--> statement-breakpoint
-- Views are replaced in place, which keeps their grants and the views that users have built on them.
CREATE OR REPLACE VIEW "countonce"."daily_groups" AS (
  select sources.name as source, day, channel, currency, orders, amount_cents, amount_cents * case
    when currency in ('BIF', 'CLP', 'DJF', 'GNF', 'ISK', 'JPY', 'KMF', 'KRW', 'PYG', 'RWF', 'UGX', 'UYI', 'VND', 'VUV', 'XAF', 'XAG', 'XAU', 'XBA', 'XBB', 'XBC', 'XBD', 'XDR', 'XOF', 'XPD', 'XPF', 'XPT', 'XSU', 'XTS', 'XUA', 'XXX') then 1
    when currency in ('BHD', 'IQD', 'JOD', 'KWD', 'LYD', 'OMR', 'TND') then 0.001
    when currency in ('CLF', 'UYW') then 0.0001
    else 0.01 end as amount
  from countonce.groups join countonce.sources on sources.id = source_id
  where not is_sample and role = 'sales');--> statement-breakpoint
DROP TABLE "countonce"."old_groups", "countonce"."entry_movements", "countonce"."monthly_splits";--> statement-breakpoint
ALTER TABLE "countonce"."closes" RENAME COLUMN "seal" TO "figures";--> statement-breakpoint
-- Tax becomes a component. A column cannot change while a view reads it, so two views read empty tables meanwhile.
CREATE TABLE countonce.no_entries (LIKE countonce.entries);--> statement-breakpoint
CREATE TABLE countonce.no_order_lines (LIKE countonce.order_lines);--> statement-breakpoint
CREATE OR REPLACE VIEW countonce.entries AS TABLE countonce.no_entries;--> statement-breakpoint
CREATE OR REPLACE VIEW countonce.order_lines AS TABLE countonce.no_order_lines;--> statement-breakpoint
DO $$
DECLARE name text;
BEGIN
  FOREACH name IN ARRAY ARRAY['ledger', 'facts', 'held_events', 'withdrawn_events', 'stored_entries', 'late_entries'] LOOP
    EXECUTE format('ALTER TABLE countonce.%I RENAME tax_cents TO components', name);
    EXECUTE format($change$ALTER TABLE countonce.%I ALTER components TYPE jsonb USING ('{"tax":"' || components || '"}')::jsonb$change$, name);
  END LOOP;
END $$;--> statement-breakpoint
CREATE OR REPLACE VIEW "countonce"."entries" AS (
  select sources.name as source, order_id, kind, day, channel, currency,
    coalesce((select jsonb_object_agg(key, nullif(value, '')) from json_each_text(entry.dimensions::json)), '{}') as dimensions,
    entry.amount_cents::bigint, entry.amount_cents * unit as amount, entry.tax_cents::bigint, entry.tax_cents * unit as tax, corrects_day, run_id, orders
  from ((select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, (components ->> 'tax')::bigint as tax_cents, 1 as times, null::date as corrects_day, null::int as run_id, 0 as id from (select *, 'sale'::text as kind from countonce.facts where status in ('placed', 'completed') and not has_refunds) own where not exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, (components ->> 'tax')::bigint as tax_cents, 1 as times, null::date as corrects_day, null::int as run_id, 0 as id from countonce.stored_entries own where not exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders from (
      select source_id, order_id, kind, day, channel, currency, dimensions, parts, sum(amount_cents)::bigint as amount_cents, sum(tax_cents)::bigint as tax_cents, sum(times)::int as times, null::date as corrects_day, null::int as run_id, 0 as id
      from (
        select late.source_id, late.order_id, kind, late.day, channel, currency, dimensions, parts, amount_cents, tax_cents, 1 as times
        from (select distinct source_id, order_id, day from countonce.late_entries) late
        cross join lateral (select * from (
  select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, (components ->> 'tax')::bigint as tax_cents from (select *, 'sale'::text as kind from countonce.facts where status in ('placed', 'completed') and not has_refunds) sale
  union all
  select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, (components ->> 'tax')::bigint as tax_cents from countonce.stored_entries) own where (order_id, source_id, day) = (late.order_id, late.source_id, late.day) offset 0) own
        union all
        select source_id, order_id, kind, day, channel, currency, dimensions, parts, -amount_cents, -tax_cents, -times from (select *, (components ->> 'tax')::bigint as tax_cents from countonce.late_entries join (select id as close_id, (
      select max(through) from countonce.closes standing
      where standing.id <= closes.id and standing.of_sample = closes.of_sample and standing.reopened_commit_number is null) as through
    from countonce.closes) closing using (close_id) where day <= through) adjustment) sides
      group by source_id, order_id, kind, day, channel, currency, dimensions, parts, tax_cents is null having sum(times) <> 0) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders from (
      select source_id, order_id, 'adjustment'::text as kind, through + 1 as day, channel, currency, dimensions, parts, amount_cents, tax_cents, times, day as corrects_day, run_id, id
      from (select *, (components ->> 'tax')::bigint as tax_cents from countonce.late_entries join (select id as close_id, (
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
    corrects_day, run_id, id, (kind = 'sale')::int as orders from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, (components ->> 'tax')::bigint as tax_cents, 1 as times, null::date as corrects_day, null::int as run_id, 0 as id from (select *, 'sale'::text as kind from countonce.facts where status in ('placed', 'completed') and not has_refunds) own where not exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders from (select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, (components ->> 'tax')::bigint as tax_cents, 1 as times, null::date as corrects_day, null::int as run_id, 0 as id from countonce.stored_entries own where not exists (select from countonce.late_entries late where (late.order_id, late.source_id, late.day) = (own.order_id, own.source_id, own.day))) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders from (
      select source_id, order_id, kind, day, channel, currency, dimensions, parts, sum(amount_cents)::bigint as amount_cents, sum(tax_cents)::bigint as tax_cents, sum(times)::int as times, null::date as corrects_day, null::int as run_id, 0 as id
      from (
        select late.source_id, late.order_id, kind, late.day, channel, currency, dimensions, parts, amount_cents, tax_cents, 1 as times
        from (select distinct source_id, order_id, day from countonce.late_entries) late
        cross join lateral (select * from (
  select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, (components ->> 'tax')::bigint as tax_cents from (select *, 'sale'::text as kind from countonce.facts where status in ('placed', 'completed') and not has_refunds) sale
  union all
  select source_id, order_id, kind, day, channel, currency, dimensions, parts, amount_cents, (components ->> 'tax')::bigint as tax_cents from countonce.stored_entries) own where (order_id, source_id, day) = (late.order_id, late.source_id, late.day) offset 0) own
        union all
        select source_id, order_id, kind, day, channel, currency, dimensions, parts, -amount_cents, -tax_cents, -times from (select *, (components ->> 'tax')::bigint as tax_cents from countonce.late_entries join (select id as close_id, (
      select max(through) from countonce.closes standing
      where standing.id <= closes.id and standing.of_sample = closes.of_sample and standing.reopened_commit_number is null) as through
    from countonce.closes) closing using (close_id) where day <= through) adjustment) sides
      group by source_id, order_id, kind, day, channel, currency, dimensions, parts, tax_cents is null having sum(times) <> 0) own) entry)
    union all
    (select * from (select source_id, order_id, case kind when 'addition' then 'sale' else kind end as kind, day, channel, currency, dimensions, parts, amount_cents, tax_cents, times,
    corrects_day, run_id, id, (kind = 'sale')::int as orders from (
      select source_id, order_id, 'adjustment'::text as kind, through + 1 as day, channel, currency, dimensions, parts, amount_cents, tax_cents, times, day as corrects_day, run_id, id
      from (select *, (components ->> 'tax')::bigint as tax_cents from countonce.late_entries join (select id as close_id, (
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
    from json_to_recordset(entry.parts::json) as (dimensions json, differs_in text, quantity numeric, amount_cents numeric, tax_cents numeric)) part);--> statement-breakpoint
DROP TABLE countonce.no_entries, countonce.no_order_lines;
