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
    EXECUTE format('ALTER TABLE %1$s ATTACH PARTITION %1$s_%2$s FOR VALUES IN (%2$s)', parent, NEW.id);
  END LOOP;
  RETURN NULL;
END $_$;

SET default_tablespace = '';

SET default_table_access_method = heap;

CREATE TABLE countonce.actions (
    id integer NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    origin text NOT NULL,
    source_id integer,
    description text NOT NULL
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
    last_failure text
);

CREATE TABLE countonce.batches (
    id text NOT NULL COLLATE pg_catalog."C",
    source_id integer NOT NULL,
    source_version integer NOT NULL,
    settings jsonb NOT NULL,
    snapshot_at timestamp with time zone,
    file_id integer NOT NULL,
    file_name text NOT NULL,
    received_at timestamp with time zone DEFAULT now() NOT NULL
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
    version integer NOT NULL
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
  WHERE (NOT sources.is_sample);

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
    tied boolean NOT NULL
)
PARTITION BY LIST (source_id);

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
    tied boolean NOT NULL
);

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
    tied boolean NOT NULL
);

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
    tied boolean NOT NULL
);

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
    tied boolean NOT NULL
);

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
    tied boolean NOT NULL
);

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
    tied boolean NOT NULL
);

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
    pruned_at timestamp with time zone
);

ALTER TABLE countonce.files ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME countonce.files_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE countonce.group_changes (
    run_id integer NOT NULL,
    source_id integer NOT NULL,
    day date NOT NULL,
    channel text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    orders_before integer NOT NULL,
    orders_after integer NOT NULL,
    amount_cents_before numeric(30,0) NOT NULL,
    amount_cents_after numeric(30,0) NOT NULL,
    CONSTRAINT emptied_group_is_zero CHECK (((orders_after > 0) OR ((orders_after = 0) AND (amount_cents_after = (0)::numeric))))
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
    problem text
);

CREATE TABLE countonce.installation (
    singleton boolean DEFAULT true NOT NULL,
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    last_commit_number integer DEFAULT 0 NOT NULL,
    CONSTRAINT has_one_row CHECK (singleton)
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
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
)
PARTITION BY LIST (source_id);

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
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);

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
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);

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
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);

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
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);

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
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);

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
    CONSTRAINT amount_is_within_limit CHECK ((abs(amount_cents) <= '10000000000000'::bigint)),
    CONSTRAINT version_is_not_negative CHECK ((version >= 0))
);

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
  WHERE (NOT sources.is_sample);

CREATE TABLE countonce.quarantine_problems (
    id bigint NOT NULL,
    source_id integer NOT NULL,
    hash bytea NOT NULL,
    event_id text COLLATE pg_catalog."C",
    order_id text COLLATE pg_catalog."C",
    reason text NOT NULL,
    state text DEFAULT 'open'::text NOT NULL,
    note text,
    resolved_run_id integer,
    fixed boolean DEFAULT false NOT NULL,
    batch_id text NOT NULL COLLATE pg_catalog."C",
    snapshot_at timestamp with time zone,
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
    CONSTRAINT reason_is_known CHECK ((reason = ANY (ARRAY['malformed_row'::text, 'missing_event_id'::text, 'invalid_event_id'::text, 'missing_order_id'::text, 'invalid_order_id'::text, 'invalid_ordered_at'::text, 'invalid_updated_at'::text, 'invalid_version'::text, 'invalid_channel'::text, 'invalid_status'::text, 'invalid_amount'::text, 'negative_amount'::text, 'invalid_currency'::text, 'incomplete_order'::text, 'payload_conflict'::text])))
);

CREATE TABLE countonce.run_rows (
    run_id integer NOT NULL,
    outcome text NOT NULL,
    page integer NOT NULL,
    ledger_run_id integer,
    lines integer[] NOT NULL,
    ledger_lines integer[] NOT NULL
);

CREATE TABLE countonce.run_stages (
    run_id integer NOT NULL,
    stage text NOT NULL,
    attempts integer DEFAULT 1 NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL,
    finished_at timestamp with time zone,
    progress real,
    last_failure text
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
    origin text NOT NULL,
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
    CONSTRAINT accepted_is_new_or_ignored CHECK ((accepted = (new + ignored))),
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

CREATE TABLE countonce.verifications (
    id integer NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    origin text NOT NULL,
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
    details text
);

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
    fixed boolean NOT NULL
);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_1 FOR VALUES IN (1);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_2 FOR VALUES IN (2);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_3 FOR VALUES IN (3);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_4 FOR VALUES IN (4);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_5 FOR VALUES IN (5);

ALTER TABLE ONLY countonce.facts ATTACH PARTITION countonce.facts_6 FOR VALUES IN (6);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_1 FOR VALUES IN (1);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_2 FOR VALUES IN (2);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_3 FOR VALUES IN (3);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_4 FOR VALUES IN (4);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_5 FOR VALUES IN (5);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_6 FOR VALUES IN (6);

ALTER TABLE ONLY countonce.migrations ALTER COLUMN id SET DEFAULT nextval('countonce.migrations_id_seq'::regclass);

COPY countonce.actions (id, at, origin, source_id, description) FROM stdin;
1	2026-12-31 04:24:28.386614+00	test	\N	pruned 1 files
2	2026-12-31 04:24:28.93935+00	test	1	dismissed quarantine problem 2: A test order
\.

COPY countonce.alerts (id, subject, source_id, kind, run_id, details, created_at, dispatched_at, sent_at, last_failure) FROM stdin;
5c12253d-7e76-4f60-bc1f-fffca8a81c3d	run 4	1	refused	4	{"batch_id": "7a5f46af1abb08ff64b4f7807b1efae35f794f0b82b82f8279267fbc5e859bed", "conflicts": 0, "file_name": "orders.csv", "error_code": "missing_column", "input_rows": 0, "quarantined": 0}	2026-12-31 04:24:28.598608+00	\N	\N	\N
8c0841e4-66ec-44d3-b9be-f4c770e1425e	quarantine 52df21a7c51bf96ed5954c756b4f9854de427737c456a003cb11e270da38e225	1	quarantine	5	{"batch_id": "52df21a7c51bf96ed5954c756b4f9854de427737c456a003cb11e270da38e225", "conflicts": 0, "file_name": "orders.csv", "input_rows": 1, "quarantined": 1, "max_quarantine_rate": "5%"}	2026-12-31 04:24:28.655804+00	\N	\N	\N
b564badd-b896-4579-889d-ebe2f9d26194	quarantine e969d0555709710163f6d5d4705793cec5f0f854ec41f76cb8c16a6331fb3178	1	quarantine	7	{"batch_id": "e969d0555709710163f6d5d4705793cec5f0f854ec41f76cb8c16a6331fb3178", "conflicts": 0, "file_name": "orders.csv", "input_rows": 1, "quarantined": 1, "max_quarantine_rate": "5%"}	2026-12-31 04:24:28.914045+00	\N	\N	\N
b404165c-b364-4efb-9957-0a123f5ea91d	quarantine 0b297d3a82c235ae292be93366cdc83c669341b899b93b2b6964cfa2e6bc62cf	1	quarantine	8	{"batch_id": "0b297d3a82c235ae292be93366cdc83c669341b899b93b2b6964cfa2e6bc62cf", "conflicts": 0, "file_name": "orders.csv", "input_rows": 1, "quarantined": 1, "max_quarantine_rate": "5%"}	2026-12-31 04:24:28.997797+00	\N	\N	\N
9b226282-2b0a-455a-8e99-87cc1f92da73	quarantine b5d0d7ac1726929ddcc5da8392beccbe386a9a82af6957022dbb933a473dacb5	1	quarantine	9	{"batch_id": "b5d0d7ac1726929ddcc5da8392beccbe386a9a82af6957022dbb933a473dacb5", "conflicts": 1, "file_name": "orders.csv", "input_rows": 1, "quarantined": 1, "max_quarantine_rate": "5%"}	2026-12-31 04:24:29.10911+00	\N	\N	\N
3dfe071d-2769-4cc1-8b2b-341016269b83	run 11	1	rejected	11	{"batch_id": "c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c", "conflicts": 1, "file_name": "orders.csv", "input_rows": 2, "quarantined": 0}	2026-12-31 04:24:29.267657+00	\N	\N	\N
3c6dba8d-812f-44b2-a4d6-b42ee6ff149d	quarantine c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c	1	quarantine	12	{"batch_id": "c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c", "conflicts": 1, "file_name": "orders.csv", "input_rows": 2, "quarantined": 1, "max_quarantine_rate": "5%"}	2026-12-31 04:24:29.324204+00	\N	\N	\N
ad3fce91-d004-4be4-a385-58b8b254f62b	run 14	1	rejected	14	{"batch_id": "017cd429aead9779d3b6f9e67fb1165844737e65e3bad2c06d706fb98fa8d067", "conflicts": 1, "file_name": "orders.csv", "input_rows": 2, "quarantined": 0}	2026-12-31 04:24:29.512029+00	\N	\N	\N
a2aa805f-6786-40d2-98d2-68ecef66db8d	run 16	1	rejected	16	{"batch_id": "4e559d88df8f295b33d66b6f8f188255e48bda2f8bc8cd17974cfb98d593228d", "conflicts": 1, "file_name": "orders.csv", "input_rows": 1, "quarantined": 0}	2026-12-31 04:24:29.637291+00	\N	\N	\N
62d5fa87-87d9-4f28-bcbc-62484a18594b	quarantine 91949bf847cb9f95499bbb8ee90d4509819cc351e712082c1a5915b5f4a3ed75	1	quarantine	17	{"batch_id": "91949bf847cb9f95499bbb8ee90d4509819cc351e712082c1a5915b5f4a3ed75", "conflicts": 0, "file_name": "orders.csv", "input_rows": 2, "quarantined": 1, "max_quarantine_rate": "5%"}	2026-12-31 04:24:29.748316+00	\N	\N	\N
fcd6f1ad-639f-485b-bda7-c7ed0e5d81fd	run 27	6	refused	27	{"batch_id": "99728ad4a5dd031847aa94a1ae1142f1d77876e923d73e421a8a69bf3dfcc204", "conflicts": 0, "file_name": "stuck.csv", "error_code": "missing_column", "input_rows": 0, "quarantined": 0}	2026-12-31 04:24:30.645244+00	\N	\N	\N
\.

COPY countonce.batches (id, source_id, source_version, settings, snapshot_at, file_id, file_name, received_at) FROM stdin;
c7c40c1f48a7158086508a379668b979ff52b4c3f20093a9afac3739511d1412	1	1	{}	\N	1	orders.csv	2026-12-31 04:24:28.201406+00
9a3a4afecd4aaae006b6945f2afdb568b2dad14d082a778ec68821495652d655	1	1	{}	\N	2	orders.csv	2026-12-31 04:24:28.405337+00
ac0a2981a520720cfd151ab839b108870fe2e7aef7994b0e3672c8de1bc196f9	1	1	{}	\N	3	orders.csv	2026-12-31 04:24:28.489615+00
7a5f46af1abb08ff64b4f7807b1efae35f794f0b82b82f8279267fbc5e859bed	1	1	{}	\N	4	orders.csv	2026-12-31 04:24:28.57723+00
52df21a7c51bf96ed5954c756b4f9854de427737c456a003cb11e270da38e225	1	1	{}	\N	5	orders.csv	2026-12-31 04:24:28.614362+00
27e08b391fe2afea0e3d186fb803b68e0799c82a1dd9ebfac167228e056bf73c	1	1	{}	\N	6	orders.csv	2026-12-31 04:24:28.743496+00
e969d0555709710163f6d5d4705793cec5f0f854ec41f76cb8c16a6331fb3178	1	1	{}	\N	7	orders.csv	2026-12-31 04:24:28.872094+00
0b297d3a82c235ae292be93366cdc83c669341b899b93b2b6964cfa2e6bc62cf	1	1	{}	\N	8	orders.csv	2026-12-31 04:24:28.948186+00
b5d0d7ac1726929ddcc5da8392beccbe386a9a82af6957022dbb933a473dacb5	1	1	{}	\N	9	orders.csv	2026-12-31 04:24:29.076145+00
b4ccaf3d3a88b6d98c276b378b41537eb3fc2a3433db3aeecf06683444fef50b	1	1	{}	\N	10	orders.csv	2026-12-31 04:24:29.143663+00
c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c	1	1	{}	\N	11	orders.csv	2026-12-31 04:24:29.243499+00
5bf5719aa3b0840adf480036c80fc7f10cfe57d84d08fd8b1f4f849129fab28f	1	1	{}	\N	12	orders.csv	2026-12-31 04:24:29.408326+00
017cd429aead9779d3b6f9e67fb1165844737e65e3bad2c06d706fb98fa8d067	1	1	{}	\N	13	orders.csv	2026-12-31 04:24:29.486171+00
4e559d88df8f295b33d66b6f8f188255e48bda2f8bc8cd17974cfb98d593228d	1	1	{}	\N	14	orders.csv	2026-12-31 04:24:29.602883+00
91949bf847cb9f95499bbb8ee90d4509819cc351e712082c1a5915b5f4a3ed75	1	1	{}	\N	15	orders.csv	2026-12-31 04:24:29.674554+00
b01069155178a36d41a8a7087b671a6b8c6fc2701bbc656804ec40652c881857	3	1	{"time_zone": "Europe/London"}	\N	16	orders.csv	2026-12-31 04:24:29.884889+00
53fcb91560b53ade8c9416a60252fac65ed95b10270ec52ad6acd41f4d1b529f	3	2	{"time_zone": "Australia/Sydney"}	\N	16	orders.csv	2026-12-31 04:24:29.884889+00
f9a6d9ef12f77f80a2a7e51fca0d2cc6b8b9dfee5688687cb106a39a85504240	4	1	{"keep": [], "fields": {"amount": {"sum": ["Amount", "-Amount Refunded"]}, "status": {"map": {"paid": "completed", "failed": "cancelled", "pending": "placed", "canceled": "cancelled", "succeeded": "completed", "uncaptured": "placed", "partially refunded": "completed", "partially_refunded": "completed"}, "from": ["Status"]}, "channel": {"value": "stripe"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["id"]}, "ordered_at": {"from": ["Created date (UTC)"], "format": "utc"}}, "snapshot": true}	2026-03-02 00:00:00+00	18	orders.csv	2026-12-31 04:24:30.177664+00
ca8d2688599664ddf30b47cfc55dd689c6b064cd88b7bc4aede4a413110e42b5	4	1	{"keep": [], "fields": {"amount": {"sum": ["Amount", "-Amount Refunded"]}, "status": {"map": {"paid": "completed", "failed": "cancelled", "pending": "placed", "canceled": "cancelled", "succeeded": "completed", "uncaptured": "placed", "partially refunded": "completed", "partially_refunded": "completed"}, "from": ["Status"]}, "channel": {"value": "stripe"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["id"]}, "ordered_at": {"from": ["Created date (UTC)"], "format": "utc"}}, "snapshot": true}	2026-03-03 00:00:00+00	19	orders.csv	2026-12-31 04:24:30.291695+00
cb5960a9390c87e44e54f5430d977d89108a945ab5d1f2a2cdee6c51be155421	5	1	{"lines": "sum", "fields": {"amount": {"from": ["Total"]}, "status": {"value": "placed"}, "channel": {"value": "till"}, "currency": {"value": "EUR"}, "order_id": {"from": ["Id"]}, "ordered_at": {"from": ["Day"]}}}	\N	20	orders.csv	2026-12-31 04:24:30.39078+00
7e05a71115b44844f15a599f4342e890b0a9b0221b0914d152d32f862e0b5cd5	6	1	{}	\N	21	good.csv	2026-12-31 04:24:30.553632+00
99728ad4a5dd031847aa94a1ae1142f1d77876e923d73e421a8a69bf3dfcc204	6	1	{}	\N	22	stuck.csv	2026-12-31 04:24:30.626167+00
bf3de5aae4d6a7bab4f603360d31c72e935a3326c6ebaf9b9f20af17792b49ac	1	1	{}	\N	23	orders.csv	2026-12-31 04:24:30.668356+00
\.

COPY countonce.conflicts (run_id, line, event_id, payload, valid, standing_run_id, standing_line, standing_payload) FROM stdin;
9	2	b	{"event_id":"b","order_id":"b","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"2","currency":"AUD"}	t	2	4	{"event_id":"b","order_id":"b","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"1000","currency":"AUD"}
11	2	keep	{"event_id":"keep","order_id":"keep","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"5","currency":"AUD"}	t	10	2	{"event_id":"keep","order_id":"keep","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"1000","currency":"AUD"}
12	2	keep	{"event_id":"keep","order_id":"keep","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"5","currency":"AUD"}	t	10	2	{"event_id":"keep","order_id":"keep","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"1000","currency":"AUD"}
14	2	take	{"event_id":"take","order_id":"take","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"5","currency":"AUD"}	t	13	2	{"event_id":"take","order_id":"take","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"1000","currency":"AUD"}
16	2	a	{"event_id":"a","order_id":"a","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"7","currency":"AUD"}	t	2	2	{"event_id":"a","order_id":"a","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"1000","currency":"AUD"}
\.

COPY countonce.facts_1 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied) FROM stdin;
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	pruned	pruned	web	AUD	f
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	b	b	web	AUD	f
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	9999999999999	1	2026-03-01	placed	c	c	店	JPY	f
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	9999999999999	1	2026-03-01	placed	d	d	店	JPY	f
2026-03-02 10:00:00+00	2026-03-05 00:00:00.000001+00	0	1000	1	2026-03-02	placed	a2	a	web	AUD	f
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	12	1	2026-03-01	placed	mended	mended	web	AUD	f
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	keep	keep	web	AUD	f
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	beside-keep	beside-keep	web	AUD	f
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	beside-take	beside-take	web	AUD	f
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	5	1	2026-03-01	placed	take	take	web	AUD	f
\.

COPY countonce.facts_2 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied) FROM stdin;
\.

COPY countonce.facts_3 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied) FROM stdin;
2026-03-01 20:00:00+00	2026-03-05 00:00:00.000001+00	0	1000	3	2026-03-02	placed	evening	evening	web	AUD	f
\.

COPY countonce.facts_4 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied) FROM stdin;
2026-03-01 00:00:00+00	2026-03-03 00:00:00+00	0	300	4	2026-03-01	completed	ch_1@2026-03-03T00:00:00Z	ch_1	stripe	USD	f
\.

COPY countonce.facts_5 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied) FROM stdin;
2026-03-01 00:00:00+00	\N	0	375	5	2026-03-01	placed	1	1	till	EUR	f
2026-03-01 00:00:00+00	\N	0	400	5	2026-03-01	placed	2	2	till	EUR	f
\.

COPY countonce.facts_6 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied) FROM stdin;
2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	6	2026-03-01	placed	swept	swept	web	AUD	f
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
23	0	1	\\x8b53000080aaaaaaeaff6ea7332b80a83a801ffce6007638ba5ffca2a0aeca006e00e66206a2a2eae03ab9d62ae51c8f07c4e331c16063cc71c5329c54cf5bc3618d16add872718cb315cffc9ab4be1d8afa29aadcd1bdf8e828df63a8e74af58e3acca8f5bf28272dd850d4b824e91ae412243ea2dc44c1178e8544ddf0e31be75e2a1ba288e0fe5c9701	-484992875
\.

COPY countonce.files (id, sha256, size, stored_at, pruned_at) FROM stdin;
23	60ef3ce350d20da1925b5cb54278b67345f97025e734304d2f5acacf323aa585	168	2026-12-31 04:24:30.667627+00	\N
1	fca1c0e410211cd9a49f9e7868908ec0f306e917f5f21111aef5b1295f85805c	162	2026-12-29 04:24:28.197522+00	2026-12-31 04:24:28.386614+00
2	6bac5115f6d140f03a7ad9a3db249e9237ccf77bfecdeb0686f11424834e95e5	438	2026-12-31 04:24:28.403953+00	\N
3	ebe04b4a63613de155562ee22860db487194453196a77039337ffe664d00e22b	227	2026-12-31 04:24:28.488411+00	\N
4	760f90195a2f344ea075e4a5179c5d2335691fc81b24ba07ca5f9f64f3f95443	15	2026-12-31 04:24:28.575581+00	\N
5	0bf05d1662167409c400c77a11f8ab7ddae7a3a9dcc94563adfa396aeb5cf161	161	2026-12-31 04:24:28.613048+00	\N
6	5f3966e566a478e213fc75692c452e0c5c81fe36902044b28a49dee0f82c5c79	339	2026-12-31 04:24:28.741811+00	\N
7	360d822587e3c0c6a3b31b0c3e4af7a9584413d24a710dcef671194db889b76a	172	2026-12-31 04:24:28.871044+00	\N
8	cf48171eb904a1719b879da31d1895cc38faabdfab5be3d4f3e37969aed542c5	156	2026-12-31 04:24:28.947211+00	\N
9	0a2accc45d1dfcf455241f27b2ae9177d9c0ecd50e6dc47bc78d62b0cc037e2e	149	2026-12-31 04:24:29.06736+00	\N
10	80443eb5c6e530ac58784125db09c080c2a7b69336a5c896439338a890c1f656	158	2026-12-31 04:24:29.140931+00	\N
11	93932f2caa9f762263d20cb3a98584d564b5bd5b275bd4dfe916610968a79682	242	2026-12-31 04:24:29.242268+00	\N
12	27e2b1820aef644efe0b16acadad0c1d0099573dd8130eb46457648b64afad2f	158	2026-12-31 04:24:29.407046+00	\N
13	0d4cfddc9caa4788012731f9a4736851a2b97f995648386c0869cc844da0f786	242	2026-12-31 04:24:29.484108+00	\N
14	b61fc928418a8c01c95690195b54b63a1af9e58aa4dafd99010325161c258968	149	2026-12-31 04:24:29.597335+00	\N
15	24588b5aebd9c6e5c1e7a2d8129c6bc69d2e309e7ff7514a35a3119d75b3f552	252	2026-12-31 04:24:29.670693+00	\N
16	ca1e73afd7a61f833da502a0c388d3eedcc9a62e9f295f7a83531fa762081ba5	171	2026-12-31 04:24:30.08479+00	\N
18	ed9f3f6492cc4d01932b4bee05f871a5bd4c3506d04eaecaf58425d3e7072807	90	2026-12-31 04:24:30.17656+00	\N
19	70a1d8874c4555308e776f89ab1be2c2976402c7b5c534055ec56c707c070c53	90	2026-12-31 04:24:30.290526+00	\N
20	61ef841c9f456d6f67091f4eaf7e59f19067d283609c0a5ebbe8788d3155cd6b	64	2026-12-31 04:24:30.389344+00	\N
21	259e31535f0573e9d3b865ca59a8a86bd1c289cb474a40622f1f18bcc1151d3e	160	2026-12-31 04:24:30.5462+00	\N
22	3b35d24f6dc91543fcb76ba22e3aa716c32a21a90903ac42d39d2ffe26ccc616	15	2026-12-31 04:24:30.625456+00	\N
\.

COPY countonce.group_changes (run_id, source_id, day, channel, currency, orders_before, orders_after, amount_cents_before, amount_cents_after) FROM stdin;
1	1	2026-03-01	web	AUD	0	1	0	1000
2	1	2026-03-01	web	AUD	1	3	1000	3000
2	1	2026-03-01	店	JPY	0	2	0	19999999999998
3	1	2026-03-01	web	AUD	3	2	3000	2000
3	1	2026-03-02	web	AUD	0	1	0	1000
6	1	2026-03-01	web	AUD	2	3	2000	2012
10	1	2026-03-01	web	AUD	3	4	2012	3012
12	1	2026-03-01	web	AUD	4	5	3012	4012
13	1	2026-03-01	web	AUD	5	6	4012	5012
15	1	2026-03-01	web	AUD	6	7	5012	5017
17	1	2026-03-01	web	AUD	7	8	5017	6017
18	1	2026-03-01	web	AUD	8	7	6017	5017
19	3	2026-03-01	web	AUD	0	1	0	1000
20	3	2026-03-02	web	AUD	0	1	0	1000
20	3	2026-03-01	web	AUD	1	0	1000	0
23	4	2026-03-01	stripe	USD	0	1	0	200
24	4	2026-03-01	stripe	USD	1	1	200	300
25	5	2026-03-01	till	EUR	0	2	0	775
26	6	2026-03-01	web	AUD	0	1	0	1000
\.

COPY countonce.groups (source_id, day, channel, currency, orders, amount_cents) FROM stdin;
1	2026-03-01	店	JPY	2	19999999999998
1	2026-03-02	web	AUD	1	1000
1	2026-03-01	web	AUD	7	5017
3	2026-03-02	web	AUD	1	1000
4	2026-03-01	stripe	USD	1	300
5	2026-03-01	till	EUR	2	775
6	2026-03-01	web	AUD	1	1000
\.

COPY countonce.inbox_files (source_id, location, signature, size, modified_at, noticed_at, state, listed_in_sweep, tried_in_sweep, failures, source_version, run_id, problem) FROM stdin;
6	/srv/orders/good.csv	160 1798687470492000000 1798691070491667255	160	2026-12-31 03:24:30.492+00	2026-12-31 04:24:30.512319+00	loaded	1	1	0	1	26	\N
6	/srv/orders/stuck.csv	15 1798687470493000000 1798691070494506945	15	2026-12-31 03:24:30.493+00	2026-12-31 04:24:30.512319+00	stuck	1	1	0	1	27	\N
\.

COPY countonce.inboxes (source_id, paused_at, sweep, sweep_started_at, sweep_ended_at, problem) FROM stdin;
6	\N	1	2026-12-31 04:24:30.50913+00	2026-12-31 04:24:30.654605+00	\N
\.

COPY countonce.installation (singleton, id, last_commit_number) FROM stdin;
t	86160650-b927-4592-a292-5e0ede074657	21
\.

COPY countonce.ledger_1 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details) FROM stdin;
1	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	pruned	pruned	web	AUD	\\xb8208129563b150d0f6ba446d8377d2703ce47e000dc14644ee9a5ba65fb0bee	\N
2	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	a	a	web	AUD	\\xebceb417280f1878b75f696c5f3507b8077dfdebd8432638f6c7297c17899037	\N
2	4	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	b	b	web	AUD	\\x06458ff7561372f310777f23f6612da5911ffb23965b02b572d2d67e224dc9ee	\N
2	5	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	9999999999999	1	2026-03-01	placed	c	c	店	JPY	\\x26c6e6f6e6f1f8693b810588cd7d7dfc3aab6aa3a54f0525d498d98feb561467	\N
2	6	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	9999999999999	1	2026-03-01	placed	d	d	店	JPY	\\x2f3b67a71628ce21fc607d1d2e102fda7f33a4d09395598a0803d032a0cde82b	\N
3	3	2026-03-02 10:00:00+00	2026-03-05 00:00:00.000001+00	0	1000	1	2026-03-02	placed	a2	a	web	AUD	\\x68a835220b8f484d4aa5be79f591c66c5ea3e93a19cd0d303be2db1a9cde91ac	\N
6	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	12	1	2026-03-01	placed	mended	mended	web	AUD	\\xf8a8619abffff10a72f7205a67fee881bb8fab21f24e1e6a9ef3930a998de6bb	\N
10	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	keep	keep	web	AUD	\\x792fc07fd12b27253e218255838f0c7529a13ecef4cc95f465628aee36d485cb	\N
12	3	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	beside-keep	beside-keep	web	AUD	\\xdd72c59df03aa2d1d58e83bf1c73ac7ff4c643a770f43ba0df88e58fac8a9962	\N
15	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	5	1	2026-03-01	placed	take	take	web	AUD	\\x9a728b7035a685c1b254b1a1b43d2231bd6d201edba583ab8fc6ecc80453df12	\N
15	3	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	beside-take	beside-take	web	AUD	\\x306aa7344e3fadcc9ca97f35127ecd750386178065629bfc7ebb084ed1a24747	\N
\.

COPY countonce.ledger_2 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details) FROM stdin;
\.

COPY countonce.ledger_3 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details) FROM stdin;
21	2	2026-03-01 20:00:00+00	2026-03-05 00:00:00.000001+00	0	1000	3	2026-03-02	placed	evening	evening	web	AUD	\\x2e0e4db4a683f550245fe2de152631c12b838b558fc59384d3beeffc615234f5	\N
\.

COPY countonce.ledger_4 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details) FROM stdin;
23	2	2026-03-01 00:00:00+00	2026-03-02 00:00:00+00	0	200	4	2026-03-01	completed	ch_1@2026-03-02T00:00:00Z	ch_1	stripe	USD	\\xa1618cddef7d3811a76a086ef23aa9cbadf5b8831088b7cdf766b702879333d5	{"amounts":{"amount":"2"}}
24	2	2026-03-01 00:00:00+00	2026-03-03 00:00:00+00	0	300	4	2026-03-01	completed	ch_1@2026-03-03T00:00:00Z	ch_1	stripe	USD	\\x67765041d707fd58c1ae674d71b9510ddc6aca480a2f4aac56fef6409d1d8117	{"amounts":{"amount":"3"}}
\.

COPY countonce.ledger_5 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details) FROM stdin;
25	2	2026-03-01 00:00:00+00	\N	0	375	5	2026-03-01	placed	1	1	till	EUR	\\x6014228d05569b3b2001b40dd68033430e1c91644a7c77955f46cd80f04fc2ff	{"lines":[{"amounts":{"total":"1.5"}},{"amounts":{"total":"2.25"}}]}
25	3	2026-03-01 00:00:00+00	\N	0	400	5	2026-03-01	placed	2	2	till	EUR	\\xb0dca3762e8038af035812a1ffa4b1e8ac7681541aec870d8d982eae5f5bbfeb	{"lines":[{"amounts":{"total":"4"}}]}
\.

COPY countonce.ledger_6 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details) FROM stdin;
26	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	6	2026-03-01	placed	swept	swept	web	AUD	\\x913d78f115f9f7776f9979183b00c14779e24809c1f0cb0927ca17335356cfc2	\N
\.

COPY countonce.migrations (id, hash, created_at) FROM stdin;
1	5b7d224f911d08cace3e043f667280a1ffd1bcc0ec721908a82f42425bbf5f33	1798691037699
2	d134ab2e88d4912015a33305bf6d49e4f53974b3f57a46ff0943ede2ca239483	1798691038599
\.

COPY countonce.quarantine_problems (id, source_id, hash, event_id, order_id, reason, state, note, resolved_run_id, fixed, batch_id, snapshot_at) FROM stdin;
1	1	\\x7ab24c98f123d0fbe8ed0b8c260a08c2acd1c98522c479024eaf4fcbf744a732	mended	mended	invalid_amount	resolved	\N	6	t	52df21a7c51bf96ed5954c756b4f9854de427737c456a003cb11e270da38e225	\N
2	1	\\x91a429510559402d35e7101bc19ec33271e088f7b6dd33ca86f4bee70377111e	dismissed	dismissed	invalid_currency	dismissed	A test order	\N	f	e969d0555709710163f6d5d4705793cec5f0f854ec41f76cb8c16a6331fb3178	\N
3	1	\\x8a398f9b64269c8688affee5907529007f7a1af8c1401172cfd1fc7063c4902f	open	open	invalid_status	open	\N	\N	f	0b297d3a82c235ae292be93366cdc83c669341b899b93b2b6964cfa2e6bc62cf	\N
4	1	\\x76b579bfbd1ce25b27ab17df547ce056fee684692e055e7a4d757f8b0db90e4d	b	b	payload_conflict	open	\N	\N	f	b5d0d7ac1726929ddcc5da8392beccbe386a9a82af6957022dbb933a473dacb5	\N
5	1	\\xdc66d610d1950e83c315304ddf8d6bda18aaaf24d9abd252c39c82f92fe876fa	keep	keep	payload_conflict	dismissed	Asked	\N	f	c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c	\N
6	1	\\xea79c69151cc3ff4409f6bbe15ca14da7bf1de05a3cd21a0e5869c061f94cd3d	take	take	payload_conflict	dismissed	Asked	\N	f	5bf5719aa3b0840adf480036c80fc7f10cfe57d84d08fd8b1f4f849129fab28f	\N
\.

COPY countonce.quarantine_records (problem_id, batch_id, line, run_id, reason, field, message, original) FROM stdin;
1	52df21a7c51bf96ed5954c756b4f9854de427737c456a003cb11e270da38e225	2	5	invalid_amount	amount_cents	amount_cents "12x" is not a whole number of minor units (cents).	mended,mended,2026-03-01T10:00:00Z,2026-03-01T12:00:00Z,,web,placed,12x,AUD
2	e969d0555709710163f6d5d4705793cec5f0f854ec41f76cb8c16a6331fb3178	2	7	invalid_currency	currency	currency "DOLLARS" is not an ISO 4217 code, such as AUD.	dismissed,dismissed,2026-03-01T10:00:00Z,2026-03-01T12:00:00Z,,web,placed,1000,DOLLARS
3	0b297d3a82c235ae292be93366cdc83c669341b899b93b2b6964cfa2e6bc62cf	2	8	invalid_status	status	status "lost" is not placed, completed, cancelled or refunded; a source can translate it with `map`.	open,open,2026-03-01T10:00:00Z,2026-03-01T12:00:00Z,,web,lost,1000,AUD
4	b5d0d7ac1726929ddcc5da8392beccbe386a9a82af6957022dbb933a473dacb5	2	9	payload_conflict	\N	The event id already stands for a different payload, from line 4 of run 2.	b,b,2026-03-01T10:00:00Z,2026-03-01T12:00:00Z,,web,placed,2,AUD
5	c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c	2	12	payload_conflict	\N	The event id already stands for a different payload, from line 2 of run 10.	keep,keep,2026-03-01T10:00:00Z,2026-03-01T12:00:00Z,,web,placed,5,AUD
6	5bf5719aa3b0840adf480036c80fc7f10cfe57d84d08fd8b1f4f849129fab28f	2	13	payload_conflict	\N	Run 15 took another payload for this event id.	{"event_id":"take","order_id":"take","ordered_at":"2026-03-01T10:00:00Z","updated_at":"2026-03-01T12:00:00Z","version":"0","channel":"web","status":"placed","amount_cents":"1000","currency":"AUD"}
\.

COPY countonce.run_rows (run_id, outcome, page, ledger_run_id, lines, ledger_lines) FROM stdin;
2	duplicates	0	2	{3}	{2}
3	ignored	0	2	{2}	{4}
22	ignored	0	21	{2}	{2}
25	merged_lines	0	25	{4}	{2}
\.

COPY countonce.run_stages (run_id, stage, attempts, started_at, finished_at, progress, last_failure) FROM stdin;
1	validate	1	2026-12-31 04:24:28.234552+00	2026-12-31 04:24:28.275432+00	\N	\N
1	gate	1	2026-12-31 04:24:28.276299+00	2026-12-31 04:24:28.291744+00	\N	\N
1	commit	1	2026-12-31 04:24:28.294008+00	2026-12-31 04:24:28.372905+00	\N	\N
2	validate	1	2026-12-31 04:24:28.41383+00	2026-12-31 04:24:28.431908+00	\N	\N
2	gate	1	2026-12-31 04:24:28.432343+00	2026-12-31 04:24:28.442425+00	\N	\N
2	commit	1	2026-12-31 04:24:28.442807+00	2026-12-31 04:24:28.46978+00	\N	\N
3	validate	1	2026-12-31 04:24:28.496973+00	2026-12-31 04:24:28.510128+00	\N	\N
3	gate	1	2026-12-31 04:24:28.510513+00	2026-12-31 04:24:28.53163+00	\N	\N
3	commit	1	2026-12-31 04:24:28.532559+00	2026-12-31 04:24:28.562364+00	\N	\N
4	validate	1	2026-12-31 04:24:28.584059+00	2026-12-31 04:24:28.599734+00	\N	\N
5	validate	1	2026-12-31 04:24:28.622023+00	2026-12-31 04:24:28.635756+00	\N	\N
5	gate	1	2026-12-31 04:24:28.636245+00	2026-12-31 04:24:28.648597+00	\N	\N
5	commit	1	2026-12-31 04:24:28.648949+00	2026-12-31 04:24:28.680316+00	\N	\N
6	validate	1	2026-12-31 04:24:28.751715+00	2026-12-31 04:24:28.801673+00	\N	\N
6	gate	1	2026-12-31 04:24:28.802363+00	2026-12-31 04:24:28.813856+00	\N	\N
6	commit	1	2026-12-31 04:24:28.81421+00	2026-12-31 04:24:28.858119+00	\N	\N
7	validate	1	2026-12-31 04:24:28.881842+00	2026-12-31 04:24:28.898484+00	\N	\N
7	gate	1	2026-12-31 04:24:28.899552+00	2026-12-31 04:24:28.911833+00	\N	\N
7	commit	1	2026-12-31 04:24:28.912269+00	2026-12-31 04:24:28.930513+00	\N	\N
8	validate	1	2026-12-31 04:24:28.956004+00	2026-12-31 04:24:28.979444+00	\N	\N
8	gate	1	2026-12-31 04:24:28.979916+00	2026-12-31 04:24:28.994073+00	\N	\N
8	commit	1	2026-12-31 04:24:28.994742+00	2026-12-31 04:24:29.015779+00	\N	\N
9	validate	1	2026-12-31 04:24:29.093486+00	2026-12-31 04:24:29.102817+00	\N	\N
9	gate	1	2026-12-31 04:24:29.103148+00	2026-12-31 04:24:29.107004+00	\N	\N
9	commit	1	2026-12-31 04:24:29.107344+00	2026-12-31 04:24:29.127421+00	\N	\N
10	validate	1	2026-12-31 04:24:29.151924+00	2026-12-31 04:24:29.172695+00	\N	\N
10	gate	1	2026-12-31 04:24:29.173553+00	2026-12-31 04:24:29.188586+00	\N	\N
10	commit	1	2026-12-31 04:24:29.189847+00	2026-12-31 04:24:29.217754+00	\N	\N
11	validate	1	2026-12-31 04:24:29.255056+00	2026-12-31 04:24:29.265522+00	\N	\N
11	gate	1	2026-12-31 04:24:29.265874+00	2026-12-31 04:24:29.272064+00	\N	\N
12	validate	1	2026-12-31 04:24:29.292556+00	2026-12-31 04:24:29.310072+00	\N	\N
12	gate	1	2026-12-31 04:24:29.310715+00	2026-12-31 04:24:29.319312+00	\N	\N
12	commit	1	2026-12-31 04:24:29.32129+00	2026-12-31 04:24:29.38351+00	\N	\N
13	validate	1	2026-12-31 04:24:29.416211+00	2026-12-31 04:24:29.434605+00	\N	\N
13	gate	1	2026-12-31 04:24:29.435012+00	2026-12-31 04:24:29.443883+00	\N	\N
13	commit	1	2026-12-31 04:24:29.444306+00	2026-12-31 04:24:29.470033+00	\N	\N
14	validate	1	2026-12-31 04:24:29.499833+00	2026-12-31 04:24:29.509649+00	\N	\N
14	gate	1	2026-12-31 04:24:29.510003+00	2026-12-31 04:24:29.517127+00	\N	\N
15	validate	1	2026-12-31 04:24:29.53174+00	2026-12-31 04:24:29.544497+00	\N	\N
15	gate	1	2026-12-31 04:24:29.544877+00	2026-12-31 04:24:29.549642+00	\N	\N
15	commit	1	2026-12-31 04:24:29.550085+00	2026-12-31 04:24:29.585432+00	\N	\N
16	validate	1	2026-12-31 04:24:29.619488+00	2026-12-31 04:24:29.634408+00	\N	\N
16	gate	1	2026-12-31 04:24:29.634896+00	2026-12-31 04:24:29.649713+00	\N	\N
17	validate	1	2026-12-31 04:24:29.703986+00	2026-12-31 04:24:29.735506+00	\N	\N
17	gate	1	2026-12-31 04:24:29.736176+00	2026-12-31 04:24:29.745222+00	\N	\N
17	commit	1	2026-12-31 04:24:29.745739+00	2026-12-31 04:24:29.788182+00	\N	\N
19	validate	1	2026-12-31 04:24:29.891963+00	2026-12-31 04:24:29.912866+00	\N	\N
19	gate	1	2026-12-31 04:24:29.91325+00	2026-12-31 04:24:29.92309+00	\N	\N
19	commit	1	2026-12-31 04:24:29.92379+00	2026-12-31 04:24:29.977017+00	\N	\N
22	validate	1	2026-12-31 04:24:30.093991+00	2026-12-31 04:24:30.105987+00	\N	\N
22	gate	1	2026-12-31 04:24:30.107384+00	2026-12-31 04:24:30.121632+00	\N	\N
22	commit	1	2026-12-31 04:24:30.122263+00	2026-12-31 04:24:30.14002+00	\N	\N
23	validate	1	2026-12-31 04:24:30.185862+00	2026-12-31 04:24:30.203304+00	\N	\N
23	gate	1	2026-12-31 04:24:30.203875+00	2026-12-31 04:24:30.219579+00	\N	\N
23	commit	1	2026-12-31 04:24:30.222898+00	2026-12-31 04:24:30.271517+00	\N	\N
24	validate	1	2026-12-31 04:24:30.316766+00	2026-12-31 04:24:30.332145+00	\N	\N
24	gate	1	2026-12-31 04:24:30.33248+00	2026-12-31 04:24:30.340227+00	\N	\N
24	commit	1	2026-12-31 04:24:30.340535+00	2026-12-31 04:24:30.357621+00	\N	\N
25	validate	1	2026-12-31 04:24:30.401366+00	2026-12-31 04:24:30.427781+00	\N	\N
25	gate	1	2026-12-31 04:24:30.428434+00	2026-12-31 04:24:30.438202+00	\N	\N
25	commit	1	2026-12-31 04:24:30.439355+00	2026-12-31 04:24:30.484219+00	\N	\N
26	validate	1	2026-12-31 04:24:30.560494+00	2026-12-31 04:24:30.569067+00	\N	\N
26	gate	1	2026-12-31 04:24:30.569403+00	2026-12-31 04:24:30.578981+00	\N	\N
26	commit	1	2026-12-31 04:24:30.579317+00	2026-12-31 04:24:30.61442+00	\N	\N
27	validate	1	2026-12-31 04:24:30.632235+00	2026-12-31 04:24:30.646304+00	\N	\N
\.

COPY countonce.runs (id, batch_id, source_id, status, on_conflict, executor, replay, file_name, origin, request_key, note, settlement, undone_by, part_of, started_at, finished_at, commit_number, input_rows, filtered, merged_lines, quarantined, duplicates, accepted, new, ignored, conflicts, tied_revisions, withdrawn, groups_changed, reasons, checks, error, provenance) FROM stdin;
5	52df21a7c51bf96ed5954c756b4f9854de427737c456a003cb11e270da38e225	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:28.617374+00	2026-12-31 04:24:28.680316+00	4	1	0	0	1	0	0	0	0	0	0	0	0	{"invalid_amount":1}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":0,"actual":0},{"name":"orders_have_winner","expected":0,"actual":0},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "0bf05d1662167409c400c77a11f8ab7ddae7a3a9dcc94563adfa396aeb5cf161", "source_version": 1}
3	ac0a2981a520720cfd151ab839b108870fe2e7aef7994b0e3672c8de1bc196f9	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:28.493514+00	2026-12-31 04:24:28.562364+00	3	2	0	0	0	0	2	1	1	0	0	0	2	{}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "ebe04b4a63613de155562ee22860db487194453196a77039337ffe664d00e22b", "source_version": 1}
1	c7c40c1f48a7158086508a379668b979ff52b4c3f20093a9afac3739511d1412	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:28.227188+00	2026-12-31 04:24:28.372905+00	1	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "fca1c0e410211cd9a49f9e7868908ec0f306e917f5f21111aef5b1295f85805c", "source_version": 1}
4	7a5f46af1abb08ff64b4f7807b1efae35f794f0b82b82f8279267fbc5e859bed	1	refused	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:28.580774+00	2026-12-31 04:24:28.599734+00	\N	0	0	0	0	0	0	0	0	0	0	0	0	{}	[]	{"code": "missing_column", "message": "The file lacks the columns \\"event_id\\", \\"order_id\\", \\"ordered_at\\", \\"channel\\", \\"amount_cents\\", which source \\"default\\" needs. It has \\"not\\", \\"orders\\". Choose the file's own source with --source, or let `countonce source init FILE` propose one."}	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "760f90195a2f344ea075e4a5179c5d2335691fc81b24ba07ca5f9f64f3f95443", "source_version": 1}
2	9a3a4afecd4aaae006b6945f2afdb568b2dad14d082a778ec68821495652d655	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:28.410219+00	2026-12-31 04:24:28.46978+00	2	5	0	0	0	1	4	4	0	0	0	0	2	{}	[{"name":"rows_accounted_for","expected":5,"actual":5},{"name":"events_in_ledger","expected":4,"actual":4},{"name":"orders_have_winner","expected":4,"actual":4},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "6bac5115f6d140f03a7ad9a3db249e9237ccf77bfecdeb0686f11424834e95e5", "source_version": 1}
8	0b297d3a82c235ae292be93366cdc83c669341b899b93b2b6964cfa2e6bc62cf	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:28.952008+00	2026-12-31 04:24:29.015779+00	7	1	0	0	1	0	0	0	0	0	0	0	0	{"invalid_status":1}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":0,"actual":0},{"name":"orders_have_winner","expected":0,"actual":0},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "cf48171eb904a1719b879da31d1895cc38faabdfab5be3d4f3e37969aed542c5", "source_version": 1}
6	27e08b391fe2afea0e3d186fb803b68e0799c82a1dd9ebfac167228e056bf73c	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:28.747606+00	2026-12-31 04:24:28.858119+00	5	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "5f3966e566a478e213fc75692c452e0c5c81fe36902044b28a49dee0f82c5c79", "source_version": 1}
7	e969d0555709710163f6d5d4705793cec5f0f854ec41f76cb8c16a6331fb3178	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:28.874866+00	2026-12-31 04:24:28.930513+00	6	1	0	0	1	0	0	0	0	0	0	0	0	{"invalid_currency":1}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":0,"actual":0},{"name":"orders_have_winner","expected":0,"actual":0},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "360d822587e3c0c6a3b31b0c3e4af7a9584413d24a710dcef671194db889b76a", "source_version": 1}
9	b5d0d7ac1726929ddcc5da8392beccbe386a9a82af6957022dbb933a473dacb5	1	committed	quarantine-row	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:29.090115+00	2026-12-31 04:24:29.127421+00	8	1	0	0	1	0	0	0	0	1	0	0	0	{"payload_conflict":1}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":0,"actual":0},{"name":"orders_have_winner","expected":0,"actual":0},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "0a2accc45d1dfcf455241f27b2ae9177d9c0ecd50e6dc47bc78d62b0cc037e2e", "source_version": 1}
15	017cd429aead9779d3b6f9e67fb1165844737e65e3bad2c06d706fb98fa8d067	1	committed	quarantine-row	direct	t	orders.csv	test	\N	\N	{"note": "Asked", "lines": [2], "choice": "take"}	\N	\N	2026-12-31 04:24:29.527669+00	2026-12-31 04:24:29.585432+00	12	2	0	0	0	0	2	2	0	0	0	1	1	{}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "0d4cfddc9caa4788012731f9a4736851a2b97f995648386c0869cc844da0f786", "source_version": 1}
13	5bf5719aa3b0840adf480036c80fc7f10cfe57d84d08fd8b1f4f849129fab28f	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:29.412997+00	2026-12-31 04:24:29.470033+00	11	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "27e2b1820aef644efe0b16acadad0c1d0099573dd8130eb46457648b64afad2f", "source_version": 1}
10	b4ccaf3d3a88b6d98c276b378b41537eb3fc2a3433db3aeecf06683444fef50b	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:29.147498+00	2026-12-31 04:24:29.217754+00	9	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "80443eb5c6e530ac58784125db09c080c2a7b69336a5c896439338a890c1f656", "source_version": 1}
11	c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c	1	rejected	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:29.247673+00	2026-12-31 04:24:29.272064+00	\N	2	0	0	0	0	0	0	0	1	0	0	0	{}	[]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "93932f2caa9f762263d20cb3a98584d564b5bd5b275bd4dfe916610968a79682", "source_version": 1}
14	017cd429aead9779d3b6f9e67fb1165844737e65e3bad2c06d706fb98fa8d067	1	rejected	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:29.490402+00	2026-12-31 04:24:29.517127+00	\N	2	0	0	0	0	0	0	0	1	0	0	0	{}	[]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "0d4cfddc9caa4788012731f9a4736851a2b97f995648386c0869cc844da0f786", "source_version": 1}
12	c56f07cf7e29ee442aeba7f5445d8e53773b1ce42ca1b275e5a027386393249c	1	committed	quarantine-row	direct	t	orders.csv	test	\N	\N	{"note": "Asked", "lines": [2], "choice": "keep"}	\N	\N	2026-12-31 04:24:29.287975+00	2026-12-31 04:24:29.38351+00	10	2	0	0	1	0	1	1	0	1	0	0	1	{"payload_conflict":1}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "93932f2caa9f762263d20cb3a98584d564b5bd5b275bd4dfe916610968a79682", "source_version": 1}
16	4e559d88df8f295b33d66b6f8f188255e48bda2f8bc8cd17974cfb98d593228d	1	rejected	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:29.609499+00	2026-12-31 04:24:29.649713+00	\N	1	0	0	0	0	0	0	0	1	0	0	0	{}	[]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "b61fc928418a8c01c95690195b54b63a1af9e58aa4dafd99010325161c258968", "source_version": 1}
17	91949bf847cb9f95499bbb8ee90d4509819cc351e712082c1a5915b5f4a3ed75	1	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	18	\N	2026-12-31 04:24:29.691433+00	2026-12-31 04:24:29.788182+00	13	2	0	0	1	0	1	1	0	0	0	0	1	{"invalid_amount":1}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":1,"actual":1},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "24588b5aebd9c6e5c1e7a2d8129c6bc69d2e309e7ff7514a35a3119d75b3f552", "source_version": 1}
18	91949bf847cb9f95499bbb8ee90d4509819cc351e712082c1a5915b5f4a3ed75	1	reverted	reject-batch	direct	t	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:29.805194+00	2026-12-31 04:24:29.836645+00	14	0	0	0	0	0	0	0	0	0	0	1	1	{}	[]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "24588b5aebd9c6e5c1e7a2d8129c6bc69d2e309e7ff7514a35a3119d75b3f552", "source_version": 1}
22	53fcb91560b53ade8c9416a60252fac65ed95b10270ec52ad6acd41f4d1b529f	3	committed	reject-batch	direct	t	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:30.088328+00	2026-12-31 04:24:30.14002+00	17	1	0	0	0	0	1	0	1	0	0	0	0	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {"time_zone": "Australia/Sydney"}, "file_sha256": "ca1e73afd7a61f833da502a0c388d3eedcc9a62e9f295f7a83531fa762081ba5", "source_version": 2}
19	b01069155178a36d41a8a7087b671a6b8c6fc2701bbc656804ec40652c881857	3	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	20	\N	2026-12-31 04:24:29.888786+00	2026-12-31 04:24:29.977017+00	15	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {"time_zone": "Europe/London"}, "file_sha256": "ca1e73afd7a61f833da502a0c388d3eedcc9a62e9f295f7a83531fa762081ba5", "source_version": 1}
21	53fcb91560b53ade8c9416a60252fac65ed95b10270ec52ad6acd41f4d1b529f	3	committed	reject-batch	direct	t	orders.csv	test	\N	\N	\N	\N	20	2026-12-31 04:24:29.997851+00	2026-12-31 04:24:30.064875+00	16	1	0	0	0	0	1	1	0	0	0	0	0	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {"time_zone": "Australia/Sydney"}, "file_sha256": "ca1e73afd7a61f833da502a0c388d3eedcc9a62e9f295f7a83531fa762081ba5", "source_version": 2}
20	\N	3	reloaded	reject-batch	direct	t	reload to version 2	test	\N	\N	\N	\N	\N	2026-12-31 04:24:29.997851+00	2026-12-31 04:24:30.065603+00	16	0	0	0	0	0	0	0	0	0	0	1	2	{}	[]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {"time_zone": "Australia/Sydney"}, "file_sha256": null, "source_version": 2}
23	f9a6d9ef12f77f80a2a7e51fca0d2cc6b8b9dfee5688687cb106a39a85504240	4	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:30.182112+00	2026-12-31 04:24:30.271517+00	18	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {"keep": [], "fields": {"amount": {"sum": ["Amount", "-Amount Refunded"]}, "status": {"map": {"paid": "completed", "failed": "cancelled", "pending": "placed", "canceled": "cancelled", "succeeded": "completed", "uncaptured": "placed", "partially refunded": "completed", "partially_refunded": "completed"}, "from": ["Status"]}, "channel": {"value": "stripe"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["id"]}, "ordered_at": {"from": ["Created date (UTC)"], "format": "utc"}}, "snapshot": true}, "file_sha256": "ed9f3f6492cc4d01932b4bee05f871a5bd4c3506d04eaecaf58425d3e7072807", "source_version": 1}
25	cb5960a9390c87e44e54f5430d977d89108a945ab5d1f2a2cdee6c51be155421	5	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:30.395983+00	2026-12-31 04:24:30.484219+00	20	3	0	1	0	0	2	2	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":3,"actual":3},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {"lines": "sum", "fields": {"amount": {"from": ["Total"]}, "status": {"value": "placed"}, "channel": {"value": "till"}, "currency": {"value": "EUR"}, "order_id": {"from": ["Id"]}, "ordered_at": {"from": ["Day"]}}}, "file_sha256": "61ef841c9f456d6f67091f4eaf7e59f19067d283609c0a5ebbe8788d3155cd6b", "source_version": 1}
24	ca8d2688599664ddf30b47cfc55dd689c6b064cd88b7bc4aede4a413110e42b5	4	committed	reject-batch	direct	f	orders.csv	test	\N	\N	\N	\N	\N	2026-12-31 04:24:30.300171+00	2026-12-31 04:24:30.357621+00	19	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {"keep": [], "fields": {"amount": {"sum": ["Amount", "-Amount Refunded"]}, "status": {"map": {"paid": "completed", "failed": "cancelled", "pending": "placed", "canceled": "cancelled", "succeeded": "completed", "uncaptured": "placed", "partially refunded": "completed", "partially_refunded": "completed"}, "from": ["Status"]}, "channel": {"value": "stripe"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["id"]}, "ordered_at": {"from": ["Created date (UTC)"], "format": "utc"}}, "snapshot": true}, "file_sha256": "70a1d8874c4555308e776f89ab1be2c2976402c7b5c534055ec56c707c070c53", "source_version": 1}
27	99728ad4a5dd031847aa94a1ae1142f1d77876e923d73e421a8a69bf3dfcc204	6	refused	reject-batch	direct	f	stuck.csv	inbox	inbox-reject-batch-after-0	\N	\N	\N	\N	2026-12-31 04:24:30.629934+00	2026-12-31 04:24:30.646304+00	\N	0	0	0	0	0	0	0	0	0	0	0	0	{}	[]	{"code": "missing_column", "message": "The file lacks the columns \\"event_id\\", \\"order_id\\", \\"ordered_at\\", \\"channel\\", \\"amount_cents\\", which source \\"shop\\" needs. It has \\"not\\", \\"orders\\". Choose the file's own source with --source, or let `countonce source init FILE` propose one."}	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "3b35d24f6dc91543fcb76ba22e3aa716c32a21a90903ac42d39d2ffe26ccc616", "source_version": 1}
26	7e05a71115b44844f15a599f4342e890b0a9b0221b0914d152d32f862e0b5cd5	6	committed	reject-batch	direct	f	good.csv	inbox	inbox-reject-batch-after-0	\N	\N	\N	\N	2026-12-31 04:24:30.557552+00	2026-12-31 04:24:30.61442+00	21	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "source", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "259e31535f0573e9d3b865ca59a8a86bd1c289cb474a40622f1f18bcc1151d3e", "source_version": 1}
\.

COPY countonce.source_versions (source_id, version, settings, yaml, applied_at) FROM stdin;
1	1	{"reading": {}}	name: default\n	2026-12-31 04:24:28.024827+00
2	1	{"reading": {}}	name: sample\n	2026-12-31 04:24:28.024827+00
3	1	{"reading": {"time_zone": "Europe/London"}}	name: moved\ntime_zone: Europe/London	2026-12-31 04:24:29.872387+00
3	2	{"reading": {"time_zone": "Australia/Sydney"}}	name: moved\ntime_zone: Australia/Sydney	2026-12-31 04:24:29.997851+00
4	1	{"reading": {"keep": [], "fields": {"amount": {"sum": ["Amount", "-Amount Refunded"]}, "status": {"map": {"paid": "completed", "failed": "cancelled", "pending": "placed", "canceled": "cancelled", "succeeded": "completed", "uncaptured": "placed", "partially refunded": "completed", "partially_refunded": "completed"}, "from": ["Status"]}, "channel": {"value": "stripe"}, "currency": {"from": ["Currency"]}, "order_id": {"from": ["id"]}, "ordered_at": {"from": ["Created date (UTC)"], "format": "utc"}}, "snapshot": true}}	name: pay\nextends: stripe-csv	2026-12-31 04:24:30.157354+00
5	1	{"reading": {"lines": "sum", "fields": {"amount": {"from": ["Total"]}, "status": {"value": "placed"}, "channel": {"value": "till"}, "currency": {"value": "EUR"}, "order_id": {"from": ["Id"]}, "ordered_at": {"from": ["Day"]}}}}	name: till\nlines: sum\nfields: {order_id: Id, ordered_at: Day, channel: {value: till}, status: {value: placed}, currency: {value: EUR}, amount: Total}	2026-12-31 04:24:30.373639+00
6	1	{"inbox": {"path": "/srv/orders", "every": "1h"}, "reading": {}}	name: shop\ninbox: { path: /srv/orders, every: 1h }	2026-12-31 04:24:30.500009+00
\.

COPY countonce.sources (id, name, is_sample, version) FROM stdin;
1	default	f	1
2	sample	t	1
3	moved	f	2
4	pay	f	1
5	till	f	1
6	shop	f	1
\.

COPY countonce.verifications (id, at, origin, results) FROM stdin;
1	2026-12-31 04:24:30.702624+00	nightly	[{"check":"ledger","checked":20,"differing":0,"examples":[]},{"check":"runs","checked":27,"differing":0,"examples":[]},{"check":"facts","checked":15,"differing":0,"examples":[]},{"check":"groups","checked":7,"differing":0,"examples":[]},{"check":"history","checked":8,"differing":0,"examples":[]},{"check":"quarantine","checked":11,"differing":0,"examples":[]},{"check":"files","checked":21,"differing":0,"examples":[]}]
\.

COPY countonce.withdrawn_events (withdrawn_run_id, run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details) FROM stdin;
15	13	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	take	take	web	AUD	\\xea79c69151cc3ff4409f6bbe15ca14da7bf1de05a3cd21a0e5869c061f94cd3d	\N
18	17	2	2026-03-01 10:00:00+00	2026-03-01 12:00:00+00	0	1000	1	2026-03-01	placed	reverted	reverted	web	AUD	\\x509817ca647eefbc151d83b1ccea0684ab3326317710d636e91763f736319d51	\N
20	19	2	2026-03-01 20:00:00+00	2026-03-05 00:00:00.000001+00	0	1000	3	2026-03-01	placed	evening	evening	web	AUD	\\x2e0e4db4a683f550245fe2de152631c12b838b558fc59384d3beeffc615234f5	\N
\.

COPY countonce.withdrawn_records (withdrawn_run_id, problem_id, batch_id, line, run_id, reason, field, message, original, state, note, fixed) FROM stdin;
18	7	91949bf847cb9f95499bbb8ee90d4509819cc351e712082c1a5915b5f4a3ed75	3	17	invalid_amount	amount_cents	amount_cents "x" is not a whole number of minor units (cents).	reverted-bad,reverted-bad,2026-03-01T10:00:00Z,2026-03-01T12:00:00Z,,web,placed,x,AUD	open	\N	f
\.

SELECT pg_catalog.setval('countonce.actions_id_seq', 2, true);

SELECT pg_catalog.setval('countonce.files_id_seq', 23, true);

SELECT pg_catalog.setval('countonce.migrations_id_seq', 2, true);

SELECT pg_catalog.setval('countonce.quarantine_problems_id_seq', 7, true);

SELECT pg_catalog.setval('countonce.runs_id_seq', 27, true);

SELECT pg_catalog.setval('countonce.sources_id_seq', 6, true);

SELECT pg_catalog.setval('countonce.verifications_id_seq', 1, true);

ALTER TABLE ONLY countonce.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.alerts
    ADD CONSTRAINT alerts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.alerts
    ADD CONSTRAINT alerts_subject_unique UNIQUE (subject);

ALTER TABLE ONLY countonce.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.conflicts
    ADD CONSTRAINT conflicts_run_id_line_pk PRIMARY KEY (run_id, line);

ALTER TABLE ONLY countonce.file_chunks
    ADD CONSTRAINT file_chunks_file_id_position_pk PRIMARY KEY (file_id, "position");

ALTER TABLE ONLY countonce.files
    ADD CONSTRAINT files_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.files
    ADD CONSTRAINT files_sha256_unique UNIQUE (sha256);

ALTER TABLE ONLY countonce.inbox_files
    ADD CONSTRAINT inbox_files_source_id_location_pk PRIMARY KEY (source_id, location);

ALTER TABLE ONLY countonce.inboxes
    ADD CONSTRAINT inboxes_pkey PRIMARY KEY (source_id);

ALTER TABLE ONLY countonce.installation
    ADD CONSTRAINT installation_pkey PRIMARY KEY (singleton);

ALTER TABLE ONLY countonce.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.group_changes
    ADD CONSTRAINT one_change_per_run_and_group PRIMARY KEY (run_id, day, channel, currency);

ALTER TABLE ONLY countonce.quarantine_problems
    ADD CONSTRAINT one_problem_per_payload UNIQUE (hash, source_id);

ALTER TABLE ONLY countonce.quarantine_records
    ADD CONSTRAINT one_record_per_line PRIMARY KEY (batch_id, line);

ALTER TABLE ONLY countonce.groups
    ADD CONSTRAINT one_row_per_group PRIMARY KEY (day, channel, currency, source_id);

ALTER TABLE ONLY countonce.quarantine_problems
    ADD CONSTRAINT quarantine_problems_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.run_stages
    ADD CONSTRAINT run_stages_run_id_stage_pk PRIMARY KEY (run_id, stage);

ALTER TABLE ONLY countonce.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.source_versions
    ADD CONSTRAINT source_versions_source_id_version_pk PRIMARY KEY (source_id, version);

ALTER TABLE ONLY countonce.sources
    ADD CONSTRAINT sources_name_unique UNIQUE (name);

ALTER TABLE ONLY countonce.sources
    ADD CONSTRAINT sources_pkey PRIMARY KEY (id);

ALTER TABLE ONLY countonce.verifications
    ADD CONSTRAINT verifications_pkey PRIMARY KEY (id);

CREATE INDEX batches_by_file ON countonce.batches USING btree (file_id);

CREATE INDEX batches_by_source ON countonce.batches USING btree (source_id);

CREATE INDEX conflict_problems ON countonce.quarantine_problems USING btree (source_id) WHERE (reason = 'payload_conflict'::text);

CREATE INDEX facts_1_day_channel_idx ON countonce.facts_1 USING btree (day, channel);

CREATE INDEX facts_1_day_channel_idx1 ON countonce.facts_1 USING btree (day, channel) WHERE tied;

CREATE UNIQUE INDEX facts_1_order_id_idx ON countonce.facts_1 USING btree (order_id);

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

CREATE INDEX files_by_size ON countonce.files USING btree (size);

CREATE INDEX group_changes_by_day ON countonce.group_changes USING btree (day);

CREATE INDEX inbox_backlog ON countonce.inbox_files USING btree (source_id, failures, location) WHERE (state <> 'loaded'::text);

CREATE UNIQUE INDEX ledger_1_event_id_idx ON countonce.ledger_1 USING btree (event_id);

CREATE INDEX ledger_1_expr_idx ON countonce.ledger_1 USING btree ((((get_byte(hash, 0) * 256) + get_byte(hash, 1))));

CREATE INDEX ledger_1_order_id_idx ON countonce.ledger_1 USING btree (order_id);

CREATE INDEX ledger_1_run_id_line_idx ON countonce.ledger_1 USING btree (run_id, line);

CREATE UNIQUE INDEX ledger_3_event_id_idx ON countonce.ledger_3 USING btree (event_id);

CREATE INDEX ledger_3_expr_idx ON countonce.ledger_3 USING btree ((((get_byte(hash, 0) * 256) + get_byte(hash, 1))));

CREATE INDEX ledger_3_order_id_idx ON countonce.ledger_3 USING btree (order_id);

CREATE INDEX ledger_3_run_id_line_idx ON countonce.ledger_3 USING btree (run_id, line);

CREATE UNIQUE INDEX ledger_4_event_id_idx ON countonce.ledger_4 USING btree (event_id);

CREATE INDEX ledger_4_expr_idx ON countonce.ledger_4 USING btree ((((get_byte(hash, 0) * 256) + get_byte(hash, 1))));

CREATE INDEX ledger_4_order_id_idx ON countonce.ledger_4 USING btree (order_id);

CREATE INDEX ledger_4_run_id_line_idx ON countonce.ledger_4 USING btree (run_id, line);

CREATE UNIQUE INDEX ledger_5_event_id_idx ON countonce.ledger_5 USING btree (event_id);

CREATE INDEX ledger_5_expr_idx ON countonce.ledger_5 USING btree ((((get_byte(hash, 0) * 256) + get_byte(hash, 1))));

CREATE INDEX ledger_5_order_id_idx ON countonce.ledger_5 USING btree (order_id);

CREATE INDEX ledger_5_run_id_line_idx ON countonce.ledger_5 USING btree (run_id, line);

CREATE UNIQUE INDEX ledger_6_event_id_idx ON countonce.ledger_6 USING btree (event_id);

CREATE INDEX ledger_6_expr_idx ON countonce.ledger_6 USING btree ((((get_byte(hash, 0) * 256) + get_byte(hash, 1))));

CREATE INDEX ledger_6_order_id_idx ON countonce.ledger_6 USING btree (order_id);

CREATE INDEX ledger_6_run_id_line_idx ON countonce.ledger_6 USING btree (run_id, line);

CREATE UNIQUE INDEX one_open_run_per_batch ON countonce.runs USING btree (batch_id) WHERE (status = 'running'::text);

CREATE UNIQUE INDEX one_run_per_commit_number ON countonce.runs USING btree (commit_number) WHERE ((commit_number IS NOT NULL) AND (part_of IS NULL));

CREATE UNIQUE INDEX one_run_per_request ON countonce.runs USING btree (batch_id, request_key) WHERE (request_key IS NOT NULL);

CREATE INDEX open_problems ON countonce.quarantine_problems USING btree (event_id) WHERE (state = 'open'::text);

CREATE INDEX open_snapshot_problems ON countonce.quarantine_problems USING btree (order_id) WHERE ((state = 'open'::text) AND (snapshot_at IS NOT NULL));

CREATE INDEX records_by_problem ON countonce.quarantine_records USING btree (problem_id);

CREATE INDEX records_by_run ON countonce.quarantine_records USING btree (run_id, line);

CREATE INDEX run_rows_by_page ON countonce.run_rows USING btree (run_id, outcome, page);

CREATE INDEX runs_by_batch ON countonce.runs USING btree (batch_id, id);

CREATE INDEX runs_by_commit ON countonce.runs USING btree (commit_number);

CREATE INDEX runs_by_source ON countonce.runs USING btree (source_id, id);

CREATE INDEX unsent_alerts ON countonce.alerts USING btree (created_at) WHERE (sent_at IS NULL);

CREATE INDEX withdrawn_by_event ON countonce.withdrawn_events USING btree (event_id);

CREATE INDEX withdrawn_by_order ON countonce.withdrawn_events USING btree (order_id);

CREATE INDEX withdrawn_by_origin ON countonce.withdrawn_events USING btree (run_id, line);

CREATE INDEX withdrawn_by_run ON countonce.withdrawn_events USING btree (withdrawn_run_id, run_id, line);

CREATE INDEX withdrawn_records_by_run ON countonce.withdrawn_records USING btree (withdrawn_run_id);

CREATE TRIGGER source_gets_partitions AFTER INSERT ON countonce.sources FOR EACH ROW EXECUTE FUNCTION countonce.add_partitions();

ALTER TABLE ONLY countonce.actions
    ADD CONSTRAINT actions_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.alerts
    ADD CONSTRAINT alerts_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.batches
    ADD CONSTRAINT batches_file_id_files_id_fk FOREIGN KEY (file_id) REFERENCES countonce.files(id);

ALTER TABLE ONLY countonce.batches
    ADD CONSTRAINT batches_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.file_chunks
    ADD CONSTRAINT file_chunks_file_id_files_id_fk FOREIGN KEY (file_id) REFERENCES countonce.files(id);

ALTER TABLE ONLY countonce.group_changes
    ADD CONSTRAINT group_changes_run_id_runs_id_fk FOREIGN KEY (run_id) REFERENCES countonce.runs(id);

ALTER TABLE ONLY countonce.inbox_files
    ADD CONSTRAINT inbox_files_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.inboxes
    ADD CONSTRAINT inboxes_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.run_rows
    ADD CONSTRAINT run_rows_run_id_runs_id_fk FOREIGN KEY (run_id) REFERENCES countonce.runs(id);

ALTER TABLE ONLY countonce.run_stages
    ADD CONSTRAINT run_stages_run_id_runs_id_fk FOREIGN KEY (run_id) REFERENCES countonce.runs(id);

ALTER TABLE ONLY countonce.runs
    ADD CONSTRAINT runs_batch_id_batches_id_fk FOREIGN KEY (batch_id) REFERENCES countonce.batches(id);

ALTER TABLE ONLY countonce.runs
    ADD CONSTRAINT runs_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);

ALTER TABLE ONLY countonce.source_versions
    ADD CONSTRAINT source_versions_source_id_sources_id_fk FOREIGN KEY (source_id) REFERENCES countonce.sources(id);
