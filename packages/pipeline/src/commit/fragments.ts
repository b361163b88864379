import { addRunNotes, type RunScope, type Transaction, withdrawFragments } from "@countonce/db/writes";
import { columnKey, quote, type ReadingSettings } from "@countonce/pipeline-core";

const ORDERS_NAMED = 5;

/**
 * The column that tells an order's lines apart, or "" if there is none. Null where no fragment of an order can replace the
 * whole: the lines are not summed, or an order has one event id, so that a fragment is a conflict.
 */
export function lineKeyOf({ fields, snapshot, lines, line_id = "" }: ReadingSettings): string | null {
  const hasRevisions = !fields || snapshot || fields.event_id || fields.updated_at || fields.version;
  return lines === "sum" && hasRevisions ? columnKey(line_id) : null;
}

/** Moves to quarantine each fragment whose order this run has brought the rest of. Returns how many, and has the run say so. */
export async function replaceFragments(tx: Transaction, scope: RunScope, lineKey: string): Promise<number> {
  const fragments = await withdrawFragments(tx, { ...scope, lineKey });
  await addRunNotes(
    tx,
    scope.run,
    fragments.slice(0, ORDERS_NAMED).map(({ order_id, run_id }) => ({
      kind: "part_withdrawn",
      message: `Run ${run_id} had only a part of order ${quote(order_id)}. That part no longer counts, and is in quarantine.`,
    })),
  );
  return fragments.length;
}
