CREATE TABLE "countonce"."payout_review" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"commit_number" integer NOT NULL,
	"terms" text NOT NULL,
	"coverage_mark" text NOT NULL,
	"edges" jsonb NOT NULL,
	"failed_at" timestamp with time zone,
	"failure" text,
	CONSTRAINT "has_one_review" CHECK ("countonce"."payout_review"."singleton")
);
--> statement-breakpoint
CREATE TABLE "countonce"."payout_ties" (
	"source_id" integer NOT NULL,
	"payout" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"bank_id" integer NOT NULL,
	"line" text COLLATE "C" NOT NULL,
	"tied_by" text NOT NULL,
	"tied_at" timestamp with time zone DEFAULT now() NOT NULL,
	"note" text NOT NULL,
	CONSTRAINT "one_tie_per_payout" PRIMARY KEY("source_id","payout","currency")
);
--> statement-breakpoint
CREATE TABLE "countonce"."stored_payouts" (
	"source_id" integer NOT NULL,
	"payout" text COLLATE "C" NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"day" date NOT NULL,
	"amount_cents" numeric(30, 0) NOT NULL,
	"fees_cents" numeric(30, 0) NOT NULL,
	"state" text NOT NULL,
	"expected_by" date,
	"bank_id" integer,
	"line" text COLLATE "C",
	"banked_on" date,
	"banked_cents" bigint,
	CONSTRAINT "one_row_per_payout" PRIMARY KEY("source_id","payout","currency")
);
--> statement-breakpoint
CREATE INDEX "ties_by_line" ON "countonce"."payout_ties" USING btree ("bank_id","line");--> statement-breakpoint
CREATE INDEX "payouts_by_day" ON "countonce"."stored_payouts" USING btree ("day");--> statement-breakpoint
CREATE VIEW "countonce"."payouts" AS (
  select sources.name as source, payout, day, currency, amount_cents, fees_cents, banked_on, case stored.state when 'unbanked' then
  coalesce((select case when accepted_at is null then 'unbanked' else 'accepted' end from (select * from countonce.stored_findings
  where source_id = stored.source_id and subject = 'payout ' || stored.currency || ' ' || stored.payout offset 0) finding where cleared_at is null and due_at <= now()), 'awaited') else stored.state end as state, expected_by,
  (select name from countonce.sources banks where banks.id = bank_id) as bank, line, banked_cents,
  case state when 'tied' then (
  select case when bool_or((other.day, other.source_id, other.payout) > (stored.day, stored.source_id, stored.payout)) then 0
    else stored.banked_cents - sum(other.amount_cents) end
  from countonce.payout_ties tie join countonce.stored_payouts other using (source_id, payout, currency) where (tie.bank_id, tie.line) = (stored.bank_id, stored.line)) when 'banked' then 0 end as difference_cents,
  case state when 'unbanked' then (select id from (select * from countonce.stored_findings
  where source_id = stored.source_id and subject = 'payout ' || stored.currency || ' ' || stored.payout offset 0) finding where cleared_at is null and due_at <= now()) end as finding_id,
  case state when 'tied' then (select tied_by from countonce.payout_ties tie where (source_id, payout, currency) = (stored.source_id, stored.payout, stored.currency)) when 'unbanked' then (select accepted_by from (select * from countonce.stored_findings
  where source_id = stored.source_id and subject = 'payout ' || stored.currency || ' ' || stored.payout offset 0) finding where cleared_at is null and due_at <= now()) end as decided_by,
  case state when 'tied' then (select note from countonce.payout_ties tie where (source_id, payout, currency) = (stored.source_id, stored.payout, stored.currency)) when 'unbanked' then (select note from (select * from countonce.stored_findings
  where source_id = stored.source_id and subject = 'payout ' || stored.currency || ' ' || stored.payout offset 0) finding where cleared_at is null and due_at <= now()) end as note, amount_cents * unit as amount, fees_cents * unit as fees
  from countonce.stored_payouts stored join countonce.sources on sources.id = source_id and not is_sample and posts
  cross join lateral (select case
    when currency in ('BIF', 'CLP', 'DJF', 'GNF', 'ISK', 'JPY', 'KMF', 'KRW', 'PYG', 'RWF', 'UGX', 'UYI', 'VND', 'VUV', 'XAF', 'XAG', 'XAU', 'XBA', 'XBB', 'XBC', 'XBD', 'XDR', 'XOF', 'XPD', 'XPF', 'XPT', 'XSU', 'XTS', 'XUA', 'XXX') then 1
    when currency in ('BHD', 'IQD', 'JOD', 'KWD', 'LYD', 'OMR', 'TND') then 0.001
    when currency in ('CLF', 'UYW') then 0.0001
    else 0.01 end as unit) minor);--> statement-breakpoint
ALTER TABLE "countonce"."payout_ties" ALTER "note" SET STATISTICS 0;--> statement-breakpoint
ALTER TABLE "countonce"."payout_review" ALTER "failure" SET STATISTICS 0;
