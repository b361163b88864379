// Online Retail's pounds as US dollars, at the European Central Bank's euro reference rates.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect } from "vitest";
import { type Cli, folderWith, jsonOf } from "../support/cli.ts";
import { expectedTotals, publicData } from "./data.ts";
import { filesOf, READERS } from "./journal-readers.ts";

const RATES = publicData("rates", "eurofxref-hist.zip");

/** Converts a day's pence to cents, through the euro. It shares no code with the product. */
function converter() {
  const [csv] = Object.values(unzipSync(readFileSync(RATES)));
  const [header, ...newestFirst] = strFromU8(csv)
    .split("\n")
    .map((line) => line.split(","));
  return (day: string, pence: number) => {
    const row = newestFirst.find(([date]) => date <= day);
    const [usd, gbp] = ["USD", "GBP"].map((code) =>
      BigInt(Math.round(1e6 * Number(row[header.indexOf(code)]))),
    );
    // Adding half of the divisor rounds a half away from zero.
    return Math.sign(pence) * Number((2n * BigInt(Math.abs(pence)) * usd + gbp) / (2n * gbp));
  };
}

/** Leaves out what comes to zero. */
function sumsOf(entries: [key: string, cents: number][]) {
  const sums: Record<string, number> = {};
  for (const [key, cents] of entries) sums[key] = (sums[key] ?? 0) + cents;
  return Object.fromEntries(Object.entries(sums).filter(([, cents]) => cents !== 0));
}

/** Each month in dollars is the sum of its days, each converted and rounded by itself. */
export async function checkConversion(cli: Cli) {
  await jsonOf(cli, "rates", "load", RATES);
  const convert = converter();
  const byMonth = (days, key: string) =>
    sumsOf(days.map((row) => [row.period.slice(0, 7), convert(row.period, row[key])]));

  const days = await jsonOf(cli, "report", "--by", "day");
  expect(sumsOf(days.map((row) => [row.period, row.net_cents]))).toEqual(
    sumsOf(expectedTotals("online-retail").map((row) => [row.day, row.amount_cents])),
  );
  const [sales, refunds] = [byMonth(days, "sales_cents"), byMonth(days, "refunds_cents")];
  expect(Object.keys(sales)).toHaveLength(13);
  expect(await jsonOf(cli, "report", "--by", "month", "--in", "USD")).toMatchObject(
    Object.keys(sales).map((period) => ({
      period,
      currency: "USD",
      sales_cents: sales[period],
      refunds_cents: refunds[period],
      net_cents: sales[period] - refunds[period],
    })),
  );

  // The money due is one account, so the published totals alone give its dollars, for each country too.
  const accounts = await jsonOf(cli, "accounts", "--by", "month", "--per", "channel", "--in", "USD");
  const due = accounts.filter(({ account }) => account === "tender:unknown");
  expect(sumsOf(due.map((row) => [`${row.period} ${row.channel}`, row.amount_cents]))).toEqual(
    sumsOf(
      expectedTotals("online-retail").map((row) => [
        `${row.day.slice(0, 7)} ${row.channel}`,
        convert(row.day, row.amount_cents),
      ]),
    ),
  );
}

const ACCOUNTS = [
  { ours: "goods:tax_unknown", ledger: "200", beancount: "Income:200" },
  { ours: "returns:tax_unknown", ledger: "Income:Returns", beancount: "Income:Returns" },
  { ours: "rounding", ledger: "860", beancount: "Expenses:860" },
  { ours: "tender:unknown", ledger: "Money due", beancount: "Assets:Money-due" },
];

/** Exports the year in two halves. Each program must then have what `accounts` has, by day, country and account. */
export async function checkJournal(cli: Cli) {
  const accounts = Object.fromEntries(ACCOUNTS.map(({ ours, ledger }) => [ours, ledger]));
  const folder = folderWith({
    "books.yaml": JSON.stringify({ currency: "USD", track: "channel", accounts }),
  });
  await jsonOf(cli, "books", "apply", join(folder, "books.yaml"));
  const lineCounts = [];
  for (const to of ["2011-06", "2011-12"])
    lineCounts.push((await jsonOf(cli, "journal", "export", "--to", to, "--yes")).length);

  const rows = await jsonOf(cli, "accounts", "--by", "day", "--per", "channel", "--in", "USD");
  expect(new Set(rows.map(({ account }) => account))).toEqual(new Set(Object.keys(accounts)));
  for (const { program, format, read } of READERS) {
    const texts = [];
    for (const number of ["1", "2"]) {
      const path = join(folder, `${number}.${program}`);
      const { exitCode, stderr } = await cli(["journal", "show", number, "--as", format, "--save", path]);
      expect(exitCode, stderr).toBe(0);
      texts.push(readFileSync(path, "utf8"));
    }
    const postings = await read(filesOf(format, texts).together[0]);
    const nameOf = (account: string) => ACCOUNTS.find(({ ours }) => ours === account)[format];
    expect(postings.length, program).toBe(lineCounts[0] + lineCounts[1]);
    expect(
      sumsOf(postings.map((one) => [`${one.day} ${one.track} ${one.account}`, one.cents])),
      program,
    ).toEqual(
      sumsOf(rows.map((row) => [`${row.period} ${row.channel} ${nameOf(row.account)}`, row.amount_cents])),
    );
  }
}
