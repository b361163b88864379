// The command line, HTTP and saved files treat the report and the accounts alike, and pick one by its name.

import type { Database } from "@countonce/db";
import type { FilterValues } from "@countonce/db/lists";
import { readAccountsIn } from "./accounts.ts";
import { parseReportQuery } from "./query.ts";
import { type Report, type ReportReader, readReportIn, readTogether } from "./read.ts";
import type { PeriodRow } from "./rows.ts";

export type ReportName = "report" | "accounts";
export const READERS: Record<ReportName, ReportReader<PeriodRow>> = {
  report: readReportIn,
  accounts: readAccountsIn,
};

export async function readNamed(
  db: Database,
  name: ReportName,
  values: FilterValues,
): Promise<Report<PeriodRow>> {
  const [report] = await readTogether(db, READERS[name], [await parseReportQuery(db, values)]);
  return report;
}
