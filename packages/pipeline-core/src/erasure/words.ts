import { plural } from "../words/counts.ts";
import { formatMoney } from "../words/money.ts";

/** Stands where a value was. Unlike a blank, it cannot be read as a zero or a default by settings that come later. */
export const ERASED = "[erased]";

/** Opens the text of a quarantine record whose row is no longer kept as it was delivered. */
export const FIELDS_ONLY = "Only its fields are kept:";

export interface ErasedFile {
  source: string | null;
  file_name: string;
  /** Rows that are erased in it. */
  rows: number;
  /** Its rows cannot be read, so none is kept. It holds a value, or is in a format that cannot be searched. */
  dropped: boolean;
}

/** Its day and amount are null unless the ledger has the order. */
export interface ErasedOrder {
  source: string;
  order_id: string;
  day: string | null;
  amount_cents: bigint | null;
  currency: string | null;
}

/** What an erasure found. Nothing in it holds a value. */
export interface Erasure {
  /** For each value, in the order given: whether anything that is stored holds it. */
  values_found: boolean[];
  orders: ErasedOrder[];
  files: ErasedFile[];
  /** In the ledger, withdrawn, or held in quarantine. */
  events: number;
  quarantine_records: number;
  conflicts: number;
  /** Notes, file names, messages and jobs. */
  texts: number;
  /** Where a value stays, since totals, settings or the audit trail rest on it: `order_id`, for example. */
  stays_in: string[];
}

/** One line for each kind of place that had something. */
export function describeFound({ files, events, quarantine_records, conflicts, texts }: Erasure): string[] {
  const rows = files.reduce((sum, file) => sum + file.rows, 0);
  const lines: [number, string][] = [
    [files.length, `${plural(files.length, "stored file")}, with ${plural(rows, "row")}`],
    [events, plural(events, "event")],
    [quarantine_records, plural(quarantine_records, "quarantine record")],
    [conflicts, plural(conflicts, "conflict")],
    [texts, plural(texts, "note, name or message", "notes, names or messages")],
  ];
  return lines.filter(([count]) => count > 0).map(([, line]) => line);
}

export function describeAmount({ amount_cents, currency }: ErasedOrder): string {
  return amount_cents === null || currency === null ? "" : formatMoney(amount_cents, currency);
}

/** Names by their places the values that were not found, where others were. */
export function describeUnfound({ values_found }: Erasure): string | null {
  const places = values_found.flatMap((isFound, i) => (isFound ? [] : i + 1));
  if (places.length === 0 || places.length === values_found.length) return null;
  const [values, they] = places.length > 1 ? ["values", "they are"] : ["value", "it is"];
  return `Nothing that is stored holds ${values} ${places.join(", ")}. Check how ${they} spelled.`;
}

/** How an erasure ended. It says "Erased" only of the values that it found, and only if it changed something. */
export function describeOutcome(erasure: Erasure): string {
  if (describeFound(erasure).length === 0)
    return "Nothing was erased. Later deliveries are searched for what you gave.";
  const given = erasure.values_found.length;
  const found = erasure.values_found.filter(Boolean).length;
  if (found === 0) return "No value was found, but the files that could not be searched are no longer kept.";
  return `Erased ${found < given ? `${found} of ` : ""}${plural(given, "value")}. The totals are unchanged.`;
}

export function describeFate({ rows, dropped }: ErasedFile): string {
  if (dropped) return "not kept, since its rows cannot be read";
  return rows > 0 ? plural(rows, "row") : "found outside its rows, and only those are kept";
}

export function describeStaying({ stays_in }: Erasure): string | null {
  if (stays_in.length === 0) return null;
  return `A value stays in: ${stays_in.join(", ")}. An erasure changes no id, dimension, setting or actor, since totals and history rest on those.`;
}

export const ERASURE_EFFECT =
  "These rows keep their ids, their hashes and the fields and dimensions that totals need. All else that they say is removed for good. " +
  "Later deliveries are erased in the same way as they arrive.";

export const NOTHING_TO_ERASE =
  "Nothing was found to erase. Each value must be spelled as the files spell it.";

export const BEYOND_ERASURE = [
  "backups, replicas, and Postgres's write-ahead log",
  "old versions of rows on Postgres's disk, until VACUUM FULL rewrites their tables",
  "the files in an inbox, and wherever else they came from",
  "files and exports that were downloaded, and alerts that were sent",
] as const;
