// One workbook of a month, for an auditor. All of it is read in one snapshot, so that its sheets agree.

import { type Database, readSpooledFile, Spool, spoolFile } from "@countonce/db";
import { type Month, type ReportQuery, readSources, readSourcesInAccounts } from "@countonce/db/reads";
import { inSnapshot, recordAction, skipCompiling, type Transaction } from "@countonce/db/writes";
import {
  type Actor,
  CountonceError,
  ofWhom,
  periodAround,
  quote,
  requireRight,
  SAMPLE_SOURCE,
  sourceIfSample,
} from "@countonce/pipeline-core";
import { readAccountsIn } from "../report/accounts.ts";
import { noticesOf } from "../report/notices.ts";
import { parseReportQuery } from "../report/query.ts";
import { type Report, readReportIn } from "../report/read.ts";
import { sheetOfReport } from "../report/spreadsheet.ts";
import { writeXlsx } from "../report/xlsx.ts";
import { type DescribedSheet, listSheets } from "./workbook-lists.ts";
import { readSummary } from "./workbook-summary.ts";

export interface Workbook {
  /** Such as `month-end-2026-03.xlsx`. */
  fileName: string;
  isClosed: boolean;
  pieces: AsyncGenerator<Uint8Array>;
}

async function figureSheets(tx: Transaction, query: ReportQuery, month: Month): Promise<DescribedSheet[]> {
  const report = await readReportIn(tx, { ...query, per: ["source", "channel"] });
  const whole = await readReportIn(tx, { ...query, by: null }, false);
  const accounts = await readAccountsIn(tx, { ...query, sources: month.inAccounts });
  const notes = (of: Report<unknown>): string[] => noticesOf(of).map(({ message }) => message);
  return [
    {
      ...sheetOfReport("Report", report, whole.rows, notes(report)),
      about: "Sales, refunds and tax, by source and channel. Net is sales, less refunds, plus adjustments.",
    },
    {
      ...sheetOfReport("Accounts", accounts, [], notes(accounts)),
      about: "What each account moved, and its balance. A debit is above zero, so sales are below it.",
    },
  ];
}

/** It names people, as the audit trail does, and quotes what is wrong with rows. It is spooled, so no snapshot waits on its reader. */
export async function makeWorkbook(
  db: Database,
  period: string,
  { actor, ofSample = false }: { actor: Actor; ofSample?: boolean | undefined },
): Promise<Workbook> {
  requireRight(actor, "see_audit");
  requireRight(actor, "see_rows");
  if (!/^[1-8]\d{3}-(?:0[1-9]|1[0-2])$/.test(period))
    throw new CountonceError("usage", `${quote(period)} is not a month such as 2026-03.`);
  const days = periodAround(`${period}-01`, "month");
  const query = await parseReportQuery(db, { ...days, source: sourceIfSample(ofSample) });
  const spool = new Spool();
  try {
    const { file, isClosed } = await inSnapshot(db, async (tx) => {
      await skipCompiling(tx);
      const sources = (await readSources(tx)).filter(
        ({ name, is_sample }) => is_sample === ofSample && name !== SAMPLE_SOURCE,
      );
      const inAccounts = await readSourcesInAccounts(tx, ofSample);
      const month = { ...days, ofSample, inAccounts, sources: sources.map(({ id }) => id) };
      const sheets = [...(await figureSheets(tx, query, month)), ...listSheets(tx, month)];
      const { sheet, isClosed } = await readSummary(db, tx, { month, sources, actor }, sheets);
      return { file: await spoolFile(spool, writeXlsx([sheet, ...sheets])), isClosed };
    });
    const description = `downloaded the workbook of ${period}${ofWhom(ofSample)} (SHA-256 ${file.sha256})`;
    await recordAction(db, { actor, description });
    async function* pieces(): AsyncGenerator<Uint8Array> {
      try {
        yield* readSpooledFile(file);
      } finally {
        await spool.close();
      }
    }
    return { fileName: `month-end-${ofSample ? "sample-" : ""}${period}.xlsx`, isClosed, pieces: pieces() };
  } catch (error) {
    await spool.close();
    throw error;
  }
}
