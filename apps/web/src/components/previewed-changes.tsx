"use client";

import type { ChangeRow } from "@countonce/pipeline/lists";
import type { Effect, Previewable, Reload } from "@countonce/pipeline/operations";
import {
  describeAccountChanges,
  describeDimensionChange,
  describeReportChanges,
  formatCount,
  formatMoneyChange,
} from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { formatDay } from "../format.ts";
import { ShortTable } from "./short-table.tsx";
import { byPlace, moneyColumn, Table, type TableColumn } from "./table.tsx";
import { ChannelName } from "./text.tsx";

// Without links: they would lead to the groups as they are, not as they would be.
const COLUMNS: TableColumn<Previewable<ChangeRow>>[] = [
  { label: "Day", cell: (row) => formatDay(row.day) },
  { label: "Channel", cell: (row) => <ChannelName of={row.channel} /> },
  { label: "Orders before", layout: "number", cell: (row) => formatCount(row.orders_before) },
  { label: "Orders after", layout: "number", cell: (row) => formatCount(row.orders_after) },
  moneyColumn("Amount before", (row) => row.amount_cents_before),
  moneyColumn("Amount after", (row) => row.amount_cents_after),
  {
    label: "Change",
    layout: "number",
    cell: (row) => <b>{formatMoneyChange(row.amount_cents_after - row.amount_cents_before, row.currency)}</b>,
  },
];

/** The first row of `cells` has the labels. */
function Figures({ label, cells: [labels = [], ...rows] }: { label: string; cells: string[][] }): ReactNode {
  const columns = labels.map(
    (own, i): TableColumn<string[]> => ({
      label: own,
      layout: i > 0 ? "number" : undefined,
      cell: (row) => row[i],
    }),
  );
  return <Table label={label} columns={columns} rows={rows} keyOf={byPlace} />;
}

/** What a run would do to the report, the accounts and the daily groups. */
export function PreviewedChanges({ effect }: { effect: Effect & Partial<Reload> }): ReactNode {
  const { changes, report_changes, dimension_changes = [], account_changes } = effect;
  const { labels, rows } = describeReportChanges(report_changes);
  return (
    <>
      {report_changes.length + dimension_changes.length > 0 ? (
        <b>Changes to the report</b>
      ) : (
        <p>The report would not change.</p>
      )}
      {report_changes.length > 0 && <Figures label="Changes to the report" cells={[labels, ...rows]} />}
      {dimension_changes.map((change) => (
        <p key={change.name}>{describeDimensionChange(change)}</p>
      ))}
      {account_changes.length > 0 && (
        <>
          <b>Changes to the accounts, with a debit above zero</b>
          <Figures label="Changes to the accounts" cells={describeAccountChanges(account_changes)} />
        </>
      )}
      {changes.length > 0 && <b>Changes to the daily groups</b>}
      {changes.length === 0 ? (
        <p>No daily group would change.</p>
      ) : (
        <ShortTable
          label="Daily groups that would change"
          first={15}
          noun="group"
          columns={COLUMNS}
          rows={changes}
          keyOf={({ day, channel, currency }) => [day, channel, currency]}
        />
      )}
    </>
  );
}
