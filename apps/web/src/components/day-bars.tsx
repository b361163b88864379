"use client";

import { formatMoney, majorUnits } from "@countonce/pipeline-core/display";
import { BarChart } from "@mantine/charts";
import { useRouter } from "next/navigation";
import { type ReactNode, useRef } from "react";
import { ReferenceDot } from "recharts";
import { formatDay } from "../format.ts";
import { axisFor, type Bars, type ChartDay, hasShortenedGap } from "../rules/chart.ts";
import classes from "./day-bars.module.css";
import { FileText } from "./text.tsx";

const TICK = new Intl.DateTimeFormat("en", {
  day: "numeric",
  month: "short",
  year: "numeric",
  timeZone: "UTC",
});
const MONTH = new Intl.DateTimeFormat("en", { month: "short", year: "numeric", timeZone: "UTC" });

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
      <FileText>{chart.channels[position] ?? "other channels"}</FileText>
    </span>
  );
}

function DayTooltip({ chart, day }: { chart: Bars; day: ChartDay | undefined }): ReactNode {
  if (!day) return null;
  return (
    <div className={classes.tooltip} role="status">
      <strong>
        {chart.byMonth ? MONTH.format(new Date(day.day)) : formatDay(day.day)}
        {day.revised && ", revised"}
      </strong>
      <strong>{formatMoney(sum(day.amounts), chart.currency)}</strong>
      {chart.channels.map((_, i) => [
        <Channel key="channel" chart={chart} position={i} />,
        <span key="amount">{formatMoney(day.amounts[i] ?? 0n, chart.currency)}</span>,
      ])}
    </div>
  );
}

interface Props {
  chart: Bars;
  /** What the bars show, for those who cannot see them. */
  description: string;
  /** Where each bar leads, by its day. */
  hrefs: Record<string, string>;
}

export function DayBars({ chart, description, hrefs }: Props): ReactNode {
  const router = useRouter();
  const { currency, channels, days } = chart;
  // Floats only place the bars and label the axis. Every amount that is written out is exact.
  const height = (amount: bigint): number => Number(majorUnits(amount, currency));
  const axis = new Intl.NumberFormat("en", {
    style: "currency",
    currency,
    notation: "compact",
    maximumSignificantDigits: 3,
  });
  const top = ({ amounts }: ChartDay): number => height(sum(amounts.filter((amount) => amount > 0n)));
  const bottom = ({ amounts }: ChartDay): number => height(sum(amounts.filter((amount) => amount < 0n)));
  const frame = useRef<HTMLDivElement>(null);
  // By position, since on a touch screen the chart's own active bar is still the one that was tapped before.
  function open(x: number): void {
    const plot = frame.current?.querySelector(".recharts-cartesian-grid")?.getBoundingClientRect();
    const to = plot && hrefs[days[Math.floor(((x - plot.left) / plot.width) * days.length)]?.day ?? ""];
    if (to) router.push(to);
  }
  const revised = days.filter((day) => day.revised);
  return (
    <>
      <BarChart
        ref={frame}
        h={200}
        className={classes.chart}
        type="stacked"
        dataKey="day"
        data={days.map(({ day, amounts }) => ({
          day,
          ...Object.fromEntries(amounts.map((amount, i) => [`channel${i}`, height(amount)])),
        }))}
        series={channels.map((_, i) => ({ name: `channel${i}`, color: colourOf(chart, i) }))}
        maxBarWidth={44}
        tickLine="none"
        strokeDasharray="0"
        gridColor="var(--line)"
        textColor="var(--dim)"
        xAxisProps={{
          tickFormatter: (day: string) => (chart.byMonth ? MONTH : TICK).format(new Date(day)),
          minTickGap: 28,
          interval: "equidistantPreserveStart",
        }}
        gridProps={{ syncWithTicks: true }}
        yAxisProps={{
          ...axisFor(Math.min(...days.map(bottom)), Math.max(...days.map(top))),
          interval: 0,
          tickFormatter: (value: number) => axis.format(value),
          width: 72,
          padding: { top: 12 },
        }}
        tooltipProps={{
          content: ({ label }) => <DayTooltip chart={chart} day={days.find(({ day }) => day === label)} />,
        }}
        barChartProps={{
          desc: `${description} The arrow keys move between ${chart.byMonth ? "months" : "days"}.`,
          stackOffset: "sign",
          barCategoryGap: "14%",
          onClick: (_state, { clientX }) => open(clientX),
        }}
      >
        {revised.map((day) => (
          <ReferenceDot key={day.day} x={day.day} y={top(day)} r={3} className={classes.revised} />
        ))}
      </BarChart>
      <div className={classes.legend}>
        {channels.map((channel, i) => (
          <Channel key={channel} chart={chart} position={i} />
        ))}
        {revised.length > 0 && (
          <span className={classes.channel}>
            <i className={classes.dot} /> revised day
          </span>
        )}
        {hasShortenedGap(chart) && <span>A gap of over two months is drawn as a week.</span>}
      </div>
    </>
  );
}
