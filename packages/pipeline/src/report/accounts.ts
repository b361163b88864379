import { type AccountSum, type AccountsQuery, readAccountSums, readEstimates } from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import { CountonceError, quote } from "@countonce/pipeline-core";
import { accountColumns } from "./flat.ts";
import type { Report } from "./read.ts";
import { gatherRows, type PeriodRow } from "./rows.ts";

export type AccountRow = Pick<AccountSum, "account" | "amount_cents" | "balance_cents"> & PeriodRow;

export async function readAccountsIn(
  tx: Transaction,
  query: AccountsQuery,
  withNotices = true,
): Promise<Report<AccountRow>> {
  const columns = accountColumns(query.per);
  // Sources could have a dimension of such a name before there were accounts.
  const taken = query.per.find((name) => accountColumns([]).some(({ key }) => key === name));
  if (taken)
    throw new CountonceError(
      "usage",
      `The accounts have a column ${quote(taken)} of their own, so they cannot be split by a dimension of that name. Filter on it, or rename it in its source.`,
    );
  const rows = await gatherRows<AccountSum>(tx, query, (take) => readAccountSums(tx, query, take));
  return Object.assign(rows, {
    columns,
    unknownTax: [],
    estimates: withNotices ? await readEstimates(tx, query) : [],
  });
}
