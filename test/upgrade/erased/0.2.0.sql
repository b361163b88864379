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

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_2 FOR VALUES IN (2);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_3 FOR VALUES IN (3);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_4 FOR VALUES IN (4);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_5 FOR VALUES IN (5);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_1 FOR VALUES IN (1);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_2 FOR VALUES IN (2);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_3 FOR VALUES IN (3);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_4 FOR VALUES IN (4);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_5 FOR VALUES IN (5);

ALTER TABLE ONLY countonce.migrations ALTER COLUMN id SET DEFAULT nextval('countonce.migrations_id_seq'::regclass);

COPY countonce.accounts (id, created_at, updated_at, person_id, provider_id, account_id, password_hash, access_token, refresh_token, id_token, access_token_expires_at, refresh_token_expires_at, scope) FROM stdin;
\.

COPY countonce.actions (id, at, actor, source_id, description, asked_from, note) FROM stdin;
1	2026-12-31 19:27:37.623532+00	root	3	added the source	command line on vm	\N
2	2026-12-31 19:27:38.907636+00	root	4	added the source	command line on vm	\N
3	2026-12-31 19:27:39.943666+00	root	5	added the source	command line on vm	\N
4	2026-12-31 19:27:45.808166+00	root	\N	erased 3 values from 1 stored file, with 1 row; 3 events	command line on vm	\N
5	2026-12-31 19:27:47.8185+00	root	3	reloaded the source as version 2 (run 4)	command line on vm	\N
\.

COPY countonce.alerts (id, subject, source_id, kind, run_id, details, created_at, dispatched_at, sent_at, last_failure, retry_at) FROM stdin;
e538cbea-e9b3-4029-b1d5-2647865e4ca4	quarantine 18cf6d6f38b9aa7a6922ec8f336932630e70f24902e110d8c2364ee7d32bcfb3	4	quarantine	3	{"batch_id": "18cf6d6f38b9aa7a6922ec8f336932630e70f24902e110d8c2364ee7d32bcfb3", "conflicts": 0, "file_name": "spelled.csv", "input_rows": 4, "quarantined": 1, "max_quarantine_rate": "5%"}	2026-12-31 19:27:44.290592+00	\N	\N	\N	\N
\.

COPY countonce.batches (id, source_id, source_version, settings, snapshot_at, file_id, file_name, received_at, has_fixes, is_gathered) FROM stdin;
d5816bfdf4a9977aa18e4f10963c5528f04803534aab893e50d1554a914a5de6	3	1	{"fields": {"amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC"}	\N	1	phones.xlsx	2026-12-31 19:27:41.209302+00	f	f
9455af112942e585ce0b97621fd710596931512b6b147c224210ecc9fa48726f	4	1	{"fields": {"amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "till"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC"}	\N	2	lines.xlsx	2026-12-31 19:27:43.105217+00	f	f
18cf6d6f38b9aa7a6922ec8f336932630e70f24902e110d8c2364ee7d32bcfb3	4	1	{"fields": {"amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "till"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC"}	\N	3	spelled.csv	2026-12-31 19:27:44.065098+00	f	f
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
1	1	0	3	2026-03-02	web	AUD	sale	2	3000	\N	\N	\N	\N	\N	\N
2	1	0	4	2026-03-02	till	AUD	sale	1	3000	\N	\N	\N	\N	\N	\N
3	1	0	4	2026-03-02	till	AUD	sale	3	700	\N	\N	\N	\N	\N	\N
\.

COPY countonce.erased_values (hmac, length, hint, erased_at) FROM stdin;
d42c848d6cb269c4541a071b0acb3292f9f2964e281e61854d8a1ee5df50de73	10	47195	2026-12-31 19:27:45.808166+00
b1627941db36b0057ab69577c6388c525e70ae65caf7e469067b64ba4f3e3d19	28	745706	2026-12-31 19:27:45.808166+00
48e52abf4ee63f17c3d7d3781b8084bf8ee27ab0ba6c8d919d33c4ff166ddcbe	16	230176	2026-12-31 19:27:45.808166+00
\.

COPY countonce.facts_1 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
\.

COPY countonce.facts_2 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
\.

COPY countonce.facts_3 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
2026-03-02 00:00:00+00	\N	0	1000	3	2026-03-02	completed	P1	P1	web	AUD	f	\N	\N	\N	\N	\N	\N	f
2026-03-02 00:00:00+00	\N	0	2000	3	2026-03-02	completed	P2	P2	web	AUD	f	\N	\N	\N	\N	\N	\N	f
\.

COPY countonce.facts_4 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
2026-03-02 00:00:00+00	\N	0	3000	4	2026-03-02	completed	L1	L1	till	AUD	f	\N	\N	\N	\N	\N	\N	f
2026-03-02 00:00:00+00	\N	0	100	4	2026-03-02	completed	S1	S1	till	AUD	f	\N	\N	\N	\N	\N	\N	f
2026-03-02 00:00:00+00	\N	0	200	4	2026-03-02	completed	S2	S2	till	AUD	f	\N	\N	\N	\N	\N	\N	f
2026-03-02 00:00:00+00	\N	0	400	4	2026-03-02	completed	S4	S4	till	AUD	f	\N	\N	\N	\N	\N	\N	f
\.

COPY countonce.facts_5 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
\.

COPY countonce.file_chunks (file_id, "position", first_line, packed, crc32) FROM stdin;
1	0	1	\\x0bdd050080aaaaaaea5fdd2332dc232223dc33d263cd888c888c2533d6d533223263cb48f788488fc808af888c888ccd3d32168f880cf7583222b262cbf088cc58f6f48ccc88ac0c4fcf88c88cc8880c8fcd33232322233d3ca332323cf68c888e888c888cecca8c253dd2232aa33c32222333b64e4c7eb74c75b70b535208068bc5e26331c9581e2b8a8f8fd54df538a58c19a8a6897738ac90300ac0011cc4553d0800e9b3fe4701007e0eb131f1c498f840afe4ab444a80feb5685287e790bb90d1e1fddbdecd8fcf0f4154df47234e176538ee82f26b2f3dbe7b7ea209f85bb696ed5051c9544c35f3ca4022ed2b23690a42611abd0f515d79c8ae613083fdf277862779782faa8adc55a3203d771f4e4ac7876a295a5e94c313276cc5b70aed2e2784d3407666a966188213bcd8209c02f3f39af9be5b38618414b9e7f1b72a7e08460ae23fee525e44af5f3a83198954e9acad74f52a3e2702bb13f0f4372e09fe85cd25999e30e9b2ad6f37bfdd88853863eb37d93706a73fbe520f99f429d45cef5991f2f57436ac7552e713d23108f3c30f9f95acc99f6e6b605c7c60c4b70df930c8ecd7da56652433b83f957edab2aed20ce9086babfdd933c5aef51f869fbf3ae8cc38ae7b1a6e2bb364eb75b0fc47200e0b835f694084294000301002a0bdac91380020904c24510cf44fb006d4e221c92c43a4537aed5d1b94bf5ce8295281a8df0d65dcd026bc7db2dd7b99bf31e058706b68905b4d89f5d04b0943c4a7a9aba95c30090a477530d60ef95751c8e0cb0dd3a6eac19a0c691b2f62dc6bdf9c1f9f72c75364e407c4e5ec5bce8df428e0b00fca9c8e5a2859e93928068c367995f34af9ada4d18593429dae7816d47f41f30279b2301c430e1a8e0ccd3a9059eff258bef53e80216a4708942dd50d283edb67fc9d655888fb487c6de13d248bc3c2e0aad556dded0000230800382e717a0500c03592c19ddb2529961c15121b1bc526d0fbcfbca9d44d8c7de6b0f333632ee41efe35d567e1795ce3e5a0f04977e67df9b21f49a9b95973f6476403a8d7450d10adb3365df88592e75bfa33be65911df33145ff53b8253aafd992a753448976622b6488e7df5fe6c0e2e33c93d70b38b44878ddf34a85e0d23a9d1a5587e2bbebb82ff724897553bbf29bca9dcf1aeafa7a0c9a95acef5a42922ec876de94a2e74456f8a79fc8e9259c7f145949f3e56af54f236927e90353fbd20a6f5e11686defdeb6bda13b2dbd1aed5f9d9f979d390cd44ac2dc5e02008e4283698836b4d48027a1b06cb828cb10991148dd6ebe3d1cc670dc6e9de50c8595ff7a31935832e08e9d6bf82140abd4e4889fb436e15a2813a7e715dcc822caed6d56d815715ac66df788d4b7b3fcd1bf49836548aa37db52dceaa57dd0fcf0dea7fd38fe07237ae231327ec087580df385e6192649fb34a0461837517b4288db30babd28727cf3ce9b4f858c31da02fcee03f65527ba46373ad9be654b642bc8517d17b7aebd6dfaf49ce5fb89971ff32cef48a2a5e45d243bb2f1e1bbead9e4bc2362e9a7bd4decf104e68cf3df515fcd8246acd0c9550905b335e3db04533b34632db0797226629131e4bf35556e53caf92154d796ade8622961e21fba13c847fffb79376c41f1b7a93fdb6629db6b19513bfd305dd37652fb4a5abde7dc6bcd3646c9085e25fa5352f9795f87d579146a2e6bef514a4d37cab9b33fd98efc1d81c3c2e02cb1895d3404804d28006f8d6572bda79e124e24c6530c8e68460c8487a5b062817c4305e91cf866cbf6ecf0b3a27b1151c7b33d9fba0a2baa0cf4fef9879bbc7acfa6fbaf44c49599f17de34df3d52713ae79270a581e72feeff655a7dc2c2aee81107a7e8b51dd1072e2115df16b13ef71c6235a5ea8106bfdd89abbc7be99d9968c8647bca3a2c99191ec82723364d1d4c662f4cd7f94cc79e51ddc7d57ddfcb5fccd6647018164a98689f4ad629efc7f25c126367a6b935cd7b4646f5396300ca75e147d28442f1724d39ba67d462b3165e87a36b74d678e2decb99a93b0576ccef999e06c30e4ead1b509954a5b584d91d1a471668279597ff13bb8270954097d8a8632e4a9764e3da1fb5a7e7f1f8a9ef3b3b780fcfe8ed58951dec2f027a260396cd0b8f10389c56d8ee964c9430d74eef8bce068d95e23c7246effe30c3d95fadd6b0c1af8d6125d7d7f20f7224ab97bba31dfe6179fd59686aeffc1db7d71976f211514ddfb60be2ce572cc97c3e6f9aa2b126a3fb1a7d221382c0cbeaebb951d0401c054f885304d2d48476414bd78e9079d97aac54cbcb9469250552475b9b1642d002f1eca65271eef5b8568f2e08e72708782c5cb18bdc0cbbf637d97ac9ec89adda24af0eae5514c1d3f42ecc7b4973cf79a476ab19562e59908d1a7892f3cd9b652a2cc3c0591fcccb1549b283d7d9cf35d8cc6f151467bc19fdc2f094e3b8e17f60c47cf2da449b4e4ff76d890c56161f0b5ddd7e5a900802a0000eb582611ada3c427938814aac1ba53cb9831fd2ac89cc043bb90acd0274adaae3998d2aef888dc66ce80b9d455b8bec7bec0a6cfad5cffbf3e25bb9d749848dc73eb217d6b4da1de58c1cbce60989654333e5df7921a23e1c15ed8d9c306d5f5c1e3eeb54ac21b11c4ac55d484e9c869eae3a9cad641dfc58e0d93a4773f9cc5d213cfe5de92b82a70718b916a5c8e5667d68e48ef8831be55090466fe62bd468f2afbec1eb69e6190079a790f494bf1b31e890d8d1f0b722bdf40741d739235aa4c9ecf61dfc6876e142e12ad453d85a98f197613d9d1bb2b0a37975f7fcdd34a38f01af568faf96d6d0407fdcfe6ace29ad4b7516f0dada77f951c1ee7628be099034755b21804d348916724e7df969dd92d373a055129966309215e71f73182958346246f2f2df1a452f167ed75778cd9924fc5af5ec95d091c1606e7f57c4dd681007006ca1aa6a1a20d29e1c16422e1623c3922e64ac371cec412a618db109913a811cf3aaf83aa303d14a0a8c811bb3f292041dd3ccb1cae5f5793b4375edc59385056e42f8669186c9e45cfcb780fe6b96f224b1c631cfc4e71365c222a5172f2185666e197b5ee52b973afc65a924b2838108ebf64328d53ebd00b2994517ca3a439768c9c973569b0b77c36d36db69fee7ff15aa2cce78acfa9db5b2198586f4c24de02ddb9c4b4368319bb70a49d37ae906fcbb4b6ea92c96a6be39f1ba55fac3a39edc89aa6795c0756025716cd28b3030010e4a67840a028704dd8f6b2b456c85e56a47f5b5a0992ac5ab68f90763f08d845beca62572b313812270fc95da0bece2cb19c2526d8247618926385b0309963099074c4e4aae90400f40b03bc552e926a9448e9058be684e41122483fb66d4561830295a0ceeb212b9904229d0000331828061928cbd3c065d4217915bcbc95dc3e70d843227fc20d1cc0c151280065a2000030	1095144
2	0	1	\\x0bb7050080aaaaaaea5f3d2232dc3d368f8cf08c2d2323c23322232b32568f888c8cc8583263593d33d263f3ccc888c8888c088fd563738f8cc888c88c888c2d33b6cd63c9888c88f45832233222c363f3a8888c8cf4088f2ddd63d9339635b3223322232b222aa222232233235e5dd4f6f39dfa4d4c751006b878b8f858312d9e281e86af9bea71863266a036469fb018760e24800118087a5ee204e0e8bf2000c0c130c03f18ef1fec6c1b16882739293df423345b332dd9d13cbf73edea5e993321a8093f844e5ab4d121c87ed86eb56bbd4adedfdad1d36c6283f3455814513d7b43c8df29a1931012153de18afafab2ab9442bdef90fc73707c13671b2f2512887651b4bcc3086f9e2f122027f91abe36c6e4fc9b73a9cd1861dc1bf72453d603c1b8bf58cd110e75b09dde3d4c1d43f373165af5a1704c28c165eb559be4a2f6c6ddeb16433e522d15f9376cd34d39a1794e6f8eb1a1b0b52e1641fdbc5a9b5e5593466e0d066282a9daee8a1d985aee94711dbf932abbd1f155c0deda44a5c25866cb3dca02a1c1f3f26dc6baa84e6335c5a604bda5e73a3f40ed96db4351c228ac5fe77ee9d102c92a6588ab5abf67aea7dfa89a1f6ced3c69899650d081e9092de9d99eacdc76c662a030cf6a8487180400657600cacbda7103009c8978024959e9043d884f67f2c5a8f01b475514e8221d45dcfe22a4c01d6225b1cc6d58d37893ddcad68f5ea39444e600ab881460a518ee81088e949196baa5e6e2856ca6ac9f727c4e2282b558f5daa281d2e833bab6f820ba7dc2c1ead3d17021d15e6e11837ad3a10e312ca624cb58f0ca392d454371a7e15adbeccdccad06c2f0c245f6961b381a9be382ec2de278aa9705d165d0c72de64468a3cd6a2571c28902bfe6ee2c9ca9e094aeff417597a6928a5dc6d3afd83185b118280c55a4f5ae090080860080d512671503003c2428df197f420388beae0101be6a02bdff9bd766dee4eabace63f256950529c4d1e3ef2cb406d5dc73f11ab7a4168b661d84463c8d9935382dec14ff08ae8c6898d16dc32d64b4ee284ddb67f934cff9a77d124b84cfc9d627c9a791fc8cbbc4a2b9938b5718d0e020ebb08d1406d90756d99a2f763fb352be1465985eb0815d2be4c3574e1e8a6e4bb6bcadaefcd0a15c77ee6a812624f49670cb3381b2049f1cc7a8f309efddcdcb7df2c9f62cb9ee297ef2c5b2dec9df67c47a3addc98d1ffb1b7bca8c973a87bbbfcdcd09bf396ca4333c6eb6030004d982698832602ac03f21356b302d46853fda397eaf2e77d08362b4d730c3607a64fff97b3a24a3d712335b7db0af2d559ac07df1aa1aeb8a247e6a4eec269153b2a9510bf3959b1c9d6be91dd13fb335dc4718c8e28fb7ebd2e4d66a3770991b3c5afd1db4358f2e0b394bc4f5dec11741edd9925442cfdca9460e519e218fd811b9d0320338ffe8765ecf6a2a6584bc002b28e90a342ebbf04e3bcca07e8773c7c548e610bb71694ffd8da9e6c458fb7292661e9fb680a8195f731cceeb50268e98749a2b4ac74ecd00e74e9d36e9f3fd7ed965484b3becf9839499d2d13d77f56bda9475e7baf169ef450ad37167325b379371c05ed918276ea6c9abe6e8f6d3794bfbbf7f0e3d16c48fd51dbb7497e26c571015532fa364f5c62f79465659cfd2651b2919433829bfd5d06c737bc36f7348e46ccc517978e93ba4494b77d835e22e028b81c2685c6387da1000b6d900e8359689d49e5692171e1f4c523e0e432b10fa9e9a3d4a8c95e2378eea59d1b56ff62ed4f4a9acfdc36f41550da2435c3797f2f2e3f41fefdcd461ceb47fcf2fe124505ef84ae7289835a49a075fdaad19f31c0ff4977e5a2167e6e6970711990a2cf7a8b9aa74ee75ae89cf82d549ccba7ad5b5cf1708a8d4cfba5267b2e679451b2e0b941f3d5ad7b871dfb4f640a8b63e8ac2f43d8a716c6249a4f17255e65a35772c0c6434bce99b124624bf781ff97d437fb2d965fe01fe03b4b7efd353734287ecff4e367221fa4a3f1e870c3a5c79925579ba386c36c19da634ea5a60aa6949d41274f20fee48560de87a20d659da17aab86b656f85613ad6f87ec1e5b6d236f7b75f64f40b315a49cebd5a7b78be4dba9e01f9c68c67ff985c8dc1be2ade193517c6a99487c83b0af4c6febeca2ddcf047617e70f9eef0daeb2ef980464794368ba85f7f7d3bcaf110217dd8c8170b366a4100c8660fa6490769ed8d64041ffda00fa136f026762c341f1b8a3f7ea52663dd09c7edc6ea0a91f8f00d22bb0933128119a62cdeb35074be771c60bfa4f55af872623cef669528922aefe01eb01cd9be69595a2e1d90cf95fd04017f13f2b775979e009c9a24c699fc642442d75751096b526071416298d294f298b5f6c0f8a7d1ad239561d38548defae463c31fc2580c14b67e48cf8e00003c0700c88965bc810b29388c802769087a189fa9efcf90e2317e1ba3f94145f0b593adb9c7347753b27f0143c68c533ad074e0876f5653715d1b759076d218bddfc6611bdadf63b3b9f74ff0d4c62c2dfe761c4d343a77cf6d7d8f55742f45ae9b874e16bcf06c2c282716afb5369093434fab28642b5c7b14a9413f7af56bcaeacb4bcea31405793efd97bc12b71fd03ead9b9c9db9bb52cf4d37fd68270e9393af2bf611ead9dc573c437fc8900cb7593fbfe7d7c0caf85c233e61d5f9d65c24f3fc66bedfbf25eb7273ff8fe9e88ab4c84404e49886d1fa227e582f9dd71432dc1f7754b3c97a28edc1659db2688954c47da17dfe8b431bac3efd15eb549495d863aed966fd27d2eae414160385d12c4ebd3f0000f4983fd790817b92d77d22dedd2698e8edef49aa1ef4033f32e8c386e607cbb7e111a16afefa5e89d41109dde61853d1e9518eff3c553fae8e9fdd91627c7eb4cb7c35f9a5b8d55a4923017f65abccc1db8e2b79a34c41bbbbe87db90205955e919e683028eeb6df7f9975d1de5a560769c8581c80b8a074674726d138f9a928f5ac9b6f647c2f48ee7da92d1b9995556d138a7275115f3a3ad19a4eadadfb5acba3a2e0b18d8e5df9114328e0e85be0009ded0ee5c78fa843e7e033d8e34af863e244fa28adb6c4359995b6af21c91063efe0727ffce23d3b1603854529d7887603006e43fa0026840d092e0dd72e955601d9a50a3087cdeab42449e355368600d30102c03c456da032d9a5338612c9f40de0666cb3985972398dcb6449465800c7b0738d34d04a82641126924d3700a09b83e0ab4e900ca1644acd297612c00d38994eaeaa286d309792d468d23da4a703381f9474840e2fd33d4af9c1499e3a80ebc3d2b154fac4624e71fe090f300003826c0098c0010060	824995435
3	0	1	\\x0b9f010080aaaaaaea3fcf7e39193040e4253500743335554b4848488f4b02644202647a00044018d8414c55d4cd00cccd02ccd401d2c1c1cd76adbb2ed5ddc352df058f034c708e010698600218b80d77fc09a5602f7e8aeb7529eb12b9e28d764e555c3f6edd1dfb7add22ffa10ba34599e6198ffe200f778c4c8937b41dfe71e4e9a340e06de40502af6ba119022feb522816089ccac65cd03f0e77c475be5e961ddba6799e1646ab0562d6ff477b47e1ffe517dfd0a25141069b525636b2d7499ac6ca4165ef8741518ed2b99c9374a48256da0667a5e5c0de27ef13370c819d69ded176776c4c695ace681107a76adb586364a807c71018691fd12251a421fb28eb1c58c6c6d84021fbd424134991cd64887d72ec9477ac9cced651ad72cd2625ab1b08a4e9cc7b418b10920f3e36c16617b8ced21a6e9c769a4865cb1c0367638660d859178db4b276c6eb3c386d5294198f5e20719c12a7e30d6dd73f0422cff38eb6c34941404bed9ea579961a020a021d972dd163ecec4b1abc8c40b46fd400176fbeaf9ff97a99bf56d5dfeb34cf99a98cbc4120546f54caccc3b4a5ea372d8c5432cba7bdad680087175a6e10f8bed085bfbdaf4f2fe6e9c7f18b87116b142dc0c5745c87ea54d6e561ca5e553fa7f3589d0afac761	117708653
\.

COPY countonce.files (id, sha256, size, stored_at, pruned_at, erased_sha256, erased_size) FROM stdin;
1	8628fc9d7aef4e092e94a42d9fe5e451f8b5e624b72e246e17ea236fa8cc2a28	3003	2026-12-31 19:27:41.209302+00	\N	\N	\N
2	3a902e8d565df9b589a6f021599129066d00fe2589ebe44380b0c0a516c436b7	2927	2026-12-31 19:27:43.105217+00	\N	\N	\N
3	4dc7d0b1c0abc411351b17fc7151474019bbecaaa201397d0ca2f6c97ca640d7	244	2026-12-31 19:27:44.065098+00	\N	0587b45bce2d4e937a891e6ce523b0be09b27d18f93126229b4e04e1d0e1cb03	831
\.

COPY countonce.filtered_decisions (source_id, file_id, line, decision_id, text_key, reason) FROM stdin;
\.

COPY countonce.fix_lines (id, source_id, file_id, line, decision_id, event_id, lapsed) FROM stdin;
\.

COPY countonce.groups (source_id, day, channel, currency, orders, amount_cents) FROM stdin;
4	2026-03-02	till	AUD	4	3700
3	2026-03-02	web	AUD	2	3000
\.

COPY countonce.held_events (problem_id, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
\.

COPY countonce.inbox_files (source_id, location, signature, size, modified_at, noticed_at, state, listed_in_sweep, tried_in_sweep, failures, source_version, run_id, problem) FROM stdin;
\.

COPY countonce.inboxes (source_id, paused_at, sweep, sweep_started_at, sweep_ended_at, problem, sweep_asked_at) FROM stdin;
\.

COPY countonce.installation (singleton, id, last_commit_number, has_entries, erasure_key) FROM stdin;
t	c073c477-fa68-44d8-9534-34c572715f81	4	t	5fc1a322-d6fd-40e9-a377-bb5f2a53ac86
\.

COPY countonce.jobs (id, created_at, request, outcome) FROM stdin;
\.

COPY countonce.keys (name, role, sha256, created_at, last_used_at) FROM stdin;
\.

COPY countonce.late_entries (id, run_id, close_id, times, source_id, day, channel, currency, order_id, kind, amount_cents, tax_cents, dimensions, parts) FROM stdin;
\.

COPY countonce.ledger_1 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
\.

COPY countonce.ledger_2 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
\.

COPY countonce.ledger_3 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
5	2	2026-03-02 00:00:00+00	\N	0	1000	3	2026-03-02	completed	P1	P1	web	AUD	\\x46fe4e7e5cd48f66dbed0538fa7a3eaf5a0a7cef91b7213ac4c7756ed7636ba6	{"amounts":{"total":"10"},"columns":{"contact":"0491570156","street":"9 Wattlebird Lane"}}	\N	\N	\N	\N	\N	\N
5	3	2026-03-02 00:00:00+00	\N	0	2000	3	2026-03-02	completed	P2	P2	web	AUD	\\x6f1e75083c8f015c774fc99e9a9fa6b3cd03a55a574dbd23fe10b31f8687a7c9	{"amounts":{"total":"20"},"columns":{"contact":"Bob Stone","street":"1 High St"}}	\N	\N	\N	\N	\N	\N
\.

COPY countonce.ledger_4 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
3	3	2026-03-02 00:00:00+00	\N	0	200	4	2026-03-02	completed	S2	S2	till	AUD	\\xb864481889f3ac83dc575b60e1b43c059cad0440df8ed49013d10722ee7000b6	{"amounts":{"total":"2"},"columns":{"contact":"Zo&euml;  Quillfeather","street":"9 Wattlebird Lane"}}	\N	\N	\N	\N	\N	\N
3	5	2026-03-02 00:00:00+00	\N	0	400	4	2026-03-02	completed	S4	S4	till	AUD	\\x94a49a88822c97a9f9141e6b6e832ac67f3e6e4c2615fde6550e8eccb18299fe	{"amounts":{"total":"4"},"columns":{"contact":"Bob Stone","street":"1 High St"}}	\N	\N	\N	\N	\N	\N
2	2	2026-03-02 00:00:00+00	\N	0	3000	4	2026-03-02	completed	L1	L1	till	AUD	\\x4659fbc45c4c9621499a14e7ec703972b29774de9e3ffd68cf41e1794578d98c	{"amounts":{"total":"30"},"erased":"9251681e533c11f41b9c2ae53d19a29126d95846251ba66e0a1d595502ad4b03"}	\N	\N	\N	\N	\N	\N
3	2	2026-03-02 00:00:00+00	\N	0	100	4	2026-03-02	completed	S1	S1	till	AUD	\\xdacabf8c05f9e0c7349a9f8d7d3ca1a4fa3ae8d6e6186e162f46a51f5e3dd427	{"amounts":{"total":"1"},"erased":"99d898c794f69e5f043e76262aa1f4eec9ef33b93e646c304056382fb623dc0f"}	\N	\N	\N	\N	\N	\N
\.

COPY countonce.ledger_5 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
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
\.

COPY countonce.movements (run_id, commit_number, source_id, day, channel, currency, orders, amount_cents, revised) FROM stdin;
1	1	3	2026-03-02	web	AUD	2	3000	f
2	2	4	2026-03-02	till	AUD	1	3000	f
3	3	4	2026-03-02	till	AUD	3	700	f
\.

COPY countonce.number_ranges (source_id, day, channel, series, digits, first, last, starts_at, ends_at) FROM stdin;
\.

COPY countonce.people (id, created_at, updated_at, name, email, email_verified, image, role) FROM stdin;
\.

COPY countonce.quarantine_problems (id, source_id, hash, event_id, order_id, reason, state, resolved_run_id, batch_id, snapshot_at, day, channel, currency, decision_id, erased_digest) FROM stdin;
1	4	\\x5ee96bd1add3aed865a287615be407da21b22f35ba5f9d2ff15a59b4fc607b0c	S3	S3	invalid_amount	open	\N	18cf6d6f38b9aa7a6922ec8f336932630e70f24902e110d8c2364ee7d32bcfb3	\N	2026-03-02	till	AUD	\N	\N
\.

COPY countonce.quarantine_records (problem_id, batch_id, line, run_id, reason, field, message, original, is_attempt, text_key, fields) FROM stdin;
1	18cf6d6f38b9aa7a6922ec8f336932630e70f24902e110d8c2364ee7d32bcfb3	4	3	invalid_amount	amount	amount "many" is not a number.	S3,2026-03-02,many,?name=Zo%C3%AB+Quillfeather,9 Wattlebird Lane	f	\N	{"status": "completed", "channel": "till", "version": "0", "currency": "AUD", "event_id": "S3", "order_id": "S3", "ordered_at": "2026-03-02T00:00:00Z", "amount_cents": "many"}
\.

COPY countonce.reread_problems (problem_id, settings_md5, hash) FROM stdin;
\.

COPY countonce.rereadings (batch_id, rules, difference) FROM stdin;
\.

COPY countonce.reviews (source_id, commit_number, terms, last_day) FROM stdin;
1	4	1v1;	\N
2	4	2v1;	\N
5	4	5v1;	\N
4	4	4v1;	2026-03-02
3	4	3v2;	2026-03-02
\.

COPY countonce.run_rows (run_id, outcome, page, ledger_run_id, lines, ledger_lines) FROM stdin;
\.

COPY countonce.run_stages (run_id, stage, attempts, started_at, finished_at, progress, last_failure, last_failure_code) FROM stdin;
1	validate	1	2026-12-31 19:27:41.365822+00	2026-12-31 19:27:41.597697+00	\N	\N	\N
1	gate	1	2026-12-31 19:27:41.600913+00	2026-12-31 19:27:41.662262+00	\N	\N	\N
1	commit	1	2026-12-31 19:27:41.666516+00	2026-12-31 19:27:41.887904+00	\N	\N	\N
2	validate	1	2026-12-31 19:27:43.304674+00	2026-12-31 19:27:43.590481+00	\N	\N	\N
2	gate	1	2026-12-31 19:27:43.600269+00	2026-12-31 19:27:43.6764+00	\N	\N	\N
2	commit	1	2026-12-31 19:27:43.677601+00	2026-12-31 19:27:43.938955+00	\N	\N	\N
3	validate	1	2026-12-31 19:27:44.102544+00	2026-12-31 19:27:44.179786+00	\N	\N	\N
3	gate	1	2026-12-31 19:27:44.188803+00	2026-12-31 19:27:44.272641+00	\N	\N	\N
3	commit	1	2026-12-31 19:27:44.278455+00	2026-12-31 19:27:44.439997+00	\N	\N	\N
\.

COPY countonce.runs (id, batch_id, source_id, status, on_conflict, executor, replay, file_name, actor, request_key, note, settlement, undone_by, part_of, started_at, finished_at, commit_number, input_rows, filtered, merged_lines, quarantined, duplicates, accepted, new, ignored, conflicts, tied_revisions, withdrawn, groups_changed, reasons, checks, error, provenance, notes, kind, asked_from, is_gathered) FROM stdin;
3	18cf6d6f38b9aa7a6922ec8f336932630e70f24902e110d8c2364ee7d32bcfb3	4	committed	reject-batch	direct	f	spelled.csv	root	\N	\N	\N	\N	\N	2026-12-31 19:27:44.090577+00	2026-12-31 19:27:44.439997+00	3	4	0	0	1	0	3	3	0	0	0	0	1	{"invalid_amount":1}	[{"name":"rows_accounted_for","expected":4,"actual":4},{"name":"events_in_ledger","expected":3,"actual":3},{"name":"orders_have_winner","expected":3,"actual":3},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"fields": {"amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "till"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC"}, "file_sha256": "4dc7d0b1c0abc411351b17fc7151474019bbecaaa201397d0ca2f6c97ca640d7", "source_version": 1}	[]	load	command line on vm	f
1	d5816bfdf4a9977aa18e4f10963c5528f04803534aab893e50d1554a914a5de6	3	committed	reject-batch	direct	f	phones.xlsx	root	\N	\N	\N	4	\N	2026-12-31 19:27:41.282488+00	2026-12-31 19:27:41.887904+00	1	2	0	0	0	0	2	2	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"fields": {"amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC"}, "file_sha256": "8628fc9d7aef4e092e94a42d9fe5e451f8b5e624b72e246e17ea236fa8cc2a28", "source_version": 1}	[]	load	command line on vm	f
2	9455af112942e585ce0b97621fd710596931512b6b147c224210ecc9fa48726f	4	committed	reject-batch	direct	f	lines.xlsx	root	\N	\N	\N	\N	\N	2026-12-31 19:27:43.223874+00	2026-12-31 19:27:43.938955+00	2	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"fields": {"amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "till"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC"}, "file_sha256": "3a902e8d565df9b589a6f021599129066d00fe2589ebe44380b0c0a516c436b7", "source_version": 1}	[]	load	command line on vm	f
4	\N	3	reloaded	reject-batch	direct	t	reload to version 2	root	\N	\N	\N	\N	\N	2026-12-31 19:27:47.8185+00	2026-12-31 19:27:48.417382+00	4	0	0	0	0	0	0	0	0	0	0	2	0	{}	[]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"fields": {"amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC"}, "file_sha256": null, "source_version": 2}	[]	reload	command line on vm	f
5	d5816bfdf4a9977aa18e4f10963c5528f04803534aab893e50d1554a914a5de6	3	committed	reject-batch	direct	t	phones.xlsx	root	\N	\N	\N	\N	4	2026-12-31 19:27:47.8185+00	2026-12-31 19:27:48.4315+00	4	2	0	0	0	0	2	2	0	0	0	0	0	{}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"fields": {"amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC"}, "file_sha256": "8628fc9d7aef4e092e94a42d9fe5e451f8b5e624b72e246e17ea236fa8cc2a28", "source_version": 2}	[]	load	command line on vm	f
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
1	1	{"reading": {}}	name: default\n	2026-12-31 19:27:36.024299+00
2	1	{"reading": {}}	name: sample\n	2026-12-31 19:27:36.024299+00
3	1	{"reading": {"fields": {"amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC"}}	name: shop\ntime_zone: UTC\nfields: {"order_id":"Receipt","ordered_at":"When","channel":{"value":"web"},"status":{"value":"completed"},"currency":{"value":"AUD"},"amount":"Total"}\n	2026-12-31 19:27:37.623532+00
4	1	{"reading": {"fields": {"amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "till"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC"}}	name: till\ntime_zone: UTC\nfields: {"order_id":"Receipt","ordered_at":"When","channel":{"value":"till"},"status":{"value":"completed"},"currency":{"value":"AUD"},"amount":"Total"}\n	2026-12-31 19:27:38.907636+00
5	1	{"preset": "shopify-json", "reading": {"keep": ["name"], "items": {"tax": {"from": ["tax"]}, "from": "sold_items", "amount": {"from": ["amount"]}, "optional": true, "quantity": "quantity", "dimensions": {"product": {"from": ["title"]}}}, "fields": {"tax": {"from": ["total_tax"], "optional": true}, "amount": {"from": ["total_price"]}, "status": {"map": {"paid": "completed", "unpaid": "placed", "voided": "cancelled", "expired": "cancelled", "pending": "placed", "authorized": "placed", "partially_paid": "placed", "partially_refunded": "completed"}, "from": ["financial_status"], "cancelled_if_set": ["cancelled_at", "test"]}, "channel": {"from": ["source_name"], "default": "unknown"}, "refunds": {"at": {"from": ["at"]}, "tax": {"from": ["tax"]}, "from": "paid_refunds", "amount": {"from": ["amount"]}, "optional": true}, "currency": {"from": ["currency"]}, "order_id": {"from": ["id"]}, "refunded": {"from": ["total_returned"], "optional": true}, "ordered_at": {"from": ["processed_at"]}, "updated_at": {"from": ["updated_at"]}}, "adapter": "shopify-order", "records": ["orders", "order", "data.orders.nodes", "."], "tie_break": "progress"}, "webhook": {"verify": "shopify", "secret_env": ["SHOP_SECRET"]}, "on_conflict": "quarantine-row"}	name: hooked\nextends: shopify-json\nwebhook: { verify: shopify, secret_env: SHOP_SECRET }\n	2026-12-31 19:27:39.943666+00
3	2	{"reading": {"fields": {"amount": {"from": ["Total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Receipt"]}, "ordered_at": {"from": ["When"]}}, "time_zone": "UTC"}}	name: shop\ntime_zone: UTC\nfields: {"order_id":"Receipt","ordered_at":"When","channel":{"value":"web"},"status":{"value":"completed"},"currency":{"value":"AUD"},"amount":"Total"}\n	2026-12-31 19:27:47.8185+00
\.

COPY countonce.sources (id, name, is_sample, version, role) FROM stdin;
1	default	f	1	sales
2	sample	t	1	sales
4	till	f	1	sales
5	hooked	f	1	sales
3	shop	f	2	sales
\.

COPY countonce.stored_entries (source_id, day, channel, currency, order_id, kind, amount_cents, tax_cents, dimensions, parts) FROM stdin;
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
5	1	2026-12-31 19:27:50.064323+00	\N	\\x7b226964223a312c226e616d65223a222331222c22637265617465645f6174223a22323032362d30332d30325431303a30303a30305a222c22757064617465645f6174223a22323032362d30332d30325431303a30303a30305a222c2266696e616e6369616c5f737461747573223a2270616964222c2263757272656e6379223a22415544222c22746f74616c5f7072696365223a223130302e3030222c22736f757263655f6e616d65223a22776562222c22656d61696c223a227a6f652e7175696c6c66656174686572406578616d706c652e636f6d227d
\.

COPY countonce.webhook_tallies (source_id, outcome, deliveries, last_at, detail) FROM stdin;
\.

COPY countonce.withdrawn_events (withdrawn_run_id, run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
4	1	3	2026-03-02 00:00:00+00	\N	0	2000	3	2026-03-02	completed	P2	P2	web	AUD	\\x6f1e75083c8f015c774fc99e9a9fa6b3cd03a55a574dbd23fe10b31f8687a7c9	{"amounts":{"total":"20"},"columns":{"contact":"Bob Stone","street":"1 High St"}}	\N	\N	\N	\N	\N	\N
4	1	2	2026-03-02 00:00:00+00	\N	0	1000	3	2026-03-02	completed	P1	P1	web	AUD	\\x46fe4e7e5cd48f66dbed0538fa7a3eaf5a0a7cef91b7213ac4c7756ed7636ba6	{"amounts":{"total":"10"},"erased":"234e24afb6081cbb9a26eafc41c4ffcf4615e0b5082b36e2750824b5428bf057"}	\N	\N	\N	\N	\N	\N
\.

COPY countonce.withdrawn_records (withdrawn_run_id, problem_id, batch_id, line, run_id, reason, field, message, original, state, note, fixed, text_key, fields) FROM stdin;
\.

COPY countonce.workers (identity, alive_until) FROM stdin;
\.

SELECT pg_catalog.setval('countonce.actions_id_seq', 5, true);

SELECT pg_catalog.setval('countonce.closes_id_seq', 1, false);

SELECT pg_catalog.setval('countonce.decisions_id_seq', 1, false);

SELECT pg_catalog.setval('countonce.files_id_seq', 3, true);

SELECT pg_catalog.setval('countonce.fix_lines_id_seq', 1, false);

SELECT pg_catalog.setval('countonce.late_entries_id_seq', 1, false);

SELECT pg_catalog.setval('countonce.migrations_id_seq', 7, true);

SELECT pg_catalog.setval('countonce.quarantine_problems_id_seq', 1, true);

SELECT pg_catalog.setval('countonce.runs_id_seq', 5, true);

SELECT pg_catalog.setval('countonce.sources_id_seq', 5, true);

SELECT pg_catalog.setval('countonce.stored_findings_id_seq', 1, false);

SELECT pg_catalog.setval('countonce.verifications_id_seq', 1, false);

SELECT pg_catalog.setval('countonce.webhook_batches_id_seq', 1, false);

SELECT pg_catalog.setval('countonce.webhook_bodies_id_seq', 1, true);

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

CREATE INDEX facts_3_day_channel_idx ON countonce.facts_3 USING btree (day, channel);

CREATE INDEX facts_3_day_channel_idx1 ON countonce.facts_3 USING btree (day, channel) WHERE tied;

CREATE UNIQUE INDEX facts_3_order_id_idx ON countonce.facts_3 USING btree (order_id);

CREATE INDEX facts_4_day_channel_idx ON countonce.facts_4 USING btree (day, channel);

CREATE INDEX facts_4_day_channel_idx1 ON countonce.facts_4 USING btree (day, channel) WHERE tied;

CREATE UNIQUE INDEX facts_4_order_id_idx ON countonce.facts_4 USING btree (order_id);

CREATE INDEX files_by_size ON countonce.files USING btree (size);

CREATE INDEX fix_lines_by_decision ON countonce.fix_lines USING btree (decision_id);

CREATE INDEX fix_lines_by_event ON countonce.fix_lines USING btree (event_id);

CREATE INDEX inbox_backlog ON countonce.inbox_files USING btree (source_id, failures, location) WHERE (state <> 'loaded'::text);

CREATE INDEX late_entries_by_close ON countonce.late_entries USING btree (close_id);

CREATE INDEX late_entries_by_day ON countonce.late_entries USING btree (day);

CREATE INDEX late_entries_by_order ON countonce.late_entries USING btree (order_id);

CREATE INDEX late_entry_movements ON countonce.entry_movements USING btree (close_id) WHERE (close_id > 0);

CREATE UNIQUE INDEX ledger_3_event_id_idx ON countonce.ledger_3 USING btree (event_id);

CREATE INDEX ledger_3_hash_idx ON countonce.ledger_3 USING brin (SUBSTRING(hash FROM 1 FOR 4) bytea_bloom_ops (n_distinct_per_range='1000', false_positive_rate='0.002')) WITH (pages_per_range='16');

CREATE INDEX ledger_3_order_id_idx ON countonce.ledger_3 USING btree (order_id);

CREATE INDEX ledger_3_run_id_line_idx ON countonce.ledger_3 USING btree (run_id, line);

CREATE UNIQUE INDEX ledger_4_event_id_idx ON countonce.ledger_4 USING btree (event_id);

CREATE INDEX ledger_4_hash_idx ON countonce.ledger_4 USING brin (SUBSTRING(hash FROM 1 FOR 4) bytea_bloom_ops (n_distinct_per_range='1000', false_positive_rate='0.002')) WITH (pages_per_range='16');

CREATE INDEX ledger_4_order_id_idx ON countonce.ledger_4 USING btree (order_id);

CREATE INDEX ledger_4_run_id_line_idx ON countonce.ledger_4 USING btree (run_id, line);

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
