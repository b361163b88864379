// The report as docs/report.md and docs/month-end.md state it, in the plainest form. It shares no code with the product.

export type Values = Record<string, string>;
export const STATUSES = ["placed", "completed", "cancelled", "refunded"] as const;

interface Money {
  amount: number;
  /** Null is unknown. */
  tax: number | null;
}

export interface Line extends Money {
  values: Values;
  refunded: number;
}

export interface ReportEvent extends Money {
  source: string;
  id: string;
  order: string;
  version: number;
  orderedAt: string;
  updatedAt: string | null;
  status: (typeof STATUSES)[number];
  channel: string;
  currency: string;
  /** The dimensions of the whole order. */
  values: Values;
  /** The dimensions that its source does not map. */
  unmapped?: string[];
  lines: Line[];
  refunded: number;
  refunds: (Money & { at: string })[];
}

/** Signed as it enters net. */
interface Part extends Money {
  values: Values;
}

export interface Entry {
  source: string;
  order: string;
  kind: "sale" | "refund" | "adjustment";
  day: string;
  channel: string;
  currency: string;
  parts: Part[];
  unmapped?: string[];
}

export interface Query {
  by: "day" | "month";
  per?: string;
  from?: string;
  to?: string;
  source?: string;
  where?: string;
}

const DAYS = new Map<string, Intl.DateTimeFormat>();

export const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const amountOf = (items: Money[]) => sum(items.map(({ amount }) => amount));
const taxOf = (items: Money[]) => sum(items.map(({ tax }) => tax ?? 0));
const compare = <Value>(a: Value, b: Value) => (a < b ? -1 : Number(a > b));
const keyOf = (values: Values) => JSON.stringify(Object.entries(values).sort());
const negated = (part: Part) => ({ ...part, amount: 0 - part.amount, tax: part.tax && -part.tax });
const isEmpty = ({ amount, tax }: Money) => !amount && !tax;
export const dayAfter = (day: string) => new Date(Date.parse(day) + 86_400_000).toISOString().slice(0, 10);

export function groupsOf<Item>(items: Item[], key: (item: Item) => string) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const own = key(item);
    if (groups.has(own)) groups.get(own).push(item);
    else groups.set(own, [item]);
  }
  return [...groups.values()];
}

export function share(tax: number, paid: number, amount: number) {
  const exact = amount && (tax * paid) / amount;
  return Math.sign(exact) * Math.round(Math.abs(exact)) + 0;
}

export const byRank = (a: ReportEvent, b: ReportEvent) =>
  a.version - b.version ||
  compare(a.updatedAt ?? "", b.updatedAt ?? "") ||
  STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status) ||
  compare(a.id, b.id);

export const counts = ({ status }: ReportEvent) => status === "placed" || status === "completed";
const statedPaid = (event: ReportEvent) => Math.max(event.refunded, amountOf(event.refunds));

const merged = (parts: Part[], taxed: boolean): Part[] =>
  groupsOf(parts, ({ values }) => keyOf(values)).map((same) => ({
    values: same[0].values,
    amount: amountOf(same),
    tax: taxed ? taxOf(same) : null,
  }));

/** The parts, with whatever they leave of the whole under `values`. */
function filledUp(parts: Part[], whole: Money, values: Values) {
  const rest = { values, amount: whole.amount - amountOf(parts), tax: (whole.tax ?? 0) - taxOf(parts) };
  return merged(isEmpty(rest) && parts.length > 0 ? parts : [...parts, rest], whole.tax !== null);
}

const linesOf = (event: ReportEvent) =>
  event.lines.map((line) => ({ ...line, values: { ...event.values, ...line.values } }));

interface Refund extends Money {
  day: string;
  /** The event whose lines say what was paid back, once this refund is made. */
  event: ReportEvent;
}

/** Rules 3 and 4, in the order of their days. */
export function refundsOf(
  ranked: ReportEvent[],
  sale: ReportEvent,
  dayOf: (time: string) => string,
): Refund[] {
  const winner = ranked.at(-1);
  const listing =
    (winner.status === "refunded" && ranked.findLast(({ refunds }) => refunds.length > 0)) || winner;
  const listed = amountOf(listing.refunds);
  const stated = ranked.map((event) =>
    event.status === "refunded" ? sale.amount - listed : statedPaid(event) - amountOf(event.refunds),
  );
  // A sum was given a time as far as the list has grown since, and the sum with no time has fallen.
  const sums = ranked.map((event, at) => {
    const grown = event.status === "refunded" ? 0 : listed - amountOf(event.refunds);
    const fallen = stated[at] - Math.max(0, Math.min(...stated.slice(at)));
    return stated[at] - Math.max(0, Math.min(grown, fallen));
  });
  const untimed = ranked.map((event, at) => {
    const next = sums.findIndex((other, later) => later > at && other !== sums[at]);
    return {
      day: dayOf((at > 0 && event.updatedAt) || sale.orderedAt),
      amount: sums[at] - (sums[at - 1] ?? 0),
      tax: null,
      event: next < 0 ? winner : ranked[next - 1],
    };
  });
  const dated = listing.refunds
    .toSorted((a, b) => compare(`${a.at} ${a.amount}"`, `${b.at} ${b.amount}"`))
    .map(({ at, ...money }) => ({ ...money, day: dayOf(at), event: listing }));
  return [...dated, ...untimed.filter(({ amount }) => amount !== 0)].sort((a, b) => compare(a.day, b.day));
}

/** Lines that state their own refunds each pay back a share of their own tax. */
function ownTaxOf(event: ReportEvent, line: Line) {
  const fits =
    event.lines.length > 1 &&
    event.tax !== null &&
    event.lines.every(({ refunded, amount }) => !refunded || refunded <= amount);
  return fits && sum(event.lines.map(({ refunded }) => refunded)) > 0
    ? share(line.tax ?? 0, line.refunded, line.amount)
    : null;
}

function taxPaidBack(sale: ReportEvent, paid: number, event: ReportEvent) {
  const own = event.lines.map((line) => ownTaxOf(event, line));
  if (paid === sale.amount) return sale.tax;
  return own.length > 0 && own[0] !== null && event.refunded === paid
    ? sum(own)
    : share(sale.tax, paid, sale.amount);
}

/** The lines' own refunds. If their own tax is not what was paid back, they share that by their amounts. */
function refundedLines(event: ReportEvent, paid: Money) {
  const lines = merged(
    linesOf(event).map((line) => ({
      values: line.values,
      amount: line.refunded,
      tax: ownTaxOf(event, line) ?? 0,
    })),
    true,
  );
  if (lines.length > 1 && taxOf(lines) === paid.tax) return lines;
  const sortKey = ({ values }: Part) => `${values.category ?? ""} ${values.store ?? ""}`;
  lines.sort((a, b) => compare(sortKey(a), sortKey(b)));
  const taxOfFirst = (count: number) => share(paid.tax, amountOf(lines.slice(0, count)), paid.amount);
  return lines.length > 1
    ? lines.map((line, at) => ({ ...line, tax: taxOfFirst(at + 1) - taxOfFirst(at) }))
    : [];
}

export function entriesOf(events: ReportEvent[], zone: string): Entry[] {
  if (!DAYS.has(zone)) DAYS.set(zone, new Intl.DateTimeFormat("en-CA", { timeZone: zone }));
  const dayOf = (time: string) => DAYS.get(zone).format(new Date(time));
  const ranked = events.toSorted(byRank);
  const winner = ranked.at(-1);
  if (winner.status === "cancelled") return [];
  const sale = ranked.findLast(counts) ?? winner;
  const { source, order, channel, currency, unmapped } = sale;
  const common = { source, order, channel, currency, unmapped };
  const parts = filledUp(linesOf(sale), sale, sale.values);
  const shared = Object.fromEntries(
    Object.entries(parts[0].values).filter(([name, value]) =>
      parts.every(({ values }) => values[name] === value),
    ),
  );
  const entries: Entry[] = [
    { ...common, kind: sale.amount < 0 ? "refund" : "sale", day: dayOf(sale.orderedAt), parts },
  ];

  const refunds = refundsOf(ranked, sale, dayOf);
  const paid = { amount: 0, tax: 0 };
  let paidParts: Part[] = [];
  for (const ofDay of groupsOf(refunds, ({ day }) => day)) {
    for (const refund of ofDay) {
      paid.amount += refund.amount;
      // `refunded` pays back exactly the sale's tax too, whatever the last refund states.
      const takesShare = refund.tax === null || (winner.status === "refunded" && refund === refunds.at(-1));
      if (sale.tax === null || !takesShare) paid.tax += refund.tax ?? 0;
      else paid.tax = taxPaidBack(sale, paid.amount, refund.event);
    }
    if (paid.amount === amountOf(paidParts) && paid.tax === taxOf(paidParts)) continue;
    const { day, event } = ofDay.at(-1);
    const explained = paid.amount === sale.amount ? parts : refundedLines(event, paid);
    const now = filledUp(parts.length > 1 && !isEmpty(paid) ? explained : [], paid, shared);
    const taxed = sale.tax !== null || ofDay.every(({ tax }) => tax !== null);
    const moved = merged([...paidParts, ...now.map(negated)], taxed).filter((part) => !isEmpty(part));
    if (moved.length > 0) entries.push({ ...common, kind: "refund", day, parts: moved });
    paidParts = now;
  }
  return groupsOf(entries, ({ kind, day }) => `${kind} ${day}`).map((same) => {
    const all = same.flatMap((entry) => entry.parts);
    return {
      ...same[0],
      parts: merged(
        all,
        all.every(({ tax }) => tax !== null),
      ),
    };
  });
}

/** What `totals` says over all time, by `source channel currency`. It does not use the entries. */
export function worthOf(events: ReportEvent[]) {
  return groupsOf(events, ({ source, order }) => `${source} ${order}`)
    .map((same) => same.toSorted(byRank).at(-1))
    .filter(counts)
    .map((event): [string, number] => [
      `${event.source} ${event.channel} ${event.currency}`,
      event.amount - statedPaid(event),
    ]);
}

const identityOf = (entry: Entry) =>
  JSON.stringify({
    ...entry,
    unmapped: undefined,
    parts: entry.parts.map(({ values, amount, tax }) => `${keyOf(values)} ${amount} ${tax}`).sort(),
  });

/** Every report compares all past states again. Only an entry's parts are ever replaced. */
const identities = new WeakMap<Entry, { parts: Entry["parts"]; identity: string }>();
function keptIdentityOf(entry: Entry) {
  if (identities.get(entry)?.parts !== entry.parts)
    identities.set(entry, { parts: entry.parts, identity: identityOf(entry) });
  return identities.get(entry)?.identity;
}

function without(entries: Entry[], others: Entry[]) {
  const left = new Map<string, number>();
  for (const identity of others.map(keptIdentityOf)) left.set(identity, (left.get(identity) ?? 0) + 1);
  return entries.filter((entry) => {
    const identity = keptIdentityOf(entry);
    const count = left.get(identity) ?? 0;
    left.set(identity, count - 1);
    return count <= 0;
  });
}

/** The entries after each commit, and the closes between them. */
export class Books {
  readonly #states: Entry[][] = [[]];
  readonly closes: { through: string; state: number }[] = [];

  get closedThrough() {
    return this.closes.at(-1)?.through ?? "";
  }

  commit(events: ReportEvent[], zoneOf: (source: string) => string) {
    const orders = groupsOf(events, ({ source, order }) => `${source} ${order}`);
    this.#states.push(orders.flatMap((same) => entriesOf(same, zoneOf(same[0].source))));
  }

  /** Gives earlier entries a dimension that their source has just gained. `events` are that source's, with it. */
  addDimension(name: string, events: ReportEvent[], zone: string) {
    const aside = (entry: Entry) => {
      const parts = entry.parts.map(({ values: { [name]: _, ...values }, ...part }) => ({ ...part, values }));
      return identityOf({
        ...entry,
        parts: merged(parts, parts[0].tax !== null).filter((part) => !isEmpty(part)),
      });
    };
    for (const entry of this.#states.flat()) {
      if (entry.source !== events[0].source || !entry.unmapped?.includes(name)) continue;
      const own = events.filter(({ order }) => order === entry.order).sort(byRank);
      const same = own.length > 0 && entriesOf(own, zone).find((today) => aside(today) === aside(entry));
      const winner = own.at(-1);
      const values = new Set(
        winner && filledUp(linesOf(winner), winner, winner.values).map((part) => part.values[name]),
      );
      const [value] = values.size === 1 ? values : [];
      entry.parts = same
        ? same.parts
        : entry.parts.map((part) => ({
            ...part,
            values: { ...part.values, ...(value && { [name]: value }) },
          }));
      entry.unmapped = [];
    }
  }

  close(through: string) {
    this.closes.push({ through, state: this.#states.length - 1 });
  }

  reopen() {
    this.closes.pop();
  }

  /** Each day as it stood at its close, and each later change to it on the first day that was open. */
  entries(): Entry[] {
    const frozen = this.#states.flatMap((entries, state) =>
      entries.filter(
        ({ day }) =>
          state === (this.closes.find(({ through }) => day <= through)?.state ?? this.#states.length - 1),
      ),
    );
    const adjustments = this.#states.flatMap((after, state) => {
      const close = this.closes.findLast((each) => each.state < state);
      if (!close) return [];
      const before = this.#states[state - 1];
      const undone = without(before, after).map((entry) => ({ ...entry, parts: entry.parts.map(negated) }));
      return [...undone, ...without(after, before)]
        .filter(({ day }) => day <= close.through)
        .map((entry): Entry => ({ ...entry, kind: "adjustment", day: dayAfter(close.through) }));
    });
    return [...frozen, ...adjustments];
  }

  report({ by, per, from = "", to = "9", source, where }: Query) {
    const [wanted, value] = where?.split("=") ?? [];
    const cells = this.entries()
      .filter((entry) => entry.day >= from && entry.day.slice(0, to.length) <= to)
      .filter((entry) => !source || entry.source === source)
      .flatMap((entry) =>
        entry.parts
          .filter(({ values }) => !where || (values[wanted] ?? "") === value)
          .map((part) => {
            const known = { ...part.values, source: entry.source, channel: entry.channel };
            const keys: (string | null)[] = per?.split(",").map((name) => known[name] ?? null) ?? [];
            return { ...part, entry, keys, period: entry.day.slice(0, by === "day" ? 10 : 7) };
          }),
      );
    return groupsOf(cells, ({ period, keys, entry }) => JSON.stringify([period, keys, entry.currency]))
      .map((row) => {
        const [{ period, keys, entry }] = row;
        const ofKind = (kind: Entry["kind"]) => row.filter((cell) => cell.entry.kind === kind);
        // Adjustments of unknown tax that cancel out, as those of a load and its revert do, leave the tax known.
        const unknown = row.filter(({ tax }) => tax === null);
        const isUnknown = ["sale", "refund", "adjustment"].some((kind) => {
          const cells = unknown.filter((cell) => cell.entry.kind === kind);
          return kind === "sale" ? cells.length > 0 : amountOf(cells) !== 0;
        });
        return {
          period,
          keys,
          currency: entry.currency,
          orders: new Set(ofKind("sale").map((cell) => cell.entry)).size,
          sales_cents: amountOf(ofKind("sale")),
          refunds_cents: 0 - amountOf(ofKind("refund")),
          adjustments_cents: amountOf(ofKind("adjustment")),
          net_cents: amountOf(row),
          tax_cents: isUnknown ? null : taxOf(row),
          closed: dayAfter(this.closedThrough || "2000-01-01").slice(0, period.length) > period,
        };
      })
      .filter(
        (row) =>
          row.orders || row.sales_cents || row.refunds_cents || row.adjustments_cents || row.tax_cents !== 0,
      );
  }
}
