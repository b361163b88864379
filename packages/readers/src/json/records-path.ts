import { brokenJson, JsonCursor, type JsonValue, MORE } from "./cursor.ts";

/** Yields the records at a path, whether an array's items or one object, and returns whether it was there. */
export function* recordsAt(
  cursor: JsonCursor,
  path: readonly string[],
  depth = 0,
): Generator<JsonValue | typeof MORE, boolean> {
  const opener = yield* cursor.peek();
  const wanted = path[depth];
  if (wanted === undefined && opener === "[") {
    if (!(yield* cursor.enter("[", "]"))) return true;
    do {
      yield* cursor.peek();
      yield cursor.take();
    } while ((yield* cursor.expect(",]")) === ",");
    return true;
  }
  if (opener !== "{") {
    yield* cursor.skip(depth);
    return false;
  }
  if (wanted === undefined) {
    yield cursor.take();
    return true;
  }
  if (!(yield* cursor.enter("{", "}"))) return false;
  let found: boolean | undefined;
  do {
    if ((yield* cursor.key()) !== wanted) yield* cursor.skip(depth + 1);
    else if (found === undefined) found = yield* recordsAt(cursor, path, depth + 1);
    else throw brokenJson(cursor.line, `the key "${wanted}" appears twice`);
  } while ((yield* cursor.expect(",}")) === ",");
  return found ?? false;
}

/** The records in one envelope that is already in memory; nothing if it lacks the path. */
export function unwrap(envelope: JsonValue, path: readonly string[]): JsonValue[] | undefined {
  const records: JsonValue[] = [];
  const walk = recordsAt(new JsonCursor(envelope.line, envelope.text), path);
  for (let step = walk.next(); ; step = walk.next()) {
    if (step.done) return step.value ? records : undefined;
    if (step.value !== MORE) records.push(step.value);
  }
}
