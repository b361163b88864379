import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { expect, test } from "vitest";
import { Zone } from "../src/index.ts";
import { EVENT, outcome, settingsOf, validate } from "./support.ts";

const read = (texts: string[], settings = null, field = "ordered_at") =>
  validate(
    texts.map((ordered_at) => ({ ...EVENT, ordered_at })),
    settings,
  ).map((candidate) => outcome(candidate, field));

test.each([
  "2026-03-13T22:05:00.000Z",
  "2026-03-13 22:05",
  "2026-03-14T09:05:00+11:00",
  "2026-03-14 09:05:00 +1100",
  "2026-03-13T17:05:00-05",
  "2026-03-13 22:05:00 UTC",
  "2026/3/13 22:05",
  "20260313T220500Z",
  "13/03/2026 22:05",
  "13.03.2026, 22:05:00",
  "3/13/26 10:05 PM",
  "3/13/2026 10:05:00\u202fpm",
  "13-Mar-26 22:05",
  "13 March 2026 22:05",
  "March 13th, 2026 at 10:05 p.m.",
  "Fri, 13 Mar 2026 22:05:00 GMT",
  "13-Mar-2026 06:05 PM EDT",
  "Sat Mar 14 2026 09:05:00 GMT+1100",
])("%s is one instant", (text) => {
  expect(read([text])).toEqual(["2026-03-13T22:05:00Z"]);
});

test.each([
  ["2026-03-01T10:00:00.1234569Z", "2026-03-01T10:00:00.123456Z"],
  ["2026-03-01T10:00:00,50Z", "2026-03-01T10:00:00.5Z"],
  ["2024-02-29", "2024-02-29T00:00:00Z"],
  ["2026-03-01 12:00 AM", "2026-03-01T00:00:00Z"],
  ["2026-03-01 12:00 PM", "2026-03-01T12:00:00Z"],
  ["03/03/2026", "2026-03-03T00:00:00Z"],
])("%s is %s", (text, instant) => {
  expect(read([text])).toEqual([instant]);
});

test.each([
  "45678",
  "1772359200",
  "2026-02-29",
  "2026-04-31T10:00:00Z",
  "2026-03-01T24:00:00Z",
  "2026-03-01T10:60:00Z",
  "2026-03-01 13:00 PM",
  "2026-03-01 10:00 CST",
  "2026-03-01T10:00:00+25:00",
  "0001-01-01T00:00:00Z",
  "13/13/2026",
  "2026-03",
  "1 Mai 2026",
])("%s is not a time", (text) => {
  expect(read([text])).toEqual(["invalid_ordered_at"]);
});

test("the file settles its date order, never the row", () => {
  expect(read(["03/04/2026", "13/04/2026"], null, "day")).toEqual(["2026-04-03", "2026-04-13"]);
  expect(read(["03/04/2026", "04/13/2026"], null, "day")).toEqual(["2026-03-04", "2026-04-13"]);
  expect(() => read(["03/04/2026"])).toThrow(/"03\/04\/2026" on line 1 .* `date_order: dmy`/);
  expect(() => read(["13/04/2026", "04/13/2026"])).toThrow(
    /line 1 has the day first, but .* line 2 has the month first/,
  );
  expect(read(["03/04/2026", "13/04/2026"], settingsOf("date_order: mdy"), "day")).toEqual([
    "2026-03-04",
    "invalid_ordered_at",
  ]);
});

test("a named source refuses a time with no offset unless it has a zone", () => {
  expect(() => read(["2026-03-01 10:00"], settingsOf(""))).toThrow("`time_zone`");
  expect(read(["2026-03-01", "2026-03-01T23:00:00-05:00"], settingsOf(""), "day")).toEqual([
    "2026-03-01",
    "2026-03-02",
  ]);
});

test("a time that happens twice is the first, and one that is skipped moves forward", () => {
  expect(read(["2026-10-25 01:30", "2026-03-29 01:30"], settingsOf("time_zone: Europe/London"))).toEqual([
    "2026-10-25T00:30:00Z",
    "2026-03-29T01:30:00Z",
  ]);
});

test.each([
  ["time_zone: Australia/Sydney", "2026-03-01 08:00", "2026-03-01"],
  ["time_zone: Australia/Sydney", "2026-03-01T14:00:00Z", "2026-03-02"],
  ["time_zone: Australia/Sydney\nday_zone: UTC", "2026-03-01 08:00", "2026-02-28"],
  ["time_zone: UTC\nday_ends: 04:00", "2026-03-01 03:59:59", "2026-02-28"],
  ["time_zone: UTC\nday_ends: 04:00", "2026-03-01", "2026-03-01"],
  ["time_zone: UTC\nday_ends: 22:00", "2026-03-01 22:00", "2026-03-02"],
  ["time_zone: UTC\nday_ends: 22:00", "2026-03-01", "2026-03-01"],
  // Sydney's clocks go back an hour on 5 April, and skip 02:00 to 03:00 on 4 October.
  ["time_zone: Australia/Sydney\nday_ends: 04:00", "2026-04-05 03:30", "2026-04-04"],
  ["time_zone: Australia/Sydney\nday_ends: 04:00", "2026-10-04 04:00", "2026-10-04"],
  ["time_zone: Australia/Sydney\nday_ends: 02:30", "2026-10-04", "2026-10-04"],
  ["time_zone: Australia/Sydney\nday_zone: America/Los_Angeles", "2026-03-01", "2026-03-01"],
  ["time_zone: America/Vancouver", "2026-12-15T00:30:00-07:00", "2026-12-15"],
  ["time_zone: australia/sydney", "2026-03-01T14:00:00Z", "2026-03-02"],
  ['time_zone: "+10:00"', "2026-03-01T14:00:00Z", "2026-03-02"],
  ["time_zone: America/Santiago", "2026-09-06", "2026-09-06"],
])("under %j, %s falls on %s", (yaml, text, day) => {
  expect(read([text], settingsOf(yaml), "day")).toEqual([day]);
});

test.each(["Europe/London", "Australia/Lord_Howe", "America/Sao_Paulo", "Africa/Casablanca", "Pacific/Apia"])(
  "times agree with the Temporal API around the clock changes of %s",
  (name) => {
    const zone = new Zone(name);
    const nearChange = fc.tuple(
      fc.integer({ min: 2008, max: 2018 }),
      fc.integer({ min: 1, max: 12 }),
      fc.integer({ min: -4000, max: 4000 }),
    );
    fc.assert(
      fc.property(nearChange, ([year, month, minutes]) => {
        const at = Temporal.ZonedDateTime.from({ year, month, day: 1, timeZone: name })
          .getTimeZoneTransition("next")
          .add({ minutes });
        expect(zone.dateAt(at.epochMilliseconds)).toBe(at.toPlainDate().toString());
        const clock = at.toPlainDateTime();
        expect(zone.instantOf(clock.toZonedDateTime("UTC").epochMilliseconds)).toBe(
          clock.toZonedDateTime(name).epochMilliseconds,
        );
      }),
      { seed: 1, numRuns: 200 },
    );
  },
);

test("a time that is already in its one spelling is valid just when the calendar has its date", () => {
  const two = (number: number) => String(number).padStart(2, "0");
  const times = [1099, 1100, 1900, 2000, 2026, 2028].flatMap((year) =>
    Array.from({ length: 14 * 33 }, (_, i) => `${year}-${two(i % 14)}-${two(Math.floor(i / 14))}T23:59:59Z`),
  );
  const isReal = (time: string) => new Date(time).toJSON() === time.replace("Z", ".000Z");

  expect(
    validate(times.map((ordered_at) => ({ ...EVENT, ordered_at }))).map((row) => outcome(row, "ordered_at")),
  ).toEqual(times.map((time) => (isReal(time) ? time : "invalid_ordered_at")));
});

test.each([
  ["nl", "16 oktober 2026 10:00"],
  ["nl", "vr 16 okt. 2026 om 10:00"],
  ["de", "Freitag, 16. Oktober 2026 um 10:00 Uhr"],
  ["fr", "vendredi 16 octobre 2026 à 10:00"],
  ["es", "16 de octubre de 2026, 10:00"],
  ["pt", "sexta-feira, 16 de outubro de 2026 às 10:00"],
  ["pl", "16 października 2026 10:00"],
  ["it", "16-ott-2026 10:00"],
  ["de", "16 October 2026 10:00"],
  ["en", "2026年10月16日 10:00"],
])("with language %s, %s is one instant", (language, text) => {
  expect(read([text], settingsOf(`time_zone: UTC\nlanguage: ${language}`))).toEqual(["2026-10-16T10:00:00Z"]);
});

test("without the language, the message names it as the cause", () => {
  expect(validate([{ ...EVENT, ordered_at: "16 oktober 2026" }])[0].fault.message).toMatch(
    /named in German or Dutch.*`language: de`/,
  );
  expect(read(["mar, 3 mar 2026"], settingsOf("language: es"), "day")).toEqual(["2026-03-03"]);
});

test.each([
  [["26/03/15", "26/03/16"], null],
  [["26/03/15"], null],
  [["25/12/31", "26/01/01"], null],
  [["19/03/24", "19/03/25"], null],
  [
    ["13/03/26", "14/03/26"],
    ["2026-03-13", "2026-03-14"],
  ],
  [["26/03/26"], ["2026-03-26"]],
  [
    ["20/03/19", "25/03/19"],
    ["2019-03-20", "2019-03-25"],
  ],
  [["03/13/26"], ["2026-03-13"]],
])("short dates %j are %j, or else asked about", (texts, days) => {
  if (days) expect(read(texts, null, "day")).toEqual(days);
  else expect(() => read(texts)).toThrow("`date_order: ymd`");
});

test.each([
  ["PDT", "2026-07-13T23:30:00Z"],
  ["Europe/Paris", "2026-07-13T14:30:00Z"],
  ["Sydney", "2026-07-13T06:30:00Z"],
  ["Eastern Time (US & Canada)", "2026-07-13T20:30:00Z"],
  ["GMT+5:30", "2026-07-13T11:00:00Z"],
  ["", "2026-07-13T15:30:00Z"],
  ["IST", "2026-07-13T11:00:00Z"],
  ["CST", "invalid_ordered_at"],
  ["Mars", "invalid_ordered_at"],
])("16:30 in the row's own zone %j is %s", (Zone, instant) => {
  const settings = settingsOf(`time_zone: Europe/London
fields: { order_id: Id, ordered_at: { from: When, zone: { from: Zone, map: { IST: Asia/Kolkata } } }, channel: { value: web }, status: { value: placed }, currency: { value: AUD }, amount: Total }`);
  expect(
    outcome(validate([{ Id: "1", When: "2026-07-13 16:30", Zone, Total: "1" }], settings)[0], "ordered_at"),
  ).toBe(instant);
});

test("an update time is invalid from a week after the delivery", () => {
  const updates = ["2027-01-06T23:59:59Z", "2027-01-07T00:00:01Z", "2062-03-01 10:00"];
  expect(
    validate(updates.map((updated_at) => ({ ...EVENT, updated_at }))).map((row) => outcome(row, "status")),
  ).toEqual(["placed", "invalid_updated_at", "invalid_updated_at"]);
});
