// An order's entries: its sale, and each edit and refund on its own day. They follow from its events alone, whatever
// their order of arrival.

import type { Refund } from "../events/event.ts";
import { canonicalJson } from "../payload/canonical.ts";
import {
  addComponents,
  type Components,
  isEmpty,
  mapComponents,
  parseComponents,
  plainOf,
  sizeOf,
  tendersOf,
} from "./components.ts";
import { type Entry, type EntryEvent, type EntryRules, refundsIn } from "./entry.ts";
import { marketplaceTaxEntries } from "./marketplace-tax.ts";
import { exceedsTenders, type Money, sharedTax, withExcess, withOnlyTender } from "./paid-back.ts";
import { addEntries, areOfOnePart, partsOf } from "./parts.ts";
import { type PaidBack, partsPaidBack } from "./refund-parts.ts";
import { type Step, stepsOf } from "./refund-steps.ts";
import { type SaleHistory, saleEntries, saleHistoryOf } from "./sales.ts";

/** The event's sum with no time, if it is of this size. */
const undatedSum = (event: EntryEvent, cents: bigint): Refund | undefined =>
  refundsIn(event).find(({ at, amount_cents }) => !at && BigInt(amount_cents) === cents);

/** All the tax that is paid back once a step is made, if that follows from what the files state. */
function statedTaxBack(sale: Entry, before: Money, { cents, tax, event }: Step): bigint | null {
  if (tax !== null) return (before.components.tax ?? 0n) + tax;
  const paid = before.amount_cents + cents;
  if (sale.components.tax === undefined || paid === sale.amount_cents) return sale.components.tax ?? null;
  const stated = undatedSum(event, paid)?.tax_cents;
  return stated === undefined ? null : BigInt(stated);
}

/**
 * All that is paid back once a step is made, but for its tax. `stated` has all that this refund and the earlier ones state.
 * The step that completes the sale reverses all that is left of it. But money that a file says went back another way,
 * as to a gift card, stays there.
 */
function moneyBack(
  sale: Entry,
  before: Money,
  stated: Components<bigint>,
  step: Step,
  standing: Money | undefined,
): Money {
  const amount_cents = before.amount_cents + step.cents;
  if (amount_cents === 0n) return { amount_cents, components: {} };
  // A sum with no time may state what all that is paid back so far is made of.
  const ofSum = undatedSum(step.event, amount_cents)?.components;
  // When a refund fails, only what the files state still stands, and the rest is worked out afresh.
  const soFar = step.cents < 0n ? stated : addComponents(before.components, step.components);
  const back = withExcess(sale, { amount_cents, components: { ...soFar, ...parseComponents(ofSum) } });
  if (sale.components.marketplace_tax && (ofSum ?? step.components).marketplace_tax === undefined)
    back.components.marketplace_tax = sharedTax("marketplace_tax", sale, back, standing);
  const statesTender = !isEmpty(tendersOf(step.components));
  const paid = statesTender ? back : withOnlyTender(sale, back);
  if (amount_cents !== sale.amount_cents) return paid;
  const tenders = tendersOf((statesTender || exceedsTenders(stated, sale) ? paid : sale).components);
  return { amount_cents, components: { ...plainOf(sale.components), ...tenders } };
}

function refundEntries(history: SaleHistory, events: readonly EntryEvent[], rules: EntryRules): Entry[] {
  const [first] = history;
  const latest = history.at(-1) as Entry;
  const steps = stepsOf(events, { ...latest, day: first.day }, rules);
  const entries: Entry[] = [];
  let now: PaidBack = {
    sale: first,
    amount_cents: 0n,
    components: { tax: 0n },
    statedParts: [],
    listedParts: [],
  };
  let before = now;
  let statedSoFar: Components<bigint> = {};
  let ofDay = { isTaxKnown: true, undated_cents: 0n, shared_tax_cents: 0n };
  for (const [position, step] of steps.entries()) {
    const { day, cents, event } = step;
    const next = steps[position + 1];
    // `refunded` pays back exactly the sale's tax too, whatever the last refund states.
    const endsSale = !next && events.at(-1)?.status === "refunded";
    // A refund is of the sale as it stood that day, so that a later edit leaves it as it was.
    const sale = endsSale ? latest : (history.findLast((then) => then.day <= day) ?? first);
    statedSoFar = addComponents(statedSoFar, step.components);
    // After an edit a refund shares what the earlier ones left. When one fails, the shares are worked out afresh.
    const standing = sale !== first && cents * sale.amount_cents > 0n ? now : undefined;
    const back = moneyBack(sale, now, statedSoFar, step, standing);
    const stated = (endsSale ? sale.components.tax : null) ?? statedTaxBack(sale, now, step);
    const isKnown = stated !== null || sale.components.tax !== undefined;
    const tax = stated ?? (isKnown ? sharedTax("tax", sale, back, standing) : now.components.tax);
    ofDay.isTaxKnown &&= isKnown;
    const size = sizeOf(cents);
    if (!step.isDated) ofDay.undated_cents += size;
    if (stated === null && sale.components.tax && !rules.hasOneTaxRate) ofDay.shared_tax_cents += size;
    const statedParts = refundsIn(event).find(({ at }) => !at)?.parts ?? [];
    now = {
      sale,
      amount_cents: back.amount_cents,
      components: { ...back.components, tax: tax ?? 0n },
      statedParts,
      listedParts: [...now.listedParts, ...step.parts],
    };
    // One entry for each day.
    if (next?.day === day) continue;
    const { isTaxKnown, ...estimated } = ofDay;
    const change = addComponents(before.components, now.components, -1n);
    if (now.amount_cents !== before.amount_cents || Object.values(change).some(Boolean)) {
      entries.push({
        ...sale,
        ...estimated,
        kind: "refund",
        day,
        amount_cents: before.amount_cents - now.amount_cents,
        components: isTaxKnown ? change : mapComponents(change, (own, key) => (key === "tax" ? null : own)),
        parts: areOfOnePart(before.sale, sale) ? null : partsPaidBack(before, now, isTaxKnown),
      });
      before = now;
    }
    ofDay = { isTaxKnown: true, undated_cents: 0n, shared_tax_cents: 0n };
  }
  return entries;
}

/** Refunds count no orders, so their parts can stand side by side. */
function joinRefunds(first: Entry, second: Entry): Entry {
  const components = addComponents(first.components, second.components);
  const parts = [first, second]
    .flatMap(partsOf)
    .map(({ tax_cents = "0", ...part }) => ({ ...part, ...(components.tax !== undefined && { tax_cents }) }));
  return {
    ...second,
    undated_cents: (first.undated_cents ?? 0n) + (second.undated_cents ?? 0n),
    amount_cents: first.amount_cents + second.amount_cents,
    components,
    parts: areOfOnePart(first, second) ? null : canonicalJson(parts),
  };
}

/** `events` are all of one order's, with the winner last. On one day, an order has at most one refund, and one sale or addition. */
export function entriesOf(events: readonly EntryEvent[], rules: EntryRules): Entry[] {
  const winner = events.at(-1);
  if (!winner || winner.status === "cancelled") return [];
  if (winner.status === "posted") return marketplaceTaxEntries(winner);
  const history = saleHistoryOf(events, rules);
  const byDay = new Map<string, Entry>();
  for (const entry of [...saleEntries(history), ...refundEntries(history, events, rules)]) {
    const isRefund = entry.kind === "refund";
    const key = `${entry.day} ${isRefund}`;
    const earlier = byDay.get(key);
    if (!earlier) byDay.set(key, entry);
    else if (isRefund) byDay.set(key, joinRefunds(earlier, entry));
    else {
      // What is added on the sale's own day is a part of the sale.
      const undated_cents =
        earlier.kind === "sale" ? 0n : (earlier.undated_cents ?? 0n) + (entry.undated_cents ?? 0n);
      byDay.set(key, { ...earlier, ...addEntries(earlier, entry), undated_cents });
    }
  }
  return [...byDay.values()];
}
