import type { InboxSettings } from "../source/settings.ts";

export function describeSchedule({ every, cron }: InboxSettings, timeZone: string): string {
  return cron ? `${cron} (${timeZone})` : `every ${every}`;
}

interface SweepRecord {
  paused: boolean;
  sweep_started_at: string | null;
  sweep_ended_at: string | null;
  problem: string | null;
}

export function inboxCondition(record: SweepRecord): "paused" | "failing" | "sweeping" | "waiting" {
  if (record.paused) return "paused";
  if (record.problem) return "failing";
  return record.sweep_started_at && !record.sweep_ended_at ? "sweeping" : "waiting";
}
