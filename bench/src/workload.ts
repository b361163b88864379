import { hash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";

const CHANNELS = ["web", "web", "web", "store", "store", "app", "marketplace", "phone"];
const CORRECTED_STATUSES = ["completed", "completed", "completed", "completed", "cancelled", "refunded"];
const YEAR_START_S = Date.UTC(2025, 0, 1) / 1000;
const YEAR_S = 365 * 86_400;
const ORDERS_PER_EVENT = 0.7;
// A prime, so that stepping by it visits every event once, and a correction may come before its order.
const STRIDE = 2_654_435_761n;

export interface WorkloadEvent {
  event_id: string;
  order_id: string;
  ordered_at: string;
  updated_at: string;
  channel: string;
  status: string;
  amount_cents: number;
  currency: string;
}

const instant = (seconds: number): string => `${new Date(seconds * 1000).toISOString().slice(0, 19)}Z`;

/** A year of events with random ids, in random order. Three in ten correct another. The same seed gives the same events. */
export function* workload(events: number, seed: string): Generator<WorkloadEvent> {
  const orders = Math.ceil(events * ORDERS_PER_EVENT);
  for (let position = 0; position < events; position++) {
    const index = Number((BigInt(position) * STRIDE) % BigInt(events));
    const event = hash("sha1", `${seed} event ${index}`, "buffer");
    const isCorrection = index >= orders;
    const order = hash(
      "sha1",
      `${seed} order ${isCorrection ? event.readUInt32BE(10) % orders : index}`,
      "buffer",
    );
    const orderedAt = YEAR_START_S + (order.readUInt32BE(8) % YEAR_S);
    yield {
      event_id: event.toString("hex", 0, 10),
      order_id: order.toString("hex", 0, 8),
      ordered_at: instant(orderedAt),
      updated_at: instant(orderedAt + (isCorrection ? 1 + (event.readUInt32BE(12) % (30 * 86_400)) : 0)),
      channel: CHANNELS[order.readUInt8(12) % CHANNELS.length] as string,
      status: isCorrection
        ? (CORRECTED_STATUSES[event.readUInt8(16) % CORRECTED_STATUSES.length] as string)
        : "placed",
      amount_cents: 500 + (event.readUInt16BE(18) % 50_000),
      currency: "AUD",
    };
  }
}

const STANDARD = [
  "event_id",
  "order_id",
  "ordered_at",
  "updated_at",
  "channel",
  "status",
  "amount_cents",
  "currency",
];
const TAXED_SOURCE = `name: default\nfields: { ${[...STANDARD, "tax_cents"].map((field) => `${field}: ${field}`).join(", ")} }`;

/** Maps the standard columns, the tax, the store and that column. */
export function splitSource(split: "category" | "product"): string {
  return `${TAXED_SOURCE}\ndimensions: { store: store, ${split}: ${split} }`;
}

export const MAKEUP_SOURCE = `${TAXED_SOURCE}
components: { discount: discount, shipping: shipping, tip: tip }
tenders: { card: card, cash: cash }`;

/**
 * The events with four components and two tenders. Each has tax. One order in three has a discount, one in two shipping and
 * one in four a tip. One in ten is paid with both tenders.
 */
export function* withMakeup(events: Iterable<WorkloadEvent>): Generator<WorkloadEvent> {
  for (const event of events) {
    const { order_id, amount_cents } = event;
    const pick = (start: number, values: number): number =>
      Number.parseInt(order_id.slice(start, start + 3), 16) % values;
    const share = (start: number, oneIn: number): number =>
      pick(start, oneIn) === 0 ? Math.round(amount_cents / 10) : 0;
    const cash = pick(9, 10) === 0 ? amount_cents >> 1 : pick(9, 10) < 3 ? amount_cents : 0;
    const tip = share(6, 4);
    yield Object.assign(event, {
      tax_cents: Math.round((amount_cents - tip) / 11),
      discount: share(0, 3),
      shipping: share(3, 2),
      tip,
      card: amount_cents - cash,
      cash,
    });
  }
}

export const STATEMENT_SOURCE = `name: default
settles: card
role: sales
fields: { ${[...STANDARD, "type", "payout", "payout_at"].map((field) => `${field}: ${field}`).join(", ")}, fee: fee }`;

/** The events as a provider's rows. Each has a fee, and is paid out two days later. Of 100, two are refunds and one is a dispute. */
export function* asStatement(events: Iterable<WorkloadEvent>): Generator<WorkloadEvent> {
  for (const event of events) {
    const pick = Number.parseInt(event.order_id.slice(0, 6), 16) % 100;
    const type = ["dispute", "refund", "refund"][pick] ?? "sale";
    const payout_at = instant(Date.parse(event.ordered_at) / 1000 + 2 * 86_400).slice(0, 10);
    yield Object.assign(event, {
      type,
      fee: 30 + Math.round(event.amount_cents / 60),
      amount_cents: type === "sale" ? event.amount_cents : -event.amount_cents,
      payout: `po_${payout_at}`,
      payout_at,
    });
  }
}

/** The events with their tax, one of 20 stores, and one of 12 categories or of 10,000 products. An order keeps its values. */
export function* withSplits(
  events: Iterable<WorkloadEvent>,
  split: "category" | "product",
): Generator<WorkloadEvent> {
  for (const event of events) {
    const pick = (start: number, values: number): number =>
      Number.parseInt(event.order_id.slice(start, start + 6), 16) % values;
    const value = split === "category" ? `Category ${pick(6, 12)}` : `Product ${pick(6, 10_000)}`;
    yield Object.assign(event, {
      tax_cents: Math.round(event.amount_cents / 11),
      store: `Store ${pick(0, 20)}`,
      [split]: value,
    });
  }
}

function* inPieces(events: Iterable<WorkloadEvent>, format: "csv" | "jsonl"): Generator<string> {
  let piece = "";
  let needsHeader = format === "csv";
  for (const event of events) {
    if (needsHeader) piece = `${Object.keys(event).join(",")}\n`;
    needsHeader = false;
    piece += `${format === "csv" ? Object.values(event).join(",") : JSON.stringify(event)}\n`;
    if (piece.length < 1024 ** 2) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}

/** As CSV, or as JSON Lines if the path ends in .jsonl. */
export async function writeEvents(path: string, events: Iterable<WorkloadEvent>): Promise<string> {
  await pipeline(inPieces(events, path.endsWith(".jsonl") ? "jsonl" : "csv"), createWriteStream(path));
  return path;
}
