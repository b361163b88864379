// Three kinds of source for the report's model: their settings, random events, and files.
import { type Line, type ReportEvent, STATUSES, sum, type Values } from "./report-model.ts";

export class Dice {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** Mulberry32. */
  below(limit: number) {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return Math.floor((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * limit);
  }

  oneIn(chances: number) {
    return this.below(chances) === 0;
  }

  pick<Item>(items: readonly Item[]) {
    return items[this.below(items.length)];
  }

  shuffled<Item>(items: Item[]) {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]);
  }
}

export const KINDS = ["web", "till", "default"] as const;
export type Kind = (typeof KINDS)[number];

/** What a reload can change. */
export interface Reading {
  zone: string;
  store: boolean;
  tax: boolean;
}

// Near the ends of months, and at hours whose day depends on the zone.
const TIMES = [
  "02-10",
  "02-28",
  "03-01",
  "03-15",
  "03-16",
  "03-31",
  "04-01",
  "04-15",
  "04-30",
  "05-01",
  "05-20",
].flatMap((day) => ["02", "20"].map((hour) => `2025-${day}T${hour}:00:00Z`));

const valuesOf = (name: string, value: string): Values => (value ? { [name]: value } : {});
const storeOf = (dice: Dice) => valuesOf("store", dice.pick(["Bondi", "Bondi", "Manly", ""]));

function randomSale(dice: Dice, kind: Kind) {
  const taxed = kind !== "default" && !dice.oneIn(8);
  const sign = kind === "till" && dice.oneIn(7) ? -1 : 1;
  const store = kind === "default" ? {} : storeOf(dice);
  const lines = Array.from({ length: kind === "till" ? 1 + dice.below(3) : dice.below(4) }, (): Line => {
    const amount = sign * dice.pick([110, 335, 1000, 2499, 2499, 0]) + 0;
    const category = valuesOf("category", dice.pick(["Food", "Toys", "Books", amount ? "" : "Gifts"]));
    return {
      values:
        kind === "default"
          ? {}
          : { ...(kind === "till" && dice.oneIn(5) ? storeOf(dice) : store), ...category },
      amount,
      tax: taxed ? Math.round(amount / 11) * dice.pick([1, 1, 0]) + 0 : null,
      refunded: 0,
    };
  });
  const shipping = kind === "till" ? 0 : dice.pick([0, 550]);
  return {
    channel: dice.pick(["shop", "app"]),
    currency: dice.oneIn(8) ? "NZD" : "AUD",
    values: kind === "till" ? {} : store,
    lines,
    amount: sum(lines.map(({ amount }) => amount)) + shipping,
    tax: taxed ? sum(lines.map(({ tax }) => tax)) + shipping / 11 : null,
  };
}

/** Pays back more, or less as a correction, or gives a time to what had none. */
function withRefunds(dice: Dice, kind: Kind, event: ReportEvent): ReportEvent {
  if (kind === "default") return event;
  if (kind === "till") {
    const lines = event.lines.map((line) =>
      line.amount > 0 && dice.oneIn(2) ? { ...line, refunded: dice.pick([0, 37, line.amount]) } : line,
    );
    return { ...event, lines, refunded: sum(lines.map(({ refunded }) => refunded)) };
  }
  const listed = sum(event.refunds.map(({ amount }) => amount));
  const left = event.amount - event.refunded;
  const more = dice.pick([left, Math.min(left, 105), Math.floor(left / 3)]);
  const listing = (amount: number) => {
    const tax = event.tax && dice.oneIn(3) ? Math.floor(amount / 12) : null;
    return amount ? [...event.refunds, { at: dice.pick(TIMES.slice(6)), amount, tax }] : event.refunds;
  };
  return {
    ...event,
    ...dice.pick([
      { refunded: event.refunded + more },
      { refunded: event.refunded + more },
      { refunded: event.refunded + more, refunds: listing(more) },
      { refunded: event.refunded + more, refunds: listing(more) },
      { refunds: listing(event.refunded - listed) },
      { refunded: listed },
      { refunded: 0, refunds: [] },
    ]),
  };
}

/** A correction that leaves the money as it is. */
function withOtherCategory(event: ReportEvent): ReportEvent {
  const lines = event.lines.map((line, at) =>
    at > 0 ? line : { ...line, values: { ...line.values, category: "Gifts" } },
  );
  return { ...event, lines };
}

export function randomOrder(dice: Dice, kind: Kind, order: string) {
  let time = dice.below(14);
  let event = {
    source: kind,
    order,
    orderedAt: TIMES[time],
    ...randomSale(dice, kind),
    refunded: 0,
    refunds: [],
  } as unknown as ReportEvent;
  let version = 0;
  return Array.from({ length: 1 + dice.below(5) }, (_, position) => {
    if (position > 0 && dice.oneIn(5))
      event = { ...event, ...randomSale(dice, kind), refunded: 0, refunds: [] };
    else if (kind !== "default" && dice.oneIn(5)) event = withOtherCategory(event);
    // Other lines at another time would be a partial order.
    if (kind !== "till" && dice.oneIn(8)) event = { ...event, orderedAt: dice.pick(TIMES.slice(0, 14)) };
    if (position > 0 || dice.oneIn(4)) event = withRefunds(dice, kind, event);
    time = Math.min(TIMES.length - 1, Math.max(0, time + dice.below(7) - 1));
    version += dice.pick([1, 1, 1, 0]);
    const status = dice.pick([...STATUSES, "placed", "completed", "completed", "completed"] as const);
    const bare = status === "refunded" && dice.oneIn(2) ? { refunds: [] } : {};
    return {
      ...event,
      ...bare,
      id: `${order}-${position}`,
      version,
      status,
      updatedAt: dice.oneIn(8) ? null : TIMES[time],
    };
  });
}

/** The event as a source with these settings sees it. */
export function asRead(event: ReportEvent, reading: Reading): ReportEvent {
  const seen = ({ store, ...rest }: Values) => ({ ...rest, ...valuesOf("store", reading.store && store) });
  const taxOf = ({ tax }: { tax: number | null }) => (reading.tax ? tax : null);
  return {
    ...event,
    values: seen(event.values),
    unmapped: reading.store ? [] : ["store"],
    // An order of 0 can have no tax, so a blank is not unknown there.
    tax: reading.tax && event.amount === 0 ? 0 : taxOf(event),
    lines: event.lines.map((line) => ({ ...line, values: seen(line.values), tax: taxOf(line) })),
    refunds: event.refunds.map((refund) => ({ ...refund, tax: taxOf(refund) })),
  };
}

const STANDARD = [
  "event_id",
  "order_id",
  "ordered_at",
  "updated_at",
  "version",
  "channel",
  "status",
  "currency",
  "amount_cents",
];

/** JSON is YAML too. */
export function settingsOf(kind: Kind, { zone, store, tax }: Reading, name: string = kind) {
  if (kind === "default") return JSON.stringify({ name });
  const fields = {
    ...Object.fromEntries(STANDARD.map((field) => [field, field])),
    ...(tax && { tax_cents: "tax" }),
    refunded_cents: "refunded",
  };
  const dimensions = store ? { store: "store" } : undefined;
  const own =
    kind === "till"
      ? {
          fields,
          lines: "sum",
          allow_negative_amounts: true,
          dimensions: { ...dimensions, category: "category" },
        }
      : {
          fields: {
            ...fields,
            refunds: { from: "refunds", at: "at", amount: "amount", ...(tax && { tax: "tax" }) },
          },
          dimensions,
          items: {
            from: "items",
            amount: "amount",
            ...(tax && { tax: "tax" }),
            dimensions: { category: "category" },
          },
        };
  return JSON.stringify({ name, day_zone: zone, ...own });
}

export function fileOf(kind: Kind, events: ReportEvent[]) {
  const rows = events.flatMap((event): object[] => {
    const {
      id,
      order,
      orderedAt,
      updatedAt,
      version,
      channel,
      status,
      currency,
      amount,
      tax,
      refunded,
      refunds,
    } = event;
    const cells = [id, order, orderedAt, updatedAt, version, channel, status, currency, amount];
    const row = Object.fromEntries(STANDARD.map((field, at) => [field, cells[at]]));
    if (kind === "default") return [row];
    if (kind === "till")
      return event.lines.map(({ amount, tax, refunded, values: { store, category } }) => ({
        ...row,
        amount_cents: amount,
        tax,
        refunded,
        store,
        category,
      }));
    const items = event.lines.map(({ amount, tax, values }) => ({
      amount,
      tax,
      category: values.category ?? null,
    }));
    return [{ ...row, tax, refunded, refunds, store: event.values.store ?? null, items }];
  });
  const lines =
    kind === "web"
      ? rows.map((row) => JSON.stringify(row))
      : [Object.keys(rows[0]), ...rows.map(Object.values)];
  return { content: `${lines.join("\n")}\n`, fileName: kind === "web" ? "orders.jsonl" : "orders.csv" };
}
