import { CountonceError } from "@countonce/pipeline-core/errors";

// A line end, or the NUL that a packed file or a workbook holds.
const SIGNS_OF_A_FILE = [0x0a, 0x0d, 0x00];

/** `curl --data @FILE` drops line ends. What is left of a CSV file would load as a header with no rows. */
export async function* withLineEnds(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let intact: boolean | undefined;
  for await (const piece of bytes) {
    intact ??= /^\s*[[{]/.test(Buffer.from(piece.subarray(0, 64)).toString());
    intact ||= SIGNS_OF_A_FILE.some((byte) => piece.includes(byte));
    yield piece;
  }
  if (intact !== false) return;
  throw new CountonceError(
    "usage",
    "The body is one line of text, so nothing was loaded. With curl, use `--data-binary @FILE`: `--data` drops line ends.",
  );
}
