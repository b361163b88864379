// Small files can share a staging table. Line 7 of the third is then staged as line 2 × 65,536 + 7. A statement that
// stores a line, a run or a batch gets it from these functions, which for a single file give the plain value.

import { type SQL, sql } from "drizzle-orm";
import { intArray, literal, textArray } from "../query.ts";
import * as t from "../schema/tables.ts";
import type { Change, Load } from "../statement.ts";
import { stagingTable } from "./tables.ts";

/** A gathered file has at most 20,000. */
export const LINES_PER_FILE = 2 ** 16;

type Adding = Pick<Change, "run" | "together">;
type Staged = Pick<Load, "batch" | "together">;

/** Counts from 0. */
export const fileOfLine = (line: SQL): SQL => sql`${line} / ${literal(LINES_PER_FILE)}`;

export function lineInFile({ together }: Staged, line: SQL): SQL {
  return together ? sql`${line} % ${literal(LINES_PER_FILE)}` : line;
}

export function runOfLine({ run, together }: Adding, line: SQL): SQL {
  return together ? sql`(${intArray(together.runs)})[${fileOfLine(line)} + 1]::int` : literal(run);
}

export function batchOfLine({ batch, together }: Staged, line: SQL): SQL {
  return together ? sql`(${textArray(together.batches)})[${fileOfLine(line)} + 1]` : sql`${batch}`;
}

/** A row for each of these batches, in whose file line 7 is staged as `start + 7`. */
export function stagedFiles(batches: string[]): SQL {
  return sql`(select batch_id, (position::int - 1) * ${literal(LINES_PER_FILE)} as start
    from unnest(${textArray(batches)}) with ordinality given (batch_id, position)) file`;
}

/** The quarantine records of the staged lines, each with its `line` as it is staged. */
export function stagedRecords({ batch, together }: Staged): SQL {
  if (!together) return sql`${t.records} where batch_id = ${batch}`;
  return sql`(select start + line as line, problem_id, is_attempt from ${stagedFiles(together.batches)}
    cross join lateral (select * from ${t.records} where batch_id = file.batch_id offset 0) record
    where start + line in (select line from ${stagingTable(together.staging)})) record`;
}

function addedIds(staging: string): SQL {
  return sql`select event_id from ${stagingTable(staging)} where line not in (select line from judged where outcome <> 'new')`;
}

/** Whether the change has added the ledger's row `event`. Of several files, their runs may have added others before. */
export function isAdded({ run, together }: Adding, event: string): SQL {
  return together
    ? sql`${sql.raw(event)}.event_id = any (array(${addedIds(together.staging)}))`
    : sql`${sql.raw(event)}.run_id = ${literal(run)}`;
}

/** The opposite, in a form that Postgres can hash. */
export function isEarlier({ run, together }: Adding, event: string): SQL {
  return together
    ? sql`${sql.raw(event)}.event_id not in (${addedIds(together.staging)})`
    : sql`${sql.raw(event)}.run_id <> ${literal(run)}`;
}
