// An order's postings as the docs state them. It shares no code with the product.
// The days of refunds come from the report's model. No account here is left to be worked out by a reader.
import {
  byRank,
  counts,
  groupsOf,
  type ReportEvent,
  refundsOf,
  share,
  sum,
  type Values,
} from "./report-model.ts";

/** By account, signed as it adds to what the buyer pays. For tenders, above zero is money taken. */
export type Sums = Record<string, number>;

export const NOT_SALES = ["tip", "gift_card", "marketplace_tax"];
export const COMPONENTS = ["discount", "shipping", "rounding", ...NOT_SALES];

export interface Part {
  values: Values;
  sums: Sums;
  /** What a line states as paid back. */
  refunded?: number;
}

export interface Refund {
  at: string;
  amount: number;
  tax: number | null;
  components?: Sums;
  tenders?: Sums;
}

export interface AccountsEvent extends Omit<ReportEvent, "tax" | "lines" | "refunds"> {
  isTaxKnown: boolean;
  parts: Part[];
  /** With `unknown`. They come to the amount less `neverPaid`. */
  tenders: Sums;
  neverPaid: number;
  refunds: Refund[];
}

export interface Posting {
  source: string;
  order: string;
  kind: "sale" | "refund" | "adjustment";
  day: string;
  /** The closed day that an adjustment corrects. */
  corrects?: string;
  channel: string;
  currency: string;
  values: Values;
  /** A gift card that is spent is `tender:gift_card` here. */
  account: string;
  /** A debit is above zero. */
  cents: number;
  /** It belongs to the sale that counts in `orders`. */
  isFirstSale: boolean;
  isTaxKnown: boolean;
}

/** An order, or as much of it as is paid back. */
interface Makeup {
  parts: Part[];
  tenders: Sums;
}

export const totalOf = (sums: Sums) => sum(Object.values(sums));
export const only = (sums: Sums, names: string[]): Sums =>
  Object.fromEntries(Object.entries(sums).filter(([name]) => names.includes(name)));
export const minus = (sums: Sums): Sums =>
  Object.fromEntries(Object.entries(sums).map(([name, cents]) => [name, 0 - cents]));

/** Leaves out what comes to zero. */
export function plus(...all: Sums[]): Sums {
  const total: Sums = {};
  for (const [name, cents] of all.flatMap(Object.entries)) total[name] = (total[name] ?? 0) + cents;
  return Object.fromEntries(Object.entries(total).filter(([, cents]) => cents !== 0));
}

export const sumsOf = (parts: Part[]) => plus(...parts.map(({ sums }) => sums));
const isNothing = (sums: Sums) => Object.keys(plus(sums)).length === 0;
const NOTHING: Makeup = { parts: [], tenders: {} };

const difference = (after: Makeup, before: Makeup): Makeup => ({
  parts: [...after.parts, ...before.parts.map(({ values, sums }) => ({ values, sums: minus(sums) }))],
  tenders: plus(after.tenders, minus(before.tenders)),
});

/** The values that all parts share, leaving aside those that come to nothing in the report. */
function sharedValues(parts: Part[]): Values {
  const shown = groupsOf(parts, ({ values }) => JSON.stringify(values))
    .filter((same) => totalOf(sumsOf(same)) !== 0 || !isNothing(only(sumsOf(same), ["tax", ...NOT_SALES])))
    .map(([{ values }]) => values);
  return shown.length === 1 ? shown[0] : {};
}

/** The amount less tips and gift cards. */
const salesOf = (sums: Sums, amount = totalOf(sums)) => amount - (sums.tip ?? 0) - (sums.gift_card ?? 0);
const withGoods = (sums: Sums, amount: number) => plus(sums, { goods: amount - totalOf(sums) });

/** Of 165 with a tip of 5 and a gift card of 50, the first 110 paid back are sales, the next 50 the card, and the last 5 the tip. */
function withExcess(order: Sums, paid: number, stated: Sums): Sums {
  const left = plus(order, minus(stated));
  const excess = Math.max(0, salesOf(stated, paid) - salesOf(order));
  const gift_card = Math.min(excess, Math.max(0, left.gift_card ?? 0));
  const tip = Math.min(excess - gift_card, Math.max(0, left.tip ?? 0));
  return plus(stated, { gift_card, tip });
}

/** The order's taxes that go with `sales` of it. What was paid back before an edit is `standing`, and the rest shares what that left. */
function taxesOf(order: Sums, sales: number, standing: Sums = {}): Sums {
  const left = plus(order, minus(standing));
  const shareOf = (name: string) =>
    (standing[name] ?? 0) + share(left[name] ?? 0, sales - salesOf(standing), salesOf(left));
  return { tax: shareOf("tax"), marketplace_tax: shareOf("marketplace_tax") };
}

/** What a part refund that states nothing takes of an order or a line. */
function portionOf(order: Sums, paid: number): Sums {
  const notSales = withExcess(order, paid, {});
  return withGoods({ ...notSales, ...taxesOf(order, salesOf(notSales, paid)) }, paid);
}

function makeupOf({ parts, tenders, amount, neverPaid }: AccountsEvent): Makeup {
  if (!neverPaid) return { parts, tenders };
  // It is the tax that stays which is rounded.
  const whole = sumsOf(parts);
  const kept = plus(only(whole, COMPONENTS), minus(withExcess(whole, neverPaid, {})));
  const paid = withGoods({ ...kept, ...taxesOf(whole, salesOf(kept, amount)) }, amount);
  return { parts: [...parts, { values: {}, sums: plus(paid, minus(whole)) }], tenders };
}

/** Where `paid` came from, once a refund that names no tender is made. `named` is what refunds named, and `standing` what stays of the earlier ones. */
function tendersPaid(order: Sums, paid: number, named: Sums, standing: Sums): Sums {
  if (paid === 0) return {};
  const isWithin = Object.entries(named).every(([name, cents]) => cents <= (order[name] ?? 0));
  if (paid === totalOf(order) && isWithin) return order;
  const [first, second] = Object.keys(order);
  const known = { ...standing, unknown: 0 };
  return plus(known, { [first && !second ? first : "unknown"]: paid - totalOf(known) });
}

/** The order from each day on. Without edits that is one step, since every change restates the sale. */
function stepsOf(counted: AccountsEvent[], edits: boolean, dayOf: (time: string) => string) {
  const saleDay = dayOf(counted.at(-1).orderedAt);
  const steps: (Makeup & { day: string })[] = [];
  for (const event of counted) {
    const [last, now] = [steps.at(-1), makeupOf(event)];
    const isEdit = edits && last && !isNothing(sumsOf(difference(now, last).parts));
    const added = totalOf(now.tenders) - totalOf(last?.tenders ?? {});
    // Once an order is edited, a statement with no tender leaves what was paid before as it was.
    if (
      (isEdit || steps.length > 1) &&
      added >= 0 &&
      totalOf(last.tenders) > 0 &&
      Object.keys(now.tenders).join() === "unknown"
    )
      now.tenders = plus(last.tenders, { unknown: added });
    if (isEdit) steps.push({ ...now, day: dayOf(event.updatedAt) });
    else steps[Math.max(0, steps.length - 1)] = { ...now, day: last?.day ?? saleDay };
  }
  return steps;
}

/** What a line states as paid back. The refund of an order's only line is one of the order. */
const linesPaidBack = ({ parts }: AccountsEvent): Part[] =>
  parts
    .filter(({ refunded }) => refunded && parts.length > 1)
    .map(({ values, sums, refunded }) => ({ values, sums: portionOf(sums, refunded) }));

/** All that is paid back after each refund. `steps` are the order from each day on. */
function paidBack(refunds, steps: (Makeup & { day: string })[], isRefunded: boolean) {
  let [stated, named]: Sums[] = [{}, {}];
  let before = NOTHING;
  return refunds.map(({ day, amount, tax, components = {}, tenders, event }, at) => {
    // `refunded` pays back exactly the last sale, with its tax, whatever the last refund states.
    const endsSale = isRefunded && at === refunds.length - 1;
    const order = steps.findLast((step) => endsSale || step.day <= day) ?? steps[0];
    const [whole, standing] = [sumsOf(order.parts), sumsOf(before.parts)];
    const paid = totalOf(standing) + amount;
    const isComplete = paid === totalOf(whole);
    stated = plus(stated, components);
    named = plus(named, { ...tenders, unknown: 0 });
    // When a refund fails, only what the files state still stands.
    const hasFailed = amount * totalOf(whole) < 0;
    const lines = linesPaidBack(event);

    const soFar = hasFailed ? stated : plus(only(standing, COMPONENTS), components);
    let sums: Sums;
    if (isComplete) sums = { ...whole };
    else if (paid === 0) sums = {};
    else if (paid === totalOf(sumsOf(lines))) sums = plus(only(soFar, ["discount"]), sumsOf(lines));
    else {
      sums = withExcess(whole, paid, soFar);
      const shares = taxesOf(whole, salesOf(sums, paid), order === steps[0] || hasFailed ? {} : standing);
      sums.tax = shares.tax;
      if (whole.marketplace_tax && !components.marketplace_tax) sums.marketplace_tax = shares.marketplace_tax;
    }
    if (tax !== null && !endsSale) sums.tax = (standing.tax ?? 0) + tax;

    const isSplit = [event, order].every(({ parts }) => !sharedValues(parts).category);
    const explained = isComplete ? order.parts : lines.filter(() => isSplit);
    const rest = plus(withGoods(sums, paid), minus(sumsOf(explained)));
    before = {
      parts: [...explained, { values: sharedValues(order.parts), sums: rest }],
      tenders: tenders
        ? plus(before.tenders, tenders)
        : tendersPaid(order.tenders, paid, named, hasFailed ? named : before.tenders),
    };
    return { ...before, day };
  });
}

/** `events` are one order's, and their times are in UTC. */
export function postingsOf(events: AccountsEvent[], edits: boolean): Posting[] {
  const dayOf = (time: string) => time.slice(0, 10);
  const ranked = events
    .map((event) => ({ ...event, amount: event.amount - event.neverPaid, tax: null, lines: [] }))
    .sort(byRank);
  const winner = ranked.at(-1);
  if (winner.status === "cancelled") return [];
  // An order may be edited and refunded between two statements, so under edits a refunded one states its sale too.
  const statesSale = (event) => counts(event) || (edits && event.status === "refunded" && event.amount > 0);
  const counted = ranked.some(statesSale) ? ranked.filter(statesSale) : [winner];
  const sale = counted.at(-1);
  const { source, order, channel, currency, isTaxKnown } = sale;

  function entry(kind: "sale" | "refund", day: string, { parts, tenders }: Makeup, isFirstSale = false) {
    const common = { source, order, kind, day, channel, currency, isFirstSale, isTaxKnown };
    const goods = `${kind === "sale" ? "goods" : "returns"}${isTaxKnown ? "" : ":tax_unknown"}`;
    return [
      ...parts.flatMap(({ values, sums }) =>
        Object.entries({ goods: 0, ...sums }).map(([name, cents]) => ({
          ...common,
          // A changed store is a correction, also for what was sold before an edit.
          values: { ...values, ...sale.values },
          account: name === "goods" ? goods : name,
          cents: 0 - cents,
        })),
      ),
      ...Object.entries(tenders).map(([name, cents]) => ({
        ...common,
        values: sale.values,
        account: `tender:${name}`,
        cents,
      })),
    ];
  }

  const steps = stepsOf(counted, edits, dayOf);
  const sales = steps.flatMap((step, at) => {
    const change = difference(step, steps[at - 1] ?? NOTHING);
    const kind = totalOf(change.tenders) < 0 ? "refund" : "sale";
    return entry(kind, step.day, change, at === 0 && kind === "sale");
  });
  // Under edits, an earlier `refunded` may have meant a smaller order, so the sum that it states stands.
  const paying = ranked.map((event) =>
    edits && event !== winner && event.refunded ? { ...event, status: "completed" as const } : event,
  );
  const states = paidBack(refundsOf(paying, sale, dayOf), steps, winner.status === "refunded");
  // An order's refunds of one day are one entry, and it has none if they leave every account as it was.
  let booked = NOTHING;
  const refunds = groupsOf(states, ({ day }) => day).flatMap((ofDay) => {
    const change = difference(booked, ofDay.at(-1));
    if (isNothing(sumsOf(change.parts)) && isNothing(change.tenders)) return [];
    booked = ofDay.at(-1);
    return entry("refund", ofDay[0].day, change);
  });
  return [...sales, ...refunds];
}

/** The entries whose postings do not come to zero. */
export function unbalanced(postings: Posting[]) {
  return groupsOf(postings, ({ source, order, kind, day }) => `${source} ${order} ${kind} ${day}`).filter(
    (entry) => sum(entry.map(({ cents }) => cents)) !== 0,
  );
}
