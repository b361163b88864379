// A check with `settles` states the money of one tender, and is compared with that alone.

import type { Tender } from "../entries/accounts.ts";
import { sizeOf } from "../entries/components.ts";
import type { Group } from "../report/grain.ts";
import { type Against, DEFAULT_PAYMENT_DAYS } from "../source/settings.ts";
import { addDays, NO_DAY_YET } from "../time/days.ts";
import { type AccountComparison, above, toleranceIn } from "./cash-up.ts";
import type { CheckedFinding } from "./compare.ts";
import { NO_FIGURES, type UnshownKind } from "./finding.ts";
import { byPlace, describesChannel, keyOf, type Place } from "./places.ts";

/** One check that settles a tender. Both days are NO_DAY_YET if it has no sales or refunds. */
export interface Provider {
  id: number;
  against: Against;
  tender: Tender;
  /** Another source states the same money, so the two must not be added up. */
  isRestatement: boolean;
  firstDay: string;
  lastDay: string;
}

const sharesChannel = (a: Against, b: Against): boolean =>
  a.by === "order" || (a.channels?.some((channel) => describesChannel(b, channel)) ?? true);

const addsUpWith = (a: Provider, b: Provider): boolean =>
  a.tender === b.tender &&
  a.against.by === b.against.by &&
  !a.isRestatement &&
  !b.isRestatement &&
  sharesChannel(a.against, b.against);

/** Two acquirers each have a part of the cards, so their figures add up. */
export function pooled<One extends Provider>(providers: readonly One[]): [One, ...One[]][] {
  let pools: [One, ...One[]][] = [];
  for (const provider of providers.toSorted((a, b) => b.id - a.id)) {
    const joined = pools.filter((pool) => pool.some((other) => addsUpWith(provider, other)));
    pools = [[provider, ...joined.flat()], ...pools.filter((pool) => !joined.includes(pool))];
  }
  return pools;
}

/** Statements come at least monthly, so a provider that is this far behind the others is no longer used. */
const DAYS_UNTIL_ENDED = 35;
/** Nor is one whose last week, or a later day, is another's first. */
const DAYS_OF_HANDOVER = 7;

/** What a pool of providers says as one check. */
export interface Pool {
  tender: Tender;
  against: Against & { days_to_pay: number };
  firstDay: string;
  /** The last day that any statement reaches. */
  lastDay: string;
  /** The last day whose money should all be in the statements. */
  completeTo: string;
  /** The provider whose statements end first, of those that are still used. */
  behind: number;
}

export function poolOf(providers: readonly [Provider, ...Provider[]]): Pool {
  const all = providers.map(({ against }) => against);
  const begun = providers.filter(({ firstDay }) => firstDay !== NO_DAY_YET);
  const lastDay = providers
    .map((one) => one.lastDay)
    .sort()
    .at(-1) as string;
  const hasEnded = (one: Provider): boolean =>
    begun.includes(one) &&
    one.lastDay < lastDay &&
    (addDays(one.lastDay, DAYS_UNTIL_ENDED) < lastDay ||
      begun.some(
        ({ firstDay }) => firstDay > one.firstDay && addDays(firstDay, DAYS_OF_HANDOVER) > one.lastDay,
      ));
  const behind = providers.filter((one) => !hasEnded(one)).reduce((a, b) => (b.lastDay < a.lastDay ? b : a));
  return {
    tender: providers[0].tender,
    against: {
      by: providers[0].against.by,
      ...(all.every(({ channels }) => channels) && {
        channels: all.flatMap(({ channels = [] }) => channels),
      }),
      tolerance: String(Math.max(...all.map(({ tolerance = "0" }) => Number(tolerance)))),
      days_to_pay: Math.max(...all.map(({ days_to_pay = DEFAULT_PAYMENT_DAYS }) => days_to_pay)),
    },
    firstDay: begun.map(({ firstDay }) => firstDay).sort()[0] ?? NO_DAY_YET,
    lastDay,
    completeTo: behind.lastDay,
    behind: behind.id,
  };
}

/** A pool, with what the source's own files leave open. */
export interface TenderCheck extends Pool {
  /** Findings are in the name of its first provider, unless a payment shows which it is. */
  id: number;
  /** Earlier payments may be for orders that are older than the source's files. */
  salesFrom: string;
  /** The source's last day, if the statements show that its later files have not come. Otherwise NO_LAST_DAY. */
  salesTo: string;
  /** Some of the source's refunds have no date, so the provider may have them on any day. */
  hasUndatedRefunds: boolean;
  /** The channels that are nearly always paid in this tender. */
  soleTenderOf: readonly string[];
}

/** A group's money in one tender. Refunds are above zero. */
export interface TenderDay extends Group {
  cents: bigint;
  /** Net of refunds, as `cents` is. */
  unknown_cents: bigint;
  refunded_cents: bigint;
  unknown_refunded_cents: bigint;
  /** Refunds in this tender that are on this day only because they have no date. */
  undated_cents: bigint;
}

type Figure = Exclude<keyof TenderDay, keyof Group>;
const sumOf = (groups: readonly TenderDay[], figure: Figure): bigint =>
  groups.reduce((sum, group) => sum + group[figure], 0n);

export interface TenderComparison extends Place, Pick<AccountComparison, "verdict" | "reasons"> {
  ours_cents: bigint;
  unknown_cents: bigint;
  /** Null if the statements have nothing there. */
  theirs_cents: bigint | null;
}

/**
 * How far the provider's figure may lie above ours, and below it. With 70 of unknown tender, of which sales are 100 and
 * refunds 30, it may be 100 above or 30 below.
 */
function leewayOf(check: TenderCheck, loaded: TenderDay[], stated: TenderDay[]) {
  const refunded = sumOf(loaded, "unknown_refunded_cents");
  const sold = sumOf(loaded, "unknown_cents") + refunded;
  return [
    { up: above(sold) + above(-refunded), down: above(refunded) + above(-sold), why: "money with no tender" },
    {
      up: sumOf(loaded, "undated_cents"),
      down: check.hasUndatedRefunds ? above(sumOf(stated, "refunded_cents")) : 0n,
      why: "refunds that have no date",
    },
  ];
}

function comparePlace(
  check: TenderCheck,
  place: Place,
  loaded: TenderDay[],
  stated: TenderDay[],
): TenderComparison {
  const { day, currency } = place;
  const [ours_cents, unknown_cents] = [sumOf(loaded, "cents"), sumOf(loaded, "unknown_cents")];
  // A provider's own row that names no tender was paid through it.
  const theirs_cents = stated.length > 0 ? sumOf(stated, "cents") + sumOf(stated, "unknown_cents") : null;
  const is = (verdict: TenderComparison["verdict"], reasons: string[] = []): TenderComparison => ({
    ...place,
    ours_cents,
    unknown_cents,
    theirs_cents,
    verdict,
    reasons,
  });
  if (day < check.firstDay || day < check.salesFrom) return is("not_compared");
  if (day > check.lastDay)
    return is(ours_cents === 0n && unknown_cents === 0n ? "not_compared" : "awaits_check");
  const apart = (theirs_cents ?? 0n) - ours_cents;
  const beyond = sizeOf(apart) - toleranceIn(currency, check.against);
  if (beyond <= 0n) return is("agrees");
  if (day > check.salesTo) return is("awaits_sales");
  const closing = leewayOf(check, loaded, stated)
    .map(({ up, down, why }) => ({ cents: apart > 0n ? up : down, why }))
    .filter(({ cents }) => cents > 0n);
  if (beyond <= closing.reduce((sum, { cents }) => sum + cents, 0n))
    return is(
      "unclear",
      closing.map(({ why }) => why),
    );
  return is(day > check.completeTo && apart < 0n ? "awaits_check" : "differs");
}

/** Each place where either side has anything. */
export function compareTender(
  check: TenderCheck,
  ours: readonly TenderDay[],
  theirs: readonly TenderDay[],
): TenderComparison[] {
  const all = byPlace(check.against, ours, theirs).map(({ place, loaded, stated }) =>
    comparePlace(check, place, loaded, stated),
  );
  // Sales in a currency that the provider lacks, beside a difference the other way in one that it has, were converted.
  const keyed = (one: TenderComparison, cents: bigint): string =>
    keyOf(one.day, one.channel, String(cents > 0n));
  const lacked = (one: TenderComparison): string | null =>
    one.theirs_cents === null && (one.ours_cents || one.unknown_cents)
      ? keyed(one, one.ours_cents + one.unknown_cents)
      : null;
  const beyond = (one: TenderComparison): string | null =>
    one.theirs_cents !== null && one.verdict !== "agrees"
      ? keyed(one, one.theirs_cents - one.ours_cents)
      : null;
  const [allLacked, allBeyond] = [new Set(all.map(lacked)), new Set(all.map(beyond))];
  return all.map((one) => {
    const key = lacked(one) ?? beyond(one);
    return one.verdict === "differs" && key !== null && allLacked.has(key) && allBeyond.has(key)
      ? { ...one, verdict: "unclear", reasons: ["orders in another currency"] }
      : one;
  });
}

export function tenderFindings(
  { id, behind, tender }: TenderCheck,
  compared: readonly TenderComparison[],
): CheckedFinding[] {
  return compared.flatMap(({ day, channel, currency, ours_cents, theirs_cents, verdict }) => {
    const shown = theirs_cents === null ? "unconfirmed" : "differs";
    const kind = verdict === "differs" ? shown : verdict.startsWith("awaits") && (verdict as UnshownKind);
    const figures = { account: tender, ours_cents, theirs_cents };
    return kind
      ? {
          ...NO_FIGURES,
          kind,
          check_id: kind === "awaits_check" ? behind : id,
          day,
          channel,
          currency,
          ...figures,
        }
      : [];
  });
}

/**
 * Whether the check accounts for a channel's low or silent day. It can only for a channel that has no other tender to
 * speak of. It then does if it agrees, or if its own finding says that this channel's sales are missing.
 */
export function explainedBy(
  check: TenderCheck,
  compared: readonly TenderComparison[],
): (day: string, channel: string) => boolean {
  const explained = new Map<string, boolean>();
  for (const { day, channel, verdict, ours_cents, theirs_cents } of compared) {
    const isShort = channel !== null && verdict === "differs" && (theirs_cents ?? 0n) > ours_cents;
    const explains = theirs_cents !== null && (verdict === "agrees" || isShort);
    explained.set(keyOf(day, channel), explains && explained.get(keyOf(day, channel)) !== false);
  }
  return (day, channel) =>
    check.soleTenderOf.includes(channel) && [channel, null].some((one) => explained.get(keyOf(day, one)));
}
