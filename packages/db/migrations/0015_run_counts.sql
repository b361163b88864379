CREATE TABLE "countonce"."run_counts" (
	"source_id" integer NOT NULL,
	"status" text NOT NULL,
	"is_routine" boolean NOT NULL,
	"runs" bigint NOT NULL,
	"new" bigint NOT NULL,
	"ignored" bigint NOT NULL,
	"duplicates" bigint NOT NULL,
	"quarantined" bigint NOT NULL,
	"merged_lines" bigint NOT NULL,
	"filtered" bigint NOT NULL,
	"withdrawn" bigint NOT NULL,
	CONSTRAINT "run_counts_source_id_status_is_routine_pk" PRIMARY KEY("source_id","status","is_routine")
);
--> statement-breakpoint
ALTER TABLE "countonce"."installation" ADD COLUMN "reread_rules" text;--> statement-breakpoint
ALTER TABLE "countonce"."runs" ADD COLUMN "is_cleared" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "alerts_by_dispatch" ON "countonce"."alerts" USING btree ("dispatched_at");--> statement-breakpoint
CREATE INDEX "conflicts_by_event" ON "countonce"."conflicts" USING btree ("event_id");--> statement-breakpoint
CREATE INDEX "misread_batches" ON "countonce"."rereadings" USING btree ("rules") WHERE "countonce"."rereadings"."difference" is not null;--> statement-breakpoint
CREATE INDEX "loads_of_files" ON "countonce"."runs" USING btree ("source_id","id") WHERE status = 'committed' and not is_gathered;--> statement-breakpoint
CREATE INDEX "runs_of_note_by_start" ON "countonce"."runs" USING btree ("started_at") WHERE not (is_gathered and status in ('running', 'committed') and quarantined = 0);--> statement-breakpoint
CREATE INDEX "routine_runs" ON "countonce"."runs" USING btree ("id") WHERE (is_gathered and status in ('running', 'committed') and quarantined = 0);--> statement-breakpoint
CREATE INDEX "uncleared_runs" ON "countonce"."runs" USING btree ("source_id") WHERE status in ('rejected', 'refused', 'failed') and not is_cleared;--> statement-breakpoint
CREATE INDEX "reverts" ON "countonce"."runs" USING btree ("id") WHERE "countonce"."runs"."status" = 'reverted';--> statement-breakpoint
CREATE INDEX "deliveries" ON "countonce"."runs" USING btree ("source_id","started_at","id") WHERE not "countonce"."runs"."replay";--> statement-breakpoint
CREATE INDEX "loads_by_end" ON "countonce"."runs" USING btree ("source_id","finished_at") WHERE "countonce"."runs"."status" = 'committed';--> statement-breakpoint
CREATE INDEX "changes_by_source" ON "countonce"."runs" USING btree ("source_id","commit_number") WHERE ("new" + withdrawn + groups_changed > 0 or kind = 'rebuild');--> statement-breakpoint
CREATE INDEX "unaccepted_findings" ON "countonce"."stored_findings" USING btree ("source_id","day") WHERE "countonce"."stored_findings"."cleared_at" is null and "countonce"."stored_findings"."accepted_at" is null;--> statement-breakpoint
CREATE INDEX "restorations" ON "countonce"."trash_moves" USING btree ("source_id","order_id") WHERE "countonce"."trash_moves"."mark" = 'restored';--> statement-breakpoint
-- Adds the runs that a statement has ended. For an update that is its new rows less its old ones, so one that changes
-- no count locks no row of the counts. Runs are deleted only with their source, and its counts go too.
CREATE FUNCTION "countonce"."count_runs"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format($sql$
    INSERT INTO countonce.run_counts AS kept
    SELECT * FROM (
      SELECT source_id, status, is_gathered AND status = 'committed' AND quarantined = 0, sum(times) AS runs,
        sum(times * "new") AS "new", sum(times * ignored) AS ignored, sum(times * duplicates) AS duplicates,
        sum(times * quarantined) AS quarantined, sum(times * merged_lines) AS merged_lines,
        sum(times * filtered) AS filtered, sum(times * withdrawn) AS withdrawn
      FROM (SELECT 1 AS times, * FROM new_runs %s) changed WHERE status <> 'running' GROUP BY 1, 2, 3) added
    WHERE (runs, "new", ignored, duplicates, quarantined, merged_lines, filtered, withdrawn) <> (0, 0, 0, 0, 0, 0, 0, 0)
    ON CONFLICT (source_id, status, is_routine) DO UPDATE SET runs = kept.runs + excluded.runs,
      "new" = kept."new" + excluded."new", ignored = kept.ignored + excluded.ignored,
      duplicates = kept.duplicates + excluded.duplicates, quarantined = kept.quarantined + excluded.quarantined,
      merged_lines = kept.merged_lines + excluded.merged_lines, filtered = kept.filtered + excluded.filtered,
      withdrawn = kept.withdrawn + excluded.withdrawn
  $sql$, CASE TG_OP WHEN 'UPDATE' THEN 'UNION ALL SELECT -1, * FROM old_runs' END);
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER "inserted_runs_are_counted" AFTER INSERT ON "countonce"."runs" REFERENCING NEW TABLE AS new_runs
FOR EACH STATEMENT EXECUTE FUNCTION "countonce"."count_runs"();--> statement-breakpoint
CREATE TRIGGER "updated_runs_are_counted" AFTER UPDATE ON "countonce"."runs" REFERENCING OLD TABLE AS old_runs NEW TABLE AS new_runs
FOR EACH STATEMENT EXECUTE FUNCTION "countonce"."count_runs"();--> statement-breakpoint
INSERT INTO "countonce"."run_counts"
SELECT source_id, status, is_gathered AND status = 'committed' AND quarantined = 0, count(*),
  sum("new"), sum(ignored), sum(duplicates), sum(quarantined), sum(merged_lines), sum(filtered), sum(withdrawn)
FROM "countonce"."runs" WHERE status <> 'running' GROUP BY 1, 2, 3;
