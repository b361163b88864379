import { formatCount, plainMoment } from "@countonce/pipeline-core/display";

export { formatDay, weekdayOf } from "@countonce/pipeline-core/display";

export function formatCountChange(count: number): string {
  return (count > 0 ? "+" : "") + formatCount(count);
}

/** A run number, a date or a time, as the lists read it. */
export function describeMoment(given: string): string {
  const moment = plainMoment(given);
  if (/^\d+$/.test(moment)) return `after run ${moment}`;
  if (moment.length === 10) return `at the end of ${moment} UTC`;
  return `at ${given.trim()}${/Z|[+-]/.test(moment.slice(10)) ? "" : " UTC"}`;
}
