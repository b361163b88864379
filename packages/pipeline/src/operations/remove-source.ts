import { type Database, sqlState } from "@countonce/db";
import { hasExported, readSources, requireSource } from "@countonce/db/reads";
import {
  deleteSource,
  findClosedEntries,
  LOCK_NOT_AVAILABLE,
  limitLockWaits,
  lockReviews,
  lockSource,
  lockSourceWhole,
  readSourceContents,
  recordAction,
} from "@countonce/db/writes";
import { type Actor, CountonceError, DEFAULT_SOURCE, quote, requireRight } from "@countonce/pipeline-core";
import { plural, type SourceContents } from "@countonce/pipeline-core/display";
import { readStandingExports } from "../books/journals.ts";
import { inConfirmedRepair, type RepairOptions } from "../commit/repair.ts";
import type { Confirmable } from "./confirm.ts";

export interface Removal extends SourceContents {
  source: string;
  /** Some of it is in the books, so the next export reverses that. */
  is_exported: boolean;
}

/** Readers of the ledger queue behind a removal, so it must not wait long behind one of them. */
const LONGEST_WAIT = "10s";

/** Deletes a source with its orders, runs and stored files, from history too. It cannot be undone. */
export async function removeSource(
  db: Database,
  name: string,
  { actor, ...options }: RepairOptions<Removal> & { actor: Actor },
): Promise<Confirmable<Removal>> {
  requireRight(actor, "change_sources");
  const { id, is_sample } = await requireSource(db, name);
  const refusal = (why: string): CountonceError =>
    new CountonceError("usage", `Source ${quote(name)} cannot be removed: ${why}`);
  if (is_sample) throw refusal("it is a part of the sample, which no total of yours includes.");
  if (name === DEFAULT_SOURCE) throw refusal("files that name no source go to it. Revert its runs instead.");
  return inConfirmedRepair(db, "removal", options, async ({ tx }, { preview, covers }) => {
    await limitLockWaits(tx, LONGEST_WAIT);
    if (!preview) {
      await lockSource(tx, id);
      await lockSourceWhole(tx, id);
      await lockReviews(tx);
    }
    const check = (await readSources(tx)).find(({ settings }) => settings.against?.source === name);
    if (check) throw refusal(`source ${quote(check.name)} is a check on it. Remove or change that first.`);
    const closed = await findClosedEntries(tx, id);
    if (closed)
      throw refusal(
        `it has orders, fees or payouts in the periods that are closed, up to ${closed}. Reopen those first, or revert its runs.`,
      );
    const { running, ...holdings } = await readSourceContents(tx, id);
    if (running > 0) throw refusal("one of its files is being loaded. Try again when that has ended.");
    const [last] = await readStandingExports(tx, false);
    const is_exported = last !== undefined && (await hasExported(tx, last, id));
    covers([id, holdings, is_exported]);
    if (!preview) {
      await deleteSource(tx, id);
      await recordAction(tx, {
        actor,
        description: `removed source ${name}, with ${plural(holdings.events, "event")}`,
      });
    }
    return { source: name, ...holdings, is_exported };
  }).catch((error: unknown) => {
    throw sqlState(error) === LOCK_NOT_AVAILABLE
      ? refusal("a long load or export is under way. Try again when it has ended.")
      : error;
  });
}
