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

/**
 * The amounts are the same whatever the periods and splits, and are far quicker to read without them. But amounts that
 * cancel out between rows leave no trace there, so if one of the `currencies` is not explained it reads the rows themselves.
 */
async function explainUnknownTax(
  tx: Transaction,
  query: ReportQuery,
  currencies: number,
): Promise<UnknownTax[]> {
  const overall = await readUnknownTax(tx, { ...query, by: null, per: [] });
  return overall.length < currencies ? readUnknownTax(tx, query) : overall;
}

export const readReportIn: ReportReader<ReportRow> = async (tx, query, withNotices = true) => {
  const uncountable = await findUncountable(tx, query);
  if (uncountable)
    throw new CountonceError(
      "usage",
      `Some orders have more than one ${uncountable}, so as of a past moment the orders of several values cannot be counted together. Split the report by ${uncountable}, or pick one value and match its case.`,
    );
  const lackingTax = new Set<string>();
  const shown = new Set<string>();
  const rows = await gatherRows<ReportSum>(tx, query, (take) =>
    readReportSums(tx, query, (sums) => {
      for (const { tax_cents, currency } of sums) if (tax_cents === null) lackingTax.add(currency);
      for (const key of shownSums(sums)) shown.add(key);
      take(sums);
    }),
  );
  return Object.assign(rows, {
    columns: reportColumns(query.per, shown),
    unknownTax: withNotices && lackingTax.size > 0 ? await explainUnknownTax(tx, query, lackingTax.size) : [],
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
