import type { ConflictPolicy } from "@countonce/pipeline-core";
import { csv, manyEvents } from "../support/events.ts";
import type { ModelRow } from "../support/model.ts";
import { type Random, randomFrom } from "./random.ts";

// Sources then retire, so that the reader can go on comparing whole states however long the run is.
const FILES_PER_SOURCE = 30;

/** Every file of a large source ends in these, which the model is spared. It is the size from which a batch is scanned. */
export const PADDING = 20_000;
export const PADDING_TIME = "2026-02-01T10:00:00Z";
const LARGE_FILES = 4;

export type Shape = "events" | "lines" | "taxed" | "large";
const SHAPES: Shape[] = ["events", "lines", "taxed", "large"];

export const shapeOf = (source: string) => source.split("-")[0] as Shape;

const FIELDS =
  "order_id: order_id, ordered_at: ordered_at, channel: channel, status: status, currency: currency, amount_cents: amount_cents";
const SETTINGS: Partial<Record<Shape, string>> = {
  lines: `lines: sum\nkeep: []\nfields: {${FIELDS}}`,
  taxed: `dimensions: {store: store}
components: {tip: tip}
tenders: {card: card, cash: cash}
fields: {${FIELDS}, event_id: event_id, updated_at: updated_at, version: version, tax_cents: tax, refunded_cents: refunded}`,
};

export const yamlOf = (source: string) => `name: ${source}\n${SETTINGS[shapeOf(source)] ?? ""}`;

/**
 * What a taxed source's file adds to a row. It all follows from the row's amount, so equal rows stay equal. A refund is
 * added to the amount, so that the ledger's model, which knows no refunds, still has the order's net.
 */
export function extrasOf(source: string, { amount_cents, status }: ModelRow) {
  const net = Number(amount_cents);
  if (shapeOf(source) !== "taxed" || Number.isNaN(net))
    return { gross: amount_cents, tax: null, refunded: 0, store: "", tip: 0, card: 0, cash: 0 };
  const refunded = net % 3 === 0 && ["placed", "completed"].includes(status) ? Math.floor(net / 4) : 0;
  const gross = net + refunded;
  const tip = net % 5 < 2 ? Math.floor(gross / 20) : 0;
  const tax = net % 50 === 1 ? null : Math.floor((gross - tip) / 11);
  // Some orders are paid by card, some both ways, and some in part by no known tender.
  const cash = net % 7 < 3 ? Math.floor(gross / 3) : 0;
  const card = net % 7 === 0 ? 0 : gross - cash;
  return { gross: String(gross), tax, refunded, store: net % 2 ? "Bondi" : "Manly", tip, card, cash };
}

function taxedCsv(source: string, rows: ModelRow[]) {
  const lines = rows.map((row) => {
    const { gross, ...extras } = extrasOf(source, row);
    return { ...row, amount_cents: gross, ...extras };
  });
  return `${[Object.keys(lines[0]), ...lines.map(Object.values)].join("\n")}\n`;
}

/** As line items, each row is two lines, half a file apart. */
export function contentOf({ source, rows }: Delivery) {
  const shape = shapeOf(source);
  if (shape === "taxed") return taxedCsv(source, rows);
  if (shape === "lines") return csv([...rows, ...rows.map((row) => ({ ...row, amount_cents: 0 }))]);
  return csv(
    shape === "large" ? [...rows, ...manyEvents(PADDING, { ordered_at: PADDING_TIME }, "padding")] : rows,
  );
}

export interface Delivery {
  fileName: string;
  source: string;
  policy: ConflictPolicy;
  rows: ModelRow[];
}

// Few values of each, so that corrections come out of order, tie, and move orders between groups.
function eventOf({ pick, below }: Random, id: string): ModelRow {
  return {
    event_id: id,
    order_id: `o${below(150)}`,
    ordered_at: `2026-03-0${1 + below(3)}T10:00:00Z`,
    updated_at: pick(["", "2026-03-04T10:00:00Z", "2026-03-05T10:00:00Z"]),
    version: pick(["0", "0", "9", "10"]),
    channel: pick(["web", "store"]),
    status: pick(["placed", "placed", "completed", "completed", "cancelled", "refunded"]),
    amount_cents: String(below(100_000)),
    currency: pick(["AUD", "AUD", "USD"]),
  };
}

/** New events among recent ones, which the files that are in flight beside this one carry too. */
function rowsOf(random: Random, sent: ModelRow[]): ModelRow[] {
  const hasConflicts = random.oneIn(3);
  return Array.from({ length: 10 + random.below(30) }, () => {
    if (sent.length > 0 && random.oneIn(2)) {
      const earlier = random.pick(sent.slice(-60));
      const conflicts = hasConflicts && random.oneIn(6);
      return conflicts ? { ...earlier, amount_cents: String(random.below(3)) } : earlier;
    }
    const event = eventOf(random, random.oneIn(30) ? "" : `e${sent.length}`);
    sent.push(random.oneIn(15) ? { ...event, amount_cents: "abc" } : event);
    return sent.at(-1) as ModelRow;
  });
}

/** An order of several lines is one event, with the order's id and no revision, and a file has it once. */
function asOrders(rows: ModelRow[]) {
  const orders = rows
    .filter(({ event_id }) => event_id !== "")
    .map((row) => ({ ...row, order_id: row.event_id, updated_at: "", version: "0" }));
  return orders.filter((row) => row === orders.find(({ order_id }) => order_id === row.order_id));
}

/** Files without end. One in six is an earlier file again. */
export function* workload(seed: string): Generator<Delivery, never> {
  const random = randomFrom(`${seed} workload`);
  for (let first = 0; ; first += SHAPES.length) {
    const sources = SHAPES.map((shape, i) => ({
      source: `${shape}-${first + i}`,
      sent: [] as ModelRow[],
      files: [] as ModelRow[][],
    }));
    for (let i = 0; i < (SHAPES.length - 1) * FILES_PER_SOURCE; i++) {
      const { source, sent, files } = random.pick(
        sources.filter(({ source, files }) => shapeOf(source) !== "large" || files.length < LARGE_FILES),
      );
      const drawn = files.length > 0 && random.oneIn(6) ? random.pick(files.slice(-4)) : rowsOf(random, sent);
      const rows = shapeOf(source) === "lines" ? asOrders(drawn) : drawn;
      files.push(rows);
      const policy = random.pick(["reject-batch", "quarantine-row"] as const);
      yield { fileName: `${source}-${files.length}.csv`, source, policy, rows };
    }
  }
}
