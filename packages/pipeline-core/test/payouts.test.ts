import { expect, test } from "vitest";
import { FreeLines, joinStretches, stateWithoutLine } from "../src/payouts/match.ts";

/** A bank whose statements in AUD are written as `1-10 11-20`. */
function bank(statements: string, id = 1, daysToPay = 5, currency = "AUD") {
  const stretches = [...statements.matchAll(/(\d+)-(\d+)/g)].map(([, first, last]) => ({
    first: Number(first),
    last: Number(last),
  }));
  return { id, daysToPay, covered: new Map(statements ? [[currency, joinStretches(stretches)]] : []) };
}

const on = (day: number, cents = "100", currency = "AUD") => ({ day, cents, currency });

test.each([
  ["its own day and the window's last", [10, 20], [10, 25], [10, 25]],
  ["not the day before, nor the day after", [10], [9, 16], [null]],
  [
    "a line banks one payout, and the earliest payout takes the earliest",
    [10, 11, 12],
    [13, 14],
    [13, 14, null],
  ],
  ["a line that is too late for one is left for the next", [10, 14], [17], [null, 17]],
])("%s", (_name, payouts, lines, expected) => {
  const free = new FreeLines(lines.map((day) => ({ ...on(day), bank: 1 })));
  expect(payouts.map((day) => free.take(on(day), [bank("")])?.day ?? null)).toEqual(expected);
});

test("a line must have the amount and the currency, at one of the payout's banks and within that bank's days", () => {
  const free = new FreeLines([
    { ...on(10, "-100"), bank: 1 },
    { ...on(10, "100", "NZD"), bank: 1 },
    { ...on(10), bank: 3 },
    { ...on(13), bank: 2 },
    { ...on(14), bank: 1 },
  ]);
  const banks = [bank("", 1), bank("", 2, 2)];
  expect([10, 10, 11].map((day) => free.take(on(day), banks)?.bank)).toEqual([1, undefined, 2]);
});

test.each([
  ["no bank", [], "unchecked"],
  ["a statement of exactly its window", [bank("200-205")], "unbanked"],
  ["one that ends a day sooner", [bank("190-204")], "awaited"],
  ["adjoining statements", [bank("203-230 190-202")], "unbanked"],
  ["a day between statements", [bank("190-202 204-230")], "awaited"],
  ["statements that start after its day", [bank("201-230")], "unchecked"],
  ["statements in another currency", [bank("190-230", 1, 5, "NZD")], "unchecked"],
  ["a second bank in another currency", [bank("190-230"), bank("190-191", 2, 5, "NZD")], "unbanked"],
  ["a second bank that is behind", [bank("190-230"), bank("190-203", 2)], "awaited"],
  ["a second bank that is slower", [bank("190-230"), bank("190-206", 2, 7)], "awaited"],
  ["a second bank with no statement", [bank("190-230"), bank("", 2)], "awaited"],
  ["a second bank that opened later", [bank("190-230"), bank("220-230", 2)], "unbanked"],
  ["a second bank that closed long ago", [bank("1-109", 2), bank("190-230")], "unbanked"],
  ["only a bank that closed long ago", [bank("1-109")], "awaited"],
])("a payout of day 200 with no line and %s", (_name, banks, state) => {
  expect(stateWithoutLine(on(200), banks)).toBe(state);
});
