// Under `repeats: count`, a row's id is its day, a digest of its listed columns, and how many equal rows its file has had
// so far: `2026-04-02/9f2c41d07be3a655/2`. Stored ids outlive every release, so this form never changes.

import type { MappedRow } from "../mapping/mapped-row.ts";
import { type RepeatsRule, shortDigest } from "../mapping/repeats-rule.ts";
import { type FixRank, TWIN_DIGITS } from "../quarantine/fix-mark.ts";
import type { MalformedRow } from "../rows/row.ts";
import { dayOf } from "../values/instant.ts";
import { textOf } from "../values/value.ts";
import { parseTerm } from "./amount.ts";
import type { ValidationContext } from "./context.ts";
import { InvalidField, type ParsedField, spellingOf } from "./fields.ts";
import { RepeatCounts } from "./repeat-counts.ts";
import { parseOrderedAt } from "./row.ts";

type AnyRow = MappedRow | MalformedRow;

/** What makes two rows equal. */
export interface RowKey {
  /** Empty if the id has no day, and else with its slash. */
  day: string;
  digest: string;
  /** What the digest is of: the texts, the time and the amount's terms. */
  parts: ParsedField[];
  orderedAt: ParsedField;
}

export interface CountedRow extends RowKey {
  count: number;
}

function keyOf(row: MappedRow, rule: RepeatsRule, context: ValidationContext): RowKey {
  const orderedAt = parseOrderedAt(row, context);
  const day = rule.time && typeof orderedAt === "string" ? `${dayOf(orderedAt, context.dayZone)}/` : "";
  const time = rule.time === "day" && day ? day : rule.time && orderedAt;
  const parts = [textOf(row.values.order_id), time];
  const currency = (
    textOf(row.values.currency) ||
    (context.mapping.fields.currency?.default ?? "")
  ).toUpperCase();
  for (const position of rule.terms)
    for (const value of row.terms[position] ?? [])
      parts.push(parseTerm(value, currency, row.line, context) ?? "0");
  return { day, digest: shortDigest(parts.map(spellingOf).join("\0")), parts, orderedAt };
}

/** A row that is left out is not counted: a pending line that is skipped must not make the booked one the second. */
const isCounted = (row: AnyRow): row is MappedRow =>
  !("malformed" in row) && !row.skipped && row.wanted === true;

/** Gives ids to the rows of one file, which must come in its order. */
export class Repeats {
  readonly #rule: RepeatsRule;
  readonly #context: ValidationContext;
  readonly #counts = new RepeatCounts();
  readonly #fixIds = new Set<string>();
  /** The latest repeat of the header, and the first line below it. */
  #section = { part: 0, line: 0 };

  constructor(rule: RepeatsRule, context: ValidationContext) {
    this.#rule = rule;
    this.#context = context;
  }

  /** Sets each row's `order_id`. If it throws `SurveyNeeded` it has changed nothing, and can be called again. */
  identify(rows: readonly AnyRow[]): (CountedRow | null)[] {
    const keys = rows.map((row) => (isCounted(row) ? keyOf(row, this.#rule, this.#context) : null));
    const isUnix = this.#context.mapping.fields.ordered_at?.format?.startsWith("unix");
    return keys.map((key, i) => {
      if (!key) return null;
      const row = rows[i] as MappedRow;
      const count = row.fix?.rank ? this.#countFix(key, row.fix.rank) : this.#count(key, row);
      row.values.order_id = `${key.day}${key.digest}/${count}`;
      // In its one spelling, the time need not be parsed again.
      if (typeof key.orderedAt === "string" && !isUnix) row.values.ordered_at = key.orderedAt;
      return Object.assign(key, { count });
    });
  }

  #count({ digest }: RowKey, row: MappedRow): number {
    const { line, part = 0 } = row;
    if (part !== this.#section.part) this.#section = { part, line };
    const count = this.#counts.add(digest, line);
    const { firstLine } = this.#counts;
    if (firstLine < this.#section.line)
      row.doubt ??=
        `Line ${line} repeats line ${firstLine} under a second header, so the file seems to join exports that overlap. ` +
        "If it does, dismiss this row. If this is a second payment, load it as a fix.";
    return count;
  }

  /** A mended row keeps its count, or follows the rows of its own file that it now equals. No two fixes are one payment. */
  #countFix({ digest }: RowKey, { count: own, twins }: FixRank): number {
    let count = own + (twins[digest.slice(0, TWIN_DIGITS)] ?? 0);
    while (this.#fixIds.has(`${digest}/${count}`)) count++;
    this.#fixIds.add(`${digest}/${count}`);
    return count;
  }
}

/** Statements are sorted by time, so equal rows lie this close together. */
export const TWIN_LINES = 50;
/** More would make a fix's mark too long. */
const MOST_TWINS = 6;

/**
 * What a fix must know of the file that its row came from. A row whose amount is `1O7.00` may, once it is mended, equal
 * a row of `107.00` beside it, and must then be the second. `counted` has the rows within `TWIN_LINES`, by line.
 */
export function rankOfFix(line: number, counted: ReadonlyMap<number, CountedRow>): FixRank {
  const own = counted.get(line);
  const twins = new Map<string, number>();
  for (let distance = 1; distance <= TWIN_LINES; distance++) {
    for (const other of [counted.get(line - distance), counted.get(line + distance)]) {
      if (!other || other.digest === own?.digest) continue;
      if (own?.parts.some((part, i) => !(part instanceof InvalidField) && part !== other.parts[i])) continue;
      const digest = other.digest.slice(0, TWIN_DIGITS);
      if (twins.has(digest) || twins.size < MOST_TWINS)
        twins.set(digest, Math.max(other.count, twins.get(digest) ?? 0));
    }
  }
  return { count: own?.count ?? 1, twins: Object.fromEntries(twins) };
}
