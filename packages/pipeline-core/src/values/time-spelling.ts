import { remembering } from "./remembering.ts";

export const DATE_ORDERS = ["dmy", "mdy", "ymd"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface CalendarDate {
  year: number;
  month: number;
  day: number;
}

export interface TimeOfDay {
  seconds: number;
  /** Up to six digits, with no trailing zero. */
  fraction: string;
  /** Seconds ahead of UTC, or null for a local time. */
  offset: number | null;
}

/** A date or time as people write it, read under each date order. A reading is null where no such day exists. */
export interface TimeSpelling {
  readings: Record<DateOrder, CalendarDate | null>;
  /** Day and month are both digits, before the year. */
  needsDateOrder: boolean;
  /** It is three short numbers, of which the first could be the year. */
  mayBeYearFirst: boolean;
  time: TimeOfDay | null;
}

const MAX_LENGTH = 80;

export const MONTHS =
  "january february march april may june july august september october november december".split(" ");
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,?\s+/;
const YEAR = String.raw`(?<year>\d{4}|\d\d(?![\d:]))`;
const DATE_PATTERNS = [
  /^(?<year>\d{4})([-/.])(?<month>\d\d?)\2(?<day>\d\d?)/,
  /^(?<year>\d{4}) ?[年년] ?(?<month>\d\d?) ?[月월] ?(?<day>\d\d?) ?[日일]/,
  /^(?<year>(?:19|20)\d\d)(?<month>\d\d)(?<day>\d\d)/,
  new RegExp(String.raw`^(?<first>\d\d?)([-/.])(?<second>\d\d?)\2${YEAR}`),
  new RegExp(String.raw`^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?(?<name>[a-z]{3,9})\.?,?[-/ ]?${YEAR}`),
  new RegExp(String.raw`^(?<name>[a-z]{3,9})\.?[-/ ](?<day>\d\d?)(?:st|nd|rd|th)?,?[-/ ]${YEAR}`),
  /^(?<year>\d{4})[-/ ](?<name>[a-z]{3,9})[-/ ](?<day>\d\d?)/,
];
const TIME_PATTERN = new RegExp(
  String.raw`^(?:t|,? (?:at )?)(?:(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d))?|(?<packed>\d{6}))` +
    String.raw`(?:(?<=:\d\d:\d\d|\d{6})[.,](?<fraction>\d+))? ?(?:(?<half>[ap])\.?m\.?)? ?` +
    String.raw`(?<zone>z|utc|gmt)?(?:(?<sign>[-+−])(?<offsetHour>\d\d|\d(?!\d))(?::?(?<offsetMinute>\d\d))?)?$`,
);

function calendarDate(year: number, month: number, day: number): CalendarDate | null {
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = month === 2 ? (leap ? 29 : 28) : [4, 6, 9, 11].includes(month) ? 30 : 31;
  return year >= 1000 && month >= 1 && month <= 12 && day >= 1 && day <= days ? { year, month, day } : null;
}

/** Two-digit years follow POSIX: 69 is 1969 and 68 is 2068. */
function fullYear(written: string): number {
  return Number(written) + (written.length === 4 ? 0 : Number(written) < 69 ? 2000 : 1900);
}

export function midnightOf({ year, month, day }: CalendarDate): number {
  return Date.UTC(year, month - 1, day);
}

/** Digits past the microsecond are cut off. */
export function microseconds(fraction: string | undefined): string {
  return fraction ? fraction.slice(0, 6).replace(/0+$/, "") : "";
}

function readTimeOfDay(text: string): TimeOfDay | null {
  const parts = TIME_PATTERN.exec(text)?.groups;
  if (!parts) return null;
  const [clockHour = 0, minute = 0, second = 0] = (
    parts.packed?.match(/../g) ?? [parts.hour, parts.minute, parts.second ?? 0]
  ).map(Number);
  if (clockHour > (parts.half ? 12 : 23) || minute > 59 || second > 59) return null;
  const hour = parts.half ? (clockHour % 12) + (parts.half === "p" ? 12 : 0) : clockHour;

  const offsetHour = Number(parts.offsetHour ?? 0);
  const offsetMinute = Number(parts.offsetMinute ?? 0);
  if (offsetHour > 18 || offsetMinute > 59) return null;
  const offset = (offsetHour * 3600 + offsetMinute * 60) * (parts.sign === "+" ? 1 : -1);
  return {
    seconds: hour * 3600 + minute * 60 + second,
    fraction: microseconds(parts.fraction),
    offset: parts.sign || parts.zone ? offset : null,
  };
}

const LONGEST_PLAIN_DATE = "2026-03-13".length;
const readDate = remembering(readSpelling);

const PLAIN_TIME =
  /^(\d{4}-\d\d-\d\d|\d\d[/.]\d\d[/.]\d{4})[ T]([01]\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?( ?(?:Z|UTC|[-+]\d\d:?\d\d))?$/;
const readZone = remembering((zone: string) => readTimeOfDay(` 00:00${zone.toLowerCase()}`));

export function readTimeSpelling(text: string): TimeSpelling | null {
  if (text.length <= LONGEST_PLAIN_DATE) return readDate(text);
  // A file has few dates and zones, so in the usual spellings only the clock is read for each row.
  const match = PLAIN_TIME.exec(text);
  const date = match && readDate(match[1] as string);
  const zone = match && readZone(match[5] ?? "");
  if (!date || !zone) return readSpelling(text);
  const seconds = Number(match[2]) * 3600 + Number(match[3]) * 60 + Number(match[4] ?? 0);
  return { ...date, time: { seconds, fraction: "", offset: zone.offset } };
}

function readSpelling(original: string): TimeSpelling | null {
  if (original.length > MAX_LENGTH) return null;
  const text = original.toLowerCase().replace(/\s+/g, " ").replace(WEEKDAY, "");
  for (const pattern of DATE_PATTERNS) {
    const match = pattern.exec(text);
    if (!match?.groups) continue;
    const rest = text.slice(match[0].length);
    const time = rest ? readTimeOfDay(rest) : null;
    if (rest && !time) return null;

    const { year: written, month, name, day, first, second } = match.groups;
    const year = fullYear(written ?? "");
    if (first) {
      const dmy = calendarDate(year, Number(second), Number(first));
      const mdy = calendarDate(year, Number(first), Number(second));
      const isShort = first.length === 2 && written?.length === 2;
      const ymd = isShort ? calendarDate(fullYear(first), Number(second), Number(written)) : null;
      const needsDateOrder = Number(first) !== Number(second);
      return { readings: { dmy, mdy, ymd }, needsDateOrder, mayBeYearFirst: ymd !== null, time };
    }
    const monthNumber = name ? MONTHS.findIndex((full) => full.startsWith(name)) + 1 : Number(month);
    const date = calendarDate(year, monthNumber, Number(day));
    return {
      readings: { dmy: date, mdy: date, ymd: date },
      needsDateOrder: false,
      mayBeYearFirst: false,
      time,
    };
  }
  return null;
}
