// `order_id: { from: […], repeats: count }` gives an id to a row that has none. This file has what needs no parsing,
// and validate/repeats.ts has the rest.

import { scalarContent } from "../payload/canonical.ts";
import { sha256 } from "../payload/hash.ts";
import type { FieldMappings } from "../source/settings.ts";
import { readNumberSpelling } from "../values/number-spelling.ts";
import { columnKey } from "../values/text.ts";
import { readTimeSpelling } from "../values/time-spelling.ts";
import { textOf, type Value } from "../values/value.ts";
import type { AmountRule } from "./amount-rule.ts";

/** The listed columns, by how each goes into the id. */
export interface RepeatsRule {
  /** How much of the row's time they cover. */
  time: "minute" | "day" | null;
  /** The positions of those among the amount's terms. */
  terms: number[];
  /** All the others. */
  texts: string[];
  /** Names `texts` in the `idDigests` of an erased row. */
  name: string;
}

export function compileRepeats(
  { order_id, ordered_at }: FieldMappings,
  amount: AmountRule,
): RepeatsRule | null {
  if (!order_id?.repeats) return null;
  const listed = order_id.from ?? [];
  const keys = listed.map(columnKey);
  const timeKeys = (ordered_at?.from ?? []).map(columnKey);
  const termKeys = amount.terms.map(({ reference }) => columnKey(reference ?? ""));
  const covered = timeKeys.filter((key) => keys.includes(key)).length;
  const texts = listed.filter((name) => ![...timeKeys, ...termKeys].includes(columnKey(name)));
  return {
    time: covered === 0 ? (order_id.per ?? null) : covered === timeKeys.length ? "minute" : "day",
    terms: termKeys.flatMap((key, i) => (keys.includes(key) ? i : [])),
    texts,
    name: texts.map(columnKey).join(),
  };
}

const MAY_BE_DATE = /^\d{1,4}[-./ ]\w{1,9}[-./ ]\d/;
const MAY_BE_NUMBER = /^[-−+(]?\s*(?:\p{Sc}|[.,]?\d)/u;

/**
 * A cell without what a spreadsheet would change: `1,200.50` is `1200.5`, and `2026-04-02` is `2/4/26`. A date's day and
 * month are sorted, since a cell does not say which is which. Rows that only this makes equal are still counted apart.
 */
function contentOf(value: Value): string {
  const text = textOf(value);
  const spelling = MAY_BE_DATE.test(text) ? readTimeSpelling(text) : null;
  const date = spelling && (spelling.readings.dmy ?? spelling.readings.mdy);
  if (date) {
    const minute = Math.floor((spelling.time?.seconds ?? 0) / 60);
    return [date.year, Math.min(date.month, date.day), Math.max(date.month, date.day), minute].join();
  }
  const number = MAY_BE_NUMBER.test(text) ? readNumberSpelling(text) : null;
  if (number && (!number.sign || /\p{Sc}/u.test(number.sign)))
    return number.readings["."] ?? number.readings[","] ?? text;
  return scalarContent(text).toLowerCase().replace(/\s+/g, " ");
}

/** 64 bits, in hexadecimal. */
export function shortDigest(text: string): string {
  return sha256(text).slice(0, 16);
}

/** Stands for the cells of the rule's `texts`, which may name people. Stored ids depend on it, so its form never changes. */
export function digestOfTexts(values: Value[]): string {
  return shortDigest(values.map(contentOf).join("\0"));
}
