import { Readable } from "node:stream";
import { LIMITS } from "@countonce/pipeline-core";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readRatesFile } from "../src/rates/read-file.ts";

const read = (content: string | Uint8Array) => readRatesFile(Readable.from([Buffer.from(content)]));
const pairs = (...rows: string[]) => `date,from,to,rate\n${rows.join("\n")}\n`;
const ECB = "Date,USD,CYP,JPY,ISK,\n2026-03-06,1.2,0.58,150.125,N/A,\n";

test.each([
  ["the ECB's history", ECB],
  ["that zipped", zipSync({ "eurofxref-hist.csv": strToU8(ECB) })],
  ["the ECB's daily file", "Date, USD, JPY, \n06 March 2026, 1.2000, 150.125, \n"],
  [
    "pairs, one of them twice",
    pairs("2026-03-06,EUR,USD,1.2", "2026-03-06,EUR,JPY,150.125", "2026-03-06,EUR,USD,1.20"),
  ],
  [
    "other columns, in any order and case",
    "RATE,To,Note,From,Date\n1.2,usd,a,eur,2026-03-06\n1.50125E+02,JPY,,EUR,6 Mar 2026\n",
  ],
  [
    "semicolons and decimal commas",
    "date;from;to;rate\n2026-03-06;EUR;USD;1,2\n2026-03-06;EUR;JPY;150,125\n",
  ],
  [
    "UTF-16 with a title",
    Buffer.from("\ufeffOur rates\r\nDate\tUSD\tJPY\r\n2026-03-06\t1.2\t150.125\r\n", "utf16le"),
  ],
  [
    "JSON",
    '[{"date":"2026-03-06","from":"EUR","to":"USD","rate":1.20},{"date":"2026-03-06","from":"EUR","to":"JPY","rate":150.125}]',
  ],
])("%s gives the same rates", async (_, content) => {
  const { rates } = await read(content);
  expect(rates.map(({ day, base, quote, rate }) => `${day} ${base} ${quote} ${rate}`)).toEqual([
    "2026-03-06 EUR USD 1.2",
    "2026-03-06 EUR JPY 150.125",
  ]);
});

test("the ECB's form names the columns that it leaves out", async () => {
  expect((await read("Date,USD,CYP,Note,\n2026-03-06,1.2,0.58,a,\n")).skipped).toEqual(["CYP", "NOTE"]);
});

test("a later value shows how an earlier one is meant", async () => {
  const { rates } = await read("date;from;to;rate\n06/03/2026;EUR;KRW;1.740\n13/03/2026;EUR;USD;1,25\n");
  expect(rates[0]).toMatchObject({ day: "2026-03-06", rate: "1740" });
});

test("a pair may come in both directions, if they agree", async () => {
  expect((await read(pairs("2026-03-06,EUR,USD,1.2", "2026-03-06,USD,EUR,0.8333"))).rates).toHaveLength(2);
});

const GOOD = "2026-03-05,EUR,USD,1.25";

test.each([
  ["2026-03-06,EUR,USD,0.00", 'Line 3: the rate from EUR to USD, "0.00", is not above zero'],
  ["2026-03-06,EUR,USD,(1.2)", "is not above zero"],
  ["2026-03-06,EUR,USD,N/A", "is not a number"],
  ["2026-03-06,EUR,USD,", "is not a number"],
  ["2026-03-06,EUR,USD,£1.2", "is not a number"],
  ["2026-03-06,EUR,USD,1,25", "Line 3: the row has 5 fields"],
  ["2026-03-06,EUR,USD,1e12", "limit of 12 digits"],
  [`2026-03-06,EUR,USD,0.${"1".repeat(25)}`, "and 24 after it"],
  ["2026-03-06,EUR,CYP,1.2", 'Line 3: "CYP" is not a currency'],
  ["2026-03-06,XXX,USD,1.2", 'Line 3: "XXX" is not a currency'],
  ["2026-03-06,usd,USD,1", "Line 3: the rate is from USD to USD"],
  [
    "2026-03-05,EUR,USD,1.3",
    "Line 3: on 2026-03-05, 1 EUR buys 1.3 USD, but line 2 says that 1 EUR buys 1.25 USD",
  ],
  ["2026-03-05,USD,EUR,1.25", "1 USD buys 1.25 EUR, but line 2 says that 1 EUR buys 1.25 USD"],
  ["2026-02-30,EUR,USD,1.2", 'Line 3: "2026-02-30" is not a real date'],
  [
    "06/03/2026,EUR,USD,1.2",
    "on line 3 could have the day first or the month first, and no other value in the file shows which. Write the dates as",
  ],
])("the row %s is refused", async (row, message) => {
  await expect(read(pairs(GOOD, row))).rejects.toMatchObject({
    kind: "refused",
    message: expect.stringContaining(message),
  });
});

test.each([
  [pairs(), "has no rates"],
  ["Date,USD,CYP,\n2026-03-06,N/A,0.58,\n", "has no rates"],
  ["Date,USD,JPY,\n2026-03-06,1.2,abc,\n", 'Line 2: the rate from EUR to JPY, "abc", is not a number'],
  ["Date,USD,JPY,\n2026-03-06,1,2,150\n", "Line 2: a value stands after the last column"],
  ["Date,USD,EUR\n2026-03-06,0.66,0.55\n", "it is not the ECB's"],
  ["Date,Base,USD\n2026-03-06,AUD,0.66\n", 'a column "Base"'],
  ["date,from,to\n2026-03-06,EUR,USD\n", 'no column "rate"'],
  ["date,from,to,rate,Rate\n2026-03-06,EUR,USD,1.2,1.3\n", 'two columns named "rate"'],
  ["date,units,from,to,rate\n2026-03-06,100,JPY,AUD,1.05\n", 'for "100" units'],
  [pairs('2026-03-06,EUR,KRW,"1,740"'), '"1,740" on line 2 could have a decimal point or a decimal comma'],
  ["date;from;to;rate\n2026-03-06;EUR;KRW;1.740\n", '"1.740" on line 2 could have'],
  ["%PDF-1.7\n", "The file is a PDF document, which cannot be read. Save the rates"],
])("the file %j is refused", async (content, message) => {
  await expect(read(content)).rejects.toMatchObject({
    kind: "refused",
    message: expect.stringContaining(message),
  });
});

test("an endless file is refused at the limit", async () => {
  const row = Buffer.from(`2026-03-06${",1.25".repeat(500)}\n`);
  async function* endless() {
    yield Buffer.from(`Date${",USD".repeat(500)}\n`);
    for (;;) yield row;
  }
  await expect(readRatesFile(endless())).rejects.toThrow(
    `At line ${LIMITS.rates / 500 + 2}, the file passes the limit`,
  );
});
