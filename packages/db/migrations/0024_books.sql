CREATE TABLE "countonce"."books" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "countonce"."books_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"of_sample" boolean NOT NULL,
	"settings" json NOT NULL,
	"actor" text NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "countonce"."export_postings" (
	"export_id" integer NOT NULL,
	"day" date NOT NULL,
	"tracked_by" text COLLATE "C" NOT NULL,
	"track" text COLLATE "C" NOT NULL,
	"account" text COLLATE "C" NOT NULL,
	"book_account" text COLLATE "C" NOT NULL,
	"amount_cents" numeric(30, 0) NOT NULL,
	CONSTRAINT "one_posting_per_account" PRIMARY KEY("export_id","day","tracked_by","track","account","book_account")
);
--> statement-breakpoint
CREATE TABLE "countonce"."exports" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "countonce"."exports_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"of_sample" boolean NOT NULL,
	"number" integer NOT NULL,
	"through" date NOT NULL,
	"books_id" integer NOT NULL,
	"commit_number" integer NOT NULL,
	"counted" integer[] NOT NULL,
	"posting" integer[] NOT NULL,
	"format" text,
	"lines" integer NOT NULL,
	"digest" text NOT NULL,
	"actor" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"voided_by" text,
	"voided_at" timestamp with time zone,
	"voided_note" text,
	CONSTRAINT "one_export_per_number" UNIQUE("of_sample","number"),
	CONSTRAINT "voiding_is_whole" CHECK (num_nulls("countonce"."exports"."voided_by", "countonce"."exports"."voided_at", "countonce"."exports"."voided_note") in (0, 3))
);
--> statement-breakpoint
CREATE TABLE "countonce"."rate_loads" (
	"commit_number" integer PRIMARY KEY NOT NULL,
	"file_name" text NOT NULL,
	"actor" text NOT NULL,
	"at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "countonce"."rates" (
	"day" date NOT NULL,
	"base" text COLLATE "C" NOT NULL,
	"quote" text COLLATE "C" NOT NULL,
	"commit_number" integer NOT NULL,
	"rate" numeric NOT NULL,
	CONSTRAINT "one_rate_per_load" PRIMARY KEY("day","base","quote","commit_number"),
	CONSTRAINT "rate_is_positive" CHECK ("countonce"."rates"."rate" > 0 and "countonce"."rates"."base" <> "countonce"."rates"."quote")
);
--> statement-breakpoint
ALTER TABLE "countonce"."exports" ADD CONSTRAINT "exports_books_id_books_id_fk" FOREIGN KEY ("books_id") REFERENCES "countonce"."books"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "movements_by_day" ON "countonce"."movements" USING btree ("close_id","day","commit_number") WHERE "countonce"."movements"."kind" in ('sale', 'refund', 'tender', 'provider');--> statement-breakpoint
ALTER TABLE "countonce"."exports" ALTER COLUMN "voided_note" SET STATISTICS 0;--> statement-breakpoint
ALTER TABLE "countonce"."rate_loads" ALTER COLUMN "file_name" SET STATISTICS 0;
