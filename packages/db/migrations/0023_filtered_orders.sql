-- The list of orders can then pass over other currencies and statuses in the index, without reading their rows.
DO $$
DECLARE id integer;
BEGIN
  FOR id IN SELECT sources.id FROM countonce.sources WHERE to_regclass(format('countonce.facts_%s_day_channel_idx', sources.id)) IS NOT NULL LOOP
    EXECUTE format('DROP INDEX countonce.facts_%s_day_channel_idx', id);
    EXECUTE format('CREATE INDEX facts_%1$s_day_channel_idx ON countonce.facts_%1$s (day, channel, currency, status)', id);
  END LOOP;
END $$;
