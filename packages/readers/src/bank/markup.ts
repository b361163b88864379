// One forgiving parser reads both XML and the SGML of OFX 1, in which an element that has a value is never closed.

import { CountonceError, LIMITS } from "@countonce/pipeline-core";
import { Parser } from "htmlparser2";
import { countLineEnds } from "../lines.ts";
import type { OpenText } from "../opening.ts";
import { ROW_LIMIT } from "../refusals.ts";

/** Elements are named without their prefix. `path` ends with the element itself. */
export interface MarkupListener {
  open(path: readonly string[], line: number, attributes: Record<string, string>): void;
  /** The text that follows an opening tag, with single spaces, unless it is blank. */
  value(path: readonly string[], text: string): void;
  /** `isImplied` if the element has no closing tag of its own. */
  close(path: readonly string[], isImplied: boolean): void;
}

export function damagedStatement(fault: string): CountonceError {
  return new CountonceError(
    "unreadable_file",
    `The bank statement is cut short or damaged (${fault}). Download it again.`,
  );
}

function pastLimit(line: number, fault: string): CountonceError {
  return new CountonceError(
    "past_limit",
    `Line ${line} ${fault}. No bank's statement does: download it again.`,
  );
}

/** Reads the text to a listener, and pauses after each piece so that the caller can pass on what it has heard. */
export async function* streamMarkup(source: OpenText, listener: MarkupListener): AsyncGenerator<void> {
  const path: string[] = [];
  let text: string | null = null;
  /** The text from the last opening tag on, with where it starts in the file. */
  const tail = { text: "", index: 0, line: source.firstLine };

  function endValue(): void {
    const value = text?.replace(/[\s\0]+/g, " ").trim();
    if (value) listener.value(path, value);
    text = null;
  }

  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        endValue();
        const passed = tail.text.slice(0, parser.startIndex - tail.index);
        tail.text = tail.text.slice(passed.length);
        tail.index += passed.length;
        tail.line += countLineEnds(passed);
        if (path.push(name.slice(name.indexOf(":") + 1)) > LIMITS.jsonDepth)
          throw pastLimit(tail.line, `nests elements deeper than the limit of ${LIMITS.jsonDepth} levels`);
        text = "";
        listener.open(path, tail.line, attributes);
      },
      ontext(piece) {
        if (text !== null) text += piece;
      },
      onclosetag(_, isImplied) {
        endValue();
        // The parser counts the end of `<Empty/>` as implied too.
        listener.close(path, isImplied && !tail.text.startsWith("/>", parser.endIndex - tail.index - 1));
        path.pop();
      },
      onprocessinginstruction(name) {
        // The parser would neither fetch nor expand an entity, but a value that relies on one would be misread.
        if (!/^!(?:doctype|entity)/i.test(name)) return;
        throw new CountonceError(
          "unreadable_file",
          "The XML has a DOCTYPE, which can define entities and is never read. Deliver the statement as the bank wrote it.",
        );
      },
    },
    { xmlMode: true },
  );

  for await (const piece of source.pieces) {
    tail.text += piece;
    parser.write(piece);
    if (tail.text.length > LIMITS.rowBytes)
      throw pastLimit(tail.line, `starts a value that is longer than the limit of ${ROW_LIMIT}`);
    yield;
  }
  if (path[0] !== undefined) throw damagedStatement(`it ends before </${path[0].slice(0, 40)}>`);
}
