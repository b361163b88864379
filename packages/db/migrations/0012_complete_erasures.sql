ALTER TABLE "countonce"."erased_values" ADD COLUMN "is_complete" boolean DEFAULT false NOT NULL;--> statement-breakpoint
-- ANALYZE copies sample values into pg_statistic, which only a superuser may change. So it must skip the columns that an
-- erasure rewrites. A new partition skips the columns that its parent does.
CREATE OR REPLACE FUNCTION "countonce"."add_partitions"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  parent text;
  unsampled name;
BEGIN
  FOREACH parent IN ARRAY ARRAY['countonce.ledger', 'countonce.facts'] LOOP
    EXECUTE format('CREATE TABLE %1$s_%2$s (LIKE %1$s INCLUDING CONSTRAINTS)', parent, NEW.id);
    EXECUTE format('ALTER TABLE %1$s_%2$s REPLICA IDENTITY FULL', parent, NEW.id);
    FOR unsampled IN SELECT attname FROM pg_attribute
      WHERE attrelid = parent::regclass AND attnum > 0 AND NOT attisdropped AND attstattarget = 0
    LOOP
      EXECUTE format('ALTER TABLE %s_%s ALTER %I SET STATISTICS 0', parent, NEW.id, unsampled);
    END LOOP;
    EXECUTE format('ALTER TABLE %1$s ATTACH PARTITION %1$s_%2$s FOR VALUES IN (%2$s)', parent, NEW.id);
  END LOOP;
  RETURN NULL;
END $$;--> statement-breakpoint
-- Giving a column its own type again drops its samples, and rewrites nothing. Postgres refuses that for a column that a view
-- reads, so the view of findings reads none meanwhile. Replacing it keeps its grants, and the views that are built on it.
DO $$
DECLARE
  findings text := pg_get_viewdef('countonce.findings');
  one record;
BEGIN
  EXECUTE (
    SELECT 'CREATE OR REPLACE VIEW countonce.findings AS SELECT ' || string_agg(
      concat('NULL::', format_type(atttypid, atttypmod), ' COLLATE ' || nullif(attcollation, 0)::regcollation, ' AS ', quote_ident(attname)),
      ', ' ORDER BY attnum)
    FROM pg_attribute WHERE attrelid = 'countonce.findings'::regclass AND attnum > 0);
  FOR one IN
    SELECT relname, attname, concat(format_type(atttypid, atttypmod), ' COLLATE ' || nullif(attcollation, 0)::regcollation) AS type
    FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
    WHERE relnamespace = 'countonce'::regnamespace AND relkind IN ('r', 'p') AND relpersistence = 'p' AND NOT relispartition
      AND (relname = 'jobs' AND attname IN ('request', 'outcome') OR attname IN (
        'packed', 'body', 'details', 'original', 'message', 'fields', 'payload', 'standing_payload',
        'note', 'reopened_note', 'settlement', 'file_name', 'description', 'location',
        'error', 'failure', 'last_failure', 'notes', 'problem', 'difference', 'results'))
  LOOP
    EXECUTE format('ALTER TABLE countonce.%I ALTER %I SET STATISTICS 0', one.relname, one.attname);
    CONTINUE WHEN NOT EXISTS (
      SELECT FROM pg_stats WHERE schemaname = 'countonce' AND tablename ~ ('^' || one.relname || '(_[0-9]+)?$') AND attname = one.attname);
    BEGIN
      EXECUTE format('ALTER TABLE countonce.%I ALTER %I TYPE %s', one.relname, one.attname, one.type);
    EXCEPTION WHEN feature_not_supported THEN
      -- Someone's own view reads the column. An erasure says so if these samples hold its value.
      NULL;
    END;
  END LOOP;
  EXECUTE 'CREATE OR REPLACE VIEW countonce.findings AS ' || findings;
END $$;
