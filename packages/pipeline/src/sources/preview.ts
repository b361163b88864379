import { type Spool, withSpool } from "@countonce/db";
import {
  type BatchReading,
  type Candidate,
  compareRank,
  type EntryEvent,
  type Fault,
  type Group,
  isBank,
  isCounted,
  LIMITS,
  type StagedLine,
  type StatementRow,
  type Sums,
} from "@countonce/pipeline-core";
import type { MakeupSum } from "@countonce/pipeline-core/display";
import type { SourceDefinition } from "@countonce/pipeline-core/source-file";
import { validateFile } from "../steps/validate-file.ts";
import { Buckets } from "./buckets.ts";
import { MakeupSums } from "./makeup-sums.ts";
import { type StatementSum, StatementSums } from "./statement-sums.ts";

const KEPT = 20_000;
const LINES_PER_CHUNK = 4096;

export interface PreviewOrder extends Group {
  order_id: string;
  status: string;
  amount_cents: bigint;
}

export interface PreviewGroup extends Group, Sums {}

/** Each list has the first 20,000 of its count, in file order. */
export interface Preview {
  rows: number;
  order_count: number;
  /** With a provider's rows that are no orders, which are `posted`. */
  orders: PreviewOrder[];
  /** Counted orders below zero. */
  negative_count: number;
  negative: string[];
  /** What the run would say, as of a row of totals. */
  notes: string[];
  groups: PreviewGroup[];
  /** What the orders are made of and how they were paid, after refunds. */
  makeup: MakeupSum[];
  /** Its `orders` are a bank's lines, and it has no `groups`. */
  is_bank: boolean;
  /** A provider's or a bank's rows by their type. */
  statement: StatementSum[];
  /** The file's words for the types that the source does not map. */
  unknown_types: string[];
  invalid_count: number;
  invalid: (Fault & { line: number })[];
  /** Event ids with more than one payload. */
  conflict_count: number;
  conflicts: string[];
}

/** Counts items that come in any order, and keeps those of the first lines. */
class Firsts<Item> {
  count = 0;
  #kept: { line: number; item: Item }[] = [];

  add(line: number, item: Item): void {
    this.count++;
    if (this.#kept.push({ line, item }) > 2 * KEPT) this.#trim();
  }

  items(): Item[] {
    this.#trim();
    return this.#kept.map(({ item }) => item);
  }

  #trim(): void {
    this.#kept = this.#kept.sort((a, b) => a.line - b.line).slice(0, KEPT);
  }
}

interface ValidEvent extends Omit<PreviewOrder, "amount_cents"> {
  event_id: string;
  version: string | null;
  updated_at: string | null;
  amount_cents: string;
  hash: string;
  line: number;
  /** Set only if it has a component other than tax, or a tender. */
  makeup?: Pick<EntryEvent, "components" | "refunds">;
  statement?: StatementRow;
}

function eventOf({ fields, optional, hash, day, line }: Extract<Candidate, { kind: "valid" }>): ValidEvent {
  const { event_id, order_id, version, updated_at, channel, status, amount_cents, currency } = fields;
  const own = { event_id, order_id, version, updated_at, channel, status, amount_cents, currency };
  const hasMakeup = Object.keys(optional?.components ?? {}).some((key) => key !== "tax");
  const makeup = hasMakeup ? { components: optional?.components, refunds: optional?.refunds } : undefined;
  const statement = optional?.statement ? JSON.parse(optional.statement) : undefined;
  return { ...own, hash, day, line, makeup, statement } as ValidEvent;
}

async function* linesByOrder(lines: Buckets<StagedLine>): AsyncGenerator<StagedLine[]> {
  for (const bucket of lines.drain()) {
    const orders = new Map<string, StagedLine[]>();
    for await (const chunk of bucket)
      for (const line of chunk) {
        const order = orders.get(line.orderId) ?? [];
        orders.set(line.orderId, order);
        // The reader refuses an order this long, so the rest of it need not be held.
        if (order.push(line) > LIMITS.orderLines) yield order;
      }
    const sorted = [...orders.values()].flat();
    for (let at = 0; at < sorted.length; at += LINES_PER_CHUNK) yield sorted.slice(at, at + LINES_PER_CHUNK);
  }
}

/** Each order's winning event. Of an event id with several payloads the first stands, and the id goes to `conflicts`. */
async function* winnersOf(
  events: Buckets<ValidEvent>,
  spool: Spool,
  conflicts: Firsts<string>,
): AsyncGenerator<Iterable<ValidEvent>> {
  const byOrder = new Buckets<ValidEvent>(spool);
  for (const bucket of events.drain()) {
    const firsts = new Map<string, ValidEvent>();
    const differing = new Map<string, number>();
    for await (const chunk of bucket)
      for (const event of chunk) {
        const first = firsts.get(event.event_id);
        if (!first) firsts.set(event.event_id, event);
        else if (first.hash !== event.hash) differing.set(event.event_id, first.line);
      }
    for (const [id, line] of differing) conflicts.add(line, id);
    await byOrder.add(firsts.values(), (event) => event.order_id);
  }
  for (const bucket of byOrder.drain()) {
    const winners = new Map<string, ValidEvent>();
    for await (const chunk of bucket)
      for (const event of chunk) {
        const best = winners.get(event.order_id);
        if (!best || compareRank(event, best) > 0) winners.set(event.order_id, event);
      }
    yield winners.values();
  }
}

/** What a file would give in an empty source. It needs no database, and its memory does not grow with the file. */
export function previewFile(
  reading: BatchReading,
  open: () => AsyncIterable<Uint8Array>,
  is_bank = false,
): Promise<Preview> {
  return withSpool(async (spool) => {
    const [lines, events] = [new Buckets<StagedLine>(spool), new Buckets<ValidEvent>(spool)];
    const [orders, invalid] = [new Firsts<PreviewOrder>(), new Firsts<Preview["invalid"][number]>()];
    const [negative, conflicts] = [new Firsts<string>(), new Firsts<string>()];
    let notes: string[] = [];
    const addCandidates = (candidates: readonly Candidate[]): Promise<void> => {
      for (const candidate of candidates) {
        if (candidate.kind === "filtered" && candidate.note) notes = [...notes.slice(-2), candidate.note];
        if (candidate.kind !== "invalid") continue;
        // An order's own line is its first, which need not be the one at fault.
        const { line } =
          candidate.lines?.find(({ fault }) => fault?.message === candidate.fault.message) ?? candidate;
        invalid.add(line, { ...candidate.fault, line });
      }
      const valid = candidates.filter((candidate) => candidate.kind === "valid");
      return events.add(valid.map(eventOf), (event) => event.event_id);
    };
    const rows = await validateFile(
      { reading, size: 1, open },
      {
        addCandidates,
        addLines: (chunk) => lines.add(chunk, (line) => line.orderId),
        linesByOrder: () => linesByOrder(lines),
      },
    );

    const groups = new Map<string, PreviewGroup>();
    const makeup = new MakeupSums(reading.settings);
    const statement = new StatementSums();
    let postedCount = 0;
    for await (const winners of winnersOf(events, spool, conflicts))
      for (const event of winners) {
        const { order_id, day, channel, status, currency, line } = event;
        const amount_cents = BigInt(event.amount_cents);
        if (event.statement && status !== "cancelled")
          statement.add(order_id, currency, amount_cents, event.statement);
        if (event.statement?.type) postedCount++;
        orders.add(line, { order_id, day, channel, status, amount_cents, currency });
        if (!isCounted(status)) continue;
        if (is_bank) {
          statement.addBankLine(currency, amount_cents);
          continue;
        }
        if (event.makeup)
          makeup.add({
            ...event,
            ...event.makeup,
            amount_cents,
            dimensions: null,
            parts: null,
          } as EntryEvent);
        if (amount_cents < 0n) negative.add(line, order_id);
        // A column of ids, taken for the channel, would make a group of each order.
        const own = groups.size < LIMITS.reportRows ? channel : "others";
        const key = `${day}\0${own}\0${currency}`;
        const group = groups.get(key) ?? { day, channel: own, currency, orders: 0, amount_cents: 0n };
        group.orders++;
        group.amount_cents += amount_cents;
        groups.set(key, group);
      }
    return {
      rows,
      order_count: orders.count - postedCount,
      orders: orders.items(),
      negative_count: negative.count,
      negative: negative.items(),
      notes,
      groups: [...groups].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, group]) => group),
      makeup: makeup.sums(),
      is_bank,
      statement: statement.end(),
      unknown_types: [...statement.unknownTypes].sort(),
      invalid_count: invalid.count,
      invalid: invalid.items(),
      conflict_count: conflicts.count,
      conflicts: conflicts.items(),
    };
  });
}

export function previewUnder(
  { name, settings }: SourceDefinition,
  open: () => AsyncIterable<Uint8Array>,
): Promise<Preview> {
  const { reading } = settings;
  const snapshotAt = reading.snapshot ? "2000-01-01T00:00:00Z" : null;
  return previewFile(
    { sourceName: name, settings: reading, snapshotAt, receivedAt: new Date().toISOString() },
    open,
    isBank(settings),
  );
}
