import { Temporal } from "temporal-polyfill";
import { DAY_MS } from "../duration.ts";

const MAX_CACHED_DAYS = 50_000;

/** A time zone, with its offsets cached by day: an exact look-up takes about 10 µs. */
export class Zone {
  readonly isUtc: boolean;
  readonly #name: string;
  readonly #offsets = new Map<number, number>();

  constructor(name: string) {
    this.#name = name;
    this.isUtc = name === "UTC";
  }

  /** The date, as YYYY-MM-DD, that this zone's clocks show at an instant. */
  dateAt(epochMs: number): string {
    const offset = this.#steadyOffset(epochMs) ?? this.#exactOffset(epochMs);
    return new Date(epochMs + offset).toISOString().slice(0, 10);
  }

  /**
   * The instant at which this zone's clocks show a time, given as if it were UTC. A time that happens
   * twice is the first; one that is skipped moves forward by the length of the gap.
   */
  instantOf(clockMs: number): number {
    const offset = this.#steadyOffset(clockMs);
    if (offset !== null) return clockMs - offset;
    return Temporal.Instant.fromEpochMilliseconds(clockMs)
      .toZonedDateTimeISO("UTC")
      .toPlainDateTime()
      .toZonedDateTime(this.#name, { disambiguation: "compatible" }).epochMilliseconds;
  }

  /** The offset, if no clock change is within a day or so. */
  #steadyOffset(ms: number): number | null {
    if (this.isUtc) return 0;
    const day = Math.floor(ms / DAY_MS);
    const offset = this.#offsetOnDay(day - 1);
    return offset === this.#offsetOnDay(day + 2) ? offset : null;
  }

  #offsetOnDay(day: number): number {
    let offset = this.#offsets.get(day);
    if (offset === undefined) {
      if (this.#offsets.size >= MAX_CACHED_DAYS) this.#offsets.clear();
      offset = this.#exactOffset(day * DAY_MS);
      this.#offsets.set(day, offset);
    }
    return offset;
  }

  #exactOffset(epochMs: number): number {
    return (
      Temporal.Instant.fromEpochMilliseconds(epochMs).toZonedDateTimeISO(this.#name).offsetNanoseconds / 1e6
    );
  }
}

export function isZoneName(name: string): boolean {
  try {
    // The constructor, unlike `from`, takes nothing but a zone's name or an offset.
    new Temporal.ZonedDateTime(0n, name);
    return true;
  } catch {
    return false;
  }
}
