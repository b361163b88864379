// Sources for the accounts' model: their settings, random events, and files.
// An order is made from its accounts up, and its file states neither its goods nor its unknown tender.
import {
  type AccountsEvent,
  COMPONENTS,
  minus,
  only,
  type Part,
  plus,
  type Refund,
  type Sums,
  sumsOf,
  totalOf,
} from "./accounts-model.ts";
import type { Dice } from "./report-feeds.ts";
import { sum } from "./report-model.ts";

/** One row with a column for each tender; one row that names its tender; lines and payment rows; JSON. */
export const KINDS = ["columns", "named", "till", "web"] as const;
export type Kind = (typeof KINDS)[number];

/** What a reload can change. */
export interface Reading {
  components: boolean;
  tenders: boolean;
  edits: boolean;
}

const TENDERS = ["card", "cash", "gift_card"];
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
].map((day) => `2025-${day}T10:00:00Z`);

function randomLine(dice: Dice, kind: Kind, isTaxKnown: boolean): Part {
  const account = kind === "till" || kind === "web" ? dice.pick(["gift_card", "tip", "", "", "", ""]) : "";
  if (account) return { values: { category: account }, sums: { [account]: dice.pick([200, 5000]) } };
  const goods = dice.pick([100, 335, 1000, 2499]);
  const discount = dice.pick([0, 0, -30]);
  const tax = isTaxKnown ? Math.round((goods + discount) / 10) * dice.pick([1, 1, 0]) : 0;
  return { values: { category: dice.pick(["Food", "Toys", "Books"]) }, sums: plus({ goods, discount, tax }) };
}

function randomParts(dice: Dice, kind: Kind, isTaxKnown: boolean): Part[] {
  const lines = Array.from({ length: 1 + dice.below(3) }, () => randomLine(dice, kind, isTaxKnown));
  if (kind === "till") return lines;
  const some = (cents: number) => (dice.oneIn(3) ? cents : 0);
  const shipping = some(500);
  const hasGoods = "goods" in sumsOf(lines);
  const own = plus({
    shipping,
    tax: isTaxKnown ? shipping / 10 : 0,
    tip: some(150),
    gift_card: kind === "web" ? 0 : some(2000),
    marketplace_tax: hasGoods ? some(17) : 0,
    rounding: hasGoods ? some(dice.pick([-2, 1])) : 0,
  });
  if (kind !== "web") return [{ values: {}, sums: plus(sumsOf(lines), own) }];
  return Object.keys(own).length > 0 ? [...lines, { values: {}, sums: own }] : lines;
}

function randomTenders(dice: Dice, kind: Kind, amount: number): Sums {
  const [first, second] = dice.shuffled([...TENDERS, "unknown"]);
  const part = kind !== "named" && dice.oneIn(2) ? Math.trunc(amount / 3) : 0;
  return plus({ [first]: amount - part, [second]: part });
}

function withParts(dice: Dice, event: AccountsEvent, parts: Part[], neverPaid = 0): AccountsEvent {
  const amount = totalOf(sumsOf(parts));
  const tenders = randomTenders(dice, event.source as Kind, amount - neverPaid);
  return { ...event, parts, amount, neverPaid, tenders };
}

function withNewSale(dice: Dice, event: AccountsEvent): AccountsEvent {
  const kind = event.source as Kind;
  const parts = randomParts(dice, kind, event.isTaxKnown);
  const unrefunded = { ...event, refunded: 0, refunds: [] };
  if (event.amount < 0)
    return withParts(
      dice,
      unrefunded,
      parts.map((part) => ({ ...part, sums: minus(part.sums) })),
    );
  const amount = totalOf(sumsOf(parts));
  const mayOwe = kind !== "till" && dice.oneIn(6);
  return withParts(dice, unrefunded, parts, mayOwe ? dice.pick([Math.floor(amount / 3), amount - 20]) : 0);
}

/** One more line, or one fewer, beside the refunds that there are. */
function withEdit(dice: Dice, event: AccountsEvent, mayRemove: boolean): AccountsEvent {
  const kind = event.source as Kind;
  if (event.amount < 0 || event.neverPaid) return event;
  const line = randomLine(dice, kind, event.isTaxKnown);
  const [first, ...others] = event.parts;
  if (kind === "columns" || kind === "named")
    return withParts(dice, event, [{ values: {}, sums: plus(first.sums, line.sums) }]);
  const mayFall = mayRemove && sumsOf(others).goods && totalOf(sumsOf(others)) >= event.refunded;
  return withParts(dice, event, mayFall && dice.oneIn(2) ? others : [line, ...event.parts]);
}

function randomRefund(dice: Dice, event: AccountsEvent, amount: number, at: string): Refund {
  const sums = sumsOf(event.parts);
  const fitting = COMPONENTS.filter(
    (name) =>
      Math.abs(sums[name]) < amount / 2 && !event.refunds.some(({ components }) => components?.[name]),
  );
  const components = fitting.length > 0 && dice.oneIn(2) ? only(sums, [dice.pick(fitting)]) : undefined;
  return {
    at,
    amount,
    tax: sums.tax && dice.oneIn(3) ? Math.floor(amount / 30) : null,
    components,
    tenders: dice.oneIn(2) ? randomTenders(dice, "web", amount) : undefined,
  };
}

/** Pays back more, or all, or takes back a refund that failed. */
function withRefund(dice: Dice, event: AccountsEvent, at: string): AccountsEvent {
  if (event.amount < 0) return event;
  if (event.source === "till") {
    const all = dice.oneIn(5);
    const parts = event.parts.map((line, at) => ({
      ...line,
      refunded: all
        ? totalOf(line.sums)
        : dice.pick([line.refunded ?? 0, 0, 36 + event.parts.length - at, totalOf(line.sums)]),
    }));
    return { ...event, parts, refunded: sum(parts.map(({ refunded }) => refunded)) };
  }
  if (dice.oneIn(6)) {
    const refunds = event.refunds.slice(0, -1);
    return { ...event, refunds, refunded: sum(refunds.map(({ amount }) => amount)) };
  }
  const left = event.amount - event.neverPaid - event.refunded;
  const past = event.source === "columns" && !event.neverPaid ? left + 55 : left;
  const amount = dice.pick([left, past, left - 10, Math.floor(left / 3), Math.min(left, 105)]);
  if (amount <= 0) return event;
  const isListed = event.source === "web" && !dice.oneIn(4);
  const refunds = isListed ? [...event.refunds, randomRefund(dice, event, amount, at)] : event.refunds;
  return { ...event, refunded: event.refunded + amount, refunds };
}

export function randomOrder(dice: Dice, kind: Kind, order: string): AccountsEvent[] {
  let time = dice.below(6);
  const randomPlace = () => ({
    channel: dice.pick(["shop", "app"]),
    // A till's store belongs to its lines, where a change would be one of items.
    values: { store: kind === "till" ? "Bondi" : dice.pick(["Bondi", "Manly"]) },
  });
  const currency = dice.oneIn(8) ? "NZD" : "AUD";
  const start = {
    source: kind,
    order,
    orderedAt: TIMES[time],
    currency,
    isTaxKnown: !dice.oneIn(6),
    amount: kind !== "web" && dice.oneIn(8) ? -1 : 1,
  };
  let event = withNewSale(dice, { ...start, ...randomPlace() } as unknown as AccountsEvent);
  let hasLineRefunds = false;
  const length = 1 + dice.below(5);
  return Array.from({ length }, (_, version) => {
    if (version > 0) {
      time = Math.min(TIMES.length - 1, time + dice.below(3));
      // A line that has had a refund stays, or its refund would be for no part of the order.
      hasLineRefunds ||= kind === "till" && event.refunded > 0;
      if (dice.oneIn(8) && !hasLineRefunds) event = withNewSale(dice, event);
      else if (dice.oneIn(4)) event = withEdit(dice, event, !hasLineRefunds);
      else if (dice.oneIn(6)) event = withParts(dice, event, event.parts, event.neverPaid);
      if (dice.oneIn(10)) event = { ...event, ...randomPlace() };
    }
    // Each listed refund has a time of its own, so that their order is not in doubt.
    const at = TIMES[time].replace("T10", `T0${version}`);
    if (version > 0 ? !dice.oneIn(3) : dice.oneIn(4)) event = withRefund(dice, event, at);
    const status = (version === length - 1 ? dice.oneIn(4) : kind !== "till" && dice.oneIn(12))
      ? dice.pick(["cancelled", "refunded", "refunded"] as const)
      : "completed";
    return { ...event, id: `${order}-${version}`, version, status, updatedAt: TIMES[time] };
  });
}

/** The event as a source with these settings sees it: what is not mapped is goods, or an unknown tender. */
export function asRead(event: AccountsEvent, reading: Reading): AccountsEvent {
  const unmapped = (sums: Sums) => plus(only(sums, ["tax"]), { goods: totalOf(sums) - (sums.tax ?? 0) });
  return {
    ...event,
    parts: event.parts.map((part) => (reading.components ? part : { ...part, sums: unmapped(part.sums) })),
    tenders: reading.tenders ? event.tenders : plus({ unknown: totalOf(event.tenders) }),
    refunds: event.refunds.map(({ components, tenders, ...refund }) => ({
      ...refund,
      components: reading.components ? components : undefined,
      tenders: reading.tenders && namedIn(tenders ?? {}).length > 0 ? tenders : undefined,
    })),
  };
}

const namedIn = (tenders: Sums) => Object.entries(tenders).filter(([name]) => name !== "unknown");
const paymentsOf = (tenders: Sums) => namedIn(tenders).map(([tender, amount]) => ({ tender, amount }));
const columnsNamed = (names: string[], prefix = "") =>
  Object.fromEntries(names.map((name) => [name, `${prefix}${name}`]));
const STANDARD = [
  "event_id",
  "order_id",
  "ordered_at",
  "updated_at",
  "version",
  "channel",
  "status",
  "currency",
];

/** JSON is YAML too. */
export function settingsOf(kind: Kind, reading: Reading, name: string = kind) {
  const ifRead = (setting: keyof Reading, value: unknown) => (reading[setting] ? value : undefined);
  const components = ifRead("components", columnsNamed(COMPONENTS));
  const payments = ifRead("tenders", { from: "payments", tender: "tender", amount: "amount" });
  const ofType = (type: string) => ({ from: "amount", when: { type } });
  const fields = {
    ...columnsNamed(STANDARD),
    amount_cents: "amount",
    tax_cents: "tax",
    refunded_cents: "refunded",
    never_paid: kind === "till" ? undefined : "never_paid",
  };
  const own = {
    columns: { tenders: ifRead("tenders", columnsNamed(TENDERS, "by_")) },
    named: { fields: { ...fields, tender: ifRead("tenders", "tender") } },
    till: {
      lines: "sum",
      dimensions: columnsNamed(["store", "category"]),
      components: ifRead("components", {
        discount: "discount",
        tip: ofType("tip"),
        gift_card: ofType("gift_card"),
      }),
      payments: ifRead("tenders", { when: { type: "payment" }, tender: "tender", amount: "amount" }),
      skip: reading.tenders ? undefined : { type: "payment" },
    },
    web: {
      fields: {
        ...fields,
        refunds: { from: "refunds", ...columnsNamed(["at", "amount", "tax"]), components, payments },
      },
      payments,
      items: {
        from: "items",
        ...columnsNamed(["amount", "tax"]),
        components: ifRead("components", columnsNamed(["discount", "tip", "gift_card"])),
        dimensions: columnsNamed(["category"]),
      },
    },
  }[kind];
  return JSON.stringify({
    name,
    fields,
    components,
    dimensions: columnsNamed(["store"]),
    allow_negative_amounts: true,
    amount_changes: ifRead("edits", "edits"),
    ...own,
  });
}

function rowsOf(event: AccountsEvent): object[] {
  const { id, order, orderedAt, updatedAt, version, channel, status, currency, refunded, tenders } = event;
  const cells = [id, order, orderedAt, updatedAt, version, channel, status, currency];
  const row = { ...Object.fromEntries(STANDARD.map((field, at) => [field, cells[at]])), ...event.values };
  // Files write a discount with either sign.
  const componentsOf = (sums: Sums) => ({
    ...Object.fromEntries(COMPONENTS.map((name) => [name, sums[name] ?? null])),
    discount: sums.discount ? sums.discount * (-1) ** version : null,
  });
  const figuresOf = (sums: Sums) => ({
    amount: totalOf(sums),
    tax: event.isTaxKnown ? (sums.tax ?? 0) : null,
    ...componentsOf(sums),
  });

  if (event.source === "till") {
    const blank = {
      ...row,
      type: "payment",
      tender: "",
      category: "",
      refunded: 0,
      ...figuresOf({}),
      tax: null,
    };
    const lines = event.parts.map(({ values: { category }, sums, refunded }) => ({
      ...blank,
      type: category,
      category,
      refunded,
      ...figuresOf(sums),
    }));
    const payments = paymentsOf(tenders).map((payment) => ({ ...blank, ...payment }));
    return version % 2 ? [...payments, ...lines] : [...lines, ...payments];
  }
  const whole = { ...row, ...figuresOf(sumsOf(event.parts)), refunded, never_paid: event.neverPaid };
  if (event.source === "named") return [{ ...whole, tender: namedIn(tenders)[0]?.[0].replace("_c", " C") }];
  if (event.source === "columns")
    return [{ ...whole, ...Object.fromEntries(TENDERS.map((name) => [`by_${name}`, tenders[name]])) }];
  const items = event.parts
    .filter(({ values }) => values.category)
    .map(({ values, sums }) => ({ ...values, ...figuresOf(sums) }));
  const refunds = event.refunds.map(({ components, tenders, ...refund }) => ({
    ...refund,
    ...componentsOf(components ?? {}),
    payments: paymentsOf(tenders ?? {}),
  }));
  return [{ ...whole, items, refunds, payments: paymentsOf(tenders) }];
}

export function fileOf(kind: Kind, events: AccountsEvent[]) {
  const rows = events.flatMap(rowsOf);
  const lines =
    kind === "web"
      ? rows.map((row) => JSON.stringify(row))
      : [Object.keys(rows[0]), ...rows.map(Object.values)];
  return { content: `${lines.join("\n")}\n`, fileName: kind === "web" ? "orders.jsonl" : "orders.csv" };
}

/** Five files. Each states an order at most once, and they overlap, so that a revert leaves some of its events. */
export function filesOf(dice: Dice, orders: AccountsEvent[][]): AccountsEvent[][] {
  const spread = orders.map((events) =>
    dice.shuffled([0, 1, 2, 3, 4]).map((at) => events[at] ?? (dice.oneIn(4) ? dice.pick(events) : [])),
  );
  return [0, 1, 2, 3, 4].map((at) => spread.flatMap((events) => events[at]));
}
