import { compileMapping, type Mapping } from "../mapping/mapping.ts";
import { FixLines } from "../quarantine/fix-mark.ts";
import { type BatchReading, DEFAULT_SOURCE, dayZoneOf, type ReadingSettings } from "../source/settings.ts";
import { Zone } from "../values/zone.ts";
import { Conventions, type Survey } from "./conventions.ts";
import { latestUpdate } from "./times.ts";

/** What validating a row depends on, besides the row. One for each file. */
export interface ValidationContext extends BatchReading {
  mapping: Mapping;
  conventions: Conventions;
  fixLines: FixLines;
  /** Null if the source has none, and so cannot read a time that has no offset. */
  timeZone: Zone | null;
  dayZone: Zone;
  /** A later `updated_at` is invalid. */
  latestUpdate: string;
  /** The day of each plain date that has been read as a payout's, since many rows share one. */
  payoutDays: Map<string, string>;
}

export function validationContext(reading: BatchReading, survey?: Survey): ValidationContext {
  const { sourceName, settings, receivedAt } = reading;
  const timeZone = settings.time_zone ?? (sourceName === DEFAULT_SOURCE ? "UTC" : null);
  return {
    ...reading,
    mapping: compileMapping(settings),
    conventions: new Conventions(settings, receivedAt, survey),
    fixLines: new FixLines(),
    timeZone: timeZone === null ? null : new Zone(timeZone),
    dayZone: dayZoneOf(settings),
    latestUpdate: latestUpdate(receivedAt),
    payoutDays: new Map(),
  };
}

/** For a value that comes from no file, such as a constant in the source, and so is never too late for one. */
export function settingsContext(sourceName: string, settings: ReadingSettings): ValidationContext {
  const reading = { sourceName, settings, snapshotAt: null, receivedAt: "9000-01-01T00:00:00Z" };
  return validationContext(reading);
}
