import type { ConflictPolicy } from "@countonce/pipeline-core";
import type { ModelRow } from "../support/model.ts";
import { type Random, randomFrom } from "./random.ts";

const SOURCES_AT_ONCE = 3;
// Sources then retire, so that the reader can go on comparing whole states however long the run is.
const FILES_PER_SOURCE = 30;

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

/** Files without end. One in six is an earlier file again. */
export function* workload(seed: string): Generator<Delivery, never> {
  const random = randomFrom(`${seed} workload`);
  for (let first = 0; ; first += SOURCES_AT_ONCE) {
    const sources = Array.from({ length: SOURCES_AT_ONCE }, (_, i) => ({
      source: `shop-${first + i}`,
      sent: [] as ModelRow[],
      files: [] as ModelRow[][],
    }));
    for (let i = 0; i < SOURCES_AT_ONCE * FILES_PER_SOURCE; i++) {
      const { source, sent, files } = random.pick(sources);
      const rows = files.length > 0 && random.oneIn(6) ? random.pick(files.slice(-4)) : rowsOf(random, sent);
      files.push(rows);
      const policy = random.pick(["reject-batch", "quarantine-row"] as const);
      yield { fileName: `${source}-${files.length}.csv`, source, policy, rows };
    }
  }
}
