DROP INDEX "countonce"."days_of_source";--> statement-breakpoint
ALTER TABLE "countonce"."reviews" ADD COLUMN "today" date;--> statement-breakpoint
CREATE INDEX "days_of_source" ON "countonce"."sums" USING btree ("source_id","day","value") WHERE "countonce"."sums"."split" = '' and "countonce"."sums"."kind" in ('sale', 'refund');