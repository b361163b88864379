import type { Mapping } from "../mapping/mapping.ts";
import { type BatchReading, DEFAULT_SOURCE, dayZoneName } from "../source/settings.ts";
import { Zone } from "../values/zone.ts";
import { Conventions } from "./conventions.ts";

/** What validating a row depends on, besides the row. One for each file. */
export interface ValidationContext extends BatchReading {
  mapping: Mapping;
  conventions: Conventions;
  /** Null if the source has none, and so cannot read a time that has no offset. */
  timeZone: Zone | null;
  dayZone: Zone;
}

export function validationContext(reading: BatchReading, mapping: Mapping): ValidationContext {
  const { sourceName, settings } = reading;
  const timeZone = settings.time_zone ?? (sourceName === DEFAULT_SOURCE ? "UTC" : null);
  return {
    ...reading,
    mapping,
    conventions: new Conventions(settings),
    timeZone: timeZone === null ? null : new Zone(timeZone),
    dayZone: new Zone(dayZoneName(settings)),
  };
}
