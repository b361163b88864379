import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { readRows, requireUnpackedSizeFits } from "../src/index.ts";
import { unpack } from "../src/unpack.ts";
import { chunksOf, collect, cut, OPTIONS, recordsOf, refusalOf } from "./helpers.ts";

const TEXT = "id,note\na,café €\n";
const utf16 = (text: string) => Buffer.from(text, "utf16le");
const windows1252 = Buffer.from("id,note\na,caf\xe9 \x80\n", "latin1");
const gzipped = gzipSync(TEXT);

test.each([
  ["UTF-8 with a mark", `\ufeff${TEXT}`, undefined],
  ["UTF-16LE with a mark", utf16(`\ufeff${TEXT}`), undefined],
  ["UTF-16BE with a mark", utf16(`\ufeff${TEXT}`).swap16(), undefined],
  ["UTF-16 by the setting", utf16(TEXT), "utf-16le"],
  ["windows-1252 by the setting", windows1252, "windows-1252"],
  ["a mark, which beats the setting", `\ufeff${TEXT}`, "windows-1252"],
  ["gzip", gzipped, undefined],
  ["gzip of two members", Buffer.concat([gzipSync(TEXT.slice(0, 9)), gzipSync(TEXT.slice(9))]), undefined],
])("reads %s", async (_, content, encoding) => {
  expect(await recordsOf(content, { encoding })).toEqual([{ id: "a", note: "café €" }]);
});

test.each([
  ["no bytes", "", /^unreadable_file: .*empty/],
  ["blanks", "\ufeff \r\n\t\n", /^unreadable_file: .*empty/],
  ["an empty gzip", gzipSync(""), /^unreadable_file: .*empty/],
  ["windows-1252", windows1252, /^bad_encoding: Line 2 .*`encoding`/],
  [
    "a late bad byte",
    Buffer.from(`id\n${"a\r\n".repeat(50_000)}\xff`, "latin1"),
    /^bad_encoding: Line 50002 /,
  ],
  ["half a character", Buffer.from(TEXT).subarray(0, -2), /^bad_encoding: Line 2 /],
  ["UTF-16LE with no mark", utf16("id,note\na,b\n"), /^bad_encoding: .*`encoding: utf-16le`/],
  ["UTF-16BE with no mark", utf16('[{"id":1}]').swap16(), /^bad_encoding: .*`encoding/],
  ["the start of a workbook", "PK\x03\x04\x14\0", /^unreadable_file: .*workbook/],
  ["an old workbook", Buffer.from("d0cf11e0a1b11ae1", "hex"), /^unreadable_file: .*workbook/],
  ["binary data", "\0\0\0\0\x01\x02", /^unreadable_file: .*binary/],
  ["a cut gzip", gzipped.subarray(0, -1), /^unreadable_file: .*gzip/],
  ["a wrong checksum", Buffer.from(gzipped).fill(1, gzipped.length - 8), /^unreadable_file: .*gzip/],
  ["a member after padding", Buffer.concat([gzipped, Buffer.alloc(4), gzipped]), /^unreadable_file: .*gzip/],
  ["a bomb on one line", gzipSync(Buffer.alloc(20e6, "a")), /^past_limit/],
])("refuses %s", async (_, content, refusal) => {
  expect(await refusalOf(content)).toMatch(refusal);
});

test("refuses an encoding that does not exist", async () => {
  expect(await refusalOf(TEXT, { encoding: "ansi-ish" })).toMatch(/^bad_encoding: .*`encoding`.*ansi-ish/);
});

test("the file limit counts unpacked bytes", async () => {
  const bomb = gzipSync(Buffer.alloc(1e6, "\n"));
  expect(Buffer.concat(await collect(unpack(cut(bomb), 1e6))).length).toBe(1e6);
  await expect(collect(unpack(cut(bomb), 1e6 - 1))).rejects.toMatchObject({ code: "past_limit" });
});

test("chunks stay small, however large the pieces", async () => {
  const sizes = (await chunksOf(`id\n${"a\n".repeat(100_000)}`)).map((chunk) => chunk.rows.length);
  expect(Math.max(...sizes)).toBeLessThanOrEqual(4096);
  expect(sizes.reduce((sum, size) => sum + size)).toBe(100_000);
});

const ids = Array.from({ length: 2000 }, (_, at) => createHash("sha256").update(String(at)).digest("hex"));

describe.each([
  ["CSV", "id\n", ids.map((id) => `${id}\n`).join("")],
  ["JSON Lines", "", ids.map((id) => `{"id":"${id}"}\n`).join("")],
  ["a JSON array", "[", ids.map((id) => `{"id":"${id}"},`).join("")],
])("a source of %s", (_, start, body) => {
  describe.each([
    ["plain", (text: string) => Buffer.from(text)],
    ["gzipped", (text: string) => gzipSync(text)],
  ])("%s", (_, pack) => {
    test.each([0, 1, 20])("passes on its own failure after %i pieces", async (pieces) => {
      const outage = new Error("connection lost");
      async function* source() {
        yield pack(start);
        yield* Array(pieces).fill(pack(body));
        throw outage;
      }
      await expect(collect(readRows(source(), OPTIONS))).rejects.toBe(outage);
    });

    test("is read as it comes, and closed when the reader stops early", async () => {
      let isClosed = false;
      async function* endless() {
        try {
          yield pack(start);
          for (;;) yield pack(body);
        } finally {
          isClosed = true;
        }
      }
      for await (const _ of readRows(endless(), OPTIONS)) break;
      expect(isClosed).toBe(true);
    });
  });
});

test("a refusal closes the source", async () => {
  const source = cut("%PDF-".repeat(100_000), [1000]);
  await expect(collect(readRows(source, OPTIONS))).rejects.toMatchObject({ code: "unreadable_file" });
  expect((await source.next()).done).toBe(true);
});

describe("the size is checked before reading", () => {
  async function check(content: Buffer, maxBytes: number) {
    let opened = 0;
    const open = () => {
      opened++;
      return cut(content);
    };
    await requireUnpackedSizeFits({ size: content.length, open }, () => {}, maxBytes);
    return opened;
  }

  test.each([
    ["gzipped", gzipSync(Buffer.alloc(1e6, "a\n"))],
    ["plain", Buffer.alloc(1e6, "a\n")],
  ])("of a %s file", async (_, content) => {
    expect(await check(content, 1e6)).toBe(1);
    await expect(check(content, 1e6 - 1)).rejects.toMatchObject({ code: "past_limit" });
  });

  test("but not of a file too small to pass the limit", async () => {
    expect(await check(gzipped, 1e6)).toBe(0);
  });
});
