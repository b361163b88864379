import journal from "../migrations/meta/_journal.json" with { type: "json" };
import { onlyRow } from "./database.ts";

export const NEWEST_MIGRATION: { tag: string; when: number } = onlyRow(journal.entries.slice(-1));

export const MIGRATION_TIMES: readonly number[] = journal.entries.map((entry) => entry.when);
