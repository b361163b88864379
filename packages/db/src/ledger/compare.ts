import type { Payload } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import * as t from "../schema/tables.ts";
import { stagingTable } from "../staging/tables.ts";
import { stagedFiles } from "../staging/together.ts";
import { statement } from "../statement.ts";
import { payloadOf } from "./events.ts";
import { ledgerOf } from "./partitions.ts";

export interface AlteredEvent {
  batch_id: string;
  event_id: string;
  line: number;
  day: string;
  payload: Payload;
  /** What its line gives now. All null if the line is no longer an event of its own. */
  new_day: string | null;
  new_payload: Payload | null;
  new_message: string | null;
  /** How many of the batch's events are altered. */
  altered: number;
}

export const compareWithLedger = statement<
  { source: number; batches: string[]; staging: string },
  AlteredEvent
>(
  "Compare files with their events",
  "For each batch, the first few of its ledger events that its file, as it is staged now, does not give with the same id, hash and day.",
  ({ source, batches, staging }) => sql`with accepted as (
  select distinct batch_id, start, own.* from ${stagedFiles(batches)}
  cross join lateral (select id from ${t.runs} where batch_id = file.batch_id and undone_by is null offset 0) run
  cross join lateral (
    select line, run_id as ledger_run_id, line as ledger_line from ${ledgerOf(source)} where run_id = run.id
    union all
    select unnest(lines), ledger_run_id, unnest(ledger_lines) from ${t.runRows} where outcome = 'ignored' and run_id = run.id
    offset 0) own
)
select * from (
  select batch_id, ledger.event_id, accepted.line, ledger.day, ${payloadOf("ledger")} as payload,
    reread.day as new_day, case when reread.kind = 'invalid' then reread.message end as new_message,
    case when reread.kind = 'valid' then ${payloadOf("reread")} end as new_payload,
    count(*) over (partition by batch_id)::int as altered, row_number() over (partition by batch_id order by accepted.line) as place
  from accepted
  cross join lateral (
    select * from ${ledgerOf(source)} where run_id = accepted.ledger_run_id and line = accepted.ledger_line limit 1) ledger
  left join ${stagingTable(staging)} reread on reread.line = start + accepted.line
  where (reread.hash, reread.day) is distinct from (ledger.hash, ledger.day)) altered
where place <= 3 order by line`,
  { joinsByHash: true },
);
