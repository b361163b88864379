import { isTooLong, rowTooLong } from "./refusals.ts";

const LINE_ENDS = /[\r\n]+/y;

export interface Line {
  line: number;
  text: string;
  /** Its line end, if any, and those of the empty lines after it. */
  end: string;
}

/** The lines that end in each piece. No piece may end between a CR and its LF. */
export async function* splitLines(
  pieces: AsyncIterable<string>,
  firstLine: number,
  limit: number,
): AsyncGenerator<Line[]> {
  let line = firstLine;
  let unfinished = "";
  for await (const piece of pieces) {
    const lines: Line[] = [];
    let at = 0;
    let lf = piece.indexOf("\n");
    let cr = piece.indexOf("\r");
    while (lf >= 0 || cr >= 0) {
      const stop = cr >= 0 && (lf < 0 || cr < lf) ? cr : lf;
      const text = unfinished + piece.slice(at, stop);
      if (isTooLong(text, limit)) throw rowTooLong(line, limit);
      // Empty lines go in one step, or a small gzip of nothing else would take many minutes.
      LINE_ENDS.lastIndex = stop;
      LINE_ENDS.test(piece);
      at = LINE_ENDS.lastIndex;
      const end = piece.slice(stop, at);
      lines.push({ line, text, end });
      line += end.length === 1 ? 1 : countLineEnds(end);
      unfinished = "";
      if (cr >= 0 && cr < at) cr = piece.indexOf("\r", at);
      if (lf >= 0 && lf < at) lf = piece.indexOf("\n", at);
    }
    yield lines;
    unfinished += piece.slice(at);
    // Counting its bytes after every piece would take quadratic time, and they are no fewer than its characters.
    if (unfinished.length > limit) throw rowTooLong(line, limit);
  }
  if (isTooLong(unfinished, limit)) throw rowTooLong(line, limit);
  if (unfinished !== "") yield [{ line, text: unfinished, end: "" }];
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) {
    count++;
    for (; text.charCodeAt(at + 1) === 0x0a; at++) count++;
  }
  for (let at = text.indexOf("\r"); at >= 0; at = text.indexOf("\r", at + 1)) {
    if (text[at + 1] !== "\n") count++;
  }
  return count;
}

export function isBlank(text: string): boolean {
  return text.trim() === "";
}

/** Files joined with `cat` keep their byte-order marks, each at the start of a line. */
export function withoutMark(text: string): string {
  return text.charCodeAt(0) === 0xfeff ? text.slice(1) : text;
}
