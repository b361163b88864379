import { sql } from "drizzle-orm";
import type { Queryable } from "../database.ts";
import { isMadeGood, listingRunOf } from "../ledger/unloaded.ts";
import { needsAttention } from "../lists/runs.ts";
import { queryFirst } from "../query.ts";
import { IS_STOPPED } from "../schema/runs.ts";
import * as t from "../schema/tables.ts";

/** What has become of a run that was rejected, refused or failed. */
export interface StoppedRun {
  state: "needs_attention" | "dismissed" | "made_good";
  dismissal: { at: string; actor: string; note: string } | null;
  /** The run that listed its file's events. Null if its orders are not known. */
  listed_by: number | null;
}

/** Undefined for any other run. */
export async function readStoppedRun(db: Queryable, runId: number): Promise<StoppedRun | undefined> {
  return queryFirst(
    db,
    sql`
    select case
        when ${needsAttention()} then 'needs_attention'
        when ${isMadeGood(sql`runs.batch_id`)} then 'made_good'
        else 'dismissed' end as state,
      (select json_build_object('at', at, 'actor', actor, 'note', note) from ${t.dismissedRuns} where run_id = runs.id) as dismissal,
      ${listingRunOf(sql`runs.batch_id`)} as listed_by
    from ${t.runs} where id = ${runId} and ${IS_STOPPED}`,
  );
}
