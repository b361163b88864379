import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { parseBooks } from "../src/books/books-file.ts";
import type { JournalToWrite } from "../src/books/formats/entries.ts";
import { JOURNAL_FORMAT_NAMES, type JournalFormat, writeJournal } from "../src/index.ts";
import { BOOKS, HOSTILE_TEXTS, hostileJournal, journalOf, lineOf } from "./journals.ts";

const textOf = (format: JournalFormat, journal: JournalToWrite) =>
  writeJournal(format, journal)
    .map(({ text }) => text)
    .join("");

function rowsOf(text: string) {
  const { data, errors } = Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true });
  expect(errors).toEqual([]);
  return data;
}

const sale = (day: string, cents = 100, more = {}) => [
  lineOf(day, "200", -cents, more),
  lineOf(day, "610", cents, more),
];

// An export that is fetched again must have the same bytes, in every later release too.
describe("the bytes of", () => {
  const web = { track: "web" };
  const journal = journalOf(
    [
      lineOf("2026-03-02", "200", -10000, { ...web, accounts: ["goods", "returns"] }),
      lineOf("2026-03-02", "610", 11000, { ...web, accounts: ["tender:card"] }),
      lineOf("2026-03-02", "820", -1000, { ...web, accounts: ["tax"] }),
      lineOf("2026-03-03", "200", 5, { track: '=a, "b"\n' }),
      lineOf("2026-03-03", "610", -5, { track: '=a, "b"\n', accounts: ["tender:card"] }),
    ],
    { export: 12, books: { ...BOOKS, track: "channel" } },
  );

  test.each([
    {
      format: "xero",
      name: "countonce-export-12-xero.csv",
      end: "\r\n",
      lines: [
        "*Narration,*Date,Description,*AccountCode,*TaxRate,*Amount,TrackingName1,TrackingOption1,TrackingName2,TrackingOption2",
        "countonce export 12 for 2026-03-02,02 Mar 2026,goods + returns (channel web),200,BAS Excluded,-100.00,channel,web,,",
        "countonce export 12 for 2026-03-02,02 Mar 2026,tender:card (channel web),610,BAS Excluded,110.00,channel,web,,",
        "countonce export 12 for 2026-03-02,02 Mar 2026,tax (channel web),820,BAS Excluded,-10.00,channel,web,,",
        `countonce export 12 for 2026-03-03,03 Mar 2026,"goods (channel =a, ""b""%0A)",200,BAS Excluded,0.05,channel,"'=a, ""b""%0A",,`,
        `countonce export 12 for 2026-03-03,03 Mar 2026,"tender:card (channel =a, ""b""%0A)",610,BAS Excluded,-0.05,channel,"'=a, ""b""%0A",,`,
      ],
    },
    {
      format: "quickbooks",
      name: "countonce-export-12-quickbooks.csv",
      end: "\r\n",
      lines: [
        "Journal No.,Journal Date,Account Name,Description,Debits,Credits,Class",
        "CO12-20260302,2026-03-02,200,countonce export 12 for 2026-03-02: goods + returns (channel web),,100.00,web",
        "CO12-20260302,2026-03-02,610,countonce export 12 for 2026-03-02: tender:card (channel web),110.00,,web",
        "CO12-20260302,2026-03-02,820,countonce export 12 for 2026-03-02: tax (channel web),,10.00,web",
        `CO12-20260303,2026-03-03,200,"countonce export 12 for 2026-03-03: goods (channel =a, ""b""%0A)",0.05,,"'=a, ""b""%0A"`,
        `CO12-20260303,2026-03-03,610,"countonce export 12 for 2026-03-03: tender:card (channel =a, ""b""%0A)",,0.05,"'=a, ""b""%0A"`,
      ],
    },
    {
      format: "ledger",
      name: "countonce-export-12-ledger.journal",
      end: "\n",
      lines: [
        "decimal-mark .",
        "",
        "2026-03-02 countonce export 12 for 2026-03-02",
        "    200  -100.00 AUD  ; channel: web",
        "    610  110.00 AUD  ; channel: web",
        "    820  -10.00 AUD  ; channel: web",
        "",
        "2026-03-03 countonce export 12 for 2026-03-03",
        '    200  0.05 AUD  ; channel: =a%2C "b"%0A',
        '    610  -0.05 AUD  ; channel: =a%2C "b"%0A',
        "",
      ],
    },
    {
      format: "beancount",
      name: "countonce-export-12-beancount.beancount",
      end: "\n",
      lines: [
        'plugin "beancount.plugins.auto_accounts"',
        "",
        ...["1000-01-01 open Income:200", '  name: "200"', "1000-01-01 open Assets:610", '  name: "610"'],
        ...[
          "1000-01-01 open Liabilities:820",
          '  name: "820"',
          "1000-01-01 open Expenses:860",
          '  name: "860"',
        ],
        "",
        '2026-03-02 * "countonce export 12 for 2026-03-02" ^countonce-export-12',
        ...["  Income:200  -100.00 AUD", '    channel: "web"'],
        ...["  Assets:610  110.00 AUD", '    channel: "web"'],
        ...["  Liabilities:820  -10.00 AUD", '    channel: "web"'],
        "",
        '2026-03-03 * "countonce export 12 for 2026-03-03" ^countonce-export-12',
        ...["  Income:200  0.05 AUD", String.raw`    channel: "=a, \"b\"\n"`],
        ...["  Assets:610  -0.05 AUD", String.raw`    channel: "=a, \"b\"\n"`],
        "",
      ],
    },
  ])("$format", ({ format, name, end, lines }) => {
    expect(writeJournal(format, journal)).toEqual([{ name, text: lines.join(end) + end }]);
  });
});

describe.each(JOURNAL_FORMAT_NAMES)("%s", (format) => {
  test.each([
    ["JPY", "1234"],
    ["KWD", "1.234"],
  ])("has the decimal places of %s", (currency, amount) => {
    const text = textOf(format, journalOf(sale("2026-03-02", 1234), { books: { ...BOOKS, currency } }));
    expect(text.split(/[\s,]/)).toContain(amount);
  });

  test("says in its name and in each entry that it is the sample's", () => {
    const [file] = writeJournal(format, journalOf(sale("2026-03-02"), { of_sample: true }));
    expect(file?.name).toMatch(/^countonce-sample-export-1-/);
    expect(file?.text).toContain("countonce sample export 1 for 2026-03-02");
    expect(file?.text).not.toContain("CO1-");
  });

  test("refuses a day that does not come to zero", () => {
    const lines = [
      lineOf("2026-03-02", "200", -1, { track: "a" }),
      lineOf("2026-03-03", "610", 1, { track: "a" }),
    ];
    expect(() => writeJournal(format, journalOf(lines))).toThrow(/2026-03-02 are not equal/);
  });
});

describe.each([
  {
    format: "xero",
    limit: 300,
    entry: "*Narration",
    date: "*Date",
    account: "*AccountCode",
    track: "TrackingOption1",
  },
  {
    format: "quickbooks",
    limit: 1000,
    entry: "Journal No.",
    date: "Journal Date",
    account: "Account Name",
    track: "Class",
  },
])("$format", ({ format, limit, entry, date, account, track }) => {
  const centsOf = (row) => Math.round(100 * Number(row["*Amount"] ?? row.Debits - row.Credits));

  /** For each day, the number of lines of each of its shops. */
  const journalOfSizes = (days: number[][]) =>
    journalOf(
      days.flatMap((shops, day) =>
        shops.flatMap((size, shop) =>
          Array.from({ length: size }, (_, i) =>
            lineOf(`2026-03-1${day}`, `a${i}`, i === 0 ? 1 - size : 1, { track: `shop ${shop}` }),
          ),
        ),
      ),
    );

  test("splits into files within the limit, keeps every line, and balances every entry", () => {
    const shops = fc.array(fc.integer({ min: 2, max: limit / 2 }), { minLength: 1, maxLength: 6 });
    const property = fc.property(fc.array(shops, { minLength: 1, maxLength: 4 }), (days) => {
      const journal = journalOfSizes(days);
      const files = writeJournal(format, journal);
      const names = files.map(({ name }) => name);
      expect([...new Set(names)].sort()).toEqual(names);
      const rows = files.flatMap(({ name, text }) => {
        expect(text.trimEnd().split("\n").length).toBeLessThanOrEqual(limit);
        return rowsOf(text).map((row) => ({ ...row, file: name }));
      });
      expect(rows.map((row) => `${row[track]} ${row[account]} ${centsOf(row)}`).join()).toBe(
        journal.lines.map((line) => `${line.track} ${line.account} ${line.amount_cents}`).join(),
      );
      const entries = [...new Set(rows.map((row) => row[entry]))].map((id) =>
        rows.filter((row) => row[entry] === id),
      );
      for (const lines of entries) {
        expect(new Set(lines.map((row) => row.file + row[date])).size).toBe(1);
        expect(lines.reduce((sum, row) => sum + centsOf(row), 0)).toBe(0);
      }
      const dates = [...new Set(rows.map((row) => row[date]))];
      expect(dates.map((day) => entries.filter(([first]) => first[date] === day).length === 1)).toEqual(
        days.map((sizes) => sizes.reduce((a, b) => a + b) < limit),
      );
    });
    fc.assert(property, { seed: 24, numRuns: 12 });
  });

  test("names the parts of a day of 200 shops", () => {
    const files = writeJournal(format, journalOfSizes([Array(200).fill(5)]));
    expect([files.at(-1).name, rowsOf(files.at(-1).text)[0][entry]]).toEqual(
      format === "xero"
        ? ["countonce-export-1-xero-4-of-4.csv", "countonce export 1 for 2026-03-10 (part 4 of 4)"]
        : ["countonce-export-1-quickbooks-2-of-2.csv", "CO1-20260310-2"],
    );
  });

  test("refuses one shop's day that no file can hold, and says what to change", () => {
    expect(writeJournal(format, journalOfSizes([[limit - 1]]))).toHaveLength(1);
    expect(() => writeJournal(format, journalOfSizes([[limit]]))).toThrow(
      /2026-03-10 for channel "shop 0" needs [\d,]+, one for each account. Map them to fewer accounts/,
    );
  });

  test("keeps users' texts apart, each on one line, and none is a formula", () => {
    const text = textOf(format, hostileJournal());
    const rows = rowsOf(text);
    expect(text.trimEnd().split(/[\r\n\u2028]+/)).toHaveLength(1 + 2 * HOSTILE_TEXTS.length);
    const debits = rows.filter((row) => centsOf(row) > 0);
    expect(debits.map(centsOf)).toEqual(HOSTILE_TEXTS.map((_, i) => i + 1));
    const readBack = (cell: string) =>
      cell.replace(/^'(?='*[=+\-@＝])/, "").replace(/(?:%[0-9A-F]{2})+/g, decodeURIComponent);
    expect(debits.map((row) => readBack(row[account]))).toEqual(HOSTILE_TEXTS);

    const tracks = debits.map((row) => row[track]);
    expect(new Set(tracks.map((cell) => cell.trim())).size).toBe(HOSTILE_TEXTS.length);
    expect(tracks.filter((cell) => cell.length > 100 || !cell.isWellFormed())).toEqual([]);
    expect(tracks.slice(0, -3).map(readBack)).toEqual(HOSTILE_TEXTS.slice(0, -3));
    expect(tracks.at(-3)).toBe(`${"x".repeat(91)}~aa20c23e`);

    const runnable = rows.flatMap(Object.values).filter((cell) => /^\s*[=+\-@＝]/.test(cell));
    expect(runnable.filter((cell) => Number.isNaN(Number(cell)))).toEqual([]);
    expect(text).toContain(',"a;=1+1",');
  });
});

describe("Xero's names", () => {
  const cellsOf = (journal: JournalToWrite, column: string) =>
    rowsOf(textOf("xero", journal)).map((row) => row[column]);

  test.each([
    [{ currency: "GBP" }, ["No VAT", "No VAT"]],
    [{ currency: "NZD" }, ["No GST", "No GST"]],
    [{ currency: "EUR" }, ["Tax Exempt", "Tax Exempt"]],
    [{ tax_rates: { 200: "Till sales" } }, ["Till sales", "BAS Excluded"]],
    [{ tax_rates: { "*": "None", 610: "Other" } }, ["None", "Other"]],
  ])("with %j the rates are %j", (settings, rates) => {
    expect(cellsOf(journalOf(sale("2026-03-02"), { books: { ...BOOKS, ...settings } }), "*TaxRate")).toEqual(
      rates,
    );
  });

  test("a reversal has the rate and the category of what it reverses", () => {
    const old = {
      ...BOOKS,
      track: "channel",
      tracking_category: "Channel",
      tax_rates: { 200: "Till sales" },
    };
    const books = { ...BOOKS, track: "store", accounts: { ...BOOKS.accounts, goods: "201", returns: "201" } };
    const store = { tracked_by: "store", track: "web" };
    const lines = [
      ...sale("2026-03-02", -100, { track: "web" }),
      ...[lineOf("2026-03-02", "201", -100, store), lineOf("2026-03-02", "610", 100, store)],
      ...sale("2026-03-03"),
    ];
    const journal = journalOf(lines, { books, earlier_books: [old] });
    expect(cellsOf(journal, "TrackingName1")).toEqual(["Channel", "Channel", "store", "store", "", ""]);
    expect(cellsOf(journal, "*TaxRate").slice(0, 3)).toEqual(["Till sales", "BAS Excluded", "BAS Excluded"]);
  });

  test.each([
    ["tax_rates: { 201: No VAT }", /books.yaml:3: tax_rates.201 is not an account in the books/],
    ["tracking_category: Shop", /books.yaml:3: tracking_category needs `track`/],
  ])("a map with %s is refused", (setting, message) => {
    expect(() => parseBooks(`currency: AUD\naccounts: { goods: 200 }\n${setting}`, "books.yaml")).toThrow(
      message,
    );
  });
});

describe("Beancount's accounts", () => {
  function accountsIn(journal: JournalToWrite) {
    const text = textOf("beancount", journal);
    const all = (pattern: RegExp) => [...text.matchAll(pattern)].map(([, name]) => name);
    return { opened: all(/^\S+ open (.+)$/gm), posted: all(/^ {2}(\S+) {2}/gm) };
  }

  test.each([
    ["goods", "Liabilities:Odd:Choice", "Liabilities:Odd:Choice"],
    ["goods", "Income:Sales:売上", "Income:Sales:売上"],
    ["tax", "income:web sales", "Income:Web-sales"],
    ["goods*", "Sales (AU)", "Income:Sales-AU"],
    ["goods", "売上", "Income:X売上"],
    ["fee", "Fees:card", "Expenses:Fees:Card"],
    ["tender:card", "Card clearing", "Assets:Card-clearing"],
  ])("%s mapped to %s is %s", (ours, theirs, name) => {
    const lines = [lineOf("2026-03-02", theirs, 1), lineOf("2026-03-02", theirs, -1)];
    const books = { currency: "AUD", accounts: { [ours]: theirs } };
    expect(accountsIn(journalOf(lines, { books }))).toEqual({ opened: [name], posted: [name, name] });
  });

  test("are opened once, and keep their names when the map changes", () => {
    const books = { currency: "AUD", accounts: { goods: "Income:200", tip: "200", "tender:*": "610" } };
    const lines = [
      ...sale("2026-03-02"),
      lineOf("2026-03-02", "Income:200", 1),
      lineOf("2026-03-02", "820", -1),
    ];
    const posted = ["Income:200", "Assets:610", "Income:200-2", "Liabilities:820"];
    expect(accountsIn(journalOf(lines, { books, earlier_books: [BOOKS] }))).toEqual({
      opened: ["Income:200-2"],
      posted,
    });
    expect(accountsIn(journalOf(lines, { books, earlier_books: [BOOKS, books] }))).toEqual({
      opened: [],
      posted,
    });
  });
});
