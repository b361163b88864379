"use client";

import type { ReportRow } from "@countonce/pipeline/report";
import { formatCount, formatMoney, REPORT_SUMS, shownSums } from "@countonce/pipeline-core/display";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { ConfirmDialog } from "../../components/confirm-dialog.tsx";
import { Doubts } from "../../components/doubts.tsx";
import { Notice } from "../../components/notice.tsx";
import { Table, type TableColumn } from "../../components/table.tsx";
import { links } from "../../links.ts";
import { ListedFindings } from "../reconcile/listed-findings.tsx";

type Props = {
  period: string;
  sample: boolean;
};

const columnsFor = (rows: ReportRow[]): TableColumn<ReportRow>[] => [
  { label: "Month", cell: ({ period }) => period },
  ...shownSums(rows).map(
    (key): TableColumn<ReportRow> => ({
      label: REPORT_SUMS[key],
      layout: "number",
      cell: ({ [key]: value, currency }) =>
        typeof value === "number"
          ? formatCount(value)
          : value === null
            ? "not known"
            : formatMoney(value, currency),
    }),
  ),
];

export function Months({ label, rows }: { label: string; rows: ReportRow[] }): ReactNode {
  return rows.length > 0 ? (
    <Table
      label={label}
      columns={columnsFor(rows)}
      rows={rows}
      keyOf={({ period, currency }) => [period, currency]}
    />
  ) : (
    <p>There are no sales or refunds.</p>
  );
}

export function ClosePeriod({ period, sample, isReady }: Props & { isReady: boolean }): ReactNode {
  const router = useRouter();
  return (
    <ConfirmDialog
      needs="close"
      label={`Close ${period}`}
      title={`Close ${period}`}
      wide
      button={isReady ? { size: "sm", variant: "filled" } : {}}
      // With no month in its address, the page would move on to the next one that is due.
      onDone={() => router.replace(links.monthEnd(period, sample), { scroll: false })}
      action="period/close"
      parameters={{ period, sample }}
      waiting="Adding up the period…"
      refused="It cannot be closed"
      terms={({ doubts }) =>
        doubts.length > 0
          ? { verb: `Accept and close ${period}`, note: "required", parameters: { accept: true } }
          : { verb: `Close ${period}`, note: "optional" }
      }
    >
      {({ from, through, rows, doubts, findings, awaited }) => (
        <>
          <p>
            This closes every day {from ? `from ${from} ` : "up "}to {through}, for{" "}
            {sample ? "the sample" : "all sources"}. Their report will not change again: a later correction to
            one of them is reported as an adjustment, on the first open day.
          </p>
          <Months label="What is closed" rows={rows} />
          <Doubts doubts={doubts} />
          {awaited.length > 0 && (
            <Notice tone="calm" title="Not yet seen at the bank" message={awaited.join(" ")} />
          )}
          <ListedFindings title="Findings that it accepts" findings={findings} />
          {doubts.length > 0 && <p>To close it all the same, say why.</p>}
        </>
      )}
    </ConfirmDialog>
  );
}

export function ReopenPeriod({ period, sample }: Props): ReactNode {
  return (
    <ConfirmDialog
      needs="close"
      label="Reopen"
      title={`Reopen ${period}`}
      compact
      wide
      action="period/reopen"
      parameters={{ period, sample }}
      waiting="Working out what would change…"
      refused="It cannot be reopened"
      terms={() => ({ verb: `Reopen ${period}`, note: "required" })}
    >
      {({ closed_through, before, after, findings }) => (
        <>
          <p>
            Corrections that have come since it was closed go back to their own days.{" "}
            {closed_through ? `Days up to ${closed_through} stay closed.` : "No day stays closed."}
          </p>
          <b>Now</b>
          <Months label="Now" rows={before} />
          <b>After reopening</b>
          <Months label="After reopening" rows={after} />
          <ListedFindings title="Findings that it opens again" findings={findings} />
        </>
      )}
    </ConfirmDialog>
  );
}
