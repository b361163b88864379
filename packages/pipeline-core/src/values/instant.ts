import { microseconds } from "./time-spelling.ts";
import { utcDateAt, type Zone } from "./zone.ts";

// An instant's one spelling is UTC, `2026-03-01T10:00:00.25Z`, with no trailing zero in the fraction.

const EARLIEST_MS = Date.UTC(1000, 0, 2);
const LATEST_MS = Date.UTC(9999, 11, 31);
// From the year 1100 on, and without 29 February, which needs arithmetic.
const WHOLE_SECOND_UTC =
  /^(?:1[1-9]|2\d)\d\d-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30)|(?:0[13578]|1[02])-31)T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\dZ$/;

const twoDigits = (number: number): string => (number < 10 ? `0${number}` : `${number}`);

/** Null outside the years 1000 to 9999. */
export function spellInstant(epochMs: number, fraction: string): string | null {
  if (!(epochMs >= EARLIEST_MS && epochMs < LATEST_MS)) return null;
  // Several times as quick as `toISOString`.
  const date = new Date(epochMs);
  const clock = `${twoDigits(date.getUTCHours())}:${twoDigits(date.getUTCMinutes())}:${twoDigits(date.getUTCSeconds())}`;
  return `${utcDateAt(epochMs)}T${clock}${fraction ? `.${fraction}` : ""}Z`;
}

/** Most files already use the one spelling, and this is far cheaper than parsing it. */
export function isSpelledInstant(text: string): boolean {
  return WHOLE_SECOND_UTC.test(text);
}

export function instantFromUnix(text: string): string | null {
  const match = /^(\d{1,11})(?:\.(\d+))?$/.exec(text);
  return match && spellInstant(Number(match[1]) * 1000, microseconds(match[2]));
}

export function compareInstants(a: string, b: string): number {
  // Without the Z, a whole second is a prefix of its fractions, and so sorts before them.
  return a === b ? 0 : a.slice(0, -1) < b.slice(0, -1) ? -1 : 1;
}

export function dayOf(instant: string, zone: Zone): string {
  return zone.hasUtcDays ? instant.slice(0, 10) : zone.dateAt(Date.parse(instant));
}
