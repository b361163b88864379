import type { Database } from "@countonce/db";
import { readDayAccounts, readTenders, type Source } from "@countonce/db/reads";
import { inSnapshot, type Queryable } from "@countonce/db/writes";
import {
  type AccountComparison,
  cashUp,
  type DayAccounts,
  describesChannel,
  namesTenders,
  type Side,
  sideOf,
  toleranceIn,
} from "@countonce/pipeline-core";
import type { Checked } from "./due.ts";

export async function readSide(on: Queryable, { id, settings: { reading } }: Source): Promise<Side> {
  return sideOf(reading, namesTenders(reading) ? await readTenders(on, id) : []);
}

/** One check's day in one currency, beside the sales that it describes. */
export interface CashUp {
  check: string;
  /** Null for a check of whole days. */
  channel: string | null;
  currency: string;
  accounts: AccountComparison[];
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
      const placeOf = ({ channel, currency }: DayAccounts) => ({
        channel: against.by === "channel" ? channel : null,
        currency,
      });
      const keyOf = (group: DayAccounts): string => JSON.stringify(placeOf(group));
      const described = loaded.filter(({ channel }) => describesChannel(against, channel));
      for (const [key, place] of new Map(stated.map((group) => [keyOf(group), placeOf(group)]))) {
        if (picked && place.channel !== null && place.channel !== picked) continue;
        const accounts = cashUp(
          { ...ours, groups: described.filter((group) => keyOf(group) === key) },
          { ...theirs, groups: stated.filter((group) => keyOf(group) === key) },
          toleranceIn(place.currency, against),
        );
        if (picked || place.channel === null || accounts.some(({ verdict }) => verdict === "differs"))
          all.push({ check: check.name, ...place, accounts });
      }
    }
    return all;
  });
}
