import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeJournal } from "@countonce/pipeline-core";
import { describe, expect, test } from "vitest";
import {
  BOOKS,
  HOSTILE_TEXTS,
  hostileJournal,
  journalOf,
  lineOf,
} from "../../packages/pipeline-core/test/journals.ts";
import { filesOf, READERS } from "./journal-readers.ts";

const decoded = (text: string) => text.replace(/(?:%[0-9A-F]{2})+/g, decodeURIComponent);
const sale = (day: string, account: string, more = {}) => [
  lineOf(day, account, -1500, more),
  lineOf(day, "610", 1500, more),
];

describe.each(READERS)("$program", ({ program, format, read }) => {
  const pathsOf = (...journals) =>
    filesOf(
      format,
      journals.map((journal) => writeJournal(format, journal)[0].text),
    );

  test("reads hostile texts as text, and keeps them apart", async () => {
    const journal = hostileJournal();
    const [file] = pathsOf(journal).alone;
    const postings = await read(file);
    expect(postings.map(({ day, cents }) => [day, cents])).toEqual(
      journal.lines.map(({ day, amount_cents }) => [day, Number(amount_cents)]),
    );
    const debits = postings.filter(({ cents }) => cents > 0);
    expect(new Set(debits.map(({ account }) => account)).size).toBe(HOSTILE_TEXTS.length);
    if (format === "ledger") {
      expect(debits.map(({ account }) => decoded(account))).toEqual(HOSTILE_TEXTS);
      expect(debits.map(({ track }) => decoded(track))).toEqual(HOSTILE_TEXTS);
    } else {
      expect(debits.map(({ track }) => track)).toEqual(HOSTILE_TEXTS);
      // An account that had to be renamed has the map's name under its `open` line.
      const opens = readFileSync(file, "utf8").matchAll(/^\S+ open (\S+)\n {2}name: ([^\n]+)/gm);
      const renamed = new Map([...opens].map(([, name, text]) => [name, JSON.parse(text)]));
      expect(debits.map(({ account }) => renamed.get(account) ?? account)).toEqual(HOSTILE_TEXTS);
    }
  });

  test("takes no track's name for an instruction", async () => {
    const names = ["date", "date2", "payee", "value", "filename", "lineno", "x"];
    const lines = names.flatMap((tracked_by) =>
      sale("2026-03-02", "200", { tracked_by, track: "2020-01-01" }),
    );
    const postings = await read(pathsOf(journalOf(lines)).alone[0], "track-date");
    expect(postings.map(({ day }) => day)).toEqual(lines.map(({ day }) => day));
    expect(postings.filter(({ track }) => track === "2020-01-01")).toHaveLength(2);
  });

  test.each([
    ["JPY", 0],
    ["KWD", 3],
  ])("reads 1500 minor units of %s", async (currency, digits) => {
    const journal = journalOf(sale("2026-03-02", "200"), { books: { ...BOOKS, currency } });
    const postings = await read(pathsOf(journal).alone[0], "channel", digits);
    expect(postings.map(({ cents }) => cents)).toEqual([-1500, 1500]);
  });

  test("takes exports alone and together, though the later has an earlier day and another map", async () => {
    const books = { ...BOOKS, accounts: { ...BOOKS.accounts, goods: "201", tip: "200" } };
    const { alone, together } = pathsOf(
      journalOf(sale("2026-03-02", "200")),
      journalOf([...sale("2025-12-31", "200"), ...sale("2026-04-01", "201")], {
        export: 2,
        books,
        earlier_books: [BOOKS],
      }),
    );
    const all = await Promise.all([...alone, ...together].map((file) => read(file)));
    expect(all.map((postings) => postings.length)).toEqual([2, 4, 6, 6]);
    expect(all.map((postings) => new Set(postings.map(({ account }) => account)).size)).toEqual([2, 3, 3, 3]);
  });

  test("refuses a file that is one cent out, so its silence means something", async () => {
    const [file] = pathsOf(journalOf(sale("2026-03-02", "200"))).alone;
    writeFileSync(file, readFileSync(file, "utf8").replace("-15.00", "-15.01"));
    await expect(read(file)).rejects.toThrow(/balance/);
  });

  if (program === "hledger") {
    test("reads our decimal point in books that write a comma", async () => {
      const main = join(pathsOf(journalOf(sale("2026-03-02", "200"))).alone[0], "../main.journal");
      writeFileSync(main, "commodity 1.000,00 AUD\ninclude 1.journal\n");
      expect((await read(main)).map(({ cents }) => cents)).toEqual([-1500, 1500]);
    });
  }
});
