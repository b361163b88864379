import { auditList } from "./audit.ts";
import { changesList } from "./changes.ts";
import { conflictsList } from "./conflicts.ts";
import { entriesList } from "./entries.ts";
import { findingsList } from "./findings.ts";
import { groupsList } from "./groups.ts";
import { ledgerList } from "./ledger.ts";
import type { List } from "./list.ts";
import { ordersList } from "./orders.ts";
import { payoutRowsList } from "./payout-rows.ts";
import { payoutsList } from "./payouts.ts";
import { quarantineList } from "./quarantine.ts";
import { restatementList } from "./restatement.ts";
import { rowsList } from "./rows.ts";
import { runsList } from "./runs.ts";
import { totalsList } from "./totals.ts";
import { withdrawnList } from "./withdrawn.ts";

export { entryFilters, moment, oneOf } from "../filters/filters.ts";
export { journalLineName } from "../trace/line-name.ts";
export type { ChangeRow } from "./changes.ts";
export type { ConflictRow } from "./conflicts.ts";
export type { EntryRow } from "./entries.ts";
export type { FindingRow } from "./findings.ts";
export type { GroupRow } from "./groups.ts";
export type { EventRow, LedgerRow } from "./ledger.ts";
export type { OrderRow } from "./orders.ts";
export type { RowOfPayout } from "./payout-rows.ts";
export { latestPayouts, type PayoutRow } from "./payouts.ts";
export type { QuarantineRow } from "./quarantine.ts";
export type { RestatementRow } from "./restatement.ts";
export type { OutcomeRow } from "./rows.ts";
export type { RunRow } from "./runs.ts";
export type { TotalRow } from "./totals.ts";
export type { WithdrawnRow } from "./withdrawn.ts";

export const LISTS = {
  totals: totalsList,
  entries: entriesList,
  findings: findingsList,
  payouts: payoutsList,
  payout_rows: payoutRowsList,
  runs: runsList,
  ledger: ledgerList,
  orders: ordersList,
  quarantine: quarantineList,
  conflicts: conflictsList,
  groups: groupsList,
  changes: changesList,
  rows: rowsList,
  restatement: restatementList,
  withdrawn: withdrawnList,
  audit: auditList,
};

export type ListName = keyof typeof LISTS;
export type AnyList = List<Record<string, unknown>>;

/** For code that treats every list alike. */
export function listNamed(name: ListName): AnyList {
  return LISTS[name] as unknown as AnyList;
}
export type { GroupFilters } from "./groups.ts";
export * from "./list.ts";
