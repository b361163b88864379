import {
  type Compared,
  type Days,
  formatChange,
  formatCount,
  formatDay,
  formatMoney,
  kindOfDays,
  type NetSales,
  SPANS,
  type Span,
} from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { PanelFooter } from "../../components/layout.tsx";
import { type TableColumn, TablePanel } from "../../components/table.tsx";
import { Tag } from "../../components/tag.tsx";
import { ChannelName, Dim, Link } from "../../components/text.tsx";
import { href } from "../../links.ts";
import { SECTIONS } from "../../sections.ts";
import classes from "./sales.module.css";

const SHOPS_SHOWN = 8;

export function labelOf({ isYesterday, periods }: NetSales, span: Span): string {
  if (!isYesterday) return span === "day" ? "Latest day with sales" : "Latest month with sales";
  if (span === "day") return "Yesterday";
  return kindOfDays(periods.month.days) === "month" ? "Last month" : "This month";
}

export function reportHref({ source, currency }: NetSales, { from, to }: Days, channel?: string): string {
  return href(SECTIONS.report.path, { source, currency, channel, from, to });
}

/** A figure and its change. Where nothing is loaded it says so, and never shows a zero. */
function cellOf(sales: NetSales, span: Span, row: Compared, channel?: string): ReactNode {
  const { net_cents, change } = row[span];
  const isMissing = span === "day" && sales.missing.some((one) => one === (channel ?? one));
  return (
    <span className={classes.cell}>
      {net_cents !== null && (
        <Link href={reportHref(sales, sales.periods[span].days, channel)}>
          {formatMoney(net_cents, sales.currency)}
        </Link>
      )}{" "}
      {isMissing && (
        <Tag tone="bad">{channel ? "missing" : `${formatCount(sales.missing.length)} missing`}</Tag>
      )}
      {!isMissing && net_cents === null && <Dim>no sales</Dim>}
      {!isMissing && change !== null && <small data-sign={Math.sign(change)}>{formatChange(change)}</small>}
    </span>
  );
}

function figureColumns<Row>(cell: (row: Row, span: Span) => ReactNode): TableColumn<Row>[] {
  return SPANS.map((span) => ({
    label: span === "day" ? "Day" : "Month",
    layout: "number",
    cell: (row) => cell(row, span),
  }));
}

export function ShopsTable({ sales }: { sales: NetSales }): ReactNode {
  type Shop = NetSales["shops"][number];
  const { shops, periods } = sales;
  return (
    <TablePanel<Shop>
      title="By shop"
      note="The same day and month, each against the period before."
      rows={shops.slice(0, SHOPS_SHOWN)}
      keyOf={({ channel }) => channel}
      columns={[
        { label: "Shop", layout: "prose", cell: ({ channel }) => <ChannelName of={channel} /> },
        ...figureColumns<Shop>((shop, span) => cellOf(sales, span, shop, shop.channel)),
      ]}
    >
      {shops.length > SHOPS_SHOWN && (
        <PanelFooter>
          <span>
            Any that are missing come first, and then the largest. See all {formatCount(shops.length)} for{" "}
            <Link href={reportHref(sales, periods.day.days)}>the day</Link> or{" "}
            <Link href={reportHref(sales, periods.month.days)}>the month</Link>.
          </span>
        </PanelFooter>
      )}
    </TablePanel>
  );
}

export function TotalsTable({ all, shown }: { all: NetSales[]; shown: NetSales }): ReactNode {
  const isSplit = all.some(({ source }) => source !== shown.source);
  const nameOf = ({ currency, source, periods }: NetSales): ReactNode => (
    <>
      <Link href={href("/", { currency, source })}>
        {isSplit && source ? `${currency}, ${source}` : currency}
      </Link>{" "}
      {isSplit && <Dim>{formatDay(periods.day.days.to)}</Dim>}
    </>
  );
  return (
    <TablePanel<NetSales>
      title="By currency"
      note={`Currencies are never added${isSplit ? ", nor are sources that overlap or whose yesterdays differ" : ""}. Choose one to see its chart and shops.`}
      rows={all}
      keyOf={({ currency, source }) => [currency, source ?? null]}
      isMarked={(sales) => sales === shown}
      columns={[
        { label: "Currency", layout: "prose", cell: nameOf },
        ...figureColumns<NetSales>((sales, span) => cellOf(sales, span, sales)),
      ]}
    />
  );
}
