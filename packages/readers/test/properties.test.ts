import { gzipSync } from "node:zlib";
import { type Cell, ExactNumber, isRefusal } from "@countonce/pipeline-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BLOCK_BYTES } from "../src/unpack.ts";
import { type Content, chunksOf, exact, recordsOf, rowsOf } from "./helpers.ts";

const RUNS = { seed: 20260301, numRuns: 300 };

const textOf = (units: string[], maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...units), maxLength });
const lineEnd = fc.constantFrom("\n", "\r\n", "\r");
const fragments = [
  ...'",;\t|\n\r {}[]:\\1é😀\0\x1a\ufeff',
  "id",
  '"id"',
  '{"id":1}',
  "id,amount\n",
  "sep=;\n",
];
const anyFile = fc.oneof(
  fc.array(fc.constantFrom(...fragments), { size: "medium" }).map((parts) => Buffer.from(parts.join(""))),
  fc.uint8Array(),
  fc.uint8Array().map((bytes) => Buffer.concat([gzipSync("id\n1\n").subarray(0, 12), bytes])),
);

async function outcome(content: Content, records: string | undefined, sizes?: number[]): Promise<unknown> {
  try {
    const chunks = await chunksOf(content, { records: records?.split(",") }, sizes);
    const lines = chunks.flatMap((chunk) => chunk.rows.map((row) => row.line));
    expect(lines).toEqual([...new Set(lines)].sort((a, b) => a - b));
    return chunks;
  } catch (error) {
    if (isRefusal(error)) return error.message;
    throw error;
  }
}

test("any bytes give rows or a refusal, and the same however they are cut", async () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(anyFile, fc.constantFrom(undefined, "id"), sizes, async (file, records, cuts) => {
      expect(await outcome(file, records, cuts)).toEqual(await outcome(file, records));
    }),
    { ...RUNS, numRuns: 1500 },
  );
});

test.each([
  ["CSV", 'id,note\r\n😀,"é\r\n""x"""\r\nb,\x1a\rc,d'],
  ["JSON Lines", '{"id":"😀"}\r\n{"id":1.0}\r{"id"'],
  ["JSON", '[\r\n{"id":"😀\\""},\r\n{"id":1.0}]'],
])("%s reads the same wherever a block ends in it", async (_, content) => {
  const expected = await rowsOf(`\n${content}`);
  for (let shift = 0; shift <= Buffer.byteLength(content); shift++) {
    expect(await rowsOf(`${" ".repeat(BLOCK_BYTES - shift - 1)}\n${content}`)).toEqual(expected);
  }
});

test("written CSV rows are read back", async () => {
  // A cell with both line ends and bare delimiters can look like swallowed rows, which is refused.
  const cell = fc.oneof(textOf([...'a1 é😀",;\t|'], 6), textOf([...'a "\n\r', ", "], 6));
  const row = fc.record({ id: textOf([..."xyz"], 3).map((id) => `o${id}`), amount: cell, note: cell });
  const style = fc.record({ delimiter: fc.constantFrom(..."\t,;|"), always: fc.boolean(), end: lineEnd });
  await fc.assert(
    fc.asyncProperty(fc.array(row), style, async (rows, { delimiter, always, end }) => {
      const write = (text: string) =>
        always || /["\r\n]/.test(text) || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
      const lines = [["id", "amount", "note"], ...rows.map(({ id, amount, note }) => [id, amount, note])];
      expect(await recordsOf(lines.map((line) => line.map(write).join(delimiter)).join(end))).toEqual(rows);
    }),
    RUNS,
  );
});

const key = textOf([...'a01:"\\é'], 3);
const { cell } = fc.letrec<{ cell: Cell }>((tie) => ({
  cell: fc.oneof(
    { maxDepth: 3 },
    fc.stringMatching(/^-?(0|[1-9]\d{0,24})(\.\d{1,5})?([eE][+-]?\d{1,3})?$/).map(exact),
    fc.constantFrom(true, false, null),
    textOf([...'a1"\\:,{}[]\n\x01😀'], 6),
    fc.array(tie("cell"), { maxLength: 3 }),
    fc.dictionary(key, tie("cell"), { maxKeys: 3, noNullPrototype: true }),
  ),
}));
const records = fc.array(fc.record({ id: cell, note: cell, amount: cell }), { minLength: 1, maxLength: 4 });

function toJson(value: Cell, gap: string): string {
  if (value instanceof ExactNumber) return value.text;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${gap}${value.map((item) => toJson(item, gap)).join(`,${gap}`)}${gap}]`;
  // Reversed, so that keys which are whole numbers come in an order that no object keeps.
  const members = Object.entries(value).map(([name, item]) => `${JSON.stringify(name)}:${toJson(item, gap)}`);
  return `{${gap}${members.reverse().join(`,${gap}`)}${gap}}`;
}

test("written JSON records are read back with every digit", async () => {
  await fc.assert(
    fc.asyncProperty(records, fc.constantFrom("", " ", "\n", "\r\n "), async (list, gap) => {
      expect(await recordsOf(toJson(list, gap))).toEqual(list);
      expect(await recordsOf(toJson({ a: list, b: { c: list } }, gap), { records: ["b.c"] })).toEqual(list);
      expect(await recordsOf(list.map((record) => toJson(record, "")).join("\n"))).toEqual(list);
    }),
    RUNS,
  );
});

test("a JSON document cut anywhere is refused", async () => {
  await fc.assert(
    fc.asyncProperty(
      records,
      fc.constantFrom("", "\n"),
      fc.boolean(),
      fc.nat(),
      async (list, gap, wrap, at) => {
        const array = `[\n${list.map((record) => toJson(record, gap)).join(",\n")}\n]`;
        const bytes = Buffer.from(wrap ? `{"orders":${array}}` : array);
        const reading = rowsOf(bytes.subarray(0, at % bytes.length), { records: ["orders"] });
        await expect(reading).rejects.toSatisfy(isRefusal);
      },
    ),
    RUNS,
  );
});
