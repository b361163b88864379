import type { Database } from "../database.ts";
import { recordAction } from "./record-action.ts";
import { inTransaction } from "./transaction.ts";

export interface Pruning {
  files: number;
  /** As stored, compressed. */
  bytes: number;
  /** Old enough, but kept: fixing an open quarantine problem reads its file. */
  kept_for_quarantine: number;
  sources: { source: string; batches: number; never_loaded: number; rules_out_reload: boolean }[];
}

/** Drops the bytes of files that have not been delivered or run for this long. The ledger is never pruned. */
export function pruneFiles(
  db: Database,
  olderThanMs: number,
  origin: string,
  isPreview: boolean,
): Promise<Pruning> {
  return inTransaction(db, async (tx) => {
    const cutoff = tx`now() - ${olderThanMs} * interval '1 ms'`;
    const old = await tx<{ id: number; needed: boolean }[]>`
      select id, id in (
        select file_id from countonce.batches
        where id in (select batch_id from countonce.quarantine_problems where state = 'open')) as needed
      from countonce.files
      where pruned_at is null and stored_at < ${cutoff} and id not in (
        select file_id from countonce.batches join countonce.runs on batch_id = batches.id
        where status = 'running' or started_at >= ${cutoff})
      ${isPreview ? tx`` : tx`for no key update`}`;
    const ids = old.filter((file) => !file.needed).map((file) => file.id);
    const sources = await tx<Pruning["sources"]>`
      select name as source, count(*)::int as batches, count(*) filter (where not committed)::int as never_loaded,
        bool_or(stands) as rules_out_reload
      from countonce.batches join countonce.sources on sources.id = source_id
      cross join lateral (
        select count(*) > 0 as committed, count(*) > count(undone_by) as stands
        from countonce.runs where batch_id = batches.id and status = 'committed') runs
      where file_id = any (${ids}::int[]) group by name order by name`;
    const [size] = await tx<{ bytes: number }[]>`
      select coalesce(sum(octet_length(packed)), 0)::float8 as bytes from countonce.file_chunks where file_id = any (${ids}::int[])`;
    if (!isPreview && ids.length > 0) {
      await tx`delete from countonce.file_chunks where file_id = any (${ids}::int[])`;
      await tx`update countonce.files set pruned_at = now() where id = any (${ids}::int[])`;
      await recordAction(tx, { origin, sourceId: null, description: `pruned ${ids.length} files` });
    }
    return {
      files: ids.length,
      bytes: size?.bytes ?? 0,
      kept_for_quarantine: old.length - ids.length,
      sources: [...sources],
    };
  });
}
