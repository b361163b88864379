import moment from "moment-timezone";
import { DAY_MS } from "../time/duration.ts";
import { remembering } from "./remembering.ts";

/** The rules come from a pinned package. Node's own are as old as its release, and differ between machines. */
export const ZONE_RULES: string = moment.tz.dataVersion;

const OFFSET = /^([+-])([01]\d|2[0-3])(?::?([0-5]\d))?$/;

/** An IANA name in its proper case, or an offset as `+10:00`. Null if the text is neither. */
export function zoneId(name: string): string | null {
  const [, sign, hours, minutes = "00"] = OFFSET.exec(name) ?? [];
  return sign ? `${sign}${hours}:${minutes}` : (moment.tz.zone(name)?.name ?? null);
}

/** How long after midnight a day starts. An end at 04:00 is 4 hours after it, and one at 22:00 is 2 hours before. */
function dayShift(dayEnds: string): number {
  const ms = Date.parse(`1970-01-01T${dayEnds}:00Z`);
  return ms < DAY_MS / 2 ? ms : ms - DAY_MS;
}

const dateOfDay = remembering((day: number) => new Date(day * DAY_MS).toISOString().slice(0, 10));

/** As YYYY-MM-DD. */
export function utcDateAt(epochMs: number): string {
  return dateOfDay(Math.floor(epochMs / DAY_MS));
}

export class Zone {
  /** Its days are UTC's dates. */
  readonly hasUtcDays: boolean;
  readonly #dayShift: number;
  /** The zone's history: each offset from UTC, in milliseconds, and the instant until which it held. */
  readonly #offsets: number[];
  readonly #untils: number[];
  /** A file's times lie close together, so the last period is nearly always the next one's too. */
  #period = 0;

  constructor(name: string, dayEnds = "00:00") {
    const [, sign, hours, minutes = 0] = OFFSET.exec(name) ?? [];
    const minutesBehind = (Number(hours) * 60 + Number(minutes)) * (sign === "+" ? -1 : 1);
    const rules = sign ? { offsets: [minutesBehind], untils: [Infinity] } : moment.tz.zone(name);
    if (!rules) throw new RangeError(`${name} is not a time zone.`);
    this.#dayShift = dayShift(dayEnds);
    this.hasUtcDays = name === "UTC" && this.#dayShift === 0;
    this.#offsets = rules.offsets.map((behind) => Math.round(behind * -60) * 1000);
    this.#untils = rules.untils;
  }

  /** The day, as YYYY-MM-DD, that it is at an instant by this zone's clocks. */
  dateAt(epochMs: number): string {
    return utcDateAt(epochMs + this.#offsetAt(epochMs) - this.#dayShift);
  }

  /** The instant at which a day starts, given its midnight as if that were UTC. */
  startOf(midnightMs: number): number {
    return this.instantOf(midnightMs + this.#dayShift);
  }

  /**
   * The instant at which this zone's clocks show a time, given as if it were UTC. A time that happens
   * twice is the first; one that is skipped moves forward by the length of the gap.
   */
  instantOf(clockMs: number): number {
    const before = this.#offsetAt(clockMs - DAY_MS);
    const after = this.#offsetAt(clockMs + DAY_MS);
    const fits = (offset: number): boolean => this.#offsetAt(clockMs - offset) === offset;
    return clockMs - (before === after || fits(before) || !fits(after) ? before : after);
  }

  /** Each offset from UTC that the zone has had, and the instant until which it held. Both are in milliseconds. */
  get history(): { offset: number; until: number }[] {
    return this.#offsets.map((offset, i) => ({ offset, until: this.#untils[i] ?? Infinity }));
  }

  #offsetAt(epochMs: number): number {
    while (epochMs >= (this.#untils[this.#period] ?? Infinity)) this.#period++;
    while (epochMs < (this.#untils[this.#period - 1] ?? -Infinity)) this.#period--;
    return this.#offsets[this.#period] as number;
  }
}
