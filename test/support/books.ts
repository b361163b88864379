import { Readable } from "node:stream";
import type { Database } from "@countonce/db";
import { readConcerns } from "@countonce/pipeline/attention";
import { exportJournal, readExports, readJournal } from "@countonce/pipeline/books";
import { loadRates } from "@countonce/pipeline/rates";
import { readNamed } from "@countonce/pipeline/report";
import { type Books, bookAccountOf } from "@countonce/pipeline-core";
import { sumsBy } from "./accounts-books.ts";
import { TESTER } from "./actors.ts";

export const exportTo = (db: Database, to: string, preview = false) =>
  exportJournal(db, to, { actor: TESTER, preview });

/** By day, the Australian dollars that one US dollar buys. */
export function loadDollarRates(db: Database, rates: Record<string, number>) {
  const lines = Object.entries(rates).map(([day, rate]) => `${day},USD,AUD,${rate}\n`);
  const bytes = Readable.from([Buffer.from(`date,from,to,rate\n${lines.join("")}`)]);
  return loadRates(db, { actor: TESTER, fileName: "rates.csv", bytes });
}

export const changedExports = async (db: Database) =>
  (await readConcerns(db, TESTER)).find(({ kind }) => kind === "changed_exports");

/** The exports that are not void, the first first. */
export async function standingJournals(db: Database) {
  const standing = (await readExports(db)).filter(({ voided_at }) => voided_at === null);
  return Promise.all(standing.reverse().map((one) => readJournal(db, one.export)));
}

/** As an accounting system has them, by `day track account`. */
export const sumsOfBooks = (lines) =>
  sumsBy(
    lines,
    (line: Record<string, unknown>) => [
      line.day,
      line.track && `${line.tracked_by}=${line.track}`,
      line.account,
    ],
    (line) => line.amount_cents,
  );

/** `accounts --by day --per TRACK --in CURRENCY`, in the form of a journal's lines. */
export async function accountsAsLines(db: Database, books: Books, to: string) {
  const filters = { by: "day", per: books.track, in: books.currency, from: books.starts, to };
  return (await readNamed(db, "accounts", filters)).rows.map(({ period, keys, account, amount_cents }) => ({
    day: period,
    tracked_by: books.track,
    track: keys[0] || null,
    account: bookAccountOf(books, account),
    amount_cents,
  }));
}
