import { COMPONENTS, type Component } from "./accounts.ts";

/** In minor units. One that is absent is 0, except for tax, which is then not known. */
export type Components<Cents = string> = Partial<Record<Component, Cents>>;

/** Tax alone has rules of its own: it may be a rate, or unknown, and items and refunds state theirs. The others belong to the whole order. */
export const PLAIN_COMPONENTS: readonly Component[] = COMPONENTS.filter((name) => name !== "tax");

/** The components that `centsOf` gives a value. */
export function eachComponent<Cents>(
  centsOf: (name: Component) => Cents | null | undefined,
): Components<Cents> {
  const components: Components<Cents> = {};
  for (const name of COMPONENTS) {
    const cents = centsOf(name);
    if (cents !== null && cents !== undefined) components[name] = cents;
  }
  return components;
}

export function parseComponents(stated: Components | null): Components<bigint> {
  return eachComponent((name) => (stated?.[name] === undefined ? null : BigInt(stated[name])));
}

/** As JSON, or null if there are none. */
export function componentsJson(components: Components<string | bigint> | null): string | null {
  let members = "";
  for (const name of COMPONENTS)
    if (components?.[name] !== undefined) members += `,"${name}":"${components[name]}"`;
  return members === "" ? null : `{${members.slice(1)}}`;
}

/** Their sum, or with a sign of -1 their difference. Its tax is known only if both taxes are. */
export function addComponents(
  a: Components<bigint>,
  b: Components<bigint>,
  sign: 1n | -1n = 1n,
): Components<bigint> {
  return eachComponent((name) => {
    const sum = (a[name] ?? 0n) + sign * (b[name] ?? 0n);
    return (name === "tax" ? a.tax !== undefined && b.tax !== undefined : sum !== 0n) ? sum : null;
  });
}
