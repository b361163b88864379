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
1	2026-12-31 22:24:49.527153+00	root	3	added the source	command line	\N
2	2026-12-31 22:24:49.964453+00	root	4	added the source	command line	\N
3	2026-12-31 22:24:50.358744+00	root	5	added the source	command line	\N
4	2026-12-31 22:24:53.273435+00	root	\N	closed 2026-01-15	command line	Signed
5	2026-12-31 22:24:55.694688+00	root	\N	closed 2026-01	command line	Signed
6	2026-12-31 22:24:56.093965+00	root	3	reverted tills-4.csv (run 8)	command line	\N
7	2026-12-31 22:24:57.764941+00	root	\N	reopened 2026-01	command line	Early
8	2026-12-31 22:24:59.275501+00	root	\N	closed 2026-01	command line	Signed
9	2026-12-31 22:24:59.879645+00	root	3	reloaded the source as version 2 (run 12)	command line	\N
10	2026-12-31 22:25:01.008851+00	root	\N	closed 2026-02	command line	Signed
11	2026-12-31 22:25:01.665748+00	root	4	reloaded the source as version 2 (run 17)	command line	\N
\.

COPY countonce.alerts (id, subject, source_id, kind, run_id, details, created_at, dispatched_at, sent_at, last_failure, retry_at) FROM stdin;
f63e36ed-1d4f-4844-8e05-bc52d9e842bb	quarantine 2877b556a238eff5791dbbde4af73b87fee1bab2d27e7847b55cfcb7a968f4ab	3	quarantine	4	{"batch_id": "2877b556a238eff5791dbbde4af73b87fee1bab2d27e7847b55cfcb7a968f4ab", "conflicts": 0, "file_name": "tills-2.csv", "input_rows": 4, "quarantined": 1, "max_quarantine_rate": "5%"}	2026-12-31 22:24:52.745901+00	\N	\N	\N	\N
e7025971-3d5e-4397-b375-38a53cdb2aa1	quarantine ca3c9e1b402ce1e2f05c0f6c0258fdb59fd3a45f78e9c47437fadf38e8065af6	3	quarantine	10	{"batch_id": "ca3c9e1b402ce1e2f05c0f6c0258fdb59fd3a45f78e9c47437fadf38e8065af6", "conflicts": 0, "file_name": "tills-5.csv", "input_rows": 4, "quarantined": 1, "max_quarantine_rate": "5%"}	2026-12-31 22:24:57.328818+00	\N	\N	\N	\N
\.

COPY countonce.batches (id, source_id, source_version, settings, snapshot_at, file_id, file_name, received_at, has_fixes, is_gathered) FROM stdin;
a1d48c8cc01a37618384e6ae37993d2c59bfa4524ace77295c4ae2ba1bd4cc24	3	1	{"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}	\N	1	tills-1.csv	2026-12-31 22:24:50.724184+00	f	f
da49a7366b9dc1703e0ca0403a126f327a0b55fe77f83be028f85e2c779a5918	4	1	{"items": {"from": "items", "amount": {"from": ["total"]}, "quantity": "count", "dimensions": {"category": {"from": ["category"]}}}, "fields": {"amount": {"from": ["total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "refunds": {"at": {"from": ["at"]}, "from": "refunds", "amount": {"from": ["total"]}}, "currency": {"value": "AUD"}, "order_id": {"from": ["id"]}, "ordered_at": {"from": ["at"]}, "updated_at": {"from": ["updated"]}}, "time_zone": "UTC"}	\N	2	web-1.json	2026-12-31 22:24:51.353854+00	f	f
d088128740bfe63bea0054c0d22541c4b9caac48bac61f30ca4e2cf9376320b5	5	1	{"fields": {"amount": {"from": ["Paid"]}, "status": {"value": "completed"}, "channel": {"value": "till"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Id"]}, "ordered_at": {"from": ["Day"]}}, "time_zone": "UTC"}	\N	3	cards-1.csv	2026-12-31 22:24:52.003635+00	f	f
2877b556a238eff5791dbbde4af73b87fee1bab2d27e7847b55cfcb7a968f4ab	3	1	{"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}	\N	4	tills-2.csv	2026-12-31 22:24:52.555338+00	f	f
dd3019103e93b7ada3e8b660e2d276ff91bedc3657e3a5e47cd750e4d95ffad1	3	1	{"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}	\N	5	tills-3.csv	2026-12-31 22:24:53.694523+00	f	f
b774a502f4d617225e1c4a7af58d9853a7e6dc3e4ec9e6cac3f9ccec64a13ef4	3	1	{"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}	\N	6	tills-4.csv	2026-12-31 22:24:54.5421+00	f	f
3d07a1152b28bee1ef767e7f1914e2dddaaeb46ad719f723c8e3a277130b36b2	5	1	{"fields": {"amount": {"from": ["Paid"]}, "status": {"value": "completed"}, "channel": {"value": "till"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Id"]}, "ordered_at": {"from": ["Day"]}}, "time_zone": "UTC"}	\N	7	cards-2.csv	2026-12-31 22:24:55.105548+00	f	f
f1c381bb4d203e8a7cd095bb2af89dc1138ce9764a9989d69f08a01e7253f912	4	1	{"items": {"from": "items", "amount": {"from": ["total"]}, "quantity": "count", "dimensions": {"category": {"from": ["category"]}}}, "fields": {"amount": {"from": ["total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "refunds": {"at": {"from": ["at"]}, "from": "refunds", "amount": {"from": ["total"]}}, "currency": {"value": "AUD"}, "order_id": {"from": ["id"]}, "ordered_at": {"from": ["at"]}, "updated_at": {"from": ["updated"]}}, "time_zone": "UTC"}	\N	8	web-2.json	2026-12-31 22:24:56.563814+00	f	f
ca3c9e1b402ce1e2f05c0f6c0258fdb59fd3a45f78e9c47437fadf38e8065af6	3	1	{"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}	\N	9	tills-5.csv	2026-12-31 22:24:57.142172+00	f	f
8fc7cc810f1f304054e13ab57d4978b83e7304f367ef0bbf78d4a0cbed860168	3	2	{"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "day_zone": "Australia/Sydney", "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}	\N	1	tills-1.csv	2026-12-31 22:24:50.724184+00	f	f
0ea2d74594fda1fc8eb5ab461b89061d6b00111eb037932c522ad9a233361bb0	3	2	{"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "day_zone": "Australia/Sydney", "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}	\N	4	tills-2.csv	2026-12-31 22:24:52.555338+00	f	f
ff4e26a749cc10a93d487ff8e838cda3537d4a1d64ff2050f4e83a2706a76b2b	3	2	{"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "day_zone": "Australia/Sydney", "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}	\N	5	tills-3.csv	2026-12-31 22:24:53.694523+00	f	f
784097789dc5c023e03f8475e69625d14bc05a0ae7c62437dc82f7c9a80a5066	3	2	{"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "day_zone": "Australia/Sydney", "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}	\N	9	tills-5.csv	2026-12-31 22:24:57.142172+00	f	f
d6e0296c0bbd08d49c79bae500cc42e9302c31359897ab208016f3536ba782df	4	2	{"items": {"from": "items", "amount": {"from": ["total"]}, "quantity": "count", "dimensions": {"category": {"from": ["category"]}}}, "fields": {"tax": {"from": ["tax"]}, "amount": {"from": ["total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "refunds": {"at": {"from": ["at"]}, "from": "refunds", "amount": {"from": ["total"]}}, "currency": {"value": "AUD"}, "order_id": {"from": ["id"]}, "ordered_at": {"from": ["at"]}, "updated_at": {"from": ["updated"]}}, "time_zone": "UTC"}	\N	2	web-1.json	2026-12-31 22:24:51.353854+00	f	f
894cfed407360454f62f82a535565da8e0e7473bd284a5f3344672df1c93fdfc	4	2	{"items": {"from": "items", "amount": {"from": ["total"]}, "quantity": "count", "dimensions": {"category": {"from": ["category"]}}}, "fields": {"tax": {"from": ["tax"]}, "amount": {"from": ["total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "refunds": {"at": {"from": ["at"]}, "from": "refunds", "amount": {"from": ["total"]}}, "currency": {"value": "AUD"}, "order_id": {"from": ["id"]}, "ordered_at": {"from": ["at"]}, "updated_at": {"from": ["updated"]}}, "time_zone": "UTC"}	\N	8	web-2.json	2026-12-31 22:24:56.563814+00	f	f
1906e5521192d4332e9601056972ed9aa11b6ddfd53cb835390d06d379e996d4	3	2	{"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "day_zone": "Australia/Sydney", "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}	\N	10	tills-6.csv	2026-12-31 22:25:02.717185+00	f	f
\.

COPY countonce.closes (id, of_sample, through, commit_number, actor, at, note, seal, reopened_commit_number, reopened_by, reopened_at, reopened_note) FROM stdin;
1	f	2026-01-15	5	root	2026-12-31 22:24:53.314637+00	Signed	AUD 4 20100 200, EUR 1 700 0	\N	\N	\N	\N
2	f	2026-01-31	9	root	2026-12-31 22:24:55.72779+00	Signed	AUD 11 147760 10780, EUR 1 700 0	13	root	2026-12-31 22:24:57.786794+00	Early
3	f	2026-01-31	15	root	2026-12-31 22:24:59.340134+00	Signed	AUD 10 47980 1800, EUR 1 700 0	\N	\N	\N	\N
4	f	2026-02-28	17	root	2026-12-31 22:25:01.058551+00	Signed	AUD 13 51150 1270, EUR 1 700 0	\N	\N	\N	\N
\.

COPY countonce.conflicts (run_id, line, event_id, payload, valid, standing_run_id, standing_line, standing_payload) FROM stdin;
\.

COPY countonce.decisions (id, source_id, kind, hash, event_id, reason, actor, at, note, run_id) FROM stdin;
\.

COPY countonce.dismissed_runs (run_id, at, actor, note) FROM stdin;
\.

COPY countonce.entry_movements (run_id, "position", close_id, source_id, day, channel, currency, kind, orders, amount_cents, tax_cents, part_dimensions, part_differs_in, part_orders, part_amounts, part_taxes) FROM stdin;
1	1	0	3	2026-01-20	till	AUD	sale	1	5830	530	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Manly\\"}","{\\"category\\":\\"\\",\\"store\\":\\"Manly\\"}"}	{category,NULL}	{1,1}	{5500,330}	{500,30}
1	2	0	3	2026-01-05	till	AUD	sale	1	3300	300	{"{\\"category\\":\\"Toys\\",\\"store\\":\\"Bondi\\"}","{\\"category\\":\\"Food\\",\\"store\\":\\"Bondi\\"}"}	{category,NULL}	{1,1}	{2200,1100}	{200,100}
1	3	0	3	2026-01-14	till	AUD	sale	1	990	90	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Bondi\\"}"}	{NULL}	{1}	{990}	{90}
1	4	0	3	2026-01-31	till	AUD	sale	1	11000	1000	{"{\\"category\\":\\"Toys\\",\\"store\\":\\"Bondi\\"}"}	{NULL}	{1}	{11000}	{1000}
1	5	0	3	2026-01-05	till	AUD	sale	1	4000	\N	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Manly\\"}"}	{NULL}	{1}	{4000}	{NULL}
1	6	0	3	2026-01-20	till	AUD	refund	0	-550	-50	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Bondi\\"}"}	{NULL}	{0}	{-550}	{-50}
1	7	0	3	2026-01-14	kiosk	EUR	sale	1	700	0	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Bondi\\"}"}	{NULL}	{1}	{700}	{0}
2	1	0	4	2026-01-20	web	AUD	sale	1	4400	\N	{"{\\"category\\":\\"Toys\\"}"}	{NULL}	{1}	{4400}	{NULL}
2	2	0	4	2026-01-05	web	AUD	sale	1	6600	\N	{"{\\"category\\":\\"\\"}","{\\"category\\":\\"Food\\"}","{\\"category\\":\\"Toys\\"}"}	{NULL,category,category}	{1,1,1}	{1100,2200,3300}	{NULL,NULL,NULL}
3	1	0	5	2026-01-05	till	AUD	sale	1	7300	\N	\N	\N	\N	\N	\N
3	2	0	5	2026-01-20	till	AUD	sale	1	5280	\N	\N	\N	\N	\N	\N
4	1	0	3	2026-01-14	till	AUD	refund	0	-1100	-100	{"{\\"category\\":\\"Toys\\",\\"store\\":\\"Bondi\\"}"}	{NULL}	{0}	{-1100}	{-100}
4	2	0	3	2026-01-14	till	AUD	sale	-1	-990	-90	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Bondi\\"}"}	{NULL}	{-1}	{-990}	{-90}
5	1	0	3	2026-02-03	till	AUD	refund	0	-5830	-530	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Manly\\"}","{\\"category\\":\\"\\",\\"store\\":\\"Manly\\"}"}	{NULL,NULL}	{0,0}	{-5500,-330}	{-500,-30}
5	2	1	3	2026-01-05	till	AUD	sale	0	500	\N	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Manly\\"}"}	{NULL}	{0}	{500}	{NULL}
5	3	1	3	2026-01-05	till	AUD	sale	1	1100	100	{"{\\"category\\":\\"Toys\\",\\"store\\":\\"Manly\\"}","{\\"category\\":\\"Food\\",\\"store\\":\\"Manly\\"}"}	{category,NULL}	{1,1}	{660,440}	{60,40}
6	1	0	3	2026-01-20	till	AUD	sale	1	99000	9000	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Noosa\\"}"}	{NULL}	{1}	{99000}	{9000}
6	2	0	3	2026-02-03	till	AUD	sale	1	7700	700	{"{\\"category\\":\\"Toys\\",\\"store\\":\\"Noosa\\"}"}	{NULL}	{1}	{7700}	{700}
7	1	0	5	2026-02-16	till	AUD	sale	1	1000	\N	\N	\N	\N	\N	\N
7	2	1	5	2026-01-05	till	AUD	sale	1	1100	\N	\N	\N	\N	\N	\N
8	1	0	3	2026-02-03	till	AUD	sale	-1	-7700	-700	{"{\\"category\\":\\"Toys\\",\\"store\\":\\"Noosa\\"}"}	{NULL}	{-1}	{-7700}	{-700}
8	2	2	3	2026-01-20	till	AUD	sale	-1	-99000	-9000	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Noosa\\"}"}	{NULL}	{-1}	{-99000}	{-9000}
9	1	2	4	2026-01-14	web	AUD	refund	0	-1000	\N	{"{\\"category\\":\\"\\"}"}	{NULL}	{0}	{-1000}	{NULL}
9	2	0	4	2026-02-16	web	AUD	refund	0	-4400	\N	{"{\\"category\\":\\"Toys\\"}"}	{NULL}	{0}	{-4400}	{NULL}
9	3	0	4	2026-02-03	web	AUD	refund	0	-700	\N	{"{\\"category\\":\\"\\"}"}	{NULL}	{0}	{-700}	{NULL}
9	4	0	4	2026-02-16	web	AUD	sale	1	12100	\N	{"{\\"category\\":\\"Food\\"}"}	{NULL}	{1}	{12100}	{NULL}
10	1	2	3	2026-01-05	till	AUD	sale	0	220	20	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Bondi\\"}","{\\"category\\":\\"Toys\\",\\"store\\":\\"Manly\\"}","{\\"category\\":\\"Toys\\",\\"store\\":\\"Bondi\\"}","{\\"category\\":\\"Food\\",\\"store\\":\\"Manly\\"}"}	{NULL,category,category,NULL}	{1,-1,1,-1}	{440,-660,880,-440}	{40,-60,80,-40}
10	2	0	3	2026-02-16	till	AUD	sale	1	1300	\N	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Manly\\"}"}	{NULL}	{1}	{1300}	{NULL}
10	3	0	3	2026-02-16	till	AUD	refund	0	-300	\N	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Manly\\"}"}	{NULL}	{0}	{-300}	{NULL}
12	1	0	3	2026-02-01	till	AUD	sale	1	11000	1000	{"{\\"category\\":\\"Toys\\",\\"store\\":\\"Bondi\\"}"}	{NULL}	{1}	{11000}	{1000}
12	2	3	3	2026-01-31	till	AUD	sale	-1	-11000	-1000	{"{\\"category\\":\\"Toys\\",\\"store\\":\\"Bondi\\"}"}	{NULL}	{-1}	{-11000}	{-1000}
17	1	4	4	2026-01-05	web	AUD	sale	-1	-6600	\N	{"{\\"category\\":\\"Food\\"}","{\\"category\\":\\"Toys\\"}","{\\"category\\":\\"\\"}"}	{category,category,NULL}	{-1,-1,-1}	{-2200,-3300,-1100}	{NULL,NULL,NULL}
17	2	4	4	2026-02-16	web	AUD	sale	-1	-12100	\N	{"{\\"category\\":\\"Food\\"}"}	{NULL}	{-1}	{-12100}	{NULL}
17	3	4	4	2026-02-16	web	AUD	refund	0	-4400	-400	{"{\\"category\\":\\"Toys\\"}","{\\"category\\":\\"\\"}"}	{NULL,NULL}	{0,0}	{-4400,0}	{0,-400}
17	4	4	4	2026-02-03	web	AUD	refund	0	-700	-64	{"{\\"category\\":\\"\\"}"}	{NULL}	{0}	{-700}	{-64}
17	5	4	4	2026-02-16	web	AUD	refund	0	4400	\N	{"{\\"category\\":\\"Toys\\"}"}	{NULL}	{0}	{4400}	{NULL}
17	6	4	4	2026-02-03	web	AUD	refund	0	700	\N	{"{\\"category\\":\\"\\"}"}	{NULL}	{0}	{700}	{NULL}
17	7	4	4	2026-01-20	web	AUD	sale	-1	-4400	\N	{"{\\"category\\":\\"Toys\\"}"}	{NULL}	{-1}	{-4400}	{NULL}
17	8	4	4	2026-01-14	web	AUD	refund	0	-1000	-91	{"{\\"category\\":\\"\\"}"}	{NULL}	{0}	{-1000}	{-91}
17	9	4	4	2026-01-05	web	AUD	sale	1	6600	600	{"{\\"category\\":\\"Food\\"}","{\\"category\\":\\"\\"}","{\\"category\\":\\"Toys\\"}"}	{category,NULL,category}	{1,1,1}	{2200,1100,3300}	{0,600,0}
17	10	4	4	2026-01-14	web	AUD	refund	0	1000	\N	{"{\\"category\\":\\"\\"}"}	{NULL}	{0}	{1000}	{NULL}
17	11	4	4	2026-01-20	web	AUD	sale	1	4400	400	{"{\\"category\\":\\"\\"}","{\\"category\\":\\"Toys\\"}"}	{NULL,category}	{1,1}	{0,4400}	{400,0}
17	12	4	4	2026-02-16	web	AUD	sale	1	12100	1100	{"{\\"category\\":\\"\\"}","{\\"category\\":\\"Food\\"}"}	{NULL,category}	{1,1}	{0,12100}	{1100,0}
20	1	4	3	2026-02-16	kiosk	AUD	sale	1	1650	150	{"{\\"category\\":\\"Toys\\",\\"store\\":\\"Bondi\\"}"}	{NULL}	{1}	{1650}	{150}
20	2	4	3	2026-01-05	till	AUD	sale	-1	-4500	\N	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Manly\\"}"}	{NULL}	{-1}	{-4500}	{NULL}
20	3	0	3	2026-03-02	till	AUD	refund	0	-2000	-182	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Manly\\"}"}	{NULL}	{0}	{-2000}	{-182}
20	4	4	3	2026-01-05	till	AUD	sale	1	4500	409	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Manly\\"}"}	{NULL}	{1}	{4500}	{409}
20	5	0	3	2026-03-02	till	AUD	sale	1	220	20	{"{\\"category\\":\\"Food\\",\\"store\\":\\"Bondi\\"}"}	{NULL}	{1}	{220}	{20}
\.

COPY countonce.erased_values (hmac, length, hint, erased_at) FROM stdin;
\.

COPY countonce.facts_1 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
\.

COPY countonce.facts_2 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
\.

COPY countonce.facts_3 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
2026-01-14 02:00:00+00	2026-01-14 02:00:00+00	0	700	3	2026-01-14	completed	3@2026-01-14T02:00:00Z	3	kiosk	EUR	f	0	\N	{"category":"Food","store":"Bondi"}	\N	\N	\N	f
2026-01-31 20:00:00+00	2026-01-31 20:00:00+00	0	11000	3	2026-02-01	completed	5@2026-01-31T20:00:00Z	5	till	AUD	f	1000	\N	{"category":"Toys","store":"Bondi"}	\N	\N	\N	f
2026-01-20 04:00:00+00	2026-01-20 04:00:00+00	0	-550	3	2026-01-20	completed	6@2026-01-20T04:00:00Z	6	till	AUD	f	-50	\N	{"category":"Food","store":"Bondi"}	\N	\N	\N	t
2026-01-05 02:00:00+00	2026-01-14 02:00:00+00	0	2200	3	2026-01-05	completed	1@2026-01-14T02:00:00Z	1	till	AUD	f	300	[{"amount_cents":"1100","parts":[{"amount_cents":"1100","dimensions":{"category":"Toys","store":"Bondi"},"tax_cents":"100"}],"tax_cents":"100"}]	{"category":"","store":"Bondi"}	[{"amount_cents":"1100","dimensions":{"category":"Food","store":"Bondi"},"tax_cents":"100"},{"amount_cents":"2200","differs_in":"category","dimensions":{"category":"Toys","store":"Bondi"},"tax_cents":"200"}]	\N	\N	t
2026-01-14 05:00:00+00	2026-01-14 06:00:00+00	0	990	3	2026-01-14	cancelled	7@2026-01-14T06:00:00Z	7	till	AUD	f	90	\N	{"category":"Food","store":"Bondi"}	\N	\N	\N	f
2026-01-20 02:00:00+00	2026-02-03 02:00:00+00	0	5830	3	2026-01-20	refunded	4@2026-02-03T02:00:00Z	4	till	AUD	f	530	\N	{"category":"","store":"Manly"}	[{"amount_cents":"330","dimensions":{"category":"","store":"Manly"},"tax_cents":"30"},{"amount_cents":"5500","differs_in":"category","dimensions":{"category":"Food","store":"Manly"},"tax_cents":"500"}]	\N	\N	t
2026-02-16 02:00:00+00	2026-02-16 02:00:00+00	0	1000	3	2026-02-16	completed	11@2026-02-16T02:00:00Z	11	till	AUD	f	\N	[{"amount_cents":"300"}]	{"category":"Food","store":"Manly"}	\N	\N	\N	t
2026-01-05 04:00:00+00	2026-02-04 04:00:00+00	0	1320	3	2026-01-05	completed	8@2026-02-04T04:00:00Z	8	till	AUD	f	120	\N	{"category":"","store":"Bondi"}	[{"amount_cents":"440","dimensions":{"category":"Food","store":"Bondi"},"tax_cents":"40"},{"amount_cents":"880","differs_in":"category","dimensions":{"category":"Toys","store":"Bondi"},"tax_cents":"80"}]	\N	\N	f
2026-02-16 03:00:00+00	2026-02-16 03:00:00+00	0	1650	3	2026-02-16	completed	12@2026-02-16T03:00:00Z	12	kiosk	AUD	f	150	\N	{"category":"Toys","store":"Bondi"}	\N	\N	\N	f
2026-03-02 03:00:00+00	2026-03-02 03:00:00+00	0	220	3	2026-03-02	completed	13@2026-03-02T03:00:00Z	13	till	AUD	f	20	\N	{"category":"Food","store":"Bondi"}	\N	\N	\N	f
2026-01-05 03:00:00+00	2026-03-02 03:00:00+00	0	2500	3	2026-01-05	completed	2@2026-03-02T03:00:00Z	2	till	AUD	f	409	[{"amount_cents":"2000"}]	{"category":"Food","store":"Manly"}	\N	\N	\N	t
\.

COPY countonce.facts_4 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
2026-01-05 00:00:00+00	2026-02-03 00:00:00+00	0	4900	4	2026-01-05	completed	A@2026-02-03T00:00:00Z	A	web	AUD	f	600	[{"amount_cents":"1000","at":"2026-01-14T00:00:00Z"},{"amount_cents":"700","at":"2026-02-03T00:00:00Z"}]	{"category":""}	[{"amount_cents":"1100","dimensions":{"category":""},"tax_cents":"600"},{"amount_cents":"2200","differs_in":"category","dimensions":{"category":"Food"},"quantity":"2","tax_cents":"0"},{"amount_cents":"3300","differs_in":"category","dimensions":{"category":"Toys"},"quantity":"1","tax_cents":"0"}]	\N	\N	t
2026-01-20 00:00:00+00	2026-02-16 00:00:00+00	0	0	4	2026-01-20	completed	B@2026-02-16T00:00:00Z	B	web	AUD	f	400	[{"amount_cents":"4400","at":"2026-02-16T00:00:00Z"}]	{"category":""}	[{"amount_cents":"0","dimensions":{"category":""},"tax_cents":"400"},{"amount_cents":"4400","differs_in":"category","dimensions":{"category":"Toys"},"quantity":"1","tax_cents":"0"}]	\N	\N	t
2026-02-16 00:00:00+00	2026-02-16 00:00:00+00	0	12100	4	2026-02-16	completed	C@2026-02-16T00:00:00Z	C	web	AUD	f	1100	\N	{"category":""}	[{"amount_cents":"0","dimensions":{"category":""},"tax_cents":"1100"},{"amount_cents":"12100","differs_in":"category","dimensions":{"category":"Food"},"quantity":"11","tax_cents":"0"}]	\N	\N	f
\.

COPY countonce.facts_5 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied, tax_cents, refunds, dimensions, parts, reference, sequence, has_refunds) FROM stdin;
2026-01-05 00:00:00+00	\N	0	7300	5	2026-01-05	completed	a	a	till	AUD	f	\N	\N	\N	\N	\N	\N	f
2026-01-20 00:00:00+00	\N	0	5280	5	2026-01-20	completed	b	b	till	AUD	f	\N	\N	\N	\N	\N	\N	f
2026-01-05 00:00:00+00	\N	0	1100	5	2026-01-05	completed	c	c	till	AUD	f	\N	\N	\N	\N	\N	\N	f
2026-02-16 00:00:00+00	\N	0	1000	5	2026-02-16	completed	d	d	till	AUD	f	\N	\N	\N	\N	\N	\N	f
\.

COPY countonce.file_chunks (file_id, "position", first_line, packed, crc32) FROM stdin;
1	0	1	\\x8b74010080aaaaaaeaffae9793c19dcd8055cdd41dcc6f111611b7b8989b419c154cc5c30d5c43d5c05c1c20cc661bba316b85df6f5fbbefe422f1a39148b44742b4454175abd0a462ecf05f8cb2c8ba297eee92316f31a8440cf790b3245c35a86078edbbe4e5c055cb2e1882ca6fd90f4c4543c214fe31caed95a34463e1e84e356d4d5fd15d48383aa92a5d53c252feb624f7d1b7b7f903ef25c7155fa544580b0b860daba7723ce11c1c681c122d8d29a1ad9af11d723ad8734780a6cde265bb6a3a65321e6b793ec63bd6e73c22f219044d17c6ee8836092dd5fb780f1f3630a36d5a8287cd8dafc5d1daca1161125aab79fddc7cf0c25ac21234a7383e074207dd4b60121ad73197e055fbc613354fb468ce991cb6abe81126a19994b7141689d8285df64d4fb0e9099a01	-575191513
2	0	1	\\x8b9b000080aaaaaaeaff74e7b318809a98ba1ee4e67ef0c3c96f067a103055773000731307335100373030dd9c707ccd4773bb088b0bd194cde9f1250adb449e437331339e980b047710d421e0c0a90b7d176e20b45f51afa53266dd5c17484a04d73f241166afdf1d329e98d4ebc7b60382a759c1443fcc84c9daea10bee8f8ac971d3b9bc380befa2b13b6fa6e6bf920c85b09673c30c8012faa74668c2c44fc46e54ed2b957411e	-336293681
3	0	1	\\x0b178049642c4461792c506169640a612c323032362d30312d30352c37330a622c323032362d30312d32302c35322e38300a03	445305853
4	0	1	\\x8bbb000080aaaaaaeaffae9793c39dcd41447c35bfb99bbbc3dddc0cfcac602aee6e60ea2a0666ea006e66bb75bb956a25a9478f8f0186038d6d18661863837186c3f28b5a3bedc78ce74713da31f8ac01d5c7a7a4118fecb3a2fa4d93a66ec123dba4a87cd6b74d0b1acb3ea2f17fd4fafaa5a0c13184645f1017b45b919c88202461226f6994fb18d1d9778c7a4f5ecfed15174ba1c7dd2c80190c725c36e8d2d83243040266b769330a69294cf7d0db3cfc55d6adad55fe0802b94399cd39d891631ff6b2f3a9d31875c3725d12685d12c80d	-1203972691
5	0	1	\\x0be1000080aaaaaaeaff6e9793c39dcd805dd4d4c0c16f0ee6e037bfb89b839f154cc5170075550375710037cbddd7af94bfad2df5e8f0001fc330b0541f30c3604e46c81fe1aa5f5c74d6f762b8bf34e3b6c4601a31be42ce9a70b5608af157abe679c5d54a558cc1f459ea8aa9584898c21f177dfc72d4d8ec2094a1e5b6a5dfb0df93108a6c227ba784b97c96a4f3e4ed703be21c725a712a25a2ef7a82215d6c3ca6b27e31740332031bd9cfc261282215b65ff7e601367d5759c20d85ead2d249857509ab7e260367b6ee3d7cd7b818ae73043b47b019	-2134419889
6	0	1	\\x0b71000080aaaaaaeaff6e9793c39d0d404c1ddc0dd46f0ee6e0473fd8027e165015773300751503353100379d1cc4525b0ec7039e30c6135e3036805b20f8452f4196d5f09e25635a239b447433e72c0983b109babd14c9e1c0605a041d9b7cb51c18d53861e43f7af9ec394aac3c1cb96b4d4dede844971b111c391c395b5242d0df9ac424e23e3df052dd184fd508ef099e405543bf92abe95cbf08fb2deca8c786b6450baa06	-1445314612
7	0	1	\\x8b158049642c4461792c506169640a632c323032362d30312d30352c31310a642c323032362d30322d31362c31300a03	-1118094970
8	0	1	\\x0b0e010080aaaaaaeaff74e7b318808a98ba3a80dcdc1dc00f27bf19e841c154cdc100dc4d1dccc400dcc0402db731195f33fab9c970172f7e24453ccdc168894661eae439b4752c7e339c98331437109241214e42e7b8731710f65f4e56f255f9433ad78360d5d2071a02c1d21f1a08b395ef061d4e8cc9cabbae0714cf5a73c5de440863dd17834aa3335c8d573d368c7d4f79e216096b99f6254f58903c2bb22f1ad9bd9be688f08d6b8b99d4f6c59d0d8ac323078cde93e1f1c51a7ba5ef7b7b0d396716c583554f5f7cca493458d8349359d517dfd24a87ab928dd8e2	-126037228
9	0	1	\\x0bbd000080aaaaaaeaff6e9793c19dd540544ddd40c16feee6ee37bf989b819f154cc5dd0d405dc5c0421c200cfe6db7bb5deafb947ad2c787130c03c10431d81873ec70487f1b78e665553c3f5c30ad292a27f49f580a673c342aa3ff6d1b9779c7436563f451f92ddb8e5134668cf11f03bf7e2571aa021cb9ce903574a8c91f89e0c875869c215f933f1241979c31cb77cdac9c709a2e384b490b6e2209bef1046a3c81aa509c748db2ff2134815883aa2de6e90cb53539aa0f32adffa4afd34021a015581b1bd80eddd21a93b7d374c13d96bce32692605ba0ad06	-1310900734
10	0	1	\\x0b9d000080aaaaaaeaff6e9793c39dd58055cccd00c26f111610b7b8b89b439c154c25dc0d5c43c5c05c1c20cc9657174b1beb068f0186093e63800962b031d6d8e110773bebaccbeaf8b96bc575cdc93563bca75ab5e0e2c915e36bdbb4ce3b2e6e9b624cae37db764ce6a9604aff38ebefab66cd8d402843600cec0fec4e24843204768172607722e14b2998ed6f2dea9af17efdc477aa65c79759c6b1c7b1e51b844d14a3a58438cc33acc762cf87f21c7c58cd0b26db9f8843db13f148b2899dd4b808d2ac0ce189d7ef7c89adb442b01582cd	1068743033
\.

COPY countonce.files (id, sha256, size, stored_at, pruned_at, erased_sha256, erased_size) FROM stdin;
1	58bf4a41a0431dc1db9056bfb57185350ba828df59c2851dfb2541e9d1b2984c	746	2026-12-31 22:24:50.724184+00	\N	\N	\N
2	ee8a4c0d764ba4a457da9b99b37b49464adca5217a47ba8706e6f85846e0639b	312	2026-12-31 22:24:51.353854+00	\N	\N	\N
3	4ef6b23c3c62a8e371f1d387266ac117003496a33bcbff7df092c3e86a16cc07	47	2026-12-31 22:24:52.003635+00	\N	\N	\N
5	d909856ee1d1ed9349d394ef77b15ea043d38f6b840627742ef528643b470b8d	451	2026-12-31 22:24:53.694523+00	\N	\N	\N
6	9cda8080c8ecb4d7563b1d15db5bcfd168994296d613442f2f6cdcfb8e37dd3e	227	2026-12-31 22:24:54.5421+00	\N	\N	\N
7	27ce1f2285722046e21b78d0ef54f120ffb69d1a2aef60842ee0858be2ff3c56	44	2026-12-31 22:24:55.105548+00	\N	\N	\N
8	91884c1518c2d89c9dfbbf8547b6ac1db0873299cec922e4ecdd0d360c2a052c	541	2026-12-31 22:24:56.563814+00	\N	\N	\N
9	3e559d59978038ea37f57fad1dbc2445e25ca470ee31c00185018952d6ba1f3a	379	2026-12-31 22:24:57.142172+00	\N	\N	\N
4	244bec1c068a5434c5ead7af9de30ccd9e6583b2a5b854d14e9f0a2d0a3a1ccd	376	2026-12-31 22:24:58.181985+00	\N	\N	\N
10	d9e92000c32864e9ebb7edabb4f1b4ab00b053af7a95248d2c3720203a4d352d	315	2026-12-31 22:25:02.717185+00	\N	\N	\N
\.

COPY countonce.filtered_decisions (source_id, file_id, line, decision_id, text_key, reason) FROM stdin;
\.

COPY countonce.fix_lines (id, source_id, file_id, line, decision_id, event_id, lapsed) FROM stdin;
\.

COPY countonce.groups (source_id, day, channel, currency, orders, amount_cents) FROM stdin;
5	2026-01-20	till	AUD	1	5280
5	2026-02-16	till	AUD	1	1000
5	2026-01-05	till	AUD	2	8400
3	2026-02-01	till	AUD	1	11000
3	2026-01-14	kiosk	EUR	1	700
3	2026-01-20	till	AUD	1	-550
3	2026-02-16	till	AUD	1	1000
4	2026-02-16	web	AUD	1	12100
4	2026-01-20	web	AUD	1	0
4	2026-01-05	web	AUD	1	4900
3	2026-01-05	till	AUD	3	6020
3	2026-02-16	kiosk	AUD	1	1650
3	2026-03-02	till	AUD	1	220
\.

COPY countonce.held_events (problem_id, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
1	2026-01-20 02:00:00+00	2026-01-21 02:00:00+00	0	800	3	2026-01-20	completed	3@2026-01-21T02:00:00Z	3	kiosk	EUR	{"lines":[{"amounts":{"total":"8"},"columns":{"category":"Food","store":"Bondi"}}]}	0	\N	{"category":"Food","store":"Bondi"}	\N	\N	\N
2	2026-02-03 02:00:00+00	2026-02-05 02:00:00+00	0	800	3	2026-02-03	completed	3@2026-02-05T02:00:00Z	3	till	EUR	{"lines":[{"amounts":{"total":"8"},"columns":{"category":"Food","store":"Bondi"}}]}	0	\N	{"category":"Food","store":"Bondi"}	\N	\N	\N
\.

COPY countonce.inbox_files (source_id, location, signature, size, modified_at, noticed_at, state, listed_in_sweep, tried_in_sweep, failures, source_version, run_id, problem) FROM stdin;
\.

COPY countonce.inboxes (source_id, paused_at, sweep, sweep_started_at, sweep_ended_at, problem, sweep_asked_at) FROM stdin;
\.

COPY countonce.installation (singleton, id, last_commit_number, has_entries, erasure_key) FROM stdin;
t	35af97c4-bba9-4a3c-a5ef-e30fc4fe7e0e	19	t	9e13d1b3-3feb-4d75-9ffc-f0de76fb13a2
\.

COPY countonce.jobs (id, created_at, request, outcome) FROM stdin;
\.

COPY countonce.keys (name, role, sha256, created_at, last_used_at) FROM stdin;
\.

COPY countonce.late_entries (id, run_id, close_id, times, source_id, day, channel, currency, order_id, kind, amount_cents, tax_cents, dimensions, parts) FROM stdin;
1	5	1	0	3	2026-01-05	till	AUD	2	sale	500	\N	{"category":"Food","store":"Manly"}	\N
2	5	1	1	3	2026-01-05	till	AUD	8	sale	1100	100	{"category":"","store":"Manly"}	[{"amount_cents":"440","dimensions":{"category":"Food","store":"Manly"},"tax_cents":"40"},{"amount_cents":"660","differs_in":"category","dimensions":{"category":"Toys","store":"Manly"},"tax_cents":"60"}]
3	7	1	1	5	2026-01-05	till	AUD	c	sale	1100	\N	\N	\N
4	8	2	-1	3	2026-01-20	till	AUD	9	sale	-99000	-9000	{"category":"Food","store":"Noosa"}	\N
5	9	2	1	4	2026-01-14	web	AUD	A	refund	-1000	\N	{"category":""}	[{"amount_cents":"-1000","dimensions":{"category":""}}]
6	10	2	-1	3	2026-01-05	till	AUD	8	sale	-1100	-100	{"category":"","store":"Manly"}	[{"amount_cents":"440","dimensions":{"category":"Food","store":"Manly"},"tax_cents":"40"},{"amount_cents":"660","differs_in":"category","dimensions":{"category":"Toys","store":"Manly"},"tax_cents":"60"}]
7	10	2	1	3	2026-01-05	till	AUD	8	sale	1320	120	{"category":"","store":"Bondi"}	[{"amount_cents":"440","dimensions":{"category":"Food","store":"Bondi"},"tax_cents":"40"},{"amount_cents":"880","differs_in":"category","dimensions":{"category":"Toys","store":"Bondi"},"tax_cents":"80"}]
8	12	3	-1	3	2026-01-31	till	AUD	5	sale	-11000	-1000	{"category":"Toys","store":"Bondi"}	\N
9	17	4	-1	4	2026-01-20	web	AUD	B	sale	-4400	\N	{"category":"Toys"}	[{"amount_cents":"4400","dimensions":{"category":"Toys"},"quantity":"1"}]
10	17	4	-1	4	2026-02-03	web	AUD	A	refund	700	\N	{"category":""}	[{"amount_cents":"-700","dimensions":{"category":""}}]
11	17	4	-1	4	2026-01-14	web	AUD	A	refund	1000	\N	{"category":""}	[{"amount_cents":"-1000","dimensions":{"category":""}}]
12	17	4	-1	4	2026-02-16	web	AUD	B	refund	4400	\N	{"category":"Toys"}	[{"amount_cents":"-4400","dimensions":{"category":"Toys"}}]
13	17	4	-1	4	2026-02-16	web	AUD	C	sale	-12100	\N	{"category":"Food"}	[{"amount_cents":"12100","dimensions":{"category":"Food"},"quantity":"11"}]
14	17	4	-1	4	2026-01-05	web	AUD	A	sale	-6600	\N	{"category":""}	[{"amount_cents":"1100","dimensions":{"category":""}},{"amount_cents":"2200","differs_in":"category","dimensions":{"category":"Food"},"quantity":"2"},{"amount_cents":"3300","differs_in":"category","dimensions":{"category":"Toys"},"quantity":"1"}]
15	17	4	1	4	2026-01-05	web	AUD	A	sale	6600	600	{"category":""}	[{"amount_cents":"1100","dimensions":{"category":""},"tax_cents":"600"},{"amount_cents":"2200","differs_in":"category","dimensions":{"category":"Food"},"quantity":"2","tax_cents":"0"},{"amount_cents":"3300","differs_in":"category","dimensions":{"category":"Toys"},"quantity":"1","tax_cents":"0"}]
16	17	4	1	4	2026-01-14	web	AUD	A	refund	-1000	-91	{"category":""}	[{"amount_cents":"-1000","dimensions":{"category":""},"tax_cents":"-91"}]
17	17	4	1	4	2026-02-03	web	AUD	A	refund	-700	-64	{"category":""}	[{"amount_cents":"-700","dimensions":{"category":""},"tax_cents":"-64"}]
18	17	4	1	4	2026-01-20	web	AUD	B	sale	4400	400	{"category":""}	[{"amount_cents":"0","dimensions":{"category":""},"tax_cents":"400"},{"amount_cents":"4400","differs_in":"category","dimensions":{"category":"Toys"},"quantity":"1","tax_cents":"0"}]
19	17	4	1	4	2026-02-16	web	AUD	B	refund	-4400	-400	{"category":""}	[{"amount_cents":"0","dimensions":{"category":""},"tax_cents":"-400"},{"amount_cents":"-4400","dimensions":{"category":"Toys"},"tax_cents":"0"}]
20	17	4	1	4	2026-02-16	web	AUD	C	sale	12100	1100	{"category":""}	[{"amount_cents":"0","dimensions":{"category":""},"tax_cents":"1100"},{"amount_cents":"12100","differs_in":"category","dimensions":{"category":"Food"},"quantity":"11","tax_cents":"0"}]
21	20	4	-1	3	2026-01-05	till	AUD	2	sale	-4500	\N	{"category":"Food","store":"Manly"}	\N
22	20	4	1	3	2026-01-05	till	AUD	2	sale	4500	409	{"category":"Food","store":"Manly"}	\N
23	20	4	1	3	2026-02-16	kiosk	AUD	12	sale	1650	150	{"category":"Toys","store":"Bondi"}	\N
\.

COPY countonce.ledger_1 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
\.

COPY countonce.ledger_2 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
\.

COPY countonce.ledger_3 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
13	2	2026-01-05 02:00:00+00	2026-01-05 02:00:00+00	0	3300	3	2026-01-05	completed	1@2026-01-05T02:00:00Z	1	till	AUD	\\x742eca49e2ce98d00f37c6ceacafafa914668b4e8e239057384124dcd8ecdc4d	{"lines":[{"amounts":{"total":"11"},"columns":{"category":"Food","store":"Bondi"}},{"amounts":{"total":"22"},"columns":{"category":"Toys","store":"Bondi"}}]}	300	\N	{"category":"","store":"Bondi"}	[{"amount_cents":"1100","dimensions":{"category":"Food","store":"Bondi"},"tax_cents":"100"},{"amount_cents":"2200","differs_in":"category","dimensions":{"category":"Toys","store":"Bondi"},"tax_cents":"200"}]	\N	\N
13	4	2026-01-05 03:00:00+00	2026-01-05 03:00:00+00	0	4000	3	2026-01-05	completed	2@2026-01-05T03:00:00Z	2	till	AUD	\\x29cd592622922f129e463c9bb5cbb4e688b1ccf0b2b6c677348eae9664f76a0b	{"lines":[{"amounts":{"total":"40"},"columns":{"category":"Food","store":"Manly"}}]}	\N	\N	{"category":"Food","store":"Manly"}	\N	\N	\N
13	5	2026-01-14 02:00:00+00	2026-01-14 02:00:00+00	0	700	3	2026-01-14	completed	3@2026-01-14T02:00:00Z	3	kiosk	EUR	\\x3dbaba68fe056939dfae9a33264ccf162eac185485bb4e2b78cc7d79b4272f09	{"lines":[{"amounts":{"total":"7"},"columns":{"category":"Food","store":"Bondi"}}]}	0	\N	{"category":"Food","store":"Bondi"}	\N	\N	\N
13	6	2026-01-20 02:00:00+00	2026-01-20 02:00:00+00	0	5830	3	2026-01-20	completed	4@2026-01-20T02:00:00Z	4	till	AUD	\\x6e6b898de92d36ed8ff995389d1e0d0b3898a8e195d0c338602d37411cbffa5e	{"lines":[{"amounts":{"total":"3.3"},"columns":{"store":"Manly"}},{"amounts":{"total":"55"},"columns":{"category":"Food","store":"Manly"}}]}	530	\N	{"category":"","store":"Manly"}	[{"amount_cents":"330","dimensions":{"category":"","store":"Manly"},"tax_cents":"30"},{"amount_cents":"5500","differs_in":"category","dimensions":{"category":"Food","store":"Manly"},"tax_cents":"500"}]	\N	\N
13	8	2026-01-31 20:00:00+00	2026-01-31 20:00:00+00	0	11000	3	2026-02-01	completed	5@2026-01-31T20:00:00Z	5	till	AUD	\\x4cba71892d7db0e77fcc9c1222867dbea874d5ded811186e9546faf7cbc89d31	{"lines":[{"amounts":{"total":"110"},"columns":{"category":"Toys","store":"Bondi"}}]}	1000	\N	{"category":"Toys","store":"Bondi"}	\N	\N	\N
13	9	2026-01-20 04:00:00+00	2026-01-20 04:00:00+00	0	-550	3	2026-01-20	completed	6@2026-01-20T04:00:00Z	6	till	AUD	\\x448f8889cbeeb6f50a2c26288f4a8779734f9bfbd43cb9dcdb764d2a11b6d814	{"lines":[{"amounts":{"total":"-5.5"},"columns":{"category":"Food","store":"Bondi"}}]}	-50	\N	{"category":"Food","store":"Bondi"}	\N	\N	\N
13	10	2026-01-14 05:00:00+00	2026-01-14 05:00:00+00	0	990	3	2026-01-14	placed	7@2026-01-14T05:00:00Z	7	till	AUD	\\x72928b30cb29bdc48eaa108a1a1a5a5cdbcc04b72390aa9d1e483d2dfe0bd537	{"lines":[{"amounts":{"total":"9.9"},"columns":{"category":"Food","store":"Bondi"}}]}	90	\N	{"category":"Food","store":"Bondi"}	\N	\N	\N
14	2	2026-01-05 02:00:00+00	2026-01-14 02:00:00+00	0	2200	3	2026-01-05	completed	1@2026-01-14T02:00:00Z	1	till	AUD	\\x60ff9b914c7c759bdfe177b0341868321fb94b1857aff10e4e959b4e0862fa41	{"lines":[{"amounts":{"total":"11"},"columns":{"category":"Food","store":"Bondi"}},{"amounts":{"total":"22"},"columns":{"category":"Toys","store":"Bondi"}}]}	300	[{"amount_cents":"1100","parts":[{"amount_cents":"1100","dimensions":{"category":"Toys","store":"Bondi"},"tax_cents":"100"}],"tax_cents":"100"}]	{"category":"","store":"Bondi"}	[{"amount_cents":"1100","dimensions":{"category":"Food","store":"Bondi"},"tax_cents":"100"},{"amount_cents":"2200","differs_in":"category","dimensions":{"category":"Toys","store":"Bondi"},"tax_cents":"200"}]	\N	\N
14	5	2026-01-14 05:00:00+00	2026-01-14 06:00:00+00	0	990	3	2026-01-14	cancelled	7@2026-01-14T06:00:00Z	7	till	AUD	\\xa727a7a53741c99633f24ebb780d3e12a61f1e719cdf1f7488b6017bdba0a9b1	{"lines":[{"amounts":{"total":"9.9"},"columns":{"category":"Food","store":"Bondi"}}]}	90	\N	{"category":"Food","store":"Bondi"}	\N	\N	\N
15	2	2026-01-05 04:00:00+00	2026-01-05 04:00:00+00	0	1100	3	2026-01-05	completed	8@2026-01-05T04:00:00Z	8	till	AUD	\\x0d6343a477d1c0a0d5eacfff4136583927f2ba5eb07c21a44a53cfc010e8ea06	{"lines":[{"amounts":{"total":"4.4"},"columns":{"category":"Food","store":"Manly"}},{"amounts":{"total":"6.6"},"columns":{"category":"Toys","store":"Manly"}}]}	100	\N	{"category":"","store":"Manly"}	[{"amount_cents":"440","dimensions":{"category":"Food","store":"Manly"},"tax_cents":"40"},{"amount_cents":"660","differs_in":"category","dimensions":{"category":"Toys","store":"Manly"},"tax_cents":"60"}]	\N	\N
15	4	2026-01-05 03:00:00+00	2026-01-22 03:00:00+00	0	4500	3	2026-01-05	completed	2@2026-01-22T03:00:00Z	2	till	AUD	\\x30ec9cbb929aa6bebc93a001550c0312959cb9cd0c8353027d60c5f2589d713c	{"lines":[{"amounts":{"total":"45"},"columns":{"category":"Food","store":"Manly"}}]}	\N	\N	{"category":"Food","store":"Manly"}	\N	\N	\N
15	5	2026-01-20 02:00:00+00	2026-02-03 02:00:00+00	0	5830	3	2026-01-20	refunded	4@2026-02-03T02:00:00Z	4	till	AUD	\\x548cbf5bb3670915d6bf31073c59f4cf41ad79e22069583ccdcf54695fa5b185	{"lines":[{"amounts":{"total":"3.3"},"columns":{"store":"Manly"}},{"amounts":{"total":"55"},"columns":{"category":"Food","store":"Manly"}}]}	530	\N	{"category":"","store":"Manly"}	[{"amount_cents":"330","dimensions":{"category":"","store":"Manly"},"tax_cents":"30"},{"amount_cents":"5500","differs_in":"category","dimensions":{"category":"Food","store":"Manly"},"tax_cents":"500"}]	\N	\N
16	2	2026-01-05 04:00:00+00	2026-02-04 04:00:00+00	0	1320	3	2026-01-05	completed	8@2026-02-04T04:00:00Z	8	till	AUD	\\xc6db6d8d6486ef1c4219959679008cbe860b168a4204c1d2148f2130bc883caf	{"lines":[{"amounts":{"total":"4.4"},"columns":{"category":"Food","store":"Bondi"}},{"amounts":{"total":"8.8"},"columns":{"category":"Toys","store":"Bondi"}}]}	120	\N	{"category":"","store":"Bondi"}	[{"amount_cents":"440","dimensions":{"category":"Food","store":"Bondi"},"tax_cents":"40"},{"amount_cents":"880","differs_in":"category","dimensions":{"category":"Toys","store":"Bondi"},"tax_cents":"80"}]	\N	\N
16	5	2026-02-16 02:00:00+00	2026-02-16 02:00:00+00	0	1000	3	2026-02-16	completed	11@2026-02-16T02:00:00Z	11	till	AUD	\\x019fabeea1a44a8d7ebaac486dd1c1023ccad5013bfdcd4796c85cd153dbacaa	{"lines":[{"amounts":{"total":"13"},"columns":{"category":"Food","store":"Manly"}}]}	\N	[{"amount_cents":"300"}]	{"category":"Food","store":"Manly"}	\N	\N	\N
20	2	2026-01-05 03:00:00+00	2026-03-02 03:00:00+00	0	2500	3	2026-01-05	completed	2@2026-03-02T03:00:00Z	2	till	AUD	\\x7b97327a562902e3a4548b3b813bd8a84f924fc19cc1577fdadd091bf9904e02	{"lines":[{"amounts":{"total":"45"},"columns":{"category":"Food","store":"Manly"}}]}	409	[{"amount_cents":"2000"}]	{"category":"Food","store":"Manly"}	\N	\N	\N
20	3	2026-02-16 03:00:00+00	2026-02-16 03:00:00+00	0	1650	3	2026-02-16	completed	12@2026-02-16T03:00:00Z	12	kiosk	AUD	\\x2b7f4560824b141e4f301ba021d9d49f14ffec9865bc6922a8101b821a7c1b9b	{"lines":[{"amounts":{"total":"16.5"},"columns":{"category":"Toys","store":"Bondi"}}]}	150	\N	{"category":"Toys","store":"Bondi"}	\N	\N	\N
20	4	2026-03-02 03:00:00+00	2026-03-02 03:00:00+00	0	220	3	2026-03-02	completed	13@2026-03-02T03:00:00Z	13	till	AUD	\\x03eddf7da04d9074e865e4b761b6c64bd677b66c369351002020015793c43d8f	{"lines":[{"amounts":{"total":"2.2"},"columns":{"category":"Food","store":"Bondi"}}]}	20	\N	{"category":"Food","store":"Bondi"}	\N	\N	\N
\.

COPY countonce.ledger_4 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
18	1	2026-01-05 00:00:00+00	2026-01-05 00:00:00+00	0	6600	4	2026-01-05	completed	A@2026-01-05T00:00:00Z	A	web	AUD	\\xf7601a1d0d744d919ea70c0cf546d452f9c108858e15f8fff7db3451549734c4	{"amounts":{"total":"66"}}	600	\N	{"category":""}	[{"amount_cents":"1100","dimensions":{"category":""},"tax_cents":"600"},{"amount_cents":"2200","differs_in":"category","dimensions":{"category":"Food"},"quantity":"2","tax_cents":"0"},{"amount_cents":"3300","differs_in":"category","dimensions":{"category":"Toys"},"quantity":"1","tax_cents":"0"}]	\N	\N
18	2	2026-01-20 00:00:00+00	2026-01-20 00:00:00+00	0	4400	4	2026-01-20	completed	B@2026-01-20T00:00:00Z	B	web	AUD	\\x0707683d4412c0b0bb451d21a71863540c0cd5d3c23c0de435e0043d36f24251	{"amounts":{"total":"44"}}	400	\N	{"category":""}	[{"amount_cents":"0","dimensions":{"category":""},"tax_cents":"400"},{"amount_cents":"4400","differs_in":"category","dimensions":{"category":"Toys"},"quantity":"1","tax_cents":"0"}]	\N	\N
19	1	2026-01-05 00:00:00+00	2026-02-03 00:00:00+00	0	4900	4	2026-01-05	completed	A@2026-02-03T00:00:00Z	A	web	AUD	\\xa7c32564a9689c790d0035e0a9a565772e8b7689c3d7f83264d049faa8669877	{"amounts":{"total":"66"}}	600	[{"amount_cents":"1000","at":"2026-01-14T00:00:00Z"},{"amount_cents":"700","at":"2026-02-03T00:00:00Z"}]	{"category":""}	[{"amount_cents":"1100","dimensions":{"category":""},"tax_cents":"600"},{"amount_cents":"2200","differs_in":"category","dimensions":{"category":"Food"},"quantity":"2","tax_cents":"0"},{"amount_cents":"3300","differs_in":"category","dimensions":{"category":"Toys"},"quantity":"1","tax_cents":"0"}]	\N	\N
19	2	2026-01-20 00:00:00+00	2026-02-16 00:00:00+00	0	0	4	2026-01-20	completed	B@2026-02-16T00:00:00Z	B	web	AUD	\\x1a5b84e19762811ae7aa76868e8567826354d21526332bc60909c7429b513559	{"amounts":{"total":"44"}}	400	[{"amount_cents":"4400","at":"2026-02-16T00:00:00Z"}]	{"category":""}	[{"amount_cents":"0","dimensions":{"category":""},"tax_cents":"400"},{"amount_cents":"4400","differs_in":"category","dimensions":{"category":"Toys"},"quantity":"1","tax_cents":"0"}]	\N	\N
19	3	2026-02-16 00:00:00+00	2026-02-16 00:00:00+00	0	12100	4	2026-02-16	completed	C@2026-02-16T00:00:00Z	C	web	AUD	\\x37eb02aca0fc8eeb296756c62d02598720e9824ad5f675fe30396382816da520	{"amounts":{"total":"121"}}	1100	\N	{"category":""}	[{"amount_cents":"0","dimensions":{"category":""},"tax_cents":"1100"},{"amount_cents":"12100","differs_in":"category","dimensions":{"category":"Food"},"quantity":"11","tax_cents":"0"}]	\N	\N
\.

COPY countonce.ledger_5 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details, tax_cents, refunds, dimensions, parts, reference, sequence) FROM stdin;
3	2	2026-01-05 00:00:00+00	\N	0	7300	5	2026-01-05	completed	a	a	till	AUD	\\xadb3d361d1b770df96f7931885c6efc06dba99d610054c1277363b43d1e04893	{"amounts":{"paid":"73"}}	\N	\N	\N	\N	\N	\N
3	3	2026-01-20 00:00:00+00	\N	0	5280	5	2026-01-20	completed	b	b	till	AUD	\\x43b1a42f0d66af28846ee05311191d0c4bb7f3773c054c338306393e86bb0ec2	{"amounts":{"paid":"52.8"}}	\N	\N	\N	\N	\N	\N
7	2	2026-01-05 00:00:00+00	\N	0	1100	5	2026-01-05	completed	c	c	till	AUD	\\xac9dcfd10d9867ff3e775ab579b54f9c94b993701648221d47c844ed4a544a9f	{"amounts":{"paid":"11"}}	\N	\N	\N	\N	\N	\N
7	3	2026-02-16 00:00:00+00	\N	0	1000	5	2026-02-16	completed	d	d	till	AUD	\\xa5da43d78ff60f7afdbda77183a20de43bbabf9f161ff15aae8e2736eec98ad6	{"amounts":{"paid":"10"}}	\N	\N	\N	\N	\N	\N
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
3	0	2026-01-01	1	t	store	Manly	AUD	5830	0	530
3	0	2026-01-01	1	t	store	Bondi	EUR	700	0	0
3	0	2026-01-01	1	f	category	Food	AUD	4000	0	0
3	0	2026-01-01	1	f	store	Manly	AUD	4000	0	0
3	0	2026-01-01	1	t	category	Food	EUR	700	0	0
3	0	2026-01-01	-1	f	store		AUD	-4000	0	0
3	0	2026-01-01	-1	t	store		EUR	-700	0	0
3	0	2026-01-01	-1	t	category		EUR	-700	0	0
3	0	2026-01-01	-1	f	category		AUD	-4000	0	0
4	0	2026-01-01	2	f	category	Toys	AUD	7700	0	0
4	0	2026-01-01	1	f	category	Food	AUD	2200	0	0
4	0	2026-01-01	-1	f	category		AUD	-9900	0	0
3	0	2026-01-01	2	t	store	Bondi	AUD	14300	1650	1150
3	0	2026-01-01	2	t	category	Toys	AUD	13200	1100	1100
3	1	2026-01-01	0	f	store	Manly	AUD	500	0	0
3	0	2026-02-01	0	t	category	Food	AUD	0	5500	-500
3	1	2026-01-01	1	t	category	Toys	AUD	660	0	60
3	0	2026-02-01	0	t	store	Manly	AUD	0	5830	-530
3	1	2026-01-01	0	f	category	Food	AUD	500	0	0
3	1	2026-01-01	1	t	store	Manly	AUD	1100	0	100
3	1	2026-01-01	1	t	category	Food	AUD	440	0	40
3	1	2026-01-01	-1	t	store		AUD	-1100	0	-100
3	1	2026-01-01	0	f	store		AUD	-500	0	0
3	1	2026-01-01	0	f	category		AUD	-500	0	0
3	1	2026-01-01	-1	t	category		AUD	-1100	0	-100
3	0	2026-01-01	1	t	store	Noosa	AUD	99000	0	9000
3	0	2026-01-01	3	t	category	Food	AUD	105600	550	9550
3	0	2026-01-01	-3	t	category		AUD	-118800	-1650	-10650
3	0	2026-01-01	-4	t	store		AUD	-119130	-1650	-10680
3	0	2026-02-01	0	t	store	Noosa	AUD	0	0	0
3	2	2026-01-16	-1	t	store	Noosa	AUD	-99000	0	-9000
3	2	2026-01-16	-1	t	category	Food	AUD	-99000	0	-9000
3	2	2026-01-16	1	t	category		AUD	99000	0	9000
3	2	2026-01-16	1	t	store		AUD	99000	0	9000
4	0	2026-02-01	1	f	category	Food	AUD	12100	0	0
4	0	2026-02-01	0	f	category	Toys	AUD	0	4400	0
4	0	2026-02-01	-1	f	category		AUD	-12100	-4400	0
4	2	2026-01-01	0	f	category		AUD	0	0	0
3	0	2026-02-01	1	f	store	Manly	AUD	1300	300	0
3	0	2026-02-01	1	f	category	Food	AUD	1300	300	0
3	2	2026-01-01	1	t	store	Bondi	AUD	1320	0	120
3	2	2026-01-01	0	t	category	Toys	AUD	220	0	20
3	2	2026-01-01	-1	t	store	Manly	AUD	-1100	0	-100
3	2	2026-01-01	0	t	category	Food	AUD	0	0	0
3	2	2026-01-01	0	t	category		AUD	-220	0	-20
3	0	2026-02-01	-1	f	category		AUD	-1300	-300	0
3	0	2026-02-01	-1	f	store		AUD	-1300	-300	0
3	2	2026-01-01	0	t	store		AUD	-220	0	-20
3	3	2026-01-16	-1	t	category	Toys	AUD	-11000	0	-1000
3	3	2026-01-16	-1	t	store	Bondi	AUD	-11000	0	-1000
3	0	2026-02-01	1	t	category	Toys	AUD	11000	0	1000
3	0	2026-02-01	1	t	store	Bondi	AUD	11000	0	1000
3	3	2026-01-16	1	t	store		AUD	11000	0	1000
3	0	2026-02-01	-1	t	store		AUD	-11000	-5830	-470
3	3	2026-01-16	1	t	category		AUD	11000	0	1000
3	0	2026-02-01	-1	t	category		AUD	-11000	-5500	-500
4	4	2026-01-01	-1	f	category	Food	AUD	-2200	0	0
4	4	2026-02-01	-1	f	category	Food	AUD	-12100	0	0
4	4	2026-02-01	0	t	category	Toys	AUD	0	4400	0
4	4	2026-01-01	-1	f	category	Toys	AUD	-3300	0	0
4	4	2026-01-16	1	t	category	Toys	AUD	4400	0	0
4	4	2026-01-01	1	t	category	Food	AUD	2200	0	0
4	4	2026-01-16	-1	f	category	Toys	AUD	-4400	0	0
4	4	2026-02-01	1	t	category	Food	AUD	12100	0	0
4	4	2026-01-01	1	t	category	Toys	AUD	3300	0	0
4	4	2026-02-01	0	f	category	Toys	AUD	0	-4400	0
4	4	2026-02-01	1	f	category		AUD	12100	4400	0
4	4	2026-02-01	0	t	category		AUD	-12100	-4400	0
4	4	2026-01-16	0	t	category		AUD	-4400	0	0
4	4	2026-01-01	0	f	category		AUD	5500	0	0
4	4	2026-01-16	1	f	category		AUD	4400	0	0
4	4	2026-01-01	0	t	category		AUD	-5500	0	0
3	4	2026-02-01	1	t	store	Bondi	AUD	1650	0	150
3	4	2026-01-01	1	t	store	Manly	AUD	4500	0	409
3	0	2026-03-01	1	t	category	Food	AUD	220	2000	-162
3	4	2026-02-01	1	t	category	Toys	AUD	1650	0	150
3	0	2026-03-01	1	t	store	Bondi	AUD	220	0	20
3	0	2026-03-01	0	t	store	Manly	AUD	0	2000	-182
3	4	2026-01-01	-1	f	store	Manly	AUD	-4500	0	0
3	4	2026-01-01	-1	f	category	Food	AUD	-4500	0	0
3	4	2026-01-01	1	t	category	Food	AUD	4500	0	409
3	0	2026-03-01	-1	t	category		AUD	-220	-2000	162
3	4	2026-02-01	-1	t	store		AUD	-1650	0	-150
3	4	2026-01-01	1	f	category		AUD	4500	0	0
3	4	2026-02-01	-1	t	category		AUD	-1650	0	-150
3	0	2026-03-01	-1	t	store		AUD	-220	-2000	162
3	4	2026-01-01	1	f	store		AUD	4500	0	0
3	4	2026-01-01	-1	t	category		AUD	-4500	0	-409
3	4	2026-01-01	-1	t	store		AUD	-4500	0	-409
\.

COPY countonce.movements (run_id, commit_number, source_id, day, channel, currency, orders, amount_cents, revised) FROM stdin;
1	1	3	2026-01-20	till	AUD	2	5280	f
1	1	3	2026-01-14	till	AUD	1	990	f
1	1	3	2026-01-31	till	AUD	1	11000	f
1	1	3	2026-01-14	kiosk	EUR	1	700	f
1	1	3	2026-01-05	till	AUD	2	7300	f
2	2	4	2026-01-20	web	AUD	1	4400	f
2	2	4	2026-01-05	web	AUD	1	6600	f
3	3	5	2026-01-20	till	AUD	1	5280	f
3	3	5	2026-01-05	till	AUD	1	7300	f
4	4	3	2026-01-14	till	AUD	-1	-990	t
4	4	3	2026-01-05	till	AUD	0	-1100	t
5	6	3	2026-01-20	till	AUD	-1	-5830	t
5	6	3	2026-01-05	till	AUD	1	1600	t
6	7	3	2026-01-20	till	AUD	1	99000	f
6	7	3	2026-02-03	till	AUD	1	7700	f
7	8	5	2026-02-16	till	AUD	1	1000	f
7	8	5	2026-01-05	till	AUD	1	1100	f
8	10	3	2026-01-20	till	AUD	-1	-99000	t
8	10	3	2026-02-03	till	AUD	-1	-7700	t
9	11	4	2026-02-16	web	AUD	1	12100	f
9	11	4	2026-01-20	web	AUD	0	-4400	t
9	11	4	2026-01-05	web	AUD	0	-1700	t
10	12	3	2026-02-16	till	AUD	1	1000	f
10	12	3	2026-01-05	till	AUD	0	220	t
12	16	3	2026-02-01	till	AUD	1	11000	f
12	16	3	2026-01-31	till	AUD	-1	-11000	t
20	19	3	2026-01-05	till	AUD	0	-2000	t
20	19	3	2026-02-16	kiosk	AUD	1	1650	f
20	19	3	2026-03-02	till	AUD	1	220	f
\.

COPY countonce.number_ranges (source_id, day, channel, series, digits, first, last, starts_at, ends_at) FROM stdin;
\.

COPY countonce.people (id, created_at, updated_at, name, email, email_verified, image, role) FROM stdin;
\.

COPY countonce.quarantine_problems (id, source_id, hash, event_id, order_id, reason, state, resolved_run_id, batch_id, snapshot_at, day, channel, currency, decision_id, erased_digest) FROM stdin;
1	3	\\xf1d338bc6322e51e6c98a94d2b72eebf624e879da6d859155d1564de949817c6	3@2026-01-21T02:00:00Z	3	partial_order	open	\N	0ea2d74594fda1fc8eb5ab461b89061d6b00111eb037932c522ad9a233361bb0	\N	2026-01-20	kiosk	EUR	\N	\N
2	3	\\x193c8d98ee318606ab6e9a00e185dfd20f08a0d47fddec1a0a08cd56157e9c61	3@2026-02-05T02:00:00Z	3	partial_order	open	\N	784097789dc5c023e03f8475e69625d14bc05a0ae7c62437dc82f7c9a80a5066	\N	2026-02-03	till	EUR	\N	\N
\.

COPY countonce.quarantine_records (problem_id, batch_id, line, run_id, reason, field, message, original, is_attempt, text_key, fields) FROM stdin;
1	0ea2d74594fda1fc8eb5ab461b89061d6b00111eb037932c522ad9a233361bb0	4	14	partial_order	\N	It seems to be only a part of the order that line 5 of run 13 states, and would replace it. Load the whole order as a fix; if this is the whole order, load it as a fix as it is.	3,2026-01-20 02:00,2026-01-21 02:00,kiosk,completed,EUR,Bondi,Food,8,0,0	f	\N	{"status": "completed", "channel": "kiosk", "version": "0", "currency": "EUR", "event_id": "3@2026-01-21T02:00:00Z", "order_id": "3", "tax_cents": "0", "dimensions": {"store": "Bondi", "category": "Food"}, "ordered_at": "2026-01-20T02:00:00Z", "updated_at": "2026-01-21T02:00:00Z", "amount_cents": "800"}
2	784097789dc5c023e03f8475e69625d14bc05a0ae7c62437dc82f7c9a80a5066	4	16	partial_order	\N	It seems to be only a part of the order that line 5 of run 13 states, and would replace it. Load the whole order as a fix; if this is the whole order, load it as a fix as it is.	3,2026-02-03 02:00,2026-02-05 02:00,till,completed,EUR,Bondi,Food,8,0,0	f	\N	{"status": "completed", "channel": "till", "version": "0", "currency": "EUR", "event_id": "3@2026-02-05T02:00:00Z", "order_id": "3", "tax_cents": "0", "dimensions": {"store": "Bondi", "category": "Food"}, "ordered_at": "2026-02-03T02:00:00Z", "updated_at": "2026-02-05T02:00:00Z", "amount_cents": "800"}
\.

COPY countonce.reread_problems (problem_id, settings_md5, hash) FROM stdin;
\.

COPY countonce.rereadings (batch_id, rules, difference) FROM stdin;
\.

COPY countonce.reviews (source_id, commit_number, terms, last_day) FROM stdin;
1	19	1v1;	\N
2	19	2v1;	\N
4	19	4v2;	2026-02-16
3	19	3v2;	2026-03-02
\.

COPY countonce.run_rows (run_id, outcome, page, ledger_run_id, lines, ledger_lines) FROM stdin;
1	merged_lines	0	1	{3,7}	{2,6}
4	merged_lines	0	4	{3}	{2}
5	merged_lines	0	5	{3,6}	{2,5}
10	merged_lines	0	10	{3}	{2}
11	ignored	0	4	{2,5}	{2,5}
11	merged_lines	0	4	{3}	{2}
13	merged_lines	0	13	{3,7}	{2,6}
14	merged_lines	0	14	{3}	{2}
15	merged_lines	0	15	{3,6}	{2,5}
16	merged_lines	0	16	{3}	{2}
\.

COPY countonce.run_stages (run_id, stage, attempts, started_at, finished_at, progress, last_failure, last_failure_code) FROM stdin;
1	validate	1	2026-12-31 22:24:50.783218+00	2026-12-31 22:24:50.828047+00	\N	\N	\N
1	gate	1	2026-12-31 22:24:50.828732+00	2026-12-31 22:24:50.852914+00	\N	\N	\N
1	commit	1	2026-12-31 22:24:50.853511+00	2026-12-31 22:24:50.961823+00	\N	\N	\N
2	validate	1	2026-12-31 22:24:51.408541+00	2026-12-31 22:24:51.453089+00	\N	\N	\N
2	gate	1	2026-12-31 22:24:51.45378+00	2026-12-31 22:24:51.474157+00	\N	\N	\N
2	commit	1	2026-12-31 22:24:51.475987+00	2026-12-31 22:24:51.55362+00	\N	\N	\N
3	validate	1	2026-12-31 22:24:52.071707+00	2026-12-31 22:24:52.10948+00	\N	\N	\N
3	gate	1	2026-12-31 22:24:52.110185+00	2026-12-31 22:24:52.133147+00	\N	\N	\N
3	commit	1	2026-12-31 22:24:52.133782+00	2026-12-31 22:24:52.194296+00	\N	\N	\N
4	validate	2	2026-12-31 22:24:52.610929+00	2026-12-31 22:24:52.721367+00	\N	\N	\N
4	gate	2	2026-12-31 22:24:52.655748+00	2026-12-31 22:24:52.742755+00	\N	\N	\N
4	commit	2	2026-12-31 22:24:52.6731+00	2026-12-31 22:24:52.838562+00	\N	\N	\N
5	validate	1	2026-12-31 22:24:53.757687+00	2026-12-31 22:24:53.809152+00	\N	\N	\N
5	gate	1	2026-12-31 22:24:53.81105+00	2026-12-31 22:24:53.82619+00	\N	\N	\N
5	commit	1	2026-12-31 22:24:53.82682+00	2026-12-31 22:24:53.924973+00	\N	\N	\N
6	validate	1	2026-12-31 22:24:54.60335+00	2026-12-31 22:24:54.644044+00	\N	\N	\N
6	gate	1	2026-12-31 22:24:54.644798+00	2026-12-31 22:24:54.663776+00	\N	\N	\N
6	commit	1	2026-12-31 22:24:54.664371+00	2026-12-31 22:24:54.721306+00	\N	\N	\N
7	validate	1	2026-12-31 22:24:55.163647+00	2026-12-31 22:24:55.20116+00	\N	\N	\N
7	gate	1	2026-12-31 22:24:55.202321+00	2026-12-31 22:24:55.227252+00	\N	\N	\N
7	commit	1	2026-12-31 22:24:55.227874+00	2026-12-31 22:24:55.295838+00	\N	\N	\N
9	validate	1	2026-12-31 22:24:56.607276+00	2026-12-31 22:24:56.656485+00	\N	\N	\N
9	gate	1	2026-12-31 22:24:56.660504+00	2026-12-31 22:24:56.684993+00	\N	\N	\N
9	commit	1	2026-12-31 22:24:56.685717+00	2026-12-31 22:24:56.771328+00	\N	\N	\N
10	validate	2	2026-12-31 22:24:57.194715+00	2026-12-31 22:24:57.305049+00	\N	\N	\N
10	gate	2	2026-12-31 22:24:57.239364+00	2026-12-31 22:24:57.326139+00	\N	\N	\N
10	commit	2	2026-12-31 22:24:57.257015+00	2026-12-31 22:24:57.415515+00	\N	\N	\N
11	validate	2	2026-12-31 22:24:58.285721+00	2026-12-31 22:24:58.520911+00	\N	\N	\N
11	gate	2	2026-12-31 22:24:58.359261+00	2026-12-31 22:24:58.568791+00	\N	\N	\N
11	commit	2	2026-12-31 22:24:58.39218+00	2026-12-31 22:24:58.629504+00	\N	\N	\N
20	validate	1	2026-12-31 22:25:02.793956+00	2026-12-31 22:25:02.881919+00	\N	\N	\N
20	gate	1	2026-12-31 22:25:02.884417+00	2026-12-31 22:25:02.917391+00	\N	\N	\N
20	commit	1	2026-12-31 22:25:02.92031+00	2026-12-31 22:25:03.009558+00	\N	\N	\N
\.

COPY countonce.runs (id, batch_id, source_id, status, on_conflict, executor, replay, file_name, actor, request_key, note, settlement, undone_by, part_of, started_at, finished_at, commit_number, input_rows, filtered, merged_lines, quarantined, duplicates, accepted, new, ignored, conflicts, tied_revisions, withdrawn, groups_changed, reasons, checks, error, provenance, notes, kind, asked_from, is_gathered) FROM stdin;
3	d088128740bfe63bea0054c0d22541c4b9caac48bac61f30ca4e2cf9376320b5	5	committed	reject-batch	direct	f	cards-1.csv	root	\N	\N	\N	\N	\N	2026-12-31 22:24:52.040232+00	2026-12-31 22:24:52.194296+00	3	2	0	0	0	0	2	2	0	0	0	0	2	{}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"fields": {"amount": {"from": ["Paid"]}, "status": {"value": "completed"}, "channel": {"value": "till"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Id"]}, "ordered_at": {"from": ["Day"]}}, "time_zone": "UTC"}, "file_sha256": "4ef6b23c3c62a8e371f1d387266ac117003496a33bcbff7df092c3e86a16cc07", "source_version": 1}	[]	load	command line	f
1	a1d48c8cc01a37618384e6ae37993d2c59bfa4524ace77295c4ae2ba1bd4cc24	3	committed	reject-batch	direct	f	tills-1.csv	root	\N	\N	\N	12	\N	2026-12-31 22:24:50.74856+00	2026-12-31 22:24:50.961823+00	1	9	0	2	0	0	7	7	0	0	0	0	5	{}	[{"name":"rows_accounted_for","expected":9,"actual":9},{"name":"events_in_ledger","expected":7,"actual":7},{"name":"orders_have_winner","expected":7,"actual":7},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}, "file_sha256": "58bf4a41a0431dc1db9056bfb57185350ba828df59c2851dfb2541e9d1b2984c", "source_version": 1}	[]	load	command line	f
2	da49a7366b9dc1703e0ca0403a126f327a0b55fe77f83be028f85e2c779a5918	4	committed	reject-batch	direct	f	web-1.json	root	\N	\N	\N	17	\N	2026-12-31 22:24:51.378222+00	2026-12-31 22:24:51.55362+00	2	2	0	0	0	0	2	2	0	0	0	0	2	{}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"items": {"from": "items", "amount": {"from": ["total"]}, "quantity": "count", "dimensions": {"category": {"from": ["category"]}}}, "fields": {"amount": {"from": ["total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "refunds": {"at": {"from": ["at"]}, "from": "refunds", "amount": {"from": ["total"]}}, "currency": {"value": "AUD"}, "order_id": {"from": ["id"]}, "ordered_at": {"from": ["at"]}, "updated_at": {"from": ["updated"]}}, "time_zone": "UTC"}, "file_sha256": "ee8a4c0d764ba4a457da9b99b37b49464adca5217a47ba8706e6f85846e0639b", "source_version": 1}	[]	load	command line	f
7	3d07a1152b28bee1ef767e7f1914e2dddaaeb46ad719f723c8e3a277130b36b2	5	committed	reject-batch	direct	f	cards-2.csv	root	\N	\N	\N	\N	\N	2026-12-31 22:24:55.132343+00	2026-12-31 22:24:55.295838+00	8	2	0	0	0	0	2	2	0	0	0	0	2	{}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"fields": {"amount": {"from": ["Paid"]}, "status": {"value": "completed"}, "channel": {"value": "till"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Id"]}, "ordered_at": {"from": ["Day"]}}, "time_zone": "UTC"}, "file_sha256": "27ce1f2285722046e21b78d0ef54f120ffb69d1a2aef60842ee0858be2ff3c56", "source_version": 1}	[]	load	command line	f
6	b774a502f4d617225e1c4a7af58d9853a7e6dc3e4ec9e6cac3f9ccec64a13ef4	3	committed	reject-batch	direct	f	tills-4.csv	root	\N	\N	\N	8	\N	2026-12-31 22:24:54.573844+00	2026-12-31 22:24:54.721306+00	7	2	0	0	0	0	2	2	0	0	0	0	2	{}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}, "file_sha256": "9cda8080c8ecb4d7563b1d15db5bcfd168994296d613442f2f6cdcfb8e37dd3e", "source_version": 1}	[]	load	command line	f
8	b774a502f4d617225e1c4a7af58d9853a7e6dc3e4ec9e6cac3f9ccec64a13ef4	3	reverted	reject-batch	direct	t	tills-4.csv	root	\N	\N	\N	\N	\N	2026-12-31 22:24:56.093965+00	2026-12-31 22:24:56.173211+00	10	0	0	0	0	0	0	0	0	0	0	2	2	{}	[]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}, "file_sha256": "9cda8080c8ecb4d7563b1d15db5bcfd168994296d613442f2f6cdcfb8e37dd3e", "source_version": 1}	[]	revert	command line	f
12	\N	3	reloaded	reject-batch	direct	t	reload to version 2	root	\N	\N	\N	\N	\N	2026-12-31 22:24:59.879645+00	2026-12-31 22:25:00.280096+00	16	0	0	0	0	0	0	0	0	0	0	14	2	{}	[]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "day_zone": "Australia/Sydney", "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}, "file_sha256": null, "source_version": 2}	[]	reload	command line	f
9	f1c381bb4d203e8a7cd095bb2af89dc1138ce9764a9989d69f08a01e7253f912	4	committed	reject-batch	direct	f	web-2.json	root	\N	\N	\N	17	\N	2026-12-31 22:24:56.586085+00	2026-12-31 22:24:56.771328+00	11	3	0	0	0	0	3	3	0	0	0	0	3	{}	[{"name":"rows_accounted_for","expected":3,"actual":3},{"name":"events_in_ledger","expected":3,"actual":3},{"name":"orders_have_winner","expected":3,"actual":3},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"items": {"from": "items", "amount": {"from": ["total"]}, "quantity": "count", "dimensions": {"category": {"from": ["category"]}}}, "fields": {"amount": {"from": ["total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "refunds": {"at": {"from": ["at"]}, "from": "refunds", "amount": {"from": ["total"]}}, "currency": {"value": "AUD"}, "order_id": {"from": ["id"]}, "ordered_at": {"from": ["at"]}, "updated_at": {"from": ["updated"]}}, "time_zone": "UTC"}, "file_sha256": "91884c1518c2d89c9dfbbf8547b6ac1db0873299cec922e4ecdd0d360c2a052c", "source_version": 1}	[]	load	command line	f
10	ca3c9e1b402ce1e2f05c0f6c0258fdb59fd3a45f78e9c47437fadf38e8065af6	3	committed	reject-batch	direct	f	tills-5.csv	root	\N	\N	\N	12	\N	2026-12-31 22:24:57.165772+00	2026-12-31 22:24:57.415515+00	12	4	0	1	1	0	2	2	0	0	0	0	2	{"partial_order":1}	[{"name":"rows_accounted_for","expected":4,"actual":4},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}, "file_sha256": "3e559d59978038ea37f57fad1dbc2445e25ca470ee31c00185018952d6ba1f3a", "source_version": 1}	[]	load	command line	f
11	2877b556a238eff5791dbbde4af73b87fee1bab2d27e7847b55cfcb7a968f4ab	3	committed	reject-batch	direct	t	tills-2.csv	root	\N	\N	\N	12	\N	2026-12-31 22:24:58.227499+00	2026-12-31 22:24:58.629504+00	14	4	0	1	1	0	2	0	2	0	0	0	0	{"partial_order":1}	[{"name":"rows_accounted_for","expected":4,"actual":4},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}, "file_sha256": "244bec1c068a5434c5ead7af9de30ccd9e6583b2a5b854d14e9f0a2d0a3a1ccd", "source_version": 1}	[]	load	command line	f
4	2877b556a238eff5791dbbde4af73b87fee1bab2d27e7847b55cfcb7a968f4ab	3	committed	reject-batch	direct	f	tills-2.csv	root	\N	\N	\N	12	\N	2026-12-31 22:24:52.580163+00	2026-12-31 22:24:52.838562+00	4	4	0	1	1	0	2	2	0	0	0	0	2	{"partial_order":1}	[{"name":"rows_accounted_for","expected":4,"actual":4},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}, "file_sha256": "244bec1c068a5434c5ead7af9de30ccd9e6583b2a5b854d14e9f0a2d0a3a1ccd", "source_version": 1}	[]	load	command line	f
5	dd3019103e93b7ada3e8b660e2d276ff91bedc3657e3a5e47cd750e4d95ffad1	3	committed	reject-batch	direct	f	tills-3.csv	root	\N	\N	\N	12	\N	2026-12-31 22:24:53.723242+00	2026-12-31 22:24:53.924973+00	6	5	0	2	0	0	3	3	0	0	0	0	2	{}	[{"name":"rows_accounted_for","expected":5,"actual":5},{"name":"events_in_ledger","expected":3,"actual":3},{"name":"orders_have_winner","expected":3,"actual":3},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}, "file_sha256": "d909856ee1d1ed9349d394ef77b15ea043d38f6b840627742ef528643b470b8d", "source_version": 1}	[]	load	command line	f
13	8fc7cc810f1f304054e13ab57d4978b83e7304f367ef0bbf78d4a0cbed860168	3	committed	reject-batch	direct	t	tills-1.csv	root	\N	\N	\N	\N	12	2026-12-31 22:24:59.879645+00	2026-12-31 22:25:00.283235+00	16	9	0	2	0	0	7	7	0	0	0	0	0	{}	[{"name":"rows_accounted_for","expected":9,"actual":9},{"name":"events_in_ledger","expected":7,"actual":7},{"name":"orders_have_winner","expected":7,"actual":7},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "day_zone": "Australia/Sydney", "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}, "file_sha256": "58bf4a41a0431dc1db9056bfb57185350ba828df59c2851dfb2541e9d1b2984c", "source_version": 2}	[]	load	command line	f
14	0ea2d74594fda1fc8eb5ab461b89061d6b00111eb037932c522ad9a233361bb0	3	committed	reject-batch	direct	t	tills-2.csv	root	\N	\N	\N	\N	12	2026-12-31 22:24:59.879645+00	2026-12-31 22:25:00.284841+00	16	4	0	1	1	0	2	2	0	0	0	0	0	{"partial_order":1}	[{"name":"rows_accounted_for","expected":4,"actual":4},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "day_zone": "Australia/Sydney", "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}, "file_sha256": "244bec1c068a5434c5ead7af9de30ccd9e6583b2a5b854d14e9f0a2d0a3a1ccd", "source_version": 2}	[]	load	command line	f
15	ff4e26a749cc10a93d487ff8e838cda3537d4a1d64ff2050f4e83a2706a76b2b	3	committed	reject-batch	direct	t	tills-3.csv	root	\N	\N	\N	\N	12	2026-12-31 22:24:59.879645+00	2026-12-31 22:25:00.286435+00	16	5	0	2	0	0	3	3	0	0	0	0	0	{}	[{"name":"rows_accounted_for","expected":5,"actual":5},{"name":"events_in_ledger","expected":3,"actual":3},{"name":"orders_have_winner","expected":3,"actual":3},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "day_zone": "Australia/Sydney", "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}, "file_sha256": "d909856ee1d1ed9349d394ef77b15ea043d38f6b840627742ef528643b470b8d", "source_version": 2}	[]	load	command line	f
16	784097789dc5c023e03f8475e69625d14bc05a0ae7c62437dc82f7c9a80a5066	3	committed	reject-batch	direct	t	tills-5.csv	root	\N	\N	\N	\N	12	2026-12-31 22:24:59.879645+00	2026-12-31 22:25:00.288923+00	16	4	0	1	1	0	2	2	0	0	0	0	0	{"partial_order":1}	[{"name":"rows_accounted_for","expected":4,"actual":4},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "day_zone": "Australia/Sydney", "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}, "file_sha256": "3e559d59978038ea37f57fad1dbc2445e25ca470ee31c00185018952d6ba1f3a", "source_version": 2}	[]	load	command line	f
17	\N	4	reloaded	reject-batch	direct	t	reload to version 2	root	\N	\N	\N	\N	\N	2026-12-31 22:25:01.665748+00	2026-12-31 22:25:02.020168+00	18	0	0	0	0	0	0	0	0	0	0	5	0	{}	[]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"items": {"from": "items", "amount": {"from": ["total"]}, "quantity": "count", "dimensions": {"category": {"from": ["category"]}}}, "fields": {"tax": {"from": ["tax"]}, "amount": {"from": ["total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "refunds": {"at": {"from": ["at"]}, "from": "refunds", "amount": {"from": ["total"]}}, "currency": {"value": "AUD"}, "order_id": {"from": ["id"]}, "ordered_at": {"from": ["at"]}, "updated_at": {"from": ["updated"]}}, "time_zone": "UTC"}, "file_sha256": null, "source_version": 2}	[]	reload	command line	f
18	d6e0296c0bbd08d49c79bae500cc42e9302c31359897ab208016f3536ba782df	4	committed	reject-batch	direct	t	web-1.json	root	\N	\N	\N	\N	17	2026-12-31 22:25:01.665748+00	2026-12-31 22:25:02.022189+00	18	2	0	0	0	0	2	2	0	0	0	0	0	{}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"items": {"from": "items", "amount": {"from": ["total"]}, "quantity": "count", "dimensions": {"category": {"from": ["category"]}}}, "fields": {"tax": {"from": ["tax"]}, "amount": {"from": ["total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "refunds": {"at": {"from": ["at"]}, "from": "refunds", "amount": {"from": ["total"]}}, "currency": {"value": "AUD"}, "order_id": {"from": ["id"]}, "ordered_at": {"from": ["at"]}, "updated_at": {"from": ["updated"]}}, "time_zone": "UTC"}, "file_sha256": "ee8a4c0d764ba4a457da9b99b37b49464adca5217a47ba8706e6f85846e0639b", "source_version": 2}	[]	load	command line	f
19	894cfed407360454f62f82a535565da8e0e7473bd284a5f3344672df1c93fdfc	4	committed	reject-batch	direct	t	web-2.json	root	\N	\N	\N	\N	17	2026-12-31 22:25:01.665748+00	2026-12-31 22:25:02.023655+00	18	3	0	0	0	0	3	3	0	0	0	0	0	{}	[{"name":"rows_accounted_for","expected":3,"actual":3},{"name":"events_in_ledger","expected":3,"actual":3},{"name":"orders_have_winner","expected":3,"actual":3},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"items": {"from": "items", "amount": {"from": ["total"]}, "quantity": "count", "dimensions": {"category": {"from": ["category"]}}}, "fields": {"tax": {"from": ["tax"]}, "amount": {"from": ["total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "refunds": {"at": {"from": ["at"]}, "from": "refunds", "amount": {"from": ["total"]}}, "currency": {"value": "AUD"}, "order_id": {"from": ["id"]}, "ordered_at": {"from": ["at"]}, "updated_at": {"from": ["updated"]}}, "time_zone": "UTC"}, "file_sha256": "91884c1518c2d89c9dfbbf8547b6ac1db0873299cec922e4ecdd0d360c2a052c", "source_version": 2}	[]	load	command line	f
20	1906e5521192d4332e9601056972ed9aa11b6ddfd53cb835390d06d379e996d4	3	committed	reject-batch	direct	f	tills-6.csv	root	\N	\N	\N	\N	\N	2026-12-31 22:25:02.749053+00	2026-12-31 22:25:03.009558+00	19	3	0	0	0	0	3	3	0	0	0	0	3	{}	[{"name":"rows_accounted_for","expected":3,"actual":3},{"name":"events_in_ledger","expected":3,"actual":3},{"name":"orders_have_winner","expected":3,"actual":3},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "f6da66f8a824", "build": "0.2.0+831cff215d99", "rules": "2+2026f", "schema": "0006_erasure", "runtime": {"node": "20.19.0", "tzdata": "2026f", "postgres": "15.20"}, "settings": {"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "day_zone": "Australia/Sydney", "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}, "file_sha256": "d9e92000c32864e9ebb7edabb4f1b4ab00b053af7a95248d2c3720203a4d352d", "source_version": 2}	[]	load	command line	f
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
1	1	{"reading": {}}	name: default\n	2026-12-31 22:24:49.224175+00
2	1	{"reading": {}}	name: sample\n	2026-12-31 22:24:49.224175+00
3	1	{"reading": {"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}}	name: tills\ntime_zone: UTC\nday_zone: UTC\nlines: sum\nallow_negative_amounts: true\nfields:\n  { order_id: Receipt, ordered_at: When, updated_at: Updated, channel: Channel, status: State, currency: Currency,\n    amount: Total, tax: Tax, refunded: Refunded }\ndimensions: { store: Store, category: Category }\n	2026-12-31 22:24:49.527153+00
4	1	{"reading": {"items": {"from": "items", "amount": {"from": ["total"]}, "quantity": "count", "dimensions": {"category": {"from": ["category"]}}}, "fields": {"amount": {"from": ["total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "refunds": {"at": {"from": ["at"]}, "from": "refunds", "amount": {"from": ["total"]}}, "currency": {"value": "AUD"}, "order_id": {"from": ["id"]}, "ordered_at": {"from": ["at"]}, "updated_at": {"from": ["updated"]}}, "time_zone": "UTC"}}	name: web\ntime_zone: UTC\nfields:\n  { order_id: id, ordered_at: at, updated_at: updated, channel: { value: web }, status: { value: completed },\n    currency: { value: AUD }, amount: total, refunds: { from: refunds, at: at, amount: total }  }\nitems: { from: items, amount: total, quantity: count, dimensions: { category: category } }\n	2026-12-31 22:24:49.964453+00
5	1	{"role": "check", "reading": {"fields": {"amount": {"from": ["Paid"]}, "status": {"value": "completed"}, "channel": {"value": "till"}, "currency": {"value": "AUD"}, "order_id": {"from": ["Id"]}, "ordered_at": {"from": ["Day"]}}, "time_zone": "UTC"}}	name: cards\ntime_zone: UTC\nrole: check\nfields: { order_id: Id, ordered_at: Day, channel: { value: till }, status: { value: completed }, currency: { value: AUD }, amount: Paid }\n	2026-12-31 22:24:50.358744+00
3	2	{"reading": {"lines": "sum", "fields": {"tax": {"from": ["Tax"]}, "amount": {"from": ["Total"]}, "status": {"from": ["State"]}, "channel": {"from": ["Channel"]}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["Receipt"]}, "refunded": {"from": ["Refunded"]}, "ordered_at": {"from": ["When"]}, "updated_at": {"from": ["Updated"]}}, "day_zone": "Australia/Sydney", "time_zone": "UTC", "dimensions": {"store": {"from": ["Store"]}, "category": {"from": ["Category"]}}, "allow_negative_amounts": true}}	name: tills\ntime_zone: UTC\nday_zone: Australia/Sydney\nlines: sum\nallow_negative_amounts: true\nfields:\n  { order_id: Receipt, ordered_at: When, updated_at: Updated, channel: Channel, status: State, currency: Currency,\n    amount: Total, tax: Tax, refunded: Refunded }\ndimensions: { store: Store, category: Category }\n	2026-12-31 22:24:59.879645+00
4	2	{"reading": {"items": {"from": "items", "amount": {"from": ["total"]}, "quantity": "count", "dimensions": {"category": {"from": ["category"]}}}, "fields": {"tax": {"from": ["tax"]}, "amount": {"from": ["total"]}, "status": {"value": "completed"}, "channel": {"value": "web"}, "refunds": {"at": {"from": ["at"]}, "from": "refunds", "amount": {"from": ["total"]}}, "currency": {"value": "AUD"}, "order_id": {"from": ["id"]}, "ordered_at": {"from": ["at"]}, "updated_at": {"from": ["updated"]}}, "time_zone": "UTC"}}	name: web\ntime_zone: UTC\nfields:\n  { order_id: id, ordered_at: at, updated_at: updated, channel: { value: web }, status: { value: completed },\n    currency: { value: AUD }, amount: total, refunds: { from: refunds, at: at, amount: total } , tax: tax }\nitems: { from: items, amount: total, quantity: count, dimensions: { category: category } }\n	2026-12-31 22:25:01.665748+00
\.

COPY countonce.sources (id, name, is_sample, version, role) FROM stdin;
1	default	f	1	sales
2	sample	t	1	sales
5	cards	f	1	check
3	tills	f	2	sales
4	web	f	2	sales
\.

COPY countonce.stored_entries (source_id, day, channel, currency, order_id, kind, amount_cents, tax_cents, dimensions, parts) FROM stdin;
3	2026-01-20	till	AUD	6	refund	-550	-50	{"category":"Food","store":"Bondi"}	\N
3	2026-01-05	till	AUD	1	sale	3300	300	{"category":"","store":"Bondi"}	[{"amount_cents":"1100","dimensions":{"category":"Food","store":"Bondi"},"tax_cents":"100"},{"amount_cents":"2200","differs_in":"category","dimensions":{"category":"Toys","store":"Bondi"},"tax_cents":"200"}]
3	2026-01-14	till	AUD	1	refund	-1100	-100	{"category":"","store":"Bondi"}	[{"amount_cents":"-1100","dimensions":{"category":"Toys","store":"Bondi"},"tax_cents":"-100"}]
3	2026-01-20	till	AUD	4	sale	5830	530	{"category":"","store":"Manly"}	[{"amount_cents":"330","dimensions":{"category":"","store":"Manly"},"tax_cents":"30"},{"amount_cents":"5500","differs_in":"category","dimensions":{"category":"Food","store":"Manly"},"tax_cents":"500"}]
3	2026-02-03	till	AUD	4	refund	-5830	-530	{"category":"","store":"Manly"}	[{"amount_cents":"-330","dimensions":{"category":"","store":"Manly"},"tax_cents":"-30"},{"amount_cents":"-5500","dimensions":{"category":"Food","store":"Manly"},"tax_cents":"-500"}]
3	2026-02-16	till	AUD	11	sale	1300	\N	{"category":"Food","store":"Manly"}	\N
3	2026-02-16	till	AUD	11	refund	-300	\N	{"category":"Food","store":"Manly"}	\N
4	2026-01-05	web	AUD	A	sale	6600	600	{"category":""}	[{"amount_cents":"1100","dimensions":{"category":""},"tax_cents":"600"},{"amount_cents":"2200","differs_in":"category","dimensions":{"category":"Food"},"quantity":"2","tax_cents":"0"},{"amount_cents":"3300","differs_in":"category","dimensions":{"category":"Toys"},"quantity":"1","tax_cents":"0"}]
4	2026-01-14	web	AUD	A	refund	-1000	-91	{"category":""}	[{"amount_cents":"-1000","dimensions":{"category":""},"tax_cents":"-91"}]
4	2026-02-03	web	AUD	A	refund	-700	-64	{"category":""}	[{"amount_cents":"-700","dimensions":{"category":""},"tax_cents":"-64"}]
4	2026-01-20	web	AUD	B	sale	4400	400	{"category":""}	[{"amount_cents":"0","dimensions":{"category":""},"tax_cents":"400"},{"amount_cents":"4400","differs_in":"category","dimensions":{"category":"Toys"},"quantity":"1","tax_cents":"0"}]
4	2026-02-16	web	AUD	B	refund	-4400	-400	{"category":""}	[{"amount_cents":"0","dimensions":{"category":""},"tax_cents":"-400"},{"amount_cents":"-4400","dimensions":{"category":"Toys"},"tax_cents":"0"}]
3	2026-01-05	till	AUD	2	sale	4500	409	{"category":"Food","store":"Manly"}	\N
3	2026-03-02	till	AUD	2	refund	-2000	-182	{"category":"Food","store":"Manly"}	\N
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
8	6	2	2026-01-20 05:00:00+00	2026-01-20 05:00:00+00	0	99000	3	2026-01-20	completed	9@2026-01-20T05:00:00Z	9	till	AUD	\\x4a6d20e6bc61ad143bad32b8c33ccf38994aa94f2b08de40da24af4b417ad82e	{"lines":[{"amounts":{"total":"990"},"columns":{"category":"Food","store":"Noosa"}}]}	9000	\N	{"category":"Food","store":"Noosa"}	\N	\N	\N
8	6	3	2026-02-03 05:00:00+00	2026-02-03 05:00:00+00	0	7700	3	2026-02-03	completed	10@2026-02-03T05:00:00Z	10	till	AUD	\\x2b80a0b4948a077c0b6b71b1c9347b3d1d7ed515f91e3069e6e860d8773f2f76	{"lines":[{"amounts":{"total":"77"},"columns":{"category":"Toys","store":"Noosa"}}]}	700	\N	{"category":"Toys","store":"Noosa"}	\N	\N	\N
12	1	2	2026-01-05 02:00:00+00	2026-01-05 02:00:00+00	0	3300	3	2026-01-05	completed	1@2026-01-05T02:00:00Z	1	till	AUD	\\x742eca49e2ce98d00f37c6ceacafafa914668b4e8e239057384124dcd8ecdc4d	{"lines":[{"amounts":{"total":"11"},"columns":{"category":"Food","store":"Bondi"}},{"amounts":{"total":"22"},"columns":{"category":"Toys","store":"Bondi"}}]}	300	\N	{"category":"","store":"Bondi"}	[{"amount_cents":"1100","dimensions":{"category":"Food","store":"Bondi"},"tax_cents":"100"},{"amount_cents":"2200","differs_in":"category","dimensions":{"category":"Toys","store":"Bondi"},"tax_cents":"200"}]	\N	\N
12	1	4	2026-01-05 03:00:00+00	2026-01-05 03:00:00+00	0	4000	3	2026-01-05	completed	2@2026-01-05T03:00:00Z	2	till	AUD	\\x29cd592622922f129e463c9bb5cbb4e688b1ccf0b2b6c677348eae9664f76a0b	{"lines":[{"amounts":{"total":"40"},"columns":{"category":"Food","store":"Manly"}}]}	\N	\N	{"category":"Food","store":"Manly"}	\N	\N	\N
12	1	5	2026-01-14 02:00:00+00	2026-01-14 02:00:00+00	0	700	3	2026-01-14	completed	3@2026-01-14T02:00:00Z	3	kiosk	EUR	\\x3dbaba68fe056939dfae9a33264ccf162eac185485bb4e2b78cc7d79b4272f09	{"lines":[{"amounts":{"total":"7"},"columns":{"category":"Food","store":"Bondi"}}]}	0	\N	{"category":"Food","store":"Bondi"}	\N	\N	\N
12	1	6	2026-01-20 02:00:00+00	2026-01-20 02:00:00+00	0	5830	3	2026-01-20	completed	4@2026-01-20T02:00:00Z	4	till	AUD	\\x6e6b898de92d36ed8ff995389d1e0d0b3898a8e195d0c338602d37411cbffa5e	{"lines":[{"amounts":{"total":"3.3"},"columns":{"store":"Manly"}},{"amounts":{"total":"55"},"columns":{"category":"Food","store":"Manly"}}]}	530	\N	{"category":"","store":"Manly"}	[{"amount_cents":"330","dimensions":{"category":"","store":"Manly"},"tax_cents":"30"},{"amount_cents":"5500","differs_in":"category","dimensions":{"category":"Food","store":"Manly"},"tax_cents":"500"}]	\N	\N
12	1	8	2026-01-31 20:00:00+00	2026-01-31 20:00:00+00	0	11000	3	2026-01-31	completed	5@2026-01-31T20:00:00Z	5	till	AUD	\\x4cba71892d7db0e77fcc9c1222867dbea874d5ded811186e9546faf7cbc89d31	{"lines":[{"amounts":{"total":"110"},"columns":{"category":"Toys","store":"Bondi"}}]}	1000	\N	{"category":"Toys","store":"Bondi"}	\N	\N	\N
12	1	9	2026-01-20 04:00:00+00	2026-01-20 04:00:00+00	0	-550	3	2026-01-20	completed	6@2026-01-20T04:00:00Z	6	till	AUD	\\x448f8889cbeeb6f50a2c26288f4a8779734f9bfbd43cb9dcdb764d2a11b6d814	{"lines":[{"amounts":{"total":"-5.5"},"columns":{"category":"Food","store":"Bondi"}}]}	-50	\N	{"category":"Food","store":"Bondi"}	\N	\N	\N
12	1	10	2026-01-14 05:00:00+00	2026-01-14 05:00:00+00	0	990	3	2026-01-14	placed	7@2026-01-14T05:00:00Z	7	till	AUD	\\x72928b30cb29bdc48eaa108a1a1a5a5cdbcc04b72390aa9d1e483d2dfe0bd537	{"lines":[{"amounts":{"total":"9.9"},"columns":{"category":"Food","store":"Bondi"}}]}	90	\N	{"category":"Food","store":"Bondi"}	\N	\N	\N
12	4	2	2026-01-05 02:00:00+00	2026-01-14 02:00:00+00	0	2200	3	2026-01-05	completed	1@2026-01-14T02:00:00Z	1	till	AUD	\\x60ff9b914c7c759bdfe177b0341868321fb94b1857aff10e4e959b4e0862fa41	{"lines":[{"amounts":{"total":"11"},"columns":{"category":"Food","store":"Bondi"}},{"amounts":{"total":"22"},"columns":{"category":"Toys","store":"Bondi"}}]}	300	[{"amount_cents":"1100","parts":[{"amount_cents":"1100","dimensions":{"category":"Toys","store":"Bondi"},"tax_cents":"100"}],"tax_cents":"100"}]	{"category":"","store":"Bondi"}	[{"amount_cents":"1100","dimensions":{"category":"Food","store":"Bondi"},"tax_cents":"100"},{"amount_cents":"2200","differs_in":"category","dimensions":{"category":"Toys","store":"Bondi"},"tax_cents":"200"}]	\N	\N
12	4	5	2026-01-14 05:00:00+00	2026-01-14 06:00:00+00	0	990	3	2026-01-14	cancelled	7@2026-01-14T06:00:00Z	7	till	AUD	\\xa727a7a53741c99633f24ebb780d3e12a61f1e719cdf1f7488b6017bdba0a9b1	{"lines":[{"amounts":{"total":"9.9"},"columns":{"category":"Food","store":"Bondi"}}]}	90	\N	{"category":"Food","store":"Bondi"}	\N	\N	\N
12	5	2	2026-01-05 04:00:00+00	2026-01-05 04:00:00+00	0	1100	3	2026-01-05	completed	8@2026-01-05T04:00:00Z	8	till	AUD	\\x0d6343a477d1c0a0d5eacfff4136583927f2ba5eb07c21a44a53cfc010e8ea06	{"lines":[{"amounts":{"total":"4.4"},"columns":{"category":"Food","store":"Manly"}},{"amounts":{"total":"6.6"},"columns":{"category":"Toys","store":"Manly"}}]}	100	\N	{"category":"","store":"Manly"}	[{"amount_cents":"440","dimensions":{"category":"Food","store":"Manly"},"tax_cents":"40"},{"amount_cents":"660","differs_in":"category","dimensions":{"category":"Toys","store":"Manly"},"tax_cents":"60"}]	\N	\N
12	5	4	2026-01-05 03:00:00+00	2026-01-22 03:00:00+00	0	4500	3	2026-01-05	completed	2@2026-01-22T03:00:00Z	2	till	AUD	\\x30ec9cbb929aa6bebc93a001550c0312959cb9cd0c8353027d60c5f2589d713c	{"lines":[{"amounts":{"total":"45"},"columns":{"category":"Food","store":"Manly"}}]}	\N	\N	{"category":"Food","store":"Manly"}	\N	\N	\N
12	5	5	2026-01-20 02:00:00+00	2026-02-03 02:00:00+00	0	5830	3	2026-01-20	refunded	4@2026-02-03T02:00:00Z	4	till	AUD	\\x548cbf5bb3670915d6bf31073c59f4cf41ad79e22069583ccdcf54695fa5b185	{"lines":[{"amounts":{"total":"3.3"},"columns":{"store":"Manly"}},{"amounts":{"total":"55"},"columns":{"category":"Food","store":"Manly"}}]}	530	\N	{"category":"","store":"Manly"}	[{"amount_cents":"330","dimensions":{"category":"","store":"Manly"},"tax_cents":"30"},{"amount_cents":"5500","differs_in":"category","dimensions":{"category":"Food","store":"Manly"},"tax_cents":"500"}]	\N	\N
12	10	2	2026-01-05 04:00:00+00	2026-02-04 04:00:00+00	0	1320	3	2026-01-05	completed	8@2026-02-04T04:00:00Z	8	till	AUD	\\xc6db6d8d6486ef1c4219959679008cbe860b168a4204c1d2148f2130bc883caf	{"lines":[{"amounts":{"total":"4.4"},"columns":{"category":"Food","store":"Bondi"}},{"amounts":{"total":"8.8"},"columns":{"category":"Toys","store":"Bondi"}}]}	120	\N	{"category":"","store":"Bondi"}	[{"amount_cents":"440","dimensions":{"category":"Food","store":"Bondi"},"tax_cents":"40"},{"amount_cents":"880","differs_in":"category","dimensions":{"category":"Toys","store":"Bondi"},"tax_cents":"80"}]	\N	\N
12	10	5	2026-02-16 02:00:00+00	2026-02-16 02:00:00+00	0	1000	3	2026-02-16	completed	11@2026-02-16T02:00:00Z	11	till	AUD	\\x019fabeea1a44a8d7ebaac486dd1c1023ccad5013bfdcd4796c85cd153dbacaa	{"lines":[{"amounts":{"total":"13"},"columns":{"category":"Food","store":"Manly"}}]}	\N	[{"amount_cents":"300"}]	{"category":"Food","store":"Manly"}	\N	\N	\N
17	2	1	2026-01-05 00:00:00+00	2026-01-05 00:00:00+00	0	6600	4	2026-01-05	completed	A@2026-01-05T00:00:00Z	A	web	AUD	\\x58cb4329b841f45e35423a60cd83f192275cffc0545792b8c48006d56230bd52	{"amounts":{"total":"66"},"columns":{"tax":"6"}}	\N	\N	{"category":""}	[{"amount_cents":"1100","dimensions":{"category":""}},{"amount_cents":"2200","differs_in":"category","dimensions":{"category":"Food"},"quantity":"2"},{"amount_cents":"3300","differs_in":"category","dimensions":{"category":"Toys"},"quantity":"1"}]	\N	\N
17	2	2	2026-01-20 00:00:00+00	2026-01-20 00:00:00+00	0	4400	4	2026-01-20	completed	B@2026-01-20T00:00:00Z	B	web	AUD	\\x4b4f1e5cdbc0db5d4cee99e163a6cfd4f315f70d50b5be67b6e01ea141243f51	{"amounts":{"total":"44"},"columns":{"tax":"4"}}	\N	\N	{"category":"Toys"}	[{"amount_cents":"4400","dimensions":{"category":"Toys"},"quantity":"1"}]	\N	\N
17	9	1	2026-01-05 00:00:00+00	2026-02-03 00:00:00+00	0	4900	4	2026-01-05	completed	A@2026-02-03T00:00:00Z	A	web	AUD	\\xa1616b5bfd4709f4afb9f2fde0292ab5165688c5cad2d11fa4ce7e74c145bcd1	{"amounts":{"total":"66"},"columns":{"tax":"6"}}	\N	[{"amount_cents":"1000","at":"2026-01-14T00:00:00Z"},{"amount_cents":"700","at":"2026-02-03T00:00:00Z"}]	{"category":""}	[{"amount_cents":"1100","dimensions":{"category":""}},{"amount_cents":"2200","differs_in":"category","dimensions":{"category":"Food"},"quantity":"2"},{"amount_cents":"3300","differs_in":"category","dimensions":{"category":"Toys"},"quantity":"1"}]	\N	\N
17	9	2	2026-01-20 00:00:00+00	2026-02-16 00:00:00+00	0	0	4	2026-01-20	completed	B@2026-02-16T00:00:00Z	B	web	AUD	\\x92104c7c1cc2b9b4d4fbd9a78d569e9a425b00fbde7d1bffede7d6a12d3d8fb3	{"amounts":{"total":"44"},"columns":{"tax":"4"}}	\N	[{"amount_cents":"4400","at":"2026-02-16T00:00:00Z"}]	{"category":"Toys"}	[{"amount_cents":"4400","dimensions":{"category":"Toys"},"quantity":"1"}]	\N	\N
17	9	3	2026-02-16 00:00:00+00	2026-02-16 00:00:00+00	0	12100	4	2026-02-16	completed	C@2026-02-16T00:00:00Z	C	web	AUD	\\x2b45638a4937f5df4043a07bbaffe8550b1f15322f6bd0881667a1372174c9bf	{"amounts":{"total":"121"},"columns":{"tax":"11"}}	\N	\N	{"category":"Food"}	[{"amount_cents":"12100","dimensions":{"category":"Food"},"quantity":"11"}]	\N	\N
\.

COPY countonce.withdrawn_records (withdrawn_run_id, problem_id, batch_id, line, run_id, reason, field, message, original, state, note, fixed, text_key, fields) FROM stdin;
12	1	2877b556a238eff5791dbbde4af73b87fee1bab2d27e7847b55cfcb7a968f4ab	4	4	partial_order	\N	It seems to be only a part of the order that line 5 of run 1 states, and would replace it. Load the whole order as a fix; if this is the whole order, load it as a fix as it is.	3,2026-01-20 02:00,2026-01-21 02:00,kiosk,completed,EUR,Bondi,Food,8,0,0	open	\N	f	\\x84caf8b531bf1c1cb82ff24d10e12274cc25d1acef0abeadd415b1f0d45eb5b6	{"status": "completed", "channel": "kiosk", "version": "0", "currency": "EUR", "event_id": "3@2026-01-21T02:00:00Z", "order_id": "3", "tax_cents": "0", "dimensions": {"store": "Bondi", "category": "Food"}, "ordered_at": "2026-01-20T02:00:00Z", "updated_at": "2026-01-21T02:00:00Z", "amount_cents": "800"}
12	2	ca3c9e1b402ce1e2f05c0f6c0258fdb59fd3a45f78e9c47437fadf38e8065af6	4	10	partial_order	\N	It seems to be only a part of the order that line 5 of run 1 states, and would replace it. Load the whole order as a fix; if this is the whole order, load it as a fix as it is.	3,2026-02-03 02:00,2026-02-05 02:00,till,completed,EUR,Bondi,Food,8,0,0	open	\N	f	\\x888543ea42db57b1adc5cd8c653b75f53b03ba4df1808a02d82c330d4e687dd5	{"status": "completed", "channel": "till", "version": "0", "currency": "EUR", "event_id": "3@2026-02-05T02:00:00Z", "order_id": "3", "tax_cents": "0", "dimensions": {"store": "Bondi", "category": "Food"}, "ordered_at": "2026-02-03T02:00:00Z", "updated_at": "2026-02-05T02:00:00Z", "amount_cents": "800"}
\.

COPY countonce.workers (identity, alive_until) FROM stdin;
\.

SELECT pg_catalog.setval('countonce.actions_id_seq', 11, true);

SELECT pg_catalog.setval('countonce.closes_id_seq', 4, true);

SELECT pg_catalog.setval('countonce.decisions_id_seq', 1, false);

SELECT pg_catalog.setval('countonce.files_id_seq', 10, true);

SELECT pg_catalog.setval('countonce.fix_lines_id_seq', 1, false);

SELECT pg_catalog.setval('countonce.late_entries_id_seq', 23, true);

SELECT pg_catalog.setval('countonce.migrations_id_seq', 7, true);

SELECT pg_catalog.setval('countonce.quarantine_problems_id_seq', 5, true);

SELECT pg_catalog.setval('countonce.runs_id_seq', 20, true);

SELECT pg_catalog.setval('countonce.sources_id_seq', 5, true);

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

CREATE INDEX facts_3_day_channel_idx ON countonce.facts_3 USING btree (day, channel);

CREATE INDEX facts_3_day_channel_idx1 ON countonce.facts_3 USING btree (day, channel) WHERE tied;

CREATE UNIQUE INDEX facts_3_order_id_idx ON countonce.facts_3 USING btree (order_id);

CREATE INDEX facts_4_day_channel_idx ON countonce.facts_4 USING btree (day, channel);

CREATE INDEX facts_4_day_channel_idx1 ON countonce.facts_4 USING btree (day, channel) WHERE tied;

CREATE UNIQUE INDEX facts_4_order_id_idx ON countonce.facts_4 USING btree (order_id);

CREATE INDEX facts_5_day_channel_idx ON countonce.facts_5 USING btree (day, channel);

CREATE INDEX facts_5_day_channel_idx1 ON countonce.facts_5 USING btree (day, channel) WHERE tied;

CREATE UNIQUE INDEX facts_5_order_id_idx ON countonce.facts_5 USING btree (order_id);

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

CREATE UNIQUE INDEX ledger_5_event_id_idx ON countonce.ledger_5 USING btree (event_id);

CREATE INDEX ledger_5_hash_idx ON countonce.ledger_5 USING brin (SUBSTRING(hash FROM 1 FOR 4) bytea_bloom_ops (n_distinct_per_range='1000', false_positive_rate='0.002')) WITH (pages_per_range='16');

CREATE INDEX ledger_5_order_id_idx ON countonce.ledger_5 USING btree (order_id);

CREATE INDEX ledger_5_run_id_line_idx ON countonce.ledger_5 USING btree (run_id, line);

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
