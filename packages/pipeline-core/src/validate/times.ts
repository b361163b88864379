import { SettingNeeded } from "../errors.ts";
import { spellInstant } from "../values/instant.ts";
import { readTimeSpelling } from "../values/time-spelling.ts";
import { quote } from "../values/value.ts";
import type { ValidationContext } from "./context.ts";

/** The instant that a text means in this file, or null if it is no real time. */
export function parseInstant(
  text: string,
  line: number,
  context: ValidationContext,
  isUtc = false,
): string | null {
  const spelling = readTimeSpelling(text);
  if (!spelling) return null;

  const { readings, time } = spelling;
  const { dateOrder } = context.conventions;
  const needsOrder = spelling.needsDateOrder && (readings.dmy ?? readings.mdy) !== null;
  const date = readings[needsOrder ? (dateOrder.settled() ?? dateOrder.refuse(text, line)) : "dmy"];
  if (!date) return null;

  const midnight = Date.UTC(date.year, date.month - 1, date.day);
  // Starting the day in the zone of the source's days keeps a date with no time on that date.
  if (!time) return spellInstant(context.dayZone.instantOf(midnight), "");
  const clock = midnight + time.seconds * 1000;
  if (time.offset !== null || isUtc) return spellInstant(clock - (time.offset ?? 0) * 1000, time.fraction);
  if (!context.timeZone) {
    throw new SettingNeeded(
      "time_zone",
      `The time ${quote(text)} on line ${line} has no UTC offset, and source ${quote(context.sourceName)} does ` +
        "not say which zone its clocks are in. Set `time_zone` in the source, such as `time_zone: Australia/Sydney`.",
    );
  }
  return spellInstant(context.timeZone.instantOf(clock), time.fraction);
}
