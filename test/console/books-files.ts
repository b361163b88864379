import type { Database } from "@countonce/db";
import { applyBooks, exportJournal } from "@countonce/pipeline/books";
import { TESTER } from "../support/actors.ts";

export const BOOKS = { currency: "AUD", track: "channel", accounts: { "*": "200", "tender:*": "610" } };

/** Export 1, for Xero, of whatever is loaded up to March 2026. */
export async function exportMarch(db: Database) {
  await applyBooks(db, BOOKS, { actor: TESTER });
  await exportJournal(db, "2026-03", { actor: TESTER, format: "xero", preview: false });
}

export const BOOKS_PAGES = {
  "/books?to=2026-03-31": "Nothing to export up to 2026-03-31",
  "/books/map": "What a change does",
  "/books/export?number=1": "Import the file once",
  "/books/line?export=1&day=2026-03-03&track=web&account=200": "teapot",
  "/orders/order?source=default&id=teapot": "In the books",
};
