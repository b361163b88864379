import { formatMoney, plural } from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { DayBars } from "../../components/day-bars.tsx";
import { Columns, Panel } from "../../components/layout.tsx";
import type { Query } from "../../data/parameters.ts";
import { href, links } from "../../links.ts";
import type { Chart } from "../../rules/chart.ts";
import { SECTIONS } from "../../sections.ts";

function noteOn(chart: Chart, filters: Query): string {
  return [
    `${formatMoney(chart.amountCents, chart.currency)} from ${plural(chart.orders, "order")}, ${chart.from} to ${chart.to}.`,
    chart.by !== "day" && `Each bar is a ${chart.by}.`,
    filters.from && chart.hasEarlierDays && "Earlier days do not fit, and are left out of this sum.",
    chart.hasShortenedGap && "A gap of over two months is drawn as a week.",
  ]
    .filter(Boolean)
    .join(" ");
}

export function TotalsCharts({ charts, filters }: { charts: Chart[]; filters: Query }): ReactNode {
  if (charts.length === 0) return null;
  return (
    <Columns>
      {charts.map((chart) => (
        <Panel key={chart.currency} title={`Daily totals in ${chart.currency}`} note={noteOn(chart, filters)}>
          <DayBars
            chart={chart}
            description={`Totals in ${chart.currency} by ${chart.by} and channel.`}
            hrefs={chart.bars.map(({ from, to }) =>
              from === to
                ? links.day(from, { source: filters.source })
                : href(SECTIONS.groups.path, { ...filters, from, to, after: null }),
            )}
          />
        </Panel>
      ))}
    </Columns>
  );
}
