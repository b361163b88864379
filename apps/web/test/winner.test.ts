import { expect, test } from "vitest";
import { whyItWins } from "../src/rules/winner.ts";

const WINNER = { version: 2n, updated_at: "2026-03-01T10:00:00.000001Z", status: "completed" } as const;

// Each row makes one more criterion equal, so the ranking is tested too.
test.each([
  [{ version: 1n, updated_at: "2027-01-01T00:00:00Z", status: "refunded" }, "version is higher (2 over 1)"],
  [{ updated_at: null, status: "refunded" }, "the other has none"],
  [{ updated_at: "2026-03-01T10:00:00Z", status: "refunded" }, "updated later"],
  [{ status: "placed" }, "completed outranks placed"],
  [{}, "event id sorts last"],
] as const)("against %o: %s", (differences, why) => {
  expect(whyItWins(WINNER, { ...WINNER, ...differences })).toContain(why);
});
