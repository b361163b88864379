import { LIMITS, type ReadOptions, type Row, type RowChunk } from "@countonce/pipeline-core";
import type { OpenText } from "../opening.ts";
import { brokenJson, JsonCursor, type JsonValue, MORE } from "./cursor.ts";
import { RecordReader } from "./record.ts";
import { hasRecords, isEmptyReply, parseRecordsPaths, recordsAt, unwrap } from "./records-path.ts";
import { SingerStreams, singerType } from "./singer.ts";
import { parseStart, recordsNotFound, refuseWrapper } from "./wrapper.ts";

const CHUNK_RECORDS = 1024;
/** Each refill copies the text ahead of the cursor, so it is not done piece by piece. */
const REFILL_LENGTH = LIMITS.rowBytes / 2;

export async function* readJsonDocument(text: OpenText, options: ReadOptions): AsyncGenerator<RowChunk> {
  const cursor = new JsonCursor(text.firstLine);
  const pieces = text.pieces[Symbol.asyncIterator]();
  const reader = new RecordReader();
  let rows: Row[] = [];
  for (const step of walkDocument(cursor, options, reader)) {
    if (step === MORE) await refill(cursor, pieces);
    else rows.push("value" in step ? reader.toRow(step.line, step.text, step.value) : step);
    if (rows.length >= (step === MORE ? 1 : CHUNK_RECORDS)) {
      yield { header: null, rows };
      rows = [];
    }
  }
  if (rows.length > 0) yield { header: null, rows };
}

function* walkDocument(
  cursor: JsonCursor,
  options: ReadOptions,
  reader: RecordReader,
): Generator<JsonValue | Row | typeof MORE> {
  const { paths, orItself } = parseRecordsPaths(options.records);
  const isArray = (yield* cursor.peek()) === "[";
  let start = isArray ? undefined : parseStart(cursor.ahead());
  if (!isArray && !hasRecords(start, paths)) {
    // It may be one long record, or a message whose type comes after its record.
    yield* cursor.seeWhole();
    start = parseStart(cursor.ahead());
  }
  if (isArray || singerType(start)) {
    const streams = new SingerStreams(options, reader);
    // An item is an envelope if it has one of the paths, and else a record itself.
    for (const step of recordsAt(cursor)) {
      if (step === MORE) yield step;
      else {
        const message = streams.rowOf(step);
        yield* message ? [message] : (unwrap(step, paths) ?? [step]);
      }
    }
    streams.requireStream();
  } else if (isEmptyReply(start, paths)) {
    yield* cursor.skip(0);
  } else if (orItself && !hasRecords(start, paths)) {
    if (paths.length === 0) refuseWrapper(start, options, true);
    yield* recordsAt(cursor);
  } else {
    options.onPreamble?.(cursor.ahead().split("[", 1)[0] ?? "");
    if (!(yield* recordsAt(cursor, paths))) throw recordsNotFound(start, options);
  }
  if ((yield* cursor.peek()) !== "") {
    throw brokenJson(cursor.line, "more follows the end of the document (JSON Lines has one object a line)");
  }
}

async function refill(cursor: JsonCursor, pieces: AsyncIterator<string>): Promise<void> {
  // A long record is scanned again after each refill. Growing by half keeps all its scans to four times its length.
  const wanted = Math.max(REFILL_LENGTH, cursor.ahead().length / 2);
  let text = "";
  while (text.length < wanted) {
    const next = await pieces.next();
    if (next.done) return cursor.append(text, true);
    text += next.value;
  }
  cursor.append(text, false);
}
