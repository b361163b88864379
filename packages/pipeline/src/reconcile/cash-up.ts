import type { Database } from "@countonce/db";
import { readDayAccounts, readTenders, type Source } from "@countonce/db/reads";
import { inSnapshot, type Queryable } from "@countonce/db/writes";
import {
  cashUps,
  type DayAccounts,
  describesChannel,
  namesTenders,
  type PlaceComparison,
  type Side,
  sideOf,
} from "@countonce/pipeline-core";
import type { Checked } from "./due.ts";

export async function readSide(on: Queryable, { id, settings: { reading } }: Source): Promise<Side> {
  return sideOf(reading, namesTenders(reading) ? await readTenders(on, id) : []);
}

/** One check's day in one currency, beside the sales that it describes. */
export interface CashUp extends PlaceComparison {
  check: string;
}

/** A day of each check by day or channel that has it. With no channel, a check by channel gives those that differ. */
export function readCashUps(
  db: Database,
  { source, checks }: Checked,
  day: string,
  picked: string | undefined,
): Promise<CashUp[]> {
  return inSnapshot(db, async (tx) => {
    const read = (of: Source): Promise<DayAccounts[]> => readDayAccounts(tx, of.id, { from: day, to: day });
    const [ours, loaded] = [await readSide(tx, source), await read(source)];
    const all: CashUp[] = [];
    for (const check of checks) {
      const { against } = check.settings;
      if (!against || against.by === "order" || (picked && !describesChannel(against, picked))) continue;
      const [theirs, stated] = [await readSide(tx, check), await read(check)];
      for (const one of cashUps(against, { ...ours, groups: loaded }, { ...theirs, groups: stated })) {
        const differs = one.accounts.some(({ verdict }) => verdict === "differs");
        if (one.channel === null || (picked ? one.channel === picked : differs))
          all.push({ check: check.name, ...one });
      }
    }
    return all;
  });
}
