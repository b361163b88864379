SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

CREATE SCHEMA countonce;

CREATE TYPE countonce.order_status AS ENUM (
    'placed',
    'completed',
    'posted',
    'cancelled',
    'refunded'
);

CREATE FUNCTION countonce.add_partitions() RETURNS trigger
    LANGUAGE plpgsql
    AS $_$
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
END $_$;

CREATE FUNCTION countonce.count_batches() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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
END $$;

CREATE FUNCTION countonce.count_runs() RETURNS trigger
    LANGUAGE plpgsql
    AS $_$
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
END $_$;

CREATE FUNCTION countonce.set_reading_key() RETURNS trigger
    LANGUAGE plpgsql
    SET enable_seqscan TO 'off'
    AS $$
BEGIN
  NEW.reading_key := md5(concat(
    (SELECT settings::text FROM countonce.batches WHERE id = NEW.batch_id),
    (SELECT string_agg(DISTINCT coalesce(provenance ->> 'rules', ''), ',') FROM countonce.runs WHERE batch_id = NEW.batch_id)));
  RETURN NEW;
END $$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE countonce.closes (
    id integer NOT NULL,
    of_sample boolean NOT NULL,
    through date NOT NULL,
    commit_number integer NOT NULL,
    actor text NOT NULL,
    at timestamp with time zone NOT NULL,
    note text,
    figures text NOT NULL,
    reopened_commit_number integer,
    reopened_by text,
    reopened_at timestamp with time zone,
    reopened_note text,
    doubts text[] DEFAULT '{}'::text[] NOT NULL,
    CONSTRAINT reopening_is_whole CHECK ((num_nulls(reopened_commit_number, reopened_by, reopened_at, reopened_note) = ANY (ARRAY[0, 4])))
);
ALTER TABLE ONLY countonce.closes ALTER COLUMN note SET STATISTICS 0;
ALTER TABLE ONLY countonce.closes ALTER COLUMN reopened_note SET STATISTICS 0;

CREATE TABLE countonce.sources (
    id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    is_sample boolean DEFAULT false NOT NULL,
    version integer NOT NULL,
    role text DEFAULT 'sales'::text NOT NULL,
    posts boolean DEFAULT true NOT NULL
);

CREATE TABLE countonce.sums (
    split text NOT NULL COLLATE pg_catalog."C",
    source_id integer NOT NULL,
    day date NOT NULL,
    value text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    close_id integer NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    orders integer NOT NULL,
    amount_cents numeric(30,0) NOT NULL,
    part_dimensions text[],
    part_differs_in text[],
    part_orders integer[],
    part_amounts numeric(30,0)[],
    CONSTRAINT group_has_orders CHECK (((kind <> 'total'::text) OR (orders > 0)))
);

CREATE VIEW countonce.accounts AS
 SELECT sources.name AS source,
    debits.day,
    debits.channel,
    COALESCE(( SELECT jsonb_object_agg(json_each_text.key, NULLIF(json_each_text.value, ''::text)) AS jsonb_object_agg
           FROM json_each_text((debits.dimensions)::json) json_each_text(key, value)), '{}'::jsonb) AS dimensions,
    debits.account,
    debits.currency,
    debits.amount_cents,
    (debits.amount_cents *
        CASE
            WHEN (debits.currency = ANY (ARRAY['BIF'::text, 'CLP'::text, 'DJF'::text, 'GNF'::text, 'ISK'::text, 'JPY'::text, 'KMF'::text, 'KRW'::text, 'PYG'::text, 'RWF'::text, 'UGX'::text, 'UYI'::text, 'VND'::text, 'VUV'::text, 'XAF'::text, 'XAG'::text, 'XAU'::text, 'XBA'::text, 'XBB'::text, 'XBC'::text, 'XBD'::text, 'XDR'::text, 'XOF'::text, 'XPD'::text, 'XPF'::text, 'XPT'::text, 'XSU'::text, 'XTS'::text, 'XUA'::text, 'XXX'::text])) THEN (1)::numeric
            WHEN (debits.currency = ANY (ARRAY['BHD'::text, 'IQD'::text, 'JOD'::text, 'KWD'::text, 'LYD'::text, 'OMR'::text, 'TND'::text])) THEN 0.001
            WHEN (debits.currency = ANY (ARRAY['CLF'::text, 'UYW'::text])) THEN 0.0001
            ELSE 0.01
        END) AS amount,
    debits.corrects_day
   FROM (( SELECT posting.source_id,
            posting.day,
            posting.channel,
            posting.dimensions,
            (
                CASE debit.account
                    WHEN 'tender:gift_card'::text THEN 'gift_card'::text
                    ELSE debit.account
                END COLLATE "C") AS account,
            posting.currency,
            sum(debit.amount_cents) AS amount_cents,
            posting.corrects_day
           FROM (( SELECT sum.source_id,
                    GREATEST(sum.day, (closing.through + 1)) AS day,
                    sum.value AS channel,
                    part.dimensions,
                    sum.account,
                    sum.currency,
                    part.amount_cents,
                        CASE
                            WHEN (sum.day <= closing.through) THEN sum.day
                            ELSE NULL::date
                        END AS corrects_day
                   FROM ((countonce.sums sum
                     LEFT JOIN ( SELECT closes.id AS close_id,
                            ( SELECT max(standing.through) AS max
                                   FROM countonce.closes standing
                                  WHERE ((standing.id <= closes.id) AND (standing.of_sample = closes.of_sample) AND (standing.reopened_commit_number IS NULL))) AS through
                           FROM countonce.closes) closing USING (close_id))
                     CROSS JOIN LATERAL ( SELECT unnest(sum.part_dimensions) AS dimensions,
                            unnest(sum.part_differs_in) AS differs_in,
                            unnest(sum.part_orders) AS orders,
                            unnest(sum.part_amounts) AS amount_cents
                        UNION ALL
                         SELECT NULL::text,
                            NULL::text,
                            (sum.orders - COALESCE(sum(own.orders) FILTER (WHERE (own.differs_in IS NULL)), (0)::bigint)),
                            (sum.amount_cents - COALESCE(sum(own.amount_cents), (0)::numeric))
                           FROM ( SELECT unnest(sum.part_differs_in) AS differs_in,
                                    unnest(sum.part_orders) AS orders,
                                    unnest(sum.part_amounts) AS amount_cents) own) part)
                  WHERE ((sum.split = ''::text) AND (sum.kind = ANY (ARRAY['sale'::text, 'refund'::text, 'tender'::text, 'provider'::text])) AND (sum.source_id IN ( SELECT sources_1.id
                           FROM countonce.sources sources_1
                          WHERE ((NOT sources_1.is_sample) AND
                                CASE
                                    WHEN (sum.kind = 'provider'::text) THEN sources_1.posts
                                    ELSE (sources_1.role = 'sales'::text)
                                END))))) posting
             CROSS JOIN LATERAL ( SELECT posting.account,
                    posting.amount_cents
                  WHERE starts_with(posting.account, 'tender:'::text)
                UNION ALL
                 SELECT
                        CASE
                            WHEN (split_part(posting.account, ':'::text, 1) = ANY (ARRAY['goods'::text, 'returns'::text])) THEN posting.account
                            ELSE split_part(posting.account, ':'::text, 1)
                        END AS split_part,
                    (- posting.amount_cents)
                  WHERE (NOT starts_with(posting.account, 'tender:'::text))
                UNION ALL
                 SELECT 'tender:unknown'::text,
                        CASE
                            WHEN starts_with(posting.account, 'tender:'::text) THEN (- posting.amount_cents)
                            ELSE posting.amount_cents
                        END AS amount_cents
                  WHERE (posting.account <> 'tender:unknown'::text)) debit)
          GROUP BY posting.source_id, posting.day, posting.channel, posting.dimensions, (
                CASE debit.account
                    WHEN 'tender:gift_card'::text THEN 'gift_card'::text
                    ELSE debit.account
                END COLLATE "C"), posting.currency, posting.corrects_day
         HAVING (sum(debit.amount_cents) <> (0)::numeric)) debits
     JOIN countonce.sources ON ((sources.id = debits.source_id)));

CREATE TABLE countonce.actions (
    id integer NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    actor text NOT NULL,
    source_id integer,
    description text NOT NULL,
    asked_from text,
    note text
);
ALTER TABLE ONLY countonce.actions ALTER COLUMN description SET STATISTICS 0;
ALTER TABLE ONLY countonce.actions ALTER COLUMN note SET STATISTICS 0;

ALTER TABLE countonce.actions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countonce.actions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE countonce.alerts (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    subject text NOT NULL,
    source_id integer,
    kind text NOT NULL,
    run_id integer,
    details jsonb NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    dispatched_at timestamp with time zone,
    sent_at timestamp with time zone,
    last_failure text,
    retry_at timestamp with time zone
);
ALTER TABLE ONLY countonce.alerts ALTER COLUMN details SET STATISTICS 0;
ALTER TABLE ONLY countonce.alerts ALTER COLUMN last_failure SET STATISTICS 0;

CREATE TABLE countonce.batch_counts (
    id integer NOT NULL,
    source_id integer NOT NULL,
    version integer NOT NULL,
    batches integer NOT NULL
);

ALTER TABLE countonce.batch_counts ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countonce.batch_counts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE countonce.batches (
    id text NOT NULL COLLATE pg_catalog."C",
    source_id integer NOT NULL,
    source_version integer NOT NULL,
    settings jsonb NOT NULL,
    snapshot_at timestamp with time zone,
    file_id integer NOT NULL,
    file_name text NOT NULL,
    received_at timestamp with time zone DEFAULT now() NOT NULL,
    has_fixes boolean DEFAULT false NOT NULL,
    is_gathered boolean DEFAULT false NOT NULL
);
ALTER TABLE ONLY countonce.batches ALTER COLUMN file_name SET STATISTICS 0;

CREATE TABLE countonce.books (
    id integer NOT NULL,
    of_sample boolean NOT NULL,
    settings json NOT NULL,
    actor text NOT NULL,
    at timestamp with time zone NOT NULL
);

ALTER TABLE countonce.books ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countonce.books_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE countonce.closes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countonce.closes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE countonce.conflicts (
    run_id integer NOT NULL,
    line integer NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    payload json NOT NULL,
    valid boolean NOT NULL,
    standing_run_id integer,
    standing_line integer NOT NULL,
    standing_payload json NOT NULL
);
ALTER TABLE ONLY countonce.conflicts ALTER COLUMN payload SET STATISTICS 0;
ALTER TABLE ONLY countonce.conflicts ALTER COLUMN standing_payload SET STATISTICS 0;

CREATE VIEW countonce.groups AS
 SELECT sums.source_id,
    sums.day,
    sums.value AS channel,
    sums.currency,
    sums.orders,
    sums.amount_cents
   FROM countonce.sums
  WHERE ((sums.split = ''::text) AND (sums.kind = 'total'::text));

CREATE VIEW countonce.daily_groups AS
 SELECT sources.name AS source,
    groups.day,
    groups.channel,
    groups.currency,
    groups.orders,
    groups.amount_cents,
    (groups.amount_cents *
        CASE
            WHEN (groups.currency = ANY (ARRAY['BIF'::text, 'CLP'::text, 'DJF'::text, 'GNF'::text, 'ISK'::text, 'JPY'::text, 'KMF'::text, 'KRW'::text, 'PYG'::text, 'RWF'::text, 'UGX'::text, 'UYI'::text, 'VND'::text, 'VUV'::text, 'XAF'::text, 'XAG'::text, 'XAU'::text, 'XBA'::text, 'XBB'::text, 'XBC'::text, 'XBD'::text, 'XDR'::text, 'XOF'::text, 'XPD'::text, 'XPF'::text, 'XPT'::text, 'XSU'::text, 'XTS'::text, 'XUA'::text, 'XXX'::text])) THEN (1)::numeric
            WHEN (groups.currency = ANY (ARRAY['BHD'::text, 'IQD'::text, 'JOD'::text, 'KWD'::text, 'LYD'::text, 'OMR'::text, 'TND'::text])) THEN 0.001
            WHEN (groups.currency = ANY (ARRAY['CLF'::text, 'UYW'::text])) THEN 0.0001
            ELSE 0.01
        END) AS amount
   FROM (countonce.groups
     JOIN countonce.sources ON ((sources.id = groups.source_id)))
  WHERE ((NOT sources.is_sample) AND (sources.role = 'sales'::text));

CREATE TABLE countonce.decisions (
    id integer NOT NULL,
    source_id integer NOT NULL,
    kind text NOT NULL,
    hash bytea NOT NULL,
    event_id text COLLATE pg_catalog."C",
    reason text NOT NULL,
    actor text NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    note text,
    run_id integer,
    CONSTRAINT kind_is_known CHECK ((kind = ANY (ARRAY['dismiss'::text, 'keep'::text, 'take'::text, 'fix'::text])))
);
ALTER TABLE ONLY countonce.decisions ALTER COLUMN note SET STATISTICS 0;

ALTER TABLE countonce.decisions ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countonce.decisions_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE countonce.dismissed_runs (
    run_id integer NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    actor text NOT NULL,
    note text NOT NULL
);
ALTER TABLE ONLY countonce.dismissed_runs ALTER COLUMN note SET STATISTICS 0;

CREATE TABLE countonce.facts (
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    tied boolean NOT NULL,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT false NOT NULL,
    statement jsonb
)
PARTITION BY LIST (source_id);

ALTER TABLE ONLY countonce.facts REPLICA IDENTITY FULL;

CREATE TABLE countonce.late_entries (
    id integer NOT NULL,
    run_id integer NOT NULL,
    close_id integer NOT NULL,
    times integer NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    amount_cents bigint NOT NULL,
    components jsonb,
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C"
);

CREATE TABLE countonce.stored_entries (
    source_id integer NOT NULL,
    day date NOT NULL,
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    amount_cents bigint NOT NULL,
    components jsonb,
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    undated_cents bigint DEFAULT 0 NOT NULL,
    shared_tax_cents bigint DEFAULT 0 NOT NULL
);

ALTER TABLE ONLY countonce.stored_entries REPLICA IDENTITY FULL;

CREATE VIEW countonce.entries AS
 SELECT sources.name AS source,
    entry.order_id,
    entry.kind,
    entry.day,
    entry.channel,
    entry.currency,
    COALESCE(( SELECT jsonb_object_agg(json_each_text.key, NULLIF(json_each_text.value, ''::text)) AS jsonb_object_agg
           FROM json_each_text((entry.dimensions)::json) json_each_text(key, value)), '{}'::jsonb) AS dimensions,
    (entry.amount_cents - entry.not_sales_cents) AS amount_cents,
    (((entry.amount_cents - entry.not_sales_cents))::numeric * minor.unit) AS amount,
    entry.tax_cents,
    ((entry.tax_cents)::numeric * minor.unit) AS tax,
    entry.corrects_day,
    entry.run_id,
    entry.orders,
    entry.not_sales_cents,
    ((entry.not_sales_cents)::numeric * minor.unit) AS not_sales
   FROM ((( SELECT entry_1.source_id,
            entry_1.order_id,
            entry_1.kind,
            entry_1.day,
            entry_1.channel,
            entry_1.currency,
            entry_1.dimensions,
            entry_1.parts,
            entry_1.amount_cents,
            entry_1.components,
            entry_1.tax_cents,
            entry_1.not_sales_cents,
            entry_1.times,
            entry_1.corrects_day,
            entry_1.run_id,
            entry_1.id,
            entry_1.orders,
            entry_1.is_refund,
            entry_1.is_of_provider
           FROM ( SELECT own.source_id,
                    own.order_id,
                        CASE own.kind
                            WHEN 'addition'::text THEN 'sale'::text
                            WHEN 'disputed_tax'::text THEN 'provider'::text
                            ELSE own.kind
                        END AS kind,
                    own.day,
                    own.channel,
                    own.currency,
                    own.dimensions,
                    own.parts,
                    own.amount_cents,
                    own.components,
                    ((own.components ->> 'tax'::text))::bigint AS tax_cents,
                    ((COALESCE(((own.components ->> 'marketplace_tax'::text))::bigint, (0)::bigint) + COALESCE(((own.components ->> 'tip'::text))::bigint, (0)::bigint)) + COALESCE(((own.components ->> 'gift_card'::text))::bigint, (0)::bigint)) AS not_sales_cents,
                    own.times,
                    own.corrects_day,
                    own.run_id,
                    own.id,
                    ((own.kind = 'sale'::text))::integer AS orders,
                    own.is_refund,
                    own.is_of_provider
                   FROM ( SELECT own_1.source_id,
                            own_1.order_id,
                            own_1.kind,
                            own_1.day,
                            own_1.channel,
                            own_1.currency,
                            own_1.dimensions,
                            own_1.parts,
                            own_1.amount_cents,
                            own_1.components,
                            1 AS times,
                            NULL::date AS corrects_day,
                            NULL::integer AS run_id,
                            (- ((own_1.kind = 'disputed_tax'::text))::integer) AS id,
                            (own_1.kind = 'refund'::text) AS is_refund,
                            (own_1.kind = ANY (ARRAY['provider'::text, 'payout'::text, 'disputed_tax'::text])) AS is_of_provider
                           FROM ( SELECT facts.ordered_at,
                                    facts.updated_at,
                                    facts.version,
                                    facts.amount_cents,
                                    facts.source_id,
                                    facts.day,
                                    facts.status,
                                    facts.event_id,
                                    facts.order_id,
                                    facts.channel,
                                    facts.currency,
                                    facts.tied,
                                    facts.components,
                                    facts.refunds,
                                    facts.dimensions,
                                    facts.parts,
                                    facts.reference,
                                    facts.sequence,
                                    facts.has_refunds,
                                    facts.statement,
                                    'sale'::text AS kind
                                   FROM countonce.facts
                                  WHERE ((facts.status = ANY (ARRAY['placed'::countonce.order_status, 'completed'::countonce.order_status])) AND (NOT facts.has_refunds))) own_1
                          WHERE (NOT (EXISTS ( SELECT
                                   FROM countonce.late_entries late
                                  WHERE ((late.order_id = own_1.order_id) AND (late.source_id = own_1.source_id) AND (late.day = own_1.day)))))) own) entry_1
        UNION ALL
         SELECT entry_1.source_id,
            entry_1.order_id,
            entry_1.kind,
            entry_1.day,
            entry_1.channel,
            entry_1.currency,
            entry_1.dimensions,
            entry_1.parts,
            entry_1.amount_cents,
            entry_1.components,
            entry_1.tax_cents,
            entry_1.not_sales_cents,
            entry_1.times,
            entry_1.corrects_day,
            entry_1.run_id,
            entry_1.id,
            entry_1.orders,
            entry_1.is_refund,
            entry_1.is_of_provider
           FROM ( SELECT own.source_id,
                    own.order_id,
                        CASE own.kind
                            WHEN 'addition'::text THEN 'sale'::text
                            WHEN 'disputed_tax'::text THEN 'provider'::text
                            ELSE own.kind
                        END AS kind,
                    own.day,
                    own.channel,
                    own.currency,
                    own.dimensions,
                    own.parts,
                    own.amount_cents,
                    own.components,
                    ((own.components ->> 'tax'::text))::bigint AS tax_cents,
                    ((COALESCE(((own.components ->> 'marketplace_tax'::text))::bigint, (0)::bigint) + COALESCE(((own.components ->> 'tip'::text))::bigint, (0)::bigint)) + COALESCE(((own.components ->> 'gift_card'::text))::bigint, (0)::bigint)) AS not_sales_cents,
                    own.times,
                    own.corrects_day,
                    own.run_id,
                    own.id,
                    ((own.kind = 'sale'::text))::integer AS orders,
                    own.is_refund,
                    own.is_of_provider
                   FROM ( SELECT own_1.source_id,
                            own_1.order_id,
                            own_1.kind,
                            own_1.day,
                            own_1.channel,
                            own_1.currency,
                            own_1.dimensions,
                            own_1.parts,
                            own_1.amount_cents,
                            own_1.components,
                            1 AS times,
                            NULL::date AS corrects_day,
                            NULL::integer AS run_id,
                            (- ((own_1.kind = 'disputed_tax'::text))::integer) AS id,
                            (own_1.kind = 'refund'::text) AS is_refund,
                            (own_1.kind = ANY (ARRAY['provider'::text, 'payout'::text, 'disputed_tax'::text])) AS is_of_provider
                           FROM ( SELECT stored_entries.source_id,
                                    stored_entries.day,
                                    stored_entries.channel,
                                    stored_entries.currency,
                                    stored_entries.order_id,
                                    stored_entries.kind,
                                    stored_entries.amount_cents,
                                    stored_entries.components,
                                    stored_entries.dimensions,
                                    stored_entries.parts,
                                    stored_entries.undated_cents,
                                    stored_entries.shared_tax_cents
                                   FROM countonce.stored_entries
                                  WHERE (NOT (stored_entries.kind = ANY (ARRAY['provider'::text, 'payout'::text, 'disputed_tax'::text])))) own_1
                          WHERE (NOT (EXISTS ( SELECT
                                   FROM countonce.late_entries late
                                  WHERE ((late.order_id = own_1.order_id) AND (late.source_id = own_1.source_id) AND (late.day = own_1.day)))))) own) entry_1
        UNION ALL
         SELECT entry_1.source_id,
            entry_1.order_id,
            entry_1.kind,
            entry_1.day,
            entry_1.channel,
            entry_1.currency,
            entry_1.dimensions,
            entry_1.parts,
            entry_1.amount_cents,
            entry_1.components,
            entry_1.tax_cents,
            entry_1.not_sales_cents,
            entry_1.times,
            entry_1.corrects_day,
            entry_1.run_id,
            entry_1.id,
            entry_1.orders,
            entry_1.is_refund,
            entry_1.is_of_provider
           FROM ( SELECT own.source_id,
                    own.order_id,
                        CASE own.kind
                            WHEN 'addition'::text THEN 'sale'::text
                            WHEN 'disputed_tax'::text THEN 'provider'::text
                            ELSE own.kind
                        END AS kind,
                    own.day,
                    own.channel,
                    own.currency,
                    own.dimensions,
                    own.parts,
                    own.amount_cents,
                    own.components,
                    ((own.components ->> 'tax'::text))::bigint AS tax_cents,
                    ((COALESCE(((own.components ->> 'marketplace_tax'::text))::bigint, (0)::bigint) + COALESCE(((own.components ->> 'tip'::text))::bigint, (0)::bigint)) + COALESCE(((own.components ->> 'gift_card'::text))::bigint, (0)::bigint)) AS not_sales_cents,
                    own.times,
                    own.corrects_day,
                    own.run_id,
                    own.id,
                    ((own.kind = 'sale'::text))::integer AS orders,
                    own.is_refund,
                    own.is_of_provider
                   FROM ( SELECT sides.source_id,
                            sides.order_id,
                            sides.kind,
                            sides.day,
                            sides.channel,
                            sides.currency,
                            sides.dimensions,
                            sides.parts,
                            (sum((sides.sign * sides.amount_cents)))::bigint AS amount_cents,
                            ( SELECT jsonb_object_agg(summed.key, (summed.cents)::text) AS jsonb_object_agg
                                   FROM ( SELECT jsonb_each_text.key,
    sum(((own_1.factor)::numeric * (jsonb_each_text.value)::numeric)) AS cents
   FROM (( SELECT unnest(array_agg(sides.components) FILTER (WHERE (sides.components IS NOT NULL))) AS stated,
      unnest(array_agg(sides.sign) FILTER (WHERE (sides.components IS NOT NULL))) AS factor) own_1
     CROSS JOIN LATERAL jsonb_each_text(own_1.stated) jsonb_each_text(key, value))
  GROUP BY jsonb_each_text.key) summed
                                  WHERE ((summed.cents <> (0)::numeric) OR (summed.key = 'tax'::text))) AS components,
                            (sum((sides.sign * sides.times)))::integer AS times,
                            NULL::date AS corrects_day,
                            NULL::integer AS run_id,
                            (- ((sides.kind = 'disputed_tax'::text))::integer) AS id,
                            (sides.kind = 'refund'::text) AS is_refund,
                            (sides.kind = ANY (ARRAY['provider'::text, 'payout'::text, 'disputed_tax'::text])) AS is_of_provider
                           FROM ( SELECT late.source_id,
                                    late.order_id,
                                    own_1.kind,
                                    late.day,
                                    own_1.channel,
                                    own_1.currency,
                                    own_1.dimensions,
                                    own_1.parts,
                                    own_1.amount_cents,
                                    own_1.components,
                                    1 AS times,
                                    1 AS sign
                                   FROM (( SELECT DISTINCT late_entries.source_id,
    late_entries.order_id,
    late_entries.day
   FROM countonce.late_entries) late
                                     CROSS JOIN LATERAL ( SELECT own_2.source_id,
    own_2.order_id,
    own_2.kind,
    own_2.day,
    own_2.channel,
    own_2.currency,
    own_2.dimensions,
    own_2.parts,
    own_2.amount_cents,
    own_2.components
   FROM ( SELECT own_3.source_id,
      own_3.order_id,
      own_3.kind,
      own_3.day,
      own_3.channel,
      own_3.currency,
      own_3.dimensions,
      own_3.parts,
      own_3.amount_cents,
      own_3.components
     FROM ( SELECT facts.ordered_at,
        facts.updated_at,
        facts.version,
        facts.amount_cents,
        facts.source_id,
        facts.day,
        facts.status,
        facts.event_id,
        facts.order_id,
        facts.channel,
        facts.currency,
        facts.tied,
        facts.components,
        facts.refunds,
        facts.dimensions,
        facts.parts,
        facts.reference,
        facts.sequence,
        facts.has_refunds,
        facts.statement,
        'sale'::text AS kind
       FROM countonce.facts
      WHERE ((facts.status = ANY (ARRAY['placed'::countonce.order_status, 'completed'::countonce.order_status])) AND (NOT facts.has_refunds))) own_3
  UNION ALL
   SELECT own_3.source_id,
      own_3.order_id,
      own_3.kind,
      own_3.day,
      own_3.channel,
      own_3.currency,
      own_3.dimensions,
      own_3.parts,
      own_3.amount_cents,
      own_3.components
     FROM ( SELECT stored_entries.source_id,
        stored_entries.day,
        stored_entries.channel,
        stored_entries.currency,
        stored_entries.order_id,
        stored_entries.kind,
        stored_entries.amount_cents,
        stored_entries.components,
        stored_entries.dimensions,
        stored_entries.parts,
        stored_entries.undated_cents,
        stored_entries.shared_tax_cents
       FROM countonce.stored_entries
      WHERE (NOT (stored_entries.kind = ANY (ARRAY['provider'::text, 'payout'::text, 'disputed_tax'::text])))) own_3) own_2
  WHERE ((own_2.order_id = late.order_id) AND (own_2.source_id = late.source_id) AND (own_2.day = late.day))
 OFFSET 0) own_1)
                                UNION ALL
                                 SELECT adjustment.source_id,
                                    adjustment.order_id,
                                    adjustment.kind,
                                    adjustment.day,
                                    adjustment.channel,
                                    adjustment.currency,
                                    adjustment.dimensions,
                                    adjustment.parts,
                                    adjustment.amount_cents,
                                    adjustment.components,
                                    adjustment.times,
                                    '-1'::integer
                                   FROM ( SELECT late_entries.close_id,
    late_entries.id,
    late_entries.run_id,
    late_entries.times,
    late_entries.source_id,
    late_entries.day,
    late_entries.channel,
    late_entries.currency,
    late_entries.order_id,
    late_entries.kind,
    late_entries.amount_cents,
    late_entries.components,
    late_entries.dimensions,
    late_entries.parts,
    closing.through
   FROM (countonce.late_entries
     JOIN ( SELECT closes.id AS close_id,
      ( SELECT max(standing.through) AS max
       FROM countonce.closes standing
      WHERE ((standing.id <= closes.id) AND (standing.of_sample = closes.of_sample) AND (standing.reopened_commit_number IS NULL))) AS through
     FROM countonce.closes) closing USING (close_id))
  WHERE ((late_entries.day <= closing.through) AND (NOT (late_entries.kind = ANY (ARRAY['provider'::text, 'payout'::text, 'disputed_tax'::text]))))) adjustment) sides
                          GROUP BY sides.source_id, sides.order_id, sides.kind, sides.day, sides.channel, sides.currency, sides.dimensions, sides.parts, ((sides.components -> 'tax'::text) IS NULL), ((sides.parts IS NOT NULL) AND ((strpos((sides.components)::text, '"tender:'::text) > 0) IS TRUE))
                         HAVING (sum((sides.sign * sides.times)) <> 0)) own) entry_1
        UNION ALL
         SELECT entry_1.source_id,
            entry_1.order_id,
            entry_1.kind,
            entry_1.day,
            entry_1.channel,
            entry_1.currency,
            entry_1.dimensions,
            entry_1.parts,
            entry_1.amount_cents,
            entry_1.components,
            entry_1.tax_cents,
            entry_1.not_sales_cents,
            entry_1.times,
            entry_1.corrects_day,
            entry_1.run_id,
            entry_1.id,
            entry_1.orders,
            entry_1.is_refund,
            entry_1.is_of_provider
           FROM ( SELECT own.source_id,
                    own.order_id,
                        CASE own.kind
                            WHEN 'addition'::text THEN 'sale'::text
                            WHEN 'disputed_tax'::text THEN 'provider'::text
                            ELSE own.kind
                        END AS kind,
                    own.day,
                    own.channel,
                    own.currency,
                    own.dimensions,
                    own.parts,
                    own.amount_cents,
                    own.components,
                    ((own.components ->> 'tax'::text))::bigint AS tax_cents,
                    ((COALESCE(((own.components ->> 'marketplace_tax'::text))::bigint, (0)::bigint) + COALESCE(((own.components ->> 'tip'::text))::bigint, (0)::bigint)) + COALESCE(((own.components ->> 'gift_card'::text))::bigint, (0)::bigint)) AS not_sales_cents,
                    own.times,
                    own.corrects_day,
                    own.run_id,
                    own.id,
                    ((own.kind = 'sale'::text))::integer AS orders,
                    own.is_refund,
                    own.is_of_provider
                   FROM ( SELECT adjustment.source_id,
                            adjustment.order_id,
                            'adjustment'::text AS kind,
                            (adjustment.through + 1) AS day,
                            adjustment.channel,
                            adjustment.currency,
                            adjustment.dimensions,
                            adjustment.parts,
                            adjustment.amount_cents,
                            adjustment.components,
                            adjustment.times,
                            adjustment.day AS corrects_day,
                            adjustment.run_id,
                            adjustment.id,
                            (adjustment.kind = 'refund'::text) AS is_refund,
                            (adjustment.kind = ANY (ARRAY['provider'::text, 'payout'::text, 'disputed_tax'::text])) AS is_of_provider
                           FROM ( SELECT late_entries.close_id,
                                    late_entries.id,
                                    late_entries.run_id,
                                    late_entries.times,
                                    late_entries.source_id,
                                    late_entries.day,
                                    late_entries.channel,
                                    late_entries.currency,
                                    late_entries.order_id,
                                    late_entries.kind,
                                    late_entries.amount_cents,
                                    late_entries.components,
                                    late_entries.dimensions,
                                    late_entries.parts,
                                    closing.through
                                   FROM (countonce.late_entries
                                     JOIN ( SELECT closes.id AS close_id,
    ( SELECT max(standing.through) AS max
     FROM countonce.closes standing
    WHERE ((standing.id <= closes.id) AND (standing.of_sample = closes.of_sample) AND (standing.reopened_commit_number IS NULL))) AS through
   FROM countonce.closes) closing USING (close_id))
                                  WHERE ((late_entries.day <= closing.through) AND (NOT (late_entries.kind = ANY (ARRAY['provider'::text, 'payout'::text, 'disputed_tax'::text]))))) adjustment) own) entry_1) entry
     JOIN countonce.sources ON (((sources.id = entry.source_id) AND (NOT sources.is_sample) AND (sources.role = 'sales'::text))))
     CROSS JOIN LATERAL ( SELECT
                CASE
                    WHEN (entry.currency = ANY (ARRAY['BIF'::text, 'CLP'::text, 'DJF'::text, 'GNF'::text, 'ISK'::text, 'JPY'::text, 'KMF'::text, 'KRW'::text, 'PYG'::text, 'RWF'::text, 'UGX'::text, 'UYI'::text, 'VND'::text, 'VUV'::text, 'XAF'::text, 'XAG'::text, 'XAU'::text, 'XBA'::text, 'XBB'::text, 'XBC'::text, 'XBD'::text, 'XDR'::text, 'XOF'::text, 'XPD'::text, 'XPF'::text, 'XPT'::text, 'XSU'::text, 'XTS'::text, 'XUA'::text, 'XXX'::text])) THEN (1)::numeric
                    WHEN (entry.currency = ANY (ARRAY['BHD'::text, 'IQD'::text, 'JOD'::text, 'KWD'::text, 'LYD'::text, 'OMR'::text, 'TND'::text])) THEN 0.001
                    WHEN (entry.currency = ANY (ARRAY['CLF'::text, 'UYW'::text])) THEN 0.0001
                    ELSE 0.01
                END AS unit) minor);

CREATE TABLE countonce.erased_values (
    hmac text NOT NULL,
    length integer NOT NULL,
    hint integer NOT NULL,
    erased_at timestamp with time zone DEFAULT now() NOT NULL,
    is_complete boolean DEFAULT false NOT NULL
);

CREATE TABLE countonce.export_postings (
    export_id integer NOT NULL,
    day date NOT NULL,
    tracked_by text NOT NULL COLLATE pg_catalog."C",
    track text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    book_account text NOT NULL COLLATE pg_catalog."C",
    amount_cents numeric(30,0) NOT NULL
);

CREATE TABLE countonce.exports (
    id integer NOT NULL,
    of_sample boolean NOT NULL,
    number integer NOT NULL,
    through date NOT NULL,
    books_id integer NOT NULL,
    commit_number integer NOT NULL,
    counted integer[] NOT NULL,
    posting integer[] NOT NULL,
    format text,
    lines integer NOT NULL,
    digest text NOT NULL,
    actor text NOT NULL,
    at timestamp with time zone NOT NULL,
    voided_by text,
    voided_at timestamp with time zone,
    voided_note text,
    CONSTRAINT voiding_is_whole CHECK ((num_nulls(voided_by, voided_at, voided_note) = ANY (ARRAY[0, 3])))
);
ALTER TABLE ONLY countonce.exports ALTER COLUMN voided_note SET STATISTICS 0;

ALTER TABLE countonce.exports ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countonce.exports_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE countonce.facts_1 (
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    tied boolean NOT NULL,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT false NOT NULL,
    statement jsonb
);

ALTER TABLE ONLY countonce.facts_1 REPLICA IDENTITY FULL;

CREATE TABLE countonce.facts_10 (
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    tied boolean NOT NULL,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL,
    statement jsonb
);

ALTER TABLE ONLY countonce.facts_10 REPLICA IDENTITY FULL;

CREATE TABLE countonce.facts_11 (
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    tied boolean NOT NULL,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL,
    statement jsonb
);

ALTER TABLE ONLY countonce.facts_11 REPLICA IDENTITY FULL;

CREATE TABLE countonce.facts_2 (
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    tied boolean NOT NULL,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT false NOT NULL,
    statement jsonb
);

ALTER TABLE ONLY countonce.facts_2 REPLICA IDENTITY FULL;

CREATE TABLE countonce.facts_3 (
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    tied boolean NOT NULL,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL,
    statement jsonb
);

ALTER TABLE ONLY countonce.facts_3 REPLICA IDENTITY FULL;

CREATE TABLE countonce.facts_4 (
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    tied boolean NOT NULL,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL,
    statement jsonb
);

ALTER TABLE ONLY countonce.facts_4 REPLICA IDENTITY FULL;

CREATE TABLE countonce.facts_5 (
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    tied boolean NOT NULL,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL,
    statement jsonb
);

ALTER TABLE ONLY countonce.facts_5 REPLICA IDENTITY FULL;

CREATE TABLE countonce.facts_6 (
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    tied boolean NOT NULL,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL,
    statement jsonb
);

ALTER TABLE ONLY countonce.facts_6 REPLICA IDENTITY FULL;

CREATE TABLE countonce.facts_7 (
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    tied boolean NOT NULL,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL,
    statement jsonb
);

ALTER TABLE ONLY countonce.facts_7 REPLICA IDENTITY FULL;

CREATE TABLE countonce.facts_8 (
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    tied boolean NOT NULL,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL,
    statement jsonb
);

ALTER TABLE ONLY countonce.facts_8 REPLICA IDENTITY FULL;

CREATE TABLE countonce.facts_9 (
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    tied boolean NOT NULL,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL,
    statement jsonb
);

ALTER TABLE ONLY countonce.facts_9 REPLICA IDENTITY FULL;

CREATE TABLE countonce.file_chunks (
    file_id integer NOT NULL,
    "position" integer NOT NULL,
    first_line integer,
    packed bytea NOT NULL,
    crc32 integer NOT NULL
);
ALTER TABLE ONLY countonce.file_chunks ALTER COLUMN packed SET STATISTICS 0;
ALTER TABLE ONLY countonce.file_chunks ALTER COLUMN packed SET STORAGE EXTERNAL;

CREATE TABLE countonce.files (
    id integer NOT NULL,
    sha256 text NOT NULL COLLATE pg_catalog."C",
    size bigint NOT NULL,
    stored_at timestamp with time zone DEFAULT now() NOT NULL,
    pruned_at timestamp with time zone,
    erased_sha256 text,
    erased_size bigint
);

ALTER TABLE countonce.files ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME countonce.files_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE countonce.filtered_decisions (
    source_id integer NOT NULL,
    file_id integer NOT NULL,
    line integer NOT NULL,
    decision_id integer NOT NULL,
    text_key bytea NOT NULL,
    reason text NOT NULL
);

CREATE TABLE countonce.stored_findings (
    id integer NOT NULL,
    source_id integer NOT NULL,
    check_id integer,
    subject text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    day date NOT NULL,
    channel text COLLATE pg_catalog."C",
    currency text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    ours_cents numeric(30,0),
    theirs_cents numeric(30,0),
    orders integer,
    usual_orders integer,
    due_at timestamp with time zone NOT NULL,
    found_at timestamp with time zone DEFAULT now() NOT NULL,
    cleared_at timestamp with time zone,
    accepted_at timestamp with time zone,
    accepted_by text,
    note text,
    last_day date,
    account text COLLATE pg_catalog."C"
);
ALTER TABLE ONLY countonce.stored_findings ALTER COLUMN note SET STATISTICS 0;

CREATE VIEW countonce.findings AS
 SELECT finding.id,
    finding.kind,
    sources.name AS source,
    ( SELECT checks.name
           FROM countonce.sources checks
          WHERE (checks.id = finding.check_id)) AS check_source,
    finding.day,
    finding.channel,
    finding.currency,
    finding.reference,
    finding.ours_cents,
    finding.theirs_cents,
    finding.orders,
    finding.usual_orders,
        CASE
            WHEN (finding.cleared_at IS NOT NULL) THEN 'cleared'::text
            WHEN (finding.accepted_at IS NOT NULL) THEN 'accepted'::text
            ELSE 'open'::text
        END AS state,
    finding.accepted_by,
    finding.note,
    finding.last_day,
    finding.account
   FROM (countonce.stored_findings finding
     JOIN countonce.sources ON ((sources.id = finding.source_id)))
  WHERE ((NOT sources.is_sample) AND (finding.due_at <= now()));

CREATE TABLE countonce.fix_lines (
    id integer NOT NULL,
    source_id integer NOT NULL,
    file_id integer NOT NULL,
    line integer,
    decision_id integer,
    event_id text COLLATE pg_catalog."C",
    lapsed boolean NOT NULL
);

ALTER TABLE countonce.fix_lines ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countonce.fix_lines_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE countonce.held_events (
    problem_id bigint NOT NULL,
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    details text,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    statement jsonb
);
ALTER TABLE ONLY countonce.held_events ALTER COLUMN details SET STATISTICS 0;

CREATE TABLE countonce.inbox_files (
    source_id integer NOT NULL,
    location text NOT NULL COLLATE pg_catalog."C",
    signature text NOT NULL,
    size bigint NOT NULL,
    modified_at timestamp with time zone NOT NULL,
    noticed_at timestamp with time zone DEFAULT now() NOT NULL,
    state text DEFAULT 'waiting'::text NOT NULL,
    listed_in_sweep integer NOT NULL,
    tried_in_sweep integer DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    source_version integer,
    run_id integer,
    problem text
);
ALTER TABLE ONLY countonce.inbox_files ALTER COLUMN location SET STATISTICS 0;
ALTER TABLE ONLY countonce.inbox_files ALTER COLUMN problem SET STATISTICS 0;

CREATE TABLE countonce.inboxes (
    source_id integer NOT NULL,
    paused_at timestamp with time zone,
    sweep integer DEFAULT 0 NOT NULL,
    sweep_started_at timestamp with time zone,
    sweep_ended_at timestamp with time zone,
    problem text,
    sweep_asked_at timestamp with time zone
);
ALTER TABLE ONLY countonce.inboxes ALTER COLUMN problem SET STATISTICS 0;

CREATE TABLE countonce.installation (
    singleton boolean DEFAULT true NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    last_commit_number integer DEFAULT 0 NOT NULL,
    erasure_key uuid DEFAULT gen_random_uuid() NOT NULL,
    reread_rules text,
    CONSTRAINT has_one_row CHECK (singleton)
);

CREATE TABLE countonce.jobs (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    request bytea NOT NULL,
    outcome bytea
);
ALTER TABLE ONLY countonce.jobs ALTER COLUMN request SET STATISTICS 0;
ALTER TABLE ONLY countonce.jobs ALTER COLUMN outcome SET STATISTICS 0;

CREATE TABLE countonce.keys (
    name text NOT NULL,
    role text NOT NULL,
    sha256 text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    last_used_at timestamp with time zone,
    CONSTRAINT role_is_known CHECK ((role = ANY (ARRAY['viewer'::text, 'operator'::text, 'admin'::text])))
);

ALTER TABLE countonce.late_entries ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countonce.late_entries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE countonce.ledger (
    run_id integer NOT NULL,
    line integer NOT NULL,
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    details text,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    statement jsonb,
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
)
PARTITION BY LIST (source_id);
ALTER TABLE ONLY countonce.ledger ALTER COLUMN details SET STATISTICS 0;

ALTER TABLE ONLY countonce.ledger REPLICA IDENTITY FULL;

CREATE TABLE countonce.ledger_1 (
    run_id integer NOT NULL,
    line integer NOT NULL,
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    details text,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    statement jsonb,
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
ALTER TABLE ONLY countonce.ledger_1 ALTER COLUMN details SET STATISTICS 0;

ALTER TABLE ONLY countonce.ledger_1 REPLICA IDENTITY FULL;

CREATE TABLE countonce.ledger_10 (
    run_id integer NOT NULL,
    line integer NOT NULL,
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    details text,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    statement jsonb,
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
ALTER TABLE ONLY countonce.ledger_10 ALTER COLUMN details SET STATISTICS 0;

ALTER TABLE ONLY countonce.ledger_10 REPLICA IDENTITY FULL;

CREATE TABLE countonce.ledger_11 (
    run_id integer NOT NULL,
    line integer NOT NULL,
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    details text,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    statement jsonb,
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
ALTER TABLE ONLY countonce.ledger_11 ALTER COLUMN details SET STATISTICS 0;

ALTER TABLE ONLY countonce.ledger_11 REPLICA IDENTITY FULL;

CREATE TABLE countonce.ledger_2 (
    run_id integer NOT NULL,
    line integer NOT NULL,
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    details text,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    statement jsonb,
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
ALTER TABLE ONLY countonce.ledger_2 ALTER COLUMN details SET STATISTICS 0;

ALTER TABLE ONLY countonce.ledger_2 REPLICA IDENTITY FULL;

CREATE TABLE countonce.ledger_3 (
    run_id integer NOT NULL,
    line integer NOT NULL,
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    details text,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    statement jsonb,
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
ALTER TABLE ONLY countonce.ledger_3 ALTER COLUMN details SET STATISTICS 0;

ALTER TABLE ONLY countonce.ledger_3 REPLICA IDENTITY FULL;

CREATE TABLE countonce.ledger_4 (
    run_id integer NOT NULL,
    line integer NOT NULL,
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    details text,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    statement jsonb,
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
ALTER TABLE ONLY countonce.ledger_4 ALTER COLUMN details SET STATISTICS 0;

ALTER TABLE ONLY countonce.ledger_4 REPLICA IDENTITY FULL;

CREATE TABLE countonce.ledger_5 (
    run_id integer NOT NULL,
    line integer NOT NULL,
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    details text,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    statement jsonb,
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
ALTER TABLE ONLY countonce.ledger_5 ALTER COLUMN details SET STATISTICS 0;

ALTER TABLE ONLY countonce.ledger_5 REPLICA IDENTITY FULL;

CREATE TABLE countonce.ledger_6 (
    run_id integer NOT NULL,
    line integer NOT NULL,
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    details text,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    statement jsonb,
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
ALTER TABLE ONLY countonce.ledger_6 ALTER COLUMN details SET STATISTICS 0;

ALTER TABLE ONLY countonce.ledger_6 REPLICA IDENTITY FULL;

CREATE TABLE countonce.ledger_7 (
    run_id integer NOT NULL,
    line integer NOT NULL,
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    details text,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    statement jsonb,
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
ALTER TABLE ONLY countonce.ledger_7 ALTER COLUMN details SET STATISTICS 0;

ALTER TABLE ONLY countonce.ledger_7 REPLICA IDENTITY FULL;

CREATE TABLE countonce.ledger_8 (
    run_id integer NOT NULL,
    line integer NOT NULL,
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    details text,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    statement jsonb,
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
ALTER TABLE ONLY countonce.ledger_8 ALTER COLUMN details SET STATISTICS 0;

ALTER TABLE ONLY countonce.ledger_8 REPLICA IDENTITY FULL;

CREATE TABLE countonce.ledger_9 (
    run_id integer NOT NULL,
    line integer NOT NULL,
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    details text,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    statement jsonb,
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
ALTER TABLE ONLY countonce.ledger_9 ALTER COLUMN details SET STATISTICS 0;

ALTER TABLE ONLY countonce.ledger_9 REPLICA IDENTITY FULL;

CREATE TABLE countonce.migrations (
    id integer NOT NULL,
    hash text NOT NULL,
    created_at bigint
);

CREATE SEQUENCE countonce.migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

ALTER SEQUENCE countonce.migrations_id_seq OWNED BY countonce.migrations.id;

CREATE TABLE countonce.movements (
    run_id integer NOT NULL,
    commit_number integer NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    orders integer NOT NULL,
    amount_cents numeric(30,0) NOT NULL,
    revised boolean DEFAULT false NOT NULL,
    close_id integer NOT NULL,
    kind text NOT NULL COLLATE pg_catalog."C",
    account text NOT NULL COLLATE pg_catalog."C",
    part_dimensions text[],
    part_differs_in text[],
    part_orders integer[],
    part_amounts numeric(30,0)[]
);

CREATE TABLE countonce.number_ranges (
    source_id integer NOT NULL,
    day date NOT NULL,
    channel text NOT NULL COLLATE pg_catalog."C",
    series text NOT NULL COLLATE pg_catalog."C",
    digits integer NOT NULL,
    first bigint NOT NULL,
    last bigint NOT NULL,
    starts_at timestamp with time zone NOT NULL,
    ends_at timestamp with time zone NOT NULL
);

CREATE VIEW countonce.order_facts AS
 SELECT sources.name AS source,
    facts.order_id,
    facts.day,
    facts.ordered_at,
    facts.channel,
    (facts.status)::text AS status,
    (facts.status = ANY (ARRAY['placed'::countonce.order_status, 'completed'::countonce.order_status])) AS counted,
    facts.currency,
        CASE
            WHEN (facts.status = ANY (ARRAY['placed'::countonce.order_status, 'completed'::countonce.order_status])) THEN facts.amount_cents
            ELSE NULL::bigint
        END AS amount_cents,
        CASE
            WHEN (facts.status = ANY (ARRAY['placed'::countonce.order_status, 'completed'::countonce.order_status])) THEN ((facts.amount_cents)::numeric *
            CASE
                WHEN (facts.currency = ANY (ARRAY['BIF'::text, 'CLP'::text, 'DJF'::text, 'GNF'::text, 'ISK'::text, 'JPY'::text, 'KMF'::text, 'KRW'::text, 'PYG'::text, 'RWF'::text, 'UGX'::text, 'UYI'::text, 'VND'::text, 'VUV'::text, 'XAF'::text, 'XAG'::text, 'XAU'::text, 'XBA'::text, 'XBB'::text, 'XBC'::text, 'XBD'::text, 'XDR'::text, 'XOF'::text, 'XPD'::text, 'XPF'::text, 'XPT'::text, 'XSU'::text, 'XTS'::text, 'XUA'::text, 'XXX'::text])) THEN (1)::numeric
                WHEN (facts.currency = ANY (ARRAY['BHD'::text, 'IQD'::text, 'JOD'::text, 'KWD'::text, 'LYD'::text, 'OMR'::text, 'TND'::text])) THEN 0.001
                WHEN (facts.currency = ANY (ARRAY['CLF'::text, 'UYW'::text])) THEN 0.0001
                ELSE 0.01
            END)
            ELSE NULL::numeric
        END AS amount,
        CASE
            WHEN (NOT (facts.status = ANY (ARRAY['placed'::countonce.order_status, 'completed'::countonce.order_status]))) THEN facts.amount_cents
            ELSE NULL::bigint
        END AS uncounted_amount_cents,
    facts.event_id,
    facts.updated_at,
    facts.version,
    facts.tied
   FROM (countonce.facts
     JOIN countonce.sources ON ((sources.id = facts.source_id)))
  WHERE ((NOT sources.is_sample) AND (sources.role = 'sales'::text) AND ((facts.statement -> 'type'::text) IS NULL));

CREATE VIEW countonce.order_lines AS
 SELECT sources.name AS source,
    entry.order_id,
    entry.kind,
    entry.day,
    entry.channel,
    entry.currency,
    COALESCE(( SELECT jsonb_object_agg(json_each_text.key, NULLIF(json_each_text.value, ''::text)) AS jsonb_object_agg
           FROM json_each_text((part.dimensions)::json) json_each_text(key, value)), '{}'::jsonb) AS dimensions,
    ((part.amount_cents - (part.not_sales_cents)::numeric))::bigint AS amount_cents,
    ((part.amount_cents - (part.not_sales_cents)::numeric) * minor.unit) AS amount,
    (part.tax_cents)::bigint AS tax_cents,
    (part.tax_cents * minor.unit) AS tax,
    entry.corrects_day,
    entry.run_id,
    part.quantity,
    part.not_sales_cents,
    ((part.not_sales_cents)::numeric * minor.unit) AS not_sales
   FROM (((( SELECT entry_1.source_id,
            entry_1.order_id,
            entry_1.kind,
            entry_1.day,
            entry_1.channel,
            entry_1.currency,
            entry_1.dimensions,
            entry_1.parts,
            entry_1.amount_cents,
            entry_1.components,
            entry_1.tax_cents,
            entry_1.not_sales_cents,
            entry_1.times,
            entry_1.corrects_day,
            entry_1.run_id,
            entry_1.id,
            entry_1.orders,
            entry_1.is_refund,
            entry_1.is_of_provider
           FROM ( SELECT own.source_id,
                    own.order_id,
                        CASE own.kind
                            WHEN 'addition'::text THEN 'sale'::text
                            WHEN 'disputed_tax'::text THEN 'provider'::text
                            ELSE own.kind
                        END AS kind,
                    own.day,
                    own.channel,
                    own.currency,
                    own.dimensions,
                    own.parts,
                    own.amount_cents,
                    own.components,
                    ((own.components ->> 'tax'::text))::bigint AS tax_cents,
                    ((COALESCE(((own.components ->> 'marketplace_tax'::text))::bigint, (0)::bigint) + COALESCE(((own.components ->> 'tip'::text))::bigint, (0)::bigint)) + COALESCE(((own.components ->> 'gift_card'::text))::bigint, (0)::bigint)) AS not_sales_cents,
                    own.times,
                    own.corrects_day,
                    own.run_id,
                    own.id,
                    ((own.kind = 'sale'::text))::integer AS orders,
                    own.is_refund,
                    own.is_of_provider
                   FROM ( SELECT own_1.source_id,
                            own_1.order_id,
                            own_1.kind,
                            own_1.day,
                            own_1.channel,
                            own_1.currency,
                            own_1.dimensions,
                            own_1.parts,
                            own_1.amount_cents,
                            own_1.components,
                            1 AS times,
                            NULL::date AS corrects_day,
                            NULL::integer AS run_id,
                            (- ((own_1.kind = 'disputed_tax'::text))::integer) AS id,
                            (own_1.kind = 'refund'::text) AS is_refund,
                            (own_1.kind = ANY (ARRAY['provider'::text, 'payout'::text, 'disputed_tax'::text])) AS is_of_provider
                           FROM ( SELECT facts.ordered_at,
                                    facts.updated_at,
                                    facts.version,
                                    facts.amount_cents,
                                    facts.source_id,
                                    facts.day,
                                    facts.status,
                                    facts.event_id,
                                    facts.order_id,
                                    facts.channel,
                                    facts.currency,
                                    facts.tied,
                                    facts.components,
                                    facts.refunds,
                                    facts.dimensions,
                                    facts.parts,
                                    facts.reference,
                                    facts.sequence,
                                    facts.has_refunds,
                                    facts.statement,
                                    'sale'::text AS kind
                                   FROM countonce.facts
                                  WHERE ((facts.status = ANY (ARRAY['placed'::countonce.order_status, 'completed'::countonce.order_status])) AND (NOT facts.has_refunds))) own_1
                          WHERE (NOT (EXISTS ( SELECT
                                   FROM countonce.late_entries late
                                  WHERE ((late.order_id = own_1.order_id) AND (late.source_id = own_1.source_id) AND (late.day = own_1.day)))))) own) entry_1
        UNION ALL
         SELECT entry_1.source_id,
            entry_1.order_id,
            entry_1.kind,
            entry_1.day,
            entry_1.channel,
            entry_1.currency,
            entry_1.dimensions,
            entry_1.parts,
            entry_1.amount_cents,
            entry_1.components,
            entry_1.tax_cents,
            entry_1.not_sales_cents,
            entry_1.times,
            entry_1.corrects_day,
            entry_1.run_id,
            entry_1.id,
            entry_1.orders,
            entry_1.is_refund,
            entry_1.is_of_provider
           FROM ( SELECT own.source_id,
                    own.order_id,
                        CASE own.kind
                            WHEN 'addition'::text THEN 'sale'::text
                            WHEN 'disputed_tax'::text THEN 'provider'::text
                            ELSE own.kind
                        END AS kind,
                    own.day,
                    own.channel,
                    own.currency,
                    own.dimensions,
                    own.parts,
                    own.amount_cents,
                    own.components,
                    ((own.components ->> 'tax'::text))::bigint AS tax_cents,
                    ((COALESCE(((own.components ->> 'marketplace_tax'::text))::bigint, (0)::bigint) + COALESCE(((own.components ->> 'tip'::text))::bigint, (0)::bigint)) + COALESCE(((own.components ->> 'gift_card'::text))::bigint, (0)::bigint)) AS not_sales_cents,
                    own.times,
                    own.corrects_day,
                    own.run_id,
                    own.id,
                    ((own.kind = 'sale'::text))::integer AS orders,
                    own.is_refund,
                    own.is_of_provider
                   FROM ( SELECT own_1.source_id,
                            own_1.order_id,
                            own_1.kind,
                            own_1.day,
                            own_1.channel,
                            own_1.currency,
                            own_1.dimensions,
                            own_1.parts,
                            own_1.amount_cents,
                            own_1.components,
                            1 AS times,
                            NULL::date AS corrects_day,
                            NULL::integer AS run_id,
                            (- ((own_1.kind = 'disputed_tax'::text))::integer) AS id,
                            (own_1.kind = 'refund'::text) AS is_refund,
                            (own_1.kind = ANY (ARRAY['provider'::text, 'payout'::text, 'disputed_tax'::text])) AS is_of_provider
                           FROM ( SELECT stored_entries.source_id,
                                    stored_entries.day,
                                    stored_entries.channel,
                                    stored_entries.currency,
                                    stored_entries.order_id,
                                    stored_entries.kind,
                                    stored_entries.amount_cents,
                                    stored_entries.components,
                                    stored_entries.dimensions,
                                    stored_entries.parts,
                                    stored_entries.undated_cents,
                                    stored_entries.shared_tax_cents
                                   FROM countonce.stored_entries
                                  WHERE (NOT (stored_entries.kind = ANY (ARRAY['provider'::text, 'payout'::text, 'disputed_tax'::text])))) own_1
                          WHERE (NOT (EXISTS ( SELECT
                                   FROM countonce.late_entries late
                                  WHERE ((late.order_id = own_1.order_id) AND (late.source_id = own_1.source_id) AND (late.day = own_1.day)))))) own) entry_1
        UNION ALL
         SELECT entry_1.source_id,
            entry_1.order_id,
            entry_1.kind,
            entry_1.day,
            entry_1.channel,
            entry_1.currency,
            entry_1.dimensions,
            entry_1.parts,
            entry_1.amount_cents,
            entry_1.components,
            entry_1.tax_cents,
            entry_1.not_sales_cents,
            entry_1.times,
            entry_1.corrects_day,
            entry_1.run_id,
            entry_1.id,
            entry_1.orders,
            entry_1.is_refund,
            entry_1.is_of_provider
           FROM ( SELECT own.source_id,
                    own.order_id,
                        CASE own.kind
                            WHEN 'addition'::text THEN 'sale'::text
                            WHEN 'disputed_tax'::text THEN 'provider'::text
                            ELSE own.kind
                        END AS kind,
                    own.day,
                    own.channel,
                    own.currency,
                    own.dimensions,
                    own.parts,
                    own.amount_cents,
                    own.components,
                    ((own.components ->> 'tax'::text))::bigint AS tax_cents,
                    ((COALESCE(((own.components ->> 'marketplace_tax'::text))::bigint, (0)::bigint) + COALESCE(((own.components ->> 'tip'::text))::bigint, (0)::bigint)) + COALESCE(((own.components ->> 'gift_card'::text))::bigint, (0)::bigint)) AS not_sales_cents,
                    own.times,
                    own.corrects_day,
                    own.run_id,
                    own.id,
                    ((own.kind = 'sale'::text))::integer AS orders,
                    own.is_refund,
                    own.is_of_provider
                   FROM ( SELECT sides.source_id,
                            sides.order_id,
                            sides.kind,
                            sides.day,
                            sides.channel,
                            sides.currency,
                            sides.dimensions,
                            sides.parts,
                            (sum((sides.sign * sides.amount_cents)))::bigint AS amount_cents,
                            ( SELECT jsonb_object_agg(summed.key, (summed.cents)::text) AS jsonb_object_agg
                                   FROM ( SELECT jsonb_each_text.key,
    sum(((own_1.factor)::numeric * (jsonb_each_text.value)::numeric)) AS cents
   FROM (( SELECT unnest(array_agg(sides.components) FILTER (WHERE (sides.components IS NOT NULL))) AS stated,
      unnest(array_agg(sides.sign) FILTER (WHERE (sides.components IS NOT NULL))) AS factor) own_1
     CROSS JOIN LATERAL jsonb_each_text(own_1.stated) jsonb_each_text(key, value))
  GROUP BY jsonb_each_text.key) summed
                                  WHERE ((summed.cents <> (0)::numeric) OR (summed.key = 'tax'::text))) AS components,
                            (sum((sides.sign * sides.times)))::integer AS times,
                            NULL::date AS corrects_day,
                            NULL::integer AS run_id,
                            (- ((sides.kind = 'disputed_tax'::text))::integer) AS id,
                            (sides.kind = 'refund'::text) AS is_refund,
                            (sides.kind = ANY (ARRAY['provider'::text, 'payout'::text, 'disputed_tax'::text])) AS is_of_provider
                           FROM ( SELECT late.source_id,
                                    late.order_id,
                                    own_1.kind,
                                    late.day,
                                    own_1.channel,
                                    own_1.currency,
                                    own_1.dimensions,
                                    own_1.parts,
                                    own_1.amount_cents,
                                    own_1.components,
                                    1 AS times,
                                    1 AS sign
                                   FROM (( SELECT DISTINCT late_entries.source_id,
    late_entries.order_id,
    late_entries.day
   FROM countonce.late_entries) late
                                     CROSS JOIN LATERAL ( SELECT own_2.source_id,
    own_2.order_id,
    own_2.kind,
    own_2.day,
    own_2.channel,
    own_2.currency,
    own_2.dimensions,
    own_2.parts,
    own_2.amount_cents,
    own_2.components
   FROM ( SELECT own_3.source_id,
      own_3.order_id,
      own_3.kind,
      own_3.day,
      own_3.channel,
      own_3.currency,
      own_3.dimensions,
      own_3.parts,
      own_3.amount_cents,
      own_3.components
     FROM ( SELECT facts.ordered_at,
        facts.updated_at,
        facts.version,
        facts.amount_cents,
        facts.source_id,
        facts.day,
        facts.status,
        facts.event_id,
        facts.order_id,
        facts.channel,
        facts.currency,
        facts.tied,
        facts.components,
        facts.refunds,
        facts.dimensions,
        facts.parts,
        facts.reference,
        facts.sequence,
        facts.has_refunds,
        facts.statement,
        'sale'::text AS kind
       FROM countonce.facts
      WHERE ((facts.status = ANY (ARRAY['placed'::countonce.order_status, 'completed'::countonce.order_status])) AND (NOT facts.has_refunds))) own_3
  UNION ALL
   SELECT own_3.source_id,
      own_3.order_id,
      own_3.kind,
      own_3.day,
      own_3.channel,
      own_3.currency,
      own_3.dimensions,
      own_3.parts,
      own_3.amount_cents,
      own_3.components
     FROM ( SELECT stored_entries.source_id,
        stored_entries.day,
        stored_entries.channel,
        stored_entries.currency,
        stored_entries.order_id,
        stored_entries.kind,
        stored_entries.amount_cents,
        stored_entries.components,
        stored_entries.dimensions,
        stored_entries.parts,
        stored_entries.undated_cents,
        stored_entries.shared_tax_cents
       FROM countonce.stored_entries
      WHERE (NOT (stored_entries.kind = ANY (ARRAY['provider'::text, 'payout'::text, 'disputed_tax'::text])))) own_3) own_2
  WHERE ((own_2.order_id = late.order_id) AND (own_2.source_id = late.source_id) AND (own_2.day = late.day))
 OFFSET 0) own_1)
                                UNION ALL
                                 SELECT adjustment.source_id,
                                    adjustment.order_id,
                                    adjustment.kind,
                                    adjustment.day,
                                    adjustment.channel,
                                    adjustment.currency,
                                    adjustment.dimensions,
                                    adjustment.parts,
                                    adjustment.amount_cents,
                                    adjustment.components,
                                    adjustment.times,
                                    '-1'::integer
                                   FROM ( SELECT late_entries.close_id,
    late_entries.id,
    late_entries.run_id,
    late_entries.times,
    late_entries.source_id,
    late_entries.day,
    late_entries.channel,
    late_entries.currency,
    late_entries.order_id,
    late_entries.kind,
    late_entries.amount_cents,
    late_entries.components,
    late_entries.dimensions,
    late_entries.parts,
    closing.through
   FROM (countonce.late_entries
     JOIN ( SELECT closes.id AS close_id,
      ( SELECT max(standing.through) AS max
       FROM countonce.closes standing
      WHERE ((standing.id <= closes.id) AND (standing.of_sample = closes.of_sample) AND (standing.reopened_commit_number IS NULL))) AS through
     FROM countonce.closes) closing USING (close_id))
  WHERE ((late_entries.day <= closing.through) AND (NOT (late_entries.kind = ANY (ARRAY['provider'::text, 'payout'::text, 'disputed_tax'::text]))))) adjustment) sides
                          GROUP BY sides.source_id, sides.order_id, sides.kind, sides.day, sides.channel, sides.currency, sides.dimensions, sides.parts, ((sides.components -> 'tax'::text) IS NULL), ((sides.parts IS NOT NULL) AND ((strpos((sides.components)::text, '"tender:'::text) > 0) IS TRUE))
                         HAVING (sum((sides.sign * sides.times)) <> 0)) own) entry_1
        UNION ALL
         SELECT entry_1.source_id,
            entry_1.order_id,
            entry_1.kind,
            entry_1.day,
            entry_1.channel,
            entry_1.currency,
            entry_1.dimensions,
            entry_1.parts,
            entry_1.amount_cents,
            entry_1.components,
            entry_1.tax_cents,
            entry_1.not_sales_cents,
            entry_1.times,
            entry_1.corrects_day,
            entry_1.run_id,
            entry_1.id,
            entry_1.orders,
            entry_1.is_refund,
            entry_1.is_of_provider
           FROM ( SELECT own.source_id,
                    own.order_id,
                        CASE own.kind
                            WHEN 'addition'::text THEN 'sale'::text
                            WHEN 'disputed_tax'::text THEN 'provider'::text
                            ELSE own.kind
                        END AS kind,
                    own.day,
                    own.channel,
                    own.currency,
                    own.dimensions,
                    own.parts,
                    own.amount_cents,
                    own.components,
                    ((own.components ->> 'tax'::text))::bigint AS tax_cents,
                    ((COALESCE(((own.components ->> 'marketplace_tax'::text))::bigint, (0)::bigint) + COALESCE(((own.components ->> 'tip'::text))::bigint, (0)::bigint)) + COALESCE(((own.components ->> 'gift_card'::text))::bigint, (0)::bigint)) AS not_sales_cents,
                    own.times,
                    own.corrects_day,
                    own.run_id,
                    own.id,
                    ((own.kind = 'sale'::text))::integer AS orders,
                    own.is_refund,
                    own.is_of_provider
                   FROM ( SELECT adjustment.source_id,
                            adjustment.order_id,
                            'adjustment'::text AS kind,
                            (adjustment.through + 1) AS day,
                            adjustment.channel,
                            adjustment.currency,
                            adjustment.dimensions,
                            adjustment.parts,
                            adjustment.amount_cents,
                            adjustment.components,
                            adjustment.times,
                            adjustment.day AS corrects_day,
                            adjustment.run_id,
                            adjustment.id,
                            (adjustment.kind = 'refund'::text) AS is_refund,
                            (adjustment.kind = ANY (ARRAY['provider'::text, 'payout'::text, 'disputed_tax'::text])) AS is_of_provider
                           FROM ( SELECT late_entries.close_id,
                                    late_entries.id,
                                    late_entries.run_id,
                                    late_entries.times,
                                    late_entries.source_id,
                                    late_entries.day,
                                    late_entries.channel,
                                    late_entries.currency,
                                    late_entries.order_id,
                                    late_entries.kind,
                                    late_entries.amount_cents,
                                    late_entries.components,
                                    late_entries.dimensions,
                                    late_entries.parts,
                                    closing.through
                                   FROM (countonce.late_entries
                                     JOIN ( SELECT closes.id AS close_id,
    ( SELECT max(standing.through) AS max
     FROM countonce.closes standing
    WHERE ((standing.id <= closes.id) AND (standing.of_sample = closes.of_sample) AND (standing.reopened_commit_number IS NULL))) AS through
   FROM countonce.closes) closing USING (close_id))
                                  WHERE ((late_entries.day <= closing.through) AND (NOT (late_entries.kind = ANY (ARRAY['provider'::text, 'payout'::text, 'disputed_tax'::text]))))) adjustment) own) entry_1) entry
     JOIN countonce.sources ON (((sources.id = entry.source_id) AND (NOT sources.is_sample) AND (sources.role = 'sales'::text))))
     CROSS JOIN LATERAL ( SELECT
                CASE
                    WHEN (entry.currency = ANY (ARRAY['BIF'::text, 'CLP'::text, 'DJF'::text, 'GNF'::text, 'ISK'::text, 'JPY'::text, 'KMF'::text, 'KRW'::text, 'PYG'::text, 'RWF'::text, 'UGX'::text, 'UYI'::text, 'VND'::text, 'VUV'::text, 'XAF'::text, 'XAG'::text, 'XAU'::text, 'XBA'::text, 'XBB'::text, 'XBC'::text, 'XBD'::text, 'XDR'::text, 'XOF'::text, 'XPD'::text, 'XPF'::text, 'XPT'::text, 'XSU'::text, 'XTS'::text, 'XUA'::text, 'XXX'::text])) THEN (1)::numeric
                    WHEN (entry.currency = ANY (ARRAY['BHD'::text, 'IQD'::text, 'JOD'::text, 'KWD'::text, 'LYD'::text, 'OMR'::text, 'TND'::text])) THEN 0.001
                    WHEN (entry.currency = ANY (ARRAY['CLF'::text, 'UYW'::text])) THEN 0.0001
                    ELSE 0.01
                END AS unit) minor)
     CROSS JOIN LATERAL ( SELECT entry.dimensions,
            NULL::text AS differs_in,
            NULL::numeric AS quantity,
            (entry.amount_cents)::numeric AS amount_cents,
            (entry.tax_cents)::numeric AS tax_cents,
            ((COALESCE(((entry.components ->> 'marketplace_tax'::text))::bigint, (0)::bigint) + COALESCE(((entry.components ->> 'tip'::text))::bigint, (0)::bigint)) + COALESCE(((entry.components ->> 'gift_card'::text))::bigint, (0)::bigint)) AS not_sales_cents
          WHERE (entry.parts IS NULL)
        UNION ALL
         SELECT ((json_to_recordset.dimensions)::text COLLATE "C") AS dimensions,
            json_to_recordset.differs_in,
            (json_to_recordset.quantity * (entry.times)::numeric),
            (json_to_recordset.amount_cents * (entry.times)::numeric),
            (json_to_recordset.tax_cents * (entry.times)::numeric),
            (((COALESCE(((json_to_recordset.components ->> 'marketplace_tax'::text))::bigint, (0)::bigint) + COALESCE(((json_to_recordset.components ->> 'tip'::text))::bigint, (0)::bigint)) + COALESCE(((json_to_recordset.components ->> 'gift_card'::text))::bigint, (0)::bigint)) * entry.times)
           FROM json_to_recordset((entry.parts)::json) json_to_recordset(dimensions json, differs_in text, quantity numeric, amount_cents numeric, tax_cents numeric, components json)) part);

CREATE TABLE countonce.payout_review (
    singleton boolean DEFAULT true NOT NULL,
    commit_number integer NOT NULL,
    terms text NOT NULL,
    coverage_mark text NOT NULL,
    edges jsonb NOT NULL,
    failed_at timestamp with time zone,
    failure text,
    CONSTRAINT has_one_review CHECK (singleton)
);
ALTER TABLE ONLY countonce.payout_review ALTER COLUMN failure SET STATISTICS 0;

CREATE TABLE countonce.payout_ties (
    source_id integer NOT NULL,
    payout text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    bank_id integer NOT NULL,
    line text NOT NULL COLLATE pg_catalog."C",
    tied_by text NOT NULL,
    tied_at timestamp with time zone DEFAULT now() NOT NULL,
    note text NOT NULL
);
ALTER TABLE ONLY countonce.payout_ties ALTER COLUMN note SET STATISTICS 0;

CREATE TABLE countonce.stored_payouts (
    source_id integer NOT NULL,
    payout text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    day date NOT NULL,
    amount_cents numeric(30,0) NOT NULL,
    fees_cents numeric(30,0) NOT NULL,
    state text NOT NULL,
    expected_by date,
    bank_id integer,
    line text COLLATE pg_catalog."C",
    banked_on date,
    banked_cents bigint
);

CREATE VIEW countonce.payouts AS
 SELECT sources.name AS source,
    stored.payout,
    stored.day,
    stored.currency,
    stored.amount_cents,
    stored.fees_cents,
    stored.banked_on,
        CASE stored.state
            WHEN 'unbanked'::text THEN COALESCE(( SELECT
                    CASE
                        WHEN (finding.accepted_at IS NULL) THEN 'unbanked'::text
                        ELSE 'accepted'::text
                    END AS "case"
               FROM ( SELECT stored_findings.id,
                        stored_findings.source_id,
                        stored_findings.check_id,
                        stored_findings.subject,
                        stored_findings.kind,
                        stored_findings.day,
                        stored_findings.channel,
                        stored_findings.currency,
                        stored_findings.reference,
                        stored_findings.ours_cents,
                        stored_findings.theirs_cents,
                        stored_findings.orders,
                        stored_findings.usual_orders,
                        stored_findings.due_at,
                        stored_findings.found_at,
                        stored_findings.cleared_at,
                        stored_findings.accepted_at,
                        stored_findings.accepted_by,
                        stored_findings.note,
                        stored_findings.last_day,
                        stored_findings.account
                       FROM countonce.stored_findings
                      WHERE ((stored_findings.source_id = stored.source_id) AND (stored_findings.subject = ((('payout '::text || stored.currency) || ' '::text) || stored.payout)))
                     OFFSET 0) finding
              WHERE ((finding.cleared_at IS NULL) AND (finding.due_at <= now()))), 'awaited'::text)
            ELSE stored.state
        END AS state,
    stored.expected_by,
    ( SELECT banks.name
           FROM countonce.sources banks
          WHERE (banks.id = stored.bank_id)) AS bank,
    stored.line,
    stored.banked_cents,
        CASE stored.state
            WHEN 'tied'::text THEN ( SELECT
                    CASE
                        WHEN bool_or((ROW(other.day, other.source_id, other.payout) > ROW(stored.day, stored.source_id, stored.payout))) THEN (0)::numeric
                        ELSE ((stored.banked_cents)::numeric - sum(other.amount_cents))
                    END AS "case"
               FROM (countonce.payout_ties tie
                 JOIN countonce.stored_payouts other USING (source_id, payout, currency))
              WHERE ((tie.bank_id = stored.bank_id) AND (tie.line = stored.line)))
            WHEN 'banked'::text THEN (0)::numeric
            ELSE NULL::numeric
        END AS difference_cents,
        CASE stored.state
            WHEN 'unbanked'::text THEN ( SELECT finding.id
               FROM ( SELECT stored_findings.id,
                        stored_findings.source_id,
                        stored_findings.check_id,
                        stored_findings.subject,
                        stored_findings.kind,
                        stored_findings.day,
                        stored_findings.channel,
                        stored_findings.currency,
                        stored_findings.reference,
                        stored_findings.ours_cents,
                        stored_findings.theirs_cents,
                        stored_findings.orders,
                        stored_findings.usual_orders,
                        stored_findings.due_at,
                        stored_findings.found_at,
                        stored_findings.cleared_at,
                        stored_findings.accepted_at,
                        stored_findings.accepted_by,
                        stored_findings.note,
                        stored_findings.last_day,
                        stored_findings.account
                       FROM countonce.stored_findings
                      WHERE ((stored_findings.source_id = stored.source_id) AND (stored_findings.subject = ((('payout '::text || stored.currency) || ' '::text) || stored.payout)))
                     OFFSET 0) finding
              WHERE ((finding.cleared_at IS NULL) AND (finding.due_at <= now())))
            ELSE NULL::integer
        END AS finding_id,
        CASE stored.state
            WHEN 'tied'::text THEN ( SELECT tie.tied_by
               FROM countonce.payout_ties tie
              WHERE ((tie.source_id = stored.source_id) AND (tie.payout = stored.payout) AND (tie.currency = stored.currency)))
            WHEN 'unbanked'::text THEN ( SELECT finding.accepted_by
               FROM ( SELECT stored_findings.id,
                        stored_findings.source_id,
                        stored_findings.check_id,
                        stored_findings.subject,
                        stored_findings.kind,
                        stored_findings.day,
                        stored_findings.channel,
                        stored_findings.currency,
                        stored_findings.reference,
                        stored_findings.ours_cents,
                        stored_findings.theirs_cents,
                        stored_findings.orders,
                        stored_findings.usual_orders,
                        stored_findings.due_at,
                        stored_findings.found_at,
                        stored_findings.cleared_at,
                        stored_findings.accepted_at,
                        stored_findings.accepted_by,
                        stored_findings.note,
                        stored_findings.last_day,
                        stored_findings.account
                       FROM countonce.stored_findings
                      WHERE ((stored_findings.source_id = stored.source_id) AND (stored_findings.subject = ((('payout '::text || stored.currency) || ' '::text) || stored.payout)))
                     OFFSET 0) finding
              WHERE ((finding.cleared_at IS NULL) AND (finding.due_at <= now())))
            ELSE NULL::text
        END AS decided_by,
        CASE stored.state
            WHEN 'tied'::text THEN ( SELECT tie.note
               FROM countonce.payout_ties tie
              WHERE ((tie.source_id = stored.source_id) AND (tie.payout = stored.payout) AND (tie.currency = stored.currency)))
            WHEN 'unbanked'::text THEN ( SELECT finding.note
               FROM ( SELECT stored_findings.id,
                        stored_findings.source_id,
                        stored_findings.check_id,
                        stored_findings.subject,
                        stored_findings.kind,
                        stored_findings.day,
                        stored_findings.channel,
                        stored_findings.currency,
                        stored_findings.reference,
                        stored_findings.ours_cents,
                        stored_findings.theirs_cents,
                        stored_findings.orders,
                        stored_findings.usual_orders,
                        stored_findings.due_at,
                        stored_findings.found_at,
                        stored_findings.cleared_at,
                        stored_findings.accepted_at,
                        stored_findings.accepted_by,
                        stored_findings.note,
                        stored_findings.last_day,
                        stored_findings.account
                       FROM countonce.stored_findings
                      WHERE ((stored_findings.source_id = stored.source_id) AND (stored_findings.subject = ((('payout '::text || stored.currency) || ' '::text) || stored.payout)))
                     OFFSET 0) finding
              WHERE ((finding.cleared_at IS NULL) AND (finding.due_at <= now())))
            ELSE NULL::text
        END AS note,
    (stored.amount_cents * minor.unit) AS amount,
    (stored.fees_cents * minor.unit) AS fees
   FROM ((countonce.stored_payouts stored
     JOIN countonce.sources ON (((sources.id = stored.source_id) AND (NOT sources.is_sample) AND sources.posts)))
     CROSS JOIN LATERAL ( SELECT
                CASE
                    WHEN (stored.currency = ANY (ARRAY['BIF'::text, 'CLP'::text, 'DJF'::text, 'GNF'::text, 'ISK'::text, 'JPY'::text, 'KMF'::text, 'KRW'::text, 'PYG'::text, 'RWF'::text, 'UGX'::text, 'UYI'::text, 'VND'::text, 'VUV'::text, 'XAF'::text, 'XAG'::text, 'XAU'::text, 'XBA'::text, 'XBB'::text, 'XBC'::text, 'XBD'::text, 'XDR'::text, 'XOF'::text, 'XPD'::text, 'XPF'::text, 'XPT'::text, 'XSU'::text, 'XTS'::text, 'XUA'::text, 'XXX'::text])) THEN (1)::numeric
                    WHEN (stored.currency = ANY (ARRAY['BHD'::text, 'IQD'::text, 'JOD'::text, 'KWD'::text, 'LYD'::text, 'OMR'::text, 'TND'::text])) THEN 0.001
                    WHEN (stored.currency = ANY (ARRAY['CLF'::text, 'UYW'::text])) THEN 0.0001
                    ELSE 0.01
                END AS unit) minor);

CREATE TABLE countonce.people (
    id text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    name text DEFAULT ''::text NOT NULL,
    email text NOT NULL,
    email_verified boolean DEFAULT true NOT NULL,
    image text,
    role text NOT NULL,
    may_use_openid boolean DEFAULT false NOT NULL,
    CONSTRAINT role_is_known CHECK ((role = ANY (ARRAY['viewer'::text, 'operator'::text, 'admin'::text])))
);

CREATE TABLE countonce.quarantine_problems (
    id bigint NOT NULL,
    source_id integer NOT NULL,
    hash bytea NOT NULL,
    event_id text COLLATE pg_catalog."C",
    order_id text COLLATE pg_catalog."C",
    reason text NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    resolved_run_id integer,
    batch_id text NOT NULL COLLATE pg_catalog."C",
    snapshot_at timestamp with time zone,
    day date,
    channel text COLLATE pg_catalog."C",
    currency text COLLATE pg_catalog."C",
    decision_id integer,
    erased_digest text COLLATE pg_catalog."C",
    reading_key uuid,
    CONSTRAINT state_is_known CHECK ((state = ANY (ARRAY['open'::text, 'resolved'::text, 'dismissed'::text])))
);

ALTER TABLE countonce.quarantine_problems ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countonce.quarantine_problems_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE countonce.quarantine_records (
    problem_id bigint NOT NULL,
    batch_id text NOT NULL COLLATE pg_catalog."C",
    line integer NOT NULL,
    run_id integer NOT NULL,
    reason text NOT NULL,
    field text,
    message text NOT NULL,
    original text NOT NULL,
    is_attempt boolean DEFAULT false NOT NULL,
    text_key bytea,
    fields text,
    mends bytea,
    CONSTRAINT reason_is_known CHECK ((reason = ANY (ARRAY['malformed_row'::text, 'missing_event_id'::text, 'invalid_event_id'::text, 'missing_order_id'::text, 'invalid_order_id'::text, 'invalid_ordered_at'::text, 'invalid_updated_at'::text, 'invalid_version'::text, 'invalid_channel'::text, 'invalid_status'::text, 'invalid_amount'::text, 'negative_amount'::text, 'invalid_currency'::text, 'invalid_tax'::text, 'invalid_component'::text, 'invalid_tender'::text, 'invalid_refund'::text, 'invalid_fee'::text, 'invalid_payout'::text, 'incomplete_order'::text, 'partial_order'::text, 'unclear_order'::text, 'payload_conflict'::text])))
);
ALTER TABLE ONLY countonce.quarantine_records ALTER COLUMN message SET STATISTICS 0;
ALTER TABLE ONLY countonce.quarantine_records ALTER COLUMN original SET STATISTICS 0;
ALTER TABLE ONLY countonce.quarantine_records ALTER COLUMN fields SET STATISTICS 0;

CREATE TABLE countonce.rate_loads (
    commit_number integer NOT NULL,
    file_name text NOT NULL,
    actor text NOT NULL,
    at timestamp with time zone NOT NULL
);
ALTER TABLE ONLY countonce.rate_loads ALTER COLUMN file_name SET STATISTICS 0;

CREATE TABLE countonce.rates (
    day date NOT NULL,
    base text NOT NULL COLLATE pg_catalog."C",
    quote text NOT NULL COLLATE pg_catalog."C",
    commit_number integer NOT NULL,
    rate numeric NOT NULL,
    CONSTRAINT rate_is_positive CHECK (((rate > (0)::numeric) AND (base <> quote)))
);

CREATE TABLE countonce.reread_problems (
    problem_id bigint NOT NULL,
    settings_md5 text NOT NULL,
    hash bytea NOT NULL
);

CREATE TABLE countonce.rereadings (
    batch_id text NOT NULL COLLATE pg_catalog."C",
    rules text NOT NULL,
    difference text
);
ALTER TABLE ONLY countonce.rereadings ALTER COLUMN difference SET STATISTICS 0;

CREATE TABLE countonce.reviews (
    source_id integer NOT NULL,
    commit_number integer NOT NULL,
    terms text NOT NULL,
    last_day date,
    silences jsonb DEFAULT '[]'::jsonb NOT NULL,
    failed_at timestamp with time zone,
    failure text,
    today date
);
ALTER TABLE ONLY countonce.reviews ALTER COLUMN failure SET STATISTICS 0;

CREATE TABLE countonce.run_counts (
    source_id integer NOT NULL,
    status text NOT NULL,
    is_routine boolean NOT NULL,
    runs bigint NOT NULL,
    new bigint NOT NULL,
    ignored bigint NOT NULL,
    duplicates bigint NOT NULL,
    quarantined bigint NOT NULL,
    merged_lines bigint NOT NULL,
    filtered bigint NOT NULL,
    withdrawn bigint NOT NULL
);

CREATE TABLE countonce.run_rows (
    run_id integer NOT NULL,
    outcome text NOT NULL,
    page integer NOT NULL,
    ledger_run_id integer,
    lines integer[] NOT NULL,
    ledger_lines integer[] NOT NULL
);

ALTER TABLE ONLY countonce.run_rows REPLICA IDENTITY FULL;

CREATE TABLE countonce.run_stages (
    run_id integer NOT NULL,
    stage text NOT NULL,
    attempts integer DEFAULT 1 NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    progress real,
    last_failure text,
    last_failure_code text
);
ALTER TABLE ONLY countonce.run_stages ALTER COLUMN last_failure SET STATISTICS 0;

CREATE TABLE countonce.runs (
    id integer NOT NULL,
    batch_id text COLLATE pg_catalog."C",
    source_id integer NOT NULL,
    status text DEFAULT 'running'::text NOT NULL,
    on_conflict text NOT NULL,
    executor text NOT NULL,
    replay boolean NOT NULL,
    file_name text NOT NULL,
    actor text NOT NULL,
    request_key text COLLATE pg_catalog."C",
    note text,
    settlement jsonb,
    undone_by integer,
    part_of integer,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    commit_number integer,
    input_rows integer DEFAULT 0 NOT NULL,
    filtered integer DEFAULT 0 NOT NULL,
    merged_lines integer DEFAULT 0 NOT NULL,
    quarantined integer DEFAULT 0 NOT NULL,
    duplicates integer DEFAULT 0 NOT NULL,
    accepted integer DEFAULT 0 NOT NULL,
    new integer DEFAULT 0 NOT NULL,
    ignored integer DEFAULT 0 NOT NULL,
    conflicts integer DEFAULT 0 NOT NULL,
    tied_revisions integer DEFAULT 0 NOT NULL,
    withdrawn integer DEFAULT 0 NOT NULL,
    groups_changed integer DEFAULT 0 NOT NULL,
    reasons json DEFAULT '{}'::json NOT NULL,
    checks json DEFAULT '[]'::json NOT NULL,
    error jsonb,
    provenance jsonb NOT NULL,
    notes jsonb DEFAULT '[]'::jsonb NOT NULL,
    kind text NOT NULL,
    asked_from text,
    is_gathered boolean DEFAULT false NOT NULL,
    is_cleared boolean DEFAULT false NOT NULL,
    CONSTRAINT accepted_is_new_or_ignored CHECK ((accepted = (new + ignored))),
    CONSTRAINT kind_is_known CHECK ((kind = ANY (ARRAY['load'::text, 'revert'::text, 'reload'::text, 'rebuild'::text]))),
    CONSTRAINT only_commits_add_events CHECK (((status = 'committed'::text) OR (new = 0))),
    CONSTRAINT only_commits_are_numbered CHECK (((status = ANY (ARRAY['committed'::text, 'reverted'::text, 'reloaded'::text, 'rebuilt'::text])) = (commit_number IS NOT NULL))),
    CONSTRAINT only_open_runs_are_unfinished CHECK (((status = 'running'::text) = (finished_at IS NULL))),
    CONSTRAINT policy_is_known CHECK ((on_conflict = ANY (ARRAY['reject-batch'::text, 'quarantine-row'::text]))),
    CONSTRAINT status_is_known CHECK ((status = ANY (ARRAY['running'::text, 'committed'::text, 'rejected'::text, 'refused'::text, 'failed'::text, 'reverted'::text, 'reloaded'::text, 'rebuilt'::text]))),
    CONSTRAINT summary_reconciles CHECK (((status <> 'committed'::text) OR (input_rows = ((((filtered + merged_lines) + quarantined) + duplicates) + accepted))))
);
ALTER TABLE ONLY countonce.runs ALTER COLUMN file_name SET STATISTICS 0;
ALTER TABLE ONLY countonce.runs ALTER COLUMN note SET STATISTICS 0;
ALTER TABLE ONLY countonce.runs ALTER COLUMN settlement SET STATISTICS 0;
ALTER TABLE ONLY countonce.runs ALTER COLUMN error SET STATISTICS 0;
ALTER TABLE ONLY countonce.runs ALTER COLUMN notes SET STATISTICS 0;

ALTER TABLE countonce.runs ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME countonce.runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE countonce.sessions (
    id text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    person_id text NOT NULL,
    token text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    ip_address text,
    user_agent text
);

CREATE TABLE countonce.sign_in_accounts (
    id text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    person_id text NOT NULL,
    provider_id text NOT NULL,
    account_id text NOT NULL,
    password_hash text,
    access_token text,
    refresh_token text,
    id_token text,
    access_token_expires_at timestamp with time zone,
    refresh_token_expires_at timestamp with time zone,
    scope text
);

CREATE TABLE countonce.sign_in_attempts (
    subject text NOT NULL,
    attempts integer NOT NULL,
    ends_at timestamp with time zone NOT NULL
);

CREATE TABLE countonce.sign_in_secret (
    singleton boolean DEFAULT true NOT NULL,
    secret text NOT NULL,
    CONSTRAINT has_one_row CHECK (singleton)
);
ALTER TABLE ONLY countonce.sign_in_secret ALTER COLUMN secret SET STATISTICS 0;

CREATE TABLE countonce.sign_in_states (
    id text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    identifier text NOT NULL,
    value text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE countonce.source_versions (
    source_id integer NOT NULL,
    version integer NOT NULL,
    settings jsonb NOT NULL,
    yaml text NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE countonce.sources ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countonce.sources_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE countonce.statement_periods (
    run_id integer NOT NULL,
    currency text NOT NULL COLLATE pg_catalog."C",
    first_day date NOT NULL,
    last_day date NOT NULL,
    opening_key text COLLATE pg_catalog."C",
    closing_key text COLLATE pg_catalog."C",
    CONSTRAINT period_has_days CHECK ((first_day <= last_day))
);

ALTER TABLE ONLY countonce.statement_periods REPLICA IDENTITY FULL;

CREATE TABLE countonce.statement_sums (
    source_id integer NOT NULL,
    day date NOT NULL,
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    payout text NOT NULL COLLATE pg_catalog."C",
    payout_day date,
    type text NOT NULL COLLATE pg_catalog."C",
    unknown_type text NOT NULL COLLATE pg_catalog."C",
    tender text NOT NULL COLLATE pg_catalog."C",
    rows integer NOT NULL,
    amount_cents numeric(30,0) NOT NULL,
    fee_cents numeric(30,0) NOT NULL,
    withheld_cents numeric(30,0) NOT NULL,
    CONSTRAINT sum_has_rows CHECK ((rows > 0))
);

ALTER TABLE ONLY countonce.statement_sums REPLICA IDENTITY FULL;

ALTER TABLE countonce.stored_findings ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countonce.stored_findings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE countonce.trash_moves (
    source_id integer NOT NULL,
    order_id text NOT NULL COLLATE pg_catalog."C",
    received_at timestamp with time zone NOT NULL,
    mark text NOT NULL,
    is_decided boolean DEFAULT false NOT NULL
);

CREATE TABLE countonce.unloaded_batches (
    batch_id text NOT NULL COLLATE pg_catalog."C",
    source_id integer NOT NULL,
    run_id integer NOT NULL
);

CREATE TABLE countonce.unloaded_events (
    run_id integer NOT NULL,
    line integer NOT NULL,
    ordered_at timestamp with time zone,
    updated_at timestamp with time zone,
    version bigint,
    amount_cents bigint,
    day date,
    status countonce.order_status,
    landed_file_id integer,
    missing boolean DEFAULT true NOT NULL,
    event_id text COLLATE pg_catalog."C",
    order_id text COLLATE pg_catalog."C",
    channel text COLLATE pg_catalog."C",
    currency text COLLATE pg_catalog."C",
    hash bytea NOT NULL
);

CREATE TABLE countonce.verifications (
    id integer NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    actor text NOT NULL,
    results json NOT NULL
);
ALTER TABLE ONLY countonce.verifications ALTER COLUMN results SET STATISTICS 0;

ALTER TABLE countonce.verifications ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countonce.verifications_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE countonce.webhook_batches (
    id bigint NOT NULL,
    source_id integer NOT NULL,
    batch_id text NOT NULL COLLATE pg_catalog."C",
    bodies integer NOT NULL,
    received_at timestamp with time zone NOT NULL,
    failures integer DEFAULT 0 NOT NULL
);

ALTER TABLE countonce.webhook_batches ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countonce.webhook_batches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE countonce.webhook_bodies (
    source_id integer NOT NULL,
    id bigint NOT NULL,
    received_at timestamp with time zone DEFAULT now() NOT NULL,
    mark text,
    body bytea NOT NULL
);
ALTER TABLE ONLY countonce.webhook_bodies ALTER COLUMN body SET STATISTICS 0;

ALTER TABLE countonce.webhook_bodies ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countonce.webhook_bodies_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE countonce.webhook_refusals (
    source_id integer NOT NULL,
    is_genuine boolean NOT NULL,
    deliveries bigint NOT NULL,
    first_at timestamp with time zone,
    last_at timestamp with time zone NOT NULL,
    detail text NOT NULL
);

CREATE TABLE countonce.webhook_secrets (
    source_id integer NOT NULL,
    secret text NOT NULL,
    set_at timestamp with time zone DEFAULT now() NOT NULL
);
ALTER TABLE ONLY countonce.webhook_secrets ALTER COLUMN secret SET STATISTICS 0;

CREATE TABLE countonce.webhook_tallies (
    source_id integer NOT NULL,
    outcome text NOT NULL,
    deliveries bigint NOT NULL,
    last_at timestamp with time zone DEFAULT now() NOT NULL,
    detail text NOT NULL
);

CREATE TABLE countonce.withdrawn_events (
    withdrawn_run_id integer NOT NULL,
    run_id integer NOT NULL,
    line integer NOT NULL,
    ordered_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone,
    version bigint NOT NULL,
    amount_cents bigint NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    status countonce.order_status NOT NULL,
    event_id text NOT NULL COLLATE pg_catalog."C",
    order_id text NOT NULL COLLATE pg_catalog."C",
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    hash bytea NOT NULL,
    details text,
    components jsonb,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    statement jsonb
);
ALTER TABLE ONLY countonce.withdrawn_events ALTER COLUMN details SET STATISTICS 0;

ALTER TABLE ONLY countonce.withdrawn_events REPLICA IDENTITY FULL;

CREATE TABLE countonce.withdrawn_records (
    withdrawn_run_id integer NOT NULL,
    problem_id bigint NOT NULL,
    batch_id text NOT NULL COLLATE pg_catalog."C",
    line integer NOT NULL,
    run_id integer NOT NULL,
    reason text NOT NULL,
    field text,
    message text NOT NULL,
    original text NOT NULL,
    state text NOT NULL,
    note text,
    fixed boolean NOT NULL,
    text_key bytea,
    fields text
);
ALTER TABLE ONLY countonce.withdrawn_records ALTER COLUMN message SET STATISTICS 0;
ALTER TABLE ONLY countonce.withdrawn_records ALTER COLUMN original SET STATISTICS 0;
ALTER TABLE ONLY countonce.withdrawn_records ALTER COLUMN note SET STATISTICS 0;
ALTER TABLE ONLY countonce.withdrawn_records ALTER COLUMN fields SET STATISTICS 0;

ALTER TABLE ONLY countonce.withdrawn_records REPLICA IDENTITY FULL;

CREATE TABLE countonce.workers (
    identity text NOT NULL,
    alive_until timestamp with time zone NOT NULL
);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_1 FOR VALUES IN (1);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_10 FOR VALUES IN (10);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_11 FOR VALUES IN (11);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_2 FOR VALUES IN (2);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_3 FOR VALUES IN (3);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_4 FOR VALUES IN (4);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_5 FOR VALUES IN (5);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_6 FOR VALUES IN (6);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_7 FOR VALUES IN (7);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_8 FOR VALUES IN (8);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_9 FOR VALUES IN (9);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_1 FOR VALUES IN (1);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_10 FOR VALUES IN (10);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_11 FOR VALUES IN (11);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_2 FOR VALUES IN (2);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_3 FOR VALUES IN (3);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_4 FOR VALUES IN (4);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_5 FOR VALUES IN (5);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_6 FOR VALUES IN (6);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_7 FOR VALUES IN (7);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_8 FOR VALUES IN (8);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_9 FOR VALUES IN (9);

ALTER TABLE ONLY countonce.migrations ALTER COLUMN id SET DEFAULT nextval('countonce.migrations_id_seq'::regclass);

COPY countonce.actions (id, at, actor, source_id, description, asked_from, note) FROM stdin;
1	2027-01-01 23:12:21.20242+00	test	\N	pruned 1 file older than 0s	\N	\N
2	2027-01-01 23:12:21.640295+00	test	1	loaded fixes from orders.csv (run 6)	\N	\N
3	2027-01-01 23:12:21.801787+00	test	1	dismissed quarantine problem 2	\N	A test order
4	2027-01-01 23:12:22.172224+00	test	1	settled 1 conflict of orders.csv, by keep (run 12)	\N	Asked
5	2027-01-01 23:12:22.423244+00	test	1	settled 1 conflict of orders.csv, by take (run 15)	\N	Asked
6	2027-01-01 23:12:22.658915+00	test	1	reverted orders.csv (run 18)	\N	\N
7	2027-01-01 23:12:22.771115+00	test	3	added the source	\N	\N
8	2027-01-01 23:12:22.912986+00	test	3	reloaded the source as version 2 (run 20)	\N	\N
9	2027-01-01 23:12:23.15498+00	test	4	added the source	\N	\N
10	2027-01-01 23:12:23.399035+00	test	5	added the source	\N	\N
11	2027-01-01 23:12:23.535542+00	test	6	added the source	\N	\N
12	2027-01-01 23:12:23.729145+00	test	7	added the source	\N	\N
13	2027-01-01 23:12:23.885939+00	test	7	dismissed quarantine problems 8, 9	\N	Not sales
14	2027-01-01 23:12:23.89761+00	test	7	reloaded the source as version 2 (run 29)	\N	\N
15	2027-01-01 23:12:24.068756+00	test	7	changed the source to version 3	\N	\N
16	2027-01-01 23:12:24.097075+00	test	7	accepted finding 1 to close 2026-01 (2026-01-06, web: Skipped: 3.)	\N	Signed
17	2027-01-01 23:12:24.097075+00	test	\N	closed 2026-01, over 1 file never loaded (source default), 1 file never loaded (source shop), 1 open finding (source stores)	\N	Signed
18	2027-01-01 23:12:24.279588+00	test	7	dismissed run 32	\N	Not an export
19	2027-01-01 23:12:24.293351+00	test	\N	erased 1 value from 1 stored file, with 1 row; 2 events	\N	\N
20	2027-01-01 23:12:24.597755+00	test	\N	added ann@shop.example as an operator	\N	\N
21	2027-01-01 23:12:24.742107+00	test	8	added the source	\N	\N
22	2027-01-01 23:12:24.77522+00	test	8	set the secret of its webhooks	\N	\N
23	2027-01-01 23:12:24.934748+00	test	9	added the source	\N	\N
24	2027-01-01 23:12:25.082542+00	test	10	added the source	\N	\N
25	2027-01-01 23:12:25.298012+00	test	11	added the source	\N	\N
26	2027-01-01 23:12:25.506836+00	test	10	tied payout b (A$21.00 on 2026-05-05) to a line of bank (A$20.00 on 2026-05-05)	\N	The bank kept a fee
27	2027-01-01 23:12:25.556459+00	test	\N	loaded rates from "rates.csv": 1 new, 0 replaced	\N	\N
28	2027-01-01 23:12:25.563943+00	test	\N	mapped the accounts, in AUD	\N	\N
29	2027-01-01 23:12:25.579344+00	test	\N	made export 1, with 21 lines up to 2026-05-10	\N	\N
30	2027-01-01 23:12:25.656808+00	test	\N	made export 2, with 3 lines up to 2026-05-31	\N	\N
31	2027-01-01 23:12:25.723077+00	test	\N	voided export 2	\N	Never imported
32	2027-01-01 23:12:25.865366+00	test	\N	changed the map of accounts: tip from "830" to "831"	\N	\N
33	2027-01-01 23:12:25.877869+00	test	\N	made export 3, with 8 lines up to 2026-05-31	\N	\N
\.

COPY countonce.alerts (id, subject, source_id, kind, run_id, details, created_at, dispatched_at, sent_at, last_failure, retry_at) FROM stdin;
c288ab55-5d5e-4f94-bb2b-380b6c1e01e6	run 4	1	refused	4	{"batch_id": "7a5f46af1abb08ff64b4f7807b1efae35f794f0b82b82f8279267fbc5e859bed", "conflicts": 0, "file_name": "orders.csv", "error_code": "missing_column", "input_rows": 0, "quarantined": 0}	2027-01-01 23:12:21.483262+00	\N	\N	\N	\N
4ff0b3a3-36e0-431e-9a14-a144362e0f47	quarantine 52df21a7c51bf96ed5954c756b4f9854de427737c456a003cb11e270da38e225	1	quarantine	5	{"batch_id": "52df21a7c51bf96ed5954c756b4f9854de427737c456a003cb11e270da38e225", "conflicts": 0, "file_name": "orders.csv", "input_rows": 1, "quarantined": 1, "max_quarantine_rate": "5%"}	2027-01-01 23:12:21.53833+00	\N	\N	\N	\N
036d4448-c1b0-45fc-bcf3-159c36086253	quarantine e969d0555709710163f6d5d4705793cec5f0f854ec41f76cb8c16a6331fb3178	1	quarantine	7	{"batch_id": "e969d0555709710163f6d5d4705793cec5f0f854ec41f76cb8c16a6331fb3178", "conflicts": 0, "file_name": "orders.csv", "input_rows": 1, "quarantined": 1, "max_quarantine_rate": "5%"}	2027-01-01 23:12:21.751234+00	\N	\N	\N	\N
76a1c395-cf4f-490e-a0df-a9a4f182a4a6	quarantine 0b297d3a82c235ae292be93366cdc83c669341b899b93b2b6964cfa2e6bc62cf	1	quarantine	8	{"batch_id": "0b297d3a82c235ae292be93366cdc83c669341b899b93b2b6964cfa2e6bc62cf", "conflicts": 0, "file_name": "orders.csv", "input_rows": 1, "quarantined": 1, "max_quarantine_rate": "5%"}	2027-01-01 23:12:21.844428+00	\N	\N	\N	\N
bc765a6d-788e-4267-943c-9f34fc309242	quarantine b5d0d7ac1726929ddcc5da8392beccbe386a9a82af6957022dbb933a473dacb5	1	quarantine	9	{"batch_id": "b5d0d7ac1726929ddcc5da8392beccbe386a9a82af6957022dbb933a473dacb5", "conflicts": 1, "file_name": "orders.csv", "input_rows": 1, "quarantined": 1, "max_quarantine_rate": "5%"}	2027-01-01 23:12:21.925363+00	\N	\N	\N	\N
448bd869-0776-4cdf-8dbc-9d364fbea773	run 11	1	rejected	11	{"batch_id": "c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c", "conflicts": 1, "file_name": "orders.csv", "input_rows": 2, "quarantined": 0}	2027-01-01 23:12:22.114747+00	\N	\N	\N	\N
250b2532-beca-4b13-bcac-4614335f8401	quarantine c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c	1	quarantine	12	{"batch_id": "c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c", "conflicts": 1, "file_name": "orders.csv", "input_rows": 2, "quarantined": 1, "max_quarantine_rate": "5%"}	2027-01-01 23:12:22.172224+00	\N	\N	\N	\N
dc8d7552-e7b7-4af2-9990-cdaf44df23d8	run 14	1	rejected	14	{"batch_id": "017cd429aead9779d3b6f9e67fb1165844737e65e3bad2c06d706fb98fa8d067", "conflicts": 1, "file_name": "orders.csv", "input_rows": 2, "quarantined": 0}	2027-01-01 23:12:22.373937+00	\N	\N	\N	\N
69043aad-c6aa-4321-bf27-3fe5d5200c84	run 16	1	rejected	16	{"batch_id": "4e559d88df8f295b33d66b6f8f188255e48bda2f8bc8cd17974cfb98d593228d", "conflicts": 1, "file_name": "orders.csv", "input_rows": 1, "quarantined": 0}	2027-01-01 23:12:22.531568+00	\N	\N	\N	\N
5f325bc3-4fa3-4d96-bee5-a0007d8ac7d7	quarantine 91949bf847cb9f95499bbb8ee90d4509819cc351e712082c1a5915b5f4a3ed75	1	quarantine	17	{"batch_id": "91949bf847cb9f95499bbb8ee90d4509819cc351e712082c1a5915b5f4a3ed75", "conflicts": 0, "file_name": "orders.csv", "input_rows": 2, "quarantined": 1, "max_quarantine_rate": "5%"}	2027-01-01 23:12:22.586263+00	\N	\N	\N	\N
9322c719-9892-421d-89a5-4ef697bfdffe	run 27	6	refused	27	{"batch_id": "99728ad4a5dd031847aa94a1ae1142f1d77876e923d73e421a8a69bf3dfcc204", "conflicts": 0, "file_name": "stuck.csv", "error_code": "missing_column", "input_rows": 0, "quarantined": 0}	2027-01-01 23:12:23.708923+00	\N	\N	\N	\N
f69cfad6-ff86-4946-a79d-499026241a8b	quarantine 1a35148ed258ce9dc6810b7c45e6e579e49768ea5a81d568d664f2e6c519c6d5	7	quarantine	28	{"batch_id": "1a35148ed258ce9dc6810b7c45e6e579e49768ea5a81d568d664f2e6c519c6d5", "conflicts": 0, "file_name": "orders.csv", "input_rows": 5, "quarantined": 2, "max_quarantine_rate": "5%"}	2027-01-01 23:12:23.787538+00	\N	\N	\N	\N
101025a2-b38b-43af-8611-fdd08916dc81	run 32	7	refused	32	{"batch_id": "5115c3d3553a712fdb80ef8960510e7fd8196469d442b13691d09945179f9ab8", "conflicts": 0, "file_name": "orders.csv", "error_code": "missing_column", "input_rows": 0, "quarantined": 0}	2027-01-01 23:12:24.272194+00	\N	\N	\N	\N
\.

COPY countonce.batch_counts (id, source_id, version, batches) FROM stdin;
2	3	1	1
3	3	2	1
4	4	1	2
5	5	1	1
6	6	1	2
7	7	1	1
8	7	2	1
9	7	3	2
10	8	1	2
12	10	1	1
13	11	1	1
11	9	1	3
1	1	1	16
\.

COPY countonce.batches (id, source_id, source_version, settings, snapshot_at, file_id, file_name, received_at, has_fixes, is_gathered) FROM stdin;
c7c40c1f48a7158086508a379668b979ff52b4c3f20093a9afac3739511d1412	1	1	{}	\N	1	orders.csv	2027-01-01 23:12:20.99261+00	f	f
9a3a4afecd4aaae006b6945f2afdb568b2dad14d082a778ec68821495652d655	1	1	{}	\N	2	orders.csv	2027-01-01 23:12:21.228259+00	f	f
ac0a2981a520720cfd151ab839b108870fe2e7aef7994b0e3672c8de1bc196f9	1	1	{}	\N	3	orders.csv	2027-01-01 23:12:21.334334+00	f	f
7a5f46af1abb08ff64b4f7807b1efae35f794f0b82b82f8279267fbc5e859bed	1	1	{}	\N	4	orders.csv	2027-01-01 23:12:21.451067+00	f	f
52df21a7c51bf96ed5954c756b4f9854de427737c456a003cb11e270da38e225	1	1	{}	\N	5	orders.csv	2027-01-01 23:12:21.496981+00	f	f
27e08b391fe2afea0e3d186fb803b68e0799c82a1dd9ebfac167228e056bf73c	1	1	{}	\N	6	orders.csv	2027-01-01 23:12:21.606659+00	t	f
e969d0555709710163f6d5d4705793cec5f0f854ec41f76cb8c16a6331fb3178	1	1	{}	\N	7	orders.csv	2027-01-01 23:12:21.711982+00	f	f
0b297d3a82c235ae292be93366cdc83c669341b899b93b2b6964cfa2e6bc62cf	1	1	{}	\N	8	orders.csv	2027-01-01 23:12:21.811278+00	f	f
b5d0d7ac1726929ddcc5da8392beccbe386a9a82af6957022dbb933a473dacb5	1	1	{}	\N	9	orders.csv	2027-01-01 23:12:21.892657+00	f	f
b4ccaf3d3a88b6d98c276b378b41537eb3fc2a3433db3aeecf06683444fef50b	1	1	{}	\N	10	orders.csv	2027-01-01 23:12:21.970042+00	f	f
c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c	1	1	{}	\N	11	orders.csv	2027-01-01 23:12:22.088819+00	f	f
5bf5719aa3b0840adf480036c80fc7f10cfe57d84d08fd8b1f4f849129fab28f	1	1	{}	\N	12	orders.csv	2027-01-01 23:12:22.259719+00	f	f
017cd429aead9779d3b6f9e67fb1165844737e65e3bad2c06d706fb98fa8d067	1	1	{}	\N	13	orders.csv	2027-01-01 23:12:22.353291+00	f	f
4e559d88df8f295b33d66b6f8f188255e48bda2f8bc8cd17974cfb98d593228d	1	1	{}	\N	14	orders.csv	2027-01-01 23:12:22.508239+00	f	f
91949bf847cb9f95499bbb8ee90d4509819cc351e712082c1a5915b5f4a3ed75	1	1	{}	\N	15	orders.csv	2027-01-01 23:12:22.548575+00	f	f
b01069155178a36d41a8a7087b671a6b8c6fc2701bbc656804ec40652c881857	3	1	{"time_zone": "Europe/London"}	\N	16	orders.csv	2027-01-01 23:12:22.799663+00	f	f
53fcb91560b53ade8c9416a60252fac65ed95b10270ec52ad6acd41f4d1b529f	3	2	{"time_zone": "Australia/Sydney"}	\N	16	orders.csv	2027-01-01 23:12:22.799663+00	f	f
83ca2b352ad52ba803cebba7ac3a8a579d49b3f3c1a032efcc97e93daa3cfe01	4	1	{"keep": [], "fields": {"amount": {"from": ["Amount"]}, "status": {"map": {"paid": "completed", "test": "cancelled", "failed": "cancelled", "pending": "unpaid", "canceled": "cancelled", "succeeded": "completed", "uncaptured": "unpaid", "partially refunded": "completed", "partially_refunded": "completed"}, "from": ["Status"]}, "tender": {"value": "stripe"}, "channel": {"value": "stripe"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["Amount Refunded"]}, "reference": {"from": ["order_id (metadata)"], "optional": true}, "ordered_at": {"from": ["Created date (UTC)"], "format": "utc"}, "refunded_at": {"from": ["Refunded date (UTC)"], "format": "utc", "optional": true}}, "adapter": "stripe-payment", "snapshot": true}	2026-03-02 00:00:00+00	18	orders.csv	2027-01-01 23:12:23.190792+00	f	f
2a9072d2c011378ffc59f7ee1b1604c3588a38ff2db4c9f39273546a3f1ee6f0	4	1	{"keep": [], "fields": {"amount": {"from": ["Amount"]}, "status": {"map": {"paid": "completed", "test": "cancelled", "failed": "cancelled", "pending": "unpaid", "canceled": "cancelled", "succeeded": "completed", "uncaptured": "unpaid", "partially refunded": "completed", "partially_refunded": "completed"}, "from": ["Status"]}, "tender": {"value": "stripe"}, "channel": {"value": "stripe"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["Amount Refunded"]}, "reference": {"from": ["order_id (metadata)"], "optional": true}, "ordered_at": {"from": ["Created date (UTC)"], "format": "utc"}, "refunded_at": {"from": ["Refunded date (UTC)"], "format": "utc", "optional": true}}, "adapter": "stripe-payment", "snapshot": true}	2026-03-03 00:00:00+00	19	orders.csv	2027-01-01 23:12:23.292694+00	f	f
cb5960a9390c87e44e54f5430d977d89108a945ab5d1f2a2cdee6c51be155421	5	1	{"lines": "sum", "fields": {"amount": {"from": ["Total"]}, "status": {"value": "placed"}, "channel": {"value": "till"}, "currency": {"value": "EUR"}, "order_id": {"from": ["Id"]}, "ordered_at": {"from": ["Day"]}}}	\N	20	orders.csv	2027-01-01 23:12:23.42531+00	f	f
7e05a71115b44844f15a599f4342e890b0a9b0221b0914d152d32f862e0b5cd5	6	1	{}	\N	21	good.csv	2027-01-01 23:12:23.573504+00	f	f
99728ad4a5dd031847aa94a1ae1142f1d77876e923d73e421a8a69bf3dfcc204	6	1	{}	\N	22	stuck.csv	2027-01-01 23:12:23.676252+00	f	f
1a35148ed258ce9dc6810b7c45e6e579e49768ea5a81d568d664f2e6c519c6d5	7	1	{"fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "sequence": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}}}	\N	23	orders.csv	2027-01-01 23:12:23.752704+00	f	f
47604c379230bb6c975482c1e850a5d9db0e32179e92f9a84df44ef6d66bf4d7	7	2	{"skip": {"Store": ["test"]}, "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "sequence": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}}}	\N	23	orders.csv	2027-01-01 23:12:23.752704+00	f	f
c1a4be1134c9774795cf214af352f823b66278502cea92ac00ba528f7abeb01f	7	3	{"skip": {"Store": ["test"]}, "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "sequence": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}}, "allow_negative_amounts": true}	\N	24	orders.csv	2027-01-01 23:12:24.157725+00	f	f
5115c3d3553a712fdb80ef8960510e7fd8196469d442b13691d09945179f9ab8	7	3	{"skip": {"Store": ["test"]}, "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "sequence": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}}, "allow_negative_amounts": true}	\N	25	orders.csv	2027-01-01 23:12:24.255153+00	f	f
4978d91a040d7732f71e111f9d49201848b34400bc92a84795806d26b921a5db	8	1	{"keep": [], "items": {"tax": {"from": ["tax"]}, "from": "worked_out_items", "amount": {"from": ["amount"]}, "optional": true, "quantity": "quantity", "components": {"tip": {"from": ["worked_out_tip"], "optional": true}, "discount": {"from": ["worked_out_discount"], "optional": true}, "shipping": {"from": ["worked_out_shipping"], "optional": true}, "gift_card": {"from": ["worked_out_gift_card"], "optional": true}, "marketplace_tax": {"from": ["worked_out_marketplace_tax"], "optional": true}}, "dimensions": {"product": {"from": ["product"]}, "tax_rate": {"from": ["tax_rate"]}}}, "fields": {"tax": {"from": ["worked_out_tax"], "optional": true}, "amount": {"from": ["total_price"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["financial_status"], "cancelled_if_set": ["cancelled_at", "test"]}, "channel": {"from": ["source_name"], "default": "unknown"}, "refunds": {"at": {"from": ["at"]}, "tax": {"from": ["tax"]}, "from": "paid_refunds", "items": "worked_out_items", "amount": {"from": ["amount"]}, "optional": true, "payments": {"from": "worked_out_payments", "amount": {"from": ["amount"]}, "tender": {"from": ["tender"]}, "optional": true}, "components": {"tip": {"from": ["worked_out_tip"], "optional": true}, "shipping": {"from": ["worked_out_shipping"], "optional": true}, "gift_card": {"from": ["worked_out_gift_card"], "optional": true}, "marketplace_tax": {"from": ["worked_out_marketplace_tax"], "optional": true}}}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["total_returned"], "optional": true}, "reference": {"from": ["name"], "optional": true}, "never_paid": {"from": ["never_paid"], "optional": true}, "ordered_at": {"from": ["processed_at"]}, "updated_at": {"from": ["updated_at"]}, "refunded_at": {"from": ["paid_back_at"], "optional": true}, "refunded_tax": {"from": ["tax_returned"], "optional": true}}, "adapter": "shopify-order-2", "records": ["orders", "order", "data.orders.nodes", "."], "payments": {"from": "worked_out_payments", "amount": {"from": ["amount"]}, "tender": {"from": ["tender"]}, "optional": true}, "tie_break": "progress", "components": {"tip": {"from": ["worked_out_tip"], "optional": true}, "discount": {"from": ["worked_out_discount"], "optional": true}, "shipping": {"from": ["worked_out_shipping"], "optional": true}, "gift_card": {"from": ["worked_out_gift_card"], "optional": true}, "marketplace_tax": {"from": ["worked_out_marketplace_tax"], "optional": true}}, "amount_changes": "edits"}	\N	26	webhooks-2027-01-01T231224Z.jsonl	2027-01-01 23:12:24.786616+00	f	t
89eba1831acb413dab1be5c21814af835469df236ad295460056f472d4153020	8	1	{"keep": [], "items": {"tax": {"from": ["tax"]}, "from": "worked_out_items", "amount": {"from": ["amount"]}, "optional": true, "quantity": "quantity", "components": {"tip": {"from": ["worked_out_tip"], "optional": true}, "discount": {"from": ["worked_out_discount"], "optional": true}, "shipping": {"from": ["worked_out_shipping"], "optional": true}, "gift_card": {"from": ["worked_out_gift_card"], "optional": true}, "marketplace_tax": {"from": ["worked_out_marketplace_tax"], "optional": true}}, "dimensions": {"product": {"from": ["product"]}, "tax_rate": {"from": ["tax_rate"]}}}, "fields": {"tax": {"from": ["worked_out_tax"], "optional": true}, "amount": {"from": ["total_price"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["financial_status"], "cancelled_if_set": ["cancelled_at", "test"]}, "channel": {"from": ["source_name"], "default": "unknown"}, "refunds": {"at": {"from": ["at"]}, "tax": {"from": ["tax"]}, "from": "paid_refunds", "items": "worked_out_items", "amount": {"from": ["amount"]}, "optional": true, "payments": {"from": "worked_out_payments", "amount": {"from": ["amount"]}, "tender": {"from": ["tender"]}, "optional": true}, "components": {"tip": {"from": ["worked_out_tip"], "optional": true}, "shipping": {"from": ["worked_out_shipping"], "optional": true}, "gift_card": {"from": ["worked_out_gift_card"], "optional": true}, "marketplace_tax": {"from": ["worked_out_marketplace_tax"], "optional": true}}}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["total_returned"], "optional": true}, "reference": {"from": ["name"], "optional": true}, "never_paid": {"from": ["never_paid"], "optional": true}, "ordered_at": {"from": ["processed_at"]}, "updated_at": {"from": ["updated_at"]}, "refunded_at": {"from": ["paid_back_at"], "optional": true}, "refunded_tax": {"from": ["tax_returned"], "optional": true}}, "adapter": "shopify-order-2", "records": ["orders", "order", "data.orders.nodes", "."], "payments": {"from": "worked_out_payments", "amount": {"from": ["amount"]}, "tender": {"from": ["tender"]}, "optional": true}, "tie_break": "progress", "components": {"tip": {"from": ["worked_out_tip"], "optional": true}, "discount": {"from": ["worked_out_discount"], "optional": true}, "shipping": {"from": ["worked_out_shipping"], "optional": true}, "gift_card": {"from": ["worked_out_gift_card"], "optional": true}, "marketplace_tax": {"from": ["worked_out_marketplace_tax"], "optional": true}}, "amount_changes": "edits"}	\N	27	webhooks-2027-01-01T231224Z.jsonl	2027-01-01 23:12:24.916737+00	f	t
ce5e41dc7ee60c49b9b6b71277e5445cb92c1491d76d2f94de01d8fb3d403ed2	9	1	{"fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "tenders": {"card": {"from": ["Card"]}, "cash": {"from": ["Cash"]}, "gift_card": {"from": ["Voucher"]}}, "time_zone": "UTC", "components": {"tip": {"from": ["Tip"]}, "discount": {"from": ["Off"]}, "shipping": {"from": ["Post"]}, "gift_card": {"from": ["Cards"]}}}	\N	28	orders.csv	2027-01-01 23:12:24.970357+00	f	f
f400551378e25aab01605b83ead2c882de22a7dd0196d0556c328f625ccdf447	10	1	{"fields": {"fee": {"from": ["Fee"]}, "type": {"from": ["Type"]}, "amount": {"from": ["Total"]}, "payout": {"from": ["Payout"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "payout_at": {"from": ["Paid"]}, "ordered_at": {"from": ["When"]}}, "settles": "card", "time_zone": "UTC", "allow_negative_amounts": true}	\N	29	orders.csv	2027-01-01 23:12:25.124969+00	f	f
b861b5c66d08868424e13458418c9f7e41baa917bd1a3a7bf48b239658fdf980	11	1	{"keep": [], "fields": {"amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC", "allow_negative_amounts": true}	\N	30	orders.csv	2027-01-01 23:12:25.346818+00	f	f
6d8576f38bd2d9341d559d014af937946b402294ae92b651ae87237247a59e37	9	1	{"fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "tenders": {"card": {"from": ["Card"]}, "cash": {"from": ["Cash"]}, "gift_card": {"from": ["Voucher"]}}, "time_zone": "UTC", "components": {"tip": {"from": ["Tip"]}, "discount": {"from": ["Off"]}, "shipping": {"from": ["Post"]}, "gift_card": {"from": ["Cards"]}}}	\N	31	orders.csv	2027-01-01 23:12:25.730971+00	f	f
d9af52177661783877d8fd179b5f72bdec5ddea08bb6355089f3dab35b21e7d8	9	1	{"fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "tenders": {"card": {"from": ["Card"]}, "cash": {"from": ["Cash"]}, "gift_card": {"from": ["Voucher"]}}, "time_zone": "UTC", "components": {"tip": {"from": ["Tip"]}, "discount": {"from": ["Off"]}, "shipping": {"from": ["Post"]}, "gift_card": {"from": ["Cards"]}}}	\N	32	orders.csv	2027-01-01 23:12:25.956423+00	f	f
bf3de5aae4d6a7bab4f603360d31c72e935a3326c6ebaf9b9f20af17792b49ac	1	1	{}	\N	33	orders.csv	2027-01-01 23:12:26.094619+00	f	f
\.

COPY countonce.books (id, of_sample, settings, actor, at) FROM stdin;
1	f	{"currency":"AUD","track":"channel","starts":"2026-05-01","accounts":{"goods":"200","returns":"205","discount":"210","shipping":"215","fee":"404","dispute":"406","tender:*":"610","payout":"617","tax":"820","tip":"830","gift_card":"835","rounding":"860"}}	test	2027-01-01 23:12:25.566825+00
2	f	{"currency":"AUD","track":"channel","starts":"2026-05-01","accounts":{"goods":"200","returns":"205","discount":"210","shipping":"215","fee":"404","dispute":"406","tender:*":"610","payout":"617","tax":"820","tip":"831","gift_card":"835","rounding":"860"}}	test	2027-01-01 23:12:25.867683+00
\.

COPY countonce.closes (id, of_sample, through, commit_number, actor, at, note, figures, reopened_commit_number, reopened_by, reopened_at, reopened_note, doubts) FROM stdin;
1	f	2026-01-31	24	test	2027-01-01 23:12:24.143413+00	Signed	AUD 3 5500 500	\N	\N	\N	\N	{"1 file never loaded (source default)","1 file never loaded (source shop)","1 open finding (source stores)"}
\.

COPY countonce.conflicts (run_id, line, event_id, payload, valid, standing_run_id, standing_line, standing_payload) FROM stdin;
9	2	b	{"event_id":"b","order_id":"b","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"2","currency":"AUD"}	t	2	4	{"event_id":"b","order_id":"b","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"1000","currency":"AUD"}
11	2	keep	{"event_id":"keep","order_id":"keep","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"5","currency":"AUD"}	t	10	2	{"event_id":"keep","order_id":"keep","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"1000","currency":"AUD"}
12	2	keep	{"event_id":"keep","order_id":"keep","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"5","currency":"AUD"}	t	10	2	{"event_id":"keep","order_id":"keep","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"1000","currency":"AUD"}
14	2	take	{"event_id":"take","order_id":"take","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"5","currency":"AUD"}	t	13	2	{"event_id":"take","order_id":"take","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"1000","currency":"AUD"}
16	2	a	{"event_id":"a","order_id":"a","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"7","currency":"AUD"}	t	2	2	{"event_id":"a","order_id":"a","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"1000","currency":"AUD"}
\.

COPY countonce.decisions (id, source_id, kind, hash, event_id, reason, actor, at, note, run_id) FROM stdin;
1	1	fix	\\x7ab24c98f123d0fbe8ed0b8c260a08c2acd1c98522c479024eaf4fcbf744a732	mended	invalid_amount	test	2027-01-01 23:12:21.640295+00	\N	6
2	1	dismiss	\\x91a429510559402d35e7101bc19ec33271e088f7b6dd33ca86f4bee70377111e	dismissed	invalid_currency	test	2027-01-01 23:12:21.801787+00	A test order	\N
3	1	keep	\\xdc66d610d1950e83c315304ddf8d6bda18aaaf24d9abd252c39c82f92fe876fa	keep	payload_conflict	test	2027-01-01 23:12:22.172224+00	Asked	12
4	1	take	\\xea79c69151cc3ff4409f6bbe15ca14da7bf1de05a3cd21a0e5869c061f94cd3d	take	payload_conflict	test	2027-01-01 23:12:22.423244+00	Asked	15
5	7	dismiss	\\x3ab62e47af3d516da96249025a2ba59855d29a04b34ffa186e4087bd35dc7d51	6	negative_amount	test	2027-01-01 23:12:23.885939+00	Not sales	\N
6	7	dismiss	\\x597605d424ed8866585a930022f1474fb651915dcbfab546a9202719e2035180	5	invalid_amount	test	2027-01-01 23:12:23.885939+00	Not sales	\N
\.

COPY countonce.dismissed_runs (run_id, at, actor, note) FROM stdin;
32	2027-01-01 23:12:24.279588+00	test	Not an export
\.

COPY countonce.erased_values (hmac, length, hint, erased_at, is_complete) FROM stdin;
71d2203fa00e4cc8536ee2e458a61768a91785bd375559ea6cb6e1dc63a990e0	26	163659	2027-01-01 23:12:24.293351+00	t
\.

COPY countonce.export_postings (export_id, day, tracked_by, track, account, book_account, amount_cents) FROM stdin;
1	2026-05-01	channel	web	discount	210	400
1	2026-05-01	channel	web	fee	404	300
1	2026-05-01	channel	web	gift_card	835	-5000
1	2026-05-01	channel	web	goods	200	-9600
1	2026-05-01	channel	web	shipping	215	-800
1	2026-05-01	channel	web	tax	820	-1000
1	2026-05-01	channel	web	tender:card	610	16200
1	2026-05-01	channel	web	tip	830	-500
1	2026-05-04	channel	web	fee	404	100
1	2026-05-04	channel	web	gift_card	835	3000
1	2026-05-04	channel	web	goods	200	-5000
1	2026-05-04	channel	web	payout	617	16200
1	2026-05-04	channel	web	tax	820	-500
1	2026-05-04	channel	web	tender:card	610	-14100
1	2026-05-04	channel	web	tender:cash	610	300
1	2026-05-05	channel	web	fee	404	100
1	2026-05-05	channel	web	goods	200	-5399
1	2026-05-05	channel	web	payout	617	2100
1	2026-05-05	channel	web	tax	820	-540
1	2026-05-05	channel	web	tender:card	610	2200
1	2026-05-05	channel	web	tender:cash	610	1539
1	2026-05-06	channel	web	payout	617	4300
1	2026-05-06	channel	web	tender:card	610	-4300
2	2026-05-20	channel	web	dispute	406	2200
2	2026-05-20	channel	web	fee	404	1500
2	2026-05-20	channel	web	tender:card	610	-3700
3	2026-05-01	channel	web	tip	830	500
3	2026-05-01	channel	web	tip	831	-500
3	2026-05-04	channel	web	goods	200	-1000
3	2026-05-04	channel	web	tax	820	-100
3	2026-05-04	channel	web	tender:cash	610	1100
3	2026-05-20	channel	web	dispute	406	2200
3	2026-05-20	channel	web	fee	404	1500
3	2026-05-20	channel	web	tender:card	610	-3700
\.

COPY countonce.exports (id, of_sample, number, through, books_id, commit_number, counted, posting, format, lines, digest, actor, at, voided_by, voided_at, voided_note) FROM stdin;
1	f	1	2026-05-10	1	30	{1,3,4,5,6,7,8,9}	{1,3,4,5,6,7,8,9,10,11}	xero	21	a3214399170a5d32f92b51ea4f5c84d2412009be2207838cf407d451fb343bb7	test	2027-01-01 23:12:25.643113+00	\N	\N	\N
2	f	2	2026-05-31	1	30	{1,3,4,5,6,7,8,9}	{1,3,4,5,6,7,8,9,10,11}	\N	3	c6a86452b2a7dd89655e2fc720f4b3bc0e0c11e021d9363bf40fedeb257dded3	test	2027-01-01 23:12:25.716373+00	test	2027-01-01 23:12:25.724925+00	Never imported
3	f	3	2026-05-31	2	31	{1,3,4,5,6,7,8,9}	{1,3,4,5,6,7,8,9,10,11}	beancount	8	1a098339bfe1b80767d767f12b30fb03d321d10542388716ba2be97f18b36dd3	test	2027-01-01 23:12:25.941946+00	\N	\N	\N
\.

COPY countonce.facts_1 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, components, refunds, dimensions, parts, reference, sequence, has_refunds, statement) FROM stdin;
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	pruned	pruned	web	AUD	f	\N	\N	\N	\N	\N	\N	f	\N
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	b	b	web	AUD	f	\N	\N	\N	\N	\N	\N	f	\N
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	9999999999999	1	2026-03-01	placed	c	c	店	JPY	f	\N	\N	\N	\N	\N	\N	f	\N
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	9999999999999	1	2026-03-01	placed	d	d	店	JPY	f	\N	\N	\N	\N	\N	\N	f	\N
2026-03-02 10:00:00+00	2026-03-05 00:00:00.000001+00	0	1000	1	2026-03-02	placed	a2	a	web	AUD	f	\N	\N	\N	\N	\N	\N	f	\N
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	12	1	2026-03-01	placed	mended	mended	web	AUD	f	\N	\N	\N	\N	\N	\N	f	\N
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	keep	keep	web	AUD	f	\N	\N	\N	\N	\N	\N	f	\N
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	beside-keep	beside-keep	web	AUD	f	\N	\N	\N	\N	\N	\N	f	\N
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	beside-take	beside-take	web	AUD	f	\N	\N	\N	\N	\N	\N	f	\N
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	5	1	2026-03-01	placed	take	take	web	AUD	f	\N	\N	\N	\N	\N	\N	f	\N
\.

COPY countonce.facts_10 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, components, refunds, dimensions, parts, reference, sequence, has_refunds, statement) FROM stdin;
2026-05-01 00:00:00+00	\N	1	16500	10	2026-05-01	completed	1#1	1	web	AUD	f	{"tender:card": "16500"}	\N	\N	\N	\N	\N	f	{"payout": "a", "tender": "tender:card", "fee_cents": "300", "payout_day": "2026-05-04"}
2026-05-04 00:00:00+00	\N	1	2200	10	2026-05-04	completed	2#1	2	web	AUD	f	{"tender:card": "2200"}	\N	\N	\N	\N	\N	f	{"payout": "b", "tender": "tender:card", "fee_cents": "100", "payout_day": "2026-05-05"}
2026-05-05 00:00:00+00	\N	1	4400	10	2026-05-05	completed	3#1	3	web	AUD	f	{"tender:card": "4400"}	\N	\N	\N	\N	\N	f	{"payout": "c", "tender": "tender:card", "fee_cents": "100", "payout_day": "2026-05-06"}
2026-05-20 00:00:00+00	\N	0	-2200	10	2026-05-20	posted	5#0	5	web	AUD	f	\N	\N	\N	\N	\N	\N	f	{"type": "dispute", "tender": "tender:card", "fee_cents": "1500"}
\.

COPY countonce.facts_11 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, components, refunds, dimensions, parts, reference, sequence, has_refunds, statement) FROM stdin;
2026-05-04 00:00:00+00	\N	0	16200	11	2026-05-04	completed	first	first	web	AUD	f	\N	\N	\N	\N	\N	\N	f	\N
2026-05-29 00:00:00+00	\N	0	-9000	11	2026-05-29	completed	rent	rent	web	AUD	f	\N	\N	\N	\N	\N	\N	t	\N
2026-05-05 00:00:00+00	\N	0	2000	11	2026-05-05	completed	short	short	web	AUD	f	\N	\N	\N	\N	\N	\N	f	\N
\.

COPY countonce.facts_2 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, components, refunds, dimensions, parts, reference, sequence, has_refunds, statement) FROM stdin;
\.

COPY countonce.facts_3 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, components, refunds, dimensions, parts, reference, sequence, has_refunds, statement) FROM stdin;
2026-03-01 20:00:00+00	2026-03-05 00:00:00.000001+00	0	1000	3	2026-03-02	placed	evening	evening	web	AUD	f	\N	\N	\N	\N	\N	\N	f	\N
\.

COPY countonce.facts_4 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, components, refunds, dimensions, parts, reference, sequence, has_refunds, statement) FROM stdin;
2026-03-01 00:00:00+00	2026-03-03 00:00:00+00	0	300	4	2026-03-01	completed	ch_1@2026-03-03T00:00:00Z	ch_1	stripe	USD	f	{"tender:stripe": "300"}	\N	\N	\N	\N	\N	f	\N
\.

COPY countonce.facts_5 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, components, refunds, dimensions, parts, reference, sequence, has_refunds, statement) FROM stdin;
2026-03-01 00:00:00+00	\N	0	375	5	2026-03-01	placed	1	1	till	EUR	f	\N	\N	\N	\N	\N	\N	f	\N
2026-03-01 00:00:00+00	\N	0	400	5	2026-03-01	placed	2	2	till	EUR	f	\N	\N	\N	\N	\N	\N	f	\N
\.

COPY countonce.facts_6 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, components, refunds, dimensions, parts, reference, sequence, has_refunds, statement) FROM stdin;
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	6	2026-03-01	placed	swept	swept	web	AUD	f	\N	\N	\N	\N	\N	\N	f	\N
\.

COPY countonce.facts_7 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, components, refunds, dimensions, parts, reference, sequence, has_refunds, statement) FROM stdin;
2026-01-05 00:00:00+00	\N	0	1100	7	2026-01-05	completed	1	1	web	AUD	f	{"tax": "100"}	\N	{"store":"bondi"}	\N	\N	1	f	\N
2026-01-05 00:00:00+00	\N	0	1100	7	2026-01-05	completed	2	2	web	AUD	f	{"tax": "200"}	[{"amount_cents":"1100"}]	{"store":"noosa"}	\N	\N	2	t	\N
2026-01-06 00:00:00+00	\N	0	3300	7	2026-01-06	completed	4	4	web	AUD	f	{"tax": "300"}	\N	{"store":"bondi"}	\N	\N	4	f	\N
2026-01-07 00:00:00+00	\N	0	4400	7	2026-01-07	completed	7	7	web	AUD	f	{"tax": "400"}	\N	{"store":"bondi"}	\N	\N	7	f	\N
\.

COPY countonce.facts_8 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, components, refunds, dimensions, parts, reference, sequence, has_refunds, statement) FROM stdin;
2026-03-02 10:00:00+00	2026-03-02 10:00:00+00	1772445600200000000	10000	8	2026-03-02	completed	1#1772445600200000000@2026-03-02T10:00:00Z	1	web	AUD	f	\N	\N	{"product":"","tax_rate":""}	\N	#1	\N	f	\N
\.

COPY countonce.facts_9 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, components, refunds, dimensions, parts, reference, sequence, has_refunds, statement) FROM stdin;
2026-05-01 00:00:00+00	\N	0	16500	9	2026-05-01	completed	1	1	web	AUD	f	{"tax": "1000", "tip": "500", "discount": "-400", "shipping": "800", "gift_card": "5000", "tender:card": "16500"}	\N	\N	\N	\N	\N	f	\N
2026-05-04 00:00:00+00	\N	0	5500	9	2026-05-04	completed	2	2	web	AUD	f	{"tax": "500", "tender:card": "2200", "tender:cash": "300", "tender:gift_card": "3000"}	\N	\N	\N	\N	\N	f	\N
2026-05-05 00:00:00+00	\N	0	4400	9	2026-05-05	completed	3	3	web	AUD	f	{"tax": "400", "tender:card": "4400"}	\N	\N	\N	\N	\N	f	\N
2026-05-05 00:00:00+00	\N	0	1001	9	2026-05-05	completed	4	4	web	USD	f	{"tax": "91", "tender:cash": "1001"}	\N	\N	\N	\N	\N	f	\N
2026-05-04 00:00:00+00	\N	0	1100	9	2026-05-04	completed	6	6	web	AUD	f	{"tax": "100", "tender:cash": "1100"}	\N	\N	\N	\N	\N	f	\N
2026-05-05 00:00:00+00	\N	0	3300	9	2026-05-05	completed	7	7	web	AUD	f	{"tax": "300", "tender:cash": "3300"}	\N	\N	\N	\N	\N	f	\N
\.

COPY countonce.file_chunks (file_id, "position", first_line, packed, crc32) FROM stdin;
2	0	1	\\x8bda000080aaaaaaeaff6ea7332b00ab1a8001b8dd1cc04f7ef283f9c1ed6220a62a006e00e66a06ba98839f4e7ebafbedee36bbd64a3dfa58c3f008730cc30803c047b6e18e53b0c0410f8d655a02b6143415ed344c5250f720a5f2cd43535eb608ff941875452e526a86bcb61acbe435960c5f53d2e83f8d40e0e83ac3d6d00e963dd993231c5d67d81adac1ba9e3fda8fc05b67ecab780db02471be5f1ac18c2766cc1ce1e13dc2fff725710a5370bd3d9a80b0f78301	1151160770
3	0	1	\\x0b71000080aaaaaaeaff6ea733ab03ab18b81df4e6007e389a5fec6220a62a00ee00e66a06ba9883ebe45e5bb1e472bc602018069860e031749c0ad96297e5b67e128e92ac84982caddad0cfa42dfacfcb4afd1c19f1ad39db8edab4f50afd1e3db7355a6e15b1976239fe870d1b8432398e8e7ef60c6420170865721c1dfdec2570c365017eb6e1dc355a822789c7eb39a8402f49e114bacf64eb40de68a0c7d503	134488987
4	0	1	\\x0b07806e6f742c6f72646572730a312c320a03	-1524525302
5	0	1	\\x0b50000080aaaaaaeaff6ea7332b80a81a801dece6007e389a5fec62a0aec2006e00a66206ba98bb3be5dab7037b1820866184c1019c7804deb4b6ed8ab3288bbca36eb1a15f1a9bdefacd52f7d3903ed18c076a8bad57c47c766b5ba2b58ad44ba1a5ff90694a45a6291541c2e46474e2172fb3c82cb22248989c8c4efce2c32c0fe50a7cf9c675c444850f3f3c5ecf61	-1004098333
6	0	1	\\x0ba9000080aaaaaaeaffee9793829d2200c40254c52cdccce216007138465ce262a02a2a0aae0066a206bab85b9ccf7188e3317471d4bdca390e0788619860221838e070a03d69fefffde33b4b5da387943de7101dfbd5566887b735eaf59d738949806e56843728d5d656c0eea9495d89a516a096330bfd00a5263509f17ae4e436dea1cd2ec4f3b2b378f6606d428dd75e0fbd369f46bf69117ec35080f80a1eece0d82cb10783f0fef501dd8bf281ea3a8367d7a95894a4aaac7adcd2c64adaee38ab14d41e2565d524d6a29e88a596e7970e423c7bb345e17eb20e475ae66070f03a389ed96b37135eb5d533a1256f68995f11699c168d23db300672611a473b0d7819	1910462499
7	0	1	\\x8b55000080aaaaaaeaff6ea7331b80a83a801ffce6007e340007584e7e51505711005700335103155173709d5c6b95728ec703e2f19860b031e6b8621939443d5546eb2c3d5a09a7ec183b67cffc3aa45b6d8af2cdaab2c23cfb30e4ad0df55444dd5046efa2e53f71b5ad9a09a3c6458ae7994e338557a00b29f8c6b110a93b7ef2c1bee6228c4044b8dd97e5fa784e03	-723345900
8	0	1	\\x8b4d000080aaaaaaeaff6ea7332b00ab1a801dece6007e389a5fec62a0ae2a006e00e6a20aaaa2e6e04eb9f6edc01e06886118617000271e416e513bce8cd2b2347927f98886517334bde55b5a3f8b227da2aa5ce8166d74c46f196a4712b58e345a134dffa95451942a8ac0b038ce8e7ef35cc995dc111816c7d9d16f3eac7ce876e0276f5ca51b3c493c5ecf69	1701493875
9	0	1	\\x0b4a000080aaaaaaeaff6ea7332b80a81a801df4e6007e389a5deca220aa2a006e00e66206aaa2e6e04eb9f6edc01e06886118617000271e411e514b47c5d5aa34792735b161dc954d6ff391d68f4b513eac2a27bab18d0efe5e432d1551eb28a335d1f29f32320285c5d1ecc8af9e225124da11282c8e66477ef521d243b5033fc9b84f2e5211f0daded3	-775946913
10	0	1	\\x8b4e000080aaaaaaeaff6ea7332b00ab1a801dece6007e389a5fec62a0ae2a006e60e6620aaaa2e6e04eb9f6edc01e06886118617000271e416e51dbf68cab66a9f24ef2160dbde4687acbb7d4b65f8af489aa72a259b4de10bf5757db92a835a45eab68fa0f8748c12152101826c7d1d12f9e3339932b02c3e4383afac587990fed0afce48d72c624199e241eafe730	1106643103
11	0	1	\\x8b78000080aaaaaaeaff6ea7332b80a81ab81dec66007638ba5dec62a0a6ca006e60e6620a9b39b84eee6b0bd88f37bc46a9860126186c8c39be052e7ca8753b22ee1c992527c6cd57b4147dd5f8fc3097e356848f57e585527d6d05fe7b37ad5ba0d682d072a6867f7792092799e0c40d467a23f66d651419455638718391de887d5b37ca87d30afcb8235d3e30e2856999bb9de58834670bc51bba6e4504d3327703	-1588056634
12	0	1	\\x8b4e000080aaaaaaeaff6ea7332b00ab1a801dece6007e389a5fec6220ae2a006e60e6aa06aaa2e6e04eb9f6edc01e06886118617000271e416fcdb6ed09a526adf24ed326867e2531bde55b6bdb4b46fc48ce7aa299586f906fe9d9b6a8d91a62af5573fc0f2687c2e4500486c97174f48be74ccee48ac030398e8e7ef161e643bb023f7de33a256a822789c7eb390c	877014572
13	0	1	\\x8b78000080aaaaaaeaff6ea7332b00ab1ab81dec66007638ba5dec6220a62a006e60e66a06aa62e6e03ab96a0bd88f37bc46a9860126186c8c39be052efa68b6654b384bd22239695ac4705f494ce3f3a3a56e6746fc48ce7aa09ad85d21dff3ceb644cd5611ef5234c77f63b22b4c764560e81c5b47fff6ecc99e9c11183ac7d6d1bf7de8f9d965067ebae23a246ac20bc33436abd62da90b7af186ae7a9218a6b119	-1145462822
14	0	1	\\x0b4a000080aaaaaaeaff6ea7332b80a81a803980de1cc00e47f38b5d14c45505c00dc05cd44055d41cdc29d7be1dd8c300310c230c0ee0c423c82d6ae928a8ad48937752121bc655d8f4366f69fda88afc615539d18d6d74f0b70eb59445ad238fd644f37f62300285c5d1ecc86f9e225124da11282c8e66477ef321d243b5033f79e33a394bc103cfd73a0d	-905889085
15	0	1	\\x8b7d000080aaaaaaeaff6ea7b32800ab1a801dec660076389a5dfc62a0a6ca006e00e66a06a262eaee3ab9d54a3dc7e305c3c4520dc30c838db1c6d7c0858dc5b623cba5990a3e316fd1e4b97334d4178d5a8fab487ac752784ab5684f95f8b99e625b62b12ae9516549ff4ed9a8c62cca46356609088343efe0178f111881970484c1a177f08b0f2370c84dbedce53e6362160f40a675eea2966e8f59446c88979f4cebdc0d	225874406
16	0	1	\\x0b55000080aaaaaaeaff6ea7339b83a83ab81fece60076389a5deca220ae2a60ae00e6a206aaa2e6e03ab9d70ad8c3631806826118608e31e6980d2e72895ac809a526a9c12749810dfd4c6c517f2fa92d1745fcb0aa1c68c6d61bf85bba5a88a2d6107bada2f13f1ca3b2eef0b679f2cf91ee23b9c5d34482dce007e36369a527a21b11ce6e037ef2c679709404474478adf330	-1557448139
18	0	1	\\x8b2c8069642c4372656174656420646174652028555443292c416d6f756e742c416d6f756e7420526566756e6465642c43757272656e63792c5374617475730a63685f312c323032362d30332d30312c322c302c7573642c506169640a03	-1445005602
19	0	1	\\x8b2c8069642c4372656174656420646174652028555443292c416d6f756e742c416d6f756e7420526566756e6465642c43757272656e63792c5374617475730a63685f312c323032362d30332d30312c332c302c7573642c506169640a03	1950887771
20	0	1	\\x8b1f8049642c4461792c546f74616c0a312c323032362d30332d30312c312e35300a322c323032362d30332d30312c340a312c323032362d30332d30312c322e32350a03	-1687512727
21	0	1	\\x8b4f000080aaaaaaeaff6ea7331b80a83a801ffce6007e38ba5ffca220aeca006e00e6a20aaaa266e03ab9f6957a8ec703e2f19860b003d6b844e041f3b415d45ed8651c4b52c76c455df171b08fad1af257cdb863b8fa1cd05f9de629d37c20cfde69f9bf8c93cdd190a2c4eb2a9755c233c84da2f4c6b118e91b4e7ed076cd2c082282fbebb10c	-1834940474
22	0	1	\\x0b07806e6f742c6f72646572730a332c340a03	1500706823
24	0	1	\\x0b2380526563656970742c5768656e2c53746f72652c546f74616c2c5461782c526566756e6465642c456d61696c0a372c323032362d30312d30372c626f6e64692c34342c342c302c0a03	1910363881
25	0	1	\\x0b07806e6f742c6f72646572730a352c360a03	1311753561
23	0	1	\\x0bec010080aaaaaaea3fcf7e3905f0591d4097c5548f0910a704c8436400e4c1c00eaa2aa2ee06606e1660660ee00e0606fdd7edcdd5cc576d92d45f33b57818e0019efe9cc230308e290c74ce1eaf46b26508dff0ab2ecf795fe6ca1fbce68de9a32e3feffec0b63cd7ca7ff38391b0edcbca1bcee1222f07ee9c8957a41e5f5c79fcd921f0ffce3304feedcbca10f85ef63c41e03bbf20f0c5ed391313043e1f799c309c970375999e8f7943eabd16eba77166242dd044f9df4807767eed7ff88d045f4b6c55327947d917dfd556b3cbd9ab909d37c55368e4997c336449856063b3b144f6b2b2ee1a0436ced386d41f5839d338df90e083d21cd838df55136d86c03d6f7724586dd8ab52892587eaacea64a9916a504ddaa0c8710b5a462ed1288ea6b332281d6556ae59abaa81008d37de7624b4aeb692a9042d4996d6c9a85554525190ac5c577d2cecb2f2ba6bac9dd4d6185b485715bcf32d689ce2c0ca99c6f986044b2dcb904da3ce05193a08dcf3760ffe26dc1d0488eb484cbfdf48fd700a549ea639e8111404b4d4fe2ad5553a089465a611024a5dd4414042a05f87d2060ce76549468c53a09969f3b26cb9a0b56a375b260b2c8165820f129811caa78324071ce1e47b1b76609fb80e81977638d5e3094bb27efb82ebab83808480840086f332	1189598802
26	0	1	\\x0b59000080aaaaaaeaffee9723fb55cd41541dc00f7273003f1cdd2f7e51105715075000333505555170707070d880db65f671601c031c36c63c4384fafe5032d83b54d9148ca38743ea2aa6398a8111285c163a2f14ee9e9888899e70982d4b67acef52a5a6226b1c263607184d4a5e1198bd6b4d5f30ae8f1b1c6c375963eb253d11f3442722388c7df6a4b1caa6607cf485ff61	-586749324
27	0	1	\\x0b59000080aaaaaaeaffee9723fb55cd814d1dc00f7273003f1cdd2f7e51105715075000333505355570707070d880db65f671601c031c36c63c4384fafe9013c43b145d0d82a387436ca6dd52d00e81a7bf4c3c4ff4f799420af984c3a8493b637de7a225665dc2deb58f1d82aa39ad088cd6acc42f04d7c70d0e7debba84da727c22369327120efb365ab4507435083ef6c2ff30	-1943503255
28	0	1	\\x0b6a000080aaaaaaeaffaea7339981889aa883fbd1c1ecee0eee66ee67057335300370303350330370d7e16d92f21d8761188661401886878d31c78c107f3c529fa675e73da699fac839cdfd9f76d9e39736feb80d03f765db69a7953ae6cfc6c33575dc465ecbd18f293bc58b3f15120a51ae5d839e022a1867024170089c4f4d062b040283e93d1595b8aa32059866186c66e02c7936ddb341a51445ca8b02804a298a1b	-764762673
29	0	1	\\x0b59000080aaaaaaeaffaea73329808a98aa1e8e76363030003f8b9b09802b80819b0298dac174720bfa81253886173c1026181cc099c0ffeabbb73ef8fcfccff67667bb869dccee2cf65ecf60b176044193d6984a4cc26da723b530610dce4105c558a18af04d700993e07c9133c20e5c43a14f9a38dadd9fe14455a44018	-2128250615
30	0	1	\\x8b2780526563656970742c5768656e2c546f74616c0a66697273742c323032362d30352d30342c3136320a73686f72742c323032362d30352d30352c32300a72656e742c323032362d30352d32392c2d39300a03	1794137735
31	0	1	\\x8b3180526563656970742c5768656e2c43757272656e63792c546f74616c2c5461782c4f66662c506f73742c5469702c43617264732c436172642c436173682c566f75636865720a362c323032362d30352d30342c4155442c31312c312c2c2c2c2c2c31312c0a03	1634828489
32	0	1	\\x8b3180526563656970742c5768656e2c43757272656e63792c546f74616c2c5461782c4f66662c506f73742c5469702c43617264732c436172642c436173682c566f75636865720a372c323032362d30352d30352c4155442c33332c332c2c2c2c2c2c33332c0a03	2049083292
33	0	1	\\x8b53000080aaaaaaeaff6ea7332b80a83a801ffce6007638ba5ffca2a0aeca006e00e66206a2a2eae03ab9d62ae51c8f07c4e331c16063cc71c5329c54cf5bc3618d16add872718cb315cffc9ab4be1d8afa29aadcd1bdf8e828df63a8e74af58e3acca8f5bf28272dd850d4b824e91ae412243ea2dc44c1178e8544ddf0e31be75e2a1ba288e0fe5c9701	-484992875
\.

COPY countonce.files (id, sha256, size, stored_at, pruned_at, erased_sha256, erased_size) FROM stdin;
1	fca1c0e410211cd9a49f9e7868908ec0f306e917f5f21111aef5b1295f85805c	162	2026-12-30 23:12:20.99261+00	2027-01-01 23:12:21.20242+00	\N	\N
2	6bac5115f6d140f03a7ad9a3db249e9237ccf77bfecdeb0686f11424834e95e5	438	2027-01-01 23:12:21.228259+00	\N	\N	\N
3	ebe04b4a63613de155562ee22860db487194453196a77039337ffe664d00e22b	227	2027-01-01 23:12:21.334334+00	\N	\N	\N
4	760f90195a2f344ea075e4a5179c5d2335691fc81b24ba07ca5f9f64f3f95443	15	2027-01-01 23:12:21.451067+00	\N	\N	\N
5	0bf05d1662167409c400c77a11f8ab7ddae7a3a9dcc94563adfa396aeb5cf161	161	2027-01-01 23:12:21.496981+00	\N	\N	\N
6	5f3966e566a478e213fc75692c452e0c5c81fe36902044b28a49dee0f82c5c79	339	2027-01-01 23:12:21.606659+00	\N	\N	\N
7	360d822587e3c0c6a3b31b0c3e4af7a9584413d24a710dcef671194db889b76a	172	2027-01-01 23:12:21.711982+00	\N	\N	\N
8	cf48171eb904a1719b879da31d1895cc38faabdfab5be3d4f3e37969aed542c5	156	2027-01-01 23:12:21.811278+00	\N	\N	\N
9	0a2accc45d1dfcf455241f27b2ae9177d9c0ecd50e6dc47bc78d62b0cc037e2e	149	2027-01-01 23:12:21.892657+00	\N	\N	\N
10	80443eb5c6e530ac58784125db09c080c2a7b69336a5c896439338a890c1f656	158	2027-01-01 23:12:21.970042+00	\N	\N	\N
11	93932f2caa9f762263d20cb3a98584d564b5bd5b275bd4dfe916610968a79682	242	2027-01-01 23:12:22.088819+00	\N	\N	\N
12	27e2b1820aef644efe0b16acadad0c1d0099573dd8130eb46457648b64afad2f	158	2027-01-01 23:12:22.259719+00	\N	\N	\N
13	0d4cfddc9caa4788012731f9a4736851a2b97f995648386c0869cc844da0f786	242	2027-01-01 23:12:22.353291+00	\N	\N	\N
14	b61fc928418a8c01c95690195b54b63a1af9e58aa4dafd99010325161c258968	149	2027-01-01 23:12:22.508239+00	\N	\N	\N
15	24588b5aebd9c6e5c1e7a2d8129c6bc69d2e309e7ff7514a35a3119d75b3f552	252	2027-01-01 23:12:22.548575+00	\N	\N	\N
16	ca1e73afd7a61f833da502a0c388d3eedcc9a62e9f295f7a83531fa762081ba5	171	2027-01-01 23:12:23.065603+00	\N	\N	\N
18	ed9f3f6492cc4d01932b4bee05f871a5bd4c3506d04eaecaf58425d3e7072807	90	2027-01-01 23:12:23.190792+00	\N	\N	\N
19	70a1d8874c4555308e776f89ab1be2c2976402c7b5c534055ec56c707c070c53	90	2027-01-01 23:12:23.292694+00	\N	\N	\N
20	61ef841c9f456d6f67091f4eaf7e59f19067d283609c0a5ebbe8788d3155cd6b	64	2027-01-01 23:12:23.42531+00	\N	\N	\N
21	259e31535f0573e9d3b865ca59a8a86bd1c289cb474a40622f1f18bcc1151d3e	160	2027-01-01 23:12:23.573504+00	\N	\N	\N
22	3b35d24f6dc91543fcb76ba22e3aa716c32a21a90903ac42d39d2ffe26ccc616	15	2027-01-01 23:12:23.676252+00	\N	\N	\N
24	f28977201b182f22ef582eb8176a0f0a4d132f6a6a5e23d1ab2503a8b5a64ae7	71	2027-01-01 23:12:24.157725+00	\N	\N	\N
25	d5066b5bd0312a9510056022e4e178affbe2c6555f10445d5580313f0c4cb074	15	2027-01-01 23:12:24.255153+00	\N	\N	\N
23	d882a788138ec6a9abc97e8ed6ae4d98cdd9065d3d6055d1a62c9a87a79c4ebc	204	2027-01-01 23:12:23.752704+00	\N	c001155302988bc77d5e7fcd3b8d57b3102010eb2f0c865b70bae8aaf16b5a50	985
26	8669234b89186e8573a3cb27eae07c8d4b9f28d3902253645adeef5dd8270526	179	2027-01-01 23:12:24.790973+00	\N	\N	\N
27	39945b16d829586724af1800e2e3b071ed56085ab38a6a255909bc61312239a7	179	2027-01-01 23:12:24.922237+00	\N	\N	\N
28	566e472f5c2a84ba63c6a45e0374802178353e89bd6fe50d06bfb37216b7d399	213	2027-01-01 23:12:24.970357+00	\N	\N	\N
29	21e3124342dc922ba23595cbc3c08015dd7742c53ac328a9317476d4fb79fc3d	179	2027-01-01 23:12:25.124969+00	\N	\N	\N
30	34d5618e11de5b23f984c47565b360b7cb9d829d37e6525ddfcdd7bf361774fe	80	2027-01-01 23:12:25.346818+00	\N	\N	\N
31	fbd46c0f84948ff54e95d1923a806a5ab98344664f83072402b6d7a6fd08d2cd	100	2027-01-01 23:12:25.730971+00	\N	\N	\N
32	aa8f46a0a4d338fb7b9cad32f7c7655d2642f3e7a51a6bb9fdeb1ae6eff7b9e0	100	2027-01-01 23:12:25.956423+00	\N	\N	\N
33	60ef3ce350d20da1925b5cb54278b67345f97025e734304d2f5acacf323aa585	168	2027-01-01 23:12:26.094619+00	\N	\N	\N
\.

COPY countonce.filtered_decisions (source_id, file_id, line, decision_id, text_key, reason) FROM stdin;
7	23	5	6	\\xe6c9e5080de9c06fe00467afdac646b42e6fd55f542165cee95e6b01f655ebf8	invalid_amount
\.

COPY countonce.fix_lines (id, source_id, file_id, line, decision_id, event_id, lapsed) FROM stdin;
1	1	6	2	1	mended	f
\.

COPY countonce.held_events (problem_id, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, details, components, refunds, dimensions, parts, reference, sequence, statement) FROM stdin;
4	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	2	1	2026-03-01	placed	b	b	web	AUD	\N	\N	\N	\N	\N	\N	\N	\N
5	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	5	1	2026-03-01	placed	keep	keep	web	AUD	\N	\N	\N	\N	\N	\N	\N	\N
6	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	take	take	web	AUD	\N	\N	\N	\N	\N	\N	\N	\N
\.

COPY countonce.inbox_files (source_id, location, signature, size, modified_at, noticed_at, state, listed_in_sweep, tried_in_sweep, failures, source_version, run_id, problem) FROM stdin;
6	/srv/orders/good.csv	160 1798841543529000000 1798845143528611364	160	2027-01-01 22:12:23.529+00	2027-01-01 23:12:23.560798+00	loaded	1	1	0	1	26	\N
6	/srv/orders/stuck.csv	15 1798841543529999000 1798845143528611364	15	2027-01-01 22:12:23.529+00	2027-01-01 23:12:23.560798+00	stuck	1	1	0	1	27	\N
\.

COPY countonce.inboxes (source_id, paused_at, sweep, sweep_started_at, sweep_ended_at, problem, sweep_asked_at) FROM stdin;
6	\N	1	2027-01-01 23:12:23.556475+00	2027-01-01 23:12:23.719819+00	\N	\N
\.

COPY countonce.installation (singleton, id, last_commit_number, erasure_key, reread_rules) FROM stdin;
t	e5ebd721-e09f-4bdb-b306-306df1d314cd	32	9880e662-7ac2-42ea-9169-f854edce21dd	3+2026f
\.

COPY countonce.jobs (id, created_at, request, outcome) FROM stdin;
97b98137-44c2-449f-8328-0ae11e6ea0b0	2027-01-01 23:12:24.428083+00	\\xff0f6f22096f7065726174696f6e220676657269667922056163746f726f22046e616d652204746573742204726f6c65220561646d696e220466726f6d307b037b02	\\xff0f6f2206726573756c74410e6f2205636865636b22066c65646765722207636865636b656449362209646966666572696e67490022086578616d706c657341002400007b046f2205636865636b220472756e732207636865636b656449402209646966666572696e67490022086578616d706c657361004000007b046f2205636865636b220566616374732207636865636b656449262209646966666572696e67490022086578616d706c657361004000007b046f2205636865636b220667726f7570732207636865636b656449142209646966666572696e67490022086578616d706c657361004000007b046f2205636865636b220a73746174656d656e74732207636865636b656449002209646966666572696e67490022086578616d706c657361004000007b046f2205636865636b2207686973746f72792207636865636b656449382209646966666572696e67490022086578616d706c657361004000007b046f2205636865636b2207656e74726965732207636865636b656449022209646966666572696e67490022086578616d706c657341002400007b046f2205636865636b22067265706f72742207636865636b6564495c2209646966666572696e67490022086578616d706c657361004000007b046f2205636865636b2207706572696f64732207636865636b656449022209646966666572696e67490022086578616d706c657361004000007b046f2205636865636b220a71756172616e74696e652207636865636b6564491a2209646966666572696e67490022086578616d706c657361004000007b046f2205636865636b220566696c65732207636865636b6564492e2209646966666572696e67490022086578616d706c657341002400007b046f2205636865636b2206636f756e74732207636865636b6564491a2209646966666572696e67490022086578616d706c657361004000007b046f2205636865636b22076578706f7274732207636865636b656449002209646966666572696e67490022086578616d706c657361004000007b046f2205636865636b2205626f6f6b732207636865636b656449002209646966666572696e67490022086578616d706c657341002400007b0424000e7b01
\.

COPY countonce.keys (name, role, sha256, created_at, last_used_at) FROM stdin;
recorded	viewer	129d2c32c50bf8881c04c96c676ceeba7d099dcca8923555f15d9a4539148021	2027-01-01 23:12:24.72796+00	\N
\.

COPY countonce.late_entries (id, run_id, close_id, times, source_id, day, channel, currency, order_id, kind, amount_cents, components, dimensions, parts) FROM stdin;
1	31	1	1	7	2026-01-07	web	AUD	7	sale	4400	{"tax": "400"}	{"store":"bondi"}	\N
\.

COPY countonce.ledger_1 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, components, refunds, dimensions, parts, reference, sequence, statement) FROM stdin;
1	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	pruned	pruned	web	AUD	\\xb8208129563b150d0f6ba446d8377d2703ce47e000dc14644ee9a5ba65fb0bee	\N	\N	\N	\N	\N	\N	\N	\N
2	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	a	a	web	AUD	\\xebceb417280f1878b75f696c5f3507b8077dfdebd8432638f6c7297c17899037	\N	\N	\N	\N	\N	\N	\N	\N
2	4	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	b	b	web	AUD	\\x06458ff7561372f310777f23f6612da5911ffb23965b02b572d2d67e224dc9ee	\N	\N	\N	\N	\N	\N	\N	\N
2	5	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	9999999999999	1	2026-03-01	placed	c	c	店	JPY	\\x26c6e6f6e6f1f8693b810588cd7d7dfc3aab6aa3a54f0525d498d98feb561467	\N	\N	\N	\N	\N	\N	\N	\N
2	6	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	9999999999999	1	2026-03-01	placed	d	d	店	JPY	\\x2f3b67a71628ce21fc607d1d2e102fda7f33a4d09395598a0803d032a0cde82b	\N	\N	\N	\N	\N	\N	\N	\N
3	3	2026-03-02 10:00:00+00	2026-03-05 00:00:00.000001+00	0	1000	1	2026-03-02	placed	a2	a	web	AUD	\\x68a835220b8f484d4aa5be79f591c66c5ea3e93a19cd0d303be2db1a9cde91ac	\N	\N	\N	\N	\N	\N	\N	\N
6	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	12	1	2026-03-01	placed	mended	mended	web	AUD	\\xf8a8619abffff10a72f7205a67fee881bb8fab21f24e1e6a9ef3930a998de6bb	\N	\N	\N	\N	\N	\N	\N	\N
10	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	keep	keep	web	AUD	\\x792fc07fd12b27253e218255838f0c7529a13ecef4cc95f465628aee36d485cb	\N	\N	\N	\N	\N	\N	\N	\N
12	3	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	beside-keep	beside-keep	web	AUD	\\xdd72c59df03aa2d1d58e83bf1c73ac7ff4c643a770f43ba0df88e58fac8a9962	\N	\N	\N	\N	\N	\N	\N	\N
15	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	5	1	2026-03-01	placed	take	take	web	AUD	\\x9a728b7035a685c1b254b1a1b43d2231bd6d201edba583ab8fc6ecc80453df12	\N	\N	\N	\N	\N	\N	\N	\N
15	3	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	beside-take	beside-take	web	AUD	\\x306aa7344e3fadcc9ca97f35127ecd750386178065629bfc7ebb084ed1a24747	\N	\N	\N	\N	\N	\N	\N	\N
\.

COPY countonce.ledger_10 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, components, refunds, dimensions, parts, reference, sequence, statement) FROM stdin;
35	2	2026-05-01 00:00:00+00	\N	1	16500	10	2026-05-01	completed	1#1	1	web	AUD	\\x027e465bfc6c5587167a8f00dba4b6955bef122367e30e92950bd54eee366ad9	{"amounts":{"total":"165"}}	{"tender:card": "16500"}	\N	\N	\N	\N	\N	{"payout": "a", "tender": "tender:card", "fee_cents": "300", "payout_day": "2026-05-04"}
35	3	2026-05-04 00:00:00+00	\N	1	2200	10	2026-05-04	completed	2#1	2	web	AUD	\\x75340d4e65a10e71a3c5fad6c0c9a4f5eb5e53bb34ff69ce35805ad6aa54e977	{"amounts":{"total":"22"}}	{"tender:card": "2200"}	\N	\N	\N	\N	\N	{"payout": "b", "tender": "tender:card", "fee_cents": "100", "payout_day": "2026-05-05"}
35	4	2026-05-05 00:00:00+00	\N	1	4400	10	2026-05-05	completed	3#1	3	web	AUD	\\x49b705f39c22fc2a52a9dd5fea5779b15f1e88d8bdc8d11513a0e972068ba19f	{"amounts":{"total":"44"}}	{"tender:card": "4400"}	\N	\N	\N	\N	\N	{"payout": "c", "tender": "tender:card", "fee_cents": "100", "payout_day": "2026-05-06"}
35	5	2026-05-20 00:00:00+00	\N	0	-2200	10	2026-05-20	posted	5#0	5	web	AUD	\\x28a687591520967c216c052018d7eb1e5f9dcc02065961c8ccea4eebddec7209	{"amounts":{"total":"-22"}}	\N	\N	\N	\N	\N	\N	{"type": "dispute", "tender": "tender:card", "fee_cents": "1500"}
\.

COPY countonce.ledger_11 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, components, refunds, dimensions, parts, reference, sequence, statement) FROM stdin;
36	2	2026-05-04 00:00:00+00	\N	0	16200	11	2026-05-04	completed	first	first	web	AUD	\\x4bacbc46d5987bb3da20c945496eaf353befc186453dd5795fedf2a0c28c15e9	{"amounts":{"total":"162"}}	\N	\N	\N	\N	\N	\N	\N
36	3	2026-05-05 00:00:00+00	\N	0	2000	11	2026-05-05	completed	short	short	web	AUD	\\x2698c96593f2ad1ac5aa8c6ab8159d63f5897c27a7c2bbc49c24fa6943184c53	{"amounts":{"total":"20"}}	\N	\N	\N	\N	\N	\N	\N
36	4	2026-05-29 00:00:00+00	\N	0	-9000	11	2026-05-29	completed	rent	rent	web	AUD	\\x9e2fc9c58f00f0bcf70c5872f88d4b547e3e0950daf01466ff1bb2b11d803a59	{"amounts":{"total":"-90"}}	\N	\N	\N	\N	\N	\N	\N
\.

COPY countonce.ledger_2 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, components, refunds, dimensions, parts, reference, sequence, statement) FROM stdin;
\.

COPY countonce.ledger_3 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, components, refunds, dimensions, parts, reference, sequence, statement) FROM stdin;
21	2	2026-03-01 20:00:00+00	2026-03-05 00:00:00.000001+00	0	1000	3	2026-03-02	placed	evening	evening	web	AUD	\\x2e0e4db4a683f550245fe2de152631c12b838b558fc59384d3beeffc615234f5	\N	\N	\N	\N	\N	\N	\N	\N
\.

COPY countonce.ledger_4 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, components, refunds, dimensions, parts, reference, sequence, statement) FROM stdin;
23	2	2026-03-01 00:00:00+00	2026-03-02 00:00:00+00	0	200	4	2026-03-01	completed	ch_1@2026-03-02T00:00:00Z	ch_1	stripe	USD	\\x73bf38666e47bfc025ea1153cd2d53c865e3ad3ae9c659d7ed4301902e05ff40	{"amounts":{"amount":"2"}}	{"tender:stripe": "200"}	\N	\N	\N	\N	\N	\N
24	2	2026-03-01 00:00:00+00	2026-03-03 00:00:00+00	0	300	4	2026-03-01	completed	ch_1@2026-03-03T00:00:00Z	ch_1	stripe	USD	\\x728021ffb5130f2980b4a4864f75f5c22e9e95d65c0d77777d273ca6ac3f4df7	{"amounts":{"amount":"3"}}	{"tender:stripe": "300"}	\N	\N	\N	\N	\N	\N
\.

COPY countonce.ledger_5 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, components, refunds, dimensions, parts, reference, sequence, statement) FROM stdin;
25	3	2026-03-01 00:00:00+00	\N	0	400	5	2026-03-01	placed	2	2	till	EUR	\\xb0dca3762e8038af035812a1ffa4b1e8ac7681541aec870d8d982eae5f5bbfeb	{"lines":[{"amounts":{"total":"4"}}]}	\N	\N	\N	\N	\N	\N	\N
25	2	2026-03-01 00:00:00+00	\N	0	375	5	2026-03-01	placed	1	1	till	EUR	\\x6014228d05569b3b2001b40dd68033430e1c91644a7c77955f46cd80f04fc2ff	{"lines":[{"amounts":{"total":"1.5"}},{"amounts":{"total":"2.25"}}]}	\N	\N	\N	\N	\N	\N	\N
\.

COPY countonce.ledger_6 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, components, refunds, dimensions, parts, reference, sequence, statement) FROM stdin;
26	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	6	2026-03-01	placed	swept	swept	web	AUD	\\x913d78f115f9f7776f9979183b00c14779e24809c1f0cb0927ca17335356cfc2	\N	\N	\N	\N	\N	\N	\N	\N
\.

COPY countonce.ledger_7 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, components, refunds, dimensions, parts, reference, sequence, statement) FROM stdin;
30	3	2026-01-05 00:00:00+00	\N	0	1100	7	2026-01-05	completed	2	2	web	AUD	\\x14e908d1d808e8c66094a7af6409df6e0e4a0d7c1e0aff9cd650ab67870d3020	{"amounts":{"total":"22"}}	{"tax": "200"}	[{"amount_cents":"1100"}]	{"store":"noosa"}	\N	\N	2	\N
30	4	2026-01-06 00:00:00+00	\N	0	3300	7	2026-01-06	completed	4	4	web	AUD	\\xccecfc71c9f26fbc6e91820296041e2a3eb78966de23f18ba07cbced23eef16a	{"amounts":{"total":"33"}}	{"tax": "300"}	\N	{"store":"bondi"}	\N	\N	4	\N
31	2	2026-01-07 00:00:00+00	\N	0	4400	7	2026-01-07	completed	7	7	web	AUD	\\xe476c8939625848ce15344a4fd42b97b07121f1d2260934143ffc7a0d30d2132	{"amounts":{"total":"44"}}	{"tax": "400"}	\N	{"store":"bondi"}	\N	\N	7	\N
30	2	2026-01-05 00:00:00+00	\N	0	1100	7	2026-01-05	completed	1	1	web	AUD	\\x423e61bcde0e7c54180bc9dc71f0471d5ef7209eb931e9384071290a15f441c3	{"amounts":{"total":"11"},"erased":"f8cfbadb720d0bf809219101d70e158c69be5a1628fe25024334bd2c17656f72"}	{"tax": "100"}	\N	{"store":"bondi"}	\N	\N	1	\N
\.

COPY countonce.ledger_8 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, components, refunds, dimensions, parts, reference, sequence, statement) FROM stdin;
33	1	2026-03-02 10:00:00+00	2026-03-02 10:00:00+00	1772445600200000000	10000	8	2026-03-02	completed	1#1772445600200000000@2026-03-02T10:00:00Z	1	web	AUD	\\x3cf7405023cf4475c2b99d4b649491e6383e2207f73fd91ec37381ba11a43133	{"amounts":{"totalprice":"100"}}	\N	\N	{"product":"","tax_rate":""}	\N	#1	\N	\N
\.

COPY countonce.ledger_9 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, components, refunds, dimensions, parts, reference, sequence, statement) FROM stdin;
34	2	2026-05-01 00:00:00+00	\N	0	16500	9	2026-05-01	completed	1	1	web	AUD	\\xb9f4914a923a7b899106a20691a971e376258d2249f15f92ee9d1e9ed4219f31	{"amounts":{"total":"165"}}	{"tax": "1000", "tip": "500", "discount": "-400", "shipping": "800", "gift_card": "5000", "tender:card": "16500"}	\N	\N	\N	\N	\N	\N
34	3	2026-05-04 00:00:00+00	\N	0	5500	9	2026-05-04	completed	2	2	web	AUD	\\xbe74601db7444c9ef33fa01e42707a2fc14c1312549cb46a9073ad670143993f	{"amounts":{"total":"55"}}	{"tax": "500", "tender:card": "2200", "tender:cash": "300", "tender:gift_card": "3000"}	\N	\N	\N	\N	\N	\N
34	4	2026-05-05 00:00:00+00	\N	0	4400	9	2026-05-05	completed	3	3	web	AUD	\\x44dc85ea12a323c203c2e6373352adf8ac09c08c612ba15830673018451138c7	{"amounts":{"total":"44"}}	{"tax": "400", "tender:card": "4400"}	\N	\N	\N	\N	\N	\N
34	5	2026-05-05 00:00:00+00	\N	0	1001	9	2026-05-05	completed	4	4	web	USD	\\xff6c817dde3433ac34b8739d8aea6c3080d2bcd0139b5dbc53b4fc3ab4fc0a3f	{"amounts":{"total":"10.01"}}	{"tax": "91", "tender:cash": "1001"}	\N	\N	\N	\N	\N	\N
37	2	2026-05-04 00:00:00+00	\N	0	1100	9	2026-05-04	completed	6	6	web	AUD	\\xad68b3df4644cb0190439580d6e713199df383a160ebd66e3817334d3d740abf	{"amounts":{"total":"11"}}	{"tax": "100", "tender:cash": "1100"}	\N	\N	\N	\N	\N	\N
38	2	2026-05-05 00:00:00+00	\N	0	3300	9	2026-05-05	completed	7	7	web	AUD	\\x2397b0e24bc2d45070ef0efc46096dff931e9225712831ac904f5bf795114f0e	{"amounts":{"total":"33"}}	{"tax": "300", "tender:cash": "3300"}	\N	\N	\N	\N	\N	\N
\.

COPY countonce.migrations (id, hash, created_at) FROM stdin;
1	5b7d224f911d08cace3e043f667280a1ffd1bcc0ec721908a82f42425bbf5f33	1798691037699
2	d134ab2e88d4912015a33305bf6d49e4f53974b3f57a46ff0943ede2ca239483	1798691038599
3	37d32610b2317b4f3408cbd6a578ba80fabf6a712184054bb85971d73832479e	1798704479733
4	08637f6341ae6466b4002cc5d0a1e0f96cbd8cfc71d7911c8fc7ad855ccc7db0	1798724802348
5	6c4ef4f4db74e9a0a17c9f5720ffaae641a7e3705b468a29e445cb66644b31f3	1798724803511
6	a0599d4b394a0fa3990dff73c8c61b8a62611fe286ee895c4683f8397e9654fc	1798726454616
7	1e540ada80215e6539c9ec8bd2400c3e8587950a342f011a38131ed4d5dfb49e	1798726639915
8	d7cc6ba0fd1d86f30a4848b890a4f2fd2565a271e7a7295597e63d7b466cd2af	1798744472162
9	3e6f5ef56654d07eba73a553710900970d0edace2fff3ec58214ae63a8f8d5a2	1798744948681
10	8fe6550c2fe1b5d7abe32e1640d8116ea9655fcdc23834717a97a5f3d0d6641c	1798745637524
11	1a0b74273d08cc18a2261087e199f6262999a4ff0a45708cf8dfbea9fbf98c66	1798745802380
12	302ced887b504777116b64d666ec2e8fc6ce00c4648fb5f43b0abc418e46d299	1798746025256
13	be8620575fa95b17275cf67c9a6ef05605ef0d44b7e394cff124a203aeec2e13	1798746226449
14	c21fc0a83ad5b534de5638d2ec38080a2252935ecc709ae711e593fa88cb16f9	1798756845648
15	55991a3f4da976af1a8177838930dd15cc2c666cffee5dd809f9bce27cb79f7b	1798757441382
16	5bbad2831a41ea89fb6682edd566176adf6a5e264d50fb2cc60ed839676f026a	1798758104902
17	e2c0ea4d6e29c7953d56d762cc2fd2f58c04d2411aa0bce396e42a4429d29c54	1798759470775
18	51c9f270958381aa3a975853189c9d71c7c87c0a45c887e5381b33999426bbf6	1798768083661
19	b961311c7fd4591cbe9f84455fefd0234334d71c92570255c31b951c357b1b17	1798768269176
20	f3ffa77e665f72806a0fa69aef03806f316e68c7bdf5062b075b5f8a33901296	1798769500976
21	408c5f36e182f6e2ab332861df36dc0ed9ca1212aa8db2942040b05d3e9767c2	1798779950511
22	faf0d4fb14816bf41019034cc6f17bde5c29b93ddbd6513dca60e8c810c50bf5	1798780323361
23	07b85cfaf970b5a756143acd519041ab84a842070eed754cb381601afb0ba859	1798780709898
24	0cbfa5c659781508952f8ab17a876f7d9ce5e57d59681b2abfb75a623b588246	1798783143655
25	600312e4a15892f5c38b939b4023f892e5f41a839ebc6e769df00cd0db187490	1798791961242
26	88e13e9725e436a7b1a1a1df369ce36b48302e84ae2ca246db060d6a95229673	1798802753649
27	e9b89f3942f766b0797c3adef9c1d9db6c632ab58230bdacf57bf605f2681d28	1798804235605
28	1591e321c933d9717f879bd28a5cf66cbb0b201b1fc832a91204a043a981d57a	1798842833233
\.

COPY countonce.movements (run_id, commit_number, source_id, day, channel, currency, orders, amount_cents, revised, close_id, kind, account, part_dimensions, part_differs_in, part_orders, part_amounts) FROM stdin;
1	1	1	2026-03-01	web	AUD	1	1000	f	0	total	total	\N	\N	\N	\N
1	1	1	2026-03-01	web	AUD	1	1000	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
2	2	1	2026-03-01	店	JPY	2	19999999999998	f	0	total	total	\N	\N	\N	\N
2	2	1	2026-03-01	店	JPY	2	19999999999998	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
2	2	1	2026-03-01	web	AUD	2	2000	f	0	total	total	\N	\N	\N	\N
2	2	1	2026-03-01	web	AUD	2	2000	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
3	3	1	2026-03-01	web	AUD	-1	-1000	t	0	total	total	\N	\N	\N	\N
3	3	1	2026-03-02	web	AUD	1	1000	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
3	3	1	2026-03-01	web	AUD	-1	-1000	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
3	3	1	2026-03-02	web	AUD	1	1000	f	0	total	total	\N	\N	\N	\N
6	5	1	2026-03-01	web	AUD	1	12	f	0	total	total	\N	\N	\N	\N
6	5	1	2026-03-01	web	AUD	1	12	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
10	9	1	2026-03-01	web	AUD	1	1000	f	0	total	total	\N	\N	\N	\N
10	9	1	2026-03-01	web	AUD	1	1000	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
12	10	1	2026-03-01	web	AUD	1	1000	f	0	total	total	\N	\N	\N	\N
12	10	1	2026-03-01	web	AUD	1	1000	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
13	11	1	2026-03-01	web	AUD	1	1000	f	0	total	total	\N	\N	\N	\N
13	11	1	2026-03-01	web	AUD	1	1000	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
15	12	1	2026-03-01	web	AUD	1	5	t	0	total	total	\N	\N	\N	\N
15	12	1	2026-03-01	web	AUD	1	5	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
17	13	1	2026-03-01	web	AUD	1	1000	f	0	total	total	\N	\N	\N	\N
17	13	1	2026-03-01	web	AUD	1	1000	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
18	14	1	2026-03-01	web	AUD	-1	-1000	t	0	total	total	\N	\N	\N	\N
18	14	1	2026-03-01	web	AUD	-1	-1000	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
19	15	3	2026-03-01	web	AUD	1	1000	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
19	15	3	2026-03-01	web	AUD	1	1000	f	0	total	total	\N	\N	\N	\N
20	16	3	2026-03-02	web	AUD	1	1000	f	0	total	total	\N	\N	\N	\N
20	16	3	2026-03-01	web	AUD	-1	-1000	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
20	16	3	2026-03-02	web	AUD	1	1000	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
20	16	3	2026-03-01	web	AUD	-1	-1000	t	0	total	total	\N	\N	\N	\N
23	18	4	2026-03-01	stripe	USD	1	200	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
23	18	4	2026-03-01	stripe	USD	0	200	f	0	tender	tender:stripe	\N	\N	\N	\N
23	18	4	2026-03-01	stripe	USD	1	200	f	0	total	total	\N	\N	\N	\N
24	19	4	2026-03-01	stripe	USD	0	100	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
24	19	4	2026-03-01	stripe	USD	0	100	f	0	tender	tender:stripe	\N	\N	\N	\N
24	19	4	2026-03-01	stripe	USD	0	100	t	0	total	total	\N	\N	\N	\N
25	20	5	2026-03-01	till	EUR	2	775	f	0	total	total	\N	\N	\N	\N
25	20	5	2026-03-01	till	EUR	2	775	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
26	21	6	2026-03-01	web	AUD	1	1000	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
26	21	6	2026-03-01	web	AUD	1	1000	f	0	total	total	\N	\N	\N	\N
28	22	7	2026-01-05	web	AUD	0	300	f	0	sale	tax	{"{\\"store\\":\\"bondi\\"}","{\\"store\\":\\"noosa\\"}"}	{NULL,NULL}	{0,0}	{100,200}
28	22	7	2026-01-05	web	AUD	2	3000	f	0	sale	goods	{"{\\"store\\":\\"bondi\\"}","{\\"store\\":\\"noosa\\"}"}	{NULL,NULL}	{1,1}	{1000,2000}
28	22	7	2026-01-05	web	AUD	0	-100	f	0	refund	tax	{"{\\"store\\":\\"noosa\\"}"}	{NULL}	{0}	{-100}
28	22	7	2026-01-06	web	AUD	1	3000	f	0	sale	goods	{"{\\"store\\":\\"bondi\\"}"}	{NULL}	{1}	{3000}
28	22	7	2026-01-05	web	AUD	2	2200	f	0	total	total	\N	\N	\N	\N
28	22	7	2026-01-05	web	AUD	0	1100	f	0	estimate	undated_refund	\N	\N	\N	\N
28	22	7	2026-01-06	web	AUD	0	300	f	0	sale	tax	{"{\\"store\\":\\"bondi\\"}"}	{NULL}	{0}	{300}
28	22	7	2026-01-05	web	AUD	0	1100	f	0	estimate	shared_tax	\N	\N	\N	\N
28	22	7	2026-01-05	web	AUD	0	-1000	f	0	refund	returns	{"{\\"store\\":\\"noosa\\"}"}	{NULL}	{0}	{-1000}
28	22	7	2026-01-06	web	AUD	1	3300	f	0	total	total	\N	\N	\N	\N
31	25	7	2026-01-07	web	AUD	1	4000	f	1	sale	goods	{"{\\"store\\":\\"bondi\\"}"}	{NULL}	{1}	{4000}
31	25	7	2026-01-07	web	AUD	0	400	f	1	sale	tax	{"{\\"store\\":\\"bondi\\"}"}	{NULL}	{0}	{400}
31	25	7	2026-01-07	web	AUD	1	4400	f	0	total	total	\N	\N	\N	\N
33	26	8	2026-03-02	web	AUD	1	10000	f	0	sale	goods:tax_unknown	{"{\\"product\\":\\"\\",\\"tax_rate\\":\\"\\"}"}	{NULL}	{1}	{10000}
33	26	8	2026-03-02	web	AUD	1	10000	f	0	total	total	\N	\N	\N	\N
34	27	9	2026-05-05	web	USD	1	1001	f	0	total	total	\N	\N	\N	\N
34	27	9	2026-05-01	web	AUD	0	1000	f	0	sale	tax	\N	\N	\N	\N
34	27	9	2026-05-05	web	USD	0	91	f	0	sale	tax	\N	\N	\N	\N
34	27	9	2026-05-05	web	USD	0	1001	f	0	tender	tender:cash	\N	\N	\N	\N
34	27	9	2026-05-01	web	AUD	1	16500	f	0	total	total	\N	\N	\N	\N
34	27	9	2026-05-01	web	AUD	0	5000	f	0	sale	gift_card	\N	\N	\N	\N
34	27	9	2026-05-04	web	AUD	1	5500	f	0	total	total	\N	\N	\N	\N
34	27	9	2026-05-04	web	AUD	0	3000	f	0	tender	tender:gift_card	\N	\N	\N	\N
34	27	9	2026-05-05	web	AUD	0	400	f	0	sale	tax	\N	\N	\N	\N
34	27	9	2026-05-01	web	AUD	0	800	f	0	sale	shipping	\N	\N	\N	\N
34	27	9	2026-05-05	web	AUD	1	4400	f	0	total	total	\N	\N	\N	\N
34	27	9	2026-05-01	web	AUD	0	500	f	0	sale	tip	\N	\N	\N	\N
34	27	9	2026-05-04	web	AUD	0	2200	f	0	tender	tender:card	\N	\N	\N	\N
34	27	9	2026-05-04	web	AUD	0	300	f	0	tender	tender:cash	\N	\N	\N	\N
34	27	9	2026-05-01	web	AUD	1	9600	f	0	sale	goods	\N	\N	\N	\N
34	27	9	2026-05-01	web	AUD	0	16500	f	0	tender	tender:card	\N	\N	\N	\N
34	27	9	2026-05-04	web	AUD	0	500	f	0	sale	tax	\N	\N	\N	\N
34	27	9	2026-05-05	web	AUD	1	4000	f	0	sale	goods	\N	\N	\N	\N
34	27	9	2026-05-05	web	USD	1	910	f	0	sale	goods	\N	\N	\N	\N
34	27	9	2026-05-01	web	AUD	0	-400	f	0	sale	discount	\N	\N	\N	\N
34	27	9	2026-05-04	web	AUD	1	5000	f	0	sale	goods	\N	\N	\N	\N
34	27	9	2026-05-05	web	AUD	0	4400	f	0	tender	tender:card	\N	\N	\N	\N
35	28	10	2026-05-04	web	AUD	0	-16300	f	0	provider	tender:card	\N	\N	\N	\N
35	28	10	2026-05-04	web	AUD	0	-16200	f	0	provider	payout	\N	\N	\N	\N
35	28	10	2026-05-06	web	AUD	0	-4300	f	0	provider	tender:card	\N	\N	\N	\N
35	28	10	2026-05-01	web	AUD	1	16500	f	0	total	total	\N	\N	\N	\N
35	28	10	2026-05-04	web	AUD	1	2200	f	0	total	total	\N	\N	\N	\N
35	28	10	2026-05-05	web	AUD	0	-100	f	0	provider	fee	\N	\N	\N	\N
35	28	10	2026-05-01	web	AUD	1	16500	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
35	28	10	2026-05-01	web	AUD	0	-300	f	0	provider	fee	\N	\N	\N	\N
35	28	10	2026-05-04	web	AUD	1	2200	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
35	28	10	2026-05-01	web	AUD	0	-300	f	0	provider	tender:card	\N	\N	\N	\N
35	28	10	2026-05-01	web	AUD	0	16500	f	0	tender	tender:card	\N	\N	\N	\N
35	28	10	2026-05-05	web	AUD	1	4400	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
35	28	10	2026-05-05	web	AUD	1	4400	f	0	total	total	\N	\N	\N	\N
35	28	10	2026-05-04	web	AUD	0	-100	f	0	provider	fee	\N	\N	\N	\N
35	28	10	2026-05-05	web	AUD	0	4400	f	0	tender	tender:card	\N	\N	\N	\N
35	28	10	2026-05-20	web	AUD	0	-2200	f	0	provider	dispute	\N	\N	\N	\N
35	28	10	2026-05-05	web	AUD	0	-2200	f	0	provider	tender:card	\N	\N	\N	\N
35	28	10	2026-05-04	web	AUD	0	2200	f	0	tender	tender:card	\N	\N	\N	\N
35	28	10	2026-05-05	web	AUD	0	-2100	f	0	provider	payout	\N	\N	\N	\N
35	28	10	2026-05-20	web	AUD	0	-3700	f	0	provider	tender:card	\N	\N	\N	\N
35	28	10	2026-05-20	web	AUD	0	-1500	f	0	provider	fee	\N	\N	\N	\N
35	28	10	2026-05-06	web	AUD	0	-4300	f	0	provider	payout	\N	\N	\N	\N
36	29	11	2026-05-29	web	AUD	0	-9000	f	0	refund	returns:tax_unknown	\N	\N	\N	\N
36	29	11	2026-05-05	web	AUD	1	2000	f	0	total	total	\N	\N	\N	\N
36	29	11	2026-05-05	web	AUD	1	2000	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
36	29	11	2026-05-29	web	AUD	1	-9000	f	0	total	total	\N	\N	\N	\N
36	29	11	2026-05-04	web	AUD	1	16200	f	0	total	total	\N	\N	\N	\N
36	29	11	2026-05-04	web	AUD	1	16200	f	0	sale	goods:tax_unknown	\N	\N	\N	\N
37	31	9	2026-05-04	web	AUD	1	1100	f	0	total	total	\N	\N	\N	\N
37	31	9	2026-05-04	web	AUD	0	1100	f	0	tender	tender:cash	\N	\N	\N	\N
37	31	9	2026-05-04	web	AUD	0	100	f	0	sale	tax	\N	\N	\N	\N
37	31	9	2026-05-04	web	AUD	1	1000	f	0	sale	goods	\N	\N	\N	\N
38	32	9	2026-05-05	web	AUD	0	3300	f	0	tender	tender:cash	\N	\N	\N	\N
38	32	9	2026-05-05	web	AUD	0	300	f	0	sale	tax	\N	\N	\N	\N
38	32	9	2026-05-05	web	AUD	1	3300	f	0	total	total	\N	\N	\N	\N
38	32	9	2026-05-05	web	AUD	1	3000	f	0	sale	goods	\N	\N	\N	\N
\.

COPY countonce.number_ranges (source_id, day, channel, series, digits, first, last, starts_at, ends_at) FROM stdin;
7	2026-01-05	web		1	1	2	2026-01-05 00:00:00+00	2026-01-05 00:00:00+00
7	2026-01-06	web		1	4	4	2026-01-06 00:00:00+00	2026-01-06 00:00:00+00
7	2026-01-07	web		1	7	7	2026-01-07 00:00:00+00	2026-01-07 00:00:00+00
\.

COPY countonce.payout_review (singleton, commit_number, terms, coverage_mark, edges, failed_at, failure) FROM stdin;
t	29	r1,11 banks * in undefined	1:	{"11 AUD to 20602": "2026-05-29", "11 AUD opens 20577": "0001-01-01"}	\N	\N
\.

COPY countonce.payout_ties (source_id, payout, currency, bank_id, line, tied_by, tied_at, note) FROM stdin;
10	b	AUD	11	short	test	2027-01-01 23:12:25.506836+00	The bank kept a fee
\.

COPY countonce.people (id, created_at, updated_at, name, email, email_verified, image, role, may_use_openid) FROM stdin;
ab77f328-6432-46e6-953a-35bb5f61380e	2027-01-01 23:12:24.597755+00	2027-01-01 23:12:24.597755+00		ann@shop.example	t	\N	operator	f
\.

COPY countonce.quarantine_problems (id, source_id, hash, event_id, order_id, reason, state, resolved_run_id, batch_id, snapshot_at, day, channel, currency, decision_id, erased_digest, reading_key) FROM stdin;
1	1	\\x7ab24c98f123d0fbe8ed0b8c260a08c2acd1c98522c479024eaf4fcbf744a732	mended	mended	invalid_amount	resolved	6	52df21a7c51bf96ed5954c756b4f9854de427737c456a003cb11e270da38e225	\N	2026-03-01	web	AUD	1	\N	fa78d78d-c00a-9a58-3140-47560eabb023
2	1	\\x91a429510559402d35e7101bc19ec33271e088f7b6dd33ca86f4bee70377111e	dismissed	dismissed	invalid_currency	dismissed	\N	e969d0555709710163f6d5d4705793cec5f0f854ec41f76cb8c16a6331fb3178	\N	2026-03-01	web	\N	2	\N	fa78d78d-c00a-9a58-3140-47560eabb023
3	1	\\x8a398f9b64269c8688affee5907529007f7a1af8c1401172cfd1fc7063c4902f	open	open	invalid_status	open	\N	0b297d3a82c235ae292be93366cdc83c669341b899b93b2b6964cfa2e6bc62cf	\N	2026-03-01	web	AUD	\N	\N	\N
4	1	\\x76b579bfbd1ce25b27ab17df547ce056fee684692e055e7a4d757f8b0db90e4d	b	b	payload_conflict	open	\N	b5d0d7ac1726929ddcc5da8392beccbe386a9a82af6957022dbb933a473dacb5	\N	2026-03-01	web	AUD	\N	\N	\N
5	1	\\xdc66d610d1950e83c315304ddf8d6bda18aaaf24d9abd252c39c82f92fe876fa	keep	keep	payload_conflict	dismissed	\N	c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c	\N	2026-03-01	web	AUD	3	\N	fa78d78d-c00a-9a58-3140-47560eabb023
6	1	\\xea79c69151cc3ff4409f6bbe15ca14da7bf1de05a3cd21a0e5869c061f94cd3d	take	take	payload_conflict	dismissed	\N	5bf5719aa3b0840adf480036c80fc7f10cfe57d84d08fd8b1f4f849129fab28f	\N	2026-03-01	web	AUD	4	\N	fa78d78d-c00a-9a58-3140-47560eabb023
8	7	\\x3ab62e47af3d516da96249025a2ba59855d29a04b34ffa186e4087bd35dc7d51	6	6	negative_amount	dismissed	\N	47604c379230bb6c975482c1e850a5d9db0e32179e92f9a84df44ef6d66bf4d7	\N	2026-01-06	web	AUD	5	\N	cb97848b-d476-c768-0f47-b6f35a28a6c6
\.

COPY countonce.quarantine_records (problem_id, batch_id, line, run_id, reason, field, message, original, is_attempt, text_key, fields, mends) FROM stdin;
1	52df21a7c51bf96ed5954c756b4f9854de427737c456a003cb11e270da38e225	2	5	invalid_amount	amount_cents	amount_cents "12x" is not a whole number of minor units (cents).	mended,mended,2026-03-01T10:00:00Z,2026-03-01T12:00:00Z,,web,placed,12x,AUD	f	\N	{"status": "placed", "channel": "web", "version": "0", "currency": "AUD", "event_id": "mended", "order_id": "mended", "ordered_at": "2026-03-01T10:00:00Z", "updated_at": "2026-03-01T12:00:00Z", "amount_cents": "12x"}	\N
2	e969d0555709710163f6d5d4705793cec5f0f854ec41f76cb8c16a6331fb3178	2	7	invalid_currency	currency	currency "DOLLARS" is not an ISO 4217 code, such as AUD.	dismissed,dismissed,2026-03-01T10:00:00Z,2026-03-01T12:00:00Z,,web,placed,1000,DOLLARS	f	\N	{"status": "placed", "channel": "web", "version": "0", "currency": "DOLLARS", "event_id": "dismissed", "order_id": "dismissed", "ordered_at": "2026-03-01T10:00:00Z", "updated_at": "2026-03-01T12:00:00Z", "amount_cents": "1000"}	\N
3	0b297d3a82c235ae292be93366cdc83c669341b899b93b2b6964cfa2e6bc62cf	2	8	invalid_status	status	status "lost" is not placed, completed, cancelled or refunded; a source can translate it with `map`.	open,open,2026-03-01T10:00:00Z,2026-03-01T12:00:00Z,,web,lost,1000,AUD	f	\N	{"status": "lost", "channel": "web", "version": "0", "currency": "AUD", "event_id": "open", "order_id": "open", "ordered_at": "2026-03-01T10:00:00Z", "updated_at": "2026-03-01T12:00:00Z", "amount_cents": "1000"}	\N
4	b5d0d7ac1726929ddcc5da8392beccbe386a9a82af6957022dbb933a473dacb5	2	9	payload_conflict	\N	The event id already stands for a different payload, from line 4 of run 2.	b,b,2026-03-01T10:00:00Z,2026-03-01T12:00:00Z,,web,placed,2,AUD	f	\N	{"status": "placed", "channel": "web", "version": "0", "currency": "AUD", "event_id": "b", "order_id": "b", "ordered_at": "2026-03-01T10:00:00Z", "updated_at": "2026-03-01T12:00:00Z", "amount_cents": "2"}	\N
5	c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c	2	12	payload_conflict	\N	The event id already stands for a different payload, from line 2 of run 10.	keep,keep,2026-03-01T10:00:00Z,2026-03-01T12:00:00Z,,web,placed,5,AUD	f	\N	{"status": "placed", "channel": "web", "version": "0", "currency": "AUD", "event_id": "keep", "order_id": "keep", "ordered_at": "2026-03-01T10:00:00Z", "updated_at": "2026-03-01T12:00:00Z", "amount_cents": "5"}	\N
6	5bf5719aa3b0840adf480036c80fc7f10cfe57d84d08fd8b1f4f849129fab28f	2	13	payload_conflict	\N	Run 15 took another payload for this event id.	{"event_id":"take","order_id":"take","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"1000","currency":"AUD"}	f	\N	\N	\N
8	47604c379230bb6c975482c1e850a5d9db0e32179e92f9a84df44ef6d66bf4d7	6	30	negative_amount	amount	amount "-5" is negative; set `allow_negative_amounts: true` if it is a credit.	6,2026-01-06,bondi,-5,0,0,	f	\N	{"parts": ["a4e22fae17af0d5c071be8565421c0c990729101dbfd6112b6aa71b23e8d0f98"], "status": "completed", "channel": "web", "version": "0", "currency": "AUD", "event_id": "6", "order_id": "6", "ordered_at": "2026-01-06T00:00:00Z", "amount_cents": "-5"}	\N
\.

COPY countonce.rate_loads (commit_number, file_name, actor, at) FROM stdin;
30	rates.csv	test	2027-01-01 23:12:25.562532+00
\.

COPY countonce.rates (day, base, quote, commit_number, rate) FROM stdin;
2026-05-05	USD	AUD	30	1.537
\.

COPY countonce.reread_problems (problem_id, settings_md5, hash) FROM stdin;
8	71eca0ec9c4498cf0933f9299a274ecf	\\xc90be0d1fd5356b4e4572a7443e4c28110b08f1b71eee8527fa8e5eb626f5675
\.

COPY countonce.rereadings (batch_id, rules, difference) FROM stdin;
017cd429aead9779d3b6f9e67fb1165844737e65e3bad2c06d706fb98fa8d067	earlier	\N
\.

COPY countonce.reviews (source_id, commit_number, terms, last_day, silences, failed_at, failure, today) FROM stdin;
2	0	r4 2v1;\n[]	\N	[]	\N	\N	2027-01-01
1	14	r4 1v1;\n[]	2026-03-02	[]	\N	\N	2027-01-01
3	16	r4 3v2;\n[]	2026-03-02	[]	\N	\N	2027-01-02
4	19	r4 4v1;\n[]	2026-03-01	[]	\N	\N	2027-01-01
5	20	r4 5v1;\n[]	2026-03-01	[]	\N	\N	2027-01-01
6	21	r4 6v1;\n[]	2026-03-01	[]	\N	\N	2027-01-01
7	25	r4 7v3;\n[]	2026-01-07	[]	\N	\N	2027-01-01
8	26	r4 8v1;\n[]	2026-03-02	[]	\N	\N	2027-01-01
9	32	r4 9v1 10v1;,[[[10,"2026-05-01",false]],"2026-05-01",false,[]]\n[{"lastDay":"2026-05-05","completeTo":"2026-05-05","salesTo":"9999-12-31","behind":10}]	2026-05-05	[]	\N	\N	2027-01-01
\.

COPY countonce.run_counts (source_id, status, is_routine, runs, new, ignored, duplicates, quarantined, merged_lines, filtered, withdrawn) FROM stdin;
1	refused	f	1	0	0	0	0	0	0	0
1	rejected	f	3	0	0	0	0	0	0	0
1	committed	f	13	13	1	1	6	0	0	1
1	reverted	f	1	0	0	0	0	0	0	1
3	reloaded	f	1	0	0	0	0	0	0	1
3	committed	f	3	2	1	0	0	0	0	0
4	committed	f	2	2	0	0	0	0	0	0
5	committed	f	1	2	0	0	0	1	0	0
6	committed	f	1	1	0	0	0	0	0	0
6	refused	f	1	0	0	0	0	0	0	0
7	reloaded	f	1	0	0	0	0	0	0	3
7	committed	f	3	7	0	0	3	0	1	0
7	refused	f	1	0	0	0	0	0	0	0
8	committed	t	1	1	0	0	0	0	0	0
10	committed	f	1	4	0	0	0	0	0	0
11	committed	f	1	3	0	0	0	0	0	0
9	committed	f	3	6	0	0	0	0	0	0
\.

COPY countonce.run_rows (run_id, outcome, page, ledger_run_id, lines, ledger_lines) FROM stdin;
2	duplicates	0	2	{3}	{2}
3	ignored	0	2	{2}	{4}
22	ignored	0	21	{2}	{2}
25	merged_lines	0	25	{4}	{2}
30	filtered	0	\N	{5}	{NULL}
\.

COPY countonce.run_stages (run_id, stage, attempts, started_at, finished_at, progress, last_failure, last_failure_code) FROM stdin;
1	validate	1	2027-01-01 23:12:21.038584+00	2027-01-01 23:12:21.07627+00	\N	\N	\N
1	gate	1	2027-01-01 23:12:21.076688+00	2027-01-01 23:12:21.088861+00	\N	\N	\N
1	commit	1	2027-01-01 23:12:21.089446+00	2027-01-01 23:12:21.154557+00	\N	\N	\N
2	validate	1	2027-01-01 23:12:21.2377+00	2027-01-01 23:12:21.252897+00	\N	\N	\N
2	gate	1	2027-01-01 23:12:21.253132+00	2027-01-01 23:12:21.260983+00	\N	\N	\N
2	commit	1	2027-01-01 23:12:21.261182+00	2027-01-01 23:12:21.302465+00	\N	\N	\N
3	validate	1	2027-01-01 23:12:21.343522+00	2027-01-01 23:12:21.358672+00	\N	\N	\N
3	gate	1	2027-01-01 23:12:21.358994+00	2027-01-01 23:12:21.37382+00	\N	\N	\N
3	commit	1	2027-01-01 23:12:21.374185+00	2027-01-01 23:12:21.417624+00	\N	\N	\N
4	validate	1	2027-01-01 23:12:21.468667+00	2027-01-01 23:12:21.487266+00	\N	\N	\N
5	validate	1	2027-01-01 23:12:21.51062+00	2027-01-01 23:12:21.524217+00	\N	\N	\N
5	gate	1	2027-01-01 23:12:21.524401+00	2027-01-01 23:12:21.536509+00	\N	\N	\N
5	commit	1	2027-01-01 23:12:21.536762+00	2027-01-01 23:12:21.573086+00	\N	\N	\N
6	validate	1	2027-01-01 23:12:21.619054+00	2027-01-01 23:12:21.634267+00	\N	\N	\N
6	gate	1	2027-01-01 23:12:21.63444+00	2027-01-01 23:12:21.638777+00	\N	\N	\N
6	commit	1	2027-01-01 23:12:21.638967+00	2027-01-01 23:12:21.685195+00	\N	\N	\N
7	validate	1	2027-01-01 23:12:21.720559+00	2027-01-01 23:12:21.736149+00	\N	\N	\N
7	gate	1	2027-01-01 23:12:21.736437+00	2027-01-01 23:12:21.749159+00	\N	\N	\N
7	commit	1	2027-01-01 23:12:21.749581+00	2027-01-01 23:12:21.783613+00	\N	\N	\N
8	validate	1	2027-01-01 23:12:21.821572+00	2027-01-01 23:12:21.834125+00	\N	\N	\N
8	gate	1	2027-01-01 23:12:21.834408+00	2027-01-01 23:12:21.842389+00	\N	\N	\N
8	commit	1	2027-01-01 23:12:21.842636+00	2027-01-01 23:12:21.873419+00	\N	\N	\N
9	validate	1	2027-01-01 23:12:21.901126+00	2027-01-01 23:12:21.917899+00	\N	\N	\N
9	gate	1	2027-01-01 23:12:21.918214+00	2027-01-01 23:12:21.923309+00	\N	\N	\N
9	commit	1	2027-01-01 23:12:21.923556+00	2027-01-01 23:12:21.951379+00	\N	\N	\N
10	validate	1	2027-01-01 23:12:21.982066+00	2027-01-01 23:12:21.996439+00	\N	\N	\N
10	gate	1	2027-01-01 23:12:21.996787+00	2027-01-01 23:12:22.005296+00	\N	\N	\N
10	commit	1	2027-01-01 23:12:22.005583+00	2027-01-01 23:12:22.050046+00	\N	\N	\N
11	validate	1	2027-01-01 23:12:22.099514+00	2027-01-01 23:12:22.112489+00	\N	\N	\N
11	gate	1	2027-01-01 23:12:22.112848+00	2027-01-01 23:12:22.127989+00	\N	\N	\N
12	validate	1	2027-01-01 23:12:22.151267+00	2027-01-01 23:12:22.164913+00	\N	\N	\N
12	gate	1	2027-01-01 23:12:22.165164+00	2027-01-01 23:12:22.170519+00	\N	\N	\N
12	commit	1	2027-01-01 23:12:22.17069+00	2027-01-01 23:12:22.231047+00	\N	\N	\N
13	validate	1	2027-01-01 23:12:22.267657+00	2027-01-01 23:12:22.281865+00	\N	\N	\N
13	gate	1	2027-01-01 23:12:22.282144+00	2027-01-01 23:12:22.292873+00	\N	\N	\N
13	commit	1	2027-01-01 23:12:22.29308+00	2027-01-01 23:12:22.329552+00	\N	\N	\N
14	validate	1	2027-01-01 23:12:22.360924+00	2027-01-01 23:12:22.371991+00	\N	\N	\N
14	gate	1	2027-01-01 23:12:22.37223+00	2027-01-01 23:12:22.385178+00	\N	\N	\N
15	validate	1	2027-01-01 23:12:22.400276+00	2027-01-01 23:12:22.417688+00	\N	\N	\N
15	gate	1	2027-01-01 23:12:22.417867+00	2027-01-01 23:12:22.42185+00	\N	\N	\N
15	commit	1	2027-01-01 23:12:22.422003+00	2027-01-01 23:12:22.479439+00	\N	\N	\N
16	validate	1	2027-01-01 23:12:22.519285+00	2027-01-01 23:12:22.529565+00	\N	\N	\N
16	gate	1	2027-01-01 23:12:22.52985+00	2027-01-01 23:12:22.538586+00	\N	\N	\N
17	validate	1	2027-01-01 23:12:22.565687+00	2027-01-01 23:12:22.576541+00	\N	\N	\N
17	gate	1	2027-01-01 23:12:22.576714+00	2027-01-01 23:12:22.584596+00	\N	\N	\N
17	commit	1	2027-01-01 23:12:22.584792+00	2027-01-01 23:12:22.629524+00	\N	\N	\N
19	validate	1	2027-01-01 23:12:22.810964+00	2027-01-01 23:12:22.825323+00	\N	\N	\N
19	gate	1	2027-01-01 23:12:22.825498+00	2027-01-01 23:12:22.832696+00	\N	\N	\N
19	commit	1	2027-01-01 23:12:22.832894+00	2027-01-01 23:12:22.877561+00	\N	\N	\N
22	validate	1	2027-01-01 23:12:23.07582+00	2027-01-01 23:12:23.088109+00	\N	\N	\N
22	gate	1	2027-01-01 23:12:23.088298+00	2027-01-01 23:12:23.100347+00	\N	\N	\N
22	commit	1	2027-01-01 23:12:23.100764+00	2027-01-01 23:12:23.128346+00	\N	\N	\N
23	validate	1	2027-01-01 23:12:23.202875+00	2027-01-01 23:12:23.216878+00	\N	\N	\N
23	gate	1	2027-01-01 23:12:23.217117+00	2027-01-01 23:12:23.225102+00	\N	\N	\N
23	commit	1	2027-01-01 23:12:23.225349+00	2027-01-01 23:12:23.268554+00	\N	\N	\N
24	validate	1	2027-01-01 23:12:23.301577+00	2027-01-01 23:12:23.312309+00	\N	\N	\N
24	gate	1	2027-01-01 23:12:23.312527+00	2027-01-01 23:12:23.323432+00	\N	\N	\N
24	commit	1	2027-01-01 23:12:23.323686+00	2027-01-01 23:12:23.364925+00	\N	\N	\N
25	validate	1	2027-01-01 23:12:23.433977+00	2027-01-01 23:12:23.447399+00	\N	\N	\N
25	gate	1	2027-01-01 23:12:23.447608+00	2027-01-01 23:12:23.457335+00	\N	\N	\N
25	commit	1	2027-01-01 23:12:23.457554+00	2027-01-01 23:12:23.499367+00	\N	\N	\N
26	validate	1	2027-01-01 23:12:23.583539+00	2027-01-01 23:12:23.595558+00	\N	\N	\N
26	gate	1	2027-01-01 23:12:23.5959+00	2027-01-01 23:12:23.603306+00	\N	\N	\N
26	commit	1	2027-01-01 23:12:23.603456+00	2027-01-01 23:12:23.646556+00	\N	\N	\N
27	validate	1	2027-01-01 23:12:23.698514+00	2027-01-01 23:12:23.711332+00	\N	\N	\N
28	validate	1	2027-01-01 23:12:23.760927+00	2027-01-01 23:12:23.777579+00	\N	\N	\N
28	gate	1	2027-01-01 23:12:23.777946+00	2027-01-01 23:12:23.785521+00	\N	\N	\N
28	commit	1	2027-01-01 23:12:23.785753+00	2027-01-01 23:12:23.851468+00	\N	\N	\N
31	validate	1	2027-01-01 23:12:24.165573+00	2027-01-01 23:12:24.179472+00	\N	\N	\N
31	gate	1	2027-01-01 23:12:24.179705+00	2027-01-01 23:12:24.1853+00	\N	\N	\N
31	commit	1	2027-01-01 23:12:24.185502+00	2027-01-01 23:12:24.229568+00	\N	\N	\N
32	validate	1	2027-01-01 23:12:24.262978+00	2027-01-01 23:12:24.274069+00	\N	\N	\N
33	validate	1	2027-01-01 23:12:24.804433+00	2027-01-01 23:12:24.820469+00	\N	\N	\N
33	gate	1	2027-01-01 23:12:24.820847+00	2027-01-01 23:12:24.825936+00	\N	\N	\N
33	commit	1	2027-01-01 23:12:24.82611+00	2027-01-01 23:12:24.884077+00	\N	\N	\N
34	validate	1	2027-01-01 23:12:24.98468+00	2027-01-01 23:12:24.99971+00	\N	\N	\N
34	gate	1	2027-01-01 23:12:24.999959+00	2027-01-01 23:12:25.005463+00	\N	\N	\N
34	commit	1	2027-01-01 23:12:25.005621+00	2027-01-01 23:12:25.051982+00	\N	\N	\N
35	validate	1	2027-01-01 23:12:25.138614+00	2027-01-01 23:12:25.151619+00	\N	\N	\N
35	gate	1	2027-01-01 23:12:25.151808+00	2027-01-01 23:12:25.157642+00	\N	\N	\N
35	commit	1	2027-01-01 23:12:25.157812+00	2027-01-01 23:12:25.226243+00	\N	\N	\N
36	validate	1	2027-01-01 23:12:25.363388+00	2027-01-01 23:12:25.386763+00	\N	\N	\N
36	gate	1	2027-01-01 23:12:25.3871+00	2027-01-01 23:12:25.392895+00	\N	\N	\N
36	commit	1	2027-01-01 23:12:25.393144+00	2027-01-01 23:12:25.456861+00	\N	\N	\N
37	validate	1	2027-01-01 23:12:25.739079+00	2027-01-01 23:12:25.754964+00	\N	\N	\N
37	gate	1	2027-01-01 23:12:25.75523+00	2027-01-01 23:12:25.760774+00	\N	\N	\N
37	commit	1	2027-01-01 23:12:25.761038+00	2027-01-01 23:12:25.813031+00	\N	\N	\N
38	validate	1	2027-01-01 23:12:25.974617+00	2027-01-01 23:12:25.989919+00	\N	\N	\N
38	gate	1	2027-01-01 23:12:25.990105+00	2027-01-01 23:12:25.995196+00	\N	\N	\N
38	commit	1	2027-01-01 23:12:25.995349+00	2027-01-01 23:12:26.040495+00	\N	\N	\N
\.

COPY countonce.runs (id, batch_id, source_id, status, on_conflict, executor, replay, file_name, actor, request_key, note, settlement, undone_by, part_of, started_at, finished_at, commit_number, input_rows, filtered, merged_lines, quarantined, duplicates, accepted, new, ignored, conflicts, tied_revisions, withdrawn, groups_changed, reasons, checks, error, provenance, notes, kind, asked_from, is_gathered, is_cleared) FROM stdin;
6	27e08b391fe2afea0e3d186fb803b68e0799c82a1dd9ebfac167228e056bf73c	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:21.615208+00	2027-01-01 23:12:21.685195+00	5	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "5f3966e566a478e213fc75692c452e0c5c81fe36902044b28a49dee0f82c5c79", "source_version": 1}	[]	load	\N	f	f
3	ac0a2981a520720cfd151ab839b108870fe2e7aef7994b0e3672c8de1bc196f9	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:21.339984+00	2027-01-01 23:12:21.417624+00	3	2	0	0	0	0	2	1	1	0	0	0	2	{}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "ebe04b4a63613de155562ee22860db487194453196a77039337ffe664d00e22b", "source_version": 1}	[]	load	\N	f	f
1	c7c40c1f48a7158086508a379668b979ff52b4c3f20093a9afac3739511d1412	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:21.017339+00	2027-01-01 23:12:21.154557+00	1	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "fca1c0e410211cd9a49f9e7868908ec0f306e917f5f21111aef5b1295f85805c", "source_version": 1}	[]	load	\N	f	f
5	52df21a7c51bf96ed5954c756b4f9854de427737c456a003cb11e270da38e225	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:21.506168+00	2027-01-01 23:12:21.573086+00	4	1	0	0	1	0	0	0	0	0	0	0	0	{"invalid_amount":1}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":0,"actual":0},{"name":"orders_have_winner","expected":0,"actual":0},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "0bf05d1662167409c400c77a11f8ab7ddae7a3a9dcc94563adfa396aeb5cf161", "source_version": 1}	[]	load	\N	f	f
4	7a5f46af1abb08ff64b4f7807b1efae35f794f0b82b82f8279267fbc5e859bed	1	refused	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:21.45941+00	2027-01-01 23:12:21.487266+00	\N	0	0	0	0	0	0	0	0	0	0	0	0	{}	[]	{"code": "missing_column", "message": "The file lacks the columns \\"event_id\\", \\"order_id\\", \\"ordered_at\\", \\"channel\\", \\"amount_cents\\", which source \\"default\\" needs. It has \\"not\\", \\"orders\\". Choose the file's own source with --source, or let `countonce source init FILE` propose one."}	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "760f90195a2f344ea075e4a5179c5d2335691fc81b24ba07ca5f9f64f3f95443", "source_version": 1}	[]	load	\N	f	f
2	9a3a4afecd4aaae006b6945f2afdb568b2dad14d082a778ec68821495652d655	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:21.233607+00	2027-01-01 23:12:21.302465+00	2	5	0	0	0	1	4	4	0	0	0	0	2	{}	[{"name":"rows_accounted_for","expected":5,"actual":5},{"name":"events_in_ledger","expected":4,"actual":4},{"name":"orders_have_winner","expected":4,"actual":4},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "6bac5115f6d140f03a7ad9a3db249e9237ccf77bfecdeb0686f11424834e95e5", "source_version": 1}	[]	load	\N	f	f
7	e969d0555709710163f6d5d4705793cec5f0f854ec41f76cb8c16a6331fb3178	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:21.716938+00	2027-01-01 23:12:21.783613+00	6	1	0	0	1	0	0	0	0	0	0	0	0	{"invalid_currency":1}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":0,"actual":0},{"name":"orders_have_winner","expected":0,"actual":0},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "360d822587e3c0c6a3b31b0c3e4af7a9584413d24a710dcef671194db889b76a", "source_version": 1}	[]	load	\N	f	f
8	0b297d3a82c235ae292be93366cdc83c669341b899b93b2b6964cfa2e6bc62cf	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:21.817675+00	2027-01-01 23:12:21.873419+00	7	1	0	0	1	0	0	0	0	0	0	0	0	{"invalid_status":1}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":0,"actual":0},{"name":"orders_have_winner","expected":0,"actual":0},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "cf48171eb904a1719b879da31d1895cc38faabdfab5be3d4f3e37969aed542c5", "source_version": 1}	[]	load	\N	f	f
9	b5d0d7ac1726929ddcc5da8392beccbe386a9a82af6957022dbb933a473dacb5	1	committed	quarantine-row	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:21.897541+00	2027-01-01 23:12:21.951379+00	8	1	0	0	1	0	0	0	0	1	0	0	0	{"payload_conflict":1}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":0,"actual":0},{"name":"orders_have_winner","expected":0,"actual":0},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "0a2accc45d1dfcf455241f27b2ae9177d9c0ecd50e6dc47bc78d62b0cc037e2e", "source_version": 1}	[]	load	\N	f	f
13	5bf5719aa3b0840adf480036c80fc7f10cfe57d84d08fd8b1f4f849129fab28f	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:22.264405+00	2027-01-01 23:12:22.329552+00	11	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "27e2b1820aef644efe0b16acadad0c1d0099573dd8130eb46457648b64afad2f", "source_version": 1}	[]	load	\N	f	f
12	c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c	1	committed	quarantine-row	direct	t	orders.csv	test	\N	\N	{"note": "Asked", "seen": {"run": 11, "decision": 2}, "lines": [2], "choice": "keep"}	\N	\N	2027-01-01 23:12:22.144055+00	2027-01-01 23:12:22.231047+00	10	2	0	0	1	0	1	1	0	1	0	0	1	{"payload_conflict":1}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "93932f2caa9f762263d20cb3a98584d564b5bd5b275bd4dfe916610968a79682", "source_version": 1}	[]	load	\N	f	f
10	b4ccaf3d3a88b6d98c276b378b41537eb3fc2a3433db3aeecf06683444fef50b	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:21.978054+00	2027-01-01 23:12:22.050046+00	9	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "80443eb5c6e530ac58784125db09c080c2a7b69336a5c896439338a890c1f656", "source_version": 1}	[]	load	\N	f	f
16	4e559d88df8f295b33d66b6f8f188255e48bda2f8bc8cd17974cfb98d593228d	1	rejected	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:22.512771+00	2027-01-01 23:12:22.538586+00	\N	1	0	0	0	0	0	0	0	1	0	0	0	{}	[]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "b61fc928418a8c01c95690195b54b63a1af9e58aa4dafd99010325161c258968", "source_version": 1}	[]	load	\N	f	f
15	017cd429aead9779d3b6f9e67fb1165844737e65e3bad2c06d706fb98fa8d067	1	committed	quarantine-row	direct	t	orders.csv	test	\N	\N	{"note": "Asked", "seen": {"run": 14, "decision": 3}, "lines": [2], "choice": "take"}	\N	\N	2027-01-01 23:12:22.397168+00	2027-01-01 23:12:22.479439+00	12	2	0	0	0	0	2	2	0	0	0	1	1	{}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "0d4cfddc9caa4788012731f9a4736851a2b97f995648386c0869cc844da0f786", "source_version": 1}	[]	load	\N	f	f
11	c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c	1	rejected	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:22.09555+00	2027-01-01 23:12:22.127989+00	\N	2	0	0	0	0	0	0	0	1	0	0	0	{}	[]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "93932f2caa9f762263d20cb3a98584d564b5bd5b275bd4dfe916610968a79682", "source_version": 1}	[]	load	\N	f	f
14	017cd429aead9779d3b6f9e67fb1165844737e65e3bad2c06d706fb98fa8d067	1	rejected	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:22.357766+00	2027-01-01 23:12:22.385178+00	\N	2	0	0	0	0	0	0	0	1	0	0	0	{}	[]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "0d4cfddc9caa4788012731f9a4736851a2b97f995648386c0869cc844da0f786", "source_version": 1}	[]	load	\N	f	f
17	91949bf847cb9f95499bbb8ee90d4509819cc351e712082c1a5915b5f4a3ed75	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	18	\N	2027-01-01 23:12:22.557615+00	2027-01-01 23:12:22.629524+00	13	2	0	0	1	0	1	1	0	0	0	0	1	{"invalid_amount":1}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "24588b5aebd9c6e5c1e7a2d8129c6bc69d2e309e7ff7514a35a3119d75b3f552", "source_version": 1}	[]	load	\N	f	f
18	91949bf847cb9f95499bbb8ee90d4509819cc351e712082c1a5915b5f4a3ed75	1	reverted	reject-batch	direct	t	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:22.658915+00	2027-01-01 23:12:22.711624+00	14	0	0	0	0	0	0	0	0	0	0	1	1	{}	[]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "24588b5aebd9c6e5c1e7a2d8129c6bc69d2e309e7ff7514a35a3119d75b3f552", "source_version": 1}	[]	revert	\N	f	f
21	53fcb91560b53ade8c9416a60252fac65ed95b10270ec52ad6acd41f4d1b529f	3	committed	reject-batch	direct	t	orders.csv	test	\N	\N	\N	\N	20	2027-01-01 23:12:22.912986+00	2027-01-01 23:12:23.030719+00	15	1	0	0	0	0	1	1	0	0	0	0	0	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"time_zone": "Australia/Sydney"}, "file_sha256": "ca1e73afd7a61f833da502a0c388d3eedcc9a62e9f295f7a83531fa762081ba5", "source_version": 2}	[]	load	\N	f	f
20	\N	3	reloaded	reject-batch	direct	t	reload to version 2	test	\N	\N	\N	\N	\N	2027-01-01 23:12:22.912986+00	2027-01-01 23:12:23.034266+00	16	0	0	0	0	0	0	0	0	0	0	1	2	{}	[]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"time_zone": "Australia/Sydney"}, "file_sha256": null, "source_version": 2}	[]	reload	\N	f	f
19	b01069155178a36d41a8a7087b671a6b8c6fc2701bbc656804ec40652c881857	3	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	20	\N	2027-01-01 23:12:22.804897+00	2027-01-01 23:12:22.877561+00	15	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"time_zone": "Europe/London"}, "file_sha256": "ca1e73afd7a61f833da502a0c388d3eedcc9a62e9f295f7a83531fa762081ba5", "source_version": 1}	[]	load	\N	f	f
22	53fcb91560b53ade8c9416a60252fac65ed95b10270ec52ad6acd41f4d1b529f	3	committed	reject-batch	direct	t	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:23.071476+00	2027-01-01 23:12:23.128346+00	17	1	0	0	0	0	1	0	1	0	0	0	0	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"time_zone": "Australia/Sydney"}, "file_sha256": "ca1e73afd7a61f833da502a0c388d3eedcc9a62e9f295f7a83531fa762081ba5", "source_version": 2}	[]	load	\N	f	f
24	2a9072d2c011378ffc59f7ee1b1604c3588a38ff2db4c9f39273546a3f1ee6f0	4	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:23.298417+00	2027-01-01 23:12:23.364925+00	19	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"keep": [], "fields": {"amount": {"from": ["Amount"]}, "status": {"map": {"paid": "completed", "test": "cancelled", "failed": "cancelled", "pending": "unpaid", "canceled": "cancelled", "succeeded": "completed", "uncaptured": "unpaid", "partially refunded": "completed", "partially_refunded": "completed"}, "from": ["Status"]}, "tender": {"value": "stripe"}, "channel": {"value": "stripe"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["Amount Refunded"]}, "reference": {"from": ["order_id (metadata)"], "optional": true}, "ordered_at": {"from": ["Created date (UTC)"], "format": "utc"}, "refunded_at": {"from": ["Refunded date (UTC)"], "format": "utc", "optional": true}}, "adapter": "stripe-payment", "snapshot": true}, "file_sha256": "70a1d8874c4555308e776f89ab1be2c2976402c7b5c534055ec56c707c070c53", "source_version": 1}	[]	load	\N	f	f
23	83ca2b352ad52ba803cebba7ac3a8a579d49b3f3c1a032efcc97e93daa3cfe01	4	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:23.197735+00	2027-01-01 23:12:23.268554+00	18	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"keep": [], "fields": {"amount": {"from": ["Amount"]}, "status": {"map": {"paid": "completed", "test": "cancelled", "failed": "cancelled", "pending": "unpaid", "canceled": "cancelled", "succeeded": "completed", "uncaptured": "unpaid", "partially refunded": "completed", "partially_refunded": "completed"}, "from": ["Status"]}, "tender": {"value": "stripe"}, "channel": {"value": "stripe"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["Amount Refunded"]}, "reference": {"from": ["order_id (metadata)"], "optional": true}, "ordered_at": {"from": ["Created date (UTC)"], "format": "utc"}, "refunded_at": {"from": ["Refunded date (UTC)"], "format": "utc", "optional": true}}, "adapter": "stripe-payment", "snapshot": true}, "file_sha256": "ed9f3f6492cc4d01932b4bee05f871a5bd4c3506d04eaecaf58425d3e7072807", "source_version": 1}	[]	load	\N	f	f
25	cb5960a9390c87e44e54f5430d977d89108a945ab5d1f2a2cdee6c51be155421	5	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:23.430579+00	2027-01-01 23:12:23.499367+00	20	3	0	1	0	0	2	2	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":3,"actual":3},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"lines": "sum", "fields": {"amount": {"from": ["Total"]}, "status": {"value": "placed"}, "channel": {"value": "till"}, "currency": {"value": "EUR"}, "order_id": {"from": ["Id"]}, "ordered_at": {"from": ["Day"]}}}, "file_sha256": "61ef841c9f456d6f67091f4eaf7e59f19067d283609c0a5ebbe8788d3155cd6b", "source_version": 1}	[]	load	\N	f	f
26	7e05a71115b44844f15a599f4342e890b0a9b0221b0914d152d32f862e0b5cd5	6	committed	reject-batch	direct	f	good.csv	inbox	inbox-reject-batch-after-0	\N	\N	\N	\N	2027-01-01 23:12:23.58038+00	2027-01-01 23:12:23.646556+00	21	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "259e31535f0573e9d3b865ca59a8a86bd1c289cb474a40622f1f18bcc1151d3e", "source_version": 1}	[]	load	\N	f	f
27	99728ad4a5dd031847aa94a1ae1142f1d77876e923d73e421a8a69bf3dfcc204	6	refused	reject-batch	direct	f	stuck.csv	inbox	inbox-reject-batch-after-0	\N	\N	\N	\N	2027-01-01 23:12:23.694022+00	2027-01-01 23:12:23.711332+00	\N	0	0	0	0	0	0	0	0	0	0	0	0	{}	[]	{"code": "missing_column", "message": "The file lacks the columns \\"event_id\\", \\"order_id\\", \\"ordered_at\\", \\"channel\\", \\"amount_cents\\", which source \\"shop\\" needs. It has \\"not\\", \\"orders\\". Choose the file's own source with --source, or let `countonce source init FILE` propose one."}	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "3b35d24f6dc91543fcb76ba22e3aa716c32a21a90903ac42d39d2ffe26ccc616", "source_version": 1}	[]	load	\N	f	f
28	1a35148ed258ce9dc6810b7c45e6e579e49768ea5a81d568d664f2e6c519c6d5	7	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	29	\N	2027-01-01 23:12:23.757563+00	2027-01-01 23:12:23.851468+00	22	5	0	0	2	0	3	3	0	0	0	0	2	{"invalid_amount":1,"negative_amount":1}	[{"name":"rows_accounted_for","expected":5,"actual":5},{"name":"events_in_ledger","expected":3,"actual":3},{"name":"orders_have_winner","expected":3,"actual":3},{"name":"quarantine_recorded","expected":2,"actual":2},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "sequence": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}}}, "file_sha256": "d882a788138ec6a9abc97e8ed6ae4d98cdd9065d3d6055d1a62c9a87a79c4ebc", "source_version": 1}	[]	load	\N	f	f
30	47604c379230bb6c975482c1e850a5d9db0e32179e92f9a84df44ef6d66bf4d7	7	committed	reject-batch	direct	t	orders.csv	test	\N	\N	\N	\N	29	2027-01-01 23:12:23.89761+00	2027-01-01 23:12:24.011952+00	22	5	1	0	1	0	3	3	0	0	0	0	0	{"negative_amount":1}	[{"name":"rows_accounted_for","expected":5,"actual":5},{"name":"events_in_ledger","expected":3,"actual":3},{"name":"orders_have_winner","expected":3,"actual":3},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"skip": {"Store": ["test"]}, "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "sequence": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}}}, "file_sha256": "d882a788138ec6a9abc97e8ed6ae4d98cdd9065d3d6055d1a62c9a87a79c4ebc", "source_version": 2}	[]	load	\N	f	f
29	\N	7	reloaded	reject-batch	direct	t	reload to version 2	test	\N	\N	\N	\N	\N	2027-01-01 23:12:23.89761+00	2027-01-01 23:12:24.014671+00	23	0	0	0	0	0	0	0	0	0	0	3	0	{}	[]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"skip": {"Store": ["test"]}, "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "sequence": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}}}, "file_sha256": null, "source_version": 2}	[]	reload	\N	f	f
32	5115c3d3553a712fdb80ef8960510e7fd8196469d442b13691d09945179f9ab8	7	refused	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:24.259837+00	2027-01-01 23:12:24.274069+00	\N	0	0	0	0	0	0	0	0	0	0	0	0	{}	[]	{"code": "missing_column", "message": "The file lacks the columns \\"Receipt\\", \\"When\\", \\"Total\\", \\"Store\\", \\"Tax\\", \\"Refunded\\", which source \\"stores\\" needs. It has \\"not\\", \\"orders\\". Choose the file's own source with --source, or let `countonce source init FILE` propose one."}	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"skip": {"Store": ["test"]}, "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "sequence": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}}, "allow_negative_amounts": true}, "file_sha256": "d5066b5bd0312a9510056022e4e178affbe2c6555f10445d5580313f0c4cb074", "source_version": 3}	[]	load	\N	f	f
31	c1a4be1134c9774795cf214af352f823b66278502cea92ac00ba528f7abeb01f	7	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:24.162216+00	2027-01-01 23:12:24.229568+00	25	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"skip": {"Store": ["test"]}, "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "sequence": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}}, "allow_negative_amounts": true}, "file_sha256": "f28977201b182f22ef582eb8176a0f0a4d132f6a6a5e23d1ab2503a8b5a64ae7", "source_version": 3}	[]	load	\N	f	f
34	ce5e41dc7ee60c49b9b6b71277e5445cb92c1491d76d2f94de01d8fb3d403ed2	9	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:24.97856+00	2027-01-01 23:12:25.051982+00	27	4	0	0	0	0	4	4	0	0	0	0	4	{}	[{"name":"rows_accounted_for","expected":4,"actual":4},{"name":"events_in_ledger","expected":4,"actual":4},{"name":"orders_have_winner","expected":4,"actual":4},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "tenders": {"card": {"from": ["Card"]}, "cash": {"from": ["Cash"]}, "gift_card": {"from": ["Voucher"]}}, "time_zone": "UTC", "components": {"tip": {"from": ["Tip"]}, "discount": {"from": ["Off"]}, "shipping": {"from": ["Post"]}, "gift_card": {"from": ["Cards"]}}}, "file_sha256": "566e472f5c2a84ba63c6a45e0374802178353e89bd6fe50d06bfb37216b7d399", "source_version": 1}	[]	load	\N	f	f
35	f400551378e25aab01605b83ead2c882de22a7dd0196d0556c328f625ccdf447	10	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:25.135033+00	2027-01-01 23:12:25.226243+00	28	4	0	0	0	0	4	4	0	0	0	0	3	{}	[{"name":"rows_accounted_for","expected":4,"actual":4},{"name":"events_in_ledger","expected":4,"actual":4},{"name":"orders_have_winner","expected":4,"actual":4},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"fields": {"fee": {"from": ["Fee"]}, "type": {"from": ["Type"]}, "amount": {"from": ["Total"]}, "payout": {"from": ["Payout"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "payout_at": {"from": ["Paid"]}, "ordered_at": {"from": ["When"]}}, "settles": "card", "time_zone": "UTC", "allow_negative_amounts": true}, "file_sha256": "21e3124342dc922ba23595cbc3c08015dd7742c53ac328a9317476d4fb79fc3d", "source_version": 1}	[]	load	\N	f	f
36	b861b5c66d08868424e13458418c9f7e41baa917bd1a3a7bf48b239658fdf980	11	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:25.353767+00	2027-01-01 23:12:25.456861+00	29	3	0	0	0	0	3	3	0	0	0	0	3	{}	[{"name":"rows_accounted_for","expected":3,"actual":3},{"name":"events_in_ledger","expected":3,"actual":3},{"name":"orders_have_winner","expected":3,"actual":3},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"keep": [], "fields": {"amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC", "allow_negative_amounts": true}, "file_sha256": "34d5618e11de5b23f984c47565b360b7cb9d829d37e6525ddfcdd7bf361774fe", "source_version": 1}	[]	load	\N	f	f
33	4978d91a040d7732f71e111f9d49201848b34400bc92a84795806d26b921a5db	8	committed	quarantine-row	direct	f	webhooks-2027-01-01T231224Z.jsonl	webhooks	webhooks-1-after-0	\N	\N	\N	\N	2027-01-01 23:12:24.795659+00	2027-01-01 23:12:24.884077+00	26	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"keep": [], "items": {"tax": {"from": ["tax"]}, "from": "worked_out_items", "amount": {"from": ["amount"]}, "optional": true, "quantity": "quantity", "components": {"tip": {"from": ["worked_out_tip"], "optional": true}, "discount": {"from": ["worked_out_discount"], "optional": true}, "shipping": {"from": ["worked_out_shipping"], "optional": true}, "gift_card": {"from": ["worked_out_gift_card"], "optional": true}, "marketplace_tax": {"from": ["worked_out_marketplace_tax"], "optional": true}}, "dimensions": {"product": {"from": ["product"]}, "tax_rate": {"from": ["tax_rate"]}}}, "fields": {"tax": {"from": ["worked_out_tax"], "optional": true}, "amount": {"from": ["total_price"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["financial_status"], "cancelled_if_set": ["cancelled_at", "test"]}, "channel": {"from": ["source_name"], "default": "unknown"}, "refunds": {"at": {"from": ["at"]}, "tax": {"from": ["tax"]}, "from": "paid_refunds", "items": "worked_out_items", "amount": {"from": ["amount"]}, "optional": true, "payments": {"from": "worked_out_payments", "amount": {"from": ["amount"]}, "tender": {"from": ["tender"]}, "optional": true}, "components": {"tip": {"from": ["worked_out_tip"], "optional": true}, "shipping": {"from": ["worked_out_shipping"], "optional": true}, "gift_card": {"from": ["worked_out_gift_card"], "optional": true}, "marketplace_tax": {"from": ["worked_out_marketplace_tax"], "optional": true}}}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["total_returned"], "optional": true}, "reference": {"from": ["name"], "optional": true}, "never_paid": {"from": ["never_paid"], "optional": true}, "ordered_at": {"from": ["processed_at"]}, "updated_at": {"from": ["updated_at"]}, "refunded_at": {"from": ["paid_back_at"], "optional": true}, "refunded_tax": {"from": ["tax_returned"], "optional": true}}, "adapter": "shopify-order-2", "records": ["orders", "order", "data.orders.nodes", "."], "payments": {"from": "worked_out_payments", "amount": {"from": ["amount"]}, "tender": {"from": ["tender"]}, "optional": true}, "tie_break": "progress", "components": {"tip": {"from": ["worked_out_tip"], "optional": true}, "discount": {"from": ["worked_out_discount"], "optional": true}, "shipping": {"from": ["worked_out_shipping"], "optional": true}, "gift_card": {"from": ["worked_out_gift_card"], "optional": true}, "marketplace_tax": {"from": ["worked_out_marketplace_tax"], "optional": true}}, "amount_changes": "edits"}, "file_sha256": "8669234b89186e8573a3cb27eae07c8d4b9f28d3902253645adeef5dd8270526", "source_version": 1}	[]	load	\N	t	f
37	6d8576f38bd2d9341d559d014af937946b402294ae92b651ae87237247a59e37	9	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:25.735641+00	2027-01-01 23:12:25.813031+00	31	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "tenders": {"card": {"from": ["Card"]}, "cash": {"from": ["Cash"]}, "gift_card": {"from": ["Voucher"]}}, "time_zone": "UTC", "components": {"tip": {"from": ["Tip"]}, "discount": {"from": ["Off"]}, "shipping": {"from": ["Post"]}, "gift_card": {"from": ["Cards"]}}}, "file_sha256": "fbd46c0f84948ff54e95d1923a806a5ab98344664f83072402b6d7a6fd08d2cd", "source_version": 1}	[]	load	\N	f	f
38	d9af52177661783877d8fd179b5f72bdec5ddea08bb6355089f3dab35b21e7d8	9	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2027-01-01 23:12:25.963643+00	2027-01-01 23:12:26.040495+00	32	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "b7c6bd0dc535", "build": "source", "rules": "3+2026f", "schema": "0027_doubts_of_a_close", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "tenders": {"card": {"from": ["Card"]}, "cash": {"from": ["Cash"]}, "gift_card": {"from": ["Voucher"]}}, "time_zone": "UTC", "components": {"tip": {"from": ["Tip"]}, "discount": {"from": ["Off"]}, "shipping": {"from": ["Post"]}, "gift_card": {"from": ["Cards"]}}}, "file_sha256": "aa8f46a0a4d338fb7b9cad32f7c7655d2642f3e7a51a6bb9fdeb1ae6eff7b9e0", "source_version": 1}	[]	load	\N	f	f
\.

COPY countonce.sessions (id, created_at, updated_at, person_id, token, expires_at, ip_address, user_agent) FROM stdin;
iakjg5pfDgJAcL4vJBzN1Fl7Zm5Ls6jY	2027-01-01 23:12:24.716+00	2027-01-01 23:12:24.716+00	ab77f328-6432-46e6-953a-35bb5f61380e	yGSwbE1N8lmKAejIHxyFgLGxuwgaeEU0	2027-01-02 11:12:24.713+00		
\.

COPY countonce.sign_in_accounts (id, created_at, updated_at, person_id, provider_id, account_id, password_hash, access_token, refresh_token, id_token, access_token_expires_at, refresh_token_expires_at, scope) FROM stdin;
78d08fb3-2a60-4757-8b30-bacc14009a57	2027-01-01 23:12:24.597755+00	2027-01-01 23:12:24.597755+00	ab77f328-6432-46e6-953a-35bb5f61380e	credential	ab77f328-6432-46e6-953a-35bb5f61380e	4c9fe238e37e82e4d7f1dce0e252fc6a:97a323579608eeeda663c1d29d71f91ef229941c704167350a3303b4bd4e0201268504c62eea388ad36520755d8e0fd5b5195cbdfbfa13a3e87d1583f1bc556a	\N	\N	\N	\N	\N	\N
\.

COPY countonce.sign_in_attempts (subject, attempts, ends_at) FROM stdin;
from 15c599246ce84b37c793239aa946380c033fd826ebd6854ec84f42695a70c50c	0	2027-01-01 23:27:24.601067+00
6a0bf011a1fc1e9a8add1728704b8ddb5d9d2701ae295a65452d9f1f1cf91be5 15c599246ce84b37c793239aa946380c033fd826ebd6854ec84f42695a70c50c	0	2027-01-01 23:27:24.601814+00
6a0bf011a1fc1e9a8add1728704b8ddb5d9d2701ae295a65452d9f1f1cf91be5	0	2027-01-01 23:27:24.602064+00
\.

COPY countonce.sign_in_secret (singleton, secret) FROM stdin;
t	a2f0f1404efb63556bca9b22433584c3defbda4acc744de122afe6615e615911
\.

COPY countonce.sign_in_states (id, created_at, updated_at, identifier, value, expires_at) FROM stdin;
a	2027-01-01 23:12:24.926192+00	2027-01-01 23:12:24.926192+00	b	{}	2027-01-01 23:12:24.926192+00
\.

COPY countonce.source_versions (source_id, version, settings, yaml, applied_at) FROM stdin;
1	1	{"reading": {}}	name: default\n	2027-01-01 23:12:15.108681+00
2	1	{"reading": {}}	name: sample\n	2027-01-01 23:12:15.108681+00
3	1	{"reading": {"time_zone": "Europe/London"}}	name: moved\ntime_zone: Europe/London	2027-01-01 23:12:22.771115+00
3	2	{"reading": {"time_zone": "Australia/Sydney"}}	name: moved\ntime_zone: Australia/Sydney	2027-01-01 23:12:22.912986+00
4	1	{"role": "sales", "preset": "stripe-csv", "reading": {"keep": [], "fields": {"amount": {"from": ["Amount"]}, "status": {"map": {"paid": "completed", "test": "cancelled", "failed": "cancelled", "pending": "unpaid", "canceled": "cancelled", "succeeded": "completed", "uncaptured": "unpaid", "partially refunded": "completed", "partially_refunded": "completed"}, "from": ["Status"]}, "tender": {"value": "stripe"}, "channel": {"value": "stripe"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["Amount Refunded"]}, "reference": {"from": ["order_id (metadata)"], "optional": true}, "ordered_at": {"from": ["Created date (UTC)"], "format": "utc"}, "refunded_at": {"from": ["Refunded date (UTC)"], "format": "utc", "optional": true}}, "adapter": "stripe-payment", "snapshot": true}}	name: pay\nextends: stripe-csv\nrole: sales	2027-01-01 23:12:23.15498+00
5	1	{"reading": {"lines": "sum", "fields": {"amount": {"from": ["Total"]}, "status": {"value": "placed"}, "channel": {"value": "till"}, "currency": {"value": "EUR"}, "order_id": {"from": ["Id"]}, "ordered_at": {"from": ["Day"]}}}}	name: till\nlines: sum\nfields: {order_id: Id, ordered_at: Day, channel: {value: till}, status: {value: placed}, currency: {value: EUR}, amount: Total}	2027-01-01 23:12:23.399035+00
6	1	{"inbox": {"path": "/srv/orders", "every": "1h"}, "reading": {}}	name: shop\ninbox: { path: /srv/orders, every: 1h }	2027-01-01 23:12:23.535542+00
7	1	{"reading": {"fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "sequence": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}}}}	name: stores\ntime_zone: UTC\nfields: {"order_id":"Receipt","ordered_at":"When","channel":{"value":"web"},"status":{"value":"completed"},"currency":{"value":"AUD"},"amount":"Total","tax":"Tax","refunded":"Refunded","sequence":"Receipt"}\ndimensions: { store: Store }\n	2027-01-01 23:12:23.729145+00
7	2	{"reading": {"skip": {"Store": ["test"]}, "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "sequence": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}}}}	name: stores\ntime_zone: UTC\nfields: {"order_id":"Receipt","ordered_at":"When","channel":{"value":"web"},"status":{"value":"completed"},"currency":{"value":"AUD"},"amount":"Total","tax":"Tax","refunded":"Refunded","sequence":"Receipt"}\ndimensions: { store: Store }\nskip: { Store: [test] }	2027-01-01 23:12:23.89761+00
7	3	{"reading": {"skip": {"Store": ["test"]}, "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "sequence": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}}, "allow_negative_amounts": true}}	name: stores\ntime_zone: UTC\nfields: {"order_id":"Receipt","ordered_at":"When","channel":{"value":"web"},"status":{"value":"completed"},"currency":{"value":"AUD"},"amount":"Total","tax":"Tax","refunded":"Refunded","sequence":"Receipt"}\ndimensions: { store: Store }\nskip: { Store: [test] }\nallow_negative_amounts: true	2027-01-01 23:12:24.068756+00
8	1	{"preset": "shopify-json", "reading": {"keep": [], "items": {"tax": {"from": ["tax"]}, "from": "worked_out_items", "amount": {"from": ["amount"]}, "optional": true, "quantity": "quantity", "components": {"tip": {"from": ["worked_out_tip"], "optional": true}, "discount": {"from": ["worked_out_discount"], "optional": true}, "shipping": {"from": ["worked_out_shipping"], "optional": true}, "gift_card": {"from": ["worked_out_gift_card"], "optional": true}, "marketplace_tax": {"from": ["worked_out_marketplace_tax"], "optional": true}}, "dimensions": {"product": {"from": ["product"]}, "tax_rate": {"from": ["tax_rate"]}}}, "fields": {"tax": {"from": ["worked_out_tax"], "optional": true}, "amount": {"from": ["total_price"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["financial_status"], "cancelled_if_set": ["cancelled_at", "test"]}, "channel": {"from": ["source_name"], "default": "unknown"}, "refunds": {"at": {"from": ["at"]}, "tax": {"from": ["tax"]}, "from": "paid_refunds", "items": "worked_out_items", "amount": {"from": ["amount"]}, "optional": true, "payments": {"from": "worked_out_payments", "amount": {"from": ["amount"]}, "tender": {"from": ["tender"]}, "optional": true}, "components": {"tip": {"from": ["worked_out_tip"], "optional": true}, "shipping": {"from": ["worked_out_shipping"], "optional": true}, "gift_card": {"from": ["worked_out_gift_card"], "optional": true}, "marketplace_tax": {"from": ["worked_out_marketplace_tax"], "optional": true}}}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["total_returned"], "optional": true}, "reference": {"from": ["name"], "optional": true}, "never_paid": {"from": ["never_paid"], "optional": true}, "ordered_at": {"from": ["processed_at"]}, "updated_at": {"from": ["updated_at"]}, "refunded_at": {"from": ["paid_back_at"], "optional": true}, "refunded_tax": {"from": ["tax_returned"], "optional": true}}, "adapter": "shopify-order-2", "records": ["orders", "order", "data.orders.nodes", "."], "payments": {"from": "worked_out_payments", "amount": {"from": ["amount"]}, "tender": {"from": ["tender"]}, "optional": true}, "tie_break": "progress", "components": {"tip": {"from": ["worked_out_tip"], "optional": true}, "discount": {"from": ["worked_out_discount"], "optional": true}, "shipping": {"from": ["worked_out_shipping"], "optional": true}, "gift_card": {"from": ["worked_out_gift_card"], "optional": true}, "marketplace_tax": {"from": ["worked_out_marketplace_tax"], "optional": true}}, "amount_changes": "edits"}, "webhook": {"verify": "shopify", "secret_env": ["SHOP_SECRET"]}, "on_conflict": "quarantine-row"}	name: hooked\nextends: shopify-json\nwebhook: { verify: shopify, secret_env: SHOP_SECRET }\n	2027-01-01 23:12:24.742107+00
9	1	{"reading": {"fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "tenders": {"card": {"from": ["Card"]}, "cash": {"from": ["Cash"]}, "gift_card": {"from": ["Voucher"]}}, "time_zone": "UTC", "components": {"tip": {"from": ["Tip"]}, "discount": {"from": ["Off"]}, "shipping": {"from": ["Post"]}, "gift_card": {"from": ["Cards"]}}}}	name: cafe\ntime_zone: UTC\nfields: {"order_id":"Receipt","ordered_at":"When","channel":{"value":"web"},"status":{"value":"completed"},"currency":"Currency","amount":"Total","tax":"Tax"}\ncomponents: { discount: Off, shipping: Post, tip: Tip, gift_card: Cards }\ntenders: { card: Card, cash: Cash, gift_card: Voucher }	2027-01-01 23:12:24.934748+00
10	1	{"role": "check", "against": {"by": "order", "source": "cafe"}, "reading": {"fields": {"fee": {"from": ["Fee"]}, "type": {"from": ["Type"]}, "amount": {"from": ["Total"]}, "payout": {"from": ["Payout"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "payout_at": {"from": ["Paid"]}, "ordered_at": {"from": ["When"]}}, "settles": "card", "time_zone": "UTC", "allow_negative_amounts": true}}	name: acquirer\ntime_zone: UTC\nfields: {"order_id":"Receipt","ordered_at":"When","channel":{"value":"web"},"status":{"value":"completed"},"currency":{"value":"AUD"},"amount":"Total","type":"Type","fee":"Fee","payout":"Payout","payout_at":"Paid"}\nsettles: card\nrole: check\nagainst: { source: cafe, by: order }	2027-01-01 23:12:25.082542+00
11	1	{"role": "check", "against": {"by": "payout"}, "reading": {"keep": [], "fields": {"amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC", "allow_negative_amounts": true}}	name: bank\ntime_zone: UTC\nfields: {"order_id":"Receipt","ordered_at":"When","channel":{"value":"web"},"status":{"value":"completed"},"currency":{"value":"AUD"},"amount":"Total"}\nallow_negative_amounts: true\nrole: check\nagainst: { by: payout }	2027-01-01 23:12:25.298012+00
\.

COPY countonce.sources (id, name, is_sample, version, role, posts) FROM stdin;
1	default	f	1	sales	t
2	sample	t	1	sales	t
3	moved	f	2	sales	t
4	pay	f	1	sales	t
5	till	f	1	sales	t
6	shop	f	1	sales	t
7	stores	f	3	sales	t
8	hooked	f	1	sales	t
9	cafe	f	1	sales	t
10	acquirer	f	1	check	t
11	bank	f	1	check	t
\.

COPY countonce.statement_periods (run_id, currency, first_day, last_day, opening_key, closing_key) FROM stdin;
36	AUD	2026-05-04	2026-05-29	\N	\N
\.

COPY countonce.statement_sums (source_id, day, channel, currency, payout, payout_day, type, unknown_type, tender, rows, amount_cents, fee_cents, withheld_cents) FROM stdin;
10	2026-05-01	web	AUD	a	2026-05-04	sale		tender:card	1	16500	300	0
10	2026-05-04	web	AUD	b	2026-05-05	sale		tender:card	1	2200	100	0
10	2026-05-05	web	AUD	c	2026-05-06	sale		tender:card	1	4400	100	0
10	2026-05-20	web	AUD		\N	dispute		tender:card	1	-2200	1500	0
\.

COPY countonce.stored_entries (source_id, day, channel, currency, order_id, kind, amount_cents, components, dimensions, parts, undated_cents, shared_tax_cents) FROM stdin;
7	2026-01-05	web	AUD	2	sale	2200	{"tax": "200"}	{"store":"noosa"}	\N	0	0
7	2026-01-05	web	AUD	2	refund	-1100	{"tax": "-100"}	{"store":"noosa"}	\N	1100	1100
11	2026-05-29	web	AUD	rent	refund	-9000	\N	\N	\N	0	0
\.

COPY countonce.stored_findings (id, source_id, check_id, subject, kind, day, channel, currency, reference, ours_cents, theirs_cents, orders, usual_orders, due_at, found_at, cleared_at, accepted_at, accepted_by, note, last_day, account) FROM stdin;
1	7	\N	gap 2026-01-06 /web	gap	2026-01-06	web	\N	3	\N	\N	\N	\N	2026-01-07 00:00:00+00	2027-01-01 23:12:23.861699+00	\N	2027-01-01 23:12:24.143413+00	test	Signed	\N	\N
2	7	\N	gap 2026-01-07 /web	gap	2026-01-07	web	\N	5 to 6	\N	\N	\N	\N	2026-01-08 00:00:00+00	2027-01-01 23:12:24.236614+00	\N	\N	\N	\N	\N	\N
7	10	11	payout AUD c	unbanked	2026-05-06	\N	AUD	c	4300	\N	\N	\N	2026-05-12 00:00:00+00	2027-01-01 23:12:25.468714+00	\N	\N	\N	\N	\N	\N
6	10	11	payout AUD b	unbanked	2026-05-05	\N	AUD	b	2100	\N	\N	\N	2026-05-11 00:00:00+00	2027-01-01 23:12:25.468714+00	2027-01-01 23:12:25.506836+00	\N	\N	\N	\N	\N
\.

COPY countonce.stored_payouts (source_id, payout, currency, day, amount_cents, fees_cents, state, expected_by, bank_id, line, banked_on, banked_cents) FROM stdin;
10	b	AUD	2026-05-05	2100	100	tied	\N	11	short	2026-05-05	2000
10	a	AUD	2026-05-04	16200	300	banked	\N	11	first	2026-05-04	16200
10	c	AUD	2026-05-06	4300	100	unbanked	2026-05-11	\N	\N	\N	\N
\.

COPY countonce.sums (split, source_id, day, value, currency, close_id, kind, account, orders, amount_cents, part_dimensions, part_differs_in, part_orders, part_amounts) FROM stdin;
	1	2026-03-01	店	JPY	0	total	total	2	19999999999998	\N	\N	\N	\N
	1	2026-03-01	店	JPY	0	sale	goods:tax_unknown	2	19999999999998	\N	\N	\N	\N
channel	9	2026-05-01	web	AUD	0	tender	tender:gift_card	0	3000	\N	\N	\N	\N
channel	9	2026-05-01	web	AUD	0	tender	tender:card	0	23100	\N	\N	\N	\N
channel	9	2026-05-01	web	AUD	0	sale	gift_card	0	5000	\N	\N	\N	\N
channel	1	2026-03-01	店	JPY	0	sale	goods:tax_unknown	2	19999999999998	\N	\N	\N	\N
	1	2026-03-02	web	AUD	0	sale	goods:tax_unknown	1	1000	\N	\N	\N	\N
channel	9	2026-05-01	web	USD	0	sale	tax	0	91	\N	\N	\N	\N
	1	2026-03-02	web	AUD	0	total	total	1	1000	\N	\N	\N	\N
	10	2026-05-04	web	AUD	0	provider	tender:card	0	-16300	\N	\N	\N	\N
	10	2026-05-04	web	AUD	0	provider	payout	0	-16200	\N	\N	\N	\N
	10	2026-05-06	web	AUD	0	provider	tender:card	0	-4300	\N	\N	\N	\N
	10	2026-05-01	web	AUD	0	total	total	1	16500	\N	\N	\N	\N
	10	2026-05-04	web	AUD	0	total	total	1	2200	\N	\N	\N	\N
	10	2026-05-05	web	AUD	0	provider	fee	0	-100	\N	\N	\N	\N
	10	2026-05-01	web	AUD	0	sale	goods:tax_unknown	1	16500	\N	\N	\N	\N
	10	2026-05-01	web	AUD	0	provider	fee	0	-300	\N	\N	\N	\N
	10	2026-05-04	web	AUD	0	sale	goods:tax_unknown	1	2200	\N	\N	\N	\N
	10	2026-05-01	web	AUD	0	provider	tender:card	0	-300	\N	\N	\N	\N
	10	2026-05-01	web	AUD	0	tender	tender:card	0	16500	\N	\N	\N	\N
	10	2026-05-05	web	AUD	0	sale	goods:tax_unknown	1	4400	\N	\N	\N	\N
	10	2026-05-05	web	AUD	0	total	total	1	4400	\N	\N	\N	\N
	10	2026-05-04	web	AUD	0	provider	fee	0	-100	\N	\N	\N	\N
	10	2026-05-05	web	AUD	0	tender	tender:card	0	4400	\N	\N	\N	\N
	10	2026-05-20	web	AUD	0	provider	dispute	0	-2200	\N	\N	\N	\N
	1	2026-03-01	web	AUD	0	total	total	7	5017	\N	\N	\N	\N
	1	2026-03-01	web	AUD	0	sale	goods:tax_unknown	7	5017	\N	\N	\N	\N
channel	1	2026-03-01	web	AUD	0	sale	goods:tax_unknown	8	6017	\N	\N	\N	\N
	3	2026-03-02	web	AUD	0	total	total	1	1000	\N	\N	\N	\N
	3	2026-03-02	web	AUD	0	sale	goods:tax_unknown	1	1000	\N	\N	\N	\N
channel	3	2026-03-01	web	AUD	0	sale	goods:tax_unknown	1	1000	\N	\N	\N	\N
	4	2026-03-01	stripe	USD	0	sale	goods:tax_unknown	1	300	\N	\N	\N	\N
	4	2026-03-01	stripe	USD	0	tender	tender:stripe	0	300	\N	\N	\N	\N
	4	2026-03-01	stripe	USD	0	total	total	1	300	\N	\N	\N	\N
channel	4	2026-03-01	stripe	USD	0	sale	goods:tax_unknown	1	300	\N	\N	\N	\N
channel	4	2026-03-01	stripe	USD	0	tender	tender:stripe	0	300	\N	\N	\N	\N
	5	2026-03-01	till	EUR	0	total	total	2	775	\N	\N	\N	\N
	5	2026-03-01	till	EUR	0	sale	goods:tax_unknown	2	775	\N	\N	\N	\N
channel	5	2026-03-01	till	EUR	0	sale	goods:tax_unknown	2	775	\N	\N	\N	\N
	6	2026-03-01	web	AUD	0	sale	goods:tax_unknown	1	1000	\N	\N	\N	\N
	6	2026-03-01	web	AUD	0	total	total	1	1000	\N	\N	\N	\N
channel	6	2026-03-01	web	AUD	0	sale	goods:tax_unknown	1	1000	\N	\N	\N	\N
	10	2026-05-05	web	AUD	0	provider	tender:card	0	-2200	\N	\N	\N	\N
	10	2026-05-04	web	AUD	0	tender	tender:card	0	2200	\N	\N	\N	\N
	10	2026-05-05	web	AUD	0	provider	payout	0	-2100	\N	\N	\N	\N
	10	2026-05-20	web	AUD	0	provider	tender:card	0	-3700	\N	\N	\N	\N
	10	2026-05-20	web	AUD	0	provider	fee	0	-1500	\N	\N	\N	\N
	10	2026-05-06	web	AUD	0	provider	payout	0	-4300	\N	\N	\N	\N
channel	10	2026-05-01	web	AUD	0	provider	tender:card	0	-26800	\N	\N	\N	\N
channel	10	2026-05-01	web	AUD	0	provider	dispute	0	-2200	\N	\N	\N	\N
channel	10	2026-05-01	web	AUD	0	sale	goods:tax_unknown	3	23100	\N	\N	\N	\N
channel	10	2026-05-01	web	AUD	0	provider	fee	0	-2000	\N	\N	\N	\N
channel	10	2026-05-01	web	AUD	0	tender	tender:card	0	23100	\N	\N	\N	\N
channel	10	2026-05-01	web	AUD	0	provider	payout	0	-22600	\N	\N	\N	\N
	11	2026-05-29	web	AUD	0	refund	returns:tax_unknown	0	-9000	\N	\N	\N	\N
	11	2026-05-05	web	AUD	0	total	total	1	2000	\N	\N	\N	\N
	11	2026-05-05	web	AUD	0	sale	goods:tax_unknown	1	2000	\N	\N	\N	\N
	11	2026-05-29	web	AUD	0	total	total	1	-9000	\N	\N	\N	\N
	11	2026-05-04	web	AUD	0	total	total	1	16200	\N	\N	\N	\N
	11	2026-05-04	web	AUD	0	sale	goods:tax_unknown	1	16200	\N	\N	\N	\N
channel	11	2026-05-01	web	AUD	0	refund	returns:tax_unknown	0	-9000	\N	\N	\N	\N
channel	11	2026-05-01	web	AUD	0	sale	goods:tax_unknown	2	18200	\N	\N	\N	\N
	9	2026-05-05	web	AUD	0	tender	tender:cash	0	3300	\N	\N	\N	\N
channel	9	2026-05-01	web	AUD	0	sale	tax	0	2300	\N	\N	\N	\N
channel	9	2026-05-01	web	AUD	0	sale	goods	5	22600	\N	\N	\N	\N
channel	9	2026-05-01	web	AUD	0	tender	tender:cash	0	4700	\N	\N	\N	\N
	7	2026-01-05	web	AUD	0	sale	tax	0	300	{"{\\"store\\":\\"bondi\\"}","{\\"store\\":\\"noosa\\"}"}	{NULL,NULL}	{0,0}	{100,200}
	7	2026-01-05	web	AUD	0	sale	goods	2	3000	{"{\\"store\\":\\"bondi\\"}","{\\"store\\":\\"noosa\\"}"}	{NULL,NULL}	{1,1}	{1000,2000}
	7	2026-01-05	web	AUD	0	refund	tax	0	-100	{"{\\"store\\":\\"noosa\\"}"}	{NULL}	{0}	{-100}
	7	2026-01-06	web	AUD	0	sale	goods	1	3000	{"{\\"store\\":\\"bondi\\"}"}	{NULL}	{1}	{3000}
	7	2026-01-05	web	AUD	0	total	total	2	2200	\N	\N	\N	\N
	7	2026-01-05	web	AUD	0	estimate	undated_refund	0	1100	\N	\N	\N	\N
	7	2026-01-06	web	AUD	0	sale	tax	0	300	{"{\\"store\\":\\"bondi\\"}"}	{NULL}	{0}	{300}
	7	2026-01-05	web	AUD	0	estimate	shared_tax	0	1100	\N	\N	\N	\N
	7	2026-01-05	web	AUD	0	refund	returns	0	-1000	{"{\\"store\\":\\"noosa\\"}"}	{NULL}	{0}	{-1000}
	7	2026-01-06	web	AUD	0	total	total	1	3300	\N	\N	\N	\N
channel	7	2026-01-01	web	AUD	0	sale	tax	0	600	\N	\N	\N	\N
channel	7	2026-01-01	web	AUD	0	sale	goods	3	6000	\N	\N	\N	\N
channel	7	2026-01-01	web	AUD	0	refund	tax	0	-100	\N	\N	\N	\N
channel	7	2026-01-01	web	AUD	0	refund	returns	0	-1000	\N	\N	\N	\N
store	7	2026-01-01	3	AUD	0	sale	goods	0	0	{bondi}	{NULL}	{2}	{4000}
store	7	2026-01-01	9	AUD	0	refund	returns	0	0	{noosa}	{NULL}	{0}	{-1000}
store	7	2026-01-01	9	AUD	0	sale	goods	0	0	{noosa}	{NULL}	{1}	{2000}
store	7	2026-01-01	9	AUD	0	sale	tax	0	0	{noosa}	{NULL}	{0}	{200}
store	7	2026-01-01	9	AUD	0	refund	tax	0	0	{noosa}	{NULL}	{0}	{-100}
store	7	2026-01-01	3	AUD	0	sale	tax	0	0	{bondi}	{NULL}	{0}	{400}
	7	2026-01-07	web	AUD	1	sale	goods	1	4000	{"{\\"store\\":\\"bondi\\"}"}	{NULL}	{1}	{4000}
	7	2026-01-07	web	AUD	1	sale	tax	0	400	{"{\\"store\\":\\"bondi\\"}"}	{NULL}	{0}	{400}
	7	2026-01-07	web	AUD	0	total	total	1	4400	\N	\N	\N	\N
channel	7	2026-01-01	web	AUD	1	sale	goods	1	4000	\N	\N	\N	\N
channel	7	2026-01-01	web	AUD	1	sale	tax	0	400	\N	\N	\N	\N
store	7	2026-01-01	3	AUD	1	sale	tax	0	0	{bondi}	{NULL}	{0}	{400}
store	7	2026-01-01	3	AUD	1	sale	goods	0	0	{bondi}	{NULL}	{1}	{4000}
	8	2026-03-02	web	AUD	0	sale	goods:tax_unknown	1	10000	{"{\\"product\\":\\"\\",\\"tax_rate\\":\\"\\"}"}	{NULL}	{1}	{10000}
	8	2026-03-02	web	AUD	0	total	total	1	10000	\N	\N	\N	\N
channel	8	2026-03-01	web	AUD	0	sale	goods:tax_unknown	1	10000	\N	\N	\N	\N
product	8	2026-03-01	13	AUD	0	sale	goods:tax_unknown	0	0	{""}	{NULL}	{1}	{10000}
tax_rate	8	2026-03-01	13	AUD	0	sale	goods:tax_unknown	0	0	{""}	{NULL}	{1}	{10000}
	9	2026-05-05	web	USD	0	total	total	1	1001	\N	\N	\N	\N
	9	2026-05-01	web	AUD	0	sale	tax	0	1000	\N	\N	\N	\N
	9	2026-05-05	web	USD	0	sale	tax	0	91	\N	\N	\N	\N
	9	2026-05-05	web	USD	0	tender	tender:cash	0	1001	\N	\N	\N	\N
	9	2026-05-01	web	AUD	0	total	total	1	16500	\N	\N	\N	\N
	9	2026-05-01	web	AUD	0	sale	gift_card	0	5000	\N	\N	\N	\N
	9	2026-05-04	web	AUD	0	tender	tender:gift_card	0	3000	\N	\N	\N	\N
	9	2026-05-01	web	AUD	0	sale	shipping	0	800	\N	\N	\N	\N
	9	2026-05-01	web	AUD	0	sale	tip	0	500	\N	\N	\N	\N
	9	2026-05-04	web	AUD	0	tender	tender:card	0	2200	\N	\N	\N	\N
	9	2026-05-01	web	AUD	0	sale	goods	1	9600	\N	\N	\N	\N
	9	2026-05-01	web	AUD	0	tender	tender:card	0	16500	\N	\N	\N	\N
	9	2026-05-05	web	USD	0	sale	goods	1	910	\N	\N	\N	\N
	9	2026-05-01	web	AUD	0	sale	discount	0	-400	\N	\N	\N	\N
	9	2026-05-05	web	AUD	0	tender	tender:card	0	4400	\N	\N	\N	\N
channel	9	2026-05-01	web	USD	0	sale	goods	1	910	\N	\N	\N	\N
channel	9	2026-05-01	web	USD	0	tender	tender:cash	0	1001	\N	\N	\N	\N
channel	9	2026-05-01	web	AUD	0	sale	discount	0	-400	\N	\N	\N	\N
channel	9	2026-05-01	web	AUD	0	sale	shipping	0	800	\N	\N	\N	\N
channel	9	2026-05-01	web	AUD	0	sale	tip	0	500	\N	\N	\N	\N
	9	2026-05-04	web	AUD	0	total	total	2	6600	\N	\N	\N	\N
	9	2026-05-04	web	AUD	0	tender	tender:cash	0	1400	\N	\N	\N	\N
	9	2026-05-04	web	AUD	0	sale	tax	0	600	\N	\N	\N	\N
	9	2026-05-04	web	AUD	0	sale	goods	2	6000	\N	\N	\N	\N
	9	2026-05-05	web	AUD	0	sale	tax	0	700	\N	\N	\N	\N
	9	2026-05-05	web	AUD	0	total	total	2	7700	\N	\N	\N	\N
	9	2026-05-05	web	AUD	0	sale	goods	2	7000	\N	\N	\N	\N
\.

COPY countonce.trash_moves (source_id, order_id, received_at, mark, is_decided) FROM stdin;
8	9	2027-01-01 23:12:24.925734+00	trashed	f
\.

COPY countonce.unloaded_batches (batch_id, source_id, run_id) FROM stdin;
c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c	1	11
017cd429aead9779d3b6f9e67fb1165844737e65e3bad2c06d706fb98fa8d067	1	14
4e559d88df8f295b33d66b6f8f188255e48bda2f8bc8cd17974cfb98d593228d	1	16
\.

COPY countonce.unloaded_events (run_id, line, ordered_at, updated_at, version, amount_cents, day, status, landed_file_id, missing, event_id, order_id, channel, currency, hash) FROM stdin;
11	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	5	2026-03-01	placed	11	f	keep	keep	web	AUD	\\xdc66d610d1950e83c315304ddf8d6bda18aaaf24d9abd252c39c82f92fe876fa
11	3	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	2026-03-01	placed	11	f	beside-keep	beside-keep	web	AUD	\\xdd72c59df03aa2d1d58e83bf1c73ac7ff4c643a770f43ba0df88e58fac8a9962
14	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	5	2026-03-01	placed	13	f	take	take	web	AUD	\\x9a728b7035a685c1b254b1a1b43d2231bd6d201edba583ab8fc6ecc80453df12
14	3	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	2026-03-01	placed	13	f	beside-take	beside-take	web	AUD	\\x306aa7344e3fadcc9ca97f35127ecd750386178065629bfc7ebb084ed1a24747
16	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	7	2026-03-01	placed	\N	f	a	a	web	AUD	\\xa3f15977322fb857a536309ed97ce339f68a089a10650b60ee379c7471f83730
\.

COPY countonce.verifications (id, at, actor, results) FROM stdin;
1	2027-01-01 23:12:24.429753+00	test	[{"check":"ledger","checked":27,"differing":0,"examples":[]},{"check":"runs","checked":32,"differing":0,"examples":[]},{"check":"facts","checked":19,"differing":0,"examples":[]},{"check":"groups","checked":10,"differing":0,"examples":[]},{"check":"statements","checked":0,"differing":0,"examples":[]},{"check":"history","checked":28,"differing":0,"examples":[]},{"check":"entries","checked":1,"differing":0,"examples":[]},{"check":"report","checked":46,"differing":0,"examples":[]},{"check":"periods","checked":1,"differing":0,"examples":[]},{"check":"quarantine","checked":13,"differing":0,"examples":[]},{"check":"files","checked":23,"differing":0,"examples":[]},{"check":"counts","checked":13,"differing":0,"examples":[]},{"check":"exports","checked":0,"differing":0,"examples":[]},{"check":"books","checked":0,"differing":0,"examples":[]}]
2	2027-01-01 23:12:26.101023+00	test	[{"check":"ledger","checked":41,"differing":0,"examples":[]},{"check":"runs","checked":38,"differing":0,"examples":[]},{"check":"facts","checked":33,"differing":0,"examples":[]},{"check":"groups","checked":21,"differing":0,"examples":[]},{"check":"statements","checked":4,"differing":0,"examples":[]},{"check":"history","checked":81,"differing":0,"examples":[]},{"check":"entries","checked":2,"differing":0,"examples":[]},{"check":"report","checked":116,"differing":0,"examples":[]},{"check":"periods","checked":1,"differing":0,"examples":[]},{"check":"quarantine","checked":13,"differing":0,"examples":[]},{"check":"files","checked":31,"differing":0,"examples":[]},{"check":"counts","checked":17,"differing":0,"examples":[]},{"check":"exports","checked":3,"differing":0,"examples":[]},{"check":"books","checked":5,"differing":0,"examples":[]}]
\.

COPY countonce.webhook_batches (id, source_id, batch_id, bodies, received_at, failures) FROM stdin;
2	8	89eba1831acb413dab1be5c21814af835469df236ad295460056f472d4153020	1	2027-01-01 23:12:24.909722+00	0
\.

COPY countonce.webhook_bodies (source_id, id, received_at, mark, body) FROM stdin;
8	3	2027-01-01 23:12:24.922714+00	\N	\\x7b226964223a332c226e616d65223a222333222c22637265617465645f6174223a22323032362d30332d30325431303a30303a30305a222c22757064617465645f6174223a22323032362d30332d30325431303a30303a30305a222c2266696e616e6369616c5f737461747573223a2270616964222c2263757272656e6379223a22415544222c22746f74616c5f7072696365223a223130302e3030222c22736f757263655f6e616d65223a22776562227d
\.

COPY countonce.webhook_refusals (source_id, is_genuine, deliveries, first_at, last_at, detail) FROM stdin;
8	t	2	2027-01-01 23:12:24.925052+00	2027-01-01 23:12:24.925052+00	The body is not JSON.
\.

COPY countonce.webhook_secrets (source_id, secret, set_at) FROM stdin;
8	the secret, of this shop	2027-01-01 23:12:24.77522+00
\.

COPY countonce.webhook_tallies (source_id, outcome, deliveries, last_at, detail) FROM stdin;
8	taken	3	2027-01-01 23:12:24.924324+00	
\.

COPY countonce.withdrawn_events (withdrawn_run_id, run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, components, refunds, dimensions, parts, reference, sequence, statement) FROM stdin;
15	13	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	take	take	web	AUD	\\xea79c69151cc3ff4409f6bbe15ca14da7bf1de05a3cd21a0e5869c061f94cd3d	\N	\N	\N	\N	\N	\N	\N	\N
18	17	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	reverted	reverted	web	AUD	\\x509817ca647eefbc151d83b1ccea0684ab3326317710d636e91763f736319d51	\N	\N	\N	\N	\N	\N	\N	\N
20	19	2	2026-03-01 20:00:00+00	2026-03-05 00:00:00.000001+00	0	1000	3	2026-03-01	placed	evening	evening	web	AUD	\\x2e0e4db4a683f550245fe2de152631c12b838b558fc59384d3beeffc615234f5	\N	\N	\N	\N	\N	\N	\N	\N
29	28	3	2026-01-05 00:00:00+00	\N	0	1100	7	2026-01-05	completed	2	2	web	AUD	\\x14e908d1d808e8c66094a7af6409df6e0e4a0d7c1e0aff9cd650ab67870d3020	{"amounts":{"total":"22"}}	{"tax": "200"}	[{"amount_cents":"1100"}]	{"store":"noosa"}	\N	\N	2	\N
29	28	4	2026-01-06 00:00:00+00	\N	0	3300	7	2026-01-06	completed	4	4	web	AUD	\\xccecfc71c9f26fbc6e91820296041e2a3eb78966de23f18ba07cbced23eef16a	{"amounts":{"total":"33"}}	{"tax": "300"}	\N	{"store":"bondi"}	\N	\N	4	\N
29	28	2	2026-01-05 00:00:00+00	\N	0	1100	7	2026-01-05	completed	1	1	web	AUD	\\x423e61bcde0e7c54180bc9dc71f0471d5ef7209eb931e9384071290a15f441c3	{"amounts":{"total":"11"},"erased":"f8cfbadb720d0bf809219101d70e158c69be5a1628fe25024334bd2c17656f72"}	{"tax": "100"}	\N	{"store":"bondi"}	\N	\N	1	\N
\.

COPY countonce.withdrawn_records (withdrawn_run_id, problem_id, batch_id, line, run_id, reason, field, message, original, state, note, fixed, text_key, fields) FROM stdin;
18	7	91949bf847cb9f95499bbb8ee90d4509819cc351e712082c1a5915b5f4a3ed75	3	17	invalid_amount	amount_cents	amount_cents "x" is not a whole number of minor units (cents).	reverted-bad,reverted-bad,2026-03-01T10:00:00Z,2026-03-01T12:00:00Z,,web,placed,x,AUD	open	\N	f	\\xca50c9bfb064fa363b31f4e1db9df184fed407e7a0a3310ae9616a82e8437e11	{"status": "placed", "channel": "web", "version": "0", "currency": "AUD", "event_id": "reverted-bad", "order_id": "reverted-bad", "ordered_at": "2026-03-01T10:00:00Z", "updated_at": "2026-03-01T12:00:00Z", "amount_cents": "x"}
29	9	1a35148ed258ce9dc6810b7c45e6e579e49768ea5a81d568d664f2e6c519c6d5	5	28	invalid_amount	amount	amount "x" is not a number.	5,2026-01-06,test,x,0,0,	dismissed	Not sales	f	\\xcd9e4b07413369789b3cc791a6d0563f78cf088649d350f9f58d96afd1884f32	{"parts": ["9c32293b2d471f8c0163cef6ef0d4f8209799cdedd132d3faf957fc609ea7dee"], "status": "completed", "channel": "web", "version": "0", "currency": "AUD", "event_id": "5", "order_id": "5", "ordered_at": "2026-01-06T00:00:00Z", "amount_cents": "x"}
29	8	1a35148ed258ce9dc6810b7c45e6e579e49768ea5a81d568d664f2e6c519c6d5	6	28	negative_amount	amount	amount "-5" is negative; set `allow_negative_amounts: true` if it is a credit.	6,2026-01-06,bondi,-5,0,0,	dismissed	Not sales	f	\\x40f840e8edacc5a102516a432e42f5c8a12222a121983f8d0c81da1436a55e0d	{"parts": ["a4e22fae17af0d5c071be8565421c0c990729101dbfd6112b6aa71b23e8d0f98"], "status": "completed", "channel": "web", "version": "0", "currency": "AUD", "event_id": "6", "order_id": "6", "ordered_at": "2026-01-06T00:00:00Z", "amount_cents": "-5"}
\.

COPY countonce.workers (identity, alive_until) FROM stdin;
countonce	2027-01-01 23:12:24.923717+00
\.

SELECT pg_catalog.setval('countonce.actions_id_seq', 33, true);

SELECT pg_catalog.setval('countonce.batch_counts_id_seq', 13, true);

SELECT pg_catalog.setval('countonce.books_id_seq', 2, true);

SELECT pg_catalog.setval('countonce.closes_id_seq', 1, true);

SELECT pg_catalog.setval('countonce.decisions_id_seq', 6, true);

SELECT pg_catalog.setval('countonce.exports_id_seq', 3, true);

SELECT pg_catalog.setval('countonce.files_id_seq', 33, true);

SELECT pg_catalog.setval('countonce.fix_lines_id_seq', 1, true);

SELECT pg_catalog.setval('countonce.late_entries_id_seq', 1, true);

SELECT pg_catalog.setval('countonce.migrations_id_seq', 28, true);

SELECT pg_catalog.setval('countonce.quarantine_problems_id_seq', 10, true);

SELECT pg_catalog.setval('countonce.runs_id_seq', 38, true);

SELECT pg_catalog.setval('countonce.sources_id_seq', 11, true);

SELECT pg_catalog.setval('countonce.stored_findings_id_seq', 7, true);

SELECT pg_catalog.setval('countonce.verifications_id_seq', 2, true);

SELECT pg_catalog.setval('countonce.webhook_batches_id_seq', 2, true);

SELECT pg_catalog.setval('countonce.webhook_bodies_id_seq', 3, true);

ALTER TABLE ONLY countonce.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.alerts
    ADD CONSTRAINT alerts_subject_unique UNIQUE (subject);

ALTER TABLE ONLY countonce.batch_counts
    ADD CONSTRAINT batch_counts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.books
    ADD CONSTRAINT books_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.closes
    ADD CONSTRAINT closes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.conflicts
    ADD CONSTRAINT conflicts_run_id_line_pk PRIMARY KEY (run_id, line);

ALTER TABLE ONLY countonce.decisions
    ADD CONSTRAINT decisions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.dismissed_runs
    ADD CONSTRAINT dismissed_runs_pkey PRIMARY KEY (run_id);

ALTER TABLE ONLY countonce.erased_values
    ADD CONSTRAINT erased_values_pkey PRIMARY KEY (hmac);

ALTER TABLE ONLY countonce.exports
    ADD CONSTRAINT exports_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.file_chunks
    ADD CONSTRAINT file_chunks_file_id_position_pk PRIMARY KEY (file_id, "position");

ALTER TABLE ONLY countonce.files
    ADD CONSTRAINT files_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.files
    ADD CONSTRAINT files_sha256_unique UNIQUE (sha256);

ALTER TABLE ONLY countonce.fix_lines
    ADD CONSTRAINT fix_lines_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.held_events
    ADD CONSTRAINT held_events_pkey PRIMARY KEY (problem_id);

ALTER TABLE ONLY countonce.inbox_files
    ADD CONSTRAINT inbox_files_source_id_location_pk PRIMARY KEY (source_id, location);

ALTER TABLE ONLY countonce.inboxes
    ADD CONSTRAINT inboxes_pkey PRIMARY KEY (source_id);

ALTER TABLE ONLY countonce.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (singleton);

ALTER TABLE ONLY countonce.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.keys
    ADD CONSTRAINT keys_pkey PRIMARY KEY (name);

ALTER TABLE ONLY countonce.keys
    ADD CONSTRAINT keys_sha256_unique UNIQUE (sha256);

ALTER TABLE ONLY countonce.late_entries
    ADD CONSTRAINT late_entries_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.filtered_decisions
    ADD CONSTRAINT one_decision_per_filtered_line PRIMARY KEY (source_id, file_id, line);

ALTER TABLE ONLY countonce.exports
    ADD CONSTRAINT one_export_per_number UNIQUE (of_sample, number);

ALTER TABLE ONLY countonce.fix_lines
    ADD CONSTRAINT one_fix_per_line UNIQUE (file_id, line, source_id);

ALTER TABLE ONLY countonce.sign_in_accounts
    ADD CONSTRAINT one_identity_per_person UNIQUE (person_id, provider_id);

ALTER TABLE ONLY countonce.movements
    ADD CONSTRAINT one_movement_per_run_and_account PRIMARY KEY (run_id, kind, day, channel, currency, account, close_id);

ALTER TABLE ONLY countonce.sign_in_accounts
    ADD CONSTRAINT one_person_per_identity UNIQUE (provider_id, account_id);

ALTER TABLE ONLY countonce.export_postings
    ADD CONSTRAINT one_posting_per_account PRIMARY KEY (export_id, day, tracked_by, track, account, book_account);

ALTER TABLE ONLY countonce.quarantine_problems
    ADD CONSTRAINT one_problem_per_payload UNIQUE (hash, source_id);

ALTER TABLE ONLY countonce.number_ranges
    ADD CONSTRAINT one_range_per_first_number PRIMARY KEY (source_id, day, channel, series, first);

ALTER TABLE ONLY countonce.rates
    ADD CONSTRAINT one_rate_per_load PRIMARY KEY (day, base, quote, commit_number);

ALTER TABLE ONLY countonce.quarantine_records
    ADD CONSTRAINT one_record_per_line PRIMARY KEY (batch_id, line);

ALTER TABLE ONLY countonce.stored_payouts
    ADD CONSTRAINT one_row_per_payout PRIMARY KEY (source_id, payout, currency);

ALTER TABLE ONLY countonce.reread_problems
    ADD CONSTRAINT one_row_per_reading PRIMARY KEY (problem_id, settings_md5, hash);

ALTER TABLE ONLY countonce.sums
    ADD CONSTRAINT one_sum_per_account PRIMARY KEY (split, kind, day, value, currency, source_id, account, close_id);

ALTER TABLE ONLY countonce.statement_sums
    ADD CONSTRAINT one_sum_per_type UNIQUE NULLS NOT DISTINCT (source_id, payout, currency, day, channel, type, unknown_type, tender, payout_day);

ALTER TABLE ONLY countonce.payout_ties
    ADD CONSTRAINT one_tie_per_payout PRIMARY KEY (source_id, payout, currency);

ALTER TABLE ONLY countonce.unloaded_events
    ADD CONSTRAINT one_unloaded_event_per_line PRIMARY KEY (run_id, line);

ALTER TABLE ONLY countonce.payout_review
    ADD CONSTRAINT payout_review_pkey PRIMARY KEY (singleton);

ALTER TABLE ONLY countonce.people
    ADD CONSTRAINT people_email_unique UNIQUE (email);

ALTER TABLE ONLY countonce.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.quarantine_problems
    ADD CONSTRAINT quarantine_problems_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.rate_loads
    ADD CONSTRAINT rate_loads_pkey PRIMARY KEY (commit_number);

ALTER TABLE ONLY countonce.rereadings
    ADD CONSTRAINT rereadings_pkey PRIMARY KEY (batch_id);

ALTER TABLE ONLY countonce.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (source_id);

ALTER TABLE ONLY countonce.run_counts
    ADD CONSTRAINT run_counts_source_id_status_is_routine_pk PRIMARY KEY (source_id, status, is_routine);

ALTER TABLE ONLY countonce.run_stages
    ADD CONSTRAINT run_stages_run_id_stage_pk PRIMARY KEY (run_id, stage);

ALTER TABLE ONLY countonce.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.sessions
    ADD CONSTRAINT sessions_token_unique UNIQUE (token);

ALTER TABLE ONLY countonce.sign_in_accounts
    ADD CONSTRAINT sign_in_accounts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.sign_in_attempts
    ADD CONSTRAINT sign_in_attempts_pkey PRIMARY KEY (subject);

ALTER TABLE ONLY countonce.sign_in_secret
    ADD CONSTRAINT sign_in_secret_pkey PRIMARY KEY (singleton);

ALTER TABLE ONLY countonce.sign_in_states
    ADD CONSTRAINT sign_in_states_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.source_versions
    ADD CONSTRAINT source_versions_source_id_version_pk PRIMARY KEY (source_id, version);

ALTER TABLE ONLY countonce.sources
    ADD CONSTRAINT sources_name_unique UNIQUE (name);

ALTER TABLE ONLY countonce.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.stored_findings
    ADD CONSTRAINT stored_findings_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.trash_moves
    ADD CONSTRAINT trash_moves_source_id_order_id_received_at_mark_pk PRIMARY KEY (source_id, order_id, received_at, mark);

ALTER TABLE ONLY countonce.unloaded_batches
    ADD CONSTRAINT unloaded_batches_pkey PRIMARY KEY (batch_id);

ALTER TABLE ONLY countonce.verifications
    ADD CONSTRAINT verifications_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.webhook_batches
    ADD CONSTRAINT webhook_batches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.webhook_bodies
    ADD CONSTRAINT webhook_bodies_source_id_id_pk PRIMARY KEY (source_id, id);

ALTER TABLE ONLY countonce.webhook_refusals
    ADD CONSTRAINT webhook_refusals_source_id_is_genuine_pk PRIMARY KEY (source_id, is_genuine);

ALTER TABLE ONLY countonce.webhook_secrets
    ADD CONSTRAINT webhook_secrets_pkey PRIMARY KEY (source_id);

ALTER TABLE ONLY countonce.webhook_tallies
    ADD CONSTRAINT webhook_tallies_source_id_outcome_pk PRIMARY KEY (source_id, outcome);

ALTER TABLE ONLY countonce.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (identity);

CREATE INDEX alerts_by_dispatch ON countonce.alerts USING btree (dispatched_at);

CREATE INDEX batches_by_file ON countonce.batches USING btree (file_id);

CREATE INDEX batches_by_source ON countonce.batches USING btree (source_id);

CREATE INDEX changes_by_source ON countonce.runs USING btree (source_id, commit_number) WHERE ((((new + withdrawn) + groups_changed) > 0) OR (kind = 'rebuild'::text));

CREATE INDEX conflict_problems ON countonce.quarantine_problems USING btree (source_id) WHERE (reason = 'payload_conflict'::text);

CREATE INDEX conflicts_by_event ON countonce.conflicts USING btree (event_id);

CREATE INDEX days_of_source ON countonce.sums USING btree (source_id, day, value) WHERE ((split = ''::text) AND (kind = ANY (ARRAY['sale'::text, 'refund'::text, 'tender'::text])));

CREATE INDEX decided_problems ON countonce.quarantine_problems USING btree (source_id, reading_key) WHERE (decision_id IS NOT NULL);

CREATE INDEX decisions_by_event ON countonce.decisions USING btree (event_id);

CREATE INDEX decisions_by_source ON countonce.decisions USING btree (source_id, id);

CREATE INDEX deliveries ON countonce.runs USING btree (source_id, started_at, id) WHERE (NOT replay);

CREATE INDEX entries_by_day ON countonce.stored_entries USING btree (day);

CREATE INDEX entries_by_order ON countonce.stored_entries USING btree (order_id);

CREATE INDEX erased_problems ON countonce.quarantine_problems USING btree (erased_digest) WHERE (erased_digest IS NOT NULL);

CREATE INDEX facts_10_day_channel_idx ON countonce.facts_10 USING btree (day, channel, currency, status);

CREATE INDEX facts_10_day_channel_idx1 ON countonce.facts_10 USING btree (day, channel) WHERE tied;

CREATE UNIQUE INDEX facts_10_order_id_idx ON countonce.facts_10 USING btree (order_id);

CREATE INDEX facts_11_day_channel_idx ON countonce.facts_11 USING btree (day, channel, currency, status);

CREATE INDEX facts_11_day_channel_idx1 ON countonce.facts_11 USING btree (day, channel) WHERE tied;

CREATE UNIQUE INDEX facts_11_order_id_idx ON countonce.facts_11 USING btree (order_id);

CREATE INDEX facts_1_day_channel_idx ON countonce.facts_1 USING btree (day, channel, currency, status);

CREATE INDEX facts_1_day_channel_idx1 ON countonce.facts_1 USING btree (day, channel) WHERE tied;

CREATE UNIQUE INDEX facts_1_order_id_idx ON countonce.facts_1 USING btree (order_id);

CREATE INDEX facts_3_day_channel_idx ON countonce.facts_3 USING btree (day, channel, currency, status);

CREATE INDEX facts_3_day_channel_idx1 ON countonce.facts_3 USING btree (day, channel) WHERE tied;

CREATE UNIQUE INDEX facts_3_order_id_idx ON countonce.facts_3 USING btree (order_id);

CREATE INDEX facts_4_day_channel_idx ON countonce.facts_4 USING btree (day, channel, currency, status);

CREATE INDEX facts_4_day_channel_idx1 ON countonce.facts_4 USING btree (day, channel) WHERE tied;

CREATE UNIQUE INDEX facts_4_order_id_idx ON countonce.facts_4 USING btree (order_id);

CREATE INDEX facts_5_day_channel_idx ON countonce.facts_5 USING btree (day, channel, currency, status);

CREATE INDEX facts_5_day_channel_idx1 ON countonce.facts_5 USING btree (day, channel) WHERE tied;

CREATE UNIQUE INDEX facts_5_order_id_idx ON countonce.facts_5 USING btree (order_id);

CREATE INDEX facts_6_day_channel_idx ON countonce.facts_6 USING btree (day, channel, currency, status);

CREATE INDEX facts_6_day_channel_idx1 ON countonce.facts_6 USING btree (day, channel) WHERE tied;

CREATE UNIQUE INDEX facts_6_order_id_idx ON countonce.facts_6 USING btree (order_id);

CREATE INDEX facts_7_day_channel_idx ON countonce.facts_7 USING btree (day, channel, currency, status);

CREATE INDEX facts_7_day_channel_idx1 ON countonce.facts_7 USING btree (day, channel) WHERE tied;

CREATE UNIQUE INDEX facts_7_order_id_idx ON countonce.facts_7 USING btree (order_id);

CREATE INDEX facts_8_day_channel_idx ON countonce.facts_8 USING btree (day, channel, currency, status);

CREATE INDEX facts_8_day_channel_idx1 ON countonce.facts_8 USING btree (day, channel) WHERE tied;

CREATE UNIQUE INDEX facts_8_order_id_idx ON countonce.facts_8 USING btree (order_id);

CREATE INDEX facts_9_day_channel_idx ON countonce.facts_9 USING btree (day, channel, currency, status);

CREATE INDEX facts_9_day_channel_idx1 ON countonce.facts_9 USING btree (day, channel) WHERE tied;

CREATE UNIQUE INDEX facts_9_order_id_idx ON countonce.facts_9 USING btree (order_id);

CREATE INDEX files_by_size ON countonce.files USING btree (size);

CREATE INDEX fix_lines_by_decision ON countonce.fix_lines USING btree (decision_id);

CREATE INDEX fix_lines_by_event ON countonce.fix_lines USING btree (event_id);

CREATE INDEX fixed_snapshot_problems ON countonce.quarantine_problems USING btree (source_id) WHERE ((decision_id IS NOT NULL) AND (snapshot_at IS NOT NULL) AND (state = 'resolved'::text));

CREATE INDEX inbox_backlog ON countonce.inbox_files USING btree (source_id, failures, location) WHERE (state <> 'loaded'::text);

CREATE INDEX late_entries_by_close ON countonce.late_entries USING btree (close_id);

CREATE INDEX late_entries_by_day ON countonce.late_entries USING btree (day);

CREATE INDEX late_entries_by_order ON countonce.late_entries USING btree (order_id);

CREATE INDEX late_sums ON countonce.sums USING btree (split) WHERE (close_id > 0);

CREATE UNIQUE INDEX ledger_10_event_id_idx ON countonce.ledger_10 USING btree (event_id);

CREATE INDEX ledger_10_hash_idx ON countonce.ledger_10 USING brin (SUBSTRING(hash FROM 1 FOR 4) bytea_bloom_ops (n_distinct_per_range='1000', false_positive_rate='0.002')) WITH (pages_per_range='16');

CREATE INDEX ledger_10_order_id_idx ON countonce.ledger_10 USING btree (order_id);

CREATE INDEX ledger_10_run_id_line_idx ON countonce.ledger_10 USING btree (run_id, line);

CREATE UNIQUE INDEX ledger_11_event_id_idx ON countonce.ledger_11 USING btree (event_id);

CREATE INDEX ledger_11_hash_idx ON countonce.ledger_11 USING brin (SUBSTRING(hash FROM 1 FOR 4) bytea_bloom_ops (n_distinct_per_range='1000', false_positive_rate='0.002')) WITH (pages_per_range='16');

CREATE INDEX ledger_11_order_id_idx ON countonce.ledger_11 USING btree (order_id);

CREATE INDEX ledger_11_run_id_line_idx ON countonce.ledger_11 USING btree (run_id, line);

CREATE UNIQUE INDEX ledger_1_event_id_idx ON countonce.ledger_1 USING btree (event_id);

CREATE INDEX ledger_1_hash_idx ON countonce.ledger_1 USING brin (SUBSTRING(hash FROM 1 FOR 4) bytea_bloom_ops (n_distinct_per_range='1000', false_positive_rate='0.002')) WITH (pages_per_range='16');

CREATE INDEX ledger_1_order_id_idx ON countonce.ledger_1 USING btree (order_id);

CREATE INDEX ledger_1_run_id_line_idx ON countonce.ledger_1 USING btree (run_id, line);

CREATE UNIQUE INDEX ledger_3_event_id_idx ON countonce.ledger_3 USING btree (event_id);

CREATE INDEX ledger_3_hash_idx ON countonce.ledger_3 USING brin (SUBSTRING(hash FROM 1 FOR 4) bytea_bloom_ops (n_distinct_per_range='1000', false_positive_rate='0.002')) WITH (pages_per_range='16');

CREATE INDEX ledger_3_order_id_idx ON countonce.ledger_3 USING btree (order_id);

CREATE INDEX ledger_3_run_id_line_idx ON countonce.ledger_3 USING btree (run_id, line);

CREATE UNIQUE INDEX ledger_4_event_id_idx ON countonce.ledger_4 USING btree (event_id);

CREATE INDEX ledger_4_hash_idx ON countonce.ledger_4 USING brin (SUBSTRING(hash FROM 1 FOR 4) bytea_bloom_ops (n_distinct_per_range='1000', false_positive_rate='0.002')) WITH (pages_per_range='16');

CREATE INDEX ledger_4_order_id_idx ON countonce.ledger_4 USING btree (order_id);

CREATE INDEX ledger_4_run_id_line_idx ON countonce.ledger_4 USING btree (run_id, line);

CREATE UNIQUE INDEX ledger_5_event_id_idx ON countonce.ledger_5 USING btree (event_id);

CREATE INDEX ledger_5_hash_idx ON countonce.ledger_5 USING brin (SUBSTRING(hash FROM 1 FOR 4) bytea_bloom_ops (n_distinct_per_range='1000', false_positive_rate='0.002')) WITH (pages_per_range='16');

CREATE INDEX ledger_5_order_id_idx ON countonce.ledger_5 USING btree (order_id);

CREATE INDEX ledger_5_run_id_line_idx ON countonce.ledger_5 USING btree (run_id, line);

CREATE UNIQUE INDEX ledger_6_event_id_idx ON countonce.ledger_6 USING btree (event_id);

CREATE INDEX ledger_6_hash_idx ON countonce.ledger_6 USING brin (SUBSTRING(hash FROM 1 FOR 4) bytea_bloom_ops (n_distinct_per_range='1000', false_positive_rate='0.002')) WITH (pages_per_range='16');

CREATE INDEX ledger_6_order_id_idx ON countonce.ledger_6 USING btree (order_id);

CREATE INDEX ledger_6_run_id_line_idx ON countonce.ledger_6 USING btree (run_id, line);

CREATE UNIQUE INDEX ledger_7_event_id_idx ON countonce.ledger_7 USING btree (event_id);

CREATE INDEX ledger_7_hash_idx ON countonce.ledger_7 USING brin (SUBSTRING(hash FROM 1 FOR 4) bytea_bloom_ops (n_distinct_per_range='1000', false_positive_rate='0.002')) WITH (pages_per_range='16');

CREATE INDEX ledger_7_order_id_idx ON countonce.ledger_7 USING btree (order_id);

CREATE INDEX ledger_7_run_id_line_idx ON countonce.ledger_7 USING btree (run_id, line);

CREATE UNIQUE INDEX ledger_8_event_id_idx ON countonce.ledger_8 USING btree (event_id);

CREATE INDEX ledger_8_hash_idx ON countonce.ledger_8 USING brin (SUBSTRING(hash FROM 1 FOR 4) bytea_bloom_ops (n_distinct_per_range='1000', false_positive_rate='0.002')) WITH (pages_per_range='16');

CREATE INDEX ledger_8_order_id_idx ON countonce.ledger_8 USING btree (order_id);

CREATE INDEX ledger_8_run_id_line_idx ON countonce.ledger_8 USING btree (run_id, line);

CREATE UNIQUE INDEX ledger_9_event_id_idx ON countonce.ledger_9 USING btree (event_id);

CREATE INDEX ledger_9_hash_idx ON countonce.ledger_9 USING brin (SUBSTRING(hash FROM 1 FOR 4) bytea_bloom_ops (n_distinct_per_range='1000', false_positive_rate='0.002')) WITH (pages_per_range='16');

CREATE INDEX ledger_9_order_id_idx ON countonce.ledger_9 USING btree (order_id);

CREATE INDEX ledger_9_run_id_line_idx ON countonce.ledger_9 USING btree (run_id, line);

CREATE INDEX loads_by_end ON countonce.runs USING btree (source_id, finished_at) WHERE (status = 'committed'::text);

CREATE INDEX loads_of_files ON countonce.runs USING btree (source_id, id) WHERE ((status = 'committed'::text) AND (NOT is_gathered));

CREATE INDEX misread_batches ON countonce.rereadings USING btree (rules) WHERE (difference IS NOT NULL);

CREATE INDEX missing_events ON countonce.unloaded_events USING btree (run_id, order_id) WHERE missing;

CREATE INDEX movements_by_commit ON countonce.movements USING btree (commit_number);

CREATE INDEX movements_by_day ON countonce.movements USING btree (close_id, day, commit_number) WHERE (kind = ANY (ARRAY['sale'::text, 'refund'::text, 'tender'::text, 'provider'::text]));

CREATE INDEX movements_by_group ON countonce.movements USING btree (day, channel, currency, commit_number);

CREATE UNIQUE INDEX one_finding_per_subject ON countonce.stored_findings USING btree (source_id, subject);

CREATE UNIQUE INDEX one_open_run_per_batch ON countonce.runs USING btree (batch_id) WHERE ((status = 'running'::text) AND (part_of IS NULL));

CREATE UNIQUE INDEX one_run_per_commit_number ON countonce.runs USING btree (commit_number) WHERE ((commit_number IS NOT NULL) AND (part_of IS NULL));

CREATE UNIQUE INDEX one_run_per_request ON countonce.runs USING btree (batch_id, request_key) WHERE (request_key IS NOT NULL);

CREATE INDEX open_problems ON countonce.quarantine_problems USING btree (event_id) WHERE (state = 'open'::text);

CREATE INDEX open_runs ON countonce.runs USING btree (id) WHERE (status = 'running'::text);

CREATE INDEX open_snapshot_problems ON countonce.quarantine_problems USING btree (order_id) WHERE ((state = 'open'::text) AND (snapshot_at IS NOT NULL));

CREATE INDEX payouts_by_day ON countonce.stored_payouts USING btree (day);

CREATE INDEX periods_by_run ON countonce.statement_periods USING btree (run_id);

CREATE INDEX problems_by_decision ON countonce.quarantine_problems USING btree (decision_id) WHERE (decision_id IS NOT NULL);

CREATE INDEX records_by_problem ON countonce.quarantine_records USING btree (problem_id);

CREATE INDEX records_by_run ON countonce.quarantine_records USING btree (run_id, line);

CREATE INDEX records_by_text ON countonce.quarantine_records USING btree (COALESCE(text_key, sha256(decode(replace(original, chr(92), repeat(chr(92), 2)), 'escape'::text))));

CREATE INDEX records_that_mend ON countonce.quarantine_records USING btree (mends) WHERE (mends IS NOT NULL);

CREATE INDEX reread_by_hash ON countonce.reread_problems USING btree (hash);

CREATE INDEX restorations ON countonce.trash_moves USING btree (source_id, order_id) WHERE (mark = 'restored'::text);

CREATE INDEX reverts ON countonce.runs USING btree (id) WHERE (status = 'reverted'::text);

CREATE INDEX revisions ON countonce.movements USING btree (day, currency, source_id) WHERE revised;

CREATE INDEX routine_runs ON countonce.runs USING btree (id) WHERE (is_gathered AND (status = ANY (ARRAY['running'::text, 'committed'::text])) AND (quarantined = 0));

CREATE INDEX run_rows_by_page ON countonce.run_rows USING btree (run_id, outcome, page);

CREATE INDEX runs_by_batch ON countonce.runs USING btree (batch_id, id);

CREATE INDEX runs_by_commit ON countonce.runs USING btree (commit_number);

CREATE INDEX runs_by_rules ON countonce.runs USING btree (COALESCE((provenance ->> 'rules'::text), ''::text));

CREATE INDEX runs_by_source ON countonce.runs USING btree (source_id, id);

CREATE INDEX runs_by_whole ON countonce.runs USING btree (part_of) WHERE (part_of IS NOT NULL);

CREATE INDEX runs_of_note ON countonce.runs USING btree (id) WHERE (NOT (is_gathered AND (status = ANY (ARRAY['running'::text, 'committed'::text])) AND (quarantined = 0)));

CREATE INDEX runs_of_note_by_start ON countonce.runs USING btree (started_at) WHERE (NOT (is_gathered AND (status = ANY (ARRAY['running'::text, 'committed'::text])) AND (quarantined = 0)));

CREATE INDEX sessions_by_person ON countonce.sessions USING btree (person_id);

CREATE INDEX sign_in_states_by_identifier ON countonce.sign_in_states USING btree (identifier);

CREATE INDEX standing_findings ON countonce.stored_findings USING btree (source_id, day) WHERE (cleared_at IS NULL);

CREATE INDEX ties_by_line ON countonce.payout_ties USING btree (bank_id, line);

CREATE INDEX unaccepted_findings ON countonce.stored_findings USING btree (source_id, day) WHERE ((cleared_at IS NULL) AND (accepted_at IS NULL));

CREATE INDEX uncleared_runs ON countonce.runs USING btree (source_id) WHERE ((status = ANY (ARRAY['rejected'::text, 'refused'::text, 'failed'::text])) AND (NOT is_cleared));

CREATE INDEX unknown_types ON countonce.statement_sums USING btree (source_id) WHERE (unknown_type <> ''::text);

CREATE INDEX unsent_alerts ON countonce.alerts USING btree (created_at) WHERE (sent_at IS NULL);

CREATE INDEX withdrawn_by_event ON countonce.withdrawn_events USING btree (event_id);

CREATE INDEX withdrawn_by_order ON countonce.withdrawn_events USING btree (order_id);

CREATE INDEX withdrawn_by_origin ON countonce.withdrawn_events USING btree (run_id, line);

CREATE INDEX withdrawn_by_run ON countonce.withdrawn_events USING btree (withdrawn_run_id, run_id, line);

CREATE INDEX withdrawn_records_by_run ON countonce.withdrawn_records USING btree (withdrawn_run_id);

CREATE TRIGGER batches_are_counted AFTER INSERT ON countonce.batches REFERENCING NEW TABLE AS new_batches FOR EACH STATEMENT EXECUTE FUNCTION countonce.count_batches();

CREATE TRIGGER decided_problems_have_reading_key BEFORE INSERT OR UPDATE OF decision_id, batch_id ON countonce.quarantine_problems FOR EACH ROW WHEN ((new.decision_id IS NOT NULL)) EXECUTE FUNCTION countonce.set_reading_key();

CREATE TRIGGER inserted_runs_are_counted AFTER INSERT ON countonce.runs REFERENCING NEW TABLE AS new_runs FOR EACH STATEMENT EXECUTE FUNCTION countonce.count_runs();

CREATE TRIGGER source_gets_partitions AFTER INSERT ON countonce.sources FOR EACH ROW EXECUTE FUNCTION countonce.add_partitions();

CREATE TRIGGER updated_runs_are_counted AFTER UPDATE ON countonce.runs REFERENCING OLD TABLE AS old_runs NEW TABLE AS new_runs FOR EACH STATEMENT EXECUTE FUNCTION countonce.count_runs();

ALTER TABLE ONLY countonce.actions
    ADD CONSTRAINT actions_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.alerts
    ADD CONSTRAINT alerts_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.batches
    ADD CONSTRAINT batches_file_id_files_id_fk FOREIGN KEY (file_id) REFERENCES countonce.files(id);

ALTER TABLE ONLY countonce.batches
    ADD CONSTRAINT batches_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.exports
    ADD CONSTRAINT exports_books_id_books_id_fk FOREIGN KEY (books_id) REFERENCES countonce.books(id);

ALTER TABLE ONLY countonce.file_chunks
    ADD CONSTRAINT file_chunks_file_id_files_id_fk FOREIGN KEY (file_id) REFERENCES countonce.files(id);

ALTER TABLE ONLY countonce.inbox_files
    ADD CONSTRAINT inbox_files_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.inboxes
    ADD CONSTRAINT inboxes_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.movements
    ADD CONSTRAINT movements_run_id_runs_id_fk FOREIGN KEY (run_id) REFERENCES countonce.runs(id);

ALTER TABLE ONLY countonce.rereadings
    ADD CONSTRAINT rereadings_batch_id_batches_id_fk FOREIGN KEY (batch_id) REFERENCES countonce.batches(id);

ALTER TABLE ONLY countonce.run_rows
    ADD CONSTRAINT run_rows_run_id_runs_id_fk FOREIGN KEY (run_id) REFERENCES countonce.runs(id);

ALTER TABLE ONLY countonce.run_stages
    ADD CONSTRAINT run_stages_run_id_runs_id_fk FOREIGN KEY (run_id) REFERENCES countonce.runs(id);

ALTER TABLE ONLY countonce.runs
    ADD CONSTRAINT runs_batch_id_batches_id_fk FOREIGN KEY (batch_id) REFERENCES countonce.batches(id);

ALTER TABLE ONLY countonce.runs
    ADD CONSTRAINT runs_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.sessions
    ADD CONSTRAINT sessions_person_id_people_id_fk FOREIGN KEY (person_id) REFERENCES countonce.people(id) ON DELETE CASCADE;

ALTER TABLE ONLY countonce.sign_in_accounts
    ADD CONSTRAINT sign_in_accounts_person_id_people_id_fk FOREIGN KEY (person_id) REFERENCES countonce.people(id) ON DELETE CASCADE;

ALTER TABLE ONLY countonce.source_versions
    ADD CONSTRAINT source_versions_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.trash_moves
    ADD CONSTRAINT trash_moves_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.webhook_batches
    ADD CONSTRAINT webhook_batches_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.webhook_bodies
    ADD CONSTRAINT webhook_bodies_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.webhook_refusals
    ADD CONSTRAINT webhook_refusals_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.webhook_secrets
    ADD CONSTRAINT webhook_secrets_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.webhook_tallies
    ADD CONSTRAINT webhook_tallies_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);
