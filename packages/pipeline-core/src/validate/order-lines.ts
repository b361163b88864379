import { CountonceError } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { MappedRow } from "../mapping/mapped-row.ts";
import type { MalformedRow } from "../rows/row.ts";
import { quote } from "../values/value.ts";
import type { ValidationContext } from "./context.ts";
import { faultOf } from "./fields.ts";
import { parseOrderId } from "./row.ts";

/**
 * The order that a line belongs to. Null for a line that is skipped, or that has none and that `where` leaves
 * out anyway. Any other such line refuses the file, because some order's total would be short by it.
 */
export function orderOfLine(row: MappedRow | MalformedRow, context: ValidationContext): string | null {
  if (row.skipped) return null;
  let problem: string | undefined;
  if ("malformed" in row) {
    problem = `${row.malformed} It reads ${quote(row.text)}.`;
  } else {
    const orderId = parseOrderId(row, context);
    if (typeof orderId === "string") return orderId;
    if (row.wanted === false) return null;
    problem = faultOf(orderId)?.message;
  }
  throw new CountonceError(
    "line_without_order",
    `Line ${row.line} cannot be tied to an order: ${problem} With \`lines: ${context.settings.lines}\`, some ` +
      "order could be short of this line. If it is an order's, give it that order's id. If it is none, remove it, or leave such rows out with `skip` in the source.",
  );
}

export interface StagedLine {
  orderId: string;
  /** A `MappedRow` as JSON. */
  row: string;
}

interface OpenOrder {
  lines: MappedRow[];
  bytes: number;
  /** How many lines had been added when it got its last. */
  lastAt: number;
}

/** Gathers lines into orders. An order is taken to be whole once enough other lines have followed its last. */
export class OrderGatherer {
  readonly #open = new Map<string, OpenOrder>();
  #added = 0;
  #lines = 0;
  #bytes = 0;

  /** Whether it holds more than the largest order could, as when many long orders are interleaved. */
  get isOverfull(): boolean {
    return this.#lines > 2 * LIMITS.orderLines || this.#bytes > 2 * LIMITS.orderBytes;
  }

  add(orderId: string, line: MappedRow): void {
    let order = this.#open.get(orderId);
    if (!order) {
      order = { lines: [], bytes: 0, lastAt: 0 };
      this.#open.set(orderId, order);
    }
    order.lines.push(line);
    order.bytes += line.text.length;
    order.lastAt = ++this.#added;
    this.#lines++;
    this.#bytes += line.text.length;
    if (order.lines.length <= LIMITS.orderLines && order.bytes <= LIMITS.orderBytes) return;
    throw new CountonceError(
      "past_limit",
      `Order ${quote(orderId)} has more than ${LIMITS.orderLines.toLocaleString("en")} lines or ` +
        `${LIMITS.orderBytes / 1024 ** 2} MiB, the limit for one order. Check that \`fields.order_id\` names the right column.`,
    );
  }

  /** The orders whose last line at least so many others have followed. With 0, all of them. */
  take(followedBy: number): MappedRow[][] {
    const whole: MappedRow[][] = [];
    for (const [orderId, { lines, bytes, lastAt }] of this.#open) {
      if (this.#added - lastAt < followedBy) continue;
      whole.push(lines);
      this.#open.delete(orderId);
      this.#lines -= lines.length;
      this.#bytes -= bytes;
    }
    return whole;
  }
}
