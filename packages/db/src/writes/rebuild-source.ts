import type { Provenance } from "@countonce/pipeline-core";
import type { Database } from "../database.ts";
import type { Source } from "../reads/sources.ts";
import { COUNTED, EVENT_COLUMNS, winnersOf } from "../statements/fragments.ts";
import { lockSource } from "./decision.ts";
import { finishRun } from "./finish-run.ts";
import { recordAction } from "./record-action.ts";
import { inRepair } from "./repair.ts";

export interface Rebuilt {
  source: string;
  facts_mended: number;
  groups_mended: number;
  /** Set if the history no longer added up, so that a run had to record the difference. */
  run_id: number | null;
}

/** Makes a table's rows for the source equal to those computed, touching only those that differ. Gives how many keys did. */
function mend(table: string, keys: string, columns: string, computed: string): string {
  return `
    with computed as materialized (select ${columns} from (${computed}) computed),
    stored as materialized (select ${columns} from countonce.${table} where source_id = $1),
    wrong as materialized (select * from stored except select * from computed),
    missing as materialized (select * from computed except select * from stored),
    deleted as (delete from countonce.${table} where source_id = $1 and (${keys}) in (select ${keys} from wrong) returning 1),
    inserted as (insert into countonce.${table} (${columns}) select * from missing where (select count(*) from deleted) >= 0)
    select count(*)::int as mended from (select ${keys} from wrong union select ${keys} from missing) keys`;
}

const GROUP_KEYS = "day, channel, currency, source_id";
const MEND_FACTS = mend(
  "facts",
  "order_id, source_id",
  `source_id, ${EVENT_COLUMNS}, tied`,
  `select $1::int as source_id, * from (${winnersOf("(select * from countonce.ledger where source_id = $1)")}) winners`,
);
const MEND_GROUPS = mend(
  "groups",
  GROUP_KEYS,
  `${GROUP_KEYS}, orders, amount_cents`,
  `select ${GROUP_KEYS}, count(*)::int as orders, sum(amount_cents) as amount_cents
   from countonce.facts where source_id = $1 and status in ${COUNTED} group by ${GROUP_KEYS}`,
);
const HISTORY_GAPS = `
  select ${GROUP_KEYS}, sum(was_orders) as orders_before, sum(orders) as orders_after,
    sum(was_cents) as amount_cents_before, sum(amount_cents) as amount_cents_after
  from (
    select ${GROUP_KEYS}, 0 as was_orders, 0 as was_cents, orders, amount_cents from countonce.groups where source_id = $1
    union all
    select ${GROUP_KEYS}, orders_after - orders_before, amount_cents_after - amount_cents_before, 0, 0
    from countonce.group_changes where source_id = $1) sides
  group by ${GROUP_KEYS} having (sum(was_orders), sum(was_cents)) <> (sum(orders), sum(amount_cents))`;

/** Restores a source's facts and groups from its ledger, in one transaction. */
export function rebuildSource(
  db: Database,
  source: Source,
  origin: string,
  provenance: Provenance,
): Promise<Rebuilt> {
  return inRepair(db, false, async (repair) => {
    const { tx } = repair;
    await lockSource(tx, source.id);
    const mended = async (statement: string): Promise<number> =>
      (await tx.unsafe<{ mended: number }[]>(statement, [source.id]))[0]?.mended ?? 0;
    const result = {
      source: source.name,
      facts_mended: await mended(MEND_FACTS),
      groups_mended: await mended(MEND_GROUPS),
    };
    await recordAction(tx, {
      origin,
      sourceId: source.id,
      description: `rebuilt: mended ${result.facts_mended} facts and ${result.groups_mended} groups`,
    });
    if ((await tx.unsafe(`${HISTORY_GAPS} limit 1`, [source.id])).count === 0)
      return { ...result, run_id: null };

    const run = await repair.openRun({
      batch_id: null,
      source_id: source.id,
      file_name: "rebuild",
      origin,
      provenance,
      replay: true,
    });
    const { count } = await tx.unsafe(
      `insert into countonce.group_changes (run_id, ${GROUP_KEYS}, orders_before, orders_after, amount_cents_before, amount_cents_after)
       select $2, * from (${HISTORY_GAPS}) gaps`,
      [source.id, run.runId],
    );
    await finishRun(tx, run, {
      status: "rebuilt",
      groups_changed: count,
      commit_number: await repair.commitNumber(),
    });
    return { ...result, run_id: run.runId };
  });
}
