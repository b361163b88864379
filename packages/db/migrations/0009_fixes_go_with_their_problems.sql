ALTER TABLE "countonce"."quarantine_records" ADD COLUMN "mends" "bytea";--> statement-breakpoint
CREATE INDEX "records_that_mend" ON "countonce"."quarantine_records" USING btree ("mends") WHERE "countonce"."quarantine_records"."mends" is not null;--> statement-breakpoint
-- A line of a file of fixes names its problem in its own text.
UPDATE "countonce"."quarantine_records" record
SET mends = decode(substring(record.original from 'fix-[0-9]+line[-:.0-9A-Za-z]*-([0-9a-f]{64})'), 'hex')
FROM "countonce"."batches" batch
WHERE batch.id = record.batch_id AND batch.has_fixes AND NOT record.is_attempt AND NOT EXISTS (
  SELECT FROM "countonce"."fix_lines" fix
  WHERE (fix.file_id, fix.source_id) = (batch.file_id, batch.source_id) AND coalesce(fix.line, record.line) = record.line AND NOT fix.lapsed);
--> statement-breakpoint
-- A finding that a close accepted has that close's time. It had the time of the close's entry in the audit trail.
UPDATE "countonce"."stored_findings" finding
SET accepted_at = coalesce((
  SELECT min(at) FROM "countonce"."closes"
  WHERE at >= finding.accepted_at AND actor = finding.accepted_by AND note = finding.note), accepted_at)
WHERE accepted_at IN (SELECT at FROM "countonce"."actions" WHERE description LIKE 'closed %');
