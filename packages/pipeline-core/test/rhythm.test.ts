import { expect, test } from "vitest";
import { rhythmOf } from "../src/attention/rhythm.ts";
import { DAY_MS, HOUR_MS } from "../src/time/duration.ts";

/** Deliveries at these hours on each day from one date to another, newest first. */
function deliveries(first: string, last: string, hours: number[], { weekends = true } = {}): number[] {
  const times: number[] = [];
  for (let day = Date.parse(first); day <= Date.parse(last); day += DAY_MS) {
    if (weekends || new Date(day).getUTCDay() % 6 !== 0)
      times.push(...hours.map((hour) => day + hour * HOUR_MS));
  }
  return times.reverse();
}

const NIGHTLY = deliveries("2026-03-02", "2026-03-20", [2]);
const WEEKDAYS = deliveries("2026-03-02", "2026-03-20", [2], { weekends: false });
const SHOP_HOURS = deliveries("2026-03-02", "2026-03-20", [9, 10, 11, 12, 13, 14, 15, 16, 17]);

// The last delivery of each is on Friday 20 March.
test.each([
  ["a nightly file that came", NIGHTLY, "2026-03-20T08:00Z", false],
  ["a nightly file that is an hour behind", NIGHTLY, "2026-03-21T03:00Z", false],
  ["a nightly file that is missing at 8 am", NIGHTLY, "2026-03-21T08:00Z", true],
  ["a nightly file that stopped a month ago", NIGHTLY, "2026-04-21T08:00Z", true],
  ["a weekday file on Sunday", WEEKDAYS, "2026-03-22T08:00Z", false],
  ["a weekday file that is missing on Monday", WEEKDAYS, "2026-03-23T08:00Z", true],
  ["hourly files overnight", SHOP_HOURS, "2026-03-21T08:00Z", false],
  ["hourly files that have not begun by noon", SHOP_HOURS, "2026-03-21T12:00Z", true],
])("%s", (_name, times, now, late) => {
  expect(rhythmOf(times, Date.parse(now))?.late).toBe(late);
});

test.each([
  ["two deliveries", deliveries("2026-03-02", "2026-03-03", [2])],
  ["a backfill that took all morning", deliveries("2026-03-02", "2026-03-02", [6, 7, 8, 9, 10, 11])],
])("no habit comes of %s", (_name, times) => {
  expect(rhythmOf(times, Date.parse("2026-04-01"))).toBeNull();
});
