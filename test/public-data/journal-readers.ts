// Real hledger, Ledger and Beancount read our journals. Each reader throws if its program finds a fault.

import { join } from "node:path";
import { findProgram } from "@countonce/local-stack";
import { execa } from "execa";
import Papa from "papaparse";
import { expect } from "vitest";
import { folderWith } from "../support/cli.ts";

let installed: Promise<string> | undefined;

/** Call it early in a test, so that the programs are installed while the test does other work. */
export function installJournalReaders() {
  installed ??= findProgram(["journal-readers"], console.error);
  // A failure is reported by the first reader that awaits it.
  installed.catch(() => {});
  return installed;
}

async function run(program: string, args: string[]) {
  await installJournalReaders();
  const { stdout, stderr } = await execa(program, args, { env: { LC_ALL: "C.UTF-8" }, stdin: "ignore" });
  expect(stderr, program).toBe("");
  return stdout;
}

/** Exact, so that a program that shows a rounded amount fails. */
function minorUnits(amount: string, digits: number) {
  const [whole, fraction = ""] = amount.trim().split(".");
  expect(fraction, amount).toHaveLength(digits);
  return Number(whole + fraction);
}

export interface Posting {
  day: string;
  account: string;
  track: string;
  cents: number;
}

type Reader = (file: string, tag?: string, digits?: number) => Promise<Posting[]>;

const hledger: Reader = async (file, tag = "channel", digits = 2) =>
  JSON.parse(await run("hledger", ["-f", file, "print", "--real", "-O", "json"])).flatMap((entry) =>
    entry.tpostings.map(({ pdate, paccount, ptags, ptype, pamount: [{ aquantity }] }) => {
      expect([ptype, aquantity.decimalPlaces]).toEqual(["RegularPosting", digits]);
      const track = Object.fromEntries(ptags)[tag] ?? "";
      return { day: pdate ?? entry.tdate, account: paccount, track, cents: aquantity.decimalMantissa };
    }),
  );

const ledger: Reader = async (file, tag = "channel", digits = 2) => {
  const format = `%(format_date(date, "%Y-%m-%d"))\t%(account)\t%(tag("${tag}"))\t%(amount)\n`;
  const rows = await run("ledger", ["--args-only", "-f", file, "register", "--real", "--format", format]);
  return rows.split("\n").map((row) => {
    const [day, account, track, amount] = row.split("\t");
    return { day, account, track, cents: minorUnits(amount.split(" ")[0], digits) };
  });
};

const fromPython = (quoted: string) =>
  quoted
    .slice(1, -1)
    .replace(/\\(?:x(..)|u(....)|(.))/g, (_, byte, unit, other) =>
      other
        ? ({ n: "\n", r: "\r", t: "\t" }[other] ?? other)
        : String.fromCharCode(Number.parseInt(byte ?? unit, 16)),
    );

const beancount: Reader = async (file, tag = "channel", digits = 2) => {
  // bean-query pads its cells with spaces, so the track is read as a quoted Python string, in which spaces show.
  const query = `select date, account, str(meta('${tag}')), number`;
  // Both refuse a faulty file, each in its own words, so bean-check goes first.
  expect(await run("bean-check", [file])).toBe("");
  const csv = await run("bean-query", ["-f", "csv", file, query]);
  const rows = Papa.parse<string[]>(csv.trim()).data.slice(1);
  return rows.map(([day, account, track, amount]) => ({
    day,
    account: account.trim(),
    track: track.trim() === "None" ? "" : fromPython(track.trim()),
    cents: minorUnits(amount, digits),
  }));
};

export const READERS = [
  { program: "hledger", format: "ledger", read: hledger },
  { program: "ledger", format: "ledger", read: ledger },
  { program: "bean-check", format: "beancount", read: beancount },
] as const;

/** The paths of some exports' files: each alone, and the two files that have them all, joined and included. */
export function filesOf(format: "ledger" | "beancount", texts: string[]) {
  const ending = format === "ledger" ? "journal" : format;
  const names = texts.map((_, i) => `${i + 1}.${ending}`);
  const folder = folderWith({
    ...Object.fromEntries(names.map((name, i) => [name, texts[i]])),
    [`joined.${ending}`]: texts.join(""),
    [`included.${ending}`]: names
      .map((name) => `include ${format === "ledger" ? name : `"${name}"`}\n`)
      .join(""),
  });
  return {
    alone: names.map((name) => join(folder, name)),
    together: ["joined", "included"].map((name) => join(folder, `${name}.${ending}`)),
  };
}
