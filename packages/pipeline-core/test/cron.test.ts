import { expect, test } from "vitest";
import { cronTicks } from "../src/time/cron.ts";

test.each([
  // The clocks go from 02:00 to 03:00, so the tick is at 03:30.
  ["30 2 * * *", "Australia/Sydney", "2026-10-02T00:00", ["10-02T16:30", "10-03T16:30", "10-04T15:30"]],
  ["30 2 * * *", "America/New_York", "2027-03-13T00:00", ["03-13T07:30", "03-14T07:30", "03-15T06:30"]],
  ["0 0 * * *", "America/Santiago", "2026-09-05T00:00", ["09-05T04:00", "09-06T04:00", "09-07T03:00"]],
  // The clocks show 02:30 twice.
  ["30 2 * * *", "Australia/Sydney", "2027-04-03T00:00", ["04-03T15:30", "04-04T16:30"]],
  ["30 * * * *", "Australia/Sydney", "2027-04-03T15:00", ["04-03T15:30", "04-03T16:30", "04-03T17:30"]],
  [
    "0 6 * * FRI-SUN",
    "australia/brisbane",
    "2027-01-01T00:00",
    ["01-01T20:00", "01-02T20:00", "01-07T20:00"],
  ],
  ["0 0 1 * *", "+05:30", "2027-01-15T00:00", ["01-31T18:30", "02-28T18:30"]],
  ["0 23 31 * *", "-10:00", "2027-02-01T00:00", ["02-01T09:00", "04-01T09:00"]],
  ["0 0 13 * FRI", "UTC", "2027-01-01T00:00", ["08-13T00:00", "10-13T00:00"]],
  ["0 0 29 2 *", "UTC", "2027-01-01T00:00", ["02-29T00:00", "02-29T00:00"]],
])("%s in %s, after %s UTC, ticks at %j", (cron, zone, after, expected) => {
  const now = Date.parse(`${after}Z`);
  const coming = cronTicks(cron, zone, now).filter((tick) => tick > now);
  expect(coming.slice(0, expected.length).map((tick) => new Date(tick).toISOString().slice(5, 16))).toEqual(
    expected,
  );
});
