CREATE TABLE "countonce"."batch_counts" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "countonce"."batch_counts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"source_id" integer NOT NULL,
	"version" integer NOT NULL,
	"batches" integer NOT NULL
);
--> statement-breakpoint
DROP INDEX "countonce"."decided_problems";--> statement-breakpoint
ALTER TABLE "countonce"."quarantine_problems" ADD COLUMN "reading_key" uuid;--> statement-breakpoint
CREATE INDEX "fixed_snapshot_problems" ON "countonce"."quarantine_problems" USING btree ("source_id") WHERE "countonce"."quarantine_problems"."decision_id" is not null and "countonce"."quarantine_problems"."snapshot_at" is not null and "countonce"."quarantine_problems"."state" = 'resolved';--> statement-breakpoint
CREATE INDEX "records_by_text" ON "countonce"."quarantine_records" USING btree (coalesce(text_key, sha256(decode(replace(original, chr(92), repeat(chr(92), 2)), 'escape'))));--> statement-breakpoint
CREATE INDEX "reread_by_hash" ON "countonce"."reread_problems" USING btree ("hash");--> statement-breakpoint
CREATE INDEX "decided_problems" ON "countonce"."quarantine_problems" USING btree ("source_id","reading_key") WHERE "countonce"."quarantine_problems"."decision_id" is not null;--> statement-breakpoint
-- A session keeps a function's plans from when the tables were small, so a scan is ruled out.
CREATE FUNCTION "countonce"."set_reading_key"() RETURNS trigger LANGUAGE plpgsql SET enable_seqscan = off AS $$
BEGIN
  NEW.reading_key := md5(concat(
    (SELECT settings::text FROM countonce.batches WHERE id = NEW.batch_id),
    (SELECT string_agg(DISTINCT coalesce(provenance ->> 'rules', ''), ',') FROM countonce.runs WHERE batch_id = NEW.batch_id)));
  RETURN NEW;
END $$;--> statement-breakpoint
CREATE TRIGGER "decided_problems_have_reading_key" BEFORE INSERT OR UPDATE OF decision_id, batch_id ON "countonce"."quarantine_problems"
FOR EACH ROW WHEN (NEW.decision_id IS NOT NULL) EXECUTE FUNCTION "countonce"."set_reading_key"();--> statement-breakpoint
UPDATE countonce.quarantine_problems SET decision_id = decision_id WHERE decision_id IS NOT NULL;--> statement-breakpoint
CREATE FUNCTION "countonce"."count_batches"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  added record;
BEGIN
  FOR added IN SELECT source_id, source_version, count(*) AS batches FROM new_batches GROUP BY 1, 2 LOOP
    UPDATE countonce.batch_counts SET batches = batches + added.batches WHERE id = (
      SELECT id FROM countonce.batch_counts WHERE (source_id, version) = (added.source_id, added.source_version) LIMIT 1 FOR UPDATE SKIP LOCKED);
    IF NOT FOUND THEN
      INSERT INTO countonce.batch_counts (source_id, version, batches) VALUES (added.source_id, added.source_version, added.batches);
    END IF;
  END LOOP;
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER "batches_are_counted" AFTER INSERT ON "countonce"."batches" REFERENCING NEW TABLE AS new_batches
FOR EACH STATEMENT EXECUTE FUNCTION "countonce"."count_batches"();--> statement-breakpoint
INSERT INTO countonce.batch_counts (source_id, version, batches) SELECT source_id, source_version, count(*) FROM countonce.batches GROUP BY 1, 2;
