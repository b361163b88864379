-- The chunks are compressed already, so Postgres need not try to compress them.
ALTER TABLE "countonce"."file_chunks" ALTER COLUMN "packed" SET STORAGE EXTERNAL;--> statement-breakpoint
-- Attached, not created in place, which would wait for every reader and every commit.
CREATE FUNCTION "countonce"."add_partitions"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  parent text;
BEGIN
  FOREACH parent IN ARRAY ARRAY['countonce.ledger', 'countonce.facts'] LOOP
    EXECUTE format('CREATE TABLE %1$s_%2$s (LIKE %1$s INCLUDING CONSTRAINTS)', parent, NEW.id);
    EXECUTE format('ALTER TABLE %1$s ATTACH PARTITION %1$s_%2$s FOR VALUES IN (%2$s)', parent, NEW.id);
  END LOOP;
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER "source_gets_partitions" AFTER INSERT ON "countonce"."sources"
FOR EACH ROW EXECUTE FUNCTION "countonce"."add_partitions"();--> statement-breakpoint
INSERT INTO "countonce"."installation" DEFAULT VALUES;--> statement-breakpoint
INSERT INTO "countonce"."sources" ("name", "is_sample", "version") VALUES ('default', false, 1), ('sample', true, 1);--> statement-breakpoint
INSERT INTO "countonce"."source_versions" ("source_id", "version", "settings", "yaml")
SELECT "id", 1, '{"reading": {}}', 'name: ' || "name" || E'\n' FROM "countonce"."sources";
