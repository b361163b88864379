import { CountonceError } from "@countonce/pipeline-core";
import { brokenJson, JsonCursor, type JsonValue, MORE } from "./cursor.ts";
import { isObject } from "./record.ts";

interface RecordsPath {
  keys: readonly string[];
  /** Written with a final `[]`: a lone object there is not a record. */
  onlyArray: boolean;
}

/** The places where `records` says that records may be. */
export interface RecordsPaths {
  paths: readonly RecordsPath[];
  /** An object that has none of them is a record itself. */
  orItself: boolean;
}

const HERE: readonly RecordsPath[] = [{ keys: [], onlyArray: false }];

export function parseRecordsPaths(records: readonly string[] = ["."]): RecordsPaths {
  const paths = records
    .filter((path) => path !== ".")
    .map((path) => ({ keys: path.replace(/\[\]$/, "").split("."), onlyArray: path.endsWith("[]") }));
  return { paths, orItself: records.includes(".") };
}

/** Yields the records at any of the paths, whether an array's items or one object, and returns whether one was there. */
export function* recordsAt(
  cursor: JsonCursor,
  paths: readonly RecordsPath[] = HERE,
  depth = 0,
): Generator<JsonValue | typeof MORE, boolean> {
  const opener = yield* cursor.peek();
  const ending = paths.filter(({ keys }) => keys.length === depth);
  if (opener === "[" && ending.length > 0) {
    if (!(yield* cursor.enter("[", "]"))) return true;
    do {
      yield* cursor.peek();
      yield yield* cursor.take();
    } while ((yield* cursor.expect(",]")) === ",");
    return true;
  }
  if (opener !== "{") {
    yield* cursor.skip(depth);
    return false;
  }
  if (ending.some((path) => !path.onlyArray)) {
    yield yield* cursor.take();
    return true;
  }
  if (!(yield* cursor.enter("{", "}"))) return false;
  const entered = new Set<string>();
  let found = false;
  do {
    const key = yield* cursor.key();
    const onward = paths.filter(({ keys }) => keys[depth] === key);
    if (onward.length === 0) {
      yield* cursor.skip(depth + 1);
      continue;
    }
    if (entered.has(key)) throw brokenJson(cursor.line, `the key "${key}" appears twice`);
    entered.add(key);
    found = (yield* recordsAt(cursor, onward, depth + 1)) || found;
  } while ((yield* cursor.expect(",}")) === ",");
  return found;
}

export function hasRecords(value: unknown, paths: readonly RecordsPath[]): boolean {
  return paths.some(({ keys, onlyArray }) => {
    const there = keys.reduce(
      (at, key) => (isObject(at) && Object.hasOwn(at, key) ? at[key] : undefined),
      value,
    );
    return Array.isArray(there) || (!onlyArray && isObject(there));
  });
}

/** An API such as Square's leaves an empty list out of its reply, which is then `{}`. */
export function isEmptyReply(value: unknown, paths: readonly RecordsPath[]): boolean {
  return paths.length > 0 && isObject(value) && Object.keys(value).length === 0;
}

/** The records in one envelope that is already in memory; nothing if it has none of the paths. */
export function unwrap(envelope: JsonValue, paths: readonly RecordsPath[]): JsonValue[] | undefined {
  if (!hasRecords(envelope.value, paths)) return undefined;
  const steps = [...recordsAt(new JsonCursor(envelope.line, envelope.text), paths)];
  return steps.filter((step) => step !== MORE);
}

/** A key of the path given twice would refuse a document; this lets it spoil only its own line. */
export function tryUnwrap(envelope: JsonValue, paths: RecordsPaths["paths"]): JsonValue[] | undefined {
  try {
    return unwrap(envelope, paths);
  } catch (error) {
    if (error instanceof CountonceError && error.code === "unreadable_file") return undefined;
    throw error;
  }
}
