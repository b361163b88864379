// Compares a source's days with those of the checks against it, and with its own past.

import type { Group } from "../report/grain.ts";
import type { Against } from "../source/settings.ts";
import { daysBetween } from "../time/days.ts";
import { cashUp, type DayAccounts, type DaySide, toleranceIn } from "./cash-up.ts";
import { type Finding, NO_FIGURES } from "./finding.ts";
import { judgeSilences, type SilenceTerms } from "./silence.ts";
import { DECIDING_DAYS, findUnusual, type Silence } from "./usual.ts";

/** A group's entries on their own day, whatever is closed. */
export interface DayFigures extends Group {
  orders: number;
  net_cents: bigint;
}

export interface DayCheck {
  id: number;
  against: Against;
  firstDay: string;
  figures: readonly DayFigures[];
}

export type CheckedFinding = Finding & { check_id: number | null; stray_day?: string };

export const describesChannel = ({ channels }: Against, channel: string): boolean =>
  channels?.includes(channel) ?? true;

type Place = Pick<Finding, "day" | "channel"> & { currency: string };

const keyOf = (day: string, channel: string | null, aspect: string): string =>
  `${day}${aspect}\0${channel ?? "\0"}`;

function sumsBy(
  { by }: Against,
  figures: readonly DayFigures[],
  from: string,
): Map<string, Place & { cents: bigint }> {
  const sums = new Map<string, Place & { cents: bigint }>();
  for (const { day, channel: own, currency, net_cents } of figures) {
    if (day < from) continue;
    const channel = by === "channel" ? own : null;
    const key = keyOf(day, channel, currency);
    sums.set(key, { day, channel, currency, cents: (sums.get(key)?.cents ?? 0n) + net_cents });
  }
  return sums;
}

/** The findings about the tax and the tenders, on all the days that both sides' groups have. */
export function judgeAccounts(
  { id, against }: Pick<DayCheck, "id" | "against">,
  ours: DaySide,
  theirs: DaySide,
): CheckedFinding[] {
  const places = new Map<string, { place: Place; loaded: DayAccounts[]; stated: DayAccounts[] }>();
  function placeOf({ day, channel: own, currency }: DayAccounts) {
    const channel = against.by === "channel" ? own : null;
    const key = keyOf(day, channel, currency);
    const known = places.get(key) ?? { place: { day, channel, currency }, loaded: [], stated: [] };
    places.set(key, known);
    return known;
  }
  for (const group of ours.groups)
    if (describesChannel(against, group.channel)) placeOf(group).loaded.push(group);
  for (const group of theirs.groups) placeOf(group).stated.push(group);
  return [...places.values()].flatMap(({ place, loaded, stated }) =>
    cashUp({ ...ours, groups: loaded }, { ...theirs, groups: stated }, toleranceIn(place.currency, against))
      .filter(({ account, verdict }) => verdict === "differs" && account !== "total")
      .map(
        ({ account, ours_cents, theirs_cents }): CheckedFinding => ({
          ...NO_FIGURES,
          ...place,
          kind: "differs",
          check_id: id,
          account,
          ours_cents,
          theirs_cents,
        }),
      ),
  );
}

export interface JudgingTerms extends Pick<SilenceTerms, "settings" | "from" | "firstDay" | "today"> {
  /** The source's latest day with sales. */
  lastDay: string | null;
  /** The `silences` that the last review gave. */
  known: readonly Silence[];
}

/**
 * Judges every day from `terms.from` on. `ours` must reach DAYS_OF_HISTORY further back, and include the last day with
 * sales before that. It also gives the silences that are too long for a later review to judge from its own days.
 */
export function judgeDays(
  ours: readonly DayFigures[],
  checks: readonly DayCheck[],
  terms: JudgingTerms,
): { findings: CheckedFinding[]; silences: Silence[] } {
  const { from, lastDay, known, settings } = terms;
  const findings: CheckedFinding[] = [];
  /** What some check has, with no channel if it stands for them all: in a currency, and by how it compares. */
  const stated = new Set<string>();
  const differing = new Set<string>();
  const describedBy = (against: Against): DayFigures[] =>
    ours.filter(({ channel }) => describesChannel(against, channel));
  for (const { id, against, figures } of checks) {
    const own = sumsBy(against, describedBy(against), from);
    for (const [key, { cents, ...place }] of sumsBy(against, figures, from)) {
      for (const channel of place.channel === null ? (against.channels ?? [null]) : [place.channel])
        stated.add(keyOf(place.day, channel, place.currency)).add(keyOf(place.day, channel, against.by));
      const loaded = own.get(key)?.cents;
      const apart = cents - (loaded ?? 0n);
      if ((apart < 0n ? -apart : apart) <= (loaded === undefined ? 0n : toleranceIn(place.currency, against)))
        continue;
      findings.push({
        ...NO_FIGURES,
        ...place,
        kind: "differs",
        check_id: id,
        ours_cents: loaded ?? 0n,
        theirs_cents: cents,
      });
      if (place.channel === null) differing.add(place.day);
    }
  }

  // Each of several checks may cover only some of the shops or days.
  const named = new Set<string>();
  for (const { id, against, firstDay } of checks) {
    const unstated = describedBy(against).filter(
      ({ day, channel, currency }) =>
        day >= firstDay && [channel, null].every((one) => !stated.has(keyOf(day, one, currency))),
    );
    for (const [key, { cents, ...place }] of sumsBy(against, unstated, from)) {
      const subject = place.channel === null ? `${key}${against.channels}` : key;
      if (cents !== 0n && !named.has(subject))
        findings.push({ ...NO_FIGURES, ...place, kind: "unconfirmed", check_id: id, ours_cents: cents });
      named.add(subject);
    }
  }

  if (!lastDay) return { findings, silences: [] };
  // A check of the channel has said all there is to say. One of the whole day has only if it agrees.
  const isChecked = (day: string, channel: string | null): boolean =>
    stated.has(keyOf(day, channel, "channel")) ||
    (!differing.has(day) && [channel, null].some((one) => stated.has(keyOf(day, one, "day"))));
  const checkedMonths = new Set(checks.flatMap(({ figures }) => figures.map(({ day }) => day.slice(0, 7))));
  const { low, silences } = findUnusual(ours, { from, to: lastDay }, known, settings);
  const missing = judgeSilences(ours, silences, { ...terms, isChecked, checkedMonths });
  const strayDays = new Set(missing.map(({ stray_day }) => stray_day));
  const unusual = [
    ...missing,
    ...low.filter(({ day, channel }) => !isChecked(day, channel) && !strayDays.has(day)),
  ];
  return {
    findings: [...findings, ...unusual.map((finding) => ({ ...finding, check_id: null }))],
    silences: silences.filter((silence) => daysBetween(silence.from, silence.to) >= DECIDING_DAYS),
  };
}
