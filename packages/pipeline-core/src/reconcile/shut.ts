import { weekdayNumber } from "../time/days.ts";

const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const DATE = String.raw`(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])`;
const DAY = String.raw`\d{4}-${DATE}`;

/** A weekday, a date of every year, a day, or days from one to another, of which either may be left out. */
export const SHUT_DAYS = new RegExp(
  String.raw`^(?:${WEEKDAYS.join("|")}|${DATE}|${DAY}|${DAY}\.\.(?:${DAY})?|\.\.${DAY})$`,
);

export const EVERY_CHANNEL = "*";

/** By channel, the days on which it is not expected to trade. */
export type Shut = Record<string, string[]>;

export function isShut(shut: Shut | undefined, channel: string, day: string): boolean {
  const covers = (days: string): boolean => {
    const [from, to] = days.split("..");
    if (to !== undefined) return day >= (from ?? "") && day <= (to || day);
    return day.endsWith(days) || days === WEEKDAYS[weekdayNumber(day)];
  };
  return (
    shut !== undefined &&
    [EVERY_CHANNEL, channel].some((name) => Object.hasOwn(shut, name) && shut[name]?.some(covers))
  );
}
