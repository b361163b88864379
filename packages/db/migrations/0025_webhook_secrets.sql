CREATE TABLE "countonce"."webhook_secrets" (
	"source_id" integer PRIMARY KEY NOT NULL,
	"secret" text NOT NULL,
	"set_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "countonce"."webhook_secrets" ADD CONSTRAINT "webhook_secrets_source_id_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "countonce"."sources"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "countonce"."webhook_secrets" ALTER COLUMN "secret" SET STATISTICS 0;--> statement-breakpoint
ALTER TABLE "countonce"."sign_in_secret" ALTER COLUMN "secret" SET STATISTICS 0;
