import { SettingNeeded } from "../errors.ts";
import { DAY_MS } from "../time/duration.ts";
import { spellInstant } from "../values/instant.ts";
import { inEnglish, languageName, languagesOf } from "../values/language.ts";
import { midnightOf, readTimeSpelling } from "../values/time-spelling.ts";
import { quote } from "../values/value.ts";
import { zoneCalled, zonesCalled } from "../values/zone-names.ts";
import type { ValidationContext } from "./context.ts";

const WITH_ABBREVIATION = /^(.*:.*) ([A-Z]{2,3}T)$/;

/** Far more than a wrong clock or zone explains. */
const LATEST_UPDATE_MS = 7 * DAY_MS;

/** The last update time that a file received then can truly state. A later one would outrank every real correction. */
export function latestUpdate(receivedAt: string): string {
  return new Date(Date.parse(receivedAt) + LATEST_UPDATE_MS).toISOString();
}

/**
 * The instant that a text means in this file, or null if it is no real time. `zoneName` is the row's own zone, for a
 * time that has no offset; without one, that is the source's.
 */
export function parseInstant(
  text: string,
  line: number,
  context: ValidationContext,
  zoneName?: string,
): string | null {
  const [, bare, abbreviation] = text.endsWith("T") ? (WITH_ABBREVIATION.exec(text) ?? []) : [];
  if (bare && abbreviation !== "GMT") return parseInstant(bare, line, context, abbreviation);
  const { language } = context.settings;
  const spelling = (language && readTimeSpelling(inEnglish(text, language))) || readTimeSpelling(text);
  const date = spelling && context.conventions.dateOf(spelling, text, line);
  if (!date) return null;

  const { time } = spelling;
  // Starting the day in the zone of the source's days keeps a date with no time on that date.
  if (!time) return spellInstant(context.dayZone.startOf(midnightOf(date)), "");
  const clock = midnightOf(date) + time.seconds * 1000;
  if (time.offset !== null) return spellInstant(clock - time.offset * 1000, time.fraction);
  if (zoneName === "UTC") return spellInstant(clock, time.fraction);
  const zone = zoneName === undefined ? context.timeZone : zoneCalled(zoneName);
  if (zone) return spellInstant(zone.instantOf(clock), time.fraction);
  if (zoneName !== undefined) return null;
  throw new SettingNeeded(
    "time_zone",
    `The time ${quote(text)} on line ${line} has no UTC offset, and source ${quote(context.sourceName)} does ` +
      "not say which zone its clocks are in. Set `time_zone` in the source, such as `time_zone: Australia/Sydney`.",
  );
}

/** Why `parseInstant` gave nothing, to follow the field's name and value. */
export function whyNoInstant(text: string, zoneName: string | undefined): string {
  const [, , abbreviation] = WITH_ABBREVIATION.exec(text) ?? [];
  if (abbreviation && !zoneCalled(abbreviation))
    return `is in the zone ${quote(abbreviation)}, which is not the name of just one; export it with its offset`;
  const spelling = readTimeSpelling(text);
  if (zoneName !== undefined && spelling?.time?.offset === null && !zoneCalled(zoneName)) {
    const candidates = zonesCalled(zoneName);
    const fault = candidates.length > 0 ? `could be ${candidates.join(" or ")}` : "is not a time zone";
    return `is in the zone ${quote(zoneName)}, which ${fault}; a source can translate it with \`zone.map\``;
  }
  const languages = spelling?.readings.dmy ? [] : languagesOf(text).slice(0, 3);
  return languages.length > 0
    ? `has a month that is named in ${languages.map(languageName).join(" or ")}; set \`language: ${languages[0]}\` in the source`
    : "is not a real date or time, such as 2026-03-01T10:00:00Z";
}
