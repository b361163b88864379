import {
  type BatchReading,
  type Candidate,
  compareRank,
  type EventFields,
  type Fault,
  isCounted,
  type StagedLine,
} from "@countonce/pipeline-core";
import { validateFile } from "../steps/validate-file.ts";
import { SAMPLE_ROWS } from "./read-sample.ts";

export interface PreviewOrder {
  order_id: string;
  day: string;
  channel: string;
  status: string;
  amount_cents: bigint;
  currency: string;
}

export interface PreviewGroup extends Pick<PreviewOrder, "day" | "channel" | "currency" | "amount_cents"> {
  orders: number;
}

export interface Preview {
  rows: number;
  /** The file goes on beyond the sample. */
  isPartial: boolean;
  /** In file order. */
  orders: PreviewOrder[];
  groups: PreviewGroup[];
  invalid: (Fault & { line: number })[];
  /** Event ids with more than one payload. */
  conflicts: string[];
}

async function validateSample(
  reading: BatchReading,
  open: () => AsyncIterable<Uint8Array>,
): Promise<{ rows: number; candidates: Candidate[] }> {
  const candidates: Candidate[] = [];
  const lines: StagedLine[] = [];
  const rows = await validateFile(
    { reading, size: 1, open, stopAfterRows: SAMPLE_ROWS },
    {
      addCandidates: async (chunk) => void candidates.push(...chunk),
      addLines: async (chunk) => void lines.push(...chunk),
      async *linesByOrder() {
        yield lines.sort((a, b) => Number(a.orderId > b.orderId) - Number(a.orderId < b.orderId));
      },
    },
  );
  return { rows, candidates: candidates.sort((a, b) => a.line - b.line) };
}

function groupsOf(orders: PreviewOrder[]): PreviewGroup[] {
  const groups = new Map<string, PreviewGroup>();
  for (const { day, channel, currency, status, amount_cents } of orders) {
    if (!isCounted(status)) continue;
    const key = `${day}\0${channel}\0${currency}`;
    const group = groups.get(key) ?? { day, channel, currency, orders: 0, amount_cents: 0n };
    groups.set(key, { ...group, orders: group.orders + 1, amount_cents: group.amount_cents + amount_cents });
  }
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, group]) => group);
}

/** What the start of a file would give in an empty source. It needs no database. */
export async function previewFile(
  reading: BatchReading,
  open: () => AsyncIterable<Uint8Array>,
): Promise<Preview> {
  const { rows, candidates } = await validateSample(reading, open);
  const hashes = new Map<string | null, string>();
  const conflicts = new Set<string>();
  const winners = new Map<string | null, { fields: EventFields; day: string }>();
  const invalid: Preview["invalid"] = [];
  for (const candidate of candidates) {
    if (candidate.kind === "invalid") {
      // An order's own line is its first, which need not be the one at fault.
      const atFault = candidate.lines?.find(({ fault }) => fault?.message === candidate.fault.message);
      invalid.push({ ...candidate.fault, line: (atFault ?? candidate).line });
    }
    if (candidate.kind !== "valid") continue;
    const { fields, hash } = candidate;
    if ((hashes.get(fields.event_id) ?? hash) !== hash) {
      conflicts.add(fields.event_id ?? "");
      continue;
    }
    hashes.set(fields.event_id, hash);
    const best = winners.get(fields.order_id);
    if (!best || compareRank(fields, best.fields) > 0) winners.set(fields.order_id, candidate);
  }
  const orders = [...winners.values()].map(({ fields, day }) => {
    const { order_id, channel, status, amount_cents, currency } = fields as Record<keyof EventFields, string>;
    return { order_id, day, channel, status, amount_cents: BigInt(amount_cents), currency };
  });
  return {
    rows,
    isPartial: rows >= SAMPLE_ROWS,
    orders,
    groups: groupsOf(orders),
    invalid,
    conflicts: [...conflicts],
  };
}
