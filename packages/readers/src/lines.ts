import { isTooLong, rowTooLong } from "./refusals.ts";

export interface Line {
  line: number;
  text: string;
  /** LF, CRLF or CR; nothing on a last line that has none. */
  end: string;
}

/** The lines that end in each piece. No piece may end between a CR and its LF. */
export async function* splitLines(pieces: AsyncIterable<string>, firstLine: number): AsyncGenerator<Line[]> {
  let line = firstLine;
  let unfinished = "";
  for await (const piece of pieces) {
    const lines: Line[] = [];
    let at = 0;
    let lf = piece.indexOf("\n");
    let cr = piece.indexOf("\r");
    while (lf >= 0 || cr >= 0) {
      const isCr = cr >= 0 && (lf < 0 || cr < lf);
      const stop = isCr ? cr : lf;
      const end = !isCr ? "\n" : lf === cr + 1 ? "\r\n" : "\r";
      const text = unfinished + piece.slice(at, stop);
      if (isTooLong(text)) throw rowTooLong(line);
      lines.push({ line: line++, text, end });
      unfinished = "";
      at = stop + end.length;
      if (isCr) cr = piece.indexOf("\r", at);
      if (end !== "\r") lf = piece.indexOf("\n", at);
    }
    yield lines;
    unfinished += piece.slice(at);
    if (isTooLong(unfinished)) throw rowTooLong(line);
  }
  if (unfinished !== "") yield [{ line, text: unfinished, end: "" }];
}

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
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
