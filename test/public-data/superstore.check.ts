import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { folderWith, jsonOf } from "../support/cli.ts";
import { cliInProcess } from "../support/cli-in-process.ts";
import { migratedDatabase } from "../support/database.ts";
import { type SheetValue, workbookOf } from "../support/workbook.ts";
import { expectedTotals, publicData } from "./data.ts";

/** This file quotes its text, and leaves its numbers and dates bare. */
function sheetRow(line: string): SheetValue[] {
  return [...line.matchAll(/(?:^|,)(?:"((?:[^"]|"")*)"|([^,]*))/g)].map(([, text, bare = ""]) => {
    if (text !== undefined) return text.replaceAll('""', '"');
    if (bare === "") return null;
    return /^\d{4}-/.test(bare) ? new Date(bare) : Number(bare);
  });
}

const csv = readFileSync(publicData("superstore", "superstore.csv"), "utf8");
const [header = "", ...lines] = csv.trimEnd().split(/\r?\n/);
const ranks = fc.sample(fc.noBias(fc.nat()), { seed: 1, numRuns: lines.length });
const shuffled = lines
  .map((line, at) => ({ line, rank: ranks[at] ?? 0 }))
  .sort((a, b) => a.rank - b.rank)
  .map(({ line }) => line);
const FILES = {
  "as-is.csv": csv,
  "shuffled.csv": [header, ...shuffled].join("\n"),
  "workbook.xlsx": await workbookOf([header, ...lines].map(sheetRow)),
};

// Tableau's Sample Superstore. Rounding each line, not each order, would be six cents out.
// An event is ignored only if its payload is the same, so each form gives the same totals.
test("one form gives the totals, and the others are then ignored", async () => {
  const cli = cliInProcess((await migratedDatabase()).url);
  const folder = folderWith(FILES);
  await jsonOf(cli, "source", "apply", publicData("superstore", "source.yaml"));
  const ingest = (name: string) => jsonOf(cli, "ingest", join(folder, name), "--source", "superstore");

  const [first, ...others] = Object.keys(FILES);
  expect(await ingest(first)).toMatchObject({ input_rows: 9994, quarantined: 0, new: 5009 });
  expect(await jsonOf(cli, "totals")).toEqual(expectedTotals("superstore"));
  for (const name of others) {
    expect(await ingest(name), name).toMatchObject({ status: "committed", new: 0, ignored: 5009 });
  }
  expect(await jsonOf(cli, "totals")).toEqual(expectedTotals("superstore"));
});
