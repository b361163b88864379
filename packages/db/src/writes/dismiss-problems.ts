import type { Database } from "../database.ts";
import { type FilterValues, parseFilters } from "../lists/list.ts";
import { quarantineList, recordIsPicked } from "../lists/quarantine.ts";
import { recordAction } from "./record-action.ts";
import { inTransaction } from "./transaction.ts";

/** Dismisses the open problems that the filters pick, or with no note reopens the dismissed ones. Returns how many. */
export async function setDismissed(
  db: Database,
  values: FilterValues,
  note: string | null,
  origin: string,
): Promise<number> {
  const [from, to] = note === null ? (["dismissed", "open"] as const) : (["open", "dismissed"] as const);
  const filters = await parseFilters(db, quarantineList.filters, { ...values, state: from });
  return inTransaction(db, async (tx) => {
    const changed = await tx<{ source_id: number; problems: number; ids: string }[]>`
      with changed as (
        update countonce.quarantine_problems set state = ${to}, note = ${note}
        where state = ${from} and id = any (array(
          select problem.id from countonce.quarantine_records record
          cross join lateral (select * from countonce.quarantine_problems where id = record.problem_id limit 1) problem
          where ${recordIsPicked(tx, filters)}))
        returning source_id, id)
      select source_id, count(*)::int as problems, array_to_string((array_agg(id order by id))[:20], ', ') as ids
      from changed group by source_id`;
    for (const { source_id, problems, ids } of changed) {
      const which = `quarantine problem${problems > 1 ? "s" : ""} ${ids}${problems > 20 ? ` and ${problems - 20} more` : ""}`;
      await recordAction(tx, {
        origin,
        sourceId: source_id,
        description: note === null ? `reopened ${which}` : `dismissed ${which}: ${note}`,
      });
    }
    return changed.reduce((sum, { problems }) => sum + problems, 0);
  });
}
