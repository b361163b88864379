import {
  type AccountSum,
  type DimensionState,
  type ReportQuery,
  readAccountSums,
  readReportSums,
} from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import { type EntriesOf, periodName } from "@countonce/pipeline-core";
import type { AccountChange, DimensionChange, MonthSums } from "@countonce/pipeline-core/display";

export const BY_MONTH: ReportQuery = { by: "month", yearStarts: 1, per: [], where: {} };

/** One source's report by month, now or as of a commit number. */
export async function readMonths(tx: Transaction, source: string, asOf?: number): Promise<MonthSums[]> {
  const months: MonthSums[] = [];
  await readReportSums(tx, { ...BY_MONTH, source, asOf }, (sums) => {
    months.push(...sums.map((sum) => ({ ...sum, period: periodName(sum.from ?? "", "month") })));
  });
  return months;
}

/** The dimensions whose figures differ, by name. */
export function compareDimensions(before: DimensionState[], after: DimensionState[]): DimensionChange[] {
  return [...new Set([...before, ...after].map(({ name }) => name))].sort().flatMap((name) => {
    const [was, is] = [before, after].map((states) => states.find((state) => state.name === name));
    return was?.digest === is?.digest
      ? []
      : [{ name, values_before: was?.values ?? 0, values_after: is?.values ?? 0 }];
  });
}

/** One source's accounts over all time. Gift cards that were spent stay a tender, so that they cannot hide those that were sold. */
export async function readAccountTotals(
  tx: Transaction,
  source: string,
  of: EntriesOf,
  asOf?: number,
): Promise<AccountSum[]> {
  const accounts: AccountSum[] = [];
  await readAccountSums(
    tx,
    { ...BY_MONTH, by: null, source, of, asOf, keepsSpentCardsApart: true },
    (sums) => {
      accounts.push(...sums);
    },
  );
  return accounts;
}

/** The accounts that differ, by currency and name. */
export function compareAccounts(before: AccountSum[], after: AccountSum[]): AccountChange[] {
  const [was, is] = [before, after].map(
    (sums) => new Map(sums.map((sum) => [sum.currency + sum.account, sum])),
  );
  return [...new Map([...(was ?? []), ...(is ?? [])])]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([key, { account, currency }]) => ({
      account,
      currency,
      amount_cents_before: was?.get(key)?.amount_cents ?? 0n,
      amount_cents_after: is?.get(key)?.amount_cents ?? 0n,
    }))
    .filter((change) => change.amount_cents_before !== change.amount_cents_after);
}
