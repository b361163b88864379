// A record has its row's whole text, because whoever mends the row needs it. If the source leaves columns out, that text
// is replaced by the row's fields once the problem is closed.

import { FIELDS_ONLY, type ReadingSettings, withoutLeftOut } from "@countonce/pipeline-core";
import { type SQL, sql } from "drizzle-orm";
import type { Queryable, Transaction } from "../database.ts";
import type { Batch } from "../files/batches.ts";
import { intArray, query } from "../query.ts";
import { lineKey } from "../schema/quarantine.ts";
import * as t from "../schema/tables.ts";
import { type ConflictPayloads, replaceConflicts } from "./conflict-payloads.ts";

const CONFLICTS_AT_ONCE = 2000;

/** The ids of the sources that have `keep` or `ignore`. */
export const SOURCES_THAT_LEAVE_OUT = sql`select source_id from ${t.sourceVersions}
  join ${t.sources} on (sources.id, sources.version) = (source_id, source_versions.version)
  where settings -> 'reading' ?| array['keep', 'ignore']`;

export const RECORD_KEY = lineKey(sql`record.text_key`, sql`record.original`);

/** The text that replaces a closed `record`'s. One with no fields, such as a malformed row, has its problem's ids. A fix keeps its mark. */
export const FIELDS_TEXT = sql`case when starts_with(record.original, ${FIELDS_ONLY}) then record.original else concat_ws(' ', ${FIELDS_ONLY}::text,
  coalesce(record.fields,
    (select jsonb_strip_nulls(jsonb_build_object('event_id', event_id, 'order_id', order_id, 'channel', channel, 'currency', currency))::text
      from ${t.problems} where id = record.problem_id), '{}'),
  substring(record.original from 'fix-[0-9]+line[-:.0-9A-Za-z]*[0-9a-f]{64}')) end`;

export function keepOnlyFields(table: typeof t.records | typeof t.withdrawnRecords, condition: SQL): SQL {
  return sql`update ${table} record set original = ${FIELDS_TEXT}, text_key = ${RECORD_KEY}, fields = null where ${condition}`;
}

/** For a `record`. */
export const HAS_MORE_THAN_FIELDS = sql`not starts_with(record.original, ${FIELDS_ONLY})`;

/** For problems that were closed before their source left anything out. */
export async function trimClosedProblems(
  tx: Transaction,
  source: number,
  reading: ReadingSettings,
): Promise<void> {
  if (!reading.keep && !reading.ignore) return;
  await trimConflicts(tx, source, reading);
  const isToTrim = sql`${HAS_MORE_THAN_FIELDS} and batch_id in (select id from ${t.batches} where source_id = ${source})`;
  await query(tx, keepOnlyFields(t.withdrawnRecords, isToTrim));
  await query(
    tx,
    keepOnlyFields(
      t.records,
      sql`${isToTrim} and problem_id in (select id from ${t.problems} where state <> 'open')`,
    ),
  );
}

/** A conflict has only what its batch's settings kept. This takes out what the source has come to leave out since. */
export async function trimConflicts(
  tx: Transaction,
  source: number,
  reading: ReadingSettings,
): Promise<void> {
  if (!reading.keep && !reading.ignore) return;
  const trim = withoutLeftOut(reading);
  const { keep = null, ignore = null } = reading;
  for (let after = [0, 0]; ; ) {
    const conflicts = await query<ConflictPayloads>(
      tx,
      sql`
      select run_id, line, payload, standing_payload from ${t.conflicts}
      where (run_id, line) > (${after[0]}, ${after[1]}) and run_id in (
        select runs.id from ${t.runs} join ${t.batches} on batches.id = batch_id where runs.source_id = ${source}
          and jsonb_build_array(settings -> 'keep', settings -> 'ignore') <> ${JSON.stringify([keep, ignore])}::jsonb)
      order by run_id, line limit ${CONFLICTS_AT_ONCE}`,
    );
    const last = conflicts.at(-1);
    if (!last) return;
    await replaceConflicts(
      tx,
      conflicts.map((one) => ({
        ...one,
        payload: trim(one.payload),
        standing_payload: trim(one.standing_payload),
      })),
    );
    after = [last.run_id, last.line];
  }
}

/** The lines of these problems, if they are open again, whose records have only their fields. */
export function readTrimmedLines(
  on: Queryable,
  problems: number[],
): Promise<{ batch_id: string; lines: number[] }[]> {
  return query(
    on,
    sql`
    select batch_id, json_agg(line) as lines from ${t.records} record
    where problem_id = any (${intArray(problems)}) and not ${HAS_MORE_THAN_FIELDS} group by batch_id`,
  );
}

/** Gives the records of open problems their text back, by line. The caller holds the source's lock. */
export async function restoreRecordTexts(
  tx: Transaction,
  { id, erasedCopy }: Batch,
  texts: Record<number, string>,
): Promise<void> {
  await query(
    tx,
    sql`
    update ${t.records} record set original = given.value, fields = substring(record.original from '[{].*[}]')
    from json_each_text(${JSON.stringify(texts)}::json) given
    where batch_id = ${id} and line = given.key::int and not ${HAS_MORE_THAN_FIELDS}
      and (select state from ${t.problems} where id = problem_id) = 'open'
      and (select erased_sha256 from ${t.files} join ${t.batches} on file_id = files.id where batches.id = ${id}) is not distinct from ${erasedCopy}`,
  );
}
