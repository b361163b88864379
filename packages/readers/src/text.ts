import { CountonceError } from "@countonce/pipeline-core";
import { ADVICE } from "@countonce/pipeline-core/display";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { declaredEncoding } from "./bank/detect.ts";
import { countLineEnds } from "./lines.ts";

type Decoder = InstanceType<typeof TextDecoder>;

const CTRL_Z = "\x1a";
/** UTF-16 is often valid UTF-8 too, with a NUL beside each letter. */
const WIDE_TEXT = /^\0{0,3}(?:[^\0]\0{1,3}){2}/;

/** The file's text, in pieces that never part a CR from its LF, and without a final Ctrl-Z. */
export async function* decode(
  blocks: AsyncIterable<Uint8Array>,
  encoding: string | undefined,
): AsyncGenerator<string> {
  let decoder: Decoder | undefined;
  let line = 1;
  let held = "";
  for await (const block of blocks) {
    const isFirst = decoder === undefined;
    decoder ??= createDecoder(getBOMEncoding(block) ?? encoding ?? declaredEncoding(block) ?? "utf-8");
    const text = held + decodeBlock(decoder, block, line, held);
    if (isFirst && WIDE_TEXT.test(text)) {
      throw new CountonceError(
        "bad_encoding",
        `The file is not ${decoder.encoding} text: it looks like UTF-16 with no byte-order mark. Set \`encoding: utf-16le\` (or utf-16be) in the source, or save the file as UTF-8.`,
      );
    }
    held = text.endsWith("\r") || text.endsWith(CTRL_Z) ? text.slice(-1) : "";
    const piece = text.slice(0, text.length - held.length);
    line += countLineEnds(piece);
    yield piece;
  }
  const rest = held + (decoder ? decodeBlock(decoder, undefined, line, held) : "");
  if (rest !== "" && rest !== CTRL_Z) yield rest;
}

function createDecoder(encoding: string): Decoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch (cause) {
    throw new CountonceError(
      "bad_encoding",
      `The source's \`encoding\`, "${encoding}", is not known. Use a name such as utf-8, windows-1252 or utf-16le.`,
      { cause },
    );
  }
}

/** With no block, checks that the file does not end inside a character. */
function decodeBlock(decoder: Decoder, block: Uint8Array | undefined, line: number, held: string): string {
  try {
    return decoder.decode(block, { stream: block !== undefined });
  } catch (cause) {
    // Only to name the line. The search skips what may be the end of the last block's last character.
    const marked = new TextDecoder(decoder.encoding).decode(block);
    const before = marked.slice(0, Math.max(0, marked.indexOf("\ufffd", line === 1 ? 0 : 3)));
    throw new CountonceError(
      "bad_encoding",
      `Line ${line + countLineEnds(held + before)} is not ${decoder.encoding} text. ${ADVICE.setEncoding} (Excel on Windows often saves windows-1252), or save the file as UTF-8.`,
      { cause },
    );
  }
}
