import { decodeHTMLStrict } from "entities/decode";

/** A URL in a URL, in JSON within JSON, in a cell of CSV, in an erased copy, is escaped six times. */
const DEEPEST_ESCAPING = 8;
const ESCAPE =
  /[\\%]u([\da-f]{4})|_x([\da-f]{4})_|\\x([\da-f]{2})|\\([^u])|((?:%[\da-f]{2})+)|(&#?\w{1,31};)|""/gi;
/** A form writes a space as `+`. One that opens a phone number or a time's offset, or is a part of an e-mail address, is no space. */
const PLUS_FOR_SPACE = /\+(?:(?!\d)|(?<=[\p{L}\p{N}).]\+))(?![\w.-]{0,64}@|\d\d:\d\d)/gu;
/** Such as a soft hyphen, or the direction marks around a phone number that was copied from a phone. */
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;

function percentDecoded(escapes: string): string {
  const bytes = Buffer.from(escapes.replaceAll("%", ""), "hex");
  const text = bytes.toString();
  return text.includes("\ufffd") ? bytes.toString("latin1") : text;
}

/** Undoes one level of the escapes of JSON, URLs, HTML, Excel and CSV, whichever the text has. */
function unescaped(text: string): string {
  return text.replace(ESCAPE, (_, unit, excelUnit, byte, letter, bytes, entity) => {
    const code = unit ?? excelUnit ?? byte;
    if (code) return String.fromCharCode(Number.parseInt(code, 16));
    if (letter) return "bfnrt".includes(letter) ? " " : letter;
    if (bytes) return percentDecoded(bytes);
    return entity ? decodeHTMLStrict(entity) : '"';
  });
}

/** With one space between words, and no invisible characters. */
export function evenlySpaced(text: string): string {
  return text.replace(INVISIBLE, "").replace(/\s{2,}/g, " ");
}

/**
 * Gives `visit` the text, and then each other way to read it. `visit` returns the text to go on with, so that it can
 * cut a value out of one spelling before the next is made.
 */
export function eachSpelling(text: string, visit: (spelling: string) => string): void {
  let level = text;
  for (let depth = 0; depth <= DEEPEST_ESCAPING; depth++) {
    level = visit(level);
    const spaced = evenlySpaced(level.replace(PLUS_FOR_SPACE, " "));
    if (spaced !== level) {
      const visited = visit(spaced);
      if (visited !== spaced) level = visited;
    }
    const next = unescaped(level);
    if (next === level) return;
    level = next;
  }
}
