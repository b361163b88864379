// When an order paid back how much.

import { type Part, type Refund, refundTotal } from "../events/event.ts";
import { dayOf } from "../values/instant.ts";
import { type Components, parseComponents } from "./components.ts";
import { type Entry, type EntryEvent, type EntryRules, refundsIn, statedDay } from "./entry.ts";

/** A change in the sum paid back. */
export interface Step {
  day: string;
  /** Whether a file states that day. */
  isDated: boolean;
  cents: bigint;
  tax: bigint | null;
  /** The others, and the tenders, that the refund states. */
  components: Components<bigint>;
  /** The items that the refund states. */
  parts: Part[];
  /** The event that tells of it. */
  event: EntryEvent;
}

const least = (a: bigint, b: bigint): bigint => (a < b ? a : b);
const datedIn = (event: EntryEvent): Refund[] => refundsIn(event).filter(({ at }) => at);

/** For each event, the sum that it says was paid back and that `dated` does not explain. */
function undatedSums(events: readonly EntryEvent[], sale: Entry, dated: bigint, edits: boolean): bigint[] {
  const winner = events.at(-1) as EntryEvent;
  // `refunded` means the whole sale. An order may have been edited since, so then an earlier event's own sum stands.
  const meansWholeSale = (event: EntryEvent): boolean =>
    event.status === "refunded" && (!edits || event === winner || event.refunds === null);
  const undatedIn = (event: EntryEvent): bigint =>
    meansWholeSale(event) ? sale.amount_cents - dated : refundTotal(refundsIn(event).filter(({ at }) => !at));

  // An event said that 30 was refunded, with no date. A later one lists a refund of 30 on 3 April. That is the same 30,
  // so an undated sum is lowered by as much as the list has grown since, and the undated sum has fallen.
  const sums: bigint[] = [];
  let lowest = undatedIn(winner);
  for (const event of events.toReversed()) {
    const stated = undatedIn(event);
    const grown = meansWholeSale(event) ? 0n : dated - refundTotal(datedIn(event));
    lowest = least(lowest, stated);
    const datedLater = least(grown, least(stated, stated - lowest));
    sums.push(datedLater > 0n ? stated - datedLater : stated);
  }
  return sums.reverse();
}

/** In the order of their days. `sale` has the order's own day, and its latest amount. */
export function stepsOf(events: readonly EntryEvent[], sale: Entry, { zone, edits }: EntryRules): Step[] {
  const winner = events.at(-1) as EntryEvent;
  // The latest list stands, since a refund can fail. An event that says only `refunded` need not repeat it.
  const listing =
    (winner.status === "refunded" && events.findLast((event) => datedIn(event).length > 0)) || winner;
  const dated = datedIn(listing);
  const steps = dated.map(
    ({ at, amount_cents, tax_cents, components, parts = [] }): Step => ({
      day: dayOf(at as string, zone),
      isDated: true,
      cents: BigInt(amount_cents),
      tax: tax_cents === undefined ? null : BigInt(tax_cents),
      components: parseComponents(components),
      parts,
      event: listing,
    }),
  );

  const sums = undatedSums(events, sale, refundTotal(dated), edits);
  let before = 0n;
  for (const [position, event] of events.entries()) {
    const undated = sums[position] as bigint;
    if (undated === before) {
      // The last event to state a sum says which lines it is for, since it may correct their values.
      if (steps.length > dated.length) (steps.at(-1) as Step).event = event;
      continue;
    }
    const stated = undated > before ? statedDay(event, events[position - 1], zone) : undefined;
    const day =
      stated ?? (position > 0 && event.updated_at !== null ? dayOf(event.updated_at, zone) : sale.day);
    steps.push({
      day,
      isDated: stated !== undefined,
      cents: undated - before,
      tax: null,
      components: {},
      parts: [],
      event,
    });
    before = undated;
  }
  return steps.length > 1 ? steps.sort((a, b) => Number(a.day > b.day) - Number(a.day < b.day)) : steps;
}
