// Splits an order into parts by its dimensions.

import Big from "big.js";
import {
  addComponents,
  type Components,
  hasNotSales,
  isEmpty,
  mapComponents,
  notSalesOf,
  plainOf,
  spellComponents,
} from "../entries/components.ts";
import { addShare, markRepeats, partOf, type Share } from "../entries/parts.ts";
import type { Dimensions, OptionalFields, Part } from "../events/event.ts";
import type { AmountRule } from "../mapping/amount-rule.ts";
import { isPaymentRow } from "../mapping/makeup-rules.ts";
import type { OptionalRules } from "../mapping/optional-rules.ts";
import { canonicalJson, jsonString } from "../payload/canonical.ts";
import { shareOf } from "../values/decimal.ts";
import { isWorkedOut } from "../vendors/worked-out.ts";
import { centsOf } from "./amount.ts";
import type { ValidationContext } from "./context.ts";
import { makeupIn } from "./makeup.ts";
import type { Stated, StatedItem } from "./optional-fields.ts";
import type { Order } from "./stated-order.ts";

export function includedTax(amountCents: bigint, percent: string): bigint {
  const millionths = BigInt(Math.round(Number(percent) * 10_000));
  return shareOf(amountCents, millionths, 1_000_000n + millionths);
}

interface OrderToSplit {
  rows: Stated[];
  /** Of the order's own dimensions. Null where each line has its own. */
  values: string[] | null;
  gross: bigint;
  components: Components<bigint>;
  /** Under `lines: sum`, each row's own. */
  ofLines: Components<bigint>[] | null;
  /** Under `lines: sum`, what each row has paid back of those. */
  linesBack: Components<bigint>[] | null;
  currency: string;
}

type Item = StatedItem & { back?: Components<bigint> | undefined; plain: Components<bigint> };

function dimensionsJson(names: string[], values: string[]): string {
  let members = "";
  for (let i = 0; i < names.length; i++)
    members += `${i === 0 ? "" : ","}"${names[i]}":${jsonString(values[i] ?? "")}`;
  return `{${members}}`;
}

const overlaid = (values: string[], own: string[] | undefined): string[] =>
  values.map((value, i) => own?.[i] || value);

function itemsOf(
  { rows, values, gross, components, ofLines, linesBack, currency }: OrderToSplit,
  { items, makeup }: OptionalRules,
): Item[] {
  const isLine = (row: Stated): boolean => !isPaymentRow(row.makeup, makeup);
  const plainIn = ({ makeup: stated, amount }: StatedItem): Components<bigint> =>
    items?.makeup && items.amount
      ? mapComponents(
          makeupIn(stated, items.makeup, currency, centsOf(amount, currency, items.amount), gross),
          // An adapter's component that was left out of the order is left out of its items.
          (cents, key) => (components[key] || !isWorkedOut(items) ? cents : null),
        )
      : {};
  if (values)
    return rows.filter(isLine).flatMap((row) =>
      row.items.map((item) => ({
        ...item,
        plain: plainIn(item),
        dimensions: overlaid(values, item.dimensions),
      })),
    );
  return rows.flatMap((row, i) => {
    const {
      amount,
      tax,
      refunded,
      dimensions,
      items: [item],
    } = row;
    const line = {
      amount,
      tax,
      refunded,
      back: linesBack?.[i],
      plain: plainOf(ofLines?.[i] ?? {}),
      quantity: item?.quantity ?? null,
    };
    return isLine(row) ? { ...line, dimensions: overlaid(dimensions, item?.dimensions) } : [];
  });
}

const plus = (a: string | null, b: string | null): string | null =>
  a === null || b === null ? (a ?? b) : new Big(a).plus(b).toFixed();

/** One item for each set of values, sorted by them, so that the order of the lines plays no part. */
function merged(items: Item[]): Item[] {
  const byValues = new Map<string, Item>();
  for (const item of items) {
    const key = item.dimensions.join("\0");
    const other = byValues.get(key);
    const sum = other && {
      ...item,
      amount: plus(other.amount, item.amount),
      tax: plus(other.tax, item.tax),
      refunded: plus(other.refunded, item.refunded),
      quantity: plus(other.quantity, item.quantity),
      back: addComponents(other.back ?? {}, item.back ?? {}),
      plain: addComponents(other.plain, item.plain),
    };
    byValues.set(key, sum ?? item);
  }
  return [...byValues].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item);
}

/** The items that a refund is for. None if they come to more than it paid back, since nothing then shows what it paid for each. */
export function partsOfRefund(
  { rows, currency, rules }: Order,
  stated: StatedItem[],
  amount: bigint,
): Part[] {
  const { items, names } = rules;
  if (!items?.amount) return [];
  const shares = new Map<string, Share>();
  let left = amount;
  for (const item of stated) {
    const values = overlaid(rows[0]?.dimensions ?? [], item.dimensions);
    const cents = centsOf(item.amount, currency, items.amount);
    left -= cents;
    if (cents < 0n || left < 0n) return [];
    addShare(
      shares,
      {
        dimensions: Object.fromEntries(names.map((name, i) => [name, values[i] ?? ""])),
        cents,
        tax: items.tax ? centsOf(item.tax, currency, items.tax) : 0n,
        plain: items.makeup ? makeupIn(item.makeup, items.makeup, currency, cents) : {},
      },
      1n,
    );
  }
  return [...shares]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, share]) => (share.cents === 0n ? [] : partOf(share, items.tax !== null)));
}

const differences = (running: bigint[]): bigint[] => running.map((sum, i) => sum - (running[i - 1] ?? 0n));

/** `parts` is null where the order is all of one part, and no quantity is stated. `paidBack` are the refunds that its lines state. */
export function splitOrder(
  order: OrderToSplit,
  { mapping }: ValidationContext,
): Pick<OptionalFields, "dimensions" | "parts"> & { paidBack?: Part[] } {
  const { values, gross, components, currency } = order;
  const tax = components.tax ?? null;
  const rules = mapping.optional as OptionalRules;
  const { names } = rules;
  if (!rules.items && names.length === 0) return { dimensions: null, parts: null };
  if (!rules.items && values) return { dimensions: dimensionsJson(names, values), parts: null };

  // What no item explains, such as shipping, falls to a part that has only the order's own values.
  const blank = values && {
    amount: null,
    tax: null,
    refunded: null,
    quantity: null,
    plain: {},
    dimensions: values,
  };
  const items = merged([...itemsOf(order, rules), ...(blank ? [blank] : [])]);
  const rest = blank
    ? items.findIndex(({ dimensions }) => dimensions.every((value, i) => value === values[i]))
    : 0;
  // The running sum is what is rounded, so that the parts add up to the rounded whole.
  function runningCents(key: "amount" | "tax" | "refunded", rule: AmountRule | null | undefined): bigint[] {
    let sum: string | null = null;
    return items.map((item) => {
      sum = plus(sum, item[key]);
      return rule && sum !== null ? centsOf(sum, currency, rule) : 0n;
    });
  }
  const withRest = (running: bigint[], whole: bigint): bigint[] =>
    differences(running).map((cents, i) => (i === rest ? cents + whole - (running.at(-1) ?? 0n) : cents));

  const amounts = withRest(runningCents("amount", blank ? rules.items?.amount : mapping.amount), gross);
  const others = items.filter((_, i) => i !== rest);
  const restItem = items[rest] as Item;
  restItem.plain = others.reduce((left, { plain }) => addComponents(left, plain, -1n), plainOf(components));
  let sum = 0n;
  const taxSoFar = (cents: bigint, i: number): bigint => {
    sum += cents - notSalesOf((items[i] as Item).plain);
    return includedTax(sum, rules.taxRate as string);
  };
  const taxes = withRest(
    rules.taxRate === null
      ? runningCents("tax", blank ? rules.items?.tax : rules.tax)
      : amounts.map(taxSoFar),
    tax ?? 0n,
  );
  const refunded = differences(runningCents("refunded", rules.refunded));

  const isEmptyRest = (i: number): boolean =>
    blank !== null &&
    i === rest &&
    items.length > 1 &&
    amounts[i] === 0n &&
    (tax === null || taxes[i] === 0n) &&
    !hasNotSales(restItem.plain) &&
    restItem.quantity === null;
  const kept = items.flatMap((item, i) => (isEmptyRest(i) ? [] : [{ ...item, i }]));
  const first = kept[0] as StatedItem;
  const common = first.dimensions.map((value, i) =>
    kept.every((item) => item.dimensions[i] === value) ? value : "",
  );
  const dimensions = dimensionsJson(names, common);
  if (kept.length === 1 && first.quantity === null) return { dimensions, parts: null };

  const repeats = markRepeats(names, kept);
  const valuesOf = (item: Item): Dimensions =>
    Object.fromEntries(names.map((name, at) => [name, item.dimensions[at] ?? ""]));
  const parts = kept.map(
    (item, position): Part => ({
      amount_cents: String(amounts[item.i]),
      ...(repeats[position] && { differs_in: repeats[position] }),
      ...(!isEmpty(item.plain) && { components: spellComponents(item.plain) }),
      dimensions: valuesOf(item),
      ...(item.quantity !== null && { quantity: item.quantity }),
      ...(tax !== null && { tax_cents: String(taxes[item.i]) }),
    }),
  );
  const paidBack = kept
    .filter(({ i }) => refunded[i] !== 0n)
    .map((item): Part => {
      const { tax, ...plain } = item.back ?? {};
      return partOf(
        {
          dimensions: valuesOf(item),
          cents: refunded[item.i] as bigint,
          tax: tax ?? 0n,
          plain: addComponents(plain, {}),
        },
        tax !== undefined,
      );
    });
  return { dimensions, parts: canonicalJson(parts), paidBack };
}
