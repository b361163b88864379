import Big from "big.js";
import type { Dimensions, Part } from "../events/event.ts";
import { canonicalJson } from "../payload/canonical.ts";
import {
  addComponents,
  type Components,
  hasNotSales,
  isEmpty,
  parseComponents,
  plainOf,
  spellComponents,
} from "./components.ts";
import type { Entry } from "./entry.ts";

/**
 * An order counts once in each row of a report, however many of its parts fall there. So each part lists the smallest
 * sets of dimensions in which it differs from an earlier part, as `a,b;c`. A split by none of one set's names has both in one row.
 */
export function markRepeats(names: string[], items: { dimensions: string[] }[]): (string | undefined)[] {
  const varying = names.flatMap((_, i) =>
    items.some((item) => item.dimensions[i] !== items[0]?.dimensions[i]) ? i : [],
  );
  const sets: number[][] = items.map(() => []);
  // A set is a mask over `varying`, so each comes after all of its subsets.
  for (let set = 1; set < 2 ** varying.length; set++) {
    const others = varying.filter((_, bit) => !(set & (1 << bit)));
    const seen = new Set<string>();
    for (const [position, { dimensions }] of items.entries()) {
      const key = others.map((i) => dimensions[i]).join("\0");
      const own = sets[position] as number[];
      if (seen.has(key) && !own.some((smaller) => (smaller & set) === smaller)) own.push(set);
      seen.add(key);
    }
  }
  const spell = (set: number): string =>
    varying.flatMap((i, bit) => (set & (1 << bit) ? names[i] : [])).join(",");
  return sets.map((own) => (own.length === 0 ? undefined : own.map(spell).join(";")));
}

/** A part's figures, ready for sums. */
export interface Share {
  dimensions: Dimensions;
  cents: bigint;
  tax: bigint;
  plain: Components<bigint>;
}

export function shareIn({ dimensions, amount_cents, tax_cents, components }: Part): Share {
  return {
    dimensions,
    cents: BigInt(amount_cents),
    tax: BigInt(tax_cents ?? 0),
    plain: parseComponents(components),
  };
}

export function partOf({ dimensions, cents, tax, plain }: Share, hasTax: boolean): Part {
  return {
    dimensions,
    amount_cents: String(cents),
    ...(hasTax && { tax_cents: String(tax) }),
    ...(!isEmpty(plain) && { components: spellComponents(plain) }),
  };
}

/** Adds a share, or with a sign of -1 takes it off, under its values. Returns their key. */
export function addShare(sums: Map<string, Share>, share: Share, sign: 1n | -1n): string {
  const key = canonicalJson(share.dimensions);
  const { cents = 0n, tax = 0n, plain = {} } = sums.get(key) ?? {};
  sums.set(key, {
    dimensions: share.dimensions,
    cents: cents + sign * share.cents,
    tax: tax + sign * share.tax,
    plain: addComponents(plain, share.plain, sign),
  });
  return key;
}

/** Whether it adds nothing to any figure of the report. */
export function isBlank({ cents, tax, plain }: Share, hasTax: boolean): boolean {
  return cents === 0n && (!hasTax || tax === 0n) && !hasNotSales(plain);
}

/** An entry that is not split is its own only part. */
export function partsOf({ parts, dimensions, amount_cents: cents, components }: Entry): Part[] {
  if (parts !== null) return JSON.parse(parts) as Part[];
  const whole = {
    dimensions: JSON.parse(dimensions ?? "{}") as Dimensions,
    cents,
    tax: components.tax ?? 0n,
  };
  return [partOf({ ...whole, plain: plainOf(components) }, components.tax !== undefined)];
}

/** Whether the two together need no parts. */
export function areOfOnePart(a: Entry, b: Entry): boolean {
  return a.parts === null && b.parts === null && a.dimensions === b.dimensions;
}

type Figures = Pick<Entry, "amount_cents" | "components" | "dimensions" | "parts">;

/** The sum of two entries, or with a sign of -1 their difference, part by part. */
export function addEntries(first: Entry, second: Entry, sign: 1n | -1n = 1n): Figures {
  const amount_cents = first.amount_cents + sign * second.amount_cents;
  const components = addComponents(first.components, second.components, sign);
  const hasTax = components.tax !== undefined;
  if (areOfOnePart(first, second))
    return { amount_cents, components, dimensions: first.dimensions, parts: null };

  const [sums, quantities] = [new Map<string, Share>(), new Map<string, Big>()];
  for (const [entry, times] of [
    [first, 1n],
    [second, sign],
  ] as const) {
    for (const part of partsOf(entry)) {
      const key = addShare(sums, shareIn(part), times);
      quantities.set(key, new Big(part.quantity ?? 0).times(Number(times)).plus(quantities.get(key) ?? 0));
    }
  }
  const kept = [...sums]
    .map(([key, share]) => ({ ...share, quantity: quantities.get(key) as Big }))
    .filter((share) => !isBlank(share, hasTax) || !share.quantity.eq(0));
  if (kept.length === 0) return { amount_cents, components, dimensions: first.dimensions, parts: null };

  const names = [...new Set(kept.flatMap(({ dimensions }) => Object.keys(dimensions)))].sort();
  const values = kept.map(({ dimensions }) => ({ dimensions: names.map((name) => dimensions[name] ?? "") }));
  const repeats = markRepeats(names, values);
  const common = names.map((name, i) => {
    const [value = "", other] = new Set(values.map(({ dimensions }) => dimensions[i]));
    return [name, other === undefined ? value : ""];
  });
  const parts = kept.map(
    ({ quantity, ...share }, i): Part => ({
      ...partOf(share, hasTax),
      ...(repeats[i] && { differs_in: repeats[i] }),
      ...(!quantity.eq(0) && { quantity: quantity.toFixed() }),
    }),
  );
  return {
    amount_cents,
    components,
    dimensions: canonicalJson(Object.fromEntries(common)),
    parts: canonicalJson(parts),
  };
}

type Split = Pick<Entry, "dimensions" | "parts">;

/** Gives an entry, and each of its parts, these values. They are the same in every part, so `differs_in` still holds. */
export function withValues({ dimensions, parts }: Split, values: Dimensions): Split {
  return {
    dimensions: canonicalJson({ ...(JSON.parse(dimensions ?? "{}") as Dimensions), ...values }),
    parts:
      parts &&
      canonicalJson(
        (JSON.parse(parts) as Part[]).map((part) => ({
          ...part,
          dimensions: { ...part.dimensions, ...values },
        })),
      ),
  };
}

/** Its values of these dimensions. */
export function valuesOf({ dimensions }: Pick<Entry, "dimensions">, names: readonly string[]): Dimensions {
  const own = JSON.parse(dimensions ?? "{}") as Dimensions;
  return Object.fromEntries(
    names.map((name) => [name, Object.hasOwn(own, name) ? (own[name] as string) : ""]),
  );
}

/**
 * An earlier entry, split as today's is, if the two come to the same under every split that leaves these dimensions aside.
 * An earlier entry that stated no components gains none by this.
 */
export function splitLike(earlier: Entry, today: Entry, aside: readonly string[]): Split | undefined {
  const blank = Object.fromEntries(aside.map((name) => [name, ""]));
  const model = isEmpty(plainOf(earlier.components)) ? withoutPlain(today) : today;
  const [first, second] = [earlier, model].map((entry) => ({ ...entry, ...withValues(entry, blank) })) as [
    Entry,
    Entry,
  ];
  const difference = { ...first, ...addEntries(first, second, -1n) };
  const isSame =
    (earlier.components.tax === undefined) === (today.components.tax === undefined) &&
    isEmpty(plainOf(difference.components)) &&
    partsOf(difference).every((part) => isBlank(shareIn(part), true));
  return isSame ? model : undefined;
}

function withoutPlain(entry: Entry): Entry {
  const parts = entry.parts && partsOf(entry).map(({ components: _, ...part }) => part);
  const { tax } = entry.components;
  return { ...entry, components: tax === undefined ? {} : { tax }, parts: parts && canonicalJson(parts) };
}
