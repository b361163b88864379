import { LIMITS, type ReadOptions, type Row, type RowChunk } from "@countonce/pipeline-core";
import { isBlank, splitLines, withoutMark } from "../lines.ts";
import type { OpenText } from "../opening.ts";
import { isObject, RecordReader, tryParse } from "./record.ts";
import { hasRecords, isEmptyReply, parseRecordsPaths, tryUnwrap } from "./records-path.ts";
import { SingerStreams } from "./singer.ts";
import { recordsNotFound, refuseWrapper } from "./wrapper.ts";

export async function* readJsonLines(source: OpenText, options: ReadOptions): AsyncGenerator<RowChunk> {
  const { paths, orItself } = parseRecordsPaths(options.records);
  const reader = new RecordReader(options.linesApart);
  // One line of a tap's output can have the whole file refused, which lines that are apart must not.
  const streams = options.linesApart ? null : new SingerStreams(options, reader);
  const noRecords = `The line has no single array or object at "${options.records?.join('" or "')}".`;
  let firstObject: unknown;
  let hasPath = orItself || options.linesApart;
  for await (const lines of splitLines(source.pieces, source.firstLine, LIMITS.recordBytes)) {
    const rows: Row[] = [];
    for (const { line, text } of lines) {
      if (isBlank(text)) continue;
      const content = withoutMark(text);
      const value = tryParse(content);
      if (!isObject(value)) {
        const fault = value === undefined ? "is not valid JSON" : "is not a JSON object";
        rows.push(reader.malformed(line, text, `The line ${fault}.`));
        continue;
      }
      const message = streams?.rowOf({ line, text: content, value });
      if (message) {
        hasPath = true;
        rows.push(message);
        continue;
      }
      if (isEmptyReply(value, paths)) {
        hasPath = true;
        continue;
      }
      if (firstObject === undefined) {
        firstObject = value;
        if (paths.length === 0 && !options.linesApart) refuseWrapper(value, options, false);
      }
      if (orItself && !hasRecords(value, paths)) {
        rows.push(reader.toRow(line, text, value));
        continue;
      }
      const records = tryUnwrap({ line, text: content, value }, paths);
      if (records) hasPath = true;
      else rows.push(reader.malformed(line, text, noRecords));
      for (const record of records ?? []) rows.push(reader.toRow(line, record.text, record.value));
    }
    if (rows.length > 0) yield { header: null, rows };
  }
  streams?.requireStream();
  if (!hasPath) throw recordsNotFound(firstObject, options);
}
