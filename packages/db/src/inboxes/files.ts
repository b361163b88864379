import type { RunError } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Database } from "../database.ts";
import { query, queryValue, type RowOf } from "../query.ts";
import * as t from "../schema/tables.ts";
import type { Source } from "../sources/sources.ts";
import { inTransaction } from "../transaction.ts";

/** So that an archive of old objects does not make every sweep long. */
const MOST_REQUEUED = 1000;

export type InboxFile = RowOf<typeof t.inboxFiles, "location" | "signature" | "size" | "modified_at">;

export interface WaitingFile extends InboxFile {
  /** How often loading it has failed in an outage. */
  failures: number;
}

/** What a loaded file is known by once an erasure has found a value in its name. */
export function hiddenLocation(location: SQL): SQL {
  return sql`'erased:' || encode(sha256(convert_to(${location} || (select erasure_key from ${t.installation}), 'UTF8')), 'hex')`;
}

/** Notes one page of a listing. A loaded file that is unchanged is not written to at all. */
export async function noteListed(
  db: Database,
  source: Source,
  sweep: number,
  files: readonly InboxFile[],
): Promise<void> {
  const isLoadedAs = (location: SQL): SQL => sql`exists (
      select from ${t.inboxFiles}
      where source_id = ${source.id} and location = ${location} and signature = listed.signature and state = 'loaded'
      offset 0)`;
  await query(
    db,
    sql`
    insert into ${t.inboxFiles} as known (source_id, listed_in_sweep, location, signature, size, modified_at)
    select ${source.id}, ${sweep}, listed.*
    from json_to_recordset(${JSON.stringify(files)}::json) as listed (location text, signature text, size bigint, modified_at timestamptz)
    where not (${isLoadedAs(sql`listed.location`)} or ${isLoadedAs(hiddenLocation(sql`listed.location`))})
    on conflict (source_id, location) do update set
      listed_in_sweep = excluded.listed_in_sweep, signature = excluded.signature, size = excluded.size,
      modified_at = excluded.modified_at,
      noticed_at = case when known.signature = excluded.signature then known.noticed_at else now() end,
      failures = case when known.signature = excluded.signature then known.failures else 0 end,
      state = case when (known.signature, known.source_version) = (excluded.signature, ${source.version}::int)
        then known.state else 'waiting' end`,
  );
}

/** Call after a whole listing: a file that has gone needs no more attention. */
export async function forgetUnlisted(db: Database, sourceId: number, sweep: number): Promise<void> {
  await query(
    db,
    sql`delete from ${t.inboxFiles} where source_id = ${sourceId} and state <> 'loaded' and listed_in_sweep < ${sweep}`,
  );
}

/**
 * Has a sweep try again the files that never became a run, longest untried first. What kept them out, such as
 * a bucket's policy or cold storage, can be mended without any change to the file.
 */
export async function requeueUnread(db: Database, sourceId: number): Promise<void> {
  await query(
    db,
    sql`
    update ${t.inboxFiles} set state = 'waiting'
    where source_id = ${sourceId} and location in (
      select location from ${t.inboxFiles}
      where source_id = ${sourceId} and state = 'stuck' and run_id is null
      order by tried_in_sweep limit ${MOST_REQUEUED})`,
  );
}

export interface Settling {
  /** How long a file must be unchanged. */
  ms: number;
  trustsFileTimes: boolean;
}

/**
 * A file has settled once it has been known unchanged for long enough, which holds whatever its clock says.
 * Where its own time is trusted, it has also if it was old enough when listed.
 */
function settlesAt({ ms, trustsFileTimes }: Settling): SQL {
  return sql`least(noticed_at, case when ${trustsFileTimes} then modified_at end) + ${ms} * interval '1 ms'`;
}

/** The next files to load, in name order, with those that failed before last. */
export async function nextQuietFiles(
  db: Database,
  sourceId: number,
  sweep: number,
  settling: Settling,
  limit: number,
): Promise<WaitingFile[]> {
  return await query<WaitingFile>(
    db,
    sql`
    select location, signature, size::float8, modified_at, failures from ${t.inboxFiles}
    where source_id = ${sourceId} and state = 'waiting' and tried_in_sweep < ${sweep}
      and ${settlesAt(settling)} <= now()
    order by failures, location limit ${limit}`,
  );
}

/** How long until the first file that this sweep has not tried settles. Null if there is none. */
export async function msUntilQuiet(
  db: Database,
  sourceId: number,
  sweep: number,
  settling: Settling,
): Promise<number | null> {
  return queryValue(
    db,
    sql`
    select ceil(extract(epoch from min(${settlesAt(settling)}) - now()) * 1000)::float8 as ms from ${t.inboxFiles}
    where source_id = ${sourceId} and state = 'waiting' and tried_in_sweep < ${sweep}`,
  );
}

export interface FileOutcome {
  /** `waiting` has the next sweep try it again. */
  state: "waiting" | "loaded" | "stuck";
  failed?: boolean;
  runId?: number;
  /** Why it never became a run. */
  refusal?: RunError;
}

export async function recordOutcome(
  db: Database,
  source: Source,
  sweep: number,
  file: InboxFile,
  fileName: string,
  outcome: FileOutcome,
): Promise<void> {
  const { state, failed = false, runId = null, refusal } = outcome;
  await inTransaction(db, async (tx) => {
    await query(
      tx,
      sql`
      update ${t.inboxFiles} set state = ${state}, tried_in_sweep = ${sweep}, failures = failures + ${Number(failed)},
        source_version = ${source.version}, run_id = ${runId}, problem = ${refusal?.message ?? null}
      where source_id = ${source.id} and location = ${file.location} and signature = ${file.signature}`,
    );
    if (!refusal) return;
    // There is no run to raise the alert.
    await query(
      tx,
      sql`
      insert into ${t.alerts} (subject, source_id, kind, details)
      values ('file ' || md5(${[source.id, file.location, file.signature, refusal.code].join(" ")}), ${source.id}, 'refused',
        ${JSON.stringify({ file_name: fileName, error_code: refusal.code })})
      on conflict do nothing`,
    );
  });
}
