// Compares one day of a source with a check's, account by account. A difference counts only as far as nothing that the
// files leave open could explain it.

import { COMPONENT_NAMES, isTender, TAX_UNKNOWN, tenderNamed, UNKNOWN_TENDER } from "../entries/accounts.ts";
import { sizeOf } from "../entries/components.ts";
import type { Group } from "../report/grain.ts";
import type { Against, ReadingSettings } from "../source/settings.ts";
import { minorDigits } from "../values/currency.ts";
import { toMinorUnits } from "../values/decimal.ts";
import type { AwaitingKind } from "./finding.ts";
import { byPlace, type Place } from "./places.ts";

export function toleranceIn(currency: string, { tolerance = "0" }: Against): bigint {
  return BigInt(toMinorUnits(tolerance, minorDigits(currency) ?? 2));
}

/** A group's sums by account, on their own day, whatever is closed. */
export interface DayAccounts extends Group {
  orders: number;
  /** An `estimate` is how much of the refunds states no tax. */
  sums: { kind: "sale" | "refund" | "tender" | "estimate"; account: string; cents: bigint }[];
}

/** A source of sales, or a check. */
export interface Side {
  reading: ReadingSettings;
  /** The accounts that it can be compared in. */
  states: ReadonlySet<string>;
}

/** Whether a column names its tenders, so that only its files can tell which it has. */
export const namesTenders = ({ fields, payments }: ReadingSettings): boolean =>
  Boolean(fields?.tender || payments);

/** `named` are the tenders that its files have ever named. */
export function sideOf(reading: ReadingSettings, named: readonly string[]): Side {
  const { fields, tenders = {} } = reading;
  const tax = fields?.tax || fields?.tax_cents ? ["tax"] : [];
  const states = [...tax, ...Object.keys(tenders).map(tenderNamed), ...named];
  return { reading, states: new Set(states.filter((account) => account !== UNKNOWN_TENDER)) };
}

export function comparedAccounts(ours: Side, theirs: Side): string[] {
  return [...theirs.states].filter((account) => ours.states.has(account)).sort();
}

/** What one side's figure may really be higher by, and lower by. */
interface Leeway {
  up: bigint;
  down: bigint;
  why: string;
}

export const above = (cents: bigint): bigint => (cents > 0n ? cents : 0n);
const sum = (all: bigint[]): bigint => all.reduce((total, cents) => total + cents, 0n);
const towards = (cents: bigint, why: string): Leeway => ({ up: above(cents), down: above(-cents), why });
const eitherWay = (cents: bigint, why: string): Leeway => ({ up: cents, down: cents, why });

/** One side's day, or one of its groups. */
export class Takings {
  readonly net: bigint = 0n;
  /** Above zero. */
  readonly refunded: bigint = 0n;
  /** Goods are net of returns. What no tender explains is under the unknown tender. */
  readonly accounts = new Map<string, bigint>();

  constructor(groups: readonly DayAccounts[]) {
    const add = (account: string, cents: bigint) => this.accounts.set(account, this.in(account) + cents);
    for (const { kind, account, cents } of groups.flatMap(({ sums }) => sums)) {
      if (kind === "estimate") continue;
      add(kind === "tender" ? account : account.replace(TAX_UNKNOWN, "").replace("returns", "goods"), cents);
      add(UNKNOWN_TENDER, kind === "tender" ? -cents : cents);
      if (kind !== "tender") this.net += cents;
      if (kind === "refund") this.refunded -= cents;
    }
  }

  in(account: string): bigint {
    return this.accounts.get(account) ?? 0n;
  }
}

/** Otherwise a refund is only taken to have gone back the way that its order was paid. */
function statesRefundsTenders({ fields = {}, allow_negative_amounts }: ReadingSettings): boolean {
  const { refunds, refunded, refunded_cents, amount = fields.amount_cents } = fields;
  if (refunds) return Boolean(refunds.tender || refunds.tenders || refunds.payments);
  return !refunded && !refunded_cents && Boolean(allow_negative_amounts || amount?.sign);
}

/**
 * Money with no tender may belong to any. It is net of refunds: 70 with no tender, on a day with 30 of refunds, may be
 * sales of 100 and a refund of 30. So a tender may be up to 100 higher, or 30 lower.
 */
function tenderLeeway(group: DayAccounts, reading: ReadingSettings, isCheck: boolean): Leeway[] {
  const takings = new Takings([group]);
  const [unknown, refunded] = [takings.in(UNKNOWN_TENDER), above(takings.refunded)];
  // A Z report's column has all of its tender. What the columns leave is other tenders, or money that the till is short of.
  if (isCheck && reading.tenders && unknown !== takings.net) return [];
  if (unknown === 0n)
    return statesRefundsTenders(reading) ? [] : [eitherWay(refunded, "refunds that state no tender")];
  const down = refunded + above(-unknown - refunded);
  return [{ up: above(unknown + refunded), down, why: "money with no tender" }];
}

function taxLeeway(groups: readonly DayAccounts[]): Leeway[] {
  return groups
    .flatMap(({ sums }) => sums)
    .flatMap(({ kind, account, cents }) => {
      // A third of an amount would be tax at a rate of 50%, which is above any usual one.
      if (kind === "estimate") return eitherWay(sizeOf(cents) / 3n, "refunds that state no tax");
      return account.endsWith(TAX_UNKNOWN) ? towards(cents, "amounts whose tax is not known") : [];
    });
}

/** No other tender is ever counted as cash, nor cash as another. */
const CASH = tenderNamed("cash");

/**
 * A tender that only one side has may lie within another on the other side, as far as that side has no other money left
 * for it. Card 50 and eftpos 10, against card 60 and nothing else, leave 10 that may be card.
 */
function lumpedLeeway(own: Takings, other: Takings, compared: string[]): Leeway {
  const restOf = (one: Takings): bigint =>
    one.net - sum(compared.filter(isTender).map((name) => one.in(name)));
  const isApart = (name: string): boolean =>
    isTender(name) && ![...compared, CASH, UNKNOWN_TENDER].includes(name);
  const apart = sum([...own.accounts].flatMap(([name, cents]) => (isApart(name) ? cents : [])));
  const left = restOf(own) - restOf(other);
  const lumped = left * apart <= 0n ? 0n : sizeOf(left) < sizeOf(apart) ? left : apart;
  return towards(lumped, "tenders that only one side has");
}

export interface AccountComparison {
  /** An account, or `total`. */
  account: string;
  /** Null where that side does not state it. */
  ours_cents: bigint | null;
  theirs_cents: bigint | null;
  verdict: "agrees" | "differs" | "unclear" | "not_compared" | AwaitingKind;
  /** What could explain an `unclear` difference. */
  reasons: string[];
}

/** A side with some of its groups. */
export type DaySide = Side & { groups: readonly DayAccounts[] };

/** Goods and the components, then their total, then the tenders. An account that neither side has money in is left out. */
function cashUp(ours: DaySide, theirs: DaySide, tolerance: bigint): AccountComparison[] {
  const [loaded, stated] = [new Takings(ours.groups), new Takings(theirs.groups)];
  const hasBoth = ours.groups.length > 0 && theirs.groups.length > 0;
  const compared = ["total", ...(hasBoth ? comparedAccounts(ours, theirs) : [])];
  const short = stated.net - loaded.net;
  const orders = BigInt(ours.groups.reduce((all, group) => all + Math.abs(group.orders), 0));

  function leewayOf(side: DaySide, account: string): Leeway[] {
    if (account === "total") return [];
    const { groups, reading } = side;
    const [own, other] = side === ours ? [loaded, stated] : [stated, loaded];
    const all =
      account === "tax"
        ? taxLeeway(groups)
        : groups.flatMap((group) => tenderLeeway(group, reading, side === theirs));
    if (side === ours && sizeOf(short) > tolerance) all.push(towards(short, "the difference in the total"));
    if (isTender(account)) return account === CASH ? all : [...all, lumpedLeeway(own, other, compared)];
    if (other.in("marketplace_tax") === 0n) all.push(towards(own.in("marketplace_tax"), "marketplace tax"));
    // Tax that is worked out from a rate may be rounded otherwise than the till's, by a cent for each order.
    if (reading.fields?.tax?.included) all.push(eitherWay(orders + 1n, "rounding"));
    return all;
  }

  function judge(account: string, apart: bigint): Pick<AccountComparison, "verdict" | "reasons"> {
    if (!compared.includes(account)) return { verdict: "not_compared", reasons: [] };
    if (sizeOf(apart) <= tolerance) return { verdict: "agrees", reasons: [] };
    const [lower, higher] = apart > 0n ? [ours, theirs] : [theirs, ours];
    const closing = [
      ...leewayOf(lower, account).map(({ up, why }) => ({ cents: up, why })),
      ...leewayOf(higher, account).map(({ down, why }) => ({ cents: down, why })),
    ].filter(({ cents }) => cents > 0n);
    return sizeOf(apart) - sum(closing.map(({ cents }) => cents)) > tolerance
      ? { verdict: "differs", reasons: [] }
      : { verdict: "unclear", reasons: [...new Set(closing.map(({ why }) => why))] };
  }

  const names = new Set([...loaded.accounts.keys(), ...stated.accounts.keys()]);
  const tenders = [...names].filter((name) => isTender(name) && name !== UNKNOWN_TENDER).sort();
  return ["goods", ...COMPONENT_NAMES, "total", ...tenders, UNKNOWN_TENDER].flatMap((account) => {
    const [own, other] =
      account === "total" ? [loaded.net, stated.net] : [loaded.in(account), stated.in(account)];
    if (own === 0n && other === 0n && account !== "total") return [];
    const shown = (cents: bigint, { groups, states }: DaySide): bigint | null =>
      groups.length > 0 && (cents !== 0n || account === "total" || states.has(account)) ? cents : null;
    return {
      account,
      ours_cents: shown(own, ours),
      theirs_cents: shown(other, theirs),
      ...judge(account, other - own),
    };
  });
}

export interface PlaceComparison extends Place {
  accounts: AccountComparison[];
}

/** The cash-up of each place that the check has. */
export function cashUps(against: Against, ours: DaySide, theirs: DaySide): PlaceComparison[] {
  return byPlace(against, ours.groups, theirs.groups)
    .filter(({ stated }) => stated.length > 0)
    .map(({ place, loaded, stated }) => ({
      ...place,
      accounts: cashUp(
        { ...ours, groups: loaded },
        { ...theirs, groups: stated },
        toleranceIn(place.currency, against),
      ),
    }));
}
