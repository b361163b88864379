import type { Database } from "@countonce/db";
import { LISTS, readAll, readPage, type TotalRow } from "@countonce/pipeline/lists";
import { SAMPLE_SOURCE } from "@countonce/pipeline-core";
import { connected } from "../connect.ts";
import { noticeDoubts } from "../output/doubts.ts";
import { printRows } from "../output/rows.ts";
import { renderSums } from "../output/sums.ts";
import { notice, print } from "../output/terminal.ts";
import type { LookUpOptions } from "./look-up.ts";

async function explainEmpty(db: Database, filters: LookUpOptions["filters"]): Promise<string> {
  if (Object.keys(filters).length > 0) return "Nothing matches.";
  const sample = await readPage(db, LISTS.totals, { source: SAMPLE_SOURCE }, { limit: 1 });
  return sample.rows.length > 0
    ? `Only the sample is loaded, and totals leave it out. See it with: countonce totals --source ${SAMPLE_SOURCE}`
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
