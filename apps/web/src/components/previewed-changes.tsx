"use client";

import type { ChangeRow } from "@countonce/pipeline/lists";
import type { Effect, Previewable } from "@countonce/pipeline/operations";
import {
  type DimensionChange,
  describeDimensionChange,
  describeReportChange,
  formatCount,
  formatMoney,
  formatMoneyChange,
  plural,
  REPORT_CHANGE_LABELS,
  type ReportChange,
} from "@countonce/pipeline-core/display";
import { Button } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { formatDay } from "../format.ts";
import { Table, type TableColumn } from "./table.tsx";
import { FileText } from "./text.tsx";

const SHOWN_AT_FIRST = 15;

// Without links: they would lead to the groups as they are, not as they would be.
const COLUMNS: TableColumn<Previewable<ChangeRow>>[] = [
  { label: "Day", cell: (row) => formatDay(row.day) },
  { label: "Channel", cell: (row) => <FileText>{row.channel}</FileText> },
  { label: "Orders before", layout: "number", cell: (row) => formatCount(row.orders_before) },
  { label: "Orders after", layout: "number", cell: (row) => formatCount(row.orders_after) },
  {
    label: "Amount before",
    layout: "number",
    cell: (row) => formatMoney(row.amount_cents_before, row.currency),
  },
  {
    label: "Amount after",
    layout: "number",
    cell: (row) => formatMoney(row.amount_cents_after, row.currency),
  },
  {
    label: "Change",
    layout: "number",
    cell: (row) => <b>{formatMoneyChange(row.amount_cents_after - row.amount_cents_before, row.currency)}</b>,
  },
];

const REPORT_COLUMNS = REPORT_CHANGE_LABELS.map(
  (label, i): TableColumn<ReportChange> => ({
    label,
    layout: i > 0 ? "number" : undefined,
    cell: (row) => describeReportChange(row)[i],
  }),
);

function GroupChanges({ changes }: { changes: Previewable<ChangeRow>[] }): ReactNode {
  const [all, setAll] = useState(false);
  if (changes.length === 0) return <p>No daily group would change.</p>;
  const rows = all ? changes : changes.slice(0, SHOWN_AT_FIRST);
  return (
    <div>
      <Table
        label="Daily groups that would change"
        columns={COLUMNS}
        rows={rows}
        keyOf={({ day, channel, currency }) => [day, channel, currency]}
      />
      {rows.length < changes.length && (
        <Button variant="default" size="xs" mt="xs" onClick={() => setAll(true)}>
          Show all {plural(changes.length, "group")}
        </Button>
      )}
    </div>
  );
}

/** What a run would do to the report, and to the daily groups. */
export function PreviewedChanges({
  effect,
}: {
  effect: Effect & { dimension_changes?: DimensionChange[] };
}): ReactNode {
  const { changes, report_changes, dimension_changes = [] } = effect;
  return (
    <>
      {report_changes.length + dimension_changes.length > 0 ? (
        <b>Changes to the report</b>
      ) : (
        <p>The report would not change.</p>
      )}
      {report_changes.length > 0 && (
        <Table
          label="Changes to the report"
          columns={REPORT_COLUMNS}
          rows={report_changes}
          keyOf={({ period, currency }) => [period, currency]}
        />
      )}
      {dimension_changes.map((change) => (
        <p key={change.name}>{describeDimensionChange(change)}</p>
      ))}
      {changes.length > 0 && <b>Changes to the daily groups</b>}
      <GroupChanges changes={changes} />
    </>
  );
}
