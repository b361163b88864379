import { jsonString } from "../payload/canonical.ts";
import { remembering } from "../values/remembering.ts";
import { type Component, isTender, NOT_SALES, type Tender } from "./accounts.ts";

export type ComponentKey = Component | Tender;

/**
 * What an amount is made of, and how it was paid, in minor units by account. Each is signed as it adds to the amount, so
 * a sale's discount is below zero. One that is absent is 0, except for tax, which is then not known.
 */
export type Components<Cents = string> = { [Name in Component]?: Cents } & { [tender: Tender]: Cents };

/** Leaves out those for which `change` gives nothing. */
export function mapComponents<From, To>(
  components: Components<From> | null | undefined,
  change: (cents: From, key: ComponentKey) => To | null | undefined,
): Components<To> {
  const changed: Components<To> = {};
  for (const name in components) {
    const key = name as ComponentKey;
    const own = components[key];
    const cents = own === undefined ? null : change(own, key);
    if (cents !== null && cents !== undefined) changed[key] = cents;
  }
  return changed;
}

export const parseComponents = (stated: Components | null | undefined): Components<bigint> =>
  mapComponents(stated, BigInt);

export function spellComponents(components: Components<bigint>): Components {
  // A copy has the same shape, which makes this several times quicker than filling a new object.
  const spelled: Components<bigint | string> = { ...components };
  for (const key in spelled) spelled[key as ComponentKey] = String(spelled[key as ComponentKey]);
  return spelled as Components;
}

/** Those that an order's items may share: all but tax, which has a key of its own there, and the tenders. */
export function plainOf<Cents>(components: Components<Cents>): Components<Cents> {
  return mapComponents(components, (cents, key) => (key === "tax" || isTender(key) ? null : cents));
}

export function tendersOf<Cents>(components: Components<Cents>): Components<Cents> {
  return mapComponents(components, (cents, key) => (isTender(key) ? cents : null));
}

export const sizeOf = (cents: bigint): bigint => (cents < 0n ? -cents : cents);

export function totalOf(components: Components<bigint>): bigint {
  let total = 0n;
  for (const key in components) total += components[key as ComponentKey] ?? 0n;
  return total;
}

export function isEmpty(components: Components<unknown>): boolean {
  for (const _ in components) return false;
  return true;
}

export function notSalesOf(components: Components<bigint>): bigint {
  return NOT_SALES.reduce((sum, name) => sum + (components[name] ?? 0n), 0n);
}

export function hasNotSales(components: Components<bigint>): boolean {
  return NOT_SALES.some((name) => components[name]);
}

const nameJson = remembering((key: string) => `${jsonString(key)}:`);

/** The members of canonical JSON for all but tax. */
function membersOf(components: Components<string | bigint>): string {
  let [members, last] = ["", ""];
  for (const key in components) {
    if (key === "tax") continue;
    // Most come in order already.
    if (key < last)
      return membersOf(Object.fromEntries(Object.entries(components).sort(([a], [b]) => (a < b ? -1 : 1))));
    members += `${members && ","}${nameJson(key)}"${components[key as ComponentKey]}"`;
    last = key;
  }
  return members;
}

/** All but tax as canonical JSON, or null if there are none. */
export function jsonWithoutTax(components: Components<string | bigint> | null): string | null {
  const members = components ? membersOf(components) : "";
  return members === "" ? null : `{${members}}`;
}

/** As JSON that is equal for equal components, or null if there are none. */
export function componentsJson(components: Components<string | bigint> | null): string | null {
  if (components?.tax === undefined) return jsonWithoutTax(components);
  const members = membersOf(components);
  return `{"tax":"${components.tax}"${members && ","}${members}}`;
}

/** Their sum, or with a sign of -1 their difference. Its tax is known only if both taxes are. */
export function addComponents(
  a: Components<bigint>,
  b: Components<bigint>,
  sign: 1n | -1n = 1n,
): Components<bigint> {
  return mapComponents({ ...a, ...b }, (_, key) => {
    const sum = (a[key] ?? 0n) + sign * (b[key] ?? 0n);
    return (key === "tax" ? a.tax !== undefined && b.tax !== undefined : sum !== 0n) ? sum : null;
  });
}
