import { WEBHOOK_MARK, type WebhookMark, writeWebhookMark } from "./mark.ts";

/** So much of an unreadable body is kept. At six bytes for the longest escape, that is under 1 MiB. */
const LONGEST_QUOTED = 174_592;
const STRICT = new TextDecoder("utf-8", { fatal: true });

/**
 * A webhook's body as one line of a JSON Lines file, with every digit as it was sent. A body that is no JSON object in
 * UTF-8 becomes a JSON string: that is a malformed row wherever it stands, and cannot pass for the start of another format.
 */
export function lineOfBody(body: Uint8Array, mark: WebhookMark | null): string {
  try {
    const text = STRICT.decode(body).trim();
    const isEmpty = Object.keys(JSON.parse(text)).length === 0;
    if (text.startsWith("{") && !isEmpty) {
      // Within JSON that parses, a line end can only be white space.
      const members = text.slice(1).replace(/[\r\n]+/g, " ");
      return mark ? `{"${WEBHOOK_MARK}":"${writeWebhookMark(mark)}",${members}` : `{${members}`;
    }
  } catch {
    // Quoted below.
  }
  return JSON.stringify(new TextDecoder().decode(body).slice(0, LONGEST_QUOTED));
}
