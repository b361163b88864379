import { normalizeEncoding } from "@exodus/bytes/encoding.js";
import type { Line } from "../lines.ts";

const XML_ENCODING = /^\s*<\?xml[^>]*?\sencoding\s*=\s*["']([\w.:-]+)/i;
const OFX_1 = /^\s*OFXHEADER\s*:/i;

/** Undefined for any other text. A table's header may start with `<` too, as `<DATE>,<AMOUNT>` does. */
export function detectMarkup(opening: readonly Line[]): "ofx" | "xml" | undefined {
  const first = opening[0]?.text.trimStart() ?? "";
  if (OFX_1.test(first)) return "ofx";
  if (!first.startsWith("<")) return undefined;
  if (opening.some(({ text }) => /<OFX[\s>]|<\?OFX/i.test(text))) return "ofx";
  return /^<(?:\?xml|!DOCTYPE|!--|(?:[\w.-]+:)?Document(?:\s|>\s*<|>?$))/i.test(first) ? "xml" : undefined;
}

/** Whether text that starts with these bytes may be OFX or XML. */
export function isMarkup(start: Buffer): boolean {
  return /^\s*(?:<|OFXHEADER)/i.test(start.toString("utf8", 0, 1024));
}

/** The encoding that an XML declaration or an OFX 1 header names, if it is a known one. */
export function declaredEncoding(firstBlock: Uint8Array): string | undefined {
  const start = Buffer.from(firstBlock.subarray(0, 1024)).toString("latin1");
  if (OFX_1.test(start)) {
    if (/(?:ENCODING|CHARSET)\s*:\s*(?:UTF-?8|UNICODE)/i.test(start)) return "utf-8";
    // A bare number is a Windows code page. `NONE` means ASCII, which windows-1252 includes.
    const charset = /CHARSET[ \t]*:[ \t]*([\w-]+)/i.exec(start)?.[1] ?? "";
    return normalizeEncoding(charset.replace(/^\d+$/, "windows-$&")) ?? "windows-1252";
  }
  const encoding = normalizeEncoding(XML_ENCODING.exec(start)?.[1] ?? "");
  // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
  return encoding && !encoding.startsWith("utf-16") ? encoding : undefined;
}
