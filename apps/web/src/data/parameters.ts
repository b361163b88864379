import { WrongFilters } from "@countonce/pipeline/lists";
import { CountonceError } from "@countonce/pipeline-core/errors";

/** What the URL holds after its `?`, with nothing empty. */
export type Query = Record<string, string | undefined>;

/** The report's form has one field for each dimension, under this prefix. */
export const OF_DIMENSION = "of_";

/** These take several values, joined by a mark. */
export const JOINED_BY = new Map([
  ["where", "&"],
  ["per", ","],
]);

/** No value is passed over: a parameter that has two, and takes one, is left out and named in `repeated`. */
export function readQuery(entries: Iterable<[string, string]>): { query: Query; repeated: string[] } {
  const given = new Map<string, Set<string>>();
  const add = (name: string, value: string): unknown =>
    given.set(name, (given.get(name) ?? new Set<string>()).add(value));
  for (const [name, value] of entries) if (value) add(name, value);
  for (const [name, values] of given) {
    if (!name.startsWith(OF_DIMENSION) || values.size === 1) continue;
    given.delete(name);
    for (const value of values)
      add("where", `${name.slice(OF_DIMENSION.length)}=${encodeURIComponent(value)}`);
  }
  const repeated = [...given]
    .filter(([name, { size }]) => size > 1 && !JOINED_BY.has(name))
    .map(([name]) => name);
  for (const name of repeated) given.delete(name);
  return {
    query: Object.fromEntries(
      [...given].map(([name, values]) => [name, [...values].join(JOINED_BY.get(name))]),
    ),
    repeated,
  };
}

export function givenTwice(names: string[]): WrongFilters {
  return new WrongFilters(
    "usage",
    Object.fromEntries(
      names.map((name) => [name, `The parameter \`${name}\` is given more than once. Give it once.`]),
    ),
  );
}

export function queryOf(request: Request): Query {
  const { query, repeated } = readQuery(new URL(request.url).searchParams);
  if (repeated.length > 0) throw givenTwice(repeated);
  return query;
}

export function wholeNumber(text: string | undefined, noun: string): number {
  if (text && /^\d{1,9}$/.test(text)) return Number(text);
  throw new CountonceError("not_found", `This address has no ${noun} number. Check the link.`);
}

export function requiredText(text: string | undefined, noun: string): string {
  if (text && !text.includes("\0")) return text;
  throw new CountonceError("usage", `This address names no ${noun}. Check the link.`);
}

export function calendarDay(text: string): string {
  const time = /^(?!0)\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : Number.NaN;
  if (!Number.isNaN(time) && new Date(time).toISOString().startsWith(text)) return text;
  throw new CountonceError("usage", "The day must be a date such as 2026-03-01. Check the link.");
}
