import { type PlainComponent, type Tender, tenderNamed } from "../entries/accounts.ts";
import type { EventField } from "../events/event.ts";
import type { DecimalMark } from "../values/number-spelling.ts";
import type { DateOrder } from "../values/time-spelling.ts";
import { Zone } from "../values/zone.ts";
import type { AdapterName } from "../vendors/adapters.ts";
import type { PresetName } from "../vendors/presets.ts";
import type { SourceFile } from "./schema.ts";

export const SOURCE_NAME = /^[A-Za-z0-9][\w.-]{0,63}$/;

export const TAX_RATE = /^\d\d?(?:\.\d{1,4})?%$/;

export const DEFAULT_SOURCE = "default";
/** Holds the orders of the guided demo, which all-source totals leave out. */
export const SAMPLE_SOURCE = "sample";

/** The sales of the bundled sample shop, which all-source totals leave out too. */
export const SAMPLE_SHOPS = "sample-shops";

/** The `source` filter for a close or an export. The real ones have none, since they are of all real sources together. */
export const sourceIfSample = (ofSample: boolean): string | undefined =>
  ofSample ? SAMPLE_SHOPS : undefined;

/** Follows the name of a close or an export. */
export const ofWhom = (ofSample: boolean): string => (ofSample ? " of the sample" : "");

/** The card provider of that shop. */
export const SAMPLE_PAYMENTS = "sample-payments";

/** Stands where only a person can know the value. `source apply` refuses it. */
export const TO_FILL = "FILL_IN";

/** A status `map` may give this. It is stored as cancelled, but under `tie_break` it comes before the others. */
export const UNPAID = "unpaid";

/** Where a field comes from. Exactly one of `from`, `value`, `multiply` and `sum` is set. */
export interface FieldMapping {
  /** Columns or dotted paths. Several are joined with a space. */
  from?: string[];
  value?: string;
  multiply?: string[];
  /** A leading minus subtracts that column. */
  sum?: string[];
  map?: Record<string, string>;
  default?: string;
  format?: "unix" | "unix_ms" | "utc";
  /** For an order id that starts again each day: the day becomes part of it. */
  per?: "day";
  /** For rows that have no order id: `from` lists what makes two rows equal, and equal rows are counted. */
  repeats?: "count";
  /** A column that names the zone of each row's time. */
  zone?: { from: string; map?: Record<string, string> };
  /** A column whose value says whether the amount is taken or paid back. */
  sign?: { from: string; plus: string[]; minus: string[] };
  cancelled_if_set?: string[];
  refunded_if_set?: string[];
  /** A column that, where it has a value, takes the place of the sum. */
  prefer?: string;
  /** By currency, the decimal places of the file's minor unit, where that is not ISO's. */
  decimals?: Record<string, number>;
  /** For tax: the rate that the amount includes, such as `10%`. */
  included?: string;
  /** For tax, a component or a tender: only the rows whose columns have one of these values have it. */
  when?: Record<string, string[]>;
  /** For what no total needs: a file may lack its columns. */
  optional?: boolean;
}

/** Payments that each name their tender: the items of a list in JSON, or else rows. */
export interface PaymentsMapping {
  from?: string;
  /** Which of them are payments. A row that it picks is no line of its order. */
  when?: Record<string, string[]>;
  tender: FieldMapping;
  amount: FieldMapping;
  optional?: boolean;
}

/** What an amount is made of besides goods and tax, and how it was paid. Money is in the unit of the order's amount. */
export interface MakeupMapping {
  components?: Partial<Record<PlainComponent, FieldMapping>> | undefined;
  tenders?: Record<string, FieldMapping> | undefined;
  tender?: FieldMapping | undefined;
  payments?: PaymentsMapping | undefined;
}

/** A list of refunds in JSON. Its paths start at one refund, and its money is in the unit of the order's amount. */
export interface RefundsMapping extends MakeupMapping {
  from: string;
  at: FieldMapping;
  amount: FieldMapping;
  tax?: FieldMapping;
  /** The path to the items that it is for. They are read as the order's items are. */
  items?: string;
  optional?: boolean;
}

/** What an order is made of: the items of an array in JSON, or else its lines. Money is in the unit of its amount. */
export interface ItemsMapping extends Pick<MakeupMapping, "components"> {
  from?: string;
  amount?: FieldMapping;
  tax?: FieldMapping;
  quantity?: string;
  dimensions?: Record<string, FieldMapping>;
  optional?: boolean;
}

type MappedField =
  | EventField
  | "amount"
  | "tender"
  | `${"tax" | "refunded"}${"" | "_cents"}`
  | "refunded_at"
  | "refunded_tax"
  | "never_paid"
  | "balance"
  | "reference"
  | "sequence"
  | "type"
  | "fee"
  | "withheld_tax"
  | "payout"
  | "payout_at";

export type FieldMappings = Partial<Record<MappedField, FieldMapping>> & { refunds?: RefundsMapping };

/** Everything that decides what a file means, with defaults left out. It is part of the batch id. */
export interface ReadingSettings extends Omit<MakeupMapping, "tender"> {
  adapter?: AdapterName;
  fields?: FieldMappings;
  dimensions?: Record<string, FieldMapping>;
  items?: ItemsMapping;
  /** The name of the tender whose money it states. */
  settles?: string;
  time_zone?: string;
  day_zone?: string;
  /** As `04:00`. */
  day_ends?: string;
  lines?: "sum" | "first";
  line_id?: string;
  where?: Record<string, string[]>;
  skip?: Record<string, string[]>;
  ignore?: string[];
  keep?: string[];
  snapshot?: true;
  amount_changes?: "edits";
  tie_break?: "progress";
  total_row?: "required" | "payout";
  unclear?: "count";
  allow_negative_amounts?: true;
  /** Set for a Z report with tenders. A till may be over, and that is a finding, not a bad row. */
  allow_overpayment?: true;
  date_order?: DateOrder;
  decimal_mark?: DecimalMark;
  language?: string;
  quote?: "none";
  columns?: string[];
  records?: string[];
  stream?: string;
  sheet?: string;
  encoding?: string;
}

export const DEFAULT_SETTLE = "60s";

/** Exactly one of `every` and `cron` is set, and a folder's `path` is absolute. No setting holds a secret. */
export type InboxSettings = NonNullable<SourceFile["inbox"]>;

export const WEBHOOK_SCHEMES = ["shopify", "stripe", "square", "woocommerce", "standard"] as const;
export type WebhookScheme = (typeof WEBHOOK_SCHEMES)[number];

/** A signature by the secret of any of its variables is good, and so is one by the secret that was set in the console. */
export type WebhookSettings = NonNullable<SourceFile["webhook"]>;

/** A `check` source states money that another source states too, so no sum over sources includes it. */
export const SOURCE_ROLES = ["sales", "check"] as const;
export type SourceRole = (typeof SOURCE_ROLES)[number];

export const DEFAULT_PAYMENT_DAYS = 3;
export const DEFAULT_PAYOUT_DAYS = 5;
export const DEFAULT_ALERT_GRACE = "6h";

/** What a check source is compared with. */
export type Against = NonNullable<SourceFile["against"]>;

/** The settings that do not change what a file means, and so are no part of a batch id. schema.ts describes each. */
export const OPERATING_SETTINGS = [
  "role",
  "against",
  "posts",
  "carries_forward",
  "expect_channels",
  "shut",
  "alert_grace",
  "on_conflict",
  "snapshot_time_from",
  "inbox",
  "webhook",
  "keep_files",
  "expect_every",
  "max_quarantine_rate",
] as const;

/** With no `role` it is `sales`, unless the source may overlap another: see overlap.ts. */
export interface SourceSettings extends Pick<SourceFile, (typeof OPERATING_SETTINGS)[number]> {
  reading: ReadingSettings;
  /** The preset that it extends. */
  preset?: PresetName;
}

/** A bank's statements: a check on payouts, and on no source's sales. */
export const isBank = ({ against }: Pick<SourceSettings, "against">): boolean => against?.by === "payout";

/** The name of the source whose sales it checks, if it does. */
export const salesCheckedBy = (settings: Pick<SourceSettings, "against">): string | undefined =>
  isBank(settings) ? undefined : settings.against?.source;

/** One batch's source, as it stood when the batch was received. */
export interface BatchReading {
  sourceName: string;
  settings: ReadingSettings;
  snapshotAt: string | null;
  /** When the batch first came. A file cannot tell of changes made long after that. */
  receivedAt: string;
  /** Its file is webhooks' bodies, one on a line. Each is read by itself, so none can have the others refused. */
  isGathered?: boolean;
}

/** A Z report with no `order_id`: each row is known by its day, channel and currency. */
export function isKnownByDay({ fields }: ReadingSettings): boolean {
  return fields !== undefined && !fields.order_id;
}

export function postsFeesOrPayouts({ reading: { fields = {} }, posts }: SourceSettings): boolean {
  return (
    posts !== false &&
    Boolean(fields.type ?? fields.fee ?? fields.withheld_tax ?? fields.payout ?? fields.payout_at)
  );
}

/** The tender that a source posts them against, if it posts any, and settles one or has only one. */
export function postedTender(settings: SourceSettings): Tender | undefined {
  const name = settings.reading.settles ?? settings.reading.fields?.tender?.value;
  return name && postsFeesOrPayouts(settings) ? tenderNamed(name) : undefined;
}

export function dayZoneName(settings: ReadingSettings): string {
  return settings.day_zone ?? settings.time_zone ?? "UTC";
}

/** The zone that cuts the source's days. */
export function dayZoneOf(settings: ReadingSettings): Zone {
  return new Zone(dayZoneName(settings), settings.day_ends);
}

/** As `Australia/Sydney, ending at 04:00`. */
export function describeDayZone(settings: ReadingSettings): string {
  return dayZoneName(settings) + (settings.day_ends ? `, ending at ${settings.day_ends}` : "");
}

/** Those of the order and those of its items, sorted. */
export function dimensionNames({ dimensions, items }: ReadingSettings): string[] {
  return Object.keys({ ...dimensions, ...items?.dimensions }).sort();
}
