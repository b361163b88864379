// What a check by day or channel compares at a time.

import type { Group } from "../report/grain.ts";
import type { Against } from "../source/settings.ts";

/** One day in one currency: of a channel, or of all that the check describes. */
export interface Place {
  day: string;
  channel: string | null;
  currency: string;
}

export type Scope = Pick<Against, "by" | "channels">;

export const describesChannel = ({ channels }: Scope, channel: string): boolean =>
  channels?.includes(channel) ?? true;

export const keyOf = (day: string, channel: string | null, aspect = ""): string =>
  `${day}${aspect}\0${channel ?? "\0"}`;

/** Each place that either side has, with both sides' groups there. */
export function byPlace<Ours extends Group, Theirs extends Group>(
  scope: Scope,
  ours: readonly Ours[],
  theirs: readonly Theirs[],
): { place: Place; loaded: Ours[]; stated: Theirs[] }[] {
  const places = new Map<string, { place: Place; loaded: Ours[]; stated: Theirs[] }>();
  function placeOf({ day, channel: own, currency }: Group) {
    const channel = scope.by === "channel" ? own : null;
    const key = keyOf(day, channel, currency);
    const known = places.get(key) ?? { place: { day, channel, currency }, loaded: [], stated: [] };
    places.set(key, known);
    return known;
  }
  for (const group of ours) if (describesChannel(scope, group.channel)) placeOf(group).loaded.push(group);
  for (const group of theirs) placeOf(group).stated.push(group);
  return [...places.values()];
}
