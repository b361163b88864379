CREATE TYPE "countonce"."order_status" AS ENUM('placed', 'completed', 'cancelled', 'refunded');--> statement-breakpoint
CREATE TABLE "countonce"."actions" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "countonce"."actions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"at" timestamp with time zone DEFAULT now() NOT NULL,
	"origin" text NOT NULL,
	"source_id" integer,
	"description" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "countonce"."alerts" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"subject" text NOT NULL,
	"source_id" integer NOT NULL,
	"kind" text NOT NULL,
	"run_id" integer,
	"details" jsonb NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"dispatched_at" timestamp with time zone,
	"sent_at" timestamp with time zone,
	"last_failure" text,
	CONSTRAINT "alerts_subject_unique" UNIQUE("subject")
);
--> statement-breakpoint
CREATE TABLE "countonce"."batches" (
	"id" text COLLATE "C" PRIMARY KEY NOT NULL,
	"source_id" integer NOT NULL,
	"source_version" integer NOT NULL,
	"settings" jsonb NOT NULL,
	"snapshot_at" timestamp with time zone,
	"file_id" integer NOT NULL,
	"file_name" text NOT NULL,
	"received_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "countonce"."conflicts" (
	"run_id" integer NOT NULL,
	"line" integer NOT NULL,
	"event_id" text COLLATE "C" NOT NULL,
	"payload" json NOT NULL,
	"standing_run_id" integer,
	"standing_line" integer NOT NULL,
	"standing_payload" json NOT NULL,
	CONSTRAINT "conflicts_run_id_line_pk" PRIMARY KEY("run_id","line")
);
--> statement-breakpoint
CREATE TABLE "countonce"."facts" (
	"ordered_at" timestamp with time zone NOT NULL,
	"updated_at" timestamp with time zone,
	"version" bigint NOT NULL,
	"amount_cents" bigint NOT NULL,
	"source_id" integer NOT NULL,
	"day" date NOT NULL,
	"status" "countonce"."order_status" NOT NULL,
	"event_id" text COLLATE "C" NOT NULL,
	"order_id" text COLLATE "C" NOT NULL,
	"channel" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"tied" boolean NOT NULL,
	CONSTRAINT "one_fact_per_order" PRIMARY KEY("order_id","source_id")
);
--> statement-breakpoint
CREATE TABLE "countonce"."file_chunks" (
	"file_id" integer NOT NULL,
	"position" integer NOT NULL,
	"first_line" integer,
	"gzip" "bytea" NOT NULL,
	CONSTRAINT "file_chunks_file_id_position_pk" PRIMARY KEY("file_id","position")
);
--> statement-breakpoint
CREATE TABLE "countonce"."files" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "countonce"."files_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"sha256" text COLLATE "C" NOT NULL,
	"size" bigint NOT NULL,
	"stored_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "files_sha256_unique" UNIQUE("sha256")
);
--> statement-breakpoint
CREATE TABLE "countonce"."group_changes" (
	"run_id" integer NOT NULL,
	"source_id" integer NOT NULL,
	"day" date NOT NULL,
	"channel" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"orders_before" integer NOT NULL,
	"orders_after" integer NOT NULL,
	"amount_cents_before" numeric(30, 0) NOT NULL,
	"amount_cents_after" numeric(30, 0) NOT NULL,
	CONSTRAINT "one_change_per_run_and_group" PRIMARY KEY("run_id","day","channel","currency"),
	CONSTRAINT "emptied_group_is_zero" CHECK ("countonce"."group_changes"."orders_after" > 0 or ("countonce"."group_changes"."orders_after" = 0 and "countonce"."group_changes"."amount_cents_after" = 0))
);
--> statement-breakpoint
CREATE TABLE "countonce"."groups" (
	"source_id" integer NOT NULL,
	"day" date NOT NULL,
	"channel" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"orders" integer NOT NULL,
	"amount_cents" numeric(30, 0) NOT NULL,
	CONSTRAINT "one_row_per_group" PRIMARY KEY("day","channel","currency","source_id"),
	CONSTRAINT "group_has_orders" CHECK ("countonce"."groups"."orders" > 0)
);
--> statement-breakpoint
CREATE TABLE "countonce"."inbox_files" (
	"source_id" integer NOT NULL,
	"location" text COLLATE "C" NOT NULL,
	"signature" text NOT NULL,
	"size" bigint NOT NULL,
	"modified_at" timestamp with time zone NOT NULL,
	"noticed_at" timestamp with time zone DEFAULT now() NOT NULL,
	"state" text DEFAULT 'waiting' NOT NULL,
	"listed_in_sweep" integer NOT NULL,
	"tried_in_sweep" integer DEFAULT 0 NOT NULL,
	"failures" integer DEFAULT 0 NOT NULL,
	"source_version" integer,
	"run_id" integer,
	"problem" text,
	CONSTRAINT "inbox_files_source_id_location_pk" PRIMARY KEY("source_id","location")
);
--> statement-breakpoint
CREATE TABLE "countonce"."inboxes" (
	"source_id" integer PRIMARY KEY NOT NULL,
	"paused_at" timestamp with time zone,
	"sweep" integer DEFAULT 0 NOT NULL,
	"sweep_started_at" timestamp with time zone,
	"sweep_ended_at" timestamp with time zone,
	"problem" text
);
--> statement-breakpoint
CREATE TABLE "countonce"."installation" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"id" uuid DEFAULT gen_random_uuid() NOT NULL,
	"last_commit_number" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "has_one_row" CHECK ("countonce"."installation"."singleton")
);
--> statement-breakpoint
CREATE TABLE "countonce"."ledger" (
	"run_id" integer NOT NULL,
	"line" integer NOT NULL,
	"ordered_at" timestamp with time zone NOT NULL,
	"updated_at" timestamp with time zone,
	"version" bigint NOT NULL,
	"amount_cents" bigint NOT NULL,
	"source_id" integer NOT NULL,
	"day" date NOT NULL,
	"status" "countonce"."order_status" NOT NULL,
	"event_id" text COLLATE "C" NOT NULL,
	"order_id" text COLLATE "C" NOT NULL,
	"channel" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"hash" "bytea" NOT NULL,
	"details" text,
	CONSTRAINT "one_payload_per_event_id" PRIMARY KEY("event_id","source_id"),
	CONSTRAINT "amount_is_within_limit" CHECK (abs("countonce"."ledger"."amount_cents") <= 10000000000000),
	CONSTRAINT "version_is_not_negative" CHECK ("countonce"."ledger"."version" >= 0)
);
--> statement-breakpoint
CREATE TABLE "countonce"."quarantine_problems" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "countonce"."quarantine_problems_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"source_id" integer NOT NULL,
	"hash" "bytea" NOT NULL,
	"event_id" text COLLATE "C",
	"order_id" text COLLATE "C",
	"reason" text NOT NULL,
	"state" text DEFAULT 'open' NOT NULL,
	"resolved_run_id" integer,
	"snapshot_at" timestamp with time zone,
	CONSTRAINT "one_problem_per_payload" UNIQUE("hash","source_id"),
	CONSTRAINT "state_is_known" CHECK ("countonce"."quarantine_problems"."state" in ('open', 'resolved'))
);
--> statement-breakpoint
CREATE TABLE "countonce"."quarantine_records" (
	"problem_id" bigint NOT NULL,
	"batch_id" text COLLATE "C" NOT NULL,
	"line" integer NOT NULL,
	"run_id" integer NOT NULL,
	"reason" text NOT NULL,
	"field" text,
	"message" text NOT NULL,
	"original" text NOT NULL,
	CONSTRAINT "one_record_per_line" PRIMARY KEY("batch_id","line"),
	CONSTRAINT "reason_is_known" CHECK ("countonce"."quarantine_records"."reason" in ('malformed_row', 'missing_event_id', 'invalid_event_id', 'missing_order_id', 'invalid_order_id', 'invalid_ordered_at', 'invalid_updated_at', 'invalid_version', 'invalid_channel', 'invalid_status', 'invalid_amount', 'negative_amount', 'invalid_currency', 'incomplete_order', 'payload_conflict'))
);
--> statement-breakpoint
CREATE TABLE "countonce"."run_rows" (
	"run_id" integer NOT NULL,
	"outcome" text NOT NULL,
	"page" integer NOT NULL,
	"ledger_run_id" integer,
	"lines" integer[] NOT NULL,
	"ledger_lines" integer[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "countonce"."run_stages" (
	"run_id" integer NOT NULL,
	"stage" text NOT NULL,
	"attempts" integer DEFAULT 1 NOT NULL,
	"started_at" timestamp with time zone DEFAULT now() NOT NULL,
	"finished_at" timestamp with time zone,
	"progress" real,
	"last_failure" text,
	CONSTRAINT "run_stages_run_id_stage_pk" PRIMARY KEY("run_id","stage")
);
--> statement-breakpoint
CREATE TABLE "countonce"."runs" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "countonce"."runs_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"batch_id" text COLLATE "C" NOT NULL,
	"source_id" integer NOT NULL,
	"status" text DEFAULT 'running' NOT NULL,
	"on_conflict" text NOT NULL,
	"executor" text NOT NULL,
	"replay" boolean NOT NULL,
	"file_name" text NOT NULL,
	"origin" text NOT NULL,
	"request_key" text COLLATE "C",
	"started_at" timestamp with time zone DEFAULT now() NOT NULL,
	"finished_at" timestamp with time zone,
	"commit_number" integer,
	"input_rows" integer DEFAULT 0 NOT NULL,
	"filtered" integer DEFAULT 0 NOT NULL,
	"merged_lines" integer DEFAULT 0 NOT NULL,
	"quarantined" integer DEFAULT 0 NOT NULL,
	"duplicates" integer DEFAULT 0 NOT NULL,
	"accepted" integer DEFAULT 0 NOT NULL,
	"new" integer DEFAULT 0 NOT NULL,
	"ignored" integer DEFAULT 0 NOT NULL,
	"conflicts" integer DEFAULT 0 NOT NULL,
	"tied_revisions" integer DEFAULT 0 NOT NULL,
	"groups_changed" integer DEFAULT 0 NOT NULL,
	"reasons" json DEFAULT '{}'::json NOT NULL,
	"checks" json DEFAULT '[]'::json NOT NULL,
	"error" jsonb,
	"provenance" jsonb NOT NULL,
	CONSTRAINT "status_is_known" CHECK ("countonce"."runs"."status" in ('running', 'committed', 'rejected', 'refused', 'failed')),
	CONSTRAINT "policy_is_known" CHECK ("countonce"."runs"."on_conflict" in ('reject-batch', 'quarantine-row')),
	CONSTRAINT "summary_reconciles" CHECK ("countonce"."runs"."status" <> 'committed' or "countonce"."runs"."input_rows" = "countonce"."runs"."filtered" + "countonce"."runs"."merged_lines" + "countonce"."runs"."quarantined" + "countonce"."runs"."duplicates" + "countonce"."runs"."accepted"),
	CONSTRAINT "accepted_is_new_or_ignored" CHECK ("countonce"."runs"."accepted" = "countonce"."runs"."new" + "countonce"."runs"."ignored"),
	CONSTRAINT "only_commits_add_events" CHECK ("countonce"."runs"."status" = 'committed' or "countonce"."runs"."new" = 0),
	CONSTRAINT "only_commits_are_numbered" CHECK (("countonce"."runs"."status" = 'committed') = ("countonce"."runs"."commit_number" is not null)),
	CONSTRAINT "only_open_runs_are_unfinished" CHECK (("countonce"."runs"."status" = 'running') = ("countonce"."runs"."finished_at" is null))
);
--> statement-breakpoint
CREATE TABLE "countonce"."source_versions" (
	"source_id" integer NOT NULL,
	"version" integer NOT NULL,
	"settings" jsonb NOT NULL,
	"yaml" text NOT NULL,
	"applied_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "source_versions_source_id_version_pk" PRIMARY KEY("source_id","version")
);
--> statement-breakpoint
CREATE TABLE "countonce"."sources" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "countonce"."sources_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text COLLATE "C" NOT NULL,
	"is_sample" boolean DEFAULT false NOT NULL,
	"version" integer NOT NULL,
	CONSTRAINT "sources_name_unique" UNIQUE("name")
);
--> statement-breakpoint
ALTER TABLE "countonce"."actions" ADD CONSTRAINT "actions_source_id_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "countonce"."sources"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "countonce"."alerts" ADD CONSTRAINT "alerts_source_id_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "countonce"."sources"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "countonce"."batches" ADD CONSTRAINT "batches_source_id_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "countonce"."sources"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "countonce"."batches" ADD CONSTRAINT "batches_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "countonce"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "countonce"."file_chunks" ADD CONSTRAINT "file_chunks_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "countonce"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "countonce"."group_changes" ADD CONSTRAINT "group_changes_run_id_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "countonce"."runs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "countonce"."inbox_files" ADD CONSTRAINT "inbox_files_source_id_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "countonce"."sources"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "countonce"."inboxes" ADD CONSTRAINT "inboxes_source_id_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "countonce"."sources"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "countonce"."run_rows" ADD CONSTRAINT "run_rows_run_id_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "countonce"."runs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "countonce"."run_stages" ADD CONSTRAINT "run_stages_run_id_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "countonce"."runs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "countonce"."runs" ADD CONSTRAINT "runs_batch_id_batches_id_fk" FOREIGN KEY ("batch_id") REFERENCES "countonce"."batches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "countonce"."runs" ADD CONSTRAINT "runs_source_id_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "countonce"."sources"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "countonce"."source_versions" ADD CONSTRAINT "source_versions_source_id_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "countonce"."sources"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "unsent_alerts" ON "countonce"."alerts" USING btree ("created_at") WHERE "countonce"."alerts"."sent_at" is null;--> statement-breakpoint
CREATE INDEX "batches_by_source" ON "countonce"."batches" USING btree ("source_id");--> statement-breakpoint
CREATE INDEX "facts_by_group" ON "countonce"."facts" USING btree ("day","channel","currency","status","source_id");--> statement-breakpoint
CREATE INDEX "tied_facts" ON "countonce"."facts" USING btree ("day","channel") WHERE "countonce"."facts"."tied";--> statement-breakpoint
CREATE INDEX "group_changes_by_day" ON "countonce"."group_changes" USING btree ("day");--> statement-breakpoint
CREATE INDEX "inbox_backlog" ON "countonce"."inbox_files" USING btree ("source_id","failures","location") WHERE "countonce"."inbox_files"."state" <> 'loaded';--> statement-breakpoint
CREATE INDEX "ledger_by_order" ON "countonce"."ledger" USING btree ("order_id");--> statement-breakpoint
CREATE INDEX "ledger_by_origin" ON "countonce"."ledger" USING btree ("run_id","line");--> statement-breakpoint
CREATE INDEX "ledger_by_hash_prefix" ON "countonce"."ledger" USING btree (substr("hash", 1, 4));--> statement-breakpoint
CREATE INDEX "open_problems" ON "countonce"."quarantine_problems" USING btree ("event_id") WHERE "countonce"."quarantine_problems"."state" = 'open';--> statement-breakpoint
CREATE INDEX "open_snapshot_problems" ON "countonce"."quarantine_problems" USING btree ("order_id") WHERE "countonce"."quarantine_problems"."state" = 'open' and "countonce"."quarantine_problems"."snapshot_at" is not null;--> statement-breakpoint
CREATE INDEX "records_by_run" ON "countonce"."quarantine_records" USING btree ("run_id","line");--> statement-breakpoint
CREATE INDEX "records_by_problem" ON "countonce"."quarantine_records" USING btree ("problem_id");--> statement-breakpoint
CREATE INDEX "run_rows_by_page" ON "countonce"."run_rows" USING btree ("run_id","outcome","page");--> statement-breakpoint
CREATE UNIQUE INDEX "one_open_run_per_batch" ON "countonce"."runs" USING btree ("batch_id") WHERE "countonce"."runs"."status" = 'running';--> statement-breakpoint
CREATE UNIQUE INDEX "one_run_per_commit_number" ON "countonce"."runs" USING btree ("commit_number") WHERE "countonce"."runs"."commit_number" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "one_run_per_request" ON "countonce"."runs" USING btree ("batch_id","request_key") WHERE "countonce"."runs"."request_key" is not null;--> statement-breakpoint
CREATE INDEX "runs_by_batch" ON "countonce"."runs" USING btree ("batch_id","id");--> statement-breakpoint
CREATE INDEX "runs_by_source" ON "countonce"."runs" USING btree ("source_id","id");--> statement-breakpoint
CREATE VIEW "countonce"."daily_groups" AS (
  select sources.name as source, day, channel, currency, orders, amount_cents, amount_cents * case
    when currency in ('BIF', 'CLP', 'DJF', 'GNF', 'ISK', 'JPY', 'KMF', 'KRW', 'PYG', 'RWF', 'UGX', 'UYI', 'VND', 'VUV', 'XAF', 'XAG', 'XAU', 'XBA', 'XBB', 'XBC', 'XBD', 'XDR', 'XOF', 'XPD', 'XPF', 'XPT', 'XSU', 'XTS', 'XUA', 'XXX') then 1
    when currency in ('BHD', 'IQD', 'JOD', 'KWD', 'LYD', 'OMR', 'TND') then 0.001
    when currency in ('CLF', 'UYW') then 0.0001
    else 0.01 end as amount
  from countonce.groups join countonce.sources on sources.id = source_id
  where not is_sample);--> statement-breakpoint
CREATE VIEW "countonce"."order_facts" AS (
  select sources.name as source, order_id, day, ordered_at, channel, status::text as status,
    status in ('placed', 'completed') as counted, currency,
    case when status in ('placed', 'completed') then amount_cents end as amount_cents,
    case when status in ('placed', 'completed') then amount_cents * case
    when currency in ('BIF', 'CLP', 'DJF', 'GNF', 'ISK', 'JPY', 'KMF', 'KRW', 'PYG', 'RWF', 'UGX', 'UYI', 'VND', 'VUV', 'XAF', 'XAG', 'XAU', 'XBA', 'XBB', 'XBC', 'XBD', 'XDR', 'XOF', 'XPD', 'XPF', 'XPT', 'XSU', 'XTS', 'XUA', 'XXX') then 1
    when currency in ('BHD', 'IQD', 'JOD', 'KWD', 'LYD', 'OMR', 'TND') then 0.001
    when currency in ('CLF', 'UYW') then 0.0001
    else 0.01 end end as amount,
    case when not status in ('placed', 'completed') then amount_cents end as uncounted_amount_cents,
    event_id, updated_at, facts.version, tied
  from countonce.facts join countonce.sources on sources.id = source_id
  where not is_sample);