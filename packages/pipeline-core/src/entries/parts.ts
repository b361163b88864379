import Big from "big.js";
import type { Dimensions, Part } from "../events/event.ts";
import { canonicalJson } from "../payload/canonical.ts";
import { addComponents } from "./components.ts";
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

/** An entry that is not split is its own only part. */
export function partsOf({ parts, dimensions, amount_cents, components: { tax } }: Entry): Part[] {
  if (parts !== null) return JSON.parse(parts) as Part[];
  return [
    {
      dimensions: JSON.parse(dimensions ?? "{}") as Dimensions,
      amount_cents: String(amount_cents),
      ...(tax !== undefined && { tax_cents: String(tax) }),
    },
  ];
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

  const sums = new Map<string, { dimensions: Dimensions; cents: bigint; tax: bigint; quantity: Big }>();
  for (const [entry, times] of [
    [first, 1n],
    [second, sign],
  ] as const) {
    for (const { dimensions, ...part } of partsOf(entry)) {
      const key = canonicalJson(dimensions);
      const sum = sums.get(key) ?? { dimensions, cents: 0n, tax: 0n, quantity: new Big(0) };
      sum.cents += times * BigInt(part.amount_cents);
      if (hasTax) sum.tax += times * BigInt(part.tax_cents ?? 0);
      sum.quantity = sum.quantity.plus(new Big(part.quantity ?? 0).times(Number(times)));
      sums.set(key, sum);
    }
  }
  const kept = [...sums.values()].filter(
    ({ cents, tax, quantity }) => cents !== 0n || tax !== 0n || !quantity.eq(0),
  );
  if (kept.length === 0) return { amount_cents, components, dimensions: first.dimensions, parts: null };

  const names = [...new Set(kept.flatMap(({ dimensions }) => Object.keys(dimensions)))].sort();
  const values = kept.map(({ dimensions }) => ({ dimensions: names.map((name) => dimensions[name] ?? "") }));
  const repeats = markRepeats(names, values);
  const common = names.map((name, i) => {
    const [value = "", other] = new Set(values.map(({ dimensions }) => dimensions[i]));
    return [name, other === undefined ? value : ""];
  });
  const parts = kept.map(
    ({ dimensions, cents, tax, quantity }, i): Part => ({
      dimensions,
      amount_cents: String(cents),
      ...(repeats[i] && { differs_in: repeats[i] }),
      ...(!quantity.eq(0) && { quantity: quantity.toFixed() }),
      ...(hasTax && { tax_cents: String(tax) }),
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

/** Whether two entries come to the same under every split that leaves these dimensions aside. */
export function haveSameParts(a: Entry, b: Entry, aside: readonly string[]): boolean {
  const blank = Object.fromEntries(aside.map((name) => [name, ""]));
  const [first, second] = [a, b].map((entry) => ({ ...entry, ...withValues(entry, blank) })) as [
    Entry,
    Entry,
  ];
  const difference = { ...first, ...addEntries(first, second, -1n) };
  return (
    (a.components.tax === undefined) === (b.components.tax === undefined) &&
    partsOf(difference).every(
      ({ amount_cents, tax_cents = "0" }) => amount_cents === "0" && tax_cents === "0",
    )
  );
}
