// What an order was sold for, and how edits changed that.

import { isCounted, refundTotal } from "../events/event.ts";
import { laterDay } from "../time/days.ts";
import { dayOf } from "../values/instant.ts";
import { isTender } from "./accounts.ts";
import { addComponents, isEmpty, parseComponents, tendersOf } from "./components.ts";
import { type Entry, type EntryEvent, type EntryRules, refundsIn, statedDay } from "./entry.ts";
import { addEntries, valuesOf, withValues } from "./parts.ts";

/** The whole sale as it stood from each day on. The first is on the order's own day, and is the only one without edits. */
export type SaleHistory = [Sale, ...Sale[]];

type Sale = Entry & { isDayEstimated?: boolean };

function saleIn(event: EntryEvent): Entry {
  const { day, channel, currency, dimensions, parts } = event;
  const amount_cents = event.amount_cents + refundTotal(refundsIn(event));
  return {
    kind: amount_cents < 0n ? "refund" : "sale",
    day,
    channel,
    currency,
    amount_cents,
    components: parseComponents(event.components),
    dimensions,
    parts,
  };
}

/** A tax that becomes known, another tender, or other items for the same money, is a correction and no edit. */
function isSameMoney(a: Entry, b: Entry): boolean {
  const changes = Object.entries(addComponents(a.components, b.components, -1n));
  return a.amount_cents === b.amount_cents && changes.every(([key, cents]) => cents === 0n || isTender(key));
}

const listsItems = ({ parts }: Entry): boolean => parts?.includes('"quantity":') === true;

/** A query that leaves out an order's items cannot show its gift card, so the same amount without them is no edit. */
function differsInDetail(a: Entry, b: Entry): boolean {
  return a.amount_cents === b.amount_cents && listsItems(a) !== listsItems(b);
}

/** An order of 160 by card that grows to 200 may then name two tenders, with no amounts. The card still paid 160. */
function withEarlierTenders(sale: Sale, before: Sale): Sale {
  const earlier = tendersOf(before.components);
  const fits =
    isEmpty(tendersOf(sale.components)) &&
    sale.amount_cents >= before.amount_cents &&
    before.amount_cents > 0n;
  return fits ? { ...sale, components: { ...sale.components, ...earlier } } : sale;
}

/** `events` are all of one order's, with the winner last. */
export function saleHistoryOf(
  events: readonly EntryEvent[],
  { edits, zone, isSnapshot, orderDimensions }: EntryRules,
): SaleHistory {
  // An order may be edited and refunded between two statements, so under edits a refunded one tells its amount too.
  const statesSale = (event: EntryEvent): boolean =>
    isCounted(event.status) || (edits && event.status === "refunded" && saleIn(event).amount_cents > 0n);
  const last = events.findLast(statesSale) ?? (events.at(-1) as EntryEvent);
  const history: Sale[] = [];
  // The order's day, channel, currency and own dimensions are those of its last statement, as in any correction.
  for (const [position, event] of (edits ? events : []).entries()) {
    if (!statesSale(event) || event.currency !== last.currency) continue;
    const sale: Sale = { ...saleIn(event), day: last.day, channel: last.channel };
    if (orderDimensions.length > 0 && sale.dimensions !== last.dimensions)
      Object.assign(sale, withValues(sale, valuesOf(last, orderDimensions)));
    const before = history.at(-1);
    const isSame = before !== undefined && isSameMoney(before, sale);
    const isCorrection = isSame || (before !== undefined && differsInDetail(before, sale));
    if (isCorrection && !isSame && !listsItems(sale)) continue;
    const isEdited = !isCorrection || history.length > 1;
    if (before && isCorrection) {
      history.pop();
      Object.assign(sale, { day: before.day, isDayEstimated: before.isDayEstimated });
    } else if (before) {
      const stated = sale.amount_cents < before.amount_cents && statedDay(event, events[position - 1], zone);
      const day = stated || (event.updated_at === null ? before.day : dayOf(event.updated_at, zone));
      Object.assign(sale, {
        day: laterDay(day, before.day),
        isDayEstimated: isSnapshot && !stated,
      });
    }
    history.push(before && isEdited ? withEarlierTenders(sale, before) : sale);
  }
  return history.length > 0 ? (history as SaleHistory) : [saleIn(last)];
}

/** The first sale, then an entry for each edit. A sale of 110 that becomes 385 has an addition of 275. */
export function saleEntries(history: SaleHistory): Entry[] {
  return history.map(({ isDayEstimated, ...sale }, i) => {
    const before = history[i - 1];
    if (!before) return sale;
    const change = addEntries(sale, before, -1n);
    const isFall = change.amount_cents < 0n;
    const undated_cents = isDayEstimated ? change.amount_cents * (isFall ? -1n : 1n) : 0n;
    return { ...sale, ...change, kind: isFall ? "refund" : "addition", undated_cents };
  });
}
