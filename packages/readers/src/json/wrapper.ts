import { CountonceError, type ReadOptions } from "@countonce/pipeline-core";
import { isObject, type JsonObject, tryParse } from "./record.ts";
import { closeStart } from "./scan.ts";

const SEARCH_DEPTH = 4;

export class RecordsElsewhere extends CountonceError {
  readonly path: string;

  constructor(path: string) {
    super(
      "missing_setting",
      `The records of this JSON file seem to be inside "${path}". Add \`records: ${path}\` to the source.`,
    );
    this.path = path;
  }
}

interface Nested {
  path: string;
  known: number;
  isArray: boolean;
}

/**
 * Refuses an object that wraps the records, where no `records` says so. With `isWholeFile`, any array
 * of objects is taken for them if nothing at all is known.
 */
export function refuseWrapper(value: unknown, options: ReadOptions, isWholeFile: boolean): void {
  if (!isObject(value)) return;
  const own = options.countKnownColumns(Object.keys(value));
  const best = likeliestRecords(value, options);
  if (!best) return;
  // A wrapper may have a known key by chance, as in {"status": "ok", "orders": […]}.
  const wraps = own === 0 ? best.known > 0 || isWholeFile : own === 1 && best.known > own;
  if (wraps) throw new RecordsElsewhere(best.path);
}

export function recordsNotFound(start: unknown, options: ReadOptions): CountonceError {
  const best = isObject(start) ? likeliestRecords(start, options) : undefined;
  const mend = best ? `Try \`records: ${best.path}\`.` : "Correct the setting, or remove it.";
  return new CountonceError(
    "missing_setting",
    `The source says \`records: ${options.records?.join(", ")}\`, but the file has no array or object there. ${mend}`,
  );
}

/** As much of a document as its start shows, which is enough to see where the records are. */
export function parseStart(text: string): unknown {
  return tryParse(text) ?? tryParse(closeStart(text));
}

function likeliestRecords(object: JsonObject, options: ReadOptions): Nested | undefined {
  let best: Nested | undefined;
  for (const next of nested(object, [], options)) {
    if (next.known === 0 && !next.isArray) continue;
    if (!best || next.known > best.known) best = next;
  }
  return best;
}

function* nested(object: JsonObject, parents: readonly string[], options: ReadOptions): Generator<Nested> {
  for (const [key, value] of Object.entries(object)) {
    const isArray = Array.isArray(value);
    const sample: unknown = isArray ? (value[0] ?? {}) : value;
    if (!isObject(sample)) continue;
    const path = [...parents, key];
    yield { path: path.join("."), known: options.countKnownColumns(Object.keys(sample)), isArray };
    if (!isArray && path.length < SEARCH_DEPTH) yield* nested(sample, path, options);
  }
}
