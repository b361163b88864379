import { expect, test } from "vitest";
import { cutOffsOf } from "../src/app/books/cut-offs.ts";
import { booksOf } from "../src/app/books/map/draft.ts";
import { rowsOf } from "../src/app/books/map/rows.ts";

test.each([
  [null, undefined, undefined, "2026-05-31"],
  ["2026-03-15", undefined, undefined, "2026-03-15"],
  ["2026-03-31", "2026-03-31", undefined, "2026-03-31"],
  ["2026-03-31", "2026-04-30", undefined, "2026-05-31"],
  ["2026-03-31", undefined, "2026-04-01", "2026-05-31"],
  [null, "2026-06-05", undefined, "2026-06-05"],
])(
  "closed to %s, exported to %s and starting on %s, an export goes up to %s",
  (closedThrough, exportedThrough, starts, usual) => {
    const cutOffs = cutOffsOf({ today: "2026-06-10", closedThrough, exportedThrough, starts });
    expect(cutOffs.usual).toBe(usual);
    expect(cutOffs.offered).toContain(usual);
    expect(cutOffs.offered.filter((day) => day < (exportedThrough ?? ""))).toEqual([]);
  },
);

test("the form saves every key of the map, and leaves out only its blanks", () => {
  const books = {
    currency: "AUD",
    track: "channel",
    tracking_category: "Shop",
    accounts: { tip: "830", "tender:visa*": "611" },
    tax_rates: { 830: "Tips" },
  };
  expect(booksOf({ ...books, starts: "", accounts: { ...books.accounts, goods: " " } })).toStrictEqual(books);
  expect(booksOf({ ...books, track: "", tax_rates: { 830: "" } })).toStrictEqual({
    currency: "AUD",
    accounts: books.accounts,
  });
});

test("each key of the map or of an export's map has one row, however many tenders there are", () => {
  const used = ["goods", ...Array.from({ length: 300 }, (_, i) => `tender:t${i}`)].map((account) => ({
    account,
    sums: [],
  }));
  const books = { accounts: { "tender:t299": "1", "tender:later": "2", "g*": "3", tip: "4" } };
  const { inUse, notInUse, leftOut } = rowsOf(used, books, [{ accounts: { "tender:removed": "5" } }]);
  const rows = [...inUse, ...notInUse].map(({ account }) => account);
  expect(rows).toEqual(
    expect.arrayContaining([...Object.keys(books.accounts), "tender:removed", "tender:*"]),
  );
  expect(new Set(rows).size).toBe(rows.length);
  expect(leftOut).toBe(199);
});
