import type { Row, RowChunk } from "@countonce/pipeline-core";
import { withoutMark } from "../lines.ts";
import { splitAt } from "./fields.ts";

/** A chunk whose cells need only be cut from its text again. This is by far the cheapest way to send it to another thread. */
export interface PlainLines {
  header: readonly string[];
  delimiter: string;
  lines: number[];
  text: string;
}

/** Null unless every row is one line of unquoted fields under the file's first header. */
export function toPlainLines({ header, delimiter, rows }: RowChunk): PlainLines | null {
  const isPlain = (row: Row): boolean => "cells" in row && row.columns === header && !row.part;
  if (!header || !delimiter || !rows[0] || rows[0].text.includes('"') || !rows.every(isPlain)) return null;
  const text = rows.map((row) => row.text).join("\n");
  return text.includes('"') ? null : { header, delimiter, lines: rows.map((row) => row.line), text };
}

export function fromPlainLines({ header, delimiter, lines, text }: PlainLines): RowChunk {
  const rows = splitAt("\n", text).map((text, at) => {
    const cells = splitAt(delimiter, withoutMark(text));
    // Any further fields are blank.
    if (cells.length > header.length) cells.length = header.length;
    return { line: lines[at] as number, text, columns: header, cells };
  });
  return { header, rows };
}
