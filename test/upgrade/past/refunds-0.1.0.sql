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

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_1 FOR VALUES IN (1);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_2 FOR VALUES IN (2);

ALTER TABLE ONLY countonce.ledger ATTACH PARTITION countonce.ledger_3 FOR VALUES IN (3);

ALTER TABLE ONLY countonce.migrations ALTER COLUMN id SET DEFAULT nextval('countonce.migrations_id_seq'::regclass);

COPY countonce.actions (id, at, origin, source_id, description) FROM stdin;
\.

COPY countonce.alerts (id, subject, source_id, kind, run_id, details, created_at, dispatched_at, sent_at, last_failure) FROM stdin;
\.

COPY countonce.batches (id, source_id, source_version, settings, snapshot_at, file_id, file_name, received_at) FROM stdin;
3ad774059d45f3c5e063891f3c515a2f54a7a992bf70867474a14ba4a5743cf1	1	1	{}	\N	1	standard-1.csv	2026-12-31 22:25:05.683927+00
778ef8b0570d20d51a4dccf8c276d7b605cc7dd0490ff94194e7a4609d9d6995	3	1	{"time_zone": "UTC", "allow_negative_amounts": true}	\N	2	notes-1.csv	2026-12-31 22:25:06.075008+00
d48f2ab9a74a52176df670ae65ecb3cdbfadb94801208ad73040d1ca82dd37a7	1	1	{}	\N	3	standard-2.csv	2026-12-31 22:25:06.460578+00
1354ee20294d3e2e1b0f417475979455bd20aad0bf70172f7821c8551fdcf619	1	1	{}	\N	4	standard-3.csv	2026-12-31 22:25:06.843671+00
d0a929a248985f77a3cb24fcc431c5b30297cc1dfe88157f239a8b7d31c213f5	1	1	{}	\N	5	standard-4.csv	2026-12-31 22:25:07.262573+00
2e98c45d35f1bafa8f5e208d9df8f817cbbd986d7e6a090795e7df3a57fc6523	3	1	{"time_zone": "UTC", "allow_negative_amounts": true}	\N	6	notes-2.csv	2026-12-31 22:25:07.586144+00
5a13ad09628b2f7796cc0cb08c4b56e5e7967a73fed7278e46cf8dc028cee34f	3	2	{"day_zone": "Australia/Sydney", "time_zone": "UTC", "allow_negative_amounts": true}	\N	2	notes-1.csv	2026-12-31 22:25:06.075008+00
3042b1acd8f06fe83b680ff02752be81b57e57240f24bc054686ac38fde6127e	3	2	{"day_zone": "Australia/Sydney", "time_zone": "UTC", "allow_negative_amounts": true}	\N	6	notes-2.csv	2026-12-31 22:25:07.586144+00
937a42fd9cb1c3bc307b274c0d34ae400ea1da04b20dbb19182e98bb5afcf2dc	1	1	{}	\N	7	standard-5.csv	2026-12-31 22:25:08.561728+00
\.

COPY countonce.conflicts (run_id, line, event_id, payload, valid, standing_run_id, standing_line, standing_payload) FROM stdin;
\.

COPY countonce.facts_1 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied) FROM stdin;
2026-01-20 00:00:00+00	2026-01-20 00:00:00+00	0	0	1	2026-01-20	refunded	g1	g	web	AUD	f
2026-01-31 00:00:00+00	\N	0	160	1	2026-01-31	refunded	e2	e	web	AUD	t
2026-01-06 00:00:00+00	2026-03-02 00:00:00+00	0	2100	1	2026-01-06	refunded	b3	b	shop	AUD	f
2026-01-20 00:00:00+00	2026-02-10 00:00:00+00	0	800	1	2026-01-20	refunded	d1	d	web	AUD	f
2026-01-05 00:00:00+00	2026-02-03 00:00:00+00	0	0	1	2026-01-05	refunded	a2	a	web	AUD	f
2026-01-31 00:00:00+00	2026-01-31 00:00:00+00	0	3200	1	2026-01-31	completed	f1	f	web	AUD	f
2026-01-20 00:00:00+00	2026-03-02 00:00:00+00	0	450	1	2026-01-20	refunded	c4	c	shop	EUR	f
\.

COPY countonce.facts_2 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied) FROM stdin;
\.

COPY countonce.facts_3 (ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, tied) FROM stdin;
2026-01-31 20:00:00+00	2026-01-31 20:00:00+00	0	-300	3	2026-02-01	completed	n1	n	web	AUD	f
2026-01-20 20:00:00+00	2026-02-28 20:00:00+00	0	500	3	2026-01-21	refunded	o2	o	web	AUD	f
2026-01-20 02:00:00+00	2026-01-21 02:00:00+00	0	-70	3	2026-01-20	completed	p2	p	web	AUD	f
\.

COPY countonce.file_chunks (file_id, "position", first_line, packed, crc32) FROM stdin;
1	0	1	\\x8bca000080aaaaaaeaffaea7331b8088aabb815f0dc0fc7071003b1ba8aa88993980999a812e6ee066bbb6fa8b25b6a0e1301c8661586c611806184cdc08fd4e9483fe34d5f92b38b3681ed8a9ccbea25de2ebe43f71f329e98e527d6d05fe385baa73d4540b62cb5953fc1bcff0b064fb8eb8a327882fb706c4f3b876ad2a6022c2308d26308295365cbb8f2ab04ab0c888402d81de12ca765ebfc4dd8308efe96384f186139b45c5bab11d136e0dc8bab4242a784579538682ea1837698e97be9d6d612c401d03750c4d5275962cb695b1821293e71ad3304ca319	288080164
2	0	1	\\x8b8a000080aaaaaaeaffaea7332b80a818b83b80dd0cc00e47b7b382baaa00b80398892aa88aba83dbecb65aeabfdee1c3030c30d08f290c30c0e0004e3ca191afa8c54f41ed45ba48252526c36c2599d26e7e275539312cd91c48579d6a318bda409ebd8be6bfd3000513df3d05bf8427d34ab412f5dbec272fe47ab5534c0afc4284edd85d0da8e00f8309f5ebc9c76e1bf616d038408cfa7ab2890fc276ec6e	-1025428045
3	0	1	\\x8b81000080aaaaaaeaffaea7331b80a898bbdd0dc0fc7071003b1b88898a8339809baa81aaa83bb8d6ee6fdd52cfa9e1f031c11c1fc330c0906db8e337923ad8d7b26fef845293d5c0cad2268e7e25f1883f7a48cef64173f1de2067e9d937b5ec0dda6bb5acff200c01134f03c581ee80171e68c4cf76547bf59c2c01f3ba849db117ba264d31c6553bca052de7f531b7048e44a8c55286a299d01c611e296f4478accf600cdb648e11af0c5b9c08f3ba8401	1301375824
4	0	1	\\x8b70000080aaaaaaeaffaea7332b8098aa9b81fbd100cc0f1707b0b3819a8a38980398a92aa88aba83ebe4b6da17b086074c30c7631806183ac616fa0507f94ad2edc3c895a50694f01614bd70d0b49f788494e444d3a0bd215cb927dda2246d88bd5649f16f98c070e4264b831d1e10879fec88f92aa7a830ee23615e17133de20974c4bbb3e4d18e5c5e216f23e1b9becceeb10369e2e52d39b6a8f2ee8985e10622cceb6206	-606501375
5	0	1	\\x0b6d000080aaaaaaeaff6ea7332b80aaa8bbdd0dc00e573b1b88ab88821a80b998839aa83bb84e6ed56228d6e41860800160186080c1c698e31b548b7ed57c3f045717eda293cace8ef11176e59fd2d84c4fdcce3e6ef0fb1ae67b51f31b65f4ae56fe53255450a439c41472027ca590227efa42d73a4c549029462cdb3a71069734e31367286c45cf53050daa96d090d805bd515148e9c2f4f981655ba701	44396787
6	0	1	\\x8b68000080aaaaaaeaff6ea7332b80a800f8027633003b1ccdce06ea2ae2e0066026aaa026ea0eae936bb5528e393a06180682619860b031e6f80ab5e857cdb75d509a68139d54b6e4e855922bffe64f32d3039727ef17d259baf996d5fc42eeada9e5ff5018054c7c0f1403d3c234128d445d8a033fb1fb4f5f68faee262ab811615ae7a132ea42105f2889f11d03c7a56bbc1c7239eba1ae82f0204ceb3c0c	-53127786
7	0	1	\\x8b3e000080aaaaaaeaff6ea7332b80babab91f6e76b818809d15041607730077510351110770c7b8ba06f671401c071c7076006b7c8afed4a2bf05c3453d98543a05f2128ac4874f32d30f6650e4047d475a74568b094e7735fe2fbc82d16a7b967a2bad02967ba90df31c175c5f69a282f551b11dfb32	1757640353
\.

COPY countonce.files (id, sha256, size, stored_at, pruned_at) FROM stdin;
1	9c382020ef9a6084818e41e183df39667176909228972a0e7f7061c6e997040c	406	2026-12-31 22:25:05.681683+00	\N
2	59103b4be7ca8b73c8cdb1b7d23437d077ffcbba4dd0337c9b01fb59c596156d	278	2026-12-31 22:25:06.071082+00	\N
3	55470f3fa984be4818750d00dc3ecae35d9d1f8a6c61951b11220ab249c1e72b	260	2026-12-31 22:25:06.458139+00	\N
4	4a92dd83dbc259cb05f36a16f86597216df1417bbb418293914ecfda25d3d3ed	226	2026-12-31 22:25:06.841251+00	\N
5	dccd00f5b56bd0fe8801db617efdbf324f41b08e4f8aeb6cf191545b758288e5	219	2026-12-31 22:25:07.260343+00	\N
6	4cdcfe109e65c8bafb19e5dfd8fb1296d17d44d24cdcc6df9b3e1ef39a3d557f	210	2026-12-31 22:25:07.583716+00	\N
7	6388e6c01f4e5cad5d09cd25e74a0caa0a0eef9e0d02d4ccddcf6e52a0eae227	126	2026-12-31 22:25:08.559933+00	\N
\.

COPY countonce.group_changes (run_id, source_id, day, channel, currency, orders_before, orders_after, amount_cents_before, amount_cents_after) FROM stdin;
1	1	2026-01-05	web	AUD	0	2	0	3000
1	1	2026-01-20	shop	EUR	0	1	0	400
1	1	2026-01-31	web	AUD	0	2	0	3360
2	3	2026-01-20	web	AUD	0	2	0	570
2	3	2026-01-31	web	AUD	0	1	0	-300
3	1	2026-01-05	web	AUD	2	0	3000	0
3	1	2026-01-06	shop	AUD	0	1	0	2100
3	1	2026-01-20	shop	EUR	1	0	400	0
3	1	2026-01-31	web	AUD	2	1	3360	3200
4	1	2026-01-06	shop	AUD	1	0	2100	0
4	1	2026-01-20	shop	EUR	0	1	0	450
5	1	2026-01-31	web	AUD	1	0	3200	0
6	3	2026-01-20	web	AUD	2	1	570	-70
7	1	2026-01-31	web	AUD	0	1	0	3200
8	3	2026-01-31	web	AUD	1	0	-300	0
8	3	2026-02-01	web	AUD	0	1	0	-300
11	1	2026-01-20	shop	EUR	1	0	450	0
\.

COPY countonce.groups (source_id, day, channel, currency, orders, amount_cents) FROM stdin;
1	2026-01-31	web	AUD	1	3200
3	2026-02-01	web	AUD	1	-300
3	2026-01-20	web	AUD	1	-70
\.

COPY countonce.inbox_files (source_id, location, signature, size, modified_at, noticed_at, state, listed_in_sweep, tried_in_sweep, failures, source_version, run_id, problem) FROM stdin;
\.

COPY countonce.inboxes (source_id, paused_at, sweep, sweep_started_at, sweep_ended_at, problem) FROM stdin;
\.

COPY countonce.installation (singleton, id, last_commit_number) FROM stdin;
t	4631de3d-9f3c-42de-89ac-c72ba39b78a5	9
\.

COPY countonce.ledger_1 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details) FROM stdin;
1	2	2026-01-05 00:00:00+00	2026-01-05 00:00:00+00	0	1000	1	2026-01-05	completed	a1	a	web	AUD	\\x848b45bffeba0862a1ba209136edbf2aa0bd1dbcdda91296013f71bc4817f321	\N
1	3	2026-01-05 00:00:00+00	2026-01-05 00:00:00+00	0	2000	1	2026-01-05	placed	b1	b	web	AUD	\\x8b3427ecac93f42c7f64c79c2fe5870ebd5494ebbfed9c55654573ca5f6e5ded	\N
1	4	2026-01-20 00:00:00+00	2026-01-20 00:00:00+00	0	400	1	2026-01-20	completed	c1	c	shop	EUR	\\xa4fa6a14f4dce0df3ef17f37939136ca4da5521bd65372a5f7562be28ee5ad98	\N
1	5	2026-01-20 00:00:00+00	2026-02-10 00:00:00+00	0	800	1	2026-01-20	refunded	d1	d	web	AUD	\\xc9debed56850e95ad9b08f30e3c80ccd0c87cf5cd06f7366f0dae2f5f9ff53a5	\N
1	6	2026-01-31 00:00:00+00	\N	0	160	1	2026-01-31	completed	e1	e	web	AUD	\\x6aef94755d3fd4bdd9f3787e066b40f3f2c640c6088dcb0a60ce792a8e708586	\N
1	7	2026-01-31 00:00:00+00	2026-01-31 00:00:00+00	0	3200	1	2026-01-31	completed	f1	f	web	AUD	\\x08ba14a19047ad0c63952f627da30327193f2884b99634bae1bc8d2be99673f5	\N
1	8	2026-01-20 00:00:00+00	2026-01-20 00:00:00+00	0	0	1	2026-01-20	refunded	g1	g	web	AUD	\\x11fad14ff840dc0c973e18bcd56962de89e00bc9d338bca8a58c158dec5a9a9e	\N
3	2	2026-01-05 00:00:00+00	2026-02-03 00:00:00+00	0	0	1	2026-01-05	refunded	a2	a	web	AUD	\\x13765ae83a42adbdb0afe326c79f5c14b7f587b2117f668858c000eb4a265cba	\N
3	3	2026-01-06 00:00:00+00	2026-01-06 00:00:00+00	0	2100	1	2026-01-06	completed	b2	b	shop	AUD	\\xdb064c32e85debb004c089497d1cf29caf93a4523c3b35fd5b551f9cf0af7934	\N
3	4	2026-01-20 00:00:00+00	2026-01-21 00:00:00+00	0	400	1	2026-01-20	refunded	c2	c	shop	EUR	\\x9649aea1a00c33148bd30b5131a958e613d69279bb8a03d397084b45bc5a05ab	\N
3	5	2026-01-31 00:00:00+00	\N	0	160	1	2026-01-31	refunded	e2	e	web	AUD	\\x22e9efea862bbbd019b328ba0aed7d990871f93326292020329f19ac637f40c6	\N
4	2	2026-01-19 00:00:00+00	2026-01-19 00:00:00+00	0	850	1	2026-01-19	completed	d0	d	web	AUD	\\xaa42eb6bd339aec356156dda070b9b2abd07bde94f969370c5dbf4bd5747f364	\N
4	3	2026-01-20 00:00:00+00	2026-02-03 00:00:00+00	0	450	1	2026-01-20	completed	c3	c	shop	EUR	\\x32821470d8937e9641a7d19860b3c58d3b75152c7ed8b607428ccd9ba149fc68	\N
4	4	2026-01-06 00:00:00+00	2026-03-02 00:00:00+00	0	2100	1	2026-01-06	refunded	b3	b	shop	AUD	\\x150cadfad75f17a6abde1576ecbfe2d39b60a5f4822050f1802daf29c58d4893	\N
11	2	2026-01-20 00:00:00+00	2026-03-02 00:00:00+00	0	450	1	2026-01-20	refunded	c4	c	shop	EUR	\\x2c3573d3c54e9fe85b34c17145f922a5de73f7cf4c49bfa24204ab5922f63cc8	\N
\.

COPY countonce.ledger_2 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details) FROM stdin;
\.

COPY countonce.ledger_3 (run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details) FROM stdin;
9	2	2026-01-31 20:00:00+00	2026-01-31 20:00:00+00	0	-300	3	2026-02-01	completed	n1	n	web	AUD	\\xa4b7ff2488eb4d298ab5890718559ad4d0cfbc84518962ea1957f910db558ecc	\N
9	3	2026-01-20 20:00:00+00	2026-01-20 20:00:00+00	0	500	3	2026-01-21	completed	o1	o	web	AUD	\\xc85151f098c215d81cceb53ed2a2415248feecb8233c09e506b7c96d0db22499	\N
9	4	2026-01-20 02:00:00+00	2026-01-20 02:00:00+00	0	70	3	2026-01-20	completed	p1	p	web	AUD	\\x3904cc7f9b30ba7e87a41492cfb9517c0331569331ab8681b0bef40a0836f3af	\N
10	2	2026-01-20 20:00:00+00	2026-02-28 20:00:00+00	0	500	3	2026-01-21	refunded	o2	o	web	AUD	\\xfcf628a1df80fb357a220f4896e2496bbb1a2723cbf07a6e6a542faaf01b3175	\N
10	3	2026-01-20 02:00:00+00	2026-01-21 02:00:00+00	0	-70	3	2026-01-20	completed	p2	p	web	AUD	\\x979adc9aa39ea0fc1ee32b4b7d8facbb73aae3654ce73b3ba92b6447ea4e51ae	\N
\.

COPY countonce.migrations (id, hash, created_at) FROM stdin;
1	5b7d224f911d08cace3e043f667280a1ffd1bcc0ec721908a82f42425bbf5f33	1798691037699
2	d134ab2e88d4912015a33305bf6d49e4f53974b3f57a46ff0943ede2ca239483	1798691038599
\.

COPY countonce.quarantine_problems (id, source_id, hash, event_id, order_id, reason, state, note, resolved_run_id, fixed, batch_id, snapshot_at) FROM stdin;
\.

COPY countonce.quarantine_records (problem_id, batch_id, line, run_id, reason, field, message, original) FROM stdin;
\.

COPY countonce.run_rows (run_id, outcome, page, ledger_run_id, lines, ledger_lines) FROM stdin;
\.

COPY countonce.run_stages (run_id, stage, attempts, started_at, finished_at, progress, last_failure) FROM stdin;
1	validate	1	2026-12-31 22:25:05.739665+00	2026-12-31 22:25:05.782648+00	\N	\N
1	gate	1	2026-12-31 22:25:05.784141+00	2026-12-31 22:25:05.797754+00	\N	\N
1	commit	1	2026-12-31 22:25:05.798392+00	2026-12-31 22:25:05.83385+00	\N	\N
2	validate	1	2026-12-31 22:25:06.11118+00	2026-12-31 22:25:06.149285+00	\N	\N
2	gate	1	2026-12-31 22:25:06.150467+00	2026-12-31 22:25:06.165121+00	\N	\N
2	commit	1	2026-12-31 22:25:06.166223+00	2026-12-31 22:25:06.20767+00	\N	\N
3	validate	1	2026-12-31 22:25:06.503714+00	2026-12-31 22:25:06.547143+00	\N	\N
3	gate	1	2026-12-31 22:25:06.547848+00	2026-12-31 22:25:06.564658+00	\N	\N
3	commit	1	2026-12-31 22:25:06.565529+00	2026-12-31 22:25:06.60201+00	\N	\N
4	validate	1	2026-12-31 22:25:06.884702+00	2026-12-31 22:25:06.923298+00	\N	\N
4	gate	1	2026-12-31 22:25:06.926108+00	2026-12-31 22:25:06.947449+00	\N	\N
4	commit	1	2026-12-31 22:25:06.951108+00	2026-12-31 22:25:06.99057+00	\N	\N
5	validate	1	2026-12-31 22:25:07.289045+00	2026-12-31 22:25:07.318414+00	\N	\N
5	gate	1	2026-12-31 22:25:07.319148+00	2026-12-31 22:25:07.330978+00	\N	\N
5	commit	1	2026-12-31 22:25:07.331633+00	2026-12-31 22:25:07.35903+00	\N	\N
6	validate	1	2026-12-31 22:25:07.616709+00	2026-12-31 22:25:07.654725+00	\N	\N
6	gate	1	2026-12-31 22:25:07.655347+00	2026-12-31 22:25:07.673071+00	\N	\N
6	commit	1	2026-12-31 22:25:07.674449+00	2026-12-31 22:25:07.708019+00	\N	\N
11	validate	1	2026-12-31 22:25:08.590449+00	2026-12-31 22:25:08.622796+00	\N	\N
11	gate	1	2026-12-31 22:25:08.625805+00	2026-12-31 22:25:08.646093+00	\N	\N
11	commit	1	2026-12-31 22:25:08.646945+00	2026-12-31 22:25:08.677752+00	\N	\N
\.

COPY countonce.runs (id, batch_id, source_id, status, on_conflict, executor, replay, file_name, origin, request_key, note, settlement, undone_by, part_of, started_at, finished_at, commit_number, input_rows, filtered, merged_lines, quarantined, duplicates, accepted, new, ignored, conflicts, tied_revisions, withdrawn, groups_changed, reasons, checks, error, provenance) FROM stdin;
7	d0a929a248985f77a3cb24fcc431c5b30297cc1dfe88157f239a8b7d31c213f5	1	reverted	reject-batch	direct	t	standard-4.csv	cli	\N	\N	\N	\N	\N	2026-12-31 22:25:07.913476+00	2026-12-31 22:25:07.940753+00	7	0	0	0	0	0	0	0	0	0	0	3	1	{}	[]	\N	{"sql": "184521451a64", "build": "0.1.0+2f2699378bff", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "dccd00f5b56bd0fe8801db617efdbf324f41b08e4f8aeb6cf191545b758288e5", "source_version": 1}
3	d48f2ab9a74a52176df670ae65ecb3cdbfadb94801208ad73040d1ca82dd37a7	1	committed	reject-batch	direct	f	standard-2.csv	cli	\N	\N	\N	\N	\N	2026-12-31 22:25:06.486641+00	2026-12-31 22:25:06.60201+00	3	4	0	0	0	0	4	4	0	0	1	0	4	{}	[{"name":"rows_accounted_for","expected":4,"actual":4},{"name":"events_in_ledger","expected":4,"actual":4},{"name":"orders_have_winner","expected":4,"actual":4},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "0.1.0+2f2699378bff", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "55470f3fa984be4818750d00dc3ecae35d9d1f8a6c61951b11220ab249c1e72b", "source_version": 1}
1	3ad774059d45f3c5e063891f3c515a2f54a7a992bf70867474a14ba4a5743cf1	1	committed	reject-batch	direct	f	standard-1.csv	cli	\N	\N	\N	\N	\N	2026-12-31 22:25:05.720324+00	2026-12-31 22:25:05.83385+00	1	7	0	0	0	0	7	7	0	0	0	0	3	{}	[{"name":"rows_accounted_for","expected":7,"actual":7},{"name":"events_in_ledger","expected":7,"actual":7},{"name":"orders_have_winner","expected":7,"actual":7},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "0.1.0+2f2699378bff", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "9c382020ef9a6084818e41e183df39667176909228972a0e7f7061c6e997040c", "source_version": 1}
4	1354ee20294d3e2e1b0f417475979455bd20aad0bf70172f7821c8551fdcf619	1	committed	reject-batch	direct	f	standard-3.csv	cli	\N	\N	\N	\N	\N	2026-12-31 22:25:06.869994+00	2026-12-31 22:25:06.99057+00	4	3	0	0	0	0	3	3	0	0	0	0	2	{}	[{"name":"rows_accounted_for","expected":3,"actual":3},{"name":"events_in_ledger","expected":3,"actual":3},{"name":"orders_have_winner","expected":3,"actual":3},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "0.1.0+2f2699378bff", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "4a92dd83dbc259cb05f36a16f86597216df1417bbb418293914ecfda25d3d3ed", "source_version": 1}
5	d0a929a248985f77a3cb24fcc431c5b30297cc1dfe88157f239a8b7d31c213f5	1	committed	reject-batch	direct	f	standard-4.csv	cli	\N	\N	\N	7	\N	2026-12-31 22:25:07.279633+00	2026-12-31 22:25:07.35903+00	5	3	0	0	0	0	3	3	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":3,"actual":3},{"name":"events_in_ledger","expected":3,"actual":3},{"name":"orders_have_winner","expected":3,"actual":3},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "0.1.0+2f2699378bff", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "dccd00f5b56bd0fe8801db617efdbf324f41b08e4f8aeb6cf191545b758288e5", "source_version": 1}
2	778ef8b0570d20d51a4dccf8c276d7b605cc7dd0490ff94194e7a4609d9d6995	3	committed	reject-batch	direct	f	notes-1.csv	cli	\N	\N	\N	8	\N	2026-12-31 22:25:06.101045+00	2026-12-31 22:25:06.20767+00	2	3	0	0	0	0	3	3	0	0	0	0	2	{}	[{"name":"rows_accounted_for","expected":3,"actual":3},{"name":"events_in_ledger","expected":3,"actual":3},{"name":"orders_have_winner","expected":3,"actual":3},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "0.1.0+2f2699378bff", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {"time_zone": "UTC", "allow_negative_amounts": true}, "file_sha256": "59103b4be7ca8b73c8cdb1b7d23437d077ffcbba4dd0337c9b01fb59c596156d", "source_version": 1}
6	2e98c45d35f1bafa8f5e208d9df8f817cbbd986d7e6a090795e7df3a57fc6523	3	committed	reject-batch	direct	f	notes-2.csv	cli	\N	\N	\N	8	\N	2026-12-31 22:25:07.609032+00	2026-12-31 22:25:07.708019+00	6	2	0	0	0	0	2	2	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "0.1.0+2f2699378bff", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {"time_zone": "UTC", "allow_negative_amounts": true}, "file_sha256": "4cdcfe109e65c8bafb19e5dfd8fb1296d17d44d24cdcc6df9b3e1ef39a3d557f", "source_version": 1}
9	5a13ad09628b2f7796cc0cb08c4b56e5e7967a73fed7278e46cf8dc028cee34f	3	committed	reject-batch	direct	t	notes-1.csv	cli	\N	\N	\N	\N	8	2026-12-31 22:25:08.206192+00	2026-12-31 22:25:08.338624+00	8	3	0	0	0	0	3	3	0	0	0	0	0	{}	[{"name":"rows_accounted_for","expected":3,"actual":3},{"name":"events_in_ledger","expected":3,"actual":3},{"name":"orders_have_winner","expected":3,"actual":3},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "0.1.0+2f2699378bff", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {"day_zone": "Australia/Sydney", "time_zone": "UTC", "allow_negative_amounts": true}, "file_sha256": "59103b4be7ca8b73c8cdb1b7d23437d077ffcbba4dd0337c9b01fb59c596156d", "source_version": 2}
10	3042b1acd8f06fe83b680ff02752be81b57e57240f24bc054686ac38fde6127e	3	committed	reject-batch	direct	t	notes-2.csv	cli	\N	\N	\N	\N	8	2026-12-31 22:25:08.206192+00	2026-12-31 22:25:08.338682+00	8	2	0	0	0	0	2	2	0	0	0	0	0	{}	[{"name":"rows_accounted_for","expected":2,"actual":2},{"name":"events_in_ledger","expected":2,"actual":2},{"name":"orders_have_winner","expected":2,"actual":2},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "0.1.0+2f2699378bff", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {"day_zone": "Australia/Sydney", "time_zone": "UTC", "allow_negative_amounts": true}, "file_sha256": "4cdcfe109e65c8bafb19e5dfd8fb1296d17d44d24cdcc6df9b3e1ef39a3d557f", "source_version": 2}
8	\N	3	reloaded	reject-batch	direct	t	reload to version 2	cli	\N	\N	\N	\N	\N	2026-12-31 22:25:08.206192+00	2026-12-31 22:25:08.339176+00	8	0	0	0	0	0	0	0	0	0	0	5	2	{}	[]	\N	{"sql": "184521451a64", "build": "0.1.0+2f2699378bff", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {"day_zone": "Australia/Sydney", "time_zone": "UTC", "allow_negative_amounts": true}, "file_sha256": null, "source_version": 2}
11	937a42fd9cb1c3bc307b274c0d34ae400ea1da04b20dbb19182e98bb5afcf2dc	1	committed	reject-batch	direct	f	standard-5.csv	cli	\N	\N	\N	\N	\N	2026-12-31 22:25:08.577183+00	2026-12-31 22:25:08.677752+00	9	1	0	0	0	0	1	1	0	0	0	0	1	{}	[{"name":"rows_accounted_for","expected":1,"actual":1},{"name":"events_in_ledger","expected":1,"actual":1},{"name":"orders_have_winner","expected":1,"actual":1},{"name":"quarantine_recorded","expected":0,"actual":0},{"name":"groups_out_of_step","expected":0,"actual":0}]	\N	{"sql": "184521451a64", "build": "0.1.0+2f2699378bff", "schema": "0001_first_rows", "runtime": {"node": "20.19.0", "tzdata": "2025a", "postgres": "15.20"}, "settings": {}, "file_sha256": "6388e6c01f4e5cad5d09cd25e74a0caa0a0eef9e0d02d4ccddcf6e52a0eae227", "source_version": 1}
\.

COPY countonce.source_versions (source_id, version, settings, yaml, applied_at) FROM stdin;
1	1	{"reading": {}}	name: default\n	2026-12-31 22:25:05.103458+00
2	1	{"reading": {}}	name: sample\n	2026-12-31 22:25:05.103458+00
3	1	{"reading": {"time_zone": "UTC", "allow_negative_amounts": true}}	name: notes\ntime_zone: UTC\nallow_negative_amounts: true\n	2026-12-31 22:25:05.36015+00
3	2	{"reading": {"day_zone": "Australia/Sydney", "time_zone": "UTC", "allow_negative_amounts": true}}	name: notes\ntime_zone: UTC\nday_zone: Australia/Sydney\nallow_negative_amounts: true\n	2026-12-31 22:25:08.206192+00
\.

COPY countonce.sources (id, name, is_sample, version) FROM stdin;
1	default	f	1
2	sample	t	1
3	notes	f	2
\.

COPY countonce.verifications (id, at, origin, results) FROM stdin;
\.

COPY countonce.withdrawn_events (withdrawn_run_id, run_id, line, ordered_at, updated_at, version, amount_cents, source_id, day, status, event_id, order_id, channel, currency, hash, details) FROM stdin;
7	5	2	2026-01-31 00:00:00+00	2026-02-10 00:00:00+00	0	3200	1	2026-01-31	refunded	f2	f	web	AUD	\\xca2c3a5e7154cab7302e14169af4ed3698de273998b4dc90626d99b3233add88	\N
7	5	3	2026-01-05 00:00:00+00	2026-02-10 00:00:00+00	0	0	1	2026-01-05	cancelled	a3	a	web	AUD	\\x4bc2a9cee65160eb13d319eb8583175fa1610c4231ea1cf1e1cad8231ca87b34	\N
7	5	4	2026-02-10 00:00:00+00	2026-02-11 00:00:00+00	0	64	1	2026-02-10	refunded	h1	h	web	AUD	\\xc28bee0ecccd7765ea8a26a8f1daf91e59fec59fb63313271f34a0b17bf3496d	\N
8	2	2	2026-01-31 20:00:00+00	2026-01-31 20:00:00+00	0	-300	3	2026-01-31	completed	n1	n	web	AUD	\\xa4b7ff2488eb4d298ab5890718559ad4d0cfbc84518962ea1957f910db558ecc	\N
8	2	3	2026-01-20 20:00:00+00	2026-01-20 20:00:00+00	0	500	3	2026-01-20	completed	o1	o	web	AUD	\\xc85151f098c215d81cceb53ed2a2415248feecb8233c09e506b7c96d0db22499	\N
8	2	4	2026-01-20 02:00:00+00	2026-01-20 02:00:00+00	0	70	3	2026-01-20	completed	p1	p	web	AUD	\\x3904cc7f9b30ba7e87a41492cfb9517c0331569331ab8681b0bef40a0836f3af	\N
8	6	2	2026-01-20 20:00:00+00	2026-02-28 20:00:00+00	0	500	3	2026-01-20	refunded	o2	o	web	AUD	\\xfcf628a1df80fb357a220f4896e2496bbb1a2723cbf07a6e6a542faaf01b3175	\N
8	6	3	2026-01-20 02:00:00+00	2026-01-21 02:00:00+00	0	-70	3	2026-01-20	completed	p2	p	web	AUD	\\x979adc9aa39ea0fc1ee32b4b7d8facbb73aae3654ce73b3ba92b6447ea4e51ae	\N
\.

COPY countonce.withdrawn_records (withdrawn_run_id, problem_id, batch_id, line, run_id, reason, field, message, original, state, note, fixed) FROM stdin;
\.

SELECT pg_catalog.setval('countonce.actions_id_seq', 1, false);

SELECT pg_catalog.setval('countonce.files_id_seq', 7, true);

SELECT pg_catalog.setval('countonce.migrations_id_seq', 2, true);

SELECT pg_catalog.setval('countonce.quarantine_problems_id_seq', 1, false);

SELECT pg_catalog.setval('countonce.runs_id_seq', 11, true);

SELECT pg_catalog.setval('countonce.sources_id_seq', 3, true);

SELECT pg_catalog.setval('countonce.verifications_id_seq', 1, false);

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
