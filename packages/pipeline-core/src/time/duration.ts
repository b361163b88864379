import { plural } from "../words/counts.ts";

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;
const UNIT_MS = { s: 1000, m: 60_000, h: HOUR_MS, d: DAY_MS };

export const DURATION = /^(\d{1,6})([smhd])$/;

/** A duration as source files write it: `90s`, `15m`, `26h`, `7d`. NaN for anything else. */
export function durationMs(text: string): number {
  const [, count, unit] = DURATION.exec(text) ?? [];
  return Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS];
}

/** Whether a source that has been silent for so long is late by its `expect_every`. */
export function isOverdue(expectEvery: string, silenceMs: number): boolean {
  return silenceMs > durationMs(expectEvery);
}

export function formatDuration(ms: number): string {
  if (ms < 1000) return `${Math.max(Math.round(ms), 0)} ms`;
  if (ms < 90_000) return `${(ms / 1000).toFixed(1)} s`;
  if (ms < HOUR_MS) return plural(Math.round(ms / 60_000), "minute");
  if (ms < 2 * DAY_MS) return plural(Math.round(ms / HOUR_MS), "hour");
  return plural(Math.round(ms / DAY_MS), "day");
}
