import type { Components } from "../entries/components.ts";
import type { StatementRow } from "../entries/statement.ts";
import {
  type Dimensions,
  EVENT_FIELDS,
  type EventField,
  OPTIONAL_FIELDS,
  type OptionalField,
  type Part,
  type Refund,
} from "../events/event.ts";
import { canonicalJson, type TextJson } from "./canonical.ts";

type Members = Record<string, TextJson>;

/** What a row, or one line of an order, holds besides the event's fields. */
export interface RowDetails {
  /** The columns from which the amount was worked out. */
  amounts?: Members;
  /** Columns that the event does not use. */
  columns?: Members;
}

/** A line carries a field only where it differs from the order's. */
export type PayloadLine = RowDetails & Partial<Record<EventField, string>>;

export type Payload = Partial<Record<EventField | "tax_cents" | "reference" | "sequence", string>> & {
  /** Those other than tax. */
  components?: Components;
  refunds?: Refund[];
  dimensions?: Dimensions;
  parts?: Part[];
  statement?: StatementRow;
  /** `erased` is set once the payload's other columns have been erased. See `digestOfErased`. */
  details?: RowDetails & { lines?: PayloadLine[]; erased?: string };
};

export interface FieldDifference {
  field: string;
  /** Null where that payload lacks the field. */
  standing: string | null;
  delivered: string | null;
}

function flatten(path: string, value: TextJson, into: Map<string, string>): void {
  if (typeof value === "string") into.set(path, value);
  else if (Array.isArray(value))
    for (const [i, item] of value.entries()) flatten(`${path}[${i}]`, item, into);
  else for (const [key, member] of Object.entries(value)) flatten(`${path}.${key}`, member, into);
}

/** A payload's or a line's values by name: event fields first, then the other columns. */
export function namedValues(
  fields: Partial<Record<EventField, string> & Record<OptionalField | "tax_cents", TextJson>>,
  details: RowDetails,
): Map<string, string> {
  const values = new Map<string, string>();
  for (const field of EVENT_FIELDS) if (fields[field] !== undefined) values.set(field, fields[field]);
  for (const field of ["tax_cents", ...OPTIONAL_FIELDS] as const)
    if (fields[field] !== undefined) flatten(field, fields[field], values);
  for (const [key, value] of Object.entries(details.amounts ?? {})) flatten(key, value, values);
  for (const [key, value] of Object.entries(details.columns ?? {})) {
    const clashes = values.has(key) || (EVENT_FIELDS as readonly string[]).includes(key);
    flatten(key === "" ? "(unnamed column)" : clashes ? `${key} (column)` : key, value, values);
  }
  return values;
}

function describeLine(line: PayloadLine | undefined): string | null {
  if (!line) return null;
  return (
    [...namedValues(line, line)].map(([name, value]) => `${name}: ${value}`).join(", ") || "(empty line)"
  );
}

/** The lines of `lines` that `others` lacks, counting repeats. */
function linesOnlyIn(lines: PayloadLine[], others: PayloadLine[]): PayloadLine[] {
  const spare = new Map<string, number>();
  const keyOf = (line: PayloadLine): string => canonicalJson(line as Members);
  for (const key of others.map(keyOf)) spare.set(key, (spare.get(key) ?? 0) + 1);
  return lines.filter((line) => {
    const count = spare.get(keyOf(line)) ?? 0;
    spare.set(keyOf(line), count - 1);
    return count <= 0;
  });
}

export function payloadDifferences(standing: Payload, delivered: Payload): FieldDifference[] {
  const before = namedValues(standing, standing.details ?? {});
  const after = namedValues(delivered, delivered.details ?? {});
  const differences = [...new Set([...before.keys(), ...after.keys()])]
    .map((field) => ({ field, standing: before.get(field) ?? null, delivered: after.get(field) ?? null }))
    .filter((difference) => difference.standing !== difference.delivered);

  const standingLines = standing.details?.lines ?? [];
  const deliveredLines = delivered.details?.lines ?? [];
  const removed = linesOnlyIn(standingLines, deliveredLines);
  const added = linesOnlyIn(deliveredLines, standingLines);
  for (let i = 0; i < Math.max(removed.length, added.length); i++) {
    differences.push({
      field: "order line",
      standing: describeLine(removed[i]),
      delivered: describeLine(added[i]),
    });
  }
  return differences;
}
