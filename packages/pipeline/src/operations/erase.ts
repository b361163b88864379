import type { Database } from "@countonce/db";
import { readErasures, recordAction, unlessCompleting } from "@countonce/db/writes";
import {
  type Actor,
  describeFound,
  type ErasedValue,
  type Erasure,
  hashValues,
  requireRight,
  unattended,
} from "@countonce/pipeline-core";
import { plural } from "@countonce/pipeline-core/display";
import type { RepairOptions } from "../commit/repair.ts";
import { eraseEverywhere } from "../erasure/everywhere.ts";
import { type Confirmable, confirming } from "./confirm.ts";

export interface EraseOptions extends RepairOptions<Erasure> {
  actor: Actor;
}

/** The values as `erase` takes them. They go no further, so no job, statement, log or message can have them. */
export async function hashForErasure(
  db: Database,
  values: readonly string[],
  actor: Actor,
): Promise<ErasedValue[]> {
  requireRight(actor, "erase");
  return hashValues((await readErasures(db)).key, values);
}

function describeAction(erasure: Erasure): string {
  const places = describeFound(erasure).join("; ");
  const { values_found: given } = erasure;
  return places
    ? `erased ${plural(given.filter(Boolean).length, "value")} from ${places}`
    : `kept ${plural(given.length, "value")} out of later deliveries, and found nothing to erase`;
}

/** Removes all that the rows with these values say beyond what totals need, from every table and stored file. */
export async function erase(
  db: Database,
  values: ErasedValue[],
  { actor, beforeCommit, ...options }: EraseOptions,
): Promise<Confirmable<Erasure>> {
  requireRight(actor, "erase");
  return await confirming("erasure", options, ({ preview, covers }) =>
    eraseEverywhere(db, values, {
      preview,
      mayRefuse: true,
      async beforeCommit(tx, erasure) {
        covers([values, erasure]);
        if (preview) return;
        await recordAction(tx, { actor, description: describeAction(erasure) });
        await beforeCommit?.(tx, erasure);
      },
    }),
  );
}

/**
 * Erases again, by their stored hashes, the values that an earlier release searched for less well, or that a source's new
 * encoding may show. Someone confirmed each of them then. Null if there is none, or if another process is at it.
 */
export function completeErasures(db: Database, onStart?: () => void): Promise<Erasure | null> {
  return unlessCompleting(db, async () => {
    const { values } = await readErasures(db, "incomplete");
    if (values.length === 0) return null;
    onStart?.();
    return eraseEverywhere(db, values, {
      preview: false,
      // All earlier erasures together may well concern more orders than one customer has.
      mayRefuse: false,
      async beforeCommit(tx, erasure) {
        const places = describeFound(erasure).join("; ");
        const description = `completed earlier erasures in ${places}`;
        if (places) await recordAction(tx, { actor: unattended("countonce"), description });
      },
    });
  });
}
