import type { Refund, Status } from "../events/event.ts";
import type { Group } from "../report/grain.ts";
import { dayZoneOf, type ReadingSettings } from "../source/settings.ts";
import { dayOf } from "../values/instant.ts";
import type { Zone } from "../values/zone.ts";
import type { Components } from "./components.ts";

/** The kinds that the report has. */
export const ENTRY_KINDS = ["sale", "refund"] as const;

/** Signed as it counts, so a refund's amount and components are below zero. */
export interface Entry extends Group {
  /**
   * An `addition` is what an edit adds to an order on a later day. It is reported as a sale, but is not one more order.
   * `disputed_tax` is the marketplace tax within a chargeback. It is shown as a provider's entry, and is in no report.
   */
  kind: (typeof ENTRY_KINDS)[number] | "addition" | "disputed_tax";
  amount_cents: bigint;
  components: Components<bigint>;
  dimensions: string | null;
  parts: string | null;
  /** Of a refund or an addition: how much of it has no day in any file. */
  undated_cents?: bigint;
  /** Of a refund: how much of it states no tax, and so takes a share of its order's. */
  shared_tax_cents?: bigint;
}

/** An event as the ledger has it: its amount is net of its refunds, and its components are those of the amount before them. */
export interface EntryEvent extends Pick<Entry, keyof Group | "amount_cents" | "dimensions" | "parts"> {
  components: Components | null;
  status: Status;
  updated_at: string | null;
  refunds: string | null;
  /** Of a row of withheld tax: the sale, refund or dispute whose tax it is, if the source has that. */
  taxed?:
    | (Pick<EntryEvent, "day" | "channel" | "dimensions" | "components"> & { is_dispute: boolean })
    | null;
}

export function refundsIn({ refunds }: EntryEvent): Refund[] {
  return refunds === null ? [] : (JSON.parse(refunds) as Refund[]);
}

/** The day on which an event says that its order last lost money. It is not so if an event of a later day did not show that yet. */
export function statedDay(
  event: EntryEvent,
  earlier: EntryEvent | undefined,
  zone: Zone,
): string | undefined {
  const time = refundsIn(event).find(({ at }) => !at)?.latest_at;
  const day = time && dayOf(time, zone);
  return day && earlier?.updated_at && day < dayOf(earlier.updated_at, zone) ? undefined : day;
}

/** What an order's entries depend on, besides its events. */
export interface EntryRules {
  zone: Zone;
  /** `amount_changes: edits`. */
  edits: boolean;
  /** An event's `updated_at` is only the time of an export. */
  isSnapshot: boolean;
  /** The dimensions that belong to a whole order, and not to its items or lines. */
  orderDimensions: string[];
  /** Every amount includes one rate of tax, so a refund's share of it is no estimate. */
  hasOneTaxRate: boolean;
}

export function entryRulesOf(settings: ReadingSettings): EntryRules {
  return {
    zone: dayZoneOf(settings),
    edits: settings.amount_changes === "edits",
    isSnapshot: settings.snapshot === true,
    orderDimensions: settings.lines === "sum" ? [] : Object.keys(settings.dimensions ?? {}),
    hasOneTaxRate: settings.fields?.tax?.included !== undefined,
  };
}
