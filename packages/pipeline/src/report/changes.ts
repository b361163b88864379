import { type DimensionState, type ReportQuery, readReportSums } from "@countonce/db/reads";
import type { Transaction } from "@countonce/db/writes";
import { periodName } from "@countonce/pipeline-core";
import type { DimensionChange, MonthSums } from "@countonce/pipeline-core/display";

export const BY_MONTH: ReportQuery = { by: "month", yearStarts: 1, per: [], where: {} };

/** One source's report by month, now or as of a commit number. */
export async function readMonths(tx: Transaction, source: string, asOf?: number): Promise<MonthSums[]> {
  const months: MonthSums[] = [];
  await readReportSums(tx, { ...BY_MONTH, source, asOf }, (sums) => {
    months.push(...sums.map((sum) => ({ ...sum, period: periodName(sum.start ?? "", "month") })));
  });
  return months;
}

/** The dimensions whose figures differ, by name. */
export function compareDimensions(before: DimensionState[], after: DimensionState[]): DimensionChange[] {
  return [...new Set([...before, ...after].map(({ name }) => name))].sort().flatMap((name) => {
    const [was, is] = [before, after].map((states) => states.find((state) => state.name === name));
    return was?.digest === is?.digest
      ? []
      : [{ name, values_before: was?.values ?? 0, values_after: is?.values ?? 0 }];
  });
}
