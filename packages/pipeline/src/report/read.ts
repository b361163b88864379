import type { Database } from "@countonce/db";
import type { FilterValues } from "@countonce/db/lists";
import {
  type Estimates,
  findUncountable,
  type ReportQuery,
  type ReportSum,
  readEstimates,
  readReportSums,
  readUnknownTax,
  type UnknownTax,
} from "@countonce/db/reads";
import { inSnapshot, type Transaction } from "@countonce/db/writes";
import { CountonceError, type ReportSums, shownSums } from "@countonce/pipeline-core";
import { type FlatColumn, reportColumns } from "./flat.ts";
import { parseReportQuery } from "./query.ts";
import { gatherRows, type PeriodRow, type PeriodRows } from "./rows.ts";

export type ReportRow = ReportSums & PeriodRow;

/** The report, or the accounts: rows, and what must be said about them. */
export interface Report<Row = ReportRow> extends PeriodRows<Row> {
  /** Of its rows as the command line and HTTP give them. */
  columns: FlatColumn[];
  /** Why a row's tax is null. */
  unknownTax: UnknownTax[];
  estimates: Estimates[];
}

export type ReportReader<Row> = (
  tx: Transaction,
  query: ReportQuery,
  withNotices?: boolean,
) => Promise<Report<Row>>;

export const readReportIn: ReportReader<ReportRow> = async (tx, query, withNotices = true) => {
  const uncountable = await findUncountable(tx, query);
  if (uncountable)
    throw new CountonceError(
      "usage",
      `Some orders have more than one ${uncountable}, so as of a past moment the orders of several values cannot be counted together. Split the report by ${uncountable}, or pick one value and match its case.`,
    );
  let lacksTax = false;
  const shown = new Set<string>();
  const rows = await gatherRows<ReportSum>(tx, query, (take) =>
    readReportSums(tx, query, (sums) => {
      lacksTax ||= sums.some((sum) => sum.tax_cents === null);
      for (const key of shownSums(sums)) shown.add(key);
      take(sums);
    }),
  );
  return Object.assign(rows, {
    columns: reportColumns(query.per, shown),
    unknownTax: withNotices && lacksTax ? await readUnknownTax(tx, query) : [],
    estimates: withNotices ? await readEstimates(tx, query) : [],
  });
};

/** Several at once, all of the state between two commits. Only the first has what its notices need. */
export function readTogether<Read, const Queries extends readonly ReportQuery[]>(
  db: Database,
  read: (tx: Transaction, query: ReportQuery, withNotices: boolean) => Promise<Read>,
  queries: Queries,
): Promise<{ [Key in keyof Queries]: Read }> {
  return inSnapshot(db, async (tx) => {
    const reports: Read[] = [];
    for (const query of queries) reports.push(await read(tx, query, reports.length === 0));
    return reports as { [Key in keyof Queries]: Read };
  });
}

export async function readReport(db: Database, values: FilterValues): Promise<Report> {
  const [report] = await readTogether(db, readReportIn, [await parseReportQuery(db, values)]);
  return report;
}
