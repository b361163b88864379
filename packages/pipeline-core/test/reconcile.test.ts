import { describe, expect, test } from "vitest";
import {
  addDays,
  awaitsEachDay,
  daysBetween,
  findAwaited,
  findGaps,
  isShut,
  judgeDays,
  NUMBER_MARK,
} from "../src/index.ts";
import { parseSourceFile } from "../src/source/source-file.ts";

const MONDAY = "2026-03-02";
const ALL = { from: MONDAY, to: "2026-12-01" };
const settingsOf = (yaml = "") => parseSourceFile(`name: shop\n${yaml}`, "shop.yaml").settings;
const numberOf = (day: string) => daysBetween(MONDAY, day);
const sale = (day: string, orders: number, channel = "bondi") => ({
  day,
  channel,
  currency: "AUD",
  orders,
  net_cents: 1n,
});
const salesOf = (orders: number[], channel?: string) =>
  orders.flatMap((count, i) => (count > 0 ? sale(addDays(MONDAY, i), count, channel) : []));

function findingsOf(sales: ReturnType<typeof salesOf>, yaml = "", today = "2100-01-01") {
  const days = sales.map(({ day }) => day).sort();
  const terms = {
    from: `${days[0].slice(0, 7)}-01`,
    firstDay: days[0],
    lastDay: days.at(-1),
    today,
    known: [],
  };
  return judgeDays(sales, [], { ...terms, settings: settingsOf(yaml) }).findings.sort((a, b) =>
    a.day.localeCompare(b.day),
  );
}

/** Judges one shop's orders for each day, beside another that trades on all of them. Each finding is its kind and days' numbers. */
function judge(orders: number[], yaml = "", today?: string) {
  const sales = [
    ...salesOf(orders),
    ...salesOf(
      orders.map(() => 50),
      "other",
    ),
  ];
  return findingsOf(sales, yaml, today).map(
    ({ kind, day, last_day }) => `${kind} ${[...new Set([day, last_day ?? day])].map(numberOf).join("-")}`,
  );
}

const weeks = (count: number, week: number[]) => Array.from({ length: count }, () => week).flat();
const [FLAT, NONE] = [Array(7).fill(50), Array(7).fill(0)];
const BUSY = [80, 85, 78, 90, 110, 120, 0];

test.each([
  ["a shop that is shut on Sundays", weeks(6, BUSY), []],
  ["a silent day, after a week's history", [...BUSY, 0], ["missing 7"]],
  ["half a file", [...weeks(2, BUSY), 40], ["low 14"]],
  ["half a file, after another", [...weeks(2, BUSY), 40, ...BUSY.slice(1), 40], ["low 14", "low 21"]],
  [
    "half files after a week of them",
    [
      ...weeks(10, FLAT),
      ...weeks(
        1,
        FLAT.map(() => 25),
      ),
      ...weeks(2, FLAT),
      25,
    ],
    [70, 71, 72, 73, 74, 75, 76, 91].map((day) => `low ${day}`),
  ],
  [
    "a silence after an outage",
    [...weeks(10, FLAT), ...weeks(3, NONE), ...weeks(2, FLAT), 0],
    ["missing 70-90", "missing 105"],
  ],
  [
    "Mondays that stop",
    [...weeks(2, FLAT), ...weeks(6, [0, ...FLAT.slice(1)])],
    [14, 21, 28, 35].map((day) => `missing ${day}`),
  ],
  [
    "a stall at every other week's market",
    [...weeks(8, [90, ...NONE.slice(1), ...NONE])].slice(0, 105),
    ["missing 7", "missing 35"],
  ],
  [
    "a small channel's first chance zero",
    [...weeks(2, [1, 4, 1, 2, 5, 1, 2, 3, 1, 4, 1, 1, 3, 5]), 0, 2],
    [],
  ],
  [
    "a small channel's long silence",
    [...weeks(2, [3, 6, 2, 4, 5, 1, 2, 6, 3, 4, 7, 3, 3, 5]), 0, 0, 0, 0, 0],
    ["missing 28-29", "missing 30-32"],
  ],
  ["a slow day", [...weeks(4, BUSY), 55], []],
  ["a shop that opens", [...weeks(3, [0, 0, 0, 0, 0, 0, 0]), ...weeks(2, BUSY)], []],
  ["a small channel's chance zero", [...weeks(3, [1, 2, 1, 0, 3, 1, 2, 1, 2, 1, 1, 3, 0, 2]), 1, 0, 1], []],
  ["one row a day that stops", [...weeks(4, [1, 1, 1, 1, 1, 1, 0]), 0, 0], ["missing 28-29"]],
  [
    "a small shop that has traded for 59 days in a row",
    [...weeks(5, [1, 4, 1, 2, 5, 1, 2, 3, 1, 4, 1, 1]).slice(1), 0],
    ["missing 59"],
  ],
  [
    "a shop whose days vary widely",
    [...weeks(2, [200, 60, 180, 70, 190, 65, 210, 60, 200, 70, 180, 65, 190, 50]), 30],
    [],
  ],
])("%s", (name, orders, expected) => {
  expect(judge(orders).filter((finding) => !name.includes("widely") || finding.endsWith(" 28"))).toEqual(
    expected,
  );
});

test("a silence is one finding for each month that it touches, until the source says that the shop has closed", () => {
  const stopped = [...weeks(4, BUSY), ...weeks(18, NONE)];
  // From Monday 30 March to Saturday 1 August. It never traded on Sundays, such as 31 May.
  expect(judge(stopped)).toEqual(
    ["28-29", "30-59", "60-89", "91-120", "121-151", "152"].map((days) => `missing ${days}`),
  );
  expect(judge(stopped, "shut: { bondi: [2026-03-30..] }")).toEqual([]);
});

test("today's part of a silence is a finding of its own, so that it does not show before the day is over", () => {
  expect(judge([...FLAT, 0, 0, 0], "", addDays(MONDAY, 9))).toEqual(["missing 7-8", "missing 9"]);
});

const MARCH = [...salesOf(weeks(2, FLAT)), ...salesOf(weeks(2, FLAT), "manly")];

test.each([
  [
    "two empty months",
    [sale("2026-01-20", 1), sale("2026-04-02", 1)],
    "",
    ["2026-02-01 2026-02-28", "2026-03-01 2026-03-31"],
  ],
  [
    "one of them shut",
    [sale("2026-01-20", 1), sale("2026-04-02", 1)],
    "shut: [..2026-02-28]",
    ["2026-03-01 2026-03-31"],
  ],
  ["nothing expected", [sale("2026-01-20", 1), sale("2026-04-02", 1)], "expect_channels: []", []],
  ["no month is empty", [sale("2026-01-02", 1), sale("2026-02-27", 1)], "", []],
  [
    "an order nine days after the rest",
    [...MARCH, sale("2026-03-24", 1)],
    "",
    ["2026-03-16 2026-03-23 2026-03-24"],
  ],
  ["decades after", [...MARCH, sale("2062-03-15", 1)], "", ["2026-03-16 2026-03-31 2062-03-15"]],
  [
    "a year before",
    [sale("2025-03-05", 1), ...MARCH],
    "expect_channels: [bondi, manly]",
    ["2025-03-06 2026-03-01 2025-03-05"],
  ],
  ["a file of the year 26", [sale("0026-03-01", 40), ...MARCH], "", ["0026-03-08 2026-03-01 0026-03-01"]],
  ["the last day there is", [...MARCH, sale("9999-12-31", 2)], "", ["2026-03-16 2026-03-31 9999-12-31"]],
])("a source with no sales at all for a while: %s", (_name, sales, yaml, expected) => {
  const found = findingsOf(sales, yaml).map(({ day, last_day, stray_day }) =>
    [day, last_day, stray_day].join(" ").trim(),
  );
  expect(found).toEqual(expected);
});

test.each([
  ["a small shop's next day", weeks(2, [1, 4, 1, 2, 5, 1, 2]), 1, "", 1],
  ["not its Sundays", weeks(2, BUSY), 14, "", 12],
  ["for years", weeks(2, FLAT), 1000, "", 1000],
  ["not once it has closed", weeks(2, FLAT), 1000, "shut: [2026-03-16..]", undefined],
  ["nor after a few days' sales", [3, 3, 3], 30, "", undefined],
  ["unless it is named", [3, 3, 3], 30, "expect_channels: [bondi]", 30],
])("the days after a source's last are awaited: %s", (_name, orders, later, yaml, count) => {
  const sales = salesOf(orders);
  const lastDay = sales.at(-1).day;
  const days = { from: addDays(lastDay, 1), to: addDays(lastDay, later) };
  expect(findAwaited(sales, lastDay, days, settingsOf(yaml))?.count).toBe(count);
});

test("one channel settles which days are awaited only if no other could change the answer", () => {
  const lastDay = addDays(MONDAY, 83);
  const settles = (orders: number[], yaml = "") =>
    awaitsEachDay(
      salesOf(orders),
      lastDay,
      { from: addDays(lastDay, 1), to: addDays(lastDay, 7) },
      settingsOf(yaml),
    );
  expect(settles(weeks(12, FLAT))).toBe(true);
  expect(settles(weeks(12, FLAT), "shut: [sun]")).toBe(false);
  expect(settles(weeks(12, [3, 3, 3, 3, 3, 0, 3]))).toBe(false);
  // An older channel that sold seldom would make these weekdays no trading days.
  expect(settles([...Array(63).fill(0), ...weeks(3, FLAT)])).toBe(false);
});

test("a source can name its channels, and the days that they are shut", () => {
  expect(
    judge(
      [0, 3, 0, 0, 0, 0, 0],
      "expect_channels: [Bondi]\nshut: { Bondi: [sun, 03-04, 2026-03-06..2026-03-07] }",
    ),
  ).toEqual(["missing 0", "missing 3"]);
  expect(judge([...BUSY, 0], "expect_channels: [other]")).toEqual([]);
  expect(judge([...BUSY, 0], "shut: [2026-03-09]")).toEqual([]);
  const { shut } = settingsOf('shut: { "*": [..2026-03-02], noosa: [2026-06-01..] }');
  expect([
    isShut(shut, "bondi", "2026-03-02"),
    isShut(shut, "bondi", "2026-07-01"),
    isShut(shut, "noosa", "2026-07-01"),
  ]).toEqual([true, false, true]);
  expect(() => settingsOf("shut: [sunday]")).toThrow("must be a weekday");
});

describe("gaps in receipt numbers", () => {
  /** Each day's ranges, in the order in which they were rung up. */
  function gaps(...days: [number, number][][]) {
    const ranges = days.flatMap((own, i) =>
      own
        .map(([first, last], at) => ({
          day: addDays(MONDAY, i),
          channel: "bondi",
          series: `B-${NUMBER_MARK}`,
          digits: 1,
          first,
          last,
          starts: i * 10 + at,
          ends: i * 10 + at,
        }))
        .sort((a, b) => a.first - b.first),
    );
    return findGaps(ranges, ALL).map(({ day, reference }) => `${day.slice(8)} ${reference}`);
  }

  test.each([
    [
      "within a day",
      [
        [
          [1, 5],
          [7, 9],
          [12, 20],
        ],
      ],
      ["02 B-6, B-10 to B-11"],
    ],
    ["between days", [[[1, 5]], [], [[9, 12]]], ["04 B-6 to B-8"]],
    [
      "a receipt from just after midnight",
      [
        [
          [1, 5],
          [7, 7],
        ],
        [
          [6, 6],
          [8, 12],
        ],
      ],
      [],
    ],
    [
      "a receipt that was dated days back",
      [
        [
          [1, 5],
          [22, 22],
        ],
        [[6, 20]],
        [
          [21, 21],
          [23, 30],
        ],
      ],
      [],
    ],
    [
      "numbers that start again each day",
      [
        [[1, 90]],
        [
          [1, 40],
          [45, 80],
        ],
        [[1, 70]],
      ],
      ["03 B-41 to B-44"],
    ],
    [
      "a number that is used again",
      [
        [[1, 10]],
        [[11, 20]],
        [
          [15, 15],
          [31, 40],
        ],
      ],
      ["04 B-21 to B-30"],
    ],
    [
      "the start of a day whose numbers start again",
      [[[1, 40]], [[21, 40]], [[1, 10]], [[1, 10]], [[21, 40]]],
      ["03 B-1 to B-20", "06 B-1 to B-20"],
    ],
    ["a restart", [[[500, 600]], [[1, 20]], [[21, 40]]], []],
    [
      "a counter that runs over",
      [
        [[9900, 9990]],
        [
          [9991, 9999],
          [1, 20],
        ],
        [[21, 50]],
      ],
      [],
    ],
  ])("%s", (_name, days, expected) => {
    expect(gaps(...days)).toEqual(expected);
  });
});
