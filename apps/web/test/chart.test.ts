import { addDays } from "@countonce/pipeline-core/display";
import { expect, test } from "vitest";
import { chartsOf } from "../src/rules/chart.ts";

test.each([
  [62, "day", 62],
  [63, "week", 10],
  [365, "month", 12],
])("%i days are drawn by %s, as %i bars that lose nothing", (days, by, count) => {
  const points = Array.from({ length: days }, (_, i) => ({
    ...{ currency: "AUD", channel: "web", rank: 1, place: 0, orders: 1, amount_cents: 100n },
    day: addDays("2026-01-01", i),
    revised: i === 0,
  }));
  const [{ bars, ...chart }] = chartsOf(points);
  expect([chart.by, bars.length]).toEqual([by, count]);
  expect(bars.reduce((sum, { amounts }) => sum + amounts[0], 0n)).toBe(BigInt(days * 100));
  expect([bars[0].from, bars[0].revised, bars.at(-1).to]).toEqual(["2026-01-01", true, points.at(-1).day]);
});
