// A year of 200 shops in four currencies: its report in one, and its exports.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import postgres from "postgres";
import { median, withBench } from "./bench.ts";
import { dayOf, fillShops } from "./checks.ts";
import { judge, timeCommand } from "./measure.ts";

/** One shop in four is abroad. */
const ABROAD = ["NZD", "USD", "GBP"];
const currencyOf = (shop: number): string => (shop % 4 === 0 && ABROAD[(shop / 4) % 3]) || "AUD";

const BOOKS = `currency: AUD
track: channel
accounts: { goods: "200", discount: "205", shipping: "210", tax: "820", tip: "825", gift_card: "830", rounding: "860", "tender:card": "610", "tender:*": "615" }`;

/** As the ECB gives them: in euros, and on weekdays only. */
function ratesFile(): string {
  const days = Array.from({ length: 365 }, (_, day) => day).filter((day) => ![3, 4].includes(day % 7));
  const rows = days.map(
    (day) =>
      `${dayOf(day)},${[1.7, 1.9, 1.1, 0.85].map((rate, i) => (rate * (1 + Math.sin(day + i) / 50)).toFixed(4)).join(",")}`,
  );
  return `Date,AUD,${ABROAD.join(",")}\n${rows.join("\n")}\n`;
}

const REPORT_ROUNDS = 5;

await withBench(async ({ folder, createDatabase, admin, machine }) => {
  console.log(`Whole commands; ${machine}`);
  const env = { DATABASE_URL: await createDatabase("bench") };
  const run = (...args: string[]): ReturnType<typeof timeCommand> =>
    timeCommand([...args, "--format", "json"], env);
  await fillShops(folder, env, currencyOf);
  const [rates, books] = [join(folder, "rates.csv"), join(folder, "books.yaml")];
  await Promise.all([writeFile(rates, ratesFile()), writeFile(books, BOOKS)]);
  await run("rates", "load", rates);
  await run("books", "apply", books);
  // Postgres does this by itself within a minute of a large load.
  const sql = postgres(env.DATABASE_URL, { max: 1, onnotice: () => {} });
  await sql`analyze`.finally(() => sql.end());
  await admin("checkpoint");

  for (const split of [[], ["--per", "channel"], ["--by", "day"]]) {
    const [own, inOne]: [number[], number[]] = [[], []];
    const report = ["report", "--from", "2025-01", "--to", "2025-12", ...split];
    for (let round = 0; round < REPORT_ROUNDS; round++) {
      own.push((await run(...report)).seconds);
      inOne.push((await run(...report, "--in", "AUD")).seconds);
    }
    judge(
      `${report.join(" ")} --in AUD`,
      median(inOne) / median(own),
      2,
      `× the ${median(own).toFixed(2)} s without`,
    );
  }

  const exportTo = (month: string): ReturnType<typeof run> =>
    run(
      "journal",
      "export",
      "--to",
      `2025-${month}`,
      "--yes",
      "--as",
      "xero",
      "--save",
      join(folder, `journal-${month}.csv`),
    );
  for (const month of ["01", "06", "11", "12"]) {
    const { seconds, peakMb, stdout } = await exportTo(month);
    const measure = `Export to 2025-${month}, of ${JSON.parse(stdout).length} lines, in ${peakMb.toFixed()} MB`;
    if (month === "01" || month === "12") judge(measure, seconds, 5, "s");
    else console.log(`        ${measure}: ${seconds.toFixed(2)} s`);
  }
  if (JSON.parse((await exportTo("12")).stdout).length > 0)
    throw new Error("A second export of the same days had lines.");
});
