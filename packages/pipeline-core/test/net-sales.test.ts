import { expect, test } from "vitest";
import { describeChange, netSalesOf, periodsOf } from "../src/report/net-sales.ts";

test.each([
  ["2026-04-15", "2026-04-08", "2026-03-01", "2026-03-15"],
  ["2026-04-01", "2026-03-25", "2026-03-01", "2026-03-01"],
  ["2026-04-30", "2026-04-23", "2026-03-01", "2026-03-31"],
  ["2026-03-30", "2026-03-23", "2026-02-01", "2026-02-28"],
  ["2026-01-02", "2025-12-26", "2025-12-01", "2025-12-02"],
])("%s is compared with %s, and its month with %s to %s", (day, weekBefore, from, to) => {
  expect(periodsOf(day)).toMatchObject({
    day: { before: { from: weekBefore, to: weekBefore } },
    month: { days: { from: `${day.slice(0, 7)}-01`, to: day }, before: { from, to } },
  });
});

const DAY = "2026-04-15";
const TILLS = { name: "tills", firstDay: "2026-01-01", yesterday: DAY, day: DAY, missing: [] };
const WEB = { ...TILLS, name: "web" };
const PERIODS = {
  day: { from: DAY, to: DAY },
  weekBefore: { from: "2026-04-08", to: "2026-04-08" },
  month: { from: "2026-04-01", to: DAY },
  monthBefore: { from: "2026-03-01", to: "2026-03-15" },
  dayBefore: { from: "2026-04-14", to: "2026-04-14" },
};
const shop = (channel: string, nets: Record<string, number>, more = {}) =>
  Object.entries(nets).map(([period, net]) => ({
    ...{ source: "tills", channel, currency: "AUD", orders: 1, net_cents: BigInt(net) },
    ...PERIODS[period],
    ...more,
  }));
const BONDI = shop("bondi", { day: 1100, weekBefore: 1000, month: 2100, monthBefore: 1400 });

test("a missing shop has no figure, and is on neither side of a change", () => {
  const rows = [...BONDI, ...shop("noosa", { weekBefore: 500, month: 500, monthBefore: 900 })];
  const [sales] = netSalesOf(rows, [], [{ ...TILLS, missing: ["noosa"] }], true);
  expect(sales.shops).toMatchObject([
    { channel: "noosa", day: { net_cents: null, change: null }, month: { net_cents: 500n, change: null } },
    { channel: "bondi", day: { net_cents: 1100n, change: 0.1 } },
  ]);
  expect(sales.month.net_cents).toBe(2600n);
  expect(describeChange(sales, "day")).toBe("+10.0% against Wed 2026-04-08, without Noosa.");
  expect(describeChange(sales, "month")).toBe("+50.0% against 1 to 15 March 2026, without Noosa.");
});

test("a month is not compared with one that was loaded only in part", () => {
  const [sales] = netSalesOf(BONDI, [], [{ ...TILLS, firstDay: "2026-03-10" }], true);
  expect(describeChange(sales, "month")).toBe("Not compared with 1 to 15 March 2026.");
  expect(describeChange(sales, "day")).toBe("+10.0% against Wed 2026-04-08 (A$10.00).");
});

test.each([
  ["one currency on one day", {}, {}, true, ["AUD all 1130"]],
  ["two currencies", { currency: "NZD" }, {}, true, ["AUD all 1100", "NZD all 30"]],
  ["overlapping sources", {}, {}, false, ["AUD tills 1100", "AUD web 30"]],
  ["two yesterdays", {}, { day: "2026-04-14" }, true, ["AUD tills 1100", "AUD web 20"]],
])("only what a report can add is added: %s", (_name, more, web, isSummable, expected) => {
  const ofWeb = shop("app", { dayBefore: 20, day: 30 }, { source: "web", ...more });
  const all = netSalesOf([...BONDI, ...ofWeb], [], [TILLS, { ...WEB, ...web }], isSummable);
  expect(all.map(({ currency, source = "all", day }) => `${currency} ${source} ${day.net_cents}`)).toEqual(
    expected,
  );
});
