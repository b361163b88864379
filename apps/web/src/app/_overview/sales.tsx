import {
  describeChange,
  formatDays,
  formatList,
  formatMoney,
  labelOfChannel,
  type NetSales,
  SPANS,
  type Span,
} from "@countonce/pipeline-core/display";
import { type ReactNode, useId } from "react";
import { DayBars } from "../../components/day-bars.tsx";
import { Columns, Panel, Stack } from "../../components/layout.tsx";
import { Tag } from "../../components/tag.tsx";
import { Dim, FileText, Link } from "../../components/text.tsx";
import type { Query } from "../../data/parameters.ts";
import { salesBars } from "../../rules/chart.ts";
import classes from "./sales.module.css";
import { labelOf, reportHref, ShopsTable, TotalsTable } from "./tables.tsx";

function Figure({ sales, span, from }: { sales: NetSales; span: Span; from: string }): ReactNode {
  const headingId = useId();
  const [{ net_cents, change }, { days, before }] = [sales[span], sales.periods[span]];
  return (
    <section aria-labelledby={headingId} className={classes.figure}>
      <div>
        <h2 id={headingId}>{labelOf(sales, span)}</h2>{" "}
        <Dim>
          {formatDays(days)}
          {from}
        </Dim>
      </div>
      <strong>
        {net_cents === null ? (
          <Dim>No sales loaded</Dim>
        ) : (
          <Link href={reportHref(sales, days)}>{formatMoney(net_cents, sales.currency)}</Link>
        )}
      </strong>
      <Link href={reportHref(sales, before)} className={classes.change} data-sign={Math.sign(change ?? 0)}>
        <FileText>{describeChange(sales, span)}</FileText>
      </Link>
      {span === "day" && sales.missing.length > 0 && (
        <div>
          <Tag tone="bad">missing</Tag>{" "}
          <FileText>{formatList(sales.missing.map(labelOfChannel), 3)}</FileText>
        </div>
      )}
    </section>
  );
}

/** The busiest currency, or the one that the address picks. A table lists them all. */
export function Sales({ all, query }: { all: NetSales[]; query: Query }): ReactNode {
  const sales =
    all.find(({ currency, source }) => currency === query.currency && source === query.source) ??
    (all[0] as NetSales);
  const chart = salesBars(sales);
  const only = sales.source && all.length > 1 ? sales.source : null;
  const subject = `in ${sales.currency}${only ? ` from ${only}` : ""}`;
  return (
    <>
      <div className={classes.figures}>
        {SPANS.map((span) => (
          <Figure key={span} sales={sales} span={span} from={only ? `, from ${only} only` : ""} />
        ))}
      </div>
      <Columns>
        <Stack>
          {all.length > 1 && <TotalsTable all={all} shown={sales} />}
          <Panel title={`Net sales ${subject}`} note={`Four weeks to ${formatDays(sales.periods.day.days)}.`}>
            <DayBars
              chart={chart}
              description={`Net sales ${subject} by day.`}
              hrefs={chart.bars.map((days) => reportHref(sales, days))}
            />
          </Panel>
        </Stack>
        <ShopsTable sales={sales} />
      </Columns>
    </>
  );
}
