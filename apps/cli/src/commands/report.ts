import type { Database } from "@countonce/db";
import { readOnlySampleIsLoaded } from "@countonce/db/reads";
import { LISTS } from "@countonce/pipeline/lists";
import {
  flatChunks,
  noticesOf,
  type PeriodRow,
  type Report,
  type ReportName,
  readNamed,
  type SpreadsheetFormat,
  saveReport,
} from "@countonce/pipeline/report";
import { CountonceError, SAMPLE_SHOPS } from "@countonce/pipeline-core";
import { plural } from "@countonce/pipeline-core/display";
import { connected } from "../connect.ts";
import { saveFile } from "../files.ts";
import { noticeDoubts } from "../output/doubts.ts";
import { printRows } from "../output/rows.ts";
import { notice } from "../output/terminal.ts";
import { flagsOf } from "../program/filters.ts";
import type { LookUpOptions } from "./look-up.ts";

async function explainEmpty(
  db: Database,
  name: ReportName,
  { source, from, to, channel, currency, where }: LookUpOptions["filters"],
): Promise<string> {
  if (!source && (await readOnlySampleIsLoaded(db, SAMPLE_SHOPS)))
    return `Only the sample is loaded, and reports leave it out. See it with: countonce ${name} --source ${SAMPLE_SHOPS}`;
  return [source, from, to, channel, currency, where].some(Boolean)
    ? "Nothing matches."
    : LISTS.entries.whenEmpty;
}

function formatOf(file: string): SpreadsheetFormat {
  const format = /(?:^|\.)(xlsx|csv)$/i.exec(file)?.[1]?.toLowerCase();
  if (format) return format as SpreadsheetFormat;
  throw new CountonceError(
    "usage",
    "--save takes xlsx, csv, or the name of a file that ends in one of them.",
  );
}

async function writeReport(
  db: Database,
  name: ReportName,
  filters: LookUpOptions["filters"],
  file: string,
): Promise<Report<PeriodRow>> {
  const { report: read, fileName, pieces } = await saveReport(db, filters, formatOf(file), name);
  const path = file.includes(".") ? file : fileName;
  await saveFile(path, pieces);
  notice(`Saved ${plural(read.rowCount, "row")} as ${path}.`);
  return read;
}

type Options = LookUpOptions & { name: ReportName; save?: string };

export const report = connected(async (db, { name, filters, format, save }: Options) => {
  const read = await (save ? writeReport(db, name, filters, save) : readNamed(db, name, filters));
  if (!save) await printRows(format, read.columns, flatChunks(read));
  if (read.rowCount === 0 && format === "table") notice(await explainEmpty(db, name, filters));
  const seeRates = `countonce rates ${flagsOf({ ...filters, ...(name === "accounts" && { of: name }) })}`;
  for (const { message, leadsToRates } of noticesOf(read))
    notice(leadsToRates ? `${message} See: ${seeRates}` : message);
  // What is open now says nothing about the past.
  if (!filters.as_of) await noticeDoubts(db, read.query, name);
});
