import type { Source } from "@countonce/db/reads";
import {
  type ConflictPayloads,
  type ErasedLine,
  EVENT_TABLES,
  eraseEvents,
  eraseRecords,
  RECORD_TABLES,
  replaceConflicts,
  searchConflicts,
  searchEvents,
  searchRecords,
  type Transaction,
} from "@countonce/db/writes";
import {
  erasePayload,
  FIELDS_ONLY,
  type Finder,
  hashOfPayload,
  type Payload,
  payloadText,
  type ReadingSettings,
} from "@countonce/pipeline-core";
import type { FoundOrders } from "./orders.ts";

export interface RowErasing {
  tx: Transaction;
  finder: Finder;
  preview: boolean;
  sources: readonly Source[];
  /** The lines that are erased in stored files, and their hashes, to which this adds. A table may lack the value itself. */
  lines: readonly ErasedLine[];
  hashes: Set<string>;
  orders: FoundOrders;
  /** Is told the name of each field in which a value stays. */
  onStaying(field: string): void;
}

/** Has `mask` change every string and key. */
export function maskJson<Json>(json: Json, mask: (text: string) => string): Json {
  if (typeof json === "string") return mask(json) as Json;
  if (typeof json !== "object" || json === null) return json;
  if (Array.isArray(json)) return json.map((item) => maskJson(item, mask)) as Json;
  return Object.fromEntries(
    Object.entries(json).map(([key, member]) => [mask(key), maskJson(member, mask)]),
  ) as Json;
}

function readingOf({ sources }: RowErasing, source: number): ReadingSettings {
  return sources.find(({ id }) => id === source)?.settings.reading ?? {};
}

/** Returns how many it changes. A record comes first, since it has the columns that its problem's payload leaves out. */
export async function eraseFromRecords(erasing: RowErasing): Promise<number> {
  const { tx, finder, preview, sources, lines, hashes, orders } = erasing;
  const mask: Parameters<typeof eraseRecords>[3] = ({ original, message }) => ({
    original: finder.mask(original),
    message: finder.maskMessage(message, "cut"),
  });
  let count = 0;
  for (const table of RECORD_TABLES) {
    const ctids: string[] = [];
    for await (const records of searchRecords(tx, table, lines)) {
      for (const { ctid, hash, source_id, order_id, original, message, is_on_line } of records) {
        if (!is_on_line && !(hash && hashes.has(hash)) && !finder.isIn(`${original}\n${message}`)) continue;
        if (hash) hashes.add(hash);
        const masked = mask({ original, message });
        if (original.startsWith(FIELDS_ONLY) && masked.original === original && masked.message === message)
          continue;
        ctids.push(ctid);
        const source = sources.find(({ id }) => id === source_id);
        if (source && order_id !== null) orders.add(source.name, order_id);
      }
    }
    count += ctids.length;
    if (!preview && ctids.length > 0) await eraseRecords(tx, table, ctids, mask);
  }
  return count;
}

/** Returns how many it changes. */
export async function eraseFromEvents(erasing: RowErasing): Promise<number> {
  const { tx, finder, preview, sources, lines, hashes, orders, onStaying } = erasing;
  let count = 0;
  for (const table of EVENT_TABLES) {
    const bySource = new Map(sources.map((source) => [source.id, { source, ctids: [] as string[] }]));
    for await (const events of searchEvents(tx, table, lines)) {
      for (const event of events) {
        const holds = finder.isIn([event.details, ...Object.values(event.labels)].join("\n"));
        const own = bySource.get(event.source_id);
        if (!own || !(holds || event.is_on_line || hashes.has(event.hash))) continue;
        for (const [field, text] of Object.entries(event.labels))
          if (holds && finder.isIn(text ?? "")) onStaying(field);
        hashes.add(event.hash);
        if (event.is_erased) continue;
        orders.add(own.source.name, event.order_id);
        own.ctids.push(event.ctid);
        count++;
      }
    }
    for (const { source, ctids } of bySource.values()) {
      if (preview || ctids.length === 0) continue;
      await eraseEvents(tx, table, source.id, ctids, (payload) =>
        payloadText(erasePayload(payload, source.settings.reading).details),
      );
    }
  }
  return count;
}

/** Returns how many it changes. Each side is erased by itself, since the other may be someone else's. */
export async function eraseFromConflicts(erasing: RowErasing): Promise<number> {
  const { tx, finder, preview, lines, hashes } = erasing;
  const changed: ConflictPayloads[] = [];
  const textOf = (one: ConflictPayloads): string =>
    payloadText(one.payload) + payloadText(one.standing_payload);
  for await (const conflicts of searchConflicts(tx, lines)) {
    for (const { source_id, is_on_line, ...conflict } of conflicts) {
      const erase = (payload: Payload, isKnown: boolean): Payload | null =>
        (!payload.details?.erased && (isKnown || hashes.has(hashOfPayload(payload)))) ||
        finder.isIn(JSON.stringify(payload))
          ? erasePayload(payload, readingOf(erasing, source_id))
          : null;
      const [delivered, standing] = [
        erase(conflict.payload, is_on_line),
        erase(conflict.standing_payload, false),
      ];
      if (!delivered && !standing) continue;
      const erased = {
        ...conflict,
        // An invalid row may have a value in a bad field. The standing payload must stay as the ledger has it.
        payload: delivered ? maskJson(delivered, (text) => finder.mask(text)) : conflict.payload,
        standing_payload: standing ?? conflict.standing_payload,
      };
      if (textOf(erased) !== textOf(conflict)) changed.push(erased);
    }
  }
  if (!preview) await replaceConflicts(tx, changed);
  return changed.length;
}
