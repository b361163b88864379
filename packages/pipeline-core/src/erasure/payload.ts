import { canonicalJson, type TextJson } from "../payload/canonical.ts";
import type { Payload, PayloadLine } from "../payload/difference.ts";
import { payloadJson, sha256 } from "../payload/hash.ts";
import type { ErasedRow, Seal } from "../rows/row.ts";
import { settingsJson } from "../source/batch-id.ts";
import type { BatchReading, ReadingSettings } from "../source/settings.ts";
import type { Candidate } from "../validate/candidate.ts";
import { columnKey } from "../values/text.ts";

type ErasedPayload = Payload & { details: { erased: string } };

/** A payload, or its details, as they are stored. */
export function payloadText(part: Payload | NonNullable<Payload["details"]>): string {
  return canonicalJson(part as TextJson);
}

export function hashOfPayload(payload: Payload): string {
  return sha256(payloadText(payload));
}

/** What `details.erased` must be. It covers all that is left, so `verify` still notices a changed field. */
export function digestOfErased({ details: { erased: _, ...details } = {}, ...fields }: Payload): string {
  return hashOfPayload({ ...fields, details });
}

/** A payload without its unmapped columns. A line's id stays, since it tells a part of an order from a restatement. */
export function erasePayload(payload: Payload, { line_id }: ReadingSettings): ErasedPayload {
  const { amounts, lines } = payload.details ?? {};
  const lineKey = line_id && columnKey(line_id);
  const eraseLine = ({ columns, ...line }: PayloadLine): string => {
    const id = lineKey && columns?.[lineKey];
    return canonicalJson((id ? { ...line, columns: { [lineKey]: id } } : line) as TextJson);
  };
  const sorted = lines?.map(eraseLine).sort();
  const details = {
    ...(amounts && { amounts }),
    ...(sorted && { lines: sorted.map((line) => JSON.parse(line) as PayloadLine) }),
  };
  return { ...payload, details: { ...details, erased: digestOfErased({ ...payload, details }) } };
}

type Hashed = Exclude<Candidate, { kind: "filtered" }>;

function erasedPayloadOf(candidate: Hashed, settings: ReadingSettings): ErasedPayload {
  const json =
    candidate.kind === "invalid"
      ? candidate.payload
      : payloadJson(candidate.fields, candidate.details, true, candidate.optional);
  return erasePayload(JSON.parse(json) as Payload, settings);
}

function keyOfReading({ settings, snapshotAt }: BatchReading): string {
  return sha256(settingsJson({ settings, snapshotAt: snapshotAt ?? undefined })).slice(0, 16);
}

/** What a row must keep, to have this hash again once it is erased. */
export function sealOf(candidate: Hashed, reading: BatchReading): Seal {
  const digest = erasedPayloadOf(candidate, reading.settings).details.erased;
  return { reading: keyOfReading(reading), hash: candidate.hash, digest };
}

/**
 * Gives the candidate of erased rows the hash that it had. Where later settings give it other fields, the hash covers
 * those and the earlier hash, so that payloads which differed only in what was erased still differ.
 */
export function asErased(candidate: Candidate, rows: readonly ErasedRow[], reading: BatchReading): Candidate {
  if (candidate.kind === "filtered") return candidate;
  const payload = erasedPayloadOf(candidate, reading.settings);
  const digest = payload.details.erased;
  const key = keyOfReading(reading);
  const seals = rows.flatMap(({ seals }) => seals.find((seal) => seal.reading === key) ?? seals.slice(-1));
  const hashes = [...new Set(seals.map(({ hash }) => hash))].sort();
  // A value is also erased from an invalid row's bad fields, so its digest may differ from its seal's.
  const isAsSealed = (seal: Seal): boolean =>
    seal.digest === digest ||
    (candidate.kind === "invalid" && (seal.reading === key || candidate.fault.reason === "malformed_row"));
  const [only] = hashes.length === 1 && seals.every(isAsSealed) ? hashes : [];
  // A row that was filtered out has no seal, and its text tells it from others.
  const hash =
    only ?? sha256([digest, ...(seals[0] ? hashes : rows.map(({ textKey }) => textKey).sort())].join());
  const erased = { hash, textKeys: rows.map(({ textKey }) => textKey) };
  return candidate.kind === "valid"
    ? { ...candidate, ...erased, details: payloadText(payload.details) }
    : { ...candidate, ...erased, payload: payloadText(payload) };
}
