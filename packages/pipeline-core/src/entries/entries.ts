// An order's entries: its sale, and each edit and refund on its own day. They follow from its events alone, whatever
// their order of arrival.

import { canonicalJson } from "../payload/canonical.ts";
import { shareOf } from "../values/decimal.ts";
import { addComponents, type Components, eachComponent } from "./components.ts";
import { type Entry, type EntryEvent, type EntryRules, refundsIn } from "./entry.ts";
import { addEntries, areOfOnePart, partsOf } from "./parts.ts";
import { type PaidBack, partsPaidBack } from "./refund-parts.ts";
import { type Step, stepsOf } from "./refund-steps.ts";
import { type SaleHistory, saleEntries, saleHistoryOf } from "./sales.ts";

/** An order with no such event, and no edit, has one entry at most, and that is its order fact. */
export function paysBack({ status, amount_cents, refunds }: EntryEvent): boolean {
  return status === "refunded" || amount_cents < 0n || refunds !== null;
}

/** All the tax that is paid back once a step is made, if that follows from what the files state. */
function statedTaxBack(sale: Entry, before: PaidBack, { cents, tax, event }: Step): bigint | null {
  if (tax !== null) return before.tax + tax;
  const paid = before.cents + cents;
  if (sale.components.tax === undefined || paid === sale.amount_cents) return sale.components.tax ?? null;
  const stated = refundsIn(event).find(
    ({ at, amount_cents }) => !at && BigInt(amount_cents) === paid,
  )?.tax_cents;
  return stated === undefined ? null : BigInt(stated);
}

/**
 * All the tax that is paid back, as a share of the sale's: 55 of 110 with 10 of tax takes 5. After an edit the earlier
 * shares were of another sale, so they stand, and the step takes its share of what they left.
 */
function sharedTaxBack(sale: Entry, before: PaidBack, { cents }: Step, isAfterEdit: boolean): bigint | null {
  const { tax } = sale.components;
  if (tax === undefined) return null;
  return isAfterEdit
    ? before.tax + shareOf(tax - before.tax, cents, sale.amount_cents - before.cents)
    : shareOf(tax, before.cents + cents, sale.amount_cents);
}

/** Tax is paid back with each refund. The other components are paid back with the one that completes the sale. */
function componentsPaidBack({ sale, cents, tax }: PaidBack, isTaxKnown: boolean): Components<bigint> {
  return eachComponent((name) => {
    if (name === "tax") return isTaxKnown ? tax : null;
    return cents !== 0n && cents === sale.amount_cents ? sale.components[name] : null;
  });
}

function refundEntries(history: SaleHistory, events: readonly EntryEvent[], rules: EntryRules): Entry[] {
  const [first] = history;
  const latest = history.at(-1) as Entry;
  const steps = stepsOf(events, { ...latest, day: first.day }, rules);
  const entries: Entry[] = [];
  let now: PaidBack = { sale: first, cents: 0n, tax: 0n, statedParts: [] };
  let before = now;
  let ofDay = { isTaxKnown: true, undated_cents: 0n, shared_tax_cents: 0n };
  for (const [position, step] of steps.entries()) {
    const { day, cents, event } = step;
    const next = steps[position + 1];
    // `refunded` pays back exactly the sale's tax too, whatever the last refund states.
    const endsSale = !next && events.at(-1)?.status === "refunded";
    // A refund is of the sale as it stood that day, so that a later edit leaves it as it was.
    const sale = endsSale ? latest : (history.findLast((then) => then.day <= day) ?? first);
    const stated = (endsSale ? sale.components.tax : null) ?? statedTaxBack(sale, now, step);
    const tax = stated ?? sharedTaxBack(sale, now, step, sale !== first);
    ofDay.isTaxKnown &&= tax !== null;
    const size = cents < 0n ? -cents : cents;
    if (!step.isDated) ofDay.undated_cents += size;
    if (stated === null && sale.components.tax && !rules.hasOneTaxRate) ofDay.shared_tax_cents += size;
    const statedParts = refundsIn(event).find(({ at }) => !at)?.parts ?? [];
    now = { sale, cents: now.cents + cents, tax: tax ?? now.tax, statedParts };
    // One entry for each day.
    if (next?.day === day) continue;
    const { isTaxKnown, ...estimated } = ofDay;
    if (now.cents !== before.cents || now.tax !== before.tax) {
      entries.push({
        ...sale,
        ...estimated,
        kind: "refund",
        day,
        amount_cents: before.cents - now.cents,
        components: addComponents(
          componentsPaidBack(before, isTaxKnown),
          componentsPaidBack(now, isTaxKnown),
          -1n,
        ),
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
