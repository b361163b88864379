// Works out an order's components and tenders from what its rows state.

import { isTender, tenderNamed, UNKNOWN_TENDER } from "../entries/accounts.ts";
import {
  addComponents,
  type ComponentKey,
  type Components,
  componentsJson,
  mapComponents,
  plainOf,
  sizeOf,
  tendersOf,
  totalOf,
} from "../entries/components.ts";
import type { MakeupRules } from "../mapping/makeup-rules.ts";
import { centsOf } from "./amount.ts";
import { whyOverpaid, whyUnfit, withoutMisfits } from "./makeup-faults.ts";
import type { Stated, StatedMakeup } from "./optional-fields.ts";
import { agreed, type Order, Unfit } from "./stated-order.ts";

function add(components: Components<bigint>, key: ComponentKey, cents: bigint): void {
  const earlier = components[key];
  const sum = earlier === undefined ? cents : earlier + cents;
  if (sum !== 0n && key !== UNKNOWN_TENDER) components[key] = sum;
  else if (earlier !== undefined) delete components[key];
}

/**
 * The makeup of an order, a line, an item or a refund, in minor units. A discount has been taken off, whatever its sign,
 * and is reversed in an amount below zero. A line that is nothing but its discount has the sign of the `whole` order.
 */
export function makeupIn(
  stated: StatedMakeup | undefined,
  { sums, payments }: MakeupRules,
  currency: string,
  amount: bigint,
  whole = amount,
): Components<bigint> {
  const components: Components<bigint> = {};
  for (let i = 0; i < sums.length; i++) {
    const exact = stated?.sums[i];
    if (!exact || exact === "0") continue;
    const { key, rule } = sums[i] as MakeupRules["sums"][number];
    const cents = centsOf(exact, currency, rule);
    const isReversed =
      key === "discount" && (amount === 0n || sizeOf(amount) === sizeOf(cents) ? whole : amount) < 0n;
    add(components, key, key !== "discount" ? cents : isReversed ? sizeOf(cents) : -sizeOf(cents));
  }
  if (stated?.tender) add(components, tenderNamed(stated.tender), amount);
  if (payments)
    for (const { tender, amount: paid } of stated?.payments ?? [])
      add(components, tenderNamed(tender), centsOf(paid, currency, payments.amount));
  return components;
}

/** Under `lines: first` each row repeats the order's figures. Rows that name different tenders do not say what each paid. */
function agreedMakeup(rows: Stated[], { sums }: MakeupRules): StatedMakeup | undefined {
  if (rows.length === 1) return rows[0]?.makeup;
  const [tender, other] = new Set(
    rows.flatMap(({ makeup }) => (makeup?.tender ? tenderNamed(makeup.tender) : [])),
  );
  return {
    sums: sums.map(({ rule }, i) => agreed(rows, ({ makeup }) => makeup?.sums[i], rule.field)),
    ...(tender && !other && { tender: rows.find(({ makeup }) => makeup?.tender)?.makeup?.tender as string }),
    payments: rows.flatMap(({ makeup }) => makeup?.payments ?? []),
  };
}

export interface OrderMakeup {
  components: Components<bigint>;
  /** Under `lines: sum`, each row's own. */
  lines: Components<bigint>[] | null;
}

/** Summed lines may each repeat the tenders of the whole order. That is certain if one line's tenders come to its amount. */
function summed(lines: Components<bigint>[], gross: bigint): Components<bigint> {
  const sum = lines.reduce((all, line) => addComponents(all, line));
  const tenders = tendersOf(lines[0] ?? {});
  const isRepeated =
    totalOf(tenders) === gross &&
    lines.every((line) => componentsJson(tendersOf(line)) === componentsJson(tenders));
  return isRepeated ? { ...plainOf(sum), ...tenders } : sum;
}

/** Where a column only names the tender, that paid all that was paid, to the cent. */
function settleNamedTender(
  components: Components<bigint>,
  rows: Stated[],
  isSummed: boolean,
  paid: bigint,
): void {
  const [only, other] = Object.keys(components).filter(isTender);
  if (!only || other || (isSummed && rows.some((row) => !row.makeup?.tender && row.amount !== "0"))) return;
  add(components, only, paid - (components[only] ?? 0n));
}

/** The order's components, with its tax, and its tenders. `paid` is the amount less what was never paid. */
export function makeupOf(order: Order, tax: bigint | null, paid: bigint): OrderMakeup {
  const { rows, gross, currency, counted, rules, context } = order;
  const { makeup } = rules;
  if (!makeup) return { components: tax === null ? {} : { tax }, lines: null };
  const { settings, mapping } = context;
  const amounts =
    settings.lines === "sum" && rows.length > 1
      ? rows.map((row) => centsOf(row.amount, currency, mapping.amount))
      : null;
  const lines =
    amounts?.map((amount, i) => makeupIn(rows[i]?.makeup, makeup, currency, amount, gross)) ?? null;
  const components = lines
    ? summed(lines, gross)
    : makeupIn(agreedMakeup(rows, makeup), makeup, currency, gross);
  if (makeup.tender) settleNamedTender(components, rows, lines !== null, paid);
  if (tax !== null) components.tax = tax;

  const mayExchange = Boolean(settings.allow_negative_amounts || mapping.amount.options.sign);
  let unfit = rows[0]?.isExchange ? null : whyUnfit(gross, components, currency, mayExchange);
  // An exchange may return goods for a gift card, so summed lines are each judged by their own amount.
  if (unfit && lines?.every((own, i) => !whyUnfit(amounts?.[i] ?? 0n, own, currency, mayExchange)))
    unfit = null;
  const overpaid =
    makeup.tender || settings.allow_overpayment ? null : whyOverpaid(gross, components, currency);
  if (!unfit && !overpaid) return { components, lines };
  const kept = withoutMisfits(gross, components, makeup, currency, mayExchange);
  if (!whyUnfit(gross, kept, currency, mayExchange) && !whyOverpaid(gross, kept, currency)) {
    const ofLines = lines?.map((own) => mapComponents(own, (cents, key) => (kept[key] ? cents : null)));
    return { components: kept, lines: ofLines ?? null };
  }
  // To hold back a cancellation or a refund for its makeup would leave its order counted.
  if (!counted)
    return {
      components: { ...(!unfit && plainOf(components)), ...(tax !== null && { tax }) },
      lines: unfit ? null : lines,
    };
  throw unfit
    ? new Unfit("invalid_component", "components", unfit)
    : new Unfit("invalid_tender", makeup.payments ? "payments" : "tenders", overpaid as string);
}
