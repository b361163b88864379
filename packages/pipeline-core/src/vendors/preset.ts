/** A ready-made source. It is filled in when a source is applied, so changing it here alters no stored source. */
export interface Preset {
  description: string;
  format: "table" | "json";
  /** Columns that together mark this export and no other; one list for each form that it has. */
  signatures: string[][];
  /** Its records are payments, which another source may state as orders. */
  statesPayments?: true;
  /** What `source init` says of its files. */
  advice?: string;
  /** As a source file would give them. */
  settings: Record<string, unknown> & { fields: Record<string, unknown>; records?: string[] };
}

/** A vendor may state an order twice in one second, or edit it unannounced. Neither should hold up the other orders. */
export const VENDOR_STATEMENTS = { tie_break: "progress", on_conflict: "quarantine-row" } as const;
