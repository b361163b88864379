CREATE TABLE "countonce"."trash_moves" (
	"source_id" integer NOT NULL,
	"order_id" text COLLATE "C" NOT NULL,
	"received_at" timestamp with time zone NOT NULL,
	"mark" text NOT NULL,
	"is_decided" boolean DEFAULT false NOT NULL,
	CONSTRAINT "trash_moves_source_id_order_id_received_at_mark_pk" PRIMARY KEY("source_id","order_id","received_at","mark")
);
--> statement-breakpoint
CREATE TABLE "countonce"."webhook_refusals" (
	"source_id" integer NOT NULL,
	"is_genuine" boolean NOT NULL,
	"deliveries" bigint NOT NULL,
	"first_at" timestamp with time zone,
	"last_at" timestamp with time zone NOT NULL,
	"detail" text NOT NULL,
	CONSTRAINT "webhook_refusals_source_id_is_genuine_pk" PRIMARY KEY("source_id","is_genuine")
);
--> statement-breakpoint
ALTER TABLE "countonce"."trash_moves" ADD CONSTRAINT "trash_moves_source_id_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "countonce"."sources"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "countonce"."webhook_refusals" ADD CONSTRAINT "webhook_refusals_source_id_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "countonce"."sources"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
-- Earlier refusals were only counted, with the cause of the last. That cause says whether they can have been a stranger's alone.
INSERT INTO countonce.webhook_refusals (source_id, is_genuine, deliveries, last_at, detail)
SELECT source_id, detail NOT LIKE 'It has no signature%' AND detail NOT LIKE 'Its signature does not match%', deliveries, last_at, detail
FROM countonce.webhook_tallies WHERE outcome = 'refused';--> statement-breakpoint
-- The id of such an event is its order's, `#`, its mark, `@` and its arrival. Only sources with gathered batches have any.
INSERT INTO countonce.trash_moves (source_id, order_id, received_at, mark)
SELECT source_id, order_id, updated_at, substring(event_id FROM '#(trashed|restored)@[^#@]*$')
FROM countonce.ledger
WHERE source_id IN (SELECT source_id FROM countonce.batches WHERE is_gathered)
  AND event_id ~ '#(trashed|restored)@[^#@]*$' AND updated_at IS NOT NULL
ON CONFLICT DO NOTHING;
