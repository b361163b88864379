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
    'cancelled',
    'refunded'
);
CREATE FUNCTION countonce.add_partitions() RETURNS trigger
    LANGUAGE plpgsql
    AS $_$
DECLARE
  parent text;
BEGIN
  FOREACH parent IN ARRAY ARRAY['countonce.ledger', 'countonce.facts'] LOOP
    EXECUTE format('CREATE TABLE %1$s_%2$s (LIKE %1$s INCLUDING CONSTRAINTS)', parent, NEW.id);
    EXECUTE format('ALTER TABLE %1$s_%2$s REPLICA IDENTITY FULL', parent, NEW.id);
    EXECUTE format('ALTER TABLE %1$s ATTACH PARTITION %1$s_%2$s FOR VALUES IN (%2$s)', parent, NEW.id);
  END LOOP;
  RETURN NULL;
END $_$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE countonce.accounts (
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
CREATE TABLE countonce.actions (
    id integer NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    actor text NOT NULL,
    source_id integer,
    description text NOT NULL,
    asked_from text,
    note text
);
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
CREATE TABLE countonce.closes (
    id integer NOT NULL,
    of_sample boolean NOT NULL,
    through date NOT NULL,
    commit_number integer NOT NULL,
    actor text NOT NULL,
    at timestamp with time zone NOT NULL,
    note text,
    seal text NOT NULL,
    reopened_commit_number integer,
    reopened_by text,
    reopened_at timestamp with time zone,
    reopened_note text,
    CONSTRAINT reopening_is_whole CHECK ((num_nulls(reopened_commit_number, reopened_by, reopened_at, reopened_note) = ANY (ARRAY[0, 4])))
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
CREATE TABLE countonce.groups (
    source_id integer NOT NULL,
    day date NOT NULL,
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    orders integer NOT NULL,
    amount_cents numeric(30,0) NOT NULL,
    CONSTRAINT group_has_orders CHECK ((orders > 0))
);
CREATE TABLE countonce.sources (
    id integer NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    is_sample boolean DEFAULT false NOT NULL,
    version integer NOT NULL,
    role text DEFAULT 'sales'::text NOT NULL
);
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT false NOT NULL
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
    tax_cents bigint,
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
    tax_cents bigint,
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C"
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
    entry.amount_cents,
    ((entry.amount_cents)::numeric * minor.unit) AS amount,
    entry.tax_cents,
    ((entry.tax_cents)::numeric * minor.unit) AS tax,
    entry.corrects_day,
    entry.run_id
   FROM ((( SELECT entry_1.source_id,
            entry_1.order_id,
            entry_1.kind,
            entry_1.day,
            entry_1.channel,
            entry_1.currency,
            entry_1.dimensions,
            entry_1.parts,
            entry_1.amount_cents,
            entry_1.tax_cents,
            entry_1.times,
            entry_1.corrects_day,
            entry_1.run_id,
            entry_1.id
           FROM ( SELECT own.source_id,
                    own.order_id,
                    own.kind,
                    own.day,
                    own.channel,
                    own.currency,
                    own.dimensions,
                    own.parts,
                    own.amount_cents,
                    own.tax_cents,
                    1 AS times,
                    NULL::date AS corrects_day,
                    NULL::integer AS run_id,
                    0 AS id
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
                            facts.tax_cents,
                            facts.refunds,
                            facts.dimensions,
                            facts.parts,
                            facts.reference,
                            facts.sequence,
                            facts.has_refunds,
                            'sale'::text AS kind
                           FROM countonce.facts
                          WHERE ((facts.status = ANY (ARRAY['placed'::countonce.order_status, 'completed'::countonce.order_status])) AND (NOT facts.has_refunds))) own
                  WHERE (NOT (EXISTS ( SELECT
                           FROM countonce.late_entries late
                          WHERE ((late.order_id = own.order_id) AND (late.source_id = own.source_id) AND (late.day = own.day)))))) entry_1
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
            entry_1.tax_cents,
            entry_1.times,
            entry_1.corrects_day,
            entry_1.run_id,
            entry_1.id
           FROM ( SELECT own.source_id,
                    own.order_id,
                    own.kind,
                    own.day,
                    own.channel,
                    own.currency,
                    own.dimensions,
                    own.parts,
                    own.amount_cents,
                    own.tax_cents,
                    1 AS times,
                    NULL::date AS corrects_day,
                    NULL::integer AS run_id,
                    0 AS id
                   FROM countonce.stored_entries own
                  WHERE (NOT (EXISTS ( SELECT
                           FROM countonce.late_entries late
                          WHERE ((late.order_id = own.order_id) AND (late.source_id = own.source_id) AND (late.day = own.day)))))) entry_1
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
            entry_1.tax_cents,
            entry_1.times,
            entry_1.corrects_day,
            entry_1.run_id,
            entry_1.id
           FROM ( SELECT sides.source_id,
                    sides.order_id,
                    sides.kind,
                    sides.day,
                    sides.channel,
                    sides.currency,
                    sides.dimensions,
                    sides.parts,
                    (sum(sides.amount_cents))::bigint AS amount_cents,
                    (sum(sides.tax_cents))::bigint AS tax_cents,
                    (sum(sides.times))::integer AS times,
                    NULL::date AS corrects_day,
                    NULL::integer AS run_id,
                    0 AS id
                   FROM ( SELECT late.source_id,
                            late.order_id,
                            own.kind,
                            late.day,
                            own.channel,
                            own.currency,
                            own.dimensions,
                            own.parts,
                            own.amount_cents,
                            own.tax_cents,
                            1 AS times
                           FROM (( SELECT DISTINCT late_entries.source_id,
                                    late_entries.order_id,
                                    late_entries.day
                                   FROM countonce.late_entries) late
                             CROSS JOIN LATERAL ( SELECT own_1.source_id,
                                    own_1.order_id,
                                    own_1.kind,
                                    own_1.day,
                                    own_1.channel,
                                    own_1.currency,
                                    own_1.dimensions,
                                    own_1.parts,
                                    own_1.amount_cents,
                                    own_1.tax_cents
                                   FROM ( SELECT sale.source_id,
    sale.order_id,
    sale.kind,
    sale.day,
    sale.channel,
    sale.currency,
    sale.dimensions,
    sale.parts,
    sale.amount_cents,
    sale.tax_cents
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
      facts.tax_cents,
      facts.refunds,
      facts.dimensions,
      facts.parts,
      facts.reference,
      facts.sequence,
      facts.has_refunds,
      'sale'::text AS kind
     FROM countonce.facts
    WHERE ((facts.status = ANY (ARRAY['placed'::countonce.order_status, 'completed'::countonce.order_status])) AND (NOT facts.has_refunds))) sale
UNION ALL
 SELECT stored_entries.source_id,
    stored_entries.order_id,
    stored_entries.kind,
    stored_entries.day,
    stored_entries.channel,
    stored_entries.currency,
    stored_entries.dimensions,
    stored_entries.parts,
    stored_entries.amount_cents,
    stored_entries.tax_cents
   FROM countonce.stored_entries) own_1
                                  WHERE ((own_1.order_id = late.order_id) AND (own_1.source_id = late.source_id) AND (own_1.day = late.day))
                                 OFFSET 0) own)
                        UNION ALL
                         SELECT adjustment.source_id,
                            adjustment.order_id,
                            adjustment.kind,
                            adjustment.day,
                            adjustment.channel,
                            adjustment.currency,
                            adjustment.dimensions,
                            adjustment.parts,
                            (- adjustment.amount_cents),
                            (- adjustment.tax_cents),
                            (- adjustment.times)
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
                                    late_entries.tax_cents,
                                    late_entries.dimensions,
                                    late_entries.parts,
                                    closing.through
                                   FROM (countonce.late_entries
                                     JOIN ( SELECT closes.id AS close_id,
    ( SELECT max(standing.through) AS max
     FROM countonce.closes standing
    WHERE ((standing.id <= closes.id) AND (standing.of_sample = closes.of_sample) AND (standing.reopened_commit_number IS NULL))) AS through
   FROM countonce.closes) closing USING (close_id))
                                  WHERE (late_entries.day <= closing.through)) adjustment) sides
                  GROUP BY sides.source_id, sides.order_id, sides.kind, sides.day, sides.channel, sides.currency, sides.dimensions, sides.parts, (sides.tax_cents IS NULL)
                 HAVING (sum(sides.times) <> 0)) entry_1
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
            entry_1.tax_cents,
            entry_1.times,
            entry_1.corrects_day,
            entry_1.run_id,
            entry_1.id
           FROM ( SELECT adjustment.source_id,
                    adjustment.order_id,
                    'adjustment'::text AS kind,
                    (adjustment.through + 1) AS day,
                    adjustment.channel,
                    adjustment.currency,
                    adjustment.dimensions,
                    adjustment.parts,
                    adjustment.amount_cents,
                    adjustment.tax_cents,
                    adjustment.times,
                    adjustment.day AS corrects_day,
                    adjustment.run_id,
                    adjustment.id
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
                            late_entries.tax_cents,
                            late_entries.dimensions,
                            late_entries.parts,
                            closing.through
                           FROM (countonce.late_entries
                             JOIN ( SELECT closes.id AS close_id,
                                    ( SELECT max(standing.through) AS max
   FROM countonce.closes standing
  WHERE ((standing.id <= closes.id) AND (standing.of_sample = closes.of_sample) AND (standing.reopened_commit_number IS NULL))) AS through
                                   FROM countonce.closes) closing USING (close_id))
                          WHERE (late_entries.day <= closing.through)) adjustment) entry_1) entry
     JOIN countonce.sources ON (((sources.id = entry.source_id) AND (NOT sources.is_sample) AND (sources.role = 'sales'::text))))
     CROSS JOIN LATERAL ( SELECT
                CASE
                    WHEN (entry.currency = ANY (ARRAY['BIF'::text, 'CLP'::text, 'DJF'::text, 'GNF'::text, 'ISK'::text, 'JPY'::text, 'KMF'::text, 'KRW'::text, 'PYG'::text, 'RWF'::text, 'UGX'::text, 'UYI'::text, 'VND'::text, 'VUV'::text, 'XAF'::text, 'XAG'::text, 'XAU'::text, 'XBA'::text, 'XBB'::text, 'XBC'::text, 'XBD'::text, 'XDR'::text, 'XOF'::text, 'XPD'::text, 'XPF'::text, 'XPT'::text, 'XSU'::text, 'XTS'::text, 'XUA'::text, 'XXX'::text])) THEN (1)::numeric
                    WHEN (entry.currency = ANY (ARRAY['BHD'::text, 'IQD'::text, 'JOD'::text, 'KWD'::text, 'LYD'::text, 'OMR'::text, 'TND'::text])) THEN 0.001
                    WHEN (entry.currency = ANY (ARRAY['CLF'::text, 'UYW'::text])) THEN 0.0001
                    ELSE 0.01
                END AS unit) minor);
CREATE TABLE countonce.entry_movements (
    run_id integer NOT NULL,
    "position" integer NOT NULL,
    close_id integer NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    orders integer NOT NULL,
    amount_cents numeric(30,0) NOT NULL,
    tax_cents numeric(30,0),
    part_dimensions text[],
    part_differs_in text[],
    part_orders integer[],
    part_amounts numeric(30,0)[],
    part_taxes numeric(30,0)[]
);
CREATE TABLE countonce.erased_values (
    hmac text NOT NULL,
    length integer NOT NULL,
    hint integer NOT NULL,
    erased_at timestamp with time zone DEFAULT now() NOT NULL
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT false NOT NULL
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT false NOT NULL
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    has_refunds boolean DEFAULT NULL NOT NULL
);
ALTER TABLE ONLY countonce.facts_9 REPLICA IDENTITY FULL;
CREATE TABLE countonce.file_chunks (
    file_id integer NOT NULL,
    "position" integer NOT NULL,
    first_line integer,
    packed bytea NOT NULL,
    crc32 integer NOT NULL
);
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
    note text
);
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
    finding.note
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C"
);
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
CREATE TABLE countonce.inboxes (
    source_id integer NOT NULL,
    paused_at timestamp with time zone,
    sweep integer DEFAULT 0 NOT NULL,
    sweep_started_at timestamp with time zone,
    sweep_ended_at timestamp with time zone,
    problem text,
    sweep_asked_at timestamp with time zone
);
CREATE TABLE countonce.installation (
    singleton boolean DEFAULT true NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    last_commit_number integer DEFAULT 0 NOT NULL,
    has_entries boolean DEFAULT false NOT NULL,
    erasure_key uuid DEFAULT gen_random_uuid() NOT NULL,
    CONSTRAINT has_one_row CHECK (singleton)
);
CREATE TABLE countonce.jobs (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    request bytea NOT NULL,
    outcome bytea
);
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
)
PARTITION BY LIST (source_id);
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C",
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);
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
CREATE TABLE countonce.monthly_splits (
    source_id integer NOT NULL,
    close_id integer NOT NULL,
    day date NOT NULL,
    orders integer NOT NULL,
    has_tax boolean NOT NULL,
    dimension text NOT NULL COLLATE pg_catalog."C",
    value text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    sales_cents numeric(30,0) NOT NULL,
    refunds_cents numeric(30,0) NOT NULL,
    tax_cents numeric(30,0) NOT NULL
);
CREATE TABLE countonce.movements (
    run_id integer NOT NULL,
    commit_number integer NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    orders integer NOT NULL,
    amount_cents numeric(30,0) NOT NULL,
    revised boolean DEFAULT false NOT NULL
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
  WHERE ((NOT sources.is_sample) AND (sources.role = 'sales'::text));
CREATE VIEW countonce.order_lines AS
 SELECT sources.name AS source,
    entry.order_id,
    entry.kind,
    entry.day,
    entry.channel,
    entry.currency,
    COALESCE(( SELECT jsonb_object_agg(json_each_text.key, NULLIF(json_each_text.value, ''::text)) AS jsonb_object_agg
           FROM json_each_text((part.dimensions)::json) json_each_text(key, value)), '{}'::jsonb) AS dimensions,
    (part.amount_cents)::bigint AS amount_cents,
    (part.amount_cents * minor.unit) AS amount,
    (part.tax_cents)::bigint AS tax_cents,
    (part.tax_cents * minor.unit) AS tax,
    entry.corrects_day,
    entry.run_id,
    part.quantity
   FROM (((( SELECT entry_1.source_id,
            entry_1.order_id,
            entry_1.kind,
            entry_1.day,
            entry_1.channel,
            entry_1.currency,
            entry_1.dimensions,
            entry_1.parts,
            entry_1.amount_cents,
            entry_1.tax_cents,
            entry_1.times,
            entry_1.corrects_day,
            entry_1.run_id,
            entry_1.id
           FROM ( SELECT own.source_id,
                    own.order_id,
                    own.kind,
                    own.day,
                    own.channel,
                    own.currency,
                    own.dimensions,
                    own.parts,
                    own.amount_cents,
                    own.tax_cents,
                    1 AS times,
                    NULL::date AS corrects_day,
                    NULL::integer AS run_id,
                    0 AS id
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
                            facts.tax_cents,
                            facts.refunds,
                            facts.dimensions,
                            facts.parts,
                            facts.reference,
                            facts.sequence,
                            facts.has_refunds,
                            'sale'::text AS kind
                           FROM countonce.facts
                          WHERE ((facts.status = ANY (ARRAY['placed'::countonce.order_status, 'completed'::countonce.order_status])) AND (NOT facts.has_refunds))) own
                  WHERE (NOT (EXISTS ( SELECT
                           FROM countonce.late_entries late
                          WHERE ((late.order_id = own.order_id) AND (late.source_id = own.source_id) AND (late.day = own.day)))))) entry_1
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
            entry_1.tax_cents,
            entry_1.times,
            entry_1.corrects_day,
            entry_1.run_id,
            entry_1.id
           FROM ( SELECT own.source_id,
                    own.order_id,
                    own.kind,
                    own.day,
                    own.channel,
                    own.currency,
                    own.dimensions,
                    own.parts,
                    own.amount_cents,
                    own.tax_cents,
                    1 AS times,
                    NULL::date AS corrects_day,
                    NULL::integer AS run_id,
                    0 AS id
                   FROM countonce.stored_entries own
                  WHERE (NOT (EXISTS ( SELECT
                           FROM countonce.late_entries late
                          WHERE ((late.order_id = own.order_id) AND (late.source_id = own.source_id) AND (late.day = own.day)))))) entry_1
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
            entry_1.tax_cents,
            entry_1.times,
            entry_1.corrects_day,
            entry_1.run_id,
            entry_1.id
           FROM ( SELECT sides.source_id,
                    sides.order_id,
                    sides.kind,
                    sides.day,
                    sides.channel,
                    sides.currency,
                    sides.dimensions,
                    sides.parts,
                    (sum(sides.amount_cents))::bigint AS amount_cents,
                    (sum(sides.tax_cents))::bigint AS tax_cents,
                    (sum(sides.times))::integer AS times,
                    NULL::date AS corrects_day,
                    NULL::integer AS run_id,
                    0 AS id
                   FROM ( SELECT late.source_id,
                            late.order_id,
                            own.kind,
                            late.day,
                            own.channel,
                            own.currency,
                            own.dimensions,
                            own.parts,
                            own.amount_cents,
                            own.tax_cents,
                            1 AS times
                           FROM (( SELECT DISTINCT late_entries.source_id,
                                    late_entries.order_id,
                                    late_entries.day
                                   FROM countonce.late_entries) late
                             CROSS JOIN LATERAL ( SELECT own_1.source_id,
                                    own_1.order_id,
                                    own_1.kind,
                                    own_1.day,
                                    own_1.channel,
                                    own_1.currency,
                                    own_1.dimensions,
                                    own_1.parts,
                                    own_1.amount_cents,
                                    own_1.tax_cents
                                   FROM ( SELECT sale.source_id,
    sale.order_id,
    sale.kind,
    sale.day,
    sale.channel,
    sale.currency,
    sale.dimensions,
    sale.parts,
    sale.amount_cents,
    sale.tax_cents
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
      facts.tax_cents,
      facts.refunds,
      facts.dimensions,
      facts.parts,
      facts.reference,
      facts.sequence,
      facts.has_refunds,
      'sale'::text AS kind
     FROM countonce.facts
    WHERE ((facts.status = ANY (ARRAY['placed'::countonce.order_status, 'completed'::countonce.order_status])) AND (NOT facts.has_refunds))) sale
UNION ALL
 SELECT stored_entries.source_id,
    stored_entries.order_id,
    stored_entries.kind,
    stored_entries.day,
    stored_entries.channel,
    stored_entries.currency,
    stored_entries.dimensions,
    stored_entries.parts,
    stored_entries.amount_cents,
    stored_entries.tax_cents
   FROM countonce.stored_entries) own_1
                                  WHERE ((own_1.order_id = late.order_id) AND (own_1.source_id = late.source_id) AND (own_1.day = late.day))
                                 OFFSET 0) own)
                        UNION ALL
                         SELECT adjustment.source_id,
                            adjustment.order_id,
                            adjustment.kind,
                            adjustment.day,
                            adjustment.channel,
                            adjustment.currency,
                            adjustment.dimensions,
                            adjustment.parts,
                            (- adjustment.amount_cents),
                            (- adjustment.tax_cents),
                            (- adjustment.times)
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
                                    late_entries.tax_cents,
                                    late_entries.dimensions,
                                    late_entries.parts,
                                    closing.through
                                   FROM (countonce.late_entries
                                     JOIN ( SELECT closes.id AS close_id,
    ( SELECT max(standing.through) AS max
     FROM countonce.closes standing
    WHERE ((standing.id <= closes.id) AND (standing.of_sample = closes.of_sample) AND (standing.reopened_commit_number IS NULL))) AS through
   FROM countonce.closes) closing USING (close_id))
                                  WHERE (late_entries.day <= closing.through)) adjustment) sides
                  GROUP BY sides.source_id, sides.order_id, sides.kind, sides.day, sides.channel, sides.currency, sides.dimensions, sides.parts, (sides.tax_cents IS NULL)
                 HAVING (sum(sides.times) <> 0)) entry_1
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
            entry_1.tax_cents,
            entry_1.times,
            entry_1.corrects_day,
            entry_1.run_id,
            entry_1.id
           FROM ( SELECT adjustment.source_id,
                    adjustment.order_id,
                    'adjustment'::text AS kind,
                    (adjustment.through + 1) AS day,
                    adjustment.channel,
                    adjustment.currency,
                    adjustment.dimensions,
                    adjustment.parts,
                    adjustment.amount_cents,
                    adjustment.tax_cents,
                    adjustment.times,
                    adjustment.day AS corrects_day,
                    adjustment.run_id,
                    adjustment.id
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
                            late_entries.tax_cents,
                            late_entries.dimensions,
                            late_entries.parts,
                            closing.through
                           FROM (countonce.late_entries
                             JOIN ( SELECT closes.id AS close_id,
                                    ( SELECT max(standing.through) AS max
   FROM countonce.closes standing
  WHERE ((standing.id <= closes.id) AND (standing.of_sample = closes.of_sample) AND (standing.reopened_commit_number IS NULL))) AS through
                                   FROM countonce.closes) closing USING (close_id))
                          WHERE (late_entries.day <= closing.through)) adjustment) entry_1) entry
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
            (entry.tax_cents)::numeric AS tax_cents
          WHERE (entry.parts IS NULL)
        UNION ALL
         SELECT ((json_to_recordset.dimensions)::text COLLATE "C") AS dimensions,
            json_to_recordset.differs_in,
            (json_to_recordset.quantity * (entry.times)::numeric),
            (json_to_recordset.amount_cents * (entry.times)::numeric),
            (json_to_recordset.tax_cents * (entry.times)::numeric)
           FROM json_to_recordset((entry.parts)::json) json_to_recordset(dimensions json, differs_in text, quantity numeric, amount_cents numeric, tax_cents numeric)) part);
CREATE TABLE countonce.people (
    id text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    name text DEFAULT ''::text NOT NULL,
    email text NOT NULL,
    email_verified boolean DEFAULT true NOT NULL,
    image text,
    role text NOT NULL,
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
    CONSTRAINT reason_is_known CHECK ((reason = ANY (ARRAY['malformed_row'::text, 'missing_event_id'::text, 'invalid_event_id'::text, 'missing_order_id'::text, 'invalid_order_id'::text, 'invalid_ordered_at'::text, 'invalid_updated_at'::text, 'invalid_version'::text, 'invalid_channel'::text, 'invalid_status'::text, 'invalid_amount'::text, 'negative_amount'::text, 'invalid_currency'::text, 'invalid_tax'::text, 'invalid_refund'::text, 'incomplete_order'::text, 'partial_order'::text, 'unclear_order'::text, 'payload_conflict'::text])))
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
CREATE TABLE countonce.reviews (
    source_id integer NOT NULL,
    commit_number integer NOT NULL,
    terms text NOT NULL,
    last_day date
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
    CONSTRAINT accepted_is_new_or_ignored CHECK ((accepted = (new + ignored))),
    CONSTRAINT kind_is_known CHECK ((kind = ANY (ARRAY['load'::text, 'revert'::text, 'reload'::text, 'rebuild'::text]))),
    CONSTRAINT only_commits_add_events CHECK (((status = 'committed'::text) OR (new = 0))),
    CONSTRAINT only_commits_are_numbered CHECK (((status = ANY (ARRAY['committed'::text, 'reverted'::text, 'reloaded'::text, 'rebuilt'::text])) = (commit_number IS NOT NULL))),
    CONSTRAINT only_open_runs_are_unfinished CHECK (((status = 'running'::text) = (finished_at IS NULL))),
    CONSTRAINT policy_is_known CHECK ((on_conflict = ANY (ARRAY['reject-batch'::text, 'quarantine-row'::text]))),
    CONSTRAINT status_is_known CHECK ((status = ANY (ARRAY['running'::text, 'committed'::text, 'rejected'::text, 'refused'::text, 'failed'::text, 'reverted'::text, 'reloaded'::text, 'rebuilt'::text]))),
    CONSTRAINT summary_reconciles CHECK (((status <> 'committed'::text) OR (input_rows = ((((filtered + merged_lines) + quarantined) + duplicates) + accepted))))
);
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
ALTER TABLE countonce.stored_findings ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countonce.stored_findings_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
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
ALTER TABLE countonce.webhook_bodies ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME countonce.webhook_bodies_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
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
    tax_cents bigint,
    refunds text COLLATE pg_catalog."C",
    dimensions text COLLATE pg_catalog."C",
    parts text COLLATE pg_catalog."C",
    reference text COLLATE pg_catalog."C",
    sequence text COLLATE pg_catalog."C"
);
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
COPY countonce.accounts (id, created_at, updated_at, person_id, provider_id, account_id, password_hash, access_token, refresh_token, id_token, access_token_expires_at, refresh_token_expires_at, scope) FROM stdin;
\.
COPY countonce.actions (id, at, actor, source_id, description, asked_from, note) FROM stdin;
1	2026-12-31 19:36:04.314074+00	root	3	added the source	command line on vm	\N
2	2026-12-31 19:36:07.4472+00	root	4	added the source	command line on vm	\N
3	2026-12-31 19:36:10.39074+00	root	4	pruned 2 files older than 0d	command line on vm	\N
4	2026-12-31 19:36:11.320843+00	root	5	added the source	command line on vm	\N
5	2026-12-31 19:36:14.342412+00	root	6	added the source	command line on vm	\N
6	2026-12-31 19:36:16.550497+00	root	7	added the source	command line on vm	\N
7	2026-12-31 19:36:18.775638+00	root	8	added the source	command line on vm	\N
8	2026-12-31 19:36:21.695377+00	root	9	added the source	command line on vm	\N
9	2026-12-31 19:36:24.507985+00	root	10	added the source	command line on vm	\N
10	2026-12-31 19:36:27.159168+00	root	11	added the source	command line on vm	\N
\.
COPY countonce.alerts (id, subject, source_id, kind, run_id, details, created_at, dispatched_at, sent_at, last_failure, retry_at) FROM stdin;
\.
COPY countonce.batches (id, source_id, source_version, settings, snapshot_at, file_id, file_name, received_at, has_fixes, is_gathered) FROM stdin;
4ba64277cf8507f5028cc6c1432a52ff48b06b6a1eda5d54ce2c6fa5cf05c3bf	3	1	{"keep": [], "items": {"amount": {"multiply": ["Lineitem price", "Lineitem quantity"]}, "optional": true, "quantity": "Lineitem quantity", "dimensions": {"product": {"from": ["Lineitem name"]}}}, "lines": "first", "fields": {"tax": {"from": ["Taxes"], "optional": true}, "amount": {"from": ["Total"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["Financial Status"], "cancelled_if_set": ["Cancelled at"]}, "channel": {"from": ["Source"], "default": "unknown"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Name"]}, "refunded": {"from": ["Refunded Amount"]}, "ordered_at": {"from": ["Created at"]}}, "snapshot": true, "time_zone": "UTC", "dimensions": {"store": {"from": ["Location"], "optional": true}}}	2026-06-01 00:00:00+00	1	export.csv	2026-12-31 19:36:05.42156+00	f	f
b08cfc4a83134ec78f4be5847b17a41845c1cd00052e884cdaf1c2ba979cd174	4	1	{"keep": ["name"], "items": {"tax": {"from": ["tax"]}, "from": "sold_items", "amount": {"from": ["amount"]}, "optional": true, "quantity": "quantity", "dimensions": {"product": {"from": ["title"]}}}, "fields": {"tax": {"from": ["total_tax"], "optional": true}, "amount": {"from": ["total_price"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["financial_status"], "cancelled_if_set": ["cancelled_at", "test"]}, "channel": {"from": ["source_name"], "default": "unknown"}, "refunds": {"at": {"from": ["at"]}, "tax": {"from": ["tax"]}, "from": "paid_refunds", "amount": {"from": ["amount"]}, "optional": true}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["total_returned"], "optional": true}, "ordered_at": {"from": ["processed_at"]}, "updated_at": {"from": ["updated_at"]}}, "adapter": "shopify-order", "records": ["orders", "order", "data.orders.nodes", "."], "tie_break": "progress", "time_zone": "UTC"}	\N	2	march.jsonl	2026-12-31 19:36:08.755656+00	f	f
28a58526d07359bf6fd92469453db0c3eb21c6417310b13b368379b901d396cf	4	1	{"keep": ["name"], "items": {"tax": {"from": ["tax"]}, "from": "sold_items", "amount": {"from": ["amount"]}, "optional": true, "quantity": "quantity", "dimensions": {"product": {"from": ["title"]}}}, "fields": {"tax": {"from": ["total_tax"], "optional": true}, "amount": {"from": ["total_price"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["financial_status"], "cancelled_if_set": ["cancelled_at", "test"]}, "channel": {"from": ["source_name"], "default": "unknown"}, "refunds": {"at": {"from": ["at"]}, "tax": {"from": ["tax"]}, "from": "paid_refunds", "amount": {"from": ["amount"]}, "optional": true}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["total_returned"], "optional": true}, "ordered_at": {"from": ["processed_at"]}, "updated_at": {"from": ["updated_at"]}}, "adapter": "shopify-order", "records": ["orders", "order", "data.orders.nodes", "."], "tie_break": "progress", "time_zone": "UTC"}	\N	3	april.jsonl	2026-12-31 19:36:09.188568+00	f	f
c8dfba08c4a35e7142bbb2a58dc8b923b1b811ac3803a7e81693f575cb7f8ea3	5	1	{"keep": ["name"], "items": {"tax": {"from": ["tax"]}, "from": "sold_items", "amount": {"from": ["amount"]}, "optional": true, "quantity": "quantity", "dimensions": {"product": {"from": ["title"]}}}, "fields": {"tax": {"from": ["total_tax"], "optional": true}, "amount": {"from": ["total_price"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["financial_status"], "cancelled_if_set": ["cancelled_at", "test"]}, "channel": {"from": ["source_name"], "default": "unknown"}, "refunds": {"at": {"from": ["at"]}, "tax": {"from": ["tax"]}, "from": "paid_refunds", "amount": {"from": ["amount"]}, "optional": true}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["total_returned"], "optional": true}, "ordered_at": {"from": ["processed_at"]}, "updated_at": {"from": ["updated_at"]}}, "adapter": "shopify-order", "records": ["orders", "order", "data.orders.nodes", "."], "tie_break": "progress", "time_zone": "UTC"}	\N	4	returns.jsonl	2026-12-31 19:36:12.291651+00	f	f
a7de5f87baa361960250634e054f6d659aa4e7758e8649a6a9e0b4842cdab47a	5	1	{"keep": ["name"], "items": {"tax": {"from": ["tax"]}, "from": "sold_items", "amount": {"from": ["amount"]}, "optional": true, "quantity": "quantity", "dimensions": {"product": {"from": ["title"]}}}, "fields": {"tax": {"from": ["total_tax"], "optional": true}, "amount": {"from": ["total_price"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["financial_status"], "cancelled_if_set": ["cancelled_at", "test"]}, "channel": {"from": ["source_name"], "default": "unknown"}, "refunds": {"at": {"from": ["at"]}, "tax": {"from": ["tax"]}, "from": "paid_refunds", "amount": {"from": ["amount"]}, "optional": true}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["total_returned"], "optional": true}, "ordered_at": {"from": ["processed_at"]}, "updated_at": {"from": ["updated_at"]}}, "adapter": "shopify-order", "records": ["orders", "order", "data.orders.nodes", "."], "tie_break": "progress", "time_zone": "UTC"}	\N	5	cancelled.jsonl	2026-12-31 19:36:12.983465+00	f	f
b05be1b7283e246e661f67bfe52047a67252566e6e60209531173a7cb57f1440	6	1	{"keep": ["type"], "where": {"data.object.object": ["charge"]}, "fields": {"status": {"map": {"test": "cancelled", "failed": "cancelled", "pending": "unpaid", "succeeded": "completed", "uncaptured": "unpaid"}, "from": ["charge_status"]}, "channel": {"value": "stripe"}, "refunds": {"at": {"from": ["created"], "format": "unix"}, "from": "charge_refunds", "amount": {"from": ["amount"]}, "optional": true}, "currency": {"from": ["data.object.currency"]}, "event_id": {"from": ["id"]}, "order_id": {"from": ["data.object.id"]}, "reference": {"from": ["data.object.metadata.order_id"], "optional": true}, "ordered_at": {"from": ["data.object.created"], "format": "unix"}, "updated_at": {"from": ["created"], "format": "unix"}, "amount_cents": {"from": ["charge_captured"], "decimals": {"ISK": 2, "MGA": 0, "UGX": 2}}, "refunded_cents": {"from": ["charge_refunded"], "optional": true}}, "adapter": "stripe-event", "records": ["data[]", "."], "tie_break": "progress", "time_zone": "UTC"}	\N	6	holds.jsonl	2026-12-31 19:36:15.303377+00	f	f
3d19d16a86d61fdf23c05ec82f9a04a5e7c29cd98d71627b263dd91cd5b29ff6	7	1	{"keep": ["number"], "items": {"tax": {"from": ["total_tax"]}, "from": "line_items", "amount": {"sum": ["total", "total_tax"]}, "optional": true, "quantity": "quantity", "dimensions": {"product": {"from": ["name"]}}}, "fields": {"tax": {"from": ["total_tax"], "optional": true}, "amount": {"from": ["total"]}, "status": {"map": {"trash": "cancelled", "failed": "unpaid", "on-hold": "placed", "pending": "unpaid", "auto-draft": "unpaid", "processing": "placed", "checkout-draft": "unpaid"}, "from": ["status"]}, "channel": {"from": ["created_via"], "default": "unknown"}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"sum": ["-refunds[].total"]}, "ordered_at": {"from": ["date_created_gmt"], "format": "utc"}, "updated_at": {"from": ["date_modified_gmt"], "format": "utc"}}, "adapter": "woocommerce-order", "tie_break": "progress", "time_zone": "UTC"}	\N	7	woo.json	2026-12-31 19:36:17.571642+00	f	f
8065e750559c9b3bd58c53db758d245c11b97feed28ecd45f6149ae975204745	8	1	{"keep": [], "fields": {"tax": {"from": ["Sales Tax"], "optional": true}, "amount": {"from": ["Order Total"]}, "status": {"map": {"open": "placed", "paid": "completed", "shipped": "completed", "canceled": "cancelled", "fully refunded": "refunded", "partially refunded": "completed"}, "from": ["Status"], "default": "completed"}, "channel": {"value": "etsy"}, "version": {"from": ["Revision"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Order ID"]}, "refunded": {"from": ["Paid Back"]}, "ordered_at": {"from": ["Sale Date"]}}, "adapter": "etsy-order", "time_zone": "UTC", "date_order": "mdy"}	\N	8	etsy.csv	2026-12-31 19:36:19.986538+00	f	f
185c498bc5e00594b31e251c51e09b655663aaa7de371f8e5537e297d441e315	9	1	{"keep": ["MarketplaceId"], "fields": {"amount": {"from": ["OrderTotal.Amount"]}, "status": {"map": {"Pending": "unpaid", "Shipped": "completed", "Canceled": "cancelled", "Shipping": "placed", "Unshipped": "placed", "Unfulfillable": "cancelled", "PartiallyShipped": "placed", "InvoiceUnconfirmed": "completed", "PendingAvailability": "unpaid"}, "from": ["OrderStatus"]}, "channel": {"from": ["SalesChannel"], "default": "amazon"}, "currency": {"from": ["OrderTotal.CurrencyCode"], "default": "XXX"}, "order_id": {"from": ["AmazonOrderId"]}, "ordered_at": {"from": ["PurchaseDate"]}, "updated_at": {"from": ["LastUpdateDate"]}}, "adapter": "amazon-order", "records": ["payload.Orders", "Orders", "orders", "order", "."], "tie_break": "progress", "time_zone": "UTC"}	\N	9	amazon.json	2026-12-31 19:36:23.084481+00	f	f
6e2b279d4c2f9dea05e6b2dbfdaa4e18d791e19a4355aeaa0e6dfc3a61fb1962	10	1	{}	\N	10	till.csv	2026-12-31 19:36:25.639126+00	f	f
f507013b931a88b45f24fd73dfcc97fa236efcf4ef401e479207fcbc09856e0b	11	1	{}	\N	10	till.csv	2026-12-31 19:36:28.27566+00	f	f
\.
COPY countonce.closes (id, of_sample, through, commit_number, actor, at, note, seal, reopened_commit_number, reopened_by, reopened_at, reopened_note) FROM stdin;
\.
COPY countonce.conflicts (run_id, line, event_id, payload, valid, standing_run_id, standing_line, standing_payload) FROM stdin;
\.
COPY countonce.decisions (id, source_id, kind, hash, event_id, reason, actor, at, note, run_id) FROM stdin;
\.
COPY countonce.dismissed_runs (run_id, at, actor, note) FROM stdin;
\.
COPY countonce.entry_movements (run_id, "position", close_id, source_id, day, channel, currency, kind, orders, amount_cents, tax_cents, part_dimensions, part_differs_in, part_orders, part_amounts, part_taxes) FROM stdin;
1	1	0	3	2026-03-20	web	AUD	sale	2	66110	6010	{"{\\"product\\":\\"\\",\\"store\\":\\"\\"}"}	{NULL}	{2}	{66110}	{6010}
2	1	0	4	2026-03-20	web	AUD	sale	1	11000	1000	{"{\\"product\\":\\"Lamp\\"}"}	{NULL}	{1}	{11000}	{1000}
3	1	0	4	2026-04-03	web	AUD	refund	0	-11000	-1000	{"{\\"product\\":\\"\\"}"}	{NULL}	{0}	{-11000}	{-1000}
3	2	0	4	2026-03-20	web	AUD	sale	0	27500	2500	{"{\\"product\\":\\"Rug\\"}"}	{product}	{1}	{27500}	{2500}
4	1	0	5	2026-04-03	web	AUD	refund	0	-11000	-688	{"{\\"product\\":\\"\\"}"}	{NULL}	{0}	{-11000}	{-688}
4	2	0	5	2026-03-20	web	AUD	refund	0	-5000	-313	{"{\\"product\\":\\"\\"}"}	{NULL}	{0}	{-5000}	{-313}
4	3	0	5	2026-05-03	web	AUD	refund	0	-1100	-71	{"{\\"product\\":\\"\\"}"}	{NULL}	{0}	{-1100}	{-71}
4	4	0	5	2026-03-20	web	AUD	sale	3	49100	3100	{"{\\"product\\":\\"Beans\\"}","{\\"product\\":\\"\\"}","{\\"product\\":\\"Lamp\\"}","{\\"product\\":\\"Beans\\"}"}	{product,NULL,product,NULL}	{1,1,3,2}	{5000,1100,33000,10000}	{0,100,3000,0}
6	1	0	6	2026-04-02	stripe	AUD	refund	0	-50000	\N	\N	\N	\N	\N	\N
6	2	0	6	2026-03-02	stripe	AUD	sale	2	50700	\N	\N	\N	\N	\N	\N
7	1	0	7	2026-03-02	checkout	AUD	sale	2	11500	0	{"{\\"product\\":\\"\\"}"}	{NULL}	{2}	{11500}	{0}
8	1	0	8	2026-03-20	etsy	USD	refund	0	-2200	-200	\N	\N	\N	\N	\N
8	2	0	8	2026-03-20	etsy	USD	sale	1	11000	1000	\N	\N	\N	\N	\N
9	1	0	9	2026-03-20	amazon	USD	sale	1	4000	\N	\N	\N	\N	\N	\N
10	1	0	10	2026-03-02	till	AUD	sale	1	500	\N	\N	\N	\N	\N	\N
11	1	0	11	2026-03-02	till	AUD	sale	1	500	\N	\N	\N	\N	\N	\N
\.
COPY countonce.erased_values (hmac, length, hint, erased_at) FROM stdin;
\.
COPY countonce.facts_1 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
\.
COPY countonce.facts_10 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
2026-03-02 10:00:00+00	\N	0	500	10	2026-03-02	placed	e1	o1	till	AUD	f	\N	\N	\N	\N	\N	\N	f
\.
COPY countonce.facts_11 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
2026-03-02 10:00:00+00	\N	0	500	11	2026-03-02	placed	e1	o1	till	AUD	f	\N	\N	\N	\N	\N	\N	f
\.
COPY countonce.facts_2 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
\.
COPY countonce.facts_3 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
2026-03-20 10:00:00+00	2026-06-01 00:00:00+00	0	0	3	2026-03-20	cancelled	#1@2026-06-01T00:00:00Z	#1	web	AUD	f	1000	[{"amount_cents":"11000"}]	{"product":"","store":""}	\N	\N	\N	t
2026-03-20 10:00:00+00	2026-06-01 00:00:00+00	0	2200	3	2026-03-20	cancelled	#2@2026-06-01T00:00:00Z	#2	web	AUD	f	200	\N	{"product":"","store":""}	\N	\N	\N	f
2026-03-20 10:00:00+00	2026-06-01 00:00:00+00	0	66000	3	2026-03-20	completed	#3@2026-06-01T00:00:00Z	#3	web	AUD	f	6000	\N	{"product":"","store":""}	\N	\N	\N	f
2026-03-20 10:00:00+00	2026-06-01 00:00:00+00	0	7700	3	2026-03-20	cancelled	#4@2026-06-01T00:00:00Z	#4	web	AUD	f	700	\N	{"product":"","store":""}	\N	\N	\N	f
2026-03-20 10:00:00+00	2026-06-01 00:00:00+00	0	110	3	2026-03-20	placed	#5@2026-06-01T00:00:00Z	#5	web	AUD	f	10	\N	{"product":"","store":""}	\N	\N	\N	f
\.
COPY countonce.facts_4 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
2026-03-20 10:00:00+00	2026-04-03 10:00:00+00	1775210400200011000	27500	4	2026-03-20	completed	1#1775210400200011000@2026-04-03T10:00:00Z	1	web	AUD	f	3500	[{"amount_cents":"11000"}]	{"product":""}	[{"amount_cents":"11000","dimensions":{"product":"Lamp"},"quantity":"1","tax_cents":"1000"},{"amount_cents":"27500","differs_in":"product","dimensions":{"product":"Rug"},"quantity":"1","tax_cents":"2500"}]	\N	\N	t
\.
COPY countonce.facts_5 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
2026-03-20 10:00:00+00	2026-04-03 10:00:00+00	1775210400200011000	5000	5	2026-03-20	completed	1#1775210400200011000@2026-04-03T10:00:00Z	1	web	AUD	f	1000	[{"amount_cents":"11000","at":"2026-04-03T10:00:00Z"}]	{"product":""}	[{"amount_cents":"5000","dimensions":{"product":"Beans"},"quantity":"1","tax_cents":"0"},{"amount_cents":"11000","differs_in":"product","dimensions":{"product":"Lamp"},"quantity":"1","tax_cents":"1000"}]	\N	\N	t
2026-03-20 10:00:00+00	2026-05-03 10:00:00+00	1777802400200001100	16000	5	2026-03-20	completed	2#1777802400200001100@2026-05-03T10:00:00Z	2	web	AUD	f	1100	[{"amount_cents":"1100","at":"2026-05-03T10:00:00Z"}]	{"product":""}	[{"amount_cents":"1100","dimensions":{"product":""},"tax_cents":"100"},{"amount_cents":"5000","differs_in":"product","dimensions":{"product":"Beans"},"quantity":"1","tax_cents":"0"},{"amount_cents":"11000","differs_in":"product","dimensions":{"product":"Lamp"},"quantity":"1","tax_cents":"1000"}]	\N	\N	t
2026-03-20 10:00:00+00	2026-06-03 10:00:00+00	1780480800100005000	11000	5	2026-03-20	placed	3#1780480800100005000@2026-06-03T10:00:00Z	3	web	AUD	f	1000	[{"amount_cents":"5000"}]	{"product":""}	[{"amount_cents":"5000","dimensions":{"product":"Beans"},"quantity":"1","tax_cents":"0"},{"amount_cents":"11000","differs_in":"product","dimensions":{"product":"Lamp"},"quantity":"1","tax_cents":"1000"}]	\N	\N	t
2026-03-20 10:00:00+00	2026-04-03 10:00:00+00	1775210400300011000	0	5	2026-03-20	cancelled	11#1775210400300011000@2026-04-03T10:00:00Z	11	web	AUD	f	1000	[{"amount_cents":"11000","at":"2026-04-03T10:00:00Z","tax_cents":"1000"}]	{"product":"Lamp"}	[{"amount_cents":"11000","dimensions":{"product":"Lamp"},"quantity":"1","tax_cents":"1000"}]	\N	\N	t
2026-03-20 10:00:00+00	2026-04-03 10:00:00+00	1775210400300005000	0	5	2026-03-20	cancelled	12#1775210400300005000@2026-04-03T10:00:00Z	12	web	AUD	f	0	[{"amount_cents":"5000"}]	{"product":"Beans"}	[{"amount_cents":"5000","dimensions":{"product":"Beans"},"quantity":"1","tax_cents":"0"}]	\N	\N	t
\.
COPY countonce.facts_6 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
2026-03-02 10:00:00+00	2026-04-02 10:00:00+00	1775124000400050000	0	6	2026-03-02	refunded	evt_2	ch_1	stripe	AUD	f	\N	[{"amount_cents":"50000"}]	\N	\N	\N	\N	t
2026-03-02 10:00:00+00	2026-03-02 10:00:00+00	1772445600200000000	700	6	2026-03-02	completed	evt_3	ch_2	stripe	AUD	f	\N	\N	\N	\N	\N	\N	f
\.
COPY countonce.facts_7 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
2026-03-02 10:00:00+00	2026-04-02 09:00:00+00	1775120400200000000	11000	7	2026-03-02	completed	1#1775120400200000000@2026-04-02T09:00:00Z	1	checkout	AUD	f	0	\N	{"product":""}	\N	\N	\N	f
2026-03-02 10:00:00+00	2026-03-02 10:00:00+00	1772445600100000000	500	7	2026-03-02	placed	2#1772445600100000000@2026-03-02T10:00:00Z	2	checkout	AUD	f	0	\N	{"product":""}	\N	\N	\N	f
\.
COPY countonce.facts_8 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
2026-03-20 00:00:00+00	\N	2	11000	8	2026-03-20	cancelled	1#2	1	etsy	USD	f	1000	\N	\N	\N	\N	\N	f
2026-03-20 00:00:00+00	\N	1	8800	8	2026-03-20	completed	2#1	2	etsy	USD	f	1000	[{"amount_cents":"2200"}]	\N	\N	\N	\N	t
\.
COPY countonce.facts_9 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
2026-03-20 10:00:00+00	2026-03-20 10:00:00+00	1774000800200000000	4000	9	2026-03-20	completed	1#1774000800200000000@2026-03-20T10:00:00Z	1	amazon	USD	f	\N	\N	\N	\N	\N	\N	f
\.
COPY countonce.file_chunks (file_id, "position", first_line, packed, crc32) FROM stdin;
1	0	1	\\x8b03010080aaaaaaeaff6e979302f831d81458553dcc01e2e66101710c0708f780bbb8aa788001a8ab39a8a98247587afe7d96328cf56ec9e1031687056f33e5621107cea9c75b9998d1fef14bee8acfa548898b64736ed2fa86b9d7aa25fee3227fbae1b236c998ab4ad364a461961235674d461abef5d64bd2648ef7b59786536f5b939296f26bde254b898af3da6bd461e750b5915b1c7f3ee06849389b274f3f8d0ca3a7717ce388d7bc904cafbe1f1974f3d489da3df53aec3c1eb2a40f50ded643ee6b3cb934843ba8794ae0c9e6225e800aa10172bc571b0e96c4c16191a274ba3bb94290de5ff1d0ab83db0fb48e70264499def5045a12ce3ae2a9d761	-517989039
4	0	1	\\x0b16070080aaaaaaeaff1e979382c6553d40d53cdc23c26e91900079c9430244c425120214c455c53c24424d54434514c21d02dcefddd01f08ccda52b6cdfa4b0827234f4622232b0f02cc5a24b272724249fa5e754e39de25ca044aadfcc78fa56c67139cb10c2bdad9d8eb609db1a92328e608ba8eb3c94ffb8ddf6e26ff1cfcec3fe0574fe4add78422be5f91d1f289f7d2edc66fad73ba100327821245418744c7130dba1294728e1d97c119736ce40938612966ffc8a31467aca2a89dcd0245d0199b46efc8e97c14e4f1e5f7bf38d0aa5062eb94ca3559d8fb1bef37e1fda346a72eef7cacdf1385d381e0b06373a9a3278ce859f9c6c379f0c95205fc1fe23ade3b507b0b30ac00b5e0ebe31cc4428c9114d788f5b8c6b1b54dfe358095140950a745c6a11e93dbd904ef5d759d14fce56d19071d582029553edbd0fa69ed197b84fc31445764ddace4e24c99353fd8e58dd2614db13bfdd84f6226634086faa0482432124d411b13ac75304b106d6863e39b3f274a7604c56f000d8756de6ba3e51c1b9c0baf1c466bf0a0fcfc91814b036702658e154e2891389591316904b68ead73c80ea852c7929216b69af417d65606963aaad8ccdeecc391168d097a8c9b49e10487c38c681fd703a270e28f1962b286b2f2e7e93912a4834646f4377940c7a10be34a4d9924e1893c422935015b5a458a38b9123ea65f082ca763550de365db5042006d5e0361bf3229f27890776a8df858774b3b436339f6bc7657d9815268bdbc5dae3a535369e1cec7eba92c5c5c2d7967af6df12ed8a7959c3a8909f4e7f0abdd452ef9cefa0b38ac90cb826f592e8903ac5af2c373647e5b4a94a08dc4f54510dd9488f1c61aba0eb33d4a8a2fd4afca8234fbf92da4485a85d3bf2ada6e2c292fbb6657f4583899d27f6dd06d4d89fd358fb776c35bbbbcd1b8b9753acc9033f1312df30a23a11a1d1684ce3d8eec84ee5b786ffd85e257085dc1d7eb847be362a461a225ceb8353f13d203b6f40aeb99907723e19d7d274252d6f798f050c376948501	-262289874
5	0	1	\\x0bb1030080aaaaaaeaff1e979382c6d5dc41d4223c20c26e11100071895b785cc2c141415c4dcc5d22d454355444c3cd21c0fdde8dfd633c6b66f0cce560ece2e28f8bc445e204b5e645a3291a4254dd98fa1cd54440dda7fc5b1eed609ceb8c4d38931d8cbd75b633365442a5d1a3dac1d81efa8715dcad7ad83a180006802fdb195b6a0e24f2f61ab632661ccbf72bb80befe5c40953608c5e14b54945d8559a5a1a69ac4b0a4c816244f44f7251492ac7366114a283b2d54a295c5282cf9fafd9d0d0ac187da91c684be11cac012e61e1bd24f58ffcf5c97245c5251fe287a5e4560379117b9ee9900e4bf54ac47652bbf4d4693b79c2c28ab653276f179c868f9cc8b3d28ce8e299798bbb4667ec6fc3a4ac42400da7b4031f29ec601c003b3f3bb8ee8fd1a8980483724eb91d7f38b50c02b412adcca2b4d00ed08b0de7dc920b302beec8ad11c51195ce5815deb072ca85a78b2f789929a9d822a499eb48d5e3f8dd44afba3c98ddfe5a0ebc0aa644a71ab890784e21b6ee41d50d519b395b70c61c5d90357683e4779c0b0d1c4956758b41f4bb234fea03568cc1a6b8e02199506b6b3f5071314802a62954cfb78f2d1258519191605d076a1c6dc8996a1e59829ed87b8c310754b6c32d42ece4c4a5703ac25cd4baa0a37989dddc9a730d274a737fbd11a2b77e0b0cac8f3f11fccbec24526776c057866d54174579d60a58bf7bca06b0c7f8bd50778f5abade00dc40b7dabc3be65f9beb0746524b8eb3b2bd102669481c9188f312dd7b60243961fc1dc8ed4c2aaf2f1fb201	396506048
6	0	1	\\x0b16020080aaaaaaeaffee9793829c0d1cd4d4cddc00ec76311017655b1cccd40c54450cc0c0c02cb71dcc99838e593b03f8f891f8914888f0537326126274821baacfa16e60caea4d4ba4de114e1d6aaa1cedbf3f44dbb6206941f43ad0c45466ce13dec544808838472319acf80d96eaae0b4dd37ebdaf1cadcb896d8f9f62a6d950398aac4cbdbb45f624cf32ab1f04b1bb1295b7dd925194d67b4d139aed207ca8654bc63b89939a315af28c30e91765e4b51844bf95da7c301c132f688ab25a010185406b3923c93504b34131daf5f23ccfebd8cd73a650ced994f73c6096b60ecdd95613fb07cce9591ea08e6cbf489a3ee5acbce7809a429a2fd0def8a5345397e5f37196a3a1a73932ed97be16e601	1738427229
7	0	1	\\x0b1a010080aaaaaaeaff745590b39a83a8fa02e07673003f1cdd4f06060ae2aae26e0aaea66aa026eae00e0e06ffb9ed81cedad9d8ccc14d7f245e24122f5e3627a29110aba06ee67885664cedcaf08718a057462b58a8721697a575d40a729b1f5ca15760402b5885a4ad11d19779492c1c14c1b75a39fb9fc42ef76b9c26954938b84f2443f013fb7769a2f181849daf33d95eb3c097457bea70dfa1bd19ecf1e019f77309f11979bed4011a9e398614a1b48f6e0cee56e42bee4ee8abb885abfc6c397c84318c5ac18b922d14afa8b54daba236596a65295cc9dd54524d7fe4bd52494dbb8e259de3724b691b07	470355376
8	0	1	\\x0b59000080aaaaaaeaff6e9793c29dc14c540dc0c0ae06a617bb981d540dee02a6723150300350150530d3e1ad62bdc330c0300cc3330638f09009197642e02cc6b30a8e92a498cd87e8f82ae71cf72e8ab59522cff583825a4de40f41595bc592ee565592395e8c1186d6d138381adc040b6ba92782256b75068fd2f7cacf255912367c109d5e26e6b927ea06	-864875787
9	0	1	\\x0b58000080aaaaaaeaff6e97239fd51cc4d41dfc203707b38b0338803b809a5dfc2660aa00e600eeaa0aaaa207770773ca7d3bebd92e618481608201061b639e611175fc71f9c82fc57bf1a15c3d18030c1eadac9bd4308906302cd9734fc7ded23c101331d1130637a9ba642fdabdffbe772ada2a186e7be51c3cb2d539a9bcc15f26935a54304e742082c1d84a0971fd8ec90730163761dfbb01	-555195160
10	0	1	\\x8b2a806576656e745f69642c6f726465725f69642c6f7264657265645f61742c6368616e6e656c2c616d6f756e745f63656e74730a65312c6f312c323032362d30332d30325431303a30303a30305a2c74696c6c2c3530300a03	-1787779517
\.
COPY countonce.files (id, sha256, size, stored_at, pruned_at, erased_sha256, erased_size) FROM stdin;
1	88733e97f52d7dac7cea73fc7bb333ad7b4b0cd36ad6d699f105e9e3bcc09859	520	2026-12-31 19:36:05.42156+00	\N	\N	\N
2	0ec3ca0f52c5a2113e6a37a26f1313d00086ba414550e3a0b0c4f1c50fa7fc33	672	2026-12-31 19:36:08.755656+00	2026-12-31 19:36:10.39074+00	\N	\N
3	e7abad2336fb13aa4cd9ea5e4c6ece9e3943f335cca1e18fd855f16c261ee454	1087	2026-12-31 19:36:09.188568+00	2026-12-31 19:36:10.39074+00	\N	\N
4	19b45b425eabdb6bc42fddd92836a2170eabdbce1c2389ccb40970840aea087b	3629	2026-12-31 19:36:12.291651+00	\N	\N	\N
5	3bc1571a87a19a25cce29c098df66d53e5475bff23a42d3ca70fb71e295fb460	1891	2026-12-31 19:36:12.983465+00	\N	\N	\N
6	fb356d1abe0b2362666ceeb8c9aad68a4ea577208142c01c0c4fb014c2c1d534	1069	2026-12-31 19:36:15.303377+00	\N	\N	\N
7	3b0561caa58408072599033aab21adbe5b329340d59d51c5b82b08c124eff06c	565	2026-12-31 19:36:17.571642+00	\N	\N	\N
8	8f1bf46560e2bcbb3726b16fcb1bb28bd65fec7da11bde7b873ba7098d6654cd	179	2026-12-31 19:36:19.986538+00	\N	\N	\N
9	443ae2be6fb45426c62d6b630665b2eaf60823b12392aa6d2bb37d6ece108b64	177	2026-12-31 19:36:23.084481+00	\N	\N	\N
10	9845aea33d58dd423c7de3e8c0d08ff3346fd669cc9c6b37e43e765f57938252	86	2026-12-31 19:36:28.266708+00	\N	\N	\N
\.
COPY countonce.filtered_decisions (source_id, file_id, line, decision_id, text_key, reason) FROM stdin;
\.
COPY countonce.fix_lines (id, source_id, file_id, line, decision_id, event_id, lapsed) FROM stdin;
\.
COPY countonce.groups (source_id, day, channel, currency, orders, amount_cents) FROM stdin;
3	2026-03-20	web	AUD	2	66110
4	2026-03-20	web	AUD	1	27500
5	2026-03-20	web	AUD	3	32000
6	2026-03-02	stripe	AUD	1	700
7	2026-03-02	checkout	AUD	2	11500
8	2026-03-20	etsy	USD	1	8800
9	2026-03-20	amazon	USD	1	4000
10	2026-03-02	till	AUD	1	500
11	2026-03-02	till	AUD	1	500
\.
COPY countonce.held_events (problem_id, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
\.
COPY countonce.inbox_files (source_id, location, signature, size, modified_at, noticed_at, state, listed_in_sweep, tried_in_sweep, failures, source_version, run_id, problem) FROM stdin;
\.
COPY countonce.inboxes (source_id, paused_at, sweep, sweep_started_at, sweep_ended_at, problem, sweep_asked_at) FROM stdin;
\.
COPY countonce.installation (singleton, id, last_commit_number, has_entries, erasure_key) FROM stdin;
t	eb64bbaf-493c-47b9-8ede-93f989b60c0b	11	t	850daece-3412-417c-9030-6d12465b4b51
\.
COPY countonce.jobs (id, created_at, request, outcome) FROM stdin;
\.
COPY countonce.keys (name, role, sha256, created_at, last_used_at) FROM stdin;
\.
COPY countonce.late_entries (id, run_id, close_id, times, source_id, day, channel, currency, order_id, kind, amount_cents, tax_cents, dimensions, parts) FROM stdin;
\.
COPY countonce.ledger_1 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
\.
COPY countonce.ledger_10 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
10	2	2026-03-02 10:00:00+00	\N	0	500	10	2026-03-02	placed	e1	o1	till	AUD	\\xf748d34f335652d7ee30e392fb99b5f82ed700dfe63deac7b0654c68b901932f	\N	\N	\N	\N	\N	\N	\N
\.
COPY countonce.ledger_11 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
11	2	2026-03-02 10:00:00+00	\N	0	500	11	2026-03-02	placed	e1	o1	till	AUD	\\xf748d34f335652d7ee30e392fb99b5f82ed700dfe63deac7b0654c68b901932f	\N	\N	\N	\N	\N	\N	\N
\.
COPY countonce.ledger_2 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
\.
COPY countonce.ledger_3 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
1	2	2026-03-20 10:00:00+00	2026-06-01 00:00:00+00	0	0	3	2026-03-20	cancelled	#1@2026-06-01T00:00:00Z	#1	web	AUD	\\xe039ff36e3165345411c3e395bb1fadab3377689a3c8c86638f6260a3602ab70	{"lines":[{"amounts":{"total":"110"}}]}	1000	[{"amount_cents":"11000"}]	{"product":"","store":""}	\N	\N	\N
1	3	2026-03-20 10:00:00+00	2026-06-01 00:00:00+00	0	2200	3	2026-03-20	cancelled	#2@2026-06-01T00:00:00Z	#2	web	AUD	\\xe23448cd387b69fa1dfe9f15205ac0157b3b1a79f9a1f2f494221f3c0a4ea987	{"lines":[{"amounts":{"total":"22"}}]}	200	\N	{"product":"","store":""}	\N	\N	\N
1	4	2026-03-20 10:00:00+00	2026-06-01 00:00:00+00	0	66000	3	2026-03-20	completed	#3@2026-06-01T00:00:00Z	#3	web	AUD	\\x5712401caffd71e6cd7d25e55b038d4bb5b742d7a3066bad90a8c2e1c0e31689	{"lines":[{"amounts":{"total":"660"}}]}	6000	\N	{"product":"","store":""}	\N	\N	\N
1	5	2026-03-20 10:00:00+00	2026-06-01 00:00:00+00	0	7700	3	2026-03-20	cancelled	#4@2026-06-01T00:00:00Z	#4	web	AUD	\\x102083c547270bab7308886369c48cfb8b59d08407b4bc7f2459fd4a4978ec5c	{"lines":[{"amounts":{"total":"77"}}]}	700	\N	{"product":"","store":""}	\N	\N	\N
1	6	2026-03-20 10:00:00+00	2026-06-01 00:00:00+00	0	110	3	2026-03-20	placed	#5@2026-06-01T00:00:00Z	#5	web	AUD	\\xc0993cbff7d78160d50f13698490ce570e54bd817dd963ecb871aad5a71ef897	{"lines":[{"amounts":{"total":"1.1"}}]}	10	\N	{"product":"","store":""}	\N	\N	\N
\.
COPY countonce.ledger_4 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
2	1	2026-03-20 10:00:00+00	2026-03-20 10:00:00+00	1774000800200000000	11000	4	2026-03-20	completed	1#1774000800200000000@2026-03-20T10:00:00Z	1	web	AUD	\\x895b7e6dc3abf0215634707dacb6bedebec688b16f0f78a38581c6c6a3f6ad0c	{"amounts":{"totalprice":"110"},"columns":{"name":"#1"}}	1000	\N	{"product":"Lamp"}	[{"amount_cents":"11000","dimensions":{"product":"Lamp"},"quantity":"1","tax_cents":"1000"}]	\N	\N
3	1	2026-03-20 10:00:00+00	2026-04-03 10:00:00+00	1775210400200011000	27500	4	2026-03-20	completed	1#1775210400200011000@2026-04-03T10:00:00Z	1	web	AUD	\\x251297cfa54997e99b5dbf2ac9e1e91c570b2e24fe9e2432fa46254f73e3cdd5	{"amounts":{"totalprice":"385"},"columns":{"name":"#1"}}	3500	[{"amount_cents":"11000"}]	{"product":""}	[{"amount_cents":"11000","dimensions":{"product":"Lamp"},"quantity":"1","tax_cents":"1000"},{"amount_cents":"27500","differs_in":"product","dimensions":{"product":"Rug"},"quantity":"1","tax_cents":"2500"}]	\N	\N
\.
COPY countonce.ledger_5 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
4	1	2026-03-20 10:00:00+00	2026-04-03 10:00:00+00	1775210400200011000	5000	5	2026-03-20	completed	1#1775210400200011000@2026-04-03T10:00:00Z	1	web	AUD	\\xec423a4934f3e4ed74933fde87d68947ea19051489641e6f3209bd1f6e1991fa	{"amounts":{"totalprice":"160"},"columns":{"name":"#1"}}	1000	[{"amount_cents":"11000","at":"2026-04-03T10:00:00Z"}]	{"product":""}	[{"amount_cents":"5000","dimensions":{"product":"Beans"},"quantity":"1","tax_cents":"0"},{"amount_cents":"11000","differs_in":"product","dimensions":{"product":"Lamp"},"quantity":"1","tax_cents":"1000"}]	\N	\N
4	2	2026-03-20 10:00:00+00	2026-05-03 10:00:00+00	1777802400200001100	16000	5	2026-03-20	completed	2#1777802400200001100@2026-05-03T10:00:00Z	2	web	AUD	\\xb3b3de31506a00938caca9bee0d432ed0328ea9afeb1cadd58b123b021ce325c	{"amounts":{"totalprice":"171"},"columns":{"name":"#2"}}	1100	[{"amount_cents":"1100","at":"2026-05-03T10:00:00Z"}]	{"product":""}	[{"amount_cents":"1100","dimensions":{"product":""},"tax_cents":"100"},{"amount_cents":"5000","differs_in":"product","dimensions":{"product":"Beans"},"quantity":"1","tax_cents":"0"},{"amount_cents":"11000","differs_in":"product","dimensions":{"product":"Lamp"},"quantity":"1","tax_cents":"1000"}]	\N	\N
4	3	2026-03-20 10:00:00+00	2026-06-03 10:00:00+00	1780480800100005000	11000	5	2026-03-20	placed	3#1780480800100005000@2026-06-03T10:00:00Z	3	web	AUD	\\xf2693298b4d9d1807cf8567a0c154da840d09ae6b478957c4ede672ef75a6342	{"amounts":{"totalprice":"160"},"columns":{"name":"#3"}}	1000	[{"amount_cents":"5000"}]	{"product":""}	[{"amount_cents":"5000","dimensions":{"product":"Beans"},"quantity":"1","tax_cents":"0"},{"amount_cents":"11000","differs_in":"product","dimensions":{"product":"Lamp"},"quantity":"1","tax_cents":"1000"}]	\N	\N
5	1	2026-03-20 10:00:00+00	2026-04-03 10:00:00+00	1775210400300011000	0	5	2026-03-20	cancelled	11#1775210400300011000@2026-04-03T10:00:00Z	11	web	AUD	\\xb9d9bc514eb549c07cd9c23782a17cf99571c536559ddd811108271a5a6d6518	{"amounts":{"totalprice":"110"},"columns":{"name":"#1"}}	1000	[{"amount_cents":"11000","at":"2026-04-03T10:00:00Z","tax_cents":"1000"}]	{"product":"Lamp"}	[{"amount_cents":"11000","dimensions":{"product":"Lamp"},"quantity":"1","tax_cents":"1000"}]	\N	\N
5	2	2026-03-20 10:00:00+00	2026-04-03 10:00:00+00	1775210400300005000	0	5	2026-03-20	cancelled	12#1775210400300005000@2026-04-03T10:00:00Z	12	web	AUD	\\xe9015bc440e2ccbf1b5a343d026fb0999de65f212e935d31fe8d1b2c9a63217b	{"amounts":{"totalprice":"50"},"columns":{"name":"#2"}}	0	[{"amount_cents":"5000"}]	{"product":"Beans"}	[{"amount_cents":"5000","dimensions":{"product":"Beans"},"quantity":"1","tax_cents":"0"}]	\N	\N
\.
COPY countonce.ledger_6 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
6	1	2026-03-02 10:00:00+00	2026-03-02 10:00:00+00	1772445600000000000	50000	6	2026-03-02	cancelled	evt_1	ch_1	stripe	AUD	\\x3462bda9e9e60760edf28e9a80b31bb92c6549b77fe51ca3ff18e5869fe10136	{"columns":{"type":"charge.succeeded"}}	\N	\N	\N	\N	\N	\N
6	2	2026-03-02 10:00:00+00	2026-04-02 10:00:00+00	1775124000400050000	0	6	2026-03-02	refunded	evt_2	ch_1	stripe	AUD	\\xbbbdb9ac5aa8d0137420b474a54482a542f8d541bfa57e58aad2df60162976c3	{"columns":{"type":"charge.refunded"}}	\N	[{"amount_cents":"50000"}]	\N	\N	\N	\N
6	3	2026-03-02 10:00:00+00	2026-03-02 10:00:00+00	1772445600200000000	700	6	2026-03-02	completed	evt_3	ch_2	stripe	AUD	\\x8a869f1c3953b859d71e86d4e51dc169743d974b21f5cc33cf89db4dbd7e708d	{"columns":{"type":"charge.succeeded"}}	\N	\N	\N	\N	\N	\N
\.
COPY countonce.ledger_7 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
7	1	2026-03-02 10:00:00+00	2026-04-02 09:00:00+00	1775120400200000000	11000	7	2026-03-02	completed	1#1775120400200000000@2026-04-02T09:00:00Z	1	checkout	AUD	\\x45b4c36c7d242d6b1b30e919b5e38933288cd9ce6acd55920f6c51244b6f4d7b	{"amounts":{"total":"110"},"columns":{"number":"1"}}	0	\N	{"product":""}	\N	\N	\N
7	2	2026-03-02 10:00:00+00	2026-03-02 10:00:00+00	1772445600100000000	500	7	2026-03-02	placed	2#1772445600100000000@2026-03-02T10:00:00Z	2	checkout	AUD	\\x2bfd1368bc18097eeb8f4b4c8fd6d6e48b7c33a736866f7240df8cb85b003d34	{"amounts":{"total":"5"},"columns":{"number":"2"}}	0	\N	{"product":""}	\N	\N	\N
\.
COPY countonce.ledger_8 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
8	2	2026-03-20 00:00:00+00	\N	2	11000	8	2026-03-20	cancelled	1#2	1	etsy	USD	\\xf204383470f6a4f40f4d6f64da84cb3ded140233e65c455fcbe78b5ad6ab44c8	{"amounts":{"ordertotal":"110"}}	1000	\N	\N	\N	\N	\N
8	3	2026-03-20 00:00:00+00	\N	1	8800	8	2026-03-20	completed	2#1	2	etsy	USD	\\x580b9d1911d7edd9fa0bb7e632717171bdb954c86c3a4a66e60f2392d0f23cc1	{"amounts":{"ordertotal":"110"}}	1000	[{"amount_cents":"2200"}]	\N	\N	\N	\N
\.
COPY countonce.ledger_9 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
9	1	2026-03-20 10:00:00+00	2026-03-20 10:00:00+00	1774000800200000000	4000	9	2026-03-20	completed	1#1774000800200000000@2026-03-20T10:00:00Z	1	amazon	USD	\\xc2e059f6a76a8bb3cbf38a6bd328132789142bec156b98eba87ae782770fc977	{"amounts":{"ordertotalamount":"40"}}	\N	\N	\N	\N	\N	\N
\.
COPY countonce.migrations (id, hash, created_at) FROM stdin;
1	5b7d224f911d08cace3e043f667280a1ffd1bcc0ec721908a82f42425bbf5f33	1798691037699
2	d134ab2e88d4912015a33305bf6d49e4f53974b3f57a46ff0943ede2ca239483	1798691038599
3	37d32610b2317b4f3408cbd6a578ba80fabf6a712184054bb85971d73832479e	1798704479733
4	08637f6341ae6466b4002cc5d0a1e0f96cbd8cfc71d7911c8fc7ad855ccc7db0	1798724802348
5	6c4ef4f4db74e9a0a17c9f5720ffaae641a7e3705b468a29e445cb66644b31f3	1798724803511
6	a0599d4b394a0fa3990dff73c8c61b8a62611fe286ee895c4683f8397e9654fc	1798726454616
7	1e540ada80215e6539c9ec8bd2400c3e8587950a342f011a38131ed4d5dfb49e	1798726639915
\.
COPY countonce.monthly_splits (source_id, close_id, day, orders, has_tax, dimension, value, currency, sales_cents, refunds_cents, tax_cents) FROM stdin;
3	0	2026-03-01	0	t	product		AUD	0	0	0
3	0	2026-03-01	0	t	store		AUD	0	0	0
4	0	2026-03-01	1	t	product	Lamp	AUD	11000	0	1000
4	0	2026-03-01	1	t	product	Rug	AUD	27500	0	2500
4	0	2026-04-01	0	t	product		AUD	0	0	0
4	0	2026-03-01	-1	t	product		AUD	-38500	0	-3500
5	0	2026-03-01	3	t	product	Beans	AUD	15000	0	0
5	0	2026-03-01	3	t	product	Lamp	AUD	33000	0	3000
5	0	2026-03-01	-2	t	product		AUD	-48000	0	-3000
5	0	2026-05-01	0	t	product		AUD	0	0	0
5	0	2026-04-01	0	t	product		AUD	0	0	0
7	0	2026-03-01	0	t	product		AUD	0	0	0
\.
COPY countonce.movements (run_id, commit_number, source_id, day, channel, currency, orders, amount_cents, revised) FROM stdin;
1	1	3	2026-03-20	web	AUD	2	66110	f
2	2	4	2026-03-20	web	AUD	1	11000	f
3	3	4	2026-03-20	web	AUD	0	16500	t
4	4	5	2026-03-20	web	AUD	3	32000	f
6	6	6	2026-03-02	stripe	AUD	1	700	f
7	7	7	2026-03-02	checkout	AUD	2	11500	f
8	8	8	2026-03-20	etsy	USD	1	8800	f
9	9	9	2026-03-20	amazon	USD	1	4000	f
10	10	10	2026-03-02	till	AUD	1	500	f
11	11	11	2026-03-02	till	AUD	1	500	f
\.
COPY countonce.number_ranges (source_id, day, channel, series, digits, first, last, starts_at, ends_at) FROM stdin;
\.
COPY countonce.people (id, created_at, updated_at, name, email, email_verified, image, role) FROM stdin;
\.
COPY countonce.quarantine_problems (id, source_id, hash, event_id, order_id, reason, state, resolved_run_id, batch_id, snapshot_at, day, channel, currency, decision_id, erased_digest) FROM stdin;
\.
COPY countonce.quarantine_records (problem_id, batch_id, line, run_id, reason, field, message, original, is_attempt, text_key, fields) FROM stdin;
\.
COPY countonce.reread_problems (problem_id, settings_md5, hash) FROM stdin;
\.
COPY countonce.rereadings (batch_id, rules, difference) FROM stdin;
\.
COPY countonce.reviews (source_id, commit_number, terms, last_day) FROM stdin;
1	11	1v1;	\N
2	11	2v1;	\N
3	11	3v1;	2026-03-20
4	11	4v1;	2026-03-20
5	11	5v1;	2026-03-20
6	11	6v1;	2026-03-02
7	11	7v1;	2026-03-02
8	11	8v1;	2026-03-20
9	11	9v1;	2026-03-20
10	11	10v1;	2026-03-02
11	11	11v1;	2026-03-02
\.
COPY countonce.run_rows (run_id, outcome, page, ledger_run_id, lines, ledger_lines) FROM stdin;
\.
COPY countonce.run_stages (run_id, stage, attempts, started_at, finished_at, progress, last_failure, last_failure_code) FROM stdin;
1	validate	1	2026-12-31 19:36:05.681377+00	2026-12-31 19:36:05.873033+00	\N	\N	\N
1	gate	1	2026-12-31 19:36:05.87653+00	2026-12-31 19:36:05.968203+00	\N	\N	\N
1	commit	1	2026-12-31 19:36:05.973568+00	2026-12-31 19:36:06.264922+00	\N	\N	\N
2	validate	1	2026-12-31 19:36:08.86292+00	2026-12-31 19:36:08.940113+00	\N	\N	\N
2	gate	1	2026-12-31 19:36:08.940769+00	2026-12-31 19:36:08.971875+00	\N	\N	\N
2	commit	1	2026-12-31 19:36:08.972782+00	2026-12-31 19:36:09.116655+00	\N	\N	\N
3	validate	1	2026-12-31 19:36:09.251566+00	2026-12-31 19:36:09.311868+00	\N	\N	\N
3	gate	1	2026-12-31 19:36:09.320074+00	2026-12-31 19:36:09.344244+00	\N	\N	\N
3	commit	1	2026-12-31 19:36:09.344778+00	2026-12-31 19:36:09.545496+00	\N	\N	\N
4	validate	1	2026-12-31 19:36:12.407702+00	2026-12-31 19:36:12.539435+00	\N	\N	\N
4	gate	1	2026-12-31 19:36:12.539894+00	2026-12-31 19:36:12.579804+00	\N	\N	\N
4	commit	1	2026-12-31 19:36:12.587936+00	2026-12-31 19:36:12.834452+00	\N	\N	\N
5	validate	1	2026-12-31 19:36:13.020391+00	2026-12-31 19:36:13.082268+00	\N	\N	\N
5	gate	1	2026-12-31 19:36:13.082783+00	2026-12-31 19:36:13.124567+00	\N	\N	\N
5	commit	1	2026-12-31 19:36:13.124946+00	2026-12-31 19:36:13.310589+00	\N	\N	\N
6	validate	1	2026-12-31 19:36:15.397714+00	2026-12-31 19:36:15.463811+00	\N	\N	\N
6	gate	1	2026-12-31 19:36:15.464328+00	2026-12-31 19:36:15.495414+00	\N	\N	\N
6	commit	1	2026-12-31 19:36:15.500341+00	2026-12-31 19:36:15.656555+00	\N	\N	\N
7	validate	1	2026-12-31 19:36:17.684386+00	2026-12-31 19:36:17.760343+00	\N	\N	\N
7	gate	1	2026-12-31 19:36:17.76098+00	2026-12-31 19:36:17.784416+00	\N	\N	\N
7	commit	1	2026-12-31 19:36:17.785056+00	2026-12-31 19:36:17.951976+00	\N	\N	\N
8	validate	1	2026-12-31 19:36:20.130084+00	2026-12-31 19:36:20.278756+00	\N	\N	\N
8	gate	1	2026-12-31 19:36:20.279675+00	2026-12-31 19:36:20.317178+00	\N	\N	\N
8	commit	1	2026-12-31 19:36:20.317638+00	2026-12-31 19:36:20.533003+00	\N	\N	\N
9	validate	1	2026-12-31 19:36:23.204763+00	2026-12-31 19:36:23.281262+00	\N	\N	\N
9	gate	1	2026-12-31 19:36:23.281794+00	2026-12-31 19:36:23.308021+00	\N	\N	\N
9	commit	1	2026-12-31 19:36:23.311653+00	2026-12-31 19:36:23.456367+00	\N	\N	\N
10	validate	1	2026-12-31 19:36:25.771721+00	2026-12-31 19:36:25.881961+00	\N	\N	\N
10	gate	1	2026-12-31 19:36:25.884339+00	2026-12-31 19:36:25.936295+00	\N	\N	\N
10	commit	1	2026-12-31 19:36:25.936936+00	2026-12-31 19:36:26.118069+00	\N	\N	\N
11	validate	1	2026-12-31 19:36:28.420374+00	2026-12-31 19:36:28.567905+00	\N	\N	\N
11	gate	1	2026-12-31 19:36:28.569433+00	2026-12-31 19:36:28.629963+00	\N	\N	\N
11	commit	1	2026-12-31 19:36:28.630601+00	2026-12-31 19:36:28.872438+00	\N	\N	\N
\.
COPY countonce.runs (id, batch_id, source_id, status, on_conflict, executor, replay, file_name, actor, request_key, note, settlement, undone_by, part_of, started_at, finished_at, commit_number, input_rows, filtered, merged_lines, quarantined, duplicates, accepted, new, ignored, conflicts, tied_revisions, withdrawn, groups_changed, reasons, checks, error, provenance, notes, kind, asked_from, is_gathered) FROM stdin;
1	4ba64277cf8507f5028cc6c1432a52ff48b06b6a1eda5d54ce2c6fa5cf05c3bf	3	committed	reject-batch	direct	f	export.csv	root	\N	\N	\N	\N	\N	2026-12-31 19:36:05.567647+00	2026-12-31 19:36:06.264922+00	1	5	0	0	0	0	5	5	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":5,"actual":5},{"name":"events_in_ledger","expected":5,"actual":5},{"name":"orders_have_winner","expected":5,"actual":5},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"keep": [], "items": {"amount": {"multiply": ["Lineitem price", "Lineitem quantity"]}, "optional": true, "quantity": "Lineitem quantity", "dimensions": {"product": {"from": ["Lineitem name"]}}}, "lines": "first", "fields": {"tax": {"from": ["Taxes"], "optional": true}, "amount": {"from": ["Total"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["Financial Status"], "cancelled_if_set": ["Cancelled at"]}, "channel": {"from": ["Source"], "default": "unknown"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Name"]}, "refunded": {"from": ["Refunded Amount"]}, "ordered_at": {"from": ["Created at"]}}, "snapshot": true, "time_zone": "UTC", "dimensions": {"store": {"from": ["Location"], "optional": true}}}, "file_sha256": "88733e97f52d7dac7cea73fc7bb333ad7b4b0cd36ad6d699f105e9e3bcc09859", "source_version": 1}	[]	load	command line on vm	f
2	b08cfc4a83134ec78f4be5847b17a41845c1cd00052e884cdaf1c2ba979cd174	4	committed	quarantine-row	direct	f	march.jsonl	root	\N	\N	\N	\N	\N	2026-12-31 19:36:08.810343+00	2026-12-31 19:36:09.116655+00	2	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"keep": ["name"], "items": {"tax": {"from": ["tax"]}, "from": "sold_items", "amount": {"from": ["amount"]}, "optional": true, "quantity": "quantity", "dimensions": {"product": {"from": ["title"]}}}, "fields": {"tax": {"from": ["total_tax"], "optional": true}, "amount": {"from": ["total_price"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["financial_status"], "cancelled_if_set": ["cancelled_at", "test"]}, "channel": {"from": ["source_name"], "default": "unknown"}, "refunds": {"at": {"from": ["at"]}, "tax": {"from": ["tax"]}, "from": "paid_refunds", "amount": {"from": ["amount"]}, "optional": true}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["total_returned"], "optional": true}, "ordered_at": {"from": ["processed_at"]}, "updated_at": {"from": ["updated_at"]}}, "adapter": "shopify-order", "records": ["orders", "order", "data.orders.nodes", "."], "tie_break": "progress", "time_zone": "UTC"}, "file_sha256": "0ec3ca0f52c5a2113e6a37a26f1313d00086ba414550e3a0b0c4f1c50fa7fc33", "source_version": 1}	[]	load	command line on vm	f
3	28a58526d07359bf6fd92469453db0c3eb21c6417310b13b368379b901d396cf	4	committed	quarantine-row	direct	f	april.jsonl	root	\N	\N	\N	\N	\N	2026-12-31 19:36:09.21169+00	2026-12-31 19:36:09.545496+00	3	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"keep": ["name"], "items": {"tax": {"from": ["tax"]}, "from": "sold_items", "amount": {"from": ["amount"]}, "optional": true, "quantity": "quantity", "dimensions": {"product": {"from": ["title"]}}}, "fields": {"tax": {"from": ["total_tax"], "optional": true}, "amount": {"from": ["total_price"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["financial_status"], "cancelled_if_set": ["cancelled_at", "test"]}, "channel": {"from": ["source_name"], "default": "unknown"}, "refunds": {"at": {"from": ["at"]}, "tax": {"from": ["tax"]}, "from": "paid_refunds", "amount": {"from": ["amount"]}, "optional": true}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["total_returned"], "optional": true}, "ordered_at": {"from": ["processed_at"]}, "updated_at": {"from": ["updated_at"]}}, "adapter": "shopify-order", "records": ["orders", "order", "data.orders.nodes", "."], "tie_break": "progress", "time_zone": "UTC"}, "file_sha256": "e7abad2336fb13aa4cd9ea5e4c6ece9e3943f335cca1e18fd855f16c261ee454", "source_version": 1}	[]	load	command line on vm	f
4	c8dfba08c4a35e7142bbb2a58dc8b923b1b811ac3803a7e81693f575cb7f8ea3	5	committed	quarantine-row	direct	f	returns.jsonl	root	\N	\N	\N	\N	\N	2026-12-31 19:36:12.348875+00	2026-12-31 19:36:12.834452+00	4	3	0	0	0	0	3	3	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":3,"actual":3},{"name":"events_in_ledger","expected":3,"actual":3},{"name":"orders_have_winner","expected":3,"actual":3},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"keep": ["name"], "items": {"tax": {"from": ["tax"]}, "from": "sold_items", "amount": {"from": ["amount"]}, "optional": true, "quantity": "quantity", "dimensions": {"product": {"from": ["title"]}}}, "fields": {"tax": {"from": ["total_tax"], "optional": true}, "amount": {"from": ["total_price"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["financial_status"], "cancelled_if_set": ["cancelled_at", "test"]}, "channel": {"from": ["source_name"], "default": "unknown"}, "refunds": {"at": {"from": ["at"]}, "tax": {"from": ["tax"]}, "from": "paid_refunds", "amount": {"from": ["amount"]}, "optional": true}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["total_returned"], "optional": true}, "ordered_at": {"from": ["processed_at"]}, "updated_at": {"from": ["updated_at"]}}, "adapter": "shopify-order", "records": ["orders", "order", "data.orders.nodes", "."], "tie_break": "progress", "time_zone": "UTC"}, "file_sha256": "19b45b425eabdb6bc42fddd92836a2170eabdbce1c2389ccb40970840aea087b", "source_version": 1}	[]	load	command line on vm	f
5	a7de5f87baa361960250634e054f6d659aa4e7758e8649a6a9e0b4842cdab47a	5	committed	quarantine-row	direct	f	cancelled.jsonl	root	\N	\N	\N	\N	\N	2026-12-31 19:36:13.007509+00	2026-12-31 19:36:13.310589+00	5	2	0	0	0	0	2	2	0	0	0	0	0	{}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"keep": ["name"], "items": {"tax": {"from": ["tax"]}, "from": "sold_items", "amount": {"from": ["amount"]}, "optional": true, "quantity": "quantity", "dimensions": {"product": {"from": ["title"]}}}, "fields": {"tax": {"from": ["total_tax"], "optional": true}, "amount": {"from": ["total_price"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["financial_status"], "cancelled_if_set": ["cancelled_at", "test"]}, "channel": {"from": ["source_name"], "default": "unknown"}, "refunds": {"at": {"from": ["at"]}, "tax": {"from": ["tax"]}, "from": "paid_refunds", "amount": {"from": ["amount"]}, "optional": true}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["total_returned"], "optional": true}, "ordered_at": {"from": ["processed_at"]}, "updated_at": {"from": ["updated_at"]}}, "adapter": "shopify-order", "records": ["orders", "order", "data.orders.nodes", "."], "tie_break": "progress", "time_zone": "UTC"}, "file_sha256": "3bc1571a87a19a25cce29c098df66d53e5475bff23a42d3ca70fb71e295fb460", "source_version": 1}	[]	load	command line on vm	f
6	b05be1b7283e246e661f67bfe52047a67252566e6e60209531173a7cb57f1440	6	committed	quarantine-row	direct	f	holds.jsonl	root	\N	\N	\N	\N	\N	2026-12-31 19:36:15.349182+00	2026-12-31 19:36:15.656555+00	6	3	0	0	0	0	3	3	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":3,"actual":3},{"name":"events_in_ledger","expected":3,"actual":3},{"name":"orders_have_winner","expected":3,"actual":3},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"keep": ["type"], "where": {"data.object.object": ["charge"]}, "fields": {"status": {"map": {"test": "cancelled", "failed": "cancelled", "pending": "unpaid", "succeeded": "completed", "uncaptured": "unpaid"}, "from": ["charge_status"]}, "channel": {"value": "stripe"}, "refunds": {"at": {"from": ["created"], "format": "unix"}, "from": "charge_refunds", "amount": {"from": ["amount"]}, "optional": true}, "currency": {"from": ["data.object.currency"]}, "event_id": {"from": ["id"]}, "order_id": {"from": ["data.object.id"]}, "reference": {"from": ["data.object.metadata.order_id"], "optional": true}, "ordered_at": {"from": ["data.object.created"], "format": "unix"}, "updated_at": {"from": ["created"], "format": "unix"}, "amount_cents": {"from": ["charge_captured"], "decimals": {"ISK": 2, "MGA": 0, "UGX": 2}}, "refunded_cents": {"from": ["charge_refunded"], "optional": true}}, "adapter": "stripe-event", "records": ["data[]", "."], "tie_break": "progress", "time_zone": "UTC"}, "file_sha256": "fb356d1abe0b2362666ceeb8c9aad68a4ea577208142c01c0c4fb014c2c1d534", "source_version": 1}	[]	load	command line on vm	f
7	3d19d16a86d61fdf23c05ec82f9a04a5e7c29cd98d71627b263dd91cd5b29ff6	7	committed	quarantine-row	direct	f	woo.json	root	\N	\N	\N	\N	\N	2026-12-31 19:36:17.626471+00	2026-12-31 19:36:17.951976+00	7	2	0	0	0	0	2	2	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"keep": ["number"], "items": {"tax": {"from": ["total_tax"]}, "from": "line_items", "amount": {"sum": ["total", "total_tax"]}, "optional": true, "quantity": "quantity", "dimensions": {"product": {"from": ["name"]}}}, "fields": {"tax": {"from": ["total_tax"], "optional": true}, "amount": {"from": ["total"]}, "status": {"map": {"trash": "cancelled", "failed": "unpaid", "on-hold": "placed", "pending": "unpaid", "auto-draft": "unpaid", "processing": "placed", "checkout-draft": "unpaid"}, "from": ["status"]}, "channel": {"from": ["created_via"], "default": "unknown"}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"sum": ["-refunds[].total"]}, "ordered_at": {"from": ["date_created_gmt"], "format": "utc"}, "updated_at": {"from": ["date_modified_gmt"], "format": "utc"}}, "adapter": "woocommerce-order", "tie_break": "progress", "time_zone": "UTC"}, "file_sha256": "3b0561caa58408072599033aab21adbe5b329340d59d51c5b82b08c124eff06c", "source_version": 1}	[]	load	command line on vm	f
8	8065e750559c9b3bd58c53db758d245c11b97feed28ecd45f6149ae975204745	8	committed	quarantine-row	direct	f	etsy.csv	root	\N	\N	\N	\N	\N	2026-12-31 19:36:20.065767+00	2026-12-31 19:36:20.533003+00	8	2	0	0	0	0	2	2	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"keep": [], "fields": {"tax": {"from": ["Sales Tax"], "optional": true}, "amount": {"from": ["Order Total"]}, "status": {"map": {"open": "placed", "paid": "completed", "shipped": "completed", "canceled": "cancelled", "fully refunded": "refunded", "partially refunded": "completed"}, "from": ["Status"], "default": "completed"}, "channel": {"value": "etsy"}, "version": {"from": ["Revision"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Order ID"]}, "refunded": {"from": ["Paid Back"]}, "ordered_at": {"from": ["Sale Date"]}}, "adapter": "etsy-order", "time_zone": "UTC", "date_order": "mdy"}, "file_sha256": "8f1bf46560e2bcbb3726b16fcb1bb28bd65fec7da11bde7b873ba7098d6654cd", "source_version": 1}	[]	load	command line on vm	f
9	185c498bc5e00594b31e251c51e09b655663aaa7de371f8e5537e297d441e315	9	committed	quarantine-row	direct	f	amazon.json	root	\N	\N	\N	\N	\N	2026-12-31 19:36:23.143256+00	2026-12-31 19:36:23.456367+00	9	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"keep": ["MarketplaceId"], "fields": {"amount": {"from": ["OrderTotal.Amount"]}, "status": {"map": {"Pending": "unpaid", "Shipped": "completed", "Canceled": "cancelled", "Shipping": "placed", "Unshipped": "placed", "Unfulfillable": "cancelled", "PartiallyShipped": "placed", "InvoiceUnconfirmed": "completed", "PendingAvailability": "unpaid"}, "from": ["OrderStatus"]}, "channel": {"from": ["SalesChannel"], "default": "amazon"}, "currency": {"from": ["OrderTotal.CurrencyCode"], "default": "XXX"}, "order_id": {"from": ["AmazonOrderId"]}, "ordered_at": {"from": ["PurchaseDate"]}, "updated_at": {"from": ["LastUpdateDate"]}}, "adapter": "amazon-order", "records": ["payload.Orders", "Orders", "orders", "order", "."], "tie_break": "progress", "time_zone": "UTC"}, "file_sha256": "443ae2be6fb45426c62d6b630665b2eaf60823b12392aa6d2bb37d6ece108b64", "source_version": 1}	[]	load	command line on vm	f
10	6e2b279d4c2f9dea05e6b2dbfdaa4e18d791e19a4355aeaa0e6dfc3a61fb1962	10	committed	reject-batch	direct	f	till.csv	root	\N	\N	\N	\N	\N	2026-12-31 19:36:25.712758+00	2026-12-31 19:36:26.118069+00	10	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "9845aea33d58dd423c7de3e8c0d08ff3346fd669cc9c6b37e43e765f57938252", "source_version": 1}	[]	load	command line on vm	f
11	f507013b931a88b45f24fd73dfcc97fa236efcf4ef401e479207fcbc09856e0b	11	committed	reject-batch	direct	f	till.csv	root	\N	\N	\N	\N	\N	2026-12-31 19:36:28.325913+00	2026-12-31 19:36:28.872438+00	11	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {}, "file_sha256": "9845aea33d58dd423c7de3e8c0d08ff3346fd669cc9c6b37e43e765f57938252", "source_version": 1}	[]	load	command line on vm	f
\.
COPY countonce.sessions (id, created_at, updated_at, person_id, token, expires_at, ip_address, user_agent) FROM stdin;
\.
COPY countonce.sign_in_attempts (subject, attempts, ends_at) FROM stdin;
\.
COPY countonce.sign_in_secret (singleton, secret) FROM stdin;
\.
COPY countonce.sign_in_states (id, created_at, updated_at, identifier, value, expires_at) FROM stdin;
\.
COPY countonce.source_versions (source_id, version, settings, yaml, applied_at) FROM stdin;
1	1	{"reading": {}}	name: default\n	2026-12-31 19:36:03.579204+00
2	1	{"reading": {}}	name: sample\n	2026-12-31 19:36:03.579204+00
3	1	{"role": "sales", "preset": "shopify-csv", "reading": {"keep": [], "items": {"amount": {"multiply": ["Lineitem price", "Lineitem quantity"]}, "optional": true, "quantity": "Lineitem quantity", "dimensions": {"product": {"from": ["Lineitem name"]}}}, "lines": "first", "fields": {"tax": {"from": ["Taxes"], "optional": true}, "amount": {"from": ["Total"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["Financial Status"], "cancelled_if_set": ["Cancelled at"]}, "channel": {"from": ["Source"], "default": "unknown"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Name"]}, "refunded": {"from": ["Refunded Amount"]}, "ordered_at": {"from": ["Created at"]}}, "snapshot": true, "time_zone": "UTC", "dimensions": {"store": {"from": ["Location"], "optional": true}}}}	name: export\nextends: shopify-csv\ntime_zone: UTC\nrole: sales\n	2026-12-31 19:36:04.314074+00
4	1	{"role": "sales", "preset": "shopify-json", "reading": {"keep": ["name"], "items": {"tax": {"from": ["tax"]}, "from": "sold_items", "amount": {"from": ["amount"]}, "optional": true, "quantity": "quantity", "dimensions": {"product": {"from": ["title"]}}}, "fields": {"tax": {"from": ["total_tax"], "optional": true}, "amount": {"from": ["total_price"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["financial_status"], "cancelled_if_set": ["cancelled_at", "test"]}, "channel": {"from": ["source_name"], "default": "unknown"}, "refunds": {"at": {"from": ["at"]}, "tax": {"from": ["tax"]}, "from": "paid_refunds", "amount": {"from": ["amount"]}, "optional": true}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["total_returned"], "optional": true}, "ordered_at": {"from": ["processed_at"]}, "updated_at": {"from": ["updated_at"]}}, "adapter": "shopify-order", "records": ["orders", "order", "data.orders.nodes", "."], "tie_break": "progress", "time_zone": "UTC"}, "on_conflict": "quarantine-row"}	name: pruned\nextends: shopify-json\ntime_zone: UTC\nrole: sales\n	2026-12-31 19:36:07.4472+00
5	1	{"role": "sales", "preset": "shopify-json", "reading": {"keep": ["name"], "items": {"tax": {"from": ["tax"]}, "from": "sold_items", "amount": {"from": ["amount"]}, "optional": true, "quantity": "quantity", "dimensions": {"product": {"from": ["title"]}}}, "fields": {"tax": {"from": ["total_tax"], "optional": true}, "amount": {"from": ["total_price"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["financial_status"], "cancelled_if_set": ["cancelled_at", "test"]}, "channel": {"from": ["source_name"], "default": "unknown"}, "refunds": {"at": {"from": ["at"]}, "tax": {"from": ["tax"]}, "from": "paid_refunds", "amount": {"from": ["amount"]}, "optional": true}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["total_returned"], "optional": true}, "ordered_at": {"from": ["processed_at"]}, "updated_at": {"from": ["updated_at"]}}, "adapter": "shopify-order", "records": ["orders", "order", "data.orders.nodes", "."], "tie_break": "progress", "time_zone": "UTC"}, "on_conflict": "quarantine-row"}	name: api\nextends: shopify-json\ntime_zone: UTC\nrole: sales\n	2026-12-31 19:36:11.320843+00
6	1	{"role": "sales", "preset": "stripe-events", "reading": {"keep": ["type"], "where": {"data.object.object": ["charge"]}, "fields": {"status": {"map": {"test": "cancelled", "failed": "cancelled", "pending": "unpaid", "succeeded": "completed", "uncaptured": "unpaid"}, "from": ["charge_status"]}, "channel": {"value": "stripe"}, "refunds": {"at": {"from": ["created"], "format": "unix"}, "from": "charge_refunds", "amount": {"from": ["amount"]}, "optional": true}, "currency": {"from": ["data.object.currency"]}, "event_id": {"from": ["id"]}, "order_id": {"from": ["data.object.id"]}, "reference": {"from": ["data.object.metadata.order_id"], "optional": true}, "ordered_at": {"from": ["data.object.created"], "format": "unix"}, "updated_at": {"from": ["created"], "format": "unix"}, "amount_cents": {"from": ["charge_captured"], "decimals": {"ISK": 2, "MGA": 0, "UGX": 2}}, "refunded_cents": {"from": ["charge_refunded"], "optional": true}}, "adapter": "stripe-event", "records": ["data[]", "."], "tie_break": "progress", "time_zone": "UTC"}, "on_conflict": "quarantine-row"}	name: holds\nextends: stripe-events\ntime_zone: UTC\nrole: sales\n	2026-12-31 19:36:14.342412+00
7	1	{"role": "sales", "preset": "woocommerce-json", "reading": {"keep": ["number"], "items": {"tax": {"from": ["total_tax"]}, "from": "line_items", "amount": {"sum": ["total", "total_tax"]}, "optional": true, "quantity": "quantity", "dimensions": {"product": {"from": ["name"]}}}, "fields": {"tax": {"from": ["total_tax"], "optional": true}, "amount": {"from": ["total"]}, "status": {"map": {"trash": "cancelled", "failed": "unpaid", "on-hold": "placed", "pending": "unpaid", "auto-draft": "unpaid", "processing": "placed", "checkout-draft": "unpaid"}, "from": ["status"]}, "channel": {"from": ["created_via"], "default": "unknown"}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"sum": ["-refunds[].total"]}, "ordered_at": {"from": ["date_created_gmt"], "format": "utc"}, "updated_at": {"from": ["date_modified_gmt"], "format": "utc"}}, "adapter": "woocommerce-order", "tie_break": "progress", "time_zone": "UTC"}, "on_conflict": "quarantine-row"}	name: woo\nextends: woocommerce-json\ntime_zone: UTC\nrole: sales\n	2026-12-31 19:36:16.550497+00
8	1	{"role": "sales", "preset": "etsy-csv", "reading": {"keep": [], "fields": {"tax": {"from": ["Sales Tax"], "optional": true}, "amount": {"from": ["Order Total"]}, "status": {"map": {"open": "placed", "paid": "completed", "shipped": "completed", "canceled": "cancelled", "fully refunded": "refunded", "partially refunded": "completed"}, "from": ["Status"], "default": "completed"}, "channel": {"value": "etsy"}, "version": {"from": ["Revision"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Order ID"]}, "refunded": {"from": ["Paid Back"]}, "ordered_at": {"from": ["Sale Date"]}}, "adapter": "etsy-order", "time_zone": "UTC", "date_order": "mdy"}, "on_conflict": "quarantine-row"}	name: etsy\nextends: etsy-csv\ntime_zone: UTC\nrole: sales\n	2026-12-31 19:36:18.775638+00
9	1	{"role": "sales", "preset": "amazon-orders", "reading": {"keep": ["MarketplaceId"], "fields": {"amount": {"from": ["OrderTotal.Amount"]}, "status": {"map": {"Pending": "unpaid", "Shipped": "completed", "Canceled": "cancelled", "Shipping": "placed", "Unshipped": "placed", "Unfulfillable": "cancelled", "PartiallyShipped": "placed", "InvoiceUnconfirmed": "completed", "PendingAvailability": "unpaid"}, "from": ["OrderStatus"]}, "channel": {"from": ["SalesChannel"], "default": "amazon"}, "currency": {"from": ["OrderTotal.CurrencyCode"], "default": "XXX"}, "order_id": {"from": ["AmazonOrderId"]}, "ordered_at": {"from": ["PurchaseDate"]}, "updated_at": {"from": ["LastUpdateDate"]}}, "adapter": "amazon-order", "records": ["payload.Orders", "Orders", "orders", "order", "."], "tie_break": "progress", "time_zone": "UTC"}, "on_conflict": "quarantine-row"}	name: amazon\nextends: amazon-orders\ntime_zone: UTC\nrole: sales\n	2026-12-31 19:36:21.695377+00
10	1	{"reading": {}}	name: till\n	2026-12-31 19:36:24.507985+00
11	1	{"reading": {}}	name: twin\n	2026-12-31 19:36:27.159168+00
\.
COPY countonce.sources (id, name, is_sample, version, role) FROM stdin;
1	default	f	1	sales
2	sample	t	1	sales
3	export	f	1	sales
4	pruned	f	1	sales
5	api	f	1	sales
6	holds	f	1	sales
7	woo	f	1	sales
8	etsy	f	1	sales
9	amazon	f	1	sales
10	till	f	1	sales
11	twin	f	1	sales
\.
COPY countonce.stored_entries (source_id, day, channel, currency, order_id, kind, amount_cents, tax_cents, dimensions, parts) FROM stdin;
4	2026-03-20	web	AUD	1	sale	38500	3500	{"product":""}	[{"amount_cents":"11000","dimensions":{"product":"Lamp"},"quantity":"1","tax_cents":"1000"},{"amount_cents":"27500","differs_in":"product","dimensions":{"product":"Rug"},"quantity":"1","tax_cents":"2500"}]
4	2026-04-03	web	AUD	1	refund	-11000	-1000	{"product":""}	[{"amount_cents":"-11000","dimensions":{"product":""},"tax_cents":"-1000"}]
5	2026-03-20	web	AUD	1	sale	16000	1000	{"product":""}	[{"amount_cents":"5000","dimensions":{"product":"Beans"},"quantity":"1","tax_cents":"0"},{"amount_cents":"11000","differs_in":"product","dimensions":{"product":"Lamp"},"quantity":"1","tax_cents":"1000"}]
5	2026-04-03	web	AUD	1	refund	-11000	-688	{"product":""}	[{"amount_cents":"-11000","dimensions":{"product":""},"tax_cents":"-688"}]
5	2026-03-20	web	AUD	2	sale	17100	1100	{"product":""}	[{"amount_cents":"1100","dimensions":{"product":""},"tax_cents":"100"},{"amount_cents":"5000","differs_in":"product","dimensions":{"product":"Beans"},"quantity":"1","tax_cents":"0"},{"amount_cents":"11000","differs_in":"product","dimensions":{"product":"Lamp"},"quantity":"1","tax_cents":"1000"}]
5	2026-05-03	web	AUD	2	refund	-1100	-71	{"product":""}	[{"amount_cents":"-1100","dimensions":{"product":""},"tax_cents":"-71"}]
5	2026-03-20	web	AUD	3	sale	16000	1000	{"product":""}	[{"amount_cents":"5000","dimensions":{"product":"Beans"},"quantity":"1","tax_cents":"0"},{"amount_cents":"11000","differs_in":"product","dimensions":{"product":"Lamp"},"quantity":"1","tax_cents":"1000"}]
5	2026-03-20	web	AUD	3	refund	-5000	-313	{"product":""}	[{"amount_cents":"-5000","dimensions":{"product":""},"tax_cents":"-313"}]
6	2026-03-02	stripe	AUD	ch_1	sale	50000	\N	\N	\N
6	2026-04-02	stripe	AUD	ch_1	refund	-50000	\N	\N	\N
8	2026-03-20	etsy	USD	2	sale	11000	1000	\N	\N
8	2026-03-20	etsy	USD	2	refund	-2200	-200	\N	\N
\.
COPY countonce.stored_findings (id, source_id, check_id, subject, kind, day, channel, currency, reference, ours_cents, theirs_cents, orders, usual_orders, due_at, found_at, cleared_at, accepted_at, accepted_by, note) FROM stdin;
\.
COPY countonce.unloaded_batches (batch_id, source_id, run_id) FROM stdin;
\.
COPY countonce.unloaded_events (run_id, line, ordered_at, updated_at, version, amount_cents, day, status, landed_file_id, missing, event_id, order_id, channel, currency, hash) FROM stdin;
\.
COPY countonce.verifications (id, at, actor, results) FROM stdin;
\.
COPY countonce.webhook_batches (id, source_id, batch_id, bodies, received_at, failures) FROM stdin;
\.
COPY countonce.webhook_bodies (source_id, id, received_at, mark, body) FROM stdin;
\.
COPY countonce.webhook_tallies (source_id, outcome, deliveries, last_at, detail) FROM stdin;
\.
COPY countonce.withdrawn_events (withdrawn_run_id, run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
\.
COPY countonce.withdrawn_records (withdrawn_run_id, problem_id, batch_id, line, run_id, reason, field, message, original, state, note, fixed, text_key, fields) FROM stdin;
\.
COPY countonce.workers (identity, alive_until) FROM stdin;
\.
SELECT pg_catalog.setval('countonce.actions_id_seq', 10, true);
SELECT pg_catalog.setval('countonce.closes_id_seq', 1, false);
SELECT pg_catalog.setval('countonce.decisions_id_seq', 1, false);
SELECT pg_catalog.setval('countonce.files_id_seq', 10, true);
SELECT pg_catalog.setval('countonce.fix_lines_id_seq', 1, false);
SELECT pg_catalog.setval('countonce.late_entries_id_seq', 1, false);
SELECT pg_catalog.setval('countonce.migrations_id_seq', 7, true);
SELECT pg_catalog.setval('countonce.quarantine_problems_id_seq', 1, false);
SELECT pg_catalog.setval('countonce.runs_id_seq', 11, true);
SELECT pg_catalog.setval('countonce.sources_id_seq', 11, true);
SELECT pg_catalog.setval('countonce.stored_findings_id_seq', 1, false);
SELECT pg_catalog.setval('countonce.verifications_id_seq', 1, false);
SELECT pg_catalog.setval('countonce.webhook_batches_id_seq', 1, false);
SELECT pg_catalog.setval('countonce.webhook_bodies_id_seq', 1, false);
ALTER TABLE ONLY countonce.accounts
    ADD CONSTRAINT accounts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY countonce.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY countonce.alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (id);
ALTER TABLE ONLY countonce.alerts
    ADD CONSTRAINT alerts_subject_unique UNIQUE (subject);
ALTER TABLE ONLY countonce.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY countonce.entry_movements
    ADD CONSTRAINT one_entry_movement_per_position PRIMARY KEY (run_id, "position");
ALTER TABLE ONLY countonce.fix_lines
    ADD CONSTRAINT one_fix_per_line UNIQUE (file_id, line, source_id);
ALTER TABLE ONLY countonce.movements
    ADD CONSTRAINT one_movement_per_run_and_group PRIMARY KEY (run_id, day, channel, currency);
ALTER TABLE ONLY countonce.accounts
    ADD CONSTRAINT one_person_per_identity UNIQUE (provider_id, account_id);
ALTER TABLE ONLY countonce.quarantine_problems
    ADD CONSTRAINT one_problem_per_payload UNIQUE (hash, source_id);
ALTER TABLE ONLY countonce.number_ranges
    ADD CONSTRAINT one_range_per_first_number PRIMARY KEY (source_id, day, channel, series, first);
ALTER TABLE ONLY countonce.quarantine_records
    ADD CONSTRAINT one_record_per_line PRIMARY KEY (batch_id, line);
ALTER TABLE ONLY countonce.groups
    ADD CONSTRAINT one_row_per_group PRIMARY KEY (day, channel, currency, source_id);
ALTER TABLE ONLY countonce.reread_problems
    ADD CONSTRAINT one_row_per_reading PRIMARY KEY (problem_id, settings_md5, hash);
ALTER TABLE ONLY countonce.monthly_splits
    ADD CONSTRAINT one_split_per_value PRIMARY KEY (dimension, day, value, source_id, currency, close_id, has_tax);
ALTER TABLE ONLY countonce.unloaded_events
    ADD CONSTRAINT one_unloaded_event_per_line PRIMARY KEY (run_id, line);
ALTER TABLE ONLY countonce.people
    ADD CONSTRAINT people_email_unique UNIQUE (email);
ALTER TABLE ONLY countonce.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);
ALTER TABLE ONLY countonce.quarantine_problems
    ADD CONSTRAINT quarantine_problems_pkey PRIMARY KEY (id);
ALTER TABLE ONLY countonce.rereadings
    ADD CONSTRAINT rereadings_pkey PRIMARY KEY (batch_id);
ALTER TABLE ONLY countonce.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (source_id);
ALTER TABLE ONLY countonce.run_stages
    ADD CONSTRAINT run_stages_run_id_stage_pk PRIMARY KEY (run_id, stage);
ALTER TABLE ONLY countonce.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY countonce.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY countonce.sessions
    ADD CONSTRAINT sessions_token_unique UNIQUE (token);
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
ALTER TABLE ONLY countonce.unloaded_batches
    ADD CONSTRAINT unloaded_batches_pkey PRIMARY KEY (batch_id);
ALTER TABLE ONLY countonce.verifications
    ADD CONSTRAINT verifications_pkey PRIMARY KEY (id);
ALTER TABLE ONLY countonce.webhook_batches
    ADD CONSTRAINT webhook_batches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY countonce.webhook_bodies
    ADD CONSTRAINT webhook_bodies_source_id_id_pk PRIMARY KEY (source_id, id);
ALTER TABLE ONLY countonce.webhook_tallies
    ADD CONSTRAINT webhook_tallies_source_id_outcome_pk PRIMARY KEY (source_id, outcome);
ALTER TABLE ONLY countonce.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (identity);
CREATE INDEX batches_by_file ON countonce.batches USING btree (file_id);
CREATE INDEX batches_by_source ON countonce.batches USING btree (source_id);
CREATE INDEX conflict_problems ON countonce.quarantine_problems USING btree (source_id) WHERE (reason = 'payload_conflict'::text);
CREATE INDEX decided_problems ON countonce.quarantine_problems USING btree (source_id, batch_id) WHERE (decision_id IS NOT NULL);
CREATE INDEX decisions_by_event ON countonce.decisions USING btree (event_id);
CREATE INDEX decisions_by_source ON countonce.decisions USING btree (source_id, id);
CREATE INDEX entries_by_day ON countonce.stored_entries USING btree (day);
CREATE INDEX entries_by_order ON countonce.stored_entries USING btree (order_id);
CREATE INDEX entry_movements_by_day ON countonce.entry_movements USING btree (day);
CREATE INDEX erased_problems ON countonce.quarantine_problems USING btree (erased_digest) WHERE (erased_digest IS NOT NULL);
CREATE INDEX facts_10_day_channel_idx ON countonce.facts_10 USING btree (day, channel);
CREATE INDEX facts_10_day_channel_idx1 ON countonce.facts_10 USING btree (day, channel) WHERE tied;
CREATE UNIQUE INDEX facts_10_order_id_idx ON countonce.facts_10 USING btree (order_id);
CREATE INDEX facts_11_day_channel_idx ON countonce.facts_11 USING btree (day, channel);
CREATE INDEX facts_11_day_channel_idx1 ON countonce.facts_11 USING btree (day, channel) WHERE tied;
CREATE UNIQUE INDEX facts_11_order_id_idx ON countonce.facts_11 USING btree (order_id);
CREATE INDEX facts_3_day_channel_idx ON countonce.facts_3 USING btree (day, channel);
CREATE INDEX facts_3_day_channel_idx1 ON countonce.facts_3 USING btree (day, channel) WHERE tied;
CREATE UNIQUE INDEX facts_3_order_id_idx ON countonce.facts_3 USING btree (order_id);
CREATE INDEX facts_4_day_channel_idx ON countonce.facts_4 USING btree (day, channel);
CREATE INDEX facts_4_day_channel_idx1 ON countonce.facts_4 USING btree (day, channel) WHERE tied;
CREATE UNIQUE INDEX facts_4_order_id_idx ON countonce.facts_4 USING btree (order_id);
CREATE INDEX facts_5_day_channel_idx ON countonce.facts_5 USING btree (day, channel);
CREATE INDEX facts_5_day_channel_idx1 ON countonce.facts_5 USING btree (day, channel) WHERE tied;
CREATE UNIQUE INDEX facts_5_order_id_idx ON countonce.facts_5 USING btree (order_id);
CREATE INDEX facts_6_day_channel_idx ON countonce.facts_6 USING btree (day, channel);
CREATE INDEX facts_6_day_channel_idx1 ON countonce.facts_6 USING btree (day, channel) WHERE tied;
CREATE UNIQUE INDEX facts_6_order_id_idx ON countonce.facts_6 USING btree (order_id);
CREATE INDEX facts_7_day_channel_idx ON countonce.facts_7 USING btree (day, channel);
CREATE INDEX facts_7_day_channel_idx1 ON countonce.facts_7 USING btree (day, channel) WHERE tied;
CREATE UNIQUE INDEX facts_7_order_id_idx ON countonce.facts_7 USING btree (order_id);
CREATE INDEX facts_8_day_channel_idx ON countonce.facts_8 USING btree (day, channel);
CREATE INDEX facts_8_day_channel_idx1 ON countonce.facts_8 USING btree (day, channel) WHERE tied;
CREATE UNIQUE INDEX facts_8_order_id_idx ON countonce.facts_8 USING btree (order_id);
CREATE INDEX facts_9_day_channel_idx ON countonce.facts_9 USING btree (day, channel);
CREATE INDEX facts_9_day_channel_idx1 ON countonce.facts_9 USING btree (day, channel) WHERE tied;
CREATE UNIQUE INDEX facts_9_order_id_idx ON countonce.facts_9 USING btree (order_id);
CREATE INDEX files_by_size ON countonce.files USING btree (size);
CREATE INDEX fix_lines_by_decision ON countonce.fix_lines USING btree (decision_id);
CREATE INDEX fix_lines_by_event ON countonce.fix_lines USING btree (event_id);
CREATE INDEX inbox_backlog ON countonce.inbox_files USING btree (source_id, failures, location) WHERE (state <> 'loaded'::text);
CREATE INDEX late_entries_by_close ON countonce.late_entries USING btree (close_id);
CREATE INDEX late_entries_by_day ON countonce.late_entries USING btree (day);
CREATE INDEX late_entries_by_order ON countonce.late_entries USING btree (order_id);
CREATE INDEX late_entry_movements ON countonce.entry_movements USING btree (close_id) WHERE (close_id > 0);
CREATE UNIQUE INDEX ledger_10_event_id_idx ON countonce.ledger_10 USING btree (event_id);
CREATE INDEX ledger_10_hash_idx ON countonce.ledger_10 USING brin (SUBSTRING(hash FROM 1 FOR 4) bytea_bloom_ops (n_distinct_per_range='1000', false_positive_rate='0.002')) WITH (pages_per_range='16');
CREATE INDEX ledger_10_order_id_idx ON countonce.ledger_10 USING btree (order_id);
CREATE INDEX ledger_10_run_id_line_idx ON countonce.ledger_10 USING btree (run_id, line);
CREATE UNIQUE INDEX ledger_11_event_id_idx ON countonce.ledger_11 USING btree (event_id);
CREATE INDEX ledger_11_hash_idx ON countonce.ledger_11 USING brin (SUBSTRING(hash FROM 1 FOR 4) bytea_bloom_ops (n_distinct_per_range='1000', false_positive_rate='0.002')) WITH (pages_per_range='16');
CREATE INDEX ledger_11_order_id_idx ON countonce.ledger_11 USING btree (order_id);
CREATE INDEX ledger_11_run_id_line_idx ON countonce.ledger_11 USING btree (run_id, line);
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
CREATE INDEX missing_events ON countonce.unloaded_events USING btree (run_id, order_id) WHERE missing;
CREATE INDEX movements_by_group ON countonce.movements USING btree (day, channel, currency, source_id, commit_number);
CREATE UNIQUE INDEX one_finding_per_subject ON countonce.stored_findings USING btree (source_id, subject);
CREATE UNIQUE INDEX one_open_run_per_batch ON countonce.runs USING btree (batch_id) WHERE ((status = 'running'::text) AND (part_of IS NULL));
CREATE UNIQUE INDEX one_run_per_commit_number ON countonce.runs USING btree (commit_number) WHERE ((commit_number IS NOT NULL) AND (part_of IS NULL));
CREATE UNIQUE INDEX one_run_per_request ON countonce.runs USING btree (batch_id, request_key) WHERE (request_key IS NOT NULL);
CREATE INDEX open_problems ON countonce.quarantine_problems USING btree (event_id) WHERE (state = 'open'::text);
CREATE INDEX open_runs ON countonce.runs USING btree (id) WHERE (status = 'running'::text);
CREATE INDEX open_snapshot_problems ON countonce.quarantine_problems USING btree (order_id) WHERE ((state = 'open'::text) AND (snapshot_at IS NOT NULL));
CREATE INDEX problems_by_decision ON countonce.quarantine_problems USING btree (decision_id) WHERE (decision_id IS NOT NULL);
CREATE INDEX records_by_problem ON countonce.quarantine_records USING btree (problem_id);
CREATE INDEX records_by_run ON countonce.quarantine_records USING btree (run_id, line);
CREATE INDEX run_rows_by_page ON countonce.run_rows USING btree (run_id, outcome, page);
CREATE INDEX runs_by_batch ON countonce.runs USING btree (batch_id, id);
CREATE INDEX runs_by_commit ON countonce.runs USING btree (commit_number);
CREATE INDEX runs_by_rules ON countonce.runs USING btree (COALESCE((provenance ->> 'rules'::text), ''::text));
CREATE INDEX runs_by_source ON countonce.runs USING btree (source_id, id);
CREATE INDEX runs_by_whole ON countonce.runs USING btree (part_of) WHERE (part_of IS NOT NULL);
CREATE INDEX runs_of_note ON countonce.runs USING btree (id) WHERE (NOT (is_gathered AND (status = ANY (ARRAY['running'::text, 'committed'::text])) AND (quarantined = 0)));
CREATE INDEX sessions_by_person ON countonce.sessions USING btree (person_id);
CREATE INDEX sign_in_states_by_identifier ON countonce.sign_in_states USING btree (identifier);
CREATE INDEX standing_findings ON countonce.stored_findings USING btree (source_id, day) WHERE (cleared_at IS NULL);
CREATE INDEX unsent_alerts ON countonce.alerts USING btree (created_at) WHERE (sent_at IS NULL);
CREATE INDEX withdrawn_by_event ON countonce.withdrawn_events USING btree (event_id);
CREATE INDEX withdrawn_by_order ON countonce.withdrawn_events USING btree (order_id);
CREATE INDEX withdrawn_by_origin ON countonce.withdrawn_events USING btree (run_id, line);
CREATE INDEX withdrawn_by_run ON countonce.withdrawn_events USING btree (withdrawn_run_id, run_id, line);
CREATE INDEX withdrawn_records_by_run ON countonce.withdrawn_records USING btree (withdrawn_run_id);
CREATE TRIGGER source_gets_partitions AFTER INSERT ON countonce.sources FOR EACH ROW EXECUTE FUNCTION countonce.add_partitions();
ALTER TABLE ONLY countonce.accounts
    ADD CONSTRAINT accounts_person_id_people_id_fk FOREIGN KEY (person_id) REFERENCES countonce.people(id) ON DELETE CASCADE;
ALTER TABLE ONLY countonce.actions
    ADD CONSTRAINT actions_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);
ALTER TABLE ONLY countonce.alerts
    ADD CONSTRAINT alerts_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);
ALTER TABLE ONLY countonce.batches
    ADD CONSTRAINT batches_file_id_files_id_fk FOREIGN KEY (file_id) REFERENCES countonce.files(id);
ALTER TABLE ONLY countonce.batches
    ADD CONSTRAINT batches_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);
ALTER TABLE ONLY countonce.entry_movements
    ADD CONSTRAINT entry_movements_run_id_runs_id_fk FOREIGN KEY (run_id) REFERENCES countonce.runs(id);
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
ALTER TABLE ONLY countonce.source_versions
    ADD CONSTRAINT source_versions_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);
ALTER TABLE ONLY countonce.webhook_batches
    ADD CONSTRAINT webhook_batches_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);
ALTER TABLE ONLY countonce.webhook_bodies
    ADD CONSTRAINT webhook_bodies_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);
ALTER TABLE ONLY countonce.webhook_tallies
    ADD CONSTRAINT webhook_tallies_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);
