import type { BreakdownLine } from "@countonce/pipeline/report";
import { formatMoney } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { byPlace, Table, type TableColumn } from "../../../components/table.tsx";
import { Dim, FileText, Link } from "../../../components/text.tsx";
import { entriesHref, type ReportView } from "../view.ts";

interface Props {
  label: string;
  /** The heading of the lines' names. */
  heading: string;
  report: ReportView["report"];
  currencies: string[];
  lines: BreakdownLine[];
}

/** A column for each currency in which these lines have anything. */
export function LinesTable({ label, heading, report, currencies, lines }: Props): ReactNode {
  const all = currencies.map(
    (currency, i): TableColumn<BreakdownLine> => ({
      label: currency,
      layout: "number",
      cell({ cents: { [i]: cents = null }, entries }) {
        if (cents === null) return <Dim>not known</Dim>;
        const text = formatMoney(cents, currency);
        if (cents === 0n) return <Dim>{text}</Dim>;
        return entries ? (
          <Link href={entriesHref(report, { ...report, currency, keys: [] }, entries)}>{text}</Link>
        ) : (
          text
        );
      },
    }),
  );
  const used = all.filter((_, i) => lines.some(({ cents }) => cents[i] !== 0n));
  return (
    <Table
      label={label}
      columns={[
        // A tender's name comes from a file.
        { label: heading, layout: "prose", cell: (line) => <FileText>{line.label}</FileText> },
        ...(used.length > 0 ? used : all),
      ]}
      rows={lines}
      keyOf={byPlace}
      sums={({ isSum }) => (isSum ? "total" : undefined)}
    />
  );
}
