import { LIMITS } from "@countonce/pipeline-core";
import { fileTooLarge } from "./refusals.ts";
import { inBlocks, isErasedCopy, isGzip, prepend, unpack } from "./unpack.ts";

/** The most that deflate can pack into one byte. */
const GREATEST_RATIO = 1032;

/**
 * Refuses a file that unpacks past the limit. Reading would too, but only after minutes of parsing, and
 * counting takes seconds. `onBlock` may throw to stop the work.
 */
export async function requireUnpackedSizeFits(
  file: { size: number; open(): AsyncIterable<Uint8Array> },
  onBlock: () => void,
  maxBytes: number = LIMITS.fileBytes,
): Promise<void> {
  if (file.size * GREATEST_RATIO <= maxBytes) return;
  const blocks = inBlocks(file.open());
  try {
    const first = await blocks.next();
    if (!first.done && isGzip(first.value)) {
      for await (const _ of unpack(prepend(first.value, blocks), maxBytes)) onBlock();
    } else if (file.size > maxBytes && !(first.value && isErasedCopy(first.value))) {
      throw fileTooLarge(maxBytes);
    }
  } finally {
    await blocks.return(undefined);
  }
}
