import type { Candidate, OrderLine, StagedLine } from "@countonce/pipeline-core";
import type { Transaction } from "../database.ts";
import { Copier, copyField } from "./copy.ts";

export const STAGING_COLUMNS = `
  line int not null, row_count int not null, merged_lines int[], duplicate_lines int[], lines text, kind text not null,
  original text, hash bytea, event_id text collate "C", order_id text collate "C",
  ordered_at timestamptz, day date, updated_at timestamptz, version bigint, channel text collate "C",
  status countonce.order_status, amount_cents bigint, currency text collate "C", details text, fixes bytea,
  payload text, reason text, field text, message text`;

const nulls = (count: number): string => Array(count).fill("\\N").join("\t");
const [NO_EVENT, NO_FAULT, NOTHING] = [nulls(10), nulls(4), nulls(18)];

function encodeLines(lines: OrderLine[] | null): string {
  if (!lines) return "1\t\\N\t\\N\t\\N";
  const numbers = (duplicate: boolean): string =>
    `{${lines.slice(1).flatMap((line) => (line.duplicate === duplicate ? line.line : []))}}`;
  const records = lines.map(({ line, text, fault }) => ({ line, original: text, ...fault }));
  return `${lines.length}\t${numbers(false)}\t${numbers(true)}\t${copyField(JSON.stringify(records))}`;
}

function encodeCandidate(candidate: Candidate): string {
  const origin = `${candidate.line}\t${encodeLines(candidate.lines)}\t${candidate.kind}`;
  if (candidate.kind === "filtered") return `${origin}\t${NOTHING}\n`;
  const identity = `${origin}\t${copyField(candidate.text)}\t\\\\x${candidate.hash}`;
  if (candidate.kind === "invalid") {
    const { eventId, orderId, payload, fault } = candidate;
    const findings = [payload, fault.reason, fault.field, fault.message].map(copyField).join("\t");
    return `${identity}\t${copyField(eventId)}\t${copyField(orderId)}\t${NO_EVENT}\t${findings}\n`;
  }
  const { fields: f, day, details, fixes } = candidate;
  return (
    `${identity}\t${copyField(f.event_id)}\t${copyField(f.order_id)}\t${f.ordered_at}\t${day}\t${f.updated_at ?? "\\N"}\t` +
    `${f.version}\t${copyField(f.channel)}\t${f.status}\t${f.amount_cents}\t${f.currency}\t${copyField(details)}\t${fixes ? `\\\\x${fixes}` : "\\N"}\t${NO_FAULT}\n`
  );
}

const FETCH_BYTES = 4 * 1024 ** 2;

/** Takes one attempt's validated rows. */
export class StagingWriter {
  stagedRows = 0;
  readonly #tx: Transaction;
  readonly #copier: Copier;
  readonly #table: string;
  #longestLine = 0;

  constructor(tx: Transaction, table: string) {
    this.#tx = tx;
    this.#copier = new Copier(tx);
    this.#table = table;
  }

  async addCandidates(candidates: readonly Candidate[]): Promise<void> {
    this.stagedRows += candidates.length;
    await this.#copier.send(this.#table, candidates.map(encodeCandidate).join(""));
  }

  /** Sets lines aside until all of their order's have been read. */
  async addLines(lines: readonly (StagedLine & { line: number })[]): Promise<void> {
    if (lines.length === 0) return;
    if (this.#longestLine === 0) {
      await this.flush();
      await this
        .#tx`create temp table if not exists order_lines (order_id text collate "C", line int, mapped text) on commit drop; truncate order_lines`.simple();
    }
    for (const { row } of lines) this.#longestLine = Math.max(this.#longestLine, row.length);
    const rows = lines.map(({ orderId, line, row }) => `${copyField(orderId)}\t${line}\t${copyField(row)}\n`);
    await this.#copier.send("order_lines", rows.join(""));
  }

  /** Postgres does the sorting, so memory stays flat however the lines are shuffled. */
  async *linesByOrder(): AsyncGenerator<readonly StagedLine[]> {
    if (this.#longestLine === 0) return;
    await this.flush();
    await this.#tx`
      declare lines_by_order no scroll cursor for
      select order_id as "orderId", mapped as "row" from order_lines order by order_id, line`;
    const count = Math.ceil(FETCH_BYTES / this.#longestLine);
    for (;;) {
      await this.flush();
      const lines = await this.#tx.unsafe<StagedLine[]>(`fetch ${count} from lines_by_order`);
      if (lines.length === 0) break;
      yield lines;
    }
    await this.#tx`close lines_by_order`;
  }

  flush(): Promise<void> {
    return this.#copier.flush();
  }
}
