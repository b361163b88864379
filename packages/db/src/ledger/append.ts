import { sql } from "drizzle-orm";
import { literal } from "../query.ts";
import { LINES_PER_PAGE } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";
import { lineInFile, runOfLine } from "../staging/together.ts";
import { judgedOf, stagedWithOutcome } from "../staging/work-tables.ts";
import { type Load, statement } from "../statement.ts";
import { EVENT_COLUMNS } from "./events.ts";
import { ledgerOf } from "./partitions.ts";

export const appendToLedger = statement<Load>(
  "Append to the ledger",
  "Adds the new events. There is no ON CONFLICT: a reused id that got this far would roll the run back.",
  (load) => sql`insert into ${ledgerOf(load.source)} (source_id, run_id, line, hash, details,
  ${EVENT_COLUMNS})
select ${literal(load.source)}, ${runOfLine(load, sql`line`)}, ${lineInFile(load, sql`line`)}, hash, details,
  ${EVENT_COLUMNS}
from ${stagedWithOutcome(load, sql`'new'`)} staged`,
);

export const recordOtherLines = statement<Load>(
  "Record the other lines",
  "Notes which ledger event each ignored, duplicate or merged line belongs to, and which lines were filtered.",
  (load) => sql`with kept as not materialized (
  select outcome, line, merged_lines, duplicate_lines,
    case when outcome <> 'filtered' then coalesce(ledger_run_id, ${runOfLine(load, sql`line`)}) end as ledger_run_id,
    case when outcome <> 'filtered' then coalesce(ledger_line, ${lineInFile(load, sql`first_line`)}) end as ledger_line
  from ${judgedOf(load)}
  where outcome in ('ignored', 'duplicate', 'filtered') or (outcome = 'new' and row_count > 1)
)
insert into ${t.runRows} (run_id, outcome, page, ledger_run_id, lines, ledger_lines)
select ${runOfLine(load, sql`line`)}, outcome, ${lineInFile(load, sql`line`)} / ${literal(LINES_PER_PAGE)}, ledger_run_id,
  array_agg(${lineInFile(load, sql`line`)}), array_agg(ledger_line)
from (
  select case outcome when 'duplicate' then 'duplicates' else outcome end as outcome, line, ledger_run_id, ledger_line
  from kept where outcome <> 'new'
  union all
  select case outcome when 'filtered' then outcome else 'merged_lines' end, unnest(merged_lines), ledger_run_id, ledger_line
  from kept where merged_lines is not null
  union all
  select 'duplicates', unnest(duplicate_lines), ledger_run_id, ledger_line
  from kept where duplicate_lines is not null
) lines
group by 1, 2, 3, 4`,
);
