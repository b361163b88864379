import {
  type Cell,
  CountonceError,
  ExactNumber,
  type ReadOptions,
  type Row,
  type RowChunk,
} from "@countonce/pipeline-core";
import { readRows } from "../src/index.ts";

export type Content = string | Uint8Array;
export type Settings = Partial<ReadOptions>;

const KNOWN = new Set(["id", "amount", "status", "note"]);

export const OPTIONS: ReadOptions = {
  countKnownColumns: (names) =>
    new Set(names.map((name) => name.trim()).filter((name) => KNOWN.has(name))).size,
};

/** The content in pieces of these sizes, in turn. */
export async function* cut(
  content: Content,
  sizes: readonly number[] = [Infinity],
): AsyncGenerator<Uint8Array> {
  const bytes = Buffer.from(content);
  for (let at = 0, turn = 0; at < bytes.length; turn++) {
    const size = sizes[turn % sizes.length] ?? Infinity;
    yield bytes.subarray(at, at + size);
    at += size;
  }
}

export async function collect<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}

export function chunksOf(content: Content, settings: Settings = {}, sizes?: number[]): Promise<RowChunk[]> {
  return collect(readRows(cut(content, sizes), { ...OPTIONS, ...settings }));
}

export async function rowsOf(content: Content, settings?: Settings): Promise<Row[]> {
  return (await chunksOf(content, settings)).flatMap((chunk) => chunk.rows);
}

export async function recordsOf(content: Content, settings?: Settings): Promise<(Cell | "malformed")[]> {
  return (await rowsOf(content, settings)).map((row) =>
    "malformed" in row
      ? "malformed"
      : Object.fromEntries(row.columns.map((name, at) => [name, row.cells[at] as Cell])),
  );
}

/** "code: message", so that one pattern checks both. */
export async function refusalOf(content: Content, settings?: Settings): Promise<string> {
  try {
    return `read ${(await rowsOf(content, settings)).length} rows`;
  } catch (error) {
    if (error instanceof CountonceError) return `${error.code}: ${error.message}`;
    throw error;
  }
}

export function exact(text: string): ExactNumber {
  return new ExactNumber(text);
}
