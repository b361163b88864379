/** Finds where things end in JSON text. Whether the text is valid is left to `JSON.parse`. */

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COLON = 0x3a;
const MINUS = 0x2d;
const SCALAR = /[^\s,\]}]*/y;

export interface Outline {
  /** Every number as written, in order. */
  numbers: string[];
  keys: number;
  depth: number;
}

/** What `JSON.parse` loses or hides, from valid JSON. */
export function outline(text: string): Outline {
  const found: Outline = { numbers: [], keys: 0, depth: 0 };
  let depth = 0;
  for (let at = 0; at < text.length; ) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      at = endOfString(text, at);
    } else if (code === MINUS || isDigit(code)) {
      const start = at++;
      while (isInNumber(text.charCodeAt(at))) at++;
      found.numbers.push(text.slice(start, at));
    } else {
      if (code === COLON) found.keys++;
      else if (opens(code)) found.depth = Math.max(found.depth, ++depth);
      else if (closes(code)) depth--;
      at++;
    }
  }
  return found;
}

/** The index after the value at `start`, or Infinity if the text ends inside it. */
export function endOfValue(text: string, start: number): number {
  const first = text.charCodeAt(start);
  if (first === QUOTE) return endOfString(text, start);
  if (!opens(first)) {
    SCALAR.lastIndex = start;
    SCALAR.test(text);
    return SCALAR.lastIndex;
  }
  let depth = 0;
  for (let at = start; at < text.length; ) {
    const code = text.charCodeAt(at);
    at = code === QUOTE ? endOfString(text, at) : at + 1;
    if (opens(code)) depth++;
    else if (closes(code) && --depth === 0) return at;
  }
  return Infinity;
}

/** The start of a longer value, cut at its last comma and closed, so that it can be parsed. */
export function closeStart(text: string): string {
  // A list that shares its tail, so that noting the open brackets at each comma costs nothing.
  type Open = { closer: string; outer: Open } | undefined;
  let open: Open;
  let cut: { at: number; open: Open } = { at: 0, open: undefined };
  for (let at = 0; at < text.length; ) {
    const code = text.charCodeAt(at);
    if (opens(code)) open = { closer: text[at] === "{" ? "}" : "]", outer: open };
    else if (closes(code)) open = open?.outer;
    else if (text[at] === ",") cut = { at, open };
    at = code === QUOTE ? endOfString(text, at) : at + 1;
  }
  let closed = text.slice(0, cut.at);
  for (open = cut.open; open; open = open.outer) closed += open.closer;
  return closed;
}

function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let before = at - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((at - before) % 2 === 1) return at + 1;
  }
  return Infinity;
}

function opens(code: number): boolean {
  return code === 0x7b || code === 0x5b;
}

function closes(code: number): boolean {
  return code === 0x7d || code === 0x5d;
}

function isDigit(code: number): boolean {
  return code >= 0x30 && code <= 0x39;
}

/** A digit or one of `.eE+-`. */
function isInNumber(code: number): boolean {
  return isDigit(code) || code === 0x2e || code === 0x65 || code === 0x45 || code === 0x2b || code === MINUS;
}
