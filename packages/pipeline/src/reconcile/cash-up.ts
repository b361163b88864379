import type { Database } from "@countonce/db";
import { readDayAccounts, readTenders, type Source } from "@countonce/db/reads";
import { inSnapshot, type Queryable } from "@countonce/db/writes";
import {
  type AccountComparison,
  cashUps,
  type DayAccounts,
  describesChannel,
  namesTenders,
  type PlaceComparison,
  type Side,
  sideOf,
  UNKNOWN_TENDER,
} from "@countonce/pipeline-core";
import type { Checked } from "./due.ts";
import { readTenderChecks, readTenderComparisons } from "./tender-checks.ts";

export async function readSide(on: Queryable, { id, settings: { reading } }: Source): Promise<Side> {
  return sideOf(reading, namesTenders(reading) ? await readTenders(on, id) : []);
}

/** One check's day in one currency, beside the sales that it describes. */
export interface CashUp extends PlaceComparison {
  check: string;
  /** The one tender that is compared, if the check settles one. */
  tender: string | null;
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
      const { against, reading } = check.settings;
      if (
        !against ||
        reading.settles ||
        against.by === "order" ||
        (picked && !describesChannel(against, picked))
      )
        continue;
      const [theirs, stated] = [await readSide(tx, check), await read(check)];
      for (const one of cashUps(against, { ...ours, groups: loaded }, { ...theirs, groups: stated }))
        all.push({ check: check.name, tender: null, ...one });
    }
    for (const check of await readTenderChecks(tx, { source, checks })) {
      const { against, tender, providers } = check;
      if (against.by === "order" || (picked && !describesChannel(against, picked))) continue;
      for (const one of await readTenderComparisons(tx, source.id, check, { from: day, to: day })) {
        const { channel, currency, unknown_cents, ours_cents, theirs_cents, verdict, reasons } = one;
        if (ours_cents === 0n && unknown_cents === 0n && theirs_cents === null) continue;
        const accounts: AccountComparison[] = [
          { account: tender, ours_cents, theirs_cents, verdict, reasons },
        ];
        if (unknown_cents !== 0n)
          accounts.push({
            account: UNKNOWN_TENDER,
            ours_cents: unknown_cents,
            theirs_cents: null,
            verdict: "not_compared",
            reasons: [],
          });
        all.push({
          check: providers.map(({ name }) => name).join(" and "),
          tender,
          day,
          channel,
          currency,
          accounts,
        });
      }
    }
    return all.filter(
      ({ channel, accounts }) =>
        channel === null ||
        (picked ? channel === picked : accounts.some(({ verdict }) => verdict === "differs")),
    );
  });
}
