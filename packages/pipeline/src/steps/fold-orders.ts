import type { StagingWriter } from "@countonce/db/writes";
import { type MappedRow, OrderGatherer } from "@countonce/pipeline-core";

type CanStartAgain = Pick<StagingWriter, "hasOrderTwice" | "discardCandidates">;

/** Where validated rows go. One that cannot start again always has an order's lines sorted. */
export type RowSink = Pick<StagingWriter, "addCandidates" | "addLines" | "linesByOrder"> &
  (CanStartAgain | object);

export interface LineOfOrder {
  orderId: string;
  row: MappedRow;
}

interface Folding {
  sink: RowSink;
  /** Reads the file from its start. The reading counts as this share of the whole work. */
  read(share: number): AsyncIterable<LineOfOrder[]>;
  stage(orders: MappedRow[][]): Promise<void>;
  /** Waits until the sink has all that was staged. */
  settle(): Promise<void>;
  onSorted(lines: number): void;
}

/** Tills that write to one file interleave their orders, but not by more lines than this. */
const NEARBY_LINES = 500;
const FIRST_CHECK_ORDERS = 10_000;
/** Where lines are sorted, folding them takes about as long as reading them. */
export const READING_SHARE = 0.5;

/** False as soon as it finds that an order's lines lie too far apart. It looks less often as it goes on, and at the end. */
async function foldNearbyLines({ read, stage, settle }: Folding, sink: CanStartAgain): Promise<boolean> {
  const gatherer = new OrderGatherer();
  let [staged, nextLook] = [0, FIRST_CHECK_ORDERS];
  for await (const lines of read(1)) {
    for (const { orderId, row } of lines) gatherer.add(orderId, row);
    const orders = gatherer.take(NEARBY_LINES);
    if (gatherer.isOverfull) return false;
    await stage(orders);
    staged += orders.length;
    if (staged < nextLook) continue;
    await settle();
    if (await sink.hasOrderTwice()) return false;
    nextLook *= 4;
  }
  await stage(gatherer.take(0));
  await settle();
  return staged === 0 || !(await sink.hasOrderTwice());
}

async function foldSortedLines({ sink, read, stage, onSorted }: Folding): Promise<void> {
  for await (const lines of read(READING_SHARE))
    await sink.addLines(
      lines.map(({ orderId, row }) => ({ orderId, line: row.line, row: JSON.stringify(row) })),
    );
  const gatherer = new OrderGatherer();
  for await (const lines of sink.linesByOrder()) {
    for (const { orderId, row } of lines) gatherer.add(orderId, JSON.parse(row) as MappedRow);
    await stage(gatherer.take(1));
    onSorted(lines.length);
  }
  await stage(gatherer.take(0));
}

/**
 * Stages each order of a file, with all its lines. Exports keep an order's lines together, so it folds them as they
 * come. If they prove to be scattered, it starts again and has the sink sort them, so memory stays flat either way.
 */
export async function foldOrders(folding: Folding): Promise<void> {
  const { sink } = folding;
  if ("discardCandidates" in sink) {
    if (await foldNearbyLines(folding, sink)) return;
    await folding.settle();
    await sink.discardCandidates();
  }
  await foldSortedLines(folding);
}
