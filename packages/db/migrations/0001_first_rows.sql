-- The chunks are gzip already, so Postgres need not try to compress them.
ALTER TABLE "countonce"."file_chunks" ALTER COLUMN "gzip" SET STORAGE EXTERNAL;--> statement-breakpoint
INSERT INTO "countonce"."installation" DEFAULT VALUES;--> statement-breakpoint
INSERT INTO "countonce"."sources" ("name", "is_sample", "version") VALUES ('default', false, 1), ('sample', true, 1);--> statement-breakpoint
INSERT INTO "countonce"."source_versions" ("source_id", "version", "settings", "yaml")
SELECT "id", 1, '{"reading": {}}', 'name: ' || "name" || E'\n' FROM "countonce"."sources";
