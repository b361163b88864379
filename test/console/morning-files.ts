import type { Database } from "@countonce/db";
import { csv } from "../support/events.ts";
import { load } from "../support/pipeline.ts";

const TUESDAY = { ordered_at: "2026-03-03T10:00:00Z", updated_at: "2026-03-03T10:00:00Z" };
const WEDNESDAY = { ordered_at: "2026-03-04T10:00:00Z", updated_at: "2026-03-04T10:00:00Z" };
const CORRECTED = { ...TUESDAY, updated_at: "2026-03-04T15:00:00Z" };

const KETTLE = { ...TUESDAY, event_id: "e1", order_id: "kettle", amount_cents: 12_000 };
const TEAPOT = { ...TUESDAY, event_id: "e2", order_id: "teapot", amount_cents: 4500 };
const SPOON = { ...TUESDAY, event_id: "e3", order_id: "spoon", amount_cents: 700, channel: "store" };
const MUG = { ...WEDNESDAY, event_id: "e4", order_id: "mug", amount_cents: 1500 };
export const TRAY = { ...WEDNESDAY, event_id: "e8", order_id: "tray", amount_cents: "19.95" };

/** Runs 1 to 3: a clean file; one that corrects Tuesday and has a bad row; and one that is rejected. */
export const FILES = {
  "tuesday.csv": csv([KETTLE, TEAPOT, SPOON]),
  "wednesday.csv": csv([
    KETTLE,
    MUG,
    MUG,
    { ...KETTLE, ...CORRECTED, event_id: "e5", amount_cents: 9000 },
    { ...TEAPOT, ...CORRECTED, event_id: "e6", status: "refunded" },
    { ...SPOON, ...CORRECTED, event_id: "e7", ordered_at: WEDNESDAY.ordered_at },
    TRAY,
  ]),
  "thursday.csv": csv([
    { ...WEDNESDAY, event_id: "e9", order_id: "jug", amount_cents: 3000 },
    { ...MUG, amount_cents: 5100 },
  ]),
};

export async function loadMorningFiles(db: Database) {
  for (const [fileName, content] of Object.entries(FILES)) await load(db, content, { fileName });
}

/** Every kind of page that reads Postgres, each with a text that it shows once those files are loaded. */
export const PAGES = {
  "/": "Needs attention",
  "/report": "Sales and refunds",
  "/report?by=day&then=source": "Subtotal",
  "/report/breakdown": "No tender is known",
  "/report/entries": "Together they come to",
  "/report/rates": "No rates are stored",
  "/report/rates/used?in=NZD": "AUD has none",
  "/reconcile": "sales, with no check",
  "/reconcile/day?source=default&day=2026-03-03": "tuesday.csv",
  "/runs": "thursday.csv",
  "/runs/2": "Reconciliation",
  "/runs/2/rows?outcome=ignored": "tuesday.csv",
  "/runs/2/changes": "-A$75.00",
  "/runs/2/lines/8": "19.95",
  "/runs/3": "5100",
  "/runs/3/conflicts": "5100",
  "/groups": "A$90.00",
  "/groups/2026-03-03": "orders behind the change of run 2",
  "/orders": "teapot",
  "/orders/order?source=default&id=kettle": "updated later",
  "/ledger": "e7",
  "/ledger/event?source=default&id=e1": "Payload hash",
  "/quarantine": "Invalid amount",
  "/quarantine/fix?problem=1": "Not valid yet",
  "/groups?as_of=1": "as they read after run 1",
  "/groups/restatement?since=1": "-A$75.00",
  "/ledger/withdrawn": "No event has been withdrawn",
  "/sources/reload?source=default": "Preview the reload",
  "/orders?order=TEAPOT": "Similar ids",
  "/sources/new": "Nothing is stored until you save",
  "/audit": "Nobody has decided",
  "/health": "Verify now",
  "/sources": "Last delivery",
  "/upload": "Upload and load",
};
