// Which exported days have to be compared with the accounts again.

import {
  addDays,
  type Days,
  daysBetween,
  laterDay,
  NO_DAY_YET,
  NO_LAST_DAY,
  overlapOf,
} from "../time/days.ts";
import type { Books } from "./books.ts";
import { bookAccountOf } from "./look-up.ts";

/** One query for a week more costs less than a second query. */
const NEAR_DAYS = 7;

/** The parts of `spans` that lie `within`, in order, with those that are near one another joined. */
export function joinSpans(spans: readonly Days[], within: Days): Days[] {
  const parts = spans.map((span) => overlapOf(span, within)).filter(({ from, to }) => from <= to);
  const joined: Days[] = [];
  for (const span of parts.sort((a, b) => daysBetween(b.from, a.from))) {
    const last = joined.at(-1);
    if (last && daysBetween(last.to, span.from) <= NEAR_DAYS) last.to = laterDay(last.to, span.to);
    else joined.push(span);
  }
  return joined;
}

/** The rest of `within`. The spans must be joined. */
export function spansBetween(spans: readonly Days[], within: Days): Days[] {
  return [undefined, ...spans].flatMap((before, at) => {
    const after = spans[at];
    if (before?.to === within.to || after?.from === within.from) return [];
    return {
      from: before ? addDays(before.to, 1) : within.from,
      to: after ? addDays(after.from, -1) : within.to,
    };
  });
}

/** The days that another version of the map may post otherwise. One that only maps more accounts changes none. */
export function daysRemapped(was: Books, is: Books, closedThrough: string | null): Days[] {
  // Every account goes where one of the keys of the two maps would go, if that key were an account.
  const movesAccount = Object.keys({ ...was.accounts, ...is.accounts }).some(
    (key) => ![null, bookAccountOf(is, key)].includes(bookAccountOf(was, key)),
  );
  const open = { from: closedThrough ? addDays(closedThrough, 1) : NO_DAY_YET, to: NO_LAST_DAY };
  return [
    ...(movesAccount || was.track !== is.track ? [open] : []),
    // The books may now start earlier.
    ...(was.starts ? [{ from: NO_DAY_YET, to: addDays(was.starts, -1) }] : []),
  ];
}
