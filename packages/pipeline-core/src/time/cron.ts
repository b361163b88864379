import { Cron, CronPattern } from "croner";
import { Zone } from "../values/zone.ts";
import { DAY_MS, HOUR_MS } from "./duration.ts";

const MINUTE_MS = 60_000;
const MONTHS_AHEAD = 3;
/** Temporal's calendars end soon after. */
const LAST_YEAR = 2099;

/** Five fields of numbers, names, lists, ranges and steps, which name a day that exists. */
export function isCron(text: string): boolean {
  if (!/^(?:[\w*,/-]+ +){4}[\w*,/-]+$/.test(text) || /\d[LW]|\bL/i.test(text)) return false;
  try {
    return new Cron(text, { domAndDow: true }).nextRun(new Date(0)) !== null;
  } catch {
    return false;
  }
}

const chosen = (flags: number[]): number[] => flags.flatMap((flag, value) => (flag ? value : []));

/** The midnights, as if they were UTC, of the days in a month that fit both of a pattern's day fields. */
function daysIn(pattern: CronPattern, year: number, month: number): number[] {
  if (!pattern.month[month]) return [];
  return chosen(pattern.day)
    .map((day) => new Date(Date.UTC(year, month, day + 1)))
    .filter((date) => date.getUTCMonth() === month && pattern.dayOfWeek[date.getUTCDay()])
    .map(Number);
}

/**
 * The instants at which a cron ticks, in this month and the next two in which it does. A time that the clocks
 * skip comes later by the length of the gap. One that they repeat comes once, unless the cron ticks in every hour.
 */
export function cronTicks(cron: string, timeZone: string, nowMs: number): number[] {
  const pattern = new CronPattern(cron);
  const zone = new Zone(timeZone);
  const [hours, minutes] = [chosen(pattern.hour), chosen(pattern.minute)];
  const times = hours.flatMap((hour) => minutes.map((minute) => hour * HOUR_MS + minute * MINUTE_MS));
  // The month before is kept until it is over in every zone, and a tick that it missed has been made up for.
  const first = new Date(nowMs - 2 * DAY_MS);
  const months: number[][] = [];
  for (let n = first.getUTCFullYear() * 12 + first.getUTCMonth(); n < (LAST_YEAR + 1) * 12; n++) {
    const days = daysIn(pattern, Math.floor(n / 12), n % 12);
    if (days.length > 0 && months.push(days) === MONTHS_AHEAD) break;
  }
  const ticks = new Set<number>();
  for (const day of months.flat()) {
    for (const time of times) {
      ticks.add(zone.instantOf(day + time));
      // The same instant, but for the second pass of a repeated hour.
      if (hours.length === 24) ticks.add(zone.instantOf(day + time + HOUR_MS) - HOUR_MS);
    }
  }
  return [...ticks].sort((a, b) => a - b);
}
