import { scalarContent } from "../payload/canonical.ts";

/** How `map`, `where`, `skip` and `sign` compare values: without formatting, in any case. */
export function matchKey(text: string): string {
  return scalarContent(text).toLowerCase();
}

const compiled = new WeakMap<object, Map<string, string>>();

/** What a setting's `map` gives for a value, if it lists it. */
export function translate(map: Record<string, string> | undefined, text: string): string | undefined {
  if (!map) return undefined;
  let pairs = compiled.get(map);
  if (!pairs) {
    pairs = new Map(Object.entries(map).map(([from, to]) => [matchKey(from), to]));
    compiled.set(map, pairs);
  }
  return pairs.get(matchKey(text));
}

/** For each column, the values that pass. */
export type Filter = [reference: string, values: Set<string>][];

export function compileFilter(setting: Record<string, string[]> = {}): Filter {
  return Object.entries(setting).map(([name, values]) => [name, new Set(values.map(matchKey))]);
}
