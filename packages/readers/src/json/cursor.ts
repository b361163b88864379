import { CountonceError, LIMITS } from "@countonce/pipeline-core";
import { countLineEnds } from "../lines.ts";
import { isTooLong, rowTooLong, tooDeep } from "../refusals.ts";
import { endOfValue } from "./scan.ts";

/** Yielded by a walk that cannot go on until the cursor is given more text. */
export const MORE = Symbol("more");
export type Step<Result> = Generator<typeof MORE, Result>;

export interface JsonValue {
  line: number;
  text: string;
  value: unknown;
}

/** A place in JSON text that keeps 1 MiB of text ahead of it, and asks for more only for a longer value. */
export class JsonCursor {
  line: number;
  #text: string;
  #at = 0;
  #isComplete: boolean;

  constructor(line: number, wholeText?: string) {
    this.line = line;
    this.#text = wholeText ?? "";
    this.#isComplete = wholeText !== undefined;
  }

  append(text: string, isLast: boolean): void {
    this.#text = [this.ahead(), text].join("");
    this.#at = 0;
    this.#isComplete = isLast;
  }

  ahead(): string {
    return this.#text.slice(this.#at);
  }

  /** The next character that is not white space, or "" at the end. */
  *peek(): Step<string> {
    for (;;) {
      while (!this.#isComplete && this.#text.length - this.#at <= LIMITS.rowBytes) yield MORE;
      const next = this.#text.charAt(this.#at);
      if (next > " " || !this.#skipSpace()) return next;
    }
  }

  /** Moves past the next character, which must be one of these. */
  *expect(allowed: string): Step<string> {
    const next = yield* this.peek();
    if (next === "") throw cutShort(this.line);
    if (!allowed.includes(next)) {
      throw brokenJson(this.line, `expected ${[...allowed].join(" or ")} but found ${JSON.stringify(next)}`);
    }
    this.#at++;
    return next;
  }

  /** Reads on until the value that was just peeked is all ahead, or is past the limit. Gives its end. */
  *seeWhole(): Step<number> {
    for (;;) {
      const end = endOfValue(this.#text, this.#at);
      if (end < this.#text.length || this.#isComplete || this.#text.length - this.#at > LIMITS.recordBytes)
        return end;
      yield MORE;
    }
  }

  /** Takes the value whose first character was just peeked. */
  *take(): Step<JsonValue> {
    const { line } = this;
    const end = yield* this.seeWhole();
    const text = this.#text.slice(this.#at, end);
    if (isTooLong(text, LIMITS.recordBytes)) throw rowTooLong(line, LIMITS.recordBytes);
    if (end === Infinity || this.#at === this.#text.length) throw cutShort(line);
    this.#at = end;
    this.line += countLineEnds(text);
    try {
      return { line, text, value: JSON.parse(text) };
    } catch {
      // JSON.parse does not always say where; a walk through the value stops on the line at fault.
      if (/^[[{]/.test(text)) new JsonCursor(line, text).skip(0).next();
      const fault =
        text === "" ? "a value is missing" : `${JSON.stringify(text.slice(0, 40))} is not a valid value`;
      throw brokenJson(line, fault);
    }
  }

  /** Steps into an array or object; false if it is empty, and so already left. */
  *enter(opener: string, closer: string): Step<boolean> {
    yield* this.expect(opener);
    if ((yield* this.peek()) !== closer) return true;
    this.#at++;
    return false;
  }

  *key(): Step<string> {
    if ((yield* this.peek()) !== '"') yield* this.expect('"');
    const key = String((yield* this.take()).value);
    yield* this.expect(":");
    return key;
  }

  /** Checks a value of any size without keeping it. */
  *skip(depth: number): Step<void> {
    const opener = yield* this.peek();
    if (opener !== "[" && opener !== "{") {
      yield* this.take();
      return;
    }
    if (depth >= LIMITS.jsonDepth) throw tooDeep(this.line);
    const closer = opener === "[" ? "]" : "}";
    if (!(yield* this.enter(opener, closer))) return;
    do {
      if (opener === "{") yield* this.key();
      yield* this.skip(depth + 1);
    } while ((yield* this.expect(`,${closer}`)) === ",");
  }

  #skipSpace(): boolean {
    const start = this.#at;
    // Stops short of an unfinished text's last character, which may be the CR of a CRLF.
    const stop = this.#text.length - (this.#isComplete ? 0 : 1);
    for (; this.#at < stop; this.#at++) {
      const next = this.#text[this.#at];
      if (next === "\n" || (next === "\r" && this.#text[this.#at + 1] !== "\n")) this.line++;
      else if (next !== " " && next !== "\t" && next !== "\r") break;
    }
    return this.#at > start;
  }
}

export function brokenJson(line: number, fault: string): CountonceError {
  return new CountonceError(
    "unreadable_file",
    `The JSON is broken at line ${line}: ${fault}. Mend it, or export the file again.`,
  );
}

function cutShort(line: number): CountonceError {
  return new CountonceError(
    "unreadable_file",
    `The JSON is cut short: what is open at line ${line} is never closed. Download or export the file again.`,
  );
}
