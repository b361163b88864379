import { MARK_KINDS } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { bigint, boolean, index, integer, primaryKey, text } from "drizzle-orm/pg-core";
import { bytea, byteText, countonce, instant } from "./columns.ts";
import { sourceId } from "./sources.ts";

/** Signing secrets that were set in the console. Checking a signature takes the secret itself, so no hash would do. */
export const webhookSecrets = countonce.table("webhook_secrets", {
  source_id: sourceId().primaryKey(),
  secret: text().notNull(),
  set_at: instant().notNull().defaultNow(),
});

/** Acknowledged deliveries that are in no stored file yet. */
export const webhookBodies = countonce.table(
  "webhook_bodies",
  {
    source_id: sourceId(),
    id: bigint({ mode: "number" }).generatedAlwaysAsIdentity(),
    received_at: instant().notNull().defaultNow(),
    mark: text({ enum: MARK_KINDS }),
    body: bytea().notNull(),
  },
  (t) => [primaryKey({ columns: [t.source_id, t.id] })],
);

/** Gathered batches that no run has decided on yet. A body leaves `webhook_bodies` in the statement that puts its batch here. */
export const webhookBatches = countonce.table("webhook_batches", {
  id: bigint({ mode: "number" }).primaryKey().generatedAlwaysAsIdentity(),
  source_id: sourceId(),
  batch_id: byteText().notNull(),
  bodies: integer().notNull(),
  /** Of its oldest body. */
  received_at: instant().notNull(),
  failures: integer().notNull().default(0),
});

/** What became of a source's deliveries, for people to see. No total depends on it. */
export const webhookTallies = countonce.table(
  "webhook_tallies",
  {
    source_id: sourceId(),
    outcome: text({ enum: ["taken", "unused", "refused"] }).notNull(),
    deliveries: bigint({ mode: "number" }).notNull(),
    last_at: instant().notNull().defaultNow(),
    /** The last unused topic, or why the last was refused. */
    detail: text().notNull(),
  },
  (t) => [primaryKey({ columns: [t.source_id, t.outcome] })],
);

/** The refusals that nobody has dismissed. Each may be an order that no total has. */
export const webhookRefusals = countonce.table(
  "webhook_refusals",
  {
    source_id: sourceId(),
    /** They were the sender's, as far as can be told. Anyone could have sent the others. */
    is_genuine: boolean().notNull(),
    deliveries: bigint({ mode: "number" }).notNull(),
    /** Null for those that release 0.2.0 counted. */
    first_at: instant(),
    last_at: instant().notNull(),
    /** Why the last was refused. */
    detail: text().notNull(),
  },
  (t) => [primaryKey({ columns: [t.source_id, t.is_genuine] })],
);

/** When each of WooCommerce's deletions and restorations arrived. Neither has a time of its own. */
export const trashMoves = countonce.table(
  "trash_moves",
  {
    source_id: sourceId(),
    order_id: byteText().notNull(),
    received_at: instant().notNull(),
    mark: text({ enum: ["trashed", "restored"] }).notNull(),
    /** A person has said whether the order is in the trash, as of this move. */
    is_decided: boolean().notNull().default(false),
  },
  (t) => [
    primaryKey({ columns: [t.source_id, t.order_id, t.received_at, t.mark] }),
    index("restorations").on(t.source_id, t.order_id).where(sql`${t.mark} = 'restored'`),
  ],
);
