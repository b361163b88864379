import { type Counts, HOLDS, type Reason } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { stagingTable } from "../staging/tables.ts";
import { fileOfLine } from "../staging/together.ts";
import { IS_QUARANTINED } from "../staging/work-tables.ts";
import { type Load, statement } from "../statement.ts";
import { contentOf, revisionOf } from "./events.ts";
import { factsOf, ledgerOf } from "./partitions.ts";

export interface FileOutcomes extends Omit<Counts, "input_rows" | "merged_lines" | "withdrawn"> {
  file: number;
  /** One for each quarantined line. */
  reasons: Reason[];
}

export const countOutcomesByFile = statement<Load, FileOutcomes>(
  "Count each file's outcomes",
  "For files that are loaded together, in which every row is one line. These go into the summary of each file's run.",
  ({ source, staging }) => sql`select ${fileOfLine(sql`line`)} as file,
  count(*) filter (where outcome = 'filtered')::int as filtered,
  count(*) filter (where ${IS_QUARANTINED})::int as quarantined,
  count(*) filter (where outcome = 'duplicate')::int as duplicates,
  count(*) filter (where outcome in ('new', 'ignored'))::int as accepted,
  count(*) filter (where outcome = 'new')::int as "new",
  count(*) filter (where outcome = 'ignored')::int as ignored,
  count(distinct event_id) filter (where outcome = 'conflict')::int as conflicts,
  count(distinct order_id) filter (where case
    when outcome in ('new', 'ignored') and (select tied from ${factsOf(source)} where order_id = judged.order_id) then exists (
      select from ${ledgerOf(source)} other where order_id = judged.order_id and ${revisionOf("other")} = ${revisionOf("judged")}
        and ${contentOf("other")} is distinct from ${contentOf("judged")} offset 0) end)::int as tied_revisions,
  coalesce(json_agg(case outcome when 'conflict' then ${HOLDS.conflict.reason} else reason end) filter (where ${IS_QUARANTINED}), '[]') as reasons
from (select staged.*, coalesce(outcome, 'new') as outcome from ${stagingTable(staging)} staged left join judged using (line)) judged
group by 1`,
  { joinsByHash: true },
);
