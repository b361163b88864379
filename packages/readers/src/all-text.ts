import { isRefusal, LIMITS } from "@countonce/pipeline-core";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { declaredEncoding } from "./bank/detect.ts";
import { binaryKind, gunzip, IMAGE, inBlocks, isErasedCopy, isGzip, isZip, prepend } from "./unpack.ts";

const DEEPEST_PACKING = 4;
const PIECE_LENGTH = 256 * 1024;
/** More than the longest value that can be erased takes, however it is escaped. */
const OVERLAP = 4096;
/** Where a piece may be cut without making a word of a word's part. */
const BREAK = /[\s",;|<>]/g;
/** What stands between two differently formatted runs of a workbook's comment or text box. */
const BETWEEN_RUNS = /<\/(?:\w+:)?t>\s*<\/(?:\w+:)?r>\s*<(?:\w+:)?r>.{0,600}?<(?:\w+:)?t(?: [^>]*)?>/gs;

/** The file is packed in a way that cannot be undone here, so nobody can say what it holds. */
export class Unsearchable extends Error {}

export interface FoundText {
  text: string;
  /** It is the name of a file in an archive. */
  isName?: true;
}

function breakFrom(text: string, from: number): number {
  BREAK.lastIndex = Math.max(0, from);
  return BREAK.exec(text)?.index ?? text.length;
}

/** Bytes under one encoding, in pieces that overlap. It gives a piece once it has enough for one, and with no block the last. */
function decodingAs(encoding: string): (block?: Buffer) => string {
  const decoder = new TextDecoder(encoding);
  let text = "";
  return (block) => {
    text += decoder.decode(block, { stream: block !== undefined });
    if (!block) return text;
    if (text.length < PIECE_LENGTH) return "";
    const end = breakFrom(text, text.length - OVERLAP);
    const piece = text.slice(0, end);
    text = text.slice(Math.min(breakFrom(text, end - 2 * OVERLAP), end - OVERLAP));
    return piece;
  };
}

async function* decodeAll(
  first: Buffer,
  blocks: AsyncIterable<Buffer>,
  stated: readonly string[],
): AsyncGenerator<FoundText> {
  const marked = getBOMEncoding(first);
  const wide = first.includes(0) && !isErasedCopy(first) ? ["utf-16le", "utf-16be"] : [];
  const encodings = marked
    ? [marked]
    : [...new Set(["utf-8", ...stated, declaredEncoding(first) ?? "utf-8", ...wide])];
  const decodings = encodings.map(decodingAs);
  // Text that is no UTF-8, and whose source does not say what it is, was most likely saved by Excel.
  const fallback = decodingAs("windows-1252");
  let isUtf8 = true;
  function* piecesWith(block?: Buffer): Generator<FoundText> {
    const pieces = decodings.map((decoding) => decoding(block));
    isUtf8 &&= !pieces[0]?.includes("\ufffd");
    const other = fallback(block);
    if (!isUtf8 || (block && other !== "" && pieces[0] === "")) pieces.push(other);
    for (const text of new Set(pieces)) if (text !== "") yield { text: text.replace(BETWEEN_RUNS, "") };
  }
  for await (const block of blocks) yield* piecesWith(block);
  yield* piecesWith();
}

async function* unpackAll(
  bytes: AsyncIterable<Uint8Array>,
  encodings: readonly string[],
  depth: number,
  unpacked: { bytes: number },
): AsyncGenerator<FoundText> {
  function count(size: number): void {
    unpacked.bytes += size;
    if (unpacked.bytes > LIMITS.fileBytes) throw new Unsearchable();
  }
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const piece of bytes) {
      if (depth > 0) count(piece.length);
      yield piece;
    }
  }
  if (depth > DEEPEST_PACKING) throw new Unsearchable();
  const rest = inBlocks(counted());
  const { value: first } = await rest.next();
  if (!first) return;
  const blocks = prepend(first, rest);
  if (isGzip(first)) {
    // Its header may name the file that was packed.
    if ((first[3] ?? 0) & 8) yield { text: first.toString("utf8", 10, first.indexOf(0, 10)), isName: true };
    yield* unpackAll(gunzip(blocks), encodings, depth + 1, unpacked);
  } else if (isZip(first)) {
    // Its library would slow the start of every other load.
    const archive = await (await import("./zip/archive.ts")).Archive.open(blocks);
    yield { text: archive.comments, isName: true };
    for await (const text of (await import("./workbook/read-workbook.ts")).cellsOfAllSheets(archive)) {
      count(text.length);
      yield { text };
    }
    for (const { fileName } of archive.members) {
      yield { text: fileName, isName: true };
      yield* unpackAll(archive.read(fileName), encodings, depth + 1, unpacked);
    }
  } else if ((binaryKind(first) ?? IMAGE) === IMAGE || isErasedCopy(first)) {
    yield* decodeAll(first, blocks, encodings);
  } else {
    throw new Unsearchable();
  }
}

/**
 * All the text in a file, in or out of its rows, whether or not it can be read as orders: every member of an archive or a
 * workbook, under each encoding that it may have. Pieces overlap, so that no value falls between two.
 */
export async function* textsIn(
  bytes: AsyncIterable<Uint8Array>,
  encodings: readonly string[],
): AsyncGenerator<FoundText> {
  try {
    yield* unpackAll(bytes, encodings, 0, { bytes: 0 });
  } catch (error) {
    throw isRefusal(error) && error.code !== "file_pruned" ? new Unsearchable() : error;
  }
}
