import type { BookAccountSum } from "@countonce/pipeline-core";
import { formatList, formatMoney, plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { byPlace, Table, type TableColumn } from "../../components/table.tsx";
import { FileText } from "../../components/text.tsx";
import type { Brief, LinesInBrief } from "./brief.ts";

/** A journal has a column for debits and one for credits, and leaves the other blank. */
export function sideColumn<Row>(
  label: string,
  currency: string,
  centsOf: (row: Row) => bigint,
): TableColumn<Row> {
  return { label, layout: "number", cell: (row) => centsOf(row) > 0n && formatMoney(centsOf(row), currency) };
}

export function describeLines({ lineCount, dayCount, days }: LinesInBrief): string {
  const which = days.length < dayCount ? `from ${days.join(" to ")}` : formatList(days);
  return `${plural(lineCount, "line")} on ${plural(dayCount, "day")}: ${which}.`;
}

interface Props {
  label: string;
  sums: BookAccountSum[];
  currency: string;
}

export function SumsTable({ label, sums, currency }: Props): ReactNode {
  const total = { account: "Total", debits_cents: 0n, credits_cents: 0n };
  for (const { debits_cents, credits_cents } of sums) {
    total.debits_cents += debits_cents;
    total.credits_cents += credits_cents;
  }
  return (
    <Table<BookAccountSum>
      label={label}
      rows={[...sums, total]}
      keyOf={byPlace}
      sums={(row) => (row === total ? "total" : undefined)}
      columns={[
        { label: "Account", cell: ({ account }) => <FileText>{account}</FileText> },
        sideColumn("Debits", currency, (sum) => sum.debits_cents),
        sideColumn("Credits", currency, (sum) => sum.credits_cents),
      ]}
    />
  );
}

/** What the next export holds. */
export function BriefSums({ added, corrections, previous, currency }: Brief): ReactNode {
  return (
    <>
      {added.lineCount > 0 && (
        <>
          <p>
            <b>New days.</b> {describeLines(added)}
          </p>
          <SumsTable label="New days" sums={added.sums} currency={currency} />
        </>
      )}
      {corrections.lineCount > 0 && (
        <>
          <p>
            <b>Corrections.</b> {describeLines(corrections)} Earlier exports went up to {previous?.through},
            so these lines hold only what has changed since.
          </p>
          <SumsTable label="Corrections" sums={corrections.sums} currency={currency} />
        </>
      )}
    </>
  );
}
