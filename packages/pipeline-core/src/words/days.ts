import { type Days, kindOfDays } from "../time/days.ts";

/** A day is a date in its source's zone, so the reader's own zone must not shift it. */
function dayFormat(options: Intl.DateTimeFormatOptions): (day: string) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (day) => {
    format ??= new Intl.DateTimeFormat("en", { ...options, timeZone: "UTC" });
    return format.format(new Date(`${day}T00:00:00Z`));
  };
}

export const weekdayOf = dayFormat({ weekday: "long" });

/** As `March 2026`. */
export const formatMonth = dayFormat({ month: "long", year: "numeric" });

/** As `Mon 2026-03-02`. */
export function formatDay(day: string): string {
  return `${weekdayOf(day).slice(0, 3)} ${day}`;
}

/** As `Mon 2026-03-02`, `March 2026`, `1 to 15 March 2026` or `2026-03-30 to 2026-04-05`. */
export function formatDays({ from, to }: Days): string {
  if (from === to) return formatDay(from);
  if (kindOfDays({ from, to }) === "month") return formatMonth(from);
  if (from.slice(0, 7) !== to.slice(0, 7)) return `${from} to ${to}`;
  return `${Number(from.slice(8))} to ${Number(to.slice(8))} ${formatMonth(from)}`;
}
