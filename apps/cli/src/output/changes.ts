import type { ChangeRow, Column } from "@countonce/pipeline/lists";
import type { Effect, Previewable, Reload } from "@countonce/pipeline/operations";
import {
  describeAccountChanges,
  describeDimensionChange,
  describeReportChanges,
  formatMoneyChange,
  plural,
} from "@countonce/pipeline-core/display";
import { alignCells, renderTable } from "./table.ts";

const GROUPS_SHOWN = 30;

const COLUMNS: Column<Previewable<ChangeRow> & { change: bigint }>[] = [
  { key: "day", label: "Day", kind: "text" },
  { key: "channel", label: "Channel", kind: "text" },
  { key: "orders_before", label: "Orders before", kind: "count" },
  { key: "orders_after", label: "after", kind: "count" },
  { key: "amount_cents_before", label: "Amount before", kind: "money" },
  { key: "amount_cents_after", label: "after", kind: "money" },
  { key: "change", label: "Change", kind: "money" },
];

/** Each daily group's before and after, and the net change in each currency. */
function renderGroups(changes: readonly Previewable<ChangeRow>[]): string {
  if (changes.length === 0) return "No total changes.\n";
  const rows = changes.map((row) => ({ ...row, change: row.amount_cents_after - row.amount_cents_before }));
  const net = new Map<string, bigint>();
  for (const { currency, change } of rows) net.set(currency, (net.get(currency) ?? 0n) + change);
  const more =
    rows.length > GROUPS_SHOWN
      ? `and ${plural(rows.length - GROUPS_SHOWN, "more group")}, which --format json lists\n`
      : "";
  const sums = [...net].map(([currency, cents]) => formatMoneyChange(cents, currency));
  return `${renderTable(COLUMNS, rows.slice(0, GROUPS_SHOWN))}${more}Net change: ${sums.join(", ")}\n`;
}

/** What a run does to the totals, the report and the accounts. */
export function renderChanges({
  changes,
  report_changes,
  dimension_changes = [],
  account_changes,
}: Effect & Partial<Reload>): string {
  const { labels, rows } = describeReportChanges(report_changes);
  const table = alignCells([labels, ...rows], (i) => i > 0);
  const report = [
    ...(report_changes.length > 0 ? ["Changes to the report:", ...table] : []),
    ...dimension_changes.map(describeDimensionChange),
  ];
  const accounts = alignCells(describeAccountChanges(account_changes), (i) => i > 0);
  const ofAccounts =
    account_changes.length > 0
      ? `\nChanges to the accounts, with a debit above zero:\n${accounts.join("\n")}\n`
      : "";
  return `${renderGroups(changes)}${report.length > 0 ? `\n${report.join("\n")}` : "The report does not change."}\n${ofAccounts}`;
}
