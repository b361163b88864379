import type { Candidate } from "@countonce/pipeline-core";
import { componentsJson, OPTIONAL_FIELDS } from "@countonce/pipeline-core";
import { sql } from "drizzle-orm";
import { CopyRows } from "../copy-rows.ts";

// Postgres unpacks a row only as far as the last column that a statement reads, so the long ones come last.
const FILLED_COLUMNS = `
  line int not null, row_count int not null, kind text not null, hash bytea,
  event_id text collate "C", order_id text collate "C", ordered_at timestamptz, day date, updated_at timestamptz,
  version bigint, channel text collate "C", status countonce.order_status, amount_cents bigint, currency text collate "C",
  components jsonb, refunds text collate "C", dimensions text collate "C", parts text collate "C", reference text collate "C", sequence text collate "C",
  statement jsonb, details text, fixes bytea, merged_lines int[], duplicate_lines int[], lines text,
  original text, payload text, reason text, field text, message text`;

/** The last two are for the commit, which marks the rows that an earlier decision or run left out. */
export const STAGING_COLUMNS = sql.raw(`${FILLED_COLUMNS}, stays_out boolean, decision_id int`);

const FULL = FILLED_COLUMNS.split(",").map((column) => column.trim().split(" ")[0] as string);
/** Postgres takes nearly as long over a null as over a value, so a plain row is sent without the columns that it lacks. */
const PLAIN = [...FULL.slice(0, FULL.indexOf("currency") + 1), "details"];

/** The columns of the two kinds of row that are copied to staging. */
export const COPIED_COLUMNS = { plain: PLAIN.join(), full: FULL.join() };
export type RowWidth = keyof typeof COPIED_COLUMNS;

function isPlain(candidate: Candidate, hasValidText: boolean): boolean {
  const { lines, textKeys, fixes } = candidate;
  return candidate.kind === "valid" && !(hasValidText || candidate.optional || lines || textKeys || fixes);
}

/** An erased row is always staged with `lines`, which has the key of each line's delivered text. */
function putLines(rows: CopyRows, { line, text, lines, textKeys }: Candidate, withText: boolean): CopyRows {
  if (!lines && !textKeys) return rows.nulls(3);
  if (!lines) return rows.nulls(2).text(JSON.stringify([{ line, original: text, text_key: textKeys?.[0] }]));
  const numbers = (duplicate: boolean): number[] =>
    lines.filter((line, i) => i > 0 && line.duplicate === duplicate).map(({ line }) => line);
  const records =
    withText || textKeys
      ? JSON.stringify(
          lines.map(({ line, text, fault }, i) => ({
            line,
            original: text,
            text_key: textKeys?.[i],
            ...fault,
          })),
        )
      : null;
  return rows.ints(numbers(false)).ints(numbers(true)).text(records);
}

/** Adds a candidate as one row of those columns. A valid row's text is needed only if it is quarantined as a conflict. */
function putCandidate(both: Record<RowWidth, CopyRows>, candidate: Candidate, hasValidText: boolean): void {
  const { line, lines, text } = candidate;
  const rows = isPlain(candidate, hasValidText) ? both.plain : both.full;
  rows
    .beginRow(rows === both.plain ? PLAIN.length : FULL.length)
    .int(line)
    .int(lines?.length ?? 1)
    .text(candidate.kind);
  if (candidate.kind === "filtered") {
    rows.nulls(2).text(candidate.orderId ?? null);
    putLines(rows.nulls(10 + OPTIONAL_FIELDS.length), candidate, false)
      .nulls(4)
      .text(candidate.note ?? null);
  } else if (candidate.kind === "invalid") {
    const { hash, eventId, orderId, day, channel, currency, payload, fault } = candidate;
    rows.hex(hash).text(eventId).text(orderId).nulls(1);
    rows
      .date(day)
      .nulls(2)
      .text(channel)
      .nulls(2)
      .text(currency)
      .nulls(1 + OPTIONAL_FIELDS.length)
      .hex(candidate.fixes ?? null);
    putLines(rows, candidate, true)
      .text(text)
      .text(payload)
      .text(fault.reason)
      .text(fault.field)
      .text(fault.message);
  } else {
    const { hash, fields, optional, day, details, fixes } = candidate;
    rows.hex(hash).text(fields.event_id).text(fields.order_id);
    rows.instant(fields.ordered_at).date(day).instant(fields.updated_at).bigint(fields.version);
    rows.text(fields.channel).text(fields.status).bigint(fields.amount_cents).text(fields.currency);
    if (rows === both.plain) return void rows.text(details);
    if (!optional) rows.nulls(OPTIONAL_FIELDS.length);
    else
      rows
        .jsonb(componentsJson(optional.components))
        .text(optional.refunds)
        .text(optional.dimensions)
        .text(optional.parts)
        .text(optional.reference)
        .text(optional.sequence)
        .jsonb(optional.statement);
    rows.text(details).hex(fixes ?? null);
    putLines(rows, candidate, hasValidText)
      .text(hasValidText ? text : null)
      .nulls(4);
  }
}

/** Candidates as the bytes that staging is sent, and what must be known of them without reading those. */
export interface EncodedCandidates {
  bytes: Record<RowWidth, Uint8Array>;
  count: number;
  hasFixes: boolean;
  hasValid: boolean;
}

const scratch = { plain: new CopyRows(), full: new CopyRows() };

export function encodeCandidates(candidates: Iterable<Candidate>, hasValidText: boolean): EncodedCandidates {
  const rows = { plain: scratch.plain.clear(), full: scratch.full.clear() };
  let [count, hasFixes, hasValid] = [0, false, false];
  for (const candidate of candidates) {
    putCandidate(rows, candidate, hasValidText);
    count++;
    hasFixes ||= Boolean(candidate.fixes);
    hasValid ||= candidate.kind === "valid";
  }
  return { bytes: { plain: rows.plain.copy(), full: rows.full.copy() }, count, hasFixes, hasValid };
}
