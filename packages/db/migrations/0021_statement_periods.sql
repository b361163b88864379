CREATE TABLE "countonce"."statement_periods" (
	"run_id" integer NOT NULL,
	"currency" text COLLATE "C" NOT NULL,
	"first_day" date NOT NULL,
	"last_day" date NOT NULL,
	"opening_key" text COLLATE "C",
	"closing_key" text COLLATE "C",
	CONSTRAINT "period_has_days" CHECK ("countonce"."statement_periods"."first_day" <= "countonce"."statement_periods"."last_day")
);
--> statement-breakpoint
CREATE INDEX "periods_by_run" ON "countonce"."statement_periods" USING btree ("run_id");--> statement-breakpoint
ALTER TABLE "countonce"."statement_periods" REPLICA IDENTITY FULL;
