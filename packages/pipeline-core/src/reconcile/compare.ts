// Compares a source's days with those of the checks against it, and with its own past.

import { sizeOf } from "../entries/components.ts";
import type { Group } from "../report/grain.ts";
import type { Against } from "../source/settings.ts";
import { daysBetween } from "../time/days.ts";
import { cashUps, type DaySide, toleranceIn } from "./cash-up.ts";
import { type Finding, type FindingKind, NO_FIGURES, type UnshownKind } from "./finding.ts";
import { byPlace, keyOf } from "./places.ts";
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

export type CheckedFinding = Omit<Finding, "kind"> & {
  kind: FindingKind | UnshownKind;
  check_id: number | null;
  stray_day?: string;
};

const netOf = (figures: readonly DayFigures[]): bigint =>
  figures.reduce((sum, { net_cents }) => sum + net_cents, 0n);

/** The findings about the tax and the tenders, on all the days that both sides' groups have. */
export function judgeAccounts(
  { id, against }: Pick<DayCheck, "id" | "against">,
  ours: DaySide,
  theirs: DaySide,
): CheckedFinding[] {
  return cashUps(against, ours, theirs).flatMap(({ accounts, ...place }) =>
    accounts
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
  /** Whether a check of one tender accounts for a low or silent day. */
  isExplained?(day: string, channel: string): boolean;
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
  const isJudged = ({ day }: DayFigures): boolean => day >= from;
  const judged = ours.filter(isJudged);
  for (const { id, against, figures } of checks)
    for (const { place, ...sides } of byPlace(against, judged, figures.filter(isJudged))) {
      if (sides.stated.length === 0) continue;
      for (const channel of place.channel === null ? (against.channels ?? [null]) : [place.channel])
        stated.add(keyOf(place.day, channel, place.currency)).add(keyOf(place.day, channel, against.by));
      const [ours_cents, theirs_cents] = [netOf(sides.loaded), netOf(sides.stated)];
      const tolerance = sides.loaded.length === 0 ? 0n : toleranceIn(place.currency, against);
      if (sizeOf(theirs_cents - ours_cents) <= tolerance) continue;
      findings.push({ ...NO_FIGURES, ...place, kind: "differs", check_id: id, ours_cents, theirs_cents });
      if (place.channel === null) differing.add(place.day);
    }

  // Each of several checks may cover only some of the shops or days.
  const named = new Set<string>();
  for (const { id, against, firstDay } of checks) {
    const unstated = judged.filter(
      ({ day, channel, currency }) =>
        day >= firstDay && [channel, null].every((one) => !stated.has(keyOf(day, one, currency))),
    );
    for (const { place, loaded } of byPlace(against, unstated, [])) {
      const [key, ours_cents] = [keyOf(place.day, place.channel, place.currency), netOf(loaded)];
      const subject = place.channel === null ? `${key}${against.channels}` : key;
      if (ours_cents !== 0n && !named.has(subject))
        findings.push({ ...NO_FIGURES, ...place, kind: "unconfirmed", check_id: id, ours_cents });
      named.add(subject);
    }
  }

  if (!lastDay) return { findings, silences: [] };
  // A check of the channel has said all there is to say. One of the whole day has only if it agrees.
  const isChecked = (day: string, channel: string | null): boolean =>
    stated.has(keyOf(day, channel, "channel")) ||
    (channel !== null && terms.isExplained?.(day, channel)) ||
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
