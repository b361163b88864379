-- Brings what release 0.1.0 stored into today's form, so that no other code has to know of it.

-- It let a dismissed payload into the ledger. That payload counts, so its problem is resolved, and a reload must not take it out.
UPDATE countonce.quarantine_problems problem SET decision_id = NULL, state = 'resolved', resolved_run_id = event.run_id
FROM countonce.ledger event
WHERE problem.state = 'dismissed' AND (event.source_id, event.event_id, event.hash) = (problem.source_id, problem.event_id, problem.hash);--> statement-breakpoint

-- Its settlements did not say whose conflicts their maker had seen. The settling run itself has none that could have changed.
UPDATE countonce.runs SET settlement = settlement || jsonb_build_object('seen', jsonb_build_object('run', id, 'decision', 0))
WHERE NOT settlement ? 'seen';--> statement-breakpoint

-- Its records had no fields. Those of a valid row are in held_events.
UPDATE countonce.quarantine_records record SET fields = jsonb_strip_nulls(jsonb_build_object(
  'event_id', event_id, 'order_id', order_id, 'ordered_at', (to_json(ordered_at AT TIME ZONE 'UTC') #>> '{}') || 'Z',
  'updated_at', (to_json(updated_at AT TIME ZONE 'UTC') #>> '{}') || 'Z', 'version', version::text, 'channel', channel,
  'status', status::text, 'amount_cents', amount_cents::text, 'currency', currency))::text
FROM countonce.held_events held
WHERE held.problem_id = record.problem_id AND fields IS NULL AND NOT starts_with(original, 'Only its fields are kept:');--> statement-breakpoint
UPDATE countonce.withdrawn_records record SET fields = jsonb_strip_nulls(jsonb_build_object(
  'event_id', event_id, 'order_id', order_id, 'ordered_at', (to_json(ordered_at AT TIME ZONE 'UTC') #>> '{}') || 'Z',
  'updated_at', (to_json(updated_at AT TIME ZONE 'UTC') #>> '{}') || 'Z', 'version', version::text, 'channel', channel,
  'status', status::text, 'amount_cents', amount_cents::text, 'currency', currency))::text
FROM countonce.held_events held
WHERE held.problem_id = record.problem_id AND fields IS NULL AND NOT starts_with(original, 'Only its fields are kept:');--> statement-breakpoint

-- It kept the whole text of closed problems, even where `keep` or `ignore` leaves columns out. Release 0.2.0 has removed that
-- text from each database that it opened, and those have `has_entries`.
CREATE TEMP TABLE trimmed_batches AS
SELECT batch.id FROM countonce.batches batch
JOIN countonce.sources source ON source.id = batch.source_id
JOIN countonce.source_versions latest ON (latest.source_id, latest.version) = (source.id, source.version)
WHERE latest.settings -> 'reading' ?| ARRAY['keep', 'ignore'] AND NOT (SELECT has_entries FROM countonce.installation);--> statement-breakpoint
CREATE FUNCTION pg_temp.only_fields(original text, fields text, problem bigint) RETURNS text LANGUAGE sql AS $$
  SELECT concat_ws(' ', 'Only its fields are kept:',
    coalesce(fields, (
      SELECT jsonb_strip_nulls(jsonb_build_object('event_id', event_id, 'order_id', order_id, 'channel', channel, 'currency', currency))::text
      FROM countonce.quarantine_problems WHERE id = problem), '{}'),
    substring(original from 'fix-[0-9]+line[-:.0-9A-Za-z]*[0-9a-f]{64}'))
$$;--> statement-breakpoint
UPDATE countonce.withdrawn_records
SET original = pg_temp.only_fields(original, fields, problem_id), text_key = coalesce(text_key, sha256(convert_to(original, 'UTF8'))), fields = NULL
WHERE batch_id IN (SELECT id FROM trimmed_batches);--> statement-breakpoint
UPDATE countonce.quarantine_records
SET original = pg_temp.only_fields(original, fields, problem_id), text_key = coalesce(text_key, sha256(convert_to(original, 'UTF8'))), fields = NULL
WHERE batch_id IN (SELECT id FROM trimmed_batches) AND problem_id IN (SELECT id FROM countonce.quarantine_problems WHERE state <> 'open');--> statement-breakpoint
DROP TABLE trimmed_batches;
