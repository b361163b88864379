// JSON between an action and the browser. An amount stays a bigint, so it keeps every digit.
const BIGINT = "$bigint";

/** The status of an answer that is a new preview. */
export const PREVIEW_CHANGED = 409;

export function toWire(answer: unknown): string {
  return JSON.stringify(answer, (_key, value) =>
    typeof value === "bigint" ? { [BIGINT]: String(value) } : value,
  );
}

export function fromWire<Answer>(text: string): Answer {
  return JSON.parse(text || "null", (_key, value) => (value?.[BIGINT] ? BigInt(value[BIGINT]) : value));
}
