"use client";

import {
  formatDays,
  formatMoney,
  majorUnits,
  nameDollar,
  type PeriodKind,
} from "@countonce/pipeline-core/display";
import { BarChart } from "@mantine/charts";
import { useRouter } from "next/navigation";
import { type ReactNode, useRef } from "react";
import { ReferenceDot } from "recharts";
import { axisFor, type Bar, type Bars } from "../rules/chart.ts";
import classes from "./day-bars.module.css";
import { ChannelName } from "./text.tsx";

/** A label has its year only where the bars are of several, so that a phone has room for more labels. */
function tickFormat(by: PeriodKind, bars: Bar[]): Intl.DateTimeFormat {
  const isOneYear = bars[0]?.from.slice(0, 4) === bars.at(-1)?.from.slice(0, 4);
  return new Intl.DateTimeFormat("en", {
    day: by === "day" || by === "week" ? "numeric" : undefined,
    month: by === "year" ? undefined : "short",
    year: isOneYear && by !== "year" ? undefined : "numeric",
    timeZone: "UTC",
  });
}

function sum(amounts: bigint[]): bigint {
  return amounts.reduce((total, amount) => total + amount, 0n);
}

function colourOf({ colours }: Bars, position: number): string {
  return `var(--series-${colours[position] ?? "other"})`;
}

function Channel({ chart, position }: { chart: Bars; position: number }): ReactNode {
  return (
    <span className={classes.channel}>
      <i style={{ background: colourOf(chart, position) }} />
      <ChannelName of={chart.channels[position] ?? "others"} />
    </span>
  );
}

function BarTooltip({ chart, bar }: { chart: Bars; bar: Bar | undefined }): ReactNode {
  if (!bar) return null;
  return (
    <div className={classes.tooltip} role="status">
      <strong>
        {formatDays(bar)}
        {bar.revised && ", revised"}
      </strong>
      <strong>{formatMoney(sum(bar.amounts), chart.currency)}</strong>
      {chart.channels.map((_, i) => [
        <Channel key="channel" chart={chart} position={i} />,
        <span key="amount">{formatMoney(bar.amounts[i] ?? 0n, chart.currency)}</span>,
      ])}
    </div>
  );
}

interface Props {
  chart: Bars;
  /** What the bars show, for those who cannot see them. */
  description: string;
  /** Where each bar leads, in their order. */
  hrefs: string[];
}

export function DayBars({ chart, description, hrefs }: Props): ReactNode {
  const router = useRouter();
  const { currency, channels, by, bars } = chart;
  // Floats only place the bars and label the axis. Every amount that is written out is exact.
  const height = (amount: bigint): number => Number(majorUnits(amount, currency));
  const axis = new Intl.NumberFormat("en", {
    style: "currency",
    currency,
    notation: "compact",
    maximumSignificantDigits: 3,
  });
  const top = ({ amounts }: Bar): number => height(sum(amounts.filter((amount) => amount > 0n)));
  const bottom = ({ amounts }: Bar): number => height(sum(amounts.filter((amount) => amount < 0n)));
  const frame = useRef<HTMLDivElement>(null);
  // By position, since on a touch screen the chart's own active bar is still the one that was tapped before.
  function open(x: number): void {
    const plot = frame.current?.querySelector(".recharts-cartesian-grid")?.getBoundingClientRect();
    const to = plot && hrefs[Math.floor(((x - plot.left) / plot.width) * bars.length)];
    if (to) router.push(to);
  }
  const revised = bars.filter((bar) => bar.revised);
  const tick = tickFormat(by, bars);
  return (
    <>
      <BarChart
        ref={frame}
        h={200}
        className={classes.chart}
        type="stacked"
        dataKey="day"
        data={bars.map(({ from, amounts }) => ({
          day: from,
          ...Object.fromEntries(amounts.map((amount, i) => [`channel${i}`, height(amount)])),
        }))}
        series={channels.map((_, i) => ({ name: `channel${i}`, color: colourOf(chart, i) }))}
        maxBarWidth={44}
        tickLine="none"
        strokeDasharray="0"
        gridColor="var(--line)"
        textColor="var(--dim)"
        xAxisProps={{
          tickFormatter: (day: string) => tick.format(new Date(day)),
          minTickGap: 16,
          interval: "equidistantPreserveStart",
        }}
        gridProps={{ syncWithTicks: true }}
        yAxisProps={{
          ...axisFor(Math.min(...bars.map(bottom)), Math.max(...bars.map(top))),
          interval: 0,
          tickFormatter: (value: number) => nameDollar(axis.format(value)),
          width: "auto",
          padding: { top: 12 },
        }}
        tooltipProps={{
          content: ({ label }) => <BarTooltip chart={chart} bar={bars.find(({ from }) => from === label)} />,
        }}
        barChartProps={{
          desc: `${description} The arrow keys move between ${by}s.`,
          stackOffset: "sign",
          barCategoryGap: "14%",
          onClick: (_state, { clientX }) => open(clientX),
        }}
      >
        {revised.map((bar) => (
          <ReferenceDot key={bar.from} x={bar.from} y={top(bar)} r={3} className={classes.revised} />
        ))}
      </BarChart>
      <div className={classes.legend}>
        {channels.map((channel, i) => (
          <Channel key={channel} chart={chart} position={i} />
        ))}
        {revised.length > 0 && (
          <span className={classes.channel}>
            <i className={classes.dot} /> revised {by}
          </span>
        )}
      </div>
    </>
  );
}
