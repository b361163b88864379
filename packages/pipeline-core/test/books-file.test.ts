import { expect, test } from "vitest";
import { booksText, parseBooks } from "../src/books/books-file.ts";
import { bookAccountOf } from "../src/books/look-up.ts";

const parse = (accounts: string, more = "") =>
  parseBooks(`currency: aud\n${more}accounts:\n  ${accounts}\n`, "books.yaml");

test("a map keeps codes as they are written, and the longest key covers an account", () => {
  const books = parse(
    'goods: 090\n  "*": Other\n  tender:*: 610\n  tender:cash: 1.10',
    "starts: 2026-01-01\n",
  );
  const accounts = ["goods", "goods:tax_unknown", "tender:card", "tender:cash", "constructor"];
  expect(accounts.map((account) => bookAccountOf(books, account))).toEqual([
    "090",
    "Other",
    "610",
    "1.10",
    "Other",
  ]);
  expect(bookAccountOf(parse("goods: 200"), "goods:tax_unknown")).toBeNull();
  expect(parseBooks(booksText(books), "again.yaml")).toEqual({
    ...books,
    currency: "AUD",
    starts: "2026-01-01",
  });
});

test.each([
  ["fees: 400", "", "books.yaml:3: accounts.fees is not an account. Did you mean `fee`?"],
  ["tenders:*: 610", "", "accounts.tenders:* is not an account. Did you mean `tender:*`?"],
  ["tender:Credit Card: 610", "", "Did you mean `tender:credit_card`?"],
  ["tender:gift_card: 610", "", "comes off `gift_card`"],
  ["goods:", "", "books.yaml:3: accounts.goods is empty"],
  ['goods: "a\\nb"', "", "must be one line of plain text"],
  ["goods: 200\n  goods: 201", "", "books.yaml:4: This is not valid YAML"],
  ["goods: 200", "start: 2026-01-01\n", "books.yaml:2: start is not a setting. Did you mean `starts`?"],
  ["goods: 200", "starts: 2026-02-30\n", "must be a date"],
])("a slip in the map is refused with its line: %s %s", (accounts, more, message) => {
  expect(() => parse(accounts, more)).toThrow(message);
});
