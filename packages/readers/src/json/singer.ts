import { CountonceError, quoteFirst, type ReadOptions, type Row } from "@countonce/pipeline-core";
import type { JsonValue } from "./cursor.ts";
import { isObject, type JsonObject, type RecordReader } from "./record.ts";
import { parseRecordsPaths, tryUnwrap } from "./records-path.ts";

const STREAMS_SHOWN = 20;
const NOT_ONE_RECORD = "The message may hold orders, but is not a RECORD with a `stream` and one `record`.";
const RECORD_PATH = parseRecordsPaths(["record"]).paths;

/** What a message of each type must have. An order may well have a `type`, but not these beside it. */
const SHAPES = new Map<string, (message: JsonObject) => boolean>([
  ["RECORD", ({ stream, record }) => typeof stream === "string" && isObject(record)],
  ["SCHEMA", ({ stream, schema }) => typeof stream === "string" && isObject(schema)],
  ["STATE", (message) => "value" in message && Object.keys(message).length === 2],
  ["ACTIVATE_VERSION", ({ stream, version }) => typeof stream === "string" && version !== undefined],
  ["BATCH", ({ stream }) => typeof stream === "string"],
]);

/** The type of a Singer message, which the specification lets a tap write in any case. Null for any other value. */
export function singerType(value: unknown): string | null {
  if (!isObject(value) || typeof value.type !== "string") return null;
  const type = value.type.toUpperCase();
  return SHAPES.get(type)?.(value) ? type : null;
}

export class StreamNeeded extends CountonceError {
  /** Those that have records. */
  readonly streams: readonly string[];

  constructor(streams: readonly string[]) {
    const has = streams.length > 0 ? `records of ${quoteFirst(STREAMS_SHOWN, streams)}` : "no records";
    super(
      "missing_setting",
      `The file is a Singer tap's output, with ${has}. Name the stream that has the orders as \`stream\` in the source.`,
    );
    this.streams = streams;
  }
}

/** Picks one stream's records out of a Singer tap's output. */
export class SingerStreams {
  readonly #options: ReadOptions;
  readonly #reader: RecordReader;
  /** A source with no `stream` may reach into the messages by paths of its own, which then decide what a row is. */
  readonly #hasOwnPaths: boolean;
  readonly #named = new Set<string>();
  readonly #withRecords = new Set<string>();
  #isTapOutput = false;

  constructor(options: ReadOptions, reader: RecordReader) {
    this.#reader = reader;
    this.#options = options;
    this.#hasOwnPaths =
      options.stream === undefined &&
      (options.countKnownColumns(["record"]) > 0 ||
        parseRecordsPaths(options.records).paths.some(({ keys }) => keys[0] === "record"));
  }

  /** Null if the value is to be read as plain JSON. */
  rowOf(message: JsonValue): Row | null {
    const { line, text, value } = message;
    if (!isObject(value)) return null;
    const type = singerType(value);
    if (type === null) return this.#rowOfOtherType(message, value);
    if (type === "BATCH") throw batchRefused(line);
    const { stream } = value;
    if (typeof stream === "string") {
      this.#named.add(stream);
      if (type === "RECORD") this.#withRecords.add(stream);
    }
    if (this.#hasOwnPaths) return null;
    this.#isTapOutput = true;
    if (type !== "RECORD" || stream !== this.#options.stream) return this.#passOver(message);
    const [record] = tryUnwrap(message, RECORD_PATH) ?? [];
    return record
      ? this.#reader.toRow(line, record.text, record.value)
      : this.#reader.malformed(line, text, NOT_ONE_RECORD);
  }

  /** Call after the last message, when every stream is known. */
  requireStream(): void {
    const { stream, countKnownColumns } = this.#options;
    const addsStreams = this.#withRecords.size > 1 && countKnownColumns(["stream"]) === 0;
    if (stream === undefined) {
      if (this.#isTapOutput || addsStreams) throw new StreamNeeded([...this.#withRecords]);
    } else if (this.#named.size > 0 && !this.#named.has(stream)) {
      throw new CountonceError(
        "missing_setting",
        `The source says \`stream: ${stream}\`, but the tap's output has only ${quoteFirst(STREAMS_SHOWN, [...this.#named])}. ` +
          "Correct the setting, or select that stream in the tap's catalog.",
      );
    }
  }

  /** The specification allows types of a tap's own. One that may hold orders is not passed over in silence. */
  #rowOfOtherType(message: JsonValue, value: JsonObject): Row | null {
    if (!this.#isTapOutput || typeof value.type !== "string") return null;
    const { stream, countKnownColumns } = this.#options;
    if (/^record/i.test(value.type) || "record" in value || (stream !== undefined && value.stream === stream))
      return this.#reader.malformed(message.line, message.text, NOT_ONE_RECORD);
    return countKnownColumns(Object.keys(value).filter((key) => key !== "type")) > 0
      ? null
      : this.#passOver(message);
  }

  #passOver({ line, text }: JsonValue): Row {
    return {
      ...this.#reader.malformed(line, text, "The message is no record of the source's stream."),
      skipped: true,
    };
  }
}

function batchRefused(line: number): CountonceError {
  return new CountonceError(
    "unreadable_file",
    `Line ${line} is a Singer BATCH message, whose records are in other files. Take \`batch_config\` out of the tap's ` +
      "settings, so that it writes RECORD messages.",
  );
}
