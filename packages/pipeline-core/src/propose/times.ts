import { TO_FILL } from "../source/settings.ts";
import { DAY_MS } from "../time/duration.ts";
import { inEnglish, languageName, languagesOf } from "../values/language.ts";
import { DATE_ORDERS, midnightOf, readTimeSpelling, type TimeSpelling } from "../values/time-spelling.ts";
import { quote } from "../values/value.ts";
import { Zone, zoneId } from "../values/zone.ts";
import { zonesCalled } from "../values/zone-names.ts";
import type { Column, Table } from "./column.ts";
import { asChoices, byName, type Draft, inline, listed, namesOf } from "./draft.ts";
import { pick } from "./purposes.ts";

const isRealDate = (spelling: TimeSpelling | null): boolean =>
  Object.values(spelling?.readings ?? {}).some(Boolean);
export const isTime = (value: string): boolean =>
  isRealDate(readTimeSpelling(value.replace(/ [A-Z]{2,3}T$/, ""))) || languagesOf(value).length > 0;
const isTimeOfDay = (value: string): boolean =>
  /^\d\d?:\d\d/.test(value) && isRealDate(readTimeSpelling(`2000-01-01 ${value}`));

function unixFormat(column: Column): "unix" | "unix_ms" | undefined {
  if (column.mostly((value) => /^1\d{9}(?:\.\d+)?$/.test(value))) return "unix";
  return column.mostly((value) => /^1\d{12}$/.test(value)) ? "unix_ms" : undefined;
}

const containsTimes = (column: Column): boolean => column.mostly(isTime) || unixFormat(column) !== undefined;

const mayContainTimes = (column: Column): boolean => column.isEmpty || containsTimes(column);

export const zoneNames = (): string[] => ["UTC", ...Intl.supportedValuesOf("timeZone")];

export interface Times {
  ordered: Column | undefined;
  /** Other columns that the order's time could as well be. */
  rivals: Column[];
  timeOfDay: Column | undefined;
  updated: Column | undefined;
  language: string | undefined;
}

/** The first language in which every value with a month's name is a date, unless English is. */
function languageOf({ distinct }: Column): string | undefined {
  const named = distinct.slice(0, 2000).filter((value) => !isRealDate(readTimeSpelling(value)));
  const candidates = [...new Set(named.slice(0, 50).flatMap(languagesOf))];
  const read = (language: string): number =>
    named.filter((value) => isRealDate(readTimeSpelling(inEnglish(value, language)))).length;
  return candidates.sort((a, b) => read(b) - read(a))[0];
}

/** Dates that are not the sale's, by their names. */
const OTHER_OCCASION =
  /birth|dob|export|print|extract|ship|deliver|dispatch|fulfil|due|expir|cancel|void|delet|refund|return|updat|modif|payout|settle|deposit|available|customer|member|versand|liefer/;

function timesBy(ordered: Column | undefined, { columns }: Table): Times {
  const lacksClock = ordered && !unixFormat(ordered) && !ordered.mostly((value) => value.includes(":"));
  return {
    ordered,
    rivals: [],
    timeOfDay: lacksClock ? pick("time_of_day", columns, (column) => column.mostly(isTimeOfDay)) : undefined,
    updated: pick("updated_at", columns, mayContainTimes),
    language: ordered && languageOf(ordered),
  };
}

/** The likeliest times. Any other date that would put some order on another day is a rival. */
function findTimes(table: Table): Times {
  const { columns, rows } = table;
  const updated = pick("updated_at", columns, containsTimes);
  const dates = columns.filter((column) => column !== updated && column.mostly(isTime));
  const ofSales = dates.filter(({ key }) => !OTHER_OCCASION.test(key));
  const named = pick("ordered_at", columns, containsTimes);
  const others = named || ofSales.length > 0 ? ofSales : dates;
  const times = timesBy(named ?? others[0], table);
  const clock = clockOf(times);
  const rivals = others.filter((other) => {
    if (other === times.ordered) return false;
    const own = clockOf(timesBy(other, table));
    // A row with no time gives NaN, and so is no sign.
    return rows.some((row) => Math.abs(dayNumber(own(row)) - dayNumber(clock(row))) > 0);
  });
  return times.ordered && rivals.length > 0 ? { ...times, rivals: [times.ordered, ...rivals] } : times;
}

/** The columns of times, after asking which decides the day where several could. */
export function chooseTimes(draft: Draft, table: Table, chosen?: Column | null): Times {
  const times = chosen ? timesBy(chosen, table) : findTimes(table);
  const reply =
    times.rivals.length > 0 &&
    draft.choose("fields.ordered_at", "Which date decides an order's day?", byName(times.rivals));
  return reply ? timesBy(reply, table) : times;
}

/** Each row's time as its clock showed it, in milliseconds, or NaN. It serves only to compare rows. */
export function clockOf({ ordered, timeOfDay, language }: Times): (row: number) => number {
  if (!ordered) return () => Number.NaN;
  const format = unixFormat(ordered);
  if (format) return (row) => Number(ordered.at(row) || Number.NaN) * (format === "unix" ? 1000 : 1);
  const spellings = new Map(
    ordered.distinct.map((value) => [
      value,
      readTimeSpelling(language ? inEnglish(value, language) : value.replace(/ [A-Z]{2,3}T$/, "")),
    ]),
  );
  const readable = DATE_ORDERS.map(
    (order) => [...spellings.values()].filter((spelling) => spelling?.readings[order]).length,
  );
  const order = DATE_ORDERS[readable.indexOf(Math.max(...readable))] ?? "dmy";
  const seconds = new Map(
    timeOfDay?.distinct.map((value) => [value, readTimeSpelling(`2000-01-01 ${value}`)?.time?.seconds]),
  );
  return (row) => {
    const spelling = spellings.get(ordered.at(row));
    const date = spelling?.readings[order];
    return date
      ? midnightOf(date) + (spelling.time?.seconds ?? seconds.get(timeOfDay?.at(row) ?? "") ?? 0) * 1000
      : Number.NaN;
  };
}

export const dayNumber = (clock: number): number => Math.floor(clock / DAY_MS);

/** Of the offsets that an abbreviation such as CST may have, the one that the shop's own clocks use. */
function ownOffset(candidates: string[], timeZone: string | undefined): string | undefined {
  if (!timeZone || !zoneId(timeZone)) return undefined;
  const seasons = [0, 6].map((month) => Date.UTC(2025, month, 15));
  const own = seasons.map((clock) => clock - new Zone(timeZone).instantOf(clock));
  const fitting = candidates.filter((offset) => own.includes(-new Zone(offset).instantOf(0)));
  return fitting.length === 1 ? fitting[0] : undefined;
}

/** The `zone` option of a time, which translates each value that does not name just one zone. Null if it leaves the field open. */
export function chooseZone(
  draft: Draft,
  field: string,
  time: object,
  column: Column,
  known: Record<string, string> = {},
): unknown {
  const unclear = column.distinct.filter((value) => zonesCalled(value).length !== 1 && !(value in known));
  const map = unclear.map((value) => {
    const candidates = zonesCalled(value);
    const zone =
      ownOffset(candidates, draft.preview.time_zone as string | undefined) ??
      draft.choose(
        field,
        `Which time zone is meant by ${quote(value)}?`,
        asChoices(candidates.length > 0 ? candidates : zoneNames()),
      );
    return [value, zone ?? TO_FILL] as const;
  });
  const open = map.filter(([, zone]) => zone === TO_FILL).map(([value]) => value);
  const choices = open
    .slice(0, 5)
    .map((value) => `${quote(value)} (${zonesCalled(value).join(" or ") || "such as Europe/London"})`);
  const withMap = (entries: (readonly [string, string])[]): unknown =>
    entries.length > 0
      ? { from: column.name, map: { ...known, ...Object.fromEntries(entries) } }
      : column.name;
  if (open.length === 0) return withMap(map);
  const assumed = map.map(
    ([value, zone]) => [value, zone === TO_FILL ? (zonesCalled(value)[0] ?? "UTC") : zone] as const,
  );
  draft.leaveOpen(
    field,
    `Say which zone is meant by ${choices.join(", ")}.`,
    [{ ...time, zone: withMap(assumed) }, "unclear zones are the first named"],
    { ...time, zone: withMap(map) },
  );
  return null;
}

export function findZoneColumn(columns: readonly Column[]): Column | undefined {
  const few = columns.filter((column) => column.distinct.length <= 100);
  const namesZones = (column: Column): boolean => column.mostly((value) => zonesCalled(value).length > 0);
  // A shipping "Zone" is none. A column of IANA names is one, whatever it is called.
  return (
    pick("zone", few, (column) => /timezone|zeitzone/.test(column.key) || namesZones(column)) ??
    few.find((column) => column.mostly((value) => value.includes("/") && zoneId(value) !== null))
  );
}

function proposeTime(
  draft: Draft,
  field: string,
  [column, timeOfDay]: [Column, Column?],
  zones: Column | undefined,
  comment: string,
): void {
  const from = timeOfDay ? [column.name, timeOfDay.name] : column.name;
  const format =
    unixFormat(column) ?? (/utc|gmt/.test(column.key + (timeOfDay?.key ?? "")) ? "utc" : undefined);
  const isLocal = timeOfDay || column.mostly((value) => readTimeSpelling(value)?.time?.offset === null);
  if (format || !zones || !isLocal) {
    draft.set(field, format ? { from, format } : from, comment);
    return;
  }
  const zone = chooseZone(draft, field, { from }, zones);
  if (zone) draft.set(field, { from, zone }, comment);
}

export function proposeTimes(
  draft: Draft,
  { columns }: Table,
  { ordered, rivals, timeOfDay, updated, language }: Times,
): void {
  const zones = findZoneColumn(columns);
  if (!ordered) {
    draft.leaveOpen("fields.ordered_at", "No column looks like the time of the order. Name it.");
  } else {
    const field = "fields.ordered_at";
    proposeTime(draft, field, timeOfDay ? [ordered, timeOfDay] : [ordered], zones, "decides the order's day");
    const likeliest = draft.field("ordered_at");
    const example = typeof likeliest === "string" ? "" : ` For the first, write ${inline(likeliest)}.`;
    const names = namesOf(rivals);
    if (rivals.length > 0)
      draft.leaveOpen(field, `Which date decides an order's day: ${listed(names, " or ")}?${example}`, [
        likeliest,
        `days go by ${quote(ordered.name)}`,
      ]);
  }
  if (updated) proposeTime(draft, "fields.updated_at", [updated], zones, "an order's latest statement wins");
  if (language && !draft.preview.language)
    draft.set("language", language, `months are named in ${languageName(language)}`);
}

/** Call it after the status is set, which may read the same column as a flag. */
export function proposeRefundTime(draft: Draft, { columns }: Table, chosen?: Column | null): void {
  const column = chosen === undefined ? pick("refunded_at", columns, mayContainTimes) : chosen;
  if (column) proposeTime(draft, "fields.refunded_at", [column], undefined, "decides a refund's day");
}

/** The zone that a title or a JSON envelope names, as in `All times are in UTC`. */
export function zoneNamedIn(preamble: string): string | undefined {
  const names =
    preamble.match(
      /\b[A-Z][a-z]+\/[A-Z][\w/]+|\b(?:UTC|GMT)(?: ?[+-]\d\d?(?::?\d\d)?)?|(?<=\b(?:zone|times?)\b.{0,16})\b[A-Z]{2,3}T\b/g,
    ) ?? [];
  const zones = new Set(names.flatMap((name) => (/^(?:UTC|GMT)$/.test(name) ? "UTC" : zonesCalled(name))));
  // A zone's name comes with its offset of the day, as in `(GMT+10:00) Australia/Sydney`.
  const named = [...zones].filter((zone) => zone.includes("/"));
  if (zones.size === 0 || named.length === 1) return named[0];
  return zones.size === 1 && zones.has("UTC") ? "UTC" : TO_FILL;
}

/** Whether the file's own clocks are off UTC, so that UTC's days would not be the shop's. */
export function hasLocalOffsets({ columns }: Table): boolean {
  const isLocal = (value: string): boolean => Boolean(readTimeSpelling(value)?.time?.offset);
  return (
    findZoneColumn(columns) !== undefined ||
    columns.some((column) => column.distinct.slice(0, 20).some(isLocal))
  );
}
