// Which columns a source file reads each of a form's choices from.

import { PLAIN_COMPONENTS } from "@countonce/pipeline-core";
import type { ChosenColumns } from "@countonce/pipeline-core/propose";

type Settings = Record<string, unknown>;

/** A source states its tenders in one of these ways at most. */
export const TENDER_PATHS = [["fields", "tender"], ["tenders"], ["payments"]];

/** Where a source file has a choice. A sum of money may have `_cents` after its name. */
export function pathOf(choice: keyof ChosenColumns): string[] {
  if (choice === "tenders") return [choice];
  return [PLAIN_COMPONENTS.some((name) => name === choice) ? "components" : "fields", choice];
}

export function valueAt(settings: Settings | undefined, [setting = "", member]: readonly string[]): unknown {
  if (member === undefined) return settings?.[setting];
  const members = settings?.[setting] as Settings | undefined;
  return members?.[member] ?? members?.[`${member}_cents`];
}

/** One that is subtracted has its minus. */
export function columnsIn(field: unknown): string[] {
  if (typeof field === "string") return [field];
  if (Array.isArray(field)) return field;
  const { from, sum, multiply } = (field ?? {}) as Settings;
  return (from ?? sum ?? multiply) ? columnsIn(from ?? sum ?? multiply) : [];
}

export function columnsOf(settings: Settings | undefined, choice: keyof ChosenColumns): string[] {
  const value = valueAt(settings, pathOf(choice));
  const payments = settings?.payments as { from?: string; tender?: unknown } | undefined;
  if (choice === "tenders") return Object.values(value ?? {}).flatMap(columnsIn);
  if (choice === "tender" && payments)
    return columnsIn(payments.tender).map((name) => (payments.from ? `${payments.from}[].${name}` : name));
  // Rows of their own are known by the column that marks them.
  const { when } = (value ?? {}) as { when?: object };
  return when ? Object.keys(when) : columnsIn(value);
}
