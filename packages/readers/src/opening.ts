import { LIMITS } from "@countonce/pipeline-core";
import { countLineEnds, isBlank, type Line } from "./lines.ts";
import { emptyFile } from "./refusals.ts";

export const OPENING_LINES = 200;

export interface OpenText {
  /** The first lines that are not blank, from which the format is told. The last may be cut short. */
  opening: Line[];
  /** The text from `firstLine` on, the opening included. */
  pieces: AsyncIterable<string>;
  firstLine: number;
}

export async function openText(text: AsyncGenerator<string>): Promise<OpenText> {
  const seen: string[] = [];
  let length = 0;
  let firstLine = 1;
  let lineEnds = 0;
  // Only its second line shows that a file is JSON Lines, and its first may be a long record.
  const needsMore = (): boolean =>
    length <= LIMITS.rowBytes ||
    (lineEnds < 2 && length <= LIMITS.recordBytes + LIMITS.rowBytes && /^\s*\{/.test(seen[0] ?? ""));
  while (needsMore()) {
    const next = await text.next();
    if (next.done) break;
    if (length === 0 && isBlank(next.value)) {
      firstLine += countLineEnds(next.value);
    } else {
      seen.push(next.value);
      length += next.value.length;
      if (lineEnds < 2) lineEnds += next.value.match(/\S[ \t]*[\r\n]/g)?.length ?? 0;
    }
  }
  if (length === 0) throw emptyFile();

  const opening: Line[] = [];
  let line = firstLine;
  for (const [, content = "", end = ""] of seen.join("").matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)) {
    if (!isBlank(content)) opening.push({ line, text: content, end });
    if (opening.length === OPENING_LINES) break;
    line++;
  }

  async function* pieces(): AsyncGenerator<string> {
    yield* seen.splice(0);
    yield* text;
  }
  return { opening, pieces: pieces(), firstLine };
}
