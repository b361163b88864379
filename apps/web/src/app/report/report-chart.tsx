import {
  addDays,
  type Days,
  formatMoney,
  overlapOf,
  periodAround,
  plural,
} from "@countonce/pipeline-core/display";
import type { ReactNode } from "react";
import { DayBars } from "../../components/day-bars.tsx";
import { Columns, Panel } from "../../components/layout.tsx";
import { MOST_BARS } from "../../rules/chart.ts";
import type { Lines } from "./lines.ts";
import { entriesHref } from "./view.ts";

type Props = Pick<Lines, "whole" | "chart"> & { days: Days };

export function ReportCharts({ days, whole, chart }: Props): ReactNode {
  const by = chart.query.by ?? "month";
  const periods: Days[] = [];
  for (
    let day = days.from;
    day <= days.to && periods.length <= MOST_BARS;
    day = addDays((periods.at(-1) as Days).to, 1)
  )
    periods.push(overlapOf(periodAround(day, by), days));
  if (periods.length < 2 || periods.length > MOST_BARS) return null;
  return (
    <Columns>
      {whole.rows.map(({ currency, net_cents, orders }) => {
        const rows = new Map(
          chart.rows.filter((row) => row.currency === currency).map((row) => [row.from, row]),
        );
        const bars = periods.map((period) => {
          const {
            sales_cents = 0n,
            refunds_cents = 0n,
            adjustments_cents = 0n,
          } = rows.get(period.from) ?? {};
          return { ...period, revised: false, amounts: [sales_cents, -refunds_cents, adjustments_cents] };
        });
        return (
          <Panel
            key={currency}
            title={`Net ${formatMoney(net_cents, currency)}`}
            note={`From ${plural(orders, "order")}, by ${by}.`}
          >
            <DayBars
              chart={{
                currency,
                channels: ["sales", "refunds", "adjustments"],
                colours: [1, 2, 3],
                by,
                bars,
              }}
              description={`Sales, refunds and adjustments in ${currency} by ${by}.`}
              hrefs={periods.map((period) => entriesHref(chart.query, { ...period, currency, keys: [] }))}
            />
          </Panel>
        );
      })}
    </Columns>
  );
}
