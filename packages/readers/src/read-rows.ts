import type { ReadOptions, RowChunk } from "@countonce/pipeline-core";
import { detectMarkup } from "./bank/detect.ts";
import { readDelimited } from "./delimited/read-delimited.ts";
import { readErasedCopy } from "./erased-copy.ts";
import { detectFormat } from "./format.ts";
import { withImpliedRows } from "./json/implied-rows.ts";
import { readJsonDocument } from "./json/read-document.ts";
import { readJsonLines } from "./json/read-lines.ts";
import { openText } from "./opening.ts";
import { emptyFile, notText } from "./refusals.ts";
import { carryDown } from "./table/carry-down.ts";
import { decode } from "./text.ts";
import { isErasedCopy, isZip, prepend, unpack } from "./unpack.ts";

const CHUNK_ROWS = 4096;
const READERS = { delimited: readDelimited, jsonDocument: readJsonDocument, jsonLines: readJsonLines };

/**
 * Reads delimited text, a workbook, JSON, JSON Lines, OFX or CAMT.053, gzipped, zipped or neither. A refusal may come after any number of
 * chunks, so nothing may be kept until the generator has ended.
 */
export async function* readRows(
  bytes: AsyncIterable<Uint8Array>,
  options: ReadOptions,
): AsyncGenerator<RowChunk> {
  // The stages below never close what they read from; it is closed here, once, however they end.
  const source = bytes[Symbol.asyncIterator]();
  const blocks = unpack({ [Symbol.asyncIterator]: () => ({ next: () => source.next() }) });
  try {
    const chunks = readContent(blocks, options, false);
    for await (const { rows, ...rest } of options.carried ? carryDown(chunks, options.carried) : chunks) {
      let start = 0;
      do {
        yield { ...rest, rows: rows.slice(start, start + CHUNK_ROWS) };
        start += CHUNK_ROWS;
      } while (start < rows.length);
    }
  } finally {
    await blocks.return(undefined);
    await source.return?.();
  }
}

async function* readContent(
  blocks: AsyncGenerator<Buffer, undefined>,
  options: ReadOptions,
  isZipped: boolean,
): AsyncGenerator<RowChunk> {
  const first = await blocks.next();
  if (first.done) throw emptyFile();
  const content = prepend(first.value, blocks);
  if (isErasedCopy(first.value)) {
    // Only countonce may say which hash a row has.
    if (isZipped) throw notText("a copy from countonce's own storage");
    yield* readErasedCopy(content, options);
  } else if (isZip(first.value)) {
    // Its libraries would slow the start of every other load.
    const { readZip } = await import("./zip/read-zip.ts");
    yield* readZip(content, options, isZipped ? null : (bytes) => readContent(unpack(bytes), options, true));
  } else {
    const text = await openText(decode(content, options.encoding));
    const markup = options.linesApart ? undefined : detectMarkup(text.opening);
    if (markup === "ofx") yield* (await import("./bank/read-ofx.ts")).readOfx(text);
    else if (markup) yield* (await import("./bank/read-camt.ts")).readCamt(text);
    else {
      const chunks = READERS[options.linesApart ? "jsonLines" : detectFormat(text.opening)](text, options);
      yield* options.impliedBy ? withImpliedRows(chunks, options.impliedBy) : chunks;
    }
  }
}
