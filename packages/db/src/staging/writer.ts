import type { Candidate, StagedLine, StatedPeriod } from "@countonce/pipeline-core";
import type { Staging } from "@countonce/pipeline-core/contract";
import { sql } from "drizzle-orm";
import { Copier } from "../copy.ts";
import { CopyRows } from "../copy-rows.ts";
import type { Transaction } from "../database.ts";
import { compile, fetchInChunks, isTrue, query } from "../query.ts";
import { COPIED_COLUMNS, type EncodedCandidates, encodeCandidates } from "./columns.ts";
import { stagingTable } from "./tables.ts";

const COPY_BYTES = 2 * 1024 ** 2;
/** What a fetch of lines should hold on average, and at the very most. */
const FETCH_BYTES = { usual: 256 * 1024, most: 32 * 1024 ** 2 };

/** Takes one attempt's validated rows. */
export class StagingWriter {
  /** Those that the file states, if it is a bank statement. */
  periods: readonly StatedPeriod[] = [];
  #stagedRows = 0;
  #hasFixes = false;
  readonly #tx: Transaction;
  readonly #copier: Copier;
  readonly #table: string;
  readonly #hasValidText: boolean;
  readonly #candidates = { plain: new CopyRows(), full: new CopyRows() };
  readonly #lines = new CopyRows();
  readonly #lineSizes = { count: 0, total: 0, longest: 0 };

  constructor(tx: Transaction, table: string, hasValidText: boolean) {
    this.#hasValidText = hasValidText;
    this.#tx = tx;
    this.#copier = new Copier(tx);
    this.#table = compile(stagingTable(table)).sql;
  }

  addCandidates(candidates: readonly Candidate[]): Promise<void> {
    return this.addEncoded(encodeCandidates(candidates, this.#hasValidText));
  }

  async addEncoded({ bytes, count, hasFixes }: EncodedCandidates): Promise<void> {
    this.#stagedRows += count;
    this.#hasFixes ||= hasFixes;
    this.#candidates.plain.append(bytes.plain);
    this.#candidates.full.append(bytes.full);
    await this.#sendFrom(COPY_BYTES);
  }

  /** Sets lines aside until all of their order's have been read. */
  async addLines(lines: readonly (StagedLine & { line: number })[]): Promise<void> {
    if (lines.length === 0) return;
    const sizes = this.#lineSizes;
    if (sizes.count === 0) {
      await this.#copier.idle();
      await query(
        this.#tx,
        sql`create temp table if not exists order_lines (order_id text collate "C", line int, mapped text) on commit drop; truncate order_lines`,
      );
    }
    for (const { orderId, line, row } of lines) {
      sizes.count++;
      sizes.total += row.length;
      sizes.longest = Math.max(sizes.longest, row.length);
      this.#lines.beginRow(3).text(orderId).int(line).text(row);
    }
    if (this.#lines.size >= COPY_BYTES) await this.#copier.send("order_lines", this.#lines);
  }

  /** Postgres does the sorting, so memory stays flat however the lines are shuffled. */
  async *linesByOrder(): AsyncGenerator<readonly StagedLine[]> {
    const sizes = this.#lineSizes;
    if (sizes.count === 0) return;
    await this.#copier.send("order_lines", this.#lines);
    await this.#copier.idle();
    const count = Math.ceil(
      Math.min((FETCH_BYTES.usual * sizes.count) / sizes.total, FETCH_BYTES.most / sizes.longest),
    );
    const sorted = sql`select order_id as "orderId", mapped as "row" from order_lines order by order_id, line`;
    for await (const lines of fetchInChunks<StagedLine>(this.#tx, sorted, count)) {
      try {
        yield lines;
      } finally {
        await this.#copier.idle();
      }
    }
  }

  /** Whether two of the rows so far are of one order. */
  async hasOrderTwice(): Promise<boolean> {
    await this.flush();
    return isTrue(
      this.#tx,
      sql`(select count(order_id) > count(distinct order_id) from ${sql.raw(this.#table)})`,
    );
  }

  async discardCandidates(): Promise<void> {
    await this.flush();
    await query(this.#tx, sql`truncate ${sql.raw(this.#table)}`);
    this.#stagedRows = 0;
  }

  /** What a commit must know of the rows that were added. */
  get staged(): Pick<Staging, "stagedRows" | "hasValidText" | "hasFixes"> {
    return { stagedRows: this.#stagedRows, hasValidText: this.#hasValidText, hasFixes: this.#hasFixes };
  }

  /** Sends what is left, and waits until the connection is free. */
  async flush(): Promise<void> {
    await this.#sendFrom(0);
    await this.#copier.idle();
  }

  async #sendFrom(bytes: number): Promise<void> {
    for (const width of ["plain", "full"] as const) {
      const rows = this.#candidates[width];
      if (rows.size >= bytes) await this.#copier.send(`${this.#table} (${COPIED_COLUMNS[width]})`, rows);
    }
  }
}
