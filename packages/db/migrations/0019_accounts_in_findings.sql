ALTER TABLE "countonce"."stored_findings" ADD COLUMN "account" text COLLATE "C";--> statement-breakpoint
CREATE OR REPLACE VIEW "countonce"."findings" AS (
  select finding.id, kind, sources.name as source, (select name from countonce.sources checks where checks.id = check_id) as check_source,
    day, channel, currency, reference, ours_cents, theirs_cents, orders, usual_orders, case when cleared_at is not null then 'cleared' when accepted_at is not null then 'accepted' else 'open' end as state, accepted_by, note, last_day, account
  from countonce.stored_findings finding join countonce.sources on sources.id = source_id
  where not is_sample and due_at <= now());