import type { Database } from "@countonce/db";
import { readOnlySampleIsLoaded } from "@countonce/db/reads";
import { LISTS, readAll, type TotalRow } from "@countonce/pipeline/lists";
import { SAMPLE_SHOPS } from "@countonce/pipeline-core";
import { connected } from "../connect.ts";
import { noticeDoubts } from "../output/doubts.ts";
import { printRows } from "../output/rows.ts";
import { renderSums } from "../output/sums.ts";
import { notice, print } from "../output/terminal.ts";
import type { LookUpOptions } from "./look-up.ts";

async function explainEmpty(db: Database, filters: LookUpOptions["filters"]): Promise<string> {
  if (Object.keys(filters).length > 0) return "Nothing matches.";
  return (await readOnlySampleIsLoaded(db, SAMPLE_SHOPS))
    ? `Only the sample is loaded, and totals leave it out. See it with: countonce totals --source ${SAMPLE_SHOPS}`
    : LISTS.totals.whenEmpty;
}

export const totals = connected(async (db, { filters, format }: LookUpOptions) => {
  const chunks = await readAll(db, LISTS.totals, filters);
  // A table ends with its sums, so only its rows are kept.
  const kept: TotalRow[][] = [];
  if (format === "table") for await (const chunk of chunks) kept.push(chunk);
  await printRows(format, LISTS.totals.columns, format === "table" ? kept : chunks);
  const rows = kept.flat();
  if (rows.length > 0) await print(renderSums(rows));
  else if (format === "table") notice(await explainEmpty(db, filters));

  // What is open now says nothing about the past.
  if (!filters.as_of) await noticeDoubts(db, filters);
});
