import { formatCount, plainMoment } from "@countonce/pipeline-core/display";

export function formatCountChange(count: number): string {
  return (count > 0 ? "+" : "") + formatCount(count);
}

const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

/** A day is a date in its source's zone, so the reader's own zone must not shift it. */
export function weekdayOf(day: string): string {
  return WEEKDAYS[new Date(`${day}T00:00:00Z`).getUTCDay()] ?? "";
}

export function formatDay(day: string): string {
  return `${weekdayOf(day).slice(0, 3)} ${day}`;
}

/** A run number, a date or a time, as the lists read it. */
export function describeMoment(given: string): string {
  const moment = plainMoment(given);
  if (/^\d+$/.test(moment)) return `after run ${moment}`;
  if (moment.length === 10) return `at the end of ${moment} UTC`;
  return `at ${given.trim()}${/Z|[+-]/.test(moment.slice(10)) ? "" : " UTC"}`;
}
