import type { ReportQuery } from "@countonce/db/reads";
import {
  formatChange,
  formatMoney,
  labelOfSplit,
  REPORT_SUMS,
  shownSums,
} from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { Count } from "../../components/list-columns.tsx";
import { Table, type TableColumn } from "../../components/table.tsx";
import { Tag } from "../../components/tag.tsx";
import { ChannelName, Dim, FileText, Link } from "../../components/text.tsx";
import type { Parameters } from "../../links.ts";
import type { Line } from "./lines.ts";
import { entriesHref } from "./view.ts";

/** The filters that give the entries behind each figure. */
const ENTRIES_OF = {
  sales_cents: { kind: "sale" },
  refunds_cents: { kind: "refund" },
  adjustments_cents: { kind: "adjustment" },
  net_cents: {},
  tax_cents: { account: "tax" },
  net_before_tax_cents: { account: "net_before_tax" },
  not_sales_cents: { account: "not_sales" },
};

function Change({ net_cents, before }: Line): ReactNode {
  if (!before || before.net_cents <= 0n) return <Dim>–</Dim>;
  return formatChange(Number(net_cents - before.net_cents) / Number(before.net_cents));
}

interface Props {
  report: ReportQuery;
  lines: Line[];
  /** The heading of the net of the period before. */
  before: string;
}

export function ReportTable({ report, lines, before }: Props): ReactNode {
  const hasCurrencies = lines.some(({ currency }) => currency !== lines[0]?.currency);
  const total = ({ currency }: Line): string => (hasCurrencies ? `Total, ${currency} only` : "Total");
  function amount(cents: bigint, line: Line, filters?: Parameters): ReactNode {
    const text = formatMoney(cents, line.currency);
    return cents === 0n ? <Dim>{text}</Dim> : <Link href={entriesHref(report, line, filters)}>{text}</Link>;
  }
  const period: TableColumn<Line> = {
    label: "Period",
    cell: (line) =>
      line.sums === "total" ? (
        total(line)
      ) : (
        <>
          {line.period} {line.closed && line.keys.length === 0 && <Tag tone="good">closed</Tag>}
        </>
      ),
  };
  const splits = report.per.map(
    (name, depth): TableColumn<Line> => ({
      label: labelOfSplit(name),
      cell(line) {
        const key = line.keys[depth];
        if (key === null) return <Dim>none</Dim>;
        if (key !== undefined)
          return name === "channel" ? <ChannelName of={key} /> : <FileText>{key}</FileText>;
        if (depth > line.keys.length) return null;
        return line.sums === "subtotal" ? "Subtotal" : !report.by && total(line);
      },
    }),
  );
  const money = shownSums(lines)
    .filter((key) => key !== "orders")
    .map(
      (key): TableColumn<Line> => ({
        label: REPORT_SUMS[key],
        layout: "number",
        cell(line) {
          const cents = line[key];
          return cents === null ? <Dim>not known</Dim> : amount(cents, line, ENTRIES_OF[key]);
        },
      }),
    );
  const columns: TableColumn<Line>[] = [
    ...(report.by || splits.length === 0 ? [period] : []),
    ...splits,
    {
      label: REPORT_SUMS.orders,
      layout: "number",
      cell: (line) => <Count value={line.orders} href={entriesHref(report, line, { kind: "sale" })} />,
    },
    ...money,
    {
      label: before,
      layout: "number",
      cell: (line) =>
        line.before ? amount(line.before.net_cents, { ...line, ...line.before }) : <Dim>–</Dim>,
    },
  ];
  // With three columns of names, it would not fit on a laptop.
  if (!report.by || report.per.length < 2)
    columns.push({ label: "Change", layout: "number", cell: (line) => <Change {...line} /> });
  return (
    <Table
      label="Report"
      columns={columns}
      rows={lines}
      keyOf={({ from, currency, keys, sums }) => [sums ?? null, from, currency, ...keys]}
      sums={(line) => line.sums}
    />
  );
}
