// Days and periods. The console's browser code imports this, so it has no `node:` imports.

export const PERIOD_KINDS = ["day", "week", "month", "quarter", "year"] as const;
export type PeriodKind = (typeof PERIOD_KINDS)[number];

/** Its first and last day. */
export interface Days {
  from: string;
  to: string;
}

const dateOf = (day: string): Date => new Date(`${day}T00:00:00Z`);
/** The first and the last day of the calendar. They stand in where there is no day, or no limit. */
export const [NO_DAY_YET, NO_LAST_DAY] = ["0001-01-01", "9999-12-31"];
const [FIRST_MS, LAST_MS] = [dateOf(NO_DAY_YET).getTime(), dateOf(NO_LAST_DAY).getTime()];

/** Arithmetic on days stops at the years 1 and 9999: no other year has four digits, or a date in Postgres. */
const spell = (ms: number): string =>
  new Date(Math.min(Math.max(ms, FIRST_MS), LAST_MS)).toISOString().slice(0, 10);

export function addDays(day: string, days: number): string {
  return spell(dateOf(day).getTime() + days * 86_400_000);
}

export function daysBetween(from: string, to: string): number {
  return Math.round((dateOf(to).getTime() - dateOf(from).getTime()) / 86_400_000);
}

/** A day of the month so many after this day's: its first, or with a `date` of 0 the last of the month before. */
export function addMonths(day: string, months: number, date = 1): string {
  const first = dateOf(`${day.slice(0, 7)}-01`);
  return spell(first.setUTCMonth(first.getUTCMonth() + months, date));
}

export function overlapOf(a: Days, b: Days): Days {
  return { from: laterDay(a.from, b.from), to: earlierDay(a.to, b.to) };
}

export const earlierDay = (a: string, b: string): string => (b < a ? b : a);
export const laterDay = (a: string, b: string): string => (b > a ? b : a);

/** From 0 for Monday. */
export function weekdayNumber(day: string): number {
  return (dateOf(day).getUTCDay() + 6) % 7;
}

const MONTHS_IN = { month: 1, quarter: 3, year: 12 };

/** The period that a day lies in. Weeks start on Monday, and years in the month `yearStarts`, from 1. */
export function periodAround(day: string, kind: PeriodKind, yearStarts = 1): Days {
  if (kind === "day") return { from: day, to: day };
  if (kind === "week")
    return { from: addDays(day, -weekdayNumber(day)), to: addDays(day, 6 - weekdayNumber(day)) };
  const from = addMonths(day, -((Number(day.slice(5, 7)) - yearStarts + 12) % MONTHS_IN[kind]));
  return { from, to: addMonths(from, MONTHS_IN[kind], 0) };
}

/** `2026-03-02`, `2026-W10`, `2026-03`, `2026-Q1` or `2026`. A year that starts in another month than January is `2025/26`. */
export function periodName(day: string, kind: PeriodKind, yearStarts = 1): string {
  if (kind === "day" || kind === "month") return kind === "day" ? day : day.slice(0, 7);
  if (kind === "week") {
    // An ISO week belongs to the year of its Thursday.
    const thursday = addDays(day, 3 - weekdayNumber(day));
    const week = Math.floor(daysBetween(`${thursday.slice(0, 4)}-01-01`, thursday) / 7) + 1;
    return `${thursday.slice(0, 4)}-W${String(week).padStart(2, "0")}`;
  }
  const { from, to } = periodAround(day, "year", yearStarts);
  const year = from.slice(0, 4) + (yearStarts === 1 ? "" : `/${to.slice(2, 4)}`);
  return kind === "year"
    ? year
    : `${year}-Q${Math.floor(((Number(day.slice(5, 7)) - yearStarts + 12) % 12) / 3) + 1}`;
}

/** The kind of period that these days make up exactly, if any. */
export function kindOfDays({ from, to }: Days, yearStarts = 1): PeriodKind | undefined {
  return PERIOD_KINDS.find((kind) => {
    const period = periodAround(from, kind, yearStarts);
    return period.from === from && period.to === to;
  });
}

export function nameOfDays(days: Days, yearStarts = 1): string {
  const kind = kindOfDays(days, yearStarts);
  return kind ? periodName(days.from, kind, yearStarts) : `${days.from} to ${days.to}`;
}

/** A close is named by its month if it ends one, and else by its last day. */
export function nameOfClose(through: string): string {
  return periodAround(through, "month").to === through ? through.slice(0, 7) : through;
}

/** As many whole months just before these days or just after, if they are whole months; else as many days. */
export function daysBeside({ from, to }: Days, side: -1 | 1): Days {
  const end = addDays(to, 1);
  const months =
    (Number(end.slice(0, 4)) - Number(from.slice(0, 4))) * 12 +
    Number(end.slice(5, 7)) -
    Number(from.slice(5, 7));
  const moved = (day: string): string =>
    from.endsWith("-01") && end.endsWith("-01")
      ? addMonths(day, side * months)
      : addDays(day, side * daysBetween(from, end));
  return { from: moved(from), to: addDays(moved(end), -1) };
}

/** A program may give the calendar's first or last day to mean that there is no bound. In a form, such a day is a slip. */
export function withoutOpenEnds<Values extends Record<string, unknown>>(values: Values): Partial<Values> {
  const isOpenEnd = (name: string, value: unknown): boolean =>
    (name === "from" && value === NO_DAY_YET) || (name === "to" && value === NO_LAST_DAY);
  return Object.fromEntries(
    Object.entries(values).filter((entry) => !isOpenEnd(...entry)),
  ) as Partial<Values>;
}
