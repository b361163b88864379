import type { Database } from "@countonce/db";
import {
  LOAD_COLUMNS,
  loadRates,
  PAIR_COLUMNS,
  RATE_COLUMNS,
  readRatesOf,
  readStoredRates,
} from "@countonce/pipeline/rates";
import { CountonceError, isRefusal } from "@countonce/pipeline-core";
import { describeRatesLoad, plural } from "@countonce/pipeline-core/display";
import { ACTOR } from "../actor.ts";
import { connected } from "../connect.ts";
import { bytesOf, describeFile } from "../files.ts";
import { printResult } from "../output/result.ts";
import { printRows } from "../output/rows.ts";
import { renderTable } from "../output/table.ts";
import { type Format, notice, print } from "../output/terminal.ts";
import type { LookUpOptions } from "./look-up.ts";

const LOADS_SHOWN = 10;

export const load = connected(async (db, path: string, format: Format) => {
  try {
    const { fileName } = await describeFile(path);
    const summary = await loadRates(db, { actor: ACTOR, fileName, bytes: bytesOf(path) });
    await printResult(format, summary, `${describeRatesLoad(summary).join("\n")}\n`);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw new CountonceError(error.code, `${path} was refused, and no rate was loaded. ${error.message}`);
  }
});

/** As CSV, it gives only the pairs. */
async function listStored(db: Database, format: Format): Promise<void> {
  const { pairs, loads } = await readStoredRates(db);
  if (format === "json") return void (await printResult(format, { pairs, loads }, ""));
  await printRows(format, PAIR_COLUMNS, [pairs]);
  if (format === "csv") return;
  if (loads.length === 0) return notice("No rates are stored. Load some with: countonce rates load FILE");
  await print(`\n${renderTable(LOAD_COLUMNS, loads.slice(0, LOADS_SHOWN))}`);
  if (loads.length > LOADS_SHOWN)
    notice(
      `These are the last ${LOADS_SHOWN} of ${plural(loads.length, "load")}. Use --format json for all.`,
    );
}

export const list = connected(async (db, { filters, format }: LookUpOptions) => {
  if (Object.keys(filters).length === 0) return listStored(db, format);
  if (!filters.in)
    throw new CountonceError(
      "usage",
      "The filters pick the rates behind a report, so add its currency, as --in AUD.",
    );
  const rows = await readRatesOf(db, filters);
  const shown = format === "table" ? rows.map((row) => ({ ...row, rate: row.rate ?? "missing" })) : rows;
  await printRows(format, RATE_COLUMNS, [shown]);
  if (rows.length === 0 && format === "table")
    notice("Nothing there is in another currency, so it needs no rate.");
});
