import type { Database } from "@countonce/db";
import type { FilterValues } from "@countonce/db/lists";
import { setDismissed } from "@countonce/db/writes";
import { requireNote } from "./note.ts";

/** Returns how many problems were dismissed. */
export function dismiss(
  db: Database,
  filters: FilterValues,
  note: string | undefined,
  origin: string,
): Promise<number> {
  return setDismissed(db, filters, requireNote(note), origin);
}

export function reopen(db: Database, filters: FilterValues, origin: string): Promise<number> {
  return setDismissed(db, filters, null, origin);
}
